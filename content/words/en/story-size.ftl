# How long a story takes a group, and how many people it suits.
story-minutes = about { $minutes } min
story-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
story-players-between = { $least } to { $most } players
