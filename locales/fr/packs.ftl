### A server’s own packs.

## Importing, listing and saving

packs-pack = 📦 **{ $name }** ({ $game }) : { $counts }
packs-imported = Le pack est importé.
packs-replaced = Le pack remplace celui du même nom. Les combats en cours gardent ce qu’ils ont.
packs-removed = Le pack **{ $name }** est retiré. Les combats en cours gardent ce qu’ils ont.
packs-saved = C’est enregistré, et désormais proposé par `{ $command }`.
packs-changed-meanwhile = Une autre commande vient de modifier le pack « { $name } ». Celle-ci n’a rien changé : réessaie.
packs-nothing-new = Ce serveur a déjà cette créature, à l’identique. Donne-lui un nom avec `name:` pour en garder une copie.
packs-other-game = **{ $name }** est un pack pour { $game }. Donne un autre nom.
packs-own = **Les packs de ce serveur**
packs-empty = Ce serveur n’a aucun pack à lui. Ajoutes-en un avec `/pack import`.
packs-starters = **Fournis avec le bot**
no-encounters = Il n’y a pas de rencontres dans { $game }. `/pack save-enemy` enregistre une créature seule.
too-many-packs = Un serveur peut avoir au plus { $most } packs. Fais de la place avec `/pack remove`.
packs-too-large = Les packs d’un serveur ne peuvent pas dépasser { $megabytes } Mo en tout. Fais de la place avec `/pack remove`.
upload-too-large = Le fichier dépasse { $megabytes } Mo. Découpe-le en fichiers plus petits.
upload-elsewhere = Le fichier n’est pas sur les serveurs de Discord. Joins-le à la commande.
upload-failed = Impossible de récupérer le fichier auprès de Discord. Joins-le de nouveau.
list-creatures = { $count } { $count ->
        [one] créature
       *[other] créatures
    }
list-spells = { $count } { $count ->
        [one] sort
       *[other] sorts
    }
list-weapons = { $count } { $count ->
        [one] arme
       *[other] armes
    }
list-powers = { $count } { $count ->
        [one] pouvoir
       *[other] pouvoirs
    }
list-cards = { $count } { $count ->
        [one] carte
       *[other] cartes
    }
list-bands = { $count } { $count ->
        [one] groupe
       *[other] groupes
    }
list-maps = { $count } { $count ->
        [one] plateau
       *[other] plateaux
    }
list-encounters = { $count } { $count ->
        [one] rencontre
       *[other] rencontres
    }
packs-unnamed = Le fichier n’a pas de nom propre, il n’a donc remplacé aucun pack. Pour remplacer celui-ci plus tard, importe avec l’option `name` réglée sur « { $name } ».

## Replacing or removing one

shortcut-restore = Remettre l’ancien pack
restore-too-late = Autre chose s’est passé ici depuis. Pour retrouver l’ancien pack, importe sa copie.
loss-dropped = ⚠️ Supprimés : { $names }
loss-changed = Modifiés : { $names }
loss-breaks-characters = ⚠️ Ces personnages enregistrés ne peuvent plus jouer tels quels : { $names }
loss-breaks-entries = ⚠️ Ces entrées ne fonctionnent plus : { $names }
loss-of-character = **{ $name }** de { $user } (il lui faut { $missed })
loss-of-entry = **{ $name }** (il lui faut { $missed })
loss-copy = Voici une copie du pack tel qu’il était. `/undo` le remet en place.

## Inventions

invented-spell = Un nouveau sort : **{ $name }**
invented-spell-use = Pour le donner à quelqu’un, ajoute { $name } sous `spells` dans `/character edit`, ou dans les `stats` de `/spawn`.
invented-map = 🗺️ Un nouveau plateau : **{ $name }**. `/combat new map:` le propose désormais.
invented-map-how = Donne les rangées dans `rows`, séparées par `/`, comme `rows:H..#/...E`.
entry-replaced = Cela remplace l’ancienne entrée { $name }.
no-maps = { $game } n’a pas de plateaux. Indique `rules:quest` ou `rules:seals`.
invention-undo = `/undo` l’annule.
invention-stays = { $command } reste : son pack a changé depuis, ou tu n’as pas le droit de le modifier. Le prochain `/undo` remonte plus loin.
