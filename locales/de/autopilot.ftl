### What the bot works out: fitting, odds, and hints with their reasons.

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

## Odds

odds-heading = 🔮 **Die Chancen**, nach { $fights ->
        [one] einem simulierten Kampf
       *[other] { $fights } simulierten Kämpfen
    }:
odds-winner = **{ $percent } %** ± { $margin }: { $winner }
odds-unfinished = **{ $percent } %** ± { $margin }: ohne Ende
odds-rounds = Typischerweise ist in Runde { $usual } Schluss, in vier von fünf Kämpfen zwischen Runde { $few } und { $many }.
odds-one-round = Mindestens vier von fünf Kämpfen enden in Runde { $usual }.
odds-fallers = Am meisten in Gefahr: { $names }
odds-faller = { $name } { $percent } %
odds-decided = Der Kampf ist schon entschieden, da gibt es nichts mehr zu schätzen.
odds-too-slow = 🔮 Dieser Kampf ist zu groß oder zu lang für eine schnelle Simulation. Mit weniger Figuren oder später im Kampf kann es klappen.
odds-few = Dieser Kampf lässt sich nur langsam simulieren, daher sind die Chancen grob geschätzt.
too-many-waiting = Es warten schon viele Simulationen oder Dateien. Nichts wurde geändert: Versuch es in ein paar Sekunden noch einmal.
odds-no-known-enemy = Du weißt von keinem Gegner, der noch kämpft, also gibt es keine Chancen zu nennen.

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

## Plans

why-planned = { $reason } Der Plan: { $plan }.
why-planned-spell = { $reason } Der Plan: { $plan }. Der nächste Zauber: { $spell }.
plan-fell = zuerst **{ ACC($name) }** besiegen
plan-save = **{ ACC($name) }** auf den Beinen halten
plan-wear-down = die Gegenseite zermürben
plan-reach = einen Helden zur Flagge auf { $place } bringen
plan-hold = durchhalten, bis die Zeit um ist
why-post = Von dort ist **{ NOM($name) }** in deiner Reichweite.
why-safer-post = Dort ist es sicherer, und ein Gegner ist in deiner Reichweite.
why-step-away = Dort kommt man schwerer an dich heran.
why-let-them-come = Lass sie zu dir kommen.
why-stop-short = Bleib knapp außerhalb ihrer Reichweite.
why-errand = Der Weg dorthin lohnt sich.
why-chest = Du hast Zeit, die Truhe zu leeren.
why-goal-hold = Die Zeit arbeitet für dich, also riskiere nichts ohne Not.
