game-warband = warband
game-warband-about = teams in battle lines, with cards and gold: the last one standing wins
help-warband = **warband**: 2 to 6 teams in battle lines. The last team standing wins.
    `/join` with a ready-made band, or one character at a time. The fastest acts first. On your turn do **one** thing:
    ⚔️ `/attack`. Melee goes from front to front. A missile reaches anyone, on a 4, 5 or 6. The target avoids it by rolling their Defence or less.
    ✨ `/cast` a spell, for mana. A wound breaks its incantation.
    🃏 `/draw` one or two cards, at 2 gold each. You may play one on yourself at once.
    🎒 `/use` a card or a power. `/sheet` shows your hand, to you alone.
    🏃 `/move` within your lines. Whoever stands ahead of you protects you.
    📯 `/recruit` from your reserve, for twice their value.
    Or `/pass`. A kill earns the victim’s value in gold. `/leave` concedes.

field-mana = Mana
field-value = Value
field-faction = Faction
field-powers = Powers
field-gold = Gold
term-armour-training = Armour training
kind-deck = deck
kind-recruit = character in your reserve
kind-place-or-teammate = place or teammate

## Packs

warband-power-unclear = A passive power has only a `bonus`. Any other has `effects`, and no `bonus` of its own.
warband-card-unclear = A card needs one of `slot`, `weapon`, `damage`, `spell` or `effects`, to say what it is.
warband-card-misplaced-field = { $field } does not go with { $other } on a card. Leave one of them out.
warband-card-held = A weapon, and anything with `hands`, goes in the slot `hand`.
warband-band-place-shared = Another of the band already has this place.
warband-too-many-weapons = **{ $name }**’s weapons need more than two hands. Take one out of the stat block.

## Teams

warband-founded = 🚩 Team **{ $team }** raises its banner.
warband-disbanded = Team **{ $team }** is disbanded.
warband-handed-on = 🚩 { $user } now leads team **{ $team }**.
warband-taken-over = **{ $name }** fights on under { $user }.
warband-entered = **{ $name }** joins team **{ $team }** at { $place }.
warband-entered-reserve = ⛺ **{ $name }** joins the reserve of team **{ $team }**.
warband-strength = Team **{ $team }** has strength **{ $strength }** of { $most }.
warband-morale-high = one faction: each starts with 1 more life
warband-morale-even = two factions: no change to life
warband-morale-low = { $factions } factions: each starts with { $life } less life
warband-morale-gained = 🔥 Team **{ $team }** is all of one faction: each member gains 1 life.
warband-morale-lost = 🌧️ Team **{ $team }** mixes { $factions } factions: each member loses { $life } life, but keeps at least 1.
warband-too-strong = That would give team **{ $team }** strength { $strength }, and the limit is { $most }. Choose someone of less value, or put someone in the reserve. Another team can be named with `team:`.
warband-too-many-teams = A fight holds at most { $most } teams. Ask to join one of them, with `team:`.
warband-too-few-teams = It takes two teams to fight. Players enter with `/join`, and `/spawn` adds a team of the host’s.
warband-too-late = Nobody joins once the fight has begun. A team grows with `/recruit`.
warband-cannot-slip-away = **{ $name }** cannot leave alone once the fight has started. `/leave` without `as` gives up all that you play.
warband-team-fields-nobody = Team **{ $team }** has nobody in its lines. It must `/join` with somebody, or `/leave`.
warband-team-is-hosts = Team **{ $team }** is run by the host. Name another with `team:`.
warband-team-is-players = Team **{ $team }** belongs to a player. Name another with `team:`.
warband-bad-team-name = Give the team another name with `team:`, of at most { $most } characters. It cannot be “draw”.
warband-band-comes-whole = **{ $band }** is a whole band, with its own names, places and reserve. Give only `team:` with it.
warband-reserve-has-no-place = The reserve stands outside the lines. Give either `at` or `reserve`.
warband-too-many-cards = A server can have at most { $cards } different cards in { $decks } decks, the starter pack’s included. Leave some out, join decks, or make room with `/pack remove`.
warband-reserve-full = A reserve holds at most { $most } characters. Make room with `/leave`.
warband-team-playing = 🚩 Team **{ $team }** is back in the fight.
warband-team-beaten = 🏴 Team **{ $team }** has nobody left, and is out.
warband-team-conceded = 🏳️ Team **{ $team }** concedes.
warband-closed-won = 🏆 **Team { $team } wins!**
warband-closed-draw = 🏁 The last teams fall together. **It is a draw.**

