### Adventures and expeditions.

## Goals

goal = 🎯 **Cieľ:** { $goal }
goal-defeat = poraziť { ACC($name) }
goal-defeat-all = poraziť všetkých protivníkov
goal-reach = dostať sa k vlajke na { $place }
goal-hold = { $rounds ->
    [one] vydržať toto posledné kolo
    [few] vydržať { $rounds } kolá
    *[other] vydržať { $rounds } kôl
    }
goal-protect = ochrániť { ACC($name) }
goal-met = 🎯 **Podarilo sa!**
goal-lost = **Ach nie! Cieľ sa už nedá splniť.**
legend-goal = cieľ
label-to-goal = Bežať k vlajke
why-goal-reach = Cieľom je vlajka a tadiaľto sa k nej ide.
why-goal-target = Pre cieľ teraz najviac záleží na tom, čo bude s { INS($name) }.
enemy-arrived = ❗ Na { $place } prichádza **{ $name }**!
crowd-arrived = ❗ Prichádzajú ďalší protivníci: { $names }!
crowd-routed = 💨 { $names } utekajú!
crowd-gone = { $names } sú preč.
lobby-allies = 🤝 S vami: { $names }
ally-comes-at-once = Spojenec je v boji od začiatku. Nezadávaj mu kolo ani dvere, na ktoré by čakal.
no-door-there = Na { $place } nie sú dvere. Zadaj políčko s dverami.
flag-no-shortcut = Preteky k vlajke začínajú všetci na štarte. Vynechaj `at`.
enemy-due-round = ⏳ **{ $name }** príde v { $round }. bojovom kole.
enemy-due-door = 🚪 **{ $name }** čaká za dverami na { $place }.

## Starting and ending

help-adventure = 📖 Si tu prvý raz? `/adventure start` začne príbeh s bojmi. Netreba Majstra Rozprávača a stačí ťukať.
adventures-heading = **Vyber si dobrodružstvo!**
adventure-listed = **{ $name }** · { $description }
adventure-opened = { $gm } začína dobrodružstvo.
adventure-given-up = 🏁 Dobrodružstvo sa tu končí.
adventure-over = **Koniec**
shortcut-adventures = Hrať dobrodružstvo
shortcut-quit = Ukončiť dobrodružstvo
no-adventure = Tu neprebieha žiadne dobrodružstvo. Začneš ho cez `/adventure start`.
adventure-not-member = Nie si v družine. Pridáš sa cez `/join`.
adventure-needs-hero = Príbeh najprv potrebuje dobrodruha. Vyber si ho z ponuky alebo cez `/join`.
adventure-fight-first = Najprv treba dobojovať. Ako to vyzerá, ukáže `/adventure status`.
adventure-between-fights = Teraz sa nebojuje. Scénu a cesty ďalej ukáže `/adventure status`.
menu-potions = 🧪 Vypiť nápoj…
adventure-party-full = V dobrodružstve je miesto pre { $most } dobrodruhov. Niekto musí najprv odísť cez `/leave`.
adventure-no-secrets = To by ti prezradilo tajomstvá protivníkov, ktoré smie vidieť len ten, kto za nich hrá.
kind-adventure = dobrodružstvo
kind-way = cesta ďalej
field-gear = Výbava
list-adventures = { $count } { $count ->
    [one] dobrodružstvo
    [few] dobrodružstvá
    *[other] dobrodružstiev
    }
adventure-running = Práve sa tu hrá **{ $name }**. Pokračuje sa cez `/adventure status`, a `/adventure end` ho ukončí.
hero-left-party = **{ $name }** odchádza z družiny.
menu-hero = Vyber si postavu…
shortcut-part = Odísť z družiny

## Scenes

scene-title = { $icon } **{ $title }**
scene-text = { $text }
scene-hero = **{ $name }** ❤️ { $life } 🪙 { $coins } 🧪 { $potions }
scene-gift = 🎁 Každý dobrodruh dostáva { $things }.
scene-rest = 💤 Všetci sú zas zdraví.
scene-roll = 🎲 Hoďte { $dice ->
        [one] jednou kockou
        [few] { $dice } kockami
       *[other] { $dice } kockami
    } aspoň { $need }.
scene-roll-won = { $sum }. To stačí!
scene-roll-lost = { $sum }. Ojoj, to je menej ako { $need }.
scene-cue-join = Vyber si dole dobrodruha.
scene-cue-begin = Sú tu všetci? Potom ťuknite na **Začať**.
scene-cue-shop = { $count ->
    [1] Kúpte si, čo chcete, a potom poďte ďalej.
    *[other] Kúpte si, čo chcete. Odíďte, až keď nakúpia všetci.
    }
scene-cue-choose = Čo urobíte?
scene-cue-go-on = Ťuknite, keď môžeme ísť ďalej.
way-begin = Začať
way-roll = Hodiť kockami
way-fight = Do boja!
way-leave = Odísť z obchodu
way-continue = Ďalej
way-chosen = 👉 { $user }: { $way }
way-taken = 👉 { $way }
label-next-adventure = Ďalšie dobrodružstvo: { $name }
hero-joined-party = K družine sa pridáva **{ $name }**.
button-join = Pridať sa…
hero-gets-up = **{ $name }** opäť vstáva a má { $life } { $life ->
        [one] život
        [few] životy
       *[other] životov
    }.

