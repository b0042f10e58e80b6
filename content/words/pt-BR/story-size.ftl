story-minutes = cerca de { $minutes } min
story-players =
    { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
story-players-between = de { $least } a { $most } jogadores
