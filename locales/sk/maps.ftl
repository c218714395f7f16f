### The maps of quest and seals, and what stands on them.

## Maps

map-bad-size = Mapa má aspoň 2 políčka a najviac { $most } stĺpcov a { $most } riadkov. Skús `12x10`.
map-or-encounter = Stretnutie má vlastnú mapu. Zadaj buď `map`, alebo `encounter`.
map-unknown-symbol = Legenda nehovorí, čo je „{ $symbol }“. Doplň to do nej alebo použi { $symbols }.
map-uneven-row = Každý riadok musí byť taký dlhý ako prvý: { $columns }.
map-full = Toľkí sa na mapu nezmestia. Pridaj ich menej alebo otvor boj na väčšej mape.
door-out-of-reach = K dverám na { $place } sa žiadny dobrodruh nedostane, takže protivníkov za nimi nemožno poraziť. Urob k nim cestu alebo im zadaj kolo, v ktorom prídu.
try-size = Stačí aj rozmer, napríklad `12x10`.
no-such-place = „{ $typed }“ na mape nie je. Mapa siaha od A1 po { $last }.
no-places = Zadaj políčka alebo rozsahy, napríklad `C3 B2:B6`.
place-is-wall = Na { $place } je stena. Vyber políčko vedľa.
place-taken = Na { $place } už je **{ $name }**.
wall-on-combatant = Na { $place } je **{ $name }**. Kým to tam dáš, presuň postavu cez `/gm place`.
terrain-changed = 🔧 Majster Rozprávač mení na mape { $count } { $count ->
        [one] políčko
        [few] políčka
       *[other] políčok
    }: { $kind }.
terrain-floor = podlaha
terrain-wall = stena
terrain-raised = vyvýšenina
terrain-ladder = rebrík

## Things on the map

terrain-door = dvere
terrain-chest = truhlica
terrain-trap = pasca
terrain-deep-water = hlboká voda
terrain-chasm = priepasť
legend-door = dvere
legend-open-door = otvorené dvere
legend-chest = truhlica
legend-key = kľúč
legend-trap = pasca
legend-deep-water = hlboká voda
legend-chasm = priepasť
door-opened = 🚪 Dvere na { $place } sa otvárajú.
label-to-chest = K truhlici na { $place }
chest-opened = 🎁 **{ $name }** otvára truhlicu a nachádza { $things }!
chest-empty = **{ $name }** otvára truhlicu. Je prázdna!
place-is-gap = Na { $place } sa nedá stáť, je tam hlboko. Vyber iné políčko.
terrain-needs-floor = Na { $place } už niečo je. Najprv z neho urob podlahu. Slúži na to `kind:floor`.
purse-unreadable = „{ $typed }“ do truhlice nejde. Skús `10 mincí, 1 nápoj`.
purse-too-full = Do truhlice sa zmestí najviac { $coins } mincí a { $potions } nápojov.

## Locked and secret doors, keys, lava and searching

