## Free rolls

option-roll-secret = Le jet n’est visible que par toi
option-roll-times = Combien de fois lancer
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

## Names

ambiguous-pointer = « { $typed } » peut désigner { $names }. Donne le nom.

## Importing

option-import-name = Le nom du pack, à la place de celui du fichier
packs-unnamed = Le fichier n’a pas de nom propre, il n’a donc remplacé aucun pack. Pour remplacer celui-ci plus tard, importe avec l’option `name` réglée sur « { $name } ».

## Corrections

share-set = **{ $name }** : sa part des pièces de ce combat passe à { $coins }. Sa bourse se modifie avec `/gm give`.
