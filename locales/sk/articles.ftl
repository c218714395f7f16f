### What `/help` says of the entries of packs, and of conditions.

shelf-creature = bytosť
shelf-spell = kúzlo
shelf-seal = pečať
shelf-weapon = zbraň
shelf-power = schopnosť
shelf-card = karta
shelf-band = oddiel
shelf-deck = balíček
shelf-encounter = stretnutie
shelf-condition = stav

article-label = { $name } ({ $kind }, { $game })
article-heading = **{ $name }** · { $kind }, { $game }
article-with-icon = { $icon } { $text }
article-item = **{ $name }**: { $text }
article-card = **{ $name }** ×{ $copies }: { $text }
article-count = { $count ->
        [1] { $name }
       *[other] { $name } ×{ $count }
    }
article-map = Mapa: { $map }
article-every-turn = v každom ťahu
article-uses = { $uses }× za boj
article-grows = S každým stupňom moci silnie. Na stupni 1: { $effects }
article-passive = { $bonus }, natrvalo
article-in-deck = { $copies }× v balíčku **{ $deck }**
article-reserve = V zálohe: { $names }

article-invisible = Súperi postavu nevidia a nemôžu na ňu mieriť, no plošný účinok ju zasiahne. Útokom sa prezradí.
article-stunned = Postava stráca ťah.
article-burning = Postava stratí 1 život na konci každého svojho ťahu, aj cez brnenie.
article-frozen = Postava sa nemôže hýbať, ale môže konať.
article-soaked = Postava má Obranu o 1 nižšiu.
article-poisoned = Postava stratí 1 život na začiatku každého svojho ťahu, aj cez brnenie.
