command-story = Read a branching story while your friends watch and vote
    .story = Which one; leave it out to resume, or to see the list
    .mode = Who decides
    .mode-reader = reader: friends vote, you decide
    .mode-party = party: the majority decides
    .mode-private = private: read alone
    .help =
        `/story` starts or resumes one. Friends vote by pressing your buttons, and you decide.
        With `mode: party` the majority decides, and `mode: private` is for reading alone.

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
           *[reader] -# Friends vote, and you decide. A story under way keeps its mode unless you pick one.
        }
endings-found =
    { $total ->
        [one] { $count } of { $total } ending found
       *[other] { $count } of { $total } endings found
    }
story-under-way = under way, { endings-found }

## A passage

story-heading = -# 📖 **{ $story }** · read by { $reader }
story-decided =
    { $by ->
        [crowd] > Chosen with the crowd: **{ $choice }**
        [defiance] > Chosen in defiance of the crowd: **{ $choice }**
        [majority] > The party chose: **{ $choice }**
        [casting-vote] > A tie, settled by the reader's vote: **{ $choice }**
        [chance] > A tie, settled by chance: **{ $choice }**
       *[reader] > Chosen: **{ $choice }**
    }
story-roll-won = > { $roll }: success!
story-roll-lost = > { $roll }: failure
choice-locked = -# 🔒 Needs { $item }
choice-unlocked = -# 🔓 You have { $item }
choice-check = -# { $stat } check, { $percent }%
choice-votes =
    { $votes ->
        [one] -# { $bar } { $votes } vote
       *[other] -# { $bar } { $votes } votes
    }
story-watching = -# Watching? Press a choice to vote. The reader decides.
story-party = -# Everyone votes. The reader can close the vote now, and anyone can { $when }.
story-no-character = -# A `/character` would add its stat to the roll.
story-close-vote = Close the vote
story-stranded = This story has been edited, and the passage where you stopped is gone or no longer leads anywhere. The endings that you found are kept.
story-restart = Restart
story-back = Back to the story

## The end

story-finished = **The story is finished.** { endings-found }.
story-gift = 🎁 For finding this ending: { $gift }
story-crowd =
    🗳️ Followed the crowd { $followed ->
        [one] { $followed } time
       *[other] { $followed } times
    }, defied it { $defied ->
        [one] { $defied } time
       *[other] { $defied } times
    }.
story-again = Play again
path-title = **Your path**
path-shortened = { $head } → … { $count } more … → { $tail }
path-map =
    { $count ->
        [one] A map of your { $count } step through { $story }, to the ending { $ending }
       *[other] A map of your { $count } steps through { $story }, to the ending { $ending }
    }
flag-true = ✅ { $flag }: true
flag-false = ▫️ { $flag }: false
flags-true = ✅ true: { $flags }
flags-false = ▫️ false: { $flags }
flags-more =
    { $count ->
        [one] … and { $count } more flag
       *[other] … and { $count } more flags
    }

refusal-private-story = 📖 That story is now being read in private. Start one of your own:
refusal-choice-locked = 🔒 That choice needs { $item } in your bag. Fetch one or choose otherwise: the story will wait.
    .guest = 🔒 That choice needs { $item } in the reader's bag, so it takes no votes.
refusal-ballot-full = 🗳️ This passage already has { $most } votes, which is all that it can hold.
refusal-vote-open = 🗳️ Only the reader can close this vote for now. You can { $when }.
refusal-no-votes = 🗳️ There are no votes to count yet. Press a choice first.
