### What `/help` says.

## Guides

help-start = `/combat new` eröffnet einen Kampf mit dir als Spielleiter. Danach lässt sich alles antippen.
help-more = `/help topic:` kennt jede Regel, außerdem `gm`, `characters`, `packs`, `dice` und `commands`.
help-heading = **{ $key }** · { $title }
help-option = `{ $option }`: { $about }
help-unknown = Zu „{ $typed }“ weiß die Hilfe nichts. Versuch es mit einer Regelnummer wie `Q7` oder mit `commands`.
    .seals = Zu „{ $typed }“ weiß die Hilfe nichts. Versuch es mit einer Regelnummer wie `S6` oder mit `commands`.
    .warband = Zu „{ $typed }“ weiß die Hilfe nichts. Versuch es mit einer Regelnummer wie `W6` oder mit `commands`.
guide-commands-title = Alle Befehle
guide-gm-title = Einen Kampf leiten
guide-gm = **Einen Kampf leiten**
    `/combat new` mit `encounter`, oder mit `map` und danach `/spawn`. `hidden:true` hält einen Gegner geheim.
    `/combat odds` sagt dir, ob es fair ist, und mit `/combat start` geht es los.
    Spiel die Gegner per Antippen oder mit `as:`, oder überlass sie `/gm auto`.
    `/undo` nimmt alles zurück, so weit du willst. `/gm set`, `place`, `terrain`, `remove` und `skip` rücken Dinge zurecht.
    `/gm lives` verbirgt die Zahlen der Gegner, und `/gm handover` gibt den Kampf weiter.
guide-characters-title = Eigene Figuren
guide-characters = **Eigene Figuren**
    `/character create` kopiert einen fertigen Helden unter einem Namen deiner Wahl, und `/character edit` ändert die Werte.
    Eine Figur kann in mehreren Kämpfen zugleich sein. Endet einer, behält sie die gewonnenen Münzen, und getrunkene Tränke sind weg.
    Beim Beitritt sehen alle ihre Werte. `/character export` und `import` bringen sie auf einen anderen Server.
guide-packs-title = Eigene Monster
guide-packs = **Eigene Monster**
    Für einen Kampf: `/spawn enemy:Matschmonster life:3 attack:2 defence:1 move:4`. `/pack save-enemy` speichert es, und `/pack save-encounter` speichert den Spielplan mit allen Gegnern.
    Für viele: `/pack import` liest YAML, JSON oder eine als CSV gespeicherte Tabelle mit einer Kreatur pro Zeile. `/pack export` gibt dir ein Startpaket als Vorlage.
guide-dice-title = Die Würfel prüfen
guide-dice = **Die Würfel prüfen**
    Jeder Wurf und jede Karte stammt aus einem geheimen Startwert, dem Seed. Sein Hash erscheint, wenn der Kampf eröffnet wird. Nach dem Ende nennt `/combat export` den Seed.
    Gib die Datei aus `/combat export` an `khumaar verify`, das alles nachwürfelt, und vergleich den Hash des Seeds mit dem im Kanal.
    Das zeigt, dass niemand einen Würfel gedreht hat. Wer den Bot betreibt, kann den Seed trotzdem lesen.

## The entries of packs, and conditions

shelf-creature = Kreatur
shelf-spell = Zauber
shelf-seal = Siegel
shelf-weapon = Waffe
shelf-power = Kraft
shelf-card = Karte
shelf-band = Trupp
shelf-deck = Stapel
shelf-encounter = Begegnung
shelf-condition = Zustand
article-label = { $name } ({ $kind }, { $game })
article-heading = **{ $name }** · { $kind }, { $game }
article-with-icon = { $icon } { $text }
article-item = **{ $name }**: { $text }
article-card = **{ $name }** ×{ $copies }: { $text }
article-count = { $count ->
        [1] { $name }
       *[other] { $name } ×{ $count }
    }
article-map = Spielplan: { $map }
article-every-turn = jeden Zug
article-uses = { $uses }× pro Kampf
article-grows = Es wächst mit jeder Machtstufe. Auf Stufe 1: { $effects }
article-passive = { $bonus }, dauerhaft
article-in-deck = { $copies }× im Stapel **{ $deck }**
article-reserve = In der Reserve: { $names }
article-invisible = Gegner können die Figur weder sehen noch anvisieren, doch Flächen treffen sie. Ein Angriff verrät sie.
article-stunned = Die Figur setzt aus.
article-burning = Die Figur verliert am Ende jedes ihrer Züge 1 Lebenspunkt, trotz Rüstung.
article-frozen = Die Figur kann nicht laufen, aber handeln.
article-soaked = Der Verteidigungswert der Figur sinkt um 1.
article-poisoned = Die Figur verliert zu Beginn jedes ihrer Züge 1 Lebenspunkt, trotz Rüstung.
shelf-talent = Talent
