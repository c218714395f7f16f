### What all games share: names, turns, stat blocks and dice.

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
name-taken = Somebody here is already called **{ $name }**. Choose another name.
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

## Free rolls

rolled = { $user } rolls { $dice }: { $sum }
roll-unreadable = “{ $typed }” is not a roll. Try `2d6` or `1d20+3`.
roll-too-big = A roll has at most { $dice } dice, of at most { $sides } sides.
roll-operation = { $left } { $sign } { $right }
roll-negative = −{ $shown }
roll-brackets = ({ $shown })
roll-dropped = ~~{ $shown }~~
roll-exploded = { $shown }!
roll-stopped = { $sum } (the dice stopped exploding at { $dice }, the most in a roll)
roll-endless = That die would explode on every face, for ever. Let it explode only on its highest, as in `3d6!`.
roll-keeps-none = That would drop every die. Keep at least one, as in `4d6kh3` or `4d6d1`.
roll-no-number = That roll divides by zero, or its result is too large to tell. Change its numbers.
roll-notation-in-comment = “{ $word }” would change the roll, but cannot be read here. Write it as in `4d6kh3`, `4d6dl1`, `3d6!`, `1d20+2 adv` or `6x 2d6`. If it is only a comment, put `#` before it.
roll-no-single-die = Advantage and disadvantage roll a single die twice, and this roll has none. Add a die and keep the best or the worst, as in `3d6kh2` or `3d6kl2`.
roll-too-often = A roll can be made from 1 to { $most } times at once. To multiply it, write `*`, as in `100*1d6`.
roll-times-differ = The dice say { $written }×, and the option `times` says { $times }×. Leave out one of them.
rolled-several = { $user } rolls { $dice } ({ $times } rolls):
