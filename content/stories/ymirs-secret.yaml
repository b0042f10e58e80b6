# The first season of the daily serial: four chapters of seven pages.
# A passage with one choice shares a page with the next. Each `after-` passage opens its day by recalling the story,
# and its asides tell what came of yesterday's vote.
title: Plenty of Room
blurb: Ymir brewed 612 Avatar Potions and never drank one. Somebody did, and has just run out. A mystery in 28 pages.
start: the-bottle
flags:
  - GAVE CRAKE THE BOTTLE
  - KEPT THE DROP
  - TASTED THE DROP
  - CAUGHT THE CAULDRON
  - PROMISED FARTHING
  - PROMISED BRACK
  - SHARED THE EMPTIES
  - KEPT THE EMPTIES QUIET
  - LANDED THE LOACH
  - OPENED THE ENVELOPE
  - SAVED THE ENVELOPE
  - NAMED THE WIND
  - MADE A MESS
  - NETTED THE WIND
  - RANG THE BELL
  - HELD THE BELL
  - STARCHED THE LABEL
  - BUILT THE MILL
  - SEWED THE BALLOON
  - FLEW THE KITE
  - SAVED THE MUSEUM
  - SAVED THE KITCHEN
  - LANDED THE SNAILFISH
  - TOLD THRUPP
  - SPARED THRUPP
  - TRUSTED CRAKE
  - LIED TO CRAKE
  - GOT THE PASSWORD
  - DIVED THE WELL
  - SENT PIM DOWN
  - LOWERED PIM
  - FOLLOWED THE SNAILFISH
  - SET THE TRAP
  - LEFT A NOTE
  - PUT UP POSTERS
  - WENT DOOR TO DOOR
  - ASKED THE FLOOD
  - BUILT THE FOUNTAIN
  - BUILT THE AQUEDUCT
  - LET IT CRY
  - LANDED THE BLACKFISH
  - WEIGHED BRACK
  - WEIGHED GALLIMAUFRY
  - WEIGHED HOLGREHENN
  - PIM TOOK THE BLAME
  - TRUSTED THE CROWD
  - HID THE FIRE
  - HEARD THE CAT
  - DID THE SUMS
  - SANK THE PRICE LIST
  - COAXED THE FIRE
  - LOOKED AWAY
  - HELD THE FIRE
  - WATCHED THE POST
  - WATCHED THE GRAVE
  - STAYED IN BED
  - PROMISED DUNNOCK
  - REFUSED DUNNOCK
  - ASKED WHAT SHE WANTS
  - LIT THE LIGHTHOUSE
  - PUT THE KETTLE ON
  - RAISED THE SUN
  - PATCHED WITH MUD
  - MADE THE BEDS
  - LEFT THE BEDS
  - KEPT THE PAPER
  - TORE THE PAPER
  - GAVE THE DROP
  - RINSED THE BOTTLES
  - STIRRED WITH THE ROD
  - TRIED A SPOONFUL
  - CALLED THE WIND
  - SAID IT
  - LET THEM VOTE
  - WHISPERED IT
  - EVERYBODY TOLD HER
  - TOASTED HER
  - ASKED THE FOUR

recap:
  KEPT THE DROP: You hid the last drop of Ymir's potion in your sock.
  TASTED THE DROP: You tasted the last drop, and were somebody else for a second.
  NAMED THE WIND: You called a wind Susan.
  RANG THE BELL: You had Dame Thrupp tell the whole town that Ymir was alive.
  LIED TO CRAKE: You told the Inspector that it was only about suet.
  LET IT CRY: You let a flood cry itself out, right over the chimneys.
  PIM TOOK THE BLAME: You let Pim give up her exam to save a small fire.
  DID THE SUMS: You sat up all night and checked Mr Farthing's adding.
  SANK THE PRICE LIST: You dropped eleven years of Mr Farthing's work in the canal.
  STAYED IN BED: You solved the mystery by staying in bed.
  PROMISED DUNNOCK: You promised Dunnock that you had never seen her.
  ASKED WHAT SHE WANTS: You were the first to ask Dunnock what she would like.
  MADE THE BEDS: You made three hundred beds, badly.
  ASKED THE FOUR: You asked a wind, a flood and a fire what they wanted.

