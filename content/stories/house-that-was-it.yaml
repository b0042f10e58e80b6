title: The House That Was It
blurb: Sixty-eight years ago a girl told her house to shut its eyes and count. Tonight it has finished counting.
start: last-knock
flags:
  - PROMISED ISING
  - SENT MAYEN AWAY
  - BROUGHT BERTO
  - LOST THE BOAT
  - MARKS WASHED OFF
  - CUT THE NETS
  - SAWED THE LEG
  - CUT A NEW MARK
  - SAW THE SLAT
  - SWORE TO THE HOUSE
  - OPENED THE KITCHEN
  - SPILLED THE EVENING
  - MISSED THE TIDE
  - CALLED COLDER
  - LENT HER NAME
  - TOLD ON THE HOUSE
  - CARRIED THE ORANGE

recap:
  PROMISED ISING: You promised Ising that you would lead the house away.
  SENT MAYEN AWAY: You sent Mayen up the hill, and left Ising to wait alone.
  BROUGHT BERTO: You took Berto with you, and left nobody to answer the boats.
  LOST THE BOAT: You put your boat under the house's foot.
  MARKS WASHED OFF: You called in a grown-up's voice, and the water took the pencil marks.
  CUT THE NETS: You cut Widow Luz's nets, and let a year of fish go.
  SAWED THE LEG: You sawed off one of the nine legs.
  CUT A NEW MARK: You showed the house how tall Ising is now.
  SAW THE SLAT: You found out what the house had seen.
  SWORE TO THE HOUSE: You swore to keep the house's secret.
  OPENED THE KITCHEN: You opened the kitchen, and heard the song to its end.
  SPILLED THE EVENING: You pushed, and the kitchen broke open over the mud.
  MISSED THE TIDE: You kept the house ashore until its tide had gone.
  CALLED COLDER: You told the house it was cold when it was warm.
  LENT HER NAME: You let Mayen answer to her grandmother's name.
  TOLD ON THE HOUSE: You told Ising that the house had peeked.
  CARRIED THE ORANGE: You said the wrong thing, and Ising sent out an orange in her place.

