title: Butler to the Dark Lord
blurb: The Dark Lord has conquered nine kingdoms and would now like his lunch. It is not ready.
credit: Scene and cast after Sam Bowring's gamebook Butler to the Dark Lord (2014), told here in new words.
start: A1
flags: [INTIMIDATOR, DIPLOMAT, HAIKEN IS GRATEFUL, CHAIR IS DIRTY]
show-flags: true

passages:
  A1:
    picture: repugnis
    text: |
      Your father farmed spiders, and taught you two things: move slowly, and never let them see you sweat. Both have served you well as Mr Artanon, butler to Malacandros, Dark Lord of practically everywhere.

      Lunch was due at one. It is four minutes past. The last time lunch was five minutes late, the castle acquired its west courtyard, which had until then been its west wing.

      Down in the kitchen, the goblin cook Repugnis is leaning against the oven door with his whole weight. Something is leaning back.

      "The roast isn't ready," he says. "It's not even resigned to the idea."
    choices:
      - text: Threaten him
        to: A100
      - text: Ask smoothly for starters
        to: A167

  A100:
    sets: INTIMIDATOR
    text: |
      You do not raise your voice. You take out your tape measure, run it along the roasting tin, and then run it along Repugnis.

      "With the knees tucked in," you murmur, and write down a number.

      You have never seen a goblin go white before. It passes through some interesting colours on the way. He dives into the larder, there is a noise like an avalanche in a jam factory, and he comes back with two trembling platters: rat heads, lightly glazed, and a slug sliced thin enough to read through.

      "Starters," he squeaks. "Please cross out the number."

      You underline it, and pick up the platters.
    choices:
      - text: Carry the starters upstairs
        to: A232

  A167:
    sets: DIPLOMAT
    text: |
      "Great art cannot be hurried," you say. "I was telling his lordship so only yesterday. I said, any fool can cook a roast, but it takes a Repugnis to conjure a first course out of nothing at all, in about forty seconds."

      Nobody has paid the cook a compliment since he was hatched. His ears rise slowly, like bread.

      He wedges the oven shut with an apprentice and skips to the larder. Out come rat heads, lightly glazed, and a slug sliced thin enough to read through. He even adds a sprig of nightshade, for colour.

      "Did you really say that?" he asks.

      "I have rarely said anything more," you assure him.
    choices:
      - text: Carry the starters upstairs
        to: A232

  A232:
    picture: dining-hall
    text: |
      The dining table is ninety feet long and the silence goes all the way down it.

      At the head, in a chair carved from one very surprised dragon, sits Malacandros. You call him Mal, though only in the privacy of your skull, and quietly even there. He is drumming his fingers. The soup tureen has begun to melt.

      Beside him sits Captain Haiken of the orc legions, invited to lunch as a reward and plainly wishing he had been flogged. He has combed his tusks. His stomach makes a sound like a drawbridge.

      Etiquette says that the guest is served first. Experience says that etiquette is not fireproof.
    choices:
      - text: Serve Captain Haiken first
        to: A13
      - text: Serve Mal first
        to: A290

  A13:
    picture: haiken
    text: |
      You lower three rat heads onto the captain's plate. Behind you, one of the curtains catches fire, but only in a thoughtful way.

      Haiken looks down. There are eleven forks. You laid them yourself, and you are proud of them: the eel fork, the eyeball fork, the little curly one for getting the last word out of a parrot.

      This is an orc who once took a fortress by walking into it repeatedly. His great hand drifts left. It drifts right. A bead of sweat sets off down his forehead with no clear plan.

      "Do begin, Captain," says Mal, who loves this part.
    choices:
      - text: Hint discreetly
        to: A212
        if: DIPLOMAT
        only: true
      - text: Tell him which fork
        to: A159
      - text: Let him flounder
        to: A173

  A212:
    sets: HAIKEN IS GRATEFUL
    text: |
      You discover a crease in the tablecloth. It is a very small crease, visible only to professionals, and in smoothing it your finger happens to come to rest on the fourth fork from the left. It stays there for exactly one heartbeat.

      Mal, who can spot a traitor through three feet of granite, is admiring himself in a spoon and misses the whole thing.

      Haiken picks up the fourth fork as though he had been born holding it. Then he gives you a look. You have seen it once before, on a spider you let out of a jar. Somewhere in the future, an army has just decided not to trample you.
    choices:
      - text: Step back and let them eat
        to: A161

  A290:
    picture: mal
    text: |
      You glide to the head of the table and select for your master the three plumpest heads, the ones that look as though they had enjoyed life. The tureen stops melting. Mal prods a cheek and is very nearly not displeased.

      Meanwhile Kalag the footman, who has been dead for six years and was no quicker before, is holding the other platter under the guest's nose.

      "Slug, sir?"

      "Can't," says Haiken, leaning away. "Allergic. I swell up. They had to roll me home from my own wedding."

      Kalag considers this for some time.

      "Slug, sir?" he says.

      You steer him into an alcove and give the captain what is left of the rats.
    choices:
      - text: Step back and let them eat
        to: A161

  A159:
    text: |
      "The rat fork, Captain, is the fourth from the left," you say. "It is the one with a picture of a rat on it."

      You had forgotten about the acoustics. The hall was built for pronouncing dooms, and it takes your remark up into the rafters, adds some thunder, and hands it back twice. A guard sniggers. So does a tapestry.

      "With a *picture*," says Mal, delighted. "Shall we have someone cut them up for you, Captain?"

      Haiken turns the colour of a bruise. He picks up the fourth fork, looks at you for a long moment, and folds it in half with one thumb.
    choices:
      - text: Fetch another fork, slowly
        to: forked

  A161:
    sets: CHAIR IS DIRTY
    text: |
      The trouble with a glazed rat head is that it has no flat side. Mal's first attempt shoots the length of the table and rings a suit of armour. Haiken's goes straight up and does not come down.

      "Oh, to the pit with it," says the Dark Lord, and uses his fingers. The captain joins him with a sob of relief. For a while there is only crunching, and something horribly like friendship.

      Then Mal leans back, sighs, and wipes both hands down the arms of his chair. The dragon-bone chair. The *porous* dragon-bone chair, which you spent all Tuesday cleaning with an eyelash.

      There is a napkin right there. You folded it into a bat.
    choices:
      - text: Smile, and think of the polish
        to: stained

  A173:
    picture: mal
    text: |
      You gaze into the middle distance, where butlers keep a small cottage. Haiken picks the parrot fork. To cover the noise, he starts talking loudly about the raid on Greenflower, a village so pretty that Mal has been saving it for a treat.

      "It should be nicely ablaze by now," says Mal, cheering up.

      The door creaks. It is Peedy the messenger, who got the job this morning, owing to a vacancy.

      "News from Greenflower, my lord," he whispers. "It rained. And then the villagers asked the raiders in to dry off. And there's been, um. A dance."

      Every candle in the room turns black. Mal raises one finger. Peedy looks at you.
    choices:
      - text: Plead for Peedy
        to: spared
      - text: Leave him to it
        to: vacancy

