### What `/help` says of the entries of packs, and of conditions.

shelf-creature = créature
shelf-spell = sort
shelf-seal = sceau
shelf-weapon = arme
shelf-power = pouvoir
shelf-card = carte
shelf-band = groupe
shelf-deck = paquet
shelf-encounter = rencontre
shelf-condition = état

article-label = { $name } ({ $kind }, { $game })
article-heading = **{ $name }** · { $kind }, { $game }
article-with-icon = { $icon } { $text }
article-item = **{ $name }** : { $text }
article-card = **{ $name }** ×{ $copies } : { $text }
article-count = { $count ->
        [1] { $name }
       *[other] { $name } ×{ $count }
    }
article-map = Plateau : { $map }
article-every-turn = à chaque tour
article-uses = { $uses }× par combat
article-grows = Il grandit avec la puissance. Au niveau 1 : { $effects }
article-passive = { $bonus }, en permanence
article-in-deck = { $copies }× dans le paquet **{ $deck }**
article-reserve = En réserve : { $names }

article-invisible = Les adversaires ne peuvent ni voir ni viser ce personnage, mais une zone l’atteint. Attaquer le révèle.
article-stunned = Le personnage perd son tour.
article-burning = Le personnage perd 1 PV à la fin de chacun de ses tours, malgré l’armure.
article-frozen = Le personnage ne peut pas se déplacer, mais peut agir.
article-soaked = Le personnage a 1 de Défense en moins.
article-poisoned = Le personnage perd 1 PV au début de chacun de ses tours, malgré l’armure.
