command-play = Open the game: where you are, where to go and what to do next
    .help = `/play` opens everything, and the blue button is always a good next step.
command-travel = Teleport somewhere, for free
    .place = Where to go
    .help = `/travel` anywhere, free and at once
travel-note =
    { $activity ->
        [here] you are here
        [shut] opens at rank { $rank }
        [fish] fish
        [shop] shop
       *[craft] craft
    }

menu-title = ## { $emoji } You are at { $place }
menu-welcome = You arrive with a magical fishing rod and nothing else. Travel, fish, and craft **Ymir's Avatar Potion**, or get some friends into a story. When in doubt, press the blue button.
menu-carried =
    { $count ->
        [0] 🎒 empty bag
        [one] 🎒 { $count } item
       *[other] 🎒 { $count } items
    }
menu-places = Travel to…
menu-more = Journal, potions and more
menu-help = Help
menu-close = Close
menu-closed = -# The panel is put away. `/play` brings it back.

way-alone =
    ## 🎣 On my own
    ⚗️ **Brew.** Four waters each hide a rare fish. Those make four Chakra Potions, and those make **Ymir's Avatar Potion**, which has baffled the witches for forty years.
    🧙 **Get into trouble**, with a character of your own.
    🗓️ **Come back tomorrow**, for new orders and the next page of a story.
way-friends =
    ## 👥 With friends
    Start one here, and anybody in the channel can join in.
    📖 **Stories:** vote on what happens, with secret roles
    🔍 **Mystery:** a new case, and one of you is in on it
    🪶 **Tale:** write it yourselves, a line each
    🏮 **Expedition:** five minutes of pressing your luck
    .later = Not all here yet? Plan a **game night**, or read **a page a day** together.
    .no-server = -# In a server, you can also plan a game night, and read a page a day together.
    .more = Cauldron, trade, your own stories and more

news-title = ## 👋 While you were away
news-net = 🥅 Your net has **{ $count }** of { $holds } fish.
news-orders =
    { $count ->
        [one] 📜 An order is waiting, worth { coins }.
       *[other] 📜 **{ $count }** orders are waiting, worth { coins }.
    }
news-streak =
    { $streak ->
        [one] 🔥 Fill one to start a new streak.
       *[other] 🔥 Fill one today for a streak of **{ $streak }** days.
    }
news-weather = { $weather } at **{ $water }**, where the fishing is best just now.
news-record = 🏆 { $name } has taken your { $fish } record, with { $weight }.
news-cauldron = 🍲 The cauldron of { $brew } is **{ $percent }%** full.

place-alt = A view of { $place }. { $blurb }
place-common-fish = { $fish } · common · { coins }
place-rare-fish = { $fish } · rare, { $percent }% · { coins }
place-more-fish = … and { $count } more, in your journal
place-bait = -# Magical Bait from the store makes that { $percent }%.

refusal-wrong-place =
    { $activity ->
        [fish] 🎣 There is nothing to catch at { $place } but looks. Pick a water:
        [shop] 🏪 Holgrehenn does not deliver to { $place }. Buying and selling happen at the store.
       *[craft] ⚗️ There is no cauldron at { $place }. Potions are crafted in Geffen.
    }
refusal-water-shut = 🌟 Your rod can't find that water yet. It opens at Avatar rank { $rank }.
