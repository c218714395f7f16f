game-seals = seals
game-seals-about = de la tactique sur hexagones, avec réactions, pistolets et magie élémentaire
help-seals = **seals** : les héros contre les ennemis du MJ, sur des hexagones.
    À ton tour, dépense tes **actions** et tes **pas**, dans l’ordre que tu veux :
    🏃 `/move` : va sur une case, ou vers quelqu’un. Une échelle coûte 2 actions. Si tu quittes la portée d’un adversaire, il peut te frapper.
    ⚔️ `/attack` : un dé doit atteindre sa Défense. Chaque `aim` coûte une action et ajoute 1. Dans le dos, c’est une embuscade.
    🔫 Deux tirs de pistolet par tour de table sont gratuits. `/reload` coûte 2 actions.
    ✨ `/cast` : pour 1 action, lance des sceaux jusqu’à ta Concentration. Tiens-toi sur leur élément, ou paie 2 de plus. `/concentrate` maintient ceux qui durent, et `/release` en dissipe un.
    🐾 `/summon` invoque un monstre, et 🧪 `/use` te rend 5 points de vie (PV) avec une potion : 1 action chacun.
    🛡️ Quand on te touche ou qu’on s’éloigne de toi, tu peux réagir avec `/react`.
    `/pass` finit ton tour. À 0 PV, tu es hors de combat. Après une victoire, `/loot` partage les pièces.

## Stat blocks

field-react = Réaction
field-actions = Actions
field-blocks = Parades
field-armour = Armure
field-concentration = Concentration
field-power = Puissance
field-shots = Tirs
field-reload = Rechargement
field-punchBonus = Bonus de poing
field-wild = Sauvage
field-league = Ligue
field-monsters = Monstres
field-seals = Sceaux
term-light = légère
term-medium = moyenne
term-heavy = lourde
term-wins-ties = Gagne les égalités
kind-seal = les sceaux
kind-active-seal = les sceaux actifs
kind-seal-target = les cibles de ce sceau
kind-pistol = les pistolets
seals-element-fire = feu
seals-element-water = eau
seals-element-earth = terre
seals-element-air = air
seals-kind-melee = mêlée
seals-kind-ranged = à distance
seals-kind-pistol = pistolet
seals-kind-knuckles = coup de poing
seals-weapon-has-area = Les effets d’une arme n’atteignent que la cible touchée. Enlève `area`.
seals-ground-needs-sustained = Un mur ou un terrain ralentissant ne dure que si son sceau est maintenu. Ajoute `sustained: true`.
seals-sheet-weapon = ⚔️ **{ $weapon }** ({ $facts }) : { $effects }
seals-sheet-empty = vide, { $owed } { $owed ->
        [one] action
       *[other] actions
    } pour recharger
seals-sheet-extra-action = Combattre ainsi donne une action de plus par tour de table.
seals-sheet-seal = ✨ **{ $spell }** ({ $facts }) : { $effects }
seals-sheet-level = { $element }, niveau { $level }
seals-sheet-resist = on y résiste sur { $resist }
seals-sheet-sustained = dure tant qu’on le maintient
seals-sheet-deck = 🐾 Monstres encore à invoquer : { $count }
seals-detail-initiative = ⚡ { $initiative }
seals-detail-blocks = { $count } { $count ->
        [one] parade
       *[other] parades
    }
seals-detail-seal = ✨ { $seal }

## Turns

seals-initiative = Initiative de **{ NOM($name) }** : 🎲 { $die } + Réaction { $react } = **{ $value }**
seals-initiative-wild = Initiative de **{ NOM($name) }** : Déplacement { $move } + Ligue { $league } = **{ $value }**
seals-waited = **{ NOM($name) }** attend.
seals-option-wait-for = Attendre { NOM($name) }
seals-waited-already = **{ NOM($name) }** a déjà attendu dans ce tour de table. Agis maintenant, ou fais `/pass`.
seals-wait-too-late = Trop tard pour attendre : ce tour est entamé. Continue, ou fais `/pass`.
seals-nobody-tied = **{ NOM($name) }** n’est à égalité avec personne qui doive encore jouer. Agis maintenant, ou fais `/pass`.
seals-not-tied = Tu ne peux pas attendre **{ NOM($name) }**. À égalité et devant encore jouer : { $names }.
seals-turn-idle = **{ NOM($name) }** ne peut rien faire ce tour-ci.
seals-too-few-actions = Cela coûte { $cost } { $cost ->
        [one] action
       *[other] actions
    }, et **{ NOM($name) }** { $left ->
        [0] n’en a plus.
       *[other] n’en a plus que { $left }.
    }
