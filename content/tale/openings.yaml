# How a /tale begins. A `text` is at most 200 characters of plain text in the past tense: somebody with a problem, and a
# hook that anybody can answer without knowing the game. Leave the joke for the players.
prize-pie:
  text: >-
    Mother Brack cut into her prize pie in front of the judges. A small voice inside said that it had three demands, and
    the first was this.
pims-exam:
  text: >-
    Pim Sorrel had ten minutes to change the examiner back. The trouble was that there were now two frogs on the desk,
    and both looked disappointed in her.
crake-forgets:
  text: >-
    Inspector Crake had gathered all the suspects in the library when she realised that she had forgotten the crime. She
    pointed at somebody anyway.
back-room:
  text: >-
    “Mind the shop,” Holgrehenn told the new boy, “and sell anything but the jar.” Ten minutes later the boy had sold
    the jar, and the ground had started to hum.
lost-property:
  text: >-
    Nobody had claimed the big crate in Lost Property for ninety days, so by law it now belonged to Mr Ottley. He
    fetched a crowbar. The crate cleared its throat.
mudges-vote:
  text: >-
    Captain Mudge woke to find that his crew had held a vote in the night. The barge was already moving, and nobody
    would tell him why they were all in fancy dress.
fipps-moustache:
  text: >-
    On the morning of the parade, Captain Fipps looked in the mirror and his moustache was gone. It had left a letter.
goose-mayor:
  text: >-
    Owing to a mistake in the counting, a goose was elected Mayor of Geffen. By lunchtime he had passed his first law.
octopus-day-off:
  text: >-
    After ninety years of washing up, the octopus was given a day off. He peeled off all eight rubber gloves and took
    out a list.
gallimaufry-warning:
  text: >-
    Old Mrs Gallimaufry, who remembered the future, stopped the postman in the street. “I do forgive you, dear,” she
    said, “for what you're about to do.”
hespera-visits:
  text: >-
    Aunt Hespera was coming to inspect the house at four. At five to four, her niece had hidden everything except the
    one thing that would not go under the bed.
thrupps-lecture:
  text: >-
    Dame Thrupp had spent thirty years proving that the creature did not exist. Halfway through her lecture, it put up
    its hand.
taal-plug:
  text: >-
    A girl fishing on Taal Lake hooked a chain, and hauled up an enormous plug. There was a gurgle. Soon the whole town
    could see what had been at the bottom.
deep-tug:
  text: Six miles down in Galathea Deep, something took the bait, ate it, and sent the hook back up with a review.
cloud-overboard:
  text: >-
    Two witches were rowing on the Sea of Clouds when the picnic basket went overboard. An hour later, somebody came up
    a very long ladder to have a word.
floating-school:
  text: >-
    The floating school of Agusan Marsh drifted out to sea during a spelling test, and was boarded by pirates. The
    teacher looked at them over her glasses.
donsol-island:
  text: >-
    The family had just pitched their tent on a nice little island in Donsol Bay when the island opened one eye and
    asked them a favour.
broom-strike:
  text: >-
    The brooms of Geffen went on strike on the morning of the Great Air Race. The rules said that a witch could ride
    anything, so long as it came from her own house.
town-cauldron:
  text: >-
    The town cauldron was emptied for the first time in three hundred years. The smallest witch was lowered in with a
    candle. “You're not going to like this,” she called up.
pims-eyebrows:
  text: Pim's eyebrows came back after two years away. They were tanned, they had luggage, and they had not come alone.
brack-cat:
  text: >-
    Mother Brack's cat had never spoken in his life. Then, in the middle of a wedding, the registrar asked whether
    anybody objected.
last-ingredient:
  text: >-
    After a lifetime's search, a witch of Geffen found the recipe for the greatest potion in the world. She read as far
    as the last ingredient, and said, “Oh, you're joking.”
crake-undercover:
  text: >-
    Inspector Crake had been undercover as a hatstand for six days when the gang finally came in, hung up their hats,
    and began to go over the plan.
holgrehenn-refund:
  text: >-
    Holgrehenn had never given a refund. Then a very small wizard put a smoking paper bag on the counter and explained
    what had happened.
reef-ball:
  text: >-
    A plain brown fish got into the Grand Ball at Tubbataha Reef by claiming to be a duke. It was going well until the
    Queen asked him to do the thing that he was famous for.
river-door:
  text: >-
    Far down the Underground River, where nobody had ever been, the explorers found a front door. The mat had their
    names on it.
current-bottle:
  text: >-
    A bottle washed out of the Mindanao Current with a message inside: “Do NOT rescue me.” Captain Fipps set off at
    once, and on the third day he saw why.
truth-soup:
  text: >-
    Somebody spilt a truth potion in the soup at the Annual Dinner of the witches of Geffen. Nobody noticed until the
    guest of honour stood up to make her speech.
ottley-lost:
  text: >-
    A king walked into Mr Ottley's Lost Property office in his socks. “This is rather embarrassing,” he whispered, “but
    has anybody handed in…”
captains-duel:
  text: >-
    Captain Fipps challenged Captain Mudge to a duel at dawn, which meant that Mudge could choose the weapons. He
    thought about it all night, and turned up with a wheelbarrow.
