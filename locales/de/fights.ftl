### The life of a fight in any game, from its opening to its record.

## Opening and closing

no-fight = Hier gibt es noch keinen Kampf. Eröffne einen mit `/combat new`.
not-started = Der Kampf hat noch nicht begonnen. Der Spielleiter startet ihn mit `/combat start`.
fight-running = In diesem Kanal läuft schon ein Kampf. Sein Spielleiter, { $gm }, kann ihn mit `/combat end` beenden, oder du eröffnest deinen in einem Thread.
too-many-fights = Dieser Server hat schon { $most ->
        [one] einen offenen Kampf
       *[other] { $most } offene Kämpfe
    }. Beende erst einen mit `/combat end`.
no-last-party = In diesem Kanal gab es noch keine Gruppe. Beginn ohne sie.
fight-opened = 📜 { $gm } eröffnet einen Kampf im Spiel **{ $game }**.
last-party-other-game = Die letzte Gruppe hier hat { $game } gespielt. Eröffne dieses Spiel oder beginn ohne sie.
last-party-without = **{ $name }** wurde gelöscht und kommt nicht mit.
try-one-off = Für einen eigenen Gegner gib auch seine Werte an, etwa `life:3 attack:2 defence:1 move:4`.
fight-set-aside = Dieser Kampf ließ sich nicht lesen und wurde so geschlossen, wie er war. Du kannst einen neuen eröffnen. Der Admin des Bots findet { $reference } im Log.
setup-changed = 🔧 Der Kampf ist neu aufgebaut.
setup-left-out = **{ NOM($name) }** passt nicht in diesen Kampf und bleibt zurück.
no-rematch = Hier gibt es keinen Kampf zum Wiederholen. Eröffne einen mit `/combat new`.

## The GM’s controls

nothing-to-undo = Es gibt nichts mehr zurückzunehmen. `/combat end` beendet den Kampf.
undone = ↩️ Der Spielleiter nimmt zurück: `{ $command }`
undone-secretly = ↩️ Der Spielleiter nimmt den letzten Befehl zurück.
auto-on = 🤖 Der Bot spielt jetzt die Seite des Spielleiters.
auto-once = 🤖 Der Bot spielt eine Phase lang die Seite des Spielleiters.
auto-off = 🤖 Der Spielleiter spielt wieder selbst.
auto-hands-back = 🤖 Nach { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    } ist nichts entschieden, also gibt der Bot an den Spielleiter zurück.
auto-over-budget = 🤖 Dieser Kampf braucht mehr Bedenkzeit, als der Bot für eine Antwort hat. Er gibt seine Seite an den Spielleiter zurück. Mit `/gm auto` macht er weiter.
auto-failed = 🤖 Der Bot konnte seinen Zug nicht berechnen und gibt seine Seite an den Spielleiter zurück.
auto-thinking = 🤖 Der Bot denkt nach…
lives-in-words = 🔧 Die Lebenspunkte der Gegner erscheinen jetzt in Worten.
lives-in-numbers = 🔧 Die Lebenspunkte der Gegner erscheinen jetzt in Zahlen.
already-gm = { $gm } ist schon Spielleiter. Nenn den neuen mit `to:`.
handed-over = 🔧 { $gm } löst { $old } als Spielleiter ab.
lock-on = 🔒 Der Tisch ist geschlossen: Niemand Neues kommt dazu.
lock-off = 🔓 Der Tisch ist offen für neue Spieler.
table-locked = 🔒 Dieser Tisch ist für neue Spieler geschlossen. { $gm } kann ihn mit `/gm lock mode:off` öffnen.
wounds-on = 🩹 Wunden bleiben von Kampf zu Kampf.
wounds-off = 🩹 Helden beginnen jeden Kampf mit vollem Leben.

## Consent

consent-asked = 🤝 { $asker } bittet um: `{ $command }`
    Das braucht die Zustimmung von { $users }. Antworte per Knopf unten oder mit `/consent`. Außer beim Teambeitritt gilt Schweigen nach einem Tag oder nach der Frist des Servers zum Passen als Zustimmung.
