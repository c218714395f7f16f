### Adventures and expeditions.

## Goals

goal = 🎯 **Ziel:** { $goal }
goal-defeat = Besiege { ACC($name) }
goal-defeat-all = Besiege alle Gegner
goal-reach = Erreiche die Flagge auf { $place }
goal-hold = { $rounds ->
        [one] Halte diese letzte Runde durch
       *[other] Halte { $rounds } Runden durch
    }
goal-protect = Beschütze { ACC($name) }
goal-met = 🎯 **Geschafft!**
goal-lost = **Oh nein! Das Ziel ist nicht mehr zu schaffen.**
legend-goal = Ziel
label-to-goal = Zur Flagge laufen
why-goal-reach = Die Flagge ist das Ziel, und hier geht es hin.
why-goal-target = Für das Ziel kommt es vor allem auf { ACC($name) } an.
enemy-arrived = ❗ Auf { $place } taucht **{ NOM($name) }** auf!
crowd-arrived = ❗ Weitere Gegner tauchen auf: { NOM($names) }!
crowd-routed = 💨 { NOM($names) } laufen davon!
crowd-gone = { NOM($names) } sind fort.
lobby-allies = 🤝 Auf eurer Seite: { $names }
ally-comes-at-once = Verbündete sind von Anfang an da. Gib ihnen keine Runde und keine Tür, auf die sie warten.
no-door-there = Auf { $place } ist keine Tür. Nenne das Feld einer Tür.
flag-no-shortcut = Den Lauf zur Flagge beginnen alle am Start. Lass `at` weg.
enemy-due-round = ⏳ **{ NOM($name) }** kommt in Runde { $round }.
enemy-due-door = 🚪 **{ NOM($name) }** wartet hinter der Tür auf { $place }.

## Starting and ending

help-adventure = 📖 Neu hier? `/adventure start` beginnt eine Geschichte mit Kämpfen. Sie braucht keinen Spielleiter, und alles lässt sich antippen.
adventures-heading = **Wähle ein Abenteuer!**
adventure-listed = **{ $name }** · { $description }
adventure-opened = { $gm } beginnt ein Abenteuer.
adventure-given-up = 🏁 Das Abenteuer endet hier.
adventure-over = **Ende**
shortcut-adventures = Ein Abenteuer spielen
shortcut-quit = Abenteuer beenden
no-adventure = Hier läuft kein Abenteuer. `/adventure start` beginnt eines.
adventure-not-member = Du gehörst nicht zur Gruppe. Mit `/join` kommst du dazu.
adventure-needs-hero = Die Geschichte braucht erst einen Helden. Wähle einen im Menü oder mit `/join`.
adventure-fight-first = Erst kommt der Kampf. `/adventure status` zeigt, wie er steht.
adventure-between-fights = Gerade wird nicht gekämpft. `/adventure status` zeigt die Szene und wie es weitergeht.
menu-potions = 🧪 Trank trinken…
adventure-party-full = Ein Abenteuer hat Platz für { $most } Helden. Erst muss einer mit `/leave` gehen.
adventure-no-secrets = Das würde dir die Geheimnisse der Gegner zeigen, die nur sehen darf, wer sie spielt.
kind-adventure = Abenteuer
kind-way = Weg
field-gear = Ausrüstung
list-adventures = { $count } Abenteuer
adventure-running = Hier läuft gerade **{ $name }**. Mit `/adventure status` geht es weiter, und `/adventure end` beendet es.
hero-left-party = **{ NOM($name) }** verlässt die Gruppe.
menu-hero = Wähle deine Figur…
shortcut-part = Gruppe verlassen

## Scenes

scene-title = { $icon } **{ $title }**
scene-text = { $text }
scene-hero = **{ $name }** ❤️ { $life } 🪙 { $coins } 🧪 { $potions }
scene-gift = 🎁 Jeder Held bekommt { $things }.
scene-rest = 💤 Alle sind wieder gesund.
scene-roll = 🎲 Würfle mindestens { $need }, mit { $dice ->
    [one] einem Würfel
    *[other] { $dice } Würfeln
    }.
scene-roll-won = { $sum }. Das reicht!
scene-roll-lost = { $sum }. Oje, das ist weniger als { $need }.
scene-cue-join = Wähle unten deinen Helden.
scene-cue-begin = Sind alle da? Dann tippe auf **Los geht’s**.
scene-cue-shop = { $count ->
    [1] Kauf, was du magst, und dann geht es weiter.
    *[other] Kauf, was du magst. Geh erst, wenn alle fertig sind.
    }
