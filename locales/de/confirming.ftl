button-sure = Ja: { $choice }
button-not-sure = Nein, zurück
confirm-quit = Damit endet das Abenteuer für alle. Die Helden behalten, was sie haben. Beenden?
confirm-concede = Dein ganzes Team verlässt das Spiel und kommt nicht zurück. Aufgeben?
confirm-leave = Alle deine Helden verlassen den Kampf, den die anderen dann verlieren könnten. Gehen?
confirm-part = Alle deine Helden verlassen die Gruppe, und die anderen ziehen ohne sie weiter. Gehen?
confirm-undo = Das nimmt den letzten Befehl zurück, von wem er auch kam, und seine Würfel verfallen. Zurücknehmen?
