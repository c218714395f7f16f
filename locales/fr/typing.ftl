## Free rolls

option-roll-secret = Le jet n’est visible que par toi
roll-operation = { $left } { $sign } { $right }
roll-negative = −{ $shown }
roll-brackets = ({ $shown })
roll-dropped = ~~{ $shown }~~
roll-exploded = { $shown }!
roll-stopped = { $sum } (les dés ont cessé d’exploser à { $dice }, le maximum d’un jet)
roll-endless = Ce dé exploserait sur chaque face, sans fin. Ne le fais exploser que sur la plus haute, comme dans `3d6!`.
roll-keeps-none = Tous les dés seraient écartés. Gardes-en au moins un, comme dans `4d6kh3` ou `4d6d1`.
roll-no-number = Ce jet divise par zéro, ou son résultat est trop grand. Change ses nombres.

## Names

ambiguous-pointer = « { $typed } » peut désigner { $names }. Donne le nom.

## Importing

option-import-name = Le nom du pack, à la place de celui du fichier
packs-unnamed = Le fichier n’a pas de nom propre, il n’a donc remplacé aucun pack. Pour remplacer celui-ci plus tard, importe avec l’option `name` réglée sur « { $name } ».

## Corrections

share-set = **{ $name }** : sa part des pièces de ce combat passe à { $coins }. Sa bourse se modifie avec `/gm give`.
