### Each rule of seals, for `/help`: the game's own words, then our ruling where the game is silent.

rule-S1-title = L’arène
rule-S1 =
    L’arène est faite d’hexagones. Le MJ place d’abord les héros, puis les ennemis.
    Notre choix : les hexagones ont la pointe en haut et se nomment comme des cases (A1 en haut à gauche) ; les rangées 2, 4, 6… sont décalées d’une demi-case à droite. Une case peut être un mur, une hauteur ou une échelle, et contenir des éléments. Héros et ennemis arrivent dans n’importe quel ordre, et, avant le début, le `at` d’un joueur vaut tant que le MJ ne le change pas. Qui n’a pas de place au départ en reçoit une, les héros d’abord. Pour les retardataires, voir Q1.

rule-S2-title = Initiative
rule-S2 =
    L’initiative vaut 1d6 + Réaction, et la plus haute commence. Le MJ lance celle d’un ennemi, ou la fixe tout simplement.
    Notre choix : on la lance une seule fois, dans l’ordre d’arrivée, pour qui n’a pas de valeur fixe. Un retardataire la lance en arrivant et prend ce rang dans l’ordre.

rule-S3-title = Égalités
rule-S3 =
    Les héros à égalité choisissent à chaque tour de table qui commence. Un héros à égalité avec un ennemi joue d’abord, sauf si la description de l’ennemi dit le contraire ou si le joueur préfère attendre.
    Notre choix : sinon, l’ordre d’arrivée départage. `/wait`, avant d’avoir rien fait de son tour, laisse passer le prochain combattant à égalité, une fois par tour de table ; avec `for`, tous ceux à égalité jusqu’à celui-là. Ses propres monstres attendent aussi. Le trait de l’ennemi est `wins-ties`.

rule-S4-title = Monstres sauvages
rule-S4 =
    L’initiative d’un monstre sauvage vaut son déplacement plus sa ligue.
    Notre choix : `wild: true` ; on ne lance aucun dé. Le MJ peut quand même la fixer.

rule-S5-title = Actions
rule-S5 =
    Un combattant a un certain nombre d’actions par tour de table, à utiliser pendant son propre tour. Une attaque coûte ce qu’indique l’arme. Se concentrer coûte 1, une potion 1, recharger un pistolet 2, grimper à une échelle 2.
    Notre choix : jusqu’à `move` cases par tour sont gratuites, à répartir entre les actions. On traverse les alliés, pas les adversaires. Passer d’une échelle à une hauteur, ou l’inverse, c’est grimper ; il n’y a pas d’autre moyen de monter ou de descendre, et la mêlée ne porte d’un niveau à l’autre qu’entre une échelle et les hauteurs voisines. Une potion rend 5 PV à qui la boit, sans dépasser le maximum, même après la victoire et entre les combats d’une aventure. Un tour finit par `/pass`, ou tout seul quand on ne peut plus que passer.

rule-S6-title = Attaquer
rule-S6 =
    L’attaquant lance ses dés d’attaque, et touche si au moins un atteint la défense de la cible. Sauf parade, les dégâts sont retirés des PV de la cible.
    Notre choix : les dés sont des d6. Les dégâts sont ceux de l’arme. L’arme par défaut est la première de la liste qui peut attaquer cette cible. À 0 PV, un combattant est hors de combat et n’est plus une cible. Le dernier camp debout gagne ; les pièces des ennemis se partagent alors avec `/loot`. Khumaar ne vient pas.

rule-S7-title = Attaques à distance
rule-S7 =
    On ne peut pas attaquer à distance quand on est à côté d’un adversaire.
    Notre choix : seuls les adversaires debout comptent. Les attaques à distance et les sceaux demandent une portée suffisante et une ligne qu’aucun mur ne coupe. Les sceaux ne sont pas des attaques à distance.

rule-S8-title = Viser
rule-S8 =
    Viser : chaque action dépensée en plus pour une attaque, en mêlée ou à distance, ajoute 1 au résultat du jet.
    Notre choix : le bonus s’ajoute à chaque dé. On peut aussi viser au pistolet.

