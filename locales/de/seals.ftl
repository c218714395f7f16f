game-seals = seals
game-seals-about = Taktik auf Hexfeldern, mit Reaktionen, Pistolen und Elementarmagie
help-seals = **seals**: Helden gegen die Gegner des Spielleiters, auf Hexfeldern.
    In deinem Zug nutzt du **Aktionen** und **Schritte** in beliebiger Reihenfolge:
    🏃 `/move`: Geh auf ein Feld oder zu jemandem. Eine Leiter kostet 2 Aktionen. Verlässt du die Reichweite eines Gegners, darf er zuschlagen.
    ⚔️ `/attack`: Ein Würfel muss den Verteidigungswert erreichen. Jedes Zielen (`aim`) kostet eine Aktion und gibt +1. Von hinten ist es ein Hinterhalt.
    🔫 Zwei Pistolenschüsse pro Runde sind kostenlos. `/reload` kostet 2 Aktionen.
    ✨ `/cast`: Wirke für 1 Aktion Siegel, so weit deine Konzentration reicht. Steh auf ihrem Element oder zahl 2 mehr. `/concentrate` erhält dauerhafte aufrecht, `/release` beendet eines.
    🐾 `/summon` ruft ein Monster, 🧪 `/use` heilt per Trank 5 Lebenspunkte: je 1 Aktion.
    🛡️ Wirst du getroffen oder geht ein Gegner von dir weg, darfst du mit `/react` reagieren.
    `/pass` beendet deinen Zug. Bei 0 Lebenspunkten bist du kampfunfähig. Nach einem Sieg teilt `/loot` die Münzen.

## Stat blocks

field-react = Reagieren
field-actions = Aktionen
field-blocks = Blocks
field-armour = Rüstung
field-concentration = Konzentration
field-power = Machtstufe
field-shots = Schüsse
field-reload = Nachladen
field-punchBonus = Faustbonus
field-wild = Wild
field-league = Liga
field-monsters = Monsterstapel
field-seals = Siegel
term-light = leicht
term-medium = mittel
term-heavy = schwer
term-wins-ties = Gewinnt bei Gleichstand
kind-seal = Siegel
kind-active-seal = aktives Siegel
kind-seal-target = Siegelziel
kind-pistol = Pistole
seals-element-fire = Feuer
seals-element-water = Wasser
seals-element-earth = Erde
seals-element-air = Luft
seals-kind-melee = Nahkampf
seals-kind-ranged = Fernkampf
seals-kind-pistol = Pistole
seals-kind-knuckles = Faustschlag
seals-weapon-has-area = Die Effekte einer Waffe gelten nur für den, den sie trifft. Lass `area` weg.
seals-ground-needs-sustained = Eine Mauer oder bremsender Boden bleibt nur, solange das Siegel aufrechterhalten wird. Ergänze `sustained: true`.
seals-sheet-weapon = ⚔️ **{ $weapon }** ({ $facts }): { $effects }
seals-sheet-empty = leer, Nachladen kostet noch { $owed }
seals-sheet-extra-action = Diese Kampfweise gibt pro Runde eine Aktion mehr.
seals-sheet-seal = ✨ **{ $spell }** ({ $facts }): { $effects }
seals-sheet-level = { $element }, Stufe { $level }
seals-sheet-resist = Widerstehen ab { $resist }
seals-sheet-sustained = bleibt, solange aufrechterhalten
seals-sheet-deck = 🐾 Noch im Monsterstapel: { $count }
seals-detail-initiative = ⚡ { $initiative }
seals-detail-blocks = { $count } { $count ->
        [one] Block
       *[other] Blocks
    }
seals-detail-seal = ✨ { $seal }

## Turns

