# Where a suspect may spend the night, by its id in places.yaml. `at` holds the place's name, with its preposition.
# Each kind of clue has two lines or more, which give its fact and no other: `dropped` needs {thing}, `whiff` {smell} and `absent` {who}.
# A witness is a local, and never one of the suspects.
geffen:
  says:
    at: in Geffen town square
    dropped:
      - >-
        You tip a runaway cauldron on its back and hold it there, legs going. It sat down on something here in the
        night, and the dent in its bottom is the exact shape of {thing}.
      - >-
        You lift the horse out of the way, and then the trough. Behind them the pavement artist has chalked what he saw
        in the square last night: {thing}, with highlights.
    empty:
      - >-
        The cobbles keep a note of everyone who passes, on their undersides. You turn over nine hundred. None of the
        suspects came last night, and the cobbles all have to go back.
      - >-
        Each night the council spreads a net over the square, for people who teleport badly, and it catches all comers.
        You haul it in. One slipper, one dentist, none of the suspects.
    whiff:
      - >-
        The library door has a new riddle: “What was carried into the square last night, and smelt of {smell}?” After an
        hour you deduce that it really happened, and the door is just being nosy.
      - >-
        Each gargoyle on the town hall has a different allergy. You check the wet hankies against the doctor's list, and
        find that something carried below them last night smelt of {smell}.
    clean:
      - >-
        Wrongdoing in the square makes the statue of Ymir raise an eyebrow, which takes a week to come down. You borrow
        a spirit level. Dead flat. Wherever the crime was done, it wasn't here.
      - >-
        “No, it wasn't done here, worse luck,” says the postcard seller, when you point out that his Scene of the Crime
        is last year's Band Night with a cross on it. “Forty years I've had this pitch.”
      - >-
        You read the by-laws. A crime in the square counts as a stall, and the town hall has never failed to charge for
        a stall. No bill has gone out, so it was done somewhere else.
    absent:
      - >-
        You address the cat on the town hall roof as Doctor. She spent the night disapproving of everything in the
        square, she says, and at no point had to disapprove of {who}.
      - >-
        The pigeons let you see last night's list of targets, as a friend. {Who} never came into the square. They had
        been rather looking forward to it.
      - >-
        “{Who}? Not last night,” says the lamplighter, once you have admired his ladder. “I make every shadow in this
        square myself, and I never made that one.”
    crowd:
      - >-
        You scratch the bench behind its armrest until it talks. At least two of the suspects sat on it together last
        night. It can't say who, as it only ever meets people from the one angle.
      - >-
        The town crier, flattered to be asked, tells you in strict confidence that AT LEAST TWO OF THE SUSPECTS WERE
        HERE TOGETHER. He didn't catch the names. He was talking.

holgrehenn-store:
  says:
    at: at Holgrehenn Store
    dropped:
      - >-
        A troll has dozed off on the shop scales, waiting for a refund. You lift him, and find a ticket from last night:
        the scales weighed {thing}, not from stock, and told its fortune.
      - >-
        You shift forty crates of pegs to reach the shelf that never gets dusted. Somebody rested {thing} on it last
        night, and the outline is so good that it has been given a price tag.
    empty:
      - >-
        A delivery of anvils filled the shop to the ceiling at closing time. You carry out all three hundred, looking
        between them. None of the suspects was in here last night. The dark barely fitted.
      - >-
        Anybody in the shop after hours is politely put away in the cellar and given a shelf number. You heave up the
        trapdoor. Last night's intake was one moth, and none of the suspects.
    whiff:
      - >-
        Nothing is wasted here. You comb the overnight stock book, and there it is under Sundries: one smell of {smell},
        off something carried in last night, slightly used.
      - >-
        You notice that the brooms are all sweeping the same patch of air, and put your nose in it. Something was
        carried through here last night, and it smelt of {smell}.
    clean:
      - >-
        Whatever happens in this shop appears in the ledger, down to a sigh on the fourth of March. You add up the
        Misdeeds column twice and get nought. The crime was done elsewhere.
      - >-
        You reconstruct the crime in the aisle, to see how it would have gone. You get as far as moving one elbow, and
        owe for a dozen jugs. Nobody did it in this shop.
      - >-
        The shop's insurance trebles by itself the moment that a crime is done on the premises. You read the small
        print, and then the smaller. Still ninepence. It didn't happen here.
    absent:
      - >-
        You assure the crate that breathes that it is a very ordinary crate. Much relieved, it says that it had an eye
        to the knothole all night, and {who} was never in the shop.
      - >-
        “{Who}? Not in last night, I'm afraid,” says the till, which has taken a fancy to you. “We could do you
        something similar in beige.”
      - >-
        The dragon has been at the till all night, hunting for change. You tell her to take her time. “You're the first
        to say so, dear. No, {who} wasn't here. I'd have asked for a penny.”
    crowd:
      - >-
        A little polish, and the shop bell tells all. At least two of the suspects were in here together last night. It
        can't say which, since it shuts its eyes when it rings.
      - >-
        You tell the dressmaker's dummy that the price tag suits her. Two of the suspects were in together, she
        confides, if not more. She would know them anywhere, had she come with a head.

