### What the bot says around the games.

done = Done.

## Reading a command

unknown-command = There is no command /{ $name }. `/help topic:commands` lists them.
unknown-option = /{ $name } has no option “{ $option }”. { $count ->
        [0] It takes none.
       *[other] Try { $options }.
    }
option-missing = `{ $option }` needs a value.
option-too-long = `{ $option }` can have at most { $most } characters.
option-not-a-choice = `{ $option }` must be { $choices }.
option-not-in-range = `{ $option }` must be a whole number from { $least } to { $most }.
nothing-to-change = Give at least one of the options to change.
kind-character = character
kind-enemy = enemy
kind-pack = pack

## Who may

needs-gm = Only this fight’s GM, { $gm }, can do that.
needs-manager = That needs the Manage Server permission.
needs-curator = That needs the Manage Server permission, or the role set with `/settings gm-role`.
not-yours = **{ $name }** is not yours to command.
not-your-turn = You cannot act now.
try-as = To act for them, type the command with `as:` and the name, **{ $name }**.
choose-actor = Say who acts, with `as:` { $names }.
choose-character = Say which character, with `character:` { $names }.
proxy-unseen = That does not work where **{ $name }** stands unseen. `/gm skip` passes for them.
gm-acts-for = 🔧 The GM acts for **{ $name }**.

## Opening and closing

no-fight = There is no fight here yet. Open one with `/combat new`.
not-started = The fight has not started. Its GM starts it with `/combat start`.
fight-running = This channel already has a fight. Its GM, { $gm }, can end it with `/combat end`, or you can open yours in a thread.
too-many-fights = This server already has { $most } open fights. End one with `/combat end` first.
no-last-party = This channel has no earlier party to bring. Leave `party` out.
fight-opened = 📜 { $gm } opens a fight of **{ $game }**.
last-party-other-game = The last party here played { $game }. Open that game, or leave `party` out.
last-party-without = **{ $name }** has been deleted, and stays behind.
try-one-off = For an enemy of your own, also give its stats, such as `life:3 attack:2 defence:1 move:4`.
exported-closed = Here is the whole record. `khumaar verify` checks its dice.
exported-running = Here is what the channel has seen so far. Once the fight is closed, the record also has the seed and the secrets.
fight-set-aside = This fight could not be read, so it has been closed as it is, and you can open another. The bot’s admin can look up { $reference } in the log.

## The GM's controls

nothing-to-undo = There is nothing left to undo. `/combat end` closes the fight.
undone = ↩️ The GM takes back: { $command }
undone-secretly = ↩️ The GM takes back the last command.
auto-on = 🤖 The bot now plays the GM’s side.
auto-once = 🤖 The bot plays the GM’s side for one phase.
auto-off = 🤖 The GM plays their own side again.
auto-hands-back = 🤖 After { $rounds } rounds nothing is decided, so the bot hands its side back to the GM.
auto-over-budget = 🤖 This fight needs more thinking than the bot may spend on one answer, so it hands its side back to the GM. `/gm auto` lets it go on.
auto-failed = 🤖 The bot failed to work out its move, and hands its side back to the GM.
auto-thinking = 🤖 The bot is thinking…
lives-in-words = 🔧 The enemies’ lives are now told in words.
lives-in-numbers = 🔧 The enemies’ lives are now told in numbers.
already-gm = { $gm } is already the GM. Name the new one with `to:`.
handed-over = 🔧 { $gm } takes over as GM from { $old }.

## Consent

consent-asked = 🤝 { $asker } asks for: { $command }
    This needs the agreement of { $users }, by a button below or with `/consent`. Except for joining a team, silence counts as agreement after a day, or the server’s time to pass.
consent-given = { $user } agrees.
consent-by-silence = 🤝 Nobody has refused in time, so { $asker } gets: { $command }
consent-declined = { $user } does not agree to: { $command }
consent-not-asked = Nothing is waiting for your agreement. A request lapses when the fight moves on.

## Waiting

ping-awaited = { $user }, over to you.
ping-reminder = ⏰ { $user }, the fight is still waiting for you.
time-is-up = ⏰ Time is up, so the bot moves the fight on.
log-since = **Your last turn, and all since:**

## Buttons and menus. Labels are plain text, and short enough for a phone.

