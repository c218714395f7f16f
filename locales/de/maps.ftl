### The maps of quest and seals, and what stands on them.

## Maps

map-bad-size = Ein Spielplan hat mindestens 2 Felder und höchstens { $most } Spalten und { $most } Reihen. Versuch es mit `12x10`.
map-or-encounter = Eine Begegnung bringt ihren eigenen Spielplan mit. Gib entweder `map` oder `encounter` an.
    .seals = Eine Begegnung bringt ihre eigene Arena mit. Gib entweder `map` oder `encounter` an.
map-unknown-symbol = Die Legende sagt nicht, was „{ $symbol }“ ist. Trag es dort ein oder nimm { $symbols }.
map-uneven-row = Jede Reihe muss so lang sein wie die erste: { $columns }.
map-full = So viele passen nicht auf den Spielplan. Nimm weniger oder eröffne einen Kampf auf einem größeren.
    .seals = So viele passen nicht in die Arena. Nimm weniger oder eröffne einen Kampf in einer größeren.
door-out-of-reach = Kein Held kommt zur Tür auf { $place }, die Gegner dahinter wären also nie zu besiegen. Schaffe einen Weg dorthin oder gib ihnen eine Runde, in der sie kommen.
try-size = Eine Größe wie `12x10` geht auch.
no-such-place = „{ $typed }“ liegt nicht auf dem Spielplan. Er reicht von A1 bis { $last }.
    .seals = „{ $typed }“ liegt nicht in der Arena. Sie reicht von A1 bis { $last }.
no-places = Gib Felder oder Bereiche an, etwa `C3 B2:B6`.
place-is-wall = { $place } ist eine Mauer. Wähl ein Feld daneben.
place-taken = Auf { $place } steht schon **{ NOM($name) }**.
wall-on-combatant = Auf { $place } steht **{ NOM($name) }**. Mach das Feld mit `/gm place` frei, bevor du das dort hinsetzt.
terrain-changed = 🔧 Der Spielleiter ändert { $count } { $count ->
        [one] Feld
       *[other] Felder
    } auf dem Spielplan: { $kind }.
    .seals = 🔧 Der Spielleiter ändert { $count } { $count ->
        [one] Feld
       *[other] Felder
    } der Arena: { $kind }.
terrain-floor = Boden
terrain-wall = Mauer
terrain-raised = erhöht
terrain-ladder = Leiter

## Things on the map

terrain-door = Tür
terrain-chest = Truhe
terrain-trap = Falle
terrain-deep-water = tiefes Wasser
terrain-chasm = Abgrund
legend-door = Tür
legend-open-door = offene Tür
legend-chest = Truhe
legend-key = Schlüssel
legend-trap = Falle
legend-deep-water = tiefes Wasser
legend-chasm = Abgrund
door-opened = 🚪 Die Tür auf { $place } geht auf.
label-to-chest = Zur Truhe auf { $place }
chest-opened = 🎁 **{ NOM($name) }** öffnet die Truhe und findet { $things }!
chest-empty = **{ NOM($name) }** öffnet die Truhe. Sie ist leer!
place-is-gap = Auf { $place } kann niemand stehen: Dort ist es zu tief. Wähle ein anderes Feld.
terrain-needs-floor = Auf { $place } ist schon etwas. Mach erst Boden daraus. Das geht mit `kind:floor`.
purse-unreadable = „{ $typed }“ passt in keine Truhe. Versuch es mit `10 Münzen, 1 Trank`.
purse-too-full = In eine Truhe passen höchstens { $coins } Münzen und { $potions } Tränke.

## Locked and secret doors, keys, lava and searching

