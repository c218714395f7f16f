### The parts of a sentence of the story. `src/engine/game/story.ts` puts them together.

## A sentence, from its parts

sentence = { $words }.
sentence-detailed = { $words } ({ $details }).
sentence-about = **{ NOM($name) }** { $outcomes }
sentence-each = { NOM($names) }: Jeder { $outcomes }.
sentence-going-on = { $opening }, und { GENDER($name) ->
        [m] der
        [f] die
        [n] das
       *[other] { $name }
    } { $outcomes }

## Openings, which end with whoever the outcomes are about

opening-hit = **{ NOM($name) }** trifft **{ ACC($target) }**
opening-hit-with = **{ NOM($name) }** trifft mit { DAT($weapon) } **{ ACC($target) }**
opening-miss = **{ NOM($name) }** verfehlt **{ ACC($target) }**
opening-misses = { NOM($names) } verfehlen **{ ACC($target) }**
opening-miss-with = **{ NOM($name) }** verfehlt mit { DAT($weapon) } **{ ACC($target) }**
opening-attack = **{ NOM($name) }** attackiert **{ ACC($target) }**
opening-attack-with = **{ NOM($name) }** attackiert mit { DAT($weapon) } **{ ACC($target) }**
opening-ambush = Hinterhalt! { $blow }
opening-opportunity = Gelegenheitsangriff! { $blow }
opening-cast = **{ NOM($name) }** wirkt **{ $spell }** auf **{ ACC($target) }**
    .quest = **{ NOM($name) }** wendet **{ $spell }** auf **{ ACC($target) }** an
opening-power = **{ NOM($name) }** wendet **{ $power }** auf **{ ACC($target) }** an
opening-potion = **{ NOM($name) }** reicht einen Heiltrank an **{ ACC($target) }**

## Acts and outcomes, which follow their subject

act-cast = wirkt **{ $spell }**
    .quest = setzt **{ $spell }** ein
act-cast-at-place = wirkt **{ $spell }** auf { $place }
    .quest = setzt **{ $spell }** auf { $place } ein
act-power = setzt **{ $power }** ein
act-potion = trinkt einen Heiltrank
act-trap = tappt in eine Falle
act-trap-at = tappt auf { $place } in eine Falle
act-suffer-burning = brennt
act-suffer-poisoned = leidet unter dem Gift
outcome-unharmed = nimmt keinen Schaden
outcome-blocked = blockt
outcome-fainted = wird ohnmächtig 💫
outcome-out = ist kampfunfähig 💫
outcome-died = stirbt 💀
outcome-wound = verliert { $amount ->
        [one] einen Lebenspunkt
       *[other] { $amount } Lebenspunkte
    }
outcome-healing = erhält { $amount ->
        [one] einen Lebenspunkt
       *[other] { $amount } Lebenspunkte
    }
outcome-coins = bekommt { $coins } { $coins ->
        [one] Münze
       *[other] Münzen
    } 🪙
outcome-avoided = weicht aus
outcome-resisted = widersteht
outcome-not-resisted = widersteht nicht
outcome-bonus = bekommt { $bonus }
outcome-invisible = wird unsichtbar
outcome-stunned = ist betäubt
outcome-burning = fängt Feuer
outcome-frozen = friert fest
outcome-soaked = ist durchnässt
outcome-poisoned = ist vergiftet

## Details, which stand in brackets

dice-against = 🎲 { $dice } gegen { $against }
dice-against-defence = 🎲 { $dice } gegen Verteidigung { $defence }
dice-needing = 🎲 { $dice }, nötig ist { $least }
life-left = noch ❤️ { $life }
mana-left = noch { $mana } Mana

## Many at once

crowd-entered = Es erscheinen { NOM($names) }.
crowd-joined = { NOM($names) } machen mit.
crowd-moved = { NOM($names) } bewegen sich.
crowd-passed = { NOM($names) } beenden den Zug.
crowd-initiative = -# 🎲 Initiative: { $names }
initiative-of = { $name } ({ $roll })
