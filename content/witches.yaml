# Who posts the daily orders. Each order shows one of its witch's `asks`, so they must suit any item.
pim-sorrel:
  name: Pim Sorrel
  emoji: 🧹
  asks:
    - It's only that I had some and then there was a sort of bang and now I haven't, so could you?
    - It isn't for me, it's for a friend, who is also called Pim and also has no eyebrows.
    - I told them I already had it and they looked so pleased, and the exam is at two.
mother-brack:
  name: Mother Brack
  emoji: 🥧
  asks:
    - For the pies, my duck. Everything's a pie if you're firm with it.
    - The cat's asked for it special, and I'm not going to be the one to tell him no.
    - Leave it by the coal hatch and don't mind any little voices saying thank you.
inspector-crake:
  name: Inspector Crake
  emoji: 🔍
  asks:
    - Evidence. Crime to follow.
    - For an identity parade. Need ones that look innocent.
    - Birthday present. Mine. No need to mention it.
dame-perpetua-thrupp:
  name: Dame Perpetua Thrupp
  emoji: 🎓
  asks:
    - The Chair has a new theory, and requires something to disprove it with.
    - It has been proposed, seconded and carried that you fetch this. The Chair was alone.
    - For the museum. The pegs have been complaining of a lack of context.
old-mrs-gallimaufry:
  name: Old Mrs Gallimaufry
  emoji: 🔮
  asks:
    - I have foreseen that you bring me this, so do let's not make liars of us both.
    - Thank you, dear, it was lovely. Oh, is it still today?
    - I shan't know what it's for until last Wednesday.
