command-journal = Tus mejores capturas, pociones, finales y logros
    .help = `/journal` tiene tus récords y logros por cobrar

journal-title =
    { $tab ->
        [fish] ## 📗 Diario: peces
        [feats] ## 📗 Diario: pociones e historias
        [cases] ## 📗 Diario: casos
       *[achievements] ## 📗 Diario: logros
    }
journal-tab =
    { $tab ->
        [fish] Peces
        [feats] Pociones e historias
        [cases] Casos
       *[achievements] Logros
    }
journal-fish = { $fish } × { $count } · récord **{ $weight }**
journal-fish-unseen = -# { $fish } · dónde buscar: { $water }
journal-fish-hint = ❔ *{ $hint }*
    .legend = 👑 *{ $hint }*
journal-species = -# { $count } de { $total } especies
journal-first-waters = Las primeras aguas
journal-shut = 🔒 rango { $rank }
journal-card = Peces de { $title }. Los que no has pescado son siluetas.
journal-potion = { $potion } · preparaste { $count }
journal-progress = -# { $bar } { $count }/{ $goal } · { coins }
journal-earned = 🏅 Conseguiste: { $names }
journal-claim = Cobrar recompensas
journal-claimed = ### 🏅 Cobras { coins }

refusal-nothing-to-claim = 🏅 Ya cobraste todo lo que has ganado hasta ahora.
