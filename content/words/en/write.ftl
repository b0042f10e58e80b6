command-write = Write a story with choices, right here, in private
    .help = `/write` makes a story of your own, one small form at a time.

## Drafts

write-welcome =
    ## ✍️ Write a story
    Write an opening, and give the reader a choice or two. Then say what happens after each. That is all there is to it.
    -# Every step is saved, and nobody sees it until you send it in.
    .back =
        ## ✍️ Your drafts
        Carry on with one, or start another.
write-begin = Start a story
write-drafts = My drafts
    .sent = Your stories
write-desk = Back to the draft
write-first-name = The opening
write-facts =
    -# { $passages ->
        [one] { $passages } passage
       *[other] { $passages } passages
    } · { $endings ->
        [one] { $endings } ending
       *[other] { $endings } endings
    } · saved, and private
write-strays =
    { $count ->
        [one] 🏝️ Nothing leads to one passage, so no reader will see it.
       *[other] 🏝️ Nothing leads to { $count } passages, so no reader will see them.
    }
write-to-do =
    { $count ->
        [one] **One choice leads nowhere yet.** Press it, and write what happens.
       *[other] **{ $count } choices lead nowhere yet.** Press one, and write what happens.
    }
    .link = Or link one to a passage you have…
write-whole = 🎉 **Every choice leads somewhere.** Try it, and send it in when you like it.
    .endless = 🔁 **It goes round for ever.** Open a passage, and make it an ending or add a choice that leads to one.
write-send = Send to the managers
write-sent = ## 📬 { $story } is with the managers
write-open = Edit a passage or its choices…
write-more = Title, download, delete…
write-retitle = Change the title
write-discard = Delete this draft
write-download = Download as Twee
    .title =
        ## 💾 { $story }
        Twine opens this with **Library**, then **Import**, and `/submit` takes it as it is.
write-map = Map
    .blank = To write: { $choice }
    .key = -# ✏️ is a choice that leads nowhere yet.
write-saved = ✅ Saved: **{ $name }**
    .ending = 🏁 Saved as an ending: **{ $name }**
    .change = -# ✅ Saved.
write-deleted = 🗑️ Deleted: **{ $name }**
    .story = 🗑️ **{ $name }** is deleted. This button can bring it back for a day. Any copy that you sent in stays.
write-undo = Undo
    .menu = Bring back something deleted…

## Passages and choices

write-revise = Edit the text
write-add = Add a choice
write-close = Make it an ending
    .undo = Bring its choices back
write-delete = Delete
    .passage = Delete the passage
write-reword = Reword
write-passage-hint = -# Press a choice to reword it, link it, or make it depend on an earlier one.
    .ending = 🏁 The story ends here, and this passage's name is the ending's title.
    .all-depend = 🚧 Every choice here depends on another. For a reader who is offered none, the story ends here.
    .stray = 🏝️ Nothing leads here. Open a choice in another passage, and link it to this one.
write-leads = -# → { $words }
    .nowhere = -# → not written yet
write-only-if = -# 🔑 Only if the reader chose “{ $choice }”
    .not = -# 🔑 Only if the reader did not choose “{ $choice }”
write-choice =
    ### 🔀 { $choice }
    A choice in **{ $name }**
    .write = Write what happens
    .link = Link it to a passage you have…
    .unlink = Unlink
    .back = Back to the passage
write-condition =
    ### 🔑 { $choice }
    Offer this choice to some readers only, by what they did earlier. Only whoever took the key can unlock the door.
    .open = Only if…
    .taken = Only if the reader chose…
    .not-taken = Only if the reader did not choose…
    .none = No choice comes before this one. Try one from later in the story.
    .always = Offer it to everybody
    .back = Back to the choice

## Trying it

write-trying = -# ▶️ Trying **{ $story }**
    .unwritten = 🚧 The reader chooses **{ $choice }**, and steps onto a blank page.
    .end = 🏁 **The end.**
    .again = From the start
    .edit = Edit this passage

## Forms

write-form-begin = A new story
write-form-next = What happens next?
    .note =
        > { $before }
        The reader chooses: **{ $choice }**
write-field-title = Title
    .hint = The Goose at the Door
write-field-opening = How does it begin?
    .hint = Somebody knocks at midnight. It is a goose, and it has a suitcase.
write-field-next = What happens?
    .hint = A sentence or two is plenty.
write-field-text = Text
    .hint = What the reader sees here
write-field-name = Name of this passage
    .hint = The goose moves in
    .help = If the story ends here, this is the ending's title.
write-field-choice = What can the reader do?
    .hint = Offer it a biscuit
write-field-numbered = Choice { $number }
    .first =
        { $number ->
            [1] Let it in
            [2] Pretend to be out
           *[other] Ask about the suitcase
        }
    .first-help = Something that the reader can do. You write what comes of it next.
    .next =
        { $number ->
            [1] What can the reader do now?
           *[other] Or else…
        }
    .next-help = Leave the choices empty, and the story ends here.

## Refusals

refusal-draft-changed = ✍️ That part of your draft has been changed or deleted since this was shown, so nothing happened.
refusal-draft-blank =
    ✍️ { $part ->
        [title] The title
        [name] The name
        [choice] The choice
       *[text] The text
    } is blank, so this was not saved.
refusal-draft-too-long =
    ✍️ { $part ->
        [title] A title
        [name] A name
        [choice] A choice
       *[text] A passage
    } can have up to { $most } characters, so this was not saved.
refusal-draft-full =
    { $what ->
        [stories] ✍️ You have { $most } drafts, which is all that the desk holds. Download one and delete it, to make room.
        [passages] ✍️ A draft holds { $most } passages. Delete one, or download it and carry on in Twine.
        [choices] ✍️ A passage holds { $most } choices. Delete one to make room.
       *[conditions] ✍️ A draft can remember { $most } earlier choices. Depend on one that is in use already, or free one.
    }
refusal-draft-title-taken = ✍️ Another of your drafts has that title, and a shelf tells them apart by title. Change one of them.
refusal-draft-too-fast = ✍️ That makes { $changes } changes in { $minutes } minutes, so this one was not saved. Let the ink dry for a few minutes.
