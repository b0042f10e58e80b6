guide-catch =
    { $aim ->
        [order] 🧭 **Next:** catch { $count } more { $fish } at { $water }, for a witch's order.
       *[rank] { $count ->
            [one] 🧭 **Next:** catch the rare { $fish } at { $water }, for a potion.
           *[other] 🧭 **Next:** catch { $count } more { $fish } at { $water }, for potions.
        }
    }
guide-earn = 🧭 **Next:** catch { coins }' worth of fish at { $water }, to pay for materials.
guide-fish =
    { $to ->
        [discover] 🧭 **Next:** something that you have never caught is biting at { $water }.
        [hunt] 🧭 **Next:** a legend is stirring at { $water }. Even Ymir never landed it.
       *[prosper] 🧭 **Next:** no rank is left, but there is always a bigger statue. { $water } pays well just now.
    }
guide-sell = 🧭 **Next:** sell the fish that nobody is waiting for, for { coins }.
    .rare = That includes rare ones: { $items }
guide-brew = 🧭 **Next:** you have the fish and the coins for { $potion }.
guide-deliver = 🧭 **Next:** you have what { $witch } ordered. She pays { coins }.
guide-adventure = 🧭 **Meanwhile, nearby:** { $encounter }. You would win { $percent }% of the time.
guide-drink =
    { $rank ->
        [1] 🧭 **Next:** drink Ymir's Avatar Potion, and become the Avatar.
       *[other] 🧭 **Next:** drink Ymir's Avatar Potion, and become rank { $rank }.
    }
guide-meet =
    { $what ->
        [orders] 🧭 **Next:** a witch is waving a list at you.
        [character] 🧭 **Next:** people have started to ask who you are.
        [stories] 🧭 **Next:** somebody has left a book open, on purpose.
        [expedition] 🧭 **Next:** there is a lantern on your doorstep.
        [cauldron] 🧭 **Next:** something very large is being wheeled into the square.
        [water] 🧭 **Next:** your rod is pointing somewhere new.
       *[gear] 🧭 **Next:** the outfitter has heard your purse.
    }
guide-other =
    { $to ->
        [grow] 🧭 **Next:** choose a power to grow.
        [claim] 🧭 **Next:** you have earned a reward.
        [claim-brew] 🧭 **Next:** the witches owe you for the cauldron.
        [haul] 🧭 **Next:** your net is wriggling.
        [set-net] 🧭 **Next:** set your net, and it will fish while you are away.
       *[rest] 🧭 **Next:** you look dreadful. Resting is free, and goes on while you fish.
    }
guide-button =
    { $to ->
        [claim] Claim rewards
        [haul] Haul in the net
        [set-net] Set the net here
        [rest] Rest
       *[meet] Have a look
    }

introduction =
    { $what ->
        [orders]
            ## 📜 The witches have orders
            Every day they want a few things, and pay up to three times what the store does. Fill one each day, and they pay more still.
        [character]
            ## 🧙 You need a name
            With a character, you can take on the trouble that turns up everywhere here. It pays, and it is rarely fatal.
        [stories]
            ## 📖 There are stories
            You choose what happens, and any friend in the channel can vote. In some, each of you has a secret.
        [expedition]
            ## 🏮 There are places under Geffen
            An expedition is five minutes of pressing your luck. Go alone if you must, but everybody earns more when friends **Join**.
       *[cauldron]
            ## 🍲 This server has a cauldron
            Each week the witches want it filled, and no one person is allowed to. Everybody who helps is paid.
    }
    .water = ## { $water } is open to you
    .far = -# What bites in a far water depends on the hour, the weather and your tackle. The forecast knows.
    .gear = ## You could afford this: { $gear }
    .look = See the price
