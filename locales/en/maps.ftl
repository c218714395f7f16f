### The maps of quest and seals, and what stands on them.

## Maps

map-bad-size = A map has at least 2 places, and at most { $most } columns and { $most } rows. Try `12x10`.
map-or-encounter = An encounter brings its own map. Give either `map` or `encounter`.
map-unknown-symbol = The legend does not say what “{ $symbol }” is. Add it there, or use { $symbols }.
map-uneven-row = Every row must be as long as the first: { $columns }.
map-full = The map has no room for that many. Bring fewer, or open a fight on a larger map.
door-out-of-reach = No hero can walk to the door at { $place }, so the enemies behind it could never be beaten. Open a way to it, or give them a round in which they arrive.
try-size = A size such as `12x10` works too.
no-such-place = “{ $typed }” is not on the map, which runs from A1 to { $last }.
no-places = Give places or ranges, such as `C3 B2:B6`.
place-is-wall = { $place } is a wall. Choose a place beside it.
place-taken = **{ $name }** is on { $place }.
wall-on-combatant = **{ $name }** is on { $place }. Move them with `/gm place` before putting that there.
terrain-changed = 🔧 The GM changes { $count } { $count ->
        [one] place
       *[other] places
    } on the map: { $kind }.
terrain-floor = floor
terrain-wall = wall
terrain-raised = raised
terrain-ladder = ladder

## Things on the map

terrain-door = door
terrain-chest = chest
terrain-trap = trap
terrain-deep-water = deep water
terrain-chasm = chasm
legend-door = door
legend-open-door = open door
legend-chest = chest
legend-key = key
legend-trap = trap
legend-deep-water = deep water
legend-chasm = chasm
door-opened = 🚪 The door at { $place } opens.
label-to-chest = Go to the chest at { $place }
chest-opened = 🎁 **{ $name }** opens the chest, and finds { $things }!
chest-empty = **{ $name }** opens the chest. It is empty!
place-is-gap = Nobody can stand on { $place }: it is too deep. Pick another place.
terrain-needs-floor = Something else is on { $place }. Turn it into floor first. That is `kind:floor`.
purse-unreadable = “{ $typed }” is not what a chest holds. Try `coins 10, potions 1`.
purse-too-full = A chest holds at most { $coins } coins and { $potions } potions.

## Locked and secret doors, keys, lava and searching

terrain-locked-door = locked door
terrain-secret-door = secret door
terrain-lava = lava
legend-locked-door = locked door
legend-secret-door = secret door
legend-lava = lava
terrain-holds-nothing = `holds` is for a chest, as in `coins 10, potions 1, key`, or for a trap or lava, as in `damage 1`.
map-one-of = a place can be only one of { $fields }
key-plain = a key
key-named = “{ $name }”
door-is-locked = 🔒 The door at { $place } is locked. It needs { $key }.
verb-search = Search
verb-uncover = Reveal
note-search = finds traps and secret doors nearby
searched = 🔍 **{ $name }** searches, and finds something!
searched-in-vain = 🔍 **{ $name }** searches. There is no trap or secret door nearby.
search-is-for-heroes = Only the players’ heroes can search. The GM shows a trap or a secret door with `/gm reveal`.
search-takes-turn = Searching takes a whole turn, and **{ $name }** has begun this one. Search at the start of the next.
trap-found = 🪤 There is a trap at { $place }. Now the heroes can step over it.
secret-door-found = 🚪 The wall at { $place } is a secret door!
lock-opened = 🔓 The door at { $place } is no longer locked.
door-unlocked = 🔓 The key turns, and the door at { $place } opens.
nothing-to-reveal = There is no hidden trap, secret door or lock at { $place }.
key-found = 🗝️ **{ $name }** finds { $key } in the chest!
key-left = 🗝️ A key has fallen out, and is still at { $place }.
keys-carried = 🗝️ The party has { $keys }.
key-out-of-reach = The door at { $place } needs { $key }, which the heroes may never get, so the fight could not be won. Put it in a chest that they can reach, or give it in an earlier scene.
act-scorched = burns in the lava
note-lava = 🌋 hurts: through lava × { $count }
label-to-key = Look for the key at { $place }
label-to-wall = Look for a way on
label-through-lava = Head across the lava
label-out-of-lava = Get out of the lava
why-key = A door is locked, and its key may be in that chest.
why-wall = There is no other way on, so one of the walls may be a secret door.
why-lava = The only way on leads through the lava.
why-out-of-lava = Lava hurts again whenever your turn begins in it.
search-beside-enemy = **{ $name }** cannot search with an enemy so close. Step away first.

## Themes

choice-meadow = meadow
choice-forest = forest
choice-river = river
choice-cave = cave
choice-crypt = crypt
choice-snow = snow
choice-harbour = harbour
choice-temple = temple
choice-keep = keep
choice-dungeon = dungeon

## Facings

place-needs-at = Say where with `at`. In seals, `facing` turns a combatant, with or without it.
facing-unseen = Not everybody sees where **{ $name }** is. Choose a place to face instead.
facing-invisible = You do not see where **{ $name }** is, so you cannot turn them there. To place them too, add `at:`.
facing-own-place = **{ $name }** stands there. Choose another combatant or place to face.
towards-east = east
towards-south-east = south-east
towards-south = south
towards-south-west = south-west
towards-west = west
towards-north-west = north-west
towards-north = north
towards-north-east = north-east

## Fog

verb-explore = Explore
why-explore = No enemy is in sight, so go on together.
label-way-round = Look for a way round
label-keep-waiting = All who wait, pass
fog-on = 🌫️ Fog falls. The party sees only what its heroes see.
fog-off = 🌫️ The fog lifts.
fog-already-on = There is fog already.
fog-already-off = There is no fog.
sighted = 👀 { $name } comes into sight at { $place }!
crowd-sighted = 👀 { $names } come into sight!
lost-sight = { $name } is out of sight.
crowd-lost-sight = { $names } are out of sight.
explored = 🧭 The party has explored this far.
explored-nothing = 🧭 The party stays where it is.
explore-needs-fog = There is no fog here, so the whole map is known. Use `/move`.
explore-needs-hero = Only a hero can lead the party on.
explore-enemy-in-sight = An enemy is in sight, so each hero takes their own turn. Use `/move`.
place-unknown = Nobody has seen { $place } yet. Go closer first.
join-beyond-fog = { $place } lies beyond the fog. Leave out `at`, or ask the GM for `/gm place`.
odds-in-sight = These odds count only the enemies in sight.
detail-out-of-sight = out of sight
detail-waiting = has seen nobody
legend-unknown = not seen yet
legend-remembered = seen earlier
lobby-fog = 🌫️ Fog hides what waits for you.
explore-through-lava = The only way on leads through lava, and each hero decides that alone. Use `/move`.
