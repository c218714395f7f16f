### Reading a command, who may give it, a server’s settings, and what goes wrong.
### French. Model-written, and not checked by a native speaker.
### A no-break space (U+00A0) stands before : ; ! ? % and inside « ».

## Reading a command

done = C’est fait.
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
ambiguous-pointer = « { $typed } » peut désigner { $names }. Donne le nom.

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

## /privacy

privacy-stored =
    { "" }**Ce que le bot conserve**
    Il ne peut pas lire tes messages. Il ne garde que ce que reçoivent ses commandes :
    - **Les combats :** les identifiants Discord du serveur, du salon et des joueurs, les noms des combattants et des équipes (une équipe peut porter ton pseudo), et chaque commande avec son heure, ses dés et son récit.
    - **Tes personnages enregistrés**, avec ton identifiant Discord et les aventures qu’ils ont terminées.
    - Les packs et les réglages de **ce serveur**.
privacy-kept = Tout cela est conservé jusqu’à son effacement.
privacy-kept-days = Les combats clos, et toutes les données d’un serveur qui a retiré le bot, sont effacés après { $days } { $days ->
        [one] jour
       *[other] jours
    }.
privacy-policy = La politique de confidentialité de l’exploitant du bot :
privacy-button-user = Effacer mes données…
privacy-button-server = Effacer les données du serveur…
privacy-button-erase = Oui, effacer pour de bon
privacy-button-keep = Non, les garder
privacy-confirm-user =
    { "" }**Effacer tes données, sur ce serveur et les autres serveurs du bot ?** C’est irréversible.
    Tes personnages enregistrés sont supprimés ; `/character export` t’en donne d’abord une copie. Ton identifiant et les noms que tu as choisis sont retirés de chaque combat. Les autres peuvent continuer : tes combattants passent au MJ, et là où tu es MJ, un autre joueur prend la relève. L’historique de ces combats ne pourra plus être vérifié.
privacy-confirm-server =
    { "" }**Effacer toutes les données de ce serveur ?** C’est irréversible.
    Tous les combats, même en cours, les personnages enregistrés de chacun, les packs et les réglages sont supprimés. `/pack export` te donne d’abord une copie d’un pack.
privacy-erased-user = Tes données sont effacées. Les messages déjà publiés sur Discord et les sauvegardes de l’exploitant restent tels quels.
privacy-erased-server = Les données de ce serveur sont effacées. Les messages déjà publiés sur Discord et les sauvegardes de l’exploitant restent tels quels.
privacy-nothing-erased = Rien n’a été effacé.
privacy-erased-meanwhile = Tes données ou celles du serveur ont été effacées pendant cette commande, donc rien n’a été enregistré. Relance-la si tu en as encore besoin.
privacy-bands = - **Tes groupes enregistrés**, conservés et effacés avec tes personnages.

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

## What Discord withholds, whatever the permissions say

lacks-membership = ⚠️ Le bot n’est pas dans ce fil privé, il n’y a donc pas de suivi. **@Mentionne**-le ici, et le suivi arrivera à la prochaine commande.
lacks-uploads = ⚠️ Discord a limité l’envoi de fichiers sur ce serveur : les plateaux sont affichés en texte.
file-not-attached = ⚠️ Discord a limité l’envoi de fichiers sur ce serveur : le fichier ne peut pas être joint. S’il est court, son texte suit.
