field-talents = Talents
field-experience = Experience
kind-talent = talent on offer
shelf-talent = talent
list-talents = { $count } { $count ->
        [one] talent
       *[other] talents
    }
earned = ⭐ +{ $xp } experience
level-reached = 🎉 **Level { $level }:** { $names }!
level-progress = Level { $level } · ⭐ { $xp }/{ $next }
level-top = Level { $level } · ⭐ { $xp }
lesson-cue = { $name } is now level { $level }! Pick a talent.
lesson-heading = **{ $name }** can learn one of these for level { $level }:
talent-learnt = 🎓 **{ $name }** learns **{ $talent }**.
shortcut-learn = My talents
learn-nobody = Only a saved hero learns talents. An adventure saves yours, and so does `/character keep` after a fight.
learn-nothing = There is no talent to pick just now. Each new level brings one, and fights bring levels.
learn-not-yours = That is for whoever plays **{ $name }** to pick. `/character learn` shows your own talents.
learn-after-fight = **{ $name }** is fighting. The talent will still be there afterwards.
gain-weapon = weapon: { $weapon }
gain-monster = monster to call: { $monster }
talent-for = From level { $level }, for: { $classes }
talent-for-all = From level { $level }, for any hero
talent-gives-nothing = A talent must give something. Add { $fields }.
