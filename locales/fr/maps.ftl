### The maps of quest and seals, and what stands on them.

## Maps

map-bad-size = Un plateau a au moins 2 cases, et au plus { $most } colonnes et { $most } rangées. Essaie `12x10`.
map-or-encounter = Une rencontre a déjà son plateau. Indique soit `map`, soit `encounter`.
map-unknown-symbol = La légende ne dit pas ce qu’est « { $symbol } ». Ajoute-le à la légende, ou utilise { $symbols }.
map-uneven-row = Chaque rangée doit être aussi longue que la première : { $columns }.
map-full = Il n’y a pas de place pour tant de monde. Mets-en moins, ou ouvre un combat sur un plateau plus grand.
door-out-of-reach = Aucun héros ne peut atteindre la porte en { $place }, donc les ennemis derrière elle seraient imbattables. Ouvre un passage, ou donne-leur une manche d’arrivée.
try-size = Une taille comme `12x10` marche aussi.
no-such-place = « { $typed } » n’est pas sur le plateau, qui va de A1 à { $last }.
no-places = Indique des cases ou des zones, comme `C3 B2:B6`.
place-is-wall = { $place } est un mur. Choisis une case à côté.
place-taken = **{ NOM($name) }** occupe la case { $place }.
wall-on-combatant = **{ NOM($name) }** occupe la case { $place }. Libère-la avec `/gm place` avant d’y mettre cela.
terrain-changed = 🔧 Le MJ modifie { $count } { $count ->
        [one] case
       *[other] cases
    } du plateau : { $kind }.
terrain-floor = sol
terrain-wall = mur
terrain-raised = hauteur
terrain-ladder = échelle

## Things on the map

terrain-door = porte
terrain-chest = coffre
terrain-trap = piège
terrain-deep-water = eau profonde
terrain-chasm = gouffre
legend-door = porte
legend-open-door = porte ouverte
legend-chest = coffre
legend-key = clé
legend-trap = piège
legend-deep-water = eau profonde
legend-chasm = gouffre
door-opened = 🚪 La porte en { $place } s’ouvre.
label-to-chest = Aller au coffre en { $place }
chest-opened = 🎁 **{ NOM($name) }** ouvre le coffre et trouve { $things } !
chest-empty = **{ NOM($name) }** ouvre le coffre. Il est vide !
place-is-gap = Impossible de se tenir en { $place } : c’est trop profond. Choisis une autre case.
terrain-needs-floor = Il y a déjà quelque chose en { $place }. Fais-en d’abord du sol. Pour cela, utilise `kind:floor`.
purse-unreadable = « { $typed } » ne va pas dans un coffre. Essaie `10 pièces, 1 potion`.
purse-too-full = Un coffre contient au plus { $coins } pièces et { $potions } potions.

## Locked and secret doors, keys, lava and searching

