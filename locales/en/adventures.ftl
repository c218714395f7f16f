### Adventures and expeditions.

## Goals

goal = 🎯 **Goal:** { $goal }
goal-defeat = defeat { $name }
goal-defeat-all = defeat every enemy
goal-reach = get to the flag at { $place }
goal-hold = { $rounds ->
    [one] hold out for this last round
    *[other] hold out for { $rounds } rounds
    }
goal-protect = keep { $name } standing
goal-met = 🎯 **You did it!**
goal-lost = **Oh no! The goal can no longer be met.**
legend-goal = goal
label-to-goal = Run for the flag
why-goal-reach = The flag is the goal, and this is the way there.
why-goal-target = { $name } matters most for the goal.
enemy-arrived = ❗ **{ $name }** arrives at { $place }!
crowd-arrived = ❗ More enemies arrive: { $names }!
crowd-routed = 💨 { $names } run away!
crowd-gone = { $names } are gone.
lobby-allies = 🤝 With you: { $names }
ally-comes-at-once = An ally is there from the start. Give them no round or door to wait for.
no-door-there = The map has no door at { $place }. Give the place of one.
flag-no-shortcut = Everybody begins the race to the flag at the start. Leave out `at`.
enemy-due-round = ⏳ **{ $name }** will arrive in round { $round }.
enemy-due-door = 🚪 **{ $name }** waits behind the door at { $place }.

## Starting and ending

help-adventure = 📖 New here? `/adventure start` begins a story with fights in it. It needs no GM, and everything can be tapped.
adventures-heading = **Pick an adventure!**
adventure-listed = **{ $name }** · { $description }
adventure-opened = { $gm } starts an adventure.
adventure-given-up = 🏁 The adventure ends here.
adventure-over = **The End**
shortcut-adventures = Play an adventure
shortcut-quit = End the adventure
no-adventure = No adventure is under way here. `/adventure start` begins one.
adventure-not-member = You are not in the party. `/join` brings you in.
adventure-needs-hero = The story needs a hero first. Pick one from the menu, or use `/join`.
adventure-fight-first = The fight comes first. `/adventure status` shows how it stands.
adventure-between-fights = There is no fight just now. `/adventure status` shows the scene and its ways on.
menu-potions = 🧪 Drink a potion…
adventure-party-full = An adventure has room for { $most } heroes. One must `/leave` first.
adventure-no-secrets = That would show you the enemies’ secrets, which only a GM who plays them may see.
kind-adventure = adventure
kind-way = way on
field-gear = Gear
list-adventures = { $count } { $count ->
    [one] adventure
    *[other] adventures
    }
adventure-running = **{ $name }** is under way here. `/adventure status` goes on with it, and `/adventure end` ends it.
hero-left-party = **{ $name }** leaves the party.
menu-hero = Pick your hero…
shortcut-part = Leave the party

## Scenes

scene-title = { $icon } **{ $title }**
scene-text = { $text }
scene-hero = **{ $name }** ❤️ { $life } 🪙 { $coins } 🧪 { $potions }
scene-gift = 🎁 Every hero gets { $things }.
scene-rest = 💤 Everybody is well again.
scene-roll = 🎲 Roll { $need } or more, with { $dice ->
    [one] one die
    *[other] { $dice } dice
    }.
scene-roll-won = { $sum }. That is enough!
scene-roll-lost = { $sum }. Oh! That is less than { $need }.
scene-cue-join = Pick your hero below.
scene-cue-begin = Is everybody here? Then tap **Begin**.
scene-cue-shop = { $count ->
    [1] Buy what you like, and then go on.
    *[other] Buy what you like. You all leave once everybody is done.
    }
scene-cue-choose = What do you do?
scene-cue-go-on = Tap when you are ready.
way-begin = Begin
way-roll = Roll the dice
way-fight = To battle!
way-leave = Leave the shop
way-continue = Go on
way-chosen = 👉 { $user }: { $way }
way-taken = 👉 { $way }
label-next-adventure = Next adventure: { $name }
hero-joined-party = **{ $name }** joins the party.
button-join = Join…
hero-gets-up = **{ $name }** gets up again, with { $life } life.

## The shop

ware = **{ $item }** 🪙 { $price } · { $does }
ware-spell = teaches { $spell }: { $effects }
ware-potions = 🧪 +{ $count }
ware-gear = { $stat } +{ $by }
label-price = { $item } (🪙 { $price })
label-buy = Buy { $item }
menu-shop = 🛒 Buy something…
bought = 🛒 **{ $name }** buys { $item } for 🪙 { $price }.
adventure-no-shop = There is no shop in this scene. `/adventure status` shows the ways on.
shop-not-yours = Only **{ $name }**’s own player spends those coins. Pick something for your own hero.
shop-has-already = **{ $name }** has { $item } already. Pick something else.
shop-no-use = **{ $name }** could make no use of { $item }. Pick something else.
shop-too-dear = { $item } costs 🪙 { $price }, and **{ $name }** has 🪙 { $coins }. Pick something cheaper.
shop-done = ✅ You are ready to go. Still shopping: **{ $names }**.
shop-still-open = Still shopping: **{ $names }**. You all leave once everybody has tapped **Leave the shop**.
button-leave-now = Do not wait: everybody leaves now
menu-shop-of = 🛒 { $name } buys…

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
recap = 📜 **{ $name }**, the story so far:
recap-then = { $earlier } → { $later }

## Expeditions

label-expedition = Expedition ({ $game })
label-next-expedition = Next expedition: depth { $depth }
expedition-note = A new story every time. Win one, and the next goes deeper.
expedition-listed = 🧭 **Expedition** · { expedition-note }
expedition-about = 🧭 An expedition at depth { $depth }, from the seed { $seed }.
expedition-too-deep = Depth { $depth } is not open yet. Win an expedition at depth { $deepest } to open the next.
expedition-lacks = This server's packs have replaced all `{ $field }` of a kind that an expedition needs. Give theirs other names.
risk-of-way = **{ $way }** · { $text }
risk-fight-low = ⚔️ an easier fight
risk-fight-high = 🔥 a hard fight
risk-roll-low = 🎲 roll { $need } or more, at no risk
risk-roll-high = 🎲 roll { $need } or more, or it hurts
risk-way-low = 🕊️ safe
risk-way-high = 🔥 risky
risk-reward = 🎁 { $things } each
list-premises = { $count } { $count ->
        [one] premise
       *[other] premises
    }
list-places = { $count } { $count ->
        [one] place
       *[other] places
    }
list-gangs = { $count } { $count ->
        [one] gang
       *[other] gangs
    }
list-tasks = { $count } { $count ->
        [one] task
       *[other] tasks
    }
list-events = { $count } { $count ->
        [one] event
       *[other] events
    }
list-stops = { $count } { $count ->
        [one] stop
       *[other] stops
    }
list-gates = { $count } { $count ->
        [one] gate
       *[other] gates
    }
list-wares = { $count } { $count ->
        [one] ware
       *[other] wares
    }
