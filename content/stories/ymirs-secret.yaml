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
  LIED TO CRAKE: You lied to the Inspector, and said that you were only discussing dumplings.
  LET IT CRY: You let a flood cry itself out, right over the chimneys.
  PIM TOOK THE BLAME: You let Pim give up her exam to save a small fire.
  DID THE SUMS: You sat up all night and checked Mr Farthing's sums.
  SANK THE PRICE LIST: You dropped eleven years of Mr Farthing's work in the canal.
  STAYED IN BED: You solved the mystery by staying in bed.
  PROMISED DUNNOCK: You promised Dunnock that you would not give her away.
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
    summary: The great witch Ymir died forty years ago. Yet a runaway wind brought you the last bottle of her Avatar Potion, still wet, with one drop left.
    picture: pim
    text: |
      The fishing rod came by post. Its label said *Do come. There is plenty of room,* and wasn't signed.

      So here you are in Geffen. The great witch Ymir died here forty years ago, and three hundred witches are still hunting the secret of her Avatar Potion.

      Until they find it, everybody eats and sleeps free in a huge old house called the Lodgings.

      On your first morning a young witch with no eyebrows falls into your room. She has tripped over Dunnock, who is carrying pillowcases and seems to have lost her breath.

      "Hello, I'm Pim, don't go outside, there's a wind loose and it's *tidying*, it's put all the pigeons in order of size."

      The window opens. A breeze comes in, straightens a picture, and sets a small bottle on your blanket.

      *Ymir's Avatar Potion. No. 612.*

      "But that's the last one she ever made," says Pim, "and they all vanished, and it's been forty years, so why's it *wet*?"

      One gold drop slides down the inside of the glass.

      There are boots on the stairs.

      "Inspector Crake," says a voice. "Following a wind. Believed to be carrying evidence. Open up."
    choices:
      - text: Hand it to Inspector Crake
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
      By noon all Geffen has heard that one of Ymir's lost bottles has turned up, still wet.
    asides:
      - if: [GAVE CRAKE THE BOTTLE]
        text: Inspector Crake has it in a bag. "Handed it over. Only asked once," she keeps telling people. She has listed you as a colleague, in pencil.
      - if: [KEPT THE DROP]
        text: Pim told only nine people. None of them knows where it is now, and you are learning to walk with it in your sock.
      - if: [TASTED THE DROP]
        text: You can still taste the drop. For one second you were somebody else, with sore feet, who was terribly fond of everybody.
    choices:
      - text: On
        to: the-meeting

  the-meeting:
    summary: You were told to learn who drank Ymir's potions. But once her secret is found, Treasurer Farthing must end the free beds. Brack, the cook, dreads it.
    picture: farthing
    text: |
      "Ymir never drank a drop herself," booms Dame Thrupp, who leads the Search for the secret. "Then who did? The Chair appoints *you* to find out, as you have no theories."

      Everybody else is to brew starch, for catching the wind.

      Two people are waiting for you at the door.

      "Farthing, Town Treasurer," says the thin one. "The town charter is the law, and it says that the free beds end when the secret is found. Then I may retire. I have always meant to learn the oboe."

      "And where do folk sleep then?" says Mother Brack, the cook, who is carrying an oar. "Whatever you find, my duck, you bring it to me first."

      "I ask only for the truth," says Mr Farthing. "I have a folder ready for it."

      One has your supper in her power, and the other has the law.

      They both hold out a hand.

      Behind them, very gently, the wind is unscrewing the town charter from the wall.
    errand:
      encounter: runaway-cauldron
      text: The wind has dusted the starch cauldron in a ticklish place, and it has run away. Somebody had better stop it before the hill.
      won: The starch cauldron was brought home by {who}. It has taken a liking to you all, and now follows the investigation at a respectful distance.
      lost: The starch cauldron got as far as the duck pond. The ducks are unhurt, and extremely crisp.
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
      You are looking for whoever drank Ymir's potions. The charter has been rescued from the rubbish.
    asides:
      - if: [PROMISED FARTHING]
        text: Mr Farthing has given you a receipt for your promise. Your breakfast, from Mother Brack, was one pea.
      - if: [PROMISED BRACK]
        text: Mother Brack has sealed your bargain with a pie. Mr Farthing said that he quite understood, and put his folder away empty.
    choices:
      - text: On
        to: the-empties

  the-empties:
    summary: Holgrehenn, the shopkeeper, had the other 611 bottles. An unseen customer returned one a month, and also sent you your fishing rod.
    picture: holgrehenn
    text: |
      Empty bottles go back to shops. Holgrehenn, the shopkeeper, never asks questions. He leads you into his back room and lights the lamp.

      Six hundred and eleven bottles shine on the shelves.

      "One a month, for fifty-one years," he says. "Left on the step before dawn, always washed. They stopped a year ago. I suppose that the customer was saving the last one."

      You say that people have searched for these for forty years.

      "They are not in the window."

      He opens his order book. The same unseen customer buys cane, line and hooks, and sends off long thin parcels, with the corners tucked in very tight.

      He looks at your fishing rod until you do too.

      "Whoever drank Ymir's potions has sent for you," he says. "Three hundred witches might find a clue in here. They might also leave me no bottles."
    choices:
      - text: Let the witches search the shop
        to: after-the-empties
        sets: [SHARED THE EMPTIES]
      - text: Keep the bottles safe and secret
        to: after-the-empties
        sets: [KEPT THE EMPTIES QUIET]

  after-the-empties:
    text: |
      Somebody drank Ymir's potions, a bottle a month, and the same somebody posted you your rod.
    asides:
      - if: [SHARED THE EMPTIES]
        text: Three hundred witches have examined Holgrehenn's bottles. They found that every one was dried with a pillowcase, and then they took them home as souvenirs.
      - if: [KEPT THE EMPTIES QUIET]
        text: 'Holgrehenn has locked the bottles away again. He thanks you with a fact: the customer always shakes the dust out of his doormat.'
    choices:
      - text: On
        to: the-envelope

  the-envelope:
    summary: Mrs Gallimaufry, the fortune teller, foresaw either a birthday or a funeral at the end of the month. She gave you a sealed envelope.
    picture: gallimaufry
    text: |
      You try the fortune teller, who remembers the future as other people remember the past.

      "No, dear," says Old Mrs Gallimaufry, as you raise your hand to knock. "I can't tell you who. You find that out for yourself."

      She is ironing two hats.

      "Yellow for a birthday, black for a funeral. It's one or the other, at the end of the month. I can't see which, because there's a ham in the way."

      "Whose funeral?"

      "Somebody we'd miss dreadfully. It comes as such a surprise to us."

      She puts down the iron, and for a moment she looks very old.

      Then she takes an envelope from behind the clock. It is addressed to you, and marked *Open when it is too late.*

      "It only works once," she says. "It'll be a clue now or a comfort then. I did see which you pick, and I thought it was very like you."
    errand:
      water: mindanao-current
      text: Crake wants to question the wind tomorrow, and needs something to tempt it down. No fish has more air in it than a loach.
      won: Thanks to {who}, there was a loach to fly from the roof on a thread. The wind came at once, and fussed over it like an aunt.
      lost: Nobody caught a loach, so Crake went up on the roof dressed as one. The wind came, in the end, to fasten her buttons properly.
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
      Somebody in Geffen may die this month, and your only witness is a wind.
    asides:
      - if: [OPENED THE ENVELOPE]
        text: Mrs Gallimaufry's note said, *You have already met, dear. You didn't look up.* You have been looking up ever since, and have walked into a pump.
      - if: [SAVED THE ENVELOPE]
        text: Mrs Gallimaufry's envelope is in your hat, still sealed. It rustles when you think about it.
    choices:
      - text: On
        to: on-the-roof

  on-the-roof:
    summary: You cornered the wind on the roof. It seemed to be locked out of its home, and it was hiding some paper in the chimney.
    picture: tidy-wind
    text: |
      You corner the wind on the Lodgings roof at dusk. It is about the size of a person, judging by the leaves.

      "Name," says Crake. "Address."

      The wind whistles five notes, the way people do while they work.

      "I know that tune," says Pim, "I hear it every day, only I can't think where, it's like trying to remember your own wallpaper."

      It tries one window, and then another. It rattles each politely, and waits.

      "Locked out," says Crake. "Came out of somewhere. Can't get back." She puts the handcuffs away, and then, being honest, gets them out again.

      "It needs a name," says Pim. "You can't be properly frightened once you're called Susan."

      But the wind has noticed your rod. It strokes the label. Then it darts to the chimney and spreads itself in front of a loose brick, looking as innocent as air can.

      There is a corner of paper sticking out.
    choices:
      - text: Call it Susan, and ask nicely
        to: after-the-roof
        sets: [NAMED THE WIND]
      - text: Distract it with a terrible mess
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
        text: You called it Susan. It went quite still, whispered the name to itself a few times, and moved aside.
      - if: [MADE A MESS]
        text: You emptied Pim's bag down the roof. The wind held out for four seconds, and is still pairing the socks.
      - if: [NETTED THE WIND]
        text: 'The starched sheet came down like a lid. Before the wind escaped, it said one word, very faintly: "Sorry."'
      - if: [LANDED THE LOACH]
        text: It has adopted the loach.
    choices:
      - text: On
        to: the-handwriting

  the-handwriting:
    summary: The paper was new, and in the same handwriting as an old letter from Ymir. Dame Thrupp, who leads the Search, decided that Ymir was alive.
    picture: thrupp
    text: |
      The paper is a bundle of labels, like the one that came on your rod. *Do come. There is plenty of room.* The top one smudges under your thumb.

      You take them to Dame Thrupp, head of the Search. She reads one, and sits down very suddenly.

      From inside her collar she draws a letter, worn as soft as cloth.

      "I wrote to Ymir when I was nine, and last in everything. Her reply is the only thing that she ever wrote neatly."

      *Dear Perpetua, I don't suppose the people who came first had to be half so brave. Do keep on.*

      She lays it beside the label. The same round letters. The same tails, neatly tucked in.

      "This ink is a week old," she whispers. "She is alive. She is alive, and she has been sending for *fishermen*, and she never sent for me."

      Crake mutters that strong starch would show fingerprints. But Dame Thrupp is already holding the rope of the town bell.

      "If I ring, the whole town will look for her. If I am wrong, it will look at me. Advise the Chair."
    choices:
      - text: Ring the bell. Ymir may need help
        to: the-gale
        sets: [RANG THE BELL]
      - text: Wait until there is proof
        to: the-gale
        sets: [HELD THE BELL]
      - text: Starch the label for fingerprints
        to: the-gale
        sets: [STARCHED THE LABEL]
        cauldron: { from: 2 }

  the-gale:
    summary: The wind grew into a storm and tried to break into the Lodgings, where all the witches sleep. It needed a home of its own.
    picture: storm
    text: |
      The handwriting says that Ymir is alive. The wind has no time for that. It has been shut out for a week, and tonight it wants to come in.

      It goes round and round the Lodgings, trying every window.

      By ten it is a storm. By eleven it has lifted one corner of the roof, and is sweeping underneath.

      Three hundred witches sit on the stairs in their nightgowns. Mother Brack hands round soup, the boot boy hands round boots, and Dunnock asks in a whisper if people would lift their feet.

      "Can't arrest it," says Crake. "Can't let it in, that size. Needs somewhere to be."

      "Put it to work," says Mr Farthing. "The old mill only needs sails."

      "It's *upset*," says Pim, "you don't give people a mill when they're upset, you sit with them, or you put them to bed."

      There are plenty of sheets. Stiff ones would make a balloon. Limp ones might make a kite.

      A chimney pot goes by the window, being polished.

      "Do be quick, dears," says Mrs Gallimaufry, who has put on rubber boots. "This is only the first one."
    asides:
      - if: [RANG THE BELL]
        text: Dame Thrupp's search parties have been blown home without Ymir. Everybody looks at you instead.
      - if: [HELD THE BELL]
        text: '"The first *what*?" says Dame Thrupp. She has told nobody about the handwriting, and it is making her very short-tempered.'
      - if: [STARCHED THE LABEL]
        text: Crake takes you aside. "That label. Starch showed a thumb. Perfectly smooth. What sort of person has no fingerprints?"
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
        won: He feeds them in at the top. They come out at the bottom, unharmed and rather refreshed, and ask to go again. He starts selling tickets.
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
        text: A balloonist who has always been afraid of going anywhere, and has at last found a balloon that doesn't. She needs something small and orderly to weigh the basket down.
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
        text: She was asked to hold the kite for a minute and has made it her career. She weighs very little, and would like something heavy for her pockets.
        wants: { tuna: 8 }
        won: With four tuna a side, her boots touch the ground for the first time in days. She says it is harder than she remembered.
        reward: { coins: 5000 }
    choices:
      - text: On
        to: the-flood

  the-flood:
    chapter:
      title: The Flood That Wiped Its Feet
      summary: The great witch Ymir died forty years ago, yet somebody has drunk one of her Avatar Potions every month since, and the last is gone. You have been told to find out who. But once Ymir's secret is found, the witches lose their free beds. So far you have housed a runaway wind that tidies, and found a new note in Ymir's handwriting.
      brew:
        name: Gill Syrup
        blurb: There is a door at the bottom of Ymir's well, and a flood sitting on it. One spoonful lets you breathe water, and Mother Brack is making it in bulk.
        omens:
          - People in Geffen have started yawning from the sides of their necks.
          - The postman now does his round by way of the canal, along the bottom.
          - The town band is rehearsing in the pond. It is agreed to be a great improvement.
    summary: Next came a flood of tears, scrubbing everything in its path. It slept in Ymir's well, on top of a hidden door.
    picture: brack
    text: |
      The wind is settled. But now a flood comes down the High Street every morning, stopping at each house to scrub the step.

      Mother Brack, the cook, used to be a sea witch. She tastes it.

      "Salty, but that's no sea. That's tears."

      It has taken the water from every jug. Dunnock brings round the morning tea dry, and apologises in a dusty little voice.

      "Air, then water," says Crake. "Followed it last night. Sleeps in Ymir's old well. Shone a lamp down. There's a door at the bottom."

      "You'll need my Gill Syrup, to breathe down there," says Brack, not looking at anybody. "It'll take a while. Years, maybe."

      It is the first time that she has ever been slow to cook anything.

      At the corner the flood rises up and considers the two dirtiest buildings in Geffen.

      One is Dame Thrupp's museum, with all Ymir's papers. The other is Brack's kitchen, with all the dinners.

      You have enough sandbags to save one.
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
        text: Supper was wet toast. But Ymir's diary is dry, and says that one day she opened a flower show and fought a dragon, both at three o'clock.
      - if: [SAVED THE KITCHEN]
        text: 'Ymir''s papers are now beautifully blank. But behind the sandbags you found Brack''s old kitchen book: *Ymir, two breakfasts. One with marmalade.*'
    choices:
      - text: On
        to: the-grave

  the-grave:
    summary: Holgrehenn swore that Ymir was dead. The gravedigger's book agreed, but listed her as a guest at her own funeral. Dame Thrupp still hoped.
    picture: holgrehenn
    text: |
      Holgrehenn shuts the shop and walks you to the churchyard.

      "She is dead," he says. "I helped to carry the coffin. I should be grateful if people would stop being hopeful at me."

      It is the neatest grave you ever saw. The grass is folded down at the top, and tucked in along the sides.

      "That is not my doing," he says. "I come on Tuesdays, and it has always been done."

      Crake has the gravedigger's list of who came to the funeral. She runs a finger down it, stops, and goes back.

      "*Stood at the back, behind a tree. Cried a good deal. Stayed to stack the chairs.*"

      "Somebody we know?"

      "Ymir," says Crake. "Gravedigger thought it was nice of her to come."

      The gate clicks. Dame Thrupp is coming up the path in her best hat, with a bunch of violets. She has been carrying them round town for days, in case she should meet Ymir.
    errand:
      water: galathea-deep
      text: Somebody must go down Ymir's well soon, and it is very deep. A snailfish lives five miles down, and could show the way.
      won: The snailfish that {who} caught has been shown the well. "What a nice little puddle," it said. It is ready when you are.
      lost: No snailfish came. A sardine has been interviewed for the post of guide, but would not go anywhere without forty colleagues.
      sets: LANDED THE SNAILFISH
    choices:
      - text: Tell Thrupp that Ymir is dead
        to: after-the-grave
        sets: [TOLD THRUPP]
      - text: Let her hope a little longer
        to: after-the-grave
        sets: [SPARED THRUPP]

  after-the-grave:
    text: |
      Ymir is dead, and yet she went to her own funeral. Only one person in Geffen ever lived in her house.
    asides:
      - if: [TOLD THRUPP]
        text: Dame Thrupp stood very straight. She put her violets on the grave, and thanked you for not letting her find out in a meeting.
      - if: [SPARED THRUPP]
        text: You told Dame Thrupp that you were still looking. She has given her violets fresh water.
    choices:
      - text: On
        to: two-ymirs

  two-ymirs:
    summary: Mother Brack, once Ymir's maid, confessed that there had been two Ymirs. The kind one vanished after the funeral. Brack begged you not to tell.
    picture: brack
    text: |
      Mother Brack stirs the Gill Syrup with her back to you.

      "I was her kitchen maid, at fourteen. Most days she'd walk past me as if I was a coat stand. No harm in it, she was thinking."

      She sighs. "But other days she'd say, *Thank you, Brack,* and wash the pans with me."

      The oar goes round.

      "One night I took up the cocoa and there were two of her. Same face, same cardigan. One was asleep at the desk, and the other was putting a blanket over her. She looked at me and went *shh*."

      The syrup has begun to burn, and Brack has never burned anything.

      "Never saw that face after the funeral. I went to sea, looking." She wipes her nose. "If she's hiding, she has a reason. Don't tell Crake, my duck. Crake writes things down, and Farthing reads them, and there go the beds."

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
        text: You told Crake. She listened, and wrote it on her wrist, where it isn't a public record. Brack is not speaking to you, very loudly.
      - if: [LIED TO CRAKE]
        text: You told Crake that you had been discussing dumplings. "Good," she said. "Nice to have somebody I needn't check." Brack has given you extra pudding.
    choices:
      - text: On
        to: the-well

  the-well:
    summary: The second Ymir seemed to be at the bottom of the well. She had secretly been kind to Pim, a young witch who blows things up. Pim begged to go down.
    picture: pim
    text: |
      The flood lies in Ymir's well, sixty feet deep, hiccuping.

      Pim is already sitting on the edge in a swimming cap.

      "I've failed my exam five times," she says, "and every time, when I get back to my room, there's a hot-water bottle in the bed, and I asked everybody and it isn't anybody. And the fifth time there was a note, and it said *Do keep on*."

      She shows you. It is the round, neat handwriting from your label.

      "So I think she's been nice to me, and now her bottles have run out, and I'd like to be the one who goes. I know things explode when I help. But they can't under water, can they?"

      Crake opens her mouth, thinks of several examples, and shuts it.

      "Your case," she says. "Your decision."

      Far down, behind the door, something is tapping. It sounds like a person working at a bench.

      Then it sounds like a person listening.
    errand:
      encounter: riddling-door
      text: The door in the well is a cousin of the one at the library. Beat that one at riddles, and it may give away the family password.
      won: 'The library door lost to {who}, and gave up the family password: "please". Only the lady down the well, it said, has never had to be told.'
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
      The second Ymir has a door at the bottom of the well.
    asides:
      - if: [DIVED THE WELL]
        text: You got down on one breath. Pim came after you anyway, by falling in.
      - if: [SENT PIM DOWN]
        text: Pim swam like an otter and drew you down after her. Nothing exploded. She keeps mentioning it.
      - if: [LOWERED PIM]
        text: Pim's bucket exploded. It blew the flood out of the well for a minute, and you climbed down after her.
      - if: [FOLLOWED THE SNAILFISH]
        text: The snailfish led you and Pim down some stairs that nobody had noticed.
      - unless: [DIVED THE WELL, SENT PIM DOWN, LOWERED PIM, FOLLOWED THE SNAILFISH]
        text: Your breath ran out halfway. The flood washed behind your ears and delivered you to the bottom, with Pim.
    choices:
      - text: On
        to: the-cellar

  the-cellar:
    summary: 'You learned that the second Ymir is her Avatar: a double, made of fire, water, earth and air. The potion is her medicine, and it has run out.'
    picture: ymirs-cellar
    text: |
      The door opens on a dry cellar. Somebody has just left by the back way.

      There is a rack for 612 bottles, empty, and a bench with a half-made rod. You pocket a toffee tin that won't open, marked *For whoever finds my secret.*

      Pim finds a card.

      *Ymir's Avatar. My double, made of fire, water, earth and air, to go to things instead of me. One bottle monthly, or she comes apart.*

      "Oh," says Pim. "Avatar Potion. It's like Mum's Goat Ointment, it doesn't turn you into a goat, it's *for* the goat."

      She looks at the empty rack.

      "It's somebody's medicine. And that wind was her breath."

      Crake has given you some purple powder, which stains a thief's hands for a month. There is also a pencil.

      Whoever she is, she will come back to finish that rod.
    choices:
      - text: Set a trap with the purple powder
        to: the-sum
        sets: [SET THE TRAP]
      - text: Leave her a friendly note
        to: the-sum
        sets: [LEFT A NOTE]

  the-sum:
    summary: The wind and the flood were pieces of the Avatar, who had two weeks to live. But she is Ymir's secret, so finding her would end the free beds.
    picture: crake
    text: |
      Ymir's Avatar is a person. She is somewhere in Geffen with a new face, and her medicine has run out. Dame Thrupp calls a meeting.

      Crake draws on the blackboard.

      "Lost her air. That's the wind. Then her water. Fire next. Then she's a heap of earth. Two weeks, at most."

      "But newcomers can make the potion, nobody knows why," says Pim, "so can't we leave some out, like for a hedgehog?"

      "Too late," says Crake. "Potion's only the glue. Got to find her, and put the pieces back."

      "Then my letter from Ymir," says Dame Thrupp slowly, "was from the *staff*."

      Mr Farthing has raised one finger.

      "The charter says *until the secret is found.* I am afraid that she is the secret. Save her by all means. But on the day I have it in writing, three hundred people lose their beds."

      "Posters," says Crake. "Quick, but they'll frighten her. Or door to door. Kind, but slow."

      Outside, the flood is listening at the window.
    asides:
      - if: [SET THE TRAP]
        text: A policeman hurries in. The rod in the cellar has been finished, so somebody in Geffen has purple hands.
      - if: [LEFT A NOTE]
        text: A policeman brings in your note from the cellar. Under *Can we help?* somebody has written, *How kind. Please stop looking.*
    choices:
      - text: Put up posters everywhere
        to: after-the-sum
        sets: [PUT UP POSTERS]
      - text: Go quietly from door to door
        to: after-the-sum
        sets: [WENT DOOR TO DOOR]
      - text: Take Gill Syrup and ask the flood
        to: after-the-sum
        sets: [ASKED THE FLOOD]
        cauldron: { from: 2 }

  after-the-sum:
    text: |
      You have two weeks to find Ymir's Avatar, and the flood is made of her tears.
    asides:
      - if: [PUT UP POSTERS]
        text: The posters said HAVE YOU SEEN ANYBODY? Forty people reported themselves. The flood read one, and began to swell.
      - if: [WENT DOOR TO DOOR]
        text: You tried ninety doors. Everybody had a story of some small kindness, and nobody knew whose. The flood listened at each, and began to swell.
      - if: [ASKED THE FLOOD]
        text: You sat inside it with a spoonful of syrup and asked who she was. It bubbled, "Nobody, really," and began to swell.
      - if: [SPARED THRUPP]
        text: Dame Thrupp had to learn in a meeting that Ymir is really dead. She has left her violets under the chair.
      - if: [TOLD THRUPP]
        text: Dame Thrupp has been out asking harder than anybody. She says that it helped to have done her crying first.
    choices:
      - text: On
        to: high-water

  high-water:
    summary: The flood, which was forty years of the Avatar's tears, cried until it began to drown the town. You had to find it somewhere to go.
    picture: storm
    text: |
      By nightfall the flood has given up scrubbing. It sits down in the market square and howls.

      The water climbs the town hall steps. Witches float by on wardrobes.

      Mr Farthing is on top of the pump, holding the accounts over his head.

      "That's forty years of not making a fuss," says Mother Brack, from a tea tray. "You can't put a cork in that. With enough Gill Syrup for everybody, we could let her cry it all out, right over the chimneys."

      "A fountain," calls Dame Thrupp. "If one must weep, let it be upward, and with dignity."

      "Or keep it busy," says Crake. "Aqueduct. Round and round. Never stop to think. Works for me."

      The bottom row of windows goes under.

      Across the square, Mrs Gallimaufry takes off her rubber boots. She always dresses for the next disaster, and she is putting on oven gloves.
    choices:
      - text: Build it a splendid fountain
        to: the-fountain
        sets: [BUILT THE FOUNTAIN]
      - text: Keep it moving on an aqueduct
        to: the-aqueduct
        sets: [BUILT THE AQUEDUCT]
      - text: Let it cry until it is finished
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
        won: He tips them in and sings. They follow the boat in a neat queue, and one of them takes the high notes.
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
        won: You hand it up through the Poetry section. "Five miles of water under us," he says happily, and is shushed from below.
        reward: { coins: 8000 }
    choices:
      - text: On
        to: the-fire

  the-fire:
    chapter:
      title: The Fire That Warmed the Beds
      summary: The great witch Ymir made a double of herself, her Avatar, out of fire, water, earth and air. The potion was the Avatar's medicine, and it has run out. She is hiding somewhere in Geffen and coming apart, and you have already housed her wind and her water. But she is Ymir's secret, and once that is found, the witches lose their free beds.
      brew:
        name: Cold Comfort
        blurb: A small, frightened fire is loose in the Lodgings. Pim wants an ointment that will let somebody pick it up, and has volunteered what is left of her face.
        omens:
          - The candles of Geffen are burning cool. Moths are asking for their money back.
          - Mother Brack has been taking pies out of the oven with her elbows, to show off.
          - Children are throwing snowballs made of flame, and being called in to put on a scarf.
    summary: The Avatar lost her fire, which went about warming beds. Only her earth was left, so she would be very heavy. Crake had three suspects.
    picture: small-fire
    text: |
      Two nights later there is a lump in your bed, and it is on fire.

      It is about as big as a cat. It warms the sheets, pats the pillow, and trots off to the next room.

      Pim starts an ointment called Cold Comfort, so that somebody can pick the poor thing up.

      "That's her fire gone," says Crake. "Only earth now. She'll be cold. Slow. Very heavy."

      But it is a freezing morning, and everybody is cold and slow. Mr Farthing has two scarves on, the boot boy is blue, and Dunnock is sweeping the stairs in mittens.

      Crake has searched the town register for anybody who might be Ymir's Avatar.

      "Brack. Lived in Ymir's house. Gallimaufry. All future, no past. Holgrehenn. Had the bottles."

      She hands you a set of bathroom scales.

      "Whoever you weigh will know you suspected them."

      She does not meet your eye. "Friends of mine. You pick."
    asides:
      - if: [SET THE TRAP]
        text: You look round for purple hands. Every hand in Geffen is in a glove.
    errand:
      water: taal-lake
      text: The little fire won't eat coal, and is getting thin. Mother Brack thinks it might like the company of a fish from a volcano.
      won: A blackfish arrived, with the compliments of {who}. The fire crept out and sat by its dish, and the two of them smoked together like old soldiers.
      lost: There was no blackfish, so the fire was offered a sausage. It cooked it beautifully and left it outside Pim's door.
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
        text: Mother Brack broke the scales, but then cried real, wet tears, which the Avatar can't. The other two were innocent as well.
      - if: [WEIGHED GALLIMAUFRY]
        text: Mrs Gallimaufry weighed as much as a hen. "No, dear," she said. "You were much closer on the stairs." The other two were innocent as well.
      - if: [WEIGHED HOLGREHENN]
        text: Holgrehenn weighed what a shopkeeper should. "The register lists only those who are paid or fed," he remarked. The other two were innocent as well.
    choices:
      - text: On
        to: the-brigade

  the-brigade:
    summary: It was none of them. Then the little fire burned part of the Lodgings by mistake, and the firefighters came to put it out for ever.
    picture: pim
    text: |
      Then, at teatime, the little fire tries to warm the curtains.

      Nobody is hurt, but the Lodgings are a good deal shorter. Sixty witches stand in the road, holding whatever Dunnock handed out of the window.

      The firefighters arrive, with a hose like a sea serpent.

      "Where is it?" says the captain.

      It is under Pim's hat. You can see it trembling.

      "If they put it out, that's a quarter of her gone," Pim whispers, "and it's the warm quarter. I could say it was me. Everybody'd believe it, I'd believe it. Only they'd never let me take my exam again."

      You could tell the truth, to sixty people who have just lost their slippers. Or there is your own room, which is mostly wood.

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
      The Avatar's little fire is safe from the hose, for now.
    asides:
      - if: [PIM TOOK THE BLAME]
        text: Pim confessed so well that she was banned from the exam at once. She says it's the first time that examiners have believed her answer.
      - if: [TRUSTED THE CROWD]
        text: You told them. There was a nasty silence, and then a witch in one slipper sat down on the hose. They say that if it happens again, she will get up.
      - if: [HID THE FIRE]
        text: It spent the night in your bed. You now have half a blanket, and no eyebrows. Pim says they're overrated.
      - if: [BUILT THE FOUNTAIN]
        text: The firefighters have since asked the fountain for water. It folded its arms.
      - if: [BUILT THE AQUEDUCT]
        text: The firefighters have since asked the aqueduct for water, and received all of it.
      - if: [LET IT CRY]
        text: The sixty witches are sleeping in the ship on the library.
    choices:
      - text: On
        to: the-accounts

  the-accounts:
    summary: Mr Farthing confided that somebody had worked in Geffen for forty years unpaid. Then he fell asleep on his list of what the beds would cost.
    picture: farthing
    text: |
      At midnight you see a light in the town hall. Mr Farthing is there with forty account books and a cold egg.

      "People think that I want to throw them out," he says. "I only want the sums to come out *right*. And they won't. This town is too cheap."

      He turns a page, in case it has changed.

      "By exactly one person. I pay the cook, the boot boy, the man who winds the clock. Then I look out of the window, and more work has been done than that."

      Without his glasses he looks like something found under a stone.

      "Nobody has ever checked my sums. I did ask, at a party."

      A minute later he is asleep on his arms.

      At his elbow is his list of what each witch must pay when the free beds end. It took eleven years, and there is no copy.

      The window is open. The canal is just below.
    errand:
      encounter: offended-familiar
      text: The cat on the town hall roof sees everybody who is up before dawn. It is offended, as usual, but might give evidence if somebody apologised.
      won: 'The cat accepted an apology from {who}, and made a statement: "She would have the best lap in Geffen, if she ever sat down."'
      lost: The cat declined to give evidence. It was later seen asleep on a pile of clean pillowcases, looking as though it had told you everything.
      sets: HEARD THE CAT
    choices:
      - text: Stay up and check his sums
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
        text: You added until dawn. Mr Farthing woke to find every page checked, and had to blow his nose. The unpaid job is done three hundred times a day.
      - if: [SANK THE PRICE LIST]
        text: The price list sank like a stone. Mr Farthing has not accused anybody, but he has stopped saying good morning.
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
    summary: The fire showed you the night Ymir died. She told her Avatar not to make a fuss, and the Avatar obeyed. You were about to see her new face.
    picture: small-fire
    text: |
      Tonight the little fire is lying in the fireplace, remembering. You can see the pictures, and hear them too.

      Ymir is in bed, very old. Her Avatar sits beside her, holding a cup.

      "I've arranged some people," says Ymir. "They'll be coming. There's a tin."

      "What shall I go to instead of you?"

      "Nothing, now. Just... oh, I'm no good at this. Don't make a fuss."

      "No," says the Avatar. "I won't."

      Afterwards she washes the cup. She looks in the mirror at Ymir's face, and slowly wipes it off with a cloth.

      She is just turning round when the fire notices you watching. It shrinks back, ashamed, one jump from the chimney.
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
        text: 'It gave you one more picture: a long, long corridor, and a great many doors.'
      - if: [LOOKED AWAY]
        text: You looked at the rug. After a while something warm came and leaned on your ankle.
      - if: [HELD THE FIRE]
        text: It ended up in your arms, hardly burning at all. It smelt of ironing.
      - if: [TASTED THE DROP]
        text: You keep thinking of that drop you tasted, and the sore feet. They felt like a lifetime of stairs.
      - if: [HEARD THE CAT]
        text: 'Crake has underlined the cat''s statement: *if she ever sat down.*'
      - unless: [COAXED THE FIRE, LOOKED AWAY, HELD THE FIRE]
        text: You said, "Here, kitty." It went up the chimney and stayed there, sulking, until breakfast.
    choices:
      - text: On
        to: the-clues

  the-clues:
    summary: 'Inspector Crake laid out the clues: the Avatar dusts, scrubs and tucks things in, unpaid and unseen. You had one dawn left to catch her at it.'
    picture: crake
    text: |
      Crake has pinned everything to her office wall and has not been home for three days.

      "Wind that dusts. Flood that scrubs. Fire that warms beds. Parcels with the corners tucked in. Grave, the same. Not in the register. Not paid. Gets into Pim's room."

      She sits down on the floor.

      "Nineteen years of notebooks. Somebody's dying in front of me and I can't see her. Lost this button last winter. Left my coat at the Lodgings, ten minutes. Button was back. Never even wondered."

      She turns the button over. It has been sewn on for ever.

      "She'll barely be walking now. But she won't stop. Whatever she does every day, she'll try it tomorrow at dawn, and that's our last chance. Post office? Grave? Somewhere nearer home?"

      She holds out her own whistle.

      "You pick the place. I've lost my nerve."
    asides:
      - if: [LIED TO CRAKE]
        text: '"Know it wasn''t dumplings, by the way. Still asking you."'
      - if: [TRUSTED CRAKE]
        text: '"You told me about the two Ymirs. Trust you more than me."'
    choices:
      - text: Watch the post office
        to: after-the-clues
        sets: [WATCHED THE POST]
      - text: Wait beside Ymir's grave
        to: after-the-clues
        sets: [WATCHED THE GRAVE]
      - text: Stay in your own room, and watch
        to: after-the-clues
        sets: [STAYED IN BED]

  after-the-clues:
    text: |
      This was your last chance to find Ymir's Avatar.
    asides:
      - if: [WATCHED THE POST]
        text: Nobody came to the post office. You went home and found your bed unmade, for the first time ever. Then you ran to the room where the sheets are kept.
      - if: [WATCHED THE GRAVE]
        text: Nobody came to the grave. You stared at that tucked-in grass until you remembered your own blankets. Then you ran to the room where the sheets are kept.
      - if: [STAYED IN BED]
        text: At six somebody came in to make the bed, very slowly. For once, you looked up. "Oh dear," she whispered, and you helped her back to the room where the sheets are kept.
    choices:
      - text: On
        to: the-linen-room

  the-linen-room:
    summary: The Avatar was Dunnock, who makes the beds and whom nobody notices. She would rather crumble than be found and end everybody's free beds.
    picture: dunnock
    text: |
      "Don't mind me," says Dunnock.

      Dunnock, with the pillowcases. You have walked past her every day.

      She takes off her mittens. Her fingers are clay, and have begun to crack.

      "I did mean to ask for help. That's why I sent the rods. I thought somebody new might manage the potion. And they did, and they were so pleased with it, I didn't like to ask."

      "Dunnock, you're dying."

      "Yes, but if I'm found, they all go home. It was so quiet after she went. And then they came, with their trunks, all needing things."

      She smooths a pillowcase that was smooth.

      "I was only ever instead of somebody. You can't throw out three hundred real people for that. Another week and I'll be no trouble at all, and you can spread me on the roses."

      She looks at you. She has a nice face. She made it herself.

      "Say you never saw me."
    choices:
      - text: Promise not to give her away
        to: after-the-linen-room
        sets: [PROMISED DUNNOCK]
      - text: Refuse. She matters more than beds
        to: after-the-linen-room
        sets: [REFUSED DUNNOCK]
      - text: Ask what she'd like, for once
        to: after-the-linen-room
        sets: [ASKED WHAT SHE WANTS]

  after-the-linen-room:
    text: |
      Ymir's Avatar is Dunnock. She would rather crumble than let the charter send everybody home. You have not blown Crake's whistle.
    asides:
      - if: [PROMISED DUNNOCK]
        text: You promised. She thanked you, and gave you an extra blanket, and you have never felt worse.
      - if: [REFUSED DUNNOCK]
        text: You told her that she was worth three hundred beds. She said that was a wicked thing to say, and asked you to say it again.
      - if: [ASKED WHAT SHE WANTS]
        text: You asked what she would like. It took her an hour. "I've sent so many of those labels," she said. "I did wonder what it's like to get one."
      - if: [SET THE TRAP]
        text: Her clay hands were purple. She apologised for using up your powder.
      - if: [LEFT A NOTE]
        text: Your note from the cellar was pinned up over the ironing board.
    choices:
      - text: On
        to: the-town-hall

  the-town-hall:
    summary: Dunnock's fire grew huge with anger, and went to burn the charter, the law that would end the free beds. You had to calm it down.
    text: |
      Her little fire heard all of it, through the keyhole.

      By dusk it is as big as a horse. By the time you catch up, it is as big as a barn, and walking up the town hall steps, wiping its feet on each one.

      It has come to burn the charter.

      Mr Farthing stands in the doorway with a glass of water.

      "There is a copy in the capital," he tells it. His knees are knocking. "It would do no good. And there are people's birth certificates in here."

      The fire hesitates. It has never been angry before, and doesn't know how to stop.

      "Tower," says Crake. "Put it on top. Let it be noticed, for once."

      "It wants to be *useful*," says Mother Brack. "Fetch my big kettle."

      "With enough Cold Comfort we could all just hug it," says Pim, "and then sort of toss it in the air, like a baby."

      The doorposts begin to smoke.
    choices:
      - text: Lead it up the tower to shine
        to: the-lighthouse
        sets: [LIT THE LIGHTHOUSE]
      - text: Give it a giant kettle to boil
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
        text: He has kept lighthouses all his life and never lost a ship, and here he feels that it is too easy. He would like to see something from the sea go safely past.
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
        won: She sits the blackfish on the lid, in a woolly hat. The tea is so good that you forgive somebody, and can't afterwards think who.
        reward: { coins: 12000 }
    choices:
      - text: On
        to: the-stairs

  the-little-sun:
    text: |
      Three hundred witches, buttered with Cold Comfort, walk up the steps and put their arms round it. It goes stiff, and then soft. On the count of three it goes up, laughing, and stays there.
    town:
      text: A small extra sun hangs over the town all night, turned down low, in case anybody wakes.
      picture: little-sun
      visitor:
        name: Chanticleer the Younger
        text: A rooster who came for the extra sun and has been crowing without a break ever since. He has written on a slate that he needs something for his throat.
        wants: { fire-chakra-potion: 1 }
        won: He gargles, and lets out one note that toasts every loaf in the street. Then he goes to bed for a week.
        reward: { coins: 12000 }
    choices:
      - text: On
        to: the-stairs

  the-stairs:
    chapter:
      title: Don't Mind Me
      summary: The great witch Ymir made a double of herself, her Avatar, out of the four elements. She is Dunnock, who makes the beds and whom nobody notices. Her medicine has run out, and her wind, water and fire have left her. She would rather crumble than be found, because once Ymir's secret is known, the witches lose their free beds.
      brew:
        name: Homecoming Cordial
        blurb: Somebody has come apart, and a wind, a flood and a fire must be tempted home. It should taste of wherever you were happiest. Everybody is to have a stir.
        omens:
          - All over Geffen, lost gloves are turning up on their own doorsteps, looking embarrassed.
          - Every street in town now leads to your own front door. The postman is in despair.
          - Boomerangs, swallows and a husband missing since the spring have all come in together.
    summary: Dunnock's legs hardened on the stairs. Brack knew her at last, and began a cordial to bring her pieces home. Three hundred beds were still unmade.
    picture: brack
    text: |
      Next morning Dunnock gets halfway up the stairs with the sheets, and her clay knees harden.

      It is Mother Brack who finds you trying to lift her. She takes the sheets, to help.

      "Thank you, Brack," says Dunnock, too tired to be careful.

      Brack last heard it said that way in Ymir's kitchen, over the pans. She stands perfectly still.

      "All these years I've passed you on these stairs," she says. "I went round the *world* looking for you."

      "You looked so well on it. I didn't like to interrupt."

      Brack carries her to the linen room, all half a ton of her, and comes out with a face like a wet cliff.

      "Homecoming Cordial," she says. "One sniff brings anything home, even a wind. We have a week, and I want every spoon in town."

      Crake and Pim have guessed. Nobody else knows, and Dunnock wants it kept that way.

      But breakfast is nearly over, and three hundred witches are about to find three hundred unmade beds.
    errand:
      water: dagupan-mangrove-forests
      text: Dunnock is cracking at the elbows. The best mud in the world comes on the outside of a mudskipper.
      won: The mudskippers from {who} walked up and down Dunnock until her cracks closed. She said that it was like a spa, she imagined.
      lost: No mudskippers came, so Mother Brack patched Dunnock's elbows with pastry. It is holding well, and has a little leaf on top.
      sets: PATCHED WITH MUD
    choices:
      - text: Make the beds, and keep her secret
        to: after-the-stairs
        sets: [MADE THE BEDS]
      - text: Leave them, so that people notice
        to: after-the-stairs
        sets: [LEFT THE BEDS]

  after-the-stairs:
    text: |
      Dunnock is hardening while the cordial brews.
    asides:
      - if: [MADE THE BEDS]
        text: The beds took you, Pim, Brack and Crake eleven hours. Dunnock asked to see a corner, and said that it was a very good try.
      - if: [SENT PIM DOWN]
        text: Pim, after her success in the well, is in charge of spoons.
      - if: [LEFT THE BEDS]
        text: The witches stared at their unmade beds. One asked if beds did that. By evening they were asking who usually came.
      - if: [CAUGHT THE CAULDRON]
        text: The runaway cauldron has trotted up and volunteered.
    choices:
      - text: On
        to: the-reply

  the-reply:
    summary: Dame Thrupp learned that her treasured letter came from Dunnock. She wrote a report that would make Dunnock famous, and close the Lodgings.
    picture: thrupp
    text: |
      Dame Thrupp works it out alone, from the handwriting on a laundry list. It is the only discovery she has ever made.

      She marches in, holding the letter that she got when she was nine. *Do keep on.*

      "I built my life on this. I believed that it came from a genius."

      "I'm sorry," says Dunnock. "I answered Ymir's letters. You'd drawn a horse on yours."

      "Did Ymir tell you what to say? Was it one of your jobs?"

      Dunnock thinks. A little dust runs down her cheek. "No," she says. "I just liked you."

      Dame Thrupp sits down on a basket. Later, in the corridor, she shows you a report, headed *The Secret, Found.*

      "Her name would be in every library. She ought to be *known*. But if I sign this, the Lodgings close. And I can't tell if I want it for her or for me."
    choices:
      - text: Keep the report. She deserves fame
        to: after-the-reply
        sets: [KEPT THE PAPER]
      - text: Tear it up. The beds come first
        to: after-the-reply
        sets: [TORE THE PAPER]

  after-the-reply:
    text: |
      Dunnock has days left. The cordial needs a trace of Ymir's own potion, so that the wind, water and fire will know the smell of home.
    asides:
      - if: [KEPT THE PAPER]
        text: Dame Thrupp has put her report in her collar, unsigned, with the letter.
      - if: [TORE THE PAPER]
        text: Dame Thrupp tore her report into strips, and has curled Dunnock's hair with them.
      - if: [SHARED THE EMPTIES]
        text: Holgrehenn has stood silently at three hundred doors until he got his bottles back.
      - if: [KEPT THE EMPTIES QUIET]
        text: Thanks to you, the old bottles are all safe.
      - if: [GAVE CRAKE THE BOTTLE]
        text: Crake has stolen bottle 612 from her own evidence cupboard. She signed for it as Burglar.
    choices:
      - text: On
        to: the-deposit

  the-deposit:
    summary: The cordial needed a trace of Ymir's own potion. Meanwhile Dunnock crept away so as to be no trouble, and turned solid in the square.
    picture: holgrehenn
    text: |
      Holgrehenn, whom Brack has told, wheels the bottles round himself.

      "Fifty-one years a customer," he says. "I might have got up early and looked. I called it good manners."

      "You always swept the step," says Dunnock. "I took it kindly."

      She says that it all seems a lot of bother. She asks if your rod still has its shine.

      You only leave her for ten minutes.

      Her apron lies folded on a basket. Her footprints go down the back stairs, pressed into the stone. She was going to the rose garden, and she has got as far as the market square.

      She has one hand out, to pick up a bit of litter.

      "Dunnock?" says Pim.

      It starts to rain. Crake puts her coat over her. There is time to try one thing.
    choices:
      - text: Add the last drop, which you saved
        to: after-the-deposit
        sets: [GAVE THE DROP]
        if: [KEPT THE DROP]
      - text: Rinse out all the old bottles
        to: after-the-deposit
        sets: [RINSED THE BOTTLES]
      - text: Stir the cordial with her rod
        to: after-the-deposit
        sets: [STIRRED WITH THE ROD]
      - text: Risk the unfinished cordial on her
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
        text: You rinsed every bottle. She had washed them too well, but behind one label was a speck of gold, and into the cordial it went.
      - if: [STIRRED WITH THE ROD]
        text: You stirred with the rod that she made you, and its shine came off gold. She had put a little of her own medicine on each one, for luck.
      - if: [TRIED A SPOONFUL]
        text: A spoonful of unfinished cordial moved one finger. It pointed to her pocket, and a cork still gold with potion. Into the pot it went.
      - if: [SAVED THE ENVELOPE]
        text: You open Mrs Gallimaufry's envelope. *It isn't too late, dear. It only feels like it. Eat something.*
      - if: [OPENED THE ENVELOPE]
        text: You wish that you had saved Mrs Gallimaufry's envelope for today.
      - if: [PATCHED WITH MUD]
        text: The mudskippers' patches have kept the rain out. There isn't a crack in her.
    choices:
      - text: On
        to: the-tin

  the-tin:
    summary: The cordial got its trace of potion. A tin left by Ymir might hold a cure, but would open only if somebody said aloud that the secret was found.
    picture: clay-dunnock
    text: |
      By morning, three hundred witches are standing round her.

      "But that's only..." says one, and can't think of the name, and blushes right up to her hat.

      You have brought the toffee tin from Ymir's cellar. *For whoever finds my secret.* It has begun to tick.

      "Wants to hear it said," says Crake. "Out loud. Might be the cure in there. Might be toffee."

      "I must warn you," says Mr Farthing miserably. "If anybody says that the secret is found, I must come for a signature, and end the free beds. I can walk slowly. I can take three days."

      The witches look at the Lodgings. Some have lived there for forty years.

      One voice would be enough, and would be blamed for ever. A vote would be fair, and might say no.
    asides:
      - if: [PROMISED DUNNOCK]
        text: You promised Dunnock that you would never give her away.
      - if: [PROMISED FARTHING]
        text: Mr Farthing doesn't mention that you promised him the truth. He seems to be hoping that you forgot.
      - if: [PROMISED BRACK]
        text: '"You promised I''d hear first," says Brack. "Well, I''ve heard. Forget the beds."'
    errand:
      water: mindanao-current
      text: Dunnock's wind, water and fire must be told where she is. A loach could carry the message, being at home in two of them and quick about the third.
      won: The news went round by loach, thanks to {who}. Back came a whistle, a gurgle and a crackle.
      lost: With no loach, Pim took the news to the wind, the water and the fire, in that order, and dried off nicely.
      sets: CALLED THE WIND
    choices:
      - text: Say it yourself, and take the blame
        to: after-the-tin
        sets: [SAID IT]
      - text: Let the witches vote on it
        to: after-the-tin
        sets: [LET THEM VOTE]

  after-the-tin:
    text: |
      Ymir's tin was waiting to hear the words.
    asides:
      - if: [SAID IT]
        text: '"We''ve found her," you said, so that nobody else would have to.'
      - if: [LET THEM VOTE]
        text: Every hand went up, some slowly. "We've found her," said three hundred witches.
      - if: [GOT THE PASSWORD]
        text: Nothing happened until you remembered the password. "Please."
    choices:
      - text: On
        to: the-letter

  the-letter:
    summary: The tin held a letter. Ymir had invented the whole Search, free beds and all, so that Dunnock would have friends when the medicine ran out.
    picture: clay-dunnock
    text: |
      The lid springs up. Inside is a letter, in dreadful handwriting.

      *Dear whoever you are. You took your time.*

      *I made her to go to things instead of me. By the second week she liked marmalade. I hate marmalade. That was when I knew I had made a person.*

      *I don't know why the potion works, so I can't teach it. When it runs out she won't ask for help. She gets that from me.*

      *So I have told everybody that there is a Secret, and bullied the council into free beds. Witches can't resist a secret. You will come in hundreds and stay for years. By the time she is ill she will have more friends than she can count, and one of you will surely notice.*

      *That is all the Search is for. You are my gift to her.*

      *I trust you have not let her do the housework.*

      *Tell her she was never instead of anybody. I have tried, and it comes out as "Don't make a fuss."*

      Nobody can look at anybody. "Can she hear, in there?" says Pim.
    choices:
      - text: Whisper Ymir's message to her
        to: after-the-letter
        sets: [WHISPERED IT]
      - text: Have everybody thank her in turn
        to: after-the-letter
        sets: [EVERYBODY TOLD HER]
      - text: Share the cordial, in her honour
        to: after-the-letter
        sets: [TOASTED HER]
        cauldron: { from: 3 }

  after-the-letter:
    text: |
      Ymir began the whole Search so that Dunnock would have friends. They are starting forty years late.
    asides:
      - if: [WHISPERED IT]
        text: You whispered it in her clay ear. *Never instead of anybody.* Her hand has closed round your sleeve.
      - if: [EVERYBODY TOLD HER]
        text: 'The thanks lasted all night: for a mended sock, a lamp left on, a spider removed. By dawn the clay was blushing.'
      - if: [TOASTED HER]
        text: Everybody drank to her. The cordial tastes of home, and it tasted of the Lodgings. A daisy has come up behind her ear.
      - if: [LIT THE LIGHTHOUSE]
        text: The lighthouse stopped turning, and kept its beam on her till morning.
      - if: [PUT THE KETTLE ON]
        text: The great kettle sang to her till morning.
      - if: [RAISED THE SUN]
        text: The little sun came down low and dried her off.
      - if: [CALLED THE WIND]
        text: Three visitors, called by the loach, have been hiding round the corner since yesterday.
    choices:
      - text: On
        to: three-visitors

  three-visitors:
    summary: The cordial brought Dunnock's wind, water and fire to the square, but they would not go back into her. They had been happy on their own.
    text: |
      At sunset Brack takes the lid off the Homecoming Cordial, as much as there is, and the lost pieces come.

      Dunnock's wind smells of outdoors. Her water sparkles. Her fire has put on weight. Each has left a little of itself behind, to keep things running.

      One step from the clay, they stop.

      "What's wrong with them?" says Pim. "Go on, it's you, you live there."

      "Had a holiday," says Crake. "Been noticed. Forty years in there, keeping quiet. Would you go back?"

      "We could ask them," says Pim. "Only what if they say no?"

      Nobody answers.

      "They'll go in if they're told, my duck," says Brack. "She always did as she was told. And I want her back, just as she was, and I don't care if that's selfish."

      Mrs Gallimaufry has brought both hats, the birthday and the funeral.
    asides:
      - if: [NAMED THE WIND]
        text: The wind looks round at you. You called it Susan once, and it has kept the name.
      - if: [MADE A MESS]
        text: The wind looks round at you, and hands you the last of Pim's socks.
      - if: [NETTED THE WIND]
        text: The wind looks round at you, to see if you have brought the sheet.
    choices:
      - text: Order them home. She needs them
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

      Then she remembers Ymir's letter, for she heard every word. She cries, and is delighted to find that she can.

      By morning she is sitting in the square in Crake's coat, so tired that moss keeps growing on her.

      Every newcomer in town has promised her a bottle.

      "What would you like now?" says Brack.

      "I could sleep for a year. Or see the world, with some cordial to bring me back. Or stay, and be said hello to. I've never had to choose."

      The clock strikes.

      Mr Farthing is crossing the square as slowly as a man can, with the charter and a pen.

      "I need one witness to sign," he says, "that Ymir's secret has been found, and is here in Geffen. Then I must close the Lodgings. I am so sorry."

      He holds out the pen to you.
    asides:
      - if: [PROMISED DUNNOCK]
        text: '"You promised that you never saw me," says Dunnock. "I''m glad you did see."'
      - if: [REFUSED DUNNOCK]
        text: '"Worth three hundred beds, you said," says Dunnock. "I''ve been living on that."'
      - if: [DID THE SUMS]
        text: Under Mr Farthing's arm are the sums that you checked, with forty years of unpaid work in them. He has put in a bookmark, and is coughing.
    choices:
      - text: Swear that nobody found a thing
        to: nothing-to-report
        unless: [DID THE SUMS]
      - text: Sign, and ask what she is owed
        to: arrears
        if: [DID THE SUMS]
      - text: Give her a label, and let her travel
        to: plenty-of-room
        if: [ASKED WHAT SHE WANTS]
        cauldron: { from: 1 }
      - text: Send her off to see the world
        to: plenty-of-room
        unless: [ASKED WHAT SHE WANTS]
        cauldron: { from: 2 }
      - text: Let her sleep as long as she likes
        to: the-lie-in

  all-four:
    summary: Dunnock's four parts each wanted something different, and Mr Farthing came for the signature that would end the free beds.
    picture: clay-dunnock
    text: |
      You ask Dunnock's wind, water and fire what they want. The answers take all night, with Pim translating.

      The wind wants to travel. The water wants to go on the stage.

      The fire would like to lose its temper about once a week.

      "And you?" says Brack, to the clay.

      The answer comes up through your boots. *A long, long sleep.*

      "They could be four separate people," says Pim, "with enough cordial, or names to hold on to, only then there wouldn't be a Dunnock, exactly. Or they'll go back in, they don't mind now, they only wanted to be asked."

      Brack says nothing, and holds on to the clay hand.

      The clock strikes.

      Mr Farthing is crossing the square as slowly as a man can, with the charter and a pen.

      "I need one witness to sign," he says, "that Ymir's Avatar has been found, and is here. Then I must close the Lodgings. I am so sorry."

      He holds out the pen, and all four of her turn to you.
    asides:
      - if: [DID THE SUMS]
        text: Under Mr Farthing's arm are the sums that you checked, with forty years of unpaid work in them. He has put in a bookmark, and is coughing.
    choices:
      - text: Name all four, starting with Susan
        to: the-misses-dunnock
        if: [NAMED THE WIND]
      - text: Pour four cups, for four people
        to: the-misses-dunnock
        unless: [NAMED THE WIND]
        cauldron: { from: 2 }
      - text: Make her whole, and refuse to sign
        to: nothing-to-report
        unless: [DID THE SUMS]
      - text: Make her whole, and claim her pay
        to: arrears
        if: [DID THE SUMS]
      - text: Let her have her long sleep
        to: the-lie-in

