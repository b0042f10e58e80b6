command-expedition = Press your luck for five minutes, with up to seven friends
    .help = `/expedition` is five minutes of pressing your luck. Friends press **Join**.

## Before setting off

expedition-site-facts =
    -# { $rooms } rooms · { $lanterns ->
        [one] { $lanterns } lantern
       *[other] { $lanterns } lanterns
    }
expedition-best-at = best at { $stat }
expedition-how = -# In each room, everybody secretly picks what to do. Fail a room and a lantern goes out. Lose the last, and whoever has not gone home loses their share.
expedition-blessed =
    { $stage ->
        [1] -# 🍲 Thanks to the cauldron, expeditions find a tenth more this week.
        [2] -# 🍲 Thanks to the cauldron, expeditions find a tenth more this week, and every roll is easier.
       *[other] -# 🍲 Thanks to the cauldron, expeditions find a tenth more this week, with easier rolls and an extra lantern.
    }
expedition-in-dm = -# You can go alone. In a server, friends can join, and each of you earns more.
expedition-set-off = Set off
expedition-other-site = Go somewhere else

## A room

room-place = -# { $site } · room { $room } of { $rooms } · { $lanterns }
room-danger =
    { $needed ->
        [one] **{ $needed } success** wins
       *[other] **{ $needed } successes** win
    } 🪙 **{ $coins }**{ $hands ->
        [one] .
       *[other] . The party's chance is **{ $percent }%**, if nobody is greedy.
    }
room-approaches = { $steady } is **1** success · { $bold } is **2** · { $greedy } pockets **{ $coins }** for you alone
room-last-lantern = 🚨 **Last lantern.** Fail here, and all who stay lose their share.
room-stakes = -# A miss costs { $steady } ❤️, or { $bold } going for 2. Each spare success adds { $spare }.
room-odds = -# Odds: { $odds }
    .each = { $emoji } { $percent }%
room-pocket = 💰 { $coins }
room-share = 🏠 Going home now pays **{ $coins }**, and what you have pocketed.
room-closing =
    { $waiting ->
        [0] ⏳ All is revealed { $when }.
       *[other] -# ⏳ Revealed { $when }. Whoever has not picked by then goes home.
    }
room-help = Help a friend instead: +{ $percent }% for them
room-supplies = Use a tonic or a boost first
expedition-go-home = Go home
expedition-caved-in = 🚧 The way ahead has fallen in. Everybody can go home with their share.

## The reveal

reveal-passed = ✅ **{ $room }: through!** Successes: { $successes } ({ $needed } needed) · 🪙 +{ $coins }
reveal-failed = 💨 **{ $room }: a lantern goes out.** Successes: { $successes } ({ $needed } needed)
reveal-won =
    { $did ->
        [greedy] 💰 { $names } (pocketing { $coins }): { $tale }
        [bold] 🌟 { $names }: { $tale }
       *[steady] ⭐ { $names }: { $tale }
    }
reveal-lost =
    { $did ->
        [greedy] 🫳 { $names }, being greedy (−{ $damage } ❤️): { $tale }
       *[other] 💥 { $names } (−{ $damage } ❤️): { $tale }
    }
reveal-help = 🤝 { $names } helped { $friend }.
    .wasted = 🤝 { $names } helped { $friend }, who turned out not to be doing anything.
reveal-exit =
    { $how ->
        [fainted] 😵 { $name } fainted, and was carried out with half a share: 🪙 { $coins }.
        [absent] 🚶 { $name } wandered off home with 🪙 { $coins }.
       *[home] 🏠 { $name } went home with 🪙 { $coins }.
    }

## The closing tale

homecoming-title =
    { $outcome ->
        [cleared] ## 🏆 { $site }: all the way
        [rout] ## 🌑 { $site }: routed
       *[home] ## 🏠 { $site }: home for tea
    }
homecoming-earned-title = 👑 All who finished are now **{ $title }**.
homecoming-exit =
    { $how ->
        [finished] { $name } saw it through
        [routed] { $name } ran for it (−{ $damage } ❤️)
        [fainted] { $name } was carried out of room { $room }
       *[home] { $room ->
            [0] { $name } got as far as the doormat
           *[other] { $name } went home after room { $room }
        }
    }
homecoming-honour =
    { $honour ->
        [rock] -# 🪨 The Rock: most successes ({ $amount })
        [magpie] -# 🐦 The Magpie: pocketed the most ({ $amount })
        [friend] -# 🤝 The Leg-Up: helped most often ({ $amount })
        [daredevil] -# 🎆 The Show-Off: went for double most often ({ $amount })
       *[bruised] -# 🩹 The Cushion: lost the most health ({ $amount })
    }
homecoming-moment = -# { $room }: { $tale }
homecoming-card =
    { $outcome ->
        [cleared] The party in triumph, each with their share
        [rout] The party fleeing through the dark
       *[home] The party home again, each with their share
    }
    .heading =
        { $outcome ->
            [cleared] All the way!
            [rout] Routed!
           *[home] Home for tea
        }
    .share = { $coins }
expedition-again = Another expedition

refusal-needs-hero = 🧙 An expedition needs a name for the back of your coat. Roll a character, and you are in.
refusal-away-already = 🏮 You are on an expedition already, and can be on only one. Go back to its message, or go home from here with your share.
refusal-helping-self = 🤝 Helping yourself is the greedy button. Pick a friend, or an approach.
refusal-too-hurt = 😵 You are at 0 health, and can't carry a lantern. A tonic has you up at once, or a bed in Geffen gives { $health } every { $minutes } minutes for free.
    .drink = Drink 1 Healing Tonic and go
    .buy = Buy a tonic for { coins }, drink it and go
    .rest = Rest

room-fewer = -# { $hands } of { $size } are still inside. Fewer hands carry less, and split it fewer ways.
reveal-fewer = -# With fewer hands to carry it, the room gave less than it had promised.
own-pick = 🤫 Your pick: { $pick }. You can change it until the reveal.
    .help = helping { $friend }
    .none = 💭 You have not picked anything in this room yet.
