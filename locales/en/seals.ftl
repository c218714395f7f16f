game-seals = seals
game-seals-about = tactics on hexes, with reactions, pistols and elemental magic
help-seals = **seals**: heroes against the GM’s enemies, on hexes.
    On your turn spend your **actions** and **steps**, in any order:
    🏃 `/move` to a hex, or up to somebody. A ladder costs 2 actions. Leaving an opponent’s reach lets them strike.
    ⚔️ `/attack`: one die must reach their Defence. Each `aim` costs an action and adds 1. From behind it is an ambush.
    🔫 Two pistol shots a round are free. `/reload` costs 2 actions.
    ✨ `/cast` seals up to your Concentration, for 1 action. Stand on their element, or pay 2 more. `/concentrate` keeps lasting ones up, and `/release` ends one.
    🐾 `/summon` a monster, or 🧪 `/use` a potion for 5 life: 1 action each.
    🛡️ When you are hit, or somebody steps away from you, you are asked to `/react`.
    `/pass` ends your turn. At 0 life you are out. After a win, `/loot` shares the coins.

## Stat blocks

field-react = React
field-actions = Actions
field-blocks = Blocks
field-armour = Armour
field-concentration = Concentration
field-power = Power level
field-shots = Shots
field-reload = Reload
field-punchBonus = Punch bonus
field-wild = Wild
field-league = League
field-monsters = Monsters
field-seals = Seals
term-light = light
term-medium = medium
term-heavy = heavy
term-wins-ties = Wins ties
kind-seal = seal
kind-active-seal = active seal
kind-seal-target = target of that seal
kind-pistol = pistol
seals-element-fire = fire
seals-element-water = water
seals-element-earth = earth
seals-element-air = air
seals-kind-melee = melee
seals-kind-ranged = ranged
seals-kind-pistol = pistol
seals-kind-knuckles = punch
seals-weapon-has-area = A weapon’s effects reach only whoever it hits. Leave out `area`.
seals-ground-needs-sustained = A wall or slowing ground lasts only while its seal is kept up. Add `sustained: true`.
seals-sheet-weapon = ⚔️ **{ $weapon }** ({ $facts }): { $effects }
seals-sheet-empty = empty, { $owed } to reload
seals-sheet-extra-action = Fighting this way gives one more action a round.
seals-sheet-seal = ✨ **{ $spell }** ({ $facts }): { $effects }
seals-sheet-level = { $element }, level { $level }
seals-sheet-resist = resisted on { $resist }
seals-sheet-sustained = lasts while kept up
seals-sheet-deck = 🐾 Monsters left to summon: { $count }
seals-detail-initiative = ⚡ { $initiative }
seals-detail-blocks = { $count } { $count ->
        [one] block
       *[other] blocks
    }
seals-detail-seal = ✨ { $seal }

## Turns

seals-initiative = **{ $name }**’s initiative: 🎲 { $die } + React { $react } = **{ $value }**
seals-initiative-wild = **{ $name }**’s initiative: Move { $move } + League { $league } = **{ $value }**
seals-waited = **{ $name }** waits.
seals-option-wait-for = Wait for { $name }
seals-waited-already = **{ $name }** has already waited this round. Act now, or `/pass`.
seals-wait-too-late = It is too late to wait: this turn is under way. Go on, or `/pass`.
seals-nobody-tied = Nobody who is still to act has the same initiative as **{ $name }**. Act now, or `/pass`.
seals-not-tied = You cannot wait for **{ $name }**. Tied and still to act: { $names }.
seals-turn-idle = **{ $name }** can do nothing this turn.
seals-too-few-actions = That costs { $cost } { $cost ->
        [one] action
       *[other] actions
    }, and **{ $name }** has { $left ->
        [0] none
       *[other] { $left }
    } left.
seals-actions-outside-fight = Actions can be set only while the fight is running.
seals-cue-left = Left: { $left }
seals-left-actions = { $count } { $count ->
        [one] action
       *[other] actions
    }
seals-left-steps = { $count } { $count ->
        [one] step
       *[other] steps
    }
seals-left-shots = { $count } { $count ->
        [one] shot
       *[other] shots
    }
seals-left-concentration = { $count } concentration
seals-note-actions = { $actions ->
        [0] no action
        [one] 1 action
       *[other] { $actions } actions
    }
