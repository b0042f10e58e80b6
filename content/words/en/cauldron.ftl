command-cauldron = This server's shared order for the week
    .help = `/cauldron` is the whole server's order for the week. Everybody who helps is paid.

cauldron-level =
    {""}**{ $percent }% full** · { $helpers ->
        [0] nobody has helped yet
        [one] { $helpers } has helped
       *[other] { $helpers } have helped
    } · ends { $when }
cauldron-ingredient = { $item } **{ $given }** of { $needed }
    .open =
        -# { $bar } { $count } in the bag · { $ladles ->
            [one] { $ladles } ladle
           *[other] { $ladles } ladles
        } each
cauldron-part = 🥄 { $name }: **{ $given }** of at most { $part } ladles this week, over all servers
cauldron-terms = -# Each third that fills pays you { coins } for every ladle that you give.
cauldron-chapter = 📜 For the story, **{ $stage }/3** is brewed. A chapter counts the thirds that fill while it lasts, and keeps them when the cauldron starts afresh on Monday.
cauldron-next =
    { $stage ->
        [0] -# Next, at a third: everybody's expeditions find more.
        [1] -# Next, at two thirds: everybody's expeditions get easier.
       *[other] -# Next, when full: an extra lantern for all, and a title for the helpers.
    }
cauldron-give = Give { $count } { $item }
    .up-to = Give up to { $count } { $item }
cauldron-given = Plop. { $name } puts in { $item } × **{ $count }**.
cauldron-stage =
    { $stage ->
        [1] # 🫧 It begins to simmer!
        [2] # ♨️ It comes to the boil!
       *[other] # 🎆 The cauldron is full!
    }
cauldron-claim = Claim { coins }
    .own = Claim my reward
cauldron-claimed = The witches pay { $name } **{ coins }**, still slightly warm.
cauldron-card = A cauldron of { $brew }, { $percent }% full
    .caption = Stage { $stage } of { $stages }

refusal-cauldron-in-server = 🍲 Each server has its own cauldron, so use `/cauldron` in one where you play.
refusal-new-brew = 🍲 That was an earlier week's brew, so nothing went in. There is a new one on.
refusal-has-enough = 🍲 The cauldron has all that it needs of that, so you keep yours.
refusal-part-done = 🥄 That won't fit in what is left of your part this week, which is for all servers together. The rest is for your friends to fill.
refusal-too-many-cauldrons = 🍲 You have a part in { $most } cauldrons, which is all that one person can stir. Claim some rewards first.
refusal-no-brew-reward = 🍲 There is nothing to claim just now. Each third that fills pays everybody who helped.
