### Reading a command, who may give it, a server’s settings, and what goes wrong.
### German. Model-written, and not checked by a native speaker.
### A map is a “Spielplan”, because “Karte” is a card.

## Reading a command

done = Erledigt.
unknown-command = Den Befehl /{ $name } gibt es nicht. `/help topic:commands` zeigt alle.
unknown-option = /{ $name } hat keine Option „{ $option }“. { $count ->
        [0] Der Befehl braucht keine.
       *[other] Versuch es mit { $options }.
    }
option-missing = `{ $option }` braucht einen Wert.
option-too-long = `{ $option }` darf höchstens { $most } Zeichen haben.
option-not-a-choice = `{ $option }` muss { $choices } sein.
option-not-in-range = `{ $option }` muss eine ganze Zahl von { $least } bis { $most } sein.
nothing-to-change = Gib mindestens eine Option an, die sich ändern soll.
kind-character = Figur
kind-enemy = Gegner
kind-pack = Paket
ambiguous-pointer = „{ $typed }“ kann { $names } sein. Gib den Namen an.

## Who may

needs-gm = Das darf nur der Spielleiter dieses Kampfes, { $gm }.
needs-manager = Dafür brauchst du die Berechtigung „Server verwalten“.
needs-curator = Dafür brauchst du die Berechtigung „Server verwalten“ oder die Rolle aus `/settings gm-role`.
not-yours = **{ NOM($name) }** hört nicht auf dein Kommando.
not-your-turn = Du bist gerade nicht dran.
try-as = Um einzuspringen, tipp den Befehl mit `as:` und dem Namen **{ $name }**.
choose-actor = Sag mit `as:`, wer handelt: { $names }.
choose-character = Wähl mit `character:` eine Figur: { $names }.
proxy-unseen = Das geht nicht dort, wo **{ NOM($name) }** ungesehen steht. `/gm skip` überspringt den Zug.
gm-acts-for = 🔧 Der Spielleiter handelt für **{ ACC($name) }**.

## Settings

settings-changed = Gespeichert.
settings-language = **Sprache:** { $language }
settings-gm-role = **Spielleiter-Rolle:** { $role } darf Pakete verwalten
settings-no-gm-role = **Spielleiter-Rolle:** keine, Pakete verwaltet also nur, wer „Server verwalten“ hat
settings-reminders = **Zeit bis zur Erinnerung:** { $after } · **Zeit bis zum Passen:** { $pass }
settings-house-rule = **Hausregel** ({ $state }): { $rule }
choice-on = an
choice-off = aus
choice-auto = je nachdem, wer den Kampf eröffnet
choice-en = English
choice-sk = Slovenčina
choice-de = Deutsch
choice-fr = Français
duration-d = { $count } { $count ->
        [one] Tag
       *[other] Tage
    }
duration-h = { $count } { $count ->
        [one] Stunde
       *[other] Stunden
    }
duration-m = { $count } { $count ->
        [one] Minute
       *[other] Minuten
    }
duration-s = { $count } { $count ->
        [one] Sekunde
       *[other] Sekunden
    }
duration-unreadable = „{ $typed }“ ist keine Dauer von bis zu { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }. Versuch es mit `30m`, `12h`, `2d` oder `off`.
pass-before-reminder = Die Zeit bis zum Passen muss länger sein als die bis zur Erinnerung.

## /privacy

privacy-stored =
    { "" }**Was der Bot speichert**
    Er kann deine Nachrichten nicht lesen. Er behält nur, was seine Befehle bekommen:
    - **Kämpfe:** die Discord-IDs von Server, Kanal und Spielern, die Namen der Kämpfer und Teams (ein Team kann deinen Anzeigenamen tragen) und jeden Befehl mit Zeit, Würfeln und Erzählung.
    - **Deine gespeicherten Figuren**, mit deiner Discord-ID und den Abenteuern, die sie beendet haben.
    - Die Pakete und Einstellungen **dieses Servers**.
privacy-kept = All das bleibt gespeichert, bis es gelöscht wird.
privacy-kept-days = Beendete Kämpfe und alle Daten eines Servers, der den Bot entfernt hat, werden nach { $days } { $days ->
        [one] Tag
       *[other] Tagen
    } gelöscht.
