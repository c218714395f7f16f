### The life of a fight in any game, from its opening to its record.

## Opening and closing

no-fight = Il n’y a pas encore de combat ici. Ouvres-en un avec `/combat new`.
not-started = Le combat n’a pas commencé. Son MJ le lance avec `/combat start`.
    .warband = Le combat n’a pas commencé. Son hôte le lance avec `/combat start`.
fight-running = Ce salon a déjà un combat. Son MJ, { $gm }, peut y mettre fin avec `/combat end`. Tu peux aussi ouvrir le tien dans un fil.
    .warband = Ce salon a déjà un combat. Son hôte, { $gm }, peut y mettre fin avec `/combat end`. Tu peux aussi ouvrir le tien dans un fil.
too-many-fights = Ce serveur a déjà { $most } combats ouverts. Termines-en d’abord un avec `/combat end`.
no-last-party = Ce salon n’a pas d’ancien groupe à ramener. Commence sans groupe.
fight-opened = 📜 { $gm } ouvre un combat de **{ $game }**.
last-party-other-game = Ici, le dernier groupe jouait à { $game }. Ouvre ce jeu-là, ou commence sans ce groupe.
last-party-without = Le personnage **{ $name }** a été supprimé et ne sera pas du voyage.
try-one-off = Pour un ennemi de ton cru, donne aussi ses caractéristiques, comme `life:3 attack:2 defence:1 move:4`.
fight-set-aside = Ce combat était illisible : il a été clos tel quel, et tu peux en ouvrir un autre. L’admin du bot peut chercher { $reference } dans le journal.
setup-changed = 🔧 Le combat est préparé à nouveau.
setup-left-out = **{ NOM($name) }** n’a pas sa place dans ce combat et reste en arrière.
no-rematch = Il n’y a ici aucun combat à rejouer. Ouvre-en un avec `/combat new`.

## The GM’s controls

nothing-to-undo = Il n’y a plus rien à annuler. `/combat end` clôt le combat.
undone = ↩️ Le MJ annule : `{ $command }`
    .warband = ↩️ L’hôte annule : `{ $command }`
undone-secretly = ↩️ Le MJ annule la dernière commande.
    .warband = ↩️ L’hôte annule la dernière commande.
auto-on = 🤖 Le bot joue désormais le camp du MJ.
    .warband = 🤖 Le bot joue désormais le camp de l’hôte.
auto-once = 🤖 Le bot joue le camp du MJ pendant une phase.
    .warband = 🤖 Le bot joue le camp de l’hôte pendant une phase.
auto-off = 🤖 Le MJ reprend son camp en main.
    .warband = 🤖 L’hôte reprend son camp en main.
auto-hands-back = 🤖 Rien n’est décidé après { $rounds } { $rounds ->
        [one] tour de table
       *[other] tours de table
    } : le bot rend la main au MJ.
    .warband = 🤖 Rien n’est décidé après { $rounds } { $rounds ->
        [one] tour de table
       *[other] tours de table
    } : le bot rend la main à l’hôte.
auto-over-budget = 🤖 Ce combat demande plus de réflexion que le bot ne peut en consacrer à une réponse. Il rend son camp au MJ. `/gm auto` le fait continuer.
    .warband = 🤖 Ce combat demande plus de réflexion que le bot ne peut en consacrer à une réponse. Il rend son camp à l’hôte. `/gm auto` le fait continuer.
auto-failed = 🤖 Le bot n’a pas pu calculer son coup et rend son camp au MJ.
    .warband = 🤖 Le bot n’a pas pu calculer son coup et rend son camp à l’hôte.
auto-thinking = 🤖 Le bot réfléchit…
lives-in-words = 🔧 Les PV des ennemis sont désormais décrits en mots.
lives-in-numbers = 🔧 Les PV des ennemis sont désormais donnés en chiffres.
already-gm = { $gm } est déjà MJ. Désigne qui prend la relève avec `to:`.
    .warband = { $gm } est déjà hôte. Désigne qui prend la relève avec `to:`.
handed-over = 🔧 { $gm } remplace { $old } comme MJ.
    .warband = 🔧 { $gm } remplace { $old } comme hôte.
lock-on = 🔒 La table est fermée : aucun nouveau joueur ne la rejoint.
lock-off = 🔓 La table est ouverte aux nouveaux joueurs.
table-locked = 🔒 Cette table est fermée aux nouveaux joueurs. { $gm } peut l’ouvrir avec `/gm lock mode:off`.
wounds-on = 🩹 Les blessures restent d’un combat à l’autre.
wounds-off = 🩹 Les héros commencent chaque combat en pleine forme.

