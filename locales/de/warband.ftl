game-warband = warband
game-warband-about = Teams in Schlachtreihen, mit Karten und Gold, bis nur eines übrig ist
help-warband = **warband**: 2 bis 6 Teams in Schlachtreihen. Das letzte Team gewinnt.
    Mit `/join` bringst du einen fertigen Trupp oder einzelne Figuren. Die schnellste beginnt. In deinem Zug machst du **eine** Sache:
    ⚔️ `/attack`: Nahkampf geht von Front zu Front. Eine Fernwaffe erreicht bei 4, 5 oder 6 jeden. Das Ziel weicht aus, wenn es höchstens seine Verteidigung würfelt.
    ✨ `/cast`: Wirke einen Zauber, für Mana. Eine Wunde unterbricht die Zauberformel.
    🃏 `/draw`: Zieh eine oder zwei Karten, für je 2 Gold. Eine darfst du sofort auf dich spielen.
    🎒 `/use`: Nutze eine Karte oder Kraft. `/sheet` zeigt deine Handkarten, nur dir.
    🏃 `/move`: Wechsle den Platz in deinen Reihen. Wer vor dir steht, deckt dich.
    📯 `/recruit`: Wirb eine Figur aus deiner Reserve an, für ihren doppelten Wert.
    Oder du passt mit `/pass`. Besiegte Gegner bringen ihren Wert in Gold. Mit `/leave` gibst du auf.

field-mana = Mana
field-value = Wert
field-faction = Fraktion
field-powers = Kräfte
field-gold = Gold
term-armour-training = Rüstungstraining
kind-deck = Stapel
kind-recruit = Reservefigur
kind-place-or-teammate = Platz oder Teammitglied

## Packs

warband-power-unclear = Eine passive Kraft hat nur einen `bonus`. Jede andere hat `effects` und keinen eigenen `bonus`.
warband-card-unclear = Eine Karte braucht `slot`, `weapon`, `damage`, `spell` oder `effects`, damit klar ist, was sie ist.
warband-card-misplaced-field = { $field } passt auf einer Karte nicht zu { $other }. Lass eines davon weg.
warband-card-held = Waffen und alles mit `hands` gehören in den Slot `hand`.
warband-band-place-shared = Auf diesem Platz steht schon jemand aus dem Trupp.
warband-too-many-weapons = Die Waffen **{ GEN($name) }** brauchen mehr als zwei Hände. Streich eine aus den Werten.

## Teams

warband-founded = 🚩 Team **{ $team }** hisst sein Banner.
warband-disbanded = Team **{ $team }** wird aufgelöst.
warband-handed-on = 🚩 { $user } führt jetzt Team **{ $team }**.
warband-taken-over = { $user } führt jetzt **{ ACC($name) }**.
warband-entered = **{ NOM($name) }** tritt für Team **{ $team }** auf { $place } an.
warband-entered-reserve = ⛺ **{ NOM($name) }** kommt in die Reserve von Team **{ $team }**.
warband-strength = Team **{ $team }** hat Stärke **{ $strength }** von { $most }.
warband-morale-high = eine Fraktion: Alle beginnen mit 1 Lebenspunkt mehr
warband-morale-even = zwei Fraktionen: Die Lebenspunkte bleiben gleich
warband-morale-low = { $factions } Fraktionen: Alle beginnen mit { $life } { $life ->
        [one] Lebenspunkt
       *[other] Lebenspunkten
    } weniger
warband-morale-gained = 🔥 Team **{ $team }** besteht aus einer einzigen Fraktion: Alle erhalten 1 Lebenspunkt.
warband-morale-lost = 🌧️ Team **{ $team }** mischt { $factions } Fraktionen: Alle verlieren { $life } { $life ->
        [one] Lebenspunkt
       *[other] Lebenspunkte
    }, behalten aber mindestens 1.
