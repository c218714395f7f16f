### German. Model-written, and not checked by a native speaker.
### What quest and seals share: heroes against the GM's enemies, on a map.

## Maps

map-bad-size = Ein Spielplan hat mindestens 2 Felder und höchstens { $most } Spalten und { $most } Reihen. Versuch es mit `12x10`.
map-or-encounter = Eine Begegnung bringt ihren eigenen Spielplan mit. Gib entweder `map` oder `encounter` an.
map-unknown-symbol = Die Legende sagt nicht, was „{ $symbol }“ ist. Trag es dort ein oder nimm { $symbols }.
map-uneven-row = Jede Reihe muss so lang sein wie die erste: { $columns }.
map-full = So viele passen nicht auf den Spielplan. Nimm weniger oder eröffne einen Kampf auf einem größeren.
try-size = Eine Größe wie `12x10` geht auch.
no-such-place = „{ $typed }“ liegt nicht auf dem Spielplan. Er reicht von A1 bis { $last }.
no-places = Gib Felder oder Bereiche an, etwa `C3 B2:B6`.
place-is-wall = { $place } ist eine Mauer. Wähl ein Feld daneben.
place-taken = Auf { $place } steht schon **{ $name }**.
wall-on-combatant = Auf { $place } steht **{ $name }**. Mach das Feld mit `/gm place` frei, bevor du dort eine Mauer baust.
terrain-changed = 🔧 Der Spielleiter ändert { $count } { $count ->
        [one] Feld
       *[other] Felder
    } auf dem Spielplan: { $kind }.
terrain-floor = Boden
terrain-wall = Mauer
terrain-raised = erhöht
terrain-ladder = Leiter

## Coming and going

hero-entered = **{ $name }** kommt auf { $place } dazu.
hero-returned = **{ $name }** kehrt unverändert in den Kampf zurück.
enemy-entered = **{ $name }** erscheint auf { $place }.
enemy-hides = 🌑 **{ $name }** versteckt sich auf { $place }.
renamed = **{ $name }** heißt jetzt **{ $other }**.
departed-gone = **{ $name }** ist fort.
placed-by-gm = 🔧 **{ $name }** wird auf { $place } gestellt.
placed-by-bot = **{ $name }** macht Platz und steht jetzt auf { $place }.
placed-by-push = **{ $name }** wird nach { $place } gestoßen.
start-needs-hero = Es gibt noch keinen Helden. Spieler machen mit `/join` mit.
start-needs-enemy = Es gibt noch keinen Gegner. Stell mit `/spawn` einen auf.
fight-decided = Der Kampf ist schon entschieden. Schließ ihn mit `/loot` ab, oder der Spielleiter nimmt den letzten Schlag mit `/undo` zurück.

## The unseen

revealed = ❗ **{ $name }** taucht auf { $place } auf!
revealed-somewhere = ❗ **{ $name }** ist hier irgendwo!
reappeared = ❗ **{ $name }** wird auf { $place } sichtbar.
not-hidden = **{ $name }** ist nicht versteckt. Gegner versteckst du mit `/spawn hidden:true`.
target-unseen = **{ $name }** ist nicht zu sehen.
moved-unseen = **{ $name }** bewegt sich ungesehen.
detail-hidden = versteckt

## Moving and reaching

moved = **{ $name }** geht von { $from } nach **{ $to }**.
already-there = **{ $name }** steht schon auf { $place }. Mit `/pass` bleibst du dort.
already-next-to = Du stehst schon neben **{ $name }**.
no-way-there = Nach { $place } führt kein Weg.
no-way-closer = Näher an **{ $name }** geht es gerade nicht. Nenn ein Feld oder passe mit `/pass`.
too-many-steps = { $place } ist { $steps } { $steps ->
        [one] Schritt
       *[other] Schritte
    } entfernt, **{ $name }** hat aber { $most ->
        [0] keinen
       *[other] nur { $most }
    }.
try-closest = Du kommst höchstens bis { $place }.
try-moving = Geh mit `/move` zu **{ $name }**.
try-moving-or-attacking = Geh zu **{ $name }** oder greif { $names } an.
wall-between = Eine Mauer verdeckt **{ $name }**.
spell-reaches-nobody = Auf **{ $name }** gewirkt, würde das nichts bringen.
note-stops-at = kommt bis { $place }

## Potions

no-potions = **{ $name }** hat keinen Heiltrank mehr.
potion-drunk = 🧪 **{ $name }** trinkt einen Heiltrank.
option-potion = Heiltrank: { $name }
detail-potions = 🧪 { $count }

## Coins

heroes-won = 🏆 **Die Helden siegen!** { $coins ->
        [0] Die Gegner hatten keine Münzen.
        [one] Wo die Gegner fielen, liegt eine Münze.
       *[other] Wo die Gegner fielen, liegen { $coins } Münzen.
    }
cue-loot = { $coins ->
        [0] Schließt den Kampf mit `/loot` ab.
        [one] Nehmt die Münze mit `/loot`.
       *[other] Teilt die { $coins } Münzen mit `/loot`.
    }
coins-lying = 🪙 Noch zu verteilende Münzen: { $coins }
coins-given = 🪙 **{ $name }** bekommt { $coins } { $coins ->
        [one] Münze
       *[other] Münzen
    }.
detail-coins = 🪙 { $count }
loot-too-early = Beute gibt es erst, wenn der letzte Gegner gefallen ist.
loot-needs-both = Gib `to` und `amount` an, um einige Münzen zu vergeben, oder keines von beiden, um alle zu teilen.
loot-too-much = So viele Münzen sind nicht mehr da. Übrig: { $coins }.
closed-heroes = 🏁 Der Kampf ist vorbei, die Helden haben gewonnen.
closed-enemies = 🏁 Der Kampf ist vorbei, die Gegner haben gewonnen.
