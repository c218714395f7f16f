### Each rule of seals, for `/help`: the game's own words, then our ruling where the game is silent.

rule-S1-title = Die Arena
rule-S1 =
    Die Arena besteht aus Hexfeldern. Der Spielleiter stellt erst die Helden auf, dann die Gegner.
    Auslegung: Die Felder stehen auf der Spitze und heißen wie Karofelder (A1 oben links); die Reihen 2, 4, 6… sind um ein halbes Feld nach rechts versetzt. Ein Feld kann eine Mauer, erhöht oder eine Leiter sein und Elemente enthalten. Helden und Gegner dürfen in beliebiger Reihenfolge dazukommen, und vor dem Start gilt das `at` eines Spielers, solange der Spielleiter es nicht ändert. Wer zu Beginn kein Feld hat, bekommt eines, Helden zuerst. Für Nachzügler gilt Q1.

rule-S2-title = Initiative
rule-S2 =
    Die Initiative ist 1W6 + Reagieren, die höchste beginnt. Für Gegner würfelt der Spielleiter oder legt sie einfach fest.
    Auslegung: Wer keinen festen Wert hat, würfelt einmal, in der Reihenfolge des Eintritts. Nachzügler würfeln beim Eintritt und reihen sich entsprechend ein.

rule-S3-title = Gleichstand
rule-S3 =
    Helden mit gleicher Initiative entscheiden jede Runde, wer zuerst dran ist. Bei Gleichstand mit einem Gegner beginnt der Held, außer die Beschreibung des Gegners sagt etwas anderes oder der Spieler wartet lieber.
    Auslegung: Sonst zählt die Reihenfolge des Eintritts. Mit `/wait` lässt du einmal pro Runde dem nächsten Kämpfer mit gleicher Initiative den Vortritt, solange du im Zug noch nichts getan hast; mit `for` allen bis zu diesem Kämpfer. Deine eigenen Monster warten mit. Das Merkmal für Gegner heißt `wins-ties`.

rule-S4-title = Wilde Monster
rule-S4 =
    Die Initiative eines wilden Monsters ist sein Laufweg plus seine Liga.
    Auslegung: `wild: true`; gewürfelt wird nicht. Der Spielleiter darf sie trotzdem festlegen.

rule-S5-title = Aktionen
rule-S5 =
    Ein Kämpfer hat pro Runde eine Anzahl Aktionen, die er nur im eigenen Zug nutzen kann. Ein Angriff kostet, was die Waffe angibt. Konzentrieren kostet 1, ein Trank 1, eine Pistole nachladen 2, eine Leiter erklettern 2.
    Auslegung: Der Laufweg (`move`) ist in jedem Zug kostenlos und lässt sich zwischen Aktionen aufteilen. Wege führen über Verbündete, nicht über Gegner. Der Schritt zwischen einer Leiter und einem erhöhten Feld ist Klettern; anders geht es nicht hinauf oder hinunter, und Nahkampf reicht nur von einer Leiter zu den erhöhten Feldern daneben und zurück auf eine andere Ebene. Wer einen Heiltrank trinkt, heilt 5, bis zum Maximum, auch nach dem Sieg und zwischen den Kämpfen eines Abenteuers. Ein Zug endet mit `/pass` oder von selbst, wenn nur noch Passen bleibt.

rule-S6-title = Angreifen
rule-S6 =
    Der Angreifer wirft seine Angriffswürfel und trifft, wenn mindestens einer den Verteidigungswert des Ziels erreicht. Wird nicht geblockt, geht der Schaden von den Lebenspunkten des Ziels ab.
    Auslegung: Die Würfel sind W6. Den Schaden gibt die Waffe an. Ohne Angabe gilt die erste Waffe der Liste, die das Ziel angreifen darf. Bei 0 Lebenspunkten ist ein Kämpfer kampfunfähig und kein Ziel mehr. Die Seite, die zuletzt steht, gewinnt; die Münzen der Gegner werden dann mit `/loot` geteilt. Khumaar kommt nicht.

rule-S7-title = Fernkampfangriff
rule-S7 =
    Wer neben einem Gegner steht, kann keinen Fernkampfangriff machen.
    Auslegung: Nur stehende Gegner zählen. Fernkampfangriffe und Siegel brauchen Reichweite und eine Linie, die keine Mauer schneidet. Siegel sind keine Fernkampfangriffe.

rule-S8-title = Zielen
rule-S8 =
    Zielen: Jede zusätzliche Aktion für einen Angriff, ob nah oder fern, erhöht das Wurfergebnis um 1.
    Auslegung: Das gilt für jeden Würfel. Auch mit einer Pistole kann man zielen.

