### Reading and writing packs, tables and stat blocks.
### Words in `code` are typed just so in a file, and stay in English.

## The list of problems

pack-refused = **{ $file }** lässt sich nicht verwenden. { $count ->
        [one] Das ist das Problem:
       *[other] Das sind die Probleme:
    }
pack-stats-refused = Diese Werte lassen sich nicht verwenden:
pack-in-line = Zeile { $number }: { $problem }
pack-in-row = Zeile { $number }: { $problem }
pack-in-field = **{ $field }**: { $problem }
pack-did-you-mean = { $problem } Meinst du „{ $nearest }“?
pack-more-problems = { $count ->
        [one] Es gibt noch ein weiteres Problem.
       *[other] Es gibt noch { $count } weitere Probleme.
    }
pack-countless-problems = Es gibt noch mindestens { $count ->
        [one] ein weiteres Problem.
       *[other] { $count } weitere Probleme.
    }

## Files

pack-too-large = Die Datei ist größer als { $most } MB. Teil sie in mehrere Pakete auf.
pack-too-many-entries = Die Datei hat mehr als { $most } Einträge. Teil sie in mehrere Pakete auf.
pack-too-deep = Das ist mehr als { $most } Ebenen tief verschachtelt. So viel braucht kein Paket.
pack-empty-file = Die Datei ist leer.
pack-workbook-too-large = Die Arbeitsmappe ist entpackt größer als { $most } MB. Kopiere die Kreaturen in eine neue, oder speichere ihr Blatt als CSV.
pack-workbook-damaged = Diese Arbeitsmappe oder dieses Archiv ist beschädigt oder unvollständig. Speichere die Datei erneut als .xlsx oder CSV.
pack-is-old-workbook = Das ist eine alte Office-Datei (.xls, .doc) oder eine mit Passwort. Speichere die Tabelle ohne Passwort als .xlsx oder CSV.
pack-is-other-workbook = Das ist eine Datei von LibreOffice oder Numbers oder eine binäre Arbeitsmappe. Speichere die Tabelle als .xlsx oder CSV.
pack-is-archive = Das ist ein Archiv. Entpacke es und nimm das Paket oder die Tabelle darin.
pack-is-picture = Das ist ein Bild und keine Textdatei. Nimm die Tabelle selbst, gespeichert als .xlsx oder CSV.
pack-is-document = Das ist ein Dokument (PDF, Word oder RTF). Kopiere seine Tabelle in eine Tabellenkalkulation, oder speichere das Paket als reinen Text.
pack-is-web-page = Das ist eine Webseite oder XML. Lade die Datei selbst herunter statt ihrer Seite, oder kopiere die Tabelle in eine Tabellenkalkulation.
pack-is-database = Das ist eine Datenbank. Nimm ein Paket in YAML oder JSON oder eine Tabelle mit Kreaturen.
pack-is-record = Das ist das Protokoll eines Kampfes, das `khumaar verify` liest. Ein Paket bekommst du mit `/pack export`.
pack-not-text = Hier steht ein Steuerzeichen, das in reinem Text nicht vorkommt. Speichere das Paket als YAML oder JSON oder die Tabelle als CSV, in UTF-8.
pack-not-utf8 = Ein Buchstabe hier ist nicht in UTF-8. Speichere die Datei als UTF-8 (in einer Tabellenkalkulation als „CSV UTF-8“ oder .xlsx). Wo sie ein � zeigt, tippe den Buchstaben neu.

## YAML and JSON

