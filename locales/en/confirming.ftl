button-sure = Yes: { $choice }
button-not-sure = No, go back
confirm-quit = This ends the adventure for everybody. The heroes keep what they have. End it?
confirm-concede = Your whole team leaves the game, and cannot come back. Concede?
confirm-leave = All your heroes leave the fight, which the others may then lose. Leave?
confirm-part = All your heroes leave the party, and the others go on without them. Leave?
confirm-undo = This takes back the last command, whoever gave it, and its dice are gone. Undo it?
