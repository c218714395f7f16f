### Reading and writing packs, tables and stat blocks.
### Words in `code` are typed just so in a file, and stay in English.

## The list of problems

pack-refused = Súbor **{ $file }** sa nedá použiť. { $count ->
        [one] Má túto chybu:
        [few] Má tieto chyby:
       *[other] Má tieto chyby:
    }
pack-stats-refused = Tieto štatistiky sa nedajú použiť:
pack-in-line = Riadok { $number }: { $problem }
pack-in-row = Riadok { $number }: { $problem }
pack-in-field = **{ $field }**: { $problem }
pack-did-you-mean = { $problem } Nemá to byť „{ $nearest }“?
pack-more-problems = { $count ->
        [one] Je tu ešte jedna chyba.
        [few] Sú tu ešte { $count } chyby.
       *[other] Je tu ešte { $count } chýb.
    }
pack-countless-problems = Ďalších chýb je aspoň { $count }.

## Files

pack-too-large = Súbor má viac ako { $most } MB. Rozdeľ ho na viac balíkov.
pack-too-many-entries = Súbor má viac ako { $most } položiek. Rozdeľ ho na viac balíkov.
pack-too-deep = Toto je vnorené hlbšie než do { $most }. úrovne, čo žiadny balík nepotrebuje.
pack-empty-file = Súbor je prázdny.
pack-workbook-too-large = Zošit má po rozbalení viac ako { $most } MB. Skopíruj bytosti do nového alebo ulož ich hárok ako CSV.
pack-workbook-damaged = Tento zošit alebo archív je poškodený alebo neúplný. Ulož ho znova ako .xlsx alebo CSV.
pack-is-old-workbook = Toto je starý súbor Office (.xls, .doc) alebo súbor s heslom. Ulož tabuľku ako .xlsx alebo CSV, bez hesla.
pack-is-other-workbook = Toto je súbor z LibreOffice či Numbers alebo binárny zošit. Ulož tabuľku ako .xlsx alebo CSV.
pack-is-archive = Toto je archív. Rozbaľ ho a použi balík alebo tabuľku, ktorá v ňom je.
pack-is-picture = Toto je obrázok, nie textový súbor. Použi samotnú tabuľku, uloženú ako .xlsx alebo CSV.
pack-is-document = Toto je dokument (PDF, Word alebo RTF). Skopíruj jeho tabuľku do tabuľkového procesora alebo ulož balík ako obyčajný text.
pack-is-web-page = Toto je webová stránka alebo XML. Stiahni samotný súbor, nie jeho stránku, alebo skopíruj tabuľku do tabuľkového procesora.
pack-is-database = Toto je databáza. Použi balík v YAML alebo JSON, alebo tabuľku bytostí.
pack-is-record = Toto je záznam boja, ktorý číta `khumaar verify`. Balík získaš cez `/pack export`.
pack-not-text = Je tu riadiaci znak, aký v obyčajnom texte nebýva. Ulož balík ako YAML alebo JSON, prípadne tabuľku ako CSV, v UTF-8.
pack-not-utf8 = Jedno písmeno tu nie je v UTF-8. Ulož súbor v UTF-8 (v tabuľkovom programe ako „CSV UTF-8“ alebo .xlsx). Kde je v ňom �, napíš písmeno znova.

## YAML and JSON

pack-json-syntax = JSON tu nedovoľuje „{ $found }“. Pozri, či tesne predtým nechýba čiarka, zátvorka alebo dvojitá úvodzovka.
pack-json-cut-short = Súbor sa končí skôr, než sa uzavrú všetky zátvorky.
pack-yaml-syntax = Toto nie je platný YAML. Pozri, či tu alebo tesne vyššie nechýba dvojbodka, čiarka, zátvorka či úvodzovka, alebo či riadok nie je odsadený inak než susedné. Text, ktorý sa začína symbolom, patrí do úvodzoviek.
pack-yaml-indent = YAML nevie, kam toto patrí. Zarovnaj polia položky pod seba, uzavri všetky zátvorky, za každú dvojbodku daj medzeru a text s dvojbodkou daj do úvodzoviek.
pack-yaml-tab = YAML sa odsadzuje medzerami. Nahraď nimi tabulátory.
pack-yaml-several = V súbore môže byť jeden balík, ale `---` tu začína ďalší.
pack-yaml-tag = YAML berie „{ $found }“ ako značku (tag) a tie balíky nemajú. Text, ktorý sa začína výkričníkom, daj do úvodzoviek.
pack-yaml-comment = YAML berie `#` za „{ $found }“ ako začiatok komentára. Meno s týmto znakom daj do úvodzoviek, v komentári daj za `#` medzeru.
pack-note-comment = V riadku { $line } sa „{ $found }“ berie ako komentár. Ak to patrí k textu, daj celý text do úvodzoviek.
pack-note-comment-in-list = V zozname, ktorý sa začína v riadku { $line }, sa „{ $found }“ bralo ako komentár. Ak je to položka, daj ju do úvodzoviek.
pack-yaml-lost-row = „{ $found }“ vyzerá ako riadok mapy, ktorý by YAML považoval za komentár alebo spojil s predchádzajúcim. Daj každý riadok mapy na samostatný riadok, s pomlčkou a v úvodzovkách.
pack-yaml-unknown-alias = Vyššie nie je žiadna kotva „{ $found }“. Text, ktorý sa začína hviezdičkou, daj do úvodzoviek.
pack-yaml-blown-up = Po rozpísaní aliasov by bol súbor priveľký.
pack-yaml-too-dense = Na YAML má súbor priveľa hodnôt. Rozdeľ ho na viac balíkov alebo ho ulož ako JSON.

## The top of a pack

pack-no-name = Balík potrebuje názov. V súbore ho zapíš napríklad ako `pack: moje-prisery`.
pack-not-a-pack = { $looks } Balík sa začína `pack:` s názvom a `rules:` s hrou, za nimi idú zoznamy ako `creatures:`.
pack-document-is-list = Toto je len holý zoznam.
pack-document-is-table = Toto vyzerá ako tabuľka, ktorej názov súboru sa má končiť na .csv.
pack-document-is-text = Toto vyzerá ako obyčajný text.
pack-no-rules = Balík potrebuje `rules:` a svoju hru, teda { $games }.
pack-unknown-rules = Pravidlá „{ $found }“ neexistujú. Musí to byť { $games }.
pack-other-rules = Súbor je pre hru { $own }, ale zadaná je hra { $asked }. Vynechaj voľbu `rules`.
pack-newer-version = Balík má verziu { $found } a tento Khumaar číta najviac verziu { $newest }. Popros správcu bota o aktualizáciu.
pack-bad-version = „{ $found }“ nie je verzia. Napíš { $newest } alebo pole vynechaj.
pack-not-a-list = Toto musí byť zoznam položiek. V YAML začni každú pomlčkou, v JSON ich daj do hranatých zátvoriek.

## Tables

