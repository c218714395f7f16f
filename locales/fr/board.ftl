### What the board’s server says.

## Links and tables

board-off = Ce bot n’a pas de plateau. Son admin peut en activer un avec le réglage `BOARD_URL`.
board-link-player = 🎲 Ce lien joue en ton nom dans ce salon. Garde-le pour toi.
board-link-hero = 🎲 Ce lien joue un seul héros et ne peut rien écrire, tu peux donc le confier à un enfant : **{ $name }**
board-link-watch = 📺 Ce lien montre seulement ce que voit ce salon.
board-link-ends = -# Il prend fin avec `/board revoke`, ou après { $days } jours sans usage.
board-revoked-own = Tes liens vers ce salon ont pris fin : { $count }.
board-revoked-all = Tous les liens vers ce salon ont pris fin : { $count }.
link-may-not = Ce lien ne permet pas cela.
shortcut-board = Plateau
board-host = Hôte
board-gm = MJ
board-someone = Quelqu’un
board-your-turn = À toi, { $name } !
board-empty = Aucune partie n’est en cours ici.
board-cue-loot = 🏆 Les héros ont gagné !
board-cue-wait = ⏳ Le combat n’a pas encore commencé.
board-cue-drawn = Joue une carte tout juste pigée, ou passe ton tour pour la garder.
board-cue-upkeep = ✨ En cours : { $seals }. Concentre-toi ou lance un sort pour maintenir cela, pour { $cost } de concentration.
board-cue-join = 👇 Chacun choisit son personnage.
board-cue-opponent = 👇 Ajoute un ennemi, ou attends un adversaire.
board-lives = { $count ->
    [one] { $count } vie
   *[other] { $count } vies
}
board-steps = { $count } pas
board-name-needed = Écris un nom de { $most } lettres au plus.
board-full = Cette table est complète. Tu peux encore regarder.
board-uninvited = Tous les liens vers cette table ont pris fin.
board-fight = Un combat de { $game }
shortcut-run_warband = Jouer à warband
board-warband-about = Mène un groupe contre un ami ou le bot, avec des cartes et de l’or.
board-link-editor = 🗺️ Ce lien ouvre l’éditeur. Il montre et modifie les packs de ce serveur, alors garde-le pour toi.
board-editor-ends = -# Il prend fin après { $hours } heures, ou avec `/board revoke`. Ton navigateur garde ce qui n’est pas enregistré.

## The GM’s screen

shortcut-run_quest = Mener un combat de quest
shortcut-run_seals = Mener un combat de seals
screen-reveal = Révéler
screen-lose-one = −1 vie
screen-gain-one = +1 vie
screen-flees = S’enfuit
screen-surrenders = Se rend
screen-set-life = Fixer la vie
screen-remove = Retirer
screen-damage = Dégâts
screen-healing = Soins
screen-lift = Lever
screen-effects = États et marques
screen-others = Tout le reste
screen-mark = Une marque
screen-own-chest = coffre sur mesure
screen-own-trap = piège sur mesure
screen-secret = Les joueurs ignorent ce qui est ici
screen-terrain = Changer en
screen-box-life = Vie
screen-box-coins = Pièces, en négatif pour en reprendre
screen-box-potions = { box-potions }
screen-box-name = { box-name }
screen-box-icon = { box-icon }
screen-box-note = { box-note }
screen-box-amount = Combien, par exemple 5 ou 2d6+1
screen-box-mark = Son nom, par exemple « à terre »
screen-box-rounds = Pour combien de tours
screen-box-effect = Effet, par exemple « étourdi pendant 2 tours » ou « attire de 2 »
screen-box-chest = Son contenu, par exemple « 10 pièces, 1 potion, clé »
screen-box-trap = Son effet, par exemple « 1d3 dégâts, étourdi »
screen-lever-auto = { button-auto }
screen-about-auto = Jusqu’à ce que tu l’arrêtes.
screen-lever-lives = Vies en mots
screen-about-lives = Les joueurs ne voient pas les chiffres des ennemis.
screen-lever-once = Le bot les joue une fois
screen-about-once = Il joue les prochains tours des ennemis, puis te les rend.
screen-lever-skip = Sauter ce tour
screen-about-skip = Passe pour qui est attendu.
screen-lever-khumaar = Appeler Khumaar
screen-about-khumaar = Il soigne le groupe.
screen-lever-end = Terminer le combat
screen-about-end = Personne ne gagne.
screen-bare-maps = Terrain nu
screen-maps = Cartes
screen-encounters = Rencontres
screen-pick-maps = Carte
screen-pick-encounters = Rencontre
screen-lever-surprise = Commencer par surprise
screen-about-surprise = Les ennemis prennent les héros au dépourvu.
screen-no-longer = plus { $status }
screen-unlock = Déverrouiller
screen-lever-fog = Brouillard
screen-about-fog = Les joueurs ne voient que ce que leurs héros ont vu.
screen-lever-lock = Fermer la table
screen-about-lock = Aucun nouveau joueur ne peut arriver.
screen-closes = Tu as un héros, donc ton écran se ferme. Le menu ⚙️ le ramène.
