### The parts of a sentence of the story. `src/engine/game/story.ts` puts them together.

## A sentence, from its parts

sentence = { $words }.
sentence-detailed = { $words } ({ $details }).
sentence-about = **{ $name }** { $outcomes }
sentence-each = { $names }: každý { $outcomes }.
sentence-going-on = { $opening }, { GENDER($name) ->
        [m] ktorý
        [n] ktoré
       *[other] ktorá
    } { $outcomes }

## Openings, which end with whoever the outcomes are about

opening-hit = **{ $name }** zasahuje **{ ACC($target) }**
opening-hit-with = **{ $name }** zasahuje { INS($weapon, kind: "zbraňou") } **{ ACC($target) }**
opening-miss = **{ $name }** míňa **{ ACC($target) }**
opening-misses = { $names } míňajú **{ ACC($target) }**
opening-miss-with = **{ $name }** míňa { INS($weapon, kind: "zbraňou") } **{ ACC($target) }**
opening-attack = **{ $name }** útočí na **{ ACC($target) }**
opening-attack-with = **{ $name }** útočí { INS($weapon, kind: "zbraňou") } na **{ ACC($target) }**
opening-ambush = Prepad! { $blow }
opening-opportunity = Príležitosť! { $blow }
opening-cast = **{ $name }** zosiela **{ ACC($spell, kind: "kúzlo") }** na **{ ACC($target) }**
    .quest = **{ $name }** používa **{ ACC($spell, kind: "schopnosť") }** na **{ ACC($target) }**
    .seals = **{ $name }** zosiela **{ ACC($spell, kind: "pečať") }** na **{ ACC($target) }**
opening-power = **{ $name }** používa schopnosť **{ $power }** na **{ ACC($target) }**
opening-potion = **{ $name }** lieči nápojom **{ ACC($target) }**

## Acts and outcomes, which follow their subject

act-cast = zosiela **{ ACC($spell, kind: "kúzlo") }**
    .quest = používa **{ ACC($spell, kind: "schopnosť") }**
    .seals = zosiela **{ ACC($spell, kind: "pečať") }**
act-cast-at-place = zosiela **{ ACC($spell, kind: "kúzlo") }** na { $place }
    .quest = používa **{ ACC($spell, kind: "schopnosť") }** na { $place }
    .seals = zosiela **{ ACC($spell, kind: "pečať") }** na { $place }
act-power = používa schopnosť **{ $power }**
act-potion = pije liečivý nápoj
act-trap = stúpa do pasce
act-trap-at = stúpa na { $place } do pasce
act-suffer-burning = horí
act-suffer-poisoned = trpí otravou
outcome-unharmed = ostáva bez ujmy
outcome-blocked = blokuje
outcome-fainted = omdlieva 💫
outcome-out = je mimo boja 💫
outcome-died = zomiera 💀
outcome-wound = stráca { $amount } { $amount ->
        [one] život
        [few] životy
       *[other] životov
    }
outcome-healing = získava { $amount } { $amount ->
        [one] život
        [few] životy
       *[other] životov
    }
outcome-coins = dostáva { $coins } { $coins ->
        [one] mincu
        [few] mince
       *[other] mincí
    } 🪙
outcome-avoided = uhýba
outcome-resisted = odoláva
outcome-not-resisted = neodoláva
outcome-bonus = dostáva { $bonus }
outcome-invisible = mizne z očí
outcome-stunned = { GENDER($name) ->
        [m] je omráčený
        [f] je omráčená
       *[other] ostáva v omráčení
    }
outcome-burning = začína horieť
outcome-frozen = primŕza k zemi
outcome-soaked = premoká do nitky
outcome-poisoned = { GENDER($name) ->
        [m] je otrávený
        [f] je otrávená
       *[other] dostáva dávku jedu
    }

## Details, which stand in brackets

dice-against = 🎲 { $dice } proti { $against }
dice-against-defence = 🎲 { $dice } proti Obrane { $defence }
dice-needing = 🎲 { $dice }, treba { $least }
life-left = ostáva ❤️ { $life }
mana-left = ostáva mana { $mana }

## Many at once

crowd-entered = Prichádzajú { $names }.
crowd-joined = Pridávajú sa { $names }.
crowd-moved = Presúvajú sa { $names }.
crowd-passed = { $names } končia ťah.
crowd-initiative = -# 🎲 Iniciatíva: { $names }
initiative-of = { $name } ({ $roll })
