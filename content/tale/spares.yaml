# Lines that /tale lends to whoever is stuck, or slips in unsigned. Each must follow any story, so it names none of the cast.
# `for` is middle or ending (a `text` of at most 120 characters) or title (at most 40).
goose-clipboard:
  for: middle
  text: Just then, a goose walked in with a clipboard and started taking names.
nine-ways:
  for: middle
  text: There were nine sensible things to do next, so everybody did the tenth.
somebodys-mum:
  for: middle
  text: Somebody's mum arrived, took one look, and began counting to three.
wrong-story:
  for: middle
  text: A knight burst in, shouted “Sorry, wrong story,” and left without his horse.
sandwich-break:
  for: middle
  text: Everybody agreed to panic, but after lunch.
tuba-follows:
  for: middle
  text: A man with a tuba began following everybody about, playing how they felt.
the-prophecy:
  for: middle
  text: It was all exactly as the prophecy had foretold, apart from the trousers.
rescue-party:
  for: middle
  text: Help arrived within minutes, and then it needed help too.
narrator-sorry:
  for: middle
  text: The next bit was very exciting, but the narrator was eating a biscuit and missed it.
bush-sneezed:
  for: middle
  text: A nearby bush sneezed. “Bless you,” said another bush.
small-print:
  for: middle
  text: That was when a tiny lawyer climbed out of a teapot and said, “Nobody say anything.”
moon-closer:
  for: middle
  text: The Moon came a little closer, so as not to miss anything.
act-natural:
  for: middle
  text: “Act natural,” somebody hissed, and everybody picked up a banjo.
expert-called:
  for: middle
  text: An expert was sent for. The expert screamed, and charged forty coins.
long-silence:
  for: middle
  text: There was a long silence, in which one potato rolled slowly past.
wise-owl:
  for: middle
  text: The wise old owl was consulted, and turned out to be just old.
grandma-rope:
  for: middle
  text: A grandmother came down on a rope and asked whether everybody had eaten.
definitely-fine:
  for: middle
  text: “This is perfectly legal,” said a voice, although nobody had asked.
crab-in-charge:
  for: middle
  text: It was put to a vote, and a passing crab was placed in charge.
second-problem:
  for: middle
  text: Nobody noticed the second, larger problem, which was parking outside.
the-manual:
  for: middle
  text: The instructions were found at last. They said, in full, “Oh no.”
ancient-law:
  for: middle
  text: By ancient law, the matter now had to be settled by whoever had the biggest hat.
pigeon-witness:
  for: middle
  text: A pigeon had seen everything, and its silence would not come cheap.
ominous-music:
  for: middle
  text: Sinister music began to play. The orchestra was asked to come out from behind the curtain.
meanwhile-cow:
  for: middle
  text: Meanwhile, eleven miles away, a cow sat up and whispered, “It has begun.”
fate-knocks:
  for: middle
  text: Destiny knocked. Everybody lay on the floor and pretended to be out.
secret-passage:
  for: middle
  text: Somebody leant on a secret lever. It opened a small gift shop.
tour-group:
  for: middle
  text: “And on your left,” said a guide, leading forty tourists through, “a terrible mistake.”
angry-mob:
  for: middle
  text: An angry mob arrived, but it was early, so it helped put out the chairs.
sheep-reverse:
  for: middle
  text: Slowly, and beeping, a sheep reversed into the story.
two-ducks:
  for: middle
  text: On closer inspection, it was mostly ducks.
wizard-late:
  for: middle
  text: A wizard appeared in a clap of thunder, said “Absolutely not,” and went home.
cheese-emergency:
  for: middle
  text: Somebody broke the glass on the emergency cheese.
slow-chase:
  for: middle
  text: A chase followed, at walking pace, because of the sign about running.
twin-arrives:
  for: middle
  text: Then everybody's evil twin turned up, and they were honestly much nicer.
cat-pushes:
  for: middle
  text: A cat, keeping eye contact throughout, pushed the only solution off a shelf.
flashback:
  for: middle
  text: There was a flashback, but it was somebody else's, and mainly about carpets.
ghost-sorry:
  for: middle
  text: A ghost drifted by to say that this was exactly how it had happened to him.
surprise-party:
  for: middle
  text: At the worst possible moment, sixty people jumped out and shouted “Surprise!”
