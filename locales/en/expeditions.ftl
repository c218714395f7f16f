label-expedition = Expedition ({ $game })
label-next-expedition = Next expedition: depth { $depth }
expedition-note = A new story every time. Win one, and the next goes deeper.
expedition-listed = 🧭 **Expedition** · { expedition-note }
expedition-about = 🧭 An expedition at depth { $depth }, from the seed { $seed }.
expedition-too-deep = Depth { $depth } is not open yet. Win an expedition at depth { $deepest } to open the next.
expedition-lacks = This server's packs have replaced all `{ $field }` of a kind that an expedition needs. Give theirs other names.
piece-not-a-line = A piece's text is one line of plain text.
piece-ward = A task has a `ward` if its `goal` is `protect`, and only then.
risk-of-way = **{ $way }** · { $text }
risk-fight-low = ⚔️ an easier fight
risk-fight-high = 🔥 a hard fight
risk-roll-low = 🎲 roll { $need } or more, at no risk
risk-roll-high = 🎲 roll { $need } or more, or it hurts
risk-way-low = 🕊️ safe
risk-way-high = 🔥 risky
risk-reward = 🎁 { $things } each
list-premises = { $count } { $count ->
        [one] premise
       *[other] premises
    }
list-places = { $count } { $count ->
        [one] place
       *[other] places
    }
list-gangs = { $count } { $count ->
        [one] gang
       *[other] gangs
    }
list-tasks = { $count } { $count ->
        [one] task
       *[other] tasks
    }
list-events = { $count } { $count ->
        [one] event
       *[other] events
    }
list-stops = { $count } { $count ->
        [one] stop
       *[other] stops
    }
list-gates = { $count } { $count ->
        [one] gate
       *[other] gates
    }
list-wares = { $count } { $count ->
        [one] ware
       *[other] wares
    }
