## What a story remembers

scene-hurt = 🤕 Every hero loses { $life } life, but never their last.
scene-thing = 🎒 Into your bag: **{ $thing }**
scene-bag = 🎒 In your bag: { $things }
scene-roll-adds = **{ $name }** adds { $by } ({ $stat }).
way-barred = 🔒 { $way } · needs { $lacks }
lacks-thing = 🎒 { $thing }
lacks-class = a hero of the class { $classes }
lacks-coins = a hero with 🪙 { $coins }
way-paid = **{ $name }** pays 🪙 { $coins }.
way-too-dear = Whoever takes this way pays 🪙 { $coins }, and no hero of yours has so many. Let a richer friend choose it, or take another.
ware-weapon = weapon: { $weapon }, damage { $damage }, range { $range }
seals-started-surprised = ⚔️ **An ambush! The enemies strike first, from behind.**

## Faults in a pack

adventure-flag-unset = No scene sets the flag “{ $name }”. Put it in a scene’s `sets`, or name another.
adventure-thing-ungiven = No scene gives the thing “{ $name }”. Put it in the `things` of a scene’s `gift`, or name another.
adventure-name-unknown = No scene sets a flag or gives a thing called “{ $name }”. Check its spelling, or take it out.
adventure-stuck = A party can be stuck here, with no open way that leads to an ending. Add one with no `needs`: no class or coins can be counted on.
adventure-stuck-with = A party that comes here with { $names } can be stuck, with no open way that leads to an ending. Add one with no `needs`: no class or coins can be counted on.
adventure-way-never-open = The way “{ $way }” can never be taken: no party comes here with what it needs, or an earlier way with that label always goes first. Change its `needs`, or take it out.
adventure-roll-stat-certain = With a stat added, this roll always goes one way for some parties, which leads to no ending. Let `won` lead to one, and `lost` too if the dice alone cannot reach `need`.
adventure-too-tangled = Its scenes, flags and things combine in more than { $most } ways, too many to check for an ending. Let later scenes clear those that are done with, using `clears`.
adventure-fight-source = Give a fight either an `encounter`, or a `map` and `enemies` and perhaps a `goal`.
adventure-too-many-needs = At most { $most } of a fight’s `enemies` can have `needs`. Write a second fight for the rest.
adventure-without-needs = The fight must also work without the enemies that have `needs`. { $fault }
adventure-asides-long = A scene’s asides have at most { $most } characters together. Shorten them, or split the scene in two.
adventure-victory-early = Only a scene with `ending: true` can have `victory`. Move it to one.