terrain-locked-door = zamknuté dvere
terrain-secret-door = tajné dvere
terrain-lava = láva
legend-locked-door = zamknuté dvere
legend-secret-door = tajné dvere
legend-lava = láva
terrain-holds-nothing = `holds` patrí k truhlici (`10 mincí, 1 nápoj, kľúč`) alebo k pasci či láve (`zranenie 1`).
map-one-of = políčko môže byť len jedno z { $fields }
key-plain = kľúč
key-named = „{ $name }“
door-is-locked = 🔒 Dvere na { $place } sú zamknuté. Treba na ne { $key }.
verb-search = Hľadať
verb-uncover = Odhaliť
note-search = nájde pasce a tajné dvere v okolí
searched = 🔍 **{ $name }** hľadá a niečo nachádza!
searched-in-vain = 🔍 **{ $name }** hľadá. V okolí nie je pasca ani tajné dvere.
search-is-for-heroes = Hľadať môžu len dobrodruhovia hráčov. Pascu či tajné dvere odhalí `/gm reveal`.
search-takes-turn = Hľadanie zaberie celý ťah a **{ $name }** už v tomto koná. Hľadaj na začiatku ďalšieho.
trap-found = 🪤 Na { $place } je pasca. Dobrodruhovia ju teraz môžu prekročiť.
secret-door-found = 🚪 V stene na { $place } sú tajné dvere!
lock-opened = 🔓 Dvere na { $place } už nie sú zamknuté.
door-unlocked = 🔓 Kľúč sa otáča a dvere na { $place } sa otvárajú.
nothing-to-reveal = Na { $place } nie je skrytá pasca, tajné dvere ani zámok.
key-found = 🗝️ **{ $name }** nachádza v truhlici { $key }!
key-left = 🗝️ Vypadol z nej kľúč a zostáva na { $place }.
keys-carried = 🗝️ Družina má { $keys }.
key-out-of-reach = Na dvere na { $place } treba { $key }, no dobrodruhovia sa k nemu nemusia dostať, takže boj by sa nedal vyhrať. Daj ho do truhlice, ku ktorej sa dostanú, alebo im ho daj v skoršej scéne.
act-scorched = sa páli v láve
note-lava = 🌋 bolí: cez lávu × { $count }
label-to-key = Hľadaj kľúč na { $place }
label-to-wall = Hľadaj cestu ďalej
label-through-lava = Vydaj sa cez lávu
label-out-of-lava = Vylez z lávy
why-key = Dvere sú zamknuté a kľúč môže byť v tej truhlici.
why-wall = Iná cesta ďalej nevedie, takže v niektorej stene môžu byť tajné dvere.
why-lava = Jediná cesta ďalej vedie cez lávu.
why-out-of-lava = Láva zraní znova vždy, keď v nej začneš ťah.
search-beside-enemy = **{ $name }** nemôže hľadať, keď je nepriateľ tak blízko. Najprv ustúp.

## Themes

choice-meadow = lúka
choice-forest = les
choice-river = rieka
choice-cave = jaskyňa
choice-crypt = krypta
choice-snow = sneh
choice-harbour = prístav
choice-temple = chrám
choice-keep = hrad
choice-dungeon = kobky

## Facings

place-needs-at = Zadaj políčko v `at`. V hre seals `facing` postavu otočí, aj bez neho.
facing-unseen = Nie všetci vidia, kde je **{ $name }**. Ako smer pohľadu vyber radšej políčko.
facing-invisible = Nevidíš, kde je **{ $name }**, takže túto postavu nemôžeš otočiť na mieste. Ak ju chceš aj premiestniť, pridaj `at:`.
facing-own-place = Tam stojí **{ $name }**. Ako smer pohľadu vyber inú postavu alebo políčko.
towards-east = východ
towards-south-east = juhovýchod
towards-south = juh
towards-south-west = juhozápad
towards-west = západ
towards-north-west = severozápad
towards-north = sever
towards-north-east = severovýchod

## Fog

verb-explore = Preskúmať
why-explore = Nevidno žiadneho protivníka, tak choďte spolu ďalej.
label-way-round = Hľadať inú cestu
label-keep-waiting = Všetci čakajúci vynechajú ťah
fog-on = 🌫️ Padá hmla. Družina vidí len to, čo vidia jej dobrodruhovia.
fog-off = 🌫️ Hmla sa rozplynula.
fog-already-on = Hmla už je.
fog-already-off = Žiadna hmla tu nie je.
sighted = 👀 Na { $place } sa ukazuje { $name }!
crowd-sighted = 👀 Ukazujú sa { $names }!
lost-sight = { $name } mizne z dohľadu.
crowd-lost-sight = { $names } miznú z dohľadu.
explored = 🧭 Družina došla až sem.
explored-nothing = 🧭 Družina zostáva na mieste.
explore-needs-fog = Nie je tu hmla, celú mapu poznáte. Použi `/move`.
explore-needs-hero = Družinu môže viesť ďalej len dobrodruh.
explore-enemy-in-sight = Protivník je na dohľad, takže každý hrá svoj ťah. Použi `/move`.
place-unknown = { $place } ešte nikto nevidel. Najprv choď bližšie.
join-beyond-fog = { $place } je za hmlou. Vynechaj `at` alebo popros Majstra o `/gm place`.
odds-in-sight = Tieto šance rátajú len s protivníkmi na dohľad.
detail-out-of-sight = mimo dohľadu
detail-waiting = zatiaľ nikoho nevidí
legend-unknown = ešte nevidené
legend-remembered = videné skôr
lobby-fog = 🌫️ Hmla skrýva, čo vás čaká.
explore-through-lava = Ďalej sa dá ísť len cez lávu a o tom rozhoduje každý sám. Použi `/move`.
