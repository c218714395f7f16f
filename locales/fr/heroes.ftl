edit-of-purse = { $field } **+{ $added }**
adventure-needs-room = Une aventure enregistre ton héros pour que tout ce qu’il gagne te reste, mais il n’y a plus de place. Tu peux venir avec un héros déjà enregistré.
hero-busy = **{ $name }** est dans une autre aventure : { $adventure }. Fais venir ce personnage avec tout ce qu’il possède, ou choisis-en un autre.
hero-busy-fresh = Ton personnage **{ $name }** est dans une autre aventure ({ $adventure }) : tu en joues donc un nouveau.
button-bring = Faire venir { $name }
last-party-busy = **{ $name }** est dans une autre aventure ({ $adventure }) et ne sera pas du voyage. Qui joue ce personnage peut le faire venir en rejoignant le groupe.
undo-hero-busy = Cela ramènerait **{ $name }** d’une autre aventure ({ $adventure }). Ce sera possible quand ce personnage l’aura quittée.