button-start = Start
button-own-character = My characters…
button-auto = Bot plays the enemies
button-map = Map
button-loot = Share the coins
button-secret = Secret choices
button-enemies = Play the enemies
button-actors = Another enemy…
button-hand = My hand
button-agree = Agree
button-decline = Refuse
menu-actors = Who acts next?
menu-join = Join the fight as…
menu-spawn = GM: add an enemy…
pick-character = Pick a character. `/character create` makes one of your own.
pick-enemy = Pick an enemy.
label-join = Join as { $name }
label-spawn = Add { $name }
label-more = More…
label-in-game = { $name } ({ $game })
label-chance = { $label } ({ $percent }%)
label-attack = Attack { $target }
label-with = { $label } with { $weapon }
label-aimed = { $label }, aim +{ $aim }
label-approach = Go to { $name }
label-move = { $place }
label-cast = { $spell }
label-release = Release { $spell }
label-use = Use { $what }
label-replacing = { $label }, instead of { $old }
label-reload = Reload { $weapon }
label-draw = Draw from { $decks }
label-draw-two = Draw two from { $deck }
label-recruit = Recruit { $name }
label-on = { $label } → { $target }
label-at = { $label } at { $place }
label-by = { $name }: { $label }
label-range = { $first } – { $last }
verb-attack = Attack
verb-special = Other ways
verb-move = Move
verb-approach = Go up to somebody
verb-cast = Cast
verb-use = Use
verb-pass = Pass
verb-concentrate = Concentrate
verb-release = Release
verb-reload = Reload
verb-summon = Summon
verb-wait = Wait
verb-react = React
verb-draw = Draw
verb-recruit = Recruit
choice-yes = Yes
choice-no = No
tap-stale = That choice is from earlier, and the fight has moved on.
tap-repeated = You have already tapped that. To do it again, use the newest message.
tap-unknown = No button or menu entry says “{ $typed }”. `/combat status` lists the current ones.

## The tracker

status-setup = **{ $game } · getting ready**
status-fight = **{ $game } · round { $round }**
status-aftermath = **{ $game } · after the fight**
status-over = **{ $game } · over**
status-gm = GM: { $gm }
status-gm-piloted = GM: { $gm }, with the bot playing their side
status-winner = 🏆 Result: **{ $winner }**
status-team = { $number }) **{ $name }** · 🪙 { $gold } · 🃏 { $cards }
status-team-out = { $number }) **{ $name }** · out
status-order = Order: { $labels }
winner-heroes = heroes win
winner-enemies = enemies win
winner-draw = a draw
winner-team = { $name } wins
alt-squares = A map of { $columns } by { $rows } squares.
alt-hexes = An arena of { $columns } by { $rows } hexes.
alt-lines = The teams’ battle lines.
legend-active = to act
legend-down = down
legend-exposed = exposed
legend-wall = wall
legend-seal-wall = magic wall
legend-seal-slow = slowing seal
legend-coins = coins
legend-ladder = ladder
legend-raised = raised
legend-fire = fire
legend-water = water
legend-earth = earth
legend-air = air
legend-element = other element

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

## Free rolls

rolled = { $user } rolls { $dice }: { $sum }
roll-unreadable = “{ $typed }” is not a roll. Try `2d6` or `1d20+3`.
roll-too-big = A roll has at most { $dice } dice, of at most { $sides } sides.

## Characters

character-heading = **{ $name }** ({ $game })
character-created = Your character is ready. `/character edit` changes it, and `/join` brings it into a fight.
character-changed = Saved. Fights that it is already in keep the old stats.
character-deleted = This character is deleted:
character-exported = Here is your character. `/character import` reads it, on any server.
characters-imported = Imported { $count } { $count ->
        [one] character
       *[other] characters
    }.
character-edit-how = Give what should change as options, such as `life:5` or `stats:range=4`.
character-exists = You already have a character called **{ $name }**. Choose another name.
character-would-be-replaced = You already have a character called **{ $name }**. Add `replace:true` to replace it.
character-gone = That character is not there any more. `/character list` shows yours.
character-purse = 👛 **{ $name }** now carries 🪙 { $coins } and 🧪 { $potions }.
no-characters = You have no characters on this server. Make one with `/character create`.
not-characters = A file of characters holds creatures and nothing else. Spells, weapons and maps come in with `/pack import`.
too-many-characters = You can have at most { $most } characters here. Make room with `/character delete`.
too-many-server-characters = This server already has { $most } characters. Somebody must make room with `/character delete`.
form-stats = One “field: value” on each line

## The server's packs

packs-pack = 📦 **{ $name }** ({ $game }): { $counts }
packs-imported = The pack is imported.
packs-replaced = The pack replaces the one of the same name. Running fights keep what they have.
packs-removed = **{ $name }** is removed. Running fights keep what they have.
packs-saved = Saved. `{ $command }` now offers it.
packs-changed-meanwhile = Another command has just changed the pack “{ $name }”. Nothing was changed by this one: try it again.
packs-nothing-new = This server already has that creature, just as it is. Give it a `name:` to save a copy.
packs-other-game = **{ $name }** is a pack for { $game }. Give another name for this one.
packs-own = **This server’s packs**
packs-empty = This server has no packs of its own. `/pack import` reads one.
packs-starters = **Built in**
no-encounters = There are no encounters in { $game }. `/pack save-enemy` saves a single creature.
too-many-packs = A server can have at most { $most } packs. Make room with `/pack remove`.
packs-too-large = A server’s packs can hold at most { $megabytes } MB together. Make room with `/pack remove`.
upload-too-large = The file is over { $megabytes } MB. Divide it into smaller ones.
upload-elsewhere = The file is not on Discord’s servers. Attach it to the command.
upload-failed = The file could not be fetched from Discord. Attach it again.
list-creatures = { $count } { $count ->
        [one] creature
       *[other] creatures
    }