privacy-policy = Die Datenschutzerklärung des Betreibers:
privacy-button-user = Meine Daten löschen…
privacy-button-server = Daten dieses Servers löschen…
privacy-button-erase = Ja, endgültig löschen
privacy-button-keep = Nein, behalten
privacy-confirm-user =
    { "" }**Deine Daten löschen, auf diesem und den anderen Servern des Bots?** Das lässt sich nicht zurücknehmen.
    Deine gespeicherten Figuren werden gelöscht; `/character export` gibt dir vorher eine Kopie. Deine ID und die Namen, die du gewählt hast, werden aus jedem Kampf entfernt. Die anderen können weiterspielen: Deine Kämpfer gehen an den Spielleiter, und wo du Spielleiter bist, übernimmt ein anderer Spieler. Die Protokolle dieser Kämpfe lassen sich danach nicht mehr prüfen.
privacy-confirm-server =
    { "" }**Alle Daten dieses Servers löschen?** Das lässt sich nicht zurücknehmen.
    Gelöscht werden alle Kämpfe, auch laufende, die gespeicherten Figuren aller, die Pakete und die Einstellungen. `/pack export` gibt dir vorher eine Kopie eines Pakets.
privacy-erased-user = Deine Daten sind gelöscht. Schon gesendete Nachrichten in Discord und die Sicherungen des Betreibers bleiben, wie sie sind.
privacy-erased-server = Die Daten dieses Servers sind gelöscht. Schon gesendete Nachrichten in Discord und die Sicherungen des Betreibers bleiben, wie sie sind.
privacy-nothing-erased = Es wurde nichts gelöscht.
privacy-erased-meanwhile = Während dieser Befehl lief, wurden deine Daten oder die des Servers gelöscht, daher wurde nichts gespeichert. Gib ihn noch einmal ein, wenn du ihn noch brauchst.
privacy-bands = - **Deine gespeicherten Trupps**, die mit deinen Figuren aufbewahrt und gelöscht werden.

## When something goes wrong

database-locked = Die Datenbank des Bots ist beschäftigt. Nichts wurde geändert: Versuch es gleich noch einmal.
too-fast = So viel auf einmal schafft der Bot nicht. Nichts wurde geändert: Warte { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } und versuch es noch einmal.
database-full = Der Bot kann nichts speichern, vielleicht ist seine Festplatte voll. Nichts wurde geändert: Sag seinem Admin Bescheid und versuch es später noch einmal.
apology = Entschuldige, im Bot ist etwas schiefgegangen. Nichts wurde geändert. Sein Admin findet { $reference } im Log.
reply-lost = 📨 Falls die Antwort nicht angekommen ist:
lacks-view = ⚠️ Dem Bot fehlt hier **Kanal ansehen**, darum gibt es keine Kampfübersicht. Nutze `/combat status`.
lacks-send = ⚠️ Dem Bot fehlt hier **Nachrichten senden**, darum gibt es keine Kampfübersicht. Nutze `/combat status`.
lacks-send-in-threads = ⚠️ Dem Bot fehlt hier **Nachrichten in Threads senden**, darum gibt es keine Kampfübersicht. Nutze `/combat status`.
lacks-embed = ⚠️ Dem Bot fehlt hier **Links einbetten**, darum gibt es keine Kampfübersicht. Nutze `/combat status`.
lacks-attach = ⚠️ Dem Bot fehlt hier **Dateien anhängen**, darum erscheinen Spielpläne als Text.
lacks-pin = ⚠️ Die Kampfübersicht ist nicht angeheftet: Dem Bot fehlt hier **Nachrichten anheften**, oder die Pinnwand des Kanals ist voll.

## What Discord withholds, whatever the permissions say

lacks-membership = ⚠️ Der Bot ist nicht in diesem privaten Thread, darum gibt es keine Kampfübersicht. **@Erwähne** ihn hier, dann kommt sie mit dem nächsten Befehl.
lacks-uploads = ⚠️ Discord hat Uploads auf diesem Server eingeschränkt, darum erscheinen Spielpläne als Text.
file-not-attached = ⚠️ Discord hat Uploads auf diesem Server eingeschränkt, darum lässt sich die Datei nicht anhängen. Ist sie kurz, folgt ihr Text.
