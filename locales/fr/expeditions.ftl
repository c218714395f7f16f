label-expedition = Expédition ({ $game })
label-next-expedition = Expédition suivante : profondeur { $depth }
expedition-note = Une nouvelle histoire à chaque fois. Gagnez, et la suivante ira plus loin.
expedition-listed = 🧭 **Expédition** · { expedition-note }
expedition-about = 🧭 Une expédition de profondeur { $depth }, née de la graine { $seed }.
expedition-too-deep = La profondeur { $depth } n’est pas encore ouverte. Gagnez une expédition de profondeur { $deepest } pour ouvrir la suivante.
expedition-lacks = Les packs de ce serveur ont remplacé tous les `{ $field }` d’une sorte dont une expédition a besoin. Donnez d’autres noms aux leurs.
piece-not-a-line = Le texte d’un élément tient en une ligne de texte simple.
piece-ward = Une tâche a un `ward` si son `goal` est `protect`, et seulement alors.
risk-of-way = **{ $way }** · { $text }
risk-fight-low = ⚔️ un combat plus facile
risk-fight-high = 🔥 un combat difficile
risk-roll-low = 🎲 faites { $need } ou plus, sans risque
risk-roll-high = 🎲 faites { $need } ou plus, sinon gare aux bosses
risk-way-low = 🕊️ sans danger
risk-way-high = 🔥 risqué
risk-reward = 🎁 { $things } par héros
list-premises = { $count } { $count ->
        [one] intrigue
       *[other] intrigues
    }
list-places = { $count } { $count ->
        [one] lieu
       *[other] lieux
    }
list-gangs = { $count } { $count ->
        [one] clique
       *[other] cliques
    }
list-tasks = { $count } { $count ->
        [one] tâche
       *[other] tâches
    }
list-events = { $count } { $count ->
        [one] événement
       *[other] événements
    }
list-stops = { $count } { $count ->
        [one] halte
       *[other] haltes
    }
list-gates = { $count } { $count ->
        [one] seuil
       *[other] seuils
    }
list-wares = { $count } { $count ->
        [one] article
       *[other] articles
    }
