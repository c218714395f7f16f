game-warband = warband
game-warband-about = des équipes en lignes, des cartes et de l’or, et la dernière debout l’emporte
help-warband = **warband** : de 2 à 6 équipes en lignes de bataille. La dernière debout l’emporte.
    Entre avec `/join` : un groupe tout prêt, ou un personnage à la fois. Le plus rapide agit en premier. À ton tour, fais **une seule** chose :
    ⚔️ `/attack` : la mêlée se joue entre lignes de devant. Une arme de jet atteint n’importe qui, sur 4, 5 ou 6. La cible évite le coup si son dé ne dépasse pas sa Défense.
    ✨ `/cast` : lance un sort, contre du mana. Une blessure interrompt l’incantation.
    🃏 `/draw` : pige une ou deux cartes, à 2 p.o. (pièces d’or) chacune. Tu peux aussitôt en jouer une sur toi.
    🎒 `/use` : utilise une carte ou un pouvoir. `/sheet` montre ta main, rien qu’à toi.
    🏃 `/move` : change de place dans tes lignes. Qui est devant toi te protège.
    📯 `/recruit` : recrute quelqu’un de ta réserve, pour le double de sa valeur.
    Ou passe avec `/pass`. Tuer un ennemi rapporte sa valeur en p.o. Pour abandonner, fais `/leave`.

field-mana = Mana
field-value = Valeur
field-faction = Groupe ou race
field-powers = Pouvoirs
field-gold = Pièces d’or
term-armour-training = Port d’armure
kind-deck = les paquets
kind-recruit = les personnages de ta réserve
kind-place-or-teammate = les places et les coéquipiers

## Packs

warband-power-unclear = Un pouvoir passif n’a qu’un `bonus`. Tout autre pouvoir a des `effects`, et pas de `bonus` à lui.
warband-card-unclear = Il faut à une carte `slot`, `weapon`, `damage`, `spell` ou `effects`, pour dire ce qu’elle est.
warband-card-misplaced-field = { $field } ne va pas avec { $other } sur une carte. Enlève l’un des deux.
warband-card-held = Une arme, comme tout ce qui a `hands`, va dans l’emplacement `hand`.
warband-band-place-shared = Un autre membre du groupe a déjà cette place.
warband-too-many-weapons = Il faudrait plus de deux mains à **{ NOM($name) }** pour tenir ses armes. Retires-en une de sa fiche.

## Teams

