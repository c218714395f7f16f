game-seals = seals
game-seals-about = taktika na šesťuholníkoch s reakciami, pištoľami a mágiou živlov
help-seals = **seals**: dobrodruhovia bojujú na šesťuholníkoch s protivníkmi Majstra Rozprávača.
    Vo svojom ťahu míňaš **akcie** a **kroky** v ľubovoľnom poradí:
    🏃 `/move`: choď na políčko alebo k niekomu. Rebrík stojí 2 akcie. Keď odchádzaš z dosahu súpera, môže ťa udrieť.
    ⚔️ `/attack`: aspoň jedna kocka musí dosiahnuť jeho Obranu. Každý bod `aim` stojí akciu a pridá 1. Útok odzadu je prepad.
    🔫 Dva výstrely z pištole za kolo sú zadarmo. `/reload` stojí 2 akcie.
    ✨ `/cast`: za 1 akciu zosielaš pečate až do výšky Sústredenia. Stoj na ich živle, inak platíš o 2 viac. Trvalé udrží `/concentrate` a zruší `/release`.
    🐾 `/summon` privolá príšeru, 🧪 `/use` ti nápojom vráti 5 životov: každé za 1 akciu.
    🛡️ Keď dostaneš zásah alebo od teba niekto odchádza, odpovieš cez `/react`.
    `/pass` ukončí ťah. S 0 životmi si mimo boja. Po víťazstve `/loot` rozdelí mince.

## Stat blocks

field-react = Reakcia
field-actions = Akcie
field-blocks = Bloky
field-armour = Brnenie
field-concentration = Sústredenie
field-power = Stupeň moci
field-shots = Výstrely
field-reload = Nabíjanie
field-punchBonus = Bonus úderu
field-wild = Divoký
field-league = Liga
field-monsters = Príšery
field-seals = Pečate
term-light = ľahké
term-medium = stredné
term-heavy = ťažké
term-wins-ties = Vyhráva remízy
kind-seal = pečať
kind-active-seal = aktívna pečať
kind-seal-target = cieľ tejto pečate
kind-pistol = pištoľ
seals-element-fire = oheň
seals-element-water = voda
seals-element-earth = zem
seals-element-air = vzduch
seals-kind-melee = nablízko
seals-kind-ranged = na diaľku
seals-kind-pistol = pištoľ
seals-kind-knuckles = úder päsťou
seals-weapon-has-area = Účinky zbrane pôsobia len na toho, koho zasiahne. Vynechaj `area`.
seals-ground-needs-sustained = Stena či spomalenie trvá, len kým sa pečať udržiava. Pridaj `sustained: true`.
seals-sheet-weapon = ⚔️ **{ $weapon }** ({ $facts }): { $effects }
seals-sheet-empty = treba nabiť za { $owed } { $owed ->
        [one] akciu
        [few] akcie
       *[other] akcií
    }
seals-sheet-extra-action = Tento spôsob boja dáva jednu akciu za kolo navyše.
seals-sheet-seal = ✨ **{ $spell }** ({ $facts }): { $effects }
seals-sheet-level = { $element }, úroveň { $level }
seals-sheet-resist = odolanie od { $resist }
seals-sheet-sustained = trvá, kým sa udržiava
seals-sheet-deck = 🐾 Príšery na privolanie: { $count }
seals-detail-initiative = ⚡ { $initiative }
seals-detail-blocks = { $count } { $count ->
        [one] blok
        [few] bloky
       *[other] blokov
    }
seals-detail-seal = ✨ { $seal }

## Turns

seals-initiative = **{ $name }** hádže na iniciatívu: 🎲 { $die } + Reakcia { $react } = **{ $value }**
seals-initiative-wild = **{ $name }** má iniciatívu: Pohyb { $move } + Liga { $league } = **{ $value }**
seals-waited = **{ $name }** čaká.
seals-option-wait-for = Počkať na { ACC($name) }
seals-waited-already = **{ $name }** už v tomto kole znova čakať nemôže. Hraj alebo daj `/pass`.
seals-wait-too-late = Na čakanie je neskoro, ťah sa už začal. Pokračuj alebo daj `/pass`.
seals-nobody-tied = Nikto z tých, čo ešte nehrali, nemá rovnakú iniciatívu ako **{ $name }**. Hraj alebo daj `/pass`.
seals-not-tied = Na **{ ACC($name) }** čakať nemôžeš. Rovnakú iniciatívu majú a ešte nehrali: { $names }.
seals-turn-idle = **{ $name }** nemôže v tomto ťahu nič urobiť.
seals-too-few-actions = To stojí { $cost } { $cost ->
        [one] akciu
        [few] akcie
       *[other] akcií
    } a **{ $name }** { $left ->
        [0] už nemá žiadnu
       *[other] má už len { $left }
    }.