passages:
  last-knock:
    picture: ising
    text: |
      Every dusk, something far out in the Dagupan mangroves knocks once. People here put the rice on by it.

      Your landlady, Ising, always stops to pencil a number on the wall. Tonight she writes 25,000 and sits down on the floor.

      "It's our old house," she says. "It used to play hide-and-seek with me. When we moved to the city it would have followed the ship and drowned. So I told it to close its shutters and count, one knock a night. I gave it the biggest number I knew. I was eight."

      A long way off, something pulls a foot out of the mud. Then another. You count nine.

      "You have a boat," says Ising. "Lead it away. I can't have it look at me. Promise."
    choices:
      - text: Promise to lead it away
        to: promised
        sets: PROMISED ISING
      - text: Say you'll go, but promise nothing
        to: unpromised

  promised:
    text: |
      She holds your wrist until you have said it twice.

      "Say *warmer* and it comes on. Say *colder* and it turns. It believes whatever it's told. One knock is *yes* and two is *no*. And if it's out of the water at sunrise, it will never move again."

      She goes round the room putting out lamps. The last one shows her granddaughter Mayen under the table, listening. Mayen is eight. She has Ising's chin, and Ising's way of holding one elbow.

      "What does it do when it finds you, Lola?" Mayen asks her grandmother.

      "Picks you up and carries you home."

      "I want to see it. Please. I've heard it every night of my life."

      Ising looks at the child's face, and then at you. There is an aunt on the hill, where no house could climb.
    choices:
      - text: Send Mayen up the hill, to be safe
        to: nine-holes
        sets: SENT MAYEN AWAY
      - text: Let Mayen stay with her grandmother
        to: nine-holes

  unpromised:
    text: |
      "No," says Ising. "Well. I promised it I wouldn't go far, and look."

      She fetches your coat. "Say *warmer* and it comes on. Say *colder* and it turns. One knock is *yes* and two is *no*. If it's out of the water at sunrise, it will never move again. I've lived a mile from it for thirty years now. I always meant to go on Sunday."

      Her granddaughter Mayen is at the window. She is eight, with Ising's chin and Ising's way of holding one elbow.

      "What does it do when it finds you, Lola?"

      "Picks you up and carries you home. Come away from there."

      "I want to see it," says Mayen. "And you shouldn't be on your own."

      There is an aunt on the hill, where no house could climb.
    choices:
      - text: Send Mayen up the hill, to be safe
        to: nine-holes
        sets: SENT MAYEN AWAY
      - text: Let Mayen stay with her grandmother
        to: nine-holes

  nine-holes:
    picture: berto
    text: |
      You row out through fog to the old village. Where the house stood there are nine holes, slowly filling, and an old man in a straw hat, on a raft, with a bucket of tar.

      This is Berto, Ising's brother. He was three when they left. He came back at twenty, and has mended its roof ever since.

      "I thought when it opened its shutters it would see me," he says. "It stepped over me. Very carefully."

      Out at sea somebody shouts, and waits.

      "That's the boats. In fog they find the channel by the echo off its wall. Somebody ought to stop here and shout back, or they'll be on the rocks or out all night." He is looking the way the house went. "I've never been inside. It kept the door shut."
    choices:
      - text: Bring Berto. He has waited fifty years
        to: berto-comes
        sets: BROUGHT BERTO
      - text: Ask him to stay for the boats
        to: berto-stays

  berto-comes:
    text: |
      Berto climbs in and wipes his hands on his shirt, one finger at a time. Behind you the boats call again. Neither of you turns round.

      Then, far off, there is a crunch, and splashing. Berto counts the voices as they reach the shore. Five. That is all of them, but it was a good boat.

      "I don't remember living there," he says at last. "Ising got the house, and Mother's singing. Mother lost her voice the first winter in the city. I only know her whispering."

      The trail is easy to follow. Every sunken jar has had its lid lifted and put back. Every old canoe has been turned over and patted dry.

      Then the footprints go two ways, and the tide has blurred both.

      "She had two good places," says Berto. "Under the school, and behind the fish pens. The school's in deep water now. The pens are Widow Luz's whole living. It could come to grief at either."
    choices:
      - text: The school, in the deep water
        to: the-school
      - text: The widow's fish pens
        to: the-pens

  berto-stays:
    text: |
      "Yes," says Berto. "That's right, of course."

      He poles his raft into the middle of the nine holes and stands where the wall used to be.

      "She had two good places," he tells you. "Under the school, and behind the fish pens. The school's in deep water now, and the pens are Widow Luz's whole living. Mind the third rung, I've not finished it. And if there's anything of Mother's in there, tell me after. I don't remember her voice."

      You row on. Every sunken jar has had its lid lifted and put back. Every old canoe has been turned over and patted dry.

      Behind you a fisherman calls *hoy*, and after just the right pause, an old man calls it back.
    choices:
      - text: The school, in the deep water
        to: the-school
      - text: The widow's fish pens
        to: the-pens

  the-school:
    picture: drowned-school
    text: |
      You take it for a clump of trees until it leans.

      It is a small house, thatched, on nine long legs shaggy with oysters. Both front shutters are open. It has raised the roof of the drowned school with its ladder, and it is looking along the desks, row by row, in no hurry.

      It sets the roof down. It begins to fold its legs. She used to hide underneath the school, and underneath is twelve feet down now.

      Through the door you can see a post with pencil marks on it, a child's heights, in a mother's writing. The water is almost at the step. One foot is feeling about for somewhere lower to stand.
    choices:
      - text: Call "Cold!" the way a child would
        to: cold
        check: { stat: charm, difficulty: 13, fail: it-kneels }
      - text: Wedge your boat under that foot
        to: the-boat
        sets: LOST THE BOAT

  cold:
    text: |
      It comes out of you in two notes, high and then low. You had forgotten that you knew the tune.

      The house stops with the water touching its step.

      Nobody has played with it for sixty-eight years. A shiver starts in the thatch and goes all the way down, and small crabs drop off it into the dark. It turns, three legs at a time, and brings its windows down to your face. They smell of rain and old rice.

      It looks for a long while. Then it knocks twice, softly. You are not her.

      But you know the game, so you must be a friend of hers. The ladder takes you under the arms and puts you up in the loft, where children sleep.
    asides:
      - if: BROUGHT BERTO
        text: Berto ties the boat to the school flagpole, and climbs as far as the porch.
    choices:
      - text: Let your eyes get used to the dark
        to: the-loft

  it-kneels:
    sets: MARKS WASHED OFF
    text: |
      It comes out in a grown person's voice, and the house has never paid those much attention.

      It kneels. The sea walks in at the front door. For a long minute the house stays there, tipped on its face with its kitchen held up dry behind, feeling under the school with its ladder.

      It comes up with a slate, an eel and nobody.

      The doorpost is washed clean. The house runs a rung down the place where the marks were, and then does it again.

      When it notices you, it seems to think that you have been left out in the wet. It lifts you into the loft, the driest place it has.
    asides:
      - if: BROUGHT BERTO
        text: Berto ties the boat to the school flagpole, and starts mopping the porch with his hat.
    choices:
      - text: Let your eyes get used to the dark
        to: the-loft

  the-boat:
    text: |
      You row in under the foot and go over the side. The boat takes the weight for as long as a breath. You had it from your father, and it breaks with a very small sound.

      The house snatches up its leg. It has never trodden on anything before. It stands on eight, with its doorstep dry, and picks the planks out of the water one by one and tries to put them back together.

      When they will not stay, it stacks them on its porch. Then it picks you out too, tips the water from your boots, and puts you to bed in the loft.
    asides:
      - if: BROUGHT BERTO
        text: Berto swims to the ladder. "Fifty years," he says, "and I arrive like this." He stops on the porch to drip.
    choices:
      - text: Let your eyes get used to the dark
        to: the-loft

  the-loft:
    sets: SAW THE SLAT
    text: |
      There is one sleeping mat, four feet long. It has been turned and aired. The floor sways as the house walks on.

      At the end of the loft is a little shutter, which it keeps towards the sea whichever way it goes. One slat is bent upward. The wood around it is worn pale, and grey salt runs down from it to the floor. It has been held like that for a very long time.

      You put your eye to the gap. The fog thins, and you see the end of the old pier, where the city ship used to call.

      It peeked. It watched them carry the beds aboard. It saw her go, on the night of the very first knock, and it counted all the rest anyway.

      The house has stopped walking. Slowly, beside your cheek, the slat closes.
    choices:
      - text: Swear you will never tell her
        to: sworn
        sets: SWORE TO THE HOUSE
      - text: Say that Ising deserves to know
        to: unsworn

  sworn:
    text: |
      You hook your little finger round the slat, since that is how it is done.

      One knock. The rafters let go, all along the roof, with a sound like somebody taking off tight shoes.

      You think you understand. If it peeked, it cheated, and the game was over that first night. If it never peeked, then she is only hiding, and she is very good at it.

      It walks on more lightly. It shows you things as it goes: a nail where a kite hung, a milk tooth pushed into the thatch. A floorboard tilts under your hand, and tilts again, until you see that you are being led down the steps, to the back of the house.
    choices:
      - text: Go where it leads you
        to: kitchen-door

  unsworn:
    text: |
      "She thinks she fooled you," you say. "She has thought so every night of her life."

      Two knocks. Then two more, close to your head.

      If it peeked, it cheated, and the game was over that first night. Then nobody has been hiding at all. They have only been living somewhere else.

      You say that you are sorry, and that you still can't swear. The loft grows cold. The mat slides out from under your knees and rolls itself up. When the house walks on, it walks like someone carrying a full basin, and you can hear every joint.

      The hatch falls open. You go down the steps by feel, to the back of the house.
    choices:
      - text: Feel your way along the wall
        to: kitchen-door

  the-pens:
    picture: walking-house
    text: |
      You hear it before you see it: a creak, a pause, a creak.

      It is a small house, thatched, on nine long legs shaggy with oysters. One leg has gone through Widow Luz's nets and is wound in them to the knee. It could tear loose easily. It can feel the fish against its shin, so it is standing still, and trembling, with its ladder held out like an arm for balance.

      The widow is out on the walkway in her nightdress, with a knife in one hand and a saw in the other.

      "That's four thousand bangus in there," she says. "That's my girl's schooling. It could walk on eight legs, but it would never carry anybody home." She holds out both. "I put my rice on by it. I can't choose."
    choices:
      - text: Cut the nets, and lose her fish
        to: the-nets
        sets: CUT THE NETS
      - text: Saw off the leg
        to: the-leg
        sets: SAWED THE LEG
      - text: Draw the fish off with Magical Bait
        to: the-bait
        needs: magical-bait

  the-nets:
    text: |
      It takes eleven cuts. The fish go out through the gap in one long silver pour, and it is so beautiful that you are ashamed.

      Widow Luz watches until the last one has gone. "There's always the laundry," she says. She takes her knife back and dries it.

      The house draws out its leg. It reaches down with its ladder, catches one bangus, and lays it on the walkway in front of her. It waits to see whether that has helped.

      "Go on," she says. "Go and find her."

      As it passes over you the ladder comes down again, and stays down. You leave your boat at the walkway and climb.
    asides:
      - if: BROUGHT BERTO
        text: Berto follows as far as the porch, and takes off his hat.
    choices:
      - text: Go in at the front door
        to: front-room

  the-leg:
    text: |
      You tell it first what you are going to do. It knocks once, and closes its shutters.

      It is only wood. You keep telling yourself so. It is dry and sweet-smelling inside, and the house holds it steady for you.

      The leg stays upright in the net, with the fish going round it. Widow Luz unties her scarf and knots it over the cut end.

      The house tries a step, dips, and catches itself. Indoors, a plate rolls the whole length of a shelf. Then it lowers its ladder, because you look tired. You leave your boat at the walkway and climb.
    asides:
      - if: BROUGHT BERTO
        text: Berto tars the stump without a word to you. He follows as far as the porch.
    choices:
      - text: Go in at the front door
        to: front-room

  the-bait:
    text: |
      You hold the bait over the far corner of the pen, and four thousand fish turn to face it like a congregation.

      The net hangs slack. Widow Luz goes into the water up to her chin and unwinds it, loop by loop, talking all the time in the voice she uses for goats.

      "The whole village knew what she'd told it," she says. "We used to row out as children and listen at the wall. Any one of us could have said, *she's gone, you can stop*. But it was so useful for the rice."

      The leg comes free. The house lowers its ladder, and you leave your boat at the walkway and climb.
    asides:
      - if: BROUGHT BERTO
        text: Berto follows as far as the porch, and takes off his hat.
    choices:
      - text: Go in at the front door
        to: front-room

  front-room:
    text: |
      The floor is swept. By the door stands a pair of red slippers, each as long as your hand, turned to face inward so that she can step straight into them.

      Pencil marks climb the doorpost. *Ising, 5. Ising, 6. Ising, 7.* At *Ising, 8* there is a groove deep enough to hold your finger. The house has marked her height itself, every birthday since, in the same place.

      Nobody ever told it what the marks were for. It is out looking for someone who comes up to your ribs. It could walk right past an old woman, and be happy for a while longer.

      There is a nail lying on the sill. You know roughly how tall Ising is.
    choices:
      - text: Scratch a new mark, and explain
        to: new-mark
        sets: CUT A NEW MARK
      - text: Leave it the girl it remembers
        to: old-mark

  new-mark:
    text: |
      You scratch the line, and write *Ising, 76*. You explain as simply as you can. People go on, you say, whether anyone is looking or not. Her hair is white. She was a nurse. She had a son, and he grew up too.

      The house stands still in the water.

      The ladder comes in at the door and touches the old mark, and then the new one. It goes slowly over the bare wood in between. All of that has happened, and it had its shutters closed.

      The red slippers slide away under the bench.

      Rain begins to drip from the eaves, though the night is dry. After a time the house walks on, and a floorboard tips you gently towards the back.
    choices:
      - text: Go where it leads you
        to: kitchen-door

  old-mark:
    text: |
      You put the nail back on the sill.

      The house is pleased to have company. It shows you a kite, a comb, a milk tooth pushed into the thatch. It shows you a place behind the rice bin where she once hid for a whole afternoon, while it looked everywhere else on purpose, with her breathing against its own wall.

      It opens and shuts a cupboard at you until you understand that it is asking a question. Will she be hungry? Will she have been frightened, waiting so long?

      "A bit frightened," you say.

      It walks faster. The slippers shuffle themselves straight, and a floorboard tips you gently towards the back.
    choices:
      - text: Go where it leads you
        to: kitchen-door

  kitchen-door:
    picture: kitchen-door
    text: |
      There is lamplight under the kitchen door. Behind it somebody is frying garlic, and humming.

      The house closed up so tightly that the family's last evening is still in there. It is bringing it to Ising. You can tell that it will only come out once.

      The floor lurches. Most of the night has gone, you have reached the mudbank below Ising's street, and the back legs are sinking. That one room weighs more than all the rest.

      Let the evening out, and the house will be across in a minute. Saving it will take an hour. But the house came here on the highest tide in years, it can't get home on a lower one, and the tide is turning.
    asides:
      - if: BROUGHT BERTO
        text: Berto has come in at last. He stands with his forehead on the door. "Is that her?" he says. "Is that how she sounded?"
      - unless: BROUGHT BERTO
        text: Far behind, Berto is still answering the boats.
    choices:
      - text: Open the kitchen now
        to: the-evening
        sets: OPENED THE KITCHEN
      - text: Push, and save it for Ising
        to: hauled
        check: { stat: might, difficulty: 13, fail: spilled }
      - text: Lift it with an Air Chakra Potion
        to: floated
        needs: air-chakra-potion

  the-evening:
    text: |
      Nobody is there. There is yellow light, and steam, and a spoon going round a pan. A woman's voice sings four verses about a crab who went courting. She breaks off to say, "Berto, not in your mouth, my love," and finishes the song.

      Then it goes past you, warm, and out over the water. The stove has been cold for sixty-eight years.

      The house steps lightly up the bank. Ahead, the left path goes to Ising's street, and the right to the empty sandbar. It turns left, and waits to be told.
    asides:
      - if: BROUGHT BERTO
        text: '"She said my name," says Berto. He has taken his knuckle out of his mouth.'
      - unless: BROUGHT BERTO
        text: You were the only one to hear it. Already you are unsure of the third verse.
      - if: PROMISED ISING
        text: You promised her twice.
    choices:
      - text: '"Warmer." Take it to Ising'
        to: warmer
      - text: '"Colder." Lead it away'
        to: colder
        sets: CALLED COLDER

  hauled:
    sets: MISSED THE TIDE
    text: |
      You go down into the mud and put your back under the kitchen. It is warm through the boards. You heave up one of the legs, pack branches beneath it, and wade to the next, and all the time the humming goes on just above your ear.

      It takes the whole hour. When the last foot comes free the door is still shut, and the channel behind you has drained to a thread. The house will not see its nine holes again.

      It looks that way once. Then it looks ahead, where the left path goes to Ising's street, and the right to the empty sandbar. It turns left, and waits to be told.
    asides:
      - if: BROUGHT BERTO
        text: '"It''s hers, really," says Berto. "It was kept for her."'
      - if: PROMISED ISING
        text: You promised her twice.
    choices:
      - text: '"Warmer." Take it to Ising'
        to: warmer
      - text: '"Colder." Lead it away'
        to: colder
        sets: CALLED COLDER

  spilled:
    sets: SPILLED THE EVENING
    text: |
      You go down into the mud and put your back under the kitchen. It rises an inch. Then your heel slides, the corner comes down hard, and a board splits.

      The evening runs out over the mudbank. For a moment the whole shore smells of garlic. Bits of a song go off in all directions, too small to follow, and the fireflies in the nearest tree take up the time of it and keep it for a while.

      The house scrapes at the mud with its ladder. Then it climbs the bank, quite easily, and the tide is still in.

      The left path goes to Ising's street, and the right to the empty sandbar. It turns left, with nothing to bring her, and waits to be told.
    asides:
      - if: BROUGHT BERTO
        text: Berto caught one word in his hat. He won't say which.
      - if: PROMISED ISING
        text: You promised her twice.
    choices:
      - text: '"Warmer." Take it to Ising'
        to: warmer
      - text: '"Colder." Lead it away'
        to: colder
        sets: CALLED COLDER

  floated:
    sets: MISSED THE TIDE
    text: |
      You tie the bottle to the latch of the kitchen door. It strains upward on its string, and one after another the legs come out of the mud and hang.

      There is hardly any wind. For an hour the house drifts over the bank with its toes trailing, humming to itself, while herons sleep underneath. You watch the channel drain away. The house will not see its nine holes again.

      On firm ground you untie the bottle. The door is still shut. The left path goes to Ising's street, and the right to the empty sandbar. The house turns left, and waits to be told.
    asides:
      - if: PROMISED ISING
        text: You promised her twice.
    choices:
      - text: '"Warmer." Take it to Ising'
        to: warmer
      - text: '"Colder." Lead it away'
        to: colder
        sets: CALLED COLDER

  colder:
    text: |
      The house was so sure. It stands with one foot in the air. Then it knocks once, thanking you, and turns its back on her street.

      It searches the sandbar path as thoroughly as it has searched everything. It looks under a crab pot. It looks under a leaf. Each time it tilts a window towards you, and each time you say, "Warmer," and it hurries on.

      From the porch you can see the village over its shoulder. Every house is dark. In one of them a match flares, burns all the way down, and goes out. Then another. Somebody who asked not to be found is standing at her window.

      She may only be making sure.
    asides:
      - unless: MISSED THE TIDE
        text: This has used up the tide. Even if you turn now, the house can never carry her home.
    choices:
      - text: Keep on. It is what she asked for
        to: the-sandbar
      - text: Own up, and turn it round
        to: warmer
        sets: MISSED THE TIDE

  the-sandbar:
    text: |
      The sandbar is half a mile long and there is nothing on it. A child could not hide here. A button could not.

      The house walks to the end, and back, and to the end again. It digs a little. Its legs are drying, and have begun to creak. At last it lets itself down beside you on the sand, with the ladder in its lap, and waits for its next clue.

      Low in the east there is a line the colour of a shell. At sunrise it will stop for good, unless it is in the water. You have perhaps half an hour, and it will believe anything you say.
    asides:
      - if: SAW THE SLAT
        text: Up in the loft, one slat has lifted towards the sea.
      - if: BROUGHT BERTO
        text: Berto is going round its legs with a wet rag. "Don't mind me," he says.
    choices:
      - text: Say she is over the sea
        to: the-edge
      - text: Say the game is over
        to: giving-up
      - text: Say it has forgotten somebody
        to: finding-berto
        if: BROUGHT BERTO

  the-edge:
    text: |
      You point at the horizon. The house gets up at once.

      It sets out on the sand everything that might be hurt by wet: a mat, a kite, a pair of red slippers. It wades in to the knees. Beyond the bar the Mindanao Current goes by in the dark, with a noise like a long breath.

      It is made of wood, and Ising was only eight. Perhaps it would never have drowned. Perhaps it will float, and see every shore there is, and always think that she may be on the next one.

      The water lifts two of its feet. It looks round at you, to ask if it is getting warm.
    choices:
      - text: '"Warmer." Let it go on hoping'
        to: over-the-water
      - text: Take back the lie, and ask it to count again
        to: one

  giving-up:
    text: |
      "You can't find her," you say. "It's nobody's fault. She's safe, and she's had her supper. She just isn't coming out."

      The house knocks twice. After a while it knocks twice again, more quietly.

      There is a proper way to do this, and it knows it. When the seeker gives up, it bangs its door three times, and then everybody may come in free, and nobody is It any more. It has never had to. It does not know what a house is, when it isn't It.

      The door swings wide, and trembles there. One window is still turned to you. It would take any other rule that you cared to make up.
    choices:
      - text: Stay with it while it gives up
        to: all-in-free
      - text: Offer it another count instead
        to: one

  finding-berto:
    text: |
      "There were two children," you say.

      The house is still.

      "I wasn't playing," says Berto. "I was too small. I only used to sit under the—" He stops. He looks about him at half a mile of bare sand. Then he gets down on his bad knees and puts his hat over his face.

      The house looks to the left. It looks to the right. It looks under a shell. It takes a good long time, as you should with a little one, and you can see his shoulders shaking.

      The ladder lifts the hat. It touches his hair, and stops at the smell of tar. It knows that smell. It has felt these hands on its roof for fifty years, and thought that they were the weather.
    choices:
      - text: Step back, and let it find him
        to: the-little-one

  warmer:
    picture: tiptoe
    text: |
      It comes up the street on tiptoe, lifting its legs over the washing lines. It puts a window to each window. Behind them people lie very straight in their beds.

      "Warmer," you say. "Warmer." At Ising's gate you climb down, and have no need to say it.
    asides:
      - unless: SENT MAYEN AWAY
        text: Mayen is standing in the yard in her nightshirt, holding one elbow. The house sees her, and every plate in it begins to ring. "It thinks I'm Lola Ising," she whispers. "I'd only have to say so. I wouldn't mind. Then she needn't come out."
      - if: SENT MAYEN AWAY
        text: The yard is empty. The house looks under the step. It finds one of Mayen's sandals, just the right size, and holds it up to you. Indoors, in the dark, somebody has been crying alone for hours.
      - if: CUT A NEW MARK
        text: You told it about the white hair. It does know. It would so much like you to have been wrong.
    choices:
      - text: Let Mayen pretend to be Ising
        to: borrowed-name
        unless: SENT MAYEN AWAY
        sets: LENT HER NAME
      - text: Go in and talk to Ising
        to: behind-the-jar
      - text: Leave Ising hidden, and let it search
        to: through-the-wall

  borrowed-name:
    text: |
      "Here I am," says Mayen. "You found me."

      The ladder comes down and touches her on the head, three times. Then the house does a thing that you will never be able to describe to anyone. It dances, on its terrible long legs, in a yard twelve feet wide, without touching a single flowerpot.

      It puts a pair of red slippers on the step. They fit.

      "Were you lonely?" Mayen asks. Two knocks. "Were you really?" One.

      She looks back at you, less sure now. It is a great deal of love, and it has somebody else's name on it. Behind her, the door of the dark cottage has opened about an inch.
    choices:
      - text: Nod. Let it have its happiness
        to: carried
      - text: Stop this, and fetch Ising
        to: behind-the-jar

  carried:
    text: |
      The house lifts Mayen on to its porch and sets off down the street, showing her to everybody. Doors are opening now. People follow in blankets, a little way behind.

      Last of all comes Ising, with a shawl over her head. At the shore the house turns round, and its windows pass across the crowd, and across her, and go on.

      She is in the way of its foot. It moves her aside, politely, as it would any old woman.

      "There," says Ising. "That's what I wanted." She has hold of your sleeve. "It's had the thatch done. It looks well, doesn't it? It always used to lift me just like that."
    choices:
      - text: Agree that it looks well
        to: saturdays
      - text: 'Call out, "This is Ising!"'
        to: face-to-face

  behind-the-jar:
    text: |
      She is behind the water jar with her knees drawn up. It was never a good place.

      "I'm not afraid of it," she says. "I let you think so. Do you know what I did, on that ship? I cried as far as the point. Then a sailor gave me an orange, and I forgot. I had a lovely time. I had a lovely life, and every night of it that poor thing was standing in the mud, believing me."

      The thatch brushes along the roof.

      "As long as I stay here, it's a game. When I go out, it's a thing I did."
    asides:
      - if: PROMISED ISING
        text: '"And you promised," she says. She sounds more tired than angry.'
      - if: SWORE TO THE HOUSE
        text: Your little finger still has salt on it.
      - unless: SENT MAYEN AWAY
        text: Outside, Mayen is telling it her real name.
    choices:
      - text: Tell her that the house peeked
        to: she-knows
        if: SAW THE SLAT
        sets: TOLD ON THE HOUSE
      - text: Coax her to come out
        to: she-walks
        check: { stat: charm, difficulty: 12, fail: the-orange }
      - text: Let her stay, and sit with her
        to: through-the-wall

  she-knows:
    text: |
      You tell her about the loft, and the slat, and the end of the pier.

      "It saw the beds go?" she says. "It saw me wave?"

      You nod.

      "Then it knew there was nobody to find. It could have come after us. It stood there and counted so that I'd think it had worked." She presses her wrist against her mouth. "So that I could eat my orange."

      She gets up by stages, holding on to the jar.

      "That *cheat*," she says, and her face is running with tears. "That wicked old cheat. Where are my shoes?"
    asides:
      - if: SWORE TO THE HOUSE
        text: The walls are thin. Outside, the ladder draws back from where you left it. It will never be lowered for you again.
    choices:
      - text: Open the door for her
        to: face-to-face

  she-walks:
    text: |
      You don't argue. You tell her about the jars, each with its lid put back, and the canoes patted dry. You tell her that it has been all over the old village tonight, and that you never saw it look for anything but her.

      "It'll want to know where I've been."

      You say that it can only knock.

      That nearly makes her laugh. She gives you her hand, and you pull, and she weighs about as much as a chair. At the mirror she stops and tries to do something about her hair. Then she takes the pins out and plaits it, quickly, in two plaits, without needing to look.
    choices:
      - text: Open the door for her
        to: face-to-face

  the-orange:
    sets: CARRIED THE ORANGE
    text: |
      You tell her that it isn't angry with her in the least.

      She had one foot under her. She puts it back.

      "No," she says. "It wouldn't be. I could have gone out to it if it was angry."

      After a time she reaches up to the shelf and feels along it. She buys one every market day, she says, and she has never been able to eat them. She puts an orange into your hand and closes your fingers over it.

      You carry it out to the yard. The house takes it, turns it over, and holds it close to one window. Then it looks at the door that you came out of, and you see it understand.
    choices:
      - text: Stay in the yard, and keep quiet
        to: through-the-wall

  through-the-wall:
    text: |
      Ising does not come out. The house goes slowly round the cottage, and stops at one corner. Just inside is the water jar, and behind the jar is Ising. The house leans until its wall is resting against hers.

      It could lift the roof off. It has lifted every other lid tonight. It stays as it is, and the boards between them move a little with her breath.

      Then it makes a show of looking in the hen coop.

      "It always did that," says Ising, very low. "When I wasn't ready." And after a while, to you: "I can't. Tell it something. Tell it to count again, and I'll try to be ready. Or tell it to give up, and rest. I've no right to pick."

      The stars are going out.
    asides:
      - unless: SENT MAYEN AWAY
        text: It knows now that Mayen is somebody else. It has put her up on the step, out of the damp.
    choices:
      - text: Ask it to count again
        to: one
      - text: Tell it to give up, and rest
        to: all-in-free

  face-to-face:
    picture: found
    text: |
      Ising stands in front of the house with her hands at her sides, like a child about to recite.

      "It's me," she says. "I'm afraid this is me."

      The ladder touches her on the head, three times. Found. The sky is turning grey, and the house is on dry land. Neither of them has thought any further than this.
    asides:
      - if: CUT A NEW MARK
        text: It reached straight for the right height. It has been practising since you told it.
      - unless: CUT A NEW MARK
        text: It felt for her much lower down at first, and had to climb, rung by rung, through all those years.
      - unless: [OPENED THE KITCHEN, SPILLED THE EVENING]
        text: Then it opens the kitchen. Yellow light falls over her, and a woman sings about a crab who went courting, and calls, "Ising, come in now, it's getting dark."
      - if: BROUGHT BERTO
        unless: [OPENED THE KITCHEN, SPILLED THE EVENING]
        text: '"So that''s how she sounded," says Berto. His sister feels behind her for his hand, tar and all.'
      - if: OPENED THE KITCHEN
        text: It shows her the cold kitchen. You hum what you can. "Slower," says Ising. "Oh, I'd have liked to hear that."
      - if: SPILLED THE EVENING
        text: It shows her the split board. "Was that Mother?" says Ising. "I smelled the garlic from here."
      - if: SAWED THE LEG
        text: On eight legs, it can never carry her home.
      - if: MISSED THE TIDE
        unless: SAWED THE LEG
        text: The tide that could have taken them home is gone.
      - if: LENT HER NAME
        text: Mayen has set the slippers back on the step.
    choices:
      - text: Keep it ashore with her, never to move again
        to: the-back-room
      - text: Let it carry her home, away from Mayen
        to: carried-home
        unless: [SAWED THE LEG, MISSED THE TIDE]
      - text: Say it is Ising's turn to count, and let it go and hide
        to: her-turn