warband-too-strong = Damit hätte Team **{ $team }** Stärke { $strength }, die Grenze ist aber { $most }. Wähl jemanden mit weniger Wert oder stell jemanden in die Reserve. Ein anderes Team nennst du mit `team:`.
warband-too-many-teams = In einen Kampf passen höchstens { $most } Teams. Frag mit `team:`, ob du bei einem mitmachen darfst.
warband-too-few-teams = Zum Kämpfen braucht es zwei Teams. Spieler machen mit `/join` mit, und `/spawn` stellt ein Team des Spielleiters auf.
warband-too-late = Nach Kampfbeginn kommt niemand mehr dazu. Ein Team wächst mit `/recruit`.
warband-cannot-slip-away = **{ NOM($name) }** kann nach Kampfbeginn nicht allein gehen. Mit `/leave` ohne `as` gibst du alle deine Figuren auf.
warband-team-fields-nobody = Team **{ $team }** hat niemanden in seinen Reihen. Es muss mit `/join` jemanden aufstellen oder mit `/leave` gehen.
warband-team-is-hosts = Team **{ $team }** gehört dem Spielleiter. Nenn mit `team:` ein anderes.
warband-team-is-players = Team **{ $team }** gehört einem Spieler. Nenn mit `team:` ein anderes.
warband-bad-team-name = Gib dem Team mit `team:` einen anderen Namen, mit höchstens { $most } Zeichen. „draw“ geht nicht.
warband-band-comes-whole = **{ $band }** ist ein ganzer Trupp mit eigenen Namen, Plätzen und Reserve. Gib dazu nur `team:` an.
warband-reserve-has-no-place = Die Reserve steht außerhalb der Reihen. Gib entweder `at` oder `reserve` an.
warband-too-many-cards = Ein Server kann höchstens { $cards } verschiedene Karten in { $decks } Stapeln haben, die des Startpakets eingerechnet. Lass welche weg, leg Stapel zusammen oder schaff Platz mit `/pack remove`.
warband-reserve-full = In eine Reserve passen höchstens { $most } Figuren. Schaff Platz mit `/leave`.
warband-team-playing = 🚩 Team **{ $team }** ist zurück im Kampf.
warband-team-beaten = 🏴 Team **{ $team }** hat niemanden mehr und scheidet aus.
warband-team-conceded = 🏳️ Team **{ $team }** gibt auf.
warband-closed-won = 🏆 **Team { $team } gewinnt!**
warband-closed-draw = 🏁 Die letzten Teams fallen zugleich. **Unentschieden!**

## Lines

warband-no-such-place = „{ $typed }“ liegt nicht in den Reihen. Sie reichen von A1 bis E3.
warband-try-places = Die Plätze reichen von A1 bis E3.
warband-place-taken = Auf { $place } steht schon ein Teammitglied.
warband-formation-full = In die Reihen passen höchstens { $most } Figuren. Weitere müssen in der Reserve warten.
warband-already-there = **{ NOM($name) }** steht schon auf { $place }. Wähl einen anderen Platz.
warband-moved-by-choice = **{ NOM($name) }** geht von { $from } nach **{ $to }**.
warband-moved-by-gm = 🔧 **{ NOM($name) }** wird von { $from } nach **{ $to }** versetzt.
warband-swapped-by-choice = **{ NOM($name) }** geht auf **{ $to }**, und **{ NOM($other) }** übernimmt { $from }.
warband-swapped-by-gm = 🔧 **{ NOM($name) }** wird auf **{ $to }** versetzt, **{ NOM($other) }** auf { $from }.
warband-note-swap = tauscht mit { DAT($name) }
warband-is-dead = **{ NOM($name) }** ist tot. Wähl jemanden aus den Reihen.
warband-is-in-reserve = **{ NOM($name) }** ist in der Reserve. Wähl jemanden aus den Reihen.

## Attacks

warband-attacker-behind = **{ NOM($name) }** steht hinter einem Teammitglied und hat keine Fernwaffe. Geh mit `/move` nach vorn oder tu etwas anderes.
warband-target-behind = **{ NOM($name) }** steht außer Reichweite, hinter einem Teammitglied.
warband-revived = 🔧 **{ NOM($name) }** ist zurück in den Reihen, auf { $place }.
warband-gold-by-bounty = 🪙 Team **{ $team }** erbeutet { $amount } Gold: { $before } → **{ $after }**
warband-gold-by-gm = 🔧 Gold von Team **{ $team }** geändert: { $before } → **{ $after }**

## Spells and powers

warband-no-spells = **{ NOM($name) }** kennt keinen Zauber. Zauberkarten und Kräfte nutzt du mit `/use`.
warband-needs-mana = Das kostet { $cost } Mana, **{ NOM($name) }** hat aber { $mana ->
        [0] keines
       *[other] nur { $mana }
    }. `/sheet` zeigt, was sonst geht.
