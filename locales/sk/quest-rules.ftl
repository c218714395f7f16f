### Each rule of quest, for `/help`: the game's own words, then our ruling where the game is silent.

rule-Q1-title = Štvorčeková mapa
rule-Q1 =
    Boj sa odohráva na štvorčekovej mape, ktorú pripravil Majster Rozprávač.
    Výklad: Stĺpce majú písmená, riadky čísla a A1 je vľavo hore. Cez steny sa nedá prejsť ani vidieť a nešíri sa cez ne plošný účinok, ani tam, kde sa dve dotýkajú rohom. Na políčku stojí jedna postava; omdletý dobrodruh na ňom ostáva, porazený protivník nie. Po začiatku si hráč nemôže zvoliť `at` a ten, komu Majster Rozprávač odstránil postavu, sa už nepridá.

rule-Q2-title = Iniciatíva
rule-Q2 =
    Každý dobrodruh si hodí 2k6 na iniciatívu, ktorá určí poradie dobrodruhov.
    Výklad: Hádže sa raz za boj, s domácim pravidlom v každom kole. Prvý ide ten s najvyšším číslom, pri zhode ten, kto sa pridal skôr. Protivníci nehádžu. Oneskorenec si hodí pri príchode a hrá od ďalšieho kola.

rule-Q3-title = Zúrivosť
rule-Q3 =
    Bojovník so Zúrivosťou ide pred všetkými ostatnými v družine.
    Výklad: Na iniciatívu si hádže tiež. Ak majú Zúrivosť viacerí, určí ich poradie.

rule-Q4-title = Jedna akcia
rule-Q4 =
    V ťahu urobíš práve jedno: pohyb, útok, špeciálnu schopnosť alebo liečenie nápojom či kúzlom.
    Výklad: Akciou sa ťah končí a smieš ho aj vynechať. Kúzlo je špeciálna schopnosť s určitým počtom použití za boj; ani na jedno sa nehádže. Odmietnutý príkaz nič nestojí.

rule-Q5-title = Pohyb
rule-Q5 =
    Hýbať sa dá ľubovoľným smerom, o toľko krokov, koľko dovoľuje povolanie.
    Výklad: Aj šikmý krok je jeden krok a cestu nájde bot. Môže viesť cez spojencov a omdletých, ale nie cez stojacich súperov, cez steny ani pomedzi dve steny, ktoré sa dotýkajú rohmi.

rule-Q6-title = Nablízko a na diaľku
rule-Q6 =
    Útočí sa nablízko alebo na diaľku. Pri útoku nablízko musí cieľ stáť na susednom políčku.
    Výklad: Susedia aj políčka šikmo od seba. Dosah sa ráta v krokoch, bez ohľadu na prekážky. Útoku na diaľku nesmie stáť v ceste stena a môže zasiahnuť aj suseda. Na spojencov sa útočiť nedá.

rule-Q7-title = Útok a Obrana
rule-Q7 =
    Útočník hodí kockami Útoku, potom obranca kockami Obrany. Ak má útočník vyššie číslo, obranca stráca jeden život. Pri nižšom čísle alebo zhode sa obrana podarila.
    Výklad: Hádže sa kockami k6 a čísla sa sčítajú.

rule-Q8-title = Ťah protivníkov
rule-Q8 =
    Keď odohrajú všetci dobrodruhovia, idú protivníci; útočí sa vždy na jedného dobrodruha. Hrá za nich Majster Rozprávač a určuje, koľkí pôjdu po kom.
    Výklad: Každý stojaci protivník má jednu akciu, v poradí príchodu alebo v hocijakom inom (`as:`). Tým sa kolo končí. Kto pribudne počas boja, hrá, keď sa najbližšie začne fáza protivníkov.

rule-Q9-title = Prekvapenie
rule-Q9 =
    Protivníci môžu ísť aj prví, napríklad keď družinu prekvapia.
    Výklad: Po `/combat start surprise:true` začínajú protivníci každé kolo toho boja.

rule-Q10-title = Omdlenie
rule-Q10 =
    Kto stratí posledný život, omdlie, či je to dobrodruh, alebo protivník. Na omdletých nikto neútočí.
    Výklad: Omdletí strácajú ťahy, nemôžu byť cieľom škodlivých schopností a nedajú sa liečiť, kým nie je boj rozhodnutý. Pri ľahkej obtiažnosti alebo s domácim pravidlom liečenie preberie dobrodruha aj počas boja. Kto z boja odíde a znova sa pridá, vráti sa v rovnakom stave.

rule-Q11-title = Liečenie
rule-Q11 =
    Dobrodruhovia sa liečia liečivými nápojmi a kúzlami.
    Výklad: Nápoj dá 2 životy tomu, kto ho použije, alebo susednému spojencovi. Liečenie nejde nad maximum a nezraneného liečiť nemožno.

rule-Q12-title = Mince
rule-Q12 =
    Keď dobrodruhovia vyhrajú, na miestach, kde padli protivníci, sa objavia mince a družina si ich rozdelí.
    Výklad: Vyhrávajú, keď žiadny protivník nestojí ani nečaká za dverami. Dvere sa samy neotvoria. `/loot` rozdelí mince rovným dielom, zvyšné podľa iniciatívy, a uzavrie boj. Predtým môže Majster Rozprávač alebo hráč všetkých dobrodruhov časť rozdať cez `/loot to: amount:`. Mince porazeného protivníka ostanú, aj keď ho z boja odstránia.

rule-Q13-title = Po víťazstve
rule-Q13 =
    Po víťazstve priatelia vyliečia každého omdletého dobrodruha nápojom alebo kúzlom. Ak nemôžu, príde elf Khumaar a urobí to sám.
    Výklad: Každý stojaci dobrodruh smie liečiť hociktorého zraneného, v ľubovoľnom poradí a na ľubovoľnú diaľku. Keď už nikto nemá nápoj ani liečivé kúzlo, Khumaar vráti omdletým všetky životy. `/loot` čaká, kým sa všetci nepreberú. Medzi bojmi dobrodružstva sa dá liečiť nápojmi.

rule-Q14-title = Porážka
rule-Q14 =
    Ak padnú všetci dobrodruhovia, zjaví sa Khumaar a všetkých vylieči. Protivníci sú preč a boj sa končí.
    Výklad: Dobrodruhovia dostanú všetky životy, ale žiadne mince. Víťazmi sú protivníci.

rule-Q15-title = Khumaarova odveta
rule-Q15 =
    Ak dobrodruhov porazil záverečný protivník alebo taký, ktorého treba pre príbeh zdolať, po Khumaarovom liečení sa objaví znova a boj sa začne odznova.
    Výklad: Každý kľúčový protivník, ktorý ešte stál, sa vráti so všetkými životmi; ostatní zmiznú aj s mincami. Všetci stoja tam, kde začínali, s novou iniciatívou a bez prekvapenia. Použité kúzla sa vrátia, vypité nápoje nie.

rule-Q16-title = Khumaar zasahuje
rule-Q16 =
    Khumaar na odvetu dohliada, a keď ide do tuhého, zasiahne.
    Výklad: Vždy, keď padne posledný stojaci dobrodruh, vráti všetkým dobrodruhom všetky životy. Protivníkom zranenia ostávajú a kolo pokračuje. Majster Rozprávač ho môže kedykoľvek zavolať aj cez `/gm khumaar`.
