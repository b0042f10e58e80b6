command-bag = See your coins and items
    .help = `/bag` shows what you carry

bag-title = ## 🎒 Your bag
bag-empty = Empty, but for some lint and a great deal of potential.
bag-shortfall = **{ $count }** × { $item }

refusal-too-few-coins = 🪙 You are **{ coins }** short, so nothing changed. Fish sell well.
refusal-too-few-items = Nothing changed, because you are missing:
