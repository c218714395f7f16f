button-sure = Áno: { $choice }
button-not-sure = Nie, naspäť
confirm-quit = Dobrodružstvo sa tým skončí pre všetkých. Dobrodruhom ostane, čo majú. Chceš ho ukončiť?
confirm-concede = Celá tvoja skupina opustí hru a už sa nevráti. Chceš sa vzdať?
confirm-leave = Všetci tvoji dobrodruhovia odídu z boja a ostatní ho môžu prehrať. Chceš odísť?
confirm-part = Všetci tvoji dobrodruhovia odídu z družiny a ostatní pôjdu ďalej bez nich. Chceš odísť?
confirm-undo = Posledný príkaz sa vráti, nech ho dal ktokoľvek, a jeho hody prepadnú. Chceš ho vrátiť?
