## What a story remembers

scene-hurt = 🤕 Chaque héros perd { $life } PV, mais jamais le dernier.
scene-thing = 🎒 Nouveau dans votre sac : **{ $thing }**
scene-bag = 🎒 Dans votre sac : { $things }
scene-roll-adds = **{ NOM($name) }** ajoute { $by } ({ $stat }).
way-barred = 🔒 { $way } · il manque : { $lacks }
lacks-thing = 🎒 { $thing }
lacks-class = un héros de la classe { $classes }
lacks-coins = un héros avec 🪙 { $coins }
way-paid = **{ NOM($name) }** paie 🪙 { $coins }.
way-too-dear = Qui choisit ce chemin paie 🪙 { $coins }, et aucun de tes héros n’en a autant. Laisse quelqu’un de plus riche le choisir, ou prends-en un autre.
ware-weapon = arme : { $weapon }, dégâts { $damage }, portée { $range }
seals-started-surprised = ⚔️ **Une embuscade ! Les ennemis frappent les premiers, dans le dos.**

## Faults in a pack

adventure-flag-unset = Aucune scène ne pose le marqueur « { $name } ». Mets-le dans le `sets` d’une scène, ou indiques-en un autre.
adventure-thing-ungiven = Aucune scène ne donne l’objet « { $name } ». Mets-le dans les `things` du `gift` d’une scène, ou indiques-en un autre.
adventure-name-unknown = Aucune scène ne pose de marqueur ni ne donne d’objet nommé « { $name } ». Vérifie l’orthographe, ou retire-le.
adventure-stuck = Un groupe peut rester bloqué ici, sans chemin ouvert vers une fin. Ajoutes-en un sans `needs` : on ne peut compter ni sur une classe ni sur des pièces.
adventure-stuck-with = Un groupe peut rester bloqué ici, sans chemin ouvert vers une fin, s’il a : { $names }. Ajoutes-en un sans `needs` : on ne peut compter ni sur une classe ni sur des pièces.
adventure-way-never-open = Le chemin « { $way } » n’est jamais ouvert : aucun groupe n’arrive ici avec ce qu’il faut, ou un chemin précédent du même nom passe toujours avant. Change ses `needs`, ou retire-le.
adventure-roll-stat-certain = Avec une valeur ajoutée, ce jet donne toujours le même résultat pour certains groupes, et ne mène à aucune fin. Fais que `won` y mène, et `lost` aussi si les dés seuls n’atteignent pas `need`.
adventure-too-tangled = Ses scènes, marqueurs et objets forment plus de { $most } combinaisons, trop pour la vérification. Efface ceux qui ne servent plus avec `clears`, dans les scènes suivantes.
adventure-fight-source = Donne à un combat soit `encounter`, soit `map` et `enemies`, et peut-être `goal`.
adventure-too-many-needs = Au plus { $most } des `enemies` d’un combat peuvent avoir des `needs`. Écris un second combat pour le reste.
adventure-without-needs = Le combat doit aussi marcher sans les ennemis qui ont des `needs`. { $fault }
adventure-asides-long = Les apartés d’une scène ont en tout { $most } caractères au plus. Raccourcis-les, ou coupe la scène en deux.
adventure-victory-early = Seule une scène avec `ending: true` peut avoir `victory`. Déplace-le dans une telle scène.
