## Between fights

hero-left-party = **{ NOM($name) }** verlässt die Gruppe.
shortcut-part = Gruppe verlassen
menu-shop-of = 🛒 { NOM($name) } kauft…

## The list of fights

fights-aftermath = nach dem Kampf
fights-away = { $name } 😴

## Taking an invention back

invention-undo = `/undo` nimmt das zurück.
invention-stays = { $command } bleibt: Das Paket wurde seither geändert, oder du darfst es nicht ändern. Das nächste `/undo` geht weiter zurück.

## Goals and latecomers

flag-no-shortcut = Den Lauf zur Flagge beginnen alle am Start. Lass `at` weg.
enemy-due-round = ⏳ **{ NOM($name) }** kommt in Runde { $round }.
enemy-due-door = 🚪 **{ NOM($name) }** wartet hinter der Tür auf { $place }.

## An adventure that is under way

adventure-running = Hier läuft gerade **{ $name }**. Mit `/adventure status` geht es weiter, und `/adventure end` beendet es.
