### Adventures and expeditions.

## Goals

goal = 🎯 **Objectif :** { $goal }
goal-defeat = vaincre { NOM($name) }
goal-defeat-all = vaincre tous les ennemis
goal-reach = atteindre le drapeau en { $place }
goal-hold = { $rounds ->
        [one] tenir ce dernier tour de table
       *[other] tenir { $rounds } tours de table
    }
goal-protect = protéger { NOM($name) }
goal-met = 🎯 **C’est réussi !**
goal-lost = **Oh non ! L’objectif ne peut plus être atteint.**
legend-goal = objectif
label-to-goal = Courir au drapeau
why-goal-reach = Le drapeau est l’objectif, et c’est le chemin.
why-goal-target = C’est { NOM($name) } qui compte le plus pour l’objectif.
enemy-arrived = ❗ **{ NOM($name) }** arrive en { $place } !
crowd-arrived = ❗ D’autres ennemis arrivent : { NOM($names) } !
crowd-routed = 💨 { NOM($names) } prennent la fuite !
crowd-gone = { NOM($names) } ne sont plus là.
lobby-allies = 🤝 Avec vous : { $names }
ally-comes-at-once = Un allié est là dès le début. Ne lui donne ni manche ni porte à attendre.
no-door-there = Il n’y a pas de porte en { $place }. Indique la case d’une porte.
flag-no-shortcut = Tout le monde commence la course au drapeau au départ. Omets `at`.
enemy-due-round = ⏳ **{ NOM($name) }** arrivera au tour de table { $round }.
enemy-due-door = 🚪 **{ NOM($name) }** attend derrière la porte en { $place }.

## Starting and ending

help-adventure = 📖 C’est ta première fois ? `/adventure start` lance une histoire avec des combats. Pas besoin de MJ, et tout se fait avec les boutons.
adventures-heading = **Choisis une aventure !**
adventure-listed = **{ $name }** · { $description }
adventure-opened = { $gm } lance une aventure.
adventure-given-up = 🏁 L’aventure s’arrête ici.
adventure-over = **Fin**
shortcut-adventures = Jouer une aventure
shortcut-quit = Arrêter l’aventure
no-adventure = Aucune aventure n’est en cours ici. `/adventure start` en lance une.
adventure-not-member = Tu ne fais pas partie du groupe. `/join` t’y fait entrer.
adventure-needs-hero = Il faut d’abord un héros. Choisis-en un dans le menu, ou avec `/join`.
adventure-fight-first = Le combat d’abord. `/adventure status` montre où il en est.
adventure-between-fights = Il n’y a pas de combat en ce moment. `/adventure status` montre la scène et les suites possibles.
menu-potions = 🧪 Boire une potion…
adventure-party-full = Une aventure accueille { $most } héros. L’un d’eux doit d’abord partir avec `/leave`.
adventure-no-secrets = Cela te montrerait les secrets des ennemis, que seul peut voir celui qui les joue.
kind-adventure = les aventures
kind-way = les choix
field-gear = Équipement
list-adventures = { $count } { $count ->
    [one] aventure
    *[other] aventures
    }
adventure-running = **{ $name }** est en cours ici. `/adventure status` reprend l’aventure, et `/adventure end` y met fin.
hero-left-party = **{ NOM($name) }** quitte le groupe.
menu-hero = Choisis ton personnage…
shortcut-part = Quitter le groupe

## Scenes

scene-title = { $icon } **{ $title }**
scene-text = { $text }
scene-hero = **{ $name }** ❤️ { $life } 🪙 { $coins } 🧪 { $potions }
scene-gift = 🎁 Chaque héros reçoit { $things }.
scene-rest = 💤 Tout le monde est de nouveau en pleine forme.
scene-roll = 🎲 Faites { $need } ou plus, avec { $dice ->
    [one] un dé
    *[other] { $dice } dés
    }.
scene-roll-won = { $sum }. Ça suffit !
scene-roll-lost = { $sum }. Aïe, c’est moins que { $need }.
scene-cue-join = Choisis ton héros ci-dessous.
scene-cue-begin = Tout le monde est là ? Alors touchez **Commencer**.
scene-cue-shop = { $count ->
    [1] Achetez ce qui vous plaît, puis continuez.
    *[other] Achetez ce qui vous plaît. Partez quand tout le monde a fini.
    }
scene-cue-choose = Que faites-vous ?
scene-cue-go-on = Touchez le bouton pour continuer.
way-begin = Commencer
way-roll = Lancer les dés
way-fight = Au combat !
way-leave = Quitter la boutique
way-continue = Continuer
way-chosen = 👉 { $user } : { $way }
way-taken = 👉 { $way }
label-next-adventure = Aventure suivante : { $name }
hero-joined-party = **{ NOM($name) }** rejoint le groupe.
button-join = Participer…
hero-gets-up = **{ NOM($name) }** se relève, avec { $life } PV.