passages:
  the-bottle:
    chapter:
      title: The Wind That Did the Dusting
      brew:
        name: Stiff Breeze Starch
        blurb: Inspector Crake has a wind to arrest. She means to do it with bedsheets, and needs them stiff enough to stand up in court.
        omens:
          - Every collar in Geffen is standing to attention. Nobody can look at their feet.
          - The washing has climbed down off the line and is leaning against the wall.
          - The smoke from the chimneys has set. Children are snapping off bits to take home.
    summary: A tidy wind got loose in Geffen and brought you the last of Ymir's lost potion bottles, with one drop left in it.
    picture: pim
    text: |
      The fishing rod came by post. Its label said *Do come. There is plenty of room,* and wasn't signed.

      So here you are in Geffen, where three hundred witches have spent forty years hunting the secret of Ymir's Avatar Potion. Bed and board at the Lodgings are free until they find it.

      On your first morning a young witch with no eyebrows falls in at the door, over Dunnock, who is getting her breath back with the pillowcases.

      "Hello, I'm Pim, don't go outside, there's a wind got loose and it's *tidying*, it's put all the pigeons in order of size."

      The window opens. A breeze comes in, straightens a picture, and sets a small bottle on your blanket.

      *Ymir's Avatar Potion. No. 612.*

      "But she only ever made six hundred and twelve," says Pim, "and nobody knows where they went, and she's been dead forty years, so why's it *wet*?"

      One gold drop slides down the inside of the glass.

      There are boots on the stairs.

      "Crake," says a voice. "Inspector. Following a draught. Open up."
    choices:
      - text: Hand the bottle to the Inspector
        to: after-the-bottle
        sets: [GAVE CRAKE THE BOTTLE]
      - text: Hide it, and save the last drop
        to: after-the-bottle
        sets: [KEPT THE DROP]
      - text: Taste the drop, quickly
        to: after-the-bottle
        sets: [TASTED THE DROP]

  after-the-bottle:
    text: |
      By noon all Geffen has heard that one of Ymir's lost bottles has turned up, freshly emptied.
    asides:
      - if: [GAVE CRAKE THE BOTTLE]
        text: Crake has it in a bag. "Handed over. First time of asking," she keeps telling people. She has put you down as a colleague, in pencil.
      - if: [KEPT THE DROP]
        text: Pim let it slip. Nobody knows where it is now, though, and you are getting used to walking with it in your sock.
      - if: [TASTED THE DROP]
        text: You can still taste the drop. For one second you were somebody else, with sore feet, who was terribly fond of everybody.
    choices:
      - text: On
        to: the-meeting

  the-meeting:
    summary: You were appointed to learn who drank Ymir's potions. Mr Farthing, the Treasurer, hoped it would end the free beds; Mother Brack feared so.
    picture: farthing
    text: |
      "Ymir never touched a drop herself," booms Dame Thrupp, who chairs the Search. "Then who has been drinking it? The Chair appoints *you* to find out, as you have no theories. Everybody else will brew starch, to catch that wind."

      Two people are waiting for you at the door.

      "Farthing, Town Treasurer," says the thin one. "By the charter, when the secret is found, the free beds end and I may close the account. It has been open since I was nineteen. I had meant to take up the oboe."

      "And where do folk sleep then?" says Mother Brack, the cook, who is carrying an oar. "Whatever you find, my duck, you bring it to me first."

      "I ask only for the truth," says Mr Farthing. "I have brought my own envelope."

      They both hold out a hand.

      Behind them, very gently, the wind is unscrewing the town charter from the wall.
    errand:
      encounter: runaway-cauldron
      text: The starch cauldron has been dusted in a ticklish place, and has bolted. Somebody had better stop it before the hill.
      won: The starch cauldron was brought home by {who}. It has taken a liking to you all, and now follows the enquiry about at a respectful distance.
      lost: The starch cauldron got as far as the duck pond. The ducks are unhurt and extremely crisp, and a spare has been borrowed from the soup.
      sets: CAUGHT THE CAULDRON
    choices:
      - text: Promise Mr Farthing the truth
        to: after-the-meeting
        sets: [PROMISED FARTHING]
      - text: Promise Brack she hears first
        to: after-the-meeting
        sets: [PROMISED BRACK]

  after-the-meeting:
    text: |
      You are looking for whoever drank Ymir's potions. The charter has been rescued from the dustbin.
    asides:
      - if: [PROMISED FARTHING]
        text: Mr Farthing has given you a receipt for your promise. Your breakfast, from Mother Brack, was one pea.
      - if: [PROMISED BRACK]
        text: Mother Brack has sealed your bargain with a pie. Mr Farthing said that he quite understood, and put his envelope away unused.
    choices:
      - text: On
        to: the-empties

  the-empties:
    summary: Holgrehenn showed you 611 empties, returned one a month by the same unseen customer who makes the newcomers' fishing rods.
    picture: holgrehenn
    text: |
      Empty bottles suggest a shop. Holgrehenn, who never asks questions, leads you into his back room and lights the lamp.

      Six hundred and eleven bottles shine on the shelves.

      "Returned for the deposit," he says. "One a month, on the step, before dawn. Always washed. They stopped a year ago. I suppose that the customer was making the last one last."

      You say that people have searched for these for forty years.

      "They are not in the window."

      He turns the ledger round. The same customer orders cane, line, hooks and brown paper. He has seen the parcels go off by post: long thin ones, with the corners tucked in very tight.

      He looks at your fishing rod until you do too.

      "Whoever drank Ymir's potions has sent for you," he says. "I should prefer not to have three hundred witches in here. But I am told that they notice things."
    choices:
      - text: Call in the witches to search
        to: after-the-empties
        sets: [SHARED THE EMPTIES]
      - text: Keep his back room quiet
        to: after-the-empties
        sets: [KEPT THE EMPTIES QUIET]

  after-the-empties:
    text: |
      Somebody drank Ymir's potions, a bottle a month, and the same somebody posted you your rod.
    asides:
      - if: [SHARED THE EMPTIES]
        text: Three hundred witches have been through Holgrehenn's empties. They found that every one was dried with a pillowcase, and then they took them home as souvenirs.
      - if: [KEPT THE EMPTIES QUIET]
        text: 'Holgrehenn has locked his empties away again. He shows his gratitude with a fact: the customer always shakes out his mat.'
    choices:
      - text: On
        to: the-envelope

  the-envelope:
    summary: Old Mrs Gallimaufry foresaw either a birthday or a funeral at the end of the month, and gave you a sealed envelope.
    picture: gallimaufry
    text: |
      It seems worth trying a fortune teller.

      "No, dear," says Old Mrs Gallimaufry, as you raise your hand to knock. "I can't tell you who. You find that out, and I never remember other people's bits."

      She has borrowed some of the town's starch, and is ironing two hats, a yellow and a black.

      "They're for the end of the month. We all go. It's either a birthday or a funeral, and I can't get close enough to see, for the ham."

      You ask whose.

      "Somebody we'd miss dreadfully. It comes as such a surprise to us."

      She stands the iron on its heel, and for a moment she looks her age. Then she takes an envelope from behind the clock. It is addressed to you, and marked *Open when it is too late.*

      "There's only the one go in it," she says. "It'll be a clue now or a comfort then. I did see which you pick, and I thought it was very like you."
    errand:
      water: mindanao-current
      text: Crake wants a word with the wind tomorrow, and needs something to tempt it down. Nothing is airier than a loach.
      won: A loach was landed by {who}, and flown from the Lodgings roof on a thread. The wind came at once, and fussed over it like an aunt who used to know the family.
      lost: No loach was to be had, so Crake went up on the roof dressed as one. The wind came, in the end, to do up her buttons properly.
      sets: LANDED THE LOACH
    choices:
      - text: Open it now, for the clue
        to: after-the-envelope
        sets: [OPENED THE ENVELOPE]
      - text: Save it for the worst day
        to: after-the-envelope
        sets: [SAVED THE ENVELOPE]

  after-the-envelope:
    text: |
      Somebody in Geffen may not last the month, and your only witness is a wind.
    asides:
      - if: [OPENED THE ENVELOPE]
        text: Mrs Gallimaufry's note said, *You have already met, dear. You didn't look up.* You have been looking up ever since, and have walked into a pump.
      - if: [SAVED THE ENVELOPE]
        text: Mrs Gallimaufry's envelope is in your hat, still sealed. It rustles when you think about it.
    choices:
      - text: On
        to: on-the-roof

  on-the-roof:
    summary: You cornered the wind on the Lodgings roof. It seemed lost, and it was hiding something in the chimney.
    picture: tidy-wind
    text: |
      You corner the wind on the Lodgings roof at dusk. It is about the size of a person, going by the leaves.

      "Name," says Crake. "Address."

      The wind whistles five notes, the way people do over a job.

      "I know that tune," says Pim, "I hear it every day, only I can't think where, it's like trying to remember your own wallpaper."

      It tries a skylight, and then another. It rattles each latch politely and waits.

      "Locked out," says Crake. "Came out of somewhere. Can't get back." She puts the handcuffs away, and then, being honest, gets them out again.

      "It wants calling something," says Pim. "You can't be properly frightened once you're called Susan."

      But the wind has noticed your rod. It strokes the label. Then it darts to the chimney and spreads itself in front of a loose brick, looking as innocent as air can.

      There is a corner of paper sticking out.
    choices:
      - text: Call it Susan, and ask nicely
        to: after-the-roof
        sets: [NAMED THE WIND]
      - text: Distract it with a shocking mess
        to: after-the-roof
        sets: [MADE A MESS]
      - text: Net it in a starched sheet
        to: after-the-roof
        sets: [NETTED THE WIND]
        cauldron: { from: 1 }

  after-the-roof:
    text: |
      The lost wind was guarding some paper behind a brick in the chimney.
    asides:
      - if: [NAMED THE WIND]
        text: You called it Susan. It went quite still, tried the name over in the gutter a few times, and moved aside.
      - if: [MADE A MESS]
        text: You emptied Pim's satchel down the slates. The wind held out for four seconds, and is still pairing the socks.
      - if: [NETTED THE WIND]
        text: The starched sheet came down like a lid. The wind got out by morning, but first it let out a word, very faintly, and the word was "sorry".
      - if: [LANDED THE LOACH]
        text: It has kept the loach.
    choices:
      - text: On
        to: the-handwriting

  the-handwriting:
    summary: The rod labels, in fresh ink, matched a letter that Dame Thrupp had from Ymir as a child. She concluded that Ymir was alive.
    picture: thrupp
    text: |
      The paper is a bundle of labels, like the one that came on your rod. *Do come. There is plenty of room.* The top one smudges under your thumb.

      You take them to Dame Thrupp, who reads one and sits down on an exhibit.

      From inside her collar she draws a letter, worn as soft as cloth.

      "I wrote to Ymir when I was nine. I had come last in everything. Her reply is the only thing that she ever wrote neatly."

      *Dear Perpetua, I don't suppose the people who came first had to be half so brave. Do keep on.*

      She lays it beside the label. The same round *D*. The same little tuck in the *y*.

      "This ink is a week old," she whispers. "She is alive. She is alive, and she has been sending for *anglers*, and she never sent for me."

      Crake mutters that a strong enough starch would bring up fingerprints. But Dame Thrupp already has hold of the rope of the town bell.

      "If I ring, the whole town will look for her. If I am wrong, it will look at me. Advise the Chair."
    choices:
      - text: Ring it. Ymir may need help
        to: the-gale
        sets: [RANG THE BELL]
      - text: Wait until there is proof
        to: the-gale
        sets: [HELD THE BELL]
      - text: Starch the label for prints
        to: the-gale
        sets: [STARCHED THE LABEL]
        cauldron: { from: 2 }

  the-gale:
    summary: The wind grew into a gale and tried to force its way into the Lodgings. It had to be given somewhere to live.
    picture: storm
    text: |
      The handwriting says that Ymir is alive. The wind has no time for that. It has been shut out for a week, and tonight it wants to come in.

      It goes round and round the Lodgings, trying every window. By ten it is a gale. By eleven it has the roof up at one corner, and is sweeping underneath.

      Three hundred witches sit on the stairs in their nightgowns. Mother Brack hands round soup, the boot boy hands round boots, and Dunnock asks in a whisper if people would lift their feet.

      "Can't arrest it," says Crake. "Can't let it in, that size. Needs somewhere to be."

      "Put it to work," says Mr Farthing. "The old mill wants only sails."

      "It's *upset*," says Pim. "You don't give people a mill when they're upset."

      A chimney pot goes by the window, being polished.

      "Do be quick, dears," says Mrs Gallimaufry, who is wearing galoshes. "This is only the first one."
    asides:
      - if: [RANG THE BELL]
        text: Dame Thrupp's search parties have been blown home without Ymir. Everybody looks at you instead.
      - if: [HELD THE BELL]
        text: Dame Thrupp, who has told nobody, keeps one hand on her collar. "The first *what*?" she says.
      - if: [STARCHED THE LABEL]
        text: Crake draws you aside. "That label. Starch brought up a thumb. Perfectly smooth. No print at all. Who hasn't got a print?"
    choices:
      - text: Give it a job in the old mill
        to: the-mill
        sets: [BUILT THE MILL]
      - text: Sew it a balloon to rest in
        to: the-balloon
        sets: [SEWED THE BALLOON]
        cauldron: { from: 2 }
      - text: Fly a kite, to keep it company
        to: the-kite
        sets: [FLEW THE KITE]
        cauldron: { below: 2 }

  the-mill:
    text: |
      You nail four doors to the old mill for sails. The wind gives them a push, to dust the backs, and finds that there is always another one coming. By dawn it is whistling again.
    town:
      text: A windmill with front doors for sails turns above the roofs, and knocks as it goes round.
      picture: tall-windmill
      visitor:
        name: Hob Grist, the Miller
        text: He came the moment that he heard there was a mill, and has only now learned that Geffen grows no corn. He is willing to try fish.
        wants: { tilapia: 10 }
        won: He feeds them in at the top. They come out at the bottom, unharmed and rather refreshed, and ask to go again. He opens it as a spa.
        reward: { coins: 5000 }
    choices:
      - text: On
        to: the-flood

  the-balloon:
    text: |
      Three hundred starched sheets make a balloon as big as the town hall. The wind creeps in, turns round twice like a dog, and rises to the end of its rope. It seems to like the smell of clean linen.
    town:
      text: A great balloon of starched bedsheets is moored over the town, and snores a little.
      picture: sheet-balloon
      visitor:
        name: Captain Alouette
        text: A balloonist who has always been afraid of going anywhere, and has at last found a balloon that doesn't. She needs ballast, in small and orderly units.
        wants: { sardines: 12 }
        won: The sardines lie down in rows along the basket. She ascends nine feet, weeps at the view, and pays you from the expedition fund.
        reward: { coins: 5000 }
    choices:
      - text: On
        to: the-flood

  the-kite:
    text: |
      The sheets are too limp to hold anything, so you tie forty into a kite and take turns on the string. All night the wind tugs, and all night somebody tugs back. That seems to be all it wanted to know.
    town:
      text: An enormous patchwork kite flies over the town, and there is always somebody holding the string.
      picture: great-kite
      visitor:
        name: Little Wen, on the String
        text: She was asked to hold the kite for a minute and has made it her career. She is six stone, and would like something heavy for her pockets.
        wants: { tuna: 8 }
        won: With four tuna a side, her boots touch the ground for the first time in days. She says it is harder than she remembered.
        reward: { coins: 5000 }
    choices:
      - text: On
        to: the-flood

  the-flood:
    chapter:
      title: The Flood That Wiped Its Feet
      brew:
        name: Gill Syrup
        blurb: There is a door at the bottom of Ymir's well, and a flood sitting on it. One spoonful lets you breathe water, and Mother Brack is making it in bulk.
        omens:
          - People in Geffen have started yawning from the sides of their necks.
          - The postman now does his round by way of the canal, along the bottom.
          - The town band is rehearsing in the pond. It is agreed to be a great improvement.
    summary: A salty flood began scrubbing Geffen. It slept in Ymir's well, on top of a door that nobody had known was there.
    picture: brack
    text: |
      The wind is settled. But two mornings running, a flood has come down the High Street, stopping at each house to do the step.

      Mother Brack, who was a sea witch, tastes it.

      "Salt, but that's no sea. That's what you get off a face."

      It has had the water out of every jug. Dunnock brings round the morning tea dry, and apologises.

      "Air, then water," says Crake. "Followed it last night. Sleeps in Ymir's old well. Shone a lamp down. There's a door at the bottom."

      "I'll put on some Gill Syrup," says Brack, not looking at anybody. "It'll take a good while. Years, maybe."

      At the corner the flood rears up, wrings itself out, and considers the two dirtiest buildings in Geffen. One is Dame Thrupp's museum, with all Ymir's papers. The other is Brack's kitchen, with all the dinners.

      You have sandbags for one.
    choices:
      - text: Save the museum and the papers
        to: after-the-flood
        sets: [SAVED THE MUSEUM]
      - text: Save the kitchen and the pies
        to: after-the-flood
        sets: [SAVED THE KITCHEN]

  after-the-flood:
    text: |
      The flood has been through, and you still have to learn whether Ymir is alive.
    asides:
      - if: [SAVED THE MUSEUM]
        text: Supper was wet toast. But Ymir's diary is dry, and says that one June she opened a fête and fought a dragon, both at three o'clock.
      - if: [SAVED THE KITCHEN]
        text: 'Ymir''s papers are now beautifully blank. But behind the sandbags you found Brack''s old scullery book: *Ymir, two breakfasts. One with marmalade.*'
    choices:
      - text: On
        to: the-grave

  the-grave:
    summary: Holgrehenn swore that Ymir was dead. The sexton's book agreed, but listed her among the mourners at her own funeral.
    picture: holgrehenn
    text: |
      Holgrehenn shuts the shop and walks you to the churchyard.

      "She is dead," he says. "I carried the front left corner. I should be obliged if people would stop being hopeful at me."

      It is the neatest grave you ever saw. The turf is turned down at the top, and tucked in along the sides.

      "That is not my doing," he says. "I come on Tuesdays, and it has always been done."

      Crake has the sexton's book. She runs a finger down the mourners, stops, and goes back.

      "*Stood at the back, behind the yew. Cried a good deal. Stayed to stack the chairs.*"

      You ask who did.

      "Ymir," says Crake. "Sexton thought it was nice of her to come."

      The gate clicks. Dame Thrupp is coming up the path in her best hat, with a bunch of freesias. She has been carrying them round town for days, in case she should meet Ymir.
    errand:
      water: galathea-deep
      text: Somebody must go down Ymir's well soon, and it is very deep. A snailfish thinks nothing of six miles, and could show the way.
      won: A snailfish was brought up by {who}, and has been shown the well. It called it a nice little puddle, and is waiting in a bucket until wanted.
      lost: The snailfish were all out. A sardine has been interviewed for the post of guide, but would not go anywhere without forty colleagues.
      sets: LANDED THE SNAILFISH
    choices:
      - text: Tell Thrupp that Ymir is dead
        to: after-the-grave
        sets: [TOLD THRUPP]
      - text: Leave her the hope for now
        to: after-the-grave
        sets: [SPARED THRUPP]

  after-the-grave:
    text: |
      Ymir is dead, and yet she went to her own funeral. Only one person in Geffen ever lived in her house.
    asides:
      - if: [TOLD THRUPP]
        text: Dame Thrupp took it standing up. She put the freesias on the grave, and thanked you for not making her find out in a meeting.
      - if: [SPARED THRUPP]
        text: You told Dame Thrupp that enquiries were continuing. She has changed the water in her freesias.
    choices:
      - text: On
        to: two-ymirs

  two-ymirs:
    summary: Mother Brack confessed that there had been two Ymirs, and that the kind one vanished after the funeral.
    picture: brack
    text: |
      Mother Brack stirs the Gill Syrup with her back to you.

      "I was her scullery maid. Fourteen, and all chilblains. Most days she'd walk past me like a coat stand. No harm in it, she was thinking.

      "And other days she'd say, *Thank you, Brack,* and do the pans with me."

      The oar goes round.

      "One night I took up the cocoa and there were two of her. Same face, same cardigan. One was asleep at the desk, and the other was putting a rug over her. She looked at me and did *shh*."

      You ask what became of the second.

      "Never saw that face after the funeral. I went to sea, looking." She wipes her nose on her arm. "If she's hiding, she's a reason. Keep this from Crake, my duck. What Crake knows, she writes down, and Farthing reads it."

      There is a knock at the yard door.

      "Crake," it says. "Anything?"
    choices:
      - text: Tell Crake about the two Ymirs
        to: after-two-ymirs
        sets: [TRUSTED CRAKE]
      - text: Lie, and keep Brack's secret
        to: after-two-ymirs
        sets: [LIED TO CRAKE]

  after-two-ymirs:
    text: |
      There were two Ymirs, and the other one may be behind the door in the well.
    asides:
      - if: [TRUSTED CRAKE]
        text: You told Crake. She listened, and wrote it on her wrist, where it isn't a public record. Brack is still not speaking to you, at some volume.
      - if: [LIED TO CRAKE]
        text: You told Crake that you had been discussing suet. "Good," she said. "Nice to have one I needn't check." Brack has given you the corner piece of everything.
    choices:
      - text: On
        to: the-well

  the-well:
    summary: At Ymir's well, Pim begged to be the one to go down, for the sake of whoever had secretly been kind to her.
    picture: pim
    text: |
      The flood lies in Ymir's well, sixty feet deep, hiccuping. Pim is already sitting on the rim in a bathing hat.

      "I've failed my exam five times," she says, "and every time, when I get back to my room, there's a hot-water bottle in the bed, and I asked everybody and it isn't anybody. And the fifth time there was a note, and it said *Do keep on*."

      She shows you. It has a round *D*.

      "So I think she's been nice to me, and now her bottles have run out, and I'd like to be the one who goes. I know things go bang. But they can't really, under water, can they?"

      Crake opens her mouth, thinks of several examples, and shuts it.

      Far down, behind the door, something is tapping. It sounds like a person working at a bench.

      Then it sounds like a person listening.
    errand:
      encounter: riddling-door
      text: The door in the well is a cousin of the one at the library. Get the better of that one, and it may let slip the family password.
      won: The library door was beaten by {who}, and gave up the family password, which is "please". It added that the lady down the well is the only one who has never needed telling.
      lost: The library door told nobody anything. Crake has therefore issued you with the police password, which is a crowbar.
      sets: GOT THE PASSWORD
    choices:
      - text: Dive, and just hold your breath
        to: after-the-well
        sets: [DIVED THE WELL]
        check: { stat: might, difficulty: 12, fail: after-the-well }
      - text: Send Pim, with Gill Syrup
        to: after-the-well
        sets: [SENT PIM DOWN]
        cauldron: { from: 1 }
      - text: Lower Pim in the bucket
        to: after-the-well
        sets: [LOWERED PIM]
        unless: [LANDED THE SNAILFISH]
      - text: Follow the snailfish, together
        to: after-the-well
        sets: [FOLLOWED THE SNAILFISH]
        if: [LANDED THE SNAILFISH]

  after-the-well:
    text: |
      You are after the second Ymir, and she has a door at the bottom of the well.
    asides:
      - if: [DIVED THE WELL]
        text: You got down on one breath. Pim came after you anyway, by falling in.
      - if: [SENT PIM DOWN]
        text: Pim swam like an otter and drew you down after her. Nothing went bang. She keeps mentioning it.
      - if: [LOWERED PIM]
        text: The bucket went bang. It blew the flood clean out of the well for a minute, and you climbed down after her.
      - if: [FOLLOWED THE SNAILFISH]
        text: The snailfish led you and Pim down by a dry stair that it said any child would have noticed.
      - unless: [DIVED THE WELL, SENT PIM DOWN, LOWERED PIM, FOLLOWED THE SNAILFISH]
        text: Your breath ran out halfway. The flood washed behind your ears and delivered you to the bottom, with Pim.
    choices:
      - text: On
        to: the-cellar

  the-cellar:
    summary: Under the well you learned that the potion was medicine. Ymir made an Avatar to stand in for her, and it has run out.
    picture: ymirs-cellar
    text: |
      The door opens on a dry cellar. Somebody has just left by the back way.

      There is a rack with six hundred and twelve holes, all empty, and a bench with a half-made rod. On a shelf stands a toffee tin that won't open, marked *For whoever finds my secret.*

      Pim is reading a card tacked to the rack.

      *Ymir's Avatar. Made of fire, water, earth and air, to go to things instead of me. One bottle monthly, or she comes apart.*

      "Oh," says Pim. "Oh, we've been saying it wrong. It's like Mum's Goat Ointment. It doesn't turn you into a goat. I mean it might do a bit, but it's *for* the goat."

      She looks at the empty rack.

      "It's somebody's medicine. And that wind was her breath."

      You take the tin. Crake has given you a packet of purple thief powder, which stains for a month. There is also a pencil on the bench.

      Whoever she is, she will come back to finish that rod.
    choices:
      - text: Dust the bench with the powder
        to: the-sum
        sets: [SET THE TRAP]
      - text: Leave her a friendly note
        to: the-sum
        sets: [LEFT A NOTE]

  the-sum:
    summary: Crake worked out that the Avatar had about two weeks left, and Mr Farthing ruled that finding her would end the free beds.
    picture: crake
    text: |
      Ymir's Avatar is a person. She is somewhere in Geffen with a new face, and her medicine has run out. You can hardly keep that from the committee.

      Crake does it on the blackboard.

      "Lost her air. Week later, her water. Fire next. Then she's a heap of earth. Call it a fortnight."

      Pim says that newcomers can make the potion, nobody knows why, so couldn't they just leave one out, like for a hedgehog?

      "Keeps the peace between four. She's down to two. Got to find her, and put them back."

      "Then my letter from Ymir," says Dame Thrupp slowly, "was from the *staff*."

      Mr Farthing has raised one finger.

      "The charter says *until the secret is found.* I am afraid that she is the secret. Save her by all means. But on the day I have it in writing, three hundred people lose their beds."

      "Posters," says Crake. "Quick, and she'll hate it. Or door to door. Slow."
    asides:
      - if: [SET THE TRAP]
        text: A constable puts his head in. The rod in the cellar has been finished, and somebody in Geffen has purple hands.
      - if: [LEFT A NOTE]
        text: A constable brings in your note from the cellar. Under *Can we help?* somebody has written, *How kind. Please stop looking.*
    choices:
      - text: Put up posters everywhere
        to: after-the-sum
        sets: [PUT UP POSTERS]
      - text: Go quietly from door to door
        to: after-the-sum
        sets: [WENT DOOR TO DOOR]
      - text: Take syrup and ask the flood
        to: after-the-sum
        sets: [ASKED THE FLOOD]
        cauldron: { from: 2 }

  after-the-sum:
    text: |
      You have a fortnight to find Ymir's Avatar, and the flood is made of her tears.
    asides:
      - if: [PUT UP POSTERS]
        text: The posters said HAVE YOU SEEN ANYBODY? Forty people turned themselves in. The flood read one, and began to swell.
      - if: [WENT DOOR TO DOOR]
        text: You tried ninety doors. Everybody had a story of some small kindness, and nobody knew whose. The flood listened at each, and began to swell.
      - if: [ASKED THE FLOOD]
        text: You sat inside it with a spoonful of syrup and asked who she was. It bubbled, "Nobody, really," and began to swell.
      - if: [SPARED THRUPP]
        text: Dame Thrupp had to learn in a meeting that Ymir is really dead. She has left her freesias under the chair.
      - if: [TOLD THRUPP]
        text: Dame Thrupp has been out asking harder than anybody. She says that it helped to have done her crying first.
    choices:
      - text: On
        to: high-water

  high-water:
    summary: The flood broke down and wept until it threatened to drown the town. It had to be given somewhere to go.
    picture: storm
    text: |
      By nightfall the flood has given up scrubbing. It sits down in the market square and howls.

      The water climbs the town hall steps. Witches go by on wardrobes. Mr Farthing is on top of the pump, holding the accounts over his head.

      "That's forty years of not making a fuss," says Mother Brack, from a tea tray. "You can't cork that. If we'd syrup enough for everybody, I'd say let her cry it out, right over the chimneys."

      "A fountain," calls Dame Thrupp. "If one must weep, let it be upward, and with a plaque."

      "Or keep it busy," says Crake. "Channel. On arches. Round and round. Works for me."

      The bottom row of windows goes under. Across the square, Mrs Gallimaufry is taking off her galoshes and laying out oven gloves.
    choices:
      - text: Build it a splendid fountain
        to: the-fountain
        sets: [BUILT THE FOUNTAIN]
      - text: Keep it moving on an aqueduct
        to: the-aqueduct
        sets: [BUILT THE AQUEDUCT]
      - text: Let it cry over the chimneys
        to: the-ship
        sets: [LET IT CRY]
        cauldron: { from: 2 }

  the-fountain:
    text: |
      The witches raise a fountain by midnight. The flood goes up it doubtfully, and a child says, "Ooh." It has never been looked at before. It goes up again, a bit higher.
    town:
      text: A fountain taller than the town hall plays in the square, and goes higher if you clap.
      picture: great-fountain
      visitor:
        name: Mr Obol, Wish Clerk
        text: He reads the wishes on the coins in the fountain and grants what he can afford. An otter has been in ten times this week.
        wants: { bangus: 10 }
        won: The otter takes delivery, and throws in another coin. Mr Obol reads it, sighs, and asks if you know where to get a small bicycle.
        reward: { coins: 8000 }
    choices:
      - text: On
        to: the-fire

  the-aqueduct:
    text: |
      You lay the last arch at four in the morning. The flood goes round it once, sobbing, and twice, sniffing. On the third lap it notices some moss, and cheers up.
    town:
      text: An aqueduct strides over the rooftops, carrying the same water round and round for the exercise.
      picture: high-aqueduct
      visitor:
        name: Signor Remo, Gondolier
        text: He takes passengers round the aqueduct and sets them down where they got on. He is losing heart, and thinks that it would feel more like the sea with fish in.
        wants: { sardines: 12 }
        won: He tips them in and sings. They follow the boat in a neat queue, and one of them takes the descant.
        reward: { coins: 8000 }
    choices:
      - text: On
        to: the-fire

  the-ship:
    text: |
      Everybody takes a spoonful and goes to bed under thirty feet of water. The flood cries until it has finished. In the morning it is a pond, the town is spotless, and there is a ship on the library.
    town:
      text: A three-masted ship sits on the library roof, where the flood left it. The crew keep their voices down.
      picture: rooftop-ship
      visitor:
        name: Bosun Marlinspike
        text: Nobody has liked to tell him that the ship is on a library. He has begun to suspect, and wants to see one deep-sea fish to set his mind at rest.
        wants: { mariana-snailfish: 1 }
        won: You hand it up through Periodicals. "Six miles under the keel," he says happily, and is shushed from below.
        reward: { coins: 8000 }
    choices:
      - text: On
        to: the-fire

  the-fire:
    chapter:
      title: The Fire That Aired the Beds
      brew:
        name: Cold Comfort
        blurb: A small, frightened fire is loose in the Lodgings. Pim wants an ointment that will let somebody pick it up, and has volunteered what is left of her face.
        omens:
          - The candles of Geffen are burning cool. Moths are asking for their money back.
          - Mother Brack has been taking pies out of the oven with her elbows, to show off.
          - Children are throwing snowballs made of flame, and being called in to put on a scarf.
    summary: The Avatar lost her fire, which began warming the Lodgings' beds. Crake drew up three suspects from the town roll.
    picture: small-fire
    text: |
      Two nights later there is a lump in your bed, and it is on fire.

      It is about as big as a cat. It warms the foot, does the pillow, and trots off to the next room, leaving small brown footprints.

      "That's three," says Crake. "Early. She's only earth now. Be cold. Slow. Getting heavier."

      It is a raw morning, and that hardly narrows it down. Mr Farthing has a muffler on, the boot boy is blue, and Dunnock is doing the stairs in mittens. Pim has started a vat of Cold Comfort, so that somebody can pick the poor thing up.

      Crake has been through the town roll for anybody who might be Ymir's Avatar.

      "Brack. Lived in the house. Only her word there were two. Gallimaufry. No past to speak of. Holgrehenn. Had all the bottles."

      She hands you a set of bathroom scales.

      "They're friends. It'll be remembered. Pick one."
    asides:
      - if: [SET THE TRAP]
        text: You look round for purple hands. Every hand in Geffen is in a glove.
    errand:
      water: taal-lake
      text: The little fire won't eat coal, and is getting thin. Mother Brack thinks it might fancy the company of something from a volcano.
      won: A blackfish was fetched by {who}, and set down in a dish. The fire crept out and sat by it, and the two of them smouldered together like old soldiers.
      lost: There was no blackfish, so the fire was offered a kipper. It cooked it beautifully and left it outside Pim's door.
      sets: LANDED THE BLACKFISH
    choices:
      - text: Weigh Mother Brack
        to: after-the-scales
        sets: [WEIGHED BRACK]
      - text: Weigh Old Mrs Gallimaufry
        to: after-the-scales
        sets: [WEIGHED GALLIMAUFRY]
      - text: Weigh Holgrehenn
        to: after-the-scales
        sets: [WEIGHED HOLGREHENN]

  after-the-scales:
    text: |
      Ymir's Avatar is now mostly earth, so you have been weighing people.
    asides:
      - if: [WEIGHED BRACK]
        text: Mother Brack broke the scales, but then burst into real, wet tears. "I only wish I *was* her," she said. Crake cleared the other two.
      - if: [WEIGHED GALLIMAUFRY]
        text: Mrs Gallimaufry weighed as much as a hen. "Cold, dear," she said. "You were much warmer on the stairs." Crake cleared the other two.
      - if: [WEIGHED HOLGREHENN]
        text: Holgrehenn corrected the scales and sold you better ones. "Your roll lists those who are paid or fed," he remarked. Crake cleared the other two.
    choices:
      - text: On
        to: the-brigade

  the-brigade:
    summary: The little fire burned a wing of the Lodgings by mistake, and the brigade came to put it out for good.
    picture: pim
    text: |
      So you have no suspects, and at teatime the little fire tries to air the curtains.

      Nobody is hurt, but the east wing is a good deal shorter. Sixty witches stand in the road holding what they could carry. The fire brigade arrives, with a hose like a sea serpent.

      "Where is it?" says the captain.

      It is under Pim's hat. You can see it trembling.

      "If they put it out, that's a quarter of her gone," Pim whispers, "and it's the warm quarter. I could say it was me. Everybody'd believe it, I'd believe it. Only it's my last warning, so I couldn't sit the exam again."

      You could tell them what it is, and trust sixty people who have just lost their slippers. Or there is your own room, which is mostly wood.

      "Miss," says the captain, "your hat is smoking."
    choices:
      - text: Let Pim take the blame
        to: after-the-brigade
        sets: [PIM TOOK THE BLAME]
      - text: Tell the crowd what it is
        to: after-the-brigade
        sets: [TRUSTED THE CROWD]
      - text: Smuggle it into your own bed
        to: after-the-brigade
        sets: [HID THE FIRE]

  after-the-brigade:
    text: |
      The Avatar's little fire is safe from the brigade, for now.
    asides:
      - if: [PIM TOOK THE BLAME]
        text: Pim confessed so well that they struck her off the exam list on the spot. She says it's the first thing she has ever passed.
      - if: [TRUSTED THE CROWD]
        text: You told them. There was a nasty silence, and then a witch in one slipper sat down on the hose. They say that if it happens again, she will get up.
      - if: [HID THE FIRE]
        text: It spent the night in your bed. You now have a hammock, and no eyebrows. Pim says they're overrated.
      - if: [BUILT THE FOUNTAIN]
        text: The brigade has since asked the fountain for water. It stayed where it was, with its arms folded.
      - if: [BUILT THE AQUEDUCT]
        text: The brigade has since asked the aqueduct for water, and been soaked.
      - if: [LET IT CRY]
        text: The burnt-out witches are sleeping in the ship on the library.
    choices:
      - text: On
        to: the-accounts

  the-accounts:
    summary: Mr Farthing confided that Geffen had been mysteriously too cheap to run for forty years, and fell asleep on his price list.
    picture: farthing
    text: |
      At midnight you see a light in the town hall. Mr Farthing is there with forty ledgers and a cold egg.

      "People think that I want to turn them out," he says. "I want it to come *right*. And it won't. This town is too cheap."

      You ask by how much.

      "One person. I have the cook, the boot boy, the man who winds the clock. I add them up, and then I look out of the window, and more has been done than that."

      He takes off his spectacles. Without them he looks like something found under a stone, and sorry about it.

      "Nobody has ever checked my adding. I did ask, at a party."

      A minute later he is asleep on his arms.

      At his elbow lies the only copy of the price list for the beds. It took him eleven years. The window is open, and the canal is just below.
    errand:
      encounter: offended-familiar
      text: The cat on the town hall roof sees everybody who is about before dawn. It might give evidence, if somebody apologised.
      won: The cat accepted an apology from {who}, and made a statement. The person you want has the best lap in Geffen and has never once sat down.
      lost: The cat declined to give evidence. It was later seen asleep on a pile of clean pillowcases, looking as though it had told you everything.
      sets: HEARD THE CAT
    choices:
      - text: Sit up and check his adding
        to: after-the-accounts
        sets: [DID THE SUMS]
      - text: Drop the price list in the canal
        to: after-the-accounts
        sets: [SANK THE PRICE LIST]

  after-the-accounts:
    text: |
      Ymir's Avatar has about ten days left, and you still don't know her face.
    asides:
      - if: [DID THE SUMS]
        text: You added until dawn. Mr Farthing woke to find a tick on every page, and had to go and look at a wall for a bit. Whatever is missing happens three hundred times a day.
      - if: [SANK THE PRICE LIST]
        text: The price list sank like a stone. It will take Mr Farthing a while to do another. He has not accused anybody, and he has stopped saying good morning.
      - if: [BUILT THE MILL]
        text: On your way home the mill wind knocks, to ask if there is news.
      - if: [SEWED THE BALLOON]
        text: On your way home the wind leans down in its balloon, hoping for news.
      - if: [FLEW THE KITE]
        text: On your way home you take a turn on the kite. The wind tugs twice, for news.
    choices:
      - text: On
        to: in-the-embers

  in-the-embers:
    summary: The fire showed you Ymir's last night, when she told her Avatar to stand in for her and not to go making a fuss.
    picture: small-fire
    text: |
      Tonight the little fire is lying in the common room grate, and there are pictures in it. Everybody sees pictures in a fire, but these have sound.

      A bedroom. An old woman in the bed, and the same old woman beside it, holding a cup.

      "I've arranged some people," says the one in the bed. "They'll be along. There's a tin."

      "What shall I go to instead of you?"

      "Nothing, now. Just... oh, I'm no good at this. Don't go making a fuss."

      "No," says the one with the cup. "I won't."

      Later she washes the cup. She looks in the glass at Ymir's face, and wipes it slowly off with a flannel.

      She is just turning round when the fire notices you watching. It shrinks to the back of the grate, one jump from the chimney.
    choices:
      - text: Coax it to show a little more
        to: after-the-embers
        sets: [COAXED THE FIRE]
        check: { stat: charm, difficulty: 12, fail: after-the-embers }
        unless: [LANDED THE BLACKFISH]
      - text: Have the blackfish ask for more
        to: after-the-embers
        sets: [COAXED THE FIRE]
        if: [LANDED THE BLACKFISH]
      - text: Look away. This is private
        to: after-the-embers
        sets: [LOOKED AWAY]
      - text: Pick it up, with Cold Comfort
        to: after-the-embers
        sets: [HELD THE FIRE]
        cauldron: { from: 1 }

  after-the-embers:
    text: |
      The fire nearly showed you the Avatar's face.
    asides:
      - if: [COAXED THE FIRE]
        text: 'It was coaxed into one more picture: a long, long corridor, and a great many doors.'
      - if: [LOOKED AWAY]
        text: You looked at the rug. After a while something warm came and leaned on your ankle.
      - if: [HELD THE FIRE]
        text: It ended up in your arms, hardly burning at all. It smelt of ironing.
      - if: [TASTED THE DROP]
        text: You keep thinking of that drop you tasted, and the sore feet. It felt like stairs.
      - if: [HEARD THE CAT]
        text: 'Crake has underlined the cat''s statement: *never once sat down.*'
      - unless: [COAXED THE FIRE, LOOKED AWAY, HELD THE FIRE]
        text: You said "Here, puss." It went up the chimney and stayed there, sulking, until breakfast.
    choices:
      - text: On
        to: the-clues

  the-clues:
    summary: Crake laid out every clue and admitted that she was beaten. There was one place left to watch, and you had to choose it.
    picture: crake
    text: |
      Crake has pinned everything to her office wall and has not been home for three days.

      "Wind that dusts. Flood that scrubs. Fire that airs. Parcels with the corners tucked in. Grave, likewise. Not on the roll. Not in the accounts. Gets into Pim's room."

      She sits down on the floor.

      "Nineteen years of notebooks. Somebody's dying in front of me and I can't see her. Came off my coat last winter, this button. Hung it up at the Lodgings ten minutes. Back on. Never even wondered."

      She turns the button over. It has been sewn on for ever.

      "She'll barely be walking now. But she won't stop. Whatever she does every day, she'll try it tomorrow at dawn, and that's the last chance we get."

      She holds out her own whistle.

      "You pick the place. I've lost my nerve."
    asides:
      - if: [LIED TO CRAKE]
        text: '"Know it wasn''t suet, by the way. Still asking you."'
      - if: [TRUSTED CRAKE]
        text: '"Never lied to me yet. Don''t start by saying you''re sure."'
    choices:
      - text: Watch the post office
        to: after-the-clues
        sets: [WATCHED THE POST]
      - text: Keep vigil at Ymir's grave
        to: after-the-clues
        sets: [WATCHED THE GRAVE]
      - text: Stay in bed, and look up
        to: after-the-clues
        sets: [STAYED IN BED]

  after-the-clues:
    text: |
      You had one dawn left to find Ymir's Avatar.
    asides:
      - if: [WATCHED THE POST]
        text: Nobody came to the post office. You trudged home at nine and found your bed unmade, and stood looking at it, and then you ran to the linen room.
      - if: [WATCHED THE GRAVE]
        text: Nobody came to the grave. You sat staring at that tucked-in turf until you remembered where you see it every night, and then you ran to the linen room.
      - if: [STAYED IN BED]
        text: At six somebody came in to do the bed, very slowly. You looked up. "Oh, bother," she whispered, and you helped her back to the linen room.
    choices:
      - text: On
        to: the-linen-room

  the-linen-room:
    summary: The Avatar was Dunnock, who has made every bed in Geffen for forty years. She begged you not to find her.
    picture: dunnock
    text: |
      "Don't mind me," says Dunnock.

      She takes off her mittens. Her fingers are clay, and have begun to crack.

      "I did mean to ask. That's what the rods were for. I thought, somebody new might manage the potion, and then I'll mention it. And they did manage, and they were so pleased. You can't ask for a thing off somebody who's that pleased."

      You say that she is dying.

      "Yes, but if I'm found, they all go home. It was so quiet after she went. And then they came, with their trunks, all needing things."

      She smooths a pillowcase that was smooth.

      "I was only ever instead of somebody. Three hundred real people is a lot to turn out for that. Another week and I'll be no trouble at all, and you could put me on the roses."

      She looks at you. She has a nice face. She made it herself.

      "Say you never saw me."
    choices:
      - text: Promise not to give her away
        to: after-the-linen-room
        sets: [PROMISED DUNNOCK]
      - text: Refuse. She is worth the beds
        to: after-the-linen-room
        sets: [REFUSED DUNNOCK]
      - text: Ask what she'd like, for once
        to: after-the-linen-room
        sets: [ASKED WHAT SHE WANTS]

  after-the-linen-room:
    text: |
      Ymir's Avatar is Dunnock, who does the beds. She would rather crumble than have the charter send everybody home.
    asides:
      - if: [PROMISED DUNNOCK]
        text: You promised. She thanked you, and gave you an extra blanket, and you have never felt worse.
      - if: [REFUSED DUNNOCK]
        text: You told her that she was worth three hundred beds. She said that was a wicked thing to say, and asked if you would say it once more.
      - if: [ASKED WHAT SHE WANTS]
        text: You asked what she would like. It took her an hour. "I've sent so many of those labels," she said. "I did wonder what it's like to get one."
      - if: [SET THE TRAP]
        text: The clay was purple to the wrists. She apologised for having spoilt your powder.
      - if: [LEFT A NOTE]
        text: Your note from the cellar was pinned up over the ironing board.
    choices:
      - text: On
        to: the-town-hall

  the-town-hall:
    summary: Dunnock's fire grew huge and went to burn the town charter for her. It had to be given somewhere else to shine.
    text: |
      Her little fire heard all of it, through the keyhole.

      By dusk it is as big as a horse. By the time you catch up, it is as big as a barn, and walking up the town hall steps, wiping its feet on each one.

      It has come to burn the charter.

      Mr Farthing stands in the doorway with a glass of water.

      "There is a copy in the capital," he tells it. His knees are knocking. "It would do no good. And there are people's birth certificates in here."

      The fire hesitates. It has never been angry before, and doesn't know where you put it down.

      "Tower," says Crake. "Put it on top. Let it be seen for miles."

      "It wants to be *useful*," says Mother Brack. "Fetch my big kettle."

      "With enough Cold Comfort we could all just hug it," says Pim, "and then sort of throw it up, like a baby."

      The doorposts begin to smoke.
    choices:
      - text: Lead it up the tower to shine
        to: the-lighthouse
        sets: [LIT THE LIGHTHOUSE]
      - text: Give it a giant kettle to mind
        to: the-kettle
        sets: [PUT THE KETTLE ON]
        cauldron: { below: 2 }
      - text: Hug it, and toss it in the sky
        to: the-little-sun
        sets: [RAISED THE SUN]
        cauldron: { from: 2 }

  the-lighthouse:
    text: |
      It follows you up two hundred steps, shrinking a little on each. At the top it looks out, and sees people on the dark roads turn their heads. It begins, shyly, to revolve.
    town:
      text: A striped lighthouse stands in the middle of town, miles from any sea, showing people the way to bed.
      picture: inland-lighthouse
      visitor:
        name: Mr Lumley, the Keeper
        text: He has kept lighthouses all his life and never lost a ship, and here he feels that he is coasting. He would like to see something from the sea go safely past.
        wants: { tuna: 12 }
        won: You carry the tuna by, one at a time, well clear of the steps. He logs each of them, and sleeps properly for the first time since he came.
        reward: { coins: 12000 }
    choices:
      - text: On
        to: the-stairs

  the-kettle:
    text: |
      It takes twelve witches to carry Brack's big kettle. The fire glares at it. But a kettle is a kettle, and somebody has to see to it, and by the time it boils nobody is angry.
    town:
      text: A copper kettle the size of a chapel steams above the roofs. In Geffen it has always just boiled.
      picture: great-kettle
      visitor:
        name: Auntie Oolong
        text: She walked from the far side of the mountains on hearing that there was finally enough hot water. Now she needs something to keep the pot warm.
        wants: { scaleless-blackfish: 1 }
        won: She sits the blackfish on the lid, in a cosy. The tea is so good that you forgive somebody, and can't afterwards think who.
        reward: { coins: 12000 }
    choices:
      - text: On
        to: the-stairs

  the-little-sun:
    text: |
      Three hundred witches, buttered with Cold Comfort, walk up the steps and put their arms round it. It has not been hugged before. On the count of three it goes up, laughing, and stays there.
    town:
      text: A small extra sun hangs over the town all night, turned down low, in case anybody wakes.
      picture: little-sun
      visitor:
        name: Chanticleer the Younger
        text: A cockerel who came for the extra sun and has been crowing without a break ever since. He has written on a slate that he needs something for his throat.
        wants: { fire-chakra-potion: 1 }
        won: He gargles, and lets out one note that toasts every loaf in the street. Then he goes to bed for a week.
        reward: { coins: 12000 }
    choices:
      - text: On
        to: the-stairs

  the-stairs:
    chapter:
      title: Don't Mind Me
      brew:
        name: Homecoming Cordial
        blurb: Somebody has come apart, and a wind, a flood and a fire must be tempted home. It should taste of wherever you were happiest. Everybody is to have a stir.
        omens:
          - All over Geffen, lost gloves are turning up on their own doorsteps, looking sheepish.
          - Every street in town now leads to your own front door. The postman is in despair.
          - Boomerangs, swallows and a husband missing since the spring have all come in together.
    summary: Dunnock stuck fast on the stairs, and Mother Brack knew her at last. The beds went unmade for the first time in forty years.
    picture: brack
    text: |
      There is nothing left of Dunnock now but earth. Next morning she gets as far as the second landing, with the sheets, and her knees set.

      It is Mother Brack who finds you trying to lift her. She takes the sheets, to help.

      "Thank you, Brack," says Dunnock, too tired to be careful.

      Brack last heard it said that way in Ymir's scullery. She stands perfectly still.

      "Nineteen years I've passed you on these stairs," she says. "I went round the *world*."

      "You looked so well on it. I didn't like to interrupt."

      Brack carries her to the linen room, all half a ton of her, and comes out with a face like a wet cliff. "Homecoming Cordial," she says. "Fetches anything back. We've a week, and I want every spoon in town."

      Crake and Pim have arrived, and guessed. Nobody else knows. But breakfast is nearly over, and three hundred witches are about to come upstairs to three hundred unmade beds.
    errand:
      water: dagupan-mangrove-forests
      text: Dunnock is cracking at the elbows. The best mud in the world comes on the outside of a mudskipper.
      won: Mudskippers were brought by {who}, and walked up and down Dunnock until the cracks closed. She said that it was like being at a spa, she imagined.
      lost: No mudskippers came, so Mother Brack patched Dunnock's elbows with shortcrust. It is holding well, and has a little pastry leaf on it.
      sets: PATCHED WITH MUD
    choices:
      - text: Make the beds, and hide it
        to: after-the-stairs
        sets: [MADE THE BEDS]
      - text: Let them see what she did
        to: after-the-stairs
        sets: [LEFT THE BEDS]

  after-the-stairs:
    text: |
      Dunnock is turning to clay in the linen room while the cordial brews.
    asides:
      - if: [MADE THE BEDS]
        text: The beds took you, Pim, Brack and Crake eleven hours. Dunnock asked to see a corner, and said that it was a very good try.
      - if: [SENT PIM DOWN]
        text: Pim, who did so well under water, is in charge of the spoons.
      - if: [LEFT THE BEDS]
        text: The witches stood in their doorways, staring. One asked if beds did that. By evening they had begun asking each other who usually came.
      - if: [CAUGHT THE CAULDRON]
        text: The cauldron that you caught in the first week has trotted up and volunteered.
    choices:
      - text: On
        to: the-reply

  the-reply:
    summary: Dame Thrupp thanked Dunnock for the letter, fifty years late, and had to decide whether to publish her one great discovery.
    picture: thrupp
    text: |
      Dame Thrupp works it out alone, from the handwriting on a laundry list. It is the only discovery she has ever made.

      She comes in without knocking, and holds out the old letter. *Do keep on.*

      "I built my life on this. I believed that it came from a genius."

      "I'm sorry," says Dunnock. "I did the post. You'd drawn a horse on yours."

      "Did Ymir tell you what to say? Was it instead of her?"

      Dunnock thinks. A little dust runs down her cheek. "No," she says. "I just liked you."

      Dame Thrupp sits for some time on a hamper. Afterwards, in the corridor, she shows you nine pages, headed *The Secret, Found.*

      "Her name would be in every library in the world. She ought to be *known*. But it lacks only my signature to close the Lodgings, and I can't tell if I want it for her or for me."
    choices:
      - text: Tell her to keep it ready
        to: after-the-reply
        sets: [KEPT THE PAPER]
      - text: Tell her to tear it up
        to: after-the-reply
        sets: [TORE THE PAPER]

  after-the-reply:
    text: |
      Dunnock has days left. The cordial still needs something of Ymir's in it, so that her wind, water and fire will know it for home.
    asides:
      - if: [KEPT THE PAPER]
        text: Dame Thrupp has put her discovery in her collar, unsigned, with the letter.
      - if: [TORE THE PAPER]
        text: Dame Thrupp tore her discovery into strips, and has curled Dunnock's hair with them.
      - if: [SHARED THE EMPTIES]
        text: Every witch who took an empty for a souvenir has found a shopkeeper on her mat, not asking for it.
      - if: [KEPT THE EMPTIES QUIET]
        text: The empties are all safe in the back room that you kept quiet.
      - if: [GAVE CRAKE THE BOTTLE]
        text: Crake has added number 612, out of the evidence cupboard. She signed for it as Burglar.
    choices:
      - text: On
        to: the-deposit

  the-deposit:
    summary: Holgrehenn brought Ymir's empty bottles for the cordial. Dunnock slipped away so as to be no trouble, and stopped in the square.
    picture: holgrehenn
    text: |
      Holgrehenn wheels Ymir's old bottles round in person, and stops at the linen room door.

      "Fifty-one years a customer," he says. "I might have got up early and looked. I called it discretion."

      "You always swept the step," says Dunnock. "I took it kindly."

      She watches everybody run about with funnels. She says twice that it seems a lot of bother.

      You only leave her for ten minutes.

      The footprints go down the back stairs, an inch deep in the stone. She has folded her apron and left it on the hamper. She was making for the rose beds, and she has got as far as the middle of the market square.

      She has one hand out, to move a bit of litter.

      "Dunnock?" says Pim.

      It starts to rain, and Crake takes off her coat and puts it over her. Whatever goes in the cordial must go in now.
    choices:
      - text: Give up the drop that you saved
        to: after-the-deposit
        sets: [GAVE THE DROP]
        if: [KEPT THE DROP]
      - text: Rinse out all the old bottles
        to: after-the-deposit
        sets: [RINSED THE BOTTLES]
      - text: Stir it with the rod she made
        to: after-the-deposit
        sets: [STIRRED WITH THE ROD]
      - text: Risk a raw spoonful on her now
        to: after-the-deposit
        sets: [TRIED A SPOONFUL]
        unless: [KEPT THE DROP]

  after-the-deposit:
    text: |
      Dunnock stands in the market square, solid clay. It may be too late.
    asides:
      - if: [GAVE THE DROP]
        text: You took bottle 612 out of your sock. The last drop fell, and the whole cauldron turned gold.
      - if: [RINSED THE BOTTLES]
        text: You rinsed all night. She had washed them too well, but there was a gleam behind one label, and it went in.
      - if: [STIRRED WITH THE ROD]
        text: You stirred with your rod, and the varnish came off gold. She had been putting her own medicine on every one, for luck.
      - if: [TRIED A SPOONFUL]
        text: 'The raw spoonful moved one finger. It pointed to a gleam in her cardigan pocket: a cork, still gold, and in it went.'
      - if: [SAVED THE ENVELOPE]
        text: You open Mrs Gallimaufry's envelope. *It isn't too late, dear. It only feels like it. Eat something.*
      - if: [OPENED THE ENVELOPE]
        text: You would give a lot, now, to have Mrs Gallimaufry's envelope still to open.
      - if: [PATCHED WITH MUD]
        text: The mudskippers' patches have kept the rain out. There isn't a crack in her.
    choices:
      - text: On
        to: the-tin

  the-tin:
    summary: The whole town learned who Dunnock was. Ymir's tin would open only if somebody said aloud that her secret was found.
    picture: clay-dunnock
    text: |
      By eight, three hundred witches are standing round her. "But that's only..." says one, and can't think of the name, and goes red to the hat.

      You have brought the toffee tin from Ymir's cellar. *For whoever finds my secret.* It has begun to tick.

      "Wants to hear it said," says Crake. "Out loud. Might be the cure in there. Might be toffee."

      "I must warn you," says Mr Farthing wretchedly, "that if it is said, I shall have to come for a signature. I can be slow. I can be three days."

      The witches look at the Lodgings. Some of them have nowhere else.
    asides:
      - if: [PROMISED DUNNOCK]
        text: You promised Dunnock that you would never give her away.
      - if: [PROMISED FARTHING]
        text: Mr Farthing doesn't mention that you promised him the truth. He seems to be hoping that you forgot.
      - if: [PROMISED BRACK]
        text: '"You said I''d hear first," says Brack. "Well, I''ve heard. Hang the beds."'
    errand:
      water: mindanao-current
      text: Her wind, water and fire must be told where she is. A loach could carry the message, being at home in two of them and quick about the third.
      won: A loach was landed by {who}, and sent round with the news. From three sides of town came a whistle, a gurgle and a crackle.
      lost: There was no loach, so Pim took the news round by broom. She reached the wind, the water and the fire in that order, and dried off nicely.
      sets: CALLED THE WIND
    choices:
      - text: Say it, and take the blame
        to: after-the-tin
        sets: [SAID IT]
      - text: Let the witches vote on it
        to: after-the-tin
        sets: [LET THEM VOTE]

  after-the-tin:
    text: |
      Dunnock had turned to clay, and Ymir's tin was waiting.
    asides:
      - if: [SAID IT]
        text: '"We''ve found her," you said, so that nobody else would have to.'
      - if: [LET THEM VOTE]
        text: Every hand went up, though some took a while. Three hundred witches said, "We've found her."
      - if: [GOT THE PASSWORD]
        text: Nothing happened, until you remembered the well and added, "Please."
    choices:
      - text: On
        to: the-letter

  the-letter:
    summary: Ymir's letter revealed that she had invented the whole Search, beds and all, so that Dunnock would have friends when the bottles ran out.
    picture: clay-dunnock
    text: |
      The lid springs up. It is a letter, in a dreadful scrawl.

      *To whom it may concern, and it had better.*

      *I made her to go to things instead of me. By the second week she liked marmalade. I can't abide it. That was when I knew I had done something serious.*

      *I don't know why the potion works, so I can't teach it. When it runs out she won't ask for help. She gets that from me.*

      *So I have put it about that there is a Secret, and bullied the council into free beds. Witches can't leave a secret alone. You will come in hundreds and stay for years, and by the time she is poorly she will have more friends than she can count, and one of you is bound to notice.*

      *That is all the Search is for. You are her present.*

      *I trust you have not let her do the housework.*

      *Tell her she was never instead. I have tried, and it comes out as something about fuss.*

      Nobody can look at anybody. "Can she hear, in there?" says Pim.
    choices:
      - text: Whisper it to her, privately
        to: after-the-letter
        sets: [WHISPERED IT]
      - text: Have everybody tell her a thing
        to: after-the-letter
        sets: [EVERYBODY TOLD HER]
      - text: Open the cordial, and toast her
        to: after-the-letter
        sets: [TOASTED HER]
        cauldron: { from: 3 }

  after-the-letter:
    text: |
      Ymir began the whole Search so that Dunnock would have friends, and now Dunnock has been told.
    asides:
      - if: [WHISPERED IT]
        text: You cleared the square and said it in her ear. *Never instead.* The hand that was reaching for the litter has closed round your sleeve.
      - if: [EVERYBODY TOLD HER]
        text: 'The queue lasted all night: a darned sock, a lamp left on, a spider removed. By dawn the clay had gone distinctly pink.'
      - if: [TOASTED HER]
        text: There was cordial enough to go round. Everybody drank, and tasted home, and it was the Lodgings. A daisy has come up behind her ear.
      - if: [LIT THE LIGHTHOUSE]
        text: The lighthouse stopped turning, and kept its beam on her till morning.
      - if: [PUT THE KETTLE ON]
        text: The great kettle sang to her till morning.
      - if: [RAISED THE SUN]
        text: The little sun came down low and dried her off.
      - if: [CALLED THE WIND]
        text: Thanks to the loach, three visitors have been waiting round the corner since yesterday, getting up their nerve.
    choices:
      - text: On
        to: three-visitors

  three-visitors:
    summary: Dunnock's wind, water and fire came to the square for the cordial, and hung back. They had been happy on their own.
    text: |
      At sunset Brack takes the lid off the Homecoming Cordial, as much as there is, and they come.

      Dunnock's wind comes down the High Street, smelling of outdoors. Her water comes sparkling. Her fire has filled out. Each has left a little of itself behind, to keep things running.

      They get within a yard of Dunnock, and stop.

      "What's wrong with them?" says Pim. "Go on, it's you, you live there."

      "Had a holiday," says Crake. "Been looked at. Forty years in there, keeping quiet. Would you?"

      The wind picks up the bit of litter, and doesn't know where to put it.

      "They'll go in if they're told, my duck," says Brack. "She always did as she was told. And I want her back, just as she was, and I don't care if that's selfish."

      Mrs Gallimaufry has come with both hats.
    asides:
      - if: [NAMED THE WIND]
        text: The wind looks round at you. You gave it a name once, and it has been using it.
      - if: [MADE A MESS]
        text: The wind looks round at you, and hands you the last of Pim's socks.
      - if: [NETTED THE WIND]
        text: The wind looks round at you, to see if you have brought the sheet.
    choices:
      - text: Call them home. She needs them
        to: all-one
      - text: Ask them what they want
        to: all-four
        sets: [ASKED THE FOUR]

  all-one:
    summary: Dunnock woke up whole, and very tired, just as Mr Farthing came for the signature that would end the free beds.
    picture: dunnock
    text: |
      You call the three of them home to Dunnock, and they go: the fire first, then the water, then the wind. The clay takes a breath, and whistles five notes.

      "Oh dear," says Dunnock. "Has everybody been kept up?"

      Then she remembers the letter, and cries, and is delighted to find that she can.

      By morning she is sitting on the pump in Crake's coat. She is whole, and so tired that moss keeps starting on her. Every newcomer in town has promised her a bottle.

      "I could sleep for a year," she says. "Or I could go and see something. Or there's the beds. I've never had to pick."

      The clock strikes. Mr Farthing is crossing the square as slowly as a man can, with the charter and a pen.

      "I need one witness," he says, "that Ymir's secret is here in Geffen, and has been found. Then I must close the Lodgings. I am so sorry."

      He holds out the pen to you.
    asides:
      - if: [PROMISED DUNNOCK]
        text: '"You did promise," says Dunnock. "I''m ever so glad you''re unreliable."'
      - if: [REFUSED DUNNOCK]
        text: '"Worth three hundred beds, you said," says Dunnock. "I''ve been living on that."'
      - if: [DID THE SUMS]
        text: Under Mr Farthing's arm is the ledger that you checked, the one that was short by one person. He has put a bookmark in it, and is coughing.
    choices:
      - text: Swear that nobody found a thing
        to: nothing-to-report
        unless: [DID THE SUMS]
      - text: Ask him about her back wages
        to: arrears
        if: [DID THE SUMS]
      - text: Write her a label, and let her go
        to: plenty-of-room
        if: [ASKED WHAT SHE WANTS]
        cauldron: { from: 1 }
      - text: Pack her off to see the world
        to: plenty-of-room
        unless: [ASKED WHAT SHE WANTS]
        cauldron: { from: 2 }
      - text: Let her sleep as long as she likes
        to: the-lie-in

  all-four:
    summary: Dunnock's four parts each wanted something different, and Mr Farthing came for the signature that would end the free beds.
    picture: clay-dunnock
    text: |
      Nobody has ever asked Dunnock's wind, water and fire what they want. It takes all night, with Pim interpreting.

      The wind wants to travel. The water wants to go on the stage. The fire would like to lose its temper about once a week.

      "And you?" says Brack, to the clay.

      The answer comes up through your boots. *A lie-down.*

      "They could each be somebody," says Pim, "if they'd cordial enough, or a name to hold on to. Only then there wouldn't be a Dunnock, exactly. And they say they'll still go back in, now they've been asked, it was the not being asked."

      The clock strikes. Mr Farthing is crossing the square as slowly as a man can, with the charter and a pen.

      "I need one witness," he says, "that Ymir's Avatar is here, and has been found. Then I must close the Lodgings. I am so sorry."

      All four of her turn to you.
    asides:
      - if: [DID THE SUMS]
        text: Under Mr Farthing's arm is the ledger that you checked, the one that was short by one person. He has put a bookmark in it, and is coughing.
    choices:
      - text: Name the rest, as you did Susan
        to: the-misses-dunnock
        if: [NAMED THE WIND]
      - text: Pour four cups, for four people
        to: the-misses-dunnock
        unless: [NAMED THE WIND]
        cauldron: { from: 2 }
      - text: Make her whole, and deny it all
        to: nothing-to-report
        unless: [DID THE SUMS]
      - text: Make her whole, and claim wages
        to: arrears
        if: [DID THE SUMS]
      - text: Let her have her lie-down
        to: the-lie-in

