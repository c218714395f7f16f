## Saved bands

kind-band = oddiel
band-heading = **{ $name }**
band-saved = Uložené. Oddiel privedieš cez **Moje postavy…** pred bojom alebo cez `/join`.
band-replaced = Uložené namiesto tvojho staršieho oddielu s týmto menom.
band-deleted = Tento oddiel je vymazaný. Tvoje uložené postavy zostávajú.
band-missing = Chýba, lebo postava alebo jej balík už neexistuje: { $names }
band-all-missing = Všetky postavy oddielu **{ $name }** boli vymazané alebo odišli s odstráneným balíkom. Pridaj sa s inými a ulož ich cez `/band save`.
band-exists = Oddiel **{ $name }** už máš. Vyber iné meno.
no-bands = Na tomto serveri nemáš žiadny oddiel. Zostav si ho v boji hry warband a ulož cez `/band save`.
bands-count-too = Každý uložený oddiel sa ráta ako jedna, takže miesto uvoľní aj `/band delete`.
privacy-bands = - **Tvoje uložené oddiely**, ktoré sa uchovávajú a mažú spolu s postavami.

## Arranging a band

band-place-too-late = Boj sa už začal. Zmena miesta teraz stojí ťah, cez `/move`, a zálohu privedie `/recruit`.
band-place-where = Zadaj cez `at` alebo `reserve`, kam má **{ $name }** ísť.

## Edited characters, and the GM’s look at them

edited-character = ✏️ **{ $name }**: { $edits }
edits = ako { $model }, ale { $changes }
edit-of-field = { $field } { $before } → **{ $after }**
edit-same-value = hodnota stále **{ $value }**
characters-of = Uložené postavy hráča { $user }:
characters-none-of = { $user } nemá na tomto serveri uložené postavy.
characters-not-your-player = { $user } nemá v boji v tomto kanáli nikoho. Pozrieť sa môžeš, keď sa pridá.

## A player’s fights, and their odds

fights-heading = **Tvoje otvorené boje**
fights-none = Na tomto serveri nie si v žiadnom otvorenom boji. Otvoríš ho cez `/combat new`.
fights-newest = Zoznam berie len tvoje najnovšie boje (najviac { $most }).
fights-awaited = **Si na rade**
fights-not-started = pred začiatkom
fights-round = { $round }. kolo
fights-as-gm = Majster Rozprávač
    .warband = Hostiteľ
fights-aftermath = po boji
fights-away = { $name } 😴
odds-no-known-enemy = Nevieš o žiadnom protivníkovi, ktorý by ešte bojoval, takže šance sa určiť nedajú.

## The pages behind “My characters…”

lobby-edited = { $stats } · ✏️ { $edits }
lobby-band-tools = Cez **Moje postavy…** uvidíš štatistiky, balíčky kariet a šance a rozostavíš či uložíš svoj oddiel.
button-menu-back = Späť
button-topics = Pozrieť si…
shortcut-odds = Šance
shortcut-fights = Moje boje
button-players = Postavy hráčov…
button-band = Môj oddiel…
pick-topic = Vyber, o čom chceš vedieť viac. Všetko nájdeš aj cez `/help`.
menu-topics = Kto je kto…
menu-decks = Čo je v balíčku…
pick-player = Vyber, čie uložené postavy chceš vidieť.
no-players-yet = Nikto iný sa ešte nepridal.
menu-players = Vyber hráča…
label-player-of = Kto hrá za { ACC($name) }
band-empty = V tomto boji ešte nikoho nemáš. Vráť sa a vyber si oddiel alebo postavy.
pick-member = Vyber, koho presunúť, poslať do zálohy alebo vyradiť. Rad 1 je najbližšie k protivníkovi.
menu-members = Vyber svoju postavu…
note-in-reserve = V zálohe
menu-places = Vyber miesto…
label-place-at = Postav na { $place }
note-swaps = Vymení si miesto s { INS($name) }
button-reserve = Do zálohy
button-drop = Vyradiť
button-save-band = Uložiť môj oddiel…
form-save-band = Uložiť môj oddiel
form-band-name = Meno (nahradí oddiel s týmto menom)
band-save-how = Pomenuj ho cez `/band save name:`.
button-bands = Uložené oddiely
menu-delete-band = Vymazať oddiel…
label-delete-band = Vymazať oddiel { $name }
band-confirm-delete = Vymazať tento oddiel? Nedá sa to vrátiť.
button-delete-band = Áno, vymazať
button-keep-band = Nie, ponechať
