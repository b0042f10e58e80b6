command-craft = See the potions, or craft one
    .potion = Which recipe to open
    .help = `/craft` in Geffen

potions-title = ## ⚗️ The witches' potions
potion-ready = ready to craft
potion-materials = { $count } of { $total } materials
potion-held = **{ $count } in your bag**

recipe-takes = It takes one of each:
recipe-material = { $mark } **{ $item }** · you have { $count }
recipe-source =
    { $kind ->
        [fish] -# Rare catch at { $place }
        [potion] -# Crafted in { $place }
       *[good] -# Sold at { $place } for { coins }
    }
recipe-uncaught = 🎣 Still to catch for those: { $fish }
recipe-away = You have it all. The cauldron is in Geffen.
recipe-too-many =
    { $most ->
        [0] Your fish and coins are not enough for one yet.
       *[other] Your fish and coins are enough for only { $most }.
    }
brew-takes = -# Crafting { $count } takes from your bag: { $items }
recipe-craft = Craft
recipe-reopen = Open the recipe

missing-buy = Buy what is missing for { coins }
missing-bought = 🛒 To the store and back to Geffen: { $items }, for { coins }.
brew =
    { $coins ->
        [0] Craft { $count } { $potion }
       *[other] Buy the rest for { coins }, craft { $count }
    }
crafted =
    { $count ->
        [one] ### { $emoji } You crafted { $potion }
       *[other] ### { $emoji } You crafted { $potion } × { $count }
    }
    { $blurb }
crafted-avatar =
    { $count ->
        [one] # { $emoji } You crafted { $potion }!
       *[other] # { $emoji } You crafted { $potion } × { $count }!
    }
    All over Geffen, witches put down their spoons and stare.
crafted-cost = -# The missing materials cost { coins }.
craft-again = Craft 1 more { $potion }
potion-card = A card of { $potion }, glowing in its bottle
    .heading = FRESHLY BREWED

refusal-already-crafted = ⚗️ You have crafted { $potion } since that recipe was opened, so this press did nothing.
refusal-price-changed = ⚗️ Your bag has changed since that price was shown, so nothing was spent.
