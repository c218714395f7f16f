### Saved characters and bands, and what they gain.

## Characters

character-heading = **{ $name }** ({ $game })
character-created = Tvoja postava je hotová. Upravíš ju cez `/character edit` a do boja ju privedie `/join`.
character-changed = Uložené. V bojoch, v ktorých už postava je, jej ostávajú staré štatistiky.
character-deleted = Táto postava je vymazaná:
character-exported = Tu je tvoja postava. `/character import` ju načíta na hocijakom serveri.
characters-imported = { $count ->
        [one] Načítala sa { $count } postava.
        [few] Načítali sa { $count } postavy.
       *[other] Načítalo sa { $count } postáv.
    }
character-edit-how = Zmeny zadaj ako voľby, napríklad `life:5` alebo `stats:range=4`.
character-exists = Postavu s menom **{ $name }** už máš. Vyber iné meno.
character-would-be-replaced = Postavu s menom **{ $name }** už máš. Ak ju chceš nahradiť, pridaj `replace:true`.
character-gone = Táto postava tu už nie je. Tie tvoje ukáže `/character list`.
character-purse = 👛 **{ $name }** má teraz 🪙 { $coins } a 🧪 { $potions }.
no-characters = Na tomto serveri nemáš žiadnu postavu. Vytvor si ju cez `/character create`.
not-characters = V súbore s postavami smú byť len bytosti. Kúzla, zbrane a mapy načíta `/pack import`.
too-many-characters = Viac postáv tu mať nemôžeš (najviac { $most }). Uvoľni miesto cez `/character delete`.
too-many-server-characters = Viac postáv sa na server nezmestí (najviac { $most }). Niekto musí uvoľniť miesto cez `/character delete`.
form-stats = Na každý riadok jedno „pole: hodnota“
keep-too-early = Dobrodruha si môžeš nechať až po skončení boja. Mince z predošlých bojov má so sebou.
keep-nobody = V tomto kanáli nemáš dobrodruha, ktorého by sa dalo uložiť.
character-kept = Uložené aj so všetkým, čo vyhral. Do boja ho privedie `/join`.

## Edited characters, and the GM’s look at them

edited-character = ✏️ **{ $name }**: { $edits }
edits = ako { $model }, ale { $changes }
edit-of-field = { $field } { $before } → **{ $after }**
edit-same-value = hodnota stále **{ $value }**
characters-of = Uložené postavy hráča { $user }:
characters-none-of = { $user } nemá na tomto serveri uložené postavy.
characters-not-your-player = { $user } nemá v boji v tomto kanáli nikoho. Pozrieť sa môžeš, keď sa pridá.
edit-of-purse = { $field } **+{ $added }**

## A hero who is on another adventure

adventure-needs-room = Dobrodružstvo tvojho dobrodruha uloží, aby ti ostalo všetko, čo získa, ale na ďalšieho už nie je miesto. S uloženým sa pridať môžeš.
hero-busy = Postava **{ $name }** je na inom dobrodružstve: { $adventure }. Priveď ju sem so všetkým, čo má, alebo si vyber inú.
hero-busy-fresh = Tvoja postava **{ $name }** je na inom dobrodružstve ({ $adventure }), a tak sa pridávaš s novou.
button-bring = Priviesť sem: { $name }
last-party-busy = Postava **{ $name }** je na inom dobrodružstve ({ $adventure }), a tak nejde s vami. Jej hráč ju môže priviesť, keď sa pridá.
undo-hero-busy = Tým by sa postava **{ $name }** vrátila z iného dobrodružstva ({ $adventure }). Vrátiť to pôjde, až keď z neho odíde.

## Levels and talents

field-talents = Talenty
field-experience = Skúsenosti
kind-talent = ponúkaný talent
list-talents = { $count } { $count ->
        [one] talent
        [few] talenty
       *[other] talentov
    }
earned = ⭐ Skúsenosti +{ $xp }
level-reached = 🎉 **Úroveň { $level }:** { $names }!
level-progress = Úroveň { $level } · ⭐ { $xp }/{ $next }
level-top = Úroveň { $level } · ⭐ { $xp }
lesson-cue = { $name } má úroveň { $level }! Vyber talent.
lesson-heading = **{ $name }** sa za úroveň { $level } môže naučiť jedno z tohto:
talent-learnt = 🎓 **{ $name }** má nový talent: **{ $talent }**.
shortcut-learn = Moje talenty
learn-nobody = Talenty sa učí len uložená postava. Uloží ju dobrodružstvo alebo po boji `/character keep`.
learn-nothing = Teraz nie je z čoho vyberať. Talent prináša každá nová úroveň a úrovne prinášajú boje.
learn-not-yours = Toto vyberá ten, komu patrí postava **{ $name }**. Tvoje talenty ukáže `/character learn`.
learn-after-fight = **{ $name }** práve bojuje. Talent počká do konca boja.
gain-weapon = zbraň: { $weapon }
gain-monster = príšera na privolanie: { $monster }
talent-for = Od úrovne { $level }, povolania: { $classes }
talent-for-all = Od úrovne { $level }, pre každé povolanie
talent-gives-nothing = Talent musí niečo dávať. Pridaj { $fields }.

