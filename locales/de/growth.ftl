field-talents = Talente
field-experience = Erfahrung
kind-talent = angebotenes Talent
shelf-talent = Talent
list-talents = { $count } { $count ->
        [one] Talent
       *[other] Talente
    }
earned = ⭐ +{ $xp } Erfahrung
level-reached = 🎉 **Stufe { $level }:** { $names }!
level-progress = Stufe { $level } · ⭐ { $xp }/{ $next }
level-top = Stufe { $level } · ⭐ { $xp }
lesson-cue = { NOM($name) } ist jetzt auf Stufe { $level }! Wähl ein Talent.
lesson-heading = **{ NOM($name) }** kann für Stufe { $level } eines davon lernen:
talent-learnt = 🎓 **{ NOM($name) }** hat ein neues Talent: **{ $talent }**.
shortcut-learn = Meine Talente
learn-nobody = Nur gespeicherte Helden lernen Talente. Ein Abenteuer speichert deinen, nach einem Kampf auch `/character keep`.
learn-nothing = Gerade gibt es kein Talent zu wählen. Jede neue Stufe bringt eines, und Kämpfe bringen Stufen.
learn-not-yours = Das wählt, wer **{ ACC($name) }** spielt. `/character learn` zeigt deine eigenen Talente.
learn-after-fight = **{ NOM($name) }** kämpft gerade. Das Talent wartet bis danach.
gain-weapon = Waffe: { $weapon }
gain-monster = Monster zum Rufen: { $monster }
talent-for = Ab Stufe { $level }, Klassen: { $classes }
talent-for-all = Ab Stufe { $level }, für alle Klassen
talent-gives-nothing = Ein Talent muss etwas geben. Ergänze { $fields }.
