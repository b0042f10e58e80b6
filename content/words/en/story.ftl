command-story = Read a branching story while your friends watch and vote
    .story = Which one; leave it out to resume, or to see the list
    .mode = Who decides
    .mode-reader = reader: friends vote, you decide
    .mode-party = party: the majority decides
    .mode-private = private: read alone
    .mode-daily = daily: a page a day, for the whole server
    .help =
        `/story` starts or resumes one. Friends vote by pressing your buttons, and you decide.
        With secret roles or `mode: party` the majority decides, and `mode: private` is for reading alone.
        `mode: daily` is a page a day, for the whole server.

## The list

stories-title = ## 📖 Stories
story-mode =
    { $mode ->
        [party] Majority decides
        [private] Read alone
       *[reader] Friends advise
    }
    .means =
        { $mode ->
            [party] -# Everyone votes, and the majority decides.
            [private] -# Only you see the story.
            [reader] -# Friends vote, and you decide.
           *[unsaid] -# Unless you pick a way to read, friends advise you. In a story with secret roles, the majority decides.
        }
endings-found =
    { $total ->
        [0] a story with no last page
        [one] { $count } of { $total } ending found
       *[other] { $count } of { $total } endings found
    }
story-by = **{ $story }** by { $author }
story-sent-by = -# Sent in by { $author }
story-language = 🌐 { $language }
story-has-roles = 🎭 secret roles
story-under-way = under way, { endings-found }

## A passage

story-heading = -# 📖 **{ $story }** · read by { $reader }
    .party = -# 📖 **{ $story }** · a party of { $count }
story-decided =
    { $by ->
        [crowd] > Chosen with the crowd: **{ $choice }**
        [defiance] > Chosen in defiance of the crowd: **{ $choice }**
        [majority] > The party chose: **{ $choice }**
        [casting-vote] > A tie, settled by the host's vote: **{ $choice }**
        [chance] > A tie, settled by chance: **{ $choice }**
       *[reader] > Chosen: **{ $choice }**
    }
story-roll =
    { $result ->
        [won] > { $roll }: success!
       *[lost] > { $roll }: failure
    }
    .party =
        > { $name } steps up.
        { story-roll }
story-lacked = > 🔒 The leading choice needed { $item }, and nobody had one any more.
choice-locked = -# 🔒 Needs { $item }
    .party = -# 🔒 Needs { $item }. If you have one, vote to open it
choice-unlocked = -# 🔓 You have { $item }
    .party = -# 🔓 { $name } has { $item }
choice-check = -# { $stat } check, { $percent }%
    .party = -# { $stat } check, { $percent }% for { $name }
choice-votes =
    { $votes ->
        [one] -# { $bar } { $votes } vote
       *[other] -# { $bar } { $votes } votes
    }
story-watching = -# Watching? Press a choice to vote. The reader decides.
story-party =
    { $seconds ->
        [one] -# Everyone votes. The first vote starts a clock of { $seconds } second.
       *[other] -# Everyone votes. The first vote starts a clock of { $seconds } seconds.
    }
    .regulars = -# Everyone votes. It closes once the usual voters are in, or { $seconds } s after the first vote.
story-closing = -# ⏳ The vote closes { $when }.
story-turn-page = -# Nothing to decide. Anybody can turn the page, once all have read it.
story-roles-hint = -# 🎭 Everybody take a **Secret role**, and talk before you vote.
    .dealt = -# 🎭 The roles are dealt. Look at your **Secret role**, and talk before you vote.
story-no-character = -# A `/character` would add its stat to the roll.
story-close-vote = Close the vote
story-stranded = This story has been edited, and the passage where you stopped is gone or no longer leads anywhere. The endings that you found are kept.
story-dead-end = -# 🚧 The story has no way on from here.
story-cut-short = 🌀 The story has tied itself in a knot here, and was stopped before it could pull any tighter.
story-restart = Restart
    .question = 🔁 **Begin again from the first page?** The place, the votes and any secret roles are thrown away. Endings that were found are kept.
story-sheet = -# Page { $sheet } of { $sheets }
story-read-on = Read on
story-question = ✏️ { $question }
    .unsaid = The story is waiting for a word.
story-answer = Answer
    .title = The story asks
    .label = Your answer
    .hint = Everybody who can see the story may see this
    .party = -# Everybody can answer, and then the table picks one. Answers so far: { $count }
    .pick = -# Which answer shall it be?
