label-expedition = Expedition ({ $game })
label-next-expedition = Nächste Expedition: Tiefe { $depth }
expedition-note = Jedes Mal eine neue Geschichte. Nach einem Sieg geht es tiefer.
expedition-listed = 🧭 **Expedition** · { expedition-note }
expedition-about = 🧭 Eine Expedition in Tiefe { $depth }, aus dem Seed { $seed }.
expedition-too-deep = Tiefe { $depth } ist noch nicht offen. Ein Sieg in Tiefe { $deepest } öffnet die nächste.
expedition-lacks = Die Pakete dieses Servers ersetzen alle `{ $field }` einer Art, die eine Expedition braucht. Gib ihren Einträgen andere Namen.
piece-not-a-line = Der Text eines Bausteins ist eine Zeile schlichter Text.
piece-ward = Eine Aufgabe hat genau dann ein `ward`, wenn ihr `goal` `protect` ist.
risk-of-way = **{ $way }** · { $text }
risk-fight-low = ⚔️ ein leichterer Kampf
risk-fight-high = 🔥 ein schwerer Kampf
risk-roll-low = 🎲 würfelt mindestens { $need }, ohne Gefahr
risk-roll-high = 🎲 würfelt mindestens { $need }, sonst tut es weh
risk-way-low = 🕊️ sicher
risk-way-high = 🔥 gewagt
risk-reward = 🎁 für jeden { $things }
list-premises = { $count } { $count ->
        [one] Aufhänger
       *[other] Aufhänger
    }
list-places = { $count } { $count ->
        [one] Ort
       *[other] Orte
    }
list-gangs = { $count } { $count ->
        [one] Bande
       *[other] Banden
    }
list-tasks = { $count } { $count ->
        [one] Aufgabe
       *[other] Aufgaben
    }
list-events = { $count } { $count ->
        [one] Ereignis
       *[other] Ereignisse
    }
list-stops = { $count } { $count ->
        [one] Station
       *[other] Stationen
    }
list-gates = { $count } { $count ->
        [one] Tor
       *[other] Tore
    }
list-wares = { $count } { $count ->
        [one] Ware
       *[other] Waren
    }
