### What all games share: names, turns, stat blocks and dice.

plain = { $text }
aside = ↳ { $text }
and-more = { $count } { $count ->
        [one] autre
       *[other] autres
    }

## Names. Each `kind-…` completes “parmi …”, so that no gender is needed.

ambiguous-name = « { $typed } » peut désigner { $names }. Précise le nom.
unknown-name = Il n’y a pas de « { $typed } » parmi { $kind }.
try-names = Essaie { $names }.
icon-not-an-emoji = Une icône est un seul emoji, par exemple 🐺.
description-not-a-line = Une description doit tenir sur une ligne.
name-unprintable = Un nom doit avoir un caractère visible et tenir sur une ligne.
name-too-long = Un nom compte au plus { $most } caractères.
name-taken = Quelqu’un ici s’appelle déjà **{ $name }**. Choisis un autre nom.
content-gone = **{ $name }** ne figure plus dans aucun pack de ce serveur. Réimporte son pack, ou choisis autre chose.
kind-combatant = les combattants
kind-hero = les héros
kind-destination = les cases et les combattants
kind-spell = les sorts
kind-weapon = les armes
kind-item = les objets
kind-map = les plateaux
kind-encounter = les rencontres
kind-terrain = les terrains

## What a game has and has not

verb-not-in-game = `{ $verb }` n’existe pas dans { $game }. `/help` montre ce qu’on peut y faire.
option-not-in-game = `{ $option }` ne sert à rien dans ce jeu. Enlève cette option.

## The course of a fight

started = ⚔️ **Le combat commence !**
already-started = Le combat a déjà commencé. `/combat status` montre où il en est.
round-began = ⏳ **Tour de table { $round }**
cue-turn = À **{ NOM($name) }** de jouer.
cue-gm = Au MJ de jouer.
not-awaited = **{ NOM($name) }** ne peut pas agir pour l’instant.
nobody-to-skip = Ce n’est le tour de personne : il n’y a rien à passer.
passed = **{ NOM($name) }** passe son tour.
    .seals = **{ NOM($name) }** termine son tour.
loses-turn = **{ NOM($name) }** { GENDER($name) ->
        [m] est étourdi
        [f] est étourdie
       *[other] voit trente-six chandelles
    } et perd son tour.
fight-over = Ce combat est terminé. Ouvres-en un autre avec `/combat new`, ou demande au MJ d’en annuler la fin avec `/undo`.
    .warband = Ce combat est terminé. Ouvres-en un autre avec `/combat new`, ou demande à l’hôte d’en annuler la fin avec `/undo`.
encounter-too-large = Une rencontre compte au plus { $most } ennemis et alliés, pour laisser de la place aux héros. Retires-en.
fight-full = Un combat compte au plus { $most } combattants. Le MJ peut faire de la place avec `/gm remove`.
    .warband = Un combat compte au plus { $most } combattants. L’hôte peut faire de la place avec `/gm remove`.
not-in-fight = Tu n’as personne dans ce combat. Rejoins-le avec `/join`.
character-in-fight = Ce personnage est déjà dans ce combat, sous le nom **{ $name }**.
closed-undecided = 🏁 Le combat s’arrête, sans vainqueur.
departed-left = **{ NOM($name) }** quitte le combat.
departed-removed = Le MJ retire **{ NOM($name) }** du combat.
    .warband = L’hôte retire **{ NOM($name) }** du combat.
value-set = 🔧 Nouvelle valeur pour **{ NOM($name) }** : { $field } { $value }.

## Targets

choose-target = Précise la cible, avec `target:` { $names }.
nobody-in-range = **{ NOM($name) }** n’a personne à portée. Approche-toi avec `/move`, ou passe avec `/pass`.
target-is-ally = **{ NOM($name) }** est du même camp.
target-is-opponent = **{ NOM($name) }** est du camp adverse.
try-targets = Ça marcherait sur { NOM($names) }.
try-attacking = Tu peux attaquer { NOM($names) }.
unhurt = **{ NOM($name) }** n’a aucune blessure.
no-spells = **{ NOM($name) }** n’a aucun sort à lancer. `/sheet` montre ses capacités.

## Life

life-by-gm = 🔧 Les PV de **{ NOM($name) }** sont corrigés : { $before } → **{ $after }**
life-above-most = **{ NOM($name) }** peut avoir au plus { $most } PV.
life-of = { $life }/{ $most }
life-unhurt = indemne
life-scratched = égratignures
life-wounded = blessures
life-failing = mal en point
life-down = à terre
dice-sum = { $count ->
        [0] **0**
        [1] 🎲 **{ $total }**
       *[other] 🎲 { $dice } = **{ $total }**
    }

## Stat blocks

sheet-heading = **{ $name }** ❤️ { $life }
stat = { $field } { $value }
stat-words = { $field } : { $words }
field-life = PV
field-attack = Attaque
field-defence = Défense
field-damage = Dégâts
field-move = Déplacement
field-speed = Vitesse
field-reduction = Réduction des dégâts
field-range = Portée
field-potions = Potions
field-coins = Pièces
field-traits = Traits
field-spells = Sorts
    .quest = Capacités spéciales
field-weapons = Armes
field-initiative = Initiative

## Free rolls

rolled = { $user } lance { $dice } : { $sum }
roll-unreadable = « { $typed } » n’est pas un jet de dés. Essaie `2d6` ou `1d20+3`.
roll-too-big = Un jet compte au plus { $dice } dés, à { $sides } faces au plus.
roll-operation = { $left } { $sign } { $right }
roll-negative = −{ $shown }
roll-brackets = ({ $shown })
roll-dropped = ~~{ $shown }~~
roll-exploded = { $shown }!
roll-stopped = { $sum } (les dés ont cessé d’exploser à { $dice }, le maximum d’un jet)
roll-endless = Ce dé exploserait sur chaque face, sans fin. Ne le fais exploser que sur la plus haute, comme dans `3d6!`.
roll-keeps-none = Tous les dés seraient écartés. Gardes-en au moins un, comme dans `4d6kh3` ou `4d6d1`.
roll-no-number = Ce jet divise par zéro, ou son résultat est trop grand. Change ses nombres.
roll-notation-in-comment = « { $word } » changerait le lancer, mais ne peut pas être lu ici. Écris-le comme dans `4d6kh3`, `4d6dl1`, `3d6!`, `1d20+2 adv` ou `6x 2d6`. Si ce n’est qu’un commentaire, mets `#` devant.
roll-no-single-die = L’avantage et le désavantage lancent deux fois un dé seul, et ce lancer n’en a pas. Ajoute un dé et garde les meilleurs ou les pires, comme dans `3d6kh2` ou `3d6kl2`.
roll-too-often = Un lancer se fait de 1 à { $most } fois d’un coup. Pour le multiplier, écris `*`, comme dans `100*1d6`.
roll-times-differ = Les dés disent { $written }×, et l’option `times` dit { $times }×. Enlève l’un des deux.
rolled-several = { $user } lance { $dice } ({ $times } lancers) :
