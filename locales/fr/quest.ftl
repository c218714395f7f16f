game-quest = quest
game-quest-about = les héros contre le MJ sur un quadrillage, à jouer en famille
help-quest = **quest** : les héros contre les ennemis du MJ, sur un quadrillage.
    À ton tour, fais **une seule** chose, avec un bouton ou une commande :
    🏃 `/move` : va sur une case, ou vers quelqu’un. Une diagonale compte pour un pas.
    ⚔️ `/attack` : frappe un voisin, ou tire sur ce que tu vois. Si tes dés d’Attaque font plus que ses dés de Défense, il perd un point de vie (PV).
    ✨ `/cast` : lance un sort ou une capacité spéciale, sans jet de dés.
    🧪 `/use` : une potion rend 2 PV, à toi ou à un voisin.
    Ou passe avec `/pass`. Quand tous les héros ont agi, c’est aux ennemis.
    À 0 PV, tu t’évanouis. Après une victoire, tes amis te soignent ; s’ils ne peuvent pas, l’elfe Khumaar s’en charge. Puis `/loot` partage les pièces.

house-rule-reroll-initiative = les héros relancent l’initiative à chaque tour de table (quest)
house-rule-healing-wakes = un soin réveille un héros évanoui en plein combat (quest)

field-essential = Essentiel
term-fury = Furie

quest-started-surprised = ⚔️ **Les ennemis prennent le groupe par surprise !**
quest-initiative = **{ NOM($name) }** lance son initiative : 🎲 { $roll }
quest-no-initiative = **{ NOM($name) }** n’a pas d’initiative. Seuls les héros la lancent, au début du combat.
quest-too-far = **{ NOM($name) }** est à { $steps } { $steps ->
        [one] case
       *[other] cases
    }{ $range ->
        [0] , et cela ne marche que sur soi.
        [1] {"."}
       *[other] , et la portée est de { $range }.
    }
quest-target-fainted = **{ NOM($name) }** a perdu connaissance, et on ne fait pas de mal aux évanouis.
quest-cannot-wake = **{ NOM($name) }** a perdu connaissance : pas de soins avant l’issue du combat.
quest-spell-spent = **{ NOM($name) }** a épuisé **{ $spell }** pour ce combat. `/sheet` montre ce qui lui reste.
quest-sheet-spell = ✨ **{ $spell }** (reste { $left } sur { $uses }, { $reach }) : { $effects }
quest-sheet-ability = ✨ **{ $spell }** (à chaque tour, { $reach }) : { $effects }
quest-sheet-reach = { $range ->
        [0] sur place
       *[other] portée { $range }
    }

quest-aftermath-only-healing = Le combat est gagné. Soigne tes amis avec `/use` ou `/cast`, puis fais `/loot`.
quest-heal-before-loot = Soigne d’abord { NOM($names) }, avec `/use` ou `/cast`.
quest-cue-heal = Soigne { NOM($names) } avec une potion ou un sort.
quest-party-fell = **Tous les héros sont tombés.**
quest-khumaar-fainted = 🧝 L’elfe **Khumaar** sort d’entre les arbres et prend soin des évanouis.
quest-khumaar-fallen = 🧝 L’elfe **Khumaar** apparaît et soigne tout le groupe.
quest-khumaar-watching = 🧝 **Khumaar** veillait, et il intervient. Le combat continue !
quest-khumaar-called = 🧝 L’elfe **Khumaar** répond à l’appel et soigne le groupe.
quest-restored = 💚 De nouveau en pleine forme : { NOM($names) }.
quest-rematch = 🔁 **L’ennemi à vaincre réapparaît, et le combat recommence.**
quest-watching = 🧝 Khumaar veille sur cette revanche.

## Why the autopilot would do it

quest-why-finish = Un coup de plus peut suffire pour **{ NOM($name) }**.
quest-why-attack = **{ NOM($name) }** est la meilleure cible à portée.
quest-why-heal = **{ NOM($name) }** a besoin de soins.
quest-why-help = Cela renforce ton camp, juste quand les ennemis sont proches.
quest-why-hinder = Ainsi **{ NOM($name) }** fera peu de mal.
quest-why-damage = Un sort ne rate jamais, et celui-ci en touche { $count }.
quest-why-retreat = De là, tu peux encore tirer, et personne ne te rattrape.
quest-why-reach = De là, tu pourras attaquer **{ NOM($name) }** au prochain tour.
quest-why-closer = Personne n’est à portée, alors rapproche-toi.
quest-why-pass = Il n’y a rien de mieux à faire qu’attendre.
