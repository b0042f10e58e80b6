command-mystery = Solve a case that is new every time, alone or with friends
    .help = `/mystery` is a new whodunnit every time, for one to ten
link-mystery = Mystery
mystery-listed =
    {""}**🔍 A mystery**, new every time
    Who did it, where, and with what? With four or more, one of you is in on it.
    -# About 15 minutes · 1 to 10 players

mystery-lobby =
    ## 🔍 Something has happened in Geffen
    The Watch has four suspects and no idea. Question them, search the town, and work out **who** did it, **where** and **with what**.
    .few = -# About 15 minutes. Alone is fine. With four or more, one of you is secretly the accomplice.
    .enough = 🎭 **One of you will secretly be the accomplice**, who knows the answer and can forge a clue.

## The shared message

mystery-smell =
    { $smell ->
        [fish] fish
        [smoke] smoke
        [flowers] flowers
       *[mud] mud
    }
mystery-rules = -# Each suspect spent the night in one place, each with a different thing. **The culprit was alone.** Suspects never lie.
mystery-smells = -# Smelling of **{ $smell }**: { $one }, { $other }
mystery-board = ### The board
    .crime = The crime
    .alt = The board: the pinned clues, marked on a grid of suspects, places and things. The text lists them all.
mystery-search = **Round { $round } of { $rounds }.** Question a suspect or search a place. Only you will see what you find, until you pin it.
    .alone = **Clue { $round } of { $rounds }.** Question a suspect or search a place.
mystery-accuse = Accuse now
mystery-so-far = ⚖️ { $accusation }
mystery-vote =
    { $vote ->
        [who] ### Who did it?
        [where] ### Where was it done?
        [what] ### And with what?
       *[accomplice] ### Which of you is the accomplice?
    }
    .talk = Pin what you still have from your **Notebook**, and talk it over. The clock starts with the first vote.

## The notebook

mystery-notebook = ### 📓 Your notebook
    .open = Notebook
mystery-detour = -# There is nothing to find that way, but it puts you on to another lead.
mystery-role = -# You are an honest detective. One of the others is not.
    .accomplice = 🎭 **You are the accomplice.** It was { $who }, { $at }, with { $thing }. You win if the others get it wrong and don't name you. Keep clues back, and forge one.
mystery-note =
    { $standing ->
        [pinned] { $number }. { $fact } · *pinned*
        [forged] { $number }. ~~{ $fact }~~ { $forgery } · *forged*
       *[kept] { $number }. { $fact }
    }
mystery-pin = Pin clue { $number }
mystery-forge = 🎭 Or, once in the case, pin one of these in place of clue { $number }:
    .button = Forge { $letter }
mystery-next =
    { $next ->
        [search] **Your next lead:**
        [wait] -# The next round begins on the board, when everybody has their clue.
       *[table] -# The search is over. The rest happens on the board.
    }
refusal-forged-already = 🎭 You have forged your one clue. Any more, and the ink would be noticed.

## The reveal

mystery-verdict =
    ### 🎉 Solved, with { $clues ->
        [one] one clue
       *[other] { $clues } clues
    }
    .wrong = ### 🌫️ The charge doesn't stick
    .dropped = ### 🕸️ The trail has gone cold
    .by-lot = (a tie, drawn by lot)
mystery-truth = ### What really happened
mystery-accomplice =
    { $fate ->
        [caught] 🎭 The accomplice was { $name }, and you caught them.
        [won] 🎭 You named { $named }, but the accomplice was { $name }, **who wins**.
        [unseen] 🎭 You named { $named }, but the accomplice was { $name }, for all the good it did.
       *[unasked] 🎭 The accomplice was { $name }.
    }
    .forged = The forgery: ~~{ $fact }~~
    .honest = Every clue on the board was true.
mystery-wage = 🪙 The Watch pays for your time: up to **{ coins }** each.
mystery-found = -# **Who found what**
    .kept = *kept back*
mystery-again = Another case
mystery-casebook = Casebook

casebook = -# { $solved } of { $total } crimes solved
    .empty = No cases yet. Geffen has { $total } crimes waiting, and Inspector Crake is at lunch.
    .accomplice = 🎭 As the accomplice: got away with { $won } of { $played }
    .crime = solved { $won } of { $played }
    .fewest = fewest clues alone: { $fewest }
