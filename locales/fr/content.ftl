### Reading and writing packs, tables and stat blocks.
### Words in `code` are typed just so in a file, and stay in English.

## The list of problems

pack-refused = Le fichier **{ $file }** est inutilisable. { $count ->
        [one] Voici le problème
       *[other] Voici les problèmes
    } :
pack-stats-refused = Ces caractéristiques sont inutilisables :
pack-in-line = Ligne { $number } : { $problem }
pack-in-row = Ligne { $number } : { $problem }
pack-in-field = **{ $field }** : { $problem }
pack-did-you-mean = { $problem } Voulais-tu dire « { $nearest } » ?
pack-more-problems = Il y a { $count } { $count ->
        [one] autre problème
       *[other] autres problèmes
    }.
pack-countless-problems = Il y a au moins { $count } { $count ->
        [one] autre problème
       *[other] autres problèmes
    }.

## Files

pack-too-large = Le fichier dépasse { $most } Mo. Découpe-le en plusieurs packs.
pack-too-many-entries = Le fichier a plus de { $most } entrées. Découpe-le en plusieurs packs.
pack-too-deep = Il y a ici plus de { $most } niveaux d’imbrication : aucun pack n’en demande autant.
pack-empty-file = Le fichier est vide.
pack-workbook-too-large = Le classeur dépasse { $most } Mo une fois décompressé. Copie les créatures dans un nouveau, ou enregistre leur feuille en CSV.
pack-workbook-damaged = Ce classeur ou cette archive est endommagé ou incomplet. Enregistre-le à nouveau en .xlsx ou en CSV.
pack-is-old-workbook = C’est un ancien fichier Office (.xls, .doc), ou un fichier protégé par mot de passe. Enregistre le tableau en .xlsx ou en CSV, sans mot de passe.
pack-is-other-workbook = C’est un fichier LibreOffice ou Numbers, ou un classeur binaire. Enregistre le tableau en .xlsx ou en CSV.
pack-is-archive = C’est une archive. Décompresse-la, et utilise le pack ou le tableau qu’elle contient.
pack-is-picture = C’est une image, pas un fichier texte. Utilise le tableau lui-même, enregistré en .xlsx ou en CSV.
pack-is-document = C’est un document (PDF, Word ou RTF). Copie son tableau dans un tableur, ou enregistre le pack en texte brut.
pack-is-web-page = C’est une page web ou du XML. Télécharge le fichier lui-même plutôt que sa page, ou copie le tableau dans un tableur.
pack-is-database = C’est une base de données. Utilise un pack en YAML ou en JSON, ou un tableau de créatures.
pack-is-record = C’est l’historique d’un combat, que lit `khumaar verify`. Un pack s’obtient avec `/pack export`.
pack-not-text = Il y a ici un caractère de contrôle, qu’un texte brut ne contient pas. Enregistre le pack en YAML ou en JSON, ou le tableau en CSV, en UTF-8.
pack-not-utf8 = Une lettre n’est pas en UTF-8 ici. Enregistre le fichier en UTF-8 (dans un tableur, en « CSV UTF-8 » ou en .xlsx). Là où il montre un �, retape la lettre.

## YAML and JSON

pack-json-syntax = JSON n’accepte pas « { $found } » ici. Regarde s’il manque juste avant une virgule, un crochet, une accolade ou un guillemet droit.
pack-json-cut-short = Le fichier se termine sans refermer tous ses crochets et ses accolades.
pack-yaml-syntax = Ce n’est pas du YAML valide. Cherche ici et juste au-dessus un deux-points, une virgule, un crochet ou un guillemet manquant, ou une ligne mal alignée. Un texte qui commence par un symbole se met entre guillemets droits.
pack-yaml-indent = YAML ne sait pas à quoi rattacher ceci. Aligne les champs d’une même entrée, referme crochets et accolades, mets une espace après chaque deux-points, et des guillemets droits autour d’un texte qui en contient un.
pack-yaml-tab = YAML s’indente avec des espaces. Remplace les tabulations.
pack-yaml-several = Un fichier contient un seul pack, mais `---` en commence un autre ici.
pack-yaml-tag = YAML prend « { $found } » pour une balise, et les packs n’en ont pas. Mets entre guillemets droits un texte qui commence par un point d’exclamation.
pack-yaml-comment = YAML prend le `#` après « { $found } » pour le début d’un commentaire. Mets entre guillemets droits un nom qui en contient un, ou une espace après le `#` d’un commentaire.
pack-note-comment = À la ligne { $line }, « { $found } » a été pris pour un commentaire. Si cela fait partie du texte, mets tout le texte entre guillemets.
pack-note-comment-in-list = Dans la liste qui commence à la ligne { $line }, « { $found } » a été pris pour un commentaire. Si c’est un élément, mets-le entre guillemets.
pack-yaml-lost-row = « { $found } » ressemble à une rangée de la carte que YAML prendrait pour un commentaire, ou collerait à la précédente. Mets chaque rangée sur sa propre ligne, après un tiret et entre guillemets.
pack-yaml-unknown-alias = Aucune ancre plus haut ne s’appelle « { $found } ». Mets entre guillemets droits un texte qui commence par un astérisque.
pack-yaml-blown-up = Une fois ses alias développés, le fichier serait trop gros.
pack-yaml-too-dense = Le fichier a trop de valeurs pour être lu en YAML. Découpe-le en plusieurs packs, ou enregistre-le en JSON.

