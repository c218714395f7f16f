### What quest and seals share: heroes against the GM's enemies, on a map.

## Coming and going

hero-entered = **{ $name }** joins at { $place }.
hero-returned = **{ $name }** comes back as they left.
removed-stays-out = The GM has removed your hero, so you cannot join here again unless they `/undo` that.
latecomer-no-place = The fight has begun, so you enter on the heroes’ side. Leave out `at`; the GM can move you with `/gm place`.
enemy-entered = **{ $name }** appears at { $place }.
enemy-hides = 🌑 **{ $name }** hides at { $place }.
renamed = **{ $name }** is now called **{ $other }**.
departed-gone = **{ $name }** is gone.
placed-by-gm = 🔧 **{ $name }** is placed on { $place }.
placed-by-bot = **{ $name }** makes room, and is now on { $place }.
placed-by-push = **{ $name }** is pushed to { $place }.
start-needs-hero = There is no hero yet. Players enter with `/join`.
start-needs-enemy = There is no enemy yet. Add one with `/spawn`.
fight-decided = The fight is already decided. Close it with `/loot`, or have the GM `/undo` the last blow.

## The unseen

revealed = ❗ **{ $name }** is revealed at { $place }!
revealed-somewhere = ❗ **{ $name }** is here somewhere!
reappeared = ❗ **{ $name }** becomes visible at { $place }.
not-hidden = **{ $name }** is not hidden. Enemies hide with `/spawn hidden:true`.
target-unseen = **{ $name }** cannot be seen.
moved-unseen = **{ $name }** moves unseen.
detail-hidden = hidden

## Moving and reaching

moved = **{ $name }** moves { $from } → **{ $to }**.
already-there = **{ $name }** is already on { $place }. To stay there, `/pass`.
already-next-to = You are already next to **{ $name }**.
no-way-there = There is no way to { $place }.
no-way-closer = There is no way to get closer to **{ $name }** now. Name a place, or `/pass`.
too-many-steps = { $place } is { $steps } { $steps ->
        [one] step
       *[other] steps
    } away, and **{ $name }** has { $most }.
try-closest = The closest you can get is { $place }.
try-moving = Use `/move` to get to **{ $name }**.
try-moving-or-attacking = Move up to **{ $name }**, or attack { $names }.
wall-between = A wall hides **{ $name }**.
spell-reaches-nobody = Cast at **{ $name }**, it would do nothing.
note-stops-at = stops at { $place }
why-door = No enemy is in sight, so go on through a door.
label-to-door = Go to the door at { $place }

## Potions

no-potions = **{ $name }** has no potion left.
option-potion = Potion for { $name }
detail-potions = 🧪 { $count }

## Coins

heroes-won = 🏆 **The heroes win!** { $coins ->
        [0] The enemies had no coins.
        [one] One coin lies where the enemies fell.
       *[other] { $coins } coins lie where the enemies fell.
    }
cue-loot = { $coins ->
        [0] Close the fight with `/loot`.
        [one] Take the coin with `/loot`.
       *[other] Share the { $coins } coins with `/loot`.
    }
coins-lying = 🪙 Coins still to share: { $coins }
detail-coins = 🪙 { $count }
loot-too-early = There is nothing to loot until the last enemy has fallen.
loot-needs-both = Give both `to` and `amount` to hand out some coins, or neither to share them all.
loot-only-equally = Only the GM, or a player of all the heroes, hands out coins. `/loot` by itself shares them equally.
loot-too-much = Not that many coins are left: there are { $coins }.
closed-heroes = 🏁 The fight is over, and the heroes have won.
closed-enemies = 🏁 The fight is over, and the enemies have won.