seals-initiative = Initiative für **{ ACC($name) }**: 🎲 { $die } + Reagieren { $react } = **{ $value }**
seals-initiative-wild = Initiative für **{ ACC($name) }**: Laufweg { $move } + Liga { $league } = **{ $value }**
seals-waited = **{ NOM($name) }** wartet.
seals-option-wait-for = Auf { ACC($name) } warten
seals-waited-already = **{ NOM($name) }** hat in dieser Runde schon gewartet. Handle jetzt oder passe mit `/pass`.
seals-wait-too-late = Zum Warten ist es zu spät: Der Zug läuft schon. Mach weiter oder passe mit `/pass`.
seals-nobody-tied = Niemand, der noch drankommt, hat dieselbe Initiative wie **{ NOM($name) }**. Handle jetzt oder passe mit `/pass`.
seals-not-tied = Auf **{ ACC($name) }** kannst du nicht warten. Gleichauf und noch nicht dran gewesen: { $names }.
seals-turn-idle = **{ NOM($name) }** kann in diesem Zug nichts tun.
seals-too-few-actions = Das kostet { $cost } { $cost ->
        [one] Aktion
       *[other] Aktionen
    }, **{ NOM($name) }** hat aber { $left ->
        [0] keine mehr
       *[other] nur noch { $left }
    }.
seals-actions-outside-fight = Aktionen lassen sich nur setzen, solange der Kampf läuft.
seals-cue-left = Übrig: { $left }
seals-left-actions = { $count } { $count ->
        [one] Aktion
       *[other] Aktionen
    }
seals-left-steps = { $count } { $count ->
        [one] Schritt
       *[other] Schritte
    }
seals-left-shots = { $count } { $count ->
        [one] Schuss
       *[other] Schüsse
    }
seals-left-concentration = { $count } Konzentration
seals-note-actions = { $actions ->
        [0] keine Aktion
        [one] 1 Aktion
       *[other] { $actions } Aktionen
    }
seals-potion-for-drinker = Ein Heiltrank heilt nur den, der ihn trinkt. Lass `target` weg.

## Moving

seals-climbed = 🪜 **{ NOM($name) }** klettert von { $from } nach **{ $to }**, für { $actions } { $actions ->
        [one] Aktion
       *[other] Aktionen
    }.
seals-no-steps = **{ NOM($name) }** kommt in diesem Zug nicht weiter. Handle von hier aus oder passe mit `/pass`.
seals-no-ladder = { $place } liegt auf einer anderen Ebene, und keine freie Leiter führt dorthin.
seals-cannot-climb = Nach { $place } zu klettern kostet { $cost } { $cost ->
        [one] Aktion
       *[other] Aktionen
    }, **{ NOM($name) }** hat aber { $left ->
        [0] keine mehr
       *[other] nur noch { $left }
    }.
seals-note-climb = Klettern für { $actions } { $actions ->
        [one] Aktion
       *[other] Aktionen
    }
seals-note-provokes = Gelegenheitsangriff durch { ACC($names) }

## Attacking

seals-term-damage = { $amount } Schaden
seals-term-ambush = +{ $amount } Hinterhalt
seals-term-armour = −{ $amount } SR
seals-term-piercing = { $amount } trotz SR
seals-note-attack = { $weapon }: { $damage } Schaden, { $actions ->
        [0] keine Aktion
        [one] 1 Aktion
       *[other] { $actions } Aktionen
    }
seals-note-ambush = Hinterhalt! { $weapon }: { $damage } Schaden, { $actions ->
        [0] keine Aktion
        [one] 1 Aktion
       *[other] { $actions } Aktionen
    }
seals-too-far = **{ NOM($name) }** ist { $steps } { $steps ->
        [one] Feld
       *[other] Felder
    } { $range ->
        [0] entfernt, und das wirkt nur auf einen selbst.
        [1] entfernt.
       *[other] entfernt, die Reichweite ist aber { $range }.
    }
seals-target-out = **{ NOM($name) }** ist kampfunfähig und kein Ziel mehr.
seals-other-level = **{ NOM($name) }** steht auf einer anderen Ebene. Dorthin reicht Nahkampf nur zwischen einer Leiter und den erhöhten Feldern daneben.
seals-ranged-engaged = **{ NOM($name) }** steht neben einem Gegner und kann von dort nicht schießen.
seals-pistol-engaged = **{ NOM($name) }** steht neben einem Gegner und kann mit der Pistole nur auf Nachbarn schießen.
seals-aim-negative = `aim` ist die Zahl der zusätzlichen Aktionen: 0 oder mehr.
seals-try-weapons = Ohne Zielen ginge es mit `weapon:` { $weapons }.

## Pistols

