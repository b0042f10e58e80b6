# Suspects in /mystery. Each needs a `called`, two lines or more of every kind and one `protests`. Nobody lies, and a line
# gives only its own fact, whatever fills its slots: {other} in `with`, {at} in `at`, {at} and {or} in `either`,
# {smell} in `smelt`, {thing} in `had` and `lacked`.
holgrehenn:
  name: Holgrehenn
  emoji: 🧾
  says:
    called: Holgrehenn
    with:
      - >-
        “I passed the night in the company of {other}. I did not enquire after anybody's health, and we got on very well.”
      - >-
        Holgrehenn turns the ledger to face you. “Dusk until dawn, with {other}. Bought nothing. I have entered it as a social occasion, there being a column that I had never used.”
    at:
      - >-
        “You will be wondering where I was. I can hear it going up at the end. I was {at} all night, and you may now put that away.”
      - >-
        “I was {at} from closing time until opening time,” says Holgrehenn. “I do not care for the hours in between. One cannot tell what they are for.”
    smelt:
      - >-
        “The article that I carried smelt of {smell}.” Holgrehenn takes a small sniff of his cuff. “In the trade we call that character, and add ten per cent.”
      - >-
        “You are sniffing me in an interrogative manner. Kindly stop. What I had with me last night smelt of {smell}, and it has come through three layers of tissue paper.”
    either:
      - >-
        “I was {at}, or else {or}. There was a moment when I might have found out which, but it would have meant asking.”
      - >-
        “I was either {at} or {or}. That is the free sample.” Holgrehenn straightens his cuffs. “The full size is out of stock.”
      - >-
        Holgrehenn lays two alibis on the counter. One has him {at} all night, and the other {or}. “One of these is genuine. The other is for the window.”
    had:
      - >-
        You hoist Holgrehenn's strongbox, and he ticks off the contents from below. “Carried last night, {thing}. Carried today, all this, by you. I do not tip.”
      - >-
        You hold up the heavy end of the ledger while he finds the line. “I had {thing} with me all night. One careful owner. You will be wanting to make an offer, when you get your breath.”
    lacked:
      - >-
        You heave out forty years of stock books, down to last night's. “You will observe that I was not carrying {thing},” says Holgrehenn. “I can order it in, but not for yesterday.”
      - >-
        You lift Holgrehenn by the elbows and look underneath. He waits. “I did not have {thing} with me last night. You will put me back with the label facing the front.”
    confesses:
      - >-
        “It was I. You will find it in the ledger, under Sundries.” He lines his pencil up with the edge of the page. “I have been hoping all day that somebody would ask. I know how that sounds.”
      - >-
        Holgrehenn writes out a bill for the damage, hands it to himself, and is shaken by the total. “I shall pay, of course. I wonder whether I might still be said good morning to. That was not a question. It was close.”
    protests:
      - >-
        “I did not do it. This is what comes of asking things.” Holgrehenn takes out his pencil and, looking you in the eye, discontinues your favourite biscuit.
