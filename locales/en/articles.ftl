### What `/help` says of the entries of packs, and of conditions.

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
