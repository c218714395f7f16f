### Each rule of quest, for `/help`: the game's own words, then our ruling where the game is silent.

rule-Q1-title = Der Spielplan
rule-Q1 =
    Gekämpft wird auf einem Plan aus quadratischen Feldern, den der Spielleiter vorbereitet hat.
    Auslegung: Spalten haben Buchstaben, Reihen Zahlen, A1 ist oben links. Mauern versperren Weg und Sicht und halten Flächenwirkungen auf, auch wo sich zwei an einer Ecke berühren. Auf ein Feld passt ein Kämpfer; ein ohnmächtiger Held behält seines, ein besiegter Gegner nicht. Nach dem Start kann kein Spieler mehr `at` wählen, und wessen Helden der Spielleiter entfernt hat, der kommt nicht wieder dazu.

rule-Q2-title = Initiative
rule-Q2 =
    Jeder Held würfelt mit 2W6 seine Initiative. Sie bestimmt die Reihenfolge der Helden.
    Auslegung: Gewürfelt wird einmal pro Kampf, mit einer Hausregel jede Runde. Der höchste Wurf beginnt, bei Gleichstand, wer zuerst dabei war. Gegner würfeln nicht. Nachzügler würfeln beim Eintritt und handeln ab der nächsten Runde.

rule-Q3-title = Raserei
rule-Q3 =
    Ein Krieger mit Raserei ist vor allen anderen der Gruppe dran.
    Auslegung: Er würfelt trotzdem Initiative. Haben mehrere Raserei, entscheidet sie zwischen ihnen.

rule-Q4-title = Eine Aktion
rule-Q4 =
    Ein Zug ist genau eines davon: Bewegung, Angriff, Spezialfähigkeit oder Heilung per Trank oder Zauber.
    Auslegung: Die Aktion beendet den Zug, und du darfst passen. Ein Zauber ist eine Spezialfähigkeit, die pro Kampf nur begrenzt oft geht; für beides wird nicht gewürfelt. Ein abgelehnter Befehl kostet nichts.

rule-Q5-title = Bewegung
rule-Q5 =
    Du gehst in jede Richtung, so viele Schritte, wie deine Klasse erlaubt.
    Auslegung: Auch schräg ist ein Schritt, und den Weg sucht der Bot. Er darf über Verbündete und Ohnmächtige führen, aber nicht über stehende Gegner oder Mauern und nicht zwischen zwei Mauern hindurch, die sich an einer Ecke berühren.

rule-Q6-title = Nah- und Fernkampf
rule-Q6 =
    Es gibt Nah- und Fernkampf. Im Nahkampf muss das Ziel auf einem Nachbarfeld stehen.
    Auslegung: Auch schräg angrenzende Felder sind Nachbarn. Die Reichweite zählt Schritte, ohne auf Hindernisse zu achten. Ein Fernkampfangriff braucht eine Linie, die keine Mauer schneidet, und darf auch Nachbarn treffen. Verbündete kann man nicht angreifen.

rule-Q7-title = Angriff und Verteidigung
rule-Q7 =
    Der Angreifer wirft seine Angriffswürfel, dann der Verteidiger seine Verteidigungswürfel. Hat der Angreifer mehr, verliert der Verteidiger einen Lebenspunkt. Bei weniger oder Gleichstand hält die Verteidigung.
    Auslegung: Die Würfel sind W6 und werden zusammengezählt.

rule-Q8-title = Gegnerphase
rule-Q8 =
    Wenn alle Helden dran waren, handeln die Gegner; ein Angriff gilt einem Helden. Der Spielleiter führt sie und entscheidet, wie viele auf welchen Helden losgehen.
    Auslegung: Jeder stehende Gegner hat eine Aktion, in der Reihenfolge des Aufstellens oder einer anderen (`as:`). Dann endet die Runde. Wer mitten im Kampf dazukommt, handelt in der nächsten Gegnerphase, die beginnt.

rule-Q9-title = Überraschung
rule-Q9 =
    Die Gegner können zuerst dran sein, etwa wenn sie die Gruppe überraschen.
    Auslegung: Nach `/combat start surprise:true` eröffnen die Gegner jede Runde dieses Kampfes.

rule-Q10-title = Ohnmacht
rule-Q10 =
    Wer seinen letzten Lebenspunkt verliert, wird ohnmächtig, ob Held oder Gegner. Ohnmächtige greift niemand an.
    Auslegung: Ohnmächtige setzen aus, sind kein Ziel für schädliche Fähigkeiten und können erst geheilt werden, wenn der Kampf entschieden ist. Auf „leicht“ oder mit einer Hausregel weckt Heilung einen Helden schon im Kampf. Wer einen Kampf verlässt und wieder beitritt, kehrt unverändert zurück.

rule-Q11-title = Heilung
rule-Q11 =
    Helden heilen mit Tränken und Zaubern.
    Auslegung: Ein Heiltrank gibt dir oder einem Verbündeten neben dir 2 Lebenspunkte. Keine Heilung geht über das Maximum, und Unverletzte lassen sich nicht heilen.

rule-Q12-title = Münzen
rule-Q12 =
    Wenn die Helden siegen, liegen dort Münzen, wo die Gegner gefallen sind. Die Gruppe teilt sie.
    Auslegung: Die Helden siegen, wenn kein Gegner mehr steht oder hinter einer Tür wartet. Keine Tür öffnet sich von selbst. `/loot` teilt die Münzen gleichmäßig, den Rest nach Initiative, und schließt den Kampf ab. Vorher kann der Spielleiter oder wer alle Helden spielt mit `/loot to: amount:` einige vergeben. Die Münzen eines besiegten Gegners bleiben, auch wenn er entfernt wird.

rule-Q13-title = Nach dem Sieg
rule-Q13 =
    Nach einem Sieg heilen die Freunde jeden ohnmächtigen Helden mit Trank oder Zauber. Können sie es nicht, kommt der Elf Khumaar und tut es.
    Auslegung: Jeder stehende Held darf jeden verletzten heilen, in beliebiger Reihenfolge und Entfernung. Hat keiner mehr einen Trank oder Heilzauber, heilt Khumaar die Ohnmächtigen ganz. `/loot` geht erst, wenn niemand mehr ohnmächtig ist. Zwischen den Kämpfen eines Abenteuers lässt sich mit Tränken heilen.

rule-Q14-title = Niederlage
rule-Q14 =
    Fallen alle Helden, erscheint Khumaar und heilt sie. Die Gegner sind fort, und der Kampf ist vorbei.
    Auslegung: Die Helden bekommen volle Lebenspunkte, aber keine Münzen. Die Gegner gelten als Sieger.

rule-Q15-title = Khumaars Revanche
rule-Q15 =
    Sind die Helden dem Endgegner unterlegen oder einem, der für die Geschichte besiegt werden muss, erscheint er nach Khumaars Heilung wieder, und der Kampf beginnt von vorn.
    Auslegung: Jeder unverzichtbare Gegner, der noch stand, kehrt mit vollen Lebenspunkten zurück; die übrigen sind samt ihren Münzen fort. Alle stehen wieder am Start, mit neuer Initiative und ohne Überraschung. Verbrauchte Zauber kommen zurück, getrunkene Tränke nicht.

rule-Q16-title = Khumaar greift ein
rule-Q16 =
    Khumaar schaut bei dieser Revanche zu und greift ein, wenn es schlecht steht.
    Auslegung: Immer wenn der letzte Held fällt, heilt er alle Helden ganz. Die Gegner behalten ihre Wunden, und die Runde geht weiter. Der Spielleiter kann ihn auch jederzeit mit `/gm khumaar` rufen.
