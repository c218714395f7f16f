### A server’s own packs.

## Importing, listing and saving

packs-pack = 📦 **{ $name }** ({ $game }): { $counts }
packs-imported = Balík je načítaný.
packs-replaced = Balík nahrádza starší s rovnakým názvom. Rozohraným bojom ostáva, čo majú.
packs-removed = Balík **{ $name }** je odstránený. Rozohraným bojom ostáva, čo majú.
packs-saved = Uložené. Odteraz to ponúka `{ $command }`.
packs-changed-meanwhile = Balík „{ $name }“ práve zmenil iný príkaz. Tento nezmenil nič: skús ho znova.
packs-nothing-new = Presne takúto bytosť už server má. Ak chceš uložiť kópiu, daj jej `name:`.
packs-other-game = **{ $name }** je balík pre hru { $game }. Zadaj iný názov.
packs-own = **Balíky tohto servera**
packs-empty = Tento server nemá vlastné balíky. Načítaš ich cez `/pack import`.
packs-starters = **Vstavané**
no-encounters = Hra { $game } nemá stretnutia. Jednu bytosť uloží `/pack save-enemy`.
too-many-packs = Viac balíkov sa na server nezmestí (najviac { $most }). Uvoľni miesto cez `/pack remove`.
packs-too-large = Balíky servera môžu mať spolu najviac { $megabytes } MB. Uvoľni miesto cez `/pack remove`.
upload-too-large = Súbor má viac ako { $megabytes } MB. Rozdeľ ho na menšie.
upload-elsewhere = Súbor nie je na serveroch Discordu. Prilož ho k príkazu.
upload-failed = Súbor sa nepodarilo stiahnuť z Discordu. Prilož ho znova.
list-creatures = { $count } { $count ->
        [one] bytosť
        [few] bytosti
       *[other] bytostí
    }
list-spells = { $count } { $count ->
        [one] kúzlo
        [few] kúzla
       *[other] kúziel
    }
list-weapons = { $count } { $count ->
        [one] zbraň
        [few] zbrane
       *[other] zbraní
    }
list-powers = { $count } { $count ->
        [one] schopnosť
        [few] schopnosti
       *[other] schopností
    }
list-cards = { $count } { $count ->
        [one] karta
        [few] karty
       *[other] kariet
    }
list-bands = { $count } { $count ->
        [one] oddiel
        [few] oddiely
       *[other] oddielov
    }
list-maps = { $count } { $count ->
        [one] mapa
        [few] mapy
       *[other] máp
    }
list-encounters = { $count } { $count ->
        [one] stretnutie
        [few] stretnutia
       *[other] stretnutí
    }
packs-unnamed = Súbor nemá vlastný názov, takže nenahradil žiadny balík. Ak budeš chcieť tento nahradiť, importuj s voľbou `name` nastavenou na „{ $name }“.

## Replacing or removing one

shortcut-restore = Vrátiť starý balík
restore-too-late = Odvtedy sa tu stalo niečo iné. Starý balík vrátiš importom jeho kópie.
loss-dropped = ⚠️ Vypadlo: { $names }
loss-changed = Zmenené: { $names }
loss-breaks-characters = ⚠️ Tieto uložené postavy sa už v tejto podobe nemôžu pridať: { $names }
loss-breaks-entries = ⚠️ Tieto položky už nefungujú: { $names }
loss-of-character = **{ $name }** ({ $user }; chýba: { $missed })
loss-of-entry = **{ $name }** (chýba: { $missed })
loss-copy = Tu je kópia balíka v pôvodnej podobe. `/undo` ho vráti.

## Inventions

invented-spell = Nové kúzlo: **{ $name }**
invented-spell-use = Postava ho získa, keď { $name } zapíšeš do `spells` v `/character edit` alebo do `stats` v `/spawn`.
invented-map = 🗺️ Nová mapa: **{ $name }**. Ponúka ju `/combat new map:`.
invented-map-how = Zadaj riadky mapy v `rows` a oddeľ ich `/`, napríklad `rows:H..#/...E`.
entry-replaced = Nahrádza doterajšiu položku { $name }.
no-maps = Hra { $game } nemá mapy. Zadaj `rules:quest` alebo `rules:seals`.
invention-undo = `/undo` to vráti späť.
invention-stays = { $command } zostáva: balík sa odvtedy zmenil, alebo ho nesmieš meniť. Ďalšie `/undo` ide ďalej späť.