pack-json-syntax = JSON erlaubt hier kein „{ $found }“. Schau, ob kurz davor ein Komma, eine Klammer oder ein doppeltes Anführungszeichen fehlt.
pack-json-cut-short = Die Datei endet, bevor alle Klammern geschlossen sind.
pack-yaml-syntax = Das ist kein gültiges YAML. Schau hier und knapp darüber, ob ein Doppelpunkt, ein Komma, eine Klammer oder ein Anführungszeichen fehlt oder eine Zeile falsch eingerückt ist. Text, der mit einem Sonderzeichen beginnt, braucht Anführungszeichen.
pack-yaml-indent = YAML erkennt nicht, wozu das gehört. Rück die Felder eines Eintrags gleich weit ein, schließ jede Klammer, setz ein Leerzeichen hinter jeden Doppelpunkt und Anführungszeichen um Text, der einen Doppelpunkt enthält.
pack-yaml-tab = YAML wird mit Leerzeichen eingerückt. Ersetze die Tabulatoren.
pack-yaml-several = Eine Datei enthält ein Paket, aber `---` beginnt hier ein weiteres.
pack-yaml-tag = YAML hält „{ $found }“ für ein Tag, und Pakete haben keine. Setz Text, der mit einem Ausrufezeichen beginnt, in Anführungszeichen.
pack-yaml-comment = YAML hält das `#` nach „{ $found }“ für den Anfang eines Kommentars. Setz einen solchen Namen in Anführungszeichen, oder bei einem Kommentar ein Leerzeichen hinter das `#`.
pack-note-comment = In Zeile { $line } gilt „{ $found }“ als Kommentar. Gehört es zum Text, setze den ganzen Text in Anführungszeichen.
pack-note-comment-in-list = In der Liste ab Zeile { $line } wurde „{ $found }“ als Kommentar gelesen. Ist es ein Eintrag, setze ihn in Anführungszeichen.
pack-yaml-lost-row = „{ $found }“ sieht aus wie eine Reihe der Karte, die YAML als Kommentar lesen oder an die vorige hängen würde. Schreibe jede Reihe in eine eigene Zeile, mit Strich davor und in Anführungszeichen.
pack-yaml-unknown-alias = Weiter oben heißt kein Anker „{ $found }“. Setz Text, der mit einem Sternchen beginnt, in Anführungszeichen.
pack-yaml-blown-up = Mit ausgeschriebenen Aliasen wäre die Datei zu groß.
pack-yaml-too-dense = Die Datei hat zu viele Werte, um sie als YAML zu lesen. Teil sie in mehrere Pakete auf oder speichere sie als JSON.

## The top of a pack

pack-no-name = Das Paket braucht einen Namen. In einer Datei schreibst du etwa `pack: meine-monster`.
pack-not-a-pack = { $looks } Ein Paket beginnt mit `pack:` und seinem Namen sowie `rules:` und seinem Spiel, danach folgen Listen wie `creatures:`.
pack-document-is-list = Das ist eine bloße Liste.
pack-document-is-table = Das sieht aus wie eine Tabelle, deren Dateiname auf .csv enden muss.
pack-document-is-text = Das sieht aus wie gewöhnlicher Text.
pack-no-rules = Das Paket braucht `rules:` und sein Spiel, also { $games }.
pack-unknown-rules = Regeln namens „{ $found }“ gibt es nicht. Nimm { $games }.
pack-other-rules = Die Datei ist für { $own }, verlangt war aber { $asked }. Lass die Option `rules` weg.
pack-newer-version = Das Paket hat Version { $found }, dieser Khumaar liest aber nur bis Version { $newest }. Bitte den Admin des Bots um ein Update.
pack-bad-version = „{ $found }“ ist keine Version. Schreib { $newest } oder lass das Feld weg.
pack-not-a-list = Das muss eine Liste von Einträgen sein. Beginne in YAML jeden mit einem Strich oder setz sie in JSON in eckige Klammern.

## Tables

