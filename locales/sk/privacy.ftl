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
