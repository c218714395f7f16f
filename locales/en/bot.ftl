### Reading a command, who may give it, a server’s settings, and what goes wrong.

## Reading a command

done = Done.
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
ambiguous-pointer = “{ $typed }” could be { $names }. Give the name.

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

## /privacy

privacy-stored =
    { "" }**What the bot stores**
    It cannot read your messages. It keeps only what its commands are given:
    - **Fights:** the Discord ids of the server, channel and players, the names of combatants and teams (a team may have your display name), and each command with its time, dice and story.
    - **Your saved characters**, with your Discord id and the adventures that they have finished.
    - **This server’s** packs and settings.
privacy-kept = All of it is kept until it is erased.
privacy-kept-days = Closed fights, and all data of a server that has removed the bot, are erased after { $days } { $days ->
        [one] day
       *[other] days
    }.
privacy-policy = The privacy policy of whoever runs this bot:
privacy-button-user = Erase my data…
privacy-button-server = Erase this server’s data…
privacy-button-erase = Yes, erase for good
privacy-button-keep = No, keep it
privacy-confirm-user =
    { "" }**Erase your data, on this and the bot’s other servers?** This cannot be undone.
    Your saved characters are deleted; `/character export` gives you a copy first. Your id and the names that you chose are taken out of every fight. The others can play on: your combatants go to the GM, and where you are the GM, another player takes over. The records of those fights will no longer verify.
privacy-confirm-server =
    { "" }**Erase all of this server’s data?** This cannot be undone.
    Every fight, running ones too, everybody’s saved characters, the packs and the settings are deleted. `/pack export` gives you a copy of a pack first.
privacy-erased-user = Your data is erased. Messages already posted in Discord, and the operator’s backups, are not changed.
privacy-erased-server = This server’s data is erased. Messages already posted in Discord, and the operator’s backups, are not changed.
privacy-nothing-erased = Nothing was erased.
privacy-erased-meanwhile = Your data or this server’s was erased while this command was running, so nothing was stored. Give it again if you still want it.
privacy-bands = - **Your saved bands**, which are kept and erased with your characters.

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

## What Discord withholds, whatever the permissions say

lacks-membership = ⚠️ The bot is not in this private thread, so there is no tracker. **@mention** the bot here, and the tracker comes with the next command.
lacks-uploads = ⚠️ Discord has limited uploads on this server, so maps are shown as text.
file-not-attached = ⚠️ Discord has limited uploads on this server, so the file cannot be attached. If it is short, its text follows.
