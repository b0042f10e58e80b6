command-submit = Send in a story of your own, from Twine or in YAML
    .file = Twine's HTML, a Twee file or a YAML file
    .help = `/submit` sends in your own story, written in Twine or YAML, for this server's shelf.

## A file

submit-saved = ## ✍️ { $story } is saved as a draft
submit-replaced = ## ✍️ { $story } has replaced its earlier draft
submit-failed =
    { $count ->
        [one] ## ✍️ One thing stops this story
       *[other] ## ✍️ { $count } things stop this story
    }
    Nothing was saved, and any earlier draft is as it was. Mend the file, and `/submit` it again.
    .kinds = -# Geffen reads Twine's HTML, from **Build** and then **Publish to File**, and also Twee and YAML.
submit-note =
    ✍️ This note has `[[links]]`, but nothing says where each passage begins, so nothing was saved. Put `::` and a name above each, like this, and `/submit` it again. Or skip the marks, and use `/write`.
    ```
    :: StoryTitle
    The Goose at the Door

    :: Start
    Somebody knocks. [[Open the door]]

    :: Open the door
    It is a goose. The end.
    ```
submit-untitled =
    ✍️ What is this story called? Its title is what tells it from your other stories, so nothing was saved. Add one, and `/submit` it again. In Twee, that is a passage like this:
    ```
    :: StoryTitle
    The Lost Hat
    ```
submit-next = Only you and this server's managers can see it. Ask one to look under **Stories** in `/server`. Their answer will be under **Your stories**. Sending the same title again replaces it.
    .manager = Only this server's managers can see it until you publish it. Sending the same title again replaces it.
    .update = Readers keep the old version until this one is published, and then keep their places.
version-facts =
    -# { $passages ->
        [one] { $passages } passage
       *[other] { $passages } passages
    } · { $endings ->
        [one] { $endings } ending
       *[other] { $endings } endings
    } · sent { $when }
finding-at = Line { $line }:
finding-in = In “{ $passage }”:
findings-more = -# All { $count } are in this file.
draft-play = Try it
draft-publish = Publish
story-map = A map of the story, with { $count } passages and endings joined by their choices
    .start = Start
    .ending = Ending
    .stray = No choice leads here
    .more = and { $count } more
upload-refused =
    { $problem ->
        [too-large] 📎 That file is larger than { $megabytes } MB. Pictures and sounds inside it are the usual reason, and a story here can't use them anyway.
        [host] 📎 That file is not on Discord's own file servers, so it was not fetched. Attach it to the command itself.
        [rate] 📎 That makes { $files } files in { $minutes } minutes. Have a cup of tea: you can send another { $when }.
        [one-at-a-time] 📎 Your last file is still being read. Send this one when that has its answer.
        [busy] 📎 Several stories are being read just now. Send it again in a minute.
       *[unreachable] 📎 The file could not be fetched from Discord. Nothing was saved, so send it again.
    }

## An author's own

own-title =
    ## ✍️ Write your own
    Make a story right here with `/write`, one small form at a time. It works on a phone.

    Or write it in Twine, the free editor at twinery.org. There, choose **Build**, then **Publish to File**. Here, type `/submit` and attach that file.

    You can try it at once. When a manager publishes it, the whole server can play.
own-open = Your stories
own-published = 📚 On this server's shelf.
own-waiting = 📥 A draft is waiting for a manager.
own-setback =
    { $what ->
        [removed] 🚧 A manager took it off the shelf.
        [removedByHost] 🚧 The bot's host removed it.
       *[declined] 🚧 A manager declined the last draft. You can send it again.
    }
own-download = Download
    .title =
        ## 📄 { $story }
        Edit it, and `/submit` it again under the same title.
    .twine = -# This is the story without its player, so it does not play in a browser. In Twine, choose **Library**, then **Import**.
own-withdraw = Withdraw the draft
own-dismiss = Clear this
own-take-down = Take it down
    .question = Take **{ $story }** off the shelf, with any draft of it? Its readers lose their places, even if you send it again.

## Managers

server-stories = Stories
server-waiting =
    { $count ->
        [one] 📥 **{ $count }** story is waiting to be read.
       *[other] 📥 **{ $count }** stories are waiting to be read.
    }
review-title = ## ✍️ Members' stories
review-counts = 📥 Waiting: **{ $waiting }** · 📖 On the shelf: **{ $published }**
review-none = None yet. Anybody here can `/write` one, or send one in with `/submit`.
review-story =
    ## ✍️ { $story }
    by { $author }
review-draft = 📥 **Waiting for you**
review-update = 📥 **An update is waiting.** Readers keep their places.
review-published = 📖 **On the shelf**
review-read = Read every word
review-page = -# 🔎 **{ $story }** · page { $page } of { $pages } · ⟦a choice⟧ ‹a value›
review-back = Back to the story
review-decline = Decline
    .label = Why?
    .hint = The author will read this
review-remove = Remove
    .question = Take **{ $story }** off the shelf? Readings under way stop. Its author would have to send it again.
review-start = Start a story night
    .elsewhere = For a story night, type `/story` in { $channels }.
review-done =
    { $what ->
        [published] 📚 **{ $story }** is on this server's shelf, under `/story`.
        [tale] **{ $story }** is declined.
        [declined] **{ $story }** is declined. Its author finds your reason under **Write your own** in `/story`.
       *[removed] **{ $story }** is off the shelf.
    }

refusal-submit-in-server = ✍️ A story goes on a server's shelf, so send it in from that server. One of your own will do for trying it out.
refusal-story-not-here = 📖 That story is not on the shelf here. It may have been taken down, or be another server's. If it was a draft, it may have been published.
refusal-too-many-drafts =
    { $whose ->
        [server] ✍️ This server already has { $most } drafts waiting, which is all that it can hold. Ask a manager to read some.
        [tales] 🪶 This server already has { $most } tales waiting. Ask a manager to read some, and then offer this one again.
       *[member] ✍️ You already have { $most } drafts waiting here. Withdraw one, or wait for a manager.
    }
refusal-shelf-full = 📚 The shelf holds { $most } stories, and is full. Remove one first.
refusal-version-changed = ✍️ That story has been replaced, withdrawn or dealt with since this was shown, so nothing changed. Have another look.
refusal-blank-reason = ✍️ The author will want to know why, so nothing is declined yet. Give a reason.