## Lines

warband-no-such-place = “{ $typed }” is not in the lines, which run from A1 to E3.
warband-try-places = Places run from A1 to E3.
warband-place-taken = A teammate is already on { $place }.
warband-formation-full = The lines hold at most { $most } characters. Others must wait in the reserve.
warband-already-there = **{ $name }** is already on { $place }. Choose another place.
warband-moved-by-choice = **{ $name }** moves { $from } → **{ $to }**.
warband-moved-by-gm = 🔧 **{ $name }** is moved { $from } → **{ $to }**.
warband-swapped-by-choice = **{ $name }** moves to **{ $to }**, and **{ $other }** takes { $from }.
warband-swapped-by-gm = 🔧 **{ $name }** is moved to **{ $to }**, and **{ $other }** to { $from }.
warband-note-swap = swaps with { $name }
warband-is-dead = **{ $name }** is dead. Choose somebody in the lines.
warband-is-in-reserve = **{ $name }** is in the reserve. Choose somebody in the lines.

## Attacks

warband-attacker-behind = **{ $name }** stands behind a teammate, and has no missile weapon. `/move` to the front, or do something else.
warband-target-behind = **{ $name }** is out of reach, behind a teammate.
warband-revived = 🔧 **{ $name }** is back in the lines, on { $place }.
warband-gold-by-bounty = 🪙 Team **{ $team }** earns { $amount } gold: { $before } → **{ $after }**
warband-gold-by-gm = 🔧 Team **{ $team }**’s gold is set: { $before } → **{ $after }**

## Spells and powers

warband-no-spells = **{ $name }** knows no spell. Play a spell card or a power with `/use`.
warband-needs-mana = That takes { $cost } mana, and **{ $name }** has { $mana }. `/sheet` shows what else they can do.
warband-not-on-self = **{ $name }** cannot turn that on themselves.
warband-only-on-self = **{ $name }** can use that only on themselves. Leave out `target`.
warband-only-on-drawer = Straight from a draw, a card can be played only on **{ $name }**. `/pass` to keep it for later.
warband-incantation-began = 🕯️ **{ $name }** begins **{ $spell }** on **{ $target }**. It goes off { $turns ->
        [one] on their next turn.
       *[other] in { $turns } turns.
    }
warband-incantation-continues = 🕯️ **{ $name }** chants on. **{ $spell }** goes off { $turns ->
        [one] on their next turn.
       *[other] in { $turns } turns.
    }
warband-incantation-completed = ✨ **{ $name }**’s **{ $spell }** goes off!
warband-incantation-wasted = 💨 **{ $name }**’s **{ $spell }** is wasted: its target is gone.
warband-incantation-broken = 💨 The wound breaks **{ $name }**’s **{ $spell }**.
warband-power-spent = **{ $name }** has used up **{ $power }** for this fight. `/sheet` shows what is left.
warband-power-once-a-turn = **{ $name }** has already used **{ $power }** this turn. Do something else, or `/pass`.
warband-power-passive = **{ $power }** is always at work, so there is no need to use it.

## Cards

warband-drew = 🃏 **{ $name }** draws a card from **{ $deck }**. Gold: { $before } → **{ $after }**
warband-drew-card = ↳ **{ $card }**: { $text }
warband-deck-refilled = 🔀 The discards of **{ $deck }** are shuffled into a new deck.
warband-deck-short = { $left ->
        [0] **{ $deck }** has no card left, and no discards. Draw from another deck.
       *[other] **{ $deck }** has only one card left. Leave out `second`, or name another deck.
    }
warband-draw-needs-gold = A card costs { $each } gold, and team **{ $team }** has { $gold }. Kills earn more.
warband-already-drew = After a draw, you can only `/use` one of the cards just drawn, or `/pass`.
warband-nothing-to-use = That does not name one of **{ $name }**’s cards or powers. `/sheet` lists them.
warband-card-played = 🃏 **{ $name }** plays **{ $card }**: { $text }.
warband-card-for-factions = That card is only for the faction { $factions }, and so not for **{ $name }**. Keep it for somebody else.
warband-card-for-casters = That card is only for casters, and **{ $name }** is not one. Keep it for somebody with mana.
warband-needs-training = **{ $name }** is not trained to wear armour. Keep it for somebody who is.
warband-needs-replace = To make room for that on **{ $name }**, say what to discard with `replace:` { $choices }.
warband-nothing-to-replace = That takes the place of nothing that **{ $name }** carries. Leave out `replace`.
warband-replaced = ↳ **{ $name }** discards { $things }.

