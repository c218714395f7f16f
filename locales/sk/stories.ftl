## What a story remembers

scene-hurt = 🤕 Každý dobrodruh stráca ❤️ { $life }, no nikdy nie posledný život.
scene-thing = 🎒 Pribudlo vám do batoha: **{ $thing }**
scene-bag = 🎒 V batohu: { $things }
scene-roll-adds = **{ $name }** pripočíta { $by } ({ $stat }).
way-barred = 🔒 { $way } · chýba: { $lacks }
lacks-thing = 🎒 { $thing }
lacks-class = dobrodruh s povolaním { $classes }
lacks-coins = dobrodruh, ktorý má 🪙 { $coins }
way-paid = **{ $name }** platí 🪙 { $coins }.
way-too-dear = Kto si vyberie túto cestu, platí 🪙 { $coins }, a toľko žiadny tvoj dobrodruh nemá. Nech ju vyberie niekto bohatší, alebo zvoľ inú.
ware-weapon = zbraň: { $weapon }, zranenie { $damage }, dosah { $range }
seals-started-surprised = ⚔️ **Prepad! Protivníci útočia prví, odzadu.**

## Faults in a pack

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
