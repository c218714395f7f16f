## Free rolls

option-roll-secret = Only you see the roll
option-roll-times = How often to roll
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

## Names

ambiguous-pointer = “{ $typed }” could be { $names }. Give the name.

## Importing

option-import-name = The pack's name, in place of the file's
packs-unnamed = The file has no name of its own, so it replaced no pack. To replace this one later, import with the option `name` set to “{ $name }”.

## Corrections

share-set = **{ $name }**: share of this fight's coins set to { $coins }. What they own is changed with `/gm give`.