seals-actions-outside-fight = Les actions ne se corrigent que pendant le combat.
seals-cue-left = Il reste : { $left }
seals-left-actions = { $count } { $count ->
        [one] action
       *[other] actions
    }
seals-left-steps = { $count } pas
seals-left-shots = { $count } { $count ->
        [one] tir
       *[other] tirs
    }
seals-left-concentration = { $count } de concentration
seals-note-actions = { $actions ->
        [0] aucune action
        [one] 1 action
       *[other] { $actions } actions
    }
seals-potion-for-drinker = Une potion ne soigne que la personne qui la boit. Enlève `target`.

## Moving

seals-climbed = 🪜 **{ NOM($name) }** prend l’échelle de { $from } à **{ $to }**, pour { $actions } { $actions ->
        [one] action
       *[other] actions
    }.
seals-no-steps = **{ NOM($name) }** ne peut plus se déplacer ce tour-ci. Agis d’ici, ou fais `/pass`.
seals-no-ladder = { $place } est à un autre niveau, et aucune échelle libre n’y mène.
seals-cannot-climb = L’échelle vers { $place } coûte { $cost } { $cost ->
        [one] action
       *[other] actions
    }, et **{ NOM($name) }** { $left ->
        [0] n’en a plus.
       *[other] n’en a plus que { $left }.
    }
seals-note-climb = échelle, { $actions } { $actions ->
        [one] action
       *[other] actions
    }
seals-note-provokes = provoque { NOM($names) }

## Attacking

seals-term-damage = { $amount } { $amount ->
        [one] dégât
       *[other] dégâts
    }
seals-term-ambush = +{ $amount } d’embuscade
seals-term-armour = −{ $amount } d’armure
seals-term-piercing = { $amount } malgré l’armure
seals-note-attack = { $weapon } : { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    }, { $actions ->
        [0] aucune action
        [one] 1 action
       *[other] { $actions } actions
    }
seals-note-ambush = Embuscade ! { $weapon } : { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    }, { $actions ->
        [0] aucune action
        [one] 1 action
       *[other] { $actions } actions
    }
seals-too-far = **{ NOM($name) }** est à { $steps } { $steps ->
        [one] case
       *[other] cases
    }{ $range ->
        [0] , et ce sceau ne marche que sur soi.
        [1] {"."}
       *[other] , et la portée est de { $range }.
    }
seals-target-out = **{ NOM($name) }** est hors de combat et n’est plus une cible.
seals-other-level = **{ NOM($name) }** est à un autre niveau, où la mêlée ne porte qu’entre une échelle et les hauteurs voisines.
seals-ranged-engaged = **{ NOM($name) }** est à côté d’un adversaire et ne peut pas tirer de là.
seals-pistol-engaged = **{ NOM($name) }** est à côté d’un adversaire : son pistolet ne peut viser qu’un voisin.
seals-aim-negative = `aim` est le nombre d’actions à dépenser en plus : 0 ou davantage.
seals-try-weapons = Sans viser, ça marcherait avec `weapon:` { $weapons }.

## Pistols

