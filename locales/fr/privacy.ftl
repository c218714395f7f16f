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