seals-actions-outside-fight = Akcie sa dajú nastaviť len počas boja.
seals-cue-left = Ostáva: { $left }
seals-left-actions = { $count } { $count ->
        [one] akcia
        [few] akcie
       *[other] akcií
    }
seals-left-steps = { $count } { $count ->
        [one] krok
        [few] kroky
       *[other] krokov
    }
seals-left-shots = { $count } { $count ->
        [one] výstrel
        [few] výstrely
       *[other] výstrelov
    }
seals-left-concentration = sústredenie { $count }
seals-note-actions = { $actions ->
        [0] bez akcie
        [one] 1 akcia
        [few] { $actions } akcie
       *[other] { $actions } akcií
    }
seals-potion-for-drinker = Nápoj lieči len toho, kto ho vypije. Vynechaj `target`.

## Moving

seals-climbed = 🪜 **{ $name }** lezie z { $from } na **{ $to }** za { $actions } { $actions ->
        [one] akciu
        [few] akcie
       *[other] akcií
    }.
seals-no-steps = **{ $name }** sa už v tomto ťahu nepohne. Hraj odtiaľto alebo daj `/pass`.
seals-no-ladder = { $place } je na inej úrovni a nevedie tam voľný rebrík.
seals-cannot-climb = Lezenie na { $place } stojí { $cost } { $cost ->
        [one] akciu
        [few] akcie
       *[other] akcií
    } a **{ $name }** má { $left }.
seals-note-climb = lezenie za { $actions } { $actions ->
        [one] akciu
        [few] akcie
       *[other] akcií
    }
seals-note-provokes = hrozí útok od { GEN($names) }

## Attacking

seals-term-damage = zranenie { $amount }
seals-term-ambush = prepad +{ $amount }
seals-term-armour = brnenie −{ $amount }
seals-term-piercing = { $amount } cez brnenie
seals-note-attack = { $weapon }: zranenie { $damage }, { $actions ->
        [0] bez akcie
        [one] 1 akcia
        [few] { $actions } akcie
       *[other] { $actions } akcií
    }
seals-note-ambush = Prepad! { $weapon }: zranenie { $damage }, { $actions ->
        [0] bez akcie
        [one] 1 akcia
        [few] { $actions } akcie
       *[other] { $actions } akcií
    }
seals-too-far = **{ $name }** je { $steps } { $steps ->
        [one] políčko
        [few] políčka
       *[other] políčok
    } { $range ->
        [0] ďaleko a toto pôsobí len na toho, kto to zošle.
        [1] ďaleko.
       *[other] ďaleko a dosah je { $range }.
    }
seals-target-out = **{ $name }** je mimo boja a nemôže byť cieľom.
seals-other-level = **{ $name }** je na inej úrovni, kam útok nablízko dosiahne len medzi rebríkom a susednou vyvýšeninou.
seals-ranged-engaged = **{ $name }** stojí vedľa súpera a odtiaľ strieľať nemôže.
seals-pistol-engaged = **{ $name }** stojí vedľa súpera, takže pištoľou môže strieľať len na suseda.
seals-aim-negative = `aim` je počet akcií navyše: 0 alebo viac.
seals-try-weapons = Bez mierenia by to išlo s `weapon:` { $weapons }.

## Pistols