## Consent

consent-asked = 🤝 { $asker } demande : `{ $command }`
    Il faut l’accord de { $users }. Réponds par un bouton ci-dessous ou avec `/consent`. Sauf pour rejoindre une équipe, le silence vaut accord après un jour, ou après le délai du serveur pour passer.
consent-given = { $user } est d’accord.
consent-by-silence = 🤝 Personne n’a refusé à temps, donc { $asker } obtient : `{ $command }`
consent-declined = { $user } refuse : `{ $command }`
consent-not-asked = Rien n’attend ton accord. Une demande expire dès que le combat avance.

## /oops

oops-asked = 🙈 { $asker } aimerait reprendre sa dernière action. D’accord, { $users } ?
oops-not-last = La dernière action n’est pas la tienne. Le MJ peut remonter plus loin avec `/undo`.
    .warband = La dernière action n’est pas la tienne. L’hôte peut remonter plus loin avec `/undo`.
oops-behind-secrets = Tu as donné des ordres secrets depuis cette action. `/undo` les annule un par un, puis l’action elle-même.

## Waiting

ping-awaited = { $user }, à toi de jouer.
ping-reminder = ⏰ { $user }, le combat t’attend toujours.
time-is-up = ⏰ Le temps est écoulé : le bot fait avancer le combat.
log-since = **Ton dernier tour, et tout ce qui a suivi :**

## Being away

away-asked = 🤝 { $asker } doit partir. { $user }, veux-tu jouer **{ NOM($names) }** en attendant ?
away-to-user = 😴 { $user } joue **{ NOM($names) }** jusqu’au `/back`.
away-to-bot = 😴 Le bot joue **{ NOM($names) }** jusqu’au `/back`.
came-back = 👋 { $user } reprend **{ NOM($names) }**.
away-to-owner = Ce personnage est déjà à cette personne. `/back` le lui rend.
away-already = C’est déjà le cas. `/back` y met fin.
back-not-away = Personne ne te remplace. C’est `/away` qui le demande.
you-are-away = On te remplace en ce moment. `/back` te rend tes tours.
all-away = 😴 Tout le monde est parti : le combat attend un `/back`.
detail-away = 😴
shortcut-oops = Oups !
shortcut-away = Laisser jouer le bot
shortcut-return = Me revoilà

## /combat list

fights-heading = **Tes combats en cours**
fights-none = Tu n’es dans aucun combat en cours sur ce serveur. `/combat new` en ouvre un.
fights-newest = Seuls tes { $most } combats les plus récents ont été regardés.
fights-awaited = **À toi**
fights-not-started = pas commencé
fights-round = tour de table { $round }
fights-as-gm = MJ
    .warband = Hôte
fights-aftermath = après le combat
fights-away = { $name } 😴

## The seed and the record

seed-promised = -# 🔒 Empreinte de la graine : `{ $hash }`
seed-renewed = -# 🔒 Le combat est rouvert, avec de nouveaux dés. Empreinte de la graine : `{ $hash }`
seed-revealed =
    -# 🔓 Graine : `{ $seed }`
    -# Empreinte de l’historique : `{ $hash }`
seed-restored = ⏪ Le bot a été restauré à partir d’une sauvegarde. Ce combat reprend là où elle l’a laissé, avec de nouveaux dés. Empreinte de la graine : `{ $hash }`
exported-closed = Voici l’historique complet. `khumaar verify` en vérifie les dés.
exported-running = Voici ce que le salon a vu jusqu’ici. Une fois le combat clos, l’historique contient aussi la graine et les secrets.
exported-redacted = Voici l’historique. Les données d’un joueur en ont été effacées, il ne peut donc plus être vérifié.
exported-compressed = Il est compressé pour tenir, et `khumaar verify` le lit tel quel.
export-too-large = Même compressé, cet historique est trop gros pour Discord. L’admin du bot l’a dans la base de données, et `/combat log` en montre la fin.
secrets-stay-with-bot = Ce combat contient des secrets des packs du serveur : le bot joue donc les ennemis, sauf si son MJ peut utiliser `/pack`.
exported-without-secrets = Voici ce que le salon a vu. L’historique complet contient des secrets des packs du serveur, et n’est remis qu’à ceux qui peuvent utiliser `/pack`.
