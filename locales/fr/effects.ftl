### What spells, traps and the GM’s rulings do.

## Effects

effect-damage = { $amount } { $amount ->
        [one] dégât
       *[other] dégâts
    }
effect-heal = rend { $amount } PV
effect-push = repousse de { $amount } { $amount ->
        [one] case
       *[other] cases
    }
effect-slow = chaque pas coûte { $amount } de plus
effect-wall = dresse un mur
effect-piercing = { $effect } malgré l’armure
effect-rounds = { $effect } pendant { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    }
mark-turns = { $mark } ({ $turns } { $turns ->
        [one] tour
       *[other] tours
    })
effect-area = { $effect } dans un rayon { $area ->
        [one] d’une case
       *[other] de { $area } cases
    }
bonus-term = { $stat } { $by }
condition-invisible = invisible
condition-stunned = étourdi
condition-burning = en feu
condition-frozen = gelé
condition-soaked = trempé
condition-poisoned = empoisonné
effect-needs-kind = Un effet a un seul de ces champs : { $kinds }. Pour faire plusieurs choses, mets plusieurs effets.
effect-misplaced-field = { $field } ne va qu’avec { $kinds }.

## Conditions as what a spell does, and as what happens to somebody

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

## Marks, rolled amounts, pulling and immunity

effect-mark = marque « { $label } »{ effect-duration }
effect-immune = immunité : { $what }{ effect-duration }
effect-element = { $effect } ({ $element })
effect-pull = attire de { $amount } { $amount ->
        [one] case
       *[other] cases
    }
effect-as-mark = Pour en faire une marque sans règle propre, tape « { $typed } ».
amount-unreadable = « { $typed } » n’est pas une quantité. Donne un nombre, ou jusqu’à { $count } dés de 2 à { $sides } faces, comme 1d3 ou 2d6+1.
amount-rolled = 🎲 { $dice } : { $sum }
immunity-unknown = « { $typed } » ne convient pas ici. Essaie { $known }.
no-elements = Ce jeu n’a pas d’éléments. Retire cela.
immunity-stunned = étourdissement
immunity-burning = brûlure
immunity-frozen = gel
immunity-soaked = humidité
immunity-poisoned = poison
field-immune = Immunités
status-label = { $label }
sheet-marks = En ce moment : { $marks }
outcome-label = reçoit la marque « { $label } »
outcome-immunity = gagne une immunité ({ $what })
outcome-immune = a une immunité ({ $what })
lifted-label = **{ NOM($name) }** n’a plus la marque « { $label } ».
lifted-immunity = **{ NOM($name) }** perd une immunité ({ $what }).
ruling-no-such-label = Rien à lever : **{ NOM($names) }** n’a pas la marque « { $label } ».
ruling-no-such-immunity = Rien à lever : **{ NOM($names) }** n’a pas reçu cette immunité ({ $what }). Celle d’une fiche reste.
placed-by-pull = Une force attire **{ NOM($name) }** en { $place }.

## Effects as text

effect-unreadable = « { $typed } » n’est pas un effet possible ici.
effect-nearest = Le plus proche est « { $guess } ».
effect-examples = Essaie { $examples }. Sépare plusieurs effets par des virgules.
effect-too-big = « { $field } » vaut au plus { $most }.
effect-too-small = « { $field } » vaut au moins { $least }.
effect-lifts-nothing = Seul `/gm effect` peut lever un état. Enlève la partie avec « sans ».

## Rulings

ruled = 🔧 Décision du MJ pour **{ NOM($names) }**.
    .warband = 🔧 Décision de l’hôte pour **{ NOM($names) }**.
ruled-because = 🔧 **{ $names }** : « { $note } »
ruling-on-fallen = **{ NOM($name) }** est à terre, hors de portée des effets. `/gm set life:` permet de se relever.
ruling-nothing-to-lift = Rien à lever : **{ NOM($names) }** n’a pas l’état « { $condition } ».
unmasked = **{ NOM($name) }** change de visage : { $icon }
departed-flees = 💨 **{ NOM($name) }** prend la fuite !
departed-surrenders = 🏳️ **{ NOM($name) }** se rend !
only-enemies-give-up = Seul un ennemi peut fuir ou se rendre. Enlève `how` pour retirer **{ NOM($name) }**.
ally-entered = 🤝 **{ NOM($name) }** vient aider les héros en { $place }.
ally-is-no-enemy = Un allié ne peut être ni caché ni essentiel. Enlève cette option.
detail-ally = allié
