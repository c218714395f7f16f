### Buttons, menus, the lobby and the tracker. Labels are plain text, and short enough for a phone.

## Buttons and menus

button-start = Začať
button-own-character = Moje postavy…
button-auto = Za protivníkov hrá bot
button-map = Mapa
button-loot = Rozdeliť mince
button-secret = Tajné voľby
button-enemies = Hrať za protivníkov
button-actors = Iný protivník…
button-hand = Moje karty
button-agree = Súhlasím
button-decline = Nesúhlasím
menu-actors = Kto ide ďalší?
menu-join = Vyber, za koho budeš hrať…
menu-spawn = Rozprávač: pridaj protivníka…
    .warband = Hostiteľ: pridaj protivníka…
pick-character = Vyber si postavu. Vlastnú vytvoríš cez `/character create`.
pick-enemy = Vyber protivníka.
label-join = Hrať za { ACC($name) }
    .warband = { GENDER($name) ->
        [other] Nastúpiť ako { $name }
       *[starter] Hrať za { ACC($name) }
    }
label-spawn = Pridať { ACC($name, kind: "") }
label-more = Viac…
label-in-game = { $name } ({ $game })
label-chance = { $label } ({ $percent } %)
label-attack = Útok na { ACC($target) }
label-with = { $label } { INS($weapon, kind: "zbraňou") }
label-aimed = { $label }, mierenie +{ $aim }
label-approach = Ísť k { DAT($name) }
label-move = { $place }
label-cast = { $spell }
label-release = Zrušiť { ACC($spell, kind: "pečať") }
label-use = Použiť { ACC($what, kind: "") }
label-replacing = { $label } a odhodiť { ACC($old, kind: "vec") }
label-reload = Nabiť { ACC($weapon, kind: "zbraň") }
label-draw = Ťahať z balíčka { $decks }
label-draw-two = Ťahať dve z balíčka { $deck }
label-recruit = Naverbovať { ACC($name) }
label-on = { $label } na { ACC($target) }
label-at = { $label } na { $place }
label-by = { $name }: { $label }
label-range = { $first } – { $last }
verb-attack = Útok
verb-special = Iné spôsoby
verb-move = Pohyb
verb-approach = Ísť k niekomu
verb-cast = Čarovať
    .quest = Špeciálna schopnosť
    .seals = Zoslať pečať
verb-use = Použiť
verb-pass = Ukončiť ťah
verb-concentrate = Sústrediť sa
verb-release = Zrušiť pečať
verb-reload = Nabiť
verb-summon = Privolať
verb-wait = Počkať
verb-react = Reagovať
verb-draw = Ťahať karty
verb-recruit = Naverbovať
choice-yes = Áno
choice-no = Nie
tap-stale = Táto voľba je staršia a boj sa medzitým pohol ďalej.
tap-repeated = Toto ťuknutie už platí. Ak to chceš urobiť znova, použi najnovšiu správu.
tap-unknown = Na žiadnom tlačidle ani v ponuke nie je „{ $typed }“. Platné možnosti ukáže `/combat status`.

## Asking first

button-sure = Áno: { $choice }
button-not-sure = Nie, naspäť
confirm-quit = Dobrodružstvo sa tým skončí pre všetkých. Dobrodruhom ostane, čo majú. Chceš ho ukončiť?
confirm-concede = Celá tvoja skupina opustí hru a už sa nevráti. Chceš sa vzdať?
confirm-leave = Všetci tvoji dobrodruhovia odídu z boja a ostatní ho môžu prehrať. Chceš odísť?
confirm-part = Všetci tvoji dobrodruhovia odídu z družiny a ostatní pôjdu ďalej bez nich. Chceš odísť?
confirm-undo = Posledný príkaz sa vráti, nech ho dal ktokoľvek, a jeho hody prepadnú. Chceš ho vrátiť?
proxy-confirm = Teraz sa rozhoduje **{ $name }**. Chceš za túto postavu zvoliť „{ $choice }“?
proxy-yes = Áno, za { ACC($name) }

