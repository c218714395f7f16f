field-talents = Talenty
field-experience = Skúsenosti
kind-talent = ponúkaný talent
shelf-talent = talent
list-talents = { $count } { $count ->
        [one] talent
        [few] talenty
       *[other] talentov
    }
earned = ⭐ Skúsenosti +{ $xp }
level-reached = 🎉 **Úroveň { $level }:** { $names }!
level-progress = Úroveň { $level } · ⭐ { $xp }/{ $next }
level-top = Úroveň { $level } · ⭐ { $xp }
lesson-cue = { $name } má úroveň { $level }! Vyber talent.
lesson-heading = **{ $name }** sa za úroveň { $level } môže naučiť jedno z tohto:
talent-learnt = 🎓 **{ $name }** má nový talent: **{ $talent }**.
shortcut-learn = Moje talenty
learn-nobody = Talenty sa učí len uložená postava. Uloží ju dobrodružstvo alebo po boji `/character keep`.
learn-nothing = Teraz nie je z čoho vyberať. Talent prináša každá nová úroveň a úrovne prinášajú boje.
learn-not-yours = Toto vyberá ten, komu patrí postava **{ $name }**. Tvoje talenty ukáže `/character learn`.
learn-after-fight = **{ $name }** práve bojuje. Talent počká do konca boja.
gain-weapon = zbraň: { $weapon }
gain-monster = príšera na privolanie: { $monster }
talent-for = Od úrovne { $level }, povolania: { $classes }
talent-for-all = Od úrovne { $level }, pre každé povolanie
talent-gives-nothing = Talent musí niečo dávať. Pridaj { $fields }.
