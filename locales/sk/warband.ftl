game-warband = warband
game-warband-about = tímy v bojových radoch, karty a zlatky: vyhráva, kto vydrží
help-warband = **warband**: 2 až 6 tímov v bojových radoch. Vyhráva ten, ktorý vydrží najdlhšie.
    Cez `/join` priveď hotový oddiel alebo postavy po jednej. Začína najrýchlejšia. Vo svojom ťahu urob **jednu** vec:
    ⚔️ `/attack`: nablízko bojujú len tí vpredu. Strela doletí ku každému, ak padne 4, 5 alebo 6. Cieľ sa vyhne, ak hodí najviac svoju Obranu.
    ✨ `/cast`: zošli kúzlo za manu. Zranenie zaklínanie preruší.
    🃏 `/draw`: potiahni si jednu či dve karty po 2 zlatky. Jednu smieš hneď zahrať na seba.
    🎒 `/use`: použi kartu alebo schopnosť. `/sheet` ukáže tvoje karty len tebe.
    🏃 `/move`: zmeň miesto v radoch. Kto stojí pred tebou, chráni ťa.
    📯 `/recruit`: naverbuj postavu zo zálohy za dvojnásobok jej hodnoty.
    Alebo daj `/pass`. Za zabitého súpera dostaneš jeho hodnotu v zlatkách. Cez `/leave` sa vzdáš.

field-mana = Mana
field-value = Hodnota
field-faction = Frakcia
field-powers = Schopnosti
field-gold = Zlatky
term-armour-training = Výcvik v brnení
kind-deck = balíček
kind-recruit = postava v tvojej zálohe
kind-place-or-teammate = miesto alebo spoluhráč

## Packs

warband-power-unclear = Pasívna schopnosť má len `bonus`. Každá iná má `effects` a žiadny vlastný `bonus`.
warband-card-unclear = Karta potrebuje jedno z polí `slot`, `weapon`, `damage`, `spell` alebo `effects`, aby bolo jasné, čo je zač.
warband-card-misplaced-field = { $field } a { $other } nemôžu byť na jednej karte. Jedno z nich vynechaj.
warband-card-held = Zbraň a všetko, čo má `hands`, patrí do slotu `hand`.
warband-band-place-shared = Toto miesto už má niekto iný z oddielu.
warband-too-many-weapons = **{ $name }** potrebuje na svoje zbrane viac než dve ruky. Jednu zo štatistík odober.

## Teams

warband-founded = 🚩 Tím **{ $team }** dvíha zástavu.
warband-disbanded = Tím **{ $team }** sa rozpúšťa.
warband-handed-on = 🚩 Tím **{ $team }** odteraz vedie { $user }.
warband-taken-over = **{ ACC($name) }** odteraz vedie { $user }.
warband-entered = **{ $name }** nastupuje za tím **{ $team }** na { $place }.
warband-entered-reserve = ⛺ **{ $name }** ide do zálohy tímu **{ $team }**.
warband-strength = Tím **{ $team }** má silu **{ $strength }**/{ $most }.
warband-morale-high = jedna frakcia: každý začína s 1 životom navyše
warband-morale-even = dve frakcie: životy sa nemenia
warband-morale-low = { $factions } { $factions ->
        [one] frakcia
        [few] frakcie
       *[other] frakcií
    }: každý má na začiatku o { $life } { $life ->
        [one] život
        [few] životy
       *[other] životov
    } menej
warband-morale-gained = 🔥 Celý tím **{ $team }** je z jednej frakcie: každý získava 1 život.
warband-morale-lost = 🌧️ Tím **{ $team }** mieša { $factions } { $factions ->
        [one] frakciu
        [few] frakcie
       *[other] frakcií
    }: každý stráca { $life } { $life ->
        [one] život
        [few] životy
       *[other] životov
    }, no aspoň 1 mu ostane.