ottley:
  name: Mr Ottley
  emoji: 🧳
  says:
    called: Mr Ottley
    with:
      - >-
        “Oh, I was with {other} the whole night! I explained my filing. We got as far as Buttons, Miscellaneous, and I do think that the silence was an interested one.”
      - >-
        “I found {other} at dusk, and we were together until morning.” Mr Ottley fiddles with a blank label. “Another eighty-nine days unclaimed and I could have applied for a shelf.”
    at:
      - >-
        Mr Ottley consults the label on his own buttonhole. “Here we are! Clerk, one, slightly worn. Left {at} overnight. I always fill one in, in case I should turn up.”
      - >-
        “I was {at} all night. I know exactly where I was, I always do.” Mr Ottley sighs. “All those years in Lost Property, and never once been lost myself.”
    smelt:
      - >-
        “I can't say what I was carrying unless you can describe it, I'm afraid. It smelt of {smell}. Oh dear, that was the distinguishing feature.”
      - >-
        “My item smelt of {smell}, and some of the smell has come off on me.” Mr Ottley ties a label to the air beside his sleeve. “If nobody calls for it by Friday, it's mine.”
    either:
      - >-
        “My card says that I was {at}, but see over. And the back says that I was {or}, but see over! It's certainly one of the two. I spent a very happy hour with it this morning.”
      - >-
        “Either {at} or {or}. I did write down which, and then I mislaid the slip.” Mr Ottley turns pink with pride. “My very first. I'm hoping that it will be handed in.”
      - >-
        Two labels have come off in Mr Ottley's pocket. He was either {at} or {or}, and the other one belongs to a tuba. “Oh, the poor thing,” he says. “It won't know where it's been.”
    had:
      - >-
        You drag open a drawer eleven feet long. The last card says that Mr Ottley spent the night carrying {thing}. “Do hold it by the edges,” he begs. “It's the first card I've ever been on.”
      - >-
        “Item, {thing}, carried by self, all night,” reads Mr Ottley, from the top of the ladder that you are holding. There is no wall. “Do say if you'd like to hear the footnotes!”
    lacked:
      - >-
        You upend Mr Ottley's suitcase and get ninety left gloves. “No, I wasn't carrying {thing} last night. Has somebody lost something?” His glasses mist over. “Oh, do say that they have.”
      - >-
        You heave the great stamp on to the form for him. It comes down across “Did the clerk have {thing} last night?” and leaves a NO a foot high. “I so seldom get to use the big one,” breathes Mr Ottley.
    confesses:
      - >-
        Mr Ottley writes CULPRIT, ONE on a label and ties it to his buttonhole. “So this is being found,” he says. “I've often wondered. I don't suppose that anybody will want to claim me?”
      - >-
        “Yes, it was me. I lost my head. It's the only thing I've ever lost that mattered, and you've been kind enough to bring it back.” He blows his nose. “Where do I sign?”
    protests:
      - >-
        “Me? Oh, no, no, you've put me in quite the wrong drawer!” Mr Ottley stamps the accusation VOID. “If it's your senses that you're missing, we open at nine.”
mudge:
  name: Captain Mudge
  emoji: ⚓
  says:
    called: Captain Mudge
    with:
      - >-
        Captain Mudge reads from his log. “Spent night with {other}. Proposed a game of I Spy. Not seconded.”
      - >-
        “I was with {other} till morning,” says Mudge. “At about three I started on the story of my life. I dropped off myself, round about the part where I'm born.”
    at:
      - >-
        “I was {at} all night. The crew voted on it beforehand,” says Mudge. “I'd put down for bed, but it came fifth.”
      - >-
        Mudge finds the page in his log. “Dusk, {at}. Midnight, same. Dawn, same.” He looks at it fondly. “That's as near as I've ever come to being a lighthouse.”
    smelt:
      - >-
        “What I was carrying smelt of {smell}, and now I do,” says Mudge. “Don't mind me. People have been noticing when I come in. I expect it'll wear off.”
      - >-
        The log says: “Cargo smelt of {smell}. Held it further away. Ran out of arm.” Mudge shows you the arm.
    either:
      - >-
        “I was {at} or {or}. I had my eyes shut,” says Mudge. “I generally do, once we've set off. It doesn't seem to affect the steering.”
      - >-
        “I was either {at} or {or}. I know which, only I'm not allowed to say without a majority.” Mudge counts himself, twice. “And we haven't a quorum.”
      - >-
        Half the crew say that their captain was {at}, and half say {or}. “One lot's right,” says Mudge. “I did offer to tell them, but it was felt that I had an interest.”
    had:
      - >-
        You shoulder Mudge's sea chest, and he drifts along behind. “I carried {thing} all last night,” he says. “It's the longest I've been in charge of anything.”
      - >-
        You lift the anchor off Mudge's log, and off Mudge. The page reads: “Carried {thing} all night. Told it some of my ideas. Heard no objections.”
    lacked:
      - >-
        You turn out Mudge's kitbag, down to the chalk. “I wasn't carrying {thing} last night,” he says. “You have to be on the subcommittee for that.”
      - >-
        You hold Mudge upside down and shake. “I didn't have {thing} last night, if that's what you're after,” he says. “No, carry on. It's the first time my face has gone up at the corners.”
    confesses:
      - >-
        “It was me. I didn't even put it to a vote.” Mudge chalks it on his sleeve, one to nil, and looks at it for some time. “I always thought that winning would feel nicer.”
      - >-
        Mudge writes in the log, and turns it round for you to see. “Did it. Am sorry. Move that I be forgiven.” He keeps his eyes shut, so he misses the hands going up.
    protests:
      - >-
        “It wasn't me,” says Mudge. “But I can see that I'm outnumbered. Is there a form? Do I get to keep the pencil?”
