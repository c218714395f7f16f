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
quest-why-finish = Ešte jeden zásah a **{ $name }** môže padnúť.
quest-why-attack = **{ $name }** je najlepší cieľ na dosah.
quest-why-heal = **{ $name }** potrebuje životy.
quest-why-help = Posilní vašu stranu, práve keď sú protivníci blízko.
quest-why-hinder = **{ $name }** potom veľa škody nenarobí.
quest-why-damage = Kúzlo nikdy neminie. Počet zasiahnutých: { $count }.
quest-why-retreat = Odtiaľ stále dostrelíš a nikto ťa nedobehne.
quest-why-reach = Odtiaľ bude **{ $name }** v ďalšom ťahu na dosah.
quest-why-closer = Nikto nie je na dosah, choď bližšie.
quest-why-pass = Teraz sa oplatí len čakať.
