### Reading a command, who may give it, a server’s settings, and what goes wrong.
### Slovak. Model-written, and not checked by a native speaker.

## Reading a command

done = Hotovo.
unknown-command = Príkaz /{ $name } neexistuje. Všetky ukáže `/help topic:commands`.
unknown-option = /{ $name } nemá voľbu „{ $option }“. { $count ->
        [0] Nemá žiadne voľby.
       *[other] Skús { $options }.
    }
option-missing = Voľba `{ $option }` potrebuje hodnotu.
option-too-long = Voľba `{ $option }` môže mať najviac { $most } { $most ->
        [one] znak
        [few] znaky
       *[other] znakov
    }.
option-not-a-choice = Voľba `{ $option }` musí byť { $choices }.
option-not-in-range = Voľba `{ $option }` musí byť celé číslo od { $least } do { $most }.
nothing-to-change = Zadaj aspoň jednu voľbu, ktorú chceš zmeniť.
kind-character = postava
kind-enemy = protivník
kind-pack = balík
ambiguous-pointer = „{ $typed }“ môže byť { $names }. Napíš meno.

## Who may

needs-gm = To môže len Majster Rozprávač tohto boja, { $gm }.
    .warband = To môže len hostiteľ tohto boja, { $gm }.
needs-manager = Na to treba oprávnenie Spravovať server (Manage Server).
needs-curator = Na to treba oprávnenie Spravovať server (Manage Server) alebo rolu z `/settings gm-role`.
not-yours = **{ $name }** nie je tvoja postava.
not-your-turn = Teraz nie si na ťahu.
try-as = Ak chceš hrať za túto postavu, pridaj k príkazu `as:` a meno **{ $name }**.
choose-actor = Povedz cez `as:`, kto hrá: { $names }.
choose-character = Vyber cez `character:` postavu: { $names }.
proxy-unseen = Tam, kde sa **{ $name }** skrýva, to nejde. Ťah preskočíš cez `/gm skip`.
gm-acts-for = 🔧 Majster Rozprávač hrá za **{ ACC($name) }**.
    .warband = 🔧 Hostiteľ hrá za **{ ACC($name) }**.

## Settings

settings-changed = Uložené.
settings-language = **Jazyk:** { $language }
settings-gm-role = **Rola Majstra Rozprávača:** { $role } smie spravovať balíky
settings-no-gm-role = **Rola Majstra Rozprávača:** žiadna, balíky spravuje len ten, kto smie spravovať server
settings-reminders = **Čas do pripomienky:** { $after } · **Čas do preskočenia ťahu:** { $pass }
settings-house-rule = **Domáce pravidlo** ({ $state }): { $rule }
choice-on = zapnuté
choice-off = vypnuté
choice-auto = podľa toho, kto otvorí boj
choice-en = English
choice-sk = Slovenčina
choice-de = Deutsch
choice-fr = Français
duration-d = { $count } { $count ->
        [one] deň
        [few] dni
       *[other] dní
    }
duration-h = { $count } { $count ->
        [one] hodina
        [few] hodiny
       *[other] hodín
    }
duration-m = { $count } { $count ->
        [one] minúta
        [few] minúty
       *[other] minút
    }
duration-s = { $count } { $count ->
        [one] sekunda
        [few] sekundy
       *[other] sekúnd
    }
duration-unreadable = „{ $typed }“ nie je čas do { $days } dní. Skús `30m`, `12h`, `2d` alebo `off`.
pass-before-reminder = Čas do preskočenia ťahu musí byť dlhší než čas do pripomienky.

## /privacy

privacy-stored =
    { "" }**Čo bot ukladá**
    Tvoje správy čítať nevie. Necháva si len to, čo dostanú jeho príkazy:
    - **Boje:** Discord ID servera, kanála a hráčov, mená bojovníkov a tímov (tím môže mať tvoju prezývku) a každý príkaz s časom, kockami a príbehom.
    - **Tvoje uložené postavy** s tvojím Discord ID a s dobrodružstvami, ktoré dohrali.
    - Balíčky a nastavenia **tohto servera**.
privacy-kept = Všetko zostáva uložené, kým sa to nevymaže.
privacy-kept-days = Uzavreté boje a všetky údaje servera, ktorý bota odstránil, sa vymažú po { $days } { $days ->
        [one] dni
        [few] dňoch
       *[other] dňoch
    }.
