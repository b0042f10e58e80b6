guide-catch = 🧭 **Next:** catch the rare { $fish } at { $water }, for the { $potion }.
guide-earn = 🧭 **Next:** catch { coins }' worth of fish to pay for materials.
guide-sell-common = 🧭 **Next:** sell your common fish for { coins }, to pay for materials.
guide-sell-spare = 🧭 **Next:** sell a spare { $fish }, to pay for materials.
guide-buy = 🧭 **Next:** buy { $item } for { coins }.
guide-drink =
    { $rank ->
        [1] 🧭 **Next:** drink Ymir's Avatar Potion, and become the Avatar.
       *[other] 🧭 **Next:** drink Ymir's Avatar Potion, and become rank { $rank }.
    }
guide-grow = 🧭 **Next:** choose a power to grow.
guide-craft = 🧭 **Next:** you have all you need for { $potion }.
