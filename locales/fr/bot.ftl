### French. Model-written, and not checked by a native speaker.
### A no-break space (U+00A0) stands before : ; ! ? % and inside « ».

done = C’est fait.

## Reading a command

unknown-command = La commande /{ $name } n’existe pas. `/help topic:commands` en donne la liste.
unknown-option = /{ $name } n’a pas d’option « { $option } ». { $count ->
        [0] Cette commande n’en prend aucune.
       *[other] Essaie { $options }.
    }
option-missing = Il faut une valeur pour `{ $option }`.
option-too-long = `{ $option }` accepte au plus { $most } caractères.
option-not-a-choice = `{ $option }` doit valoir { $choices }.
option-not-in-range = `{ $option }` doit être un nombre entier de { $least } à { $most }.
nothing-to-change = Indique au moins une option à changer.
kind-character = les personnages
kind-enemy = les ennemis
kind-pack = les packs

## Who may

needs-gm = C’est réservé au MJ de ce combat, { $gm }.
    .warband = C’est réservé à l’hôte de ce combat, { $gm }.
needs-manager = Il faut pour cela la permission Gérer le serveur.
needs-curator = Il faut pour cela la permission Gérer le serveur, ou le rôle choisi avec `/settings gm-role`.
not-yours = Ce n’est pas toi qui joues **{ NOM($name) }**.
not-your-turn = Tu ne peux pas agir pour l’instant.
try-as = Pour agir à sa place, tape la commande avec `as:` et son nom, **{ $name }**.
choose-actor = Dis qui agit, avec `as:` { $names }.
choose-character = Précise le personnage, avec `character:` { $names }.
proxy-unseen = Ça ne marche pas depuis l’endroit où se cache **{ NOM($name) }**. `/gm skip` passe son tour.
gm-acts-for = 🔧 Le MJ agit pour **{ NOM($name) }**.
    .warband = 🔧 L’hôte agit pour **{ NOM($name) }**.

## Opening and closing

no-fight = Il n’y a pas encore de combat ici. Ouvres-en un avec `/combat new`.
not-started = Le combat n’a pas commencé. Son MJ le lance avec `/combat start`.
    .warband = Le combat n’a pas commencé. Son hôte le lance avec `/combat start`.
fight-running = Ce salon a déjà un combat. Son MJ, { $gm }, peut y mettre fin avec `/combat end`. Tu peux aussi ouvrir le tien dans un fil.
    .warband = Ce salon a déjà un combat. Son hôte, { $gm }, peut y mettre fin avec `/combat end`. Tu peux aussi ouvrir le tien dans un fil.
too-many-fights = Ce serveur a déjà { $most } combats ouverts. Termines-en d’abord un avec `/combat end`.
no-last-party = Ce salon n’a pas d’ancien groupe à ramener. Enlève `party`.
fight-opened = 📜 { $gm } ouvre un combat de **{ $game }**.
last-party-other-game = Ici, le dernier groupe jouait à { $game }. Ouvre ce jeu-là, ou enlève `party`.
last-party-without = Le personnage **{ $name }** a été supprimé et ne sera pas du voyage.
try-one-off = Pour un ennemi de ton cru, donne aussi ses caractéristiques, comme `life:3 attack:2 defence:1 move:4`.
exported-closed = Voici l’historique complet. `khumaar verify` en vérifie les dés.
exported-running = Voici ce que le salon a vu jusqu’ici. Une fois le combat clos, l’historique contient aussi la graine et les secrets.
fight-set-aside = Ce combat était illisible : il a été clos tel quel, et tu peux en ouvrir un autre. L’admin du bot peut chercher { $reference } dans le journal.

## The GM's controls

nothing-to-undo = Il n’y a plus rien à annuler. `/combat end` clôt le combat.
undone = ↩️ Le MJ annule : { $command }
    .warband = ↩️ L’hôte annule : { $command }
undone-secretly = ↩️ Le MJ annule la dernière commande.
    .warband = ↩️ L’hôte annule la dernière commande.
auto-on = 🤖 Le bot joue désormais le camp du MJ.
    .warband = 🤖 Le bot joue désormais le camp de l’hôte.
auto-once = 🤖 Le bot joue le camp du MJ pendant une phase.
    .warband = 🤖 Le bot joue le camp de l’hôte pendant une phase.
auto-off = 🤖 Le MJ reprend son camp en main.
    .warband = 🤖 L’hôte reprend son camp en main.
auto-hands-back = 🤖 Rien n’est décidé après { $rounds } { $rounds ->
        [one] tour de table
       *[other] tours de table
    } : le bot rend la main au MJ.
    .warband = 🤖 Rien n’est décidé après { $rounds } { $rounds ->
        [one] tour de table
       *[other] tours de table
    } : le bot rend la main à l’hôte.
