### Each rule of seals, for `/help`: the game's own words, then our ruling where the game is silent.

rule-S1-title = Aréna
rule-S1 =
    Arénu tvoria šesťuholníky. Majster Rozprávač rozmiestni najprv dobrodruhov, potom protivníkov.
    Výklad: Šesťuholníky majú vrchol hore a značia sa ako štvorce (A1 vľavo hore); riadky 2, 4, 6… sú posunuté o pol políčka doprava. Políčko môže byť stena, vyvýšenina či rebrík a môžu na ňom byť živly. Na poradí príchodu nezáleží a pred začiatkom platí hráčovo `at`, kým ho Majster Rozprávač nezmení. Kto na začiatku nemá miesto, dostane ho, najprv dobrodruhovia. Pre oneskorencov platí Q1.

rule-S2-title = Iniciatíva
rule-S2 =
    Iniciatíva je 1k6 + Reakcia, najvyššia ide prvá. Protivníkovi ju Majster Rozprávač hodí alebo rovno určí.
    Výklad: Hádže sa raz, v poradí príchodu, za tých, čo nemajú pevnú hodnotu. Oneskorenec si hodí pri príchode a podľa toho sa zaradí.

rule-S3-title = Zhoda
rule-S3 =
    Dobrodruhovia s rovnakou iniciatívou sa v každom kole dohodnú, kto ide prvý. Pri zhode s protivníkom ide prvý dobrodruh, ak opis protivníka nehovorí inak a hráč nechce počkať.
    Výklad: Inak rozhoduje poradie príchodu. `/wait` na úplnom začiatku ťahu pustí dopredu ďalšieho s rovnakou iniciatívou, raz za kolo; s `for` všetkých až po zvolenú postavu. Vlastné privolané príšery čakajú tiež. Vlastnosť protivníka sa volá `wins-ties`.

rule-S4-title = Divoké príšery
rule-S4 =
    Iniciatíva divokej príšery je jej pohyb plus jej liga.
    Výklad: `wild: true`; kockou sa nehádže. Majster Rozprávač ju aj tak smie určiť.

rule-S5-title = Akcie
rule-S5 =
    Postava má na kolo určitý počet akcií a použiť ich smie len vo svojom ťahu. Cenu útoku určuje zbraň. Sústredenie stojí 1, nápoj 1, nabitie pištole 2, lezenie po rebríku 2.
    Výklad: Najviac `move` políčok za ťah je zadarmo a dajú sa rozdeliť medzi akcie. Cesta vedie cez spojencov, cez súperov nie. Krok medzi rebríkom a vyvýšeninou je lezenie; inak sa hore ani dole nedá a útok nablízko dosiahne na inú úroveň len z rebríka na susedné vyvýšeniny a naopak. Nápoj vylieči tomu, kto ho vypije, 5 životov, najviac po maximum, aj po víťazstve a medzi bojmi dobrodružstva. Ťah sa končí cez `/pass` alebo sám, keď sa už nič iné nedá.

rule-S6-title = Útok
rule-S6 =
    Útočník hodí kockami útoku a zasiahne, ak aspoň jedna dosiahne obranu cieľa. Ak cieľ neblokuje, zranenie sa mu odráta zo životov.
    Výklad: Kocky sú k6. Zranenie určuje zbraň. Ak nevyberieš, použije sa prvá zbraň v zozname, ktorou sa dá na cieľ zaútočiť. Kto má 0 životov, je mimo boja a nemôže byť cieľom. Vyhráva strana, ktorá ostane stáť; mince protivníkov potom rozdelí `/loot`. Khumaar neprichádza.

rule-S7-title = Útok na diaľku
rule-S7 =
    Kto stojí vedľa súpera, nemôže útočiť na diaľku.
    Výklad: Rátajú sa len stojaci súperi. Útoky na diaľku aj pečate potrebujú dosah a výhľad bez steny. Pečate nie sú útoky na diaľku.

rule-S8-title = Mierenie
rule-S8 =
    Mierenie: každá akcia navyše, ktorú minieš na útok nablízko či na diaľku, pridá k hodu 1.
    Výklad: Pridáva sa ku každej kocke. Mieriť sa dá aj pištoľou.

