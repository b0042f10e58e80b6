command-shop = Browse Holgrehenn Store
    .help = `/shop` to browse Holgrehenn Store
command-buy = Buy at Holgrehenn Store
    .item = What to buy
    .quantity = How many; 1 if left out
    .help = `/buy` at the store, such as `2 gold`
command-sell = Sell at Holgrehenn Store
    .item = What to sell
    .quantity = How many; 1 if left out
    .help = `/sell` at the store, such as `all tuna`
buy-note = { coins }, you can afford { $count }
sell-note = { coins } each, you have { $count }
sell-common-name = Common fish
    .note = all { $count }, for { coins }
    .kind = fish
sell-rare-name = Rare fish
    .aliases = rare ones, legends, legendary fish
sell-rare = Rare fish are sold by name. Which of these?
sell-rare-none = 🐟 You have no rare fish to sell.
sell-common-in-part = 🔢 Common fish are sold all at once. To sell fewer, name the fish. Nothing changed.

shop-buy = Buy
shop-away = -# You are only peering through the window. To trade, step in.
shop-sell-common = Sell all common fish
shop-deal =
    { $side ->
        [buy] Buy { $count } { $item }
       *[sell] Sell { $count } { $item }
    }
shop-receipt =
    { $side ->
        [buy] ### { $emoji } Bought { $count } { $item } for { coins }
       *[sell] ### { $emoji } Sold { $count } { $item } for { coins }
    }
shop-sold-common =
    ### 🐟 Sold { $count } common fish for { coins }
    Holgrehenn opens a window. Rare fish stay with you.

shelf-title =
    { $side ->
        [buy] ## Buy at Holgrehenn's
       *[sell] ## Sell at Holgrehenn's
    }
shelf-entry =
    { $side ->
        [buy] { $item } · **{ coins }**
       *[sell] { $item } × { $count } · **{ coins }** each
    }
shelf-empty = Holgrehenn looks into your empty bag, and then at you. Try fishing.

counter-title =
    { $side ->
        [buy] Buy { $item }
       *[sell] Sell { $item }
    }
counter-price = **{ coins }** each.
counter-how-many = How many?
    .hint = Such as 3, 2k, half or all
counter-short = You are { coins } short. Fish sell well.
counter-holding = { $count } in your bag
counter-sell-all = Sell all { $count } { $item }
counter-other-amount = Other amount

refusal-bad-quantity = 🔢 { amount-rule } Nothing changed.
refusal-half-of-one = 🔢 That would be half of one, and nobody wants the other half. Nothing changed.
refusal-not-for-sale = The store does not sell { $item }. Try { $place }.
    .find = 🏪 Holgrehenn does not stock { $item }. It turns up in encounters and on expeditions.
refusal-no-common-fish = 🐟 You have no common fish to sell. Rare ones are sold by name, never in bulk.
shop-sell-spare = Sell { $count } spare fish for { coins }
shop-sold-spare = ### 🪙 Your spare fish fetch { coins }
refusal-spare-changed = 🏪 What you can spare has changed since that was shown, so nothing was sold.