seals-no-shots = **{ $name }** už v tomto kole nemá výstrel.
seals-pistol-empty = **{ $weapon }** nemá náboj. Najprv daj `/reload`.
seals-no-pistol = **{ $name }** nemá pištoľ, ktorú by bolo treba nabiť.
seals-pistol-loaded = **{ $weapon }** už náboj má.
seals-all-loaded = **{ $name }** nemá prázdnu pištoľ.
seals-reloaded = { $owed ->
        [0] 🔫 **{ $name }** nabíja { ACC($weapon, kind: "zbraň") }. Nabité!
        [one] 🔫 **{ $name }** nabíja { ACC($weapon, kind: "zbraň") } a potrebuje ešte 1 akciu.
        [few] 🔫 **{ $name }** nabíja { ACC($weapon, kind: "zbraň") } a potrebuje ešte { $owed } akcie.
       *[other] 🔫 **{ $name }** nabíja { ACC($weapon, kind: "zbraň") } a potrebuje ešte { $owed } akcií.
    }

## Reactions

seals-cue-block = 🛡️ **{ $name }** môže prísť o { $damage } { $damage ->
        [one] život
        [few] životy
       *[other] životov
    }. Blokuješ?
seals-cue-blocks-left = Zvyšné bloky v tomto kole: { $count }
seals-cue-opportunity = ⚔️ **{ $mover }** odchádza z dosahu **{ GEN($name) }**. Udrieš?
seals-cue-reaction = Boj čaká na reakciu.
seals-option-block = Blokovať
seals-option-take = Prijať zásah
seals-option-strike = Udrieť
seals-option-let-go = Nechať ísť
seals-let-go = **{ $name }** príležitosť nevyužíva.
seals-move-broken-off = Odsotením sa pohyb **{ GEN($name) }** končí. Nevyužité kroky ostávajú.
seals-react-first = Najprv odpovedz na otázku cez `/react`.
seals-nothing-to-react-to = Teraz nie je na čo reagovať. Keď bude, bot sa ťa opýta.
seals-block-or-from = Už `from` hovorí, kedy blokovať. Zadaj buď to, alebo `block`.
seals-answers-set = **{ $name }** má nastavené stále odpovede. { $answers }
seals-answers = Bloky: { $block }. Príležitostné útoky: { $opportunity }.
seals-answer-ask = opýtať sa
seals-answer-always = vždy
seals-answer-never = nikdy
seals-answer-wisely = ak nehrozí oveľa silnejší zásah
seals-answer-from = od zranenia { $damage }

## Seals

seals-concentrated = 🧘 **{ $name }** sa sústredí a má na pečate { $concentration } { $concentration ->
        [one] bod
        [few] body
       *[other] bodov
    }.
seals-concentrated-already = **{ $name }** sa už v tomto ťahu sústredí. Čo zvýšilo, môže minúť cez `/cast`.
seals-too-little-concentration = **{ $spell }** tu stojí { $cost } { $cost ->
        [one] bod
        [few] body
       *[other] bodov
    } sústredenia a **{ $name }** má { $left }.
seals-try-element = Na políčku, kde je { $element }, stojí o { $surcharge } menej.
seals-try-releasing = Najprv sa platí za aktívne pečate, ak ich nezrušíš cez `/release`.
seals-too-little-element = **{ $spell }** potrebuje { $level } { $level ->
        [one] políčko
        [few] políčka
       *[other] políčok
    }, kde je { $element }, a aréna ich má { $count }.
seals-surcharged = mimo svojho živlu stojí o { $surcharge } viac
seals-choose-hex = Povedz, kam pôjde pečať **{ $spell }**: zadaj `target:` a políčko, napríklad `C3`.
seals-already-up = Pečať **{ $spell }** už na **{ ACC($target) }** pôsobí. Udrží ju `/concentrate`.
seals-cannot-vanish = **{ $name }** je práve všetkým na očiach a v tomto ťahu už znova nezmizne.
seals-note-cast = Stojí { $cost }: { $effects }
seals-seal-on = { $spell } na { ACC($target) }
seals-kept = ✨ **{ $name }** udržiava pečať **{ $spell }** za { $cost }.
seals-cue-upkeep = ✨ Aktívne: { $seals }. Cez `/concentrate` alebo `/cast` { $count ->
        [one] ju
        [few] ich
       *[other] ich
    } udržíš za { $cost } { $cost ->
        [one] bod
        [few] body
       *[other] bodov
    } sústredenia.