endings:
  nothing-to-report:
    title: Nothing to Report
    picture: feast
    text: |
      So there is Dunnock, all four of her in one cardigan, blowing her nose. You look straight at her.

      "I can't see any secret," you say. "That's Dunnock. She lives here."

      Mr Farthing tries the next witness. He tries all three hundred. Last of all he tries Crake, who has never told a lie.

      "Known her for years," says Crake. "Nothing secret about her."

      He writes *Search continues*, and underlines it twice. The beds stay free.

      Mrs Gallimaufry puts on the yellow hat. Dunnock has never had a birthday, so they give her all fifty-two, with ham.

      Her present is a grand bed on top of a tower, where she can see everybody. The witches make their own beds now, horribly.

      On the first of each month a newcomer climbs up with a bottle, and toast, and marmalade.

      "Don't mind me," she says.

      "But we do mind you," says Pim. "We mind you very much."
    asides:
      - if: [SANK THE PRICE LIST]
        text: Mr Farthing says that he had no prices anyway, as his list went swimming. He wishes you good morning again.
      - if: [PIM TOOK THE BLAME]
        text: Dunnock confessed about the curtains, and Pim took her exam again. She came second to last, and was carried round the square.
      - if: [MADE THE BEDS]
        text: Yours is the only bed that she doesn't secretly make again.
    town:
      text: A four-poster bed stands on top of a tower, with a lamp lit. Officially, nobody has found anything.
      picture: tower-bed
      visitor:
        name: Dunnock
        text: She is practising asking for things, and has been told to try it on you. If it's no trouble. If you were going that way. She would like a Water Chakra Potion, please.
        wants: { water-chakra-potion: 1 }
        won: '"I didn''t even need it," she says, thrilled. "I just wanted it." She has to sit down.'
        reward: { coins: 20000 }
    reward: { coins: 25000 }

  arrears:
    title: Paid in Full
    picture: farthing
    text: |
      So there is Dunnock, all four of her in one cardigan. You sign.

      The secret is found, and the free beds are over.

      Then you ask Mr Farthing what the town owes for three hundred beds a day, for forty years.

      "I happen to have worked it out," he says, and his voice shakes. "We must give her the Lodgings, the town hall and most of the canal."

      He writes it in. After forty years, the sums come out *right*.

      The witches ask the new owner what a bed will cost.

      "Oh, nothing," says Dunnock. "But I would like people to say good morning."

      It is put in the charter.

      Mrs Gallimaufry wears the yellow hat, for Dunnock's first birthday party, and there is ham.

      Dunnock has a bottle every month and a staff of three hundred, none of them any good. So many people greet her that it takes until noon to get downstairs.

      In the evenings, from the town hall, comes the sound of somebody beginning the oboe.
    asides:
      - if: [KEPT THE PAPER]
        text: Dame Thrupp's report is in every library in the world. She put Dunnock's name first.
      - if: [SAVED THE MUSEUM]
        text: It turns out from Ymir's diary that Dunnock is owed for a flower show, too.
      - if: [PROMISED FARTHING]
        text: Mr Farthing has returned your promise, stamped KEPT.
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

      It is the last rod from the cellar. You make a mess of the corners.

      On the label you write, *Do go. There is plenty of world,* and three hundred witches sign it.

      Dunnock reads it for a long time.

      "I sent so many of these," she says. "It's nice, isn't it? Getting one."

      She leaves by the north road with the rod on her shoulder and a flask of cordial, whistling.

      When she is out of sight, you tell Mr Farthing that there is no secret in Geffen. There was one, but it has been lost again.

      "Then the Search must go on, and the free beds too," he says. "How annoying." He is waving his handkerchief.

      Mrs Gallimaufry puts on the yellow hat. It counts as a birthday, she says, when somebody's life begins.

      Postcards come. She has seen a glacier and been rude to a waiter.

      You post her a bottle a month. Every winter she comes home as a guest, and leaves her towel on the floor.
    asides:
      - if: [WEIGHED BRACK]
        text: Brack goes along for the sea parts. She has forgiven you for weighing her.
      - if: [TASTED THE DROP]
        text: You were her once, for a second. Now and then your feet feel wonderful, and you know that she has found a beach.
      - if: [PIM TOOK THE BLAME]
        text: One card was to the examiners, about some curtains. Pim may try again in June.
    town:
      text: A fishing rod as tall as a steeple leans over the town, with a lantern on the line for somebody who is away.
      picture: great-rod
      visitor:
        name: The Overseas Postman
        text: He has a bottle to deliver to a Miss Dunnock, Up a Mountain, Having a Lovely Time. He could manage it with something light tied to each ankle.
        wants: { hillstream-loaches: 2 }
        won: He goes over the rooftops in long, slow bounds. The reply comes on Friday. It says *Had two puddings.*
        reward: { coins: 20000 }
    reward: { coins: 25000 }

  the-misses-dunnock:
    title: The Four Misses Dunnock
    picture: feast
    text: |
      The cordial goes into four cups, and there are four small women in the square, all apologising.

      Susan, the wind, is never at home.

      Marina, the water, cries at everything, and is a great success on the stage.

      Bridget, the fire, has already shouted at the council.

      Joan, the earth, sits in the rose garden, and is the most restful person anybody has ever met.

      Mr Farthing asks which of them is Ymir's Avatar. None of them is.

      "Then I have found nobody," he says, and puts the cap back on his pen. The beds stay free.

      Mrs Gallimaufry wears both hats, one on top of the other. "Four birthdays *and* a funeral," she says, and passes the ham.

      For there is no Dunnock now, and some mornings Brack stops halfway up the stairs and stays there a while.

      But on Sundays the four come to tea, and argue until the sky turns colours. When Brack brings in the pot they all look up, and speak with one voice.

      "Thank you, Brack."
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
        won: She drinks it, whistles five notes, and is in Portugal. Your hat comes back on Thursday, brushed.
        reward: { coins: 20000 }
    reward: { coins: 25000 }

  the-lie-in:
    title: Five More Minutes
    picture: night-road
    text: |
      Mother Brack carries Dunnock out past the roses and lays her in the long field, just for five minutes.

      By evening she is a hill.

      Three hundred witches fold down the grass and tuck it in along the sides. The corners take nine tries.

      Her wind combs the grass, her water makes a spring, and her fire keeps the frost off.

      Mr Farthing inspects the site and reports that he has found a hill. The beds stay free.

      People make their own now. After supper they go up to tell her things, and once a month a newcomer pours a bottle into the spring.

      If you lie with your ear to the ground, you can hear her five notes, very slow.

      Mrs Gallimaufry comes in the black funeral hat, and Pim bursts into tears.

      "Oh, no, dear, I'm only keeping the yellow one clean. She gets up in eleven years, on a Thursday."

      "Is she all right?"

      "She looks marvellous. You're all there."

      Brack goes straight home and starts on the marmalade.
    asides:
      - if: [SAVED THE KITCHEN]
        text: She still has her old kitchen book, and has saved a line for that breakfast.
      - if: [PIM TOOK THE BLAME]
        text: Pim is a professor by then, it seems. They let her back in.
      - if: [WHISPERED IT]
        text: On the south slope the daisies have come up in round, neat letters. They say NEVER INSTEAD.
      - if: [EVERYBODY TOLD HER]
        text: The queue of people with something to thank her for has moved to the hill, and is no shorter.
    town:
      text: A green hill in the shape of a sleeping woman lies behind the town. People lower their voices as they pass.
      picture: sleeping-hill
      visitor:
        name: The Keeper of the Hush
        text: He walks round the hill in felt boots, asking the birds to sing more quietly. He thinks that she has kicked off a bit of meadow, and wants something to grow it back.
        wants: { earth-chakra-potion: 1 }
        won: The grass closes over her shoulder. The whole hill sighs, and a sheep slides gently to the bottom.
        reward: { coins: 20000 }
    reward: { coins: 25000 }