## The top of a pack

pack-no-name = Il faut un nom au pack. Dans un fichier, écris par exemple `pack: mes-monstres`.
pack-not-a-pack = { $looks } Un pack commence par `pack:` et son nom, puis `rules:` et son jeu, suivis de listes comme `creatures:`.
pack-document-is-list = Ce n’est qu’une liste.
pack-document-is-table = Cela ressemble à un tableau, dont le nom de fichier doit finir par .csv.
pack-document-is-text = Cela ressemble à du simple texte.
pack-no-rules = Il faut au pack `rules:` suivi de son jeu : { $games }.
pack-unknown-rules = Aucun jeu ne s’appelle « { $found } ». Choisis { $games }.
pack-other-rules = Le fichier est pour { $own }, mais tu as demandé { $asked }. Enlève l’option `rules`.
pack-newer-version = Le pack est en version { $found }, et ce Khumaar ne lit que jusqu’à la version { $newest }. Demande à l’admin du bot de le mettre à jour.
pack-bad-version = « { $found } » n’est pas une version. Écris { $newest }, ou enlève ce champ.
pack-not-a-list = Il faut ici une liste d’entrées. Commence chacune par un tiret en YAML, ou mets-les entre crochets en JSON.

## Tables

pack-table-no-column = Il manque au tableau une colonne « { $field } ».
pack-table-no-rows = Il n’y a aucune créature sous l’en-tête.
pack-table-too-wide = Le tableau a plus de { $most } colonnes. Ne garde que celles de la fiche.
pack-table-too-many = Le fichier a des tableaux avec plus de { $most } en-têtes différents. Donne-leur les mêmes colonnes, ou découpe le fichier.
pack-table-side-by-side = Deux tableaux sont ici côte à côte. Déplace l’un sous l’autre.
pack-cell-date = Cette cellule est une date ou une heure, ce qu’un tableur fait de saisies comme 2-4 ou 1:30. Mets-la au format nombre ou texte, et retape-la.
pack-cell-percentage = Cette cellule est un pourcentage. Mets-la au format nombre ou texte, et retape-la.
pack-cell-error = « { $found } » est une erreur du tableur, et non une valeur. Corrige la formule de la cellule, ou tape sa valeur.
pack-cell-formula = La formule « { $found } » a été enregistrée sans résultat. Ouvre le fichier dans un tableur, fais-le recalculer et enregistre-le, ou tape la valeur.
pack-table-other-rules = Le tableau a été lu pour { $read }, mais ses colonnes font penser à { $likelier }. Précise le jeu avec l’option `rules`.
pack-table-above-header = On dirait une créature, mais elle est au-dessus de l’en-tête. Mets-la en dessous.
pack-table-stray-cell = « { $found } » est dans la colonne { $column }, qui n’a pas de titre. Donne-lui-en un, ou mets entre guillemets droits une cellule qui contient des virgules.
pack-table-open-quote = Un guillemet s’ouvre ici et n’est jamais refermé.
pack-table-greedy-quote = Un guillemet s’ouvre ici et englobe les lignes suivantes dans sa cellule, jusqu’au prochain. Retire-le, ou écris `""""` s’il est voulu.
pack-table-foreign-columns = Une fiche n’a pas de champ pour ces colonnes : { $found }. Mets `#` devant chacun de leurs titres, et elles seront ignorées. Les champs sont : { $fields }.
pack-table-other-list = Cela ressemble à un tableau de { $list }, mais un tableau ne peut contenir que des créatures. Écris-les dans un pack YAML ou JSON, dans sa liste « { $list } ».
pack-table-no-header = { $looks } Un tableau de créatures a un en-tête qui nomme au moins { $fields }, puis une créature par ligne.
pack-looks-pack = Cela ressemble à un pack, dont le nom de fichier doit finir par .yaml ou .json.
pack-looks-script = Cela ressemble à un script pour `khumaar play`.
pack-looks-sideways = Ce tableau est couché, avec une créature par colonne. Copie-le, et colle-le en le transposant.
pack-looks-stat-block = Cela ressemble à une fiche, que prend l’option `stats` de `/spawn` ou de `/character edit`.
pack-looks-spaced = Seuls des espaces séparent ces colonnes. Mets des virgules entre elles.
pack-looks-map = Cela ressemble à une carte, qui va dans la liste `maps` d’un pack.
pack-looks-headless = Aucun en-tête n’a été trouvé : le tableau commence directement par « { $found } ».
pack-looks-other-table = Cela ressemble à un tableau d’autre chose, avec les colonnes « { $found } ».
pack-looks-prose = Cela ressemble à du simple texte, qui commence par « { $found } ».
pack-note-prose = Le texte hors du tableau a été ignoré, d’abord à la ligne { $row } (« { $found } »).
pack-note-sheets = Seule la feuille « { $found } » a été lue, et non : { $skipped }. Pour en importer une autre, enregistre-la dans un fichier à part.
pack-note-hidden-rows = Les lignes masquées ont été lues comme les autres : { $found }. Supprime celles dont tu ne veux pas.
pack-note-hidden-columns = Les colonnes masquées ont été lues comme les autres : { $found }. Supprime celles dont tu ne veux pas.
pack-note-other-table = Le tableau de la ligne { $row } (« { $found } ») n’a pas d’en-tête de caractéristiques, et a été ignoré.
pack-note-spill = À la ligne { $row }, « { $found } » a été pris pour une note de la colonne « { $heading } ». Si cela appartient à « { $before } », mets toute cette cellule entre guillemets.
pack-note-title = La ligne { $row } (« { $found } ») a été ignorée comme titre.
pack-note-remarks = La colonne « { $found } » ne fait pas partie d’une fiche et a été ignorée.
pack-note-descriptions = Des descriptions ont été coupées à { $most } caractères, la première à la ligne { $row }.
pack-note-total = La ligne { $row } fait le total des autres et a été ignorée.

