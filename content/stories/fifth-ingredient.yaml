title: The Fifth Ingredient
blurb: Last night somebody brewed the first Avatar Potion in forty years. Three witches were watching, and none of them saw how.
start: the-knock
flags:
  - PROMISED PIM
  - HID THE MOP
  - LIED TO THE INSPECTOR
  - COST PIM HER HAT
  - TOOK NOTES FOR CRAKE
  - SIGNED THE PEG PAPER
  - KNOWS WHERE THE PIES GO
  - SHOOK A FLOURY HAND
  - HEARD THE ANSWER
  - BURGLED A LEGEND
  - POCKETED THE LAST PEG
  - SAW THE INSPECTOR CRY
  - TALKED PIM INTO OWNING UP
  - MADE A VERY LATE DELIVERY

recap:
  PROMISED PIM: You promised Pim that the two of you had never met.
  HID THE MOP: You went about with a mop down your trouser leg.
  LIED TO THE INSPECTOR: You lied to the Inspector, and dragged a horse into it.
  COST PIM HER HAT: You told Crake who got you out of the trough, and Pim's hat left with a label on it.
  TOOK NOTES FOR CRAKE: You put a witness's secret in the notebook, where the mayor could read it.
  SIGNED THE PEG PAPER: You signed for a peg that you had never seen.
  KNOWS WHERE THE PIES GO: You found out where forty pies went every midnight.
  SHOOK A FLOURY HAND: You struck a sea bargain with Mother Brack, and got a pie in your hood.
  HEARD THE ANSWER: You heard why Holgrehenn gave up question marks.
  BURGLED A LEGEND: You dropped in on the greatest witch in history, through her skylight.
  POCKETED THE LAST PEG: You left the attic with Ymir's last peg in your pocket.
  SAW THE INSPECTOR CRY: You showed Crake the attic, and she blamed the dust.
  TALKED PIM INTO OWNING UP: You talked Pim off her suitcase and into owning up.
  MADE A VERY LATE DELIVERY: You saw to it that Holgrehenn got his message, only forty years late.