list-spells = { $count } { $count ->
        [one] spell
       *[other] spells
    }
list-weapons = { $count } { $count ->
        [one] weapon
       *[other] weapons
    }
list-powers = { $count } { $count ->
        [one] power
       *[other] powers
    }
list-cards = { $count } { $count ->
        [one] card
       *[other] cards
    }
list-bands = { $count } { $count ->
        [one] band
       *[other] bands
    }
list-maps = { $count } { $count ->
        [one] map
       *[other] maps
    }
list-encounters = { $count } { $count ->
        [one] encounter
       *[other] encounters
    }

## Settings

settings-changed = Saved.
settings-language = **Language:** { $language }
settings-gm-role = **GM role:** { $role } may manage packs
settings-no-gm-role = **GM role:** none, so only Manage Server may manage packs
settings-reminders = **Remind after:** { $after } · **Pass after:** { $pass }
settings-house-rule = **House rule** ({ $state }): { $rule }
choice-on = on
choice-off = off
choice-auto = that of whoever opens the fight
choice-en = English
choice-sk = Slovenčina
choice-de = Deutsch
choice-fr = Français
duration-d = { $count } { $count ->
        [one] day
       *[other] days
    }
duration-h = { $count } { $count ->
        [one] hour
       *[other] hours
    }
duration-m = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
duration-s = { $count } { $count ->
        [one] second
       *[other] seconds
    }
duration-unreadable = “{ $typed }” is not a time of up to { $days } days. Try `30m`, `12h`, `2d` or `off`.
pass-before-reminder = The time to pass must be longer than the time to remind.

## When something goes wrong

database-locked = The bot’s database is busy. Nothing was changed: try again in a moment.
too-fast = That is more than the bot takes at once. Nothing was changed: wait { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }, and try again.
database-full = The bot cannot write to its disk, which may be full. Nothing was changed: tell its admin, and try again later.
apology = Sorry, something went wrong in the bot. Nothing was changed. Its admin can look up { $reference } in the log.
reply-lost = 📨 In case the reply did not arrive:
lacks-view = ⚠️ The bot lacks **View Channel** here, so there is no tracker. Use `/combat status`.
lacks-send = ⚠️ The bot lacks **Send Messages** here, so there is no tracker. Use `/combat status`.
lacks-send-in-threads = ⚠️ The bot lacks **Send Messages in Threads** here, so there is no tracker. Use `/combat status`.
lacks-embed = ⚠️ The bot lacks **Embed Links** here, so there is no tracker. Use `/combat status`.
lacks-attach = ⚠️ The bot lacks **Attach Files** here, so maps are shown as text.
lacks-pin = ⚠️ The tracker is not pinned: the bot lacks **Pin Messages** here, or the channel’s pins are full.

## Help

help-start = `/combat new` opens a fight, and makes you its GM. From there on, everything can be tapped.
help-more = `/help topic:` has every rule, and also `gm`, `characters`, `packs`, `dice` and `commands`.
help-heading = **{ $key }** · { $title }
help-option = `{ $option }`: { $about }
help-unknown = The help says nothing of “{ $typed }”. Try a rule’s number such as `Q7`, or `commands`.
    .seals = The help says nothing of “{ $typed }”. Try a rule’s number such as `S6`, or `commands`.
    .warband = The help says nothing of “{ $typed }”. Try a rule’s number such as `W6`, or `commands`.
guide-commands-title = Every command
guide-gm-title = Running a fight
guide-gm = **Running a fight**
    `/combat new` with an `encounter`, or with a `map` and then `/spawn`. `hidden:true` keeps an enemy secret.
    `/combat odds` says whether it is fair, and `/combat start` begins.
    Play the enemies by tapping or with `as:`, or leave them to `/gm auto`.
    `/undo` takes back anything, as far as you like. `/gm set`, `place`, `terrain`, `remove` and `skip` put things right.
    `/gm lives` hides the enemies’ numbers, and `/gm handover` passes the fight on.
guide-characters-title = Your own characters
guide-characters = **Your own characters**
    `/character create` copies a ready-made hero under your name, and `/character edit` changes its stats.
    It can be in several fights at once. When one closes, it keeps the coins that it won, and loses the potions that it drank.
    Joining posts its stat block for all to see. `/character export` and `import` take it to another server.
guide-packs-title = Your own monsters
guide-packs = **Your own monsters**
    For one fight: `/spawn enemy:Mud Thing life:3 attack:2 defence:1 move:4`. `/pack save-enemy` keeps it, and `/pack save-encounter` keeps the map with all its enemies.
    For many: `/pack import` reads YAML, JSON, or a spreadsheet saved as CSV with a creature on each row. `/pack export` gives you a starter pack as a pattern.
guide-dice-title = Checking the dice
guide-dice = **Checking the dice**
    Every die and card comes from a secret seed. Its hash is posted when the fight opens. Once it is closed, `/combat export` gives the seed.
    Give the file from `/combat export` to `khumaar verify`, which rolls every die again, and compare the seed’s hash with the channel’s.
    This shows that nobody changed a die. It does not keep whoever runs the bot from reading the seed.
