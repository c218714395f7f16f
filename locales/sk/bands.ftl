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
odds-no-known-enemy = Nevieš o žiadnom protivníkovi, ktorý by ešte bojoval, takže šance sa určiť nedajú.
