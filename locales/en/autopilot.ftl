### What the bot works out: fitting, odds, and hints with their reasons.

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

## Odds

odds-heading = 🔮 **The odds**, from { $fights } simulated { $fights ->
        [one] fight
       *[other] fights
    }:
odds-winner = **{ $percent }%** ± { $margin }: { $winner }
odds-unfinished = **{ $percent }%** ± { $margin }: unfinished
odds-rounds = It typically ends in round { $usual }, and in four of five fights between rounds { $few } and { $many }.
odds-one-round = At least four of five fights end in round { $usual }.
odds-fallers = Likeliest to fall: { $names }
odds-faller = { $name } { $percent }%
odds-decided = The fight is already decided, so there are no odds to give.
odds-too-slow = 🔮 This fight is too large or too long to simulate while you wait. With fewer combatants, or later in the fight, it may work.
odds-few = This fight is slow to simulate, so these odds are rough.
too-many-waiting = Many simulations or files are already waiting. Nothing was changed: ask again in a few seconds.
odds-no-known-enemy = You know of no enemy who is still fighting, so there are no odds to give.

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

## Plans

why-planned = { $reason } The plan: { $plan }.
why-planned-spell = { $reason } The plan: { $plan }, with { $spell } to follow.
plan-fell = bring down **{ $name }** first
plan-save = keep **{ $name }** standing
plan-wear-down = wear the other side down
plan-reach = get one hero to the flag on { $place }
plan-hold = stay standing until the time is up
why-post = From there, **{ $name }** is in your reach.
why-safer-post = It is safer there, and an opponent is in your reach.
why-step-away = You are harder to get at there.
why-let-them-come = Let them come to you.
why-stop-short = Stay just out of their reach.
why-errand = The way there is worth the time.
why-chest = You have time to fetch what is in the chest.
why-goal-hold = Time is on your side, so take no needless risk.