## A turn

screen-heading = { $round }. kolo · { $cue }
screen-actor = **{ $name }** { $life }
label-get-in-range = Priblížiť sa k { DAT($name) }
label-go-round = Ísť okľukou k { DAT($name) }
label-cast-on-self = { $spell } na seba
menu-other-spells = Iné kúzla a ciele…
more-heading = **Ďalšie možnosti**
button-rest = Všetko ostatné…
button-all-heroes = Všetky
menu-answers = Stále odpovede…
shortcut-sheet = Karta postavy
shortcut-undo = Späť
shortcut-leave = Odísť z boja
shortcut-concede = Vzdať sa
shortcut-block_ask = Blokovať: spýtaj sa ma
shortcut-block_always = Blokovať: vždy
shortcut-block_never = Blokovať: nikdy
shortcut-strike_ask = Útok na odchádzajúceho: spýtaj sa ma
shortcut-strike_always = Útok na odchádzajúceho: vždy
shortcut-strike_never = Útok na odchádzajúceho: nikdy
screen-life = ❤️ { $life }

## The lobby

shortcut-begin = Začať boj
shortcut-back = Zrušiť môj výber
menu-game = Vyber hru…
menu-encounter = Vyber, s kým bojovať…
lobby-heading = **{ $game }**: { $about }
lobby-encounter = { $icon } **{ $name }** · { $game }
lobby-hero = **{ $name }** ({ $user }) { $stats }
lobby-team = 🚩 **{ $name }**: { $names }
lobby-more = … a ďalší: { $count }
lobby-enemies = Protivníci: { $names }
lobby-copies = { $icon } { $name } × { $count }
lobby-played-by-bot = 🤖 Za protivníkov hrá bot.
lobby-played-by-gm = Za protivníkov hrá { $gm }, ak o to nepožiada bota.
lobby-next-encounter = 👇 Vyber, s kým bojovať, a potom svojich dobrodruhov.
lobby-next-join = 👇 Každý si vyberie, za koho bude hrať. Hru ťa naučí `/help`.
lobby-next-start = 👇 Keď budú všetci, { $gm } spustí boj.

## The ending

ending-hero = **{ $name }** ({ $user }): { $deeds }
deed-wounds = 💥 zranenia: { $count }
deed-felled = 💫 porazení: { $count }
deed-healed = 💚 vyliečené: { $count }
deed-none = tiež pri tom
ending-keep = Hotový dobrodruh si mince vezme do ďalšieho boja. Ak si ho necháš, môžeš s ním hrať aj inde.
shortcut-keep = Nechať si dobrodruha
shortcut-rematch = Odveta
shortcut-party = Ďalší boj
label-next = Ďalší boj: { $name }

## The tracker

status-setup = **{ $game } · príprava**
status-fight = **{ $game } · { $round }. kolo**
status-aftermath = **{ $game } · po boji**
status-over = **{ $game } · koniec**
status-gm = Majster Rozprávač: { $gm }
    .warband = Hostiteľ: { $gm }
status-gm-piloted = Majster Rozprávač: { $gm }, za jeho stranu hrá bot
    .warband = Hostiteľ: { $gm }, za jeho stranu hrá bot
status-winner = 🏆 Výsledok: **{ $winner }**
status-team = { $number }) **{ $name }** · 🪙 { $gold } · 🃏 { $cards }
status-team-out = { $number }) **{ $name }** · mimo hry
status-order = Poradie: { $labels }
winner-heroes = vyhrávajú dobrodruhovia
winner-enemies = vyhrávajú protivníci
winner-draw = remíza
winner-team = vyhráva tím { $name }
alt-squares = Štvorčeková mapa, { $columns } × { $rows } políčok.
alt-hexes = Šesťuholníková aréna, { $columns } × { $rows } políčok.
alt-lines = Bojové rady tímov.
legend-active = na ťahu
legend-down = mimo boja
legend-exposed = bez krytia
legend-wall = stena
legend-seal-wall = čarovná stena
legend-seal-slow = spomaľujúca pečať
legend-coins = mince
legend-ladder = rebrík
legend-raised = vyvýšenina
legend-fire = oheň
legend-water = voda
legend-earth = zem
legend-air = vzduch
legend-element = iný živel

