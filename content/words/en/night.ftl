command-night = Plan a game night in this channel, or see those planned
    .when = Such as: friday 8pm, tomorrow 20:00, in 2 hours, now
    .zone = Your time zone, such as Europe/Berlin. It is remembered
    .repeat = Every week, at the same hour
    .help = `/night friday 8pm` plans a game night. Geffen reminds whoever is going, and runs the evening.

## Planning

night-zone = 🌍 **Whose clock is that?** Pick your time zone below, or give it as `zone` with `/night`. You are asked only once.
    .unknown = 🌍 “{ $typed }” is not one time zone. Start typing a city near you in `zone`, and pick from the list.
    .pick = Where you are
    .weekly = 🌍 A weekly night keeps its hour in your own zone. Leave the zone out of the time, or make it yours with `zone:{ $zone }`.
    .saved = 🌍 Your zone is saved. To plan a night, give its time now.
night-when =
    { $question ->
        [past] 🕗 “{ $typed }” has already been and gone. Name a time that is still to come.
        [no-time] 🕗 At what time on “{ $typed }”? Pick one, or type it with its hour.
        [which-one] 🕗 “{ $typed }” could be more than one time. Which did you mean?
        [skipped] 🕗 The clocks go forward then, and skip “{ $typed }” altogether. Pick a time that exists.
        [doubled] 🕗 The clocks go back then, so “{ $typed }” happens twice. Which one?
       *[unclear] 🕗 “{ $typed }” was not understood as one time. Try `friday 8pm`, `tomorrow 20:00` or `in 2 hours`.
    }
night-plan-weekly = Plan a weekly night
night-list = ## 🌙 Game nights
    .entry = {""}**{ $number }.** { $when } · { $channel } · going: { $count }
    .open = Show night { $number }
    .manage = Move or cancel night { $number }
    .none = None is planned. Somebody has to be the one.
    .how = -# Plan one in this channel with `/night when:friday 8pm`, and add `repeat:True` for every week.
    .zone = -# Your times are read as { $zone }. Change that with `zone`.

## The card

night-title = ## 🌙 Game night
night-weekly = every week
night-organiser = planned by { $name }
night-length = up to three games, about an hour
night-answers =
    { $answer ->
        [going] ✅ **Going ({ $count }):** { $names }
        [maybe] 🤔 **Maybe ({ $count }):** { $names }
       *[no] 🚫 **Can't ({ $count }):** { $names }
    }
    .none = Nobody has answered yet. The kettle is on regardless.
night-answer =
    { $answer ->
        [going] Going
        [maybe] Maybe
       *[no] Can't
    }
night-vote = Vote on what to play
night-votes =
    { $votes ->
        [one] { $game } · { $votes } vote
       *[other] { $game } · { $votes } votes
    }
night-promise = -# Whoever is going gets one ping, 15 minutes before. At the hour, the lobby opens here by itself.
    .cannot-post = ⚠️ Geffen can't post here by itself, so there will be no reminder. At the hour, somebody must press **Start the night**. `/server` says what is missing.
night-start = Start the night
night-go = Go to the game
night-stage =
    { $stage ->
        [playing] 🎲 It is on now. Come in!
        [played] 🏆 That was the night. Thank you all for coming.
        [empty] 🦗 Nobody came, so Geffen ate the biscuits.
        [missed] 🔌 Geffen was away at the hour, so this one was skipped.
       *[cancelled] 🚫 This night is cancelled.
    }
night-next-date = 📅 **Next:** { $when }
night-next-card = Sign up for the next
night-card-moved = ⬇️ This night's card is in a newer message now.
night-manage = Move or cancel
    .planned = Whoever is going is told of a move, or that it is cancelled.
    .weekly = -# A move also changes the weeks after it, and cancelling ends them.
    .on = The night is under way. Ending it goes straight to the podium.
    .move = Move the night
    .cancel = Cancel the night
    .end = End the night
    .when = Day and time
    .when-hint = saturday 7pm
    .zone = Your time zone, if Geffen doesn't know it
    .zone-hint = Europe/Berlin
    .moved = 🕗 Moved to { $when }.

## The evening

night-notice =
    { $notice ->
        [reminder] 🌙 **Game night is nearly here:** { $when }. Find the snacks.
        [moved] 🕗 **Game night has moved** to { $when }.
        [cancelled] 🚫 **The game night of { $when } is cancelled.**
        [missed] 🔌 Geffen was away for the game night of { $when }, so it was skipped. Sorry!
       *[stopped] 🦗 Nobody came to two nights in a row, so this weekly night has stopped. `/night` starts another.
    }
night-lobby = -# 🌙 **Game night.** Press **Join** if you are not listed, and start when everybody is here.
night-next = On with the night
night-podium = ## 🏆 Tonight's podium
    .heading = Game night
    .alt = The night's podium, with { $name } on top
    .next = Next: { $day }
night-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
night-moment =
    { $moment ->
        [role] Got just what their secret role wanted
        [treasure] Carried home { $amount } coins
        [escape] Came out with a story, if no coins
        [votes] Had a say in { $amount ->
            [one] one decision
           *[other] { $amount } decisions
        }
        [solved] Cracked the case
        [caught] Saw through the accomplice
        [got-away] Was in on it, and got away
        [accomplice] Was in on it all along
        [lines] Wrote { $amount ->
            [one] a winning line
           *[other] { $amount } winning lines
        }
       *[there] Was there for all of it
    }
night-plan-another = Same time next week
night-profile = 🌙 Nights attended: { $nights } · 🎭 Roles won: { $roles }

refusal-night-in-server = 🌙 A game night belongs to a server, so use `/night` in one where you play.
refusal-managers-plan = 🌙 In this server, only the managers plan game nights. Ask one of them.
refusal-too-many-nights =
    { $whose ->
        [server] 🌙 This server has { $most } nights planned, which is the most there can be. See them with `/night`.
       *[organiser] 🌙 You have { $most } nights planned here, which is the most for one person. See them with `/night`.
    }
refusal-night-out-of-range = 🕗 A night can be planned from now until { $most } days ahead.
refusal-not-your-night = 🌙 Only its organiser or a manager can move or cancel a night.
refusal-night-begun = 🌙 That night has already begun or ended, so it can't be moved.
refusal-moved-enough = 🌙 A night can be moved { $most } times, since each move pings people. Cancel it, and plan another.
refusal-night-full = 🌙 That night has { $most } answers, which is all that its card can hold. Just turn up!
refusal-night-gone = 🌙 That night is over, and has been cleared away. Plan another with `/night`.
refusal-too-early-for-night = 🌙 Not yet! It can start { $when }. To play sooner, its organiser can move it, which tells those who are going.
