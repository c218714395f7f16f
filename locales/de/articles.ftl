### What `/help` says of the entries of packs, and of conditions.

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