seals-potion-for-drinker = A potion heals only whoever drinks it. Leave out `target`.

## Moving

seals-climbed = 🪜 **{ $name }** climbs { $from } → **{ $to }**, for { $actions } actions.
seals-no-steps = **{ $name }** cannot move any further this turn. Act from here, or `/pass`.
seals-no-ladder = { $place } is on another level, and no free ladder leads there.
seals-cannot-climb = The climb to { $place } costs { $cost } actions, and **{ $name }** has { $left } left.
seals-note-climb = a climb of { $actions } actions
seals-note-provokes = provokes { $names }

## Attacking

seals-term-damage = { $amount } damage
seals-term-ambush = +{ $amount } ambush
seals-term-armour = −{ $amount } armour
seals-term-piercing = { $amount } through armour
seals-note-attack = { $weapon }: { $damage } damage, { $actions ->
        [0] no action
        [one] 1 action
       *[other] { $actions } actions
    }
seals-note-ambush = Ambush! { $weapon }: { $damage } damage, { $actions ->
        [0] no action
        [one] 1 action
       *[other] { $actions } actions
    }
seals-too-far = **{ $name }** is { $steps } { $steps ->
        [one] hex
       *[other] hexes
    } { $range ->
        [0] away, and this works only on its caster.
        [1] away.
       *[other] away, and the range is { $range }.
    }
seals-target-out = **{ $name }** is out, and is no target.
seals-other-level = **{ $name }** is on another level, where melee reaches only between a ladder and the raised hexes beside it.
seals-ranged-engaged = **{ $name }** is next to an opponent, and cannot shoot from there.
seals-pistol-engaged = **{ $name }** is next to an opponent, so a pistol can fire only at a neighbour.
seals-aim-negative = `aim` is the number of extra actions to spend: 0 or more.
seals-try-weapons = Without aim, it would work with `weapon:` { $weapons }.

## Pistols

seals-no-shots = **{ $name }** has no shot left this round.
seals-pistol-empty = **{ $weapon }** is empty. `/reload` it first.
seals-no-pistol = **{ $name }** has no pistol to reload.
seals-pistol-loaded = **{ $weapon }** is already loaded.
seals-all-loaded = **{ $name }** has no empty pistol.
seals-reloaded = { $owed ->
        [0] 🔫 **{ $name }** reloads { $weapon }.
        [one] 🔫 **{ $name }** is reloading { $weapon }, and needs 1 more action.
       *[other] 🔫 **{ $name }** is reloading { $weapon }, and needs { $owed } more actions.
    }

## Reactions

seals-cue-block = 🛡️ **{ $name }** is about to lose { $damage } life. Block?
seals-cue-blocks-left = Blocks left this round: { $count }
seals-cue-opportunity = ⚔️ **{ $mover }** is leaving **{ $name }**’s reach. Strike?
seals-cue-reaction = The fight waits for a reaction.
seals-option-block = Block
seals-option-take = Take the hit
seals-option-strike = Strike
seals-option-let-go = Let them go
seals-let-go = **{ $name }** lets the chance go.
seals-move-broken-off = The push ends **{ $name }**’s move. The steps not taken are kept.
seals-react-first = First answer the question, with `/react`.
seals-nothing-to-react-to = There is nothing to react to now. You will be asked when there is.
seals-block-or-from = `from` already says when to block. Give either it or `block`.
seals-answers-set = **{ $name }**’s standing answers are set. { $answers }
seals-answers = Blocks: { $block }. Opportunity attacks: { $opportunity }.
seals-answer-ask = ask
seals-answer-always = always
seals-answer-never = never
seals-answer-wisely = unless a much harder hit may follow
seals-answer-from = from { $damage } damage up

## Seals

seals-concentrated = 🧘 **{ $name }** concentrates, and has { $concentration } to spend.
seals-concentrated-already = **{ $name }** has already concentrated this turn, and can `/cast` with what is left.
seals-too-little-concentration = **{ $spell }** costs { $cost } concentration here, and **{ $name }** has { $left } left.
seals-try-element = On a hex with { $element } it costs { $surcharge } less.
seals-try-releasing = Active seals are paid for first, unless you `/release` them.
seals-too-little-element = **{ $spell }** needs { $level } { $level ->
        [one] hex
       *[other] hexes
    } with { $element }, and the arena has { $count }.