terrain-locked-door = porte verrouillée
terrain-secret-door = porte secrète
terrain-lava = lave
legend-locked-door = porte verrouillée
legend-secret-door = porte secrète
legend-lava = lave
terrain-holds-nothing = `holds` sert pour un coffre (`10 pièces, 1 potion, clé`), un piège ou de la lave (`1 dégât`).
map-one-of = une case ne peut être qu’une chose parmi { $fields }
key-plain = une clé
key-named = « { $name } »
door-is-locked = 🔒 La porte en { $place } est verrouillée. Il faut { $key }.
verb-search = Fouiller
verb-uncover = Révéler
note-search = trouve les pièges et les portes secrètes à proximité
searched = 🔍 **{ NOM($name) }** fouille et trouve quelque chose !
searched-in-vain = 🔍 **{ NOM($name) }** fouille. Il n’y a ni piège ni porte secrète à proximité.
search-is-for-heroes = Seuls les héros des joueurs peuvent fouiller. On montre un piège ou une porte secrète avec `/gm reveal`.
search-takes-turn = Fouiller prend tout un tour, et **{ NOM($name) }** a déjà entamé celui-ci. Fouille au début du prochain.
trap-found = 🪤 Il y a un piège en { $place }. Les héros peuvent maintenant l’enjamber.
secret-door-found = 🚪 Le mur en { $place } est une porte secrète !
lock-opened = 🔓 La porte en { $place } n’est plus verrouillée.
door-unlocked = 🔓 La clé tourne, et la porte en { $place } s’ouvre.
nothing-to-reveal = Il n’y a ni piège caché, ni porte secrète, ni serrure en { $place }.
key-found = 🗝️ **{ NOM($name) }** trouve { $key } dans le coffre !
key-left = 🗝️ Une clé en est tombée, et reste en { $place }.
keys-carried = 🗝️ Le groupe a { $keys }.
key-out-of-reach = Pour la porte en { $place } il faut { $key }, que les héros risquent de ne jamais avoir : le combat serait impossible à gagner. Mets-la dans un coffre accessible, ou donne-la dans une scène précédente.
act-scorched = se brûle dans la lave
note-lava = 🌋 ça brûle : dans la lave × { $count }
label-to-key = Chercher la clé en { $place }
label-to-wall = Chercher un passage
label-through-lava = Traverser la lave
label-out-of-lava = Sortir de la lave
why-key = Une porte est verrouillée, et sa clé est peut-être dans ce coffre.
why-wall = Il n’y a pas d’autre chemin : un des murs est peut-être une porte secrète.
why-lava = Le seul chemin passe par la lave.
why-out-of-lava = La lave blesse de nouveau chaque fois que ton tour y commence.
search-beside-enemy = **{ NOM($name) }** ne peut pas fouiller avec un ennemi si proche. Éloigne-toi d’abord.

## Themes

choice-meadow = prairie
choice-forest = forêt
choice-river = rivière
choice-cave = grotte
choice-crypt = crypte
choice-snow = neige
choice-harbour = port
choice-temple = temple
choice-keep = château fort
choice-dungeon = cachot

## Facings

place-needs-at = Indique la case avec `at`. Dans seals, `facing` tourne un combattant, avec ou sans `at`.
facing-unseen = Tout le monde ne voit pas où est **{ NOM($name) }**. Choisis plutôt une case à regarder.
facing-invisible = Tu ne vois pas où est **{ NOM($name) }**, donc tu ne peux pas tourner ce personnage sur place. Pour le placer aussi, ajoute `at:`.
facing-own-place = **{ NOM($name) }** se tient là. Choisis un autre combattant ou une autre case à regarder.
towards-east = l’est
towards-south-east = le sud-est
towards-south = le sud
towards-south-west = le sud-ouest
towards-west = l’ouest
towards-north-west = le nord-ouest
towards-north = le nord
towards-north-east = le nord-est

## Fog

verb-explore = Explorer
why-explore = Aucun ennemi en vue : avancez ensemble.
label-way-round = Chercher un autre chemin
label-keep-waiting = Tous ceux qui attendent passent
fog-on = 🌫️ Le brouillard tombe. Le groupe ne voit que ce que voient ses héros.
fog-off = 🌫️ Le brouillard se lève.
fog-already-on = Il y a déjà du brouillard.
fog-already-off = Il n’y a pas de brouillard.
sighted = 👀 { NOM($name) } apparaît en { $place } !
crowd-sighted = 👀 { NOM($names) } apparaissent !
lost-sight = { NOM($name) } est hors de vue.
crowd-lost-sight = { NOM($names) } sont hors de vue.
explored = 🧭 Le groupe a exploré jusqu’ici.
explored-nothing = 🧭 Le groupe reste où il est.
explore-needs-fog = Il n’y a pas de brouillard, toute la carte est connue. Utilise `/move`.
explore-needs-hero = Seul un héros peut mener le groupe.
explore-enemy-in-sight = Un ennemi est en vue : chaque héros joue son propre tour. Utilise `/move`.
place-unknown = Personne n’a encore vu { $place }. Approche-toi d’abord.
join-beyond-fog = { $place } est au-delà du brouillard. Enlève `at`, ou demande `/gm place` au MJ.
odds-in-sight = Ces chances ne comptent que les ennemis en vue.
detail-out-of-sight = hors de vue
detail-waiting = n’a vu personne
legend-unknown = pas encore vu
legend-remembered = déjà vu
lobby-fog = 🌫️ Le brouillard cache ce qui vous attend.
explore-through-lava = La seule voie passe par la lave, et chaque héros en décide seul. Utilise `/move`.
