### The words of the board’s page, which is sent this whole file.

## The start page

page-motto = Des aventures pour toute la famille
page-under-way = Reprendre une partie
page-adventures = Choisis une aventure
page-single-fight = Ou un seul combat
page-single-fight-about = Choisis toi-même le jeu, les ennemis et les héros.
page-finished = Parties terminées
page-language = Langue
page-credit = Émojis : Twemoji, par Twitter et ses contributeurs, CC BY 4.0

## Getting in

page-invited = On t’invite à cette table.
page-your-name = Comment t’appelles-tu ?
page-play = Rejoindre
page-only-watch = Seulement regarder
page-no-link = Il te faut un lien
page-no-link-help = Scanne le code sur l’écran de l’hôte, ou utilise /board link dans Discord.
page-denied = Ce lien ne fonctionne plus
page-denied-help = Demandes-en un nouveau à la personne qui te l’a donné.
page-connecting = Connexion…
page-lost = La connexion est perdue. Nouvel essai…
page-invite = Inviter d’autres joueurs
page-invite-scan = Scanne ce code avec un téléphone sur le même réseau, pour jouer ou regarder.
page-invite-local = Ce lien ne fonctionne que sur cet ordinateur. Pour accueillir des téléphones, lance le plateau avec « npm start -- board --lan ».
page-invite-link = Lien de l’invitation
page-invite-code = Code QR de l’invitation
page-uninvite = Désactiver tous les liens vers cette table

## At a table

page-party = Les héros
page-coins = pièces
page-potions = potions
page-menu = Menu
page-home = Accueil
page-sounds = Sons
page-read-aloud = Lire à voix haute
page-story = L’histoire jusqu’ici
page-story-empty = Il ne s’est encore rien passé.
page-skip = Touche pour passer
page-whole-map = Voir tout le plateau
page-zoom-in = Agrandir
page-sheet = Fiche
page-cancel = Annuler
page-close = Fermer
page-send = Valider
page-search = Rechercher
page-search-none = Rien ne correspond. Essaie avec moins de lettres.
page-search-more = Il y en a d’autres. Tape un nom pour les trouver.
page-prepare = Crée les tiens
page-editor = Éditeur
page-editor-about = Dessine un plateau, place des ennemis et invente des créatures.
page-denied-editor = Demandes-en un nouveau, ou utilise /pack edit pour l’éditeur. Ce navigateur a gardé tes brouillons.
page-run = Ou sois le MJ
page-gm-screen = L’écran du MJ
page-gm-enemy = Ennemi
page-gm-undo = Annuler
page-gm-look = Vue des joueurs
page-gm-looking = Voici ce que voient les joueurs.
page-gm-return = Vue du MJ
page-gm-table = Table
page-gm-lobby = Salon
page-gm-rulings = Arbitrer…
page-gm-place = Placer
page-gm-place-where = Touche sa nouvelle place.
page-gm-face = Orienter
page-gm-face-where = Touche l’endroit à regarder.
page-gm-change = Changer…
page-gm-add = Ajouter un ennemi
page-gm-add-here = Ennemi ici…
page-gm-hidden = caché
page-gm-ally = allié
page-gm-as = En tant que
page-gm-advice = Touche un pion ou une case pour les changer, ou fais glisser un pion.
page-gm-waiting = Ajoute des ennemis et laisse les joueurs arriver. Tu pourras alors commencer.
page-gm-turn = Tout le tour
page-gm-take-back = Tu rejoues les ennemis, et tu vois à travers le brouillard.
page-locked = Cette table est fermée aux nouveaux joueurs. Tu peux regarder.
page-gm-waiting-players = Laisse les joueurs arriver. Tu pourras alors commencer.