taal-lake:
  says:
    at: at Taal Lake
    dropped:
      - >-
        You prise up a slab of lava that was still soft at midnight. Somebody put {thing} down on it for a moment, and
        geologists will be able to prove it for a million years.
      - >-
        You beat the lava crab at arm-wrestling, best of nineteen, and win a look at the toll slate. Last night, under
        Luggage, it wrote “{thing}”.
    empty:
      - >-
        The giant's soap has been wedged in the only way to the lake since yesterday teatime. You shove it clear, on the
        ninth try. It hasn't a mark on it: none of the suspects came.
      - >-
        Ash fell at dusk, fine enough to take the print of a passing thought. You row all round the lake, then carry the
        boat up the island and look there. Not one suspect has been.
    whiff:
      - >-
        The lake's steam rises all night and drips off the crater in order. You count back to the three o'clock drip,
        and sniff. Something that smelt of {smell} was carried by.
      - >-
        Pumice is mostly holes, and the holes keep things. You pick out a piece that cooled last night and crack it like
        an egg. Out comes a smell of {smell}, from something that was being carried past.
    clean:
      - >-
        The little volcano copies any bad behaviour that it sees, at once and for days. You observe it for an hour,
        taking notes. It is sharing its pebbles. The crime wasn't done here.
      - >-
        Your theory that it was done here runs to nine pages, and you read it aloud on the shore. By page four you have
        proved beyond doubt that it wasn't. The giant asks you to go on anyway, as he was nearly asleep.
      - >-
        You study the geologist's needle, which once went right off the paper over a pinched biscuit. You could hang
        washing on last night's line. Whoever did it, did it somewhere else.
    absent:
      - >-
        The giant, once you have admired his rubber duck, says that he sat up in the lake all night getting wrinklier,
        and {who} never came. He is quite sure, because he would have screamed.
      - >-
        {Who} wasn't here last night. You have it from the lava crab, who counts everybody in at the toll, and who tells
        you over a long lunch that what it really wanted was to dance.
      - >-
        The woman who boils eggs in the shallows gives you one for your nice manners. “{Who}? No, love. I was here till
        dawn, and I look up every three minutes.”
    crowd:
      - >-
        You do all the voices in its bedtime story, and the little volcano owns up to peeping. At least two of the
        suspects were here together last night. Which ones? Grown-ups.
      - >-
        The attendant at the hot springs, once you have praised his folding, recalls handing towels to suspects last
        night: two at the least, side by side. He can't help with faces. It was all steam.