warband-too-strong = Tím **{ $team }** by mal silu { $strength } a limit je { $most }. Vyber niekoho s nižšou hodnotou alebo daj niekoho do zálohy. Iný tím zadáš cez `team:`.
warband-too-many-teams = Viac tímov sa do boja nezmestí (najviac { $most }). Požiadaj cez `team:` o vstup do niektorého z nich.
warband-too-few-teams = Na boj treba dva tímy. Hráči sa pridajú cez `/join` a tím hostiteľa pridá `/spawn`.
warband-too-late = Do začatého boja sa už nikto nepridá. Tím posilníš cez `/recruit`.
warband-cannot-slip-away = **{ $name }** nemôže zo začatého boja odísť osamote. Cez `/leave` bez `as` sa vzdáš všetkých svojich postáv.
warband-team-fields-nobody = Tím **{ $team }** nemá v radoch nikoho. Musí niekoho priviesť cez `/join` alebo odísť cez `/leave`.
warband-team-is-hosts = Tím **{ $team }** vedie hostiteľ. Zadaj iný cez `team:`.
warband-team-is-players = Tím **{ $team }** patrí hráčovi. Zadaj iný cez `team:`.
warband-bad-team-name = Daj tímu cez `team:` iný názov s najviac { $most } znakmi. Nesmie to byť „draw“.
warband-band-comes-whole = **{ $band }** je celý oddiel s vlastnými menami, miestami a zálohou. Zadaj k nemu len `team:`.
warband-reserve-has-no-place = Záloha stojí mimo radov. Zadaj buď `at`, alebo `reserve`.
warband-too-many-cards = Server môže mať najviac { $cards } rôznych kariet v { $decks } balíčkoch, vrátane tých zo základného balíka. Niektoré vynechaj, spoj balíčky alebo uvoľni miesto cez `/pack remove`.
warband-reserve-full = Viac postáv sa do zálohy nezmestí (najviac { $most }). Uvoľni miesto cez `/leave`.
warband-team-playing = 🚩 Tím **{ $team }** je späť v boji.
warband-team-beaten = 🏴 Tím **{ $team }** už nikoho nemá a vypadáva.
warband-team-conceded = 🏳️ Tím **{ $team }** sa vzdáva.
warband-closed-won = 🏆 **Vyhráva tím { $team }!**
warband-closed-draw = 🏁 Posledné tímy padli naraz. **Je to remíza.**

## Lines

warband-no-such-place = „{ $typed }“ v radoch nie je. Siahajú od A1 po E3.
warband-try-places = Miesta sú od A1 po E3.
warband-place-taken = Na { $place } už stojí spoluhráč.
warband-formation-full = Viac postáv sa do radov nezmestí (najviac { $most }). Ostatné musia čakať v zálohe.
warband-already-there = **{ $name }** už na { $place } stojí. Vyber iné miesto.
warband-moved-by-choice = **{ $name }** ide z { $from } na **{ $to }**.
warband-moved-by-gm = 🔧 **{ $name }** sa presúva z { $from } na **{ $to }**.
warband-swapped-by-choice = **{ $name }** ide na **{ $to }** a **{ $other }** na { $from }.
warband-swapped-by-gm = 🔧 **{ $name }** sa presúva na **{ $to }** a **{ $other }** na { $from }.
warband-note-swap = vymení si miesto s { INS($name) }
warband-is-dead = **{ $name }** už nežije. Vyber niekoho z radov.
warband-is-in-reserve = **{ $name }** je v zálohe. Vyber niekoho z radov.

## Attacks

warband-attacker-behind = **{ $name }** stojí za spoluhráčom a nemá zbraň na diaľku. Choď dopredu cez `/move` alebo urob niečo iné.
warband-target-behind = **{ $name }** je mimo dosahu, za spoluhráčom.
warband-revived = 🔧 **{ $name }** je späť v radoch, na { $place }.
warband-gold-by-bounty = 🪙 Tím **{ $team }** získava { $amount } { $amount ->
        [one] zlatku
        [few] zlatky
       *[other] zlatiek
    }: { $before } → **{ $after }**
warband-gold-by-gm = 🔧 Tímu **{ $team }** sa menia zlatky: { $before } → **{ $after }**

## Spells and powers

warband-no-spells = **{ $name }** nepozná žiadne kúzlo. Kartu s kúzlom alebo schopnosť použiješ cez `/use`.
warband-needs-mana = To stojí { $cost } many a **{ $name }** má { $mana }. Čo ešte dokáže, ukáže `/sheet`.
warband-not-on-self = **{ $name }** to nemôže použiť na seba.
warband-only-on-self = **{ $name }** to môže použiť len na seba. Vynechaj `target`.
warband-only-on-drawer = Hneď po potiahnutí sa dá karta zahrať len na **{ ACC($name) }**. Cez `/pass` si ju necháš na neskôr.
warband-incantation-began = 🕯️ **{ $name }** začína zosielať **{ ACC($spell, kind: "kúzlo") }** na **{ ACC($target) }**. Kúzlo sa spustí { $turns ->
        [one] v ďalšom ťahu.
        [few] o { $turns } ťahy.
       *[other] o { $turns } ťahov.
    }
