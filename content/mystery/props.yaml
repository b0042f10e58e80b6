# What a suspect may carry, by its id in items.yaml. `smell` is fish, smoke, flowers or mud, and `called` holds the item's name, with "a" or "an".
# The three `used` lines tell how it served in the deed. They have no slots, and must suit any crime, place and culprit.
tuna:
  smell: fish
  says:
    called: a tuna
    used:
      - >-
        The tuna kept lookout. It has an eye on each side and no eyelids, and had been waiting all its life to be asked.
      - >-
        The job called for a long, stiff lever with a fork at one end. The tuna was told that it would only take a
        minute.
      - >-
        Whenever anything stirred, the tuna was stood on its tail and the work went on behind it. Twice it was wished
        good evening.

sardines:
  smell: fish
  says:
    called: a tin of sardines
    used:
      - >-
        The key from the sardine tin did the fiddly part. Nearly anything will roll back from one corner, if approached
        with confidence.
      - >-
        Oil from the sardine tin made everything go smoothly, including, on the way out, the culprit.
      - >-
        It was all an inch out of reach until the tin of sardines was stood on. The sardines said that they had known it
        more crowded.

tilapia:
  smell: fish
  says:
    called: a tilapia
    used:
      - >-
        The tilapia held the instructions in its mouth. The mouth went on opening and shutting, so step four was done
        three times.
      - >-
        The tilapia handled the legal side. It went over the plan clause by clause, advised against all of it, and
        charged for the hour.
      - >-
        One flat slap with the tilapia finished the job. The tilapia had nothing else on that evening.

bangus:
  smell: fish
  says:
    called: a bangus
    used:
      - >-
        The bangus supplied a bone for poking, a bone for prodding and a bone for stirring the cocoa. It has two
        hundred, and still counted them back in.
      - >-
        The bangus was there to create a diversion. It leapt, turned over twice and landed beautifully, and is still
        bitter that nobody needed diverting.
      - >-
        The bangus, being silver all over, was held up as a mirror for seeing behind. It would keep turning to show its
        better side.

fire-chakra-potion:
  smell: smoke
  says:
    called: a Fire Chakra Potion
    used:
      - >-
        The Fire Chakra Potion gave just enough light to work by. It had to be kept under a sock, and the sock has not
        been the same.
      - >-
        One drop of Fire Chakra Potion burnt through every precaution that had been taken. A second drop did some toast.
      - >-
        Cold feet very nearly ended the whole scheme. Ten minutes of standing on the Fire Chakra Potion saw to that.

ancient-relic:
  smell: smoke
  says:
    called: an Ancient Relic
    used:
      - >-
        The Ancient Relic proved to be exactly the tool for the job. Scholars have wondered for centuries what it was
        for, and are not going to like it.
      - >-
        Held one way up, the Ancient Relic did nothing. Held the other way up, it did the tricky part in four seconds
        and played a little tune.
      - >-
        The Ancient Relic, which has outlasted three empires and may hold the wisdom of them all, was used as a hammer.

might-draught:
  smell: smoke
  says:
    called: a Might Draught
    used:
      - >-
        One sip of the Might Draught took care of the heavy part. The rest of the night went on putting back the
        scenery.
      - >-
        The Might Draught was never even uncorked. It was stood where it could be seen, and every difficulty remembered
        an appointment.
      - >-
        A little Might Draught was given to a passing ant, which did all the lifting and asked if there was anything
        else.

charm-perfume:
  smell: flowers
  says:
    called: a bottle of Charm Perfume
    used:
      - >-
        After two puffs of Charm Perfume, everything that should have raised the alarm felt that it would be a pity to
        spoil the evening.
      - >-
        A dab of Charm Perfume was put on the plan itself. It was a dreadful plan, but after that nothing had the heart
        to go wrong with it.
      - >-
        The Charm Perfume was sprayed straight up at the moon, which blushed and went behind a cloud for the necessary
        ten minutes.

wits-tea:
  smell: flowers
  says:
    called: a pot of Wits Tea
    used:
      - >-
        The first cup of Wits Tea showed how the thing could be done. The second would have shown why it shouldn't, but
        was left to go cold.
      - >-
        Steam from the Wits Tea loosened everything that needed loosening. The cosy was worn as a disguise, with the
        spout hole in front.
      - >-
        The method came from the leaves at the bottom of the Wits Tea. It was a strong pot, and they had included a
        diagram.

air-chakra-potion:
  smell: flowers
  says:
    called: an Air Chakra Potion
    used:
      - >-
        The Air Chakra Potion, tied on with string, allowed the whole thing to be done from six inches up. Getting down
        took until dawn.
      - >-
        The cork was eased out of the Air Chakra Potion, and a small, well-briefed breeze went and did the difficult
        part.
      - >-
        There was one tremendous crash. The Air Chakra Potion blew it out to sea before it could be heard, and it is
        expected in Peru on Friday.

earth-chakra-potion:
  smell: mud
  says:
    called: an Earth Chakra Potion
    used:
      - >-
        A drop of Earth Chakra Potion raised a small hill to do it behind. The hill has since been put on the map, and
        has a sheep.
      - >-
        The Earth Chakra Potion was a great help, once it had come out. It pours like a hillside, and most of the night
        went on thumping the bottle.
      - >-
        The thing growing in the cork of the Earth Chakra Potion was pointed the right way and encouraged. There is very
        little that a root can't get into.

witchmoss:
  smell: mud
  says:
    called: a clump of Witchmoss
    used:
      - >-
        Everything that might clink, creak or ring was stuffed with Witchmoss. It was the quietest crime in years, and
        very comfortable to kneel on.
      - >-
        The Witchmoss was worn as a beard. It would not have fooled a hen, but it gave a feeling that somebody else was
        doing it.
      - >-
        When it was over, the word “run” was whispered to the Witchmoss, which grew over all the evidence in nine
        seconds.

magical-bait:
  smell: mud
  says:
    called: a jar of Magical Bait
    used:
      - >-
        The Magical Bait had been sent ahead to see whether the coast was clear. It had never before been sent anywhere
        and come back.
      - >-
        The plan needed a rare stroke of luck. The Magical Bait was dangled on a thread, and a big one bit almost at
        once.
      - >-
        The Magical Bait tied itself in a loop and held everything steady. It said that after hooks, any work was a
        holiday.
