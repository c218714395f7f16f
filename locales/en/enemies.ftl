### What enemies show of themselves: intents, wind-ups, tactics, phases and champions.

intent-target = goes for { $name }
intent-wind-up = winds up { $spell } at { $place }
intent-chest = goes for the chest at { $place }
intent-escape = runs for { $place }
intent-guard = guards { $name }
legend-marked = a blow will land here
legend-threatened = in an enemy’s reach
detail-in-danger = ⚠️ a blow will land here
label-step-out = Get out of the way
why-step-out = A blow is about to land where you stand.
wound-up = ⏳ **{ $name }** winds up **{ $spell }** at { $place }!
wind-up-struck = **{ $name }** lets **{ $spell }** fly!
wind-up-broken = **{ $spell }** comes to nothing.
wind-up-one-at-a-time = **{ $name }** is already winding up a seal. It strikes as their next turn begins.
wind-up-needs-harm = Only a spell that does harm, and is not sustained, can wind up. Leave out `windUp`.
effects-wound-up = ⏳ a turn later, to all who are there: { $effects }
term-hunter = Hunter
tactic-hunter = **{ term-hunter }:** goes for the hero with the least life, however far away.
term-guard = Guard
tactic-guard = **{ term-guard }:** stays beside the chief, and goes only for those who come close.
term-skirmisher = Skirmisher
tactic-skirmisher = **{ term-skirmisher }:** backs away from a neighbour, to strike from afar.
    .quest = **{ term-skirmisher }:** backs away from a neighbour in every second round, to strike from afar.
term-thief = Thief
tactic-thief = **{ term-thief }:** steals a chest and runs off with it, unless you catch them first.
term-coward = Coward
tactic-coward = **{ term-coward }:** runs away as soon as the chief falls.
chest-stolen = 💰 **{ $name }** grabs the chest, and runs for { $place }!
departed-escaped = 💰 **{ $name }** gets away with the loot.
choice-fierce = fierce
choice-swift = swift
choice-giant = giant
choice-explosive = explosive
champion-fierce = { $icon } **Fierce champion:** has one more Attack die, and twice the coins.
champion-swift = { $icon } **Swift champion:** has two more steps, and twice the coins.
champion-giant = { $icon } **Giant champion:** has twice the life, and twice the coins.
champion-explosive = { $icon } **Explosive champion:** has twice the coins, and bursts on falling, which costs all beside it a life, but never their last.
    .seals = { $icon } **Explosive champion:** has twice the coins, and bursts on falling, which costs all beside it 3 life, but never their last.
champion-bursts = 💥 **{ $name }** goes bang!
boss-says = ❗ **{ $name }**: “{ $line }”
boss-changes = ❗ **{ $name }** changes: { $phase }.
boss-phase = **{ $phase }:** at { $percent }% of its life, it { $changes }.
boss-learns = learns { $spells }
boss-calls = calls for help ({ $names })
boss-turns = changes its tactic
boss-speaks = has something to say
boss-with-tactic = { $sentence } { $tactic }
field-tactic = Tactic
field-phases = Phases
list-phases = { $count } { $count ->
        [one] phase
       *[other] phases
    }