warband-incantation-continues = 🕯️ **{ $name }** zaklína ďalej. Kúzlo **{ $spell }** sa spustí { $turns ->
        [one] v ďalšom ťahu.
        [few] o { $turns } ťahy.
       *[other] o { $turns } ťahov.
    }
warband-incantation-completed = ✨ **{ $name }** dokončuje kúzlo **{ $spell }**!
warband-incantation-wasted = 💨 **{ $name }** zaklína nadarmo: kúzlo **{ $spell }** už nemá cieľ.
warband-incantation-broken = 💨 Zranenie prerušuje zaklínanie: **{ $name }** prichádza o kúzlo **{ $spell }**.
warband-power-spent = **{ $name }** už v tomto boji schopnosť **{ $power }** použiť nemôže. Čo ostáva, ukáže `/sheet`.
warband-power-once-a-turn = **{ $name }** už v tomto ťahu schopnosť **{ $power }** znova použiť nemôže. Urob niečo iné alebo daj `/pass`.
warband-power-passive = Schopnosť **{ $power }** pôsobí stále, netreba ju používať.

## Cards

warband-drew = 🃏 **{ $name }** ťahá kartu z balíčka **{ $deck }**. Zlatky: { $before } → **{ $after }**
warband-drew-card = ↳ **{ $card }**: { $text }
warband-deck-refilled = 🔀 Z odhodených kariet sa mieša nový balíček **{ $deck }**.
warband-deck-short = { $left ->
        [0] Balíček **{ $deck }** už nemá karty, ani odhodené. Ťahaj z iného.
       *[other] Balíček **{ $deck }** má už len jednu kartu. Vynechaj `second` alebo zadaj iný balíček.
    }
warband-draw-needs-gold = Karta stojí { $each } { $each ->
        [one] zlatku
        [few] zlatky
       *[other] zlatiek
    } a tím **{ $team }** má { $gold }. Ďalšie získaš za zabitých súperov.
warband-already-drew = Po ťahaní môžeš už len zahrať jednu z nových kariet cez `/use` alebo dať `/pass`.
warband-nothing-to-use = **{ $name }** takú kartu ani schopnosť nemá. Všetky ukáže `/sheet`.
warband-card-played = 🃏 **{ $name }** hrá kartu **{ $card }**: { $text }.
warband-card-for-factions = Táto karta je len pre frakciu { $factions } a **{ $name }** do nej nepatrí. Nechaj ju pre niekoho iného.
warband-card-for-casters = Táto karta je len pre čarodejov a **{ $name }** čarovať nevie. Nechaj ju pre niekoho s manou.
warband-needs-training = **{ $name }** nemá výcvik v brnení. Nechaj kartu pre niekoho, kto ho má.
warband-needs-replace = **{ $name }** na to nemá miesto. Povedz cez `replace:`, čo odhodiť: { $choices }.
warband-nothing-to-replace = **{ $name }** nenesie nič, čo by táto karta nahradila. Vynechaj `replace`.
warband-replaced = ↳ **{ $name }** odhadzuje { ACC($things, kind: "vec") }.

## Recruiting

warband-recruited = 📯 **{ $name }** verbuje **{ ACC($recruit) }** na { $place }. Zlatky: { $before } → **{ $after }**
warband-reserve-empty = Tím **{ $team }** nemá v zálohe nikoho. Za zlatky si môžeš kúpiť aj karty cez `/draw`.
warband-recruit-too-strong = S **{ INS($name) }** by mal tím **{ $team }** silu { $strength }, viac než { $ceiling } zo začiatku. Verbuj, až keď niekoho stratíš.
warband-recruit-needs-gold = **{ $name }** stojí { $cost } { $cost ->
        [one] zlatku
        [few] zlatky
       *[other] zlatiek
    } a tím **{ $team }** má { $gold }. Ďalšie získaš za zabitých súperov.

## Reasons for a hint