## Tools, and their boxes

menu-tools = 🔧 Rozhodni alebo vymysli…
tool-quick = Vybrať účinok
tool-effect = Napísať účinok
tool-give = Dať alebo vziať
tool-rename = Premenovať alebo odmaskovať
tool-flee = Protivník uteká
tool-surrender = Protivník sa vzdáva
tool-ally = Priviesť spojenca
tool-terrain = Položiť niečo na mapu
tool-bed = Bot niekoho zastúpi
tool-spell = Vymyslieť kúzlo
tool-map = Nakresliť mapu
tool-friend = Nech za mňa hrá kamarát
tool-wake = Vezmi si postavu späť
tool-name = Meno a tvár
tool-pick = Vyber si.
pick-own-hero = Ktorá postava?
pick-face = Vyber si tvár. Potom príde na rad meno.
tool-nothing-to-pick = Teraz nie je z koho vyberať.
tool-type = Napíš: { $command }
tool-gm = Majster Rozprávač
    .warband = Hostiteľ
box-effect = Účinok
box-effects = Účinky
box-note = Dôvod
box-coins = Mince
box-potions = Liečivé nápoje
box-name = Meno
box-icon = Emoji
box-at = Kde
box-holds = Čo je vnútri
box-range = Dosah
box-uses = Počet použití
box-rows = Mapa, jedno emoji na políčko
tool-encounter = Pripraviť stretnutie
tool-enemy = Pridať protivníka
tool-reward = Skúsenosti, vec alebo kúzlo
tool-wounds = Prenášať zranenia
tool-share = Dať mince alebo nápoje
tool-thing = Dať vec
box-xp = Skúsenosti
box-item = Vec
box-spell = Kúzlo
tool-turn = Otočiť postavu
tool-lock = Zamknúť stôl

## The pages behind “My characters…”

lobby-edited = { $stats } · ✏️ { $edits }
lobby-band-tools = Cez **Moje postavy…** rozostavíš a uložíš svoj oddiel.
button-menu-back = Späť
button-topics = Pozrieť si…
shortcut-odds = Šance
shortcut-fights = Moje boje
button-players = Postavy hráčov…
button-band = Môj oddiel…
pick-topic = Vyber, o čom chceš vedieť viac. Všetko nájdeš aj cez `/help`.
menu-topics = Kto je kto…
menu-decks = Čo je v balíčku…
pick-player = Vyber, čie uložené postavy chceš vidieť.
no-players-yet = Nikto iný sa ešte nepridal.
menu-players = Vyber hráča…
label-player-of = Kto hrá za { ACC($name) }
band-empty = V tomto boji ešte nikoho nemáš. Vráť sa a vyber si oddiel alebo postavy.
pick-member = Vyber, koho presunúť, poslať do zálohy alebo vyradiť. Rad 1 je najbližšie k protivníkovi.
menu-members = Vyber svoju postavu…
note-in-reserve = V zálohe
menu-places = Vyber miesto…
label-place-at = Postav na { $place }
note-swaps = Vymení si miesto s { INS($name) }
button-reserve = Do zálohy
button-drop = Vyradiť
button-save-band = Uložiť môj oddiel…
form-save-band = Uložiť môj oddiel
form-band-name = Meno (nahradí oddiel s týmto menom)
band-save-how = Pomenuj ho cez `/band save name:`.
button-bands = Uložené oddiely
menu-delete-band = Vymazať oddiel…
label-delete-band = Vymazať oddiel { $name }
band-confirm-delete = Vymazať tento oddiel? Nedá sa to vrátiť.
button-delete-band = Áno, vymazať
button-keep-band = Nie, ponechať
