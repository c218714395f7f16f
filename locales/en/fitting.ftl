## Levels and difficulties

level-novice = novice
level-skilled = skilled
level-master = master
difficulty-easy = easy
difficulty-normal = normal
difficulty-hard = hard
difficulty-off = as written
side-heroes = heroes
side-enemies = enemies
auto-level = Level: { $level }
level-needs-autopilot = A `level` goes with `mode:on` or `mode:once`.
odds-level = { $side }: { $level }
odds-assumption = This assumes that the autopilot plays everyone ({ $sides }). The margins are for 95% confidence.
odds-apart = 🔮 The sides cannot reach each other, or cannot hurt each other. Simulated fights: { $fights }, and in none did anybody fall.

## In the lobby

menu-difficulty = How hard…
shortcut-fit = Fit it to us
shortcut-easy = Easy
shortcut-normal = Normal
shortcut-hard = Hard
shortcut-off = As written
difficulty-set = ⚖️ Difficulty: **{ $difficulty }**
lobby-difficulty = ⚖️ The fight will be fitted to your party: **{ $difficulty }**.
lobby-as-written = ⚖️ The fight will be played as it was written.
lobby-forecast = 🔮 Forecast: a novice party wins about **{ $wins } in 10** (enemies: { $level }).

## At the start

fitting = ⚖️ Fitting the fight to your party…
fit-failed = ⚠️ The bot could not fit this fight to your party, so the enemies are as they were written.
fitted = ⚖️ Fitted to a party of { $count }: **{ $difficulty }** (enemies: { $level }).
fitted-chance = A novice party wins about { $wins } in 10.
refits = ⚖️ Changed: { $refits }
refits-absent = ⚖️ Left out: { $names }
refits-none = ⚖️ No enemy in sight was changed.
refit = { $name } ({ $changes })
refit-count = { $count } instead of { $written }
refit-span = { $least }–{ $most }
refit-less-life = less life
refit-more-life = more life
refit-less-armour = less armour
refit-less-magic = less magic

## Hints

shortcut-hint = Hint
shortcut-pass = { verb-pass }
label-then-pass = { $label }, end turn
hint = 💡 **{ $choice }**
    { $reason }
hint-plain = 💡 { $reason }
hint-not-yours = Only their own player can have a hint for **{ $name }** now.
why-loot = The fight is won, so share the coins.
why-potion-ahead = **{ $name }** would carry these wounds into the next fight.
why-wake = **{ $name }** must wake up before the coins are shared.
why-wait = Somebody else can wake those who have fainted.
quest-why-finish = One more hit may be enough for **{ $name }**.
quest-why-attack = **{ $name }** is the best target in range.
quest-why-heal = **{ $name }** needs the life.
quest-why-help = It makes your side stronger, just when enemies are near.
quest-why-hinder = It keeps **{ $name }** from doing much harm.
quest-why-damage = A spell never misses, and this one hits { $count }.
quest-why-retreat = From there you can still shoot, and nobody can catch you.
quest-why-reach = From there you can attack **{ $name }** next turn.
quest-why-closer = Nobody is in range, so get closer.
quest-why-pass = There is nothing better to do than wait.
