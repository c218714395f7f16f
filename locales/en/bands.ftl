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
privacy-bands = - **Your saved bands**, which are kept and erased with your characters.

## Arranging a band

band-place-too-late = The fight has begun. Changing place now takes a turn, with `/move`, and the reserve comes in with `/recruit`.
band-place-where = Say where **{ $name }** goes, with `at` or `reserve`.

## Edited characters, and the GM’s look at them

edited-character = ✏️ **{ $name }**: { $edits }
edits = like { $model }, but { $changes }
edit-of-field = { $field } { $before } → **{ $after }**
edit-same-value = value still **{ $value }**
characters-of = The saved characters of { $user }:
characters-none-of = { $user } has no saved characters on this server.
characters-not-your-player = { $user } has nobody in this channel’s fight. You can look once they have joined it.

## A player’s fights, and their odds

fights-heading = **Your open fights**
fights-none = You are in no open fight on this server. `/combat new` opens one.
fights-newest = Only your { $most } newest fights were looked at.
fights-awaited = **Your turn**
fights-not-started = not started
fights-round = round { $round }
fights-as-gm = GM
fights-aftermath = after the fight
fights-away = { $name } 😴
odds-no-known-enemy = You know of no enemy who is still fighting, so there are no odds to give.

## The pages behind “My characters…”

lobby-edited = { $stats } · ✏️ { $edits }
lobby-band-tools = **My characters…** has everyone’s stats, the decks and the odds, and arranges and saves your band.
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
