### What all games share: names, turns, stat blocks and dice.

plain = { $text }
aside = ↳ { $text }
and-more = { $count ->
        [one] 1 mehr
       *[other] { $count } weitere
    }

## Names

ambiguous-name = „{ $typed }“ ist nicht eindeutig: { $names }? Schreib mehr vom Namen.
unknown-name = Nicht gefunden: { $kind } „{ $typed }“.
try-names = Zur Wahl: { $names }.
icon-not-an-emoji = Ein Symbol ist genau ein Emoji, zum Beispiel 🐺.
description-not-a-line = Eine Beschreibung muss in eine Zeile passen.
name-unprintable = Ein Name braucht ein sichtbares Zeichen und muss in eine Zeile passen.
name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
name-taken = Hier heißt schon jemand **{ $name }**. Wähl einen anderen Namen.
content-gone = **{ $name }** steht in keinem Paket dieses Servers mehr. Importiere das Paket wieder oder wähl etwas anderes.
kind-combatant = Kämpfer
kind-hero = Held
kind-destination = Feld oder Kämpfer
kind-spell = Zauber
kind-weapon = Waffe
kind-item = Gegenstand
kind-map = Spielplan
    .seals = Arena
kind-encounter = Begegnung
kind-terrain = Gelände

## What a game has and has not

verb-not-in-game = `{ $verb }` gibt es in { $game } nicht. `/help` zeigt, was es gibt.
option-not-in-game = Dieses Spiel kann mit `{ $option }` nichts anfangen. Lass es weg.

## The course of a fight

started = ⚔️ **Der Kampf beginnt!**
already-started = Der Kampf läuft schon. `/combat status` zeigt, wie es steht.
round-began = ⏳ **Runde { $round }**
cue-turn = **{ NOM($name) }** ist dran.
cue-gm = Der Spielleiter ist dran.
not-awaited = **{ NOM($name) }** ist gerade nicht dran.
nobody-to-skip = Niemand ist dran, also gibt es nichts zu überspringen.
passed = **{ NOM($name) }** beendet den Zug.
loses-turn = **{ NOM($name) }** ist betäubt und setzt aus.
fight-over = Dieser Kampf ist vorbei. Eröffne mit `/combat new` einen neuen, oder der Spielleiter nimmt das Ende mit `/undo` zurück.
encounter-too-large = Eine Begegnung hat höchstens { $most } Gegner und Verbündete, damit Platz für die Helden bleibt. Nimm einige heraus.
fight-full = In einen Kampf passen höchstens { $most } Kämpfer. Der Spielleiter kann mit `/gm remove` Platz schaffen.
not-in-fight = Du hast keine Figur in diesem Kampf. Mach mit `/join` mit.
character-in-fight = Diese Figur kämpft hier schon mit, als **{ $name }**.
closed-undecided = 🏁 Der Kampf endet ohne Sieger.
departed-left = **{ NOM($name) }** verlässt den Kampf.
departed-removed = **{ NOM($name) }** wird aus dem Kampf genommen.
value-set = 🔧 **{ $name }**: { $field } auf { $value } gesetzt.

## Targets

choose-target = Wähl mit `target:` ein Ziel: { $names }.
nobody-in-range = **{ NOM($name) }** hat niemanden in Reichweite. Geh mit `/move` näher heran oder passe mit `/pass`.
target-is-ally = **{ NOM($name) }** ist auf derselben Seite.
target-is-opponent = **{ NOM($name) }** gehört zur Gegenseite.
try-targets = Das ginge bei { DAT($names) }.
try-attacking = Du kannst { ACC($names) } angreifen.
unhurt = **{ NOM($name) }** ist nicht verletzt.
no-spells = **{ NOM($name) }** kann nichts wirken. `/sheet` zeigt, was geht.

## Life

life-by-gm = 🔧 Die Lebenspunkte **{ GEN($name) }** werden geändert: { $before } → **{ $after }**
life-above-most = **{ NOM($name) }** kann höchstens { $most } { $most ->
        [one] Lebenspunkt
       *[other] Lebenspunkte
    } haben.
life-of = { $life }/{ $most }
life-unhurt = unverletzt
life-scratched = angekratzt
life-wounded = verwundet
life-failing = schwer verwundet
life-down = am Boden
dice-sum = { $count ->
        [0] **0**
        [1] 🎲 **{ $total }**
       *[other] 🎲 { $dice } = **{ $total }**
    }

## Stat blocks

sheet-heading = **{ $name }** ❤️ { $life }
stat = { $field } { $value }
stat-words = { $field }: { $words }
field-life = Lebenspunkte
field-attack = Angriff
    .seals = Angriffswürfel
field-defence = Verteidigung
    .seals = Verteidigungswert
field-damage = Schaden
field-move = Bewegung
    .seals = Laufweg
field-speed = Tempo
field-reduction = Schadensreduktion
field-range = Reichweite
field-potions = Heiltränke
field-coins = Münzen
field-traits = Merkmale
field-spells = Zauber
    .quest = Spezialfähigkeiten
field-weapons = Waffen
field-initiative = Initiative

## Free rolls

rolled = { $user } würfelt { $dice }: { $sum }
roll-unreadable = „{ $typed }“ ist kein Wurf. Versuch es mit `2W6` oder `1W20+3`.
roll-too-big = Ein Wurf hat höchstens { $dice } Würfel mit höchstens { $sides } Seiten.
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
