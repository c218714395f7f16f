game-quest = quest
game-quest-about = rodinné dobrodružstvo na štvorčekoch, družina proti Majstrovi Rozprávačovi
help-quest = **quest**: dobrodruhovia bojujú na štvorčekoch s protivníkmi Majstra Rozprávača.
    Vo svojom ťahu urob **jednu** vec, ťuknutím alebo príkazom:
    🏃 `/move`: choď na políčko alebo k niekomu. Aj šikmý krok je jeden krok.
    ⚔️ `/attack`: zaútoč na suseda alebo vystreľ na toho, koho vidíš. Ak na kockách Útoku hodíš viac než on na kockách Obrany, stráca život.
    ✨ `/cast`: použi kúzlo alebo špeciálnu schopnosť. Netreba hádzať.
    🧪 `/use`: liečivý nápoj dá 2 životy tebe alebo susedovi.
    Alebo ťah vynechaj cez `/pass`. Po všetkých dobrodruhoch idú protivníci.
    Keď stratíš posledný život, omdlieš. Po víťazstve ťa vyliečia priatelia, a ak nemôžu, tak elf Khumaar. Potom `/loot` rozdelí mince.

house-rule-reroll-initiative = dobrodruhovia hádžu na iniciatívu v každom kole (quest)
house-rule-healing-wakes = liečenie preberie omdletého dobrodruha aj počas boja (quest)

field-essential = Kľúčový
term-fury = Zúrivosť

quest-started-surprised = ⚔️ **Protivníci družinu prekvapili!**
quest-initiative = **{ $name }** hádže na iniciatívu: 🎲 { $roll }
quest-no-initiative = **{ $name }** nemá iniciatívu. Hádžu si na ňu len dobrodruhovia, na začiatku boja.
quest-too-far = **{ $name }** je { $steps } { $steps ->
        [one] políčko
        [few] políčka
       *[other] políčok
    } { $range ->
        [0] ďaleko a toto pôsobí len na toho, kto to použije.
        [1] ďaleko.
       *[other] ďaleko a dosah je { $range }.
    }
quest-target-fainted = **{ $name }** leží v mdlobách a omdletým sa neubližuje.
quest-cannot-wake = **{ $name }** leží v mdlobách a nedá sa liečiť, kým nie je boj rozhodnutý.
quest-spell-spent = **{ $name }** už v tomto boji nemôže použiť **{ ACC($spell, kind: "schopnosť") }**. Čo ostáva, ukáže `/sheet`.
quest-sheet-spell = ✨ **{ $spell }** (ešte { $left }/{ $uses }, { $reach }): { $effects }
quest-sheet-ability = ✨ **{ $spell }** (v každom ťahu, { $reach }): { $effects }
quest-sheet-reach = { $range ->
        [0] na mieste
       *[other] dosah { $range }
    }

quest-aftermath-only-healing = Boj je vyhratý. Vylieč priateľov cez `/use` alebo `/cast` a potom daj `/loot`.
quest-heal-before-loot = Najprv cez `/use` alebo `/cast` vylieč { ACC($names) }.
quest-cue-heal = Vylieč { ACC($names) } nápojom alebo kúzlom.
quest-party-fell = **Všetci dobrodruhovia omdleli.**
quest-khumaar-fainted = 🧝 Spomedzi stromov vychádza elf **Khumaar** a ujíma sa omdletých.
quest-khumaar-fallen = 🧝 Zjavuje sa elf **Khumaar** a lieči celú družinu.
quest-khumaar-watching = 🧝 **Khumaar** všetko sledoval a teraz zasahuje. Boj pokračuje!
quest-khumaar-called = 🧝 Elf **Khumaar** prichádza na zavolanie a lieči družinu.
quest-restored = 💚 Opäť pri sile: { $names }.
quest-rematch = 🔁 **Protivník, ktorého treba poraziť, je späť a boj sa začína odznova.**
quest-watching = 🧝 Na túto odvetu dohliada Khumaar.

## Why the autopilot would do it

quest-why-finish = Ešte jeden zásah a **{ $name }** môže padnúť.
quest-why-attack = **{ $name }** je najlepší cieľ na dosah.
quest-why-heal = **{ $name }** potrebuje životy.
quest-why-help = Posilní vašu stranu, práve keď sú protivníci blízko.
quest-why-hinder = **{ $name }** potom veľa škody nenarobí.
quest-why-damage = Kúzlo nikdy neminie. Počet zasiahnutých: { $count }.
quest-why-retreat = Odtiaľ stále dostrelíš a nikto ťa nedobehne.
quest-why-reach = Odtiaľ bude **{ $name }** v ďalšom ťahu na dosah.
quest-why-closer = Nikto nie je na dosah, choď bližšie.
quest-why-pass = Teraz sa oplatí len čakať.