## Fields and values

pack-unknown-field = Il n’y a pas de champ « { $found } » ici.
pack-unknown-field-among = Il n’y a pas de champ « { $found } » ici. Les champs sont : { $fields }.
pack-repeated-field = Ce champ figure deux fois. Gardes-en un seul.
pack-repeated-field-as = Ce champ figure deux fois, sous les noms « { $first } » et « { $second } ». Gardes-en un seul.
pack-repeated-name = L’entrée de la ligne { $number } porte déjà ce nom. Les majuscules et les accents ne distinguent pas deux noms.
pack-misplaced-field = Ce champ ne va pas avec les autres de son entrée.
pack-field-alone = Il faut ici un deux-points et une valeur.
pack-missing = Ce champ manque. Il faut { $allowed }.
pack-empty-item = C’est vide, alors qu’il faut { $allowed }. En YAML, un texte qui commence par `#` se met entre guillemets droits.
pack-wrong-kind = Il faut ici { $allowed }.
pack-wrong-value = « { $found } » ne convient pas. Il faut { $allowed }.
pack-ambiguous-number = « { $found } » peut vouloir dire { $small } ou { $large }. Écris le nombre que tu veux.
pack-long-list = Il y a ici { $count } { $count ->
        [one] élément
       *[other] éléments
    }, alors qu’il faut { $allowed }.
pack-long-legend = Une légende compte au plus { $most } symboles.
pack-bad-symbol = Un symbole est un seul caractère visible.
pack-unknown-reference = Aucun pack n’a « { $found } » parmi ses { $list }.
pack-stat-without-value = Il faut ici une valeur. Pour l’effacer, écris « { $field }: » sans rien après.

## Each of these completes “Il faut …”.

pack-allowed-name = un nom
pack-allowed-text = un texte de 1 à { $most } caractères
pack-allowed-number = un nombre entier de { $least } à { $most }
pack-allowed-flag = oui ou non
pack-allowed-list = { $least ->
        [0] une liste d’au plus { $most }
       *[other] une liste de { $least } à { $most }
    } { $most ->
        [one] élément
       *[other] éléments
    }