seals-no-shots = **{ NOM($name) }** hat in dieser Runde keinen Schuss mehr.
seals-pistol-empty = **{ NOM($weapon) }** ist leer. Lade erst mit `/reload` nach.
seals-no-pistol = **{ NOM($name) }** hat keine Pistole zum Nachladen.
seals-pistol-loaded = **{ NOM($weapon) }** ist schon geladen.
seals-all-loaded = **{ NOM($name) }** hat keine leere Pistole.
seals-reloaded = { $owed ->
        [0] 🔫 **{ NOM($name) }** lädt { ACC($weapon) } nach.
        [one] 🔫 **{ NOM($name) }** lädt { ACC($weapon) } nach und braucht dafür noch 1 Aktion.
       *[other] 🔫 **{ NOM($name) }** lädt { ACC($weapon) } nach und braucht dafür noch { $owed } Aktionen.
    }

## Reactions

seals-cue-block = 🛡️ **{ NOM($name) }** verliert gleich { $damage } { $damage ->
        [one] Lebenspunkt
       *[other] Lebenspunkte
    }. Blocken?
seals-cue-blocks-left = Übrige Blocks in dieser Runde: { $count }
seals-cue-opportunity = ⚔️ **{ NOM($mover) }** verlässt die Reichweite **{ GEN($name) }**. Zuschlagen?
seals-cue-reaction = Der Kampf wartet auf eine Reaktion.
seals-option-block = Blocken
seals-option-take = Einstecken
seals-option-strike = Zuschlagen
seals-option-let-go = Ziehen lassen
seals-let-go = **{ NOM($name) }** lässt die Gelegenheit verstreichen.
seals-move-broken-off = Der Stoß beendet die Bewegung **{ GEN($name) }**. Die übrigen Schritte bleiben erhalten.
seals-react-first = Beantworte erst die Frage, mit `/react`.
seals-nothing-to-react-to = Gerade gibt es nichts zu reagieren. Wenn es so weit ist, wirst du gefragt.
seals-block-or-from = `from` sagt schon, wann geblockt wird. Gib entweder das oder `block` an.
seals-answers-set = Die festen Antworten für **{ ACC($name) }** sind gespeichert. { $answers }
seals-answers = Blocks: { $block }. Gelegenheitsangriffe: { $opportunity }.
seals-answer-ask = fragen
seals-answer-always = immer
seals-answer-never = nie
seals-answer-wisely = außer es droht ein viel härterer Treffer
seals-answer-from = ab { $damage } Schaden

## Seals

seals-concentrated = 🧘 **{ NOM($name) }** konzentriert sich und hat { $concentration } Konzentration.
seals-concentrated-already = **{ NOM($name) }** hat sich in diesem Zug schon konzentriert und kann den Rest für `/cast` nutzen.
seals-too-little-concentration = **{ $spell }** kostet hier { $cost } Konzentration, **{ NOM($name) }** hat aber { $left ->
        [0] keine mehr
       *[other] nur noch { $left }
    }.
seals-try-element = Auf einem Feld mit { $element } kostet es { $surcharge } weniger.
seals-try-releasing = Aktive Siegel werden zuerst bezahlt, außer du beendest sie mit `/release`.
seals-too-little-element = **{ $spell }** braucht { $level } { $level ->
        [one] Feld
       *[other] Felder
    } mit { $element }, die Arena hat aber { $count ->
        [0] keines
       *[other] nur { $count }
    }.
seals-surcharged = fern von seinem Element { $surcharge } teurer
seals-choose-hex = Sag, wohin **{ $spell }** soll, mit `target:` und einem Feld wie `C3`.
seals-already-up = **{ $spell }** liegt schon auf **{ DAT($target) }**. `/concentrate` erhält das Siegel aufrecht.
seals-cannot-vanish = **{ NOM($name) }** wurde gerade gesehen und kann in diesem Zug nicht wieder unsichtbar werden.
seals-note-cast = Kostet { $cost }: { $effects }
seals-seal-on = { $spell } auf { DAT($target) }
seals-kept = ✨ **{ NOM($name) }** erhält **{ $spell }** aufrecht, für { $cost } Konzentration.
seals-cue-upkeep = ✨ Aktiv: { $seals }. `/concentrate` oder `/cast` erhält { $count ->
        [one] das Siegel
       *[other] die Siegel
    } aufrecht, für { $cost } Konzentration.
seals-cue-kept = ✨ Aktiv: { $seals }. { $count ->
        [one] Das Siegel
       *[other] Die Siegel
    } im nächsten Zug aufrechtzuerhalten kostet { $cost } Konzentration.