warband-founded = 🚩 L’équipe **{ $team }** lève sa bannière.
warband-disbanded = L’équipe **{ $team }** est dissoute.
warband-handed-on = 🚩 { $user } mène désormais l’équipe **{ $team }**.
warband-taken-over = { $user } joue désormais **{ NOM($name) }**.
warband-entered = **{ NOM($name) }** rejoint l’équipe **{ $team }** en { $place }.
warband-entered-reserve = ⛺ **{ NOM($name) }** rejoint la réserve de l’équipe **{ $team }**.
warband-strength = L’équipe **{ $team }** a une force de **{ $strength }** sur { $most }.
warband-morale-high = une seule race : chacun commence avec 1 PV de plus
warband-morale-even = deux races : les PV ne changent pas
warband-morale-low = { $factions } races : chacun commence avec { $life } PV de moins
warband-morale-gained = 🔥 Une seule race, le moral est au plus haut : chaque membre de l’équipe **{ $team }** gagne 1 PV.
warband-morale-lost = 🌧️ { $factions } races mêlées, le moral baisse : chaque membre de l’équipe **{ $team }** perd { $life } PV, mais en garde au moins 1.
warband-too-strong = L’équipe **{ $team }** aurait une force de { $strength }, et la limite est de { $most }. Choisis un personnage de moindre valeur, ou mets-en un en réserve. Une autre équipe s’indique avec `team:`.
warband-too-many-teams = Un combat compte au plus { $most } équipes. Demande à en rejoindre une, avec `team:`.
warband-too-few-teams = Il faut deux équipes pour se battre. Les joueurs entrent avec `/join`, et `/spawn` ajoute une équipe menée par l’hôte.
warband-too-late = Personne n’entre une fois le combat commencé. Une équipe s’agrandit avec `/recruit`.
warband-cannot-slip-away = **{ NOM($name) }** ne peut pas partir à part une fois le combat commencé. `/leave` sans `as` abandonne tous tes personnages.
warband-team-fields-nobody = L’équipe **{ $team }** n’a personne dans ses lignes. Elle doit aligner quelqu’un avec `/join`, ou partir avec `/leave`.
warband-team-is-hosts = L’équipe **{ $team }** est menée par l’hôte. Indiques-en une autre avec `team:`.
warband-team-is-players = L’équipe **{ $team }** appartient à un joueur. Indiques-en une autre avec `team:`.
warband-bad-team-name = Donne un autre nom à l’équipe avec `team:`, de { $most } caractères au plus. Le nom « draw » est interdit.
warband-band-comes-whole = **{ $band }** forme un groupe entier, avec ses noms, ses places et sa réserve. N’y ajoute que `team:`.
warband-reserve-has-no-place = La réserve se tient hors des lignes. Indique soit `at`, soit `reserve`.
warband-too-many-cards = Un serveur peut avoir au plus { $cards } cartes différentes dans { $decks } pioches, y compris celles du pack de départ. Retires-en, réunis des pioches ou fais de la place avec `/pack remove`.
warband-reserve-full = Une réserve compte au plus { $most } personnages. Fais de la place avec `/leave`.
warband-team-playing = 🚩 L’équipe **{ $team }** est de retour dans le combat.
warband-team-beaten = 🏴 L’équipe **{ $team }** n’a plus personne : elle est éliminée.
warband-team-conceded = 🏳️ L’équipe **{ $team }** abandonne.
warband-closed-won = 🏆 **L’équipe { $team } l’emporte !**
warband-closed-draw = 🏁 Les dernières équipes tombent ensemble. **Match nul.**

## Lines

warband-no-such-place = « { $typed } » n’est pas dans les lignes, qui vont de A1 à E3.
warband-try-places = Les places vont de A1 à E3.
warband-place-taken = Un coéquipier est déjà en { $place }.
warband-formation-full = Les lignes comptent au plus { $most } personnages. Les autres doivent attendre en réserve.
warband-already-there = **{ NOM($name) }** est déjà en { $place }. Choisis une autre place.
warband-moved-by-choice = **{ NOM($name) }** passe de { $from } à **{ $to }**.
warband-moved-by-gm = 🔧 L’hôte déplace **{ NOM($name) }** de { $from } à **{ $to }**.
warband-swapped-by-choice = **{ NOM($name) }** passe en **{ $to }**, et **{ NOM($other) }** en { $from }.
warband-swapped-by-gm = 🔧 L’hôte place **{ NOM($name) }** en **{ $to }**, et **{ NOM($other) }** en { $from }.
warband-note-swap = échange sa place avec { NOM($name) }
warband-is-dead = **{ NOM($name) }** n’est plus en vie. Choisis quelqu’un dans les lignes.
warband-is-in-reserve = **{ NOM($name) }** est en réserve. Choisis quelqu’un dans les lignes.

## Attacks

warband-attacker-behind = **{ NOM($name) }** est derrière un coéquipier, sans arme de jet. Passe sur la ligne de devant avec `/move`, ou fais autre chose.
warband-target-behind = **{ NOM($name) }** est hors d’atteinte, derrière un coéquipier.
warband-revived = 🔧 **{ NOM($name) }** revient dans les lignes, en { $place }.
warband-gold-by-bounty = 🪙 L’équipe **{ $team }** gagne { $amount } p.o. : { $before } → **{ $after }**
warband-gold-by-gm = 🔧 Équipe **{ $team }**, p.o. corrigées : { $before } → **{ $after }**

## Spells and powers