rule-S9-title = Embuscade
rule-S9 =
    Embuscade : la première attaque portée dans le dos ou en étant invisible a un dé de plus, et fait 2 dégâts de plus si elle touche.
    Notre choix : un attaquant a une embuscade par tour, et les deux causes ne se cumulent pas. Les adversaires ne peuvent ni cibler un invisible, ni le voir sur le plateau. Attaquer, ou nuire à quelqu’un avec un sceau, met fin à l’invisibilité et au sceau qui la donnait. Qui le fait dans un tour où il a été invisible ne peut pas le redevenir pendant ce tour. Un combattant fait d’abord face à l’adversaire le plus proche, puis regarde dans le sens de son dernier pas ou vers la cible de sa dernière attaque. Il se tourne aussi pour suivre un adversaire visible qui passe d’une case voisine à une autre. Le dos, c’est à plus de 120° de cette direction. La première attaque d’un ennemi caché compte aussi, et le MJ peut fixer une orientation.

rule-S10-title = Attaque d’opportunité
rule-S10 =
    Une fois par tour de table, un combattant peut porter une attaque d’opportunité à un adversaire qui quitte sa portée de mêlée.
    Notre choix : la portée est la plus longue de ses armes de mêlée et coups-de-poing. L’attaque est gratuite, se fait avec la première de ces armes qui porte, ou les poings, sans visée ni embuscade, et se résout avant le pas. Y renoncer ne la dépense pas. Si l’adversaire survit, il poursuit sa route ; s’il est poussé, il s’arrête et garde ses autres pas. Bouger en restant à portée, être déplacé de force ou être invisible ne provoque rien. Le bot choisit le chemin qui provoque le moins, puis le plus court. Le joueur est consulté et répond avec `/react`, sauf s’il a répondu d’avance.

rule-S11-title = Parades
rule-S11 =
    Qui est touché peut utiliser ses parades, ou les garder. Elles ne se reportent pas au tour de table suivant.
    Notre choix : une parade annule tout le coup. Les sceaux ne se parent pas. Le joueur est consulté et répond avec `/react`, sauf s’il a répondu d’avance. Les combattants du MJ gardent leur parade si un coup plus de deux fois plus fort peut encore venir dans ce tour de table.

rule-S12-title = Tours de table
rule-S12 =
    Quand tout le monde a joué son tour, un nouveau tour de table commence, et chacun retrouve ses attaques et ses parades.
    Notre choix : cela vaut pour les actions, le déplacement, les tirs, les parades et l’attaque d’opportunité.

rule-S13-title = Armure
rule-S13 =
    L’armure retire 1 (légère), 2 (moyenne) ou 3 (lourde) à presque tous les types de dégâts. Les sceaux, l’équipement, les spécialisations et un corps de pierre (le peuple Petros) s’y ajoutent.
    Notre choix : à chaque coup, sans descendre sous 0. `reduction` s’ajoute à l’armure ; les dégâts `piercing` ignorent les deux.

rule-S14-title = Concentration
rule-S14 =
    Pour lancer des sceaux pendant un tour, il faut se concentrer, ce qui coûte 1 action quelle que soit la valeur de Concentration. On peut alors lancer des sceaux jusqu’à cette valeur, sans autre action, à tout moment du tour. La concentration qui reste à la fin du tour est perdue.
    Notre choix : une fois par tour. Avec `/cast`, le lanceur se concentre d’abord s’il ne l’a pas encore fait et si toute la commande est permise.

rule-S15-title = Niveau de puissance
rule-S15 =
    La force d’un sceau augmente avec le niveau de puissance du lanceur.
    Notre choix : un effet vaut sa base plus `perPower` × `power`.

rule-S16-title = Éléments
rule-S16 =
    Un sceau d’un niveau donné demande assez de son élément dans l’arène. Le lancer depuis une case sans cet élément coûte 2 de concentration en plus.
    Notre choix : assez, c’est au moins `level` cases qui contiennent l’élément ; lancer le sceau ne les épuise pas. Le supplément de 2 se paie pour chaque sceau lancé, pas pour son maintien.

