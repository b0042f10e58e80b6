title: The Dry Well
blurb: Geffen's well has stopped, and won't say why.
start: square
flags: [BRIBED]

passages:
  square:
    chapter:
      title: Not a Drop
      brew:
        name: Instant Water
        blurb: Pim Sorrel has the powder. You just add water.
        omens: [The square is damp., There is a puddle with ambitions., The ducks have come back.]
    summary: The well stopped, and something at the bottom sighed.
    text: The bucket comes up with a note in it. The note says "No."
    errand:
      water: taal-lake
      text: Whatever is down there might come round for a good fish.
      won: "{who} lowered a Scaleless Blackfish. There was a small, pleased burp."
      lost: Nobody had a fish to spare. The well sighed all night.
      sets: BRIBED
    choices:
      - { text: Climb down, to: bottom }
      - { text: Write back, to: bottom }

  bottom:
    text: A toad is sitting on the spring. It has nowhere else to sit.
    choices:
      - { text: Float it out, to: afloat, cauldron: { from: 1 } }
      - { text: Offer it another fish, to: afloat, if: BRIBED }
      - { text: Let it stay, to: stays }

endings:
  afloat:
    title: Up in the World
    text: The toad rises, and the water after it.
    reward: { coins: 500 }
    town:
      text: A toad lives on the fountain now, and takes tolls.
      picture: great-fountain
      visitor:
        name: The Toad
        text: It has found out about lunch.
        wants: { tilapia: 3 }
        won: It tips you with what people have thrown in.
        reward: { coins: 300 }
  stays:
    title: Let Sitting Toads Sit
    text: Geffen takes up tea made with lemonade.
    reward: { coins: 400 }