rule-S9-title = Hinterhalt
rule-S9 =
    Hinterhalt: Der erste Angriff von hinten oder aus der Unsichtbarkeit hat einen Würfel mehr und macht bei einem Treffer 2 Schaden mehr.
    Auslegung: Ein Angreifer hat einen Hinterhalt pro Zug, und die beiden Gründe addieren sich nicht. Gegner können Unsichtbare weder als Ziel wählen noch in der Arena sehen. Wer angreift oder jemandem mit einem Siegel schadet, verliert die Unsichtbarkeit samt ihrem Siegel. Wer das in einem Zug tut, in dem er unsichtbar war, kann es in diesem Zug nicht wieder werden. Ein Kämpfer blickt anfangs zum nächsten Gegner, später in Richtung seines letzten Schritts oder zum Ziel seines letzten Angriffs. Er dreht sich auch mit, wenn ein sichtbarer Gegner von einem Nachbarfeld auf ein anderes geht. Hinten ist, was mehr als 120° von der Blickrichtung abweicht. Auch der erste Angriff eines versteckten Gegners ist ein Hinterhalt, und der Spielleiter kann eine Blickrichtung festlegen.

rule-S10-title = Gelegenheitsangriff
rule-S10 =
    Einmal pro Runde darf ein Kämpfer einen Gelegenheitsangriff auf einen Gegner machen, der seine Nahkampfreichweite verlässt.
    Auslegung: Es zählt die größte Reichweite seiner Nahkampfwaffen und Schlagringe. Der Angriff ist kostenlos, nutzt die erste Waffe davon, die hinreicht, oder die Fäuste, ist nie gezielt oder ein Hinterhalt und kommt vor dem Schritt. Wer verzichtet, verbraucht ihn nicht. Bleibt das Ziel auf den Beinen, geht es weiter; wird es gestoßen, endet die Bewegung, und die übrigen Schritte bleiben ihm. Bewegung innerhalb der Reichweite, erzwungene Bewegung und Unsichtbare lösen nichts aus. Der Bot wählt den Weg mit den wenigsten Gelegenheitsangriffen, dann den kürzesten. Spieler werden gefragt und antworten mit `/react`, sofern sie keine feste Antwort eingestellt haben.

rule-S11-title = Blocks
rule-S11 =
    Wer getroffen wird, darf seine Blocks einsetzen oder aufsparen. In die nächste Runde lassen sie sich nicht mitnehmen.
    Auslegung: Ein Block verhindert den ganzen Treffer. Siegel lassen sich nicht blocken. Spieler werden gefragt und antworten mit `/react`, sofern sie keine feste Antwort eingestellt haben. Die Kämpfer des Spielleiters sparen einen Block auf, wenn in der Runde noch ein mehr als doppelt so harter Treffer droht.

rule-S12-title = Runden
rule-S12 =
    Wenn alle dran waren, beginnt eine neue Runde, und Angriffe und Blocks werden aufgefrischt.
    Auslegung: Das gilt für Aktionen, Laufweg, Schüsse, Blocks und den Gelegenheitsangriff.

rule-S13-title = Rüstung und Schadensreduktion (SR)
rule-S13 =
    Rüstung senkt fast jede Art von Schaden um 1 (leicht), 2 (mittel) oder 3 (schwer). Siegel, Ausrüstung, Spezialisierungen und ein Steinkörper (das Volk der Petros) erhöhen diese Schadensreduktion (SR).
    Auslegung: Pro Treffer, nie unter 0. `reduction` kommt zur Rüstung hinzu; Schaden mit `piercing` ignoriert beides.

rule-S14-title = Konzentration
rule-S14 =
    Wer in einem Zug Siegel wirken will, muss sich konzentrieren. Das kostet 1 Aktion, egal wie hoch die Konzentration ist. Danach lassen sich jederzeit in diesem Zug Siegel bis zu diesem Wert ohne weitere Aktion wirken. Übrige Konzentration verfällt am Ende des Zuges.
    Auslegung: Einmal pro Zug. `/cast` übernimmt das Konzentrieren, falls es noch fehlt und der ganze Befehl erlaubt ist.

rule-S15-title = Machtstufe
rule-S15 =
    Die Stärke eines Siegels wächst mit der Machtstufe dessen, der es wirkt.
    Auslegung: Die Stärke eines Effekts ist sein Grundwert plus `perPower` × `power`.

rule-S16-title = Elemente
rule-S16 =
    Ein Siegel braucht je nach Stufe genug von seinem Element in der Arena. Von einem Feld ohne dieses Element zu wirken kostet 2 Konzentration mehr.
    Auslegung: Genug sind mindestens `level` Felder mit dem Element; das Wirken verbraucht sie nicht. Die 2 zahlt man für jedes gewirkte Siegel, nicht fürs Aufrechterhalten.

