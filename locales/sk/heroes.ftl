edit-of-purse = { $field } **+{ $added }**
adventure-needs-room = Dobrodružstvo tvojho dobrodruha uloží, aby ti ostalo všetko, čo získa, ale na ďalšieho už nie je miesto. S uloženým sa pridať môžeš.
hero-busy = Postava **{ $name }** je na inom dobrodružstve: { $adventure }. Priveď ju sem so všetkým, čo má, alebo si vyber inú.
hero-busy-fresh = Tvoja postava **{ $name }** je na inom dobrodružstve ({ $adventure }), a tak sa pridávaš s novou.
button-bring = Priviesť sem: { $name }
last-party-busy = Postava **{ $name }** je na inom dobrodružstve ({ $adventure }), a tak nejde s vami. Jej hráč ju môže priviesť, keď sa pridá.
undo-hero-busy = Tým by sa postava **{ $name }** vrátila z iného dobrodružstva ({ $adventure }). Vrátiť to pôjde, až keď z neho odíde.
