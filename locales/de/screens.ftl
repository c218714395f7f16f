### Buttons, menus, the lobby and the tracker. Labels are plain text, and short enough for a phone.

## Buttons and menus

button-start = Los!
button-own-character = Meine Figuren…
button-auto = Bot spielt die Gegner
button-map = Spielplan
    .seals = Arena
button-loot = Münzen teilen
button-secret = Verdeckte Aktionen
button-enemies = Gegner spielen
button-actors = Anderer Gegner…
button-hand = Meine Karten
button-agree = Zustimmen
button-decline = Ablehnen
menu-actors = Wer ist jetzt dran?
menu-join = Mitkämpfen als…
menu-spawn = Spielleiter: Gegner aufstellen…
pick-character = Wähl eine Figur. Mit `/character create` machst du dir eine eigene.
pick-enemy = Wähl einen Gegner.
label-join = Als { $name } spielen
label-spawn = { $name } aufstellen
label-more = Mehr…
label-in-game = { $name } ({ $game })
label-chance = { $label } ({ $percent } %)
label-attack = Angriff auf { ACC($target) }
label-with = { $label } mit { DAT($weapon) }
label-aimed = { $label }, Zielen +{ $aim }
label-approach = Zu { DAT($name) }
label-move = { $place }
label-cast = { $spell }
label-release = Beende { $spell }
label-use = { $what } nutzen
    .warband = { $what }
label-replacing = { $label }, ersetzt { $old }
label-reload = { ACC($weapon) } nachladen
label-draw = Aus { $decks } ziehen
label-draw-two = Zweimal aus { $deck } ziehen
label-recruit = { ACC($name) } anwerben
label-on = { $label } auf { ACC($target) }
label-at = { $label } ({ $place })
label-by = { $name }: { $label }
label-range = { $first } – { $last }
verb-attack = Angreifen
verb-special = Weitere Varianten
verb-move = Bewegen
verb-approach = Zu jemandem gehen
verb-cast = Zaubern
    .quest = Spezialfähigkeit
    .seals = Siegel wirken
verb-use = Nutzen
verb-pass = Passen
    .seals = Zug beenden
verb-concentrate = Konzentrieren
verb-release = Siegel beenden
verb-reload = Nachladen
verb-summon = Monster rufen
verb-wait = Warten
verb-react = Reagieren
verb-draw = Ziehen
verb-recruit = Anwerben
choice-yes = Ja
choice-no = Nein
tap-stale = Diese Auswahl ist von vorhin, der Kampf ist schon weiter.
tap-repeated = Das hast du schon angetippt. Für ein weiteres Mal nimm die neueste Nachricht.
tap-unknown = Kein Knopf und kein Menüeintrag heißt „{ $typed }“. `/combat status` zeigt die aktuellen.

## Asking first

button-sure = Ja: { $choice }
button-not-sure = Nein, zurück
confirm-quit = Damit endet das Abenteuer für alle. Die Helden behalten, was sie haben. Beenden?
confirm-concede = Dein ganzes Team verlässt das Spiel und kommt nicht zurück. Aufgeben?
confirm-leave = Alle deine Helden verlassen den Kampf, den die anderen dann verlieren könnten. Gehen?
confirm-part = Alle deine Helden verlassen die Gruppe, und die anderen ziehen ohne sie weiter. Gehen?
confirm-undo = Das nimmt den letzten Befehl zurück, von wem er auch kam, und seine Würfel verfallen. Zurücknehmen?
proxy-confirm = Gerade entscheidet **{ NOM($name) }**. Willst du stellvertretend „{ $choice }“ wählen?
proxy-yes = Ja, für { ACC($name) }

## A turn

screen-heading = Runde { $round } · { $cue }
screen-actor = **{ $name }** { $life }
label-get-in-range = Auf { ACC($name) } vorrücken
label-go-round = Umweg zu { DAT($name) }
label-cast-on-self = { $spell } auf dich selbst
menu-other-spells = Andere Zauber und Ziele…
more-heading = **Weitere Möglichkeiten**
button-rest = Alles andere…
button-all-heroes = Alle
menu-answers = Feste Antworten…
shortcut-sheet = Bogen
shortcut-undo = Rückgängig
shortcut-leave = Kampf verlassen
shortcut-concede = Aufgeben
shortcut-block_ask = Blocken: mich fragen
shortcut-block_always = Blocken: immer
shortcut-block_never = Blocken: nie
shortcut-strike_ask = Gelegenheitsangriff: mich fragen
shortcut-strike_always = Gelegenheitsangriff: immer
shortcut-strike_never = Gelegenheitsangriff: nie
screen-life = ❤️ { $life }

## The lobby

