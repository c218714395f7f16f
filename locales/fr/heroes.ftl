### Saved characters and bands, and what they gain.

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
keep-too-early = Tu pourras garder un héros une fois le combat terminé. Ses pièces des combats précédents l’ont suivi.
keep-nobody = Tu n’as joué dans ce salon aucun héros à garder.
character-kept = Gardé, avec tout ce qui a été gagné. `/join` le ramène au combat.

## Edited characters, and the GM’s look at them

edited-character = ✏️ **{ $name }** : { $edits }
edits = comme { $model }, mais { $changes }
edit-of-field = { $field } { $before } → **{ $after }**
edit-same-value = valeur toujours **{ $value }**
characters-of = Les personnages enregistrés de { $user } :
characters-none-of = { $user } n’a aucun personnage enregistré sur ce serveur.
characters-not-your-player = { $user } n’a personne dans le combat de ce salon. Tu pourras regarder après son arrivée.
edit-of-purse = { $field } **+{ $added }**

## A hero who is on another adventure

adventure-needs-room = Une aventure enregistre ton héros pour que tout ce qu’il gagne te reste, mais il n’y a plus de place. Tu peux venir avec un héros déjà enregistré.
hero-busy = **{ $name }** est dans une autre aventure : { $adventure }. Fais venir ce personnage avec tout ce qu’il possède, ou choisis-en un autre.
hero-busy-fresh = Ton personnage **{ $name }** est dans une autre aventure ({ $adventure }) : tu en joues donc un nouveau.
button-bring = Faire venir { $name }
last-party-busy = **{ $name }** est dans une autre aventure ({ $adventure }) et ne sera pas du voyage. Qui joue ce personnage peut le faire venir en rejoignant le groupe.
undo-hero-busy = Cela ramènerait **{ $name }** d’une autre aventure ({ $adventure }). Ce sera possible quand ce personnage l’aura quittée.

## Levels and talents

field-talents = Talents
field-experience = Expérience
kind-talent = les talents proposés
list-talents = { $count } { $count ->
        [one] talent
       *[other] talents
    }
earned = ⭐ +{ $xp } d’expérience
level-reached = 🎉 **Niveau { $level } :** { $names } !
level-progress = Niveau { $level } · ⭐ { $xp }/{ $next }
level-top = Niveau { $level } · ⭐ { $xp }
lesson-cue = { NOM($name) } passe au niveau { $level } ! Choisis un talent.
lesson-heading = **{ NOM($name) }** peut apprendre un de ces talents pour le niveau { $level } :
talent-learnt = 🎓 **{ NOM($name) }** a un nouveau talent : **{ $talent }**.
shortcut-learn = Mes talents
learn-nobody = Seul un héros enregistré apprend des talents. Une aventure enregistre le tien, tout comme `/character keep` après un combat.
learn-nothing = Il n’y a pas de talent à choisir pour l’instant. Chaque niveau en apporte un, et les combats font monter de niveau.
learn-not-yours = C’est à qui joue **{ NOM($name) }** de choisir. `/character learn` montre tes propres talents.
learn-after-fight = **{ NOM($name) }** est en plein combat. Le talent attendra la fin.
gain-weapon = arme : { $weapon }
gain-monster = monstre à appeler : { $monster }
talent-for = Dès le niveau { $level }, classes : { $classes }
talent-for-all = Dès le niveau { $level }, pour toutes les classes
talent-gives-nothing = Un talent doit apporter quelque chose. Ajoute { $fields }.

## /party

shortcut-onward = Choisir une aventure
shortcut-heroes = Notre groupe
party-none = Aucun héros ne s’est encore réuni dans ce salon. `/adventure start` commence leur histoire.
party-heading = **Le groupe**
party-hero = **{ $name }** ({ $user }) · { $level }
party-more = et { $count } de plus
party-stories = 📚 **Histoires terminées :** { $names }
party-no-stories = 📚 Aucune histoire n’est encore terminée.
party-trophies = 🏆 **Trophées :** { $names }

