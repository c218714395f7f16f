## Saved bands

kind-band = Trupp
band-heading = **{ $name }**
band-saved = Gespeichert. **Meine Figuren…** vor dem Kampf oder `/join` bringt den Trupp mit.
band-replaced = Gespeichert, anstelle deines früheren Trupps mit diesem Namen.
band-deleted = Dieser Trupp ist gelöscht. Deine gespeicherten Figuren bleiben.
band-missing = Fehlt, weil die Figur gelöscht oder ihr Paket entfernt wurde: { $names }
band-all-missing = Alle Figuren von **{ $name }** wurden gelöscht oder mit ihrem Paket entfernt. Tritt mit anderen an und speichere sie mit `/band save`.
band-exists = Du hast schon einen Trupp namens **{ $name }**. Wähl einen anderen Namen.
no-bands = Du hast auf diesem Server keine Trupps. Stell in einem warband-Kampf einen zusammen und behalte ihn mit `/band save`.
bands-count-too = Jeder gespeicherte Trupp zählt als eine, also schafft auch `/band delete` Platz.
privacy-bands = - **Deine gespeicherten Trupps**, die mit deinen Figuren aufbewahrt und gelöscht werden.

## Arranging a band

band-place-too-late = Der Kampf hat begonnen. Ein Platzwechsel kostet jetzt einen Zug, mit `/move`, und die Reserve kommt mit `/recruit`.
band-place-where = Sag mit `at` oder `reserve`, wohin **{ NOM($name) }** soll.

## Edited characters, and the GM’s look at them

edited-character = ✏️ **{ $name }**: { $edits }
edits = wie { $model }, aber { $changes }
edit-of-field = { $field } { $before } → **{ $after }**
edit-same-value = Wert weiterhin **{ $value }**
characters-of = Die gespeicherten Figuren von { $user }:
characters-none-of = { $user } hat auf diesem Server keine gespeicherten Figuren.
characters-not-your-player = { $user } hat niemanden im Kampf dieses Kanals. Du kannst nach dem Beitritt nachsehen.

## A player’s fights, and their odds

fights-heading = **Deine offenen Kämpfe**
fights-none = Du bist auf diesem Server in keinem offenen Kampf. `/combat new` eröffnet einen.
fights-newest = Nur deine { $most } neuesten Kämpfe wurden angesehen.
fights-awaited = **Du bist dran**
fights-not-started = nicht begonnen
fights-round = Runde { $round }
fights-as-gm = Spielleiter
fights-aftermath = nach dem Kampf
fights-away = { $name } 😴
odds-no-known-enemy = Du weißt von keinem Gegner, der noch kämpft, also gibt es keine Chancen zu nennen.

## The pages behind “My characters…”

lobby-edited = { $stats } · ✏️ { $edits }
lobby-band-tools = **Meine Figuren…** zeigt alle Werte, die Stapel und die Chancen. Dort stellst du auch deinen Trupp auf und speicherst ihn.
button-menu-back = Zurück
button-topics = Nachschlagen…
shortcut-odds = Chancen
shortcut-fights = Meine Kämpfe
button-players = Figuren der Spieler…
button-band = Mein Trupp…
pick-topic = Wähl, worüber du lesen willst. `/help` hat das alles auch.
menu-topics = Wer ist wer…
menu-decks = Was in einem Stapel ist…
pick-player = Wähl, wessen gespeicherte Figuren du sehen willst.
no-players-yet = Noch ist niemand sonst beigetreten.
menu-players = Wähl einen Spieler…
label-player-of = Wer { ACC($name) } spielt
band-empty = Du hast noch niemanden in diesem Kampf. Geh zurück und wähl einen Trupp oder Figuren.
pick-member = Wähl, wen du umstellen, in die Reserve schicken oder streichen willst. Reihe 1 ist dem Gegner am nächsten.
menu-members = Wähl eine deiner Figuren…
note-in-reserve = In der Reserve
menu-places = Wähl einen Platz…
label-place-at = Auf { $place } stellen
note-swaps = Tauscht mit { DAT($name) }
button-reserve = In die Reserve
button-drop = Streichen
button-save-band = Meinen Trupp speichern…
form-save-band = Meinen Trupp speichern
form-band-name = Name (ersetzt deinen gleichnamigen Trupp)
band-save-how = Gib ihm mit `/band save name:` einen Namen.
button-bands = Gespeicherte Trupps
menu-delete-band = Einen Trupp löschen…
label-delete-band = { $name } löschen
band-confirm-delete = Diesen Trupp löschen? Das lässt sich nicht zurücknehmen.
button-delete-band = Ja, löschen
button-keep-band = Nein, behalten