endings:
  nothing-to-report:
    title: Nothing to Report
    picture: feast
    text: |
      So there is Dunnock, all four of her in one cardigan, blowing her nose. You look straight at her and say that you can't see any secret. That's Dunnock. She lives here.

      Mr Farthing tries the next witness. He tries all three hundred. Last of all he tries Crake, who has never told a lie.

      "Known her for years," says Crake. "Nothing secret about her."

      He writes *Search continues*, and blots it twice.

      Mrs Gallimaufry puts on the yellow hat. Dunnock has never had a birthday, so they give her all fifty-two, with ham. Her present is a four-poster on top of the tower, where she can see everybody. The witches make their own beds now, horribly.

      On the first of each month a newcomer climbs up with a bottle, and toast, and marmalade.

      "Don't mind me," she says.

      "We do, though," says Pim.
    asides:
      - if: [SANK THE PRICE LIST]
        text: Mr Farthing says that he had nothing to charge anyway, his list having met with an accident. He wishes you good morning.
      - if: [PIM TOOK THE BLAME]
        text: Dunnock owned up to the curtains, and Pim sat her exam again. She came second to last, and was carried round the square.
      - if: [MADE THE BEDS]
        text: Yours are the only corners she doesn't secretly redo.
    town:
      text: A four-poster bed stands on top of a tower, with a lamp lit. Officially, nobody has found anything.
      picture: tower-bed
      visitor:
        name: Dunnock
        text: She is practising asking for things, and has been told to try it on you. If it's no trouble. If you were going that way. She would like a Water Chakra Potion, please.
        wants: { water-chakra-potion: 1 }
        won: '"I didn''t even need it," she says, thrilled. "I just wanted it." She has to have a sit down.'
        reward: { coins: 20000 }
    reward: { coins: 25000 }

  arrears:
    title: Paid in Full
    picture: farthing
    text: |
      So there is Dunnock, all four of her in one cardigan, and no denying it. You sign. The secret is found, and the free beds are over.

      Then you ask Mr Farthing what the town owes for three hundred beds a day, for forty years.

      "I happen to have worked it out," he says, and his voice shakes. "With interest, it comes to the Lodgings, the town hall and most of the canal."

      He writes it in. He rules two lines. It comes *right*.

      The new owner is asked what she will be charging. She says that she hadn't thought of charging, but she would like people to say good morning. It is put in the charter.

      Mrs Gallimaufry wears the yellow hat, and there is ham. Dunnock has a bottle on the first of the month and a staff of three hundred, none of them any good. It takes her until noon to get down the stairs, for being greeted.

      In the evenings, from the town hall, comes the sound of somebody beginning the oboe.
    asides:
      - if: [KEPT THE PAPER]
        text: Dame Thrupp's paper is in every library in the world. She put Dunnock's name first.
      - if: [SAVED THE MUSEUM]
        text: It turns out from Ymir's diary that Dunnock is owed for a fête, too.
      - if: [PROMISED FARTHING]
        text: He has returned your promise, stamped KEPT.
      - if: [PIM TOOK THE BLAME]
        text: The owner has put Pim back on the exam list.
    town:
      text: A huge golden key turns on the Lodgings roof. The beds are free, by order of the owner, who likes a good morning.
      picture: golden-key
      visitor:
        name: Mr Farthing, Oboist
        text: Retired, and giving his first recital. He has calculated that fifteen is the smallest respectable audience, and that fish cannot leave.
        wants: { bangus: 15 }
        won: He plays for an hour. One bangus gets as far as the door, but the rest are visibly moved, and he enters it as a profit.
        reward: { coins: 20000 }
    reward: { coins: 25000 }

  plenty-of-room:
    title: Plenty of Room
    picture: night-road
    text: |
      You ask Mr Farthing to wait while you see to a parcel.

      It is the last rod from the cellar. You make a mess of the corners. On the label you write, *Do go. There is plenty of world,* and three hundred witches sign it.

      Dunnock reads it for a long time.

      "It's nice, isn't it," she says. "Getting one."

      She leaves by the north road with the rod on her shoulder and a flask of cordial, whistling. When she is quite out of sight, you tell Mr Farthing that there is no secret in Geffen. There was one, but it's been lost again.

      "Then the Search must go on," he says. "How vexing." He is waving his handkerchief.

      Mrs Gallimaufry puts on the yellow hat. It counts as a birthday, she says, if somebody starts.

      Postcards come. She has seen a glacier and been rude to a waiter. You post her a bottle a month, and every winter she comes home as a guest, and leaves her towel on the floor.
    asides:
      - if: [WEIGHED BRACK]
        text: Brack goes along for the sea parts. She has forgiven you the scales.
      - if: [TASTED THE DROP]
        text: You were her once, for a second. Now and then your feet feel wonderful, and you know that she is paddling.
      - if: [PIM TOOK THE BLAME]
        text: One card was to the examiners, about some curtains. Pim sits again in June.
    town:
      text: A fishing rod as tall as a steeple leans over the town, with a lantern on the line for somebody who is away.
      picture: great-rod
      visitor:
        name: The Overseas Postman
        text: He has a bottle to deliver to a Miss Dunnock, Up a Mountain, Having a Lovely Time. He could manage it with something light tied to each ankle.
        wants: { hillstream-loaches: 2 }
        won: He goes over the rooftops in long, slow bounds. The reply comes on Friday. It says *Having seconds.*
        reward: { coins: 20000 }
    reward: { coins: 25000 }

  the-misses-dunnock:
    title: The Four Misses Dunnock
    picture: feast
    text: |
      The cordial goes into four cups, and there are four small women in the square, all apologising.

      Susan is never in. Marina cries at everything, and is a sensation in tragedy. Bridget has already had words with the council. Clay-coloured Joan sits in the rose garden, and is the most restful person anybody has ever met.

      Mr Farthing asks which of them is Ymir's Avatar. None of them is. He looks all round the square, finds no such person, and puts the cap back on his pen.

      Mrs Gallimaufry wears both hats, one on top of the other. "I *thought* that was it," she says, and passes the ham.

      For there is no Dunnock now, and some mornings Brack stops on the second landing and stays there a while.

      But on Sundays the four come to tea, and squabble until the sky turns colours. And when Brack brings in the pot they all look up, and say in one voice, "Thank you, Brack."
    asides:
      - if: [HID THE FIRE]
        text: Bridget has knitted you some eyebrows.
      - if: [PIM TOOK THE BLAME]
        text: Bridget has told the examiners who burned the curtains, and what she thinks of them. Pim is back on the list.
      - if: [TORE THE PAPER]
        text: Dame Thrupp has four letters in her collar now, and answers them all.
    town:
      text: Four ribbons of light, red, blue, green and white, wave over the town whenever the Misses Dunnock have tea.
      picture: four-ribbons
      visitor:
        name: Miss Susan Dunnock
        text: She has blown in from somewhere and is just off somewhere else. She would like something to drink on the way, and has already dusted you.
        wants: { air-chakra-potion: 1 }
        won: She downs it, whistles five notes, and is in Portugal. Your hat comes back on Thursday, brushed.
        reward: { coins: 20000 }
    reward: { coins: 25000 }

  the-lie-in:
    title: The Lie-In
    picture: night-road
    text: |
      Mother Brack carries her out past the roses and lays her in the long field, just for five minutes.

      By evening she is a hill.

      Three hundred witches turn down the turf and tuck it in along the sides. It takes them nine tries to get the corners. Her wind combs the grass, her water makes a spring, and her fire keeps the frost off.

      Mr Farthing inspects the site and reports that he has found a hill. The beds stay free.

      Nobody does them but their owners, now. People go up after supper to tell her things, and once a month a newcomer pours a bottle into the spring. If you lie with your ear to the ground, you can hear five notes, very slow.

      Mrs Gallimaufry comes in the black hat, and Pim bursts into tears.

      "Oh, no, dear, it's only that I'm saving the yellow. She gets up in eleven years, on a Thursday. She looks marvellous. You're all there."

      Brack has already made the marmalade.
    asides:
      - if: [SAVED THE KITCHEN]
        text: She still has the scullery book, and has ruled a line for that breakfast.
      - if: [PIM TOOK THE BLAME]
        text: Pim is a professor by then, it seems. They let her back in.
      - if: [WHISPERED IT]
        text: On the south slope the daisies have come up in a round hand. They say NEVER INSTEAD.
      - if: [EVERYBODY TOLD HER]
        text: The queue of people with something to thank her for has moved to the hill, and is no shorter.
    town:
      text: A green hill in the shape of a sleeping woman lies behind the town. People lower their voices as they pass.
      picture: sleeping-hill
      visitor:
        name: The Keeper of the Hush
        text: He walks round the hill in felt boots, asking larks to keep it down. He thinks that she has kicked off a bit of meadow, and wants something to grow it back.
        wants: { earth-chakra-potion: 1 }
        won: The grass closes over her shoulder. The whole hill sighs, and a sheep slides gently to the bottom.
        reward: { coins: 20000 }
    reward: { coins: 25000 }
