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
seals-started-surprised = ⚔️ **Ein Hinterhalt! Die Gegner schlagen zuerst zu, von hinten.**

## Faults in a pack

adventure-flag-unset = Keine Szene setzt den Merker „{ $name }“. Trag ihn bei einer Szene unter `sets` ein oder nenne einen anderen.
adventure-thing-ungiven = Keine Szene gibt das Ding „{ $name }“. Trag es im `gift` einer Szene unter `things` ein oder nenne ein anderes.
adventure-name-unknown = Keine Szene setzt einen Merker oder gibt ein Ding namens „{ $name }“. Prüf die Schreibweise oder nimm es heraus.
adventure-stuck = Eine Gruppe kann hier festsitzen, ohne offenen Weg zu einem Ende. Ergänze einen ohne `needs`: Auf Klassen und Münzen ist kein Verlass.
adventure-stuck-with = Eine Gruppe kann hier festsitzen, ohne offenen Weg zu einem Ende, wenn sie dies hat: { $names }. Ergänze einen ohne `needs`: Auf Klassen und Münzen ist kein Verlass.
adventure-way-never-open = Der Weg „{ $way }“ ist nie offen: Keine Gruppe kommt mit dem her, was er braucht, oder ein früherer mit derselben Aufschrift geht immer vor. Ändere seine `needs` oder nimm ihn heraus.
adventure-roll-stat-certain = Mit einem Wert dazu geht dieser Wurf für manche Gruppen immer gleich aus und führt zu keinem Ende. Lass `won` zu einem führen, und auch `lost`, wenn die Würfel allein `need` nicht erreichen.
adventure-too-tangled = Szenen, Merker und Dinge ergeben mehr als { $most } Kombinationen, zu viele für die Prüfung. Lösch erledigte in späteren Szenen mit `clears`.
adventure-fight-source = Gib einem Kampf entweder `encounter` oder `map` und `enemies` und vielleicht `goal`.
adventure-too-many-needs = Höchstens { $most } der `enemies` eines Kampfes können `needs` haben. Schreib für den Rest einen zweiten Kampf.
adventure-without-needs = Der Kampf muss auch ohne die Gegner mit `needs` gehen. { $fault }
adventure-asides-long = Die Zusätze einer Szene haben zusammen höchstens { $most } Zeichen. Kürze sie oder teil die Szene.
adventure-victory-early = Nur eine Szene mit `ending: true` kann `victory` haben. Verschieb es in eine solche.
