### What spells, traps and the GM’s rulings do.

## Effects

effect-damage = { $amount } Schaden
effect-heal = heilt { $amount } { $amount ->
        [one] Lebenspunkt
       *[other] Lebenspunkte
    }
effect-push = stößt { $amount } { $amount ->
        [one] Feld
       *[other] Felder
    } zurück
effect-slow = jeder Schritt kostet { $amount } mehr
effect-wall = errichtet eine Mauer
effect-piercing = { $effect } trotz Rüstung
    .seals = { $effect } trotz SR
effect-rounds = { $effect } für { $rounds } { $rounds ->
        [one] Zug
       *[other] Züge
    }
mark-turns = { $mark } ({ $turns } { $turns ->
        [one] Zug
       *[other] Züge
    })
effect-area = { $effect } (im Umkreis von { $area ->
        [one] einem Feld
       *[other] { $area } Feldern
    })
bonus-term = { $stat } { $by }
condition-invisible = unsichtbar
condition-stunned = betäubt
condition-burning = in Flammen
condition-frozen = eingefroren
condition-soaked = durchnässt
condition-poisoned = vergiftet
effect-needs-kind = Ein Effekt hat genau eines davon: { $kinds }. Für mehrere Wirkungen liste mehrere Effekte auf.
effect-misplaced-field = { $field } passt nur zu { $kinds }.

## Conditions as what a spell does, and as what happens to somebody

effects-next = { $first }; { $second }
effects-last = { $first }; { $second }
effect-duration = { $rounds ->
        [0] {""}
        [one] {" "}1 Zug lang
       *[other] {" "}{ $rounds } Züge lang
    }
effect-invisible = macht{ effect-duration } unsichtbar
effect-stunned = betäubt{ effect-duration }
effect-burning = setzt{ effect-duration } in Brand
effect-frozen = friert{ effect-duration } ein
effect-soaked = durchnässt{ effect-duration }
effect-poisoned = vergiftet{ effect-duration }
lifted-invisible = **{ NOM($name) }** ist wieder zu sehen.
lifted-stunned = **{ NOM($name) }** ist nicht mehr betäubt.
lifted-burning = **{ NOM($name) }** brennt nicht mehr.
lifted-frozen = **{ NOM($name) }** taut wieder auf.
lifted-soaked = **{ NOM($name) }** ist wieder trocken.
lifted-poisoned = **{ NOM($name) }** ist nicht mehr vergiftet.

## Marks, rolled amounts, pulling and immunity

effect-mark = Marke „{ $label }“{ effect-duration }
effect-immune = immun gegen { $what }{ effect-duration }
effect-element = { $effect } ({ $element })
effect-pull = zieht { $amount } { $amount ->
        [one] Feld
       *[other] Felder
    } heran
effect-as-mark = Für eine Marke ohne eigene Regel tippe „{ $typed }“.
amount-unreadable = „{ $typed }“ ist kein Wert. Gib eine Zahl an oder bis zu { $count } Würfel mit 2 bis { $sides } Seiten, etwa 1W3 oder 2W6+1.
amount-rolled = 🎲 { $dice }: { $sum }
immunity-unknown = „{ $typed }“ passt hier nicht. Versuche { $known }.
no-elements = Dieses Spiel hat keine Elemente. Lass das weg.
immunity-stunned = Betäubung
immunity-burning = Brand
immunity-frozen = Einfrieren
immunity-soaked = Nässe
immunity-poisoned = Gift
field-immune = Immun gegen
status-label = { $label }
sheet-marks = Zurzeit: { $marks }
outcome-label = bekommt die Marke „{ $label }“
outcome-immunity = wird immun gegen { $what }
outcome-immune = ist immun gegen { $what }
lifted-label = **{ NOM($name) }** hat die Marke „{ $label }“ nicht mehr.
lifted-immunity = **{ NOM($name) }** ist nicht mehr immun gegen { $what }.
ruling-no-such-label = Da ist nichts aufzuheben. **{ NOM($names) }** hat keine Marke „{ $label }“.
ruling-no-such-immunity = Da ist nichts aufzuheben. **{ NOM($names) }** hat keine verliehene Immunität gegen { $what }. Eine aus den Werten bleibt.
placed-by-pull = **{ NOM($name) }** wird nach { $place } gezogen.

## Effects as text

effect-unreadable = „{ $typed }“ ist keine Wirkung, die es hier gibt.
effect-nearest = Am nächsten kommt „{ $guess }“.
effect-examples = Versuch es mit { $examples }. Mehrere trennst du mit Kommas.
effect-too-big = „{ $field }“ darf höchstens { $most } sein.
effect-too-small = „{ $field }“ muss mindestens { $least } sein.
effect-lifts-nothing = Nur `/gm effect` kann einen Zustand aufheben. Lass den Teil mit „nicht“ weg.

## Rulings

ruled = 🔧 Der Spielleiter entscheidet über **{ ACC($names) }**.
ruled-because = 🔧 **{ $names }**: „{ $note }“
ruling-on-fallen = **{ NOM($name) }** liegt am Boden, und keine Wirkung kommt an. `/gm set life:` hilft wieder auf.
ruling-nothing-to-lift = Da ist nichts aufzuheben. **{ NOM($names) }** ist nicht { $condition }.
unmasked = **{ NOM($name) }** zeigt ein neues Gesicht: { $icon }
departed-flees = 💨 **{ NOM($name) }** läuft davon!
departed-surrenders = 🏳️ **{ NOM($name) }** ergibt sich!
only-enemies-give-up = Nur Gegner fliehen oder ergeben sich. Lass `how` weg, um **{ ACC($name) }** zu entfernen.
ally-entered = 🤝 **{ NOM($name) }** stellt sich auf { $place } an die Seite der Helden.
ally-is-no-enemy = Verbündete können weder verborgen noch unverzichtbar sein. Lass das weg.
detail-ally = verbündet
