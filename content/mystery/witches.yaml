# The witches among the suspects of /mystery. Each line states the one fact of its kind, truthfully, and must suit
# whatever fills its slots: with {other}, at {at}, smelt {smell}, either {at} and {or}, had and lacked {thing}.
# `confesses` and `protests` take no slots and must suit any crime. A line holds at most 300 characters.
pim:
  name: Pim Sorrel
  emoji: 🧹
  says:
    called: Pim
    with:
      - >-
        “I was with {other} all night, and I only meant to say hello, only I've never known how you stop, and then it was getting light and I'd got as far as the goat.”
      - >-
        “Does it count as being with {other} if it was the whole night but you had hiccups for most of it? Because I was, and I did, and I've written a card to say sorry.”
    at:
      - >-
        “I was {at}, all night, and it's all still there, I checked when I left, and then I went back and checked in case the checking had done anything.”
      - >-
        You have got as far as “Good”. “{At}, the whole night, sorry, was that the question? Only I've been practising since breakfast and it was right at the front.”
    smelt:
      - >-
        “I smell of {smell}, don't I, you can say, it's off what I was carrying last night, and I tried a spell to shift it and now it's exactly the same but it hums.”
      - >-
        “What I had with me smelt of {smell}, and I'm really quite sure, because we did Smells last term and I got to do it three more times than anybody else.”
    either:
      - >-
        “I was {at} or else {or}, only my hat came down over my eyes, I'm meant to grow into it, and there's no eyebrows to stop it any more.”
      - >-
        “I was either {at} or {or}, and I did ask the broom, one knock for the first and two for the second, and it's never been the same since the wall, so it did nine.”
      - >-
        “I was {at} or {or}, and I know they're not a bit alike, everybody says so, only it was dark and I was upside down for a lot of it, and you'd be surprised.”
    had:
      - >-
        You lift Pim down from the coat hook. “Oh, thank you, I've been there since seven, I'd have got myself off only my arms have gone, I was carrying {thing} all night and I didn't like to swap hands.”
      - >-
        You wrench open her jammed satchel, and out comes {thing}. “Yes, I had that with me all night, and nothing's gone bang in there once, do you think I could get that in writing for my mum?”
    lacked:
      - >-
        You hold Pim up by the ankles, at her own suggestion. “See, I didn't have {thing} last night, everything I've had since Monday's still in there, oh, there's my homework, could you do one more shake?”
      - >-
        “I wasn't carrying {thing},” says Pim, as you heave the wardrobe off her, “and thank you, and I'd have said sooner, only you knocked so nicely and I didn't want to shout come in from underneath.”
    confesses:
      - >-
        “It was me, and I've been trying to tell you all day, only it kept being further along the sentence.” She takes off her hat and holds it out. “Could you keep it somewhere dry? Mum swapped a whole goat for it.”
      - >-
        “It's the first thing I've ever done that worked, and I couldn't even write home about it, and I've felt sick ever since, and I'm sorry.” She stops. Everyone waits, but that really is the end.
    protests:
      - >-
        “Oh no, did I? I'm so sorry, I'll get my things, no, hang on, I didn't! I actually didn't! Is this what it's like? Could somebody ask me again?”

