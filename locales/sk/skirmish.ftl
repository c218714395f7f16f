### What quest and seals share: heroes against the GM's enemies, on a map.

## Coming and going

hero-entered = **{ $name }** prichádza na { $place }.
hero-returned = **{ $name }** sa vracia v rovnakom stave ako pri odchode.
removed-stays-out = Majster Rozprávač odstránil tvoju postavu, takže sa sem znova pridáš, len ak to vráti cez `/undo`.
latecomer-no-place = Boj sa už začal, takže vstúpiš na strane dobrodruhov. Vynechaj `at`; Majster Rozprávač ťa môže presunúť cez `/gm place`.
enemy-entered = Na { $place } sa objavuje **{ $name }**.
enemy-hides = 🌑 Na { $place } sa skrýva **{ $name }**.
renamed = **{ $name }** sa odteraz volá **{ $other }**.
departed-gone = **{ $name }** je preč.
placed-by-gm = 🔧 **{ $name }** sa presúva na { $place }.
placed-by-bot = **{ $name }** uvoľňuje miesto a stojí na { $place }.
placed-by-push = **{ $name }** odlieta na { $place }.
start-needs-hero = Ešte tu nie je žiadny dobrodruh. Hráči sa pridajú cez `/join`.
start-needs-enemy = Ešte tu nie je žiadny protivník. Pridaj ho cez `/spawn`.
fight-decided = Boj je už rozhodnutý. Uzavri ho cez `/loot`, alebo nech Majster Rozprávač vráti posledný úder cez `/undo`.

## The unseen

revealed = ❗ Na { $place } sa z úkrytu vynára **{ $name }**!
revealed-somewhere = ❗ Niekde tu je **{ $name }**!
reappeared = ❗ **{ $name }** sa zjavuje na { $place }.
not-hidden = **{ $name }** sa neskrýva. Protivníkov skryje `/spawn hidden:true`.
target-unseen = **{ ACC($name) }** nie je vidieť.
moved-unseen = **{ $name }** sa nepozorovane presúva.
detail-hidden = v úkryte

## Moving and reaching

moved = **{ $name }** ide z { $from } na **{ $to }**.
already-there = **{ $name }** už na { $place } stojí. Ak tam chceš ostať, daj `/pass`.
already-next-to = Už stojíš vedľa **{ GEN($name) }**.
no-way-there = Na { $place } nevedie žiadna cesta.
no-way-closer = K **{ DAT($name) }** sa teraz bližšie nedostaneš. Zadaj políčko alebo daj `/pass`.
too-many-steps = Na { $place } treba { $steps } { $steps ->
        [one] krok
        [few] kroky
       *[other] krokov
    } a **{ $name }** má len { $most }.
try-closest = Najbližšie sa dostaneš na { $place }.
try-moving = K **{ DAT($name) }** sa dostaneš cez `/move`.
try-moving-or-attacking = Choď k **{ DAT($name) }** alebo zaútoč na { ACC($names) }.
wall-between = **{ $name }** je za stenou.
spell-reaches-nobody = Na **{ ACC($name) }** by to nijako nezapôsobilo.
note-stops-at = zastane na { $place }
why-door = Nevidno žiadneho protivníka, tak choď ďalej cez dvere.
label-to-door = K dverám na { $place }

## Potions

no-potions = **{ $name }** už nemá liečivý nápoj.
option-potion = Nápoj pre { ACC($name) }
detail-potions = 🧪 { $count }

## Coins

heroes-won = 🏆 **Dobrodruhovia vyhrávajú!** { $coins ->
        [0] Protivníci nemali žiadne mince.
        [one] Tam, kde padli protivníci, leží jedna minca.
        [few] Tam, kde padli protivníci, ležia { $coins } mince.
       *[other] Tam, kde padli protivníci, leží { $coins } mincí.
    }
cue-loot = { $coins ->
        [0] Uzavrite boj cez `/loot`.
        [one] Vezmite si mincu cez `/loot`.
        [few] Rozdeľte si { $coins } mince cez `/loot`.
       *[other] Rozdeľte si { $coins } mincí cez `/loot`.
    }
coins-lying = 🪙 Mince na rozdelenie: { $coins }
detail-coins = 🪙 { $count }
loot-too-early = Kým nepadne posledný protivník, nie je čo deliť.
loot-needs-both = Ak chceš dať niekomu časť mincí, zadaj `to` aj `amount`. Bez nich sa rozdelia všetky.
loot-only-equally = Mince prideľuje len Majster Rozprávač alebo hráč všetkých dobrodruhov. Samotné `/loot` ich rozdelí rovným dielom.
loot-too-much = Toľko mincí tu nie je, zvyšok je { $coins }.
closed-heroes = 🏁 Boj sa skončil, vyhrali dobrodruhovia.
closed-enemies = 🏁 Boj sa skončil, vyhrali protivníci.
