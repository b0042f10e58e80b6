# What /mystery investigates: four thefts, four spoilings and four hexes. The `opening` says why nobody knows where it was
# done, the three `beats` hold no evidence, and the `deed` needs {who}, {at} and {thing} and must suit any of each.
# Only a suspect listed in `motives` can be the culprit, so give every suspect a motive in the same number of crimes.
great-ladle:
  name: The Great Ladle Is Missing
  emoji: 🥄
  tells:
    opening: >-
      The Great Ladle has been stolen. It has stirred the town cauldron for three hundred years, and every night it
      flies off by itself to beg ingredients, by a route that it has never discussed. This morning there is only the
      hook. Nothing else will reach the bottom, and the week's brew is beginning to catch.
    beats:
      - >-
        The cauldron is being stirred with a flagpole. The brew has turned patriotic, and will not simmer until
        everybody stands.
      - >-
        A skin has formed on the brew. It is thick enough to walk on, and somebody has opened a stall.
      - >-
        Whatever is stuck to the bottom of the cauldron has knocked twice and asked what year it is.
    deed: >-
      {Who} lay in wait {at} with {thing}. At ten past two the Ladle came begging, dipped politely for a contribution,
      and was bundled into a pillowcase.
    solved: >-
      The Ladle is back in the pot by noon. It goes round once, slowly, like somebody checking the house after a
      holiday.
    unsolved: >-
      The town now stirs its cauldron by rowing a small boat round inside it. You are down for Mondays.
  motives:
    pim: >-
      Pim had dropped her spell book in the cauldron, then the tongs, then the stool that she had stood on. The Ladle
      was getting closer to them every day.
    brack: >-
      Mother Brack had promised the doctor to cut down to one spoonful of sugar in her tea, and she was a woman of her
      word.
    gallimaufry: >-
      Old Mrs Gallimaufry distinctly remembered giving the Ladle back, and how pleased everybody had been. It came to
      her with a jolt that she had not yet taken it.
    mudge: >-
      Captain Mudge's crew had voted, eight to one, that the barge was not leaking. He had been bailing in secret since
      March, with an egg cup.
    fipps: >-
      Captain Fipps had once caught sight of himself in the back of the Ladle, with a moustache four feet wide. No
      mirror had been any good to him since.
    octopus: >-
      The octopus had heard that the Ladle had gone three hundred years without a wash. He had tried not to think about
      it. He had tried for nearly a week.

shop-slate:
  name: Nobody Owes a Thing
  emoji: 🧮
  tells:
    opening: >-
      The shop's slate has been stolen, and with it the only record of who owes what. It goes out every night on its
      little easel legs to cough under the windows of debtors, and since that means everybody, it could have been
      anywhere. Half the town is on speaking terms only because of fourpence, and nobody can remember which half.
    beats:
      - >-
        To be on the safe side, everybody is paying everybody back. One coin has been round the square twenty times and
        has had to sit down.
      - >-
        A man who has crossed the road to avoid his tailor for nine years has no idea which side to walk on. Carts are
        going round him.
      - >-
        Three hundred witches have searched their consciences, and each finds that she is owed about twelve coins.
    deed: >-
      The slate had stopped {at} to clear its throat when {who} came up behind it with {thing}. The easel was folded
      flat in the middle of a cough.
    solved: >-
      The slate goes out again at dusk. All over town people lie listening for the cough, turn over, and sleep
      beautifully.
    unsolved: >-
      All debts are declared forgotten. It is a lonely sort of week, and by Friday people are borrowing sugar that they
      already have.
  motives:
    crake: >-
      Inspector Crake was down on the slate for one birthday card, one small cake and one candle. She knew what any
      competent detective would make of that.
    thrupp: >-
      Dame Thrupp had solved the great problem of her career on the back of the slate, while queueing. It had then
      walked off, and it would never keep still for her to copy.
    hespera: >-
      Aunt Hespera had listened to that cough every night for six years, and nobody had done a thing about it. The slate
      was going to have a mustard plaster and a week in bed.
    holgrehenn: >-
      Holgrehenn had been quietly rubbing out the debts of anybody who was having a bad winter. The auditor was due, and
      it would have been all over town that he was kind.
    ottley: >-
      Mr Ottley had heard the debts on that slate described as a dead loss. He had waited a decent interval for somebody
      to hand them in.
    admiral: >-
      The Admiral owed for four thousand buns. It was the longest entry on the slate, and the only account of his
      campaigns ever written, and he wanted it for the family.