passages:
  the-knock:
    picture: pim
    text: |
      Last night somebody in Geffen brewed Ymir's Avatar Potion, for the first time in forty years, and nobody will own up.

      You have an alibi. At midnight you teleported into town, upside down, in the horse trough. A young witch with no hat and no eyebrows heard the bubbles, hauled you out and spent twenty minutes finding you a towel.

      Now it is morning, every bell is ringing, and she is at your door.

      "Hello, it's Pim, Pim Sorrel, from the trough, you look much better that way up. Only I was meant to be watching a cauldron, and if you leave a cauldron they take your hat for ever, and my mum sold the goat for this hat. So could we never have met?"
    choices:
      - text: Promise to keep her secret. She saved your life
        to: the-promise
        sets: [PROMISED PIM]
      - text: Refuse to promise until you know what happened
        to: no-promise

  the-promise:
    text: |
      Pim shakes your hand, remembers that you are strangers, and introduces herself.

      "It wasn't even dangerous," she says on the stairs. "There's three of us to a cauldron, behind screens, so nobody copies. I stuck my hat on a mop so the top would show. And the other two were there the whole time, I could see their hats, so one of them must have put something in, and now she's going to be famous and I missed it. No offence."

      At the street door a paper bat flies into your forehead and unfolds. ALL NEW ARRIVALS TO THE BREWING HALL, it says. THIS MEANS YOU, DAMP PERSON.

      "The mop!" says Pim. "It's still there, and it's got my hairpin in it."
    choices:
      - text: Hide the mop on your way in. It could convict her
        to: the-hall
        sets: [HID THE MOP]
      - text: Leave the mop. Tampering could make things worse
        to: the-hall

  no-promise:
    text: |
      "No, that's fair," says Pim. "That's very sensible. I'd have liked to be sensible, only you were drowning."

      She explains on the stairs, to the banister. There are three witches to a cauldron, each behind a screen so that nobody copies. She left her hat on a mop, with the point showing. The other two hats were in their places when she went and when she came back, and by then the greatest discovery of the age had happened without her.

      "Keep the towel," she adds. It has PIM stitched on it, and a small goat.

      At the street door a paper bat hits you in the forehead and unfolds. ALL NEW ARRIVALS TO THE BREWING HALL, it says. THIS MEANS YOU, DAMP PERSON.

      "The mop's still there," says Pim. "With my hairpin in. I'm not asking."
    choices:
      - text: Hide the mop on your way in. It could convict her
        to: the-hall
        sets: [HID THE MOP]
      - text: Leave the mop. Tampering could make things worse
        to: the-hall

  the-hall:
    picture: cauldron-nine
    text: |
      In ninety-nine cauldrons, fire, water, earth and air are fighting like cousins. In Number Nine they lie together, shining.

      "Crake," says a long grey witch. "Inspector of Cauldrons. I need an assistant with no theory. You've been here eight hours. Got a theory? Good."

      She points at the wall, where the late Ymir's recipe hangs in a frame.

      *Four Chakra Potions. Stir once. Go and get a peg.*

      "Fifth Ingredient. Clothes peg. Forty years the Search has been dropping them in. Keep a bucket by every cauldron, to save time. Never worked. Then last night, between midnight and twenty past, that. Three watchers: Dame Thrupp, Mother Brack, the Sorrel girl. Rule One says never stop watching. All swear they never blinked. Hearing's at sunset. Look at something."
    choices:
      - text: Look behind the three screens
        to: the-screens
      - text: Look into Cauldron Nine
        to: the-cauldron

  the-screens:
    text: |
      Each screen has a stool, an eyehole and a copy of Rule One: A CAULDRON SHALL BE WATCHED AT ALL TIMES. From any stool you can see the tips of the other two witches' hats and nothing more.

      Dame Thrupp has furnished her corner with throat sweets, a brass lamp stand and a portrait of Ymir, turned to the wall. Mother Brack's has a bread paddle, a tide table and a full mug of cocoa, with a skin on it.

      "Statements," says Crake, and reads. "Thrupp says Brack was admirably still. Brack says Thrupp was better company than usual. First kind words between them in thirty years. I don't like it."
    asides:
      - if: [HID THE MOP]
        text: "Behind Pim's screen is a damp ring on the floor. Crake measures it. The mop is down your trouser leg, and you decline her offer of a stool."
      - unless: [HID THE MOP]
        text: "Behind Pim's screen stands the mop. Crake ties a label on it."
    choices:
      - text: Give the Inspector your attention
        to: the-question

  the-cauldron:
    text: |
      The potion smells like the first morning of the holidays. You trawl it with a sieve, twice, and catch nothing at all.

      "Dissolved, Thrupp says," says Crake. "Count the bucket."

      The label says fifty pegs. There are fifty pegs.

      Next door, three witches are glaring through their eyeholes at Number Ten, where the fire is calling the water names. A fly goes by and all three glance at it. The noise drops. They look back, and the earth throws a clod at the air, checking first that it has an audience.

      "My sister's boys are the same," says Crake. "Angels, apparently, when I'm not there."
    asides:
      - if: [HID THE MOP]
        text: "She asks why you are walking like that. The mop is down your trouser leg. You blame the trough."
      - unless: [HID THE MOP]
        text: "On her way past Pim's screen she stops, and ties a label on the mop."
    choices:
      - text: Give the Inspector your attention
        to: the-question

  the-question:
    picture: crake
    text: |
      Crake turns to a clean page.

      "Routine matter. Gate book has you arriving at midnight, in the trough. Deep trough. Steep sides. We lost a bishop in it for most of a weekend. And this hall is the only building in earshot."

      Across the room, Pim is polishing a ladle so hard that it has started to bend.

      "I'll say this once," says Crake, more quietly. "Everyone in this town lies to me. It's tiring. I go home and the cat says it hasn't been fed. I'd like one person I needn't check. Who got you out?"
    asides:
      - if: [PROMISED PIM]
        text: Your promise is less than an hour old.
    choices:
      - text: Lie. You climbed out by yourself
        to: the-lie
        sets: [LIED TO THE INSPECTOR]
      - text: Tell her it was Pim
        to: the-truth
        sets: [COST PIM HER HAT]
      - text: Decline to say, and take the consequences
        to: the-silence

  the-lie:
    text: |
      You describe the climb. It acquires a rope, and towards the end a helpful horse.

      Crake writes down every word, including the horse. "Thank you," she says. "That's a weight off." She opens her sandwich tin, considers the one sandwich, and gives you half. It is the worst thing she could possibly have done.

      Behind her, Pim mouths *thank you* and drops the ladle.

      "Two witnesses worth leaning on," says Crake. "Time for one. Thrupp chairs the Search, and she's staked her life on pegs. Brack runs the kitchen, and she's the only witch in town who didn't cheer this morning. Pick. I'll take the other and get nowhere."

      She issues you a notebook. "Whatever goes in, I can use. So can the mayor."
    choices:
      - text: Call on Dame Thrupp at the Peg Museum
        to: the-museum
      - text: Call on Mother Brack in the kitchen
        to: the-kitchen

  the-truth:
    text: |
      Crake does it gently, which takes longer. She crosses the hall, says a few words, and comes back with the hat under her arm and a luggage label on it. Without it Pim looks about twelve.

      "Held until the hearing," says Crake. "Saved a life. Rule doesn't care. I've written to them about that." She clears her throat. "So. Two watchers left, and one of them knows something. Thrupp chairs the Search, and she's staked her life on pegs. Brack runs the kitchen, and didn't cheer this morning. You've time for one."

      She issues you a notebook. "Whatever goes in, I can use. So can the mayor."
    asides:
      - if: [PROMISED PIM]
        text: '"You shook *hands*," says Pim as you pass. It is the shortest thing you have heard her say.'
      - unless: [PROMISED PIM]
        text: '"You never said you wouldn''t," says Pim as you pass. "I keep telling myself that, it''s not helping yet."'
    choices:
      - text: Call on Dame Thrupp at the Peg Museum
        to: the-museum
      - text: Call on Mother Brack in the kitchen
        to: the-kitchen

  the-silence:
    text: |
      You tell her that you know, and that you won't say.

      "Huh," says Crake. "Obstruction. Makes a change." She consults a small book, then hangs a board round your neck that reads UNHELPFUL. It has to stay on until lunch. It has been worn smooth by better people than you.

      "I'll find out, mind. And then I can't go easy, because nobody came forward."

      Across the hall, Pim has turned the colour of lard.

      "Meanwhile. Thrupp chairs the Search, and she's staked her life on pegs. Brack runs the kitchen, and she's the only witch in town who didn't cheer this morning. Time for one. Go and be unhelpful at her."

      She issues you a notebook. "Whatever goes in, I can use. So can the mayor."
    choices:
      - text: Call on Dame Thrupp at the Peg Museum
        to: the-museum
      - text: Call on Mother Brack in the kitchen
        to: the-kitchen

  the-museum:
    picture: thrupp
    text: |
      Dame Perpetua Thrupp has boiled eleven thousand clothes pegs, and each has its own little card.

      "The Chair recognises the assistant," she says, from the top of a ladder. "Ash, beech, sprung, unsprung. Ymir used to *walk* to the store for hers, you know, in a town with free teleportation. Such a waste of a great mind. It was I who introduced the buckets. Last night? The Chair was at her post throughout. Any other business?"

      Her voice is oddly hoarse, and there is a pigeon feather in her collar. She climbs down, locks her desk, hangs the key on a hook marked KEY, and announces that she is going out for some air, unanimously.
    choices:
      - text: Follow her without being seen
        to: the-statue
        check: { stat: wits, difficulty: 13, fail: any-other-business }
      - text: Stay and go through her desk
        to: the-desk
      - text: Offer Majestic Water for that throat
        to: the-gargle
        needs: majestic-water

  the-statue:
    text: |
      She goes by back streets to a small square, where a bronze Ymir stands under a thick coat of pigeons. The sculptor has caught her in mid-stride, patting her hair.

      Dame Thrupp looks left and right. Then she fills her lungs.

      "WHICH PEG, YOU HORRIBLE OLD WOMAN? AND WHY DID YOU WAIT UNTIL I WAS *OUT*?"

      The pigeons don't even get up. A shutter opens overhead, and a man in a nightcap says that midnight was bad enough, and that some people work shifts.

      She turns round and sees you. For a moment she appears to be looking for a way to rule you out of order.
    choices:
      - text: Write down every word. Crake needs proof, however it sounds
        to: thrupp-confesses
        sets: [TOOK NOTES FOR CRAKE]
      - text: Pocket the notebook. Nobody should be minuted at their worst
        to: thrupp-confesses

  any-other-business:
    text: |
      You keep twenty paces back and hide behind a lamp post whenever she turns. This works until the lamp posts run out, and you try it with a nun.

      Dame Thrupp walks back up the street. "The Chair notes that she is being followed," she says. "The Chair has been followed by experts, and by a goose, and places you after the goose. Motion to lose you?" She raises her own hand. "Carried."

      She steps round a corner. By the time you get there, nothing is left but a pigeon, which has been told not to comment.

      You trail back to the museum. The key is still on the hook marked KEY.
    choices:
      - text: Make do with her desk
        to: the-desk

  the-desk:
    text: |
      The top drawer holds thirty-one letters of resignation, one for each year in the Chair, all stamped and ready. The second holds throat sweets. The third holds a complaint, delivered this morning.

      *Madam, you were in Statue Square AGAIN last night from twelve until twenty past, calling the late Ymir a smug old trout. I have a baby. It has started saying "trout".*

      Underneath is a school report, very soft at the folds. *Perpetua is not gifted, but she does keep on.*

      "The Chair forgot her gloves," says a hoarse voice behind you. She is looking at the report. You wish you had stopped at the trout.
    choices:
      - text: Copy the complaint for Crake. It is proof, and it will be public
        to: thrupp-confesses
        sets: [TOOK NOTES FOR CRAKE]
      - text: Shut the drawer, and ask her off the record
        to: thrupp-confesses

  the-gargle:
    text: |
      You pour her a capful. She gargles in three parts, with a summary, and her spine straightens by a good inch.

      "That was kind," she says suspiciously. "It was not on the agenda."

      You remark that it takes a lot of shouting to get a throat like that, and that the Brewing Hall has very little to shout at, and no pigeons.

      Dame Thrupp finds the feather. She turns it over for some time. People have brought her pegs from every corner of the world, in the hope of a footnote, but it is many years since anybody noticed that she had a sore throat.
    choices:
      - text: Take it down while she trusts you. Crake needs proof
        to: thrupp-confesses
        sets: [TOOK NOTES FOR CRAKE]
      - text: Pocket the notebook, and just listen
        to: thrupp-confesses

  thrupp-confesses:
    text: |
      "I go and shout at Ymir's statue," she says. "It helps. I left my hat on a lamp stand. Thirty-one years I have stared at that pot, and it happened in the twenty minutes when I was telling a lump of bronze what I thought of it."

      She draws a paper from her sleeve. It states that the undersigned has found evidence of a peg in Cauldron Nine.

      "There must have *been* one. You would only be anticipating the facts. Sign, and the Chair will pardon any junior witch who needs it. Otherwise somebody will stand up tonight and say that I have wasted my life, and I shall have to minute it."
    asides:
      - if: [TOOK NOTES FOR CRAKE]
        text: 'She eyes your notebook. "Two Ps in Thrupp," she says bleakly.'
    choices:
      - text: Sign. It could save Pim, and it would save Thrupp
        to: signed
        sets: [SIGNED THE PEG PAPER]
      - text: Refuse. You found no peg
        to: unsigned

  signed:
    text: |
      The ink dries with a small, smug noise.

      "Carried," whispers Dame Thrupp, and blows her nose. "You need only stand by it at the hearing. I shall do the rest. I have had the speech ready since before you were born, and it needs very little updating, apart from the king."

      She presses on you a life membership of the Peg Museum, which admits one and a guest, if you can find a guest.

      "It would be as well to know which sort of peg you found. Holgrehenn sold Ymir every one she ever bought. I have sent him nine questionnaires, and he has sold them back to me as scrap."
    choices:
      - text: Go to Holgrehenn Store
        to: the-store

  unsigned:
    text: |
      "No," she says. "Quite right. I should have failed a student for it."

      She folds the paper smaller and smaller until it won't go any more.

      "I met her once, you know. I was a girl, and she passed me on the hill, going down to the store with a pot on the boil at home. I asked her what the secret of great magic was. She said, 'Is my hair all right?' I have written two books on that remark."

      She squares her shoulders. "Holgrehenn sold her every peg she ever bought. If the Chair is to be wrong, the Chair would like it done thoroughly."
    choices:
      - text: Go to Holgrehenn Store
        to: the-store

  the-kitchen:
    picture: brack
    text: |
      Mother Brack was a sea witch until the sea asked her to keep it down. Now she cooks for the whole of Geffen, with an oar.

      "Never left my stool, my duck. Sit. You're thin. Eat that."

      Over the range hangs the town charter: BED AND BOARD SHALL BE FREE UNTIL THE SECRET IS FOUND. Someone has recently thrown a dumpling at it.

      The blackboard says three hundred witches and three hundred and forty pies. You ask about the forty. "Shrinkage," says Mother Brack. By the coal hatch a one-eyed ship's cat is sitting very firmly on something, and the washing-up reaches the ceiling.
    choices:
      - text: Do the washing-up and get her talking
        to: the-sink
      - text: Heave up the coal hatch, cat and all, while she stirs
        to: the-cellar
        check: { stat: might, difficulty: 13, fail: the-hatch }
      - text: Bribe the cat with Sardines
        to: the-cat
        needs: sardines

  the-hatch:
    text: |
      You take hold of the iron ring, bend your knees, and pull until you can hear your own pulse asking you to stop. The hatch rises a quarter of an inch. From underneath comes a smell of warm pastry, and what sounds very much like somebody saying "shh".

      Then the cat, without getting up or changing its expression, makes itself heavier.

      You are still lying on the flagstones, looking at the hams, when Mother Brack's face rises over you like a harvest moon.

      "All that energy," she says fondly, "and nowhere to put it." She stands you up with the oar, and somehow by the time you are upright you are wearing an apron.
    choices:
      - text: Do the washing-up after all
        to: the-sink

  the-sink:
    text: |
      You wash. She dries, by glaring.

      "I was scullery maid to Ymir, you know. Never saw a worse cook. She'd get a potion going, look at the clock, change her cardigan twice and be off down the hill. Walking! Come back pink as a ham, and there it'd be, done. No justice."

      Near the bottom of the sink you come to forty small tin plates. They have been licked so clean that there is little for you to do. On the last, a finger has written in the ghost of the gravy: THANK YOU FOR MIDNITE PIE.

      You hold it up. Mother Brack puts down the oar.
    choices:
      - text: Note the forty plates for Crake, though the mayor will read it
        to: brack-confesses
        sets: [TOOK NOTES FOR CRAKE]
      - text: Wash the message off, and ask her off the record
        to: brack-confesses

  the-cellar:
    picture: brack-cellar
    text: |
      The hatch comes up all at once, and you go down. You arrive at the bottom of the chute with most of the coal. When the dust settles, forty people are looking at you from forty tidy beds.

      There are old deckhands, a family whose farm slid into Taal Lake, and a very small boy. All of them hastily put on pointed hats made of newspaper.

      "We are witches," says the boy. "We are looking for the secret." He looks under his pillow, to show you.

      You ask when they get fed. Midnight, he says, regular, Mother brings it herself. Last night she stayed and did the voices for his book.

      A large floury hand comes down the chute and retrieves you.
    choices:
      - text: Write down what you saw. It is proof, though the mayor will read it
        to: brack-confesses
        sets: [TOOK NOTES FOR CRAKE]
      - text: Record no one. You saw only coal
        to: brack-confesses

  the-cat:
    text: |
      The cat is called Admiral, and has been loyal to Mother Brack through two shipwrecks and a mutiny. He sells her for a sniff of the bag.

      He has been sitting on a rota. It lists forty names, none of them on the roll of witches, with notes such as *no crusts* and *bad chest, extra blanket*. Down the side, every night for nineteen years is ticked off at twelve o'clock, in gravy. Last night's tick is still tacky.

      You close the bag with the sardines inside. Admiral realises that he should have asked for payment in advance.

      "Oh, you furry pirate," says Mother Brack.
    choices:
      - text: Copy the rota for Crake, though the mayor will read it
        to: brack-confesses
        sets: [TOOK NOTES FOR CRAKE]
      - text: Give the cat his rota back, and ask off the record
        to: brack-confesses

  brack-confesses:
    sets: [KNOWS WHERE THE PIES GO]
    text: |
      "Forty of them, in my cellar. Not a witch among them, just folk with nowhere. I take the pies down at midnight, and if I'm on watch my hat stops behind on a bread paddle. So I don't know what went in that pot, and I hope it chokes."

      She nods at the charter.

      "*Until the secret is found.* The witches have homes to go to. My lot haven't. So whatever you turn up, my duck, you stand up tonight and call it a fluke. No secret, no harm done, and I'll see that no one loses a hat over it, or the committee can cook its own dinners."

      She holds out her hand.
    asides:
      - if: [TOOK NOTES FOR CRAKE]
        text: "The other hand has moved the pie out of reach of your notebook."
    choices:
      - text: Shake on it. Forty beds outweigh a potion
        to: the-handshake
        sets: [SHOOK A FLOURY HAND]
      - text: Refuse. Three hundred witches deserve an answer
        to: no-deal

  the-handshake:
    text: |
      It is like shaking hands with a warm anchor.

      "There's a good duck. That's a sea bargain, mind. Break it and nothing happens, only I'll know."

      She puts a pie in each of your pockets and, after some thought, one in your hood. Through the window you can see a witch called Old Agnes sitting on her trunk, telling everyone who passes that the Search is over and she can go and meet her grandchildren. She has knitted them things, in the sizes they were.

      "You'd best find out what it is you're hushing up," says Mother Brack. "Try Holgrehenn. Ymir was never out of that shop, and she hated shopping."
    choices:
      - text: Keep the bargain. Go to the store by the back door
        to: the-store
      - text: Take it back. You had not seen Agnes when you shook
        to: no-deal
        clears: [SHOOK A FLOURY HAND]

  no-deal:
    text: |
      She looks at her hand, and wipes it slowly down her apron.

      "Well, there's some have given their whole lives to it," she says. "Old Agnes has grandchildren she's never seen. I do know that. I take her up a hot milk."

      She cuts you a slice of pie anyway. It is a perfectly fair slice, and from Mother Brack that is like a slap.

      "If you must find it, find a way round that charter while you're at it. And start with Holgrehenn. Ymir was never out of that shop, and she hated shopping. She wore one pair of boots for so long that they went to the funeral."
    choices:
      - text: Go to Holgrehenn Store
        to: the-store

  the-store:
    picture: holgrehenn
    text: |
      Holgrehenn is very old and very neat, like something kept in tissue paper. Behind him is a sign: NO QUESTIONS ASKED. On the customers' side of the counter stands a chair with a cushion, and a ribbon tied across it.

      "Good afternoon," he says. "You will be wanting something." He has not used a question mark in forty years, and gets round it very well.

      You mention Ymir. He straightens a tin that was straight.

      "A regular customer. One peg, Tuesdays. The ledger is open to the public. I am not."

      There are two cups on the shelf by the kettle. One has been dusted a great deal more than it has been used.
    choices:
      - text: Read the ledger and leave the man in peace
        to: the-ledger
      - text: Ask why he stopped asking, though it will hurt
        to: the-answer
        check: { stat: charm, difficulty: 13, fail: the-tin }
      - text: Offer Gold as money, to get him talking
        to: not-money
        needs: gold

  the-tin:
    text: |
      You mean to come at it gently. You have a whole sentence ready, with a run-up. What comes out is, "So what's the matter with you, then?"

      The shop clock stops ticking, out of tact.

      "That is a question," says Holgrehenn. "I remember them." He takes the straight tin down from the shelf, dusts it, and puts it back facing the wall. Then he does the same to the next one. There are some four hundred tins, and he has the look of a man who has cleared his afternoon.

      You say that you are sorry. He considers this, nods very slightly, and without turning round pushes the ledger an inch along the counter.
    choices:
      - text: Read the ledger, quietly
        to: the-ledger

  the-ledger:
    text: |
      *Tuesday. Ymir. One peg. Stayed ten minutes.*

      *Tuesday. Ymir. One peg. Told her they are cheaper by the dozen. She said she would think about it.*

      *Tuesday. Ymir. One peg. Offered to deliver. She said on no account.*

      There are six hundred and twelve of these, and history records six hundred and twelve Avatar Potions. Only one week is different. *Had a cold. Shop shut. Left a peg on her step to save her the walk.* You know the date from a plaque on the way here. It commemorates the night that Ymir's roof came down in the next county.

      The last entry says, *Wore tie. Asked her why she comes. It is an ingredient.* After that he only records the prices.
    choices:
      - text: Close it. He has paid enough for that page
        to: the-key
      - text: Ask about the tie. Somebody should have, years ago
        to: the-answer

  not-money:
    text: |
      You lay your Gold on the counter and ask whether he has change.

      "It is a *crafting material*," says Holgrehenn, and forty years of reserve go up like a chip pan. He does the difference between a metal and a currency. He does it with diagrams. "Only one person ever made me explain it more than twice, and she had me go through it every Tuesday for a year. The cleverest witch in the world! Sat in that chair with her chin on her hand, saying, 'Tell me again!'"

      He stops, a little out of breath, and pushes the Gold back to you.

      "I am in the mood to go on," he says. "It is most unpleasant."
    choices:
      - text: Let him go on
        to: the-answer

  the-answer:
    sets: [HEARD THE ANSWER]
    text: |
      "Twelve years she came. Five minutes down the hill, ten in that chair, five back. I began to get ideas. I bought a second cup.

      "So one Tuesday I put on a tie and asked her. I said, Ymir, why is it that you really come here. She went red, and looked all round the shop, and said, 'For the peg. It's an ingredient.'"

      He lines up the tin again.

      "It was a perfectly good answer. She died that winter, and they found the recipe, and there it was in writing. I was a supplier. It is a respectable thing to be. But I have not felt the need to ask anybody anything since."
    choices:
      - text: Give him a moment
        to: the-key

  the-key:
    text: |
      Holgrehenn reaches under the counter and brings up a door key, worn bright with handling.

      "Her cottage. The Search turned over the ground floor years ago, but she left me the key to the attic. I have not been up. It will be invoices.

      "You may borrow it, on one condition. Whatever is there, you will leave it there, and you will not tell me. I have got used to what I know. It has taken a good deal of work, and I am too old to get used to anything else."

      The attic, you happen to have noticed from the street, also has a skylight. Skylights come with no conditions.
    choices:
      - text: Take the key, and give your word
        to: the-hill
      - text: Leave the key, stay free, and break in
        to: the-roof
        sets: [BURGLED A LEGEND]

  the-hill:
    text: |
      You walk, as she did. It takes five minutes. At the last bend before the shop there is a water butt, placed just where a person coming down could check her reflection, and the cobbles in front of it are worn into a dip.

      The cottage has been studied nearly to the ground. Scholars have numbered the floorboards. A label on the doormat says DOORMAT (?). In the garden, sheets that were washed forty years ago are preserved on the line, and you notice that Ymir tied them on with string. A gargoyle leans hopefully off the roof, sees that you are not Holgrehenn, and goes back to dripping.

      Upstairs is a little door that has blunted every spell in Geffen. The key turns as though it had been oiled yesterday.
    choices:
      - text: Go into the attic
        to: the-attic

  the-roof:
    text: |
      The cottage is five minutes up the hill. You go by way of the garden, where Ymir's last wash is preserved on the line for the nation. She tied it on with string.

      Then it is a drainpipe, a gutter, and a stone gargoyle who says, "Are you Holgrehenn?" You say no. "Only I've been told to let in Holgrehenn. It's been rather a while." You say that you have just come from him, and the gargoyle, who has had forty years of rain down his neck, decides that this is near enough.

      The skylight opens inwards, sooner than you expected. A slate goes skating off the roof and bursts in the lane.
    choices:
      - text: Pick yourself up off the attic floor
        to: the-attic

  the-attic:
    picture: ymir-attic
    text: |
      Pegs.

      They hang on threads from every rafter, six hundred and twelve of them, turning in the light. Not one has ever been near a cauldron. Each has a date on one leg, and on the other a line of tiny writing.

      *He has had his hair cut.*

      *Explained about gold again. Lovely.*

      *Nearly said it. Said "mild for March".*

      *Potion fine again. No idea why. He has a new pencil.*

      *Made him laugh!!*

      The last hangs by itself, just inside the door, at the height of a neat old man's eyes. It has a scrap of paper rolled in its jaws, marked with an H.
    choices:
      - text: Read it. The whole town needs this answer
        to: the-note
      - text: Pocket it unread. It has a name on it
        to: the-stairs
        sets: [POCKETED THE LAST PEG]
      - text: Leave it where she hung it
        to: the-stairs

  the-note:
    text: |
      *Dear H,*

      *You asked me a plain question and I panicked. It is not an ingredient. I have never needed a peg in my life. I came in the first time to get out of the rain, and it was the cheapest thing in the shop.*

      *I have faced down dragons and I cannot do this to your face, so I am leaving you the key. You are such an inquisitive man, always asking things. I expect you will be up here within the week.*

      *It was a very nice tie.*

      *Y.*

      You roll it up again. It takes a few tries, because the attic has gone blurry.
    choices:
      - text: Take the peg. He has to see this
        to: the-stairs
        sets: [POCKETED THE LAST PEG]
      - text: Hang it back. He asked not to know
        to: the-stairs

  the-stairs:
    picture: crake
    text: |
      You let yourself out by the attic door. Inspector Crake is sitting on the stairs with her boots off.

      "Got nowhere," she says. "Usually do. Then I saw you heading up here." She nods at the door, which you are still holding not quite shut. "Twenty-two years I've wanted a look in there. Can't, without an invitation. If I see it, it's evidence, and anyone may ask for it at the hearing. If I don't, I go in tonight with nothing, and they'll want hats."

      She rubs her foot.

      "Your call. Anything in there I need?"
    asides:
      - if: [BURGLED A LEGEND]
        text: '"Slate nearly had me, by the way. We''ll call that weather."'
      - if: [LIED TO THE INSPECTOR]
        text: '"I''d like to take your word," she adds. "Enjoyed it, this morning. While it lasted."'
      - if: [HID THE MOP]
        text: '"Also, short of a mop. Pity. Funny what turns out to be a defence."'
      - unless: [HID THE MOP, COST PIM HER HAT]
        text: '"Found a hairpin in that mop. So I know about the Sorrel girl. Had to tell her I knew."'
    choices:
      - text: Show her. You need an ally tonight
        to: crake-sees
        sets: [SAW THE INSPECTOR CRY]
      - text: Shut the door. It is Ymir's own business
        to: door-shut

  crake-sees:
    text: |
      Crake goes along the rafters in her socks, with her hands behind her back. She reads every peg. Somewhere around *Nearly said it* she starts making a noise like a drain.

      "Dust," she says. "Disgraceful." She uses a page of her notebook, and then the next two. "Knew a lighthouse keeper once. Never said it either."

      "So they never went in the pot. But the recipe worked. So it's right, and we can't read." She frowns at the wet notebook. "I swore to enforce Rule One. Never swore to like it. You find me a way, tonight, and call on me. I know where the regulations are loose."
    asides:
      - if: [LIED TO THE INSPECTOR]
        text: 'At the door she stops. "Interviewed the horse, by the way. Don''t do it again."'
    choices:
      - text: Walk back down into town
        to: the-crossroads

  door-shut:
    text: |
      You pull the door until it clicks, and say that there is nothing in there that belongs to the Search.

      "Carefully put," says Crake.

      She laces her boots, giving each hole its due. "Had a letter once myself," she says, to the left one. "From a lighthouse keeper. Wouldn't have cared to hear it read out." Then she stands, and is the Inspector again, all the way up.

      "Can't help you tonight, then. I'll have a rule with no give in it, and whatever's in your notebook. If it comes out that anyone left that pot, I take her hat. Whoever she is. However good the reason."
    choices:
      - text: Walk back down into town
        to: the-crossroads

  the-crossroads:
    text: |
      The sun is a hand's breadth above the rooftops. There is time for one errand before the hearing, and you can see two.

      To the left, Holgrehenn is bringing in his buckets and brooms, one at a time, the way he did yesterday and the way he will tomorrow.

      To the right, at the coach stop, a small figure with no eyebrows is sitting on a suitcase. Anyone can teleport out of Geffen for nothing. People only take the coach when they are hoping to be stopped, and it is due in five minutes.
    asides:
      - if: [POCKETED THE LAST PEG]
        text: The peg in your pocket weighs about as much as a piano.
      - if: [POCKETED THE LAST PEG]
        unless: [BURGLED A LEGEND]
        text: You did give him your word.
      - if: [HEARD THE ANSWER]
        text: "*I was a supplier,* he said. *It is a respectable thing to be.*"
    choices:
      - text: Stop Pim from leaving
        to: the-coach-stop
      - text: Give Holgrehenn the last peg
        to: the-delivery
        if: [POCKETED THE LAST PEG]
      - text: Urge Holgrehenn to go up and look
        to: the-nudge
        unless: [POCKETED THE LAST PEG]

  the-coach-stop:
    text: |
      "I'm not running away," says Pim, "I'm just going home before I'm sent, it's more efficient. I thought I might be the goat. We've got the shed."

      You sit down on the other end of the suitcase.

      "The stupid thing is I'd do it again, you were going *glub*. And the other stupid thing is, when I got back I said sorry to the others for the draught from the door, and Dame Thrupp didn't tell me off. She always tells me off. She told me off once for the way I was standing in a dream she had."

      The coach comes round the corner. "If I stay, I could just stand up and tell them," she says. "Only once I start I can't be stopped."
    asides:
      - if: [COST PIM HER HAT]
        text: The wind is blowing her hair about. She keeps reaching up to hold a brim that is in Crake's cupboard.
    choices:
      - text: Tell her to speak up tonight. There will be no hushing it up after that
        to: the-hearing
        sets: [TALKED PIM INTO OWNING UP]
      - text: Ask her to stay, keep quiet and leave the talking to you
        to: the-hearing
      - text: Show her a Tilapia, for perspective
        to: the-tilapia
        needs: tilapia

  the-tilapia:
    text: |
      You take out the tilapia and hold it where she can see its face. It has been hooked, bagged and carried about all day by a stranger, and it has the look of a fish that expects things to pick up.

      Pim stares at it. The coach stops, waits, and goes.

      "I fished for a whole week when I first came," she says, "and I never got a bite while I was looking at the float, it was always when I'd gone behind a bush. Mum says it's the same with kettles." She wipes her nose. "I don't know why I said that. Do I own up tonight, or not? I'm asking both of you."
    choices:
      - text: Tell her to speak up tonight. There will be no hushing it up after that
        to: the-hearing
        sets: [TALKED PIM INTO OWNING UP]
      - text: Ask her to keep quiet and leave the talking to you
        to: the-hearing

  the-delivery:
    sets: [MADE A VERY LATE DELIVERY]
    text: |
      You put it on the counter. Holgrehenn knows his own stock at once.

      He unrolls the paper and reads it, and then he takes off his spectacles, cleans them, and reads it in case it was the spectacles.

      "Forty years," he says. "It was five minutes up the road." For a moment he looks so angry that you step back. Then he unties the ribbon from the customers' chair and sits down in it, and sees what she saw: the spot behind the counter where he stands.

      "She liked the tie," he says. "You may tell them whatever is useful. I shall be along."

      Outside, the coach goes by. You can't see who is on it.
    asides:
      - unless: [BURGLED A LEGEND]
        text: '"You broke your word," he calls after you. "I shall be giving you a discount."'
    choices:
      - text: Run for the hearing
        to: the-hearing

  the-nudge:
    text: |
      You say that you aren't going to tell him anything. You only wish to mention, as a customer, that it isn't invoices.

      Holgrehenn stands quite still with a broom in each hand.

      "That is very close to telling me," he says.

      You agree that it is.

      "It is a steep hill. I have a shop to mind. It might be something worse than invoices, and then I should not even have the invoices." His mouth starts to make a shape that it has not made for forty years, the one that goes up at the end. He gets it under control. But he has not put down the brooms, and he has not gone in.

      Behind you, the coach rattles away, with Pim inside and a bailiff running after it.
    choices:
      - text: Take the brooms and point him up the hill
        to: the-climb
      - text: Let him be. It is his life
        to: the-hearing

  the-climb:
    sets: [MADE A VERY LATE DELIVERY]
    text: |
      He takes your arm as far as the cottage and does the stairs alone. You wait in the garden. Overhead, a gargoyle says, "*Finally.*"

      For a long time there is no sound except a faint wooden clicking, as of somebody moving slowly through a great many pegs. Once, he laughs. It is rusty, and has a hiccup at the end, and you can see why she thought it worth two exclamation marks.

      The skylight opens.

      "She has the date of the haircut wrong," says Holgrehenn. His face is running like a window. "Go to your hearing. Tell them whatever is useful. I shall be along when I have read them again."
    choices:
      - text: Run for the hearing
        to: the-hearing

  the-hearing:
    picture: the-hearing
    text: |
      Three hundred witches have packed the Brewing Hall, and the back rows can see nothing but hat. Cauldron Nine shines in the middle of the floor. The mayor has brought the town charter, which makes bed and board free *until the secret is found*, and a price list.

      The three watchers sit in front. Dame Thrupp is chairing her own interrogation. Mother Brack has brought an oar. Pim has brought her suitcase.

      "Findings," says Crake. "Mine, none. My assistant's been busier."

      It is so quiet that you can hear the ninety-nine other cauldrons squabbling. Whatever you say next will be carved on something.
    asides:
      - if: [SIGNED THE PEG PAPER]
        text: Dame Thrupp has your signature in front of her, and keeps smoothing it flat.
      - if: [SHOOK A FLOURY HAND]
        text: There is still flour on your cuff. Mother Brack is looking at it.
      - if: [MADE A VERY LATE DELIVERY]
        text: 'Pim was fetched off the coach at the town gate, by a bailiff. "I did look out of the back window," she tells you. "In case."'
      - if: [TALKED PIM INTO OWNING UP]
        text: "Pim has written I LEFT on her hand, in case she loses her thread."
    choices:
      - text: Explain what really happened, whatever it costs
        to: the-solution
      - text: Find something kinder than the truth
        to: the-kind-lie

  the-solution:
    text: |
      You begin with what you can prove: Ymir never put a peg in a potion in her life. Somebody faints, and is passed to the back.

      "But it is in the *recipe*," says Dame Thrupp.

      You agree. The recipe is perfectly correct. You ask them all to look at it, up there in its frame, where they have looked at it every day for forty years.

      *Four Chakra Potions. Stir once. Go and get a peg.*

      "Well?" says Crake. "Six hundred and twelve times for her. Once for us. Something was the same. One guess. What's the fifth ingredient?"
    asides:
      - unless: [KNOWS WHERE THE PIES GO]
        text: You think of a horse trough at midnight, and a statue at midnight, and wonder about Mother Brack.
      - if: [KNOWS WHERE THE PIES GO]
        text: You think of a horse trough at midnight, and forty pies at midnight, and wonder about Dame Thrupp.
    choices:
      - text: Love. The attic was full of it
        to: wrong-love
      - text: Absence. Nobody was there
        to: three-hats
      - text: Timing. She kept to one day of the week
        to: wrong-tuesday

  wrong-love:
    text: |
      A groan goes round the hall.

      "We *tried* love," says Dame Thrupp. "It is the first thing everybody tries. We have tried a mother's love, first love, and the love of a good dog. We had a couple from Dagupan get married over Number Forty, and it took the skin off the ceiling."

      "And friendship," someone calls. "And believing in yourself."

      "That was a dreadful year," says Mother Brack.

      But Pim is staring at the frame, with her lips moving. "It doesn't say *add* a peg," she says. "It says *go*. And we've all got buckets, so nobody ever... oh. Oh, no. Who else went?"
    choices:
      - text: Look at the other two watchers
        to: three-hats

  wrong-tuesday:
    text: |
      You point out that Ymir always brewed on a Tuesday. You build it up rather well, with pauses.

      "Yesterday was Friday," says Crake.

      You ask whether it felt like a Tuesday. There is some support for this from the floor, and a breakaway Tuesdayist movement has elected a treasurer before Dame Thrupp can find her gavel.

      In the din, only you hear Pim. She is staring at the frame. "It doesn't say *add* a peg," she says. "It says *go*. And we've all got buckets, so nobody ever goes, only I did, but that wouldn't count unless..."

      She turns slowly to the other two watchers. The hall turns with her.
    choices:
      - text: Finish the thought for her
        to: three-hats

  three-hats:
    text: |
      Ymir went out. That was all she ever did. Fire, water, earth and air will fight for as long as anyone is watching, and given twenty minutes' privacy they make it up. And last night, for the first time since Rule One, a cauldron was left in the care of three hats.

      "Mop," whispers Pim.

      "Bread paddle," says Mother Brack.

      "Lamp stand," says Dame Thrupp. Then, faintly: "The buckets were my idea."

      The uproar loosens plaster. Half the hall wants their hats for breaking the rule. The other half won't believe a word until they hear why the greatest witch in history kept walking out on her work to buy one peg.
    asides:
      - if: [SHOOK A FLOURY HAND]
        text: Mother Brack does not mention your bargain. She looks towards the kitchen, counting beds.
      - if: [SIGNED THE PEG PAPER]
        text: Dame Thrupp quietly eats the paper that you signed.
      - if: [PROMISED PIM]
        unless: [COST PIM HER HAT, TALKED PIM INTO OWNING UP]
        text: "You promised Pim that you had never met. It lasted until sunset, and she is trying to look as if that were quite good."
    choices:
      - text: Tell them why. A love story may save three hats
        to: read-aloud
        unless: [MADE A VERY LATE DELIVERY]
      - text: Let Holgrehenn answer that
        to: the-question-mark
        if: [MADE A VERY LATE DELIVERY]
      - text: Call on Crake to find a loophole
        to: the-loophole
        if: [SAW THE INSPECTOR CRY]
        unless: [HID THE MOP]
      - text: Produce the mop. Crake needs it for her loophole, and will know what you did
        to: the-loophole
        if: [SAW THE INSPECTOR CRY, HID THE MOP]
      - text: Hand over your notes. They spare Ymir, but not your witness
        to: on-the-record
        if: [TOOK NOTES FOR CRAKE]
      - text: Give Pim the floor, and hope
        to: glub
        if: [TALKED PIM INTO OWNING UP]
      - text: Keep Ymir's secret, even if it costs three hats
        to: hats-off

  the-question-mark:
    text: |
      He is standing at the back, in a tie forty years out of fashion, with a peg on it for a pin.

      "She came to see me," says Holgrehenn. "It has only just been brought to my attention."

      Nobody breathes. He walks down the hall and looks at the three watchers, and at the crowd that wants their hats, and you see him working up to something, like a man about to lift a wardrobe.

      "When," he says, "did any of you last go and see somebody?"

      It goes up at the end. Three hundred witches look at their boots. Then Crake remarks that the claim will need testing, and that there is a clean cauldron.
    choices:
      - text: Lead the whole town out for a walk
        to: back-in-twenty
      - text: Lend your Fire Chakra Potion and let him brew
        to: the-second-cup
        needs: fire-chakra-potion

  the-kind-lie:
    text: |
      You open your mouth and look at the three of them: the one who has given her life to a peg, the one who feeds everybody, and the one who heard bubbles and ran.

      Whatever happened in that cauldron, the way to it lies through somebody's hat and a dead woman's attic. It has kept for forty years. You find that you can think of several things to say instead, each of which would make somebody in this room very happy, and each of which you would have to go on saying for the rest of your life.

      Crake has her pencil ready.
    asides:
      - if: [TALKED PIM INTO OWNING UP]
        text: "Pim is already half out of her seat. It is too late for any story that leaves her out of the trough."
    choices:
      - text: Swear that it was a peg, for Thrupp
        to: peg-day
        if: [SIGNED THE PEG PAPER]
      - text: Call it a fluke, for Brack and her forty
        to: seconds-for-all
        if: [KNOWS WHERE THE PIES GO]
      - text: Declare Pim a genius
        to: pim-the-great
        unless: [TALKED PIM INTO OWNING UP]
      - text: Take the blame. Say you meddled with the pot
        to: the-damp-stranger
        unless: [TALKED PIM INTO OWNING UP]
      - text: Say nothing, and let Pim stand up alone
        to: glub
        if: [TALKED PIM INTO OWNING UP]
      - text: Think again, and tell the truth
        to: the-solution