shortcut-begin = Kampf beginnen
shortcut-back = Wahl zurücknehmen
menu-game = Wähle ein Spiel…
menu-encounter = Wähle die Gegner…
lobby-heading = **{ $game }**: { $about }
lobby-encounter = { $icon } **{ $name }** · { $game }
lobby-hero = **{ $name }** ({ $user }) { $stats }
lobby-team = 🚩 **{ $name }**: { $names }
lobby-more = … und { $count } weitere
lobby-enemies = Gegner: { $names }
lobby-copies = { $icon } { $name } × { $count }
lobby-played-by-bot = 🤖 Der Bot spielt die Gegner.
lobby-played-by-gm = { $gm } spielt die Gegner oder überlässt sie dem Bot.
lobby-next-encounter = 👇 Wähle die Gegner und dann eure Helden.
lobby-next-join = 👇 Alle wählen ihre Figur. Neu hier? `/help` erklärt das Spiel.
lobby-next-start = 👇 Sind alle dabei, startet { $gm } den Kampf.

## The ending

ending-hero = **{ $name }** ({ $user }): { $deeds }
deed-wounds = 💥 { $count } ausgeteilt
deed-felled = 💫 { $count } besiegt
deed-healed = 💚 { $count } geheilt
deed-none = war dabei
ending-keep = Ein fertiger Held nimmt seine Münzen in den nächsten Kampf mit. Behalte ihn, um ihn auch anderswo zu spielen.
shortcut-keep = Helden behalten
shortcut-rematch = Revanche
shortcut-party = Nächster Kampf
label-next = Nächster Kampf: { $name }

## The tracker

status-setup = **{ $game } · Vorbereitung**
status-fight = **{ $game } · Runde { $round }**
status-aftermath = **{ $game } · nach dem Kampf**
status-over = **{ $game } · vorbei**
status-gm = Spielleiter: { $gm }
status-gm-piloted = Spielleiter: { $gm }, vertreten durch den Bot
status-winner = 🏆 Ergebnis: **{ $winner }**
status-team = { $number }) **{ $name }** · 🪙 { $gold } · 🃏 { $cards }
status-team-out = { $number }) **{ $name }** · ausgeschieden
status-order = Reihenfolge: { $labels }
winner-heroes = Sieg der Helden
winner-enemies = Sieg der Gegner
winner-draw = Unentschieden
winner-team = Sieg für Team { $name }
alt-squares = Ein Spielplan aus { $columns } mal { $rows } Feldern.
alt-hexes = Eine Arena aus { $columns } mal { $rows } Hexfeldern.
alt-lines = Die Schlachtreihen der Teams.
legend-active = am Zug
legend-down = am Boden
legend-exposed = ungedeckt
legend-wall = Mauer
legend-seal-wall = magische Mauer
legend-seal-slow = bremsendes Siegel
legend-coins = Münzen
legend-ladder = Leiter
legend-raised = erhöht
legend-fire = Feuer
legend-water = Wasser
legend-earth = Erde
legend-air = Luft
legend-element = anderes Element

## Tools, and their boxes

menu-tools = 🔧 Entscheiden oder erfinden…
tool-quick = Wirkung auswählen
tool-effect = Wirkung schreiben
tool-give = Geben oder nehmen
tool-rename = Umbenennen oder entlarven
tool-flee = Ein Gegner flieht
tool-surrender = Ein Gegner ergibt sich
tool-ally = Verbündete holen
tool-terrain = Etwas auf den Spielplan legen
    .seals = Etwas in die Arena legen
tool-bed = Der Bot vertritt jemanden
tool-spell = Zauber erfinden
tool-map = Spielplan zeichnen
    .seals = Arena zeichnen
tool-friend = Jemand spielt für mich
tool-wake = Eine Figur zurücknehmen
tool-name = Name und Gesicht
tool-pick = Wähle aus.
pick-own-hero = Welche Figur?
pick-face = Wähle ein Gesicht. Danach kommt der Name.
tool-nothing-to-pick = Gerade steht niemand zur Wahl.
tool-type = Tippe: { $command }
tool-gm = Der Spielleiter
box-effect = Wirkung
box-effects = Wirkungen
box-note = Grund
box-coins = Münzen
box-potions = Heiltränke
box-name = Name
box-icon = Emoji
box-at = Wo
box-holds = Was darin ist
box-range = Reichweite
box-uses = Anwendungen
box-rows = Der Spielplan, ein Emoji pro Feld
    .seals = Die Arena, ein Emoji pro Feld
tool-encounter = Eine Begegnung aufbauen
tool-enemy = Einen Gegner hinzufügen
tool-reward = Erfahrung, Gegenstand oder Zauber
tool-wounds = Wunden bleiben
tool-share = Münzen oder Tränke geben
tool-thing = Einen Gegenstand geben
box-xp = Erfahrung
box-item = Gegenstand
box-spell = Zauber
tool-turn = Jemanden drehen
tool-lock = Tisch schließen

## The pages behind “My characters…”

lobby-edited = { $stats } · ✏️ { $edits }
lobby-band-tools = Unter **Meine Figuren…** stellst du deinen Trupp auf und speicherst ihn.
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
