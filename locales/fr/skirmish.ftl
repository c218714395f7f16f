### What quest and seals share: heroes against the GM's enemies, on a map.

## Coming and going

hero-entered = **{ NOM($name) }** arrive en { $place }.
hero-returned = **{ NOM($name) }** revient dans le même état qu’à son départ.
removed-stays-out = Le MJ a retiré ton personnage. Tu ne peux revenir ici que s’il annule cela avec `/undo`.
latecomer-no-place = Le combat a commencé, tu entres donc du côté des héros. Omets `at` ; le MJ peut te déplacer avec `/gm place`.
enemy-entered = **{ NOM($name) }** surgit en { $place }.
enemy-hides = 🌑 **{ NOM($name) }** se cache en { $place }.
renamed = **{ NOM($name) }** s’appelle désormais **{ $other }**.
departed-gone = **{ NOM($name) }** a disparu.
placed-by-gm = 🔧 Le MJ place **{ NOM($name) }** en { $place }.
placed-by-bot = **{ NOM($name) }** fait de la place et passe en { $place }.
placed-by-push = Le choc repousse **{ NOM($name) }** en { $place }.
start-needs-hero = Il n’y a pas encore de héros. Les joueurs entrent avec `/join`.
start-needs-enemy = Il n’y a pas encore d’ennemi. Ajoutes-en un avec `/spawn`.
fight-decided = Le combat est déjà joué. Termine-le avec `/loot`, ou demande au MJ d’annuler le dernier coup avec `/undo`.

## The unseen

revealed = ❗ **{ NOM($name) }** sort de sa cachette en { $place } !
revealed-somewhere = ❗ **{ NOM($name) }** rôde quelque part !
reappeared = ❗ **{ NOM($name) }** redevient visible en { $place }.
not-hidden = **{ NOM($name) }** ne se cache pas. On cache un ennemi avec `/spawn hidden:true`.
target-unseen = Impossible de voir **{ NOM($name) }**.
moved-unseen = **{ NOM($name) }** se déplace sans se faire voir.
detail-hidden = en cachette

## Moving and reaching

moved = **{ NOM($name) }** va de { $from } à **{ $to }**.
already-there = **{ NOM($name) }** est déjà en { $place }. Pour y rester, fais `/pass`.
already-next-to = **{ NOM($name) }** est déjà à côté de toi.
no-way-there = Aucun chemin ne mène en { $place }.
no-way-closer = Impossible d’approcher davantage **{ NOM($name) }** pour l’instant. Indique une case, ou fais `/pass`.
too-many-steps = { $place } est à { $steps } pas, et **{ NOM($name) }** peut en faire { $most }.
try-closest = Tu peux t’approcher jusqu’en { $place }.
try-moving = Utilise `/move` pour aller vers **{ NOM($name) }**.
try-moving-or-attacking = Va vers **{ NOM($name) }**, ou attaque { NOM($names) }.
wall-between = Un mur cache **{ NOM($name) }**.
spell-reaches-nobody = Lancé sur **{ NOM($name) }**, ce sort ne ferait rien.
note-stops-at = s’arrête en { $place }
why-door = Aucun ennemi en vue : continue par une porte.
label-to-door = Aller à la porte en { $place }

## Potions

no-potions = **{ NOM($name) }** n’a plus de potion.
option-potion = Potion pour { NOM($name) }
detail-potions = 🧪 { $count }

## Coins

heroes-won = 🏆 **Les héros ont gagné !** { $coins ->
        [0] Les ennemis n’avaient pas un sou.
        [one] Une pièce brille là où les ennemis sont tombés.
       *[other] { $coins } pièces brillent là où les ennemis sont tombés.
    }
cue-loot = { $coins ->
        [0] Termine le combat avec `/loot`.
        [one] Ramasse la pièce avec `/loot`.
       *[other] Partage les { $coins } pièces avec `/loot`.
    }
coins-lying = 🪙 Pièces encore à partager : { $coins }
detail-coins = 🪙 { $count }
loot-too-early = Pas de butin tant que le dernier ennemi n’est pas tombé.
loot-needs-both = Indique `to` et `amount` pour donner des pièces, ou aucun des deux pour tout partager.
loot-only-equally = Seul le MJ, ou qui joue tous les héros, attribue des pièces. `/loot` seul les partage à parts égales.
loot-too-much = Il ne reste pas autant de pièces : il y en a { $coins }.
closed-heroes = 🏁 Le combat est terminé : les héros ont gagné.
closed-enemies = 🏁 Le combat est terminé : les ennemis ont gagné.
