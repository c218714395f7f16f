## Levels and difficulties

level-novice = unerfahren
level-skilled = geübt
level-master = meisterhaft
difficulty-easy = leicht
difficulty-normal = normal
difficulty-hard = schwer
difficulty-off = unverändert
side-heroes = Helden
side-enemies = Gegner
auto-level = Stufe: { $level }
level-needs-autopilot = `level` gehört zu `mode:on` oder `mode:once`.
odds-level = { $side }: { $level }
odds-assumption = Angenommen ist, dass der Bot alle spielt ({ $sides }). Die Spannen gelten für 95 % Konfidenz.
odds-apart = 🔮 Die Seiten können einander nicht erreichen oder nicht verletzen. Simulierte Kämpfe: { $fights }, und in keinem fiel jemand.

## In the lobby

menu-difficulty = Wie schwer…
shortcut-fit = An uns anpassen
shortcut-easy = Leicht
shortcut-normal = Normal
shortcut-hard = Schwer
shortcut-off = Unverändert
difficulty-set = ⚖️ Schwierigkeit: **{ $difficulty }**
lobby-difficulty = ⚖️ Der Kampf wird an eure Gruppe angepasst: **{ $difficulty }**.
lobby-as-written = ⚖️ Der Kampf wird unverändert gespielt.
lobby-forecast = 🔮 Prognose: Eine Gruppe von Anfängern gewinnt etwa **{ $wins } von 10** Kämpfen (Gegner: { $level }).

## At the start

fitting = ⚖️ Der Kampf wird an eure Gruppe angepasst…
fit-failed = ⚠️ Der Bot konnte diesen Kampf nicht an eure Gruppe anpassen. Die Gegner bleiben deshalb unverändert.
fitted = ⚖️ Angepasst an eine { $count }-köpfige Gruppe: **{ $difficulty }** (Gegner: { $level }).
fitted-chance = Eine Gruppe von Anfängern gewinnt etwa { $wins } von 10 Kämpfen.
refits = ⚖️ Geändert: { $refits }
refits-absent = ⚖️ Nicht dabei: { $names }
refits-none = ⚖️ Kein sichtbarer Gegner wurde verändert.
refit = { $name } ({ $changes })
refit-count = { $count } statt { $written }
refit-span = { $least }–{ $most }
refit-less-life = weniger Leben
refit-more-life = mehr Leben
refit-less-armour = weniger Rüstung
refit-less-magic = weniger Magie

## Hints

shortcut-hint = Tipp
shortcut-pass = { verb-pass }
label-then-pass = { $label }, Zugende
hint = 💡 **{ $choice }**
    { $reason }
hint-plain = 💡 { $reason }
hint-not-yours = Einen Tipp für **{ ACC($name) }** bekommt jetzt nur, wer die Figur spielt.
why-loot = Der Kampf ist gewonnen, teilt die Münzen.
why-potion-ahead = **{ NOM($name) }** ginge sonst verletzt in den nächsten Kampf.
why-wake = **{ NOM($name) }** muss aufwachen, bevor die Münzen geteilt werden.
why-wait = Jemand anderes kann die Ohnmächtigen wecken.
quest-why-finish = Für **{ ACC($name) }** reicht vielleicht noch ein Treffer.
quest-why-attack = **{ NOM($name) }** ist das beste Ziel in Reichweite.
quest-why-heal = **{ NOM($name) }** braucht Heilung.
quest-why-help = Das stärkt eure Seite, gerade jetzt, wo Gegner nah sind.
quest-why-hinder = Dann richtet **{ NOM($name) }** wenig Schaden an.
quest-why-damage = Ein Zauber trifft immer, und dieser erwischt { $count ->
        [one] ein Ziel
       *[other] { $count } Ziele
    }.
quest-why-retreat = Von dort kannst du noch schießen, und niemand holt dich ein.
quest-why-reach = Von dort kannst du im nächsten Zug **{ ACC($name) }** angreifen.
quest-why-closer = Niemand ist in Reichweite, also geh näher heran.
quest-why-pass = Jetzt hilft nur Warten.