pack-table-no-column = Tabuľka potrebuje stĺpec „{ $field }“.
pack-table-no-rows = Pod hlavičkou nie sú žiadne bytosti.
pack-table-too-wide = Tabuľka má viac ako { $most } stĺpcov. Nechaj len tie so štatistikami.
pack-table-too-many = Súbor má tabuľky s viac ako { $most } rôznymi hlavičkami. Daj im rovnaké stĺpce alebo súbor rozdeľ.
pack-table-side-by-side = Dve tabuľky tu stoja vedľa seba. Presuň jednu pod druhú.
pack-cell-date = V tejto bunke je dátum alebo čas, na aký tabuľkový program mení zápisy ako 2-4 či 1:30. Nastav jej formát čísla alebo textu a napíš ju znova.
pack-cell-percentage = V tejto bunke sú percentá. Nastav jej formát čísla alebo textu a napíš ju znova.
pack-cell-error = „{ $found }“ je chyba tabuľkového programu, nie hodnota. Oprav vzorec v bunke alebo napíš jej hodnotu.
pack-cell-formula = Vzorec „{ $found }“ sa uložil bez výsledku. Otvor súbor v tabuľkovom programe, daj ho prepočítať a ulož ho, alebo napíš hodnotu.
pack-table-other-rules = Tabuľka sa čítala pre hru { $read }, ale jej stĺpce vyzerajú na hru { $likelier }. Urči hru voľbou `rules`.
pack-table-above-header = Toto vyzerá ako bytosť, ale je nad hlavičkou. Presuň ju nižšie.
pack-table-stray-cell = „{ $found }“ je v stĺpci { $column }, ktorý nemá názov. Pomenuj ho alebo daj bunku s čiarkami do úvodzoviek.
pack-table-open-quote = Tu sa otvárajú úvodzovky a nikde sa nezatvárajú.
pack-table-greedy-quote = Tu sa otvárajú úvodzovky a berú do svojej bunky ďalšie riadky až po najbližšie úvodzovky. Odstráň ich, alebo ak tam patria, napíš `""""`.
pack-table-foreign-columns = Pre tieto stĺpce nie je v štatistikách pole: { $found }. Daj pred nadpis každého z nich `#` a preskočia sa. Polia sú: { $fields }.
pack-table-other-list = Toto vyzerá ako tabuľka pre zoznam { $list }, ale tabuľka môže obsahovať len bytosti. Zapíš ich do balíka v YAML alebo JSON, do zoznamu „{ $list }“.
pack-table-no-header = { $looks } Tabuľka bytostí má hlavičku aspoň so stĺpcami { $fields } a pod ňou v každom riadku jednu bytosť.
pack-looks-pack = Toto vyzerá ako balík, ktorého názov súboru sa má končiť na .yaml alebo .json.
pack-looks-script = Toto vyzerá ako skript pre `khumaar play`.
pack-looks-sideways = Táto tabuľka je otočená, každá bytosť má svoj stĺpec. Skopíruj ju a prilep ju transponovanú.
pack-looks-stat-block = Toto vyzerá ako štatistiky, ktoré berie voľba `stats` príkazu `/spawn` alebo `/character edit`.
pack-looks-spaced = Tieto stĺpce oddeľujú len medzery. Daj medzi ne čiarky.
pack-looks-map = Toto vyzerá ako mapa, ktorá patrí do zoznamu `maps` v balíku.
pack-looks-headless = Hlavička sa nenašla: tabuľka sa začína rovno riadkom „{ $found }“.
pack-looks-other-table = Toto vyzerá ako tabuľka niečoho iného, so stĺpcami „{ $found }“.
pack-looks-prose = Toto vyzerá ako obyčajný text, ktorý sa začína „{ $found }“.
pack-note-prose = Text mimo tabuľky sa preskočil, prvý raz v riadku { $row } („{ $found }“).
pack-note-sheets = Čítal sa len hárok „{ $found }“, tieto nie: { $skipped }. Ak chceš importovať iný, ulož ho do samostatného súboru.
pack-note-hidden-rows = Skryté riadky sa načítali ako ostatné: { $found }. Tie, ktoré nechceš, vymaž.
pack-note-hidden-columns = Skryté stĺpce sa načítali ako ostatné: { $found }. Tie, ktoré nechceš, vymaž.
pack-note-other-table = Tabuľka v riadku { $row } („{ $found }“) nemá v hlavičke vlastnosti tvorov, a tak sa vynechala.
pack-note-spill = V riadku { $row } sa „{ $found }“ berie ako poznámka v stĺpci „{ $heading }“. Ak to patrí do stĺpca „{ $before }“, daj celú jeho bunku do úvodzoviek.
pack-note-title = Riadok { $row } („{ $found }“) sa vynechal ako nadpis.
pack-note-remarks = Stĺpec „{ $found }“ nepatrí k štatistikám a preskočil sa.
pack-note-descriptions = Popisy sa skrátili na { $most } znakov, prvý v riadku { $row }.
pack-note-total = Riadok { $row } je súčtom ostatných a preskočil sa.

## Fields and values

pack-unknown-field = Pole „{ $found }“ tu neexistuje.
pack-unknown-field-among = Pole „{ $found }“ tu neexistuje. Možné polia: { $fields }.
pack-repeated-field = Toto je zadané dvakrát. Nechaj len jedno.
pack-repeated-field-as = Toto je zadané dvakrát, ako „{ $first }“ aj ako „{ $second }“. Nechaj len jedno.
pack-repeated-name = Toto meno už má položka v riadku { $number }. Veľkosť písmen ani diakritika mená nerozlišujú.
pack-misplaced-field = Toto pole sa nehodí k ostatným v položke.
pack-field-alone = Tu chýba dvojbodka a hodnota.
pack-missing = Toto chýba. Musí to byť { $allowed }.
pack-empty-item = Toto je prázdne, no musí to byť { $allowed }. V YAML patrí text, ktorý sa začína `#`, do úvodzoviek.
pack-wrong-kind = Toto musí byť { $allowed }.
pack-wrong-value = „{ $found }“ tu byť nemôže. Musí to byť { $allowed }.
pack-ambiguous-number = „{ $found }“ môže znamenať { $small } aj { $large }. Napíš to, ktoré myslíš.
pack-long-list = Toto má { $count } { $count ->
        [one] položku
        [few] položky
       *[other] položiek
    }, no musí to byť { $allowed }.
pack-long-legend = Legenda môže mať najviac { $most } symbolov.
pack-bad-symbol = Symbol je jeden viditeľný znak.
pack-unknown-reference = Žiadny balík nemá „{ $found }“ v zozname { $list }.
pack-stat-without-value = Tu treba hodnotu. Ak ju chceš vymazať, napíš „{ $field }:“ a za tým nič.

## Each of these completes “Musí to byť …”.

