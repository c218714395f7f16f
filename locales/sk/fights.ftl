### The life of a fight in any game, from its opening to its record.

## Opening and closing

no-fight = Tu ešte žiadny boj nie je. Otvor ho cez `/combat new`.
not-started = Boj sa ešte nezačal. Majster Rozprávač ho spustí cez `/combat start`.
    .warband = Boj sa ešte nezačal. Hostiteľ ho spustí cez `/combat start`.
fight-running = V tomto kanáli už boj je. Jeho Majster Rozprávač, { $gm }, ho môže ukončiť cez `/combat end`, alebo si otvor vlastný vo vlákne.
    .warband = V tomto kanáli už boj je. Jeho hostiteľ, { $gm }, ho môže ukončiť cez `/combat end`, alebo si otvor vlastný vo vlákne.
too-many-fights = Viac otvorených bojov sa na server nezmestí (najviac { $most }). Najprv jeden ukonči cez `/combat end`.
no-last-party = V tomto kanáli ešte žiadna družina nebojovala. Začni bez nej.
fight-opened = 📜 { $gm } otvára boj v hre **{ $game }**.
last-party-other-game = Posledná družina tu hrala { $game }. Otvor tú istú hru alebo začni bez nej.
last-party-without = Postava **{ $name }** je vymazaná, a tak ostáva doma.
try-one-off = Vlastnému protivníkovi zadaj aj štatistiky, napríklad `life:3 attack:2 defence:1 move:4`.
fight-set-aside = Tento boj sa nedal načítať, preto je uzavretý tak, ako je, a môžeš otvoriť nový. Správca bota nájde v logu { $reference }.
setup-changed = 🔧 Boj je pripravený nanovo.
setup-left-out = **{ $name }** sa do tohto boja nehodí a ostáva mimo.
no-rematch = Tu nie je žiadny boj, ktorý by sa dal zopakovať. Otvor nový cez `/combat new`.

## The GM’s controls

nothing-to-undo = Už nie je čo vrátiť. Boj uzavrie `/combat end`.
undone = ↩️ Majster Rozprávač vracia späť: `{ $command }`
    .warband = ↩️ Hostiteľ vracia späť: `{ $command }`
undone-secretly = ↩️ Majster Rozprávač vracia späť posledný príkaz.
    .warband = ↩️ Hostiteľ vracia späť posledný príkaz.
auto-on = 🤖 Za stranu Majstra Rozprávača teraz hrá bot.
    .warband = 🤖 Za stranu hostiteľa teraz hrá bot.
auto-once = 🤖 Bot zahrá za stranu Majstra Rozprávača jednu fázu.
    .warband = 🤖 Bot zahrá za stranu hostiteľa jednu fázu.
auto-off = 🤖 Majster Rozprávač opäť hrá za svoju stranu.
    .warband = 🤖 Hostiteľ opäť hrá za svoju stranu.
auto-hands-back = 🤖 Ani po { $rounds } { $rounds ->
        [one] kole
        [few] kolách
       *[other] kolách
    } nie je rozhodnuté, a tak bot vracia svoju stranu Majstrovi Rozprávačovi.
    .warband = 🤖 Ani po { $rounds } { $rounds ->
        [one] kole
        [few] kolách
       *[other] kolách
    } nie je rozhodnuté, a tak bot vracia svoju stranu hostiteľovi.
auto-over-budget = 🤖 Tento boj si žiada viac premýšľania, než smie bot venovať jednej odpovedi, a tak vracia svoju stranu Majstrovi Rozprávačovi. `/gm auto` ho nechá pokračovať.
    .warband = 🤖 Tento boj si žiada viac premýšľania, než smie bot venovať jednej odpovedi, a tak vracia svoju stranu hostiteľovi. `/gm auto` ho nechá pokračovať.
auto-failed = 🤖 Botovi sa nepodarilo vymyslieť ťah, a tak vracia svoju stranu Majstrovi Rozprávačovi.
    .warband = 🤖 Botovi sa nepodarilo vymyslieť ťah, a tak vracia svoju stranu hostiteľovi.
auto-thinking = 🤖 Bot premýšľa…
lives-in-words = 🔧 Životy protivníkov sa teraz ukazujú slovami.
lives-in-numbers = 🔧 Životy protivníkov sa teraz ukazujú číslami.
already-gm = { $gm } už je Majster Rozprávač. Nového urči cez `to:`.
    .warband = { $gm } už je hostiteľ. Nového urči cez `to:`.
handed-over = 🔧 { $old } končí, nový Majster Rozprávač je { $gm }.
    .warband = 🔧 { $old } končí, nový hostiteľ je { $gm }.