endings:
  stained:
    title: A Stain on the Household
    text: |
      Nobody is incinerated, which makes it the most successful lunch of the season. The roast is served at four, having tired itself out.

      Midnight finds you kneeling by the chair with a candle and a fresh eyelash. Kingdoms will rise against your master, and heroes will come with shining swords. You wish them no particular luck. But if one should ever ask the way to his bedroom, you might just think of this gravy.
  forked:
    title: An Enemy for Life
    text: |
      Mal is in such a good mood that he forgets the roast altogether, and tells the story of the fork to everyone he dooms that afternoon.

      That night you find something on your pillow, folded in half. You were perfectly correct, of course. It will look very well on the headstone.
  spared:
    title: A Word for the Messenger
    text: |
      "If I may, my lord," you say. "He is standing on the good carpet."

      The finger wavers. It is a very good carpet. Mal settles for turning Peedy into a newt until Thursday, and you carry him out in the gravy boat. He blows you a small, grateful bubble. Your wages are docked for mercy, but you had budgeted for that.
  vacancy:
    title: Situation Vacant
    text: |
      You take one step to the left and put the lid on the butter.

      There is a flash. Where Peedy stood there is now a small, apologetic hatstand. It turns out to be just what the front hall needed, and you dust it every day, a little more carefully than you dust anything else.