endings:
  back-in-twenty:
    title: Back in Twenty Minutes
    text: |
      They fill a cauldron, stir it once, and leave. Several have to be carried. For twenty minutes three hundred witches stand about in the dusk, and for want of anything to stare at they begin asking one another's names.

      When they go back in, it is shining.

      Rule One is repealed on the spot, and every hat is safe. Dame Thrupp rules that since the fifth ingredient is an absence it can never, strictly, be *found*, so bed and board stay free. Mother Brack kisses her on the ear.

      Holgrehenn is now unbearable. He wants to know where you got that coat, and whether it has dried, and what your mother is like. But on Tuesdays he shuts the shop, and walks up the hill, and reads one peg.
    asides:
      - if: [COST PIM HER HAT]
        text: Pim keeps the luggage label on her hat. She says she has forgiven you, and likes you to be able to see what for.
      - if: [SHOOK A FLOURY HAND]
        text: "You broke a sea bargain, and it came out well. Mother Brack gives you the corner piece of everything, and still knows."
    reward: { coins: 300, items: { magical-bait: 1 } }

  the-second-cup:
    title: The Second Cup
    text: |
      The hall finds the other three potions. Holgrehenn looks at yours for a while, hands it back, and takes one from his own coat, with a price on it forty years old. "I only wanted to see whether anyone would offer."

      He stirs once. Then he turns out the whole town, and takes you down to the shop, and gets out both cups.

      He asks where you come from. He asks what the trough was like. He asks whether, in your opinion, she was happy, and you say six hundred and twelve times at least.

      Up the road a great cheer goes up. They have opened the doors; it has worked; hats are being pardoned and free dinners voted in perpetuity. You start to rise.

      "It will keep," says Holgrehenn. "Would you like another?"
    reward: { coins: 350, items: { majestic-water: 1, wondrous-vinegar: 1 } }

  read-aloud:
    title: Read Into the Minutes
    text: |
      You tell them about the attic. You do the haircut, and *mild for March*. By the end the hall is sobbing so hard that nobody could take a hat off anybody, and the pardons and the free dinners go through on a show of handkerchiefs.

      Holgrehenn hears it next morning, from a customer, in the form of a song.

      There is a musical now. There are tea towels. Couples queue up the hill to hang pegs on the gate, and he sells them the pegs, and is glad to know, on the whole. He has told you so. He would only have liked to be the first, or at any rate in the first three hundred.

      He is always perfectly polite to you. The chair has gone into the back room.
    asides:
      - if: [POCKETED THE LAST PEG]
        text: The last peg is still in your pocket. There has not been a good moment.
    reward: { coins: 400 }

  the-loophole:
    title: Subsection Four
    text: |
      Crake rises, and opens the regulations without looking.

      "Rule One. Cauldron shall be watched. Doesn't say by whom. Rule Sixty, subsection four: a witch is deemed present wherever her hat is, if it's on something. You passed that so you could skip meetings." She turns a page. "Lamp stand, paddle, mop. Three hats, three witches. No offence committed. Secret was stumbled on, which isn't *found*. Dinners continue."

      Someone asks why Ymir wanted all those pegs.

      "Washing," says Crake, the most truthful woman in Geffen, and stares until they sit down.

      These days every cauldron in town is watched round the clock by millinery. Last week Crake put on a clean collar, asked you whether her hair was all right, and went to see about a lighthouse.
    asides:
      - unless: [HID THE MOP]
        text: "You are Deputy Inspector while she is away, on half a sandwich a day."
      - if: [HID THE MOP]
        text: "You would have been her deputy, had Exhibit A not come out of your trouser leg in front of the mayor. You are serving ninety days with it, on the hall floor."
    reward: { coins: 300, items: { wondrous-vinegar: 1 } }

  hats-off:
    title: Hats Off
    text: |
      You say that Ymir's reasons were her own. The hall does not care for that. It votes that your theory is absurd and that the rule is the rule, and by nine o'clock there are three hats in Crake's cupboard. The Search goes on, free dinners and all.

      A month later a postcard comes from a shed by Taal Lake.

      *Dear Trough, we have gone into business, Mother B does the lunches and Perpetua (!!) does the labels. We put the pot on and go for a paddle. Eleven Avatar Potions so far. Geffen keeps sending spies but they WILL watch. Have bought back the goat. Your share enclosed. Love, Pim.*

      Underneath, in a firmer hand: *The Chair has freckles, and has never been so happy to be wrong.*
    asides:
      - if: [HID THE MOP]
        unless: [COST PIM HER HAT, TALKED PIM INTO OWNING UP]
        text: "*P.S. They had to post my hat back, because nobody could find any mop. I wear it paddling.*"
      - if: [KNOWS WHERE THE PIES GO]
        text: "Across one corner, in gravy: *Brought my forty. They have windows now. Eat something.*"
    reward: { coins: 450 }

  peg-day:
    title: Peg Day
    text: |
      Beech, you say. Unsprung.

      Dame Thrupp's speech lasts three hours and pardons everybody. Since the exact peg has sadly dissolved, the Search must continue, and so must the dinners. There is now an annual parade, in which you ride on a float, dressed as the evidence.

      She has one perfect year. Then one evening she sits down beside you in Statue Square, and does not shout.

      "I have boiled nine hundred beech pegs since the hearing," she says. "I am not gifted, but I can count. It was a lovely present, and I should like to give it back now." She takes out a fresh notebook, and her hand is shaking a little. "Go on. The Chair is listening."
    asides:
      - if: [TALKED PIM INTO OWNING UP]
        text: Pim did own up, in the second hour of the speech. She was pardoned without a pause for breath.
      - if: [TOOK NOTES FOR CRAKE]
        text: "The mayor has read your notebook, and put up a sign in Statue Square about shouting. Dame Thrupp has never mentioned it."
    reward: { coins: 250, items: { majestic-water: 1 } }

  seconds-for-all:
    title: Seconds for Everybody
    text: |
      A fluke, you say. A draught, a damp spoon, one of those things. Three hundred witches sigh, and go back to their eyeholes. There is a mutter about hats, until Mother Brack wonders aloud whether she remembers how to make anything but turnip.

      At midnight you help to carry down the pies. A very small boy in a newspaper hat asks whether anyone has found the secret, and when you say no, he goes straight to sleep.

      You think of him whenever you pass Old Agnes, still at Number Twelve, with the pictures of her grandchildren pinned to her screen. It nearly always works.

      That winter the boy has a bad chest. It clears up overnight, and he briefly controls the weather. Mother Brack says she only left some soup on and popped out.
    asides:
      - if: [TALKED PIM INTO OWNING UP]
        text: Pim owned up anyway, at length. With turnip in the air, the committee found that it had not heard her.
      - if: [TOOK NOTES FOR CRAKE]
        text: "The mayor has read your notebook, and now counts the pies. The forty are fed out of the witches' three hundred, and yours is the first to be cut in half."
    reward: { coins: 150, items: { magical-bait: 1 } }

  pim-the-great:
    title: Pim the Great
    text: |
      You announce that Pim Sorrel did it, by a method too advanced to explain, which sometimes involves being elsewhere.

      "*Did* I?" says Pim, and is carried twice round the hall.

      They give her a hat with a balcony. She buys back the goat, and a second goat to wait on it. All she has to do in return is make the potion again, and every day three hundred admirers crowd round to watch her, and every day it blows up.

      "I think I must have been better before," she tells you. She has got thin. "I wish I could just put it on and walk out of the door and have everyone go away."

      You tell her that you think she should try exactly that, and go to fetch your coat.
    asides:
      - if: [KNOWS WHERE THE PIES GO]
        text: The mayor cannot call the secret found until Pim can tell him what it is, so the pies still go down at midnight.
    reward: { coins: 200, items: { wondrous-vinegar: 1 } }

  the-damp-stranger:
    title: The Damp Stranger
    text: |
      You confess that you crept in, bewitched all three watchers so that nothing they did was their fault, and dripped in the cauldron.

      It is the gravest crime in the book. Every hat is safe, and Crake sentences you to be banished from Geffen for life. She walks you to the gate herself. "Rotten confession," she says. "Decent of you." Teleporting being free, you are back in time for supper, and land in the trough.

      This time there are three witches waiting with towels.

      The Search has now abandoned pegs and is working on the theory that the fifth ingredient is you. Twice a week you are dipped, up to the knee, under close observation. It never works, but there is a fee.
    asides:
      - if: [MADE A VERY LATE DELIVERY]
        text: Holgrehenn, who knows better, asks every time how the water was.
      - if: [HID THE MOP]
        text: "The mop, which you produced from your trouser leg as proof, is in the museum."
      - if: [LIED TO THE INSPECTOR]
        text: "Crake has filed your confession with the helpful horse."
    reward: { coins: 200, items: { majestic-water: 2 } }

  on-the-record:
    title: On the Record
    text: |
      Crake reads your notes aloud, in the voice she uses for drains. Times, places, proof. It is so dull that everybody believes it, and nobody remembers to ask about Ymir.

      They try it that night, and it works. You cannot take a witch's hat for discovering the secret, so all three are safe. Witches who have not been home in forty years are packed by midnight. The attic stays shut.

      But the secret has been found, in writing, and in the morning the mayor puts up his price list.

      "Good notes," says Crake. "Accurate. That's what it feels like, I'm afraid."
    asides:
      - if: [KNOWS WHERE THE PIES GO]
        text: Old Agnes has met her grandchildren. But the mayor has read the page about the forty. Mother Brack has moved them to a barge, and sells Avatar Potions to keep it afloat. You go on Sundays to bail. Last week she nearly called you her duck.
      - unless: [KNOWS WHERE THE PIES GO]
        text: Children now follow Dame Thrupp about, shouting at statues. She has resigned the Chair. You call on Sundays, and last week she opened the door as far as the chain.
    reward: { coins: 350 }

  glub:
    title: Glub
    text: |
      Pim climbs on her suitcase.

      "I left," she says, "because somebody was going *glub*, and I'd leave again, and I'd like anyone who wouldn't have to put their hand up, because we all heard it, it's a very loud trough, and I was the only one who came."

      Three hundred witches remember the bubbles. Several remember the bishop.

      No hand goes up. Rule One is amended to read EXCEPT FOR GLUB, and every hat is safe. Nobody is ready for a new theory on top of all that, so the Search goes on, and the dinners, and Ymir's attic stays her own.

      But people are forever hearing the trough now, and nipping out in threes to check. There have been nine Avatar Potions since spring. The committee is looking into the horse.
    asides:
      - if: [COST PIM HER HAT]
        text: '"You told on me first, but I did it better," says Pim, and considers the matter closed.'
    reward: { coins: 300, items: { magical-bait: 1 } }
