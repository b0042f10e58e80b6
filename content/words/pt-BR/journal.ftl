command-journal = Seus melhores peixes, poções, finais e conquistas
    .help = `/journal` tem seus recordes, e conquistas para resgatar

journal-title =
    { $tab ->
        [fish] ## 📗 Diário: peixes
        [feats] ## 📗 Diário: poções e histórias
        [cases] ## 📗 Diário: casos
       *[achievements] ## 📗 Diário: conquistas
    }
journal-tab =
    { $tab ->
        [fish] Peixes
        [feats] Poções e histórias
        [cases] Casos
       *[achievements] Conquistas
    }
journal-fish = { $fish } × { $count } · recorde **{ $weight }**
journal-fish-unseen = -# { $fish } · onde procurar: { $water }
journal-fish-hint = ❔ *{ $hint }*
    .legend = 👑 *{ $hint }*
journal-species = -# { $count } de { $total } espécies
journal-first-waters = As primeiras águas
journal-shut = 🔒 grau { $rank }
journal-card = { $title }: os peixes. Os que você não pescou são silhuetas.
journal-potion = { $potion } · já preparou { $count }
journal-progress = -# { $bar } { $count }/{ $goal } · { coins }
journal-earned = 🏅 Já conquistou: { $names }
journal-claim = Resgatar
journal-claimed = ### 🏅 Você resgatou { coins }

refusal-nothing-to-claim = 🏅 Você já resgatou tudo o que ganhou até agora.
