game-quest = quest
game-quest-about = Helden gegen den Spielleiter auf Karofeldern, ein Familienspiel
help-quest = **quest**: Helden gegen die Gegner des Spielleiters, auf Karofeldern.
    In deinem Zug machst du **eine** Sache, per Antippen oder Befehl:
    🏃 `/move`: Geh auf ein Feld oder zu jemandem. Auch schräg ist nur ein Schritt.
    ⚔️ `/attack`: Greif einen Nachbarn an oder schieß auf einen Gegner in Sicht. Zeigen deine Angriffswürfel zusammen mehr als seine Verteidigungswürfel, verliert er einen Lebenspunkt.
    ✨ `/cast`: Wirke einen Zauber oder eine Spezialfähigkeit, ganz ohne Würfeln.
    🧪 `/use`: Ein Heiltrank gibt dir oder einem Nachbarn 2 Lebenspunkte.
    Oder du passt mit `/pass`. Nach allen Helden sind die Gegner dran.
    Bei 0 Lebenspunkten wirst du ohnmächtig. Nach einem Sieg heilen dich deine Freunde, und wenn sie es nicht können, der Elf Khumaar. Dann teilt `/loot` die Münzen.

house-rule-reroll-initiative = Helden würfeln ihre Initiative jede Runde neu (quest)
house-rule-healing-wakes = Heilung weckt ohnmächtige Helden schon im Kampf (quest)

field-essential = Unverzichtbar
term-fury = Raserei

quest-started-surprised = ⚔️ **Die Gegner überraschen die Gruppe!**
quest-initiative = Initiative für **{ ACC($name) }**: 🎲 { $roll }
quest-no-initiative = **{ NOM($name) }** hat keine Initiative. Nur Helden würfeln sie, wenn der Kampf beginnt.
quest-too-far = **{ NOM($name) }** ist { $steps } { $steps ->
        [one] Feld
       *[other] Felder
    } { $range ->
        [0] entfernt, und das wirkt nur auf einen selbst.
        [1] entfernt.
       *[other] entfernt, die Reichweite ist aber { $range }.
    }
quest-target-fainted = **{ NOM($name) }** ist ohnmächtig, und Ohnmächtigen tut niemand etwas.
quest-cannot-wake = **{ NOM($name) }** ist ohnmächtig und kann erst geheilt werden, wenn der Kampf entschieden ist.
quest-spell-spent = **{ NOM($name) }** hat **{ $spell }** für diesen Kampf aufgebraucht. `/sheet` zeigt, was übrig ist.
quest-sheet-spell = ✨ **{ $spell }** (noch { $left } von { $uses }, { $reach }): { $effects }
quest-sheet-ability = ✨ **{ $spell }** (jeden Zug, { $reach }): { $effects }
quest-sheet-reach = { $range ->
        [0] am eigenen Platz
       *[other] Reichweite { $range }
    }

quest-aftermath-only-healing = Der Kampf ist gewonnen. Heile deine Freunde mit `/use` oder `/cast`, dann kommt `/loot`.
quest-heal-before-loot = Heile zuerst { ACC($names) }, mit `/use` oder `/cast`.
quest-cue-heal = Heilt { ACC($names) } mit einem Trank oder Zauber.
quest-party-fell = **Alle Helden liegen am Boden.**
quest-khumaar-fainted = 🧝 Der Elf **Khumaar** tritt zwischen den Bäumen hervor und kümmert sich um die Ohnmächtigen.
quest-khumaar-fallen = 🧝 Der Elf **Khumaar** erscheint und heilt die ganze Gruppe.
quest-khumaar-watching = 🧝 **Khumaar** hat zugeschaut und greift ein. Der Kampf geht weiter!
quest-khumaar-called = 🧝 Der Elf **Khumaar** folgt dem Ruf und heilt die Gruppe.
quest-restored = 💚 Wieder bei Kräften: { NOM($names) }.
quest-rematch = 🔁 **Der Gegner, der besiegt werden muss, erscheint wieder. Der Kampf beginnt von vorn.**
quest-watching = 🧝 Khumaar schaut bei dieser Revanche zu.

## Why the autopilot would do it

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