## /party

shortcut-onward = Vybrať dobrodružstvo
shortcut-heroes = Naša družina
party-none = V tomto kanáli sa ešte nezišli žiadni hrdinovia. Ich príbeh začne `/adventure start`.
party-heading = **Družina**
party-hero = **{ $name }** ({ $user }) · { $level }
party-more = a ešte { $count }
party-stories = 📚 **Dohrané:** { $names }
party-no-stories = 📚 Zatiaľ nie je dohraný žiadny príbeh.
party-trophies = 🏆 **Trofeje:** { $names }

## Gifts

count-coins = { $count } { $count ->
    [one] mincu
    [few] mince
    *[other] mincí
    }
count-potions = { $count } { $count ->
    [one] liečivý nápoj
    [few] liečivé nápoje
    *[other] liečivých nápojov
    }
gift-gained = 🎁 **{ $name }** dostáva { $things }.
gift-lost = **{ $name }** stráca { $things }.
gift-out-of-range = { $field }: **{ $name }** má { $has } a zostať musí 0 až { $most }.
give-nothing = Povedz, čo dať. Záporný počet mince a nápoje berie. Voľby sú `coins:`, `potions:`, `xp:`, `item:` a `spell:`.
give-only-saved = Medzi bojmi možno obdarovať len uloženú postavu. Hotového dobrodruha uloží `/character keep`.
give-no-purse = **{ $name }** je z hry, v ktorej si nikto mince ani nápoje nenecháva. Zlato daj počas boja.
handed = 🎁 **{ $name }** dáva **{ DAT($other) }**: { $things }.
gift-granted = 🎁 **{ $name }** dostáva: { $things }.
gift-experience = skúsenosti +{ $xp }
gm-gifts = 🎁 **{ $name }** má od Majstra Rozprávača: { $things }
give-what = Povedz, čo dať. Voľby sú `coins:`, `potions:` a `item:`.
give-to-self = Vyber iného hrdinu, ktorému to dáš.
give-other-game = Dávať si môžu len hrdinovia z tej istej hry.
give-after-fight = V boji nie je na dary čas. Daj to, keď bude boj rozhodnutý.
give-too-much = **{ $name }** má len 🪙 { $coins } a 🧪 { $potions }.
give-no-things = **{ $name }** nemá nič kúpené ani darované, čo by sa dalo posunúť ďalej. Talenty, brnenie a začiatočná výbava sa dať nedajú.
give-has-not = **{ $name }** túto vec v tomto boji nemá: { $item }. Daj ju po boji.
give-cannot-spare = Postave **{ $name }** by bez tejto veci príliš klesla štatistika: { $item }. Zvýši ju `/character edit`.
give-only-heroes = **{ $name }** nie je hrdina žiadneho hráča, a tak môže dostať len mince a nápoje.
give-spent-elsewhere = **{ $name }** to už nemá, minulo sa to inde. Zvyšok ukáže `/character list`.
undo-passed-on = **{ $name }** už túto vec nemá: { $item }. Vrátiť to pôjde, keď ju dostane späť.
share-set = **{ $name }**: podiel z mincí tohto boja je teraz { $coins }. Majetok postavy sa mení cez `/gm give`.

## Saved bands

kind-band = oddiel
band-heading = **{ $name }**
band-saved = Uložené. Oddiel privedieš cez **Moje postavy…** pred bojom alebo cez `/join`.
band-replaced = Uložené namiesto tvojho staršieho oddielu s týmto menom.
band-deleted = Tento oddiel je vymazaný. Tvoje uložené postavy zostávajú.
band-missing = Chýba, lebo postava alebo jej balík už neexistuje: { $names }
band-all-missing = Všetky postavy oddielu **{ $name }** boli vymazané alebo odišli s odstráneným balíkom. Pridaj sa s inými a ulož ich cez `/band save`.
band-exists = Oddiel **{ $name }** už máš. Vyber iné meno.
no-bands = Na tomto serveri nemáš žiadny oddiel. Zostav si ho v boji hry warband a ulož cez `/band save`.
bands-count-too = Každý uložený oddiel sa ráta ako jedna, takže miesto uvoľní aj `/band delete`.
band-place-too-late = Boj sa už začal. Zmena miesta teraz stojí ťah, cez `/move`, a zálohu privedie `/recruit`.
band-place-where = Zadaj cez `at` alebo `reserve`, kam má **{ $name }** ísť.