seals-no-shots = **{ NOM($name) }** n’a plus de tir pour ce tour de table.
seals-pistol-empty = **{ NOM($weapon) }** est vide. Recharge d’abord avec `/reload`.
seals-no-pistol = **{ NOM($name) }** n’a pas de pistolet à recharger.
seals-pistol-loaded = **{ NOM($weapon) }** n’a pas besoin de recharge.
seals-all-loaded = **{ NOM($name) }** n’a aucun pistolet vide.
seals-reloaded = { $owed ->
        [0] 🔫 **{ NOM($name) }** recharge { OWN($weapon) }.
        [one] 🔫 **{ NOM($name) }** recharge { OWN($weapon) } : il lui faut encore 1 action.
       *[other] 🔫 **{ NOM($name) }** recharge { OWN($weapon) } : il lui faut encore { $owed } actions.
    }

## Reactions

seals-cue-block = 🛡️ **{ NOM($name) }** va perdre { $damage } PV. Parer ?
seals-cue-blocks-left = Parades restantes dans ce tour de table : { $count }
seals-cue-opportunity = ⚔️ **{ NOM($mover) }** va échapper à **{ NOM($name) }**. Frapper ?
seals-cue-reaction = Le combat attend une réaction.
seals-option-block = Parer
seals-option-take = Encaisser
seals-option-strike = Frapper
seals-option-let-go = Laisser filer
seals-let-go = **{ NOM($name) }** laisse passer l’occasion.
seals-move-broken-off = La poussée met fin au déplacement de **{ NOM($name) }**. Les pas restants sont conservés.
seals-react-first = Réponds d’abord à la question, avec `/react`.
seals-nothing-to-react-to = Il n’y a pas à réagir pour l’instant. On te le demandera le moment venu.
seals-block-or-from = `from` dit déjà quand parer. Indique soit `from`, soit `block`.
seals-answers-set = **{ NOM($name) }** a répondu d’avance. { $answers }
seals-answers = Parades : { $block }. Attaques d’opportunité : { $opportunity }.
seals-answer-ask = demander
seals-answer-always = toujours
seals-answer-never = jamais
seals-answer-wisely = sauf si un coup bien plus fort peut suivre
seals-answer-from = à partir de { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    }

## Seals

seals-concentrated = 🧘 **{ NOM($name) }** se concentre : { $concentration } { $concentration ->
        [one] point
       *[other] points
    } à dépenser.
seals-concentrated-already = **{ NOM($name) }** a déjà pris le temps de se concentrer ce tour-ci, et peut dépenser le reste avec `/cast`.
seals-too-little-concentration = **{ $spell }** coûte ici { $cost } de concentration, et il en reste { $left } à **{ NOM($name) }**.
seals-try-element = Sur une case de l’élément { $element }, ce sceau coûte { $surcharge } de moins.
seals-try-releasing = Les sceaux actifs se paient d’abord, sauf si tu les dissipes avec `/release`.
seals-too-little-element = Pour **{ $spell }**, il faut { $level } { $level ->
        [one] case
       *[other] cases
    } de l’élément { $element }, et l’arène { $count ->
        [0] n’en a aucune.
       *[other] n’en a que { $count }.
    }
seals-surcharged = { $surcharge } de plus loin de son élément
seals-choose-hex = Dis où lancer **{ $spell }**, avec `target:` et une case comme `C3`.
seals-already-up = Le sceau **{ $spell }** agit déjà sur **{ NOM($target) }**. `/concentrate` le maintient.
seals-cannot-vanish = **{ NOM($name) }** vient de se montrer et ne peut pas redevenir invisible ce tour-ci.
seals-note-cast = Coûte { $cost } : { $effects }
seals-seal-on = { $spell } sur { NOM($target) }
seals-kept = ✨ **{ NOM($name) }** maintient **{ $spell }**, pour { $cost } de concentration.
seals-cue-upkeep = ✨ { $count ->
        [one] Sceau actif
       *[other] Sceaux actifs
    } : { $seals }. `/concentrate` ou `/cast` { $count ->
        [one] le
       *[other] les
    } maintient, pour { $cost } de concentration.
seals-cue-kept = ✨ { $count ->
        [one] Sceau actif
       *[other] Sceaux actifs
    } : { $seals }. { $count ->
        [one] Le
       *[other] Les
    } maintenir au prochain tour coûtera { $cost } de concentration.