consent-given = { $user } stimmt zu.
consent-by-silence = 🤝 Niemand hat rechtzeitig abgelehnt, also gilt die Bitte von { $asker }: `{ $command }`
consent-declined = { $user } lehnt ab: `{ $command }`
consent-not-asked = Nichts wartet auf deine Zustimmung. Eine Anfrage verfällt, wenn der Kampf weitergeht.

## /oops

oops-asked = 🙈 { $asker } möchte die letzte Aktion zurücknehmen. Einverstanden, { $users }?
oops-not-last = Die letzte Aktion ist nicht deine. Der Spielleiter kann mit `/undo` weiter zurückgehen.
oops-behind-secrets = Seit dieser Aktion hast du geheime Befehle gegeben. `/undo` nimmt sie einzeln zurück, und danach die Aktion.

## Waiting

ping-awaited = Jetzt dran: { $user }
ping-reminder = ⏰ Der Kampf wartet noch auf { $user }.
time-is-up = ⏰ Die Zeit ist um, also macht der Bot weiter.
log-since = **Dein letzter Zug und alles seitdem:**

## Being away

away-asked = 🤝 { $asker } muss weg. { $user }, spielst du so lange **{ ACC($names) }**?
away-to-user = 😴 { $user } spielt **{ ACC($names) }** bis zum `/back`.
away-to-bot = 😴 Der Bot spielt **{ ACC($names) }** bis zum `/back`.
came-back = 👋 { $user } spielt wieder **{ ACC($names) }**.
away-to-owner = Der Person gehört die Figur schon. `/back` gibt sie zurück.
away-already = Das ist schon so. `/back` beendet es.
back-not-away = Niemand vertritt dich. Dafür gibt es `/away`.
you-are-away = Du wirst gerade vertreten. Mit `/back` bist du wieder dabei.
all-away = 😴 Alle sind weg, also wartet der Kampf auf `/back`.
detail-away = 😴
shortcut-oops = Hoppla!
shortcut-away = Den Bot spielen lassen
shortcut-return = Ich bin zurück

## /combat list

fights-heading = **Deine offenen Kämpfe**
fights-none = Du bist auf diesem Server in keinem offenen Kampf. `/combat new` eröffnet einen.
fights-newest = Nur deine { $most } neuesten Kämpfe wurden angesehen.
fights-awaited = **Du bist dran**
fights-not-started = nicht begonnen
fights-round = Runde { $round }
fights-as-gm = Spielleiter
fights-aftermath = nach dem Kampf
fights-away = { $name } 😴

## The seed and the record

seed-promised = -# 🔒 Hash des Seeds: `{ $hash }`
seed-renewed = -# 🔒 Der Kampf ist wieder offen, mit neuen Würfeln. Hash des Seeds: `{ $hash }`
seed-revealed =
    -# 🔓 Seed: `{ $seed }`
    -# Hash des Protokolls: `{ $hash }`
seed-restored = ⏪ Der Bot wurde aus einer Sicherung wiederhergestellt. Dieser Kampf geht mit neuen Würfeln vom Stand der Sicherung aus weiter. Hash des Seeds: `{ $hash }`
exported-closed = Hier ist das ganze Protokoll. `khumaar verify` prüft seine Würfel.
exported-running = Hier ist, was der Kanal bisher gesehen hat. Nach dem Kampf enthält das Protokoll auch den Seed und die Geheimnisse.
exported-redacted = Hier ist das Protokoll. Die Daten eines Spielers wurden daraus gelöscht, darum lässt es sich nicht mehr prüfen.
exported-compressed = Es ist komprimiert, damit es passt, und `khumaar verify` liest es so, wie es ist.
export-too-large = Selbst komprimiert ist dieses Protokoll zu groß für Discord. Der Admin des Bots hat es in der Datenbank, und `/combat log` zeigt sein Ende.
secrets-stay-with-bot = Dieser Kampf enthält Geheimnisse aus den Paketen des Servers. Darum spielt der Bot die Gegner, außer der Spielleiter darf `/pack` nutzen.
exported-without-secrets = Hier ist, was der Kanal gesehen hat. Das ganze Protokoll enthält Geheimnisse aus den Paketen des Servers und geht nur an die, die `/pack` nutzen dürfen.
