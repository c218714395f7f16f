## Free rolls

option-roll-secret = Hod uvidíš iba ty
option-roll-times = Koľkokrát hodiť
roll-operation = { $left } { $sign } { $right }
roll-negative = −{ $shown }
roll-brackets = ({ $shown })
roll-dropped = ~~{ $shown }~~
roll-exploded = { $shown }!
roll-stopped = { $sum } (kocky prestali vybuchovať pri počte { $dice }, viac ich v hode byť nemôže)
roll-endless = Tá kocka by vybuchovala pri každom čísle, donekonečna. Nechaj ju vybuchnúť len pri najvyššom, napríklad `3k6!`.
roll-keeps-none = Tak by sa vyradili všetky kocky. Nechaj si aspoň jednu, napríklad `4k6kh3` alebo `4k6d1`.
roll-no-number = Tento hod delí nulou alebo je jeho výsledok priveľký. Zmeň v ňom čísla.
roll-notation-in-comment = „{ $word }“ by zmenilo hod, ale tu sa nedá prečítať. Napíš to ako `4d6kh3`, `4d6dl1`, `3d6!`, `1d20+2 adv` alebo `6x 2d6`. Ak je to len poznámka, daj pred ňu `#`.
roll-no-single-die = Pri výhode a nevýhode sa jedna kocka hádže dvakrát, no tento hod samostatnú kocku nemá. Pridaj kocku a ponechaj najlepšie alebo najhoršie, napríklad `3d6kh2` alebo `3d6kl2`.
roll-too-often = Naraz sa dá hodiť 1 až { $most } ráz. Ak chceš hod vynásobiť, napíš `*`, napríklad `100*1d6`.
roll-times-differ = Pri kockách je { $written }×, ale vo voľbe `times` { $times }×. Jedno z toho vynechaj.
rolled-several = { $user } hádže { $dice } (počet hodov: { $times }):

## Names

ambiguous-pointer = „{ $typed }“ môže byť { $names }. Napíš meno.

## Importing

option-import-name = Názov balíka namiesto názvu súboru
packs-unnamed = Súbor nemá vlastný názov, takže nenahradil žiadny balík. Ak budeš chcieť tento nahradiť, importuj s voľbou `name` nastavenou na „{ $name }“.

## Corrections

share-set = **{ $name }**: podiel z mincí tohto boja je teraz { $coins }. Majetok postavy sa mení cez `/gm give`.
