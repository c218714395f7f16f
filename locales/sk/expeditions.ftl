label-expedition = Výprava ({ $game })
label-next-expedition = Ďalšia výprava: hĺbka { $depth }
expedition-note = Zakaždým nový príbeh. Keď vyhráte, ďalšia pôjde hlbšie.
expedition-listed = 🧭 **Výprava** · { expedition-note }
expedition-about = 🧭 Výprava v hĺbke { $depth }, zo seedu { $seed }.
expedition-too-deep = Hĺbka { $depth } ešte nie je otvorená. Ďalšiu otvoríte výhrou vo výprave v hĺbke { $deepest }.
expedition-lacks = Balíčky tohto servera nahradili v `{ $field }` všetko z druhu, ktorý výprava potrebuje. Dajte ich položkám iné mená.
piece-not-a-line = Text dielika je jeden riadok obyčajného textu.
piece-ward = Úloha má `ward` práve vtedy, keď jej `goal` je `protect`.
risk-of-way = **{ $way }** · { $text }
risk-fight-low = ⚔️ ľahší boj
risk-fight-high = 🔥 ťažký boj
risk-roll-low = 🎲 hoďte aspoň { $need }, bez rizika
risk-roll-high = 🎲 hoďte aspoň { $need }, inak to zabolí
risk-way-low = 🕊️ bezpečné
risk-way-high = 🔥 riskantné
risk-reward = 🎁 každý získa { $things }
list-premises = { $count } { $count ->
        [one] zápletka
        [few] zápletky
       *[other] zápletiek
    }
list-places = { $count } { $count ->
        [one] miesto
        [few] miesta
       *[other] miest
    }
list-gangs = { $count } { $count ->
        [one] banda
        [few] bandy
       *[other] bánd
    }
list-tasks = { $count } { $count ->
        [one] úloha
        [few] úlohy
       *[other] úloh
    }
list-events = { $count } { $count ->
        [one] príhoda
        [few] príhody
       *[other] príhod
    }
list-stops = { $count } { $count ->
        [one] zastávka
        [few] zastávky
       *[other] zastávok
    }
list-gates = { $count } { $count ->
        [one] brána
        [few] brány
       *[other] brán
    }
list-wares = { $count } { $count ->
        [one] tovar
        [few] tovary
       *[other] tovarov
    }
