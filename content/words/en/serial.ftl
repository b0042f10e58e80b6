## Beginning one

serial-listed = 📜 a page a day
serial-cover = This can run as the server's serial: one page a day, with the vote open until the next.
    .season = A page a day, with a decision on each. What you catch and brew steers it, and Geffen remembers how it went.
    .how =
        { $how ->
            [start] Pick an hour below, and each day's page will be posted in this channel. Nobody is pinged unless they ask.
            [busy] -# This server is in the middle of another serial, and runs one at a time.
           *[ask] -# A server's manager can run it for everybody, with `/story mode: daily`.
        }
    .zone = -# Hours are in UTC, until you give your own zone with `/night zone`.
    .start = Start it for the server, each day at…
    .alone = Read it by myself
    .own = Back to my own season

## A page

serial-today = Today's page
serial-chapter = Chapter { $number }
serial-day = Day { $day }
serial-previously = -# Previously: { $summary }
serial-chosen =
    { $by ->
        [votes] > Chosen by { $votes } of { $total }: **{ $choice }**
        [chance] > A tie, settled by chance: **{ $choice }**
        [overruled] > The favourite was still locked, so: **{ $choice }**
       *[alone] > Chosen: **{ $choice }**
    }
serial-others =
    { $named ->
        [0] somebody
       *[other] { $count } more
    }
serial-town-changed = 🏰 **Geffen has changed.** { $change }
serial-whole-page = Read the whole page
serial-brew = -# 🍲 { $bar } **{ $brew }** is { $stage }/3 brewed. Filling the cauldron opens choices in this chapter
    .alone = -# 🍲 { $bar } **{ $brew }** is { $stage }/3 brewed. Every { $potions } potions that you craft add a third, and that opens choices
serial-gate =
    { $stage ->
        [1] -# { $lock } Needs a third of the brew
        [2] -# { $lock } Needs two thirds of the brew
       *[other] -# { $lock } Needs the whole brew
    }
    .below =
        { $stage ->
            [1] -# { $lock } Only with under a third of the brew
            [2] -# { $lock } Only with under two thirds of the brew
           *[other] -# { $lock } Only if the brew is unfinished
        }
    .item-held = -# 🔓 A voter has { $item }
serial-closing = -# ⏳ Everybody can vote, or change their vote. The page turns { $when }.
    .alone = -# ⏳ The page turns { $when }. You can change your mind until then.
serial-waiting = -# ⏳ This page waits until somebody votes.
    .alone = -# Choose, and the next page comes tomorrow.
serial-paused = -# ⏸️ A manager has paused the story. Votes are kept.
serial-closed = -# This vote has closed.
serial-late = ⏳ That vote had closed, or its choices have changed, so yours was not counted. This is today's page.
serial-moved = -# 📜 Today's page is on another message now.
serial-gone = -# 📜 This story has been taken down. A manager can start another with `/story mode: daily`.
serial-stopped = -# 📜 A manager has ended this serial. `/story mode: daily` starts another.
serial-ended =
    { $whose ->
        [own] **The story is finished**, after { $days } days.
       *[server] **The story is finished**, after { $days } days. Its ending is shared by everybody who voted on half of the pages since they joined.
    }
serial-claim = Take my share
    .done = ## 📜 You have the ending: { $ending }
serial-attendance =
    { $votes ->
        [0] -# It is never too late to join. Vote on half of the pages from your first vote on, and you share the ending.
       *[other] -# You have voted on { $votes } of { $pages } pages since you joined. Half is enough to share the ending.
    }
serial-remind = Remind me
    .stop = Stop reminding me
    .on = 🔔 You will be pinged once for each new page of this story.
    .off = 🔕 You will not be pinged.
serial-reminder = 📜 There is a new page.

## Errands and the town

errand = 📌 { $text }
errand-join = Join the errand
    .hero = 🧙 This one takes a character. Roll one, and come back.
errand-goal = catch the rare { $fish } at { $water }
    .encounter = win at { $encounter }, in { $place }
errand-count =
    { $left ->
        [0] ✅ done
       *[other] { $needed ->
            [one] one person is enough
           *[other] { $found } of { $needed } people have
        }
    }
errand-run =
    { $left ->
        [0] 📜 **That is what the story needed!** The next page will tell of it.
       *[other] 📜 **That counts for today's page.** It needs { $left } more to do the same.
    }
visitors =
    { $count ->
        [0] Newcomers to Geffen
        [one] Newcomers to Geffen: { $count } has an order
       *[other] Newcomers to Geffen: { $count } have orders
    }
visitor-terms =
    📦 Wants { $wants }
    🎁 Gives { $reward }
visitor-serve = Hand over { $items }
visitor-paid = 🎁 You are given { $reward }.

## Managers

serial-manage = Manage the serial
    .state = It is on day { $day }, in { $channel }. Each page comes at **{ $hour }** ({ $zone }), once the last has a vote.
    .cannot-post = ⚠️ The bot can't post there, so nobody will see a page until they ask with `/play` or `/story mode: daily`. `/server` says what is missing.
    .hour = Change the hour
    .pause = Pause
    .resume = Resume
    .move = Move it to this channel
    .repost = Post the page again
    .end = End it
    .confirm = 📜 **End the serial here?** It can't be taken up again, and nobody gets an ending. Geffen keeps what has changed in it so far.

refusal-no-serial = 📜 No serial is running here. A manager can start one with `/story mode: daily`.
refusal-serial-under-way = 📜 This server is in the middle of another serial. End that one first.
refusal-another-season = 📜 You are in the middle of another season, and can read one at a time by yourself.
refusal-answers-full = ✏️ A page takes { $most } answers, and one from each person. Vote for one of those.
refusal-reminders-full = 🔔 { $most } people are reminded already, which is all that one message can ping. The page comes at the same hour each day.
refusal-no-ending-owed = 📜 No share is waiting for you. It goes, once, to those who voted on half of the pages since they joined.
refusal-too-many-serials = 📜 You are following { $most } serials at once, which is the most. Try again in two days.
refusal-visitor-shy = 🌟 You are newer to Geffen than they are, so they will deal with you from Avatar rank { $rank }.
refusal-visitor-served = ✅ You have filled this chapter's order. It pays each player once, in whichever Geffen they do it.
