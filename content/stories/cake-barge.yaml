title: The Cake Barge
blurb: One wedding cake, nine miles of canal, and a crew who all want different things. Take a secret role, and start bargaining.
start: the-wharf
flags:
  # The slate, which the roles contest.
  - CAKE WRECKED
  - AUNT ABOARD
  - GOOSE ABOARD
  - PURSE EMPTY
  - IN THE LEAD
  # For the recap.
  - SHOT THE WEIR
  - TOWED FIPPS
  - WOKE THE BISHOP
  - TOOK THE STAGE
  # Each lets Mudge's log, on the next page, tell what a "?" did.
  - HAULING SONG
  - POLICE WHISTLE
  - LAUNDRY NUNS
  - CLUB RAFFLE
  - LOCK SONG
  - WEIR NUNS
  - COCONUT SHY
  - SHEEPDOG WHISTLE
  - OPERA SONG
  - OPERA BELL
  - OPERA KETTLE
  - OPERA RAFFLE
  - LOW ARCH
  - RESCUE BELL
  - LOST WHISTLE
  - HYMN BOOK
  - VESTRY KETTLE
  - OYSTER BEDS

standing:
  - { unless: CAKE WRECKED, text: Cake **whole** }
  - { if: CAKE WRECKED, text: Cake **wrecked** }
  - { unless: PURSE EMPTY, text: Purse **full** }
  - { if: PURSE EMPTY, text: Purse **empty** }
  - { unless: IN THE LEAD, text: "**Behind** Fipps" }
  - { if: IN THE LEAD, text: In the **lead** }
  - { unless: AUNT ABOARD, text: Aunt **off** }
  - { if: AUNT ABOARD, text: Aunt **aboard** }
  - { unless: GOOSE ABOARD, text: Goose **off** }
  - { if: GOOSE ABOARD, text: Goose **aboard** }

recap:
  SHOT THE WEIR: You took a barge over a weir, on purpose.
  TOWED FIPPS: You pulled your rival out of the mud.
  TOOK THE STAGE: You appeared in an opera, as a boat.
  WOKE THE BISHOP: You woke eleven thousand bats and a bishop.
  CAKE WRECKED: You delivered the cake in a great many instalments.
  AUNT ABOARD: You brought Aunt Hespera to a wedding that had been moved twice to avoid her.
  GOOSE ABOARD: You arrived under the command of a goose.
  PURSE EMPTY: You came in without a penny.
  IN THE LEAD: You beat Captain Fipps to the Golden Boathook.

roles:
  baker:
    title: The Baker
    clue: That goose lived behind your shop, and only one thing ever shifted him. Any choice with a WHISTLE in it puts the goose off the barge.
    motive: Those sugar swans took you a month. Arrive with the cake whole and the goose off the barge.
    unless: [CAKE WRECKED, GOOSE ABOARD]
  purser:
    title: The Purser
    clue: You have seen the accounts of Captain Fipps, who cannot bear to owe a favour. Any choice to HELP FIPPS fills the purse.
    motive: You owe Aunt Hespera money, and would like to keep it. Arrive with the purse full and Aunt off the barge.
    unless: [PURSE EMPTY, AUNT ABOARD]
  gambler:
    title: The Gambler
    clue: You have studied the course. Any SHORT CUT wrecks the cake. In the tunnel, the green door gives you the lead, and the blue door empties the purse.
    motive: You bet your boots on this race, and have plans for the purse. Arrive in the lead with the purse full.
    if: IN THE LEAD
    unless: PURSE EMPTY
  fancier:
    title: The Goose Fancier
    clue: You raised the Admiral from an egg, and always rang for his dinner. Any choice with a BELL in it brings the goose aboard.
    motive: He deserves a ride, but winning goes to his head. Arrive behind Fipps with the goose aboard.
    if: GOOSE ABOARD
    unless: IN THE LEAD
  spy:
    title: The Spy
    clue: You have been through everybody's post. The Sisters of Perpetual Repair cannot leave a thing broken. Any choice with NUNS in it makes the cake whole.
    motive: Fipps wants to buy this barge cheap, and you are on commission. Arrive behind Fipps with the purse empty.
    if: PURSE EMPTY
    unless: IN THE LEAD
  niece:
    title: The Other Niece
    clue: Aunt Hespera can hear water coming to the boil across two parishes. Any choice with a KETTLE in it brings Aunt aboard.
    motive: You want this family mended, over a proper slice. Arrive with Aunt aboard and the cake whole.
    if: AUNT ABOARD
    unless: CAKE WRECKED
  best-man:
    title: The Best Man
    clue: Aunt Hespera has perfect pitch, and once left a moving train to avoid a carol. Any choice to SING puts Aunt off the barge.
    motive: You lost the ring in the batter, and need it before Aunt guesses. Arrive with the cake wrecked and Aunt off the barge.
    if: CAKE WRECKED
    unless: AUNT ABOARD
  reporter:
    title: The Reporter
    clue: You exposed the canal's raffles last spring, and nothing was done. Any choice with a RAFFLE in it fills the purse. In the tunnel, the red door brings the goose aboard.
    motive: You need a family row in time for the evening edition. Arrive in the lead with Aunt aboard.
    if: [IN THE LEAD, AUNT ABOARD]