rule-S9-title = Prepad
rule-S9 =
    Prepad: prvý útok odzadu alebo z neviditeľnosti má o kocku viac a pri zásahu o 2 väčšie zranenie.
    Výklad: Útočník má jeden prepad za ťah a oba dôvody sa nesčítajú. Neviditeľných súperi nevidia na mape a nemôžu si ich vybrať za cieľ. Útok alebo ublíženie pečaťou zruší neviditeľnosť aj pečať, ktorá ju dala. Kto to urobí v ťahu, v ktorom bol neviditeľný, v tom ťahu sa už znova nezneviditeľní. Postava na začiatku hľadí na najbližšieho súpera, potom v smere posledného kroku alebo na cieľ posledného útoku. Otáča sa aj za viditeľným súperom, ktorý prejde z jedného susedného políčka na druhé. Odzadu znamená viac než 120° od smeru pohľadu. Rovnako sa počíta prvý útok skrytého protivníka a smer pohľadu môže určiť Majster Rozprávač.

rule-S10-title = Príležitostný útok
rule-S10 =
    Raz za kolo smie postava príležitostne zaútočiť na súpera, ktorý opúšťa jej dosah nablízko.
    Výklad: Platí najdlhší dosah jej zbraní nablízko a boxerov. Útok je zadarmo, prvou z nich, ktorá dosiahne, alebo päsťami, bez mierenia a prepadu, a vyhodnotí sa pred krokom. Odmietnutím sa neminie. Ak odchádzajúci prežije, ide ďalej; ak ho útok odsotí, pohyb sa končí a zvyšné kroky mu ostanú. Nevyvolá ho pohyb v rámci dosahu, nútený pohyb ani neviditeľná postava. Bot volí cestu s čo najmenej útokmi, potom najkratšiu. Hráč dostane otázku a odpovie cez `/react`, ak nemá nastavenú stálu odpoveď.

rule-S11-title = Bloky
rule-S11 =
    Kto dostane zásah, môže svoje bloky použiť alebo si ich nechať. Do ďalšieho kola sa neprenášajú.
    Výklad: Jeden blok zruší celý zásah. Pečate sa blokovať nedajú. Hráč dostane otázku a odpovie cez `/react`, ak nemá nastavenú stálu odpoveď. Postavy Majstra Rozprávača si blok nechajú, ak v tom kole ešte hrozí viac než dvakrát silnejší zásah.

rule-S12-title = Kolá
rule-S12 =
    Keď všetci odohrajú svoj ťah, začne sa nové kolo a útoky aj bloky sa obnovia.
    Výklad: Týka sa to akcií, pohybu, výstrelov, blokov aj príležitostného útoku.

rule-S13-title = Brnenie
rule-S13 =
    Brnenie uberá 1 (ľahké), 2 (stredné) alebo 3 (ťažké) takmer z každého druhu zranenia. Pridávajú sa k tomu pečate, výstroj, špecializácie a kamenné telo (národ Petros).
    Výklad: Z každého zásahu, nikdy nie pod 0. `reduction` sa pripočíta k brneniu; zranenie s `piercing` obíde oboje.

rule-S14-title = Sústredenie
rule-S14 =
    Kto chce v ťahu zosielať pečate, musí sa sústrediť, za 1 akciu bez ohľadu na hodnotu Sústredenia. Pečate do tejto hodnoty potom zosiela kedykoľvek v tom ťahu bez ďalších akcií. Sústredenie, ktoré na konci ťahu zvýši, prepadne.
    Výklad: Raz za ťah. Ak sa postava ešte nesústredila a celý príkaz je platný, `/cast` to urobí za ňu.

rule-S15-title = Stupeň moci
rule-S15 =
    Sila pečate rastie so stupňom moci toho, kto ju zosiela.
    Výklad: Veľkosť účinku je jeho základ plus `perPower` × `power`.

rule-S16-title = Živly
rule-S16 =
    Pečať určitej úrovne potrebuje v aréne dosť svojho živlu. Zoslanie z políčka bez tohto živlu stojí o 2 sústredenia viac.
    Výklad: Dosť znamená aspoň `level` políčok s daným živlom; zosielaním sa nemíňajú. Príplatok 2 sa platí za každé zoslanie, nie za udržiavanie.