long-wednesday:
  name: Who Took Wednesday?
  emoji: 📅
  tells:
    opening: >-
      The town went to bed on Tuesday and has woken up on Thursday. Somebody has stolen Long Wednesday, the oarfish who
      keeps the two apart. It is so long that some of it is nearly everywhere, so the thief could have started reeling
      from any spot on the map. Wednesday was market day, bath night and when the bins went.
    beats:
      - >-
        Everybody who was going to do it on Wednesday has been let off. The dentist is standing at his door, calling
        softly.
      - >-
        With nothing between them, Tuesday and Thursday have begun to rub. There is a squeak every hour or so.
      - >-
        The week has sagged in the middle and the weekend is sliding into the dip. The Bishop has had two Sundays since
        lunch, and is running out of things to say.
    deed: >-
      A loop of Wednesday surfaced {at}, just where {who} was sitting with {thing}. The oarfish was wound in from the
      breakfast end, and stuck for ages at about half past three, as Wednesdays do.
    solved: >-
      Wednesday is paid out again, yard by yard, and takes place at once. It rains, and drags terribly. People stand
      about in it, smiling.
    unsolved: >-
      The town gets used to a six-day week. Somewhere, somebody is having all the Wednesdays, and you hope that they
      remember the bins.
  motives:
    crake: >-
      Inspector Crake's birthday fell on Wednesday. If there was no Wednesday, then nobody could be said to have
      forgotten it.
    gallimaufry: >-
      Old Mrs Gallimaufry had already had this Wednesday, a fortnight ago, and had not thought much of it. She wanted to
      spare everybody the bother.
    hespera: >-
      Aunt Hespera's niece came to tea on Thursdays. Aunt Hespera had never said that she looked forward to it, and had
      simply removed what was in the way.
    holgrehenn: >-
      Holgrehenn closed early on Wednesdays, and was then expected to enjoy himself. He had given it a fair trial for
      fifty years.
    mudge: >-
      Captain Mudge's crew were to vote on Wednesday about going over a waterfall. He had counted heads, and he had been
      to look at the waterfall.
    octopus: >-
      The octopus had been promised a day off ninety years ago, and told to take it whenever he liked. Nobody had
      thought to explain the expression.

examination-paper:
  name: The Paper That Never Landed
  emoji: 📜
  tells:
    opening: >-
      The college's final examination has been stolen. To stop anybody peeping, the only copy is folded into a paper bat
      and let out to flap about the country all night, where even the examiners cannot find it. It has not come home to
      roost. Two hundred students are sitting at their desks, and may not leave until they have finished.
    beats:
      - >-
        For want of a paper, the candidates are answering the notice on the wall. Several have argued well against KEEP
        THIS DOOR SHUT.
      - >-
        An examiner has asked whether anybody would like a window open. It is being treated as Question One, and there
        are calls for more ink.
      - >-
        The revision is starting to leak. A student in the third row has sneezed, and turned the clock into most of a
        badger.
    deed: >-
      Some time after midnight the paper bat hung itself up for a rest {at}. {Who} crept beneath it with {thing}, and a
      moment later the examination had been unfolded and sat on.
    solved: >-
      The paper is ironed and handed out. Two hundred students turn it over, read Question One, and ask whether it could
      be stolen again.
    unsolved: >-
      The college gives up and passes everybody. For the next forty years, it will be wise to ask any witch when she
      qualified.
  motives:
    pim: >-
      Pim had no intention of looking. It was only that every examination she had ever sat had blown up, and she thought
      that it might go better if they got to know each other first.
    brack: >-
      Mother Brack had seen those students going about as thin as rakes. There would be no examination until every one
      of them had had a proper breakfast, and seconds.
    thrupp: >-
      Dame Thrupp had set Question Six herself, and had lately tried it, for fun. She had used nine sheets of paper and
      got a negative number of frogs.
    ottley: >-
      Mr Ottley had heard that by Question Two the students always lost their heads. He had two hundred coming, and no
      shelf cleared until Monday.
    fipps: >-
      Captain Fipps had learnt that Question Four was about two barges leaving a wharf at noon. His was Barge B, and he
      had worked out the answer.
    admiral: >-
      The Admiral had seen what two hundred students would be writing with, and had recognised several of the quills.

