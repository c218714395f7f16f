### What spells, traps and the GM’s rulings do.

## Effects

effect-damage = { $amount } damage
effect-heal = heals { $amount }
effect-push = pushes back { $amount } { $amount ->
        [one] step
       *[other] steps
    }
effect-slow = ground that takes { $amount } more { $amount ->
        [one] step
       *[other] steps
    }
effect-wall = a wall
effect-piercing = { $effect } through armour
effect-rounds = { $effect } for { $rounds } { $rounds ->
        [one] turn
       *[other] turns
    }
mark-turns = { $mark } ({ $turns } { $turns ->
        [one] turn
       *[other] turns
    })
effect-area = { $effect } (radius { $area })
bonus-term = { $stat } { $by }
condition-invisible = invisible
condition-stunned = stunned
condition-burning = burning
condition-frozen = frozen
condition-soaked = soaked
condition-poisoned = poisoned
effect-needs-kind = An effect has exactly one of { $kinds }. List several effects to do several things.
effect-misplaced-field = { $field } goes only with { $kinds }.

## Conditions as what a spell does, and as what happens to somebody

effects-next = { $first }, { $second }
effects-last = { $first } and { $second }
effect-duration = { $rounds ->
        [0] {""}
        [one] {" "}for 1 turn
       *[other] {" "}for { $rounds } turns
    }
effect-invisible = invisible{ effect-duration }
effect-stunned = stunned{ effect-duration }
effect-burning = burning{ effect-duration }
effect-frozen = frozen{ effect-duration }
effect-soaked = soaked{ effect-duration }
effect-poisoned = poisoned{ effect-duration }
lifted-invisible = **{ $name }** is no longer invisible.
lifted-stunned = **{ $name }** is no longer stunned.
lifted-burning = **{ $name }** is no longer burning.
lifted-frozen = **{ $name }** is no longer frozen.
lifted-soaked = **{ $name }** is no longer soaked.
lifted-poisoned = **{ $name }** is no longer poisoned.

## Marks, rolled amounts, pulling and immunity

effect-mark = marked “{ $label }”{ effect-duration }
effect-immune = immune to { $what }{ effect-duration }
effect-element = { $effect } ({ $element })
effect-pull = pulls { $amount } { $amount ->
        [one] step
       *[other] steps
    } closer
effect-as-mark = To show it as a badge that has no rule of its own, type “{ $typed }”.
amount-unreadable = “{ $typed }” is no amount. Give a number, or up to { $count } dice of 2 to { $sides } sides, as in 1d3 or 2d6+1.
amount-rolled = 🎲 { $dice }: { $sum }
immunity-unknown = “{ $typed }” does not fit here. Try { $known }.
no-elements = This game has no elements. Leave that out.
immunity-stunned = stun
immunity-burning = burning
immunity-frozen = freezing
immunity-soaked = soaking
immunity-poisoned = poison
field-immune = Immune to
status-label = { $label }
sheet-marks = Just now: { $marks }
outcome-label = is marked “{ $label }”
outcome-immunity = becomes immune to { $what }
outcome-immune = is immune to { $what }
lifted-label = **{ $name }** is no longer marked “{ $label }”.
lifted-immunity = **{ $name }** is no longer immune to { $what }.
ruling-no-such-label = There is nothing to lift: **{ $names }** has no mark “{ $label }”.
ruling-no-such-immunity = There is nothing to lift: **{ $names }** was given no immunity to { $what }. One in a stat block stays.
placed-by-pull = **{ $name }** is pulled to { $place }.

## Effects as text

effect-unreadable = “{ $typed }” is no effect that works here.
effect-nearest = The nearest that does is “{ $guess }”.
effect-examples = Try { $examples }. Commas separate several.
effect-too-big = “{ $field }” can be at most { $most }.
effect-too-small = “{ $field }” must be at least { $least }.
effect-lifts-nothing = Only `/gm effect` can lift a condition. Leave out the part with “no”.

## Rulings

ruled = 🔧 A ruling for **{ $names }**.
ruled-because = 🔧 **{ $names }**: “{ $note }”
ruling-on-fallen = **{ $name }** is down, and no effect reaches them. `/gm set life:` gets them up.
ruling-nothing-to-lift = There is nothing to lift: **{ $names }** is not { $condition }.
unmasked = **{ $name }** has a new face: { $icon }
departed-flees = 💨 **{ $name }** runs away!
departed-surrenders = 🏳️ **{ $name }** gives up!
only-enemies-give-up = Only an enemy flees or surrenders. Leave out `how` to remove **{ $name }**.
ally-entered = 🤝 **{ $name }** takes the heroes’ side, at { $place }.
ally-is-no-enemy = An ally cannot be hidden or essential. Leave that out.
detail-ally = ally
