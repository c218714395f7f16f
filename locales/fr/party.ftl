## Between fights

hero-left-party = **{ NOM($name) }** quitte le groupe.
shortcut-part = Quitter le groupe
menu-shop-of = 🛒 { NOM($name) } achète…

## The list of fights

fights-aftermath = après le combat
fights-away = { $name } 😴

## Taking an invention back

invention-undo = `/undo` l’annule.
invention-stays = { $command } reste : son pack a changé depuis, ou tu n’as pas le droit de le modifier. Le prochain `/undo` remonte plus loin.

## Goals and latecomers

flag-no-shortcut = Tout le monde commence la course au drapeau au départ. Omets `at`.
enemy-due-round = ⏳ **{ NOM($name) }** arrivera au tour de table { $round }.
enemy-due-door = 🚪 **{ NOM($name) }** attend derrière la porte en { $place }.

## An adventure that is under way

adventure-running = **{ $name }** est en cours ici. `/adventure status` reprend l’aventure, et `/adventure end` y met fin.