terrain-locked-door = verschlossene Tür
terrain-secret-door = Geheimtür
terrain-lava = Lava
legend-locked-door = verschlossene Tür
legend-secret-door = Geheimtür
legend-lava = Lava
terrain-holds-nothing = `holds` gilt für eine Truhe (`10 Münzen, 1 Trank, Schlüssel`) oder für eine Falle oder Lava (`1 Schaden`).
map-one-of = ein Feld kann nur eines von { $fields } sein
key-plain = einen Schlüssel
key-named = „{ $name }“
door-is-locked = 🔒 Die Tür auf { $place } ist verschlossen. Man braucht { $key }.
verb-search = Suchen
verb-uncover = Aufdecken
note-search = findet Fallen und Geheimtüren in der Nähe
searched = 🔍 **{ NOM($name) }** sucht und findet etwas!
searched-in-vain = 🔍 **{ NOM($name) }** sucht. In der Nähe gibt es keine Falle und keine Geheimtür.
search-is-for-heroes = Nur die Helden der Spieler können suchen. Eine Falle oder Geheimtür zeigt `/gm reveal`.
search-takes-turn = Suchen dauert einen ganzen Zug, und **{ NOM($name) }** hat diesen schon begonnen. Such zu Beginn des nächsten.
trap-found = 🪤 Auf { $place } ist eine Falle. Jetzt können die Helden darübersteigen.
secret-door-found = 🚪 Die Wand auf { $place } ist eine Geheimtür!
lock-opened = 🔓 Die Tür auf { $place } ist nicht mehr verschlossen.
door-unlocked = 🔓 Der Schlüssel dreht sich, und die Tür auf { $place } geht auf.
nothing-to-reveal = Auf { $place } gibt es keine versteckte Falle, keine Geheimtür und kein Schloss.
key-found = 🗝️ **{ NOM($name) }** findet in der Truhe { $key }!
key-left = 🗝️ Ein Schlüssel ist herausgefallen und liegt noch auf { $place }.
keys-carried = 🗝️ Die Gruppe hat { $keys }.
key-out-of-reach = Für die Tür auf { $place } braucht man { $key }, den die Helden vielleicht nie bekommen. So wäre der Kampf nicht zu gewinnen. Leg ihn in eine erreichbare Truhe, oder gib ihn in einer früheren Szene.
act-scorched = verbrennt sich an der Lava
note-lava = 🌋 tut weh: durch Lava × { $count }
label-to-key = Den Schlüssel auf { $place } suchen
label-to-wall = Einen Weg suchen
label-through-lava = Über die Lava gehen
label-out-of-lava = Raus aus der Lava
why-key = Eine Tür ist verschlossen, und der Schlüssel könnte in dieser Truhe sein.
why-wall = Es gibt keinen anderen Weg, also könnte eine Wand eine Geheimtür sein.
why-lava = Der einzige Weg führt durch die Lava.
why-out-of-lava = Lava verletzt dich wieder, wenn dein Zug darin beginnt.
search-beside-enemy = **{ NOM($name) }** kann nicht suchen, solange ein Gegner so nah ist. Geh zuerst ein Stück weg.

## Themes

choice-meadow = Wiese
choice-forest = Wald
choice-river = Fluss
choice-cave = Höhle
choice-crypt = Gruft
choice-snow = Schnee
choice-harbour = Hafen
choice-temple = Tempel
choice-keep = Burg
choice-dungeon = Verlies

## Facings

place-needs-at = Gib mit `at` das Feld an. In seals dreht `facing` einen Kämpfer, auch ohne `at`.
facing-unseen = Nicht alle sehen, wo **{ NOM($name) }** steht. Wähl als Blickrichtung stattdessen ein Feld.
facing-invisible = Du siehst nicht, wo **{ NOM($name) }** steht, und kannst die Figur dort nicht drehen. Um sie auch zu versetzen, gib `at:` an.
facing-own-place = Dort steht **{ NOM($name) }** selbst. Wähl als Blickrichtung einen anderen Kämpfer oder ein anderes Feld.
towards-east = Osten
towards-south-east = Südosten
towards-south = Süden
towards-south-west = Südwesten
towards-west = Westen
towards-north-west = Nordwesten
towards-north = Norden
towards-north-east = Nordosten

## Fog

verb-explore = Erkunden
why-explore = Kein Gegner ist zu sehen, also geht zusammen weiter.
label-way-round = Einen anderen Weg suchen
label-keep-waiting = Alle Wartenden passen
fog-on = 🌫️ Nebel zieht auf. Die Gruppe sieht nur, was ihre Helden sehen.
fog-off = 🌫️ Der Nebel lichtet sich.
fog-already-on = Es herrscht schon Nebel.
fog-already-off = Es herrscht kein Nebel.
sighted = 👀 { NOM($name) } kommt auf { $place } in Sicht!
crowd-sighted = 👀 { NOM($names) } kommen in Sicht!
lost-sight = { NOM($name) } ist außer Sicht.
crowd-lost-sight = { NOM($names) } sind außer Sicht.
explored = 🧭 Die Gruppe hat bis hierher erkundet.
explored-nothing = 🧭 Die Gruppe bleibt, wo sie ist.
explore-needs-fog = Hier ist kein Nebel, die ganze Karte ist bekannt. Nimm `/move`.
explore-needs-hero = Nur ein Held kann die Gruppe weiterführen.
explore-enemy-in-sight = Ein Gegner ist in Sicht, also macht jeder Held seinen eigenen Zug. Nimm `/move`.
place-unknown = { $place } hat noch niemand gesehen. Geh erst näher heran.
join-beyond-fog = { $place } liegt hinter dem Nebel. Lass `at` weg oder bitte den Spielleiter um `/gm place`.
odds-in-sight = Diese Chancen zählen nur die Gegner in Sicht.
detail-out-of-sight = außer Sicht
detail-waiting = hat niemanden gesehen
legend-unknown = noch nicht gesehen
legend-remembered = früher gesehen
lobby-fog = 🌫️ Nebel verbirgt, was euch erwartet.
explore-through-lava = Es geht nur durch Lava weiter, und das entscheidet jeder Held selbst. Nimm `/move`.
