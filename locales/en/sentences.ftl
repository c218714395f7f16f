### The parts of a sentence of the story. `src/engine/game/story.ts` puts them together.

## A sentence, from its parts

sentence = { $words }.
sentence-detailed = { $words } ({ $details }).
sentence-about = **{ $name }** { $outcomes }
sentence-each = { $names }: each { $outcomes }.
sentence-going-on = { $opening }, who { $outcomes }

## Openings, which end with whoever the outcomes are about

opening-hit = **{ $name }** hits **{ $target }**
opening-hit-with = **{ $name }** ({ $weapon }) hits **{ $target }**
opening-miss = **{ $name }** misses **{ $target }**
opening-misses = { $names } miss **{ $target }**
opening-miss-with = **{ $name }** ({ $weapon }) misses **{ $target }**
opening-attack = **{ $name }** attacks **{ $target }**
opening-attack-with = **{ $name }** ({ $weapon }) attacks **{ $target }**
opening-ambush = Ambush! { $blow }
opening-opportunity = In passing: { $blow }
opening-cast = **{ $name }** casts **{ $spell }** on **{ $target }**
opening-power = **{ $name }** uses **{ $power }** on **{ $target }**
opening-potion = **{ $name }** gives a potion to **{ $target }**

## Acts and outcomes, which follow their subject

act-cast = casts **{ $spell }**
act-cast-at-place = casts **{ $spell }** at { $place }
act-power = uses **{ $power }**
act-potion = drinks a potion
act-trap = steps into a trap
act-trap-at = steps into a trap at { $place }
act-suffer-burning = burns
act-suffer-poisoned = suffers from the poison
outcome-unharmed = takes no harm
outcome-blocked = blocks
outcome-fainted = faints 💫
outcome-out = is out 💫
outcome-died = dies 💀
outcome-wound = loses { $amount } life
    .quest = loses { $amount ->
            [one] a life
           *[other] { $amount } lives
        }
outcome-healing = gains { $amount } life
    .quest = gains { $amount ->
            [one] a life
           *[other] { $amount } lives
        }
outcome-coins = gets { $coins } { $coins ->
        [one] coin
       *[other] coins
    } 🪙
outcome-avoided = dodges
outcome-resisted = resists
outcome-not-resisted = fails to resist
outcome-bonus = gets { $bonus }
outcome-invisible = turns invisible
outcome-stunned = is stunned
outcome-burning = catches fire
outcome-frozen = is frozen
outcome-soaked = is soaked
outcome-poisoned = is poisoned

## Details, which stand in brackets

dice-against = 🎲 { $dice } vs { $against }
dice-against-defence = 🎲 { $dice } vs Defence { $defence }
dice-needing = 🎲 { $dice }, needing { $least }
life-left = ❤️ { $life } left
mana-left = { $mana } mana left

## Many at once

crowd-entered = Here come { $names }.
crowd-joined = { $names } join.
crowd-moved = { $names } move.
crowd-passed = { $names } pass.
crowd-initiative = -# 🎲 Initiative: { $names }
initiative-of = { $name } ({ $roll })
