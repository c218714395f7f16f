### Slovak. Model-written, and not checked by a native speaker.
### What all games share: names, stat blocks, effects and turns.

plain = { $text }
aside = ↳ { $text }
and-more = { $count } { $count ->
        [one] ďalší
        [few] ďalšie
       *[other] ďalších
    }

## Names

ambiguous-name = „{ $typed }“ môže byť { $names }. Napíš z mena viac.
unknown-name = Nenašlo sa: { $kind } „{ $typed }“.
try-names = Skús: { $names }.
icon-not-an-emoji = Ikona je jedno emoji, napríklad 🐺.
description-not-a-line = Popis sa musí zmestiť na jeden riadok.
name-unprintable = Meno musí mať viditeľný znak a zmestiť sa na jeden riadok.
name-too-long = Meno môže mať najviac { $most } { $most ->
        [one] znak
        [few] znaky
       *[other] znakov
    }.
name-taken = Niekto sa tu už volá **{ $name }**. Vyber iné meno cez `name:`.
content-gone = **{ $name }** už nie je v žiadnom balíku servera. Načítaj pôvodný balík alebo vyber niečo iné.
kind-combatant = postava
kind-hero = dobrodruh
kind-destination = políčko alebo postava
kind-spell = kúzlo
kind-weapon = zbraň
kind-item = predmet
kind-map = mapa
kind-encounter = stretnutie
kind-terrain = terén

## What a game has and has not

verb-not-in-game = V hre { $game } sa `{ $verb }` nepoužíva. Čo sa dá robiť, ukáže `/help`.
option-not-in-game = Voľbu `{ $option }` táto hra nepoužíva. Vynechaj ju.

## The course of a fight

started = ⚔️ **Boj sa začína!**
already-started = Boj sa už začal. Jeho stav ukáže `/combat status`.
round-began = ⏳ **{ $round }. bojové kolo**
cue-turn = Na ťahu je **{ $name }**.
cue-gm = Na ťahu je Majster Rozprávač.
not-awaited = **{ $name }** teraz nie je na ťahu.
nobody-to-skip = Nikto nie je na ťahu, takže niet koho preskočiť.
passed = **{ $name }** končí ťah.
loses-turn = **{ $name }** sa spamätáva z omráčenia a stráca ťah.
fight-over = Tento boj sa skončil. Otvor nový cez `/combat new`, alebo nech Majster Rozprávač vráti koniec cez `/undo`.
    .warband = Tento boj sa skončil. Otvor nový cez `/combat new`, alebo nech hostiteľ vráti koniec cez `/undo`.
encounter-too-large = Stretnutie má najviac { $most } protivníkov a spojencov, aby zostalo miesto pre hrdinov. Niektorých uber.
fight-full = Viac postáv sa do boja nezmestí (najviac { $most }). Majster Rozprávač uvoľní miesto cez `/gm remove`.
    .warband = Viac postáv sa do boja nezmestí (najviac { $most }). Hostiteľ uvoľní miesto cez `/gm remove`.
not-in-fight = V tomto boji nikoho nemáš. Pridaj sa cez `/join`.
character-in-fight = Táto postava už v boji je, ako **{ $name }**.
closed-undecided = 🏁 Boj sa končí bez víťaza.
departed-left = **{ $name }** odchádza z boja.
departed-removed = **{ $name }** už v boji nie je.
value-set = 🔧 Pre **{ ACC($name) }** teraz platí: { $field } { $value }.

## Targets

choose-target = Vyber cez `target:` cieľ: { $names }.
nobody-in-range = **{ $name }** nemá nikoho na dosah. Choď bližšie cez `/move` alebo daj `/pass`.
target-is-ally = **{ $name }** je na tej istej strane.
target-is-opponent = **{ $name }** patrí k súperom.
try-targets = Dá sa to použiť na { ACC($names) }.
try-attacking = Môžeš zaútočiť na { ACC($names) }.
unhurt = **{ $name }** nemá žiadne zranenie.
no-spells = **{ $name }** nemá čo zoslať. Čo dokáže, ukáže `/sheet`.
    .quest = **{ $name }** nemá žiadnu špeciálnu schopnosť. Čo dokáže, ukáže `/sheet`.

## Life

life-by-gm = 🔧 **{ DAT($name) }** sa menia životy: { $before } → **{ $after }**
life-above-most = **{ $name }** môže mať najviac { $most } { $most ->
        [one] život
        [few] životy
       *[other] životov
    }.
life-of = { $life }/{ $most }
life-unhurt = bez zranení
life-scratched = pár škrabancov
life-wounded = zranenia
life-failing = ťažké zranenia
life-down = mimo boja
dice-sum = { $count ->
        [0] **0**
        [1] 🎲 **{ $total }**
       *[other] 🎲 { $dice } = **{ $total }**
    }

## Stat blocks

sheet-heading = **{ $name }** ❤️ { $life }
stat = { $field } { $value }
stat-words = { $field }: { $words }
field-life = Životy
field-attack = Útok
field-defence = Obrana
field-damage = Zranenie
field-move = Pohyb
field-speed = Rýchlosť
field-reduction = Zníženie zranenia
field-range = Dosah
field-potions = Liečivé nápoje
field-coins = Mince
field-traits = Vlastnosti
field-spells = Kúzla
    .quest = Špeciálne schopnosti
field-weapons = Zbrane
field-initiative = Iniciatíva

## Effects

effect-damage = zraní za { $amount }
effect-heal = vylieči { $amount } { $amount ->
        [one] život
        [few] životy
       *[other] životov
    }
effect-push = odsotí o { $amount } { $amount ->
        [one] políčko
        [few] políčka
       *[other] políčok
    }
effect-slow = každý krok stojí o { $amount } viac
effect-wall = postaví stenu
effect-piercing = { $effect } aj cez brnenie
effect-rounds = { $effect } na { $rounds } { $rounds ->
        [one] ťah
        [few] ťahy
       *[other] ťahov
    }
mark-turns = { $mark } ({ $turns } { $turns ->
        [one] ťah
        [few] ťahy
       *[other] ťahov
    })
effect-area = { $effect } v okruhu { $area } { $area ->
        [one] políčka
        [few] políčok
       *[other] políčok
    }
bonus-term = { $stat } { $by }
condition-invisible = neviditeľnosť
condition-stunned = omráčenie
condition-burning = horenie
condition-frozen = zmrazenie
condition-soaked = premočenie
condition-poisoned = otrava
effect-needs-kind = Účinok má práve jedno z polí { $kinds }. Ak sa má stať viac vecí, uveď viac účinkov.
effect-misplaced-field = { $field } patrí len k { $kinds }.
