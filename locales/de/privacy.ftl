## /privacy

privacy-stored =
    { "" }**Was der Bot speichert**
    Er kann deine Nachrichten nicht lesen. Er behält nur, was seine Befehle bekommen:
    - **Kämpfe:** die Discord-IDs von Server, Kanal und Spielern, die Namen der Kämpfer und Teams (ein Team kann deinen Anzeigenamen tragen) und jeden Befehl mit Zeit, Würfeln und Erzählung.
    - **Deine gespeicherten Figuren**, mit deiner Discord-ID und den Abenteuern, die sie beendet haben.
    - Die Pakete und Einstellungen **dieses Servers**.
privacy-kept = All das bleibt gespeichert, bis es gelöscht wird.
privacy-kept-days = Beendete Kämpfe und alle Daten eines Servers, der den Bot entfernt hat, werden nach { $days } { $days ->
        [one] Tag
       *[other] Tagen
    } gelöscht.
privacy-policy = Die Datenschutzerklärung des Betreibers:
privacy-button-user = Meine Daten löschen…
privacy-button-server = Daten dieses Servers löschen…
privacy-button-erase = Ja, endgültig löschen
privacy-button-keep = Nein, behalten
privacy-confirm-user =
    { "" }**Deine Daten löschen, auf diesem und den anderen Servern des Bots?** Das lässt sich nicht zurücknehmen.
    Deine gespeicherten Figuren werden gelöscht; `/character export` gibt dir vorher eine Kopie. Deine ID und die Namen, die du gewählt hast, werden aus jedem Kampf entfernt. Die anderen können weiterspielen: Deine Kämpfer gehen an den Spielleiter, und wo du Spielleiter bist, übernimmt ein anderer Spieler. Die Protokolle dieser Kämpfe lassen sich danach nicht mehr prüfen.
privacy-confirm-server =
    { "" }**Alle Daten dieses Servers löschen?** Das lässt sich nicht zurücknehmen.
    Gelöscht werden alle Kämpfe, auch laufende, die gespeicherten Figuren aller, die Pakete und die Einstellungen. `/pack export` gibt dir vorher eine Kopie eines Pakets.
privacy-erased-user = Deine Daten sind gelöscht. Schon gesendete Nachrichten in Discord und die Sicherungen des Betreibers bleiben, wie sie sind.
privacy-erased-server = Die Daten dieses Servers sind gelöscht. Schon gesendete Nachrichten in Discord und die Sicherungen des Betreibers bleiben, wie sie sind.
privacy-nothing-erased = Es wurde nichts gelöscht.
privacy-erased-meanwhile = Während dieser Befehl lief, wurden deine Daten oder die des Servers gelöscht, daher wurde nichts gespeichert. Gib ihn noch einmal ein, wenn du ihn noch brauchst.
