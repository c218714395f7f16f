### What the bot works out: fitting, odds, and hints with their reasons.

## Levels and difficulties

level-novice = débutant
level-skilled = expérimenté
level-master = maître
difficulty-easy = facile
difficulty-normal = normale
difficulty-hard = difficile
difficulty-off = sans ajustement
side-heroes = héros
side-enemies = ennemis
auto-level = Niveau : { $level }
level-needs-autopilot = `level` va avec `mode:on` ou `mode:once`.
odds-level = { $side } : { $level }
odds-assumption = On suppose que le bot joue tout le monde ({ $sides }). Les marges valent pour 95 % de confiance.
odds-apart = 🔮 Les camps ne peuvent pas s’atteindre, ou pas se blesser. Combats simulés : { $fights }, et personne n’y est tombé.

## In the lobby

menu-difficulty = Quelle difficulté…
shortcut-fit = Adapter à notre groupe
shortcut-easy = Facile
shortcut-normal = Normale
shortcut-hard = Difficile
shortcut-off = Sans ajustement
difficulty-set = ⚖️ Difficulté : **{ $difficulty }**
lobby-difficulty = ⚖️ Le combat sera adapté à votre groupe. Difficulté : **{ $difficulty }**.
lobby-as-written = ⚖️ Le combat sera joué tel quel.
lobby-forecast = 🔮 Prévision : un groupe de débutants gagne environ **{ $wins } fois sur 10** (niveau des ennemis : { $level }).

## At the start

fitting = ⚖️ Le combat s’adapte à votre groupe…
fit-failed = ⚠️ Le bot n’a pas pu adapter ce combat à votre groupe. Les ennemis restent donc tels quels.
fitted = ⚖️ Adapté à un groupe de { $count }. Difficulté : **{ $difficulty }** (niveau des ennemis : { $level }).
fitted-chance = Un groupe de débutants gagne environ { $wins } fois sur 10.
refits = ⚖️ Modifiés : { $refits }
refits-absent = ⚖️ Absents : { $names }
refits-none = ⚖️ Aucun ennemi en vue n’a été modifié.
refit = { $name } ({ $changes })
refit-count = { $count } au lieu de { $written }
refit-span = { $least }–{ $most }
refit-less-life = moins de vie
refit-more-life = plus de vie
refit-less-armour = moins d’armure
refit-less-magic = moins de magie

## Odds

odds-heading = 🔮 **Les chances**, d’après { $fights } { $fights ->
        [one] combat simulé
       *[other] combats simulés
    } :
odds-winner = **{ $percent } %** ± { $margin } : { $winner }
odds-unfinished = **{ $percent } %** ± { $margin } : combat inachevé
odds-rounds = Le combat dure en général { $usual } tours de table, et quatre fois sur cinq de { $few } à { $many }.
odds-one-round = Au moins quatre combats sur cinq finissent au tour de table { $usual }.
odds-fallers = Qui risque le plus de tomber : { $names }
odds-faller = { $name } { $percent } %
odds-decided = Le combat est déjà joué : il n’y a plus de chances à calculer.
odds-too-slow = 🔮 Ce combat est trop grand ou trop long pour une simulation rapide. Avec moins de combattants, ou plus tard dans le combat, cela peut marcher.
odds-few = Ce combat est lent à simuler : ces chances sont approximatives.
too-many-waiting = Beaucoup de simulations ou de fichiers attendent déjà. Rien n’a changé : réessaie dans quelques secondes.
odds-no-known-enemy = Tu ne connais aucun ennemi encore au combat : il n’y a donc pas de chances à donner.

## Hints

shortcut-hint = Conseil
shortcut-pass = { verb-pass }
label-then-pass = { $label }, fin du tour
hint = 💡 **{ $choice }**
    { $reason }
hint-plain = 💡 { $reason }
hint-not-yours = Seul son joueur peut avoir un conseil pour **{ NOM($name) }** maintenant.
why-loot = Le combat est gagné, partagez les pièces.
why-potion-ahead = **{ NOM($name) }** garderait ces blessures au prochain combat.
why-wake = **{ NOM($name) }** doit se réveiller avant le partage des pièces.
why-wait = Quelqu’un d’autre peut réveiller les évanouis.

## Plans

why-planned = { $reason } Le plan : { $plan }.
why-planned-spell = { $reason } Le plan : { $plan }. Le prochain sort : { $spell }.
plan-fell = vaincre d’abord **{ NOM($name) }**
plan-save = garder **{ NOM($name) }** debout
plan-wear-down = user l’adversaire
plan-reach = amener un héros au drapeau en { $place }
plan-hold = tenir jusqu’à la fin du temps
why-post = De là, **{ NOM($name) }** est à ta portée.
why-safer-post = C’est plus sûr là-bas, et un adversaire est à ta portée.
why-step-away = Là-bas, il est plus dur de t’atteindre.
why-let-them-come = Laisse-les venir à toi.
why-stop-short = Reste juste hors de leur portée.
why-errand = Le trajet en vaut la peine.
why-chest = Tu as le temps de vider le coffre.
why-goal-hold = Le temps joue pour toi, alors pas de risque inutile.
