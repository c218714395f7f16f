### Buttons, menus, the lobby and the tracker. Labels are plain text, and short enough for a phone.

## Buttons and menus

button-start = Commencer
button-own-character = Mes personnages…
button-auto = Le bot joue les ennemis
button-map = Plateau
button-loot = Partager les pièces
button-secret = Choix secrets
button-enemies = Jouer les ennemis
button-actors = Autre ennemi…
button-hand = Ma main
button-agree = Accepter
button-decline = Refuser
menu-actors = Qui agit ensuite ?
menu-join = Rejoindre le combat avec…
menu-spawn = MJ : ajouter un ennemi…
    .warband = Hôte : ajouter un ennemi…
pick-character = Choisis un personnage. `/character create` te permet de créer le tien.
pick-enemy = Choisis un ennemi.
label-join = Jouer { NOM($name) }
label-spawn = Ajouter { NOM($name) }
label-more = Plus…
label-in-game = { $name } ({ $game })
label-chance = { $label } ({ $percent } %)
label-attack = Attaquer { NOM($target) }
label-with = { $label } avec { NOM($weapon) }
label-aimed = { $label }, visée +{ $aim }
label-approach = Aller vers { NOM($name) }
label-move = { $place }
label-cast = { $spell }
label-release = Dissiper { $spell }
label-use = Utiliser { $what }
label-replacing = { $label } (remplace { $old })
label-reload = Recharger { NOM($weapon) }
label-draw = Piger dans { $decks }
label-draw-two = Piger deux fois dans { $deck }
label-recruit = Recruter { NOM($name) }
label-on = { $label } sur { NOM($target) }
label-at = { $label } en { $place }
label-by = { $name } : { $label }
label-range = { $first } – { $last }
verb-attack = Attaquer
verb-special = Autres façons
verb-move = Se déplacer
verb-approach = Aller vers quelqu’un
verb-cast = Lancer un sort
    .quest = Capacité spéciale
    .seals = Lancer un sceau
verb-use = Utiliser
verb-pass = Passer
    .seals = Finir le tour
verb-concentrate = Se concentrer
verb-release = Dissiper
verb-reload = Recharger
verb-summon = Invoquer
verb-wait = Attendre
verb-react = Réagir
verb-draw = Piger
verb-recruit = Recruter
choice-yes = Oui
choice-no = Non
tap-stale = Ce choix n’est plus d’actualité : le combat a avancé.
tap-repeated = Tu as déjà appuyé là-dessus. Pour recommencer, utilise le message le plus récent.
tap-unknown = Aucun bouton ni menu ne propose « { $typed } ». `/combat status` donne les choix du moment.

## Asking first

button-sure = Oui : { $choice }
button-not-sure = Non, retour
confirm-quit = Cela arrête l’aventure pour tout le monde. Les héros gardent ce qu’ils ont. L’arrêter ?
confirm-concede = Toute ton équipe quitte la partie, sans retour. Abandonner ?
confirm-leave = Tous tes héros quittent le combat, que les autres risquent alors de perdre. Partir ?
confirm-part = Tous tes héros quittent le groupe, et les autres continuent sans eux. Partir ?
confirm-undo = Cela annule la dernière commande, d’où qu’elle vienne, et ses dés sont perdus. L’annuler ?
proxy-confirm = C’est à **{ NOM($name) }** de décider. Veux-tu choisir « { $choice } » à sa place ?
proxy-yes = Oui, pour { NOM($name) }

## A turn

screen-heading = Tour de table { $round } · { $cue }
screen-actor = **{ $name }** { $life }
label-get-in-range = Se mettre à portée de { NOM($name) }
label-go-round = Faire un détour vers { NOM($name) }
label-cast-on-self = { $spell } sur soi
menu-other-spells = Autres sorts et cibles…
more-heading = **Autres choix**
button-rest = Tout le reste…
button-all-heroes = Tous
menu-answers = Réponses automatiques…
shortcut-sheet = Fiche
shortcut-undo = Annuler
shortcut-leave = Quitter le combat
shortcut-concede = Abandonner
shortcut-block_ask = Parer : me demander
shortcut-block_always = Parer : toujours
shortcut-block_never = Parer : jamais
shortcut-strike_ask = Attaque d’opportunité : me demander
shortcut-strike_always = Attaque d’opportunité : toujours
shortcut-strike_never = Attaque d’opportunité : jamais
screen-life = ❤️ { $life }

## The lobby

shortcut-begin = Lancer un combat
shortcut-back = Retirer mon choix
menu-game = Choisis un jeu…
menu-encounter = Choisis qui affronter…
lobby-heading = **{ $game }** : { $about }
lobby-encounter = { $icon } **{ $name }** · { $game }
lobby-hero = **{ $name }** ({ $user }) { $stats }
lobby-team = 🚩 **{ $name }** : { $names }
lobby-more = … et { $count } de plus
lobby-enemies = En face : { $names }
lobby-copies = { $icon } { $name } × { $count }
lobby-played-by-bot = 🤖 Le bot joue les ennemis.
lobby-played-by-gm = { $gm } joue les ennemis, sauf si on le demande au bot.
lobby-next-encounter = 👇 Choisis qui affronter, puis tes héros.
lobby-next-join = 👇 Chacun choisit son personnage. Tu débutes ? `/help` explique le jeu.
lobby-next-start = 👇 Quand tout le monde est là, { $gm } lance le combat.