majestic-water:
  name: The Water Has Let Itself Go
  emoji: 💧
  tells:
    opening: >-
      The year's Majestic Water has been spoiled. It travels to town overnight as a small, stately cloud, making a royal
      progress of the whole district, and somewhere on the way it was got at. It has arrived slouching. It lolls in the
      bottle, calls everybody “chief”, and is no use for any potion at all.
    beats:
      - >-
        Asked to come to the boil, the Water says that it might in a bit.
      - >-
        The town fountain has fallen in with the Water, and now gets about four inches up before it sees no point.
      - >-
        It has spread to the canal, which is lying in a field. The barges have been told to try again after lunch.
    deed: >-
      The cloud, expecting a bow, stopped {at}, and there stood {who} with {thing}. Within the hour the Water had been
      shown a hammock, and nine centuries of breeding were undone.
    solved: >-
      The Water is walked up and down with a book on its head until it remembers who it is. It never refers to the
      matter, but now and then a bottle winks.
    unsolved: >-
      The town makes do with what is now labelled Affable Water. The potions still work, when they get round to it.
  motives:
    pim: >-
      Pim had to curtsy to the Water every time she took the cork out, and every time she curtsied she knocked something
      into something. She thought that if they were just friends, there might be fewer bangs.
    hespera: >-
      Aunt Hespera had overheard somebody say that the Water had the best posture in the county. She had held that
      position since she was four.
    holgrehenn: >-
      Holgrehenn had sold the Water for fifty years, and etiquette forbade him to sit in its presence. His knees had
      asked him to do something.
    fipps: >-
      Captain Fipps had been saluting that cloud for seven years, and it had never once saluted back. Last week it had
      rained on him, slightly, without looking.
    admiral: >-
      The Admiral had found out that Majestic ranked above Admiral. He had been floating on water all his life, and did
      not intend to start reporting to it.
    octopus: >-
      The octopus had been sent a bottle to rinse with, and it had refused to touch the pans. He felt that anybody too
      grand for a pan needed taking in hand, eight times over.

bottled-summer:
  name: Summer Has Gone Flat
  emoji: 🌞
  tells:
    opening: >-
      Somebody has let the fizz out of the Bottled Summer. The whole town spent a week brewing it, and last night it was
      sent up on a balloon to ripen, drifting wherever the wind liked. It has come down with the cork in crooked. What
      is left tastes of the last day of the holidays, and the picnic is at three.
    beats:
      - >-
        The swallows, who have only just unpacked, are on the town hall roof demanding to see whoever is in charge.
      - >-
        The picnic has begun regardless. One wasp has come, in a scarf, and is being passed round so that everybody gets
        a turn.
      - >-
        It is now November as far as the post office. The deckchairs have gone into the woods to hibernate.
    deed: >-
      The balloon sank low {at}, where {who} was ready with {thing}. The cork came out with a sigh, and for one minute,
      in the dead of night, it was the whole of July.
    solved: >-
      A spoonful of August is found in the neck of the bottle, and coaxed. It lasts from three until ten past, and
      everybody gets burnt.
    unsolved: >-
      The picnic is eaten under a tarpaulin, in sleet. The older residents say that it is just like the summers that
      they had as children.
  motives:
    brack: >-
      Mother Brack knew what happened in hot weather. People pushed their pie away and said that they would just have a
      bit of salad. She had seen it take whole families.
    crake: >-
      Inspector Crake was under orders to take a holiday as soon as the weather turned fine. She had been issued with a
      bucket and spade, and had looked at them for some time.
    thrupp: >-
      Dame Thrupp had moved that the staff should bathe on the first hot day, and had carried it, unanimously. Only then
      had she remembered that her book on swimming was entirely theoretical.
    gallimaufry: >-
      Old Mrs Gallimaufry was very attached to a snowman that some children were going to have built for her last
      January. He had been looking peaky.
    ottley: >-
      Mr Ottley took in nine umbrellas on a wet day and none on a fine one. He had forty-nine thousand, nine hundred and
      ninety-one, and had already bought the cake.
    mudge: >-
      Captain Mudge's crew had voted that in warm weather the captain should wear shorts. He had appealed, and they had
      voted on how short.

