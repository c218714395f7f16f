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


lifted-invisible = **{ NOM($name) }** redevient visible.
lifted-stunned = **{ NOM($name) }** reprend ses esprits.
lifted-burning = **{ NOM($name) }** ne brûle plus.
lifted-frozen = **{ NOM($name) }** dégèle.
lifted-soaked = **{ NOM($name) }** sèche.
lifted-poisoned = **{ NOM($name) }** ne souffre plus du poison.