## Recruiting

warband-recruited = 📯 **{ $name }** recruits **{ $recruit }** to { $place }. Gold: { $before } → **{ $after }**
warband-reserve-empty = Team **{ $team }** has nobody in its reserve. Gold also buys cards, with `/draw`.
warband-recruit-too-strong = With **{ $name }**, team **{ $team }** would have strength { $strength }, above the { $ceiling } that it started with. Recruit after a loss.
warband-recruit-needs-gold = **{ $name }** costs { $cost } gold, and team **{ $team }** has { $gold }. Kills earn more.

## Reasons for a hint

warband-why-finish = It can finish off **{ $name }**.
warband-why-interrupt = A wound breaks the spell that **{ $name }** is casting.
warband-why-only-target = **{ $name }** is the only enemy in reach.
warband-why-weakest = Of the enemies in reach, **{ $name }** has the least life.
warband-why-best-target = Hitting **{ $name }** hurts the other team most.
warband-why-no-dodging = **{ $name }** cannot dodge this.
warband-why-harm-many = It hits several enemies at once.
warband-why-stun = It stops **{ $name }** for a while.
warband-why-weaken = It makes **{ $name }** weaker.
warband-why-heal = **{ $name }** is hurt, and needs the life.
warband-why-help = It helps **{ $name }** fight better.
warband-why-help-many = It helps friends who stand together.
warband-why-free = It is free: you still have your turn.
warband-why-harder = With it, **{ $name }** hits harder.
warband-why-safer = With it, **{ $name }** is harder to hurt.
warband-why-draw = Your gold is worth more as a card now.
warband-why-draw-two = Two cards give you two chances of a good one.
warband-why-recruit = With **{ $name }**, your team has one more fighter.
warband-why-front = **{ $name }** fights best at the front.
warband-why-lines = Fighters go in front, and keep the others safe.
warband-why-keep = No new card helps right now. You keep them for later.
warband-why-pass = Nothing would help right now.

## Terms for gear, spells and powers

warband-weapon-melee = melee weapon, { $damage } damage
warband-weapon-missile = missile weapon, { $damage } damage
warband-slot-hand = held
warband-slot-ring = ring
warband-slot-armour = armour
warband-slot-boots = boots
warband-slot-helmet = helmet
warband-term-two-hands = two hands
warband-term-self = self only
warband-term-mana = { $mana } mana
warband-term-gold = { $gold } gold
warband-term-backlash = costs { $life } life
warband-term-incantation = { $turns ->
        [0] instant
        [one] takes 1 turn
       *[other] takes { $turns } turns
    }
warband-term-free = free once a turn
warband-term-uses = { $left } of { $uses } left
warband-term-factions = { $factions } only
warband-term-casters = casters only

## Status and sheets

warband-cue-means = Team **{ $team }** has { $gold } gold and { $cards ->
        [0] no cards.
        [one] 1 card.
       *[other] { $cards } cards.
    }
warband-cue-drawn = Play a card just drawn with `/use`, or `/pass` to keep it.
warband-detail-defence = 🛡️ { $defence }
warband-detail-strength = strength { $strength }/{ $most }
warband-detail-reserve = reserve: { $names }
warband-detail-incantation = 🕯️ { $spell } in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
warband-detail-incantation-at = 🕯️ { $spell } on { $target } in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
warband-sheet-reserve = ⛺ In the reserve, and costs { $cost } gold to recruit.
warband-sheet-gear = 🎒 **{ $name }**: { $text }
warband-sheet-spell = ✨ **{ $name }**: { $text }
warband-sheet-power = ⚡ **{ $name }**: { $text }
warband-sheet-passive = ⚡ **{ $name }** (passive): { $text }
warband-sheet-card = { $copies ->
        [one] 🃏 **{ $name }**: { $text }
       *[other] 🃏 **{ $name }** × { $copies }: { $text }
    }