universal-gravy:
  name: Custard in the Cauldron
  emoji: 🍮
  tells:
    opening: >-
      The Universal Gravy has been turned into custard. To keep it from going lumpy, the cauldron takes it for a long
      walk every night, on its three short legs, and never the same way twice. It came home at dawn, yellow to the brim
      and unable to meet anybody's eye. The Founders' Dinner is tonight, and there are nine hundred sausages.
    beats:
      - >-
        The custard has been tried on a sausage. The volunteer is comfortable, and can have visitors from four.
      - >-
        Being Universal, the custard is going with everything. It has gone with the post, the fire engine and a party of
        nuns.
      - >-
        The custard has reached the bandstand and set. The band, visible from the waist up, is taking requests.
    deed: >-
      The cauldron paused for breath {at}, and {who} sidled up with {thing}. In went sixty eggs, a sack of sugar and,
      after some thought, a little nutmeg.
    solved: >-
      The gravy is brought round with an onion and some plain speaking. At dinner it is agreed to be the best ever, with
      a curious hint of nutmeg.
    unsolved: >-
      The Founders' Dinner goes ahead. By next year sausages and custard is an ancient tradition, and visitors are
      watched until they finish.
  motives:
    brack: >-
      Mother Brack had tasted the gravy, which other people had made, and it was better than hers. She had gone and
      stood in the pantry for an hour. Then she had counted the eggs.
    crake: >-
      Inspector Crake had once written, in an official report, that the town would be knee-deep in custard before she
      got a wrong man. On Monday she had got a wrong man, and she could not abide an inaccurate report.
    gallimaufry: >-
      Old Mrs Gallimaufry got her meals in the wrong order, and had been arriving at dinners just after the pudding for
      sixty years. She wanted to be sure of it for once.
    fipps: >-
      Captain Fipps had a spot of custard on his dress uniform, and nothing would shift it. His only hope of going
      unnoticed at the Dinner was for everybody else to have one too.
    admiral: >-
      The Admiral had been told that the gravy went with absolutely anything, by a man who was looking at him. He had
      made enquiries, and nobody has custard with goose.
    octopus: >-
      The octopus was to wash up after the Dinner, and had noticed in a long career that only the custard bowls ever
      came back licked clean.

avatar-potion:
  name: A Quarrel in a Bottle
  emoji: 🌟
  tells:
    opening: >-
      The town's show bottle of Ymir's Avatar Potion has curdled. Fire, water, earth and air had not had a cross word in
      years, thanks to a nightly outing in a pram that wheels itself wherever they all fancy. This morning they came
      home in four layers, with their backs to each other. The judges of the county show arrive at five.
    beats:
      - >-
        Fire has brought up something that Water said at a wedding. The bottle is whistling.
      - >-
        Air has gone to stay in the cork, and will speak to Earth only through a solicitor.
      - >-
        The other elements are taking sides. No kettle in town will have anything to do with a stove, and the ground has
        asked the sky to give it some space.
    deed: >-
      The pram rolled to a halt {at}. {Who} leaned in with {thing}, and left on the blanket a single rosette, marked
      BEST ELEMENT.
    solved: >-
      Three more rosettes are made in a hurry. The elements say that they were never really cross, and the bottle shines
      so hard that the judges have to mark it from the next tent.
    unsolved: >-
      The judges place the Potion third, in the class for salad dressings. The elements are still discussing whose fault
      that was.
  motives:
    pim: >-
      Pim had to draw the four elements for her homework, and while they were all mixed up she couldn't tell which was
      which. She only needed them apart for a minute, and she had thought that they would laugh.
    thrupp: >-
      Dame Thrupp had spent thirty-one years on committees, and had never seen four of anything agree. She was convinced
      that they could not have read the papers.
    hespera: >-
      Aunt Hespera did not believe in families who got on. It meant that something was not being said, and in her
      experience it was better out before the judges came.
    holgrehenn: >-
      Holgrehenn had promised long ago to buy anything, and the town was planning to sell him that bottle once it had
      won. He had six coins in the till and a reputation to keep up.
    ottley: >-
      Mr Ottley had four lost tempers in matching jars, handed in years ago and never claimed. He had finally traced the
      owners, and there is only one way to return a temper.
    mudge: >-
      Captain Mudge's crew kept holding up the Potion as an example of how happy everybody could be if one of them would
      only stop voting against.

