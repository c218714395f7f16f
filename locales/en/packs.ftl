### A server’s own packs.

## Importing, listing and saving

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
packs-unnamed = The file has no name of its own, so it replaced no pack. To replace this one later, import with the option `name` set to “{ $name }”.

## Replacing or removing one

shortcut-restore = Put the old pack back
restore-too-late = Something else has happened here since. To get the old pack back, import its copy.
loss-dropped = ⚠️ Dropped: { $names }
loss-changed = Changed: { $names }
loss-breaks-characters = ⚠️ These saved characters can no longer join as they are: { $names }
loss-breaks-entries = ⚠️ These entries no longer work: { $names }
loss-of-character = **{ $name }** of { $user } (needs { $missed })
loss-of-entry = **{ $name }** (needs { $missed })
loss-copy = Here is a copy of the pack as it was. `/undo` puts it back.

## Inventions

invented-spell = A new spell: **{ $name }**
invented-spell-use = To give it to somebody, list { $name } under `spells` in `/character edit`, or in the `stats` of `/spawn`.
invented-map = 🗺️ A new map: **{ $name }**. `/combat new map:` now offers it.
invented-map-how = Give the map’s `rows`, with `/` between them, as in `rows:H..#/...E`.
entry-replaced = It replaces the { $name } that this server had.
no-maps = { $game } has no maps. Give `rules:quest` or `rules:seals`.
invention-undo = `/undo` takes it back.
invention-stays = { $command } stays: its pack has changed since, or is not yours to change. The next `/undo` goes further back.
