### What all games share: names, turns, stat blocks and dice.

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
name-taken = Niekto sa tu už volá **{ $name }**. Vyber iné meno.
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

## Free rolls

rolled = { $user } hádže { $dice }: { $sum }
roll-unreadable = „{ $typed }“ nie je hod. Skús `2k6` alebo `1k20+3`.
roll-too-big = Hodiť sa dá najviac { $dice } kockami s najviac { $sides } stenami.
roll-operation = { $left } { $sign } { $right }
roll-negative = −{ $shown }
roll-brackets = ({ $shown })
roll-dropped = ~~{ $shown }~~
roll-exploded = { $shown }!
roll-stopped = { $sum } (kocky prestali vybuchovať pri počte { $dice }, viac ich v hode byť nemôže)
roll-endless = Tá kocka by vybuchovala pri každom čísle, donekonečna. Nechaj ju vybuchnúť len pri najvyššom, napríklad `3k6!`.
roll-keeps-none = Tak by sa vyradili všetky kocky. Nechaj si aspoň jednu, napríklad `4k6kh3` alebo `4k6d1`.
roll-no-number = Tento hod delí nulou alebo je jeho výsledok priveľký. Zmeň v ňom čísla.
roll-notation-in-comment = „{ $word }“ by zmenilo hod, ale tu sa nedá prečítať. Napíš to ako `4d6kh3`, `4d6dl1`, `3d6!`, `1d20+2 adv` alebo `6x 2d6`. Ak je to len poznámka, daj pred ňu `#`.
roll-no-single-die = Pri výhode a nevýhode sa jedna kocka hádže dvakrát, no tento hod samostatnú kocku nemá. Pridaj kocku a ponechaj najlepšie alebo najhoršie, napríklad `3d6kh2` alebo `3d6kl2`.
roll-too-often = Naraz sa dá hodiť 1 až { $most } ráz. Ak chceš hod vynásobiť, napíš `*`, napríklad `100*1d6`.
roll-times-differ = Pri kockách je { $written }×, ale vo voľbe `times` { $times }×. Jedno z toho vynechaj.
rolled-several = { $user } hádže { $dice } (počet hodov: { $times }):