pack-allowed-name = meno
pack-allowed-text = text s 1 až { $most } znakmi
pack-allowed-number = celé číslo od { $least } do { $most }
pack-allowed-flag = áno alebo nie
pack-allowed-list = { $least ->
        [0] zoznam s dĺžkou najviac { $most }
       *[other] zoznam s dĺžkou { $least } až { $most }
    }
pack-allowed-legend = súpis symbolov a toho, čo znamenajú
pack-allowed-fields = položka s niektorými z polí: { $fields }

## Exporting

pack-export-not-a-table = Do tabuľky sa zmestia len bytosti a tento balík má aj iné zoznamy: { $lists }. Exportuj ho ako YAML alebo JSON.
pack-export-only-json = V tomto formáte by sa balík nedal znova načítať. Exportuj ho ako JSON.
pack-export-too-large = Balík je už priveľký na jeden súbor, ktorý by sa dal znova načítať.

## Faults in an adventure or a piece of an expedition

adventure-one-kind = Zadaj práve jedno z { $kinds }.
adventure-story-lines = Príbeh scény má najviac { $most } riadkov obyčajného textu. Rozdeľ scénu na dve.
adventure-scene-missing = Scéna „{ $name }“ chýba. Pridaj ju alebo uveď inú.
adventure-name-twice = „{ $name }“ je tu dvakrát. Jedno premenuj.
adventure-scene-out-of-reach = Do scény „{ $name }“ nevedie z prvej žiadna cesta. Pridaj cestu alebo scénu odstráň.
adventure-no-ending = Scéna „{ $name }“ nevedie k žiadnemu koncu. Pridaj cestu k scéne s `ending: true`.
adventure-roll-certain = Tento hod dáva { $least } až { $most }, takže s `need: { $need }` dopadne vždy rovnako a nevedie k žiadnemu koncu. Zmeň `need` alebo `dice`.
adventure-too-many-enemies = Boj v scéne má najviac { $most } protivníkov. Uber ich, v prípade potreby pribudnú kópie.
adventure-map-too-small = Na mape musí byť okrem protivníkov miesto pre { $heroes } dobrodruhov. Zväčši ju.
adventure-too-large = Dobrodružstvo môže mať so všetkým, čo používa, { $kilobytes } KB. Rozdeľ ho na dve.
adventure-faulty = Boj v scéne „{ $scene }“ sa s balíkmi tohto servera nedá pripraviť.
adventure-flag-unset = Príznak „{ $name }“ žiadna scéna nenastavuje. Uveď ho v `sets` niektorej scény alebo uveď iný.
adventure-thing-ungiven = Vec „{ $name }“ žiadna scéna nedáva. Uveď ju v `things` pod `gift` niektorej scény alebo uveď inú.
adventure-name-unknown = Príznak ani vec „{ $name }“ nie je v žiadnej scéne. Skontroluj názov alebo ho odstráň.
adventure-stuck = Družina tu môže uviaznuť bez otvorenej cesty ku koncu. Pridaj cestu bez `needs`: na povolanie ani mince sa spoliehať nedá.
adventure-stuck-with = Družina tu môže uviaznuť bez otvorenej cesty ku koncu, ak má: { $names }. Pridaj cestu bez `needs`: na povolanie ani mince sa spoliehať nedá.
adventure-way-never-open = Cestou „{ $way }“ sa nikdy nedá ísť: žiadna družina sem nepríde s tým, čo treba, alebo má vždy prednosť skoršia cesta s rovnakým názvom. Zmeň jej `needs` alebo ju odstráň.
adventure-roll-stat-certain = S pripočítanou hodnotou dopadne tento hod niektorým družinám vždy rovnako a nevedie ku koncu. Nech k nemu vedie `won`, a aj `lost`, ak samotné kocky na `need` nestačia.
adventure-too-tangled = Scény, príznaky a veci majú viac ako { $most } kombinácií, a toľko sa ich overiť nedá. Tie, ktoré už netreba, zruš v neskorších scénach cez `clears`.
adventure-fight-source = Boj má mať buď `encounter`, alebo `map` a `enemies` a prípadne `goal`.
adventure-too-many-needs = `needs` môžu mať v `enemies` jedného boja najviac { $most } položky. Pre ostatné napíš ďalší boj.
adventure-without-needs = Boj musí fungovať aj bez protivníkov, ktorí majú `needs`. { $fault }
adventure-asides-long = Dodatky jednej scény majú spolu najviac { $most } znakov. Skráť ich alebo scénu rozdeľ.
adventure-victory-early = `victory` môže mať len scéna s `ending: true`. Presuň ho do takej.
piece-not-a-line = Text dielika je jeden riadok obyčajného textu.
piece-ward = Úloha má `ward` práve vtedy, keď jej `goal` je `protect`.
pack-bad-open = Musí to byť `true` alebo `false`.
