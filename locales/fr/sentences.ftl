### The parts of a sentence of the story. `src/engine/game/story.ts` puts them together.

## A sentence, from its parts

sentence = { $words }.
sentence-detailed = { $words } ({ $details }).
sentence-about = **{ NOM($name) }** { $outcomes }
sentence-each = { NOM($names) } : chacun { $outcomes }.
sentence-going-on = { $opening }, qui { $outcomes }

## Openings, which end with whoever the outcomes are about

opening-hit = **{ NOM($name) }** touche **{ NOM($target) }**
opening-hit-with = Avec { OWN($weapon) }, **{ NOM($name) }** touche **{ NOM($target) }**
opening-miss = **{ NOM($name) }** rate **{ NOM($target) }**
opening-misses = { NOM($names) } ratent **{ NOM($target) }**
opening-miss-with = Avec { OWN($weapon) }, **{ NOM($name) }** rate **{ NOM($target) }**
opening-attack = **{ NOM($name) }** attaque **{ NOM($target) }**
opening-attack-with = Avec { OWN($weapon) }, **{ NOM($name) }** attaque **{ NOM($target) }**
opening-ambush = Embuscade ! { $blow }
opening-opportunity = Au passage ! { $blow }
opening-cast = **{ NOM($name) }** lance **{ $spell }** sur **{ NOM($target) }**
    .quest = **{ NOM($name) }** utilise **{ $spell }** sur **{ NOM($target) }**
opening-power = **{ NOM($name) }** utilise **{ $power }** sur **{ NOM($target) }**
opening-potion = **{ NOM($name) }** donne une potion à **{ NOM($target) }**

## Acts and outcomes, which follow their subject

act-cast = lance **{ $spell }**
    .quest = utilise **{ $spell }**
act-cast-at-place = lance **{ $spell }** en { $place }
    .quest = utilise **{ $spell }** en { $place }
act-power = utilise **{ $power }**
act-potion = boit une potion
act-trap = tombe dans un piège
act-trap-at = tombe dans un piège en { $place }
act-suffer-burning = brûle
act-suffer-poisoned = souffre du poison
outcome-unharmed = s’en sort indemne
outcome-blocked = pare le coup
outcome-fainted = s’évanouit 💫
outcome-out = est hors de combat 💫
outcome-died = meurt 💀
outcome-wound = perd { $amount } PV
outcome-healing = regagne { $amount } PV
outcome-coins = reçoit { $coins } { $coins ->
        [one] pièce
       *[other] pièces
    } 🪙
outcome-avoided = esquive
outcome-resisted = résiste
outcome-not-resisted = ne résiste pas
outcome-bonus = reçoit { $bonus }
outcome-invisible = devient invisible
outcome-stunned = { GENDER($name) ->
        [m] est étourdi
        [f] est étourdie
       *[other] voit trente-six chandelles
    }
outcome-burning = prend feu
outcome-frozen = gèle sur place
outcome-soaked = { GENDER($name) ->
        [m] est trempé
        [f] est trempée
       *[other] ruisselle d’eau
    }
outcome-poisoned = { GENDER($name) ->
        [m] est empoisonné
        [f] est empoisonnée
       *[other] reçoit une dose de poison
    }

## Details, which stand in brackets

dice-against = 🎲 { $dice } contre { $against }
dice-against-defence = 🎲 { $dice } contre Défense { $defence }
dice-needing = 🎲 { $dice }, il fallait { $least }
life-left = reste ❤️ { $life }
mana-left = reste { $mana } de mana

## Many at once

crowd-entered = Voici { NOM($names) }.
crowd-joined = { NOM($names) } rejoignent le combat.
crowd-moved = { NOM($names) } se déplacent.
crowd-passed = { NOM($names) } passent leur tour.
    .seals = { NOM($names) } terminent leur tour.
crowd-initiative = -# 🎲 Initiative : { $names }
initiative-of = { $name } ({ $roll })
