### Each rule of quest, for `/help`: the game's own words, then our ruling where the game is silent.

rule-Q1-title = Le quadrillage
rule-Q1 =
    Un combat se déroule sur un quadrillage préparé par le MJ.
    Notre choix : les colonnes sont des lettres, les rangées des nombres, et A1 est en haut à gauche. Les murs arrêtent les pas, le regard et les effets de zone, même là où deux murs se touchent par un coin. Une case accueille un seul combattant ; un héros évanoui garde la sienne, un ennemi vaincu la libère. Après le début, un joueur ne peut plus choisir `at`, et celui dont le MJ a retiré le héros ne peut pas revenir.

rule-Q2-title = Initiative
rule-Q2 =
    Chaque héros lance 2d6 pour son initiative, qui fixe l’ordre des héros.
    Notre choix : on la lance une fois par combat, ou à chaque tour de table avec une règle maison. La plus haute commence ; à égalité, c’est le premier arrivé. Les ennemis ne la lancent pas. Un retardataire la lance en arrivant, et agit à partir du tour de table suivant.

rule-Q3-title = Furie
rule-Q3 =
    Un guerrier doté de Furie joue avant tout le reste du groupe.
    Notre choix : il lance quand même son initiative, qui départage plusieurs héros dotés de Furie.

rule-Q4-title = Une seule action
rule-Q4 =
    À son tour, on fait une seule chose : se déplacer, attaquer, utiliser une capacité spéciale, ou soigner par une potion ou un sort.
    Notre choix : l’action met fin au tour, et tu peux passer. Un sort est une capacité spéciale utilisable un certain nombre de fois par combat ; ni l’un ni l’autre ne demande de jet. Une commande refusée ne coûte rien.

rule-Q5-title = Déplacement
rule-Q5 =
    On se déplace dans n’importe quelle direction, d’autant de pas que sa classe le permet.
    Notre choix : une diagonale compte pour un pas, et le bot trouve le chemin. On peut traverser les alliés et les évanouis, mais pas les adversaires debout ni les murs, ni se faufiler entre deux murs qui se touchent par un coin.

rule-Q6-title = Mêlée et distance
rule-Q6 =
    On attaque en mêlée ou à distance. En mêlée, la cible doit être sur une case voisine.
    Notre choix : les cases en diagonale sont voisines. La portée se compte en pas, sans tenir compte des obstacles. Une attaque à distance demande une ligne qu’aucun mur ne coupe, et peut viser un voisin. On n’attaque pas ses alliés.

rule-Q7-title = Attaque et Défense
rule-Q7 =
    L’attaquant lance ses dés d’Attaque, puis le défenseur ses dés de Défense. Si l’attaquant fait plus, le défenseur perd un point de vie (PV). S’il fait moins ou autant, la défense tient bon.
    Notre choix : les dés sont des d6, et on les additionne.

rule-Q8-title = Phase des ennemis
rule-Q8 =
    Quand tous les héros ont agi, c’est aux ennemis ; une attaque vise un seul héros. Le MJ les joue, et choisit combien s’en prennent à chaque héros.
    Notre choix : chaque ennemi debout a une action, dans l’ordre d’apparition ou dans un autre (`as:`). Puis le tour de table se termine. Un ennemi apparu en plein combat agit à la prochaine phase des ennemis qui commence.

rule-Q9-title = Surprise
rule-Q9 =
    Les ennemis peuvent jouer en premier, par exemple s’ils surprennent le groupe.
    Notre choix : après `/combat start surprise:true`, les ennemis ouvrent chaque tour de table de ce combat.

rule-Q10-title = Évanouissement
rule-Q10 =
    Héros ou ennemi, qui perd son dernier PV s’évanouit. Personne n’attaque les évanouis.
    Notre choix : les évanouis perdent leurs tours, échappent aux capacités nuisibles, et ne peuvent pas être soignés avant l’issue du combat. En mode facile ou avec une règle maison, un soin réveille un héros en plein combat. Qui quitte un combat puis le rejoint revient dans le même état.

rule-Q11-title = Soins
rule-Q11 =
    Les héros se soignent avec des potions et des sorts.
    Notre choix : une potion rend 2 PV à qui l’utilise ou à un allié voisin. Aucun soin ne dépasse le maximum, et on ne peut pas soigner quelqu’un d’indemne.

rule-Q12-title = Pièces
rule-Q12 =
    Quand les héros gagnent, des pièces apparaissent là où les ennemis sont tombés, et le groupe se les partage.
    Notre choix : ils gagnent quand plus aucun ennemi n’est debout ni n’attend derrière une porte. Aucune porte ne s’ouvre seule. `/loot` fait des parts égales, distribue le reste dans l’ordre d’initiative et clôt le combat. Avant cela, le MJ, ou qui joue tous les héros, peut en attribuer avec `/loot to: amount:`. Les pièces d’un ennemi vaincu restent même s’il est retiré.

rule-Q13-title = Après une victoire
rule-Q13 =
    Après une victoire, chaque héros évanoui est soigné par ses amis, avec une potion ou un sort. S’ils ne le peuvent pas, l’elfe Khumaar arrive et s’en charge.
    Notre choix : tout héros debout peut soigner tout héros blessé, dans n’importe quel ordre et à n’importe quelle distance. Quand plus aucun n’a de potion ni de sort de soin, Khumaar rend tous leurs PV aux évanouis. `/loot` attend que tout le monde soit réveillé. Entre les combats d’une aventure, on peut se soigner avec des potions.

rule-Q14-title = Défaite
rule-Q14 =
    Si tous les héros tombent, Khumaar apparaît et les soigne tous. Les ennemis sont partis, et le combat est terminé.
    Notre choix : les héros retrouvent tous leurs PV, mais n’ont aucune pièce. La victoire revient aux ennemis.

rule-Q15-title = La revanche offerte par Khumaar
rule-Q15 =
    Si les héros sont tombés face à l’ennemi final, ou à un ennemi que l’histoire exige de vaincre, celui-ci réapparaît après les soins de Khumaar, et le combat recommence.
    Notre choix : chaque ennemi essentiel encore debout revient avec tous ses PV ; les autres disparaissent, avec leurs pièces. Chacun reprend sa place de départ, avec une nouvelle initiative et sans surprise. Les sorts se rechargent, mais pas les potions bues.

rule-Q16-title = Khumaar intervient
rule-Q16 =
    Khumaar surveille cette revanche, et intervient si elle tourne mal.
    Notre choix : chaque fois que le dernier héros debout tombe, il rend tous leurs PV à tous les héros. Les ennemis gardent leurs blessures, et le tour de table continue. Le MJ peut aussi l’appeler à tout moment, avec `/gm khumaar`.
