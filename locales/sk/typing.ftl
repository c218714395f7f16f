## Free rolls

option-roll-secret = Hod uvidíš iba ty
roll-operation = { $left } { $sign } { $right }
roll-negative = −{ $shown }
roll-brackets = ({ $shown })
roll-dropped = ~~{ $shown }~~
roll-exploded = { $shown }!
roll-stopped = { $sum } (kocky prestali vybuchovať pri počte { $dice }, viac ich v hode byť nemôže)
roll-endless = Tá kocka by vybuchovala pri každom čísle, donekonečna. Nechaj ju vybuchnúť len pri najvyššom, napríklad `3k6!`.
roll-keeps-none = Tak by sa vyradili všetky kocky. Nechaj si aspoň jednu, napríklad `4k6kh3` alebo `4k6d1`.
roll-no-number = Tento hod delí nulou alebo je jeho výsledok priveľký. Zmeň v ňom čísla.

## Names

ambiguous-pointer = „{ $typed }“ môže byť { $names }. Napíš meno.

## Importing

option-import-name = Názov balíka namiesto názvu súboru
packs-unnamed = Súbor nemá vlastný názov, takže nenahradil žiadny balík. Ak budeš chcieť tento nahradiť, importuj s voľbou `name` nastavenou na „{ $name }“.

## Corrections

share-set = **{ $name }**: podiel z mincí tohto boja je teraz { $coins }. Majetok postavy sa mení cez `/gm give`.