refusal-reader-answers = ✏️ Only the reader can type the answer. Tell them what to put!
story-back = Back to the story

player-as-character = { $name } as { $character }

## The story so far

so-far-open = So far
so-far-title = ## 📜 { $story }, so far
so-far-vote = 🗳️ Your vote: **{ $choice }**
so-far-no-vote = 🗳️ You have not voted on this choice.
so-far-attendance =
    { $decisions ->
        [0] -# Vote on half of the decisions, and the ending and its reward are yours too.
       *[other] -# You have voted on { $votes } of { $decisions } so far. Vote on half, and the ending and its reward are yours too.
    }
so-far-chosen = **What was chosen**
so-far-nothing = Nothing has been decided yet.
so-far-read = Read from the start
so-far-page = -# 📜 **{ $story }** · page { $page } of { $pages }

## Secret roles

role-take = Secret role
role-card =
    ### 🎭 You are { $role }
    {""}**What you know:** { $clue }
    {""}**What you want:** { $motive }
role-advice = -# Only you can see this. Share what suits you, bargain, and vote. All is revealed at the end.
roles-revealed = **Who wanted what**
role-won = 🏆 { $names }, { $role }: got it!
    -# { $motive }
role-lost = 💨 { $names }, { $role }: not this time.
    -# { $motive }

## The end

recap-title = **What you did**
cast-title = **The cast**
closest-vote = -# Closest vote: “{ $choice }” against “{ $rival }”, { $votes } to { $against }
precedents-title = **Other readings in this server**
precedent = - “{ $choice }”: { $agreed } of { $came } did the same
story-finished = **The story is finished.** { endings-found }.
    .party = **The story is finished.**
story-gift = 🎁 For finding this ending: { $gift }
    .cast = 🎁 For each who found this ending for the first time ({ $count }): { $gift }
story-crowd =
    🗳️ Followed the crowd { $followed ->
        [one] { $followed } time
       *[other] { $followed } times
    }, defied it { $defied ->
        [one] { $defied } time
       *[other] { $defied } times
    }.
story-again = Play again
path-open = Path and flags
path-title = **Your path**
path-shortened = { $head } → … { $count } more … → { $tail }
path-map =
    { $count ->
        [one] A map of your { $count } step through { $story }, to the ending { $ending }
       *[other] A map of your { $count } steps through { $story }, to the ending { $ending }
    }
    .legend = Dotted ways were not taken
flag-true = ✅ { $flag }: true
flag-false = ▫️ { $flag }: false
flags-true = ✅ true: { $flags }
flags-false = ▫️ false: { $flags }
flags-more =
    { $count ->
        [one] … and { $count } more flag
       *[other] … and { $count } more flags
    }

refusal-story-moved-on = 📖 The story has moved on since that button was shown, so nothing changed.
refusal-choice-locked =
    { $who ->
        [party] 🔒 That choice needs { $item }, and no voter has one. It opens as soon as somebody who does votes.
        [guest] 🔒 That choice needs { $item } in the reader's bag, so it takes no votes.
       *[reader] 🔒 That choice needs { $item } in your bag. Fetch one or choose otherwise: the story will wait.
    }
refusal-nothing-to-vote-on = 📖 There is only one way on from here, so there is no vote. The reader turns the page.
refusal-too-many-places = 📖 You are in the middle of { $most } stories, and that is all the bookmarks there are. Finish one, or give up your place in the one that has waited longest: { $story }. Its endings stay yours.
    .elsewhere = a story from another shelf
    .give-up = Give up that place and begin
## A party

story-lobby = -# Everybody votes, and the majority decides. Latecomers join by voting.
    .roles = -# Everybody gets a secret role, and the majority decides. Start when all are here. Latecomers can still take a role.
story-waiting = > ⏸️ The story waits here until somebody else in the party has pressed too.
story-party-gone = 📖 Everybody has left, and the book has closed itself.
story-wage = 🪙 For an evening's reading in company: up to **{ coins }** each
story-carry-on = Carry on without the reader
story-carried-on = > 👥 The friends have carried on as a party. The reader's own place is still here.
playing-now = **🎲 Being played now**
    .named = - **{ $name }**: { $link }
    .game = - { $link }
refusal-too-late-for-role = 🎭 The story is on its last page, so it is too late for a role. Take one next time!
refusal-reader-still-here = 📖 Give the reader a moment. If they have not moved on { $when }, you can carry on as a party.