seals-cue-kept = ✨ Aktívne: { $seals }. V ďalšom ťahu { $count ->
        [one] ju
        [few] ich
       *[other] ich
    } udržíš za { $cost } { $cost ->
        [one] bod
        [few] body
       *[other] bodov
    } sústredenia.
seals-none-up = **{ $name }** nemá žiadnu aktívnu pečať.
seals-ended-released = **{ $name }** ruší pečať **{ $spell }**.
seals-ended-lapsed = **{ $name }** neudržiava pečať **{ $spell }**, a tá vyprcháva.
seals-ended-broken = **{ $name }** prichádza o pečať **{ $spell }**.
seals-cut-off = Stena chráni **{ ACC($name) }** pred pečaťou { $spell }.

## Summoning

seals-summoned = 🐾 **{ $name }** ťahá z balíčka príšer **{ ACC($monster, kind: "príšeru") }**!
seals-monster-entered = Na { $place } sa objavuje **{ $name }** a hneď je na ťahu.
seals-no-summoner = **{ $name }** nemá príšery na privolanie. Čo dokáže, ukáže `/sheet`.
seals-fight-too-large = Postavy v tomto boji by aj s balíčkami príšer zabrali viac ako { $megabytes } MB. Priveď ich menej alebo také, ktoré majú menšie balíčky.
seals-deck-empty = **{ $name }** už v balíčku nemá žiadnu príšeru.
seals-no-room = **{ $name }** nemá vedľa seba voľné políčko. Choď cez `/move` tam, kde je miesto.

## Why the autopilot would do it

seals-why-block = Blok zastaví celý zásah.
seals-why-save-block = Tento zásah nebolí, tak si blok nechaj.
seals-why-free-strike = Tento útok je zadarmo.
seals-why-potion = Máš málo života a nápoj ťa vylieči.
seals-why-summon = Príšera za teba hneď bojuje.
seals-why-reload = Nabitá pištoľ strieľa zadarmo.
seals-why-release = Tá pečať už nepomáha.
seals-why-keep-up = Tvoje pečate tak budú pôsobiť ďalej.
seals-why-pass = V tomto ťahu už nič iné nepomôže.
seals-why-finish = Môže to doraziť **{ ACC($name) }**.
seals-why-ambush = Prepad zasiahne častejšie a silnejšie.
seals-why-aim = S mierením ľahšie zasiahneš.
seals-why-no-blocks = **{ $name }** teraz nemôže blokovať.
seals-why-wear-down = **{ $name }** nezablokuje každý zásah.
seals-why-best-attack = Odtiaľto je to tvoj najlepší útok.
seals-why-wall = Stena k vám nepustí súpera.
seals-why-slow = Spomalí to súpera, ktorý sa blíži.
seals-why-many = Zasiahne to viac súperov naraz.
seals-why-unblockable = Pečať sa nedá zablokovať.
seals-why-hinder = **{ $name }** to bude mať v boji ťažšie.
seals-why-heal = **{ $name }** potrebuje vyliečiť.
seals-why-vanish = Koho nevidno, na toho sa nedá útočiť.
seals-why-help = **{ $name }** to bude mať v boji ľahšie.
seals-why-search = Choď a hľadaj, možno vrazíš do niekoho skrytého.
seals-why-behind = Odtiaľ môžeš udrieť odzadu.
seals-why-attack-from = Odtiaľ môžeš zaútočiť na **{ ACC($name) }**.
seals-why-element = Na tom políčku sú tvoje pečate lacnejšie.
seals-why-cover = Tam na teba nikto nemá výstrel.
seals-why-to-cover = Je to cesta do úkrytu.
seals-why-climb = Po rebríku sa dostaneš k súperom.
seals-why-distance = Odtiaľ dostrelíš a držíš si odstup.
seals-why-in-range = Odtiaľ máš súpera na dosah.
seals-why-round = Krátka cesta je zatarasená, tak to obíď.
seals-why-closer = Dostaneš sa bližšie k boju.

## Surprise, facings and plans

seals-started-surprised = ⚔️ **Prepad! Protivníci útočia prví, odzadu.**
seals-turned = 🔧 **{ $name }** sa teraz pozerá na { $way }.
seals-why-harder-hit = Nechaj si blok na neskorší zásah.
seals-why-keep-strike = Nechaj si voľný útok na niekoho iného.