pack-table-no-column = Die Tabelle braucht eine Spalte „{ $field }“.
pack-table-no-rows = Unter der Kopfzeile stehen keine Kreaturen.
pack-table-too-wide = Die Tabelle hat mehr als { $most } Spalten. Behalte nur die mit den Werten der Kreaturen.
pack-table-too-many = Die Datei hat Tabellen mit mehr als { $most } verschiedenen Kopfzeilen. Gib ihnen dieselben Spalten oder teile die Datei auf.
pack-table-side-by-side = Hier stehen zwei Tabellen nebeneinander. Verschiebe die eine unter die andere.
pack-cell-date = Diese Zelle ist ein Datum oder eine Uhrzeit, wie sie eine Tabellenkalkulation aus Eingaben wie 2-4 oder 1:30 macht. Formatiere sie als Zahl oder Text und tippe sie neu.
pack-cell-percentage = Diese Zelle ist eine Prozentangabe. Formatiere sie als Zahl oder Text und tippe sie neu.
pack-cell-error = „{ $found }“ ist ein Fehler der Tabellenkalkulation und kein Wert. Korrigiere die Formel der Zelle oder tippe ihren Wert ein.
pack-cell-formula = Die Formel „{ $found }“ wurde ohne Ergebnis gespeichert. Öffne die Datei in einer Tabellenkalkulation, lass sie neu berechnen und speichere sie, oder tippe den Wert ein.
pack-table-other-rules = Die Tabelle wurde für { $read } gelesen, ihre Spalten sehen aber nach { $likelier } aus. Nenn das Spiel mit der Option `rules`.
pack-table-above-header = Das sieht nach einer Kreatur aus, steht aber über der Kopfzeile. Verschieb es darunter.
pack-table-stray-cell = „{ $found }“ steht in Spalte { $column }, die keine Überschrift hat. Gib ihr eine oder setz Zellen mit Kommas in Anführungszeichen.
pack-table-open-quote = Hier beginnt ein Anführungszeichen, das nie geschlossen wird.
pack-table-greedy-quote = Hier öffnet sich ein Anführungszeichen und zieht die Zeilen darunter bis zum nächsten in seine Zelle. Entferne es, oder schreibe `""""`, wenn es gemeint ist.
pack-table-foreign-columns = Für diese Spalten haben die Werte kein Feld: { $found }. Setze `#` vor jede ihrer Überschriften, dann werden sie übersprungen. Die Felder sind: { $fields }.
pack-table-other-list = Das sieht aus wie eine Tabelle für { $list }, aber eine Tabelle kann nur Kreaturen enthalten. Schreibe sie in ein YAML- oder JSON-Paket, in die Liste „{ $list }“.
pack-table-no-header = { $looks } Eine Tabelle mit Kreaturen hat eine Kopfzeile, die mindestens { $fields } nennt, und darunter in jeder Zeile eine Kreatur.
pack-looks-pack = Das sieht aus wie ein Paket, dessen Dateiname auf .yaml oder .json enden muss.
pack-looks-script = Das sieht aus wie ein Skript für `khumaar play`.
pack-looks-sideways = Diese Tabelle liegt quer, mit einer Kreatur je Spalte. Kopiere sie und füge sie transponiert ein.
pack-looks-stat-block = Das sieht aus wie die Werte einer Kreatur, die die Option `stats` von `/spawn` oder `/character edit` nimmt.
pack-looks-spaced = Diese Spalten sind nur durch Leerzeichen getrennt. Setze Kommas dazwischen.
pack-looks-map = Das sieht aus wie eine Karte, die in die Liste `maps` eines Pakets gehört.
pack-looks-headless = Es gibt keine Kopfzeile: Die Tabelle beginnt gleich mit „{ $found }“.
pack-looks-other-table = Das sieht aus wie eine Tabelle über etwas anderes, mit den Spalten „{ $found }“.
pack-looks-prose = Das sieht aus wie gewöhnlicher Text, der mit „{ $found }“ beginnt.
pack-note-prose = Text außerhalb der Tabelle wurde übersprungen, zuerst in Zeile { $row } („{ $found }“).
pack-note-sheets = Nur das Blatt „{ $found }“ wurde gelesen, nicht aber: { $skipped }. Um ein anderes zu importieren, speichere es als eigene Datei.
pack-note-hidden-rows = Ausgeblendete Zeilen wurden wie die anderen gelesen: { $found }. Lösche die, die du nicht willst.
pack-note-hidden-columns = Ausgeblendete Spalten wurden wie die anderen gelesen: { $found }. Lösche die, die du nicht willst.
pack-note-other-table = Die Tabelle in Zeile { $row } („{ $found }“) hat keine Kopfzeile mit Werten und wurde übersprungen.
pack-note-spill = In Zeile { $row } gilt „{ $found }“ als Notiz in der Spalte „{ $heading }“. Gehört es zu „{ $before }“, setze diese ganze Zelle in Anführungszeichen.
pack-note-title = Zeile { $row } („{ $found }“) wurde als Überschrift übersprungen.
pack-note-remarks = Die Spalte „{ $found }“ gehört nicht zu den Werten und wurde übersprungen.
pack-note-descriptions = Beschreibungen wurden auf { $most } Zeichen gekürzt, zuerst in Zeile { $row }.
pack-note-total = Zeile { $row } zählt die anderen zusammen und wurde übersprungen.