## Gifts

count-coins = { $count } { $count ->
    [one] pièce
    *[other] pièces
    }
count-potions = { $count } { $count ->
    [one] potion
    *[other] potions
    }
gift-gained = 🎁 **{ NOM($name) }** reçoit { $things }.
gift-lost = **{ NOM($name) }** perd { $things }.
gift-out-of-range = { $field } : **{ NOM($name) }** en a { $has }, et doit en garder de 0 à { $most }.
give-nothing = Indique quoi donner. Un nombre négatif reprend pièces et potions. Les options sont `coins:`, `potions:`, `xp:`, `item:` et `spell:`.
give-only-saved = Entre deux combats, seul un personnage enregistré peut recevoir quelque chose. `/character keep` enregistre un héros tout prêt.
give-no-purse = **{ $name }** vient d’un jeu où l’on ne garde ni pièces ni potions. Donne de l’or pendant un combat.
handed = 🎁 **{ NOM($name) }** a un cadeau pour **{ NOM($other) }** : { $things }.
gift-granted = 🎁 **{ NOM($name) }** reçoit : { $things }.
gift-experience = { $xp } d’expérience
gm-gifts = 🎁 **{ NOM($name) }** a reçu d’un MJ : { $things }
give-what = Indique quoi donner. Les options sont `coins:`, `potions:` et `item:`.
give-to-self = Choisis un autre héros à qui le donner.
give-other-game = On ne peut donner qu’à un héros du même jeu.
give-after-fight = Pas le temps pour les cadeaux en plein combat. Donne-le une fois le combat décidé.
give-too-much = **{ NOM($name) }** n’a que 🪙 { $coins } et 🧪 { $potions }.
give-no-things = **{ NOM($name) }** n’a rien acheté ni reçu qui puisse se donner. Les talents, l’armure et l’équipement de départ ne se donnent pas.
give-has-not = **{ NOM($name) }** n’a pas cet objet dans ce combat : { $item }. Donne-le après.
give-cannot-spare = Sans cet objet ({ $item }), **{ NOM($name) }** aurait une valeur trop basse. `/character edit` peut l’augmenter.
give-only-heroes = **{ NOM($name) }** n’est pas le héros d’un joueur, et ne peut recevoir que des pièces et des potions.
give-spent-elsewhere = **{ NOM($name) }** a dépensé cela ailleurs. `/character list` montre ce qui reste.
undo-passed-on = **{ NOM($name) }** a donné cet objet depuis : { $item }. Tu pourras annuler une fois l’objet rendu.
share-set = **{ $name }** : sa part des pièces de ce combat passe à { $coins }. Sa bourse se modifie avec `/gm give`.

## Saved bands

kind-band = les groupes
band-heading = **{ $name }**
band-saved = Enregistré. **Mes personnages…** avant un combat, ou `/join`, fait entrer le groupe.
band-replaced = Enregistré, à la place de ton ancien groupe du même nom.
band-deleted = Ce groupe est supprimé. Tes personnages enregistrés restent.
band-missing = Absents, car le personnage a été supprimé ou son pack retiré : { $names }
band-all-missing = Tous les personnages de **{ $name }** ont été supprimés ou retirés avec leur pack. Entre avec d’autres, et garde-les avec `/band save`.
band-exists = Tu as déjà un groupe nommé **{ $name }**. Choisis un autre nom.
no-bands = Tu n’as aucun groupe sur ce serveur. Composes-en un dans un combat de warband, et garde-le avec `/band save`.
bands-count-too = Chaque groupe enregistré compte pour un : `/band delete` fait aussi de la place.
band-place-too-late = Le combat a commencé. Changer de place prend maintenant un tour, avec `/move`, et la réserve entre avec `/recruit`.
band-place-where = Indique où va **{ NOM($name) }**, avec `at` ou `reserve`.
