### A server’s own packs.

## Importing, listing and saving

packs-pack = 📦 **{ $name }** ({ $game }): { $counts }
packs-imported = Das Paket ist importiert.
packs-replaced = Das Paket ersetzt das gleichnamige. Laufende Kämpfe behalten, was sie haben.
packs-removed = **{ $name }** ist entfernt. Laufende Kämpfe behalten, was sie haben.
packs-saved = Gespeichert und ab jetzt bei `{ $command }` zu haben.
packs-changed-meanwhile = Ein anderer Befehl hat das Paket „{ $name }“ gerade geändert. Dieser hat nichts geändert: Versuch ihn noch einmal.
packs-nothing-new = Genau diese Kreatur hat der Server schon. Gib ihr mit `name:` einen Namen, um eine Kopie zu speichern.
packs-other-game = **{ $name }** ist ein Paket für { $game }. Gib einen anderen Namen an.
packs-own = **Pakete dieses Servers**
packs-empty = Dieser Server hat keine eigenen Pakete. `/pack import` liest eines ein.
packs-starters = **Mitgeliefert**
no-encounters = In { $game } gibt es keine Begegnungen. `/pack save-enemy` speichert eine einzelne Kreatur.
too-many-packs = Ein Server kann höchstens { $most } { $most ->
        [one] Paket
       *[other] Pakete
    } haben. Schaff Platz mit `/pack remove`.
packs-too-large = Die Pakete eines Servers dürfen zusammen höchstens { $megabytes } MB groß sein. Schaff Platz mit `/pack remove`.
upload-too-large = Die Datei ist größer als { $megabytes } MB. Teil sie in kleinere auf.
upload-elsewhere = Die Datei liegt nicht bei Discord. Häng sie an den Befehl an.
upload-failed = Die Datei ließ sich nicht von Discord laden. Häng sie noch einmal an.
list-creatures = { $count } { $count ->
        [one] Kreatur
       *[other] Kreaturen
    }
list-spells = { $count } Zauber
list-weapons = { $count } { $count ->
        [one] Waffe
       *[other] Waffen
    }
list-powers = { $count } { $count ->
        [one] Kraft
       *[other] Kräfte
    }
list-cards = { $count } { $count ->
        [one] Karte
       *[other] Karten
    }
list-bands = { $count } { $count ->
        [one] Trupp
       *[other] Trupps
    }
list-maps = { $count } { $count ->
        [one] Spielplan
       *[other] Spielpläne
    }
list-encounters = { $count } { $count ->
        [one] Begegnung
       *[other] Begegnungen
    }
packs-unnamed = Die Datei hat keinen eigenen Namen und hat darum kein Paket ersetzt. Um dieses später zu ersetzen, importiere mit der Option `name` auf „{ $name }“.

## Replacing or removing one

shortcut-restore = Altes Paket zurückholen
restore-too-late = Seither ist hier anderes geschehen. Importiere die Kopie, um das alte Paket zurückzubekommen.
loss-dropped = ⚠️ Entfallen: { $names }
loss-changed = Geändert: { $names }
loss-breaks-characters = ⚠️ Diese gespeicherten Figuren können so nicht mehr beitreten: { $names }
loss-breaks-entries = ⚠️ Diese Einträge funktionieren nicht mehr: { $names }
loss-of-character = **{ $name }** von { $user } (braucht { $missed })
loss-of-entry = **{ $name }** (braucht { $missed })
loss-copy = Hier ist eine Kopie des bisherigen Pakets. `/undo` holt es zurück.

## Inventions

invented-spell = Ein neuer Zauber: **{ $name }**
invented-spell-use = Damit ihn jemand kann, trag { $name } bei `/character edit` unter `spells` ein, oder bei `/spawn` in `stats`.
invented-map = 🗺️ Ein neuer Spielplan: **{ $name }**. `/combat new map:` bietet ihn jetzt an.
    .seals = 🗺️ Eine neue Arena: **{ $name }**. `/combat new map:` bietet sie jetzt an.
invented-map-how = Gib die Reihen in `rows` an, mit `/` dazwischen, etwa `rows:H..#/...E`.
entry-replaced = Das ersetzt den bisherigen Eintrag { $name }.
no-maps = { $game } hat keine Spielpläne. Gib `rules:quest` oder `rules:seals` an.
invention-undo = `/undo` nimmt das zurück.
invention-stays = { $command } bleibt: Das Paket wurde seither geändert, oder du darfst es nicht ändern. Das nächste `/undo` geht weiter zurück.
