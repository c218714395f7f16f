button-sure = Oui : { $choice }
button-not-sure = Non, retour
confirm-quit = Cela arrête l’aventure pour tout le monde. Les héros gardent ce qu’ils ont. L’arrêter ?
confirm-concede = Toute ton équipe quitte la partie, sans retour. Abandonner ?
confirm-leave = Tous tes héros quittent le combat, que les autres risquent alors de perdre. Partir ?
confirm-part = Tous tes héros quittent le groupe, et les autres continuent sans eux. Partir ?
confirm-undo = Cela annule la dernière commande, d’où qu’elle vienne, et ses dés sont perdus. L’annuler ?
