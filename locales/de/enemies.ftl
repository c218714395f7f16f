### What enemies show of themselves: intents, wind-ups, tactics, phases and champions.

intent-target = hat es auf { ACC($name) } abgesehen
intent-wind-up = bereitet { $spell } auf { $place } vor
intent-chest = will zur Truhe auf { $place }
intent-escape = flieht nach { $place }
intent-guard = bewacht { ACC($name) }
legend-marked = hier schlägt es gleich ein
legend-threatened = in Reichweite eines Gegners
detail-in-danger = ⚠️ hier schlägt es gleich ein
label-step-out = Aus dem Weg gehen
why-step-out = Wo du stehst, schlägt es gleich ein.
wound-up = ⏳ **{ $name }** bereitet **{ $spell }** auf { $place } vor!
wind-up-struck = **{ $name }** lässt **{ $spell }** los!
wind-up-broken = **{ $spell }** verpufft.
wind-up-one-at-a-time = **{ $name }** bereitet schon ein Siegel vor. Es schlägt zu Beginn des nächsten Zugs ein.
wind-up-needs-harm = Nur ein Zauber, der schadet und nicht aufrechterhalten wird, lässt sich vorbereiten. Lass `windUp` weg.
effects-wound-up = ⏳ einen Zug später, für alle dort: { $effects }
term-hunter = Jäger
tactic-hunter = **{ term-hunter }:** hat es auf den Helden mit dem wenigsten Leben abgesehen, egal wie weit weg.
term-guard = Wächter
tactic-guard = **{ term-guard }:** bleibt beim Anführer und greift nur an, wer zu nahe kommt.
term-skirmisher = Plänkler
tactic-skirmisher = **{ term-skirmisher }:** weicht vor Nachbarn zurück, um aus der Ferne anzugreifen.
    .quest = **{ term-skirmisher }:** weicht in jeder zweiten Runde vor Nachbarn zurück, um aus der Ferne anzugreifen.
term-thief = Dieb
tactic-thief = **{ term-thief }:** stiehlt eine Truhe und läuft damit weg, wenn ihr ihn nicht vorher fangt.
term-coward = Feigling
tactic-coward = **{ term-coward }:** läuft weg, sobald der Anführer fällt.
chest-stolen = 💰 **{ $name }** schnappt sich die Truhe und flieht nach { $place }!
departed-escaped = 💰 **{ $name }** entkommt mit der Beute.
choice-fierce = wild
choice-swift = flink
choice-giant = riesig
choice-explosive = explosiv
champion-fierce = { $icon } **Wilder Champion:** hat einen Angriffswürfel mehr und doppelt so viele Münzen.
champion-swift = { $icon } **Flinker Champion:** hat zwei Schritte mehr und doppelt so viele Münzen.
champion-giant = { $icon } **Riesiger Champion:** hat doppelt so viel Leben und doppelt so viele Münzen.
champion-explosive = { $icon } **Explosiver Champion:** hat doppelt so viele Münzen und platzt, wenn er fällt, was alle daneben ein Leben kostet, aber nie das letzte.
    .seals = { $icon } **Explosiver Champion:** hat doppelt so viele Münzen und platzt, wenn er fällt, was alle daneben 3 Leben kostet, aber nie das letzte.
champion-bursts = 💥 **{ $name }** macht Peng!
boss-says = ❗ **{ $name }**: „{ $line }“
boss-changes = ❗ **{ $name }** verändert sich: { $phase }.
boss-phase = **{ $phase }**, bei { $percent } % des Lebens: { $changes }.
boss-learns = lernt { $spells }
boss-calls = ruft Hilfe ({ $names })
boss-turns = wechselt die Taktik
boss-speaks = hat etwas zu sagen
boss-with-tactic = { $sentence } { $tactic }
field-tactic = Taktik
field-phases = Phasen
list-phases = { $count } { $count ->
        [one] Phase
       *[other] Phasen
    }
