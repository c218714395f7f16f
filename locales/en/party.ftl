## Between fights

hero-left-party = **{ $name }** leaves the party.
shortcut-part = Leave the party
menu-shop-of = 🛒 { $name } buys…

## The list of fights

fights-aftermath = after the fight
fights-away = { $name } 😴

## Taking an invention back

invention-undo = `/undo` takes it back.
invention-stays = { $command } stays: its pack has changed since, or is not yours to change. The next `/undo` goes further back.

## Goals and latecomers

flag-no-shortcut = Everybody begins the race to the flag at the start. Leave out `at`.
enemy-due-round = ⏳ **{ $name }** will arrive in round { $round }.
enemy-due-door = 🚪 **{ $name }** waits behind the door at { $place }.

## An adventure that is under way

adventure-running = **{ $name }** is under way here. `/adventure status` goes on with it, and `/adventure end` ends it.
