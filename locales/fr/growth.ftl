field-talents = Talents
field-experience = Expérience
kind-talent = les talents proposés
shelf-talent = talent
list-talents = { $count } { $count ->
        [one] talent
       *[other] talents
    }
earned = ⭐ +{ $xp } d’expérience
level-reached = 🎉 **Niveau { $level } :** { $names } !
level-progress = Niveau { $level } · ⭐ { $xp }/{ $next }
level-top = Niveau { $level } · ⭐ { $xp }
lesson-cue = { NOM($name) } passe au niveau { $level } ! Choisis un talent.
lesson-heading = **{ NOM($name) }** peut apprendre un de ces talents pour le niveau { $level } :
talent-learnt = 🎓 **{ NOM($name) }** a un nouveau talent : **{ $talent }**.
shortcut-learn = Mes talents
learn-nobody = Seul un héros enregistré apprend des talents. Une aventure enregistre le tien, tout comme `/character keep` après un combat.
learn-nothing = Il n’y a pas de talent à choisir pour l’instant. Chaque niveau en apporte un, et les combats font monter de niveau.
learn-not-yours = C’est à qui joue **{ NOM($name) }** de choisir. `/character learn` montre tes propres talents.
learn-after-fight = **{ NOM($name) }** est en plein combat. Le talent attendra la fin.
gain-weapon = arme : { $weapon }
gain-monster = monstre à appeler : { $monster }
talent-for = Dès le niveau { $level }, classes : { $classes }
talent-for-all = Dès le niveau { $level }, pour toutes les classes
talent-gives-nothing = Un talent doit apporter quelque chose. Ajoute { $fields }.