seals-none-up = **{ NOM($name) }** n’a aucun sceau actif à dissiper.
seals-ended-released = **{ NOM($name) }** dissipe **{ $spell }**.
seals-ended-lapsed = **{ NOM($name) }** n’a pas maintenu son sceau **{ $spell }**, qui s’efface.
seals-ended-broken = **{ NOM($name) }** perd son sceau **{ $spell }**.
seals-cut-off = Un mur empêche le sceau { $spell } d’atteindre **{ NOM($name) }**.

## Summoning

seals-summoned = 🐾 **{ NOM($name) }** pige **{ NOM($monster) }** dans le paquet de monstres !
seals-monster-entered = **{ NOM($name) }** apparaît en { $place } et agit aussitôt.
seals-no-summoner = **{ NOM($name) }** n’a aucun monstre à invoquer. `/sheet` montre ses capacités.
seals-fight-too-large = Les fiches de ce combat, avec leurs pioches de monstres, dépasseraient { $megabytes } Mo. Prends-en moins, ou avec des pioches plus petites.
seals-deck-empty = **{ NOM($name) }** a déjà invoqué tous les monstres de son paquet.
seals-no-room = **{ NOM($name) }** n’a aucune case libre à ses côtés. Va où il y a de la place, avec `/move`.

## Why the autopilot would do it

seals-why-block = Une parade arrête tout le coup.
seals-why-save-block = Ce coup ne fait pas mal, alors garde ta parade.
seals-why-free-strike = Cette attaque est gratuite.
seals-why-potion = Il te reste peu de vie, et une potion te soigne.
seals-why-summon = Un monstre se bat aussitôt pour toi.
seals-why-reload = Un pistolet chargé tire gratuitement.
seals-why-release = Ce sceau ne sert plus à rien.
seals-why-keep-up = Ainsi, tes sceaux restent actifs.
seals-why-pass = Rien d’autre n’aiderait pendant ce tour.
seals-why-finish = Cela peut achever **{ NOM($name) }**.
seals-why-ambush = Une embuscade touche plus souvent, et plus fort.
seals-why-aim = En visant, tu touches plus facilement.
seals-why-no-blocks = **{ NOM($name) }** ne peut pas parer maintenant.
seals-why-wear-down = **{ NOM($name) }** ne peut pas parer tous les coups.
seals-why-best-attack = C’est ta meilleure attaque d’ici.
seals-why-wall = Le mur tient un adversaire à distance.
seals-why-slow = Cela ralentit un adversaire qui approche.
seals-why-many = Cela touche plusieurs adversaires à la fois.
seals-why-unblockable = Personne ne peut parer un sceau.
seals-why-hinder = Cela complique le combat pour **{ NOM($name) }**.
seals-why-heal = **{ NOM($name) }** a besoin de soins.
seals-why-vanish = On ne peut pas attaquer ce qu’on ne voit pas.
seals-why-help = Cela aide **{ NOM($name) }** au combat.
seals-why-search = Promène-toi pour tomber sur ceux qui se cachent.
seals-why-behind = De là, tu peux frapper par-derrière.
seals-why-attack-from = De là, tu peux attaquer **{ NOM($name) }**.
seals-why-element = Tes sceaux coûtent moins sur cette case.
seals-why-cover = Là, personne ne t’a dans sa ligne de tir.
seals-why-to-cover = C’est le chemin vers un abri.
seals-why-climb = L’échelle te mène à tes adversaires.
seals-why-distance = De là, tu gardes tes distances tout en restant à portée.
seals-why-in-range = De là, un adversaire est à portée.
seals-why-round = Le chemin court est bloqué, alors fais le tour.
seals-why-closer = Cela te rapproche du combat.

## Surprise, facings and plans

seals-started-surprised = ⚔️ **Une embuscade ! Les ennemis frappent les premiers, dans le dos.**
seals-turned = 🔧 **{ NOM($name) }** regarde maintenant vers { $way }.
seals-why-harder-hit = Garde ta parade pour un autre coup.
seals-why-keep-strike = Garde ton attaque gratuite pour quelqu’un d’autre.
