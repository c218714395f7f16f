### Saved characters and bands, and what they gain.

## Characters

character-heading = **{ $name }** ({ $game })
character-created = Deine Figur ist fertig. `/character edit` ändert sie, `/join` bringt sie in einen Kampf.
character-changed = Gespeichert. In Kämpfen, in denen die Figur schon ist, bleiben die alten Werte.
character-deleted = Diese Figur ist gelöscht:
character-exported = Hier ist deine Figur. `/character import` liest sie auf jedem Server ein.
characters-imported = { $count } { $count ->
        [one] Figur
       *[other] Figuren
    } importiert.
character-edit-how = Gib die Änderungen als Optionen an, etwa `life:5` oder `stats:range=4`.
character-exists = Du hast schon eine Figur namens **{ $name }**. Wähl einen anderen Namen.
character-would-be-replaced = Du hast schon eine Figur namens **{ $name }**. Mit `replace:true` ersetzt du sie.
character-gone = Diese Figur gibt es nicht mehr. `/character list` zeigt deine.
character-purse = 👛 **{ NOM($name) }** hat jetzt 🪙 { $coins } und 🧪 { $potions }.
no-characters = Du hast auf diesem Server keine Figuren. Mach dir eine mit `/character create`.
not-characters = Eine Figurendatei enthält nur Kreaturen. Zauber, Waffen und Spielpläne kommen mit `/pack import`.
too-many-characters = Du kannst hier höchstens { $most } { $most ->
        [one] Figur
       *[other] Figuren
    } haben. Schaff Platz mit `/character delete`.
too-many-server-characters = Dieser Server hat schon { $most } { $most ->
        [one] Figur
       *[other] Figuren
    }. Jemand muss mit `/character delete` Platz schaffen.
form-stats = Ein „Feld: Wert“ pro Zeile
keep-too-early = Einen Helden kannst du erst nach dem Kampf behalten. Seine Münzen aus früheren Kämpfen hat er dabei.
keep-nobody = Du hast in diesem Kanal keinen Helden gespielt, den du behalten könntest.
character-kept = Behalten, mit allem Gewonnenen. Mit `/join` kommt die Figur wieder mit.

## Edited characters, and the GM’s look at them

edited-character = ✏️ **{ $name }**: { $edits }
edits = wie { $model }, aber { $changes }
edit-of-field = { $field } { $before } → **{ $after }**
edit-same-value = Wert weiterhin **{ $value }**
characters-of = Die gespeicherten Figuren von { $user }:
characters-none-of = { $user } hat auf diesem Server keine gespeicherten Figuren.
characters-not-your-player = { $user } hat niemanden im Kampf dieses Kanals. Du kannst nach dem Beitritt nachsehen.
edit-of-purse = { $field } **+{ $added }**

## A hero who is on another adventure

adventure-needs-room = Ein Abenteuer speichert deinen Helden, damit dir alles Gewonnene bleibt, doch für einen weiteren ist kein Platz. Mit einem gespeicherten kannst du beitreten.
hero-busy = **{ $name }** ist in einem anderen Abenteuer: { $adventure }. Hol die Figur mit allem, was sie hat, herüber, oder wähle eine andere.
hero-busy-fresh = Deine Figur **{ $name }** ist in einem anderen Abenteuer ({ $adventure }), darum spielst du mit einer neuen.
button-bring = { $name } herüberholen
last-party-busy = **{ $name }** ist in einem anderen Abenteuer ({ $adventure }) und kommt nicht mit. Wer die Figur spielt, kann sie beim Beitreten herüberholen.
undo-hero-busy = Das würde **{ $name }** aus einem anderen Abenteuer ({ $adventure }) zurückholen. Es geht erst, wenn die Figur dieses verlassen hat.

## Levels and talents

field-talents = Talente
field-experience = Erfahrung
kind-talent = angebotenes Talent
list-talents = { $count } { $count ->
        [one] Talent
       *[other] Talente
    }
earned = ⭐ +{ $xp } Erfahrung
level-reached = 🎉 **Stufe { $level }:** { $names }!
level-progress = Stufe { $level } · ⭐ { $xp }/{ $next }
level-top = Stufe { $level } · ⭐ { $xp }
lesson-cue = { NOM($name) } ist jetzt auf Stufe { $level }! Wähl ein Talent.
lesson-heading = **{ NOM($name) }** kann für Stufe { $level } eines davon lernen:
talent-learnt = 🎓 **{ NOM($name) }** hat ein neues Talent: **{ $talent }**.
shortcut-learn = Meine Talente
learn-nobody = Nur gespeicherte Helden lernen Talente. Ein Abenteuer speichert deinen, nach einem Kampf auch `/character keep`.
learn-nothing = Gerade gibt es kein Talent zu wählen. Jede neue Stufe bringt eines, und Kämpfe bringen Stufen.
learn-not-yours = Das wählt, wer **{ ACC($name) }** spielt. `/character learn` zeigt deine eigenen Talente.
learn-after-fight = **{ NOM($name) }** kämpft gerade. Das Talent wartet bis danach.
gain-weapon = Waffe: { $weapon }
gain-monster = Monster zum Rufen: { $monster }
talent-for = Ab Stufe { $level }, Klassen: { $classes }
talent-for-all = Ab Stufe { $level }, für alle Klassen
talent-gives-nothing = Ein Talent muss etwas geben. Ergänze { $fields }.