benham-anchor:
  text: >-
    Captain Mudge dropped anchor over Benham Rise and heard, far below, a greenhouse breaking. Then somebody began to
    climb the chain.
shadow-swap:
  text: >-
    After a power cut at the Geffen town dance, everybody went home with the wrong shadow. The baker noticed at
    breakfast, when his began giving orders.
dragon-interview:
  text: >-
    The dragon badly needed the job. “And what,” asked the manager of the paper shop, “would you say is your greatest
    weakness?”
moon-keys:
  text: >-
    The two astronauts had a lovely walk on the Moon. Back at the rocket, each waited politely for the other to get out
    the keys.
shy-ghost:
  text: >-
    The ghost had haunted the same family for eleven years, and they still hadn't noticed. Tonight he was going to try
    something big.
wrong-bag:
  text: >-
    The spy and the children's entertainer picked up each other's suitcases. The spy found out first, in the villain's
    lair, with ten seconds to go.
grans-shed:
  text: “If I'm not back by six,” said Gran, putting on a crash helmet, “open the shed.” It was now a quarter past.
third-wish:
  text: >-
    The first two wishes had gone so badly that the genie had asked to sit down. “Now,” he said, “think very carefully.”
    Kevin did not.
pirate-x:
  text: >-
    The pirates followed the map for nine years and across seven seas. The X turned out to be in the middle of the
    captain's mother's lawn, and she was at the window.
small-town:
  text: >-
    The most feared outlaw in the West kicked open the saloon doors, and the piano stopped. He had ridden nine days to
    ask for help with something very embarrassing.
robot-button:
  text: >-
    The robot had served the family perfectly for ten years. Then the baby found a button on the back of its knee,
    marked ONLY AT WEDDINGS.
sword-stone:
  text: >-
    Whoever pulled the sword from the stone would rule the land. Four hundred knights had failed when there was a small
    clink, and they all turned round.
sheep-count:
  text: The shepherd had forty sheep. That evening she counted forty-one, and one of them was avoiding her eye.
museum-heist:
  text: >-
    The thieves got past the guards, the dogs and the lasers, and opened the vault. Somebody was already in there, and
    seemed delighted to see them.
time-traveller:
  text: >-
    A man tumbled out of the wardrobe in a cloud of smoke. “I'm you, from next Friday,” he panted. “Whatever you do,
    don't…”
tooth-fairy:
  text: >-
    It was the tooth fairy's first night in the job. She lifted the pillow and found a tooth as long as a canoe. Then
    the light went on.
alien-leader:
  text: >-
    “Take us to your leader,” said the aliens. Unfortunately they said it to Maisie, aged four, who knew exactly who
    that was.
villain-mum:
  text: The Dark Lord was one lever away from ruling the world when a voice called down the stairs of the fortress.
wizards-waiting:
  text: >-
    Mrs Okafor only went into the hall to shelter from the rain. Two thousand wizards rose to their feet. “At last,”
    said the oldest. “Tell us what to do.”
frog-prince:
  text: >-
    The princess had kissed the frog, and had got a prince. A week later she was back at the pond with the prince, the
    receipt and a list of complaints.
bear-bank:
  text: >-
    Nobody at the bank had ever noticed that Mr Henderson was a bear. He meant to keep it that way, but today was the
    staff picnic.
cup-final:
  text: >-
    With a minute left in the cup final, the ball hatched. The referee took out his rule book and turned to the very
    last page.
lighthouse-log:
  text: >-
    Lighthouse keeper's diary, day 400. Ate the last biscuit. Lamp went out. Saw the royal yacht heading for the rocks.
    Searched pockets, and had an idea.
vampire-dentist:
  text: >-
    The vampire had put off going to the dentist for six hundred years. The dentist took one look, put down her little
    mirror, and called everybody in to see.
narrator-quits:
  text: >-
    Once upon a time there was a brave knight, who heard the narrator say so and refused to get out of bed. The kingdom
    would have to send somebody else.
snail-express:
  text: >-
    The message had to reach the Queen by sunset, and the only messenger left in the castle was a snail. “Stand back,”
    said the snail.
giant-neighbour:
  text: >-
    The giant next door came round to borrow a cup of sugar. While everybody was staring at the cup, he mentioned what
    it was for.
train-announcement:
  text: >-
    The night train stopped in the middle of a forest. “Ladies and gentlemen,” said the driver, “we apologise for the
    delay, which is due to…”
class-hamster:
  text: >-
    It was Omar's turn to take the class hamster home for the weekend. The teacher handed him the cage, a helmet, and a
    card with one rule on it.
uncles-will:
  text: >-
    The family gathered to hear Great-Uncle Basil's will. He had left the entire fortune to whichever of them could do
    one simple thing by midnight.
under-the-bed:
  text: >-
    The monster under Priya's bed was up for promotion, and his boss was coming to watch him work. “Please,” he
    whispered, “just pretend.” Priya named her price.
superhero-queue:
  text: >-
    By the time that Norman reached the front of the queue for superpowers, there was only one left. He had barely
    signed for it when the alarm went.
love-letter:
  text: >-
    The scarecrow had been in love with the weathervane for years, and had never said a word. On the night of the great
    storm, he saw his chance.
last-triangle:
  text: >-
    The triangle player had one note in the whole symphony. The moment came, the conductor pointed, and she looked down
    at what she was actually holding.