## The ending

ending-hero = **{ $name }** ({ $user }) : { $deeds }
deed-wounds = 💥 dégâts : { $count }
deed-felled = 💫 vaincus : { $count }
deed-healed = 💚 soins : { $count }
deed-none = était là
ending-keep = Un héros tout prêt emporte ses pièces au combat suivant. Garde-le pour le jouer aussi ailleurs.
shortcut-keep = Garder mon héros
shortcut-rematch = Revanche
shortcut-party = Combat suivant
label-next = Combat suivant : { $name }

## The tracker

status-setup = **{ $game } · préparatifs**
status-fight = **{ $game } · tour de table { $round }**
status-aftermath = **{ $game } · après le combat**
status-over = **{ $game } · terminé**
status-gm = MJ : { $gm }
    .warband = Hôte : { $gm }
status-gm-piloted = MJ : { $gm }, dont le bot joue le camp
    .warband = Hôte : { $gm }, dont le bot joue le camp
status-winner = 🏆 Résultat : **{ $winner }**
status-team = { $number }) **{ $name }** · 🪙 { $gold } · 🃏 { $cards }
status-team-out = { $number }) **{ $name }** · hors jeu
status-order = Ordre : { $labels }
winner-heroes = les héros gagnent
winner-enemies = les ennemis gagnent
winner-draw = match nul
winner-team = l’équipe { $name } gagne
alt-squares = Un plateau de { $columns } cases sur { $rows }.
alt-hexes = Une arène de { $columns } hexagones sur { $rows }.
alt-lines = Les lignes de bataille des équipes.
legend-active = à son tour
legend-down = à terre
legend-exposed = à découvert
legend-wall = mur
legend-seal-wall = mur magique
legend-seal-slow = sceau ralentissant
legend-coins = pièces
legend-ladder = échelle
legend-raised = hauteur
legend-fire = feu
legend-water = eau
legend-earth = terre
legend-air = air
legend-element = autre élément

## Tools, and their boxes

menu-tools = 🔧 Décider ou inventer…
tool-quick = Choisir un effet
tool-effect = Écrire un effet
tool-give = Donner ou reprendre
tool-rename = Renommer ou démasquer
tool-flee = Un ennemi fuit
tool-surrender = Un ennemi se rend
tool-ally = Faire venir un allié
tool-terrain = Poser quelque chose sur le plateau
tool-bed = Le bot remplace quelqu’un
tool-spell = Inventer un sort
tool-map = Dessiner un plateau
tool-friend = Un ami joue pour moi
tool-wake = Reprendre un héros
tool-name = Nom et visage
tool-pick = Fais ton choix.
pick-own-hero = Quel héros ?
pick-face = Choisis un visage. Le nom vient ensuite.
tool-nothing-to-pick = Il n’y a personne à choisir pour l’instant.
tool-type = Tape : { $command }
tool-gm = Le MJ
    .warband = L’hôte
box-effect = Effet
box-effects = Effets
box-note = Raison
box-coins = Pièces
box-potions = Potions
box-name = Nom
box-icon = Emoji
box-at = Où
box-holds = Son contenu
box-range = Portée
box-uses = Utilisations
box-rows = Le plateau, un emoji par case
tool-encounter = Préparer une rencontre
tool-enemy = Ajouter un ennemi
tool-reward = Expérience, objet ou sort
tool-wounds = Garder les blessures
tool-share = Donner pièces ou potions
tool-thing = Donner un objet
box-xp = Expérience
box-item = Objet
box-spell = Sort
tool-turn = Tourner quelqu’un
tool-lock = Fermer la table

## The pages behind “My characters…”

lobby-edited = { $stats } · ✏️ { $edits }
lobby-band-tools = **Mes personnages…** permet de disposer et d’enregistrer ton groupe.
button-menu-back = Retour
button-topics = Consulter…
shortcut-odds = Chances
shortcut-fights = Mes combats
button-players = Personnages des joueurs…
button-band = Mon groupe…
pick-topic = Choisis ce que tu veux lire. Tout est aussi dans `/help`.
menu-topics = Qui est qui…
menu-decks = Le contenu d’un paquet…
pick-player = Choisis de qui voir les personnages enregistrés.
no-players-yet = Personne d’autre n’est encore entré.
menu-players = Choisis un joueur…
label-player-of = Qui joue { NOM($name) }
band-empty = Tu n’as encore personne dans ce combat. Reviens en arrière et choisis un groupe ou des personnages.
pick-member = Choisis qui placer, mettre en réserve ou retirer. La ligne 1 est la plus proche de l’ennemi.
menu-members = Choisis un des tiens…
note-in-reserve = En réserve
menu-places = Choisis une place…
label-place-at = Placer en { $place }
note-swaps = Échange sa place avec { NOM($name) }
button-reserve = En réserve
button-drop = Retirer
button-save-band = Enregistrer mon groupe…
form-save-band = Enregistrer mon groupe
form-band-name = Nom (remplace ton groupe du même nom)
band-save-how = Donne-lui un nom, avec `/band save name:`.
button-bands = Groupes enregistrés
menu-delete-band = Supprimer un groupe…
label-delete-band = Supprimer { $name }
band-confirm-delete = Supprimer ce groupe ? C’est irréversible.
button-delete-band = Oui, le supprimer
button-keep-band = Non, le garder