## /party

shortcut-onward = Ein Abenteuer wählen
shortcut-heroes = Unsere Gruppe
party-none = In diesem Kanal haben sich noch keine Helden versammelt. `/adventure start` beginnt ihre Geschichte.
party-heading = **Die Gruppe**
party-hero = **{ $name }** ({ $user }) · { $level }
party-more = und { $count } weitere
party-stories = 📚 **Beendet:** { $names }
party-no-stories = 📚 Noch ist keine Geschichte beendet.
party-trophies = 🏆 **Trophäen:** { $names }

## Gifts

count-coins = { $count } { $count ->
    [one] Münze
    *[other] Münzen
    }
count-potions = { $count } { $count ->
    [one] Heiltrank
    *[other] Heiltränke
    }
gift-gained = 🎁 **{ NOM($name) }** bekommt { $things }.
gift-lost = **{ NOM($name) }** verliert { $things }.
gift-out-of-range = { $field }: **{ NOM($name) }** hat { $has }, und es müssen 0 bis { $most } bleiben.
give-nothing = Sag, was es geben soll. Unter null nimmst du Münzen und Tränke weg. Die Optionen sind `coins:`, `potions:`, `xp:`, `item:` und `spell:`.
give-only-saved = Zwischen Kämpfen kann nur ein gespeicherter Charakter etwas bekommen. `/character keep` speichert einen fertigen Helden.
give-no-purse = **{ $name }** gehört zu einem Spiel, in dem niemand Münzen oder Tränke behält. Gib Gold während eines Kampfes.
handed = 🎁 **{ NOM($name) }** gibt **{ DAT($other) }**: { $things }.
gift-granted = 🎁 **{ NOM($name) }** bekommt: { $things }.
gift-experience = { $xp } Erfahrung
gm-gifts = 🎁 **{ NOM($name) }** hat von einem Spielleiter: { $things }
give-what = Sag, was du gibst. Die Optionen sind `coins:`, `potions:` und `item:`.
give-to-self = Wähl einen anderen Helden, der es bekommt.
give-other-game = Helden können nur Helden desselben Spiels etwas geben.
give-after-fight = Im Kampf ist keine Zeit für Geschenke. Gib es, sobald er entschieden ist.
give-too-much = **{ NOM($name) }** hat nur 🪙 { $coins } und 🧪 { $potions }.
give-no-things = **{ NOM($name) }** hat nichts Gekauftes oder Geschenktes zum Weitergeben. Talente, Rüstung und die Anfangsausrüstung bleiben.
give-has-not = **{ NOM($name) }** hat das in diesem Kampf nicht dabei: { $item }. Gib es danach.
give-cannot-spare = Ohne { $item } wäre ein Wert von **{ DAT($name) }** zu niedrig. `/character edit` kann ihn erhöhen.
give-only-heroes = **{ NOM($name) }** ist kein Held eines Spielers und kann nur Münzen und Tränke bekommen.
give-spent-elsewhere = **{ NOM($name) }** hat das anderswo ausgegeben. `/character list` zeigt, was übrig ist.
undo-passed-on = **{ NOM($name) }** hat das inzwischen weitergegeben: { $item }. Zurücknehmen geht, sobald es wieder da ist.
share-set = **{ $name }**: Der Anteil an den Münzen dieses Kampfes ist jetzt { $coins }. Den Besitz ändert `/gm give`.

## Saved bands

kind-band = Trupp
band-heading = **{ $name }**
band-saved = Gespeichert. **Meine Figuren…** vor dem Kampf oder `/join` bringt den Trupp mit.
band-replaced = Gespeichert, anstelle deines früheren Trupps mit diesem Namen.
band-deleted = Dieser Trupp ist gelöscht. Deine gespeicherten Figuren bleiben.
band-missing = Fehlt, weil die Figur gelöscht oder ihr Paket entfernt wurde: { $names }
band-all-missing = Alle Figuren von **{ $name }** wurden gelöscht oder mit ihrem Paket entfernt. Tritt mit anderen an und speichere sie mit `/band save`.
band-exists = Du hast schon einen Trupp namens **{ $name }**. Wähl einen anderen Namen.
no-bands = Du hast auf diesem Server keine Trupps. Stell in einem warband-Kampf einen zusammen und behalte ihn mit `/band save`.
bands-count-too = Jeder gespeicherte Trupp zählt als eine, also schafft auch `/band delete` Platz.
band-place-too-late = Der Kampf hat begonnen. Ein Platzwechsel kostet jetzt einen Zug, mit `/move`, und die Reserve kommt mit `/recruit`.
band-place-where = Sag mit `at` oder `reserve`, wohin **{ NOM($name) }** soll.