fipps:
  name: Captain Fipps
  emoji: 🎖️
  says:
    called: Captain Fipps
    with:
      - >-
        “Spent the whole night with {other}, old thing. Gave the left profile until two, then the right. One doesn't like to send anybody home with half the set.”
      - >-
        “I was with {other} from dusk to dawn, and I may say that I won.” You ask at what. “Company,” says Captain Fipps. “By a clear length.”
    at:
      - >-
        “I was {at} all night, and I meant to be. Whatever it may have looked like, old thing, that is how a first-class seaman parks.”
      - >-
        “{At}, the entire night. There'll be a plaque in due course.” Fipps gives his moustache a quarter turn. “I have a man who does them by the dozen.”
    smelt:
      - >-
        “What I carried smelt of {smell}, and it has got into the moustache. Marvellous. Quite deliberate. They'll all be wearing it by the regatta.” His eyes are streaming.
      - >-
        “My cargo smelt of {smell}, old thing. Other fellows' cargoes may have a go at it, but mine could be smelt from the judges’ tent. Had there been judges. There ought to be judges.”
    either:
      - >-
        “{At}, or possibly {or}. One of the two. My compass has the most marvellously polished lid, old thing, and I never seem to get as far as opening it.”
      - >-
        “Either {at} or {or}, and for the rest you must wait for my memoirs.” Fipps taps his nose. “Volume nine. The first eight take me up to the moustache.”
      - >-
        “I have got my position last night down to two, old thing: {at}, or {or}. Without instruments! There are commodores who couldn't get it under five.”
    had:
      - >-
        You carry Fipps's trunk of medals before he can stop you. “Good grief, a favour. Here, quickly: I had {thing} with me all night. There! Quits! Put it down!”
      - >-
        You haul out the portrait that Fipps has already had done of last night. It shows him carrying {thing}. “Accurate in every detail,” he says. “Except that I was rather more magnificent.”
    lacked:
      - >-
        You heave Fipps's wardrobe aside, and thirty white uniforms sway in step. “Carry {thing}? Last night? I did not, old thing. It would have hidden as many as three medals.”
      - >-
        You prise the lid off Fipps's trophy chest. “I was not carrying {thing} last night,” he says. “Dozens of people weren't, of course, but I think you'll find that I was the first not to.”
    confesses:
      - >-
        “I meant to be caught,” says Fipps. One end of his moustache comes slowly down, and then the other. “No, I didn't. I did it, and it was shabby. I say, please don't be decent about it. I could never pay that back.”
      - >-
        “It was I, old thing.” Fipps unpins his medals, one by one, looking for the one for Good Conduct. It is right at the bottom, and very small. “Look after it, would you? It's the only one that I didn't buy.”
    protests:
      - >-
        “I? In these trousers?” Both points of the moustache rise to ten to two. “Had I done it, old thing, there would have been a band.”
