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