seals-surcharged = { $surcharge } more concentration away from its element
seals-choose-hex = Say where **{ $spell }** goes, with `target:` and a hex such as `C3`.
seals-already-up = **{ $spell }** is already on **{ $target }**. `/concentrate` keeps it up.
seals-cannot-vanish = **{ $name }** has just been seen, and cannot become invisible again this turn.
seals-note-cast = Costs { $cost }: { $effects }
seals-seal-on = { $spell } on { $target }
seals-kept = ✨ **{ $name }** keeps up **{ $spell }**, for { $cost }.
seals-cue-upkeep = ✨ Up: { $seals }. `/concentrate` or `/cast` to keep { $count ->
        [one] it
       *[other] them
    }, for { $cost } concentration.
seals-cue-kept = ✨ Up: { $seals }. Keeping { $count ->
        [one] it
       *[other] them
    } next turn will cost { $cost } concentration.
seals-none-up = **{ $name }** has no active seal to release.
seals-ended-released = **{ $name }** releases **{ $spell }**.
seals-ended-lapsed = **{ $name }**’s **{ $spell }** fades, since it was not kept up.
seals-ended-broken = **{ $name }**’s **{ $spell }** ends.
seals-cut-off = A wall keeps { $spell } from **{ $name }**.

## Summoning

seals-summoned = 🐾 **{ $name }** draws from the monster deck: **{ $monster }**!
seals-monster-entered = **{ $name }** appears at { $place }, and acts at once.
seals-no-summoner = **{ $name }** has no monsters to call. `/sheet` shows what they can do.
seals-fight-too-large = The stat blocks in this fight, with their decks of monsters, would take more than { $megabytes } MB. Bring fewer, or ones with smaller decks.
seals-deck-empty = **{ $name }** has already called every monster in the deck.
seals-no-room = No hex beside **{ $name }** is free. `/move` to where there is room.

## Why the autopilot would do it

seals-why-block = A block stops the whole hit.
seals-why-save-block = This hit does not hurt, so keep your block.
seals-why-free-strike = This attack is free.
seals-why-potion = You are badly hurt, and a potion heals you.
seals-why-summon = A monster fights for you at once.
seals-why-reload = A loaded pistol fires for free.
seals-why-release = That seal does not help any more.
seals-why-keep-up = It keeps your seals working.
seals-why-pass = Nothing else would help in this turn.
seals-why-finish = It can finish off **{ $name }**.
seals-why-ambush = An ambush hits more often, and harder.
seals-why-aim = Aiming makes it easier to hit.
seals-why-no-blocks = **{ $name }** cannot block now.
seals-why-wear-down = **{ $name }** cannot block every hit.
seals-why-best-attack = It is your best attack from here.
seals-why-wall = The wall keeps an opponent away.
seals-why-slow = It slows down an opponent who is coming.
seals-why-many = It catches several opponents at once.
seals-why-unblockable = Nobody can block a seal.
seals-why-hinder = It makes the fight harder for **{ $name }**.
seals-why-heal = **{ $name }** needs healing.
seals-why-vanish = Nobody can attack what they cannot see.
seals-why-help = It helps **{ $name }** in the fight.
seals-why-search = Walk about to bump into whoever is hiding.
seals-why-behind = From there you can strike from behind.
seals-why-attack-from = From there you can attack **{ $name }**.
seals-why-element = Your seals cost less on that hex.
seals-why-cover = Nobody has a clear shot at you there.
seals-why-to-cover = It is the way to a safe place.
seals-why-climb = The ladder takes you to your opponents.
seals-why-distance = From there you keep your distance, and stay in range.
seals-why-in-range = From there an opponent is in range.
seals-why-round = The short way is blocked, so go round.
seals-why-closer = It takes you closer to the fight.

## Surprise, facings and plans

seals-started-surprised = ⚔️ **An ambush! The enemies strike first, from behind.**
seals-turned = 🔧 **{ $name }** now faces { $way }.
seals-why-harder-hit = Keep your block for a later hit.
seals-why-keep-strike = Keep your free attack for somebody else.