lock-on = 🔒 Stôl je zamknutý: nový hráč sa nepridá.
lock-off = 🔓 Stôl je otvorený pre nových hráčov.
table-locked = 🔒 Tento stôl je pre nových hráčov zamknutý. { $gm } ho môže otvoriť cez `/gm lock mode:off`.
wounds-on = 🩹 Zranenia sa prenášajú z boja do boja.
wounds-off = 🩹 Hrdinovia začínajú každý boj s plným životom.

## Consent

consent-asked = 🤝 { $asker } žiada: `{ $command }`
    Musia s tým súhlasiť: { $users }. Stačí tlačidlo dole alebo `/consent`. Okrem vstupu do tímu sa mlčanie po dni, alebo po čase, ktorý má server na vynechanie ťahu, berie ako súhlas.
consent-given = { $user } súhlasí.
consent-by-silence = 🤝 Nikto včas neodmietol, takže platí, čo žiada { $asker }: `{ $command }`
consent-declined = { $user } nesúhlasí: `{ $command }`
consent-not-asked = Na tvoj súhlas nič nečaká. Žiadosť zaniká, keď sa boj pohne ďalej.

## /oops

oops-asked = 🙈 { $asker } chce vziať späť svoj posledný ťah. Môže, { $users }?
oops-not-last = Posledný ťah nie je tvoj. Ďalej sa vie vrátiť Majster Rozprávač cez `/undo`.
    .warband = Posledný ťah nie je tvoj. Ďalej sa vie vrátiť hostiteľ cez `/undo`.
oops-behind-secrets = Po tom ťahu prišli tvoje tajné príkazy. `/undo` ich vráti jeden po druhom a potom aj samotný ťah.

## Waiting

ping-awaited = { $user }, si na rade.
ping-reminder = ⏰ { $user }, boj na teba stále čaká.
time-is-up = ⏰ Čas vypršal, bot posúva boj ďalej.
log-since = **Tvoj posledný ťah a všetko po ňom:**

## Being away

away-asked = 🤝 { $asker } musí odísť. { $user }, zahráš zatiaľ za **{ ACC($names) }**?
away-to-user = 😴 Za **{ ACC($names) }** hrá až do `/back` { $user }.
away-to-bot = 😴 Za **{ ACC($names) }** hrá až do `/back` bot.
came-back = 👋 Za **{ ACC($names) }** opäť hrá { $user }.
away-to-owner = Tomu hráčovi postava patrí. Vráti mu ju `/back`.
away-already = Tak to už je. Zruší to `/back`.
back-not-away = Nikto ťa nezastupuje. Zariadi to `/away`.
you-are-away = Teraz ťa niekto zastupuje. Svoje ťahy získaš späť cez `/back`.
all-away = 😴 Všetci sú preč, boj čaká na `/back`.
detail-away = 😴
shortcut-oops = Ups!
shortcut-away = Nech hrá bot
shortcut-return = Som späť

## /combat list

fights-heading = **Tvoje otvorené boje**
fights-none = Na tomto serveri nie si v žiadnom otvorenom boji. Otvoríš ho cez `/combat new`.
fights-newest = Zoznam berie len tvoje najnovšie boje (najviac { $most }).
fights-awaited = **Si na rade**
fights-not-started = pred začiatkom
fights-round = { $round }. kolo
fights-as-gm = Majster Rozprávač
    .warband = Hostiteľ
fights-aftermath = po boji
fights-away = { $name } 😴

## The seed and the record

seed-promised = -# 🔒 Odtlačok seedu: `{ $hash }`
seed-renewed = -# 🔒 Boj je znova otvorený, s novými kockami. Odtlačok seedu: `{ $hash }`
seed-revealed =
    -# 🔓 Seed: `{ $seed }`
    -# Odtlačok záznamu: `{ $hash }`
seed-restored = ⏪ Bot bol obnovený zo zálohy. Tento boj pokračuje od stavu v zálohe, s novými kockami. Odtlačok seedu: `{ $hash }`
exported-closed = Tu je celý záznam. Jeho kocky overí `khumaar verify`.
exported-running = Tu je všetko, čo kanál doteraz videl. Po uzavretí boja bude v zázname aj seed a tajnosti.
exported-redacted = Tu je záznam. Údaje jedného hráča z neho boli vymazané, preto sa už nedá overiť.
exported-compressed = Je skomprimovaný, aby sa zmestil, a `khumaar verify` ho prečíta tak, ako je.
export-too-large = Tento záznam je pre Discord priveľký aj po skomprimovaní. Správca bota ho má v databáze a jeho koniec ukáže `/combat log`.
secrets-stay-with-bot = Tento boj má tajomstvá z balíkov servera, a tak za protivníkov hrá bot, ak Majster Rozprávač nesmie používať `/pack`.
exported-without-secrets = Tu je to, čo videl kanál. Celý záznam má tajomstvá z balíkov servera a dostane ho len ten, kto smie používať `/pack`.
