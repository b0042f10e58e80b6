story-minutes = unos { $minutes } min
story-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
story-players-between = de { $least } a { $most } jugadores
