command-leaderboard = This server's best in coins, rank, level and heaviest fish
    .board = Coins, Avatar rank, level, or a fish
    .help = `/leaderboard` compares you with this server

board-rank = Avatar rank
    .score = rank { $rank }
board-level = Level
    .score = level { $level }
board-fish = Heaviest { $fish }
board-any-fish = Heaviest fish
board-empty = Nobody yet. First place is going cheap.
board-standing =
    { $standing ->
        [none] **You:** nothing yet
        [elsewhere] **You:** { $score } · play here to get on the board
        [hidden] **You:** { $score } · not on this server's boards
        [outside] **You:** { $score } · outside the top { $ranked }
       *[listed] **You:** { $score } · place { $place }
    }
board-servers-only = 🏆 Each server has its own leaderboard, so use `/leaderboard` in a server where you play.
