## Free rolls

option-roll-secret = Only you see the roll
roll-operation = { $left } { $sign } { $right }
roll-negative = −{ $shown }
roll-brackets = ({ $shown })
roll-dropped = ~~{ $shown }~~
roll-exploded = { $shown }!
roll-stopped = { $sum } (the dice stopped exploding at { $dice }, the most in a roll)
roll-endless = That die would explode on every face, for ever. Let it explode only on its highest, as in `3d6!`.
roll-keeps-none = That would drop every die. Keep at least one, as in `4d6kh3` or `4d6d1`.
roll-no-number = That roll divides by zero, or its result is too large to tell. Change its numbers.

## Names

ambiguous-pointer = “{ $typed }” could be { $names }. Give the name.

## Importing

option-import-name = The pack's name, in place of the file's
packs-unnamed = The file has no name of its own, so it replaced no pack. To replace this one later, import with the option `name` set to “{ $name }”.

## Corrections

share-set = **{ $name }**: share of this fight's coins set to { $coins }. What they own is changed with `/gm give`.
