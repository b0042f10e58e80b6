## Refused text

refusal-typed = -# What you typed, to copy:
refusal-blocked-text = 🧼 The word filter stops at “{ $word }”, so nobody has seen this. Press the button and try other words.
refusal-blocked-name = 🧼 The word filter stops at “{ $word }”, so that can't be a name here.

## The filter, for managers

server-filter = Word filter
    .off = 🧼 The word filter is **off**.
filter-title = ## 🧼 Word filter
filter-on = **It is on.** It checks what no manager reads first: tales, answers in stories, and names.
    Its own list is of **English** curses and slurs only. For other languages, add words below.
    .button = Turn it off
filter-off = **It is off**, for your own words too. Geffen repeats whatever members type, except links, and AutoMod does not check it.
    .button = Turn it on
filter-words =
    { $count ->
        [0] **Your own words:** none yet.
       *[other] **Your own words** ({ $count } of { $most })
    }
    .remove = Remove a word
filter-add = Add words
    .label = Words or phrases, with commas between
    .hint = Any language. Whole words only, whatever the case or accents, so add plurals too.
filter-added =
    { $count ->
        [0] All of that was on the list already.
        [one] Added **{ $count }** word.
       *[other] Added **{ $count }** words.
    }
filter-removed = “{ $word }” is off your list.
refusal-bad-word-list =
    { $fault ->
        [empty] 🧼 There is no word in that, so nothing was added.
        [too-long] 🧼 A word or phrase has at most { $letters } characters, so nothing was added. Put commas between them.
       *[too-many] 🧼 The list holds { $words } words, and these would overfill it, so nothing was added. Remove some first.
    }

## Reporting

report = Report
report-story = 🚩 **Report “{ $story }” to this server's managers?** They get the passage that you were on, and can read the rest.
    .send = Send the report
report-line = Report a line
report-lines = 🚩 **Which line should this server's managers see?**
    .pick = Pick a line to send it
    .none = 🚩 There is no line by a member here. If the trouble is on another page, report it there.
report-who-sees = -# Only the managers learn who reported it.
report-done =
    { $outcome ->
        [sent] 🚩 **Reported.** Thank you. This server's managers will see the words, who wrote them and that you reported them. Nobody else learns who reported it.
        [repeated] 🚩 You have reported that already, and it is waiting for the managers.
       *[dismissed] 🚩 The managers have already looked at that, and let it stand. If it still troubles you, speak to one of them.
    }
refusal-no-managers = 🚩 This is a private chat, so there are no managers here to report to. If somebody is troubling you, you can leave the game, and block or report them in Discord.
refusal-no-such-line = 🚩 That line has already gone, so there is nothing to report.
refusal-too-many-reports =
    { $whose ->
        [member] 🚩 You have as many reports waiting here as you can: { $most }. You can send another once the managers have dealt with one.
       *[server] 🚩 This server's managers have { $most } reports waiting, which is all that they can hold. Please tell one of them yourself.
    }

## Reports, for managers

server-reports = Reports
server-reported =
    { $count ->
        [one] 🚩 **{ $count }** report is waiting.
       *[other] 🚩 **{ $count }** reports are waiting.
    }
reports-title = ## 🚩 Report { $number } of { $count }
reports-none =
    ## 🚩 Reports
    None is waiting. Anybody can **Report** a member's story or a line of a tale, and it turns up here.
reports-what =
    { $what ->
        [story] A story by { $author }
       *[line] A line by { $author }
    }
reports-by = -# Reported { $when } by { $names }. Only managers see these names.
reports-remove =
    { $what ->
        [story] Remove the story
       *[line] Remove the line
    }
reports-dismiss = Dismiss
reports-author = Deal with the author
reports-removed =
    { $what ->
        [story] 🗑️ The story is off the shelf, and the report is closed.
       *[line] 🗑️ The line is out of the tale, and the report is closed.
    }
    -# An older message may still show it. You can delete that in Discord.
reports-dismissed = The report is dismissed. The words stay, and reporting them again will not trouble you.
refusal-report-closed = 🚩 That report has been closed already.

## Announcements

server-announcements = Announcements
announcements-title = ## 🔔 Announcements
announcements-on = Reports and waiting stories are announced in { $channel }. A greeting there shows that it works.
announcements-closed = ⚠️ Geffen could not post there. Give it **View Channel** and **Send Messages** and pick the channel again, or pick another.
announcements-off = Reports and waiting stories are not announced, so you find them only in `/server`. Pick a channel that managers read.
announcements-pick = Pick a channel
announcements-stop = Stop announcing
announcements-how = -# A post gives only counts: no words, names or pings. There is at most one every { $minutes } minutes.
announcement-greeting = 🔔 Geffen will say here when a report or a story is waiting.
announcement-private = -# For managers. It opens in private.
