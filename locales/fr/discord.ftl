## What Discord withholds, whatever the permissions say

lacks-membership = ⚠️ Le bot n’est pas dans ce fil privé, il n’y a donc pas de suivi. **@Mentionne**-le ici, et le suivi arrivera à la prochaine commande.
lacks-uploads = ⚠️ Discord a limité l’envoi de fichiers sur ce serveur : les plateaux sont affichés en texte.
file-not-attached = ⚠️ Discord a limité l’envoi de fichiers sur ce serveur : le fichier ne peut pas être joint. S’il est court, son texte suit.