sardines:
  name: The Sardines Want Some Room
  emoji: 🐟
  tells:
    opening: >-
      The sardines have been hexed, and can no longer bear to be near one another. Whatever one sardine does the rest do
      too, so it need only have been done to a single one, anywhere at all. They have climbed out of every tin, net and
      barrel, and are lying across the county at intervals of four yards. There is nowhere to put your feet, and nothing
      for lunch.
    beats:
      - >-
        The sardines have thought it over, and would like six yards. One has taken the whole of the library.
      - >-
        A passenger on the morning coach has said that they were packed in like sardines. He has been moved to a coach
        of his own.
      - >-
        The sardines are putting up little fences. Two of them, who shared a tin for years, have gone to law about a
        hedge.
    deed: >-
      One sardine, out later than the rest, met {who} {at}. There followed a short hex, performed with {thing}, and the
      sardine noticed for the first time that somebody's tail had always been in its face.
    solved: >-
      The hex lifts at dusk. One sardine says that it is a bit chilly, and there is a noise like a million cards being
      shuffled.
    unsolved: >-
      Sardines now come one to a tin, with a spare room. They write to each other at New Year and say that they really
      must meet up.
  motives:
    crake: >-
      Inspector Crake had two million witnesses to a small matter of a missing lid, and regulations said that they must
      be interviewed separately. She had tried asking.
    thrupp: >-
      Dame Thrupp had been told that nobody could fill the Great Hall for a lecture on clothes pegs. At four yards
      apart, she calculated, it could be done with one tin.
    hespera: >-
      Aunt Hespera had opened a tin and found twelve of them in one bed, with no nightclothes, at eleven in the morning.
    holgrehenn: >-
      Holgrehenn had been trying to finish his stocktaking since the spring. Whenever he got to the end of a row of
      sardines, they all turned over.
    mudge: >-
      Captain Mudge knew what it was to be the one at the bottom of the tin who had wanted to go the other way. He
      thought that there must be others, and that somebody should give them the chance.
    octopus: >-
      The octopus worked in a scullery that the sardines used as a short cut. Two million came through at six every
      evening, all together, just as he had stacked the saucers.

brooms:
  name: The Brooms Won't Go Up
  emoji: 🧹
  tells:
    opening: >-
      Every broom in town has been hexed with a fear of heights. They are turned out at night to graze, and the herd
      roams for miles, so there is no telling where it happened. This morning they will fly at four inches and no
      higher. Three hundred witches are going to work with their knees round their ears.
    beats:
      - >-
        There is a queue half a mile long at the kerb outside the bank. The broom in front is being told to take its
        time and not look down.
      - >-
        The fire brigade has been called to a broom on a thick rug.
      - >-
        With nothing else to do, one of the brooms has tried sweeping. Its owner has asked that the family be given
        privacy.
    deed: >-
      The herd had settled down to graze {at} when {who} moved in among them with {thing}. All that the hex did was make
      the brooms wonder what had been holding them up.
    solved: >-
      The hex is lifted, and the oldest broom is led up a stepladder to show the others. By sunset the sky is full of
      witches, all complaining about the traffic.
    unsolved: >-
      The witches take to walking, and discover that the town has a ground floor. Several had no idea that there were
      shops.
  motives:
    pim: >-
      Pim had her flying test in the morning, and had fallen off at every height that she had tried. She had worked out
      that from four inches it would count as getting off.
    brack: >-
      Mother Brack cooled her pies on a fourth-floor windowsill, and had been losing one in five to passing traffic.
      They were welcome to the pie, but they were going to come in at the door and have it off a plate.
    gallimaufry: >-
      Old Mrs Gallimaufry had foreseen a young witch having a dreadful fall today, right off her broom. There was no
      changing that, so she had seen to the distance.
    ottley: >-
      Mr Ottley had noticed that whatever falls from a broom lands in a tree, where it is merely out of reach. At four
      inches it goes under things, and can be properly lost.
    fipps: >-
      Captain Fipps had a bald patch the size of a biscuit. It could be seen only from directly above, and on Tuesday
      somebody had waved.
    admiral: >-
      The Admiral had been overtaken. It had happened in front of some ducks, and the witch had been knitting.