admiral:
  name: The Admiral
  emoji: 🦢
  says:
    called: the Admiral
    with:
      - >-
        You ask who kept him company all night. The Admiral marches down the line of suspects, halts before {other}, and bestows the small, formal bite that he keeps for those who have served alongside him.
      - >-
        You read out names, and the goose hisses at each until you reach {other}. “Honk,” he concedes. They were together all night, and he has known worse recruits.
    at:
      - >-
        You unroll a map and ask where he spent the night. The Admiral drives his beak through it. He was {at}, and so, from now on, is the hole.
      - >-
        “Were you {at} all night?” One honk, which is yes. You ask whether he is sure. When you have been helped up, you write down that he is sure.
    smelt:
      - >-
        You ask about the thing that he carried. The Admiral climbs your front, looks you in the eye, and breathes out. The thing smelt of {smell}. He holds you there until he feels that you have understood.
      - >-
        Whatever the goose carried under his wing last night smelt of {smell}. He now beats that wing at you, and the evidence takes your hat off.
    either:
      - >-
        Asked where he was, the Admiral stamps on the map twice: either {at} or {or}. Then he eats the map. Fleet movements are secret.
      - >-
        You put down a bun for each place where he might have been. The goose leaves all but two, so he was {at} or {or}. That concludes his evidence, and he eats the others as a private citizen.
      - >-
        “Were you {at}?” The goose fixes you with one eye. “Or {or}?” He turns his head and fixes you with the other. It was one of those two, then, since he has run out of eyes.
    had:
      - >-
        You lift the Admiral, which is like lifting an argument. He has been sitting on last night's cargo list: {thing}, signed for with one webbed foot.
      - >-
        After three falls and a submission, you ask whether he was carrying {thing} last night. The goose honks once, for yes. He seems to be thinking of promoting you.
    lacked:
      - >-
        You hold the goose at arm's length and ask whether he had {thing} last night. Two honks: he did not. You now learn that a neck is longer than an arm.
      - >-
        You heave the Admiral off last night's baggage and go through it. He was not carrying {thing}. He gazes for some time at the space where it would have gone, and you feel that you have given him an idea.
    confesses:
      - >-
        The Admiral draws himself up, plucks out his best feather, and lays it at your feet like a sword. “Honk,” he says. Nobody knew that it came in such a small size.
      - >-
        The goose looks round for whoever is to blame, as he always does, and for once gets all the way back to the goose. He bites himself, hard. Then he comes and leans against your leg.
    protests:
      - >-
        The Admiral has done a great many things, and is insulted to be offered one that isn't his. He lowers his neck until it is level. You have about a four-yard start.
octopus:
  name: The Octopus
  emoji: 🐙
  says:
    called: the octopus
    with:
      - >-
        The octopus writes on a plate, in his own ink: “With {other} all night. Lovely to have somebody to hand things to.” Then he sees that the plate is dirty, and washes it.
      - >-
        Asked who was with him all night, the octopus turns the exact colour and shape of {other}. It is a perfect likeness, apart from the eight rubber gloves.
    at:
      - >-
        “Was {at} all night,” the octopus writes on a saucer. “All of me. Counted.” One arm raises itself to confirm this, and the rest carry on drying.
      - >-
        The octopus spells it out in teaspoons: he was {at} the whole night. He would have added “Yours faithfully”, but somebody has taken one to stir their tea.
    smelt:
      - >-
        The octopus holds up a dish, inked round the rim: “What I carried smelt of {smell}. I smell with my arms, so I got it eight times.”
      - >-
        “Thing I carried smelt of {smell},” says the platter. “Won't come off gloves. Have tried hot, cold and crying.” The octopus puts himself in to soak.
    either:
      - >-
        Four arms write that he was {at}. The other four write that he was {or}. One side is right, and the octopus, who only lives in the middle, would rather not get involved.
      - >-
        “Either {at} or {or},” the octopus writes on a plate, and goes on to say which. But an arm that hasn't been following has already washed that half.
      - >-
        The octopus sets out two egg cups, one for a night {at} and one for a night {or}, and puts a pea under the true one. Then habit takes over, and he rinses both. Nobody sees the pea again.
    had:
      - >-
        You shift a tower of plates to reach the one that he keeps his diary on. “Carried {thing} all night. Seven arms free. So this is a holiday.”
      - >-
        You peel the octopus off his draining rack, one pop at a time. He writes on a gravy boat that he had {thing} with him last night, and then, shyly, asks if you would do the pops again.
    lacked:
      - >-
        You untangle all eight arms and ask each one whether it carried {thing} last night. Eight rubber gloves turn thumbs down. One of them had to be woken.
      - >-
        You haul up a tureen with the octopus in it. “Did not have {thing} last night,” he writes on the lid. And underneath, with dread: “Does it need washing?”
    confesses:
      - >-
        Seven arms point at the eighth. Then, slowly, they come down, and the octopus takes a clean plate and writes, “It was all of me.” He doesn't wash that one.
      - >-
        The octopus turns the colour of the wall, but the wall is plainly sorry. He comes back. “I did it,” he writes on a saucer. “Three hearts, and feel awful in all of them.”
    protests:
      - >-
        “NOT ME,” writes the octopus, on eight plates at once. “CLEANEST HANDS IN TOWN.” He peels off a rubber glove to slap you with, and you understand that there are seven to come.
