### Buttons, menus, the lobby and the tracker. Labels are plain text, and short enough for a phone.

## Buttons and menus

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

## Asking first

button-sure = Yes: { $choice }
button-not-sure = No, go back
confirm-quit = This ends the adventure for everybody. The heroes keep what they have. End it?
confirm-concede = Your whole team leaves the game, and cannot come back. Concede?
confirm-leave = All your heroes leave the fight, which the others may then lose. Leave?
confirm-part = All your heroes leave the party, and the others go on without them. Leave?
confirm-undo = This takes back the last command, whoever gave it, and its dice are gone. Undo it?
proxy-confirm = This is **{ $name }**’s decision. Do you want to choose “{ $choice }” for them?
proxy-yes = Yes, for { $name }

## A turn

screen-heading = Round { $round } · { $cue }
screen-actor = **{ $name }** { $life }
label-get-in-range = Get in range of { $name }
label-go-round = Go round to { $name }
label-cast-on-self = { $spell } on yourself
menu-other-spells = Other spells and targets…
more-heading = **More choices**
button-rest = Everything else…
button-all-heroes = All of them
menu-answers = Standing answers…
shortcut-sheet = Sheet
shortcut-undo = Undo
shortcut-leave = Leave the fight
shortcut-concede = Concede
shortcut-block_ask = Block: ask me
shortcut-block_always = Block: always
shortcut-block_never = Block: never
shortcut-strike_ask = Strike in passing: ask me
shortcut-strike_always = Strike in passing: always
shortcut-strike_never = Strike in passing: never
screen-life = ❤️ { $life }

## The lobby

shortcut-begin = Begin a fight
shortcut-back = Take my pick back
menu-game = Pick a game…
menu-encounter = Pick whom to fight…
lobby-heading = **{ $game }**: { $about }
lobby-encounter = { $icon } **{ $name }** · { $game }
lobby-hero = **{ $name }** ({ $user }) { $stats }
lobby-team = 🚩 **{ $name }**: { $names }
lobby-more = … and { $count } more
lobby-enemies = Against: { $names }
lobby-copies = { $icon } { $name } × { $count }
lobby-played-by-bot = 🤖 The bot plays the enemies.
lobby-played-by-gm = { $gm } plays the enemies, unless the bot is asked to.
lobby-next-encounter = 👇 Pick whom to fight, and then your heroes.
lobby-next-join = 👇 Everybody picks who to be. New here? `/help` teaches the game.
lobby-next-start = 👇 When everybody is in, { $gm } taps **Start**.

## The ending

ending-hero = **{ $name }** ({ $user }): { $deeds }
deed-wounds = 💥 { $count } dealt
deed-felled = 💫 { $count } felled
deed-healed = 💚 { $count } healed
deed-none = was there
ending-keep = A ready-made hero takes their coins into the next fight. Keep them to play them elsewhere too.
shortcut-keep = Keep my hero
shortcut-rematch = Rematch
shortcut-party = Next fight
label-next = Next fight: { $name }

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

## Tools, and their boxes

menu-tools = 🔧 Rule or invent…
tool-quick = Pick an effect
tool-effect = Write an effect
tool-give = Give or take
tool-rename = Rename or unmask
tool-flee = An enemy flees
tool-surrender = An enemy surrenders
tool-ally = Bring an ally
tool-terrain = Put something on the map
tool-bed = The bot stands in for
tool-spell = Invent a spell
tool-map = Draw a map
tool-friend = Let a friend play for me
tool-wake = Take a hero back
tool-name = Name and face
tool-pick = Pick one.
pick-own-hero = Which hero?
pick-face = Pick a face. The name comes next.
tool-nothing-to-pick = There is nobody to pick just now.
tool-type = Type: { $command }
tool-gm = The GM
box-effect = Effect
box-effects = Effects
box-note = Reason
box-coins = Coins
box-potions = Potions
box-name = Name
box-icon = Emoji
box-at = Where
box-holds = What it holds
box-range = Range
box-uses = Uses
box-rows = The map, an emoji for each place
tool-encounter = Set up an encounter
tool-enemy = Add an enemy
tool-reward = Experience, thing or spell
tool-wounds = Wounds carry on
tool-share = Give coins or potions
tool-thing = Give a thing
box-xp = Experience
box-item = Thing
box-spell = Spell
tool-turn = Turn somebody
tool-lock = Lock the table

## The pages behind “My characters…”

lobby-edited = { $stats } · ✏️ { $edits }
lobby-band-tools = **My characters…** arranges and saves your band.
button-menu-back = Back
button-topics = Look up…
shortcut-odds = Odds
shortcut-fights = My fights
button-players = Players’ characters…
button-band = My band…
pick-topic = Pick what to read about. `/help` has all of it too.
menu-topics = Who is who…
menu-decks = What is in a deck…
pick-player = Pick whose saved characters to see.
no-players-yet = Nobody else has joined yet.
menu-players = Pick a player…
label-player-of = Whoever plays { $name }
band-empty = You have nobody in this fight yet. Go back and pick a band, or some characters.
pick-member = Pick somebody to place, put in the reserve or drop. Line 1 is nearest the enemy.
menu-members = Pick one of yours…
note-in-reserve = In the reserve
menu-places = Pick a place…
label-place-at = Place at { $place }
note-swaps = Swaps with { $name }
button-reserve = To the reserve
button-drop = Drop
button-save-band = Save my band…
form-save-band = Save my band
form-band-name = Name (replaces your band of that name)
band-save-how = Give it a name, with `/band save name:`.
button-bands = Saved bands
menu-delete-band = Delete a band…
label-delete-band = Delete { $name }
band-confirm-delete = Delete this band? That cannot be undone.
button-delete-band = Yes, delete it
button-keep-band = No, keep it
