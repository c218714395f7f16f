### What `/help` says.

## Guides

help-start = `/combat new` ouvre un combat et fait de toi son MJ. Ensuite, tout peut se faire avec les boutons.
help-more = `/help topic:` donne chaque règle, ainsi que `gm`, `characters`, `packs`, `dice` et `commands`.
help-heading = **{ $key }** · { $title }
help-option = `{ $option }` : { $about }
help-unknown = L’aide ne dit rien sur « { $typed } ». Essaie un numéro de règle comme `Q7`, ou `commands`.
    .seals = L’aide ne dit rien sur « { $typed } ». Essaie un numéro de règle comme `S6`, ou `commands`.
    .warband = L’aide ne dit rien sur « { $typed } ». Essaie un numéro de règle comme `W6`, ou `commands`.
guide-commands-title = Toutes les commandes
guide-gm-title = Mener un combat
guide-gm = **Mener un combat**
    `/combat new` avec une rencontre (`encounter`), ou avec un plateau (`map`) puis `/spawn`. `hidden:true` garde un ennemi secret.
    `/combat odds` dit si le combat est équilibré, et `/combat start` le lance.
    Joue les ennemis avec les boutons ou avec `as:`, ou confie-les à `/gm auto`.
    `/undo` annule tout, aussi loin que tu veux. `/gm set`, `place`, `terrain`, `remove` et `skip` servent à corriger.
    `/gm lives` cache les chiffres des ennemis, et `/gm handover` confie le combat à quelqu’un d’autre.
guide-characters-title = Tes propres personnages
guide-characters = **Tes propres personnages**
    `/character create` copie un héros tout prêt sous le nom de ton choix, et `/character edit` modifie sa fiche.
    Il peut être dans plusieurs combats à la fois. À la fin de chacun, il garde les pièces gagnées et perd les potions bues.
    Quand il rejoint un combat, tout le monde voit sa fiche. `/character export` et `import` l’emmènent sur un autre serveur.
guide-packs-title = Tes propres monstres
guide-packs = **Tes propres monstres**
    Pour un seul combat : `/spawn enemy:Tas de boue life:3 attack:2 defence:1 move:4`. `/pack save-enemy` le conserve, et `/pack save-encounter` conserve le plateau avec tous ses ennemis.
    Pour plusieurs : `/pack import` lit le YAML, le JSON, ou un tableau enregistré en CSV avec une créature par ligne. `/pack export` te donne un pack de départ comme modèle.
guide-dice-title = Vérifier les dés
guide-dice = **Vérifier les dés**
    Chaque dé et chaque carte viennent d’une graine secrète. Son empreinte est publiée à l’ouverture du combat. Une fois celui-ci clos, `/combat export` donne la graine.
    Donne le fichier de `/combat export` à `khumaar verify`, qui relance tous les dés, puis compare l’empreinte de la graine à celle du salon.
    Cela prouve que personne n’a changé un dé. Cela n’empêche pas la personne qui héberge le bot de lire la graine.

## The entries of packs, and conditions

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
shelf-talent = talent