warband-no-spells = **{ NOM($name) }** ne connaît aucun sort. Joue une carte de sort ou un pouvoir avec `/use`.
warband-needs-mana = Il faut { $cost } de mana, et **{ NOM($name) }** en a { $mana }. `/sheet` montre ses autres capacités.
warband-not-on-self = **{ NOM($name) }** ne peut pas se prendre pour cible.
warband-only-on-self = **{ NOM($name) }** ne peut utiliser cela que sur sa propre personne. Enlève `target`.
warband-only-on-drawer = Une carte tout juste pigée ne se joue que sur **{ NOM($name) }**. Fais `/pass` pour la garder pour plus tard.
warband-incantation-began = 🕯️ **{ NOM($name) }** commence une incantation : **{ $spell }** sur **{ NOM($target) }**. Le sort partira { $turns ->
        [one] à son prochain tour
       *[other] dans { $turns } tours
    }.
warband-incantation-continues = 🕯️ **{ NOM($name) }** poursuit son incantation. Le sort **{ $spell }** partira { $turns ->
        [one] à son prochain tour
       *[other] dans { $turns } tours
    }.
warband-incantation-completed = ✨ **{ NOM($name) }** achève son incantation : **{ $spell }** !
warband-incantation-wasted = 💨 **{ NOM($name) }** perd son sort **{ $spell }** : la cible n’est plus là.
warband-incantation-broken = 💨 La blessure interrompt l’incantation : **{ NOM($name) }** perd son sort **{ $spell }**.
warband-power-spent = **{ NOM($name) }** a épuisé **{ $power }** pour ce combat. `/sheet` montre ce qui lui reste.
warband-power-once-a-turn = **{ NOM($name) }** a déjà utilisé **{ $power }** ce tour-ci. Fais autre chose, ou passe avec `/pass`.
warband-power-passive = Le pouvoir **{ $power }** agit en permanence : pas besoin de l’utiliser.

## Cards

warband-drew = 🃏 **{ NOM($name) }** pige une carte du paquet **{ $deck }**. Or : { $before } → **{ $after }** p.o.
warband-drew-card = ↳ **{ $card }** : { $text }
warband-deck-refilled = 🔀 On mélange la défausse pour refaire le paquet **{ $deck }**.
warband-deck-short = { $left ->
        [0] Le paquet **{ $deck }** n’a plus ni carte ni défausse. Pige dans un autre.
       *[other] Le paquet **{ $deck }** n’a plus qu’une carte. Enlève `second`, ou choisis un autre paquet.
    }
warband-draw-needs-gold = Une carte coûte { $each } p.o., et l’équipe **{ $team }** en a { $gold }. Chaque ennemi tué en rapporte.
warband-already-drew = Après avoir pigé, tu peux seulement jouer une de ces cartes avec `/use`, ou faire `/pass`.
warband-nothing-to-use = **{ NOM($name) }** n’a ni carte ni pouvoir de ce nom. `/sheet` en donne la liste.
warband-card-played = 🃏 **{ NOM($name) }** joue **{ $card }** : { $text }.
warband-card-for-factions = Cette carte est réservée à une race ({ $factions }) dont **{ NOM($name) }** ne fait pas partie. Garde-la pour quelqu’un d’autre.
warband-card-for-casters = Cette carte est réservée aux lanceurs de sorts, et **{ NOM($name) }** n’en fait pas partie. Garde-la pour quelqu’un qui a du mana.
warband-needs-training = **{ NOM($name) }** n’a pas le port d’armure. Garde cette carte pour quelqu’un qui l’a.
warband-needs-replace = **{ NOM($name) }** doit d’abord faire de la place. Dis quoi défausser avec `replace:` { $choices }.
warband-nothing-to-replace = **{ NOM($name) }** ne porte rien que cette carte remplacerait. Enlève `replace`.
warband-replaced = ↳ **{ NOM($name) }** défausse { $things }.

## Recruiting

warband-recruited = 📯 **{ NOM($name) }** recrute **{ NOM($recruit) }** en { $place }. Or : { $before } → **{ $after }** p.o.
warband-reserve-empty = L’équipe **{ $team }** n’a personne en réserve. Les p.o. servent aussi à piger des cartes, avec `/draw`.
warband-recruit-too-strong = Avec **{ NOM($name) }**, l’équipe **{ $team }** aurait une force de { $strength }, plus que celle du départ ({ $ceiling }). Recrute après une perte.
warband-recruit-needs-gold = **{ NOM($name) }** coûte { $cost } p.o., et l’équipe **{ $team }** en a { $gold }. Chaque ennemi tué en rapporte.

