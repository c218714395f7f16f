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
band-place-where = Sag mit `at` oder `reserve`, wohin **{ $name }** soll.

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
odds-no-known-enemy = Du weißt von keinem Gegner, der noch kämpft, also gibt es keine Chancen zu nennen.