town-echo:
  name: The Echo Speaks Its Mind
  emoji: 📣
  tells:
    opening: >-
      The town echo has been hexed. It used to repeat what you said, and now it repeats what you meant. An echo will
      come to anybody who calls, from any distance, so the culprit need not have stirred a step. The milkman has shouted
      “Good morning” across the square, and the whole street knows how he feels about the lady at Number Six.
    beats:
      - >-
        “We must do this again some time,” somebody has said under the canal bridge. Neither family is expected to
        recover.
      - >-
        The choir has sung a hymn in the big hall. It came back in four parts, all of them about lunch.
      - >-
        The town is now communicating by nods. The echo has started doing those.
    deed: >-
      In the stillest part of the night, {who} made a small noise {at} and stood by with {thing}. When the echo arrived
      to repeat it, the hex was waiting.
    solved: >-
      The echo goes back to agreeing with everybody. “What a relief,” says the town, and so does the echo. The milkman
      is getting married in June.
    unsolved: >-
      The town hangs carpets on every wall and speaks softly. People go out to the old quarry in pairs, when they have
      something that they can't manage to say.
  motives:
    pim: >-
      Pim never got to what she meant until the very end of a sentence, and by then people had generally gone, and she
      thought that if somebody could just go ahead and tell them, it would save everybody such a lot of standing.
    thrupp: >-
      Dame Thrupp had written a sentence in her youth that had made her name, and she was shortly to give a lecture on
      it. She hoped to read it aloud beforehand and find out what it meant.
    holgrehenn: >-
      Holgrehenn had been saying “That will be all” to his customers for years, and they kept taking it as a sign to
      leave. He had meant that the kettle was on.
    mudge: >-
      Captain Mudge always said “Don't mind me”, and nobody ever had. He thought that it might carry more weight coming
      from a wall.
    fipps: >-
      Captain Fipps had owed a rival a thank-you since the day he was towed off a bank. He had got as far as “Your rope
      is filthy”, and needed somebody to take it from there.
    octopus: >-
      The octopus had been asked “Could you just do these as well?” every day for ninety years, and every day he had
      said, “Of course.”

mayors-promises:
  name: The Mayor Keeps His Word
  emoji: 🗳️
  tells:
    opening: >-
      The Mayor, a catfish the size of a sofa, has been hexed into keeping his promises. He was out canvassing all
      night, up every creek, drain and gutter in the district, and never looks at whom he is talking to, so he can't say
      where it happened. He has won eleven elections. He is starting with the first, and the town cannot possibly afford
      it.
    beats:
      - >-
        The Mayor has delivered the new bridge. There was no river to spare, so it is in the school gymnasium.
      - >-
        As promised to different streets, the bandstand has been pulled down, saved for the nation and given a second
        storey.
      - >-
        The Mayor has reached the year when he promised to leave no stone unturned. Residents are asked to stand clear
        of the cathedral.
    deed: >-
      The Mayor surfaced {at} and asked whether he could count on a vote. {Who} came forward with {thing}, shook the
      candidate warmly by the whisker, and did not let go until the hex had taken.
    solved: >-
      The hex is lifted. The Mayor promises that nothing of the kind will ever happen again, and the town is so glad not
      to believe him that he is re-elected.
    unsolved: >-
      By Friday the Mayor has done everything that he ever said he would. Nobody has anything left to grumble about, and
      he is voted out in a landslide.
  motives:
    brack: >-
      Mother Brack had been promised a bigger oven at eleven elections running. She had made the pastry after the first,
      and it would not keep much longer.
    crake: >-
      Inspector Crake had taken down every one of the Mayor's speeches as a statement. Either they came true or she
      would have to arrest him, and there was no cell that held water.
    gallimaufry: >-
      Old Mrs Gallimaufry had once foretold that the Mayor would keep a promise. It was her only failure, and the other
      seers brought it up every time that they were going to meet.
    hespera: >-
      Aunt Hespera had been promised that her letter would receive his fullest attention. It was ninety pages long, and
      she had since thought of some more.
    ottley: >-
      Mr Ottley had been storing the Mayor's forgotten promises for forty years. They were empty, but they took up a
      great deal of room, and he needed the shelf for gloves.
    admiral: >-
      The Admiral had been kissed by the Mayor as a gosling, in mistake for a baby, and told that he would have a ship
      of his own one day. He had been down to the wharf every morning since.
