command-journal = Your best catches, potions, endings and achievements
    .help = `/journal` has your records, and achievements to claim

journal-title =
    { $tab ->
        [fish] ## 📗 Journal: fish
        [feats] ## 📗 Journal: potions and stories
        [cases] ## 📗 Journal: casebook
       *[achievements] ## 📗 Journal: achievements
    }
journal-tab =
    { $tab ->
        [fish] Fish
        [feats] Potions and stories
        [cases] Casebook
       *[achievements] Achievements
    }
journal-fish = { $fish } × { $count } · best **{ $weight }**
journal-fish-unseen = -# { $fish }: try { $water }
journal-fish-hint = ❔ *{ $hint }*
    .legend = 👑 *{ $hint }*
journal-species = -# { $count } of { $total } species
journal-first-waters = The first waters
journal-shut = 🔒 rank { $rank }
journal-card = The fish of { $title }. Those that you have not caught are silhouettes.
journal-potion = { $potion } · { $count } brewed
journal-progress = -# { $bar } { $count }/{ $goal } · { coins }
journal-earned = 🏅 Earned: { $names }
journal-claim = Claim rewards
journal-claimed = ### 🏅 You claim { coins }

refusal-nothing-to-claim = 🏅 You have claimed all that you have earned so far.