brack:
  name: Mother Brack
  emoji: 🥧
  says:
    called: Mother Brack
    with:
      - >-
        “I was with {other} from dusk to daylight, my duck, and I've seen better-fed rigging. We got through four suppers. Give me till spring.”
      - >-
        “All night I was with {other}, and I sang the whole of The Bosun's Other Leg. Two hundred verses, my duck. I've had whales write in about that song.”
    at:
      - >-
        “Dropped anchor {at} and never shifted till morning. When I sit down, my duck, they put it on the charts.”
      - >-
        “{At}, my duck, the whole night. Open.” You open your mouth to ask a further question, and it is steak and onion.
    smelt:
      - >-
        She hugs you until something clicks. “That'll be {smell} you're getting, my duck, off what I was lugging last night. You have a good breathe, when I let go.”
      - >-
        “Smelt of {smell}, what I was carrying, and I'll tell you, my duck, round about four in the morning I caught myself wondering how it'd go under a crust.”
    either:
      - >-
        “I was {at} or I was {or}. I steer by the stars, my duck, and I've not been on speaking terms with them since the second shipwreck.”
      - >-
        “Might've been {at}, might've been {or}. It's one of the two, and you can hear which when you've cleared your plate.” You reach the pattern. She fills it up again.
      - >-
        She has done last night in pastry, twice: herself {at}, and herself {or}. “One's how it was, my duck, and one's because I had some left over. Blessed if I know which, now they're glazed.”
    had:
      - >-
        “Take the oar, my duck, and don't let it settle.” You stir porridge for three hundred. “I'd do it myself, only I had {thing} under this arm all night, and it's set that way.”
      - >-
        You roll thirty barrels of suet up from the cellar. “There's a good duck. I was carrying {thing} last night. I'd have told you for nothing, but you looked like you wanted an appetite.”
    lacked:
      - >-
        You shift the ship's cat off her basket, bending at the knees. “Look all you like, my duck, I never had {thing} with me last night. Now put him back facing the same way, or we'll all hear about it.”
      - >-
        “Me, carry {thing}? Not last night, my duck. Up your end.” You raise your end of the kitchen range. She has hers in one hand, and is looking at your arms and deciding on dumplings.
    confesses:
      - >-
        She lays down the oar. “Aye, it was me, my duck. I saw a thing that wanted doing and I was too firm with it.” She wipes her eyes on a dumpling. “You'll all still come to supper, won't you? I've made too much.”
      - >-
        “Strike my colours, then. I did it, and I've not fancied my dinner since.” She unties her apron, folds it, and doesn't know what to do with her hands. “Somebody take the pies out at six. They'll not understand.”
    protests:
      - >-
        “Me? I've keelhauled folk for less, my duck, and had them back in time for pudding. That's hunger talking. Sit down, eat that, and accuse somebody sensible.”

crake:
  name: Inspector Crake
  emoji: 🔍
  says:
    called: Inspector Crake
    with:
      - >-
        “With {other}. All night. Attempted small talk at ten past two.” She checks the notebook. “Won't be pursuing it.”
      - >-
        “Spent the night in company with {other}. Shared my sandwich. Not a friendship. Too early to say. Enquiries continuing.”
    at:
      - >-
        “{At}. Dusk till dawn. Ask me again, sharper. Now lean on the table.” You lean. “Better. Same answer.”
      - >-
        She hands you a statement. It reads: Subject was {at} all night. Long, grey, tired-looking. “Took it down myself. Bit personal, I thought.”
    smelt:
      - >-
        “Article in my possession smelt of {smell}. Cautioned it. It persisted.”
      - >-
        “Coat. Left sleeve. Go on.” You sniff, and get {smell}. “Transferred from what I was carrying last night. Nineteen years I've wanted a clue that good. And I'm wearing it.”
    either:
      - >-
        “{At} or {or}. Can't disclose which. Applied to myself for clearance. Takes six weeks.”
      - >-
        “Two possibilities. One, I was {at}. Two, I was {or}. Wrote down which. Cat ate the page. Cat is being watched.”
      - >-
        “Tailed myself last night. Gave myself the slip at the crossroads. So, either {at} or {or}.” She very nearly smiles. “I'm good.”
    had:
      - >-
        You drag her filing cabinet away from the wall. Behind it is {thing}, labelled. “Mine. Carried it all night. Cabinet goes back where it was. Hides a damp patch. And a poem.”
      - >-
        “Carry these.” It is nineteen years of notebooks, and five flights. At the top she opens the last one. “Last night. Had on my person {thing}. That's all. Down again.”
    lacked:
      - >-
        “Search me. Properly.” The coat takes both arms to lift, and has thirty-one pockets. “Was I carrying {thing} last night? I was not. You missed a pocket. Leave it. Birthday candle.”
      - >-
        You force the drawer where she files a nightly inventory of her pockets. Last night's makes no mention of {thing}. “Not listed, not carried. That drawer's been stuck since March. Been posting them through the gap.”
    confesses:
      - >-
        “Correct. Suspected me from the start. Hadn't the heart.” She gets one handcuff on and has to ask for help with the other. “Good work, that. Nobody's ever paid me so much attention.”
      - >-
        “Me. Yes.” She shuts the notebook. “Went home at dawn. Cat looked at me. One person in this town I never had to check, and now look.” She blows her nose. “Dust.”
    protests:
      - >-
        “Wrong. Nicely delivered. Good pointing. Wrong.” She writes your name in the notebook, considers, and underlines it with a ruler.

