### What the board’s server says.

## Links and tables

board-off = Dieser Bot hat kein Brett. Wer ihn betreibt, schaltet es mit der Einstellung `BOARD_URL` ein.
board-link-player = 🎲 Dieser Link spielt in diesem Kanal als du. Behalte ihn für dich.
board-link-hero = 🎲 Dieser Link spielt einen Helden und kann nichts schreiben, also kann ihn ein Kind haben: **{ $name }**
board-link-watch = 📺 Dieser Link zeigt nur, was dieser Kanal sieht.
board-link-ends = -# Er endet mit `/board revoke` oder nach { $days } Tagen ohne Gebrauch.
board-revoked-own = Deine Links zu diesem Kanal sind beendet: { $count }.
board-revoked-all = Alle Links zu diesem Kanal sind beendet: { $count }.
link-may-not = Das geht mit diesem Link nicht.
shortcut-board = Brett
board-host = Gastgeber
board-gm = Spielleiter
board-someone = Jemand
board-your-turn = Du bist dran, { $name }!
board-empty = Hier wird gerade nichts gespielt.
board-cue-loot = 🏆 Die Helden siegen!
board-cue-wait = ⏳ Der Kampf hat noch nicht begonnen.
board-cue-drawn = Spiel eine eben gezogene Karte, oder beende den Zug und behalte sie.
board-cue-upkeep = ✨ Aktiv: { $seals }. Konzentriere dich oder zaubere, damit das so bleibt. Es kostet { $cost } Konzentration.
board-cue-join = 👇 Alle wählen ihre Figur.
board-cue-opponent = 👇 Füge einen Gegner hinzu, oder warte auf jemanden, der gegen dich spielt.
board-lives = { $count } Leben
board-steps = { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
}
board-name-needed = Gib einen Namen mit höchstens { $most } Buchstaben ein.
board-full = Dieser Tisch ist voll. Zuschauen kannst du noch.
board-uninvited = Alle Links zu diesem Tisch sind beendet.
board-fight = Ein Kampf in { $game }
shortcut-run_warband = Warband spielen
board-warband-about = Führe einen Trupp gegen Freunde oder den Bot, mit Karten und Gold.
board-link-editor = 🗺️ Dieser Link öffnet den Editor. Er zeigt und ändert die Pakete dieses Servers, also behalte ihn für dich.
board-editor-ends = -# Er endet nach { $hours } Stunden oder mit `/board revoke`. Was du nicht gespeichert hast, behält dein Browser.

## The GM’s screen

shortcut-run_quest = Einen Kampf in quest leiten
shortcut-run_seals = Einen Kampf in seals leiten
screen-reveal = Aufdecken
screen-lose-one = −1 Leben
screen-gain-one = +1 Leben
screen-flees = Flieht
screen-surrenders = Ergibt sich
screen-set-life = Leben festlegen
screen-remove = Entfernen
screen-damage = Schaden
screen-healing = Heilung
screen-lift = Aufheben
screen-effects = Zustände und Marken
screen-others = Alles andere
screen-mark = Eine Marke
screen-own-chest = eigene Truhe
screen-own-trap = eigene Falle
screen-secret = Die Spieler wissen nicht, was hier ist
screen-terrain = Ändern in
screen-box-life = Leben
screen-box-coins = Münzen, unter null zum Wegnehmen
screen-box-potions = { box-potions }
screen-box-name = { box-name }
screen-box-icon = { box-icon }
screen-box-note = { box-note }
screen-box-amount = Wie viel, etwa 5 oder 2d6+1
screen-box-mark = Ihr Name, etwa „liegend“
screen-box-rounds = Für wie viele Runden
screen-box-effect = Wirkung, etwa „betäubt für 2 Runden“ oder „ziehen 2“
screen-box-chest = Was darin ist, etwa „10 Münzen, 1 Trank, Schlüssel“
screen-box-trap = Was sie tut, etwa „1d3 Schaden, betäubt“
screen-lever-auto = { button-auto }
screen-about-auto = Bis du es ausschaltest.
screen-lever-lives = Leben in Worten
screen-about-lives = Die Spieler sehen keine Zahlen der Gegner.
screen-lever-once = Bot spielt sie einmal
screen-about-once = Er spielt die nächsten Züge der Gegner und gibt sie dann zurück.
screen-lever-skip = Diesen Zug überspringen
screen-about-skip = Passt für den, auf den gewartet wird.
screen-lever-khumaar = Khumaar rufen
screen-about-khumaar = Er heilt die Gruppe.
screen-lever-end = Den Kampf beenden
screen-about-end = Niemand gewinnt.
screen-bare-maps = Leerer Boden
screen-maps = Karten
screen-encounters = Begegnungen
screen-pick-maps = Karte
screen-pick-encounters = Begegnung
screen-lever-surprise = Mit Überraschung beginnen
screen-about-surprise = Die Gegner überrumpeln die Helden.
screen-no-longer = nicht mehr { $status }
screen-unlock = Aufschließen
screen-lever-fog = Nebel
screen-about-fog = Die Spieler sehen nur, was ihre Helden gesehen haben.
screen-lever-lock = Den Tisch schließen
screen-about-lock = Kein neuer Spieler kann beitreten.
screen-closes = Du hast einen Helden, also schließt sich dein Schirm. Das Menü ⚙️ holt ihn zurück.