## Fields and values

pack-unknown-field = Ein Feld „{ $found }“ gibt es hier nicht.
pack-unknown-field-among = Ein Feld „{ $found }“ gibt es hier nicht. Es gibt: { $fields }.
pack-repeated-field = Das steht doppelt da. Behalte eines.
pack-repeated-field-as = Das steht doppelt da, als „{ $first }“ und als „{ $second }“. Behalte eines.
pack-repeated-name = Der Eintrag in Zeile { $number } heißt schon so. Großschreibung, Akzente und Umlautpunkte machen keinen Unterschied.
pack-misplaced-field = Dieses Feld passt nicht zu den anderen seines Eintrags.
pack-field-alone = Hier fehlen ein Doppelpunkt und ein Wert.
pack-missing = Das fehlt. Erwartet wird { $allowed }.
pack-empty-item = Das ist leer, erwartet wird aber { $allowed }. In YAML braucht Text, der mit `#` beginnt, Anführungszeichen.
pack-wrong-kind = Erwartet wird { $allowed }.
pack-wrong-value = „{ $found }“ ist nicht erlaubt. Erwartet wird { $allowed }.
pack-ambiguous-number = „{ $found }“ kann { $small } oder { $large } bedeuten. Schreib die Zahl, die du meinst.
pack-long-list = Das hat { $count } { $count ->
        [one] Eintrag
       *[other] Einträge
    }, erwartet wird aber { $allowed }.
pack-long-legend = Eine Legende darf höchstens { $most } Symbole haben.
pack-bad-symbol = Ein Symbol ist ein einzelnes sichtbares Zeichen.
pack-unknown-reference = Kein Paket hat „{ $found }“ in seiner Liste der { $list }.
pack-stat-without-value = Das braucht einen Wert. Zum Leeren schreib „{ $field }:“ und nichts dahinter.

## Each of these completes “Erwartet wird …”, in the nominative.

pack-allowed-name = ein Name
pack-allowed-text = ein Text mit 1 bis { $most } Zeichen
pack-allowed-number = eine ganze Zahl von { $least } bis { $most }
pack-allowed-flag = ja oder nein
pack-allowed-list = { $least ->
        [0] eine Liste mit höchstens { $most }
       *[other] eine Liste mit { $least } bis { $most }
    } { $most ->
        [one] Eintrag
       *[other] Einträgen
    }
pack-allowed-legend = eine Legende aus Symbolen und ihrer Bedeutung
pack-allowed-fields = ein Eintrag mit Feldern aus dieser Auswahl: { $fields }

## Exporting

pack-export-not-a-table = In eine Tabelle passen nur Kreaturen, dieses Paket hat aber { $lists }. Exportiere es als YAML oder JSON.
pack-export-only-json = In diesem Format ließe sich das Paket nicht wieder importieren. Exportiere es als JSON.
pack-export-too-large = Dieses Paket ist zu groß geworden für eine Datei, die sich wieder importieren ließe.

## Faults in an adventure or a piece of an expedition

