### Saved characters and bands, and what they gain.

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
keep-too-early = A hero can be kept once the fight is over. Their coins from earlier fights have come along.
keep-nobody = You have played no hero in this channel who could be kept.
character-kept = Kept, with all that was won. **My characters…** in a lobby, or `/join`, brings them along.

## Edited characters, and the GM’s look at them

edited-character = ✏️ **{ $name }**: { $edits }
edits = like { $model }, but { $changes }
edit-of-field = { $field } { $before } → **{ $after }**
edit-same-value = value still **{ $value }**
characters-of = The saved characters of { $user }:
characters-none-of = { $user } has no saved characters on this server.
characters-not-your-player = { $user } has nobody in this channel’s fight. You can look once they have joined it.
edit-of-purse = { $field } **+{ $added }**

## A hero who is on another adventure

adventure-needs-room = An adventure saves your hero, so that all they win stays yours, and there is no room for another. You can still join with a saved one.
hero-busy = **{ $name }** is on another adventure, { $adventure }. Bring them over with all that they have, or pick another hero.
hero-busy-fresh = Your **{ $name }** is on another adventure, { $adventure }, so you have joined with a fresh one.
button-bring = Bring { $name } over
last-party-busy = **{ $name }** is on another adventure, { $adventure }, and stays behind. Their player can bring them over by joining.
undo-hero-busy = That would fetch **{ $name }** back from another adventure, { $adventure }. It can be undone once they have left that one.

## Levels and talents

field-talents = Talents
field-experience = Experience
kind-talent = talent on offer
list-talents = { $count } { $count ->
        [one] talent
       *[other] talents
    }
earned = ⭐ +{ $xp } experience
level-reached = 🎉 **Level { $level }:** { $names }!
level-progress = Level { $level } · ⭐ { $xp }/{ $next }
level-top = Level { $level } · ⭐ { $xp }
lesson-cue = { $name } is now level { $level }! Pick a talent.
lesson-heading = **{ $name }** can learn one of these for level { $level }:
talent-learnt = 🎓 **{ $name }** learns **{ $talent }**.
shortcut-learn = My talents
learn-nobody = Only a saved hero learns talents. An adventure saves yours, and so does `/character keep` after a fight.
learn-nothing = There is no talent to pick just now. Each new level brings one, and fights bring levels.
learn-not-yours = That is for whoever plays **{ $name }** to pick. `/character learn` shows your own talents.
learn-after-fight = **{ $name }** is fighting. The talent will still be there afterwards.
gain-weapon = weapon: { $weapon }
gain-monster = monster to call: { $monster }
talent-for = From level { $level }, for: { $classes }
talent-for-all = From level { $level }, for any hero
talent-gives-nothing = A talent must give something. Add { $fields }.

## /party

shortcut-onward = Pick an adventure
shortcut-heroes = Our party
party-none = No heroes have gathered in this channel yet. `/adventure start` begins their story.
party-heading = **The party**
party-hero = **{ $name }** ({ $user }) · { $level }
party-more = and { $count } more
party-stories = 📚 **Finished:** { $names }
party-no-stories = 📚 No story is finished yet.
party-trophies = 🏆 **Trophies:** { $names }

## Gifts

count-coins = { $count } { $count ->
    [one] coin
    *[other] coins
    }
count-potions = { $count } { $count ->
    [one] potion
    *[other] potions
    }
gift-gained = 🎁 **{ $name }** gets { $things }.
gift-lost = **{ $name }** loses { $things }.
gift-out-of-range = { $field }: **{ $name }** has { $has }, and must be left with 0 to { $most }.
give-nothing = Say what to give. Coins and potions below zero are taken away. The options are `coins:`, `potions:`, `xp:`, `item:` and `spell:`.
give-only-saved = Between fights, only a saved character can be given anything. `/character keep` saves a ready-made hero.
give-no-purse = **{ $name }** is of a game in which nobody keeps coins or potions. Give gold during a fight.
handed = 🎁 **{ $name }** gives **{ $other }** { $things }.
gift-granted = 🎁 **{ $name }** gets { $things }.
gift-experience = { $xp } experience
gm-gifts = 🎁 **{ $name }** has from a GM: { $things }
give-what = Say what to give. The options are `coins:`, `potions:` and `item:`.
give-to-self = Pick another hero to give it to.
give-other-game = Heroes can give only to heroes of their own game.
give-after-fight = There is no time for gifts in a fight. Give it once the fight is decided.
give-too-much = **{ $name }** has only 🪙 { $coins } and 🧪 { $potions }.
give-no-things = **{ $name }** has bought or been given nothing to pass on. Talents, armour and what a hero began with, stay theirs.
give-has-not = **{ $name }** came into this fight without { $item }. Give it afterwards.
give-cannot-spare = Without { $item }, a stat of **{ $name }** would be too low. `/character edit` can raise it.
give-only-heroes = **{ $name }** is no player’s hero, and can be given only coins and potions.
give-spent-elsewhere = **{ $name }** has spent that elsewhere. `/character list` shows what is left.
undo-passed-on = **{ $name }** has passed on { $item } since. This can be undone once they have it back.
share-set = **{ $name }**: share of this fight's coins set to { $coins }. What they own is changed with `/gm give`.

## Saved bands

kind-band = band
band-heading = **{ $name }**
band-saved = Saved. **My characters…** in a lobby, or `/join`, brings the band along.
band-replaced = Saved, in place of your earlier band of this name.
band-deleted = This band is deleted. Your saved characters stay.
band-missing = Left out, since the character was deleted or its pack removed: { $names }
band-all-missing = Every character of **{ $name }** was deleted, or went with a removed pack. Join with others, and `/band save` them.
band-exists = You already have a band called **{ $name }**. Choose another name.
no-bands = You have no bands on this server. Put one together in a warband fight, and keep it with `/band save`.
bands-count-too = Each saved band counts as one, so `/band delete` makes room too.
band-place-too-late = The fight has begun. Changing place now takes a turn, with `/move`, and the reserve comes in with `/recruit`.
band-place-where = Say where **{ $name }** goes, with `at` or `reserve`.