galathea-deep:
  says:
    at: in the Galathea Deep
    dropped:
      - >-
        You wind up the diving bell, all six miles. The pressure down there stamps whatever goes by into the brass, and
        last night it got {thing}, very crisp.
      - >-
        You unbend one of the kraken's arms, which takes both of yours and a foot. It brushed against something in the
        night, and the suckers are still holding the shape of {thing}.
    empty:
      - >-
        The Deep has a lid, which is put on in the evening to keep the dark in. You heave it off. The limpets round the
        rim have slept right through, so none of the suspects went down.
      - >-
        Every visitor borrows a numbered lead weight, for the journey down. You haul up the rack and go through the lot.
        Only the whale took one last night, and no suspect came at all.
    whiff:
      - >-
        A bubble takes hours to get up from the bottom. You do the sum, row to the spot, and have your nose ready when
        it bursts. Something that smelt of {smell} was carried down there last night.
      - >-
        Sponges take in everything. You work out which one was on nights, and squeeze it an hour at a time. Just after
        midnight comes a smell of {smell}, off something that was being carried past.
    clean:
      - >-
        The sunken orchestra can't help going into a minor key when there is villainy afoot. You read through last
        night's parts. Polkas, until dawn. The crime was not done here.
      - >-
        “A crime? Down here? Without me?” The anglerfish holds the sole rights, and you go through its licence twice
        without finding a loophole. It wasn't done in the Deep, though franchises are available.
      - >-
        At this depth a misdeed is squeezed into a small black pearl. You calculate where one would have rolled, and
        find only a very old cufflink. It was done somewhere else.
    absent:
      - >-
        You let the anglerfish tell you about an opportunity. It tells every soul who comes down here, and is sorry to
        say that {who} missed out last night by not coming.
      - >-
        Something with no eyes and a great many teeth comes up to be tickled. It felt every face in the Deep last night,
        it says, and {who} wasn't here. Lower. Left a bit.
      - >-
        You ask the kraken how the knot is, and stay for the answer. “No, {who} wasn't here,” it says at last. “I've
        been stuck facing the entrance since the ice age.”
    crowd:
      - >-
        You call for an encore, and the sunken orchestra's conductor is yours. He had an audience last night! At least
        two of the suspects, in the same row. Naturally he had his back to them.
      - >-
        “Bumped into some of your suspects,” says a whale, when you have told her how enormous she is looking. “Two,
        anyway, in a clump. Don't ask me who. It's six miles to the nearest window.”

dagupan-mangrove-forests:
  says:
    at: in the Dagupan Mangrove Forests
    dropped:
      - >-
        You wrestle the wandering mangrove to a halt and lift it for a look underneath. It stubbed a root on {thing}
        here last night, and has the bruise, correct in every detail.
      - >-
        You hold the crocodile ferry's jaws open and read the cargo list, which she keeps inside. Last night she took
        {thing} from one tree to the next, as hand luggage.
    empty:
      - >-
        The mangroves link roots at dusk, and nothing bigger than a prawn gets in without snapping one. You bend back
        three miles of them, all whole. No suspect was here last night.
      - >-
        You wade in up to the chin and shake the trees one at a time. Down come nine crabs, an umbrella and a surveyor,
        who has been hoping for rescue since June. None of the suspects came here.
    whiff:
      - >-
        The oysters shut at midnight, each on a mouthful of air. You tell one half a joke, and it opens to ask for the
        rest. Something was carried past it that smelt of {smell}.
      - >-
        You decode last night's minutes of the Firefly Parliament. Item nine: that something being carried through the
        chamber smells of {smell}. It is the only thing that they have ever agreed on.
    clean:
      - >-
        Mangroves are easily shocked, and pick up their roots like skirts at any wrongdoing. You check the hems against
        the tide table. All down. The crime was done elsewhere.
      - >-
        It wasn't done here. The Firefly Parliament held an inquiry at dawn, with each side longing to blame the other,
        and both have had to admit it. You read the whole report by the light of its authors.
      - >-
        A fiddler crab will point at the scene of a crime for days. It is what the big claw is for. You take bearings on
        four thousand of them, and they are only waving. It didn't happen here.
    absent:
      - >-
        You ask after the crocodile's sixty children, by name. Somewhere in the fifties she softens, and tells you that
        {who} wasn't here last night, on top or inside.
      - >-
        “{Who}? Never came,” says an oyster. “Never came,” says the next oyster. You thank them both warmly, and see
        eight thousand more drawing breath.
      - >-
        The heron has stood on one leg since yesterday, and you are the first to say how well. “Never blinked,” he says,
        “and {who} never came. You haven't seen another leg about?”
    crowd:
      - >-
        You call a firefly Right Honourable, and it leaks. At least two of the suspects were here together last night.
        It can't name them, as the House had just voted to go dark.
      - >-
        You taste the old salt-maker's salt and ask for seconds. Suspects, yes, she says, two or more, all on the one
        root. Which? There was a tree in the way. There generally is.

