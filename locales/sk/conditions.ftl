### Slovak. Model-written, and not checked by a native speaker.
### Conditions as what a spell does, and as what happens to somebody.

effects-next = { $first }, { $second }
effects-last = { $first } a { $second }
effect-duration = { $rounds ->
        [0] {""}
        [one] {" "}na 1 ťah
        [few] {" "}na { $rounds } ťahy
       *[other] {" "}na { $rounds } ťahov
    }
effect-invisible = zneviditeľní{ effect-duration }
effect-stunned = omráči{ effect-duration }
effect-burning = zapáli{ effect-duration }
effect-frozen = zmrazí{ effect-duration }
effect-soaked = premočí{ effect-duration }
effect-poisoned = otrávi{ effect-duration }


lifted-invisible = **{ ACC($name) }** je opäť vidieť.
lifted-stunned = **{ $name }** sa preberá z omráčenia.
lifted-burning = **{ $name }** už nehorí.
lifted-frozen = **{ $name }** rozmŕza.
lifted-soaked = **{ $name }** schne.
lifted-poisoned = **{ $name }** sa zbavuje otravy.
