### What the board’s server says.

## Links and tables

board-off = Tento bot nemá dosku. Správca ju zapne nastavením `BOARD_URL`.
board-link-player = 🎲 Tento odkaz hrá v tomto kanáli za teba. Nechaj si ho pre seba.
board-link-hero = 🎲 Tento odkaz hrá za jedného hrdinu a nič nevie napísať, takže ho môže mať aj dieťa: **{ $name }**
board-link-watch = 📺 Tento odkaz len ukazuje to, čo vidí tento kanál.
board-link-ends = -# Skončí príkazom `/board revoke` alebo po { $days } dňoch bez použitia.
board-revoked-own = Tvoje odkazy na tento kanál skončili: { $count }.
board-revoked-all = Všetky odkazy na tento kanál skončili: { $count }.
link-may-not = Toto sa s týmto odkazom nedá.
shortcut-board = Doska
board-host = Hostiteľ
board-gm = Majster Rozprávač
board-someone = Hráč
board-your-turn = Si na rade, { $name }!
board-empty = Práve sa tu nič nehrá.
board-cue-loot = 🏆 Dobrodruhovia vyhrávajú!
board-cue-wait = ⏳ Boj sa ešte nezačal.
board-cue-drawn = Zahraj novú kartu alebo ukonči ťah a nechaj si ju.
board-cue-upkeep = ✨ Aktívne: { $seals }. Udržíš to sústredením alebo čarovaním. Cena v bodoch sústredenia: { $cost }.
board-cue-join = 👇 Každý si vyberie, za koho bude hrať.
board-cue-opponent = 👇 Pridaj nepriateľa alebo počkaj na súpera.
board-lives = { $count ->
    [one] { $count } život
    [few] { $count } životy
   *[other] { $count } životov
}
board-steps = { $count ->
    [one] { $count } krok
    [few] { $count } kroky
   *[other] { $count } krokov
}
board-name-needed = Napíš meno, najviac { $most } písmen.
board-full = Tento stôl je plný. Môžeš sa aspoň pozerať.
board-uninvited = Všetky odkazy na tento stôl skončili.
board-fight = Boj v hre { $game }
shortcut-run_warband = Hrať warband
board-warband-about = Veď oddiel proti kamarátovi alebo botovi, s kartami a zlatkami.
board-link-editor = 🗺️ Tento odkaz otvorí editor. Ukazuje a mení balíky tohto servera, tak si ho nechaj pre seba.
board-editor-ends = -# Skončí po { $hours } hodinách alebo príkazom `/board revoke`. Čo neuložíš, ostane v tvojom prehliadači.

## The GM’s screen

shortcut-run_quest = Viesť boj v hre quest
shortcut-run_seals = Viesť boj v hre seals
screen-reveal = Odhaliť
screen-lose-one = −1 život
screen-gain-one = +1 život
screen-flees = Utečie
screen-surrenders = Vzdá sa
screen-set-life = Nastaviť životy
screen-remove = Odstrániť
screen-damage = Zranenie
screen-healing = Liečenie
screen-lift = Zrušiť
screen-effects = Stavy a značky
screen-others = Všetko ostatné
screen-mark = Značka
screen-own-chest = vlastná truhlica
screen-own-trap = vlastná pasca
screen-secret = Hráči nevedia, čo tu je
screen-terrain = Zmeniť na
screen-box-life = Životy
screen-box-coins = Mince, záporné číslo ich vezme
screen-box-potions = { box-potions }
screen-box-name = { box-name }
screen-box-icon = { box-icon }
screen-box-note = { box-note }
screen-box-amount = Koľko, napríklad 5 alebo 2d6+1
screen-box-mark = Názov, napríklad „na zemi“
screen-box-rounds = Na koľko kôl
screen-box-effect = Účinok, napríklad „omráčenie na 2 kolá“ alebo „pritiahnutie 2“
screen-box-chest = Čo v nej je, napríklad „10 mincí, 1 nápoj, kľúč“
screen-box-trap = Čo spôsobí, napríklad „zranenie 1d3, omráčenie“
screen-lever-auto = { button-auto }
screen-about-auto = Kým to nevypneš.
screen-lever-lives = Životy slovami
screen-about-lives = Hráči nevidia čísla protivníkov.
screen-lever-once = Bot za nich zahrá raz
screen-about-once = Odohrá najbližšie ťahy protivníkov a vráti ti ich.
screen-lever-skip = Preskočiť tento ťah
screen-about-skip = Vynechá ťah za toho, na koho sa čaká.
screen-lever-khumaar = Privolať Khumaara
screen-about-khumaar = Vylieči družinu.
screen-lever-end = Ukončiť boj
screen-about-end = Nikto nevyhrá.
screen-bare-maps = Holá zem
screen-maps = Mapy
screen-encounters = Stretnutia
screen-pick-maps = Mapa
screen-pick-encounters = Stretnutie
screen-lever-surprise = Začať prekvapením
screen-about-surprise = Protivníci hrdinov zaskočia.
screen-no-longer = už nie: { $status }
screen-unlock = Odomknúť
screen-lever-fog = Hmla
screen-about-fog = Hráči vidia len to, čo videli ich hrdinovia.
screen-lever-lock = Zamknúť stôl
screen-about-lock = Nepridá sa žiadny nový hráč.
screen-closes = Máš hrdinu, takže sa ti zástena zavrie. Vrátiš ju v ponuke ⚙️.