mindanao-current:
  says:
    at: on the Mindanao Current
    dropped:
      - >-
        You row until you overtake last night's water. It has been in too much of a hurry to tidy up, and there is still
        a hole in it the exact shape of {thing}.
      - >-
        You heave the Merfolk Customs' filing cabinet into the boat and wring out the top form. Declared last night, for
        personal use: {thing}. The signature has swum off.
    empty:
      - >-
        The Equator has come loose again, and lay across the current all night like a tripwire. You haul it in. It has
        caught two coconuts and a bit of summer. None of the suspects came this way.
      - >-
        There is no getting on the current except by the turnstile. You swim out and wrench the barnacles off its
        counter. Eleven turtles and a wardrobe, and not one suspect all night.
    whiff:
      - >-
        Last night's air is forty miles downstream by now, but you can read a timetable, and you meet it where it
        changes for Borneo. Something that was carried here smelt of {smell}.
      - >-
        You bet Gerald the typhoon that he hasn't kept last night's wind. He blows the lot at you. It went past
        something that was being carried here, and it still smells of {smell}.
    clean:
      - >-
        The current is always late, and leaves out no excuse. You go through this morning's note: headwinds, a slow raft
        in front, its knees. No crime is mentioned, so none was done here.
      - >-
        With a ruler, a chart and an orange, you prove that the crime cannot have been done here. A passing turtle
        checks your working, agrees with it, and eats the proof.
      - >-
        Merfolk Customs charge duty on every crime in their waters, and have never missed one. You audit the night's
        takings, which come to a sock, for being a sock. It was done somewhere else.
    absent:
      - >-
        You let the customs mermaid try on your shoes. She goes through last night's records twice, wearing them on her
        hands. No, {who} wasn't here.
      - >-
        You wave, and a bottle comes alongside with a message in it. “Been up and down the whole current all night.
        {Who} was not on it. Thank you for waving. People only ever want the message.”
      - >-
        You call the typhoon Doombringer, and he goes quite pink. He kept his eye on the current all night, he says, and
        {who} was never on it. It is a very big eye.
    crowd:
      - >-
        You ask the bell buoy how it is bearing up, which nobody ever does. At least two of the suspects were here
        together last night, it says. It can't tell you who. They kept going up and down.
      - >-
        You give up your seat on the driftwood to an elderly turtle. “Two of your suspects, at least, side by side in
        the fast lane,” she says. “Who? My dear, one doesn't look at people on the current.”

