## /privacy

privacy-stored =
    { "" }**What the bot stores**
    It cannot read your messages. It keeps only what its commands are given:
    - **Fights:** the Discord ids of the server, channel and players, the names of combatants and teams (a team may have your display name), and each command with its time, dice and story.
    - **Your saved characters**, with your Discord id and the adventures that they have finished.
    - **This server’s** packs and settings.
privacy-kept = All of it is kept until it is erased.
privacy-kept-days = Closed fights, and all data of a server that has removed the bot, are erased after { $days } { $days ->
        [one] day
       *[other] days
    }.
privacy-policy = The privacy policy of whoever runs this bot:
privacy-button-user = Erase my data…
privacy-button-server = Erase this server’s data…
privacy-button-erase = Yes, erase for good
privacy-button-keep = No, keep it
privacy-confirm-user =
    { "" }**Erase your data, on this and the bot’s other servers?** This cannot be undone.
    Your saved characters are deleted; `/character export` gives you a copy first. Your id and the names that you chose are taken out of every fight. The others can play on: your combatants go to the GM, and where you are the GM, another player takes over. The records of those fights will no longer verify.
privacy-confirm-server =
    { "" }**Erase all of this server’s data?** This cannot be undone.
    Every fight, running ones too, everybody’s saved characters, the packs and the settings are deleted. `/pack export` gives you a copy of a pack first.
privacy-erased-user = Your data is erased. Messages already posted in Discord, and the operator’s backups, are not changed.
privacy-erased-server = This server’s data is erased. Messages already posted in Discord, and the operator’s backups, are not changed.
privacy-nothing-erased = Nothing was erased.
privacy-erased-meanwhile = Your data or this server’s was erased while this command was running, so nothing was stored. Give it again if you still want it.
