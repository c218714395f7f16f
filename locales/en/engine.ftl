### What all games share: names, stat blocks, effects and turns.

plain = { $text }
aside = ↳ { $text }
and-more = { $count } more

## Names

ambiguous-name = “{ $typed }” could be { $names }. Give more of the name.
unknown-name = There is no { $kind } called “{ $typed }”.
try-names = Try { $names }.
icon-not-an-emoji = An icon is one emoji, such as 🐺.
description-not-a-line = A description must fit on one line.
name-unprintable = A name needs a visible character, and must fit on one line.
name-too-long = A name can have at most { $most } characters.
name-taken = Somebody here is already called **{ $name }**. Choose another with `name:`.
content-gone = **{ $name }** is in none of this server’s packs any more. Import the pack that had it, or choose something else.
kind-combatant = combatant
kind-hero = hero
kind-destination = place or combatant
kind-spell = spell
kind-weapon = weapon
kind-item = item
kind-map = map
kind-encounter = encounter
kind-terrain = terrain

## What a game has and has not

verb-not-in-game = There is no `{ $verb }` in { $game }. `/help` shows what there is.
option-not-in-game = This game has no use for `{ $option }`. Leave it out.

## The course of a fight

started = ⚔️ **The fight begins!**
already-started = The fight has already started. `/combat status` shows how it stands.
round-began = ⏳ **Round { $round }**
cue-turn = **{ $name }**’s turn.
cue-gm = It is the GM’s turn.
not-awaited = **{ $name }** cannot act now.
nobody-to-skip = It is nobody’s turn, so there is nobody to skip.
passed = **{ $name }** passes.
loses-turn = **{ $name }** is stunned, and loses the turn.
fight-over = This fight is over. Open another with `/combat new`, or have the GM `/undo` its end.
encounter-too-large = An encounter has at most { $most } enemies and allies, which leaves room for a party. Take some out.
fight-full = A fight holds at most { $most } combatants. The GM can make room with `/gm remove`.
not-in-fight = You have nobody in this fight. Enter it with `/join`.
character-in-fight = That character is already in this fight, as **{ $name }**.
closed-undecided = 🏁 The fight is ended, with no winner.
departed-left = **{ $name }** leaves the fight.
departed-removed = **{ $name }** is removed from the fight.
value-set = 🔧 **{ $name }**: { $field } is set to { $value }.

## Targets

choose-target = Say whom, with `target:` { $names }.
nobody-in-range = **{ $name }** has nobody in range. `/move` closer, or `/pass`.
target-is-ally = **{ $name }** is on the same side.
target-is-opponent = **{ $name }** is an opponent.
try-targets = It would work on { $names }.
try-attacking = You can attack { $names }.
unhurt = **{ $name }** is not hurt.
no-spells = **{ $name }** has nothing to cast. `/sheet` shows what they can do.

## Life

life-by-gm = 🔧 **{ $name }**’s life is set: { $before } → **{ $after }**
life-above-most = **{ $name }** can have at most { $most } life.
life-of = { $life }/{ $most }
life-unhurt = unhurt
life-scratched = scratched
life-wounded = wounded
life-failing = badly wounded
life-down = down
dice-sum = { $count ->
        [0] **0**
        [1] 🎲 **{ $total }**
       *[other] 🎲 { $dice } = **{ $total }**
    }

## Stat blocks

sheet-heading = **{ $name }** ❤️ { $life }
stat = { $field } { $value }
stat-words = { $field }: { $words }
field-life = Life
field-attack = Attack
field-defence = Defence
field-damage = Damage
field-move = Move
field-speed = Speed
field-reduction = Damage reduction
field-range = Range
field-potions = Potions
field-coins = Coins
field-traits = Traits
field-spells = Spells
field-weapons = Weapons
field-initiative = Initiative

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
