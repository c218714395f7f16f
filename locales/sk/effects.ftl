### What spells, traps and the GM’s rulings do.

## Effects

effect-damage = zraní za { $amount }
effect-heal = vylieči { $amount } { $amount ->
        [one] život
        [few] životy
       *[other] životov
    }
effect-push = odsotí o { $amount } { $amount ->
        [one] políčko
        [few] políčka
       *[other] políčok
    }
effect-slow = každý krok stojí o { $amount } viac
effect-wall = postaví stenu
effect-piercing = { $effect } aj cez brnenie
effect-rounds = { $effect } na { $rounds } { $rounds ->
        [one] ťah
        [few] ťahy
       *[other] ťahov
    }
mark-turns = { $mark } ({ $turns } { $turns ->
        [one] ťah
        [few] ťahy
       *[other] ťahov
    })
effect-area = { $effect } v okruhu { $area } { $area ->
        [one] políčka
        [few] políčok
       *[other] políčok
    }
bonus-term = { $stat } { $by }
condition-invisible = neviditeľnosť
condition-stunned = omráčenie
condition-burning = horenie
condition-frozen = zmrazenie
condition-soaked = premočenie
condition-poisoned = otrava
effect-needs-kind = Účinok má práve jedno z polí { $kinds }. Ak sa má stať viac vecí, uveď viac účinkov.
effect-misplaced-field = { $field } patrí len k { $kinds }.

## Conditions as what a spell does, and as what happens to somebody

effects-next = { $first }, { $second }
effects-last = { $first } a { $second }
effect-duration = { $rounds ->
        [0] {""}
        [one] {" "}na 1 ťah
        [few] {" "}na { $rounds } ťahy
       *[other] {" "}na { $rounds } ťahov
    }
effect-invisible = zneviditeľní{ effect-duration }
effect-stunned = omráči{ effect-duration }
effect-burning = zapáli{ effect-duration }
effect-frozen = zmrazí{ effect-duration }
effect-soaked = premočí{ effect-duration }
effect-poisoned = otrávi{ effect-duration }
lifted-invisible = **{ ACC($name) }** je opäť vidieť.
lifted-stunned = **{ $name }** sa preberá z omráčenia.
lifted-burning = **{ $name }** už nehorí.
lifted-frozen = **{ $name }** rozmŕza.
lifted-soaked = **{ $name }** schne.
lifted-poisoned = **{ $name }** sa zbavuje otravy.

## Marks, rolled amounts, pulling and immunity

effect-mark = značka „{ $label }“{ effect-duration }
effect-immune = imunita: { $what }{ effect-duration }
effect-element = { $effect } ({ $element })
effect-pull = pritiahne o { $amount } { $amount ->
        [one] políčko
        [few] políčka
       *[other] políčok
    }
effect-as-mark = Ak to má byť len značka bez vlastného pravidla, napíš „{ $typed }“.
amount-unreadable = „{ $typed }“ nie je množstvo. Zadaj číslo alebo najviac { $count } kociek s 2 až { $sides } stenami, napríklad 1k3 alebo 2k6+1.
amount-rolled = 🎲 { $dice }: { $sum }
immunity-unknown = „{ $typed }“ sem nepatrí. Skús { $known }.
no-elements = Táto hra nemá živly. Vynechaj to.
immunity-stunned = omráčenie
immunity-burning = horenie
immunity-frozen = zmrazenie
immunity-soaked = premočenie
immunity-poisoned = otrava
field-immune = Imunita
status-label = { $label }
sheet-marks = Práve teraz: { $marks }
outcome-label = dostáva značku „{ $label }“
outcome-immunity = získava imunitu ({ $what })
outcome-immune = má imunitu ({ $what })
lifted-label = **{ $name }** už nemá značku „{ $label }“.
lifted-immunity = **{ $name }** stráca imunitu ({ $what }).
ruling-no-such-label = Nie je čo zrušiť: **{ $names }** nemá značku „{ $label }“.
ruling-no-such-immunity = Nie je čo zrušiť: **{ $names }** nemá udelenú imunitu ({ $what }). Vrodená imunita zostáva.
placed-by-pull = **{ $name }** sa nedobrovoľne presúva na { $place }.

## Effects as text

effect-unreadable = „{ $typed }“ nie je účinok, ktorý tu funguje.
effect-nearest = Najbližšie je „{ $guess }“.
effect-examples = Skús { $examples }. Viac účinkov oddeľ čiarkou.
effect-too-big = „{ $field }“ môže byť najviac { $most }.
effect-too-small = „{ $field }“ musí byť aspoň { $least }.
effect-lifts-nothing = Stav vie zrušiť len `/gm effect`. Časť s „bez“ vynechaj.

## Rulings

ruled = 🔧 Majster Rozprávač rozhoduje, čo bude s **{ INS($names) }**.
    .warband = 🔧 Hostiteľ rozhoduje, čo bude s **{ INS($names) }**.
ruled-because = 🔧 **{ $names }**: „{ $note }“
ruling-on-fallen = **{ $name }** leží a účinky nepôsobia. Na nohy postavu vráti `/gm set life:`.
ruling-nothing-to-lift = Nie je čo zrušiť: **{ $names }** nemá stav „{ $condition }“.
unmasked = **{ $name }** má novú tvár: { $icon }
departed-flees = 💨 **{ $name }** uteká!
departed-surrenders = 🏳️ **{ $name }** sa vzdáva!
only-enemies-give-up = Utiecť či vzdať sa môže len protivník. **{ ACC($name) }** odstrániš bez `how`.
ally-entered = 🤝 **{ $name }** sa na { $place } pridáva k družine.
ally-is-no-enemy = Spojenec nemôže byť skrytý ani kľúčový. Vynechaj to.
detail-ally = spojenec