privacy-policy = Zásady ochrany súkromia prevádzkovateľa bota:
privacy-button-user = Vymazať moje údaje…
privacy-button-server = Vymazať údaje servera…
privacy-button-erase = Áno, natrvalo vymazať
privacy-button-keep = Nie, ponechať
privacy-confirm-user =
    { "" }**Vymazať tvoje údaje na tomto aj na ostatných serveroch bota?** Nedá sa to vrátiť.
    Tvoje uložené postavy sa zmažú; kópiu ti predtým dá `/character export`. Tvoje ID a tebou zvolené mená sa odstránia z každého boja. Ostatní môžu hrať ďalej: tvojich bojovníkov prevezme Majster Rozprávač, a kde si ním ty, nahradí ťa iný hráč. Záznamy týchto bojov sa už nebudú dať overiť.
privacy-confirm-server =
    { "" }**Vymazať všetky údaje tohto servera?** Nedá sa to vrátiť.
    Zmažú sa všetky boje, aj rozohrané, uložené postavy všetkých, balíčky aj nastavenia. Kópiu balíčka ti predtým dá `/pack export`.
privacy-erased-user = Tvoje údaje sú vymazané. Správy, ktoré už v Discorde sú, a zálohy prevádzkovateľa sa nemenia.
privacy-erased-server = Údaje tohto servera sú vymazané. Správy, ktoré už v Discorde sú, a zálohy prevádzkovateľa sa nemenia.
privacy-nothing-erased = Nič sa nevymazalo.
privacy-erased-meanwhile = Kým tento príkaz bežal, tvoje údaje alebo údaje servera sa vymazali, a tak sa nič neuložilo. Ak ho ešte potrebuješ, zadaj ho znova.
privacy-bands = - **Tvoje uložené oddiely**, ktoré sa uchovávajú a mažú spolu s postavami.

## When something goes wrong

database-locked = Databáza bota je zaneprázdnená. Nič sa nezmenilo: skús to o chvíľu.
too-fast = Toľko naraz bot nestíha. Nič sa nezmenilo: počkaj { $seconds } { $seconds ->
        [one] sekundu
        [few] sekundy
       *[other] sekúnd
    } a skús to znova.
database-full = Bot nemôže zapisovať na disk, možno je plný. Nič sa nezmenilo: povedz to jeho správcovi a skús to neskôr.
apology = Prepáč, v botovi sa niečo pokazilo. Nič sa nezmenilo. Jeho správca nájde v logu { $reference }.
reply-lost = 📨 Keby odpoveď neprišla:
lacks-view = ⚠️ Bot tu nemá oprávnenie **Zobraziť kanál** (View Channel), preto chýba prehľad boja. Použi `/combat status`.
lacks-send = ⚠️ Bot tu nemá oprávnenie **Posielať správy** (Send Messages), preto chýba prehľad boja. Použi `/combat status`.
lacks-send-in-threads = ⚠️ Bot tu nemá oprávnenie **Posielať správy vo vláknach** (Send Messages in Threads), preto chýba prehľad boja. Použi `/combat status`.
lacks-embed = ⚠️ Bot tu nemá oprávnenie **Vkladať odkazy** (Embed Links), preto chýba prehľad boja. Použi `/combat status`.
lacks-attach = ⚠️ Bot tu nemá oprávnenie **Prikladať súbory** (Attach Files), preto sú mapy len textové.
lacks-pin = ⚠️ Prehľad boja nie je pripnutý: bot tu nemá oprávnenie **Pripínať správy** (Pin Messages) alebo je pripnutých správ priveľa.

## What Discord withholds, whatever the permissions say

lacks-membership = ⚠️ Bot nie je v tomto súkromnom vlákne, preto chýba prehľad boja. **@Označ** ho tu a prehľad príde s ďalším príkazom.
lacks-uploads = ⚠️ Discord na tomto serveri obmedzil nahrávanie súborov, preto sú mapy len textové.
file-not-attached = ⚠️ Discord na tomto serveri obmedzil nahrávanie súborov, preto sa súbor nedá priložiť. Ak je krátky, nasleduje jeho text.