thrupp:
  name: Dame Perpetua Thrupp
  emoji: 🎓
  says:
    called: Dame Thrupp
    with:
      - >-
        “The Chair passed the entire night with {other}, who has consequently been elected Treasurer. Leaving was not on the agenda.”
      - >-
        “Let the minutes show that I was with {other} until dawn, and gave my short history of the clothes peg. We very nearly reached the invention of the spring.”
    at:
      - >-
        “The Chair sat {at} from dusk until morning. Wherever the Chair sits is technically a committee room, so the night was there as a guest and did not have a vote.”
      - >-
        “Questions must be submitted in writing.” You write it down. She corrects it, seconds it and reads it out. “The Chair was {at} all night, and thanks the member for a rather ordinary question.”
    smelt:
      - >-
        “It has been moved that the item I carried last night smelt of {smell}. The Chair proposed the amendment ‘had a distinguished bouquet’, and was defeated by her own nose.”
      - >-
        “The Chair recognises the smell. It is {smell}, it arises from what she was carrying last night, and it has twice been asked to withdraw.”
    either:
      - >-
        “The Chair was either {at} or {or}. The question was put to a vote, and I regret to say that I abstained.”
      - >-
        “One school of thought places the Chair {at}, and the other {or}. One of them is right. I founded both, and they are not speaking.”
      - >-
        Your question is referred to a working party, which goes behind a screen and can be heard disagreeing. It comes out in Dame Thrupp's hat. She was either {at} or {or}, and more funding is needed.
    had:
      - >-
        You carry Dame Thrupp up the museum steps, still seated, since the meeting has not been adjourned. “Item four. Last night the Chair was carrying {thing}. Item five, the doorframe. Item five!”
      - >-
        You haul down this morning's volume of the minutes, which has its own wheels. “Page nine hundred. ‘The Chair bore {thing} throughout the night, with dignity.’ The applause is in the appendix.”
    lacked:
      - >-
        You shift six thousand boiled pegs to get at her handbag. “As the member sees, the Chair did not have {thing} about her last night. The member will now put those back. They were in order of disappointment.”
      - >-
        “The Chair denies carrying {thing} last night, and will do so from the proper furniture.” You fetch the oak lectern up from the basement. She climbs it. “No,” she says. “You may take it away.”
    confesses:
      - >-
        “The Chair did it. The Chair…” She climbs down from the word. “I did it. I move that I be thoroughly ashamed.” She looks round for a seconder, and is rather overcome when nobody puts a hand up.
      - >-
        She takes out thirty-one letters of resignation and picks the freshest. “The finding is upheld. I have waited all my life to be the answer to something, and I had hoped for a nicer question. Two Ps in Thrupp.”
    protests:
      - >-
        “Out of order! The Chair has been wrong for thirty-one years, at the highest level, and knows shoddy work when she sees it. Motion to glare?” She raises her hand. “Carried.”

