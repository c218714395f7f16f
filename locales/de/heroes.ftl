edit-of-purse = { $field } **+{ $added }**
adventure-needs-room = Ein Abenteuer speichert deinen Helden, damit dir alles Gewonnene bleibt, doch für einen weiteren ist kein Platz. Mit einem gespeicherten kannst du beitreten.
hero-busy = **{ $name }** ist in einem anderen Abenteuer: { $adventure }. Hol die Figur mit allem, was sie hat, herüber, oder wähle eine andere.
hero-busy-fresh = Deine Figur **{ $name }** ist in einem anderen Abenteuer ({ $adventure }), darum spielst du mit einer neuen.
button-bring = { $name } herüberholen
last-party-busy = **{ $name }** ist in einem anderen Abenteuer ({ $adventure }) und kommt nicht mit. Wer die Figur spielt, kann sie beim Beitreten herüberholen.
undo-hero-busy = Das würde **{ $name }** aus einem anderen Abenteuer ({ $adventure }) zurückholen. Es geht erst, wenn die Figur dieses verlassen hat.
