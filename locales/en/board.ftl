### What the board’s server says.

## Links and tables

board-off = This bot has no board. Its admin can switch one on with the setting `BOARD_URL`.
board-link-player = 🎲 This link plays as you in this channel. Keep it to yourself.
board-link-hero = 🎲 This link plays one hero and can type nothing, so a child can have it: **{ $name }**
board-link-watch = 📺 This link only shows what this channel sees.
board-link-ends = -# It ends with `/board revoke`, or after { $days } days without use.
board-revoked-own = Your links to this channel have ended: { $count }.
board-revoked-all = All links to this channel have ended: { $count }.
link-may-not = This link cannot do that.
shortcut-board = Board
board-host = Host
board-gm = GM
board-someone = A player
board-your-turn = Your turn, { $name }!
board-empty = Nothing is being played here just now.
board-cue-loot = 🏆 The heroes win!
board-cue-wait = ⏳ The fight has not begun yet.
board-cue-drawn = Play a card just drawn, or pass to keep it.
board-cue-upkeep = ✨ Up: { $seals }. To keep that going, concentrate or cast. It costs { $cost } concentration.
board-cue-join = 👇 Everybody picks who to be.
board-cue-opponent = 👇 Add an enemy, or wait for somebody to play against.
board-lives = { $count ->
    [one] { $count } life
   *[other] { $count } lives
}
board-steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
board-name-needed = Type a name of up to { $most } letters.
board-full = This table is full. You can still watch.
board-uninvited = All links to this table have ended.
board-fight = A fight in { $game }
shortcut-run_warband = Play warband
board-warband-about = Lead a band against a friend or the bot, with cards and gold.
board-link-editor = 🗺️ This link opens the editor. It shows and changes this server’s packs, so keep it to yourself.
board-editor-ends = -# It ends after { $hours } hours, or with `/board revoke`. Your browser keeps what you have not saved.

## The GM’s screen

shortcut-run_quest = Run a fight in quest
shortcut-run_seals = Run a fight in seals
screen-reveal = Reveal
screen-lose-one = −1 life
screen-gain-one = +1 life
screen-flees = Flees
screen-surrenders = Surrenders
screen-set-life = Set the life
screen-remove = Remove
screen-damage = Damage
screen-healing = Healing
screen-lift = Take away
screen-effects = Conditions and marks
screen-others = All else
screen-mark = A mark
screen-own-chest = chest of your own
screen-own-trap = trap of your own
screen-secret = The players do not know what is here
screen-terrain = Change it to
screen-box-life = Life
screen-box-coins = Coins, below zero to take some
screen-box-potions = { box-potions }
screen-box-name = { box-name }
screen-box-icon = { box-icon }
screen-box-note = { box-note }
screen-box-amount = How much, such as 5 or 2d6+1
screen-box-mark = Its name, such as “prone”
screen-box-rounds = For how many rounds
screen-box-effect = Effect, such as “stunned for 2 rounds” or “pull 2”
screen-box-chest = What it holds, such as “coins 10, potions 1, key”
screen-box-trap = What it does, such as “damage 1d3, stunned”
screen-lever-auto = { button-auto }
screen-about-auto = Until you switch it off.
screen-lever-lives = Lives in words
screen-about-lives = The players see no enemy’s numbers.
screen-lever-once = Bot plays them once
screen-about-once = It plays the enemies’ next turns, and hands them back.
screen-lever-skip = Skip this turn
screen-about-skip = Passes for whoever is awaited.
screen-lever-khumaar = Call Khumaar
screen-about-khumaar = He heals the party.
screen-lever-end = End the fight
screen-about-end = Nobody wins.
screen-bare-maps = Bare ground
screen-maps = Maps
screen-encounters = Encounters
screen-pick-maps = Map
screen-pick-encounters = Encounter
screen-lever-surprise = Start by surprise
screen-about-surprise = The enemies catch the heroes off their guard.
screen-no-longer = no longer { $status }
screen-unlock = Unlock
screen-lever-fog = Fog
screen-about-fog = The players see only what their heroes have seen.
screen-lever-lock = Lock the table
screen-about-lock = No new player can join.
screen-closes = You have a hero, so this closes your screen. The ⚙️ menu brings it back.