rule-S17-title = Widerstehen
rule-S17 =
    Sich gegen ein Siegel zu verteidigen ist keine Aktion, geschieht im Zug des Wirkers und geht beliebig oft.
    Auslegung: Hat das Siegel `resist`, würfelt jedes feindliche Ziel 1W6 + Reagieren und bleibt verschont, wenn es diese Zahl erreicht. Auch ein Gegner, dem eine Mauer keinen Schritt lässt, würfelt, wenn sie gewirkt oder aufrechterhalten wird, ohne `resist` gegen 6; erreicht er die Zahl, endet die Mauer.

rule-S18-title = Aktive Siegel
rule-S18 =
    Ein Siegel bleibt aktiv, bis der Wirker es im eigenen Zug beendet. Um es aufrechtzuerhalten, muss er sich jede Runde neu konzentrieren. Wiederkehrende Effekte treten nur in seinem Zug ein, wenn er es aufrechterhält. Siegel, die Bewegung beeinflussen, etwa Eismauern und Strudel, betreffen alle, die vorher handeln.
    Auslegung: Das gilt für Siegel mit `sustained`; andere wirken einmal. Beim Konzentrieren wird jedes aktive Siegel erneut bezahlt und löst seine Effekte aus (mit neuem Wurf nach S17, auf jede Entfernung, auf einen Kämpfer aber nur entlang einer Linie, die keine Mauer schneidet). Ein aktives Siegel lässt sich nicht noch einmal auf dasselbe Ziel wirken. `/release` beendet eines kostenlos. Ein Siegel, das im Zug des Wirkers weder gewirkt noch aufrechterhalten wird, endet mit diesem Zug, und alle enden, wenn er kampfunfähig wird.

rule-S19-title = Monster rufen
rule-S19 =
    Wer die Fähigkeit hat, kann Monster aus dem Monsterstapel rufen. Sie sind sofort dran und teilen die Initiative des Rufers.
    Auslegung: `/summon` kostet 1 Aktion und zieht die oberste der gemischten Monsterkarten (`monsters`) des Rufers. Das Monster erscheint auf einem freien Nachbarfeld, gehört demselben Spieler und bekommt nur dann eine Nummer, wenn sein Name vergeben ist. Es handelt, dann geht der Zug des Rufers weiter; in späteren Runden ist es nach ihm dran. Von den Münzen bekommt es nichts.

rule-S20-title = Pistolen
rule-S20 =
    Pistolen sind zu Kampfbeginn geladen, und eine geladene abzufeuern kostet keine Aktion. Höchstens zwei Schüsse pro Runde, egal mit wie vielen Pistolen, sofern keine Spezialisierung mehr erlaubt.
    Auslegung: Ein Schuss ist ein Angriffswurf (S6) und leert die Pistole. `shots` ändert die Grenze.

rule-S21-title = Aus nächster Nähe
rule-S21 =
    Eine Pistole darf man auch neben Gegnern abfeuern, dann aber nur auf einen von ihnen.

rule-S22-title = Nachladen
rule-S22 =
    Nachladen kostet pro Pistole 2 Aktionen, aus dieser oder der nächsten Runde, bevor sie wieder schießt. Mit einer Spezialisierung kann es schneller gehen.
    Auslegung: `/reload` zahlt, was jetzt geht, und ein späteres `/reload` den Rest. `reload` ändert die Kosten.

rule-S23-title = Zwei Waffen
rule-S23 =
    Der Kampf mit zwei Waffen gibt pro Runde eine Aktion mehr, mit einem Malus auf die Aktionskosten.
    Auslegung: In den Werten steht nur, was geführt wird. Es zählen nur zwei Nahkampfwaffen, und Angriffe mit der zweiten kosten 1 mehr. Neben einer Fernkampfwaffe zählen sie nicht, neben einer Pistole schon.

rule-S24-title = Waffenlos
rule-S24 =
    Auch der waffenlose Kampf gibt eine Aktion mehr, ohne Malus. Ein Faustschlag kostet 1 Aktion und hat ohne Spezialisierung keinen Schadensbonus. Schlagringe können Siegel tragen, die elementare Zustände verursachen oder die Nahkampfreichweite erhöhen.
    Auslegung: Waffenlos heißt: keine Waffen außer Schlagringen. Ein Faustschlag macht 1 Schaden plus `punchBonus`; Schlagringe fügen ihre Werte `damage` und `effects` hinzu und bestimmen `range`. Jeder darf mit der Faust zuschlagen (`weapon:Fists`), aber nur Waffenlose tun es ohne Angabe.
