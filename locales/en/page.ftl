### The words of the board’s page, which is sent this whole file.

## The start page

page-motto = Adventures for the whole family
page-under-way = Play on
page-adventures = Pick an adventure
page-single-fight = Or just one fight
page-single-fight-about = Pick the game, the enemies and the heroes yourself.
page-finished = Played to the end
page-language = Language
page-credit = Emoji: Twemoji, by Twitter and contributors, CC BY 4.0

## Getting in

page-invited = You are invited to this table.
page-your-name = What is your name?
page-play = Join in
page-only-watch = Only watch
page-no-link = You need a link
page-no-link-help = Scan the code on the host’s screen, or use /board link in Discord.
page-denied = This link does not work any more
page-denied-help = Ask whoever gave it to you for a new one.
page-connecting = Connecting…
page-lost = The connection is lost. Trying again…
page-invite = Invite others
page-invite-scan = Scan this with a phone on the same network, to play or to watch.
page-invite-local = This link works only on this computer. To let phones join, start the board with “npm start -- board --lan”.
page-invite-link = The invitation’s link
page-invite-code = The invitation’s QR code
page-uninvite = End all links to this table

## At a table

page-party = The heroes
page-coins = coins
page-potions = potions
page-menu = Menu
page-home = Start page
page-sounds = Sounds
page-read-aloud = Read aloud
page-story = The story so far
page-story-empty = Nothing has happened yet.
page-skip = Tap to skip
page-whole-map = Show the whole map
page-zoom-in = Zoom in
page-sheet = Sheet
page-cancel = Cancel
page-close = Close
page-send = Done
page-search = Search
page-search-none = Nothing fits that. Try fewer letters.
page-search-more = There are more. Type a name to find them.
page-prepare = Make your own
page-editor = Editor
page-editor-about = Paint a map, place enemies and make up creatures.
page-denied-editor = Ask for a new one, or use /pack edit for the editor. This browser has kept your drafts.
page-run = Or be the GM
page-gm-screen = The GM’s screen
page-gm-enemy = Enemy
page-gm-undo = Undo
page-gm-look = Players’ view
page-gm-looking = This is what the players see.
page-gm-return = GM’s view
page-gm-table = Table
page-gm-lobby = Lobby
page-gm-rulings = Rulings…
page-gm-place = Place
page-gm-place-where = Tap where they are to stand.
page-gm-face = Face
page-gm-face-where = Tap what they are to face.
page-gm-change = Change…
page-gm-add = Add an enemy
page-gm-add-here = Enemy here…
page-gm-hidden = hidden
page-gm-ally = ally
page-gm-as = As what
page-gm-advice = Tap a token or a place to change it, or drag a token.
page-gm-waiting = Add enemies, and let the players join. Then you can start.
page-gm-turn = Whole turn
page-gm-take-back = You play the enemies again, and see through the fog.
page-locked = This table is locked to new players. You can watch.
page-gm-waiting-players = Let the players join. Then you can start.