## The shop

ware = **{ $item }** 🪙 { $price } · { $does }
ware-spell = enseigne le sort { $spell } : { $effects }
ware-potions = 🧪 +{ $count }
ware-gear = { $stat } +{ $by }
label-price = { $item } (🪙 { $price })
label-buy = Acheter { NOM($item) }
menu-shop = 🛒 Acheter quelque chose…
bought = 🛒 **{ NOM($name) }** achète { NOM($item) } pour 🪙 { $price }.
adventure-no-shop = Il n’y a pas de boutique dans cette scène. `/adventure status` montre les suites possibles.
shop-not-yours = Seule la personne qui joue **{ NOM($name) }** dépense ces pièces. Choisis quelque chose pour ton propre héros.
shop-has-already = **{ NOM($name) }** a déjà { NOM($item) }. Choisis autre chose.
shop-no-use = **{ NOM($name) }** ne saurait que faire de { NOM($item) }. Choisis autre chose.
shop-too-dear = Il faut 🪙 { $price } pour { NOM($item) }, et **{ NOM($name) }** n’a que 🪙 { $coins }. Choisis quelque chose de moins cher.
shop-done = ✅ Tu as fini tes achats. On attend encore : **{ $names }**.
shop-still-open = On attend encore : **{ $names }**. Vous partirez ensemble quand tout le monde aura fini.
button-leave-now = Ne pas attendre : tout le monde part
menu-shop-of = 🛒 { NOM($name) } achète…

## What a story remembers

scene-hurt = 🤕 Chaque héros perd { $life } PV, mais jamais le dernier.
scene-thing = 🎒 Nouveau dans votre sac : **{ $thing }**
scene-bag = 🎒 Dans votre sac : { $things }
scene-roll-adds = **{ NOM($name) }** ajoute { $by } ({ $stat }).
way-barred = 🔒 { $way } · il manque : { $lacks }
lacks-thing = 🎒 { $thing }
lacks-class = un héros de la classe { $classes }
lacks-coins = un héros avec 🪙 { $coins }
way-paid = **{ NOM($name) }** paie 🪙 { $coins }.
way-too-dear = Qui choisit ce chemin paie 🪙 { $coins }, et aucun de tes héros n’en a autant. Laisse quelqu’un de plus riche le choisir, ou prends-en un autre.
ware-weapon = arme : { $weapon }, dégâts { $damage }, portée { $range }
recap = 📜 **{ $name }**, l’histoire jusqu’ici :
recap-then = { $earlier } → { $later }

## Expeditions

label-expedition = Expédition ({ $game })
label-next-expedition = Expédition suivante : profondeur { $depth }
expedition-note = Une nouvelle histoire à chaque fois. Gagnez, et la suivante ira plus loin.
expedition-listed = 🧭 **Expédition** · { expedition-note }
expedition-about = 🧭 Une expédition de profondeur { $depth }, née de la graine { $seed }.
expedition-too-deep = La profondeur { $depth } n’est pas encore ouverte. Gagnez une expédition de profondeur { $deepest } pour ouvrir la suivante.
expedition-lacks = Les packs de ce serveur ont remplacé tous les `{ $field }` d’une sorte dont une expédition a besoin. Donnez d’autres noms aux leurs.
risk-of-way = **{ $way }** · { $text }
risk-fight-low = ⚔️ un combat plus facile
risk-fight-high = 🔥 un combat difficile
risk-roll-low = 🎲 faites { $need } ou plus, sans risque
risk-roll-high = 🎲 faites { $need } ou plus, sinon gare aux bosses
risk-way-low = 🕊️ sans danger
risk-way-high = 🔥 risqué
risk-reward = 🎁 { $things } par héros
list-premises = { $count } { $count ->
        [one] intrigue
       *[other] intrigues
    }
list-places = { $count } { $count ->
        [one] lieu
       *[other] lieux
    }
list-gangs = { $count } { $count ->
        [one] clique
       *[other] cliques
    }
list-tasks = { $count } { $count ->
        [one] tâche
       *[other] tâches
    }
list-events = { $count } { $count ->
        [one] événement
       *[other] événements
    }
list-stops = { $count } { $count ->
        [one] halte
       *[other] haltes
    }
list-gates = { $count } { $count ->
        [one] seuil
       *[other] seuils
    }
list-wares = { $count } { $count ->
        [one] article
       *[other] articles
    }
