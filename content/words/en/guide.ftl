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
        [season] 🧭 **Next:** the witches have started a story, and you are in it. There is a page every day.
        [ending] 🧭 **Next:** you saw a story to its end, and your share is waiting.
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
        [season] Read page one
        [page] Today's page
        [ending] Take my share
       *[meet] Have a look
    }
guide-page = 🧭 **Next:** page { $day } of the story is here.
guide-errand = 🧭 **For the story:** { $goal }.
guide-visitor = 🧭 **Next:** you have what { $name } is asking for, in Geffen.
guide-today =
    { $topic ->
        [night] 🧭 **Next:** there is a game night here today.
        [cauldron] 🧭 **Next:** the cauldron wants something that is in your bag.
        [expedition] 🧭 **Next:** today's lantern is lit.
       *[mystery] 🧭 **Next:** Inspector Crake is standing behind you.
    }

today =
    { $topic ->
        [expedition]
            ## 🏮 Time to stretch your legs
            The fish will keep for five minutes. There is treasure under Geffen, and witchmoss for the cauldron.
       *[mystery]
            ## 🔍 Something has happened
            Inspector Crake has a new case, and nobody to be rude to about it. Solve it alone, or let friends **Join**.
    }
today-night =
    { $stage ->
        [playing] ## 🌙 Game night is on now
       *[planned] ## 🌙 Game night is { $when }
    }
    Its card is here: { $link }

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