auto-over-budget = 🤖 Ce combat demande plus de réflexion que le bot ne peut en consacrer à une réponse. Il rend son camp au MJ. `/gm auto` le fait continuer.
    .warband = 🤖 Ce combat demande plus de réflexion que le bot ne peut en consacrer à une réponse. Il rend son camp à l’hôte. `/gm auto` le fait continuer.
auto-failed = 🤖 Le bot n’a pas pu calculer son coup et rend son camp au MJ.
    .warband = 🤖 Le bot n’a pas pu calculer son coup et rend son camp à l’hôte.
auto-thinking = 🤖 Le bot réfléchit…
lives-in-words = 🔧 Les PV des ennemis sont désormais décrits en mots.
lives-in-numbers = 🔧 Les PV des ennemis sont désormais donnés en chiffres.
already-gm = { $gm } est déjà MJ. Désigne qui prend la relève avec `to:`.
    .warband = { $gm } est déjà hôte. Désigne qui prend la relève avec `to:`.
handed-over = 🔧 { $gm } remplace { $old } comme MJ.
    .warband = 🔧 { $gm } remplace { $old } comme hôte.

## Consent

consent-asked = 🤝 { $asker } demande : { $command }
    Il faut l’accord de { $users }, par un bouton ci-dessous ou avec `/consent`. Sauf pour rejoindre une équipe, le silence vaut accord après un jour, ou après le délai du serveur pour passer.
consent-given = { $user } est d’accord.
consent-by-silence = 🤝 Personne n’a refusé à temps, donc { $asker } obtient : { $command }
consent-declined = { $user } refuse : { $command }
consent-not-asked = Rien n’attend ton accord. Une demande expire dès que le combat avance.

## Waiting

ping-awaited = { $user }, à toi de jouer.
ping-reminder = ⏰ { $user }, le combat t’attend toujours.
time-is-up = ⏰ Le temps est écoulé : le bot fait avancer le combat.
log-since = **Ton dernier tour, et tout ce qui a suivi :**

## Buttons and menus. Labels are plain text, and short enough for a phone.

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

## Odds

odds-heading = 🔮 **Les chances**, d’après { $fights } { $fights ->
        [one] combat simulé
       *[other] combats simulés
    } :
odds-winner = **{ $percent } %** ± { $margin } : { $winner }
odds-unfinished = **{ $percent } %** ± { $margin } : combat inachevé
odds-rounds = Le combat dure en général { $usual } tours de table, et quatre fois sur cinq de { $few } à { $many }.
odds-one-round = Au moins quatre combats sur cinq finissent au tour de table { $usual }.
odds-fallers = Qui risque le plus de tomber : { $names }
odds-faller = { $name } { $percent } %
odds-decided = Le combat est déjà joué : il n’y a plus de chances à calculer.
odds-too-slow = 🔮 Ce combat est trop grand ou trop long pour une simulation rapide. Avec moins de combattants, ou plus tard dans le combat, cela peut marcher.
odds-few = Ce combat est lent à simuler : ces chances sont approximatives.
too-many-waiting = Beaucoup de simulations ou de fichiers attendent déjà. Rien n’a changé : réessaie dans quelques secondes.

## Free rolls

rolled = { $user } lance { $dice } : { $sum }
roll-unreadable = « { $typed } » n’est pas un jet de dés. Essaie `2d6` ou `1d20+3`.
roll-too-big = Un jet compte au plus { $dice } dés, à { $sides } faces au plus.

## Characters

character-heading = **{ $name }** ({ $game })
character-created = Ton personnage est prêt. `/character edit` le modifie, et `/join` l’envoie au combat.
character-changed = C’est enregistré. Les combats où il est déjà gardent son ancienne fiche.
character-deleted = Ce personnage est supprimé :
character-exported = Voici ton personnage. `/character import` le lit sur n’importe quel serveur.
characters-imported = { $count } { $count ->
        [one] personnage importé
       *[other] personnages importés
    }.
character-edit-how = Indique ce qui doit changer dans les options, comme `life:5` ou `stats:range=4`.
character-exists = Tu as déjà un personnage nommé **{ $name }**. Choisis un autre nom.
character-would-be-replaced = Tu as déjà un personnage nommé **{ $name }**. Ajoute `replace:true` pour le remplacer.
character-gone = Ce personnage n’existe plus. `/character list` montre les tiens.
character-purse = 👛 **{ NOM($name) }** a maintenant 🪙 { $coins } et 🧪 { $potions }.
no-characters = Tu n’as aucun personnage sur ce serveur. Crées-en un avec `/character create`.
not-characters = Un fichier de personnages ne contient que des créatures. Les sorts, les armes et les plateaux passent par `/pack import`.
too-many-characters = Tu peux avoir au plus { $most } personnages ici. Fais de la place avec `/character delete`.
too-many-server-characters = Ce serveur a déjà { $most } personnages. Quelqu’un doit faire de la place avec `/character delete`.
form-stats = Un « champ: valeur » par ligne

## The server's packs

