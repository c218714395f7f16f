### What the bot works out: fitting, odds, and hints with their reasons.

## Levels and difficulties

level-novice = začiatočnícka
level-skilled = pokročilá
level-master = majstrovská
difficulty-easy = ľahká
difficulty-normal = stredná
difficulty-hard = ťažká
difficulty-off = bez úprav
side-heroes = dobrodruhovia
side-enemies = protivníci
auto-level = Úroveň: { $level }
level-needs-autopilot = `level` patrí k `mode:on` alebo `mode:once`.
odds-level = { $side }: { $level } úroveň
odds-assumption = Predpokladá sa, že za všetkých hrá bot ({ $sides }). Odchýlky platia pre 95 % spoľahlivosť.
odds-apart = 🔮 Strany sa k sebe nedostanú alebo si nevedia ublížiť. Simulované boje: { $fights }, a v žiadnom nikto nepadol.

## In the lobby

menu-difficulty = Aká obtiažnosť…
shortcut-fit = Prispôsobiť nám
shortcut-easy = Ľahká
shortcut-normal = Stredná
shortcut-hard = Ťažká
shortcut-off = Bez úprav
difficulty-set = ⚖️ Obtiažnosť: **{ $difficulty }**
lobby-difficulty = ⚖️ Boj sa prispôsobí vašej družine. Obtiažnosť: **{ $difficulty }**.
lobby-as-written = ⚖️ Boj sa odohrá bez úprav.
lobby-forecast = 🔮 Predpoveď: družina začiatočníkov vyhrá asi **{ $wins } z 10** bojov (úroveň protivníkov: { $level }).

## At the start

fitting = ⚖️ Prispôsobujem boj vašej družine…
fit-failed = ⚠️ Bot nedokázal prispôsobiť tento boj vašej družine, a tak protivníci ostávajú bez zmeny.
fitted = ⚖️ Boj je prispôsobený { $count }-člennej družine. Obtiažnosť: **{ $difficulty }** (úroveň protivníkov: { $level }).
fitted-chance = Družina začiatočníkov vyhrá asi { $wins } z 10 bojov.
refits = ⚖️ Zmenené: { $refits }
refits-absent = ⚖️ Vynechaní: { $names }
refits-none = ⚖️ Nikto z protivníkov na dohľad sa nezmenil.
refit = { $name } ({ $changes })
refit-count = { $count } namiesto { $written }
refit-span = { $least }–{ $most }
refit-less-life = menej životov
refit-more-life = viac životov
refit-less-armour = slabšie brnenie
refit-less-magic = menej mágie

## Odds

odds-heading = 🔮 **Šance** podľa { $fights } { $fights ->
        [one] simulovaného boja
        [few] simulovaných bojov
       *[other] simulovaných bojov
    }:
odds-winner = **{ $percent } %** ± { $margin }: { $winner }
odds-unfinished = **{ $percent } %** ± { $margin }: nedohrané
odds-rounds = Zvyčajne sa skončí v { $usual }. kole, v štyroch bojoch z piatich medzi { $few }. a { $many }. kolom.
odds-one-round = Aspoň štyri boje z piatich sa skončia v { $usual }. kole.
odds-fallers = Najčastejšie padnú: { $names }
odds-faller = { $name } { $percent } %
odds-decided = Boj je už rozhodnutý, nie je čo odhadovať.
odds-too-slow = 🔮 Tento boj je na rýchlu simuláciu priveľký alebo pridlhý. S menším počtom bojovníkov alebo neskôr v boji to môže vyjsť.
odds-few = Tento boj sa simuluje pomaly, preto sú šance len približné.
too-many-waiting = Čaká už veľa simulácií alebo súborov. Nič sa nezmenilo: skús to znova o pár sekúnd.
odds-no-known-enemy = Nevieš o žiadnom protivníkovi, ktorý by ešte bojoval, takže šance sa určiť nedajú.

## Hints

shortcut-hint = Rada
shortcut-pass = { verb-pass }
label-then-pass = { $label }, koniec ťahu
hint = 💡 **{ $choice }**
    { $reason }
hint-plain = 💡 { $reason }
hint-not-yours = Radu pre **{ ACC($name) }** teraz dostane len ten, kto za túto postavu hrá.
why-loot = Boj je vyhratý, rozdeľte si mince.
why-potion-ahead = **{ $name }** má zranenia, ktoré by zostali aj do ďalšieho boja.
why-wake = **{ $name }** sa musí pred delením mincí prebrať.
why-wait = Omdletých môže prebrať niekto iný.

## Plans

why-planned = { $reason } Plán: { $plan }.
why-planned-spell = { $reason } Plán: { $plan }. Ďalšie kúzlo: { $spell }.
plan-fell = najprv padne **{ $name }**
plan-save = **{ $name }** zostane na nohách
plan-wear-down = postupne oslabiť súpera
plan-reach = dostať jedného hrdinu k vlajke na { $place }
plan-hold = vydržať na nohách, kým neuplynie čas
why-post = Odtiaľ bude **{ $name }** na dosah.
why-safer-post = Tam je bezpečnejšie a súper je na dosah.
why-step-away = Tam sa k tebe dostanú ťažšie.
why-let-them-come = Nechaj ich prísť k tebe.
why-stop-short = Zostaň tesne mimo ich dosahu.
why-errand = Cesta tam stojí za ten čas.
why-chest = Máš čas vybrať truhlicu.
why-goal-hold = Čas hrá pre teba, tak zbytočne neriskuj.