## Reasons for a hint

warband-why-finish = Cela peut achever **{ NOM($name) }**.
warband-why-interrupt = Une blessure interrompt le sort que prépare **{ NOM($name) }**.
warband-why-only-target = Il n’y a que **{ NOM($name) }** à portée.
warband-why-weakest = Parmi les ennemis à portée, **{ NOM($name) }** a le moins de PV.
warband-why-best-target = C’est en frappant **{ NOM($name) }** que tu gênes le plus l’autre équipe.
warband-why-no-dodging = **{ NOM($name) }** ne peut pas l’esquiver.
warband-why-harm-many = Cela touche plusieurs ennemis à la fois.
warband-why-stun = Cela arrête **{ NOM($name) }** un moment.
warband-why-weaken = Cela affaiblit **{ NOM($name) }**.
warband-why-heal = **{ NOM($name) }** a besoin de soins.
warband-why-help = Cela aide **{ NOM($name) }** à mieux se battre.
warband-why-help-many = Cela aide les amis qui sont côte à côte.
warband-why-free = C’est gratuit : tu gardes ton tour.
warband-why-harder = Avec ça, **{ NOM($name) }** frappe plus fort.
warband-why-safer = Avec ça, **{ NOM($name) }** résiste mieux.
warband-why-draw = Une carte te sert plus que ton or, maintenant.
warband-why-draw-two = Deux cartes, c’est deux chances d’en avoir une bonne.
warband-why-recruit = Avec **{ NOM($name) }**, ton équipe est plus nombreuse.
warband-why-front = **{ NOM($name) }** se bat mieux devant.
warband-why-lines = Les combattants vont devant et protègent les autres.
warband-why-keep = Aucune nouvelle carte n’aide pour l’instant. Tu les gardes pour plus tard.
warband-why-pass = Rien n’aiderait pour l’instant.

## Terms for gear, spells and powers

warband-weapon-melee = arme de mêlée, { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    }
warband-weapon-missile = arme de jet, { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    }
warband-slot-hand = en main
warband-slot-ring = bague
warband-slot-armour = armure
warband-slot-boots = bottes
warband-slot-helmet = casque
warband-term-two-hands = à deux mains
warband-term-self = sur soi seulement
warband-term-mana = { $mana } de mana
warband-term-gold = { $gold } p.o.
warband-term-backlash = coûte { $life } PV
warband-term-incantation = { $turns ->
        [0] instantané
        [one] 1 tour d’incantation
       *[other] { $turns } tours d’incantation
    }
warband-term-free = gratuit une fois par tour
warband-term-uses = reste { $left } sur { $uses }
warband-term-factions = { $factions } seulement
warband-term-casters = lanceurs de sorts seulement

## Status and sheets

warband-cue-means = L’équipe **{ $team }** a { $gold } p.o. et { $cards ->
        [0] n’a aucune carte.
        [one] 1 carte.
       *[other] { $cards } cartes.
    }
warband-cue-drawn = Joue une carte tout juste pigée avec `/use`, ou garde-la avec `/pass`.
warband-detail-defence = 🛡️ { $defence }
warband-detail-strength = force { $strength }/{ $most }
warband-detail-reserve = réserve : { $names }
warband-detail-incantation = 🕯️ { $spell } dans { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
warband-detail-incantation-at = 🕯️ { $spell } sur { NOM($target) } dans { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
warband-sheet-reserve = ⛺ En réserve, à recruter pour { $cost } p.o.
warband-sheet-gear = 🎒 **{ $name }** : { $text }
warband-sheet-spell = ✨ **{ $name }** : { $text }
warband-sheet-power = ⚡ **{ $name }** : { $text }
warband-sheet-passive = ⚡ **{ $name }** (passif) : { $text }
warband-sheet-card = { $copies ->
        [one] 🃏 **{ $name }** : { $text }
       *[other] 🃏 **{ $name }** × { $copies } : { $text }
    }