packs-pack = 📦 **{ $name }** ({ $game }) : { $counts }
packs-imported = Le pack est importé.
packs-replaced = Le pack remplace celui du même nom. Les combats en cours gardent ce qu’ils ont.
packs-removed = Le pack **{ $name }** est retiré. Les combats en cours gardent ce qu’ils ont.
packs-saved = C’est enregistré, et désormais proposé par `{ $command }`.
packs-changed-meanwhile = Une autre commande vient de modifier le pack « { $name } ». Celle-ci n’a rien changé : réessaie.
packs-nothing-new = Ce serveur a déjà cette créature, à l’identique. Donne-lui un nom avec `name:` pour en garder une copie.
packs-other-game = **{ $name }** est un pack pour { $game }. Donne un autre nom.
packs-own = **Les packs de ce serveur**
packs-empty = Ce serveur n’a aucun pack à lui. Ajoutes-en un avec `/pack import`.
packs-starters = **Fournis avec le bot**
no-encounters = Il n’y a pas de rencontres dans { $game }. `/pack save-enemy` enregistre une créature seule.
too-many-packs = Un serveur peut avoir au plus { $most } packs. Fais de la place avec `/pack remove`.
packs-too-large = Les packs d’un serveur ne peuvent pas dépasser { $megabytes } Mo en tout. Fais de la place avec `/pack remove`.
upload-too-large = Le fichier dépasse { $megabytes } Mo. Découpe-le en fichiers plus petits.
upload-elsewhere = Le fichier n’est pas sur les serveurs de Discord. Joins-le à la commande.
upload-failed = Impossible de récupérer le fichier auprès de Discord. Joins-le de nouveau.
list-creatures = { $count } { $count ->
        [one] créature
       *[other] créatures
    }
list-spells = { $count } { $count ->
        [one] sort
       *[other] sorts
    }
list-weapons = { $count } { $count ->
        [one] arme
       *[other] armes
    }
list-powers = { $count } { $count ->
        [one] pouvoir
       *[other] pouvoirs
    }
list-cards = { $count } { $count ->
        [one] carte
       *[other] cartes
    }
list-bands = { $count } { $count ->
        [one] groupe
       *[other] groupes
    }
list-maps = { $count } { $count ->
        [one] plateau
       *[other] plateaux
    }
list-encounters = { $count } { $count ->
        [one] rencontre
       *[other] rencontres
    }

## Settings

settings-changed = C’est enregistré.
settings-language = **Langue :** { $language }
settings-gm-role = **Rôle de MJ :** { $role } peut gérer les packs
settings-no-gm-role = **Rôle de MJ :** aucun, il faut donc la permission Gérer le serveur pour gérer les packs
settings-reminders = **Délai de rappel :** { $after } · **Délai pour passer :** { $pass }
settings-house-rule = **Règle maison** (réglage { $state }) : { $rule }
choice-on = activé
choice-off = désactivé
choice-auto = celle de la personne qui ouvre le combat
choice-en = English
choice-sk = Slovenčina
choice-de = Deutsch
choice-fr = Français
duration-d = { $count } { $count ->
        [one] jour
       *[other] jours
    }
duration-h = { $count } { $count ->
        [one] heure
       *[other] heures
    }
duration-m = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
duration-s = { $count } { $count ->
        [one] seconde
       *[other] secondes
    }
duration-unreadable = « { $typed } » n’est pas une durée de { $days } jours au plus. Essaie `30m`, `12h`, `2d` ou `off`.
pass-before-reminder = Le délai pour passer doit être plus long que le délai de rappel.

## When something goes wrong

database-locked = La base de données du bot est occupée. Rien n’a changé : réessaie dans un instant.
too-fast = Ça fait trop à la fois pour le bot. Rien n’a changé : attends { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    } et réessaie.
database-full = Le bot ne peut pas écrire sur son disque, qui est peut-être plein. Rien n’a changé : préviens son admin et réessaie plus tard.
apology = Désolé, le bot a eu un problème. Rien n’a changé. Son admin peut chercher { $reference } dans le journal.
reply-lost = 📨 Au cas où la réponse ne serait pas arrivée :
lacks-view = ⚠️ Sans la permission **Voir le salon**, le bot ne peut pas afficher le suivi ici. Utilise `/combat status`.
lacks-send = ⚠️ Sans la permission **Envoyer des messages**, le bot ne peut pas afficher le suivi ici. Utilise `/combat status`.
lacks-send-in-threads = ⚠️ Sans la permission **Envoyer des messages dans les fils**, le bot ne peut pas afficher le suivi ici. Utilise `/combat status`.
lacks-embed = ⚠️ Sans la permission **Intégrer des liens**, le bot ne peut pas afficher le suivi ici. Utilise `/combat status`.
lacks-attach = ⚠️ Sans la permission **Joindre des fichiers**, le bot affiche ici les plateaux en texte.
lacks-pin = ⚠️ Le suivi n’est pas épinglé : le bot n’a pas ici la permission **Épingler des messages**, ou le salon a trop d’épingles.

## Help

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
