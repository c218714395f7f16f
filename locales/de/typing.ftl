## Free rolls

option-roll-secret = Nur du siehst den Wurf
option-roll-times = Wie oft gewürfelt wird
roll-operation = { $left } { $sign } { $right }
roll-negative = −{ $shown }
roll-brackets = ({ $shown })
roll-dropped = ~~{ $shown }~~
roll-exploded = { $shown }!
roll-stopped = { $sum } (bei { $dice } Würfeln war Schluss mit dem Explodieren, mehr hat kein Wurf)
roll-endless = Dieser Würfel würde bei jeder Zahl explodieren, ohne Ende. Lass ihn nur bei der höchsten explodieren, etwa mit `3W6!`.
roll-keeps-none = So würden alle Würfel gestrichen. Behalte mindestens einen, etwa mit `4W6kh3` oder `4W6d1`.
roll-no-number = Dieser Wurf teilt durch null, oder sein Ergebnis ist zu groß. Ändere seine Zahlen.
roll-notation-in-comment = „{ $word }“ würde den Wurf ändern, lässt sich hier aber nicht lesen. Schreibe es wie in `4d6kh3`, `4d6dl1`, `3d6!`, `1d20+2 adv` oder `6x 2d6`. Ist es nur ein Kommentar, setze `#` davor.
roll-no-single-die = Bei Vorteil und Nachteil wird ein einzelner Würfel zweimal geworfen, und dieser Wurf hat keinen. Nimm einen Würfel dazu und behalte die besten oder schlechtesten, wie in `3d6kh2` oder `3d6kl2`.
roll-too-often = Ein Wurf geht 1- bis { $most }-mal auf einmal. Zum Multiplizieren schreibe `*`, wie in `100*1d6`.
roll-times-differ = Bei den Würfeln steht { $written }×, in der Option `times` aber { $times }×. Lass eines davon weg.
rolled-several = { $user } würfelt { $dice } ({ $times } Würfe):

## Names

ambiguous-pointer = „{ $typed }“ kann { $names } sein. Gib den Namen an.

## Importing

option-import-name = Der Name des Pakets, statt dem der Datei
packs-unnamed = Die Datei hat keinen eigenen Namen und hat darum kein Paket ersetzt. Um dieses später zu ersetzen, importiere mit der Option `name` auf „{ $name }“.

## Corrections

share-set = **{ $name }**: Der Anteil an den Münzen dieses Kampfes ist jetzt { $coins }. Den Besitz ändert `/gm give`.
