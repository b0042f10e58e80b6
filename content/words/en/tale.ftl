command-tale = Write a story together, a line each, and vote for the best
    .help = `/tale` is a story that two to twelve write together, a line at a time
link-tale = Tale
tale-listed =
    {""}**🪶 A tale**, which you write yourselves
    Everybody types what happens next, and the best line becomes the story.
    -# About 15 minutes · 2 to 12 players
tale-authors = a table of friends

tale-lobby =
    ## 🪶 Tell a tale
    Everybody secretly types what happens next, and votes for somebody else's line. The winner becomes the story. Five lines and a title later, you have a masterpiece, or at any rate a story.
    -# About 15 minutes. Anybody watching can vote. With only two of you, Geffen slips in a line of its own.

## A round

tale-round = ### 🪶 The tale, line { $round } of { $rounds }
    .title = ### 🪶 The tale is told
tale-ask =
    { $form ->
        [title] **What is it called?**
       *[line] **What happens next?**
    }
tale-twist = 🌀 { $twist }
tale-write =
    { $form ->
        [title] Write a title
       *[line] Write a line
    }
tale-form =
    { $form ->
        [title] What is it called?
       *[line] What happens next?
    }
    .hint =
        { $form ->
            [title] The Worse the Goose
           *[line] Nobody sees who wrote it until after the vote
        }
tale-lend = Lend me one
    .another = Try another
tale-hurry = Stop waiting
tale-own = Yours, in this round:
    .open = My line
    .none = You have no line in this round.
tale-vote =
    { $form ->
        [title] **Which title?**
       *[line] **Which line goes in?**
    }
    .anybody = -# Not your own. Anybody watching can vote too.
tale-votes =
    { $votes ->
        [one] one vote
       *[other] { $votes } votes
    }
tale-signed = 👑 { $author }, { tale-votes }: { $line }
    .other = -# { $author }, { tale-votes }: { $line }
    .bot = Geffen
    .lent = { $name } (on loan)

## The end

tale-left = ### 🪶 And there the tale breaks off
tale-winner =
    { $count ->
        [one] 🏆 { $names } takes the quill.
       *[other] 🏆 { $names } share the quill.
    }
tale-wage = -# 🪙 Royalties: up to { coins } each.
tale-page = The whole tale, on a storybook page.
    .footer = A tale told in Geffen
tale-offer = Offer to the shelf
    .why = -# On this server's shelf, anybody could read it, and a later table could write on from a line that lost.
    .done = -# 📚 Offered. Once a manager publishes it from `/server`, it is under `/story`.
tale-again = Another tale
tale-road = 🪶 *This is a road not taken. Nobody has written what happens next.*
    .write-on = Write on from here

refusal-own-line = 🪶 That one is yours, and very good it is. Vote for somebody else's.
refusal-road-taken = 🪶 Another table has already written on from that line. Read the tale again to find another road.
refusal-tale-full = 🪶 That tale has been through { $most } tables, which is all that it can hold. Begin another with `/tale`.