endings:
  the-back-room:
    title: The Back Room
    text: |
      The house settles against the side of Ising's cottage and tucks its legs under. It knows about the sunrise. It spends its last minutes getting the porch exactly where she will have the shade.

      The light comes over the trees. A shutter that was closing stops halfway.

      She moves her bed in that afternoon. She talks to it all day, sixty-eight years of news, and it never answers. At dusk the whole village stands waiting with its rice pots, and somebody has to say, "Well," and begin.

      But the legs put out leaves in the rainy season. And Ising says that when she has lost her glasses, and is going about the room looking, there are places where the floor is warmer.
    asides:
      - if: MARKS WASHED OFF
        text: She could not remember the heights that were on the doorpost. She has started again, with Mayen.
      - if: SENT MAYEN AWAY
        text: Mayen came down the hill an hour too late. She sometimes knocks on the wall, and waits.
      - if: CUT THE NETS
        text: Widow Luz's daughter brings the laundry on Mondays, in school hours.
      - if: SAWED THE LEG
        text: One corner stands on a pile of bricks. Out in the fish pens, the ninth leg has leaves on it too.
      - if: BROUGHT BERTO
        text: Berto still does the roof. He is also building a boat, for the family who lost theirs on the rocks that night.
      - unless: BROUGHT BERTO
        text: Berto brought every boat in, and got here after sunrise. He stood a long time on the porch before he went inside.
    reward: { coins: 350, items: { majestic-water: 1 } }

  carried-home:
    title: Carried Home
    text: |
      "It's the rule," says Ising. She packs her pills, her kettle and the pencil.

      The house takes her up as if she were full to the brim. It goes down through the shallows on the last of the tide, and fits its nine legs into the nine holes just as the sun arrives.

      It is only a mile, but in the storm months nobody can row it. She misses Mayen's ninth birthday, and her tenth. Mayen lives with her aunt now, and is polite about it.

      There are two knocks at dusk now, a big one and a small one, so that the village will know she is well. That goes on for six years. After that there are still two. The house does the small one very nicely.
    asides:
      - if: SENT MAYEN AWAY
        text: Mayen was on the hill that morning, and nobody woke her to say goodbye. She has never asked you why.
      - if: LOST THE BOAT
        text: Your father's boat comes back to you one spring, on the tide, every plank tied on with thatch. It will never float you. You keep it.
      - if: CUT THE NETS
        text: Each morning there is one bangus on Widow Luz's walkway. It will be square with her in eleven years.
      - if: BROUGHT BERTO
        text: Berto has the loft. He pays a little every week to the family whose boat went on the rocks.
      - unless: BROUGHT BERTO
        text: Berto was still there on his raft, with no voice left, and every boat safe. The door opened for him.
      - if: OPENED THE KITCHEN
        unless: BROUGHT BERTO
        text: He asks you about the song quite often. You have never told him that you made up the third verse.
    reward: { coins: 300, items: { magical-bait: 1 } }

  her-turn:
    title: Her Turn
    text: |
      "That's only fair," says Ising. "How many?"

      The house writes it in the dirt with its ladder. It only knows the one number.

      She turns her face to the nearest wall. It has never been allowed to hide before. You hear it go off through the shallows, stopping and starting, trying to be quiet, with all its plates chattering for joy. She had it back for a quarter of an hour.

      Now it is Ising who knocks at dusk, with a spoon, on the water jar. She is seventy-six and can do the sum as well as you can. She never skips, and she never peeks.

      Somewhere along the coast a house is standing up to its knees behind a mangrove, perfectly happy, because somebody is coming to look for it.
    asides:
      - unless: SENT MAYEN AWAY
        text: Mayen has asked to be shown how to hold the spoon. She has done the sum too. She will be seventy-six.
      - if: SENT MAYEN AWAY
        text: Mayen has offered to take over the spoon one day. She will be seventy-six when she finishes. She has asked you to draw the house for her, so that she will know it.
      - if: SAWED THE LEG
        text: It leaves a very plain track, eight holes and a scuff. The fishermen smooth it over when they pass.
      - if: TOLD ON THE HOUSE
        text: '"Though I''m owed one peek," says Ising. "I''m saving it."'
      - unless: BROUGHT BERTO
        text: Berto never saw it again. On foggy nights he goes out to the nine holes and answers the boats.
      - if: BROUGHT BERTO
        text: With no wall to shout at, the boats stay in when there is fog. Berto is sometimes seen rowing north with a bucket of tar, and nobody asks.
    reward: { coins: 400 }

  saturdays:
    title: Saturdays
    text: |
      The house stands in the shallows at the end of the street now. Mayen has explained that she has to sleep at her grandmother's, and it lets her go if she comes on Saturdays. She hides. It finds her. No house was ever so happy.

      She answers to Ising there. Sometimes she forgets, and answers to it at school. She has begun to stoop as she goes in at the door, and she curls her toes to get the slippers on.

      An old woman comes to fetch her at dusk, and waits at the bottom of the ladder. She never goes up. The house has got used to her, and when it rains it leans out a little, so that she is under the eaves.
    asides:
      - if: CUT A NEW MARK
        text: The eaves come down to just the height that you scratched on the doorpost. It has never said anything.
      - if: SAW THE SLAT
        text: When she walks away up the street, one slat in the loft lifts, and stays lifted until she is indoors.
      - unless: [OPENED THE KITCHEN, SPILLED THE EVENING]
        text: It opened the kitchen for Mayen. She says that it was a lady singing, and quite nice.
      - if: CUT THE NETS
        text: Widow Luz takes in washing. The house lets her tie her line to its leg.
      - if: BROUGHT BERTO
        text: Berto knows, and does the roof, and holds his tongue. He is still paying for the boat that went on the rocks.
      - unless: BROUGHT BERTO
        text: Berto brought every boat home. He has been told that the house found his sister, and has not asked any more.
    reward: { coins: 250, items: { majestic-water: 1 } }

  one:
    title: One
    text: |
      "She needs a bit longer," you say. "Could you count again?"

      It asks how many, with a tilt of the roof. You find that you cannot say a big number. You say a hundred.

      It backs into the nearest water that will cover its feet, takes a last look at the morning, and closes its shutters. At dusk it knocks once.

      Ising writes a 1 on the wall. On the fortieth night she buys a new dress. On the seventieth she walks as far as the shore. On the ninety-ninth she asks you, without looking up, whether you would go and ask it for another hundred.

      You have been four times now. It always agrees. Last time she came with you, and held the lamp.
    asides:
      - if: PROMISED ISING
        text: She has stopped asking you to promise things.
      - unless: [OPENED THE KITCHEN, SPILLED THE EVENING]
        text: There is still light under the kitchen door. It is a little fainter each time.
      - if: LOST THE BOAT
        text: You have to wade. The planks of your father's boat are still stacked on its porch.
      - if: SAWED THE LEG
        text: It stands crooked on its eight legs, and the rain gets in on that side.
      - if: SAW THE SLAT
        text: You noticed the slat in the loft go up. You moved over a little, so that it could see her.
      - if: CARRIED THE ORANGE
        text: She sends an orange each time. There is a row of them along the porch rail.
      - if: BROUGHT BERTO
        text: Berto does its roof in the mornings. In the afternoons he mends the boat that went on the rocks that night.
      - unless: BROUGHT BERTO
        text: Berto brought every boat home, and then moved his raft. He has asked if he may be there for the hundredth knock, standing where it can't step over him.
    reward: { coins: 200, items: { wondrous-vinegar: 1 } }

  all-in-free:
    title: All In Free
    text: |
      You keep your hand on its leg. The door bangs three times, which means that the seeker gives up and everybody may come in. The sound goes out over the mangroves, and all the herons rise.

      Then it lets its ladder down, and its shutters hang, and the sun comes up on an old, small, empty house.

      Ising comes at noon. There is nothing to be afraid of now. She climbs up and sits on the floor, and says everything that she had to say, and it takes until evening.

      She sleeps well these days, for the first time since she came back. The village children play there when it rains. They say it is no good for hide-and-seek, because wherever you go in it, you feel found.
    asides:
      - unless: [OPENED THE KITCHEN, SPILLED THE EVENING]
        text: The kitchen door had come ajar when the house let go. The pan was still just warm.
      - if: MARKS WASHED OFF
        text: She looked for her mother's writing on the doorpost, and asked you if she had imagined it.
      - if: SENT MAYEN AWAY
        text: Mayen has only ever seen it standing still. She asks you, sometimes, which foot it started on.
      - if: CARRIED THE ORANGE
        text: The orange was on the top step, peeled for her. She ate it.
      - unless: BROUGHT BERTO
        text: Berto heard the three bangs from his raft. He had brought every boat home. He put the lid on his tar.
      - if: BROUGHT BERTO
        text: Berto has asked if he may mend the boat that went on the rocks. He needs something to do.
    reward: { coins: 250, items: { wondrous-vinegar: 1 } }

  over-the-water:
    title: Over the Water
    text: |
      It floats. It draws up its legs like a duck, and the current takes it, and you watch until you cannot tell it from the morning.

      You bring Ising the slippers. She thanks you, and says that it is a great relief. That evening she stands for some time with the pencil in her hand. Nobody's rice is ready until late.

      Sailors bring word now and then. It has been seen among ice. It has been seen off a desert, lifting the lid of a well. It once took in eleven people from a wreck, looked carefully at each, and put them ashore.

      Ising has bought a map. She has had her door painted red, and she sits outside it in all weathers, facing the sea, where anyone could find her.
    asides:
      - unless: [OPENED THE KITCHEN, SPILLED THE EVENING]
        text: The people from the wreck said that someone was humming in the kitchen, and that it would not let them in there.
      - if: SAWED THE LEG
        text: They say it swims in a wide curve, being a leg short. She has worked out that this may bring it round again.
      - if: BROUGHT BERTO
        text: Berto waded after it up to his chest. He has not spoken to you since.
      - unless: BROUGHT BERTO
        text: Berto brought every boat home, and waited at the nine holes for three days before you could bring yourself to tell him.
    reward: { coins: 200, items: { magical-bait: 1 } }

  the-little-one:
    title: The Little One
    text: |
      Three taps on the head. Found.

      It picks him up, seventy-one years old, and carries him into the shallows with minutes to spare. It has remembered that the little one must be kept away from the edge, and have his naps. It cannot go looking for anybody with him to mind. So it stays there, off the end of the bar, and he is never again allowed on the roof.

      Ising is safe. Nobody is looking for her at all. She had not known how much of her had been leaning on it.

      She rows out on Sundays with his dinner, and hands it up. "Does it ever ask?" she says.

      "Not lately," says Berto, as kindly as he can.
    asides:
      - unless: [OPENED THE KITCHEN, SPILLED THE EVENING]
        text: It opened the kitchen for him the first night. He has tried to sing it to her, but he has no ear.
      - if: OPENED THE KITCHEN
        text: As she rows away she hears him singing about a crab, and she ships her oars until he has finished.
      - if: MARKS WASHED OFF
        text: There is one mark on the clean doorpost. It says *Berto, 71*.
      - if: CUT THE NETS
        text: He is knotting a new net for Widow Luz. After that he owes somebody a boat, for the one that went on the rocks.
      - unless: CUT THE NETS
        text: The five whose boat went on the rocks go by most mornings, in a borrowed one. They don't wave.
    reward: { coins: 300, items: { majestic-water: 1 } }