pack-allowed-legend = des symboles, chacun avec ce qu’il représente
pack-allowed-fields = une entrée avec des champs parmi : { $fields }

## Exporting

pack-export-not-a-table = Un tableau ne contient que des créatures, et ce pack a aussi des { $lists }. Exporte-le en YAML ou en JSON.
pack-export-only-json = Dans ce format, ce pack ne pourrait pas être réimporté. Exporte-le en JSON.
pack-export-too-large = Ce pack est devenu trop gros pour tenir dans un seul fichier réimportable.

## Faults in an adventure or a piece of an expedition

adventure-one-kind = Indique exactement un champ parmi { $kinds }.
adventure-story-lines = Une scène a au plus { $most } lignes de texte simple. Coupe-la en deux.
adventure-scene-missing = La scène « { $name } » manque. Ajoute-la, ou indiques-en une autre.
adventure-name-twice = « { $name } » figure deux fois. Renomme l’un des deux.
adventure-scene-out-of-reach = Aucun chemin ne mène de la première scène à « { $name } ». Ajoutes-en un, ou retire-la.
adventure-no-ending = La scène « { $name } » ne mène à aucune fin. Donne-lui un chemin vers une scène avec `ending: true`.
adventure-roll-certain = Ce jet donne de { $least } à { $most } : avec `need: { $need }`, il a toujours la même issue, qui ne mène à aucune fin. Change `need` ou `dice`.
adventure-too-many-enemies = Le combat d’une scène compte au plus { $most } ennemis. Retires-en : des copies s’ajoutent au besoin.
adventure-map-too-small = Le plateau doit avoir de la place pour { $heroes } héros en plus des ennemis. Agrandis-le.
adventure-too-large = Avec tout ce qu’elle nomme, une aventure peut faire { $kilobytes } Ko. Coupe-la en deux.
adventure-faulty = Le combat de la scène « { $scene } » ne peut pas être mis en place avec les packs de ce serveur.
adventure-flag-unset = Aucune scène ne pose le marqueur « { $name } ». Mets-le dans le `sets` d’une scène, ou indiques-en un autre.
adventure-thing-ungiven = Aucune scène ne donne l’objet « { $name } ». Mets-le dans les `things` du `gift` d’une scène, ou indiques-en un autre.
adventure-name-unknown = Aucune scène ne pose de marqueur ni ne donne d’objet nommé « { $name } ». Vérifie l’orthographe, ou retire-le.
adventure-stuck = Un groupe peut rester bloqué ici, sans chemin ouvert vers une fin. Ajoutes-en un sans `needs` : on ne peut compter ni sur une classe ni sur des pièces.
adventure-stuck-with = Un groupe peut rester bloqué ici, sans chemin ouvert vers une fin, s’il a : { $names }. Ajoutes-en un sans `needs` : on ne peut compter ni sur une classe ni sur des pièces.
adventure-way-never-open = Le chemin « { $way } » n’est jamais ouvert : aucun groupe n’arrive ici avec ce qu’il faut, ou un chemin précédent du même nom passe toujours avant. Change ses `needs`, ou retire-le.
adventure-roll-stat-certain = Avec une valeur ajoutée, ce jet donne toujours le même résultat pour certains groupes, et ne mène à aucune fin. Fais que `won` y mène, et `lost` aussi si les dés seuls n’atteignent pas `need`.
adventure-too-tangled = Ses scènes, marqueurs et objets forment plus de { $most } combinaisons, trop pour la vérification. Efface ceux qui ne servent plus avec `clears`, dans les scènes suivantes.
adventure-fight-source = Donne à un combat soit `encounter`, soit `map` et `enemies`, et peut-être `goal`.
adventure-too-many-needs = Au plus { $most } des `enemies` d’un combat peuvent avoir des `needs`. Écris un second combat pour le reste.
adventure-without-needs = Le combat doit aussi marcher sans les ennemis qui ont des `needs`. { $fault }
adventure-asides-long = Les apartés d’une scène ont en tout { $most } caractères au plus. Raccourcis-les, ou coupe la scène en deux.
adventure-victory-early = Seule une scène avec `ending: true` peut avoir `victory`. Déplace-le dans une telle scène.
piece-not-a-line = Le texte d’un élément tient en une ligne de texte simple.
piece-ward = Une tâche a un `ward` si son `goal` est `protect`, et seulement alors.
pack-bad-open = Il faut `true` ou `false`.
