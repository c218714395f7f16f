edit-of-purse = { $field } **+{ $added }**
adventure-needs-room = An adventure saves your hero, so that all they win stays yours, and there is no room for another. You can still join with a saved one.
hero-busy = **{ $name }** is on another adventure, { $adventure }. Bring them over with all that they have, or pick another hero.
hero-busy-fresh = Your **{ $name }** is on another adventure, { $adventure }, so you have joined with a fresh one.
button-bring = Bring { $name } over
last-party-busy = **{ $name }** is on another adventure, { $adventure }, and stays behind. Their player can bring them over by joining.
undo-hero-busy = That would fetch **{ $name }** back from another adventure, { $adventure }. It can be undone once they have left that one.