agusan-marsh:
  says:
    at: in Agusan Marsh
    dropped:
      - >-
        You tow the school off a reed bed, and are shown the infants' work. They have drawn What I Saw From My Window
        Last Night, and there it is, thirty times, in crayon: {thing}.
      - >-
        The post office ran into something in the dark. You wade in and lift it by one corner to get at the accident
        report. Other vessel: {thing}, carried without lights.
    empty:
      - >-
        At dusk the houses drifted together and jammed, with the whole marsh shut in behind them. You shove them apart,
        a kitchen at a time. None of the suspects got in last night.
      - >-
        Duckweed closes over the marsh every evening, and shows a visitor's track for a week. You roll up all nine acres
        and hold it to the light. Not one suspect came.
    whiff:
      - >-
        You work out where everybody's washing was at midnight, allowing for drift, and sniff the right pillowcase.
        Something that smelt of {smell} was carried past it.
      - >-
        The frogs repeat the night's news until lunch. With the school dictionary and some trouble over the verbs, you
        get it down: something was carried through, it smelt of {smell}, more rain later.
    clean:
      - >-
        The houses won't stay in a bad neighbourhood, and drift away from the scene of any crime. You plot all sixty on
        a chart. If anything they have moved in closer. It wasn't done here.
      - >-
        You set it to the top class as a problem: if a crime leaves the marsh at midnight, travelling at… Thirty hands
        go up. Please, it can't have, it wasn't done here. They are right, and you have to stay behind.
      - >-
        When wrong is done in the marsh, the school chalk writes out a hundred lines about it. You locate the school by
        trigonometry. The board has only sums on it, so the crime was done elsewhere.
    absent:
      - >-
        The Mayor's mother, a catfish the size of a larger sofa, is pleased to hear that he has her whiskers. She waited
        up all night with an eye on the whole marsh, and {who} wasn't in it.
      - >-
        Nothing moves in the marsh without sixty pairs of curtains twitching. Over tea, the curtains agree that {who}
        wasn't here last night, and move on to what they think of your coat.
      - >-
        You help the postwoman to corner number twelve. She chased it up every channel all night, and is certain that
        {who} wasn't here. “I'd have shouted to head it off.”
    crowd:
      - >-
        You put your hand up and wait to be asked, and the teacher melts. At least two of the suspects were here
        together last night, talking. She asked who it was, and nobody owned up.
      - >-
        “Two of your suspects at least, right outside my window,” says a grandmother, once you have had thirds. “Who?
        Well, I went for my glasses, and by then the house had gone round the bend.”

underground-river:
  says:
    at: on the Underground River
    dropped:
      - >-
        You shoulder a boulder aside. The drips here will make a stalagmite of anything that holds still, and last night
        they got a fair way into a copy of {thing}.
      - >-
        You force up the shutter of the ferry's left-luggage office. It has been closed for ninety years, and still
        writes tickets. Last night's is for {thing}, since collected.
    empty:
      - >-
        A rock fell across the cave mouth yesterday afternoon. You heave it clear, and eight million bats come out, late
        and furious. None of the suspects can have been in there last night.
      - >-
        You pole up five miles of river and carry the boat over the dry bits. The glow-worms' threads hang unbroken from
        roof to water, or did. None of the suspects came last night.
    whiff:
      - >-
        Smells echo in here, like everything else. You pace out the cavern and stand where last night's is due back. It
        arrives three times: something carried through here smelt of {smell}.
      - >-
        The mountain breathes in at night and out in the morning. You work out which crack is the nostril, and wait. Its
        breath smells of {smell}, from something that was carried in last night.
    clean:
      - >-
        The bats keep the time here, and the least wrongdoing puts them out by minutes. You check them against your
        watch. Right to the squeak. The crime was done elsewhere.
      - >-
        The cave's echo misses nothing. “Was the crime done here, or elsewhere?” you call. “Elsewhere.” To be fair, you
        try “Elsewhere, or here?” There is a long, strained silence. “Elsewhere,” it says, and has to lie down.
      - >-
        The river came here for quiet, and records every misdeed in the limestone. You decipher last night's forty
        complaints. They all concern a drip, so the crime was not done here.
    absent:
      - >-
        You tell the blind goby that it looks distinguished. It knows everybody by their ripples, and is positive that
        {who} wasn't here last night. Then it tells you to duck.
      - >-
        “{Who}… was… not… here… last…” says the oldest stalactite, a drip at a time. You have the grace to wait.
        “Night,” it says, much moved. It has never been allowed to finish before.
      - >-
        The Pale Passenger has waited ninety years for the ferry, and is touched when you say that it can't be long now.
        “I look up at every sound,” he says. “Last night {who} did not come. Nor did the ferry.”
    crowd:
      - >-
        You let the echo have the last word, and it grows confiding. Last night it worked for at least two of the
        suspects, in the same conversation. It never knows who. It only does the ends.
      - >-
        You hang upside down to be polite, and a bat opens up. Two of the suspects were here together, maybe more. It
        couldn't tell you which. The wrong way up, you all look alike.