horse-sighs:
  for: middle
  text: “I'll handle this,” said a horse, and did not.
parcel-comes:
  for: middle
  text: A parcel arrived, marked OPEN BEFORE ALL THIS HAPPENS.
llama-owed:
  for: middle
  text: Fortunately, somebody knew a llama who owed them a favour.
floor-leaves:
  for: middle
  text: The floor, which had put up with a great deal over the years, left.
only-a-spoon:
  for: middle
  text: What was needed now was courage. What was available was a spoon.
worm-speech:
  for: middle
  text: A worm gave a speech so moving that nobody liked to say they hadn't heard it.
three-days:
  for: middle
  text: Three days later, everybody was still standing there, too polite to go first.
baby-speaks:
  for: middle
  text: A nearby baby took out its dummy and said, “Amateurs.”
volcano-polite:
  for: middle
  text: In the distance a volcano, feeling left out, gave a little cough.
never-spoke:
  for: ending
  text: They all agreed never to speak of it again. The musical opens on Friday.
goose-credit:
  for: ending
  text: In the end a goose took all the credit, and there is a statue.
happily-ish:
  for: ending
  text: And they all lived happily ever after, at a safe distance from one another.
moral-door:
  for: ending
  text: The moral is that there was a perfectly good door the whole time.
why-the-sign:
  for: ending
  text: And that, children, is why there's a sign.
only-rehearsal:
  for: ending
  text: “Lovely,” said the director. “Now once more, with the camera on.”
binding-dream:
  for: ending
  text: It had all been a dream. Unfortunately, it was a legally binding one.
nobody-learnt:
  for: ending
  text: Nobody learnt anything, and there was cake.
how-we-met:
  for: ending
  text: “And that,” said Grandpa, “is how I met your grandmother.” “No, it isn't,” said Grandma.
the-bill:
  for: ending
  text: Peace returned at last. Then came the bill.
sunset-walk:
  for: ending
  text: They rode off into the sunset, then came back for their coats, which rather spoilt it.
every-year:
  for: ending
  text: It went so badly that it is now done every year, with stalls.
homework-excuse:
  for: ending
  text: “And that's why I haven't done my homework, miss.”
snail-arrives:
  for: ending
  text: Just as it was all over, a snail arrived, gasping, with a warning.
all-to-plan:
  for: ending
  text: Far away, a duck closed its notebook. Everything had gone to plan.
blamed-moth:
  for: ending
  text: After a nine-year inquiry, the blame was placed on a moth.
still-there:
  for: ending
  text: Some say that on quiet nights you can still hear the apologising.
under-the-rug:
  for: ending
  text: The whole thing was swept under a rug. People come from miles around to ski on it.
except-colin:
  for: ending
  text: Everybody was forgiven, except Colin, who knows what he did.
bedtime-now:
  for: ending
  text: At that moment the author was called in for dinner, so everybody won.
title-two-stars:
  for: title
  text: Two Stars, Would Not Come Again
title-goose:
  for: title
  text: The Goose Was Right
title-quiet:
  for: title
  text: So Much for a Quiet Day
title-explain:
  for: title
  text: I Can Explain
title-insurance:
  for: title
  text: What We Told the Insurance
title-part-nine:
  for: title
  text: >-
    Oh No: Part Nine
title-worse:
  for: title
  text: And Then It Got Worse
title-pride:
  for: title
  text: Pride and Poor Judgement
title-mum:
  for: title
  text: Nobody Tell Mum
title-true-story:
  for: title
  text: Based on a True Misunderstanding
title-beginners:
  for: title
  text: Panic for Beginners
title-dragons:
  for: title
  text: Not Enough Dragons
title-banned:
  for: title
  text: Why We Can't Go Back There
title-lawyer:
  for: title
  text: My Lawyer Says It's Fiction
title-five-minutes:
  for: title
  text: This Will Only Take Five Minutes
title-sandwich:
  for: title
  text: All This and No Lunch
title-apology:
  for: title
  text: An Apology, in Five Parts
title-chicken:
  for: title
  text: No Chickens Were Consulted
title-musical:
  for: title
  text: >-
    Regret: The Musical
title-already:
  for: title
  text: It Was Like That When We Got Here