passages:
  the-wharf:
    picture: mudge
    text: |
      The barge *Second Opinion* belongs to her crew, who vote on everything. Today you are taking a five-tier cake from Geffen to Tansy Pell's wedding, nine miles down the canal, behind a horse called Susan. Your rival, Captain Fipps of the *Immaculate*, is taking the napkins. First boat in wins the Golden Boathook.

      "Don't mind me," says Captain Mudge, who has not won a vote since the spring before last. "I just keep the slate." It is at the foot of every page, and shows the five things you are going to quarrel about: the cake, the crew's purse, the race, an aunt and a goose.

      **Press Secret role** for a goal and a clue, then bargain before each vote. You win if the slate matches your goal *when the barge arrives*. Until then, anything can be undone.

      Each choice says in brackets what it puts on the slate. A **?** hides one more effect, which one of the roles knows about. Ask around. You may even be told the truth.
    choices:
      - text: Cast off
        to: the-start

  the-start:
    picture: second-opinion
    text: |
      Two passengers want a lift. One is the bride's Aunt Hespera, a tall black triangle of a woman with a tricycle and a long, flat parcel. The wedding has been moved twice to avoid her, and is now on an island. The other is a goose called the Admiral, who has seen the cake. Whoever is off the barge will be just behind it, keeping up.

      The *Immaculate* slides past. Fipps has waxed his hull and his moustache from the same tin.

      "We could just go along normally," says Mudge. It is not seconded.
    choices:
      - text: Hand Aunt up the plank (Aunt aboard)
        to: the-inspection
        sets: AUNT ABOARD
      - text: Ring the bell to clear the way (take the lead, ?)
        to: the-admiral
        sets: [IN THE LEAD, GOOSE ABOARD]
      - text: Hire a second horse (take the lead, purse empty)
        to: the-horse
        sets: [IN THE LEAD, PURSE EMPTY]
      - text: Short cut by the laundry (take the lead, ?)
        to: the-laundry
        sets: [IN THE LEAD, CAKE WRECKED]

  the-inspection:
    picture: hespera
    text: |
      Aunt Hespera comes aboard with the tricycle under one arm. She runs one glove along the rail, then along Captain Mudge, and looks at the glove.

      "My invitation has gone astray," she says. "So did both changes of address. I have written to the Post Office. Why is this vessel dawdling? I know a man with a mule."

      The goose draws alongside. He and Aunt Hespera regard one another like two countries.
    choices:
      - text: Hire her mule (take the lead, purse empty)
        to: the-lock
        sets: [IN THE LEAD, PURSE EMPTY]
      - text: Give her a goose to criticise (goose aboard)
        to: the-lock
        sets: GOOSE ABOARD
      - text: Sing a hauling song (take the lead, ?)
        to: the-lock
        sets: [IN THE LEAD, HAULING SONG]
        clears: AUNT ABOARD

  the-admiral:
    picture: admiral
    text: |
      At the first clang Fipps pulls over, taking you for the fire brigade. At the second, the Admiral comes over the side like a thrown pillow full of spanners.

      He inspects the crew. He bites the two he thinks show promise. Then he settles on Mudge's stool, a neck's length from the bottom tier, and gazes at the horizon while his head drifts slowly sideways.

      "That bird," calls Aunt Hespera from the towpath, "wants a firm hand. I have two."
    choices:
      - text: Let him have his nibble (cake wrecked)
        to: the-lock
        sets: CAKE WRECKED
      - text: Stop for Aunt's firm hands (Aunt aboard, fall behind)
        to: the-lock
        sets: AUNT ABOARD
        clears: IN THE LEAD
      - text: Buy a policeman's whistle (purse empty, ?)
        to: the-lock
        sets: [PURSE EMPTY, POLICE WHISTLE]
        clears: GOOSE ABOARD

  the-horse:
    text: |
      The new horse is called Retribution, and used to be in the cavalry. Susan is towed along beside him with an expression of polite interest. You pass Fipps so fast that his napkins come unfolded.

      Then a boy on a bridge starts his bugle practice. Retribution's ears go up. Ahead lies a sharp bend, and he appears to be planning to take it by storm.

      The dealer is pounding along behind. He has been offered more by a war, and would like to give you a refund.
    choices:
      - text: Take the refund (purse full, fall behind)
        to: the-lock
        clears: [PURSE EMPTY, IN THE LEAD]
      - text: Charge the bend (cake wrecked)
        to: the-lock
        sets: CAKE WRECKED
      - text: Have Aunt take the reins (Aunt aboard)
        to: the-lock
        sets: AUNT ABOARD

  the-laundry:
    text: |
      The laundry channel saves half a mile. It is also crossed by forty washing lines, at five different heights, and the cake has five tiers.

      You come out well ahead of Fipps, wearing other people's vests. The cake has been sliced more evenly than any caterer could have managed, and distributed about the deck.

      On the drying green some nuns put down their pegs and stare at it, fingers twitching. From astern comes the slap of large webbed feet getting up to speed.
    choices:
      - text: Stop and greet the nuns (fall behind, ?)
        to: the-lock
        sets: LAUNDRY NUNS
        clears: [IN THE LEAD, CAKE WRECKED]
      - text: Let the goose clean the deck (goose aboard)
        to: the-lock
        sets: GOOSE ABOARD
      - text: Pay for the vests (purse empty)
        to: the-lock
        sets: PURSE EMPTY

  the-lock:
    text: |
      Dawdle Lock takes one boat at a time, and is kept by Mr Ounce, who thinks that is a lot. Both barges have to wait while he finds his other glove. Beside the lock the river goes over a weir, with a noise like every bath in the world being let out.

      Fipps, turning to admire his own wake, runs gently into the mud. "I meant to park here," he calls.

      "There's a form for the lock," says Mudge. "I like the form. You get to keep the pencil."
    asides:
      - if: HAULING SONG
        text: 'Mudge''s log: *Sang. Aunt left at the first heave-ho, without using the plank.*'
      - if: POLICE WHISTLE
        text: 'Mudge''s log: *Blew whistle. Goose left at once, with a coat over his head. Do not wish to know what he has done.*'
      - if: LAUNDRY NUNS
        text: 'Mudge''s log: *Said good morning to some nuns. Cake now whole, and ironed.*'
    choices:
      - text: Shoot the weir (take the lead; if you fail, fall behind, cake wrecked)
        to: below-the-weir
        sets: [IN THE LEAD, SHOT THE WEIR]
        check: { stat: might, difficulty: 14, fail: under-the-weir }
      - text: Help Fipps out of the mud (fall behind, ?)
        to: the-favour
        sets: TOWED FIPPS
        clears: [IN THE LEAD, PURSE EMPTY]
      - text: Put the kettle on for Mr Ounce (take the lead, ?)
        to: the-tea
        sets: [IN THE LEAD, AUNT ABOARD]
      - text: Slip Mr Ounce a Tilapia (take the lead, goose off)
        to: the-fish
        needs: tilapia
        sets: IN THE LEAD
        clears: GOOSE ABOARD

  below-the-weir:
    picture: the-weir
    text: |
      For two seconds the *Second Opinion* is an aircraft. Everything on deck rises a foot, thinks it over, and comes down exactly where it was. Susan the horse takes the stairs.

      You land in the middle of the Dawdle Angling Club's annual match. Thirty anglers, who have not seen anything come out of this water since June, ask if they may weigh you.

      Their secretary says that the club has a fine, a raffle and a song, and that anything caught must submit to one of them. The song has a part for a goose.
    choices:
      - text: Pay the fine (purse empty)
        to: the-fair
        unless: PURSE EMPTY
        sets: PURSE EMPTY
      - text: Stay for the raffle (fall behind, ?)
        to: the-fair
        sets: CLUB RAFFLE
        clears: [IN THE LEAD, PURSE EMPTY]
      - text: Sing "The Goose and the Gudgeon" (goose aboard, ?)
        to: the-fair
        sets: [GOOSE ABOARD, LOCK SONG]
        clears: AUNT ABOARD

  under-the-weir:
    sets: [CAKE WRECKED, SHOT THE WEIR]
    clears: IN THE LEAD
    text: |
      You go over sideways. There is a long, white, thoughtful moment, and then the barge bobs up with a pike in the coal scuttle. There is cake on the cabin roof, cake along the tow rope, and a sugar swan in Mudge's ear.

      "I voted against," he says, "but I always do."

      Fipps, afloat again, comes through the lock and goes by with his hat over his heart. On the bank stands a convent with beautifully maintained gutters. It has a collecting box, and a card in the window: WATCHDOG WANTED, OR SIMILAR.
    choices:
      - text: Give the nuns all you have (purse empty, ?)
        to: the-fair
        unless: PURSE EMPTY
        sets: [PURSE EMPTY, WEIR NUNS]
        clears: CAKE WRECKED
      - text: Leave the goose with the nuns (goose off, ?)
        to: the-fair
        if: GOOSE ABOARD
        sets: WEIR NUNS
        clears: [GOOSE ABOARD, CAKE WRECKED]
      - text: Let Aunt direct the bailing (Aunt aboard, take the lead)
        to: the-fair
        sets: [AUNT ABOARD, IN THE LEAD]
      - text: Set the goose on the pike (goose aboard)
        to: the-fair
        sets: GOOSE ABOARD

  the-favour:
    text: |
      The *Immaculate* comes out of the mud with a noise that makes Fipps blush. He is so appalled at being helped that he stuffs your purse until it creaks, and takes the lock first so as not to have to look at you.

      "Nothing happened," he calls down. "However. If nothing *had* happened, a gentleman might entertain the aunt for you, or the goose. You would have to have the other. I am grateful, not ill."

      Behind him, his cook is selling a spare sail, at a price that happens to be everything you have.
    choices:
      - text: Aunt for him, goose for you (Aunt off, goose aboard)
        to: the-fair
        sets: GOOSE ABOARD
        clears: AUNT ABOARD
      - text: Goose for him, Aunt for you (goose off, Aunt aboard)
        to: the-fair
        sets: AUNT ABOARD
        clears: GOOSE ABOARD
      - text: Buy the sail (take the lead, purse empty)
        to: the-fair
        sets: [IN THE LEAD, PURSE EMPTY]

  the-tea:
    text: |
      Mr Ounce has not been offered tea since the canal was dug. He puts you through first, weeping slightly. When you turn round, Aunt Hespera is in the best chair, pouring. Nobody saw her move.

      "Tansy used to come to me on Thursdays," she says. "I corrected her handstands. Then one Thursday she was twenty." She straightens the long, flat parcel on her knee. "This tea is like a puddle with a past. Is there nothing to go with it?"

      There is a bun shop on the bridge, but the Admiral has never let a bun travel alone.
    asides:
      - unless: CAKE WRECKED
        text: Mr Ounce is looking at the bottom tier, and counting his savings.
      - if: CAKE WRECKED
        text: Mr Ounce is looking at what used to be the cake. He has his savings with him, and a spoon.
    choices:
      - text: Sell Mr Ounce a large helping (cake wrecked, purse full)
        to: the-fair
        sets: CAKE WRECKED
        clears: PURSE EMPTY
      - text: Send out for buns (purse empty, goose aboard)
        to: the-fair
        unless: PURSE EMPTY
        sets: [PURSE EMPTY, GOOSE ABOARD]
      - text: Stop and sing to cheer her (fall behind, ?)
        to: the-fair
        sets: LOCK SONG
        clears: [IN THE LEAD, AUNT ABOARD]

  the-fish:
    text: |
      Mr Ounce cannot accept gifts, but he can look at one. He looks at the Tilapia for some time, with his hat off, and hands it back. Thirty years on this canal, and he had thought fish were a figure of speech.

      He puts you through at once, and shuts the Admiral in the coal shed as an unlicensed vessel. The shed begins, slowly, to move down the towpath after you.

      "Anything else I can do?" says Mr Ounce. "I have very wide powers. Nobody's ever asked."
    choices:
      - text: Pay the fee to bar Aunt (Aunt off, purse empty)
        to: the-fair
        unless: PURSE EMPTY
        sets: PURSE EMPTY
        clears: AUNT ABOARD
      - text: Make Aunt your official pilot (Aunt aboard)
        to: the-fair
        sets: AUNT ABOARD
      - text: Wait for a goose licence (goose aboard, fall behind)
        to: the-fair
        sets: GOOSE ABOARD
        clears: IN THE LEAD

  the-fair:
    text: |
      By noon both barges are down to a crawl, because Nether Sopping is holding its Water Fair across the whole width of the canal. There are three gaps. One leads past the Sisters of Perpetual Repair, who have a stall. One goes through the poultry show. The third is the stage of a floating opera, where the soprano has been dying since ten.

      "I was going to be a lighthouse keeper," says Mudge, chalking up the slate. "They stay where they are, lighthouses."
    asides:
      - if: [AUNT ABOARD, GOOSE ABOARD]
        text: Aunt Hespera and the Admiral have divided the deck between them with a chalk line. The crew have the line.
      - if: IN THE LEAD
        unless: [AUNT ABOARD, GOOSE ABOARD]
        text: Behind you comes Fipps, and behind Fipps a tricycle and a goose. The crowd takes it for the parade.
      - if: CLUB RAFFLE
        text: 'Mudge''s log: *Won the raffle. Purse full. Second prize was maggots, and they were sorry for us.*'
      - if: LOCK SONG
        text: 'Mudge''s log: *Sang. Aunt is on the towpath with a bulrush in each ear.*'
      - if: WEIR NUNS
        text: 'Mudge''s log: *Nuns put the cake back together. Had to give up the swan. Had got used to it.*'
    choices:
      - text: Queue for the nuns (fall behind, ?)
        to: the-sisters
        clears: [IN THE LEAD, CAKE WRECKED]
      - text: Enter the poultry show (goose aboard)
        to: the-poultry
        sets: GOOSE ABOARD
      - text: Bluff through the opera (take the lead; if you fail, fall behind, purse empty)
        to: the-opera
        sets: [IN THE LEAD, TOOK THE STAGE]
        check: { stat: charm, difficulty: 13, fail: the-reviews }

  the-sisters:
    text: |
      Sister Bracket comes over the side with a trowel in her teeth. In four minutes the cake is better than new, and has a damp course. The other Sisters have meanwhile mended the pump, the stool and Mudge's way of standing.

      "No charge," she says, holding out a bucket marked ROOF. "Or lend us that goose for the pigeons, and keep the lady with the parcel on your boat. She's been telling us how to pray."

      Fipps's flag is dwindling in the distance. There is a short cut, through the middle of the coconut shy.
    choices:
      - text: Fill the roof bucket (purse empty)
        to: the-tunnel
        unless: PURSE EMPTY
        sets: PURSE EMPTY
      - text: Lend the goose, and take Aunt (goose off, Aunt aboard)
        to: the-tunnel
        sets: AUNT ABOARD
        clears: GOOSE ABOARD
      - text: Flee by the short cut (take the lead, ?)
        to: the-tunnel
        sets: [IN THE LEAD, CAKE WRECKED, COCONUT SHY]

  the-poultry:
    text: |
      Exhibitors have right of way, so you stand the Admiral on the cabin roof and call him an exhibit. The judge lifts one of his wings. There is a short interval, and a new judge. The first one's trousers are returned to him separately.

      The new judge awards him Best in Show from behind a door. The prize is a bag of silver, to be presented at a banquet, at which the winner may eat whatever he likes.

      The Admiral has known since breakfast what he likes. In the next tent, the sheepdog trials are short of somebody to blow the whistle.
    choices:
      - text: Hold the banquet (purse full, cake wrecked)
        to: the-tunnel
        sets: CAKE WRECKED
        clears: PURSE EMPTY
      - text: Stop to blow the whistle (fall behind, ?)
        to: the-tunnel
        sets: SHEEPDOG WHISTLE
        clears: [IN THE LEAD, GOOSE ABOARD]
      - text: Pay for the judge's trousers (purse empty)
        to: the-tunnel
        unless: PURSE EMPTY
        sets: PURSE EMPTY
      - text: Leave Aunt arguing the marks (Aunt off)
        to: the-tunnel
        if: AUNT ABOARD
        clears: AUNT ABOARD

  the-opera:
    text: |
      You glide on from the left, looking as much as possible like Fate. The soprano, who has been wondering how to end it, steps on to your bow and expires. The audience rises. Fipps, who tries to follow, is told that there is no second boat in the story.

      "They want an encore," she mutters, with her eyes shut. "Sing, and I'll die again. Or toll something. Or there's the bit where the temple falls on you. That pays, but it's real plaster, and we'd need somebody to be Doom."

      "Flat," says Aunt Hespera, of nobody in particular, in advance.
    choices:
      - text: Sing the encore, for a fee (purse full, ?)
        to: the-tunnel
        sets: OPERA SONG
        clears: [PURSE EMPTY, AUNT ABOARD]
      - text: Toll the bell and slip away (?)
        to: the-tunnel
        sets: [GOOSE ABOARD, OPERA BELL]
      - text: Do the temple, with Aunt as Doom (cake wrecked, Aunt aboard, purse full)
        to: the-tunnel
        sets: [CAKE WRECKED, AUNT ABOARD]
        clears: PURSE EMPTY

  the-reviews:
    sets: [PURSE EMPTY, TOOK THE STAGE]
    clears: IN THE LEAD
    text: |
      You glide on from the left, looking as much as possible like Fate. Unfortunately the opera is set in a desert.

      The soprano sits up. The manager turns your purse inside out and keeps whatever falls, including the fluff. A critic in the front row is heard asking how to spell *barge*, and Fipps slips through behind the scenery, disguised as a mirage.

      You may leave when you have done something useful. The chorus is a voice short, the interval tea is not made, and the raffle has no takers.
    choices:
      - text: Sing in the chorus, at speed (take the lead, ?)
        to: the-tunnel
        sets: [IN THE LEAD, OPERA SONG]
        clears: AUNT ABOARD
      - text: Send the goose for the kettle (goose off, ?)
        to: the-tunnel
        sets: [AUNT ABOARD, OPERA KETTLE]
        clears: GOOSE ABOARD
      - text: Raffle the cake by the handful (cake wrecked, ?)
        to: the-tunnel
        sets: [CAKE WRECKED, OPERA RAFFLE]
        clears: PURSE EMPTY

  the-tunnel:
    picture: three-doors
    text: |
      Bishop's Tunnel was dug by three brothers who were not speaking, so it has three water doors. There was once a sign explaining them, and there is still a sign apologising for its removal.

      The green door is humming. The blue door has a very nice doormat. Under the red door, something has been pushing out crumbs.

      "I went through one of these as a boy," says Mudge. "I remember thinking, never that one again." Everybody waits. "It was dark," he says.
    asides:
      - if: CAKE WRECKED
        text: Somebody has stood the sugar bride on the largest remaining piece. She appears to be signalling for help.
      - if: COCONUT SHY
        text: 'Mudge''s log: *Went through coconut shy. A small boy got all five tiers, and has won a goldfish.*'
      - if: SHEEPDOG WHISTLE
        text: 'Mudge''s log: *Blew whistle. Goose went overboard, penned six sheep and came second.*'
      - if: OPERA SONG
        text: 'Mudge''s log: *Sang. Aunt is following by road, and has asked for her money back. She had not paid any.*'
      - if: OPERA BELL
        text: 'Mudge''s log: *Tolled bell. Goose on deck with a napkin round his neck. Did not ask for whom it tolled.*'
      - if: OPERA KETTLE
        text: 'Mudge''s log: *Goose not back. Kettle came without him, carried by Aunt.*'
      - if: OPERA RAFFLE
        text: 'Mudge''s log: *Raffled cake. Purse full. Every ticket a winner, up to the elbow.*'
    choices:
      - text: Green door, which hums (goose off, ?)
        to: the-green-door
        sets: IN THE LEAD
        clears: GOOSE ABOARD
      - text: Blue door, with the doormat (cake whole, ?)
        to: the-blue-door
        sets: PURSE EMPTY
        clears: CAKE WRECKED
      - text: Red door, with the crumbs (fall behind, ?)
        to: the-red-door
        sets: [GOOSE ABOARD, WOKE THE BISHOP]
        clears: IN THE LEAD

  the-green-door:
    text: |
      The hum is a millrace. It takes the barge by the nose and fires her through the hill like a pea. The Admiral is last seen going backwards up a ventilation shaft, with his feet out, composing a complaint.

      You shoot into a cavern, well ahead of Fipps, and spin there. Aunt Hespera's voice rings off the roof, asking who is responsible for these stalactites. There is a turnstile, and a very low arch marked SHORT CUT: NO HATS. She has never removed hers for anybody. Beside the shaft hangs a bell, for emergencies.
    choices:
      - text: Duck into the short cut (Aunt off, ?)
        to: the-last-mile
        sets: [CAKE WRECKED, LOW ARCH]
        clears: AUNT ABOARD
      - text: Pay at the turnstile (purse empty)
        to: the-last-mile
        unless: PURSE EMPTY
        sets: PURSE EMPTY
      - text: Ring the bell and await rescue (fall behind, ?)
        to: the-last-mile
        sets: [GOOSE ABOARD, RESCUE BELL]
        clears: IN THE LEAD
      - text: Let Aunt steer (Aunt aboard, cake wrecked)
        to: the-last-mile
        sets: [AUNT ABOARD, CAKE WRECKED]

  the-blue-door:
    text: |
      It is a hotel. Before anyone can object, the barge has been shown to a berth, Susan has been given a robe, and six pastry chefs have taken the cake away and brought it back perfect, with a mint on it.

      The bill comes on a trolley. The manager accepts the entire contents of the purse, and does not embarrass you by looking.

      "We do pay guests to leave," he murmurs, "if they make a sufficient scene." Across the lobby, Aunt Hespera is taking off her gloves. The goose has found the fountain.
    choices:
      - text: Let Aunt make the scene, in full (Aunt aboard, purse full, fall behind)
        to: the-last-mile
        sets: AUNT ABOARD
        clears: [PURSE EMPTY, IN THE LEAD]
      - text: Let the goose make the scene (goose aboard, purse full, cake wrecked)
        to: the-last-mile
        sets: [GOOSE ABOARD, CAKE WRECKED]
        clears: PURSE EMPTY
      - text: Leave Aunt inspecting the rooms (Aunt off)
        to: the-last-mile
        clears: AUNT ABOARD

  the-red-door:
    text: |
      You bump into something soft, and eleven thousand bats get up. Under them is the Bishop, in a hammock, with a loaf. He came to bless the tunnel and found it restful. When you can see again, most of the loaf is on your deck, inside the Admiral.

      "Is it a wedding?" says the Bishop. "I believe I'm taking it. Don't wait, I have a punt."

      Fipps is long gone. The Bishop feels responsible, and asks if he can offer you anything from the lost property.
    choices:
      - text: A church organ, to blow you on (take the lead, cake wrecked)
        to: the-last-mile
        sets: [IN THE LEAD, CAKE WRECKED]
      - text: A whistle with a reward on it (purse full, ?)
        to: the-last-mile
        sets: LOST WHISTLE
        clears: [PURSE EMPTY, GOOSE ABOARD]
      - text: A hymn book, to sing from (?)
        to: the-last-mile
        sets: HYMN BOOK
        clears: AUNT ABOARD
      - text: The vestry kettle (?)
        to: the-last-mile
        sets: [AUNT ABOARD, VESTRY KETTLE]

  the-last-mile:
    text: |
      The canal opens into a lake, and there is the island, all bunting. The towpath ends, so Susan climbs aboard and watches you row.

      Off to the left, Fipps has wound forty yards of tablecloth round his rudder. A customs launch is putting out from the right. Between them bobs a raft of nuns, mending a buoy.

      "Three more votes," says Mudge. "If you've promised anybody anything, this is when they find out."
    asides:
      - if: AUNT ABOARD
        text: Aunt Hespera has gone quiet in the bow. "I taught that child her handstands," she tells the water. "Every Thursday."
      - unless: AUNT ABOARD
        text: The tricycle turns out to float. "I taught that child her handstands," Aunt Hespera is telling a moorhen. "Every Thursday."
      - if: LOW ARCH
        text: 'Mudge''s log: *Arch lower than advertised. Cake now about two inches tall, but very wide.*'
      - if: RESCUE BELL
        text: 'Mudge''s log: *Rang for rescue. Goose came down the shaft, expecting dinner. Do not feel rescued.*'
      - if: LOST WHISTLE
        text: 'Mudge''s log: *Tested whistle before claiming reward. Goose left through a gap meant for bats.*'
      - if: HYMN BOOK
        text: 'Mudge''s log: *Sang number 94. Aunt went round by the hill.*'
      - if: VESTRY KETTLE
        text: 'Mudge''s log: *Lit stove under kettle. Looked up. Aunt.*'
    choices:
      - text: Help Fipps with his rudder (fall behind, ?)
        to: the-rudder
        clears: [IN THE LEAD, PURSE EMPTY]
      - text: Hire the raft of nuns (purse empty, ?)
        to: the-raft
        unless: PURSE EMPTY
        sets: PURSE EMPTY
        clears: CAKE WRECKED
      - text: Talk your way past customs (take the lead; if you fail, Aunt off, goose off)
        to: the-customs
        sets: IN THE LEAD
        check: { stat: wits, difficulty: 15, fail: the-search }
      - text: Let Susan sniff a Might Draught (take the lead)
        to: the-outboard
        needs: might-draught
        sets: IN THE LEAD

  the-rudder:
    picture: fipps
    text: |
      It takes ten minutes to unwind him. Fipps, looking like a man having a tooth out, fills your purse. He pulls a length ahead, and then can't quite bring himself to go.

      "I have won fourteen Boathooks," he says. "I keep them in the bath. Nobody on my boat has ever disagreed with me, you know. What is it like?"

      Several of you tell him, differently.

      "Marvellous," says Fipps, and dabs his moustache with one of the napkins. "Name something. Quickly, before I recover."
    asides:
      - if: TOWED FIPPS
        text: '"*Twice*," he adds. "In one day. I shall have to move house."'
    choices:
      - text: Buy the lead from him (take the lead, purse empty)
        to: the-jetty
        sets: [IN THE LEAD, PURSE EMPTY]
      - text: Give him Aunt; take the goose (Aunt off, goose aboard)
        to: the-jetty
        if: AUNT ABOARD
        sets: GOOSE ABOARD
        clears: AUNT ABOARD
      - text: Have him fetch Aunt over (Aunt aboard)
        to: the-jetty
        unless: AUNT ABOARD
        sets: AUNT ABOARD
      - text: Cut him a slice from the bottom (cake wrecked)
        to: the-jetty
        unless: CAKE WRECKED
        sets: CAKE WRECKED
      - text: Ask only for a napkin (no change)
        to: the-jetty
        if: CAKE WRECKED

  the-raft:
    text: |
      The nuns take the purse, darn it, and hand it back empty. Then they put scaffolding round the cake. When it comes down, all five tiers are perfect and the sugar bride has been given a pension.

      "That's the structure seen to," says the eldest. She looks at Aunt Hespera, who is holding a long, flat parcel clear of the spray and pretending not to look at the island. "That one's been cracked for years. Wants putting next to the other piece. Or she can stop with us. Or that bird would make a tug. We've time for one more job."
    choices:
      - text: Have Aunt bolted to the deck (Aunt aboard)
        to: the-jetty
        sets: AUNT ABOARD
      - text: Leave them Aunt; take the goose (Aunt off, goose aboard)
        to: the-jetty
        sets: GOOSE ABOARD
        clears: AUNT ABOARD
      - text: Have the goose rigged as a tug (goose off, take the lead)
        to: the-jetty
        sets: IN THE LEAD
        clears: GOOSE ABOARD

  the-customs:
    text: |
      You explain that the cake is a hat, the horse is the captain, and the rest of you are ballast. The officer finds that he has a box for each of these, and is so pleased that he goes off to count Fipps's napkins one at a time.

      He leaves you a blank permit, good for one import. Mudge holds it by the edges. It would cover an aunt or a goose, but not both. Or there is a bumpy short cut over the oyster beds, where a permit can always be sold.
    choices:
      - text: Import one aunt (Aunt aboard, goose off)
        to: the-jetty
        sets: AUNT ABOARD
        clears: GOOSE ABOARD
      - text: Import one goose (goose aboard, Aunt off)
        to: the-jetty
        sets: GOOSE ABOARD
        clears: AUNT ABOARD
      - text: Sell it along the short cut (purse full, ?)
        to: the-jetty
        sets: [CAKE WRECKED, OYSTER BEDS]
        clears: PURSE EMPTY

  the-search:
    clears: [AUNT ABOARD, GOOSE ABOARD]
    text: |
      You say that you have nothing to declare. "I have," says Aunt Hespera, and does, for a quarter of an hour, beginning with the officer's collar.

      He impounds her as a sharp instrument. He impounds the Admiral as the same. They sit side by side in the launch with labels on, and for the first time all day seem to be enjoying somebody's company.

      The officer will release one for a fee, or both if he may search the cake, with a spade. Otherwise he will let them go when he can't stand it any longer, which should be about five minutes after you leave.
    choices:
      - text: Pay to free Aunt (Aunt aboard, purse empty)
        to: the-jetty
        unless: PURSE EMPTY
        sets: [AUNT ABOARD, PURSE EMPTY]
      - text: Pay to free the goose (goose aboard, purse empty)
        to: the-jetty
        unless: PURSE EMPTY
        sets: [GOOSE ABOARD, PURSE EMPTY]
      - text: Let him dig (Aunt aboard, goose aboard, cake wrecked)
        to: the-jetty
        sets: [AUNT ABOARD, GOOSE ABOARD, CAKE WRECKED]
      - text: Leave them; wait for a receipt (fall behind)
        to: the-jetty
        clears: IN THE LEAD

  the-outboard:
    text: |
      One sniff of the cork is enough. Susan, who has walked at two miles an hour for nineteen years, hangs her back legs over the stern and begins to kick.

      The bow comes up. Fipps is a dot astern, with a fish in his hat. Mudge is heard to say "Whee," and afterwards asks for it to be struck from the log.

      There is the question of slowing down. The marquee boat is soft, but expensive. The Admiral has a five-foot wingspan, and would stop you all at once. Aunt Hespera has a voice that works on horses.
    choices:
      - text: Ask the goose to be a parachute (goose aboard, cake wrecked)
        to: the-jetty
        sets: [GOOSE ABOARD, CAKE WRECKED]
      - text: Hit the marquee boat (purse empty)
        to: the-jetty
        unless: PURSE EMPTY
        sets: PURSE EMPTY
      - text: Have Aunt speak to Susan (Aunt aboard, fall behind)
        to: the-jetty
        sets: AUNT ABOARD
        clears: IN THE LEAD

  the-jetty:
    text: |
      Fifty yards. The ushers will admit only those who arrive by barge, as Aunt Hespera and the Admiral both know. One jump would still take either of them on or off. The *Immaculate* is so close that you can smell the wax. On the jetty somebody in a veil and gumboots is shading her eyes.

      "Last vote," says Mudge. "No surprises in this one. You get what it says, and the rest stays as it is on the slate." He shuts his eyes.
    asides:
      - if: OYSTER BEDS
        text: 'Mudge''s log: *Crossed oyster beds. Felt every oyster. So did the cake.*'
    choices:
      - text: Hit the beach at full speed (take the lead, cake wrecked)
        to: the-gangplank
        unless: IN THE LEAD
        sets: [IN THE LEAD, CAKE WRECKED]
      - text: Stop to patch the cake (cake whole, fall behind)
        to: the-gangplank
        if: [IN THE LEAD, CAKE WRECKED]
        clears: [IN THE LEAD, CAKE WRECKED]
      - text: Brake hard (cake wrecked, fall behind)
        to: the-gangplank
        if: IN THE LEAD
        unless: CAKE WRECKED
        sets: CAKE WRECKED
        clears: IN THE LEAD
      - text: Pay Aunt's landing fee (Aunt aboard, purse empty)
        to: the-gangplank
        unless: [AUNT ABOARD, PURSE EMPTY]
        sets: [AUNT ABOARD, PURSE EMPTY]
      - text: Take Aunt, who pays her way (Aunt aboard, purse full)
        to: the-gangplank
        if: PURSE EMPTY
        unless: AUNT ABOARD
        sets: AUNT ABOARD
        clears: PURSE EMPTY
      - text: Buy Aunt a tour of the lake (Aunt off, purse empty)
        to: the-gangplank
        if: AUNT ABOARD
        unless: PURSE EMPTY
        sets: PURSE EMPTY
        clears: AUNT ABOARD
      - text: Let the ushers pay to lose Aunt (Aunt off, purse full)
        to: the-gangplank
        if: [AUNT ABOARD, PURSE EMPTY]
        clears: [AUNT ABOARD, PURSE EMPTY]
      - text: Lure the goose with icing (goose aboard, cake wrecked)
        to: the-gangplank
        unless: GOOSE ABOARD
        sets: [GOOSE ABOARD, CAKE WRECKED]
      - text: Stop to evict the goose (goose off, fall behind)
        to: the-gangplank
        if: GOOSE ABOARD
        clears: [GOOSE ABOARD, IN THE LEAD]
      - text: Touch nothing (arrive as you are)
        to: the-gangplank

  the-gangplank:
    text: |
      The *Second Opinion* arrives. Mudge opens one eye, counts the crew, and puts away his chalk. Two hundred guests come down the lawn, with Tansy Pell in front, holding up her hem.

      "You made it!" she says. "We can't find the ring, so I could do with some good news. What have you brought me?"
    asides:
      - if: IN THE LEAD
        text: Somebody hands Mudge the Golden Boathook. He asks who he should give it to, and has to be told twice, and sits down on a bollard.
      - unless: IN THE LEAD
        text: Fipps is already ashore with the Golden Boathook. He is looking round for somebody to show it to, and his crew are all agreeing that it is very nice.
      - if: PURSE EMPTY
        text: The purse is empty. The mooring costs a penny, and you have to borrow it from a bridesmaid.
      - unless: PURSE EMPTY
        text: The purse is full. There is already a motion to divide it, and four amendments.
      - if: WOKE THE BISHOP
        text: The Bishop poles in behind you, waves, and puts on his mitre. A bat leaves it.
      - unless: WOKE THE BISHOP
        text: The Bishop, who was found asleep in a tunnel, is being carried up the lawn in his hammock.
    choices:
      - text: Lower the gangplank
        to: everybody
        if: [AUNT ABOARD, GOOSE ABOARD]
        unless: CAKE WRECKED
      - text: Lower the gangplank
        to: thursdays
        if: AUNT ABOARD
        unless: [GOOSE ABOARD, CAKE WRECKED]
      - text: Lower the gangplank
        to: best-goose
        if: GOOSE ABOARD
        unless: [AUNT ABOARD, CAKE WRECKED]
      - text: Lower the gangplank
        to: as-ordered
        unless: [AUNT ABOARD, GOOSE ABOARD, CAKE WRECKED]
      - text: Lower the gangplank
        to: trifle
        if: [AUNT ABOARD, CAKE WRECKED]
      - text: Lower the gangplank
        to: the-admirals-feast
        if: [GOOSE ABOARD, CAKE WRECKED]
        unless: AUNT ABOARD
      - text: Lower the gangplank
        to: spoons
        if: CAKE WRECKED
        unless: [AUNT ABOARD, GOOSE ABOARD]