rule-S17-title = Résister
rule-S17 =
    Se défendre contre un sceau n’est pas une action, se fait pendant le tour du lanceur, et n’a pas de limite.
    Notre choix : si le sceau a `resist`, chaque cible adverse lance 1d6 + Réaction, et ne subit rien si elle atteint ce nombre. Un adversaire à qui un mur ne laisse aucun pas lance aussi, contre 6 à défaut de `resist`, quand le mur est créé et chaque fois qu’il est maintenu ; atteindre ce nombre met fin au mur.

rule-S18-title = Sceaux actifs
rule-S18 =
    Un sceau reste actif jusqu’à ce que son lanceur y mette fin pendant son propre tour. Pour le maintenir, il faut se concentrer de nouveau à chaque tour de table. Ses effets répétés n’ont lieu qu’au tour du lanceur, quand il le maintient. Les sceaux qui gênent les déplacements, comme les murs de glace et les tourbillons, touchent tous ceux qui agissent d’ici là.
    Notre choix : cela vaut pour les sceaux `sustained` ; les autres agissent une seule fois. En se concentrant, on repaie chaque sceau actif et on déclenche ses effets (avec un nouveau jet S17, à n’importe quelle distance, mais sur un combattant seulement par une ligne qu’aucun mur ne coupe). Un sceau actif ne peut pas être relancé sur la même cible. `/release` en dissipe un gratuitement. Un sceau ni lancé ni maintenu pendant le tour de son lanceur prend fin avec ce tour, et tous prennent fin quand le lanceur est hors de combat.

rule-S19-title = Invocation
rule-S19 =
    Qui en a la capacité peut appeler des monstres du paquet de monstres. Ils jouent leur tour aussitôt, et partagent l’initiative de l’invocateur.
    Notre choix : `/summon` coûte 1 action et pige la première carte des `monsters` mélangés de l’invocateur. Le monstre apparaît sur une case voisine libre, aux ordres du même joueur, avec un numéro seulement si son nom est déjà pris. Il agit, puis le tour de l’invocateur reprend ; aux tours de table suivants, il joue juste après lui. Il n’a pas de part du butin.

rule-S20-title = Pistolets
rule-S20 =
    Les pistolets sont chargés au début du combat, et tirer avec un pistolet chargé ne coûte aucune action. Deux tirs par tour de table au plus, quel que soit le nombre de pistolets, sauf si une spécialisation en permet davantage.
    Notre choix : un tir est un jet d’attaque (S6) et vide ce pistolet. `shots` change la limite.

rule-S21-title = À bout portant
rule-S21 =
    On peut tirer au pistolet à côté d’adversaires, mais seulement sur l’un d’eux.

rule-S22-title = Recharger
rule-S22 =
    Avant de tirer de nouveau, il faut recharger : 2 actions par pistolet, prises sur ce tour de table ou le suivant. Une spécialisation permet d’aller plus vite.
    Notre choix : `/reload` paie ce qu’il peut tout de suite, et un autre `/reload` paie le reste plus tard. `reload` change le coût.

rule-S23-title = Deux armes
rule-S23 =
    Combattre avec deux armes donne une action de plus par tour de table, avec un malus sur le coût des actions.
    Notre choix : une fiche ne liste que les armes en main. Il faut deux armes de mêlée, et les attaques avec la seconde de la liste coûtent 1 de plus. Elles ne comptent pas avec une arme à distance, mais comptent avec un pistolet.

rule-S24-title = À mains nues
rule-S24 =
    Combattre à mains nues donne aussi une action de plus, sans malus. Un coup de poing coûte 1 action et n’a pas de bonus de dégâts sans spécialisation. Les poings américains peuvent porter des sceaux, qui infligent des états élémentaires ou allongent la portée en mêlée.
    Notre choix : à mains nues veut dire sans autre arme que des poings américains. Un coup de poing fait 1 dégât plus `punchBonus` ; les poings américains y ajoutent leurs `damage` et leurs `effects`, et fixent sa `range`. Tout le monde peut frapper du poing (`weapon:Fists`), mais ce n’est le choix par défaut qu’à mains nues.