warband-why-finish = Môže to doraziť **{ ACC($name) }**.
warband-why-interrupt = Zranenie preruší kúzlo, ktoré **{ $name }** práve zaklína.
warband-why-only-target = Zo súperov je na dosah len **{ $name }**.
warband-why-weakest = Zo súperov na dosah má **{ $name }** najmenej životov.
warband-why-best-target = Útok na **{ ACC($name) }** uškodí súperom najviac.
warband-why-no-dodging = Tomuto sa **{ $name }** nevyhne.
warband-why-harm-many = Zasiahne to viac súperov naraz.
warband-why-stun = Na chvíľu to zastaví **{ ACC($name) }**.
warband-why-weaken = Oslabí to **{ ACC($name) }**.
warband-why-heal = **{ $name }** má zranenie a potrebuje životy.
warband-why-help = **{ $name }** bude bojovať lepšie.
warband-why-help-many = Pomôže to priateľom, ktorí stoja pri sebe.
warband-why-free = Je to zadarmo: ťah ti zostane.
warband-why-harder = **{ $name }** s tým udrie silnejšie.
warband-why-safer = **{ $name }** s tým viac vydrží.
warband-why-draw = Karta ti teraz pomôže viac než zlatky.
warband-why-draw-two = Dve karty sú dve šance na jednu dobrú.
warband-why-recruit = **{ $name }** posilní tvoj tím.
warband-why-front = **{ $name }** bojuje najlepšie vpredu.
warband-why-lines = Bojovníci patria dopredu, kde chránia ostatných.
warband-why-keep = Žiadna nová karta teraz nepomôže. Zostanú ti na neskôr.
warband-why-pass = Teraz by nič nepomohlo.

## Terms for gear, spells and powers

warband-weapon-melee = zbraň nablízko, zranenie { $damage }
warband-weapon-missile = zbraň na diaľku, zranenie { $damage }
warband-slot-hand = do ruky
warband-slot-ring = prsteň
warband-slot-armour = brnenie
warband-slot-boots = čižmy
warband-slot-helmet = prilba
warband-term-two-hands = do oboch rúk
warband-term-self = len na seba
warband-term-mana = mana { $mana }
warband-term-gold = { $gold } { $gold ->
        [one] zlatka
        [few] zlatky
       *[other] zlatiek
    }
warband-term-backlash = stojí { $life } { $life ->
        [one] život
        [few] životy
       *[other] životov
    }
warband-term-incantation = { $turns ->
        [0] hneď
        [one] trvá 1 ťah
        [few] trvá { $turns } ťahy
       *[other] trvá { $turns } ťahov
    }
warband-term-free = raz za ťah zadarmo
warband-term-uses = ešte { $left }/{ $uses }
warband-term-factions = len { $factions }
warband-term-casters = len pre čarodejov

## Status and sheets

warband-cue-means = Tím **{ $team }** má { $gold } { $gold ->
        [one] zlatku
        [few] zlatky
       *[other] zlatiek
    } a { $cards ->
        [0] nemá karty.
        [one] 1 kartu.
        [few] { $cards } karty.
       *[other] { $cards } kariet.
    }
warband-cue-drawn = Zahraj novú kartu cez `/use` alebo si ju nechaj cez `/pass`.
warband-detail-defence = 🛡️ { $defence }
warband-detail-strength = sila { $strength }/{ $most }
warband-detail-reserve = záloha: { $names }
warband-detail-incantation = 🕯️ { $spell } o { $turns } { $turns ->
        [one] ťah
        [few] ťahy
       *[other] ťahov
    }
warband-detail-incantation-at = 🕯️ { $spell } na { ACC($target) } o { $turns } { $turns ->
        [one] ťah
        [few] ťahy
       *[other] ťahov
    }
warband-sheet-reserve = ⛺ V zálohe, naverbovanie stojí { $cost } { $cost ->
        [one] zlatku
        [few] zlatky
       *[other] zlatiek
    }.
warband-sheet-gear = 🎒 **{ $name }**: { $text }
warband-sheet-spell = ✨ **{ $name }**: { $text }
warband-sheet-power = ⚡ **{ $name }**: { $text }
warband-sheet-passive = ⚡ **{ $name }** (pasívna): { $text }
warband-sheet-card = { $copies ->
        [one] 🃏 **{ $name }**: { $text }
        [few] 🃏 **{ $name }** × { $copies }: { $text }
       *[other] 🃏 **{ $name }** × { $copies }: { $text }
    }