adventure-one-kind = Gib genau eines von { $kinds } an.
adventure-story-lines = Eine Szene hat höchstens { $most } Zeilen einfachen Text. Teile sie in zwei.
adventure-scene-missing = Die Szene „{ $name }“ fehlt. Ergänze sie oder nenne eine andere.
adventure-name-twice = „{ $name }“ gibt es zweimal. Benenne eines um.
adventure-scene-out-of-reach = Von der ersten Szene führt kein Weg zu „{ $name }“. Leg einen an oder nimm sie heraus.
adventure-no-ending = Die Szene „{ $name }“ führt zu keinem Ende. Gib ihr einen Weg zu einer Szene mit `ending: true`.
adventure-roll-certain = Dieser Wurf ergibt { $least } bis { $most }. Mit `need: { $need }` geht er also immer gleich aus und führt zu keinem Ende. Ändere `need` oder `dice`.
adventure-too-many-enemies = Der Kampf einer Szene hat höchstens { $most } Gegner. Nimm einige heraus: Bei Bedarf kommen Kopien dazu.
adventure-map-too-small = Der Spielplan braucht neben den Gegnern Platz für { $heroes } Helden. Mach ihn größer.
adventure-too-large = Ein Abenteuer darf mit allem, was es nennt, { $kilobytes } KB groß sein. Teile es in zwei.
adventure-faulty = Der Kampf der Szene „{ $scene }“ lässt sich mit den Paketen dieses Servers nicht aufbauen.
adventure-flag-unset = Keine Szene setzt den Merker „{ $name }“. Trag ihn bei einer Szene unter `sets` ein oder nenne einen anderen.
adventure-thing-ungiven = Keine Szene gibt das Ding „{ $name }“. Trag es im `gift` einer Szene unter `things` ein oder nenne ein anderes.
adventure-name-unknown = Keine Szene setzt einen Merker oder gibt ein Ding namens „{ $name }“. Prüf die Schreibweise oder nimm es heraus.
adventure-stuck = Eine Gruppe kann hier festsitzen, ohne offenen Weg zu einem Ende. Ergänze einen ohne `needs`: Auf Klassen und Münzen ist kein Verlass.
adventure-stuck-with = Eine Gruppe kann hier festsitzen, ohne offenen Weg zu einem Ende, wenn sie dies hat: { $names }. Ergänze einen ohne `needs`: Auf Klassen und Münzen ist kein Verlass.
adventure-way-never-open = Der Weg „{ $way }“ ist nie offen: Keine Gruppe kommt mit dem her, was er braucht, oder ein früherer mit derselben Aufschrift geht immer vor. Ändere seine `needs` oder nimm ihn heraus.
adventure-roll-stat-certain = Mit einem Wert dazu geht dieser Wurf für manche Gruppen immer gleich aus und führt zu keinem Ende. Lass `won` zu einem führen, und auch `lost`, wenn die Würfel allein `need` nicht erreichen.
adventure-too-tangled = Szenen, Merker und Dinge ergeben mehr als { $most } Kombinationen, zu viele für die Prüfung. Lösch erledigte in späteren Szenen mit `clears`.
adventure-fight-source = Gib einem Kampf entweder `encounter` oder `map` und `enemies` und vielleicht `goal`.
adventure-too-many-needs = Höchstens { $most } der `enemies` eines Kampfes können `needs` haben. Schreib für den Rest einen zweiten Kampf.
adventure-without-needs = Der Kampf muss auch ohne die Gegner mit `needs` gehen. { $fault }
adventure-asides-long = Die Zusätze einer Szene haben zusammen höchstens { $most } Zeichen. Kürze sie oder teil die Szene.
adventure-victory-early = Nur eine Szene mit `ending: true` kann `victory` haben. Verschieb es in eine solche.
piece-not-a-line = Der Text eines Bausteins ist eine Zeile schlichter Text.
piece-ward = Eine Aufgabe hat genau dann ein `ward`, wenn ihr `goal` `protect` ist.
pack-bad-open = Es muss `true` oder `false` sein.
