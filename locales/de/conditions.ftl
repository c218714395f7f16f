### German. Model-written, and not checked by a native speaker.
### Conditions as what a spell does, and as what happens to somebody.

effects-next = { $first }; { $second }
effects-last = { $first }; { $second }
effect-duration = { $rounds ->
        [0] {""}
        [one] {" "}1 Zug lang
       *[other] {" "}{ $rounds } Züge lang
    }
effect-invisible = macht{ effect-duration } unsichtbar
effect-stunned = betäubt{ effect-duration }
effect-burning = setzt{ effect-duration } in Brand
effect-frozen = friert{ effect-duration } ein
effect-soaked = durchnässt{ effect-duration }
effect-poisoned = vergiftet{ effect-duration }


lifted-invisible = **{ NOM($name) }** ist wieder zu sehen.
lifted-stunned = **{ NOM($name) }** ist nicht mehr betäubt.
lifted-burning = **{ NOM($name) }** brennt nicht mehr.
lifted-frozen = **{ NOM($name) }** taut wieder auf.
lifted-soaked = **{ NOM($name) }** ist wieder trocken.
lifted-poisoned = **{ NOM($name) }** ist nicht mehr vergiftet.
