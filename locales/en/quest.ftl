game-quest = quest
game-quest-about = heroes against the GM on squares: a family game
help-quest = **quest**: heroes against the GM’s enemies, on squares.
    On your turn do **one** thing, by tapping or typing:
    🏃 `/move` to a square, or up to somebody. Diagonal steps count as one.
    ⚔️ `/attack` a neighbour, or shoot at what you can see. If your Attack dice add up to more than their Defence dice, they lose a life.
    ✨ `/cast` a spell or special ability. It needs no roll.
    🧪 `/use` a potion: 2 lives for you or a neighbour.
    Or `/pass`. When all heroes have acted, the enemies do.
    At 0 life you faint. After a win your friends heal you, and if they cannot, the elf Khumaar does. Then `/loot` shares the coins.

house-rule-reroll-initiative = heroes roll initiative again each round (quest)
house-rule-healing-wakes = healing wakes a fainted hero during the fight (quest)

field-essential = Essential
term-fury = Fury

quest-started-surprised = ⚔️ **The enemies take the party by surprise!**
quest-initiative = **{ $name }**’s initiative: 🎲 { $roll }
quest-no-initiative = **{ $name }** has no initiative. Only heroes roll it, when the fight starts.
quest-too-far = **{ $name }** is { $steps } { $steps ->
        [one] square
       *[other] squares
    } { $range ->
        [0] away, and this works only on its user.
        [1] away.
       *[other] away, and the range is { $range }.
    }
quest-target-fainted = **{ $name }** has fainted, and nobody harms the fainted.
quest-cannot-wake = **{ $name }** has fainted, and cannot be healed until the fight is decided.
quest-spell-spent = **{ $name }** has used up **{ $spell }** for this fight. `/sheet` shows what is left.
quest-sheet-spell = ✨ **{ $spell }** ({ $left } of { $uses } left, { $reach }): { $effects }
quest-sheet-ability = ✨ **{ $spell }** (every turn, { $reach }): { $effects }
quest-sheet-reach = { $range ->
        [0] on the spot
       *[other] range { $range }
    }

quest-aftermath-only-healing = The fight is won. Heal your friends with `/use` or `/cast`, then `/loot`.
quest-heal-before-loot = First heal { $names }, with `/use` or `/cast`.
quest-cue-heal = Heal { $names } with a potion or a spell.
quest-party-fell = **Every hero has fallen.**
quest-khumaar-fainted = 🧝 **Khumaar** the elf steps out of the trees, and tends to the fainted.
quest-khumaar-fallen = 🧝 **Khumaar** the elf appears, and heals the whole party.
quest-khumaar-watching = 🧝 **Khumaar** has been watching, and steps in. The fight goes on!
quest-khumaar-called = 🧝 **Khumaar** the elf answers the call, and heals the party.
quest-restored = 💚 Back at full life: { $names }.
quest-rematch = 🔁 **The enemy who must be beaten appears again, and the fight starts over.**
quest-watching = 🧝 Khumaar is watching this rematch.

## Why the autopilot would do it

quest-why-finish = One more hit may be enough for **{ $name }**.
quest-why-attack = **{ $name }** is the best target in range.
quest-why-heal = **{ $name }** needs the life.
quest-why-help = It makes your side stronger, just when enemies are near.
quest-why-hinder = It keeps **{ $name }** from doing much harm.
quest-why-damage = A spell never misses, and this one hits { $count }.
quest-why-retreat = From there you can still shoot, and nobody can catch you.
quest-why-reach = From there you can attack **{ $name }** next turn.
quest-why-closer = Nobody is in range, so get closer.
quest-why-pass = There is nothing better to do than wait.