endings:
  everybody:
    title: Any Just Cause
    text: |
      The cake goes up the lawn in five perfect tiers, with Aunt Hespera on one side and the Admiral on the other, each making sure that the other doesn't touch it. The ring is inside, so the couple make do with one off a napkin.

      When the Bishop asks whether anyone knows of an impediment, two hundred heads turn. Aunt Hespera draws breath. She has a list: it is what was in the parcel. At that moment the Admiral bites the groom, and she finds that it has all been said.

      "Welcome to the family," she tells one of them. They leave together on the tricycle, the goose in the basket, navigating.
    reward: { coins: 350, items: { magical-bait: 1 } }

  thursdays:
    picture: handstand
    title: Thursdays
    text: |
      The cake is perfect, and has the ring in it, and nobody is looking at it. Aunt Hespera walks down the plank and holds out the long, flat parcel.

      It is a cake knife, wrapped in crayon drawings, dozens of them. Every one shows a small girl upside down and a tall black triangle holding her ankles.

      "You *kept* them," says Tansy.

      "The legs are wrong," says Aunt Hespera, who seems to have something in both eyes.

      Tansy hands her bouquet to the groom and does a handstand, in the dress. It is corrected. They settle on Thursdays.
    reward: { coins: 350, items: { majestic-water: 1 } }

  best-goose:
    title: Given Away by a Goose
    text: |
      The Admiral has come nine miles for this cake, and now that it stands before him, whole and shining, he finds that he cannot do it. What would he follow tomorrow? He escorts it up the lawn instead, and then, since nobody dares to stop him, escorts the bride up the aisle.

      He stares at the third tier until somebody looks, and finds the ring. He is in the middle of all the portraits. Aunt Hespera, who watched from the reeds through a telescope, writes to say that he was the only one who stood up straight.
    reward: { coins: 300, items: { magical-bait: 1 } }

  as-ordered:
    title: Exactly as Ordered
    text: |
      One cake, five tiers, no passengers. The wedding goes without a hitch, apart from the intended one. Even the ring turns up, in the first slice. Nobody is bitten or told about their posture. By four o'clock people are looking at their watches.

      "It's just what I asked for," says Tansy. She keeps glancing at the lake, where a tricycle and a goose are going slowly round in the dusk.

      In the end she cuts two large slices, hitches up her dress, and asks what you would charge to take a bride out there. It goes to a vote. Mudge is on the winning side, and has to lie down.
    reward: { coins: 400 }

  trifle:
    title: A Mere Trifle
    text: |
      Tansy looks at the buckets of cake. Then she sees who is standing behind them, and her chin starts to go.

      "Stand up straight," says Aunt Hespera. "Who ordered a cake? Cakes are vulgar. You ordered a *trifle*. You, fetch custard. You, the horse trough, and scrub it. Bishop, cherries."

      She unwraps the long, flat parcel. It is a trifle spoon. She has always had a feeling about barges.

      The trifle is nine feet long, and the groom gets the helping with the ring in it. Aunt Hespera has been waiting all her life for something to be really wrong, and she is magnificent. The invitation to the first christening is delivered by hand.
    asides:
      - if: GOOSE ABOARD
        text: The Admiral is found on Tuesday, under the last of the custard, asleep.
    reward: { coins: 300, items: { wondrous-vinegar: 1 } }

  the-admirals-feast:
    title: The Admiral's Feast
    text: |
      You bring the cake ashore in six buckets and one goose. He has to be rolled.

      There is an awful silence. Then the Admiral hiccups, and the wedding ring skips across the jetty and settles against Tansy's gumboot. Nobody can explain it, and nobody is keen to try.

      She laughs until her veil comes off. The guests dine on napkins and cheese, and it is now thought unlucky in those parts to marry with a ring that has not been inside a goose. Far out on the lake, a voice says that it told you so.
    reward: { coins: 250, items: { magical-bait: 1 } }

  spoons:
    title: Bring Your Own Spoon
    text: |
      There is no aunt, and no goose, and in the ordinary sense no cake. It is more of a coating.

      Tansy runs a finger along the rail and tastes it. "Oh, that's lovely," she says. "Is it all like that?" And she sends for two hundred spoons.

      So the reception is held on the barge, and to a large extent consists of it. The groom finds the ring in the pump, while licking it. By moonrise the *Second Opinion* is cleaner than she has ever been, and Fipps is asking quietly what you use.
    reward: { coins: 250, items: { wondrous-vinegar: 1 } }
