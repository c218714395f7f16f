## /oops

oops-behind-secrets = Tu as donné des ordres secrets depuis cette action. `/undo` les annule un par un, puis l’action elle-même.
