## Free rolls

option-roll-secret = Nur du siehst den Wurf
roll-operation = { $left } { $sign } { $right }
roll-negative = −{ $shown }
roll-brackets = ({ $shown })
roll-dropped = ~~{ $shown }~~
roll-exploded = { $shown }!
roll-stopped = { $sum } (bei { $dice } Würfeln war Schluss mit dem Explodieren, mehr hat kein Wurf)
roll-endless = Dieser Würfel würde bei jeder Zahl explodieren, ohne Ende. Lass ihn nur bei der höchsten explodieren, etwa mit `3W6!`.
roll-keeps-none = So würden alle Würfel gestrichen. Behalte mindestens einen, etwa mit `4W6kh3` oder `4W6d1`.
roll-no-number = Dieser Wurf teilt durch null, oder sein Ergebnis ist zu groß. Ändere seine Zahlen.

## Names

ambiguous-pointer = „{ $typed }“ kann { $names } sein. Gib den Namen an.

## Importing

option-import-name = Der Name des Pakets, statt dem der Datei
packs-unnamed = Die Datei hat keinen eigenen Namen und hat darum kein Paket ersetzt. Um dieses später zu ersetzen, importiere mit der Option `name` auf „{ $name }“.

## Corrections

share-set = **{ $name }**: Der Anteil an den Münzen dieses Kampfes ist jetzt { $coins }. Den Besitz ändert `/gm give`.
