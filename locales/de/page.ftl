### The words of the board’s page, which is sent this whole file.

## The start page

page-motto = Abenteuer für die ganze Familie
page-under-way = Weiterspielen
page-adventures = Wähle ein Abenteuer
page-single-fight = Oder nur ein Kampf
page-single-fight-about = Wähle Spiel, Gegner und Helden selbst.
page-finished = Zu Ende gespielt
page-language = Sprache
page-credit = Emoji: Twemoji von Twitter und Mitwirkenden, CC BY 4.0

## Getting in

page-invited = Du bist an diesen Tisch eingeladen.
page-your-name = Wie heißt du?
page-play = Mitspielen
page-only-watch = Nur zuschauen
page-no-link = Du brauchst einen Link
page-no-link-help = Scanne den Code auf dem Bildschirm des Gastgebers, oder nutze /board link in Discord.
page-denied = Dieser Link gilt nicht mehr
page-denied-help = Bitte die Person, von der du ihn hast, um einen neuen.
page-connecting = Verbinde…
page-lost = Die Verbindung ist weg. Neuer Versuch…
page-invite = Andere einladen
page-invite-scan = Scanne das mit einem Handy im selben Netz, um mitzuspielen oder zuzuschauen.
page-invite-local = Dieser Link gilt nur auf diesem Computer. Damit Handys mitspielen können, starte das Spielbrett mit „npm start -- board --lan“.
page-invite-link = Link der Einladung
page-invite-code = QR-Code der Einladung
page-uninvite = Alle Links zu diesem Tisch beenden

## At a table

page-party = Die Helden
page-coins = Münzen
page-potions = Heiltränke
page-menu = Menü
page-home = Startseite
page-sounds = Töne
page-read-aloud = Vorlesen
page-story = Was bisher geschah
page-story-empty = Noch ist nichts geschehen.
page-skip = Tippen zum Überspringen
page-whole-map = Ganzen Spielplan zeigen
page-zoom-in = Vergrößern
page-sheet = Bogen
page-cancel = Abbrechen
page-close = Schließen
page-send = Fertig
page-search = Suchen
page-search-none = Dazu passt nichts. Versuch es mit weniger Buchstaben.
page-search-more = Es gibt noch mehr. Tippe einen Namen, um sie zu finden.
page-prepare = Selbst gemacht
page-editor = Editor
page-editor-about = Male einen Spielplan, stelle Gegner auf und erfinde Kreaturen.
page-denied-editor = Bitte um einen neuen, oder nimm /pack edit für den Editor. Dieser Browser hat deine Entwürfe behalten.
page-run = Oder sei der Spielleiter
page-gm-screen = Der Spielleiterschirm
page-gm-enemy = Gegner
page-gm-undo = Zurück
page-gm-look = Sicht der Spieler
page-gm-looking = Das sehen die Spieler.
page-gm-return = Meine Sicht
page-gm-table = Tisch
page-gm-lobby = Lobby
page-gm-rulings = Entscheiden…
page-gm-place = Versetzen
page-gm-place-where = Tippe auf den neuen Platz.
page-gm-face = Drehen
page-gm-face-where = Tippe dorthin, wohin der Blick gehen soll.
page-gm-change = Ändern…
page-gm-add = Gegner hinzufügen
page-gm-add-here = Gegner hier…
page-gm-hidden = verborgen
page-gm-ally = Verbündeter
page-gm-as = Als was
page-gm-advice = Tippe zum Ändern auf eine Figur oder ein Feld, oder zieh eine Figur.
page-gm-waiting = Füge Gegner hinzu und lass die Spieler beitreten. Dann kannst du beginnen.
page-gm-turn = Ganzer Zug
page-gm-take-back = Du spielst wieder die Gegner und siehst durch den Nebel.
page-locked = Dieser Tisch ist für neue Spieler geschlossen. Du kannst zuschauen.
page-gm-waiting-players = Lass die Spieler beitreten. Dann kannst du beginnen.