seals-none-up = **{ NOM($name) }** hat kein aktives Siegel zum Beenden.
seals-ended-released = **{ NOM($name) }** beendet das Siegel **{ $spell }**.
seals-ended-lapsed = **{ NOM($name) }** erhält das Siegel **{ $spell }** nicht aufrecht, und es verblasst.
seals-ended-broken = **{ NOM($name) }** verliert das Siegel **{ $spell }**.
seals-cut-off = Eine Mauer hält das Siegel { $spell } von **{ DAT($name) }** ab.

## Summoning

seals-summoned = 🐾 **{ NOM($name) }** zieht **{ ACC($monster) }** vom Monsterstapel!
seals-monster-entered = **{ NOM($name) }** erscheint auf { $place } und ist sofort dran.
seals-no-summoner = **{ NOM($name) }** kann keine Monster rufen. `/sheet` zeigt, was geht.
seals-fight-too-large = Die Figuren in diesem Kampf bräuchten mit ihren Monsterstapeln mehr als { $megabytes } MB. Nimm weniger oder solche mit kleineren Stapeln.
seals-deck-empty = **{ NOM($name) }** hat schon alle Monster des Stapels gerufen.
seals-no-room = Neben **{ DAT($name) }** ist kein Feld frei. Geh mit `/move` dorthin, wo Platz ist.

## Why the autopilot would do it

seals-why-block = Ein Block hält den ganzen Treffer ab.
seals-why-save-block = Dieser Treffer tut nicht weh, also heb deinen Block auf.
seals-why-free-strike = Dieser Angriff kostet nichts.
seals-why-potion = Du bist schwer verletzt, und ein Heiltrank heilt dich.
seals-why-summon = Ein Monster kämpft sofort für dich.
seals-why-reload = Eine geladene Pistole schießt ohne Aktion.
seals-why-release = Dieses Siegel hilft nicht mehr.
seals-why-keep-up = So wirken deine Siegel weiter.
seals-why-pass = In diesem Zug hilft nichts anderes mehr.
seals-why-finish = Das kann **{ ACC($name) }** besiegen.
seals-why-ambush = Ein Hinterhalt trifft öfter und härter.
seals-why-aim = Mit Zielen triffst du leichter.
seals-why-no-blocks = **{ NOM($name) }** kann jetzt nicht blocken.
seals-why-wear-down = **{ NOM($name) }** kann nicht jeden Treffer blocken.
seals-why-best-attack = Das ist von hier aus dein bester Angriff.
seals-why-wall = Die Mauer hält einen Gegner fern.
seals-why-slow = Das bremst einen Gegner, der näher kommt.
seals-why-many = Das erwischt mehrere Gegner auf einmal.
seals-why-unblockable = Ein Siegel kann niemand blocken.
seals-why-hinder = Das macht **{ DAT($name) }** den Kampf schwerer.
seals-why-heal = **{ NOM($name) }** braucht Heilung.
seals-why-vanish = Wen man nicht sieht, den kann man nicht angreifen.
seals-why-help = Das hilft **{ DAT($name) }** im Kampf.
seals-why-search = Lauf herum, dann stößt du auf die Versteckten.
seals-why-behind = Von dort kannst du von hinten angreifen.
seals-why-attack-from = Von dort kannst du **{ ACC($name) }** angreifen.
seals-why-element = Auf diesem Feld kosten deine Siegel weniger.
seals-why-cover = Dort hat niemand freie Schussbahn auf dich.
seals-why-to-cover = Das ist der Weg in die Deckung.
seals-why-climb = Die Leiter bringt dich zu deinen Gegnern.
seals-why-distance = Dort hältst du Abstand und bleibst in Reichweite.
seals-why-in-range = Von dort ist ein Gegner in Reichweite.
seals-why-round = Der kurze Weg ist versperrt, also geh außen herum.
seals-why-closer = So kommst du näher an den Kampf.

## Surprise, facings and plans

seals-started-surprised = ⚔️ **Ein Hinterhalt! Die Gegner schlagen zuerst zu, von hinten.**
seals-turned = 🔧 **{ NOM($name) }** blickt jetzt nach { $way }.
seals-why-harder-hit = Spar dir den Block für einen späteren Treffer auf.
seals-why-keep-strike = Spar dir den freien Angriff für jemand anderen auf.
