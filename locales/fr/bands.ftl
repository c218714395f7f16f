## Saved bands

kind-band = les groupes
band-heading = **{ $name }**
band-saved = Enregistré. **Mes personnages…** avant un combat, ou `/join`, fait entrer le groupe.
band-replaced = Enregistré, à la place de ton ancien groupe du même nom.
band-deleted = Ce groupe est supprimé. Tes personnages enregistrés restent.
band-missing = Absents, car le personnage a été supprimé ou son pack retiré : { $names }
band-all-missing = Tous les personnages de **{ $name }** ont été supprimés ou retirés avec leur pack. Entre avec d’autres, et garde-les avec `/band save`.
band-exists = Tu as déjà un groupe nommé **{ $name }**. Choisis un autre nom.
no-bands = Tu n’as aucun groupe sur ce serveur. Composes-en un dans un combat de warband, et garde-le avec `/band save`.
bands-count-too = Chaque groupe enregistré compte pour un : `/band delete` fait aussi de la place.
privacy-bands = - **Tes groupes enregistrés**, conservés et effacés avec tes personnages.

## Arranging a band

band-place-too-late = Le combat a commencé. Changer de place prend maintenant un tour, avec `/move`, et la réserve entre avec `/recruit`.
band-place-where = Indique où va **{ NOM($name) }**, avec `at` ou `reserve`.

## Edited characters, and the GM’s look at them

edited-character = ✏️ **{ $name }** : { $edits }
edits = comme { $model }, mais { $changes }
edit-of-field = { $field } { $before } → **{ $after }**
edit-same-value = valeur toujours **{ $value }**
characters-of = Les personnages enregistrés de { $user } :
characters-none-of = { $user } n’a aucun personnage enregistré sur ce serveur.
characters-not-your-player = { $user } n’a personne dans le combat de ce salon. Tu pourras regarder après son arrivée.

## A player’s fights, and their odds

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
odds-no-known-enemy = Tu ne connais aucun ennemi encore au combat : il n’y a donc pas de chances à donner.

## The pages behind “My characters…”

lobby-edited = { $stats } · ✏️ { $edits }
lobby-band-tools = **Mes personnages…** montre les fiches, les paquets et les chances, et permet de disposer et d’enregistrer ton groupe.
button-menu-back = Retour
button-topics = Consulter…
shortcut-odds = Chances
shortcut-fights = Mes combats
button-players = Personnages des joueurs…
button-band = Mon groupe…
pick-topic = Choisis ce que tu veux lire. Tout est aussi dans `/help`.
menu-topics = Qui est qui…
menu-decks = Le contenu d’un paquet…
pick-player = Choisis de qui voir les personnages enregistrés.
no-players-yet = Personne d’autre n’est encore entré.
menu-players = Choisis un joueur…
label-player-of = Qui joue { NOM($name) }
band-empty = Tu n’as encore personne dans ce combat. Reviens en arrière et choisis un groupe ou des personnages.
pick-member = Choisis qui placer, mettre en réserve ou retirer. La ligne 1 est la plus proche de l’ennemi.
menu-members = Choisis un des tiens…
note-in-reserve = En réserve
menu-places = Choisis une place…
label-place-at = Placer en { $place }
note-swaps = Échange sa place avec { NOM($name) }
button-reserve = En réserve
button-drop = Retirer
button-save-band = Enregistrer mon groupe…
form-save-band = Enregistrer mon groupe
form-band-name = Nom (remplace ton groupe du même nom)
band-save-how = Donne-lui un nom, avec `/band save name:`.
button-bands = Groupes enregistrés
menu-delete-band = Supprimer un groupe…
label-delete-band = Supprimer { $name }
band-confirm-delete = Supprimer ce groupe ? C’est irréversible.
button-delete-band = Oui, le supprimer
button-keep-band = Non, le garder
