### What enemies show of themselves: intents, wind-ups, tactics, phases and champions.

intent-target = vise { $name }
intent-wind-up = prépare { $spell } en { $place }
intent-chest = vise le coffre en { $place }
intent-escape = file vers { $place }
intent-guard = protège { $name }
legend-marked = un coup va tomber ici
legend-threatened = à portée d’un ennemi
detail-in-danger = ⚠️ un coup va tomber ici
label-step-out = S’écarter
why-step-out = Un coup va tomber là où tu es.
wound-up = ⏳ **{ $name }** prépare **{ $spell }** en { $place } !
wind-up-struck = **{ $name }** déchaîne **{ $spell }** !
wind-up-broken = **{ $spell }** tombe à l’eau.
wind-up-one-at-a-time = **{ $name }** prépare déjà un sceau. Il frappera au début de son prochain tour.
wind-up-needs-harm = Seul un sort qui nuit, et qui n’est pas maintenu, peut se préparer. Retire `windUp`.
effects-wound-up = ⏳ un tour plus tard, pour tous ceux qui sont là : { $effects }
term-hunter = Chasseur
tactic-hunter = **{ term-hunter } :** vise le héros qui a le moins de vie, même de loin.
term-guard = Garde
tactic-guard = **{ term-guard } :** reste près du chef, et ne vise que ceux qui s’approchent.
term-skirmisher = Tirailleur
tactic-skirmisher = **{ term-skirmisher } :** recule devant un voisin, pour frapper de loin.
    .quest = **{ term-skirmisher } :** recule devant un voisin un round sur deux, pour frapper de loin.
term-thief = Voleur
tactic-thief = **{ term-thief } :** vole un coffre et s’enfuit avec, sauf si vous l’attrapez avant.
term-coward = Froussard
tactic-coward = **{ term-coward } :** s’enfuit dès que le chef tombe.
chest-stolen = 💰 **{ $name }** attrape le coffre et file vers { $place } !
departed-escaped = 💰 **{ $name }** s’échappe avec le butin.
choice-fierce = féroce
choice-swift = rapide
choice-giant = géant
choice-explosive = explosif
champion-fierce = { $icon } **Champion féroce :** a un dé d’Attaque de plus, et deux fois plus de pièces.
champion-swift = { $icon } **Champion rapide :** a deux pas de plus, et deux fois plus de pièces.
champion-giant = { $icon } **Champion géant :** a deux fois plus de vie, et deux fois plus de pièces.
champion-explosive = { $icon } **Champion explosif :** a deux fois plus de pièces, et éclate en tombant, ce qui coûte une vie à tous ses voisins, mais jamais la dernière.
    .seals = { $icon } **Champion explosif :** a deux fois plus de pièces, et éclate en tombant, ce qui coûte 3 PV à tous ses voisins, mais jamais le dernier.
champion-bursts = 💥 **{ $name }** fait boum !
boss-says = ❗ **{ $name }** : « { $line } »
boss-changes = ❗ **{ $name }** change : { $phase }.
boss-phase = **{ $phase } :** à { $percent } % de sa vie, { $changes }.
boss-learns = apprend { $spells }
boss-calls = appelle à l’aide ({ $names })
boss-turns = change de tactique
boss-speaks = a son mot à dire
boss-with-tactic = { $sentence } { $tactic }
field-tactic = Tactique
field-phases = Phases
list-phases = { $count } { $count ->
        [one] phase
       *[other] phases
    }
