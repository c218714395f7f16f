## Between fights

hero-left-party = **{ $name }** odchádza z družiny.
shortcut-part = Odísť z družiny
menu-shop-of = 🛒 { $name } kupuje…

## The list of fights

fights-aftermath = po boji
fights-away = { $name } 😴

## Taking an invention back

invention-undo = `/undo` to vráti späť.
invention-stays = { $command } zostáva: balík sa odvtedy zmenil, alebo ho nesmieš meniť. Ďalšie `/undo` ide ďalej späť.

## Goals and latecomers

flag-no-shortcut = Preteky k vlajke začínajú všetci na štarte. Vynechaj `at`.
enemy-due-round = ⏳ **{ $name }** príde v { $round }. bojovom kole.
enemy-due-door = 🚪 **{ $name }** čaká za dverami na { $place }.

## An adventure that is under way

adventure-running = Práve sa tu hrá **{ $name }**. Pokračuje sa cez `/adventure status`, a `/adventure end` ho ukončí.
