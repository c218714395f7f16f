### What `/help` says.

## Guides

help-start = `/combat new` otvorí boj a z teba urobí Majstra Rozprávača. Ďalej už stačí ťukať.
help-more = V `/help topic:` nájdeš každé pravidlo a tiež `gm`, `characters`, `packs`, `dice` a `commands`.
help-heading = **{ $key }** · { $title }
help-option = `{ $option }`: { $about }
help-unknown = Heslo „{ $typed }“ pomocník nepozná. Skús číslo pravidla, napríklad `Q7`, alebo `commands`.
    .seals = Heslo „{ $typed }“ pomocník nepozná. Skús číslo pravidla, napríklad `S6`, alebo `commands`.
    .warband = Heslo „{ $typed }“ pomocník nepozná. Skús číslo pravidla, napríklad `W6`, alebo `commands`.
guide-commands-title = Všetky príkazy
guide-gm-title = Ako viesť boj
guide-gm = **Ako viesť boj**
    Zadaj `/combat new` s voľbou `encounter`, alebo s voľbou `map` a potom `/spawn`. `hidden:true` protivníka utají.
    `/combat odds` prezradí, či je boj vyrovnaný, a `/combat start` ho spustí.
    Za protivníkov hraj ťukaním či cez `as:`, alebo ich nechaj na `/gm auto`.
    `/undo` vráti čokoľvek, tak ďaleko, ako chceš. Chyby napravia `/gm set`, `place`, `terrain`, `remove` a `skip`.
    `/gm lives` skryje čísla protivníkov a `/gm handover` odovzdá boj niekomu inému.
guide-characters-title = Vlastné postavy
guide-characters = **Vlastné postavy**
    `/character create` skopíruje hotového dobrodruha pod menom, ktoré mu dáš, a `/character edit` zmení jeho štatistiky.
    Postava môže byť vo viacerých bojoch naraz. Po boji jej ostanú získané mince a ubudnú vypité nápoje.
    Keď vstúpi do boja, jej štatistiky uvidia všetci. Na iný server ju prenesú `/character export` a `import`.
guide-packs-title = Vlastné príšery
guide-packs = **Vlastné príšery**
    Na jeden boj: `/spawn enemy:Bahniak life:3 attack:2 defence:1 move:4`. `/pack save-enemy` príšeru uloží a `/pack save-encounter` uloží mapu so všetkými protivníkmi.
    Na viac bojov: `/pack import` načíta YAML, JSON alebo tabuľku uloženú ako CSV, s jednou bytosťou v každom riadku. `/pack export` ti dá základný balík ako vzor.
guide-dice-title = Kontrola kociek
guide-dice = **Kontrola kociek**
    Každý hod aj karta vychádza z tajného kódu, seedu. Jeho odtlačok sa zverejní pri otvorení boja. Po uzavretí prezradí seed príkaz `/combat export`.
    Súbor z `/combat export` daj programu `khumaar verify`, ktorý všetky kocky hodí znova, a odtlačok seedu porovnaj s tým v kanáli.
    Tak zistíš, že nikto žiadny hod nezmenil. Ten, kto bota prevádzkuje, si však seed prečítať môže.

## The entries of packs, and conditions

shelf-creature = bytosť
shelf-spell = kúzlo
shelf-seal = pečať
shelf-weapon = zbraň
shelf-power = schopnosť
shelf-card = karta
shelf-band = oddiel
shelf-deck = balíček
shelf-encounter = stretnutie
shelf-condition = stav
article-label = { $name } ({ $kind }, { $game })
article-heading = **{ $name }** · { $kind }, { $game }
article-with-icon = { $icon } { $text }
article-item = **{ $name }**: { $text }
article-card = **{ $name }** ×{ $copies }: { $text }
article-count = { $count ->
        [1] { $name }
       *[other] { $name } ×{ $count }
    }
article-map = Mapa: { $map }
article-every-turn = v každom ťahu
article-uses = { $uses }× za boj
article-grows = S každým stupňom moci silnie. Na stupni 1: { $effects }
article-passive = { $bonus }, natrvalo
article-in-deck = { $copies }× v balíčku **{ $deck }**
article-reserve = V zálohe: { $names }
article-invisible = Súperi postavu nevidia a nemôžu na ňu mieriť, no plošný účinok ju zasiahne. Útokom sa prezradí.
article-stunned = Postava stráca ťah.
article-burning = Postava stratí 1 život na konci každého svojho ťahu, aj cez brnenie.
article-frozen = Postava sa nemôže hýbať, ale môže konať.
article-soaked = Postava má Obranu o 1 nižšiu.
article-poisoned = Postava stratí 1 život na začiatku každého svojho ťahu, aj cez brnenie.
shelf-talent = talent
