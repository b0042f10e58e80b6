command-gear = Tackle, rods, nets and finery, to keep for good
    .help = `/gear` has tackle, rods, nets and finery to save for

gear-title = ## 🧰 The outfitter: { $shelf }
    .far = -# Tackle and rods matter only in the far waters, which open as you drink Avatar Potions.
gear-shelf =
    { $shelf ->
        [tackle] Tackle
        [rod] Rods
        [net] Nets
       *[finery] Finery
    }
gear-pick = Look at one
gear-owned = yours
gear-outgrown = smaller than yours
gear-in-use = ✅ in use
gear-purse = -# You have { coins }.
needs-level = 🔒 level { $level }
gear-effect =
    { $kind ->
        [title] A title, on the boards and your card
        [frame] A frame for your card
       *[monument] Named on your card. Each costs more than the last
    }
    .tackle =
        { $count ->
            [0] No fish in your waters needs it yet
            [one] { $count } fish in your waters bites only on this
           *[other] { $count } fish in your waters bite only on this
        }
    .even = The same in any weather
    .suited = Far rare fish { $percent }% as often in { $when }, otherwise { $usual }%
    .rare = Far rare fish { $percent }% as often
    .legends = legends { $percent }% as often
    .weight = far fish { $percent }% as heavy
    .net = Catches { $count } common fish in a day, while you are away
# What a player may type for each shelf, with commas between.
gear-words =
    { $shelf ->
        [tackle] gear, outfitter, tackle, hook
        [rod] rod, fishing rod, pole, fishing pole
        [net] net, fishing net
       *[finery] finery, title, frame
    }
gear-stays = 🧰 What the outfitter sells is for keeps, and cannot be sold or traded. Nothing changed.
gear-buy = Buy { $gear } for { coins }
gear-bought = ### { $gear } is yours
gear-use = Use { $gear }
gear-put-away = Put it away

refusal-owned-already = 🧰 You have bought that since this was shown, so nothing was spent.
refusal-net-too-small = 🥅 You have a bigger net already, so nothing was spent.
refusal-not-owned = 🧰 That is not yours yet.
refusal-level-too-low = 🔒 That takes a character of level { $level }. Nothing was spent.