rule-S17-title = Odolanie
rule-S17 =
    Obrana proti pečati nie je akcia, prebieha v ťahu zosielateľa a nie je nijako obmedzená.
    Výklad: Ak má pečať `resist`, každý nepriateľský cieľ hodí 1k6 + Reakcia, a keď to číslo dosiahne, nič sa mu nestane. Hádže aj súper, ktorému stena nenechá ani krok, pri jej zoslaní a pri každom udržaní, proti 6, ak nemá `resist`; keď číslo dosiahne, stena zanikne.

rule-S18-title = Aktívne pečate
rule-S18 =
    Pečať je aktívna, kým ju zosielateľ vo svojom ťahu nezruší. Aby ju udržal, musí sa v každom kole znova sústrediť. Jej opakované účinky nastanú len v jeho ťahu, keď ju udrží. Pečate, ktoré ovplyvňujú pohyb, ako ľadové steny a víry, pôsobia na všetkých, čo hrajú dovtedy.
    Výklad: Platí to pre pečate so `sustained`; ostatné pôsobia raz. Sústredením sa znova zaplatí cena každej aktívnej pečate a spustia sa jej účinky (s novým hodom podľa S17, na ľubovoľnú diaľku, no na postavu len po priamke, ktorú nepretína stena). Aktívna pečať sa nedá znova zoslať na ten istý cieľ. `/release` ju zadarmo zruší. Pečať, ktorú zosielateľ vo svojom ťahu nezoslal ani neudržal, sa s tým ťahom končí, a keď je mimo boja, končia sa všetky.

rule-S19-title = Privolávanie
rule-S19 =
    Kto to vie, môže privolať príšery z balíčka príšer. Hrajú hneď a majú iniciatívu svojho privolávača.
    Výklad: `/summon` stojí 1 akciu a potiahne vrchnú kartu z privolávačovho zamiešaného balíčka `monsters`. Príšera sa objaví na voľnom susednom políčku, patrí tomu istému hráčovi a číslo dostane, len ak je jej meno obsadené. Odohrá ťah a privolávač potom pokračuje; v ďalších kolách ide hneď po ňom. Na minciach podiel nemá.

rule-S20-title = Pištole
rule-S20 =
    Pištole sú na začiatku boja nabité a výstrel z nabitej nestojí akciu. Za kolo padnú najviac dva výstrely, nech je pištolí koľkokoľvek, ak špecializácia nedovolí viac.
    Výklad: Výstrel je hod na útok (S6) a pištoľ vyprázdni. Limit mení `shots`.

rule-S21-title = Streľba zblízka
rule-S21 =
    Z pištole sa dá strieľať aj vedľa súperov, ale len na niektorého z nich.

rule-S22-title = Nabíjanie
rule-S22 =
    Kým pištoľ znova vystrelí, treba ju nabiť za 2 akcie z tohto alebo ďalšieho kola. Špecializácia to môže urýchliť.
    Výklad: `/reload` zaplatí, koľko sa teraz dá, a neskorší `/reload` zvyšok. Cenu mení `reload`.

rule-S23-title = Dve zbrane
rule-S23 =
    Boj s dvoma zbraňami dáva jednu akciu za kolo navyše, no s postihom k cene akcií.
    Výklad: V štatistikách je len to, čo postava drží. Rátajú sa iba dve zbrane nablízko a útok tou druhou v zozname stojí o 1 viac. Popri strelnej zbrani sa nerátajú, popri pištoli áno.

rule-S24-title = Bez zbrane
rule-S24 =
    Aj boj bez zbrane dáva akciu navyše, a to bez postihu. Úder päsťou stojí 1 akciu a bez špecializácie nemá bonus k zraneniu. Boxery môžu niesť pečate, ktoré spôsobujú živelné stavy alebo predlžujú dosah nablízko.
    Výklad: Bez zbrane je ten, kto má nanajvýš boxery. Úder dáva zranenie 1 plus `punchBonus`; boxery k nemu pridajú svoje `damage` a `effects` a určia jeho `range`. Udrieť päsťou smie každý (`weapon:Fists`), ale automaticky tak útočia len neozbrojení.
