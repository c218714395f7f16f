### What enemies show of themselves: intents, wind-ups, tactics, phases and champions.

intent-target = mieri na { ACC($name) }
intent-wind-up = chystá { ACC($spell, kind: "kúzlo") } na { $place }
intent-chest = ide po truhlicu na { $place }
intent-escape = uteká na { $place }
intent-guard = stráži { ACC($name) }
legend-marked = sem dopadne úder
legend-threatened = na dosah protivníka
detail-in-danger = ⚠️ sem dopadne úder
label-step-out = Uhni sa
why-step-out = Tam, kde stojíš, o chvíľu dopadne úder.
wound-up = ⏳ **{ $name }** chystá **{ ACC($spell, kind: "kúzlo") }** na { $place }!
wind-up-struck = **{ $name }** vypúšťa **{ ACC($spell, kind: "kúzlo") }**!
wind-up-broken = **{ $spell }**: nič z toho nebude.
wind-up-one-at-a-time = **{ $name }** už jednu pečať chystá. Udrie na začiatku ďalšieho ťahu.
wind-up-needs-harm = Chystať sa dá len kúzlo, ktoré škodí a neudržiava sa. Vynechaj `windUp`.
effects-wound-up = ⏳ o ťah neskôr, každému, kto tam je: { $effects }
term-hunter = Lovec
tactic-hunter = **{ term-hunter }:** ide po tom, kto má najmenej životov, nech je kdekoľvek.
term-guard = Strážca
tactic-guard = **{ term-guard }:** drží sa pri vodcovi a ide len po tom, kto sa priblíži.
term-skirmisher = Harcovník
tactic-skirmisher = **{ term-skirmisher }:** pred susedom ustúpi, aby udrel z diaľky.
    .quest = **{ term-skirmisher }:** v každom druhom kole pred susedom ustúpi, aby udrel z diaľky.
term-thief = Zlodej
tactic-thief = **{ term-thief }:** ukradne truhlicu a ujde s ňou, ak ho skôr nechytíte.
term-coward = Zbabelec
tactic-coward = **{ term-coward }:** ujde, len čo padne vodca.
chest-stolen = 💰 **{ $name }** berie truhlicu a uteká na { $place }!
departed-escaped = 💰 **{ $name }** uniká s korisťou.
choice-fierce = divý
choice-swift = rýchly
choice-giant = obrovský
choice-explosive = výbušný
champion-fierce = { $icon } **Divý šampión:** má o kocku Útoku viac a dvakrát toľko mincí.
champion-swift = { $icon } **Rýchly šampión:** má o dva kroky viac a dvakrát toľko mincí.
champion-giant = { $icon } **Obrovský šampión:** má dvakrát toľko životov aj mincí.
champion-explosive = { $icon } **Výbušný šampión:** má dvakrát toľko mincí, a keď padne, vybuchne a každému vedľa vezme život, nikdy však posledný.
    .seals = { $icon } **Výbušný šampión:** má dvakrát toľko mincí, a keď padne, vybuchne a každému vedľa vezme 3 životy, nikdy však posledný.
champion-bursts = 💥 **{ $name }** robí bum!
boss-says = ❗ **{ $name }**: „{ $line }“
boss-changes = ❗ **{ $name }** sa mení: { $phase }.
boss-phase = **{ $phase }:** pri { $percent } % životov { $changes }.
boss-learns = získa { ACC($spells, kind: "kúzlo") }
boss-calls = zavolá pomoc ({ $names })
boss-turns = zmení taktiku
boss-speaks = má čo povedať
boss-with-tactic = { $sentence } { $tactic }
field-tactic = Taktika
field-phases = Fázy
list-phases = { $count } { $count ->
        [one] fáza
        [few] fázy
       *[other] fáz
    }