gallimaufry:
  name: Old Mrs Gallimaufry
  emoji: 🔮
  says:
    called: Old Mrs Gallimaufry
    with:
      - >-
        “Last night? Is that the one we've had? Then I was with {other}, dear, the whole way through. I'd been looking back on it for weeks.”
      - >-
        “I spent all last night with {other}, dear. We have a dreadful quarrel next August, so I thought I'd get the making up done while I had the time.”
    at:
      - >-
        “{At}, dear, all last night.” You ask where she was last night. “There, and now we've both had a turn.”
      - >-
        “I see a figure {at}. She stays from dusk to dawn. Such a handsome woman.” She wipes the crystal ball with her cuff. “Oh, it's me, last night. I've been holding it backwards.”
    smelt:
      - >-
        “Bless you, dear. It's the smell of {smell}, off what I was carrying last night.” You say that you haven't sneezed. She waits, kindly, holding out the handkerchief. You sneeze.
      - >-
        “What I carried last night smelt of {smell}, dear. It quite took me forward. I'm ever so fond of that smell when I'm a hundred and six.”
    either:
      - >-
        “I was {at} or {or}, dear. One's last night and the other's a week on Friday, and I've gone and put them in the same drawer.”
      - >-
        “Either {at} or {or}. It's no good asking me once it's happened, dear, I lose all interest. I can do you tomorrow, with the weather.”
      - >-
        She looks for last night in your teacup. “There I am, {at}. Unless that's a bit of biscuit, and then I'm {or}. It's one or the other, dear. You will dunk.”
    had:
      - >-
        “Mind your toe, dear.” You lift her trunk, and drop it on your toe. Inside is {thing}. “I had that with me all last night. The bandage is on the table, I cut it to length on Sunday.”
      - >-
        She has you move the piano two feet to the left. “I was carrying {thing} last night, dear, you were going to ask.” A piece of ceiling lands where the piano was. “Early,” she says.
    lacked:
      - >-
        “You don't find {thing}, dear, because I wasn't carrying any such thing last night. But do lift the dresser. You come across my spectacles, and I'm so pleased.” You do. She is.
      - >-
        You heave her carpet bag on to the table. It is full of next year's marmalade. “No, I didn't have {thing} with me last night, dear. You're thinking of my ninetieth. You come as a pirate.”
    confesses:
      - >-
        “Yes, dear, it was me. I've been sorry since a year last spring, and it's such a relief to know what for.” She pats your hand. “You forgive me on Saturday. There's no hurry, but I've baked.”
      - >-
        “Oh, is this where you catch me? I did it, dear. I've always liked this part, everybody comes.” She straightens her shawl. “I did hope I'd behave better this time. One does, even when one's looked.”
    protests:
      - >-
        “No, dear, it wasn't me. You send a lovely note about this tomorrow.” She takes it from her bag and reads it over. “There are two Ls in Gallimaufry, when you come to it.”

hespera:
  name: Aunt Hespera
  emoji: 🎩
  says:
    called: Aunt Hespera
    with:
      - >-
        “I was with {other} for the entire night. There has been some improvement in the posture. I shall want another six nights for the manners.”
      - >-
        “I spent the night with {other}, who breathes. In and out, until dawn, a quarter-tone flat. I mentioned it each time.”
    at:
      - >-
        “I was {at} all night, and I should like to know who is responsible for it. It wants dusting, straightening and moving a little to the left.”
      - >-
        “Do not mumble. Ask it again, from the diaphragm.” You ask it again. “{At}, from dusk until morning. The sunrise was late, and overdone.”
    smelt:
      - >-
        “One does not sniff. One enquires. The article I carried last night smelt of {smell}, and you smell of having run here.”
      - >-
        She extends one black glove, at the height where your nose would be if you stood up straight. You stand up straight. “You detect {smell}. It comes of what I carried last night. The glove has been given notice.”
    either:
      - >-
        “I was {at} or {or}. To be exact about one's whereabouts is vulgar. It is what parcels do.”
      - >-
        “Either {at} or {or}, and you shall hear which when you have done something about that collar.” You do something about it. “No.”
      - >-
        “I spent the night either {at} or {or}. I have written to complain to both, and we shall see which has the grace to apologise.”
    had:
      - >-
        “You. Tricycle. Stairs.” She does not get off. On the third landing she remarks, “I carried {thing} for the whole of last night, and you did not hear me make that noise.”
      - >-
        You hoist her travelling trunk, and the lid falls open on {thing}. “I carried that all night. Who taught you to lift? Put it down and do it again, with a pleasant expression.”
    lacked:
      - >-
        “I most certainly did not carry {thing} last night. With these gloves?” You have shifted fourteen hatboxes to make sure. They hold the same hat, in increasing degrees of displeasure.
      - >-
        You hold the tricycle overhead while she inspects its underside. “I did not have {thing} with me last night. Elbows. Nor did I say that you might put it down.”
    confesses:
      - >-
        “I did it. Somebody had to, and it would have been done badly.” Her back stays perfectly straight, but the hat trembles. “I suppose I shall not be asked to things. I am not asked now. But I had kept the days free.”
      - >-
        “It was I. ‘It was me’ is for burglars.” She takes off her gloves, and has quite small hands. “I have behaved shabbily, and you were right to correct me. So that is how it feels. Has it always been like that?”
    protests:
      - >-
        “I beg your pardon. Had I done it, you would have been told, and shown how.” She examines your finger. “And if you must point, use a clean one.”