warband-not-on-self = **{ NOM($name) }** kann das nicht gegen sich selbst richten.
warband-only-on-self = **{ NOM($name) }** kann das nur auf sich selbst anwenden. Lass `target` weg.
warband-only-on-drawer = Direkt nach dem Ziehen lässt sich eine Karte nur auf **{ ACC($name) }** spielen. Mit `/pass` hebst du sie für später auf.
warband-incantation-began = 🕯️ **{ NOM($name) }** beginnt, **{ $spell }** auf **{ ACC($target) }** zu wirken. Die Wirkung folgt { $turns ->
        [one] im nächsten Zug.
       *[other] in { $turns } Zügen.
    }
warband-incantation-continues = 🕯️ **{ NOM($name) }** murmelt weiter. Der Zauber **{ $spell }** wirkt { $turns ->
        [one] im nächsten Zug.
       *[other] in { $turns } Zügen.
    }
warband-incantation-completed = ✨ **{ NOM($name) }** vollendet den Zauber **{ $spell }**!
warband-incantation-wasted = 💨 **{ NOM($name) }** zaubert vergebens: Das Ziel von **{ $spell }** ist fort.
warband-incantation-broken = 💨 Die Wunde unterbricht **{ ACC($name) }**, und der Zauber **{ $spell }** verpufft.
warband-power-spent = **{ NOM($name) }** hat **{ $power }** für diesen Kampf aufgebraucht. `/sheet` zeigt, was übrig ist.
warband-power-once-a-turn = **{ NOM($name) }** hat **{ $power }** in diesem Zug schon eingesetzt. Tu etwas anderes oder passe mit `/pass`.
warband-power-passive = Die Kraft **{ $power }** wirkt immer, du musst sie nicht einsetzen.

## Cards

warband-drew = 🃏 **{ NOM($name) }** zieht eine Karte vom Stapel **{ $deck }**. Gold: { $before } → **{ $after }**
warband-drew-card = ↳ **{ $card }**: { $text }
warband-deck-refilled = 🔀 Der Stapel **{ $deck }** wird aus seiner Ablage neu gemischt.
warband-deck-short = { $left ->
        [0] Der Stapel **{ $deck }** ist leer, seine Ablage auch. Zieh von einem anderen.
       *[other] Der Stapel **{ $deck }** hat nur noch eine Karte. Lass `second` weg oder nenn einen anderen.
    }
warband-draw-needs-gold = Eine Karte kostet { $each } Gold, und Team **{ $team }** hat { $gold }. Besiegte Gegner bringen mehr.
warband-already-drew = Nach dem Ziehen kannst du nur eine der neuen Karten mit `/use` spielen oder mit `/pass` passen.
warband-nothing-to-use = So heißt keine Karte und keine Kraft **{ GEN($name) }**. `/sheet` zeigt alle.
warband-card-played = 🃏 **{ NOM($name) }** spielt **{ $card }**: { $text }.
warband-card-for-factions = Diese Karte ist nur für die Fraktion { $factions }, also nicht für **{ ACC($name) }**. Heb sie für jemand anderen auf.
warband-card-for-casters = Diese Karte ist nur für Zauberkundige, also nicht für **{ ACC($name) }**. Heb sie für jemanden mit Mana auf.
warband-needs-training = **{ NOM($name) }** hat kein Rüstungstraining. Heb die Karte für jemanden auf, der es hat.
warband-needs-replace = **{ NOM($name) }** hat dafür keinen Platz. Sag mit `replace:`, was weg soll: { $choices }.
warband-nothing-to-replace = Das ersetzt nichts, was **{ NOM($name) }** trägt. Lass `replace` weg.
warband-replaced = ↳ **{ NOM($name) }** legt ab: { $things }.

## Recruiting

warband-recruited = 📯 **{ NOM($name) }** wirbt **{ ACC($recruit) }** für Platz { $place } an. Gold: { $before } → **{ $after }**
warband-reserve-empty = Team **{ $team }** hat niemanden in der Reserve. Für Gold gibt es auch Karten, mit `/draw`.
warband-recruit-too-strong = Mit **{ DAT($name) }** hätte Team **{ $team }** Stärke { $strength }, mehr als die { $ceiling } vom Anfang. Anwerben geht erst nach einem Verlust.
warband-recruit-needs-gold = **{ NOM($name) }** kostet { $cost } Gold, und Team **{ $team }** hat { $gold }. Besiegte Gegner bringen mehr.

