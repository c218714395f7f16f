### What quest and seals share: heroes against the GM's enemies, on a map.

## Coming and going

hero-entered = **{ NOM($name) }** kommt auf { $place } dazu.
hero-returned = **{ NOM($name) }** kehrt unverändert in den Kampf zurück.
removed-stays-out = Der Spielleiter hat deine Figur entfernt. Du kannst hier nur wieder mitmachen, wenn er das mit `/undo` zurücknimmt.
latecomer-no-place = Der Kampf hat begonnen, du kommst also auf der Seite der Helden dazu. Lass `at` weg; der Spielleiter kann dich mit `/gm place` versetzen.
enemy-entered = **{ NOM($name) }** erscheint auf { $place }.
enemy-hides = 🌑 **{ NOM($name) }** versteckt sich auf { $place }.
renamed = **{ NOM($name) }** heißt jetzt **{ $other }**.
departed-gone = **{ NOM($name) }** ist fort.
placed-by-gm = 🔧 **{ NOM($name) }** wird auf { $place } gestellt.
placed-by-bot = **{ NOM($name) }** macht Platz und steht jetzt auf { $place }.
placed-by-push = **{ NOM($name) }** wird nach { $place } gestoßen.
start-needs-hero = Es gibt noch keinen Helden. Spieler machen mit `/join` mit.
start-needs-enemy = Es gibt noch keinen Gegner. Stell mit `/spawn` einen auf.
fight-decided = Der Kampf ist schon entschieden. Schließ ihn mit `/loot` ab, oder der Spielleiter nimmt den letzten Schlag mit `/undo` zurück.

## The unseen

revealed = ❗ **{ NOM($name) }** taucht auf { $place } auf!
revealed-somewhere = ❗ **{ NOM($name) }** ist hier irgendwo!
reappeared = ❗ **{ NOM($name) }** wird auf { $place } sichtbar.
not-hidden = **{ NOM($name) }** ist nicht versteckt. Gegner versteckst du mit `/spawn hidden:true`.
target-unseen = **{ NOM($name) }** ist nicht zu sehen.
moved-unseen = **{ NOM($name) }** bewegt sich ungesehen.
detail-hidden = versteckt

## Moving and reaching

moved = **{ NOM($name) }** geht von { $from } nach **{ $to }**.
already-there = **{ NOM($name) }** steht schon auf { $place }. Mit `/pass` bleibst du dort.
already-next-to = Du stehst schon neben **{ DAT($name) }**.
no-way-there = Nach { $place } führt kein Weg.
no-way-closer = Näher an **{ ACC($name) }** geht es gerade nicht. Nenn ein Feld oder passe mit `/pass`.
too-many-steps = { $place } ist { $steps } { $steps ->
        [one] Schritt
       *[other] Schritte
    } entfernt, **{ NOM($name) }** hat aber { $most ->
        [0] keinen
       *[other] nur { $most }
    }.
try-closest = Du kommst höchstens bis { $place }.
try-moving = Geh mit `/move` zu **{ DAT($name) }**.
try-moving-or-attacking = Geh zu **{ DAT($name) }** oder greif { ACC($names) } an.
wall-between = Eine Mauer verdeckt **{ ACC($name) }**.
spell-reaches-nobody = Auf **{ ACC($name) }** gewirkt, würde das nichts bringen.
note-stops-at = kommt bis { $place }
why-door = Kein Gegner ist zu sehen, also geh weiter durch eine Tür.
label-to-door = Zur Tür auf { $place }

## Potions

no-potions = **{ NOM($name) }** hat keinen Heiltrank mehr.
option-potion = Heiltrank für { ACC($name) }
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
detail-coins = 🪙 { $count }
loot-too-early = Beute gibt es erst, wenn der letzte Gegner gefallen ist.
loot-needs-both = Gib `to` und `amount` an, um einige Münzen zu vergeben, oder keines von beiden, um alle zu teilen.
loot-only-equally = Münzen vergibt nur der Spielleiter oder wer alle Helden spielt. `/loot` allein teilt sie gleichmäßig.
loot-too-much = So viele Münzen sind nicht mehr da. Übrig: { $coins }.
closed-heroes = 🏁 Der Kampf ist vorbei, die Helden haben gewonnen.
closed-enemies = 🏁 Der Kampf ist vorbei, die Gegner haben gewonnen.
