### Conditions as what a spell does, and as what happens to somebody.

effects-next = { $first }, { $second }
effects-last = { $first } and { $second }
effect-duration = { $rounds ->
        [0] {""}
        [one] {" "}for 1 turn
       *[other] {" "}for { $rounds } turns
    }
effect-invisible = invisible{ effect-duration }
effect-stunned = stunned{ effect-duration }
effect-burning = burning{ effect-duration }
effect-frozen = frozen{ effect-duration }
effect-soaked = soaked{ effect-duration }
effect-poisoned = poisoned{ effect-duration }


lifted-invisible = **{ $name }** is no longer invisible.
lifted-stunned = **{ $name }** is no longer stunned.
lifted-burning = **{ $name }** is no longer burning.
lifted-frozen = **{ $name }** is no longer frozen.
lifted-soaked = **{ $name }** is no longer soaked.
lifted-poisoned = **{ $name }** is no longer poisoned.
