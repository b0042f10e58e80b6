command-server = For managers: channels, members, their stories and activity
    .help = `/server` is for those who manage this server: channels, members, their stories and activity.

## The panel

server-title = ## 🛠️ This server
server-turnout = 🎣 **{ $today }** played today, and **{ $week }** in the last 7 days.
server-measures =
    { $count ->
        [0] 👥 Nobody is off the boards, masked or barred.
        [one] 👥 **{ $count }** member is off the boards, masked or barred.
       *[other] 👥 **{ $count }** members are off the boards, masked or barred.
    }
server-members = Members
server-activity = Activity
server-history = Who changed what
server-back = Server panel
server-channels = **Geffen plays only in** { $channels }, threads included.
    .everywhere = **Geffen plays in every channel.** To keep it to some, pick them. Their threads come too.
    .pick = Pick the channels
    .clear = Play everywhere
server-language = **Group games, nights and the cauldron are in { $language }.** Each player's own screens follow their Discord.
    .pick = Pick the shared language
    .auto = As this server is set in Discord
server-erase = Erase server data
    .question =
        ## 🗑️ Erase everything stored for this server?
        The choice of channels and language, the word filter's settings, the reports, the history of changes, the activity, the cauldron, planned nights, the serial and what it has changed in Geffen, the counts of story choices, and **every story and draft that members have sent in** all go. Everybody who is off the boards, masked or barred is back. It cannot be undone, and the history will say that you did it.
        -# Players' saves and readings are their own, and stay. The boards are drawn from the saves, so they stay too.
    .confirm = Erase it all
    .done = Everything stored for this server is erased. Counting starts again, from tomorrow for those who have played today.

## Members

members-title =
    ## 👥 Members
    Take somebody off the boards, mask their character's name, or bar them from shared play. If they have left, pick them from a board.
    .pick = Pick a member
    .from-board = Pick from a board
members-board = Press a name.
member-character = 🧙 { $name }
member-scope = -# These hold in this server only, and never change the member's save.
measure =
    { $measure ->
        [hidden] off the boards
        [masked] masked
       *[barred] barred
    }
measure-off =
    { $measure ->
        [hidden] 🏆 On the boards, and can set records.
        [masked] 🧙 Their character's name is shown.
       *[barred] 🤝 Can trade, vote, read stories in public, join games and nights, and give to the cauldron.
    }
    .button =
        { $measure ->
            [hidden] Take off the boards
            [masked] Mask the name
           *[barred] Bar from shared play
        }
measure-on =
    { $measure ->
        [hidden] 🚧 **Off the boards** and the records.
        [masked] 🚧 **Masked:** their character is shown as “{ masked-name }”.
       *[barred] 🚧 **Barred** from trades, votes, public stories, group games, nights and the cauldron.
    }
    .button =
        { $measure ->
            [hidden] Put back on the boards
            [masked] Show the name
           *[barred] Lift the bar
        }

## Activity

activity-title = ## 📈 Activity
activity-today = **Today:** { $played } played, of whom { $returned } came back from an earlier day.
activity-week = **Last 7 days:** { $played } played, of whom { $returned } came back.
activity-method = -# Days change at midnight UTC. Only looking at a screen does not count as playing.
activity-stories = **Stories read here in public**
    .none = None yet. Somebody type `/story`!
activity-story = - { $story }: { $begun } begun, { $finished } finished
    .gone = A story since removed
activity-chart = A bar chart of how many played on each of the last 30 days. The most was { $most }.
    .title = Players each day
    .from = { $days } days ago
    .to = Today
    .returning = Came back
    .fresh = New

## History

history-title = ## 🕰️ Who changed what
history-empty = Nobody has changed anything.
history-forgotten = somebody since forgotten
history-some-story = a story
history-some-language = a language
history-on =
    { $setting ->
        [filter] - { $by } turned the word filter on, { $when }
        [words] - { $by } added words to the filter ({ $count }), { $when }
        [announcements] - { $by } had reports and drafts announced in { $channels }, { $when }
        [line] - { $by } removed a line by { $member }, { $when }
        [dismissed] - { $by } dismissed a report about { $member }, { $when }
        [nights] - { $by } kept game nights to the managers, { $when }
        [channels] - { $by } kept Geffen to { $channels }, { $when }
        [hidden] - { $by } took { $member } off the boards, { $when }
        [language] - { $by } chose { $language } for shared messages, { $when }
        [published] - { $by } published { $story } by { $member }, { $when }
        [declined] - { $by } declined { $story } by { $member }, { $when }
        [removed] - { $by } removed { $story } by { $member }, { $when }
        [removedByHost] - The bot's host removed { $story } by { $member }, { $when }
        [erased] - { $by } erased this server's data, { $when }
        [masked] - { $by } masked the character name of { $member }, { $when }
       *[barred] - { $by } barred { $member } from shared play, { $when }
    }
history-off =
    { $setting ->
        [filter] - { $by } turned the word filter off, { $when }
        [words] - { $by } took a word out of the filter, { $when }
        [announcements] - { $by } stopped the announcements, { $when }
        [nights] - { $by } let anybody plan game nights, { $when }
        [channels] - { $by } let Geffen play everywhere, { $when }
        [language] - { $by } left the shared language to Discord, { $when }
        [hidden] - { $by } put { $member } back on the boards, { $when }
        [masked] - { $by } unmasked the character name of { $member }, { $when }
       *[barred] - { $by } lifted the bar on { $member }, { $when }
    }

refusal-too-many-measures = 🛠️ That already applies to { $most } members, which is all that a server can list. Lift it from somebody first.
refusal-managers-only = 🛠️ That is for those who have **Manage Server** in a server.
refusal-wrong-channel = 🧭 In this server, Geffen plays in { $channels }. See you there! Nothing was spent.
refusal-barred-here = 🚧 This server's managers have barred you from shared play here. Your own game goes on, and `/story` with `mode: private` still works.
server-posting = ⚠️ **Geffen can't post by itself everywhere.** There, a game may wait for a press before it moves on.
    .channel =
        { $why ->
            [view] - { $channel }: it needs **View Channel**
            [send] - { $channel }: it needs **Send Messages**
            [send-in-threads] - { $channel }: it needs **Send Messages in Threads**
            [attach] - { $channel }: it needs **Attach Files**, for pictures
            [gone] - { $channel }: it has been deleted or archived
           *[refused] - { $channel }: Discord refused. Check **View Channel** and **Send Messages**
        }
    .no-install = ⚠️ **Geffen has not been added to this server**, only to members' accounts. So it can't post by itself, and a game may wait for a press before it moves on. Ask its host for the invite link.
server-nights =
    { $who ->
        [managers] 🌙 **Only managers** can plan a game night.
       *[anybody] 🌙 **Anybody** can plan a game night, with `/night`.
    }
    .button =
        { $who ->
            [managers] Let anybody plan nights
           *[anybody] Keep nights to managers
        }