## Reasons for a hint

warband-why-finish = Das kann **{ DAT($name) }** den Rest geben.
warband-why-interrupt = Eine Wunde bricht den Zauber ab, den **{ NOM($name) }** gerade wirkt.
warband-why-only-target = Nur **{ NOM($name) }** ist in Reichweite.
warband-why-weakest = Von den Gegnern in Reichweite hat **{ NOM($name) }** am wenigsten Leben.
warband-why-best-target = Ein Treffer gegen **{ ACC($name) }** schadet dem anderen Team am meisten.
warband-why-no-dodging = Dem kann **{ NOM($name) }** nicht ausweichen.
warband-why-harm-many = Das trifft mehrere Gegner auf einmal.
warband-why-stun = Das hält **{ ACC($name) }** eine Weile auf.
warband-why-weaken = Das macht **{ ACC($name) }** schwächer.
warband-why-heal = **{ NOM($name) }** ist verletzt und braucht Heilung.
warband-why-help = Damit kämpft **{ NOM($name) }** besser.
warband-why-help-many = Das hilft Freunden, die beieinanderstehen.
warband-why-free = Das ist gratis: Du bist danach noch dran.
warband-why-harder = Damit schlägt **{ NOM($name) }** härter zu.
warband-why-safer = Damit ist **{ NOM($name) }** besser geschützt.
warband-why-draw = Eine Karte nützt dir jetzt mehr als dein Gold.
warband-why-draw-two = Zwei Karten sind zwei Chancen auf eine gute.
warband-why-recruit = Mit **{ DAT($name) }** kämpft einer mehr für dein Team.
warband-why-front = **{ NOM($name) }** kämpft vorne am besten.
warband-why-lines = Kämpfer gehören nach vorne und schützen die anderen.
warband-why-keep = Keine neue Karte hilft gerade. Du behältst sie für später.
warband-why-pass = Gerade würde nichts helfen.

## Terms for gear, spells and powers

warband-weapon-melee = Nahkampfwaffe, { $damage } Schaden
warband-weapon-missile = Fernwaffe, { $damage } Schaden
warband-slot-hand = in der Hand
warband-slot-ring = Ring
warband-slot-armour = Rüstung
warband-slot-boots = Stiefel
warband-slot-helmet = Helm
warband-term-two-hands = zweihändig
warband-term-self = nur auf sich selbst
warband-term-mana = { $mana } Mana
warband-term-gold = { $gold } Gold
warband-term-backlash = kostet { $life } { $life ->
        [one] Lebenspunkt
       *[other] Lebenspunkte
    }
warband-term-incantation = { $turns ->
        [0] sofort
        [one] dauert 1 Zug
       *[other] dauert { $turns } Züge
    }
warband-term-free = einmal pro Zug kostenlos
warband-term-uses = noch { $left } von { $uses }
warband-term-factions = nur { $factions }
warband-term-casters = nur Zauberkundige

## Status and sheets

warband-cue-means = Team **{ $team }** hat { $gold } Gold und { $cards ->
        [0] keine Karten.
        [one] 1 Karte.
       *[other] { $cards } Karten.
    }
warband-cue-drawn = Spiel eine eben gezogene Karte mit `/use` oder behalte sie mit `/pass`.
warband-detail-defence = 🛡️ { $defence }
warband-detail-strength = Stärke { $strength }/{ $most }
warband-detail-reserve = Reserve: { $names }
warband-detail-incantation = 🕯️ { $spell } in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }
warband-detail-incantation-at = 🕯️ { $spell } auf { ACC($target) } in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }
warband-sheet-reserve = ⛺ In der Reserve. Anwerben kostet { $cost } Gold.
warband-sheet-gear = 🎒 **{ $name }**: { $text }
warband-sheet-spell = ✨ **{ $name }**: { $text }
warband-sheet-power = ⚡ **{ $name }**: { $text }
warband-sheet-passive = ⚡ **{ $name }** (passiv): { $text }
warband-sheet-card = { $copies ->
        [one] 🃏 **{ $name }**: { $text }
       *[other] 🃏 **{ $name }** × { $copies }: { $text }
    }
