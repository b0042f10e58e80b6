# The list of places, in the order shown. `activity` is craft, shop or fish.
# A water's fish are the items that name it in items.yaml.
geffen:
  name: Geffen
  aliases: [Home, Town]
  emoji: 🏰
  activity: craft
  colour: 0x9b6dff
  blurb: >-
    Every witch worth her broom has come here to find the secret of Ymir's Avatar Potion.
    Bed and board are free. Eyebrows are at your own risk.
holgrehenn-store:
  name: Holgrehenn Store
  aliases: [Shop]
  emoji: 🏪
  activity: shop
  colour: 0xf0b232
  blurb: Holgrehenn buys anything and asks no questions, having once been given an answer.
taal-lake:
  name: Taal Lake
  emoji: 🌋
  activity: fish
  colour: 0xf26b3a
  blurb: A lake in a volcano, with a volcano in the lake. The fish arrive pleasantly warm.
galathea-deep:
  name: Galathea Deep
  emoji: 🌊
  activity: fish
  colour: 0x3b6fe0
  blurb: Six miles of dark water, straight down. Your rod sighs and grows more line.
dagupan-mangrove-forests:
  name: Dagupan Mangrove Forests
  emoji: 🌳
  activity: fish
  colour: 0x43a85f
  blurb: The trees stand in the water and the fish sit in the trees. Nobody has said anything.
mindanao-current:
  name: Mindanao Current
  emoji: 🌀
  activity: fish
  colour: 0x3cc4d6
  blurb: A river in the middle of the sea, late for something. Hold on to your hat.