## The shop

ware = **{ $item }** 🪙 { $price } · { $does }
ware-spell = naučí ťa kúzlo { $spell }: { $effects }
ware-potions = 🧪 +{ $count }
ware-gear = { $stat } +{ $by }
label-price = { $item } (🪙 { $price })
label-buy = Kúpiť { ACC($item, kind: "predmet") }
menu-shop = 🛒 Kúp si niečo…
bought = 🛒 **{ $name }** kupuje { ACC($item, kind: "predmet") } za 🪙 { $price }.
adventure-no-shop = V tejto scéne nie je obchod. Cesty ďalej ukáže `/adventure status`.
shop-not-yours = Tieto mince môže minúť len ten, kto hrá za **{ ACC($name) }**. Vyber niečo pre svojho dobrodruha.
shop-has-already = **{ $name }** už { ACC($item, kind: "predmet") } má. Vyber niečo iné.
shop-no-use = **{ $name }** nevie { ACC($item, kind: "predmet") } využiť. Vyber niečo iné.
shop-too-dear = Za { ACC($item, kind: "predmet") } treba dať 🪙 { $price } a **{ $name }** má len 🪙 { $coins }. Vyber niečo lacnejšie.
shop-done = ✅ Môžeš vyraziť. Ešte sa čaká, kým donakupujú ostatní: **{ $names }**.
shop-still-open = Ešte nakupujú: **{ $names }**. Odídete spolu, keď budú všetci hotoví.
button-leave-now = Nečakať: všetci odídu hneď
menu-shop-of = 🛒 { $name } kupuje…

## What a story remembers

scene-hurt = 🤕 Každý dobrodruh stráca ❤️ { $life }, no nikdy nie posledný život.
scene-thing = 🎒 Pribudlo vám do batoha: **{ $thing }**
scene-bag = 🎒 V batohu: { $things }
scene-roll-adds = **{ $name }** pripočíta { $by } ({ $stat }).
way-barred = 🔒 { $way } · chýba: { $lacks }
lacks-thing = 🎒 { $thing }
lacks-class = dobrodruh s povolaním { $classes }
lacks-coins = dobrodruh, ktorý má 🪙 { $coins }
way-paid = **{ $name }** platí 🪙 { $coins }.
way-too-dear = Kto si vyberie túto cestu, platí 🪙 { $coins }, a toľko žiadny tvoj dobrodruh nemá. Nech ju vyberie niekto bohatší, alebo zvoľ inú.
ware-weapon = zbraň: { $weapon }, zranenie { $damage }, dosah { $range }
recap = 📜 **{ $name }**, čo sa stalo minule:
recap-then = { $earlier } → { $later }

## Expeditions

label-expedition = Výprava ({ $game })
label-next-expedition = Ďalšia výprava: hĺbka { $depth }
expedition-note = Zakaždým nový príbeh. Keď vyhráte, ďalšia pôjde hlbšie.
expedition-listed = 🧭 **Výprava** · { expedition-note }
expedition-about = 🧭 Výprava v hĺbke { $depth }, zo seedu { $seed }.
expedition-too-deep = Hĺbka { $depth } ešte nie je otvorená. Ďalšiu otvoríte výhrou vo výprave v hĺbke { $deepest }.
expedition-lacks = Balíčky tohto servera nahradili v `{ $field }` všetko z druhu, ktorý výprava potrebuje. Dajte ich položkám iné mená.
risk-of-way = **{ $way }** · { $text }
risk-fight-low = ⚔️ ľahší boj
risk-fight-high = 🔥 ťažký boj
risk-roll-low = 🎲 hoďte aspoň { $need }, bez rizika
risk-roll-high = 🎲 hoďte aspoň { $need }, inak to zabolí
risk-way-low = 🕊️ bezpečné
risk-way-high = 🔥 riskantné
risk-reward = 🎁 každý získa { $things }
list-premises = { $count } { $count ->
        [one] zápletka
        [few] zápletky
       *[other] zápletiek
    }
list-places = { $count } { $count ->
        [one] miesto
        [few] miesta
       *[other] miest
    }
list-gangs = { $count } { $count ->
        [one] banda
        [few] bandy
       *[other] bánd
    }
list-tasks = { $count } { $count ->
        [one] úloha
        [few] úlohy
       *[other] úloh
    }
list-events = { $count } { $count ->
        [one] príhoda
        [few] príhody
       *[other] príhod
    }
list-stops = { $count } { $count ->
        [one] zastávka
        [few] zastávky
       *[other] zastávok
    }
list-gates = { $count } { $count ->
        [one] brána
        [few] brány
       *[other] brán
    }
list-wares = { $count } { $count ->
        [one] tovar
        [few] tovary
       *[other] tovarov
    }