scene-cue-choose = Was tust du?
scene-cue-go-on = Tippe, wenn es weitergehen soll.
way-begin = Los geht’s
way-roll = Würfeln
way-fight = Auf in den Kampf!
way-leave = Den Laden verlassen
way-continue = Weiter
way-chosen = 👉 { $user }: { $way }
way-taken = 👉 { $way }
label-next-adventure = Nächstes Abenteuer: { $name }
hero-joined-party = **{ NOM($name) }** schließt sich der Gruppe an.
button-join = Mitmachen…
hero-gets-up = **{ NOM($name) }** steht mit { $life } { $life ->
        [one] Lebenspunkt
       *[other] Lebenspunkten
    } wieder auf.

## The shop

ware = **{ $item }** 🪙 { $price } · { $does }
ware-spell = lehrt den Zauber { $spell }: { $effects }
ware-potions = 🧪 +{ $count }
ware-gear = { $stat } +{ $by }
label-price = { $item } (🪙 { $price })
label-buy = Kaufe { ACC($item) }
menu-shop = 🛒 Etwas kaufen…
bought = 🛒 **{ NOM($name) }** kauft { ACC($item) } für 🪙 { $price }.
adventure-no-shop = In dieser Szene gibt es keinen Laden. `/adventure status` zeigt, wie es weitergeht.
shop-not-yours = Diese Münzen gibt nur aus, wer **{ ACC($name) }** spielt. Such etwas für deinen eigenen Helden aus.
shop-has-already = **{ NOM($name) }** hat { ACC($item) } schon. Such etwas anderes aus.
shop-no-use = **{ NOM($name) }** kann { ACC($item) } nicht gebrauchen. Such etwas anderes aus.
shop-too-dear = Für { ACC($item) } braucht es 🪙 { $price }, **{ NOM($name) }** hat aber nur 🪙 { $coins }. Such etwas Billigeres aus.
shop-done = ✅ Du bist startklar. Noch beim Einkaufen: **{ $names }**.
shop-still-open = Noch beim Einkaufen: **{ $names }**. Ihr geht zusammen, sobald alle fertig sind.
button-leave-now = Nicht warten: Alle gehen jetzt
menu-shop-of = 🛒 { NOM($name) } kauft…

## What a story remembers

scene-hurt = 🤕 Jeder Held verliert { $life } Leben, aber nie das letzte.
scene-thing = 🎒 Neu im Rucksack: **{ $thing }**
scene-bag = 🎒 Im Rucksack: { $things }
scene-roll-adds = **{ NOM($name) }** zählt { $by } dazu ({ $stat }).
way-barred = 🔒 { $way } · es fehlt: { $lacks }
lacks-thing = 🎒 { $thing }
lacks-class = ein Held der Klasse { $classes }
lacks-coins = ein Held mit 🪙 { $coins }
way-paid = **{ NOM($name) }** zahlt 🪙 { $coins }.
way-too-dear = Wer diesen Weg wählt, zahlt 🪙 { $coins }, und so viel hat keiner deiner Helden. Lass jemand Reicheren wählen oder nimm einen anderen.
ware-weapon = Waffe: { $weapon }, Schaden { $damage }, Reichweite { $range }
recap = 📜 **{ $name }**, was bisher geschah:
recap-then = { $earlier } → { $later }

## Expeditions

label-expedition = Expedition ({ $game })
label-next-expedition = Nächste Expedition: Tiefe { $depth }
expedition-note = Jedes Mal eine neue Geschichte. Nach einem Sieg geht es tiefer.
expedition-listed = 🧭 **Expedition** · { expedition-note }
expedition-about = 🧭 Eine Expedition in Tiefe { $depth }, aus dem Seed { $seed }.
expedition-too-deep = Tiefe { $depth } ist noch nicht offen. Ein Sieg in Tiefe { $deepest } öffnet die nächste.
expedition-lacks = Die Pakete dieses Servers ersetzen alle `{ $field }` einer Art, die eine Expedition braucht. Gib ihren Einträgen andere Namen.
risk-of-way = **{ $way }** · { $text }
risk-fight-low = ⚔️ ein leichterer Kampf
risk-fight-high = 🔥 ein schwerer Kampf
risk-roll-low = 🎲 würfelt mindestens { $need }, ohne Gefahr
risk-roll-high = 🎲 würfelt mindestens { $need }, sonst tut es weh
risk-way-low = 🕊️ sicher
risk-way-high = 🔥 gewagt
risk-reward = 🎁 für jeden { $things }
list-premises = { $count } { $count ->
        [one] Aufhänger
       *[other] Aufhänger
    }
list-places = { $count } { $count ->
        [one] Ort
       *[other] Orte
    }
list-gangs = { $count } { $count ->
        [one] Bande
       *[other] Banden
    }
list-tasks = { $count } { $count ->
        [one] Aufgabe
       *[other] Aufgaben
    }
list-events = { $count } { $count ->
        [one] Ereignis
       *[other] Ereignisse
    }
list-stops = { $count } { $count ->
        [one] Station
       *[other] Stationen
    }
list-gates = { $count } { $count ->
        [one] Tor
       *[other] Tore
    }
list-wares = { $count } { $count ->
        [one] Ware
       *[other] Waren
    }
