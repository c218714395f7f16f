### French. Model-written, and not checked by a native speaker.
### Conditions as what a spell does, and as what happens to somebody.

effects-next = { $first } ; { $second }
effects-last = { $first } ; { $second }
effect-duration = { $rounds ->
        [0] {""}
        [one] {" "}pendant 1 tour
       *[other] {" "}pendant { $rounds } tours
    }
effect-invisible = rend invisible{ effect-duration }
effect-stunned = étourdit{ effect-duration }
effect-burning = enflamme{ effect-duration }
effect-frozen = gèle{ effect-duration }
effect-soaked = trempe{ effect-duration }
effect-poisoned = empoisonne{ effect-duration }

marked-invisible = **{ NOM($name) }** devient invisible.
marked-stunned = **{ NOM($name) }** { GENDER($name) ->
        [m] est étourdi
        [f] est étourdie
       *[other] voit trente-six chandelles
    }.
marked-burning = **{ NOM($name) }** prend feu.
marked-frozen = **{ NOM($name) }** gèle sur place.
marked-soaked = **{ NOM($name) }** { GENDER($name) ->
        [m] est trempé
        [f] est trempée
       *[other] ruisselle d’eau
    }.
marked-poisoned = **{ NOM($name) }** { GENDER($name) ->
        [m] est empoisonné
        [f] est empoisonnée
       *[other] reçoit une dose de poison
    }.

lifted-invisible = **{ NOM($name) }** redevient visible.
lifted-stunned = **{ NOM($name) }** reprend ses esprits.
lifted-burning = **{ NOM($name) }** ne brûle plus.
lifted-frozen = **{ NOM($name) }** dégèle.
lifted-soaked = **{ NOM($name) }** sèche.
lifted-poisoned = **{ NOM($name) }** ne souffre plus du poison.
