### What `/help` says.

## Guides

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

## The entries of packs, and conditions

shelf-creature = creature
shelf-spell = spell
shelf-seal = seal
shelf-weapon = weapon
shelf-power = power
shelf-card = card
shelf-band = band
shelf-deck = deck
shelf-encounter = encounter
shelf-condition = condition
article-label = { $name } ({ $kind }, { $game })
article-heading = **{ $name }** · { $kind }, { $game }
article-with-icon = { $icon } { $text }
article-item = **{ $name }**: { $text }
article-card = **{ $name }** ×{ $copies }: { $text }
article-count = { $count ->
        [1] { $name }
       *[other] { $name } ×{ $count }
    }
article-map = Map: { $map }
article-every-turn = every turn
article-uses = { $uses }× a fight
article-grows = It grows with each power level. At level 1: { $effects }
article-passive = { $bonus }, all the time
article-in-deck = { $copies }× in the deck **{ $deck }**
article-reserve = In reserve: { $names }
article-invisible = Opponents cannot see or target them, but an area still reaches them. Attacking ends it.
article-stunned = They lose their turn.
article-burning = They lose 1 life at the end of each of their turns, through any armour.
article-frozen = They cannot move, but can still act.
article-soaked = They have 1 less Defence.
article-poisoned = They lose 1 life as each of their turns begins, through any armour.
shelf-talent = talent
