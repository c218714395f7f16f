### The words of the board’s page, which is sent this whole file.

## The start page

page-motto = Dobrodružstvá pre celú rodinu
page-under-way = Hrať ďalej
page-adventures = Vyber si dobrodružstvo
page-single-fight = Alebo len jeden boj
page-single-fight-about = Vyber si hru, nepriateľov aj hrdinov.
page-finished = Dohrané
page-language = Jazyk
page-credit = Emoji: Twemoji od Twitteru a prispievateľov, CC BY 4.0

## Getting in

page-invited = Pozývame ťa k tomuto stolu.
page-your-name = Ako sa voláš?
page-play = Pridať sa
page-only-watch = Len sa pozerať
page-no-link = Potrebuješ odkaz
page-no-link-help = Naskenuj kód z obrazovky hostiteľa alebo použi /board link na Discorde.
page-denied = Tento odkaz už neplatí
page-denied-help = Popros o nový toho, od koho ho máš.
page-connecting = Pripájam sa…
page-lost = Spojenie sa prerušilo. Skúšam znova…
page-invite = Pozvať ďalších
page-invite-scan = Naskenuj to telefónom v tej istej sieti a hraj alebo sa pozeraj.
page-invite-local = Tento odkaz funguje len na tomto počítači. Aby sa mohli pridať telefóny, spusti hru príkazom „npm start -- board --lan“.
page-invite-link = Odkaz pozvánky
page-invite-code = QR kód pozvánky
page-uninvite = Zrušiť všetky odkazy na tento stôl

## At a table

page-party = Hrdinovia
page-coins = mince
page-potions = liečivé nápoje
page-menu = Ponuka
page-home = Úvodná stránka
page-sounds = Zvuky
page-read-aloud = Čítať nahlas
page-story = Čo sa doteraz stalo
page-story-empty = Zatiaľ sa nič nestalo.
page-skip = Ťuknutím preskočíš
page-whole-map = Ukázať celú mapu
page-zoom-in = Priblížiť
page-sheet = Karta postavy
page-cancel = Zrušiť
page-close = Zavrieť
page-send = Hotovo
page-search = Hľadať
page-search-none = Nič také tu nie je. Skús menej písmen.
page-search-more = Je ich viac. Napíš meno a nájdeš ich.
page-prepare = Vytvor si vlastné
page-editor = Editor
page-editor-about = Nakresli mapu, rozmiestni protivníkov a vymysli bytosti.
page-denied-editor = Popros o nový, alebo pre editor použi /pack edit. Tvoje koncepty ostali v tomto prehliadači.
page-run = Alebo buď Majster Rozprávač
page-gm-screen = Zástena Majstra Rozprávača
page-gm-enemy = Protivník
page-gm-undo = Späť
page-gm-look = Pohľad hráčov
page-gm-looking = Toto vidia hráči.
page-gm-return = Môj pohľad
page-gm-table = Stôl
page-gm-lobby = Príprava
page-gm-rulings = Rozhodnúť…
page-gm-place = Premiestniť
page-gm-place-where = Ťukni, kde má stáť.
page-gm-face = Otočiť
page-gm-face-where = Ťukni, kam sa má pozerať.
page-gm-change = Zmeniť…
page-gm-add = Pridať protivníka
page-gm-add-here = Protivník sem…
page-gm-hidden = skrytý
page-gm-ally = spojenec
page-gm-as = Ako čo
page-gm-advice = Ťukni na figúrku či miesto a zmeň ich, alebo figúrku potiahni.
page-gm-waiting = Pridaj protivníkov a počkaj na hráčov. Potom môžeš začať.
page-gm-turn = Celý ťah
page-gm-take-back = Znova hráš za protivníkov a vidíš cez hmlu.
page-locked = Tento stôl je pre nových hráčov zamknutý. Môžeš sa pozerať.
page-gm-waiting-players = Počkaj na hráčov. Potom môžeš začať.
