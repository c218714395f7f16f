### The life of a fight in any game, from its opening to its record.

## Opening and closing

no-fight = There is no fight here yet. Open one with `/combat new`.
not-started = The fight has not started. Its GM starts it with `/combat start`.
fight-running = This channel already has a fight. Its GM, { $gm }, can end it with `/combat end`, or you can open yours in a thread.
too-many-fights = This server already has { $most } open fights. End one with `/combat end` first.
no-last-party = This channel has no earlier party to bring. Begin without one.
fight-opened = 📜 { $gm } opens a fight of **{ $game }**.
last-party-other-game = The last party here played { $game }. Open that game, or begin without that party.
last-party-without = **{ $name }** has been deleted, and stays behind.
try-one-off = For an enemy of your own, also give its stats, such as `life:3 attack:2 defence:1 move:4`.
fight-set-aside = This fight could not be read, so it has been closed as it is, and you can open another. The bot’s admin can look up { $reference } in the log.
setup-changed = 🔧 The fight is set up anew.
setup-left-out = **{ $name }** does not fit this fight, and stays behind.
no-rematch = There is no fight here to play again. Open one with `/combat new`.

## The GM’s controls

nothing-to-undo = There is nothing left to undo. `/combat end` closes the fight.
undone = ↩️ The GM takes back: `{ $command }`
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
lock-on = 🔒 The table is locked: no new player joins.
lock-off = 🔓 The table is open to new players.
table-locked = 🔒 This table is locked to new players. Its GM, { $gm }, can open it with `/gm lock mode:off`.
wounds-on = 🩹 Wounds carry on from fight to fight.
wounds-off = 🩹 Heroes begin each fight at full life.

## Consent

consent-asked = 🤝 { $asker } asks for: `{ $command }`
    This needs the agreement of { $users }. Answer by a button below, or with `/consent`. Except for joining a team, silence counts as agreement after a day, or the server’s time to pass.
consent-given = { $user } agrees.
consent-by-silence = 🤝 Nobody has refused in time, so { $asker } gets: `{ $command }`
consent-declined = { $user } does not agree to: `{ $command }`
consent-not-asked = Nothing is waiting for your agreement. A request lapses when the fight moves on.

## /oops

oops-asked = 🙈 { $asker } would like their last action back. Is that all right, { $users }?
oops-not-last = The last action is not yours. The GM can go further back with `/undo`.
oops-behind-secrets = You have given secret orders since that action. `/undo` takes those back one at a time, and then the action.

## Waiting

ping-awaited = { $user }, over to you.
ping-reminder = ⏰ { $user }, the fight is still waiting for you.
time-is-up = ⏰ Time is up, so the bot moves the fight on.
log-since = **Your last turn, and all since:**

## Being away

away-asked = 🤝 { $asker } has to go. { $user }, will you play **{ $names }** meanwhile?
away-to-user = 😴 { $user } plays **{ $names }** until `/back`.
away-to-bot = 😴 The bot plays **{ $names }** until `/back`.
came-back = 👋 { $user } plays **{ $names }** again.
away-to-owner = That user owns the combatant. `/back` returns it to them.
away-already = That is so already. `/back` ends it.
back-not-away = Nobody is standing in for you. `/away` asks for that.
you-are-away = You are away. `/back` gives you your turns again.
all-away = 😴 Everybody is away, so the fight waits for `/back`.
detail-away = 😴
shortcut-oops = Oops!
shortcut-away = Let the bot play
shortcut-return = I am back

## /combat list

fights-heading = **Your open fights**
fights-none = You are in no open fight on this server. `/combat new` opens one.
fights-newest = Only your { $most } newest fights were looked at.
fights-awaited = **Your turn**
fights-not-started = not started
fights-round = round { $round }
fights-as-gm = GM
fights-aftermath = after the fight
fights-away = { $name } 😴

## The seed and the record

seed-promised = -# 🔒 Seed hash: `{ $hash }`
seed-renewed = -# 🔒 The fight is open again, with new dice. Seed hash: `{ $hash }`
seed-revealed =
    -# 🔓 Seed: `{ $seed }`
    -# Record hash: `{ $hash }`
seed-restored = ⏪ The bot has been restored from a backup, and this fight goes on from where the backup has it, with new dice. Seed hash: `{ $hash }`
exported-closed = Here is the whole record. `khumaar verify` checks its dice.
exported-running = Here is what the channel has seen so far. Once the fight is closed, the record also has the seed and the secrets.
exported-redacted = Here is the record. A player’s data was erased from it, so it no longer verifies.
exported-compressed = It is compressed to fit, and `khumaar verify` reads it as it is.
export-too-large = Even compressed, this record is too large for Discord. The bot’s admin has it in the database, and `/combat log` shows its end.
secrets-stay-with-bot = This fight has secrets of the server’s packs, so the bot plays its enemies unless its GM may use `/pack`.
exported-without-secrets = Here is what the channel saw. The whole record has secrets of the server’s packs, and goes only to those who may use `/pack`.
