# Everything that fits in a bag. Saves hold the ids, so rename an item freely but keep its id.
#   fish:   caught at `water` as a common or `rare` catch, weighing `grams` (least, most); one of its `quips` is shown
#           In a far water it bites only while all of `bites` holds: the `tackle`, any `weather` and any `hour` listed.
#           Its `hint` stands in the journal until it is caught, and must give those away. A `legend` is rarest of all.
#   good:   sold at the store for `price`, and bought back at half; a character can use one that `heals` or `boosts`
#   potion: crafted from one of each item in `recipe`; its `short` name is on its button in the list of potions
#   find:   comes only from encounters and expeditions
# `aliases` are further names that a player may type.

tilapia:
  kind: fish
  name: Tilapia
  emoji: 🐟
  water: taal-lake
  sellsFor: 35
  grams: [200, 4300]
  quips:
    - It looks exactly like the last one. It may be the last one's lawyer.
    - Lightly poached, by the volcano and now by you.
    - It had no plans for the afternoon anyway.
    - A sensible fish, for sensible money.
scaleless-blackfish:
  kind: fish
  name: Scaleless Blackfish
  emoji: 🐡
  water: taal-lake
  rare: true
  sellsFor: 1000
  grams: [80, 1500]
  quips:
    - Smooth as a coal and twice as warm. The water hisses where it was.
    - It smoulders at you. There is fire in this one.
sardines:
  kind: fish
  name: Sardines
  emoji: 🐟
  water: galathea-deep
  sellsFor: 40
  grams: [30, 450]
  quips:
    - They get into the bag by themselves and lie down in a row.
    - Six miles of line, for this. They seem embarrassed too.
    - One bit the hook and the rest just followed.
    - They ask whether you have anything smaller than a bag.
mariana-snailfish:
  kind: fish
  name: Mariana Snailfish
  emoji: 🐠
  water: galathea-deep
  rare: true
  sellsFor: 1000
  grams: [20, 240]
  quips:
    - Pale, soft and perfectly calm. It has always worked well under pressure.
    - It sees the sun for the first time and thinks it a bit much.
bangus:
  kind: fish
  name: Bangus
  emoji: 🐟
  water: dagupan-mangrove-forests
  sellsFor: 50
  grams: [500, 14000]
  quips:
    - Two hundred bones, and it has one to pick with you.
    - Silver, handsome and well aware of it.
    - Also called the milkfish. Please do not try.
    - It leaps clean over the boat and into the bag.
mudskippers:
  kind: fish
  name: Mudskippers
  emoji: 🦎
  water: dagupan-mangrove-forests
  rare: true
  sellsFor: 1000
  grams: [10, 220]
  quips:
    - They ignore the hook, stroll up the bank and surrender.
    - More mud than fish, which is just what the recipe wants.
tuna:
  kind: fish
  name: Tuna
  emoji: 🐟
  water: mindanao-current
  sellsFor: 45
  grams: [5000, 200000]
  quips:
    - It tows you half a mile before it notices.
    - You were expecting something rounder, with a label.
    - It has never once sat still. The bag is now jogging.
    - A little flat, but you can't tune it.
hillstream-loaches:
  kind: fish
  name: Hillstream Loaches
  emoji: 🦋
  water: mindanao-current
  rare: true
  sellsFor: 1000
  grams: [4, 90]
  quips:
    - They come up on fins like wings, a very long way from any hill.
    - So light that you have to reel them down.

gourami:
  kind: fish
  name: Gourami
  emoji: 🐟
  water: agusan-marsh
  hint: Always at home among the marsh lilies, and will try anything once.
  sellsFor: 50
  grams: [20, 350]
  quips:
    - It feels your face with two long threads, and is too polite to comment.
    - It was building a nest out of bubbles. It says that the roof had only just gone on.
mudfish:
  kind: fish
  name: Mudfish
  emoji: 🐟
  water: agusan-marsh
  bites: { hour: [dawn, dusk] }
  hint: Leaves the ooze twice a day, to see the sun come up and to see it go down.
  sellsFor: 120
  grams: [200, 3000]
  quips:
    - You wash it, and are left with a good deal less.
    - It can breathe air, and uses the first of it to sigh.
climbing-perch:
  kind: fish
  name: Climbing Perch
  emoji: 🐟
  water: agusan-marsh
  bites: { weather: [rain, fog] }
  hint: Goes up the bank when the air is wet, whether the wet is falling or just hanging there.
  sellsFor: 130
  grams: [25, 300]
  quips:
    - It comes up the line under its own power, and plants a small flag on your hat.
    - Asked why it went up the oar, it says that the oar was there.
walking-catfish:
  kind: fish
  name: Walking Catfish
  emoji: 🐾
  water: agusan-marsh
  rare: true
  bites: { tackle: float, weather: [rain] }
  hint: Takes a stroll in any downpour, and stops to look at whatever is bobbing about.
  sellsFor: 1600
  grams: [100, 1200]
  quips:
    - It wipes its fins before it gets into the boat.
    - It was going your way, and is glad of the lift.
marbled-eel:
  kind: fish
  name: Marbled Eel
  emoji: 🐍
  water: agusan-marsh
  rare: true
  bites: { tackle: sinker, hour: [dusk, night] }
  hint: Keeps to the very bottom, and does business from sunset until the dark runs out.
  sellsFor: 1500
  grams: [800, 20000]
  quips:
    - You get the front half into the bag, and meet it coming out as you put in the back.
    - Beautifully veined, like the floor of a bank. You find yourself whispering.
mirror-carp:
  kind: fish
  name: Mirror Carp
  emoji: 🪞
  water: agusan-marsh
  rare: true
  bites: { tackle: spinner, weather: [sun, fog], hour: [dawn, day] }
  hint: Admires twirling silver from sunrise to teatime, unless wind or rain spoils the view.
  sellsFor: 1720
  grams: [1500, 30000]
  quips:
    - You see yourself in forty scales at once. There is weed in your hair in all of them.
    - A heron has been using it to do her eyebrows.
the-mayor:
  kind: fish
  name: The Mayor
  emoji: 🎩
  water: agusan-marsh
  rare: true
  legend: true
  bites: { tackle: sinker, weather: [fog], hour: [dawn, dusk] }
  hint: Sees callers on the bottom, at sunrise and sunset, when the mist hides the voters.
  sellsFor: 40000
  grams: [120000, 290000]
  quips:
    - A catfish the size of a sofa rises, thanks you all for coming, and declares the boat open.
    - Elected eleven times unopposed. There are several opponents, but they are inside.

damselfish:
  kind: fish
  name: Damselfish
  emoji: 🐟
  water: tubbataha-reef
  hint: Guards a patch of reef round the clock, and attacks whatever you send down.
  sellsFor: 52
  grams: [10, 90]
  quips:
    - It is the size of your thumb, and orders you off its land.
    - It keeps a seaweed garden, and has brought you a note about the watering.
parrotfish:
  kind: fish
  name: Parrotfish
  emoji: 🦜
  water: tubbataha-reef
  bites: { hour: [dawn, day] }
  hint: Crunches coral from first light, and is tucked up in bed before sunset.
  sellsFor: 126
  grams: [400, 9000]
  quips:
    - It eats rock and makes sand. You think back over all the beaches that you have lain on.
    - '"Got one!" you shout. "Got one!" it agrees.'
butterflyfish:
  kind: fish
  name: Butterflyfish
  emoji: 🦋
  water: tubbataha-reef
  bites: { weather: [sun] }
  hint: All that yellow would be wasted on anything but a clear sky.
  sellsFor: 136
  grams: [20, 180]
  quips:
    - It has a false eye by its tail, so you have been apologising to the wrong end.
    - They go about in pairs for life. The other one is already in the boat, with the suitcases.
lionfish:
  kind: fish
  name: Lionfish
  emoji: 🦁
  water: tubbataha-reef
  rare: true
  bites: { tackle: spinner, hour: [dawn, dusk] }
  hint: Prowls as the light comes and as it goes, and pounces on a flash of whirling metal.
  sellsFor: 1580
  grams: [150, 1300]
  quips:
    - Eighteen poisoned spines. You both take a moment to think about what happens next.
    - It roars. One bubble comes out, but it is a big one.
seahorse:
  kind: fish
  name: Seahorse
  emoji: 🐴
  water: tubbataha-reef
  rare: true
  bites: { tackle: float, weather: [sun, fog], hour: [dawn, day] }
  hint: Hitches up to anything bobbing, at sunrise or by day. Stays stabled in wind or rain.
  sellsFor: 1810
  grams: [3, 30]
  quips:
    - It bolts. You have time to finish your sandwich and pick it up.
    - He is expecting four hundred on Friday, and would like to sit down.
humphead-wrasse:
  kind: fish
  name: Humphead Wrasse
  emoji: 🐠
  water: tubbataha-reef
  rare: true
  bites: { tackle: sinker, weather: [sun] }
  hint: Inspects the foot of the reef under clear skies. Lower something heavy, and mind its brow.
  sellsFor: 1680
  grams: [15000, 190000]
  quips:
    - You say sorry about the bump. It asks, coldly, what bump.
    - Six feet of green dignity. It examines your knot, and purses the largest lips in the sea.
porcelain-manta:
  kind: fish
  name: Porcelain Manta
  emoji: 🫖
  water: tubbataha-reef
  rare: true
  legend: true
  bites: { tackle: fly, weather: [wind], hour: [day, dusk] }
  hint: From lunch until the sun has set, blue and white wings leap for a feather on the gale.
  sellsFor: 42000
  grams: [600000, 1600000]
  quips:
    - Seven yards across, with a willow pattern. You have never carried anything so carefully.
    - It rings like a teacup as it lands. Underneath it says ONE OF A SET OF SIX.

blind-goby:
  kind: fish
  name: Blind Goby
  emoji: 🐟
  water: underground-river
  hint: Has never heard of daylight or weather, and bumps into every sort of hook.
  sellsFor: 55
  grams: [2, 15]
  quips:
    - It asks what it looks like. You say "distinguished".
    - It knows the whole river by heart, and tells you to duck.
cave-shrimp:
  kind: fish
  name: Cave Shrimp
  emoji: 🦐
  water: underground-river
  bites: { hour: [dusk, night] }
  hint: Creeps out when the bats leave at sunset, and is home before they are back at dawn.
  sellsFor: 132
  grams: [1, 12]
  quips:
    - You reel in whisker for some time before you get to the shrimp.
    - Its family has lived under eight million bats for generations. It admires your hat.
glassfish:
  kind: fish
  name: Glassfish
  emoji: 🧊
  water: underground-river
  bites: { weather: [sun, wind] }
  hint: Comes out in dry weather, bright or blowy. Damp air steams it up.
  sellsFor: 143
  grams: [2, 20]
  quips:
    - You can see what it had for breakfast, and that it is still thinking about lunch.
    - You put it down somewhere, and spend ten minutes patting the boat.
archerfish:
  kind: fish
  name: Archerfish
  emoji: 🏹
  water: underground-river
  rare: true
  bites: { tackle: fly, hour: [dawn, day] }
  hint: Shoots at anything with wings by the cave mouth, from first light to the end of afternoon.
  sellsFor: 1650
  grams: [40, 700]
  quips:
    - It gets you in the left eye. It had told its friends that it would be the left.
    - It shot your fly down at six feet, and is disgusted to find it knitted.
pipefish:
  kind: fish
  name: Pipefish
  emoji: 🪈
  water: underground-river
  rare: true
  bites: { tackle: glow-lure, weather: [wind] }
  hint: When a gale makes the cave hoot, it joins in, if given a light to read the music by.
  sellsFor: 1760
  grams: [2, 25]
  quips:
    - Somebody has ironed a seahorse.
    - It knows one note, and has been waiting all year for a tune that needs it.
sawfish:
  kind: fish
  name: Sawfish
  emoji: 🪚
  water: underground-river
  rare: true
  bites: { tackle: sinker, weather: [rain, fog], hour: [dusk, night] }
  hint: Does its carpentry on the riverbed, sunset and after dark, when it is wet or misty out.
  sellsFor: 1900
  grams: [30000, 400000]
  quips:
    - It looks over your boat, sucks its teeth, and asks who built this.
    - It turns round to see who has caught it. You now have two shorter oars.
pale-passenger:
  kind: fish
  name: The Pale Passenger
  emoji: 👻
  water: underground-river
  rare: true
  legend: true
  bites: { tackle: glow-lure, weather: [fog], hour: [night, dawn] }
  hint: Waits in the mist from midnight to sunrise, for somebody to show a lamp at its stop.
  sellsFor: 44000
  grams: [250000, 800000]
  quips:
    - A white sturgeon slides aboard and hands you a ticket. The line closed ninety years ago.
    - White as a candle and longer than the boat, it gazes at the passing rock. It likes to face the front.

anchovy:
  kind: fish
  name: Anchovy
  emoji: 🐟
  water: donsol-bay
  hint: The bay is full of them, at any hour and on any tackle. The trick is to miss.
  sellsFor: 58
  grams: [5, 40]
  quips:
    - One is plenty. People can already tell from the shore.
    - A million of them turned left, and this one was thinking about something else.
flying-fish:
  kind: fish
  name: Flying Fish
  emoji: 🕊️
  water: donsol-bay
  bites: { hour: [night, dawn] }
  hint: Departures are after dark and at sunrise. There is no afternoon service.
  sellsFor: 139
  grams: [100, 900]
  quips:
    - It circles the boat twice, waiting for permission to land.
    - It arrives safely in Donsol Bay. Its luggage has gone to Peru.
mackerel:
  kind: fish
  name: Mackerel
  emoji: 🐟
  water: donsol-bay
  bites: { weather: [wind, rain] }
  hint: Likes a rough sea or a wet one, and sulks in sunshine and mist.
  sellsFor: 150
  grams: [150, 1200]
  quips:
    - It has the same stripes as all forty thousand of its cousins, and is mortified.
    - Five more have taken the same hook, in case it was something good.
needlefish:
  kind: fish
  name: Needlefish
  emoji: 🪡
  water: donsol-bay
  rare: true
  bites: { tackle: glow-lure, hour: [night, dawn] }
  hint: Darts straight at any lamp, through the dark and on until the sun is up.
  sellsFor: 1740
  grams: [200, 5000]
  quips:
    - It goes through your sleeve twice, trailing line. The cuff has never looked better.
    - Its bones are green. It would rather that you took its word for this.
pufferfish:
  kind: fish
  name: Pufferfish
  emoji: 🐡
  water: donsol-bay
  rare: true
  bites: { tackle: sinker, weather: [rain, fog], hour: [day, dusk] }
  hint: Mopes on the seabed from noon through sunset, when it is drizzly or murky above.
  sellsFor: 1990
  grams: [100, 3500]
  quips:
    - It fitted in the bag when you put it in.
    - It holds its breath until it gets its way. You both know how this ends.
sailfish:
  kind: fish
  name: Sailfish
  emoji: ⛵
  water: donsol-bay
  rare: true
  bites: { tackle: spinner, weather: [wind] }
  hint: Goes nowhere without a stiff breeze, and then races anything that whirls and glitters.
  sellsFor: 1850
  grams: [20000, 100000]
  quips:
    - It puts up its fin, and the two of you come second in a regatta.
    - The fastest thing in the sea. Your hat is still back where it took the hook.
grandmother-spots:
  kind: fish
  name: Grandmother Spots
  emoji: 🦈
  water: donsol-bay
  rare: true
  legend: true
  bites: { tackle: fly, weather: [sun], hour: [dawn, day] }
  hint: Up at dawn, in bed before dusk. On a fine day she may manage something small and feathery.
  sellsFor: 46500
  grams: [9000000, 20000000]
  quips:
    - A whale shark as long as a street looks you over, and says that you are not eating enough.
    - She has a spot for every grandchild, and you are going to hear about each of them.

lanternfish:
  kind: fish
  name: Lanternfish
  emoji: 🏮
  water: benham-rise
  hint: The commonest thing in the deep. It leaves its lights on at all hours, in all weathers.
  sellsFor: 61
  grams: [2, 20]
  quips:
    - It glows just enough to read by, and coughs when it is ready for the next page.
    - It dims itself and hopes that you will think that nobody is in.
hatchetfish:
  kind: fish
  name: Hatchetfish
  emoji: 🪓
  water: benham-rise
  bites: { hour: [dusk, night] }
  hint: Thin, silver and sharp. It starts upwards at sunset and is gone before the dawn.
  sellsFor: 146
  grams: [2, 15]
  quips:
    - It has the face of somebody who has just remembered the oven.
    - Thin enough to post. You could send three for one stamp.
grenadier:
  kind: fish
  name: Grenadier
  emoji: 💂
  water: benham-rise
  bites: { weather: [rain, wind] }
  hint: Parades on the slopes only in a gale or a downpour. It builds character.
  sellsFor: 158
  grams: [300, 4000]
  quips:
    - It gives its name, rank and depth, and will say nothing further.
    - It starts with a magnificent head, and then seems to run out of money.
anglerfish:
  kind: fish
  name: Anglerfish
  emoji: 🔦
  water: benham-rise
  rare: true
  bites: { tackle: glow-lure, weather: [fog] }
  hint: In a thick mist it will come over to see who else is carrying a lamp.
  sellsFor: 1940
  grams: [200, 9000]
  quips:
    - You each reel the other in a little way, and then there is an awkward pause.
    - One professional to another, she thinks that you strike too early.
gulper-eel:
  kind: fish
  name: Gulper Eel
  emoji: 🐍
  water: benham-rise
  rare: true
  bites: { tackle: sinker, hour: [dusk, night] }
  hint: Swallows whatever drops heavily to the bottom, from sunset to the last of the dark.
  sellsFor: 1820
  grams: [100, 1500]
  quips:
    - You open the bag. It opens its mouth. For a moment it could go either way.
    - Nine parts mouth. The rest is there so that the mouth has somewhere to stop.
ocean-sunfish:
  kind: fish
  name: Ocean Sunfish
  emoji: 🌞
  water: benham-rise
  rare: true
  bites: { tackle: float, weather: [sun, wind], hour: [dawn, day] }
  hint: Basks beside anything bobbing, morning and afternoon, if it is bright or breezy.
  sellsFor: 2090
  grams: [250000, 2000000]
  quips:
    - You wait for the rest of it. That is all of it.
    - A gull is standing on it, and would like to know where you are taking the island.
long-wednesday:
  kind: fish
  name: Long Wednesday
  emoji: 🎗️
  water: benham-rise
  rare: true
  legend: true
  bites: { tackle: sinker, weather: [rain], hour: [day, dusk] }
  hint: Rises from the very bottom on wet afternoons, and drags on through the sunset.
  sellsFor: 48500
  grams: [90000, 270000]
  quips:
    - You start hauling in the oarfish after lunch. Much later, it is still after lunch.
    - Yard upon yard of silver. You grow tired, then hungry, then wise, and this is only the middle.

drizzle-minnow:
  kind: fish
  name: Drizzle Minnow
  emoji: 💧
  water: sea-of-clouds
  hint: Every cloud has some, at any hour. You have probably had one down your neck.
  sellsFor: 64
  grams: [1, 10]
  quips:
    - Hardly big enough to count as weather, and yet you are soaked.
    - It hopes to be a downpour one day, like its mother.
kite-ray:
  kind: fish
  name: Kite Ray
  emoji: 🪁
  water: sea-of-clouds
  bites: { hour: [day, dusk] }
  hint: Stays up all afternoon and through the sunset, until it is called in for bed.
  sellsFor: 153
  grams: [500, 8000]
  quips:
    - There are bows all down its tail, and a long way below, somebody is still holding the end.
    - There is one tree in the whole of the sky, and it makes straight for it.
cloud-koi:
  kind: fish
  name: Cloud Koi
  emoji: 🎏
  water: sea-of-clouds
  bites: { weather: [fog] }
  hint: A stately swimmer, seen only when the mist is almost too thick to see it in.
  sellsFor: 166
  grams: [800, 15000]
  quips:
    - It looks like a carp, then a bit like a rabbit, then a carp again.
    - You wring it out over the side, and somebody's beans get a good start.
thunder-pike:
  kind: fish
  name: Thunder Pike
  emoji: ⚡
  water: sea-of-clouds
  rare: true
  bites: { tackle: spinner, weather: [rain, wind], hour: [day, dusk] }
  hint: Strikes at whirling metal from noon through sunset, if it is pouring or blowing.
  sellsFor: 2200
  grams: [2000, 25000]
  quips:
    - You see it bite, count to five, and hear it.
    - All the way home, the spoons follow you about the boat.
moonfish:
  kind: fish
  name: Moonfish
  emoji: 🌙
  water: sea-of-clouds
  rare: true
  bites: { tackle: glow-lure, hour: [dusk, night] }
  hint: Rises at sunset, sets before dawn, and shines only if you lend it a light.
  sellsFor: 1910
  grams: [15000, 90000]
  quips:
    - You have caught it at the full. In a fortnight it would have slipped through the net.
    - The tea in your flask goes out, and comes in again at six.
comet-goldfish:
  kind: fish
  name: Comet Goldfish
  emoji: ☄️
  water: sea-of-clouds
  rare: true
  bites: { tackle: fly, weather: [sun] }
  hint: Seen only in a clear sky, chasing anything with a feathery tail like its own.
  sellsFor: 2040
  grams: [50, 900]
  quips:
    - Once round the bowl takes it seventy-six years.
    - You make a wish. It nods gravely, and has forgotten by the second nod.
moon-eater:
  kind: fish
  name: The Moon-Eater
  emoji: 🐉
  water: sea-of-clouds
  rare: true
  legend: true
  bites: { tackle: glow-lure, weather: [wind], hour: [dusk, night] }
  hint: At sunset or after dark, a gale wakes the baby. Anything that shines goes in its mouth.
  sellsFor: 51000
  grams: [2000000, 7000000]
  quips:
    - The young sea serpent says that it has not seen any moon. Its cheeks are glowing.
    - It is nine hundred years old, and teething. That explains the state of the moon last week.

gold:
  kind: good
  name: Gold
  emoji: 🥇
  price: 750
  blurb: For potions. It is not money, and Holgrehenn is tired of explaining.
majestic-water:
  kind: good
  name: Majestic Water
  emoji: 💧
  price: 100
  blurb: For potions. Like ordinary water, with better posture.
wondrous-vinegar:
  kind: good
  name: Wondrous Vinegar
  emoji: 🍶
  price: 150
  blurb: For potions. One sniff and you wonder why you did that.
magical-bait:
  kind: good
  name: Magical Bait
  emoji: 🪱
  price: 300
  blurb: Triples the chance of a rare fish for one cast. Used only when you ask.
healing-tonic:
  kind: good
  name: Healing Tonic
  aliases: [Health Potion, Healing Potion]
  emoji: 🧪
  price: 120
  heals: 40
  blurb: Restores 40 health. The body mends itself to avoid a second dose.
might-draught:
  kind: good
  name: Might Draught
  emoji: 🍺
  price: 80
  boosts: might
  blurb: Adds 2 to 5 Might for one encounter. Comes with a spoon, bent.
wits-tea:
  kind: good
  name: Wits Tea
  emoji: 🍵
  price: 80
  boosts: wits
  blurb: Adds 2 to 5 Wits for one encounter, or long enough to regret the price.
charm-perfume:
  kind: good
  name: Charm Perfume
  emoji: 🌸
  price: 80
  boosts: charm
  blurb: Adds 2 to 5 Charm for one encounter. Mostly it hides the fish.
ancient-relic:
  kind: good
  name: Ancient Relic
  emoji: 🏺
  price: 800
  blurb: Found on adventures, and good only for selling. Nobody knows which way up it goes.

witchmoss:
  kind: find
  name: Witchmoss
  aliases: [Moss]
  emoji: 🌿
  sellsFor: 60
  blurb: Grows only where somebody has recently said "run". Every cauldron wants some.

fire-chakra-potion:
  kind: potion
  name: Fire Chakra Potion
  short: Fire Chakra
  emoji: 🔥
  sellsFor: 1500
  recipe: [scaleless-blackfish, gold, majestic-water, wondrous-vinegar]
  blurb: It keeps itself warm, and anything that you stand it on.
water-chakra-potion:
  kind: potion
  name: Water Chakra Potion
  short: Water Chakra
  emoji: 🌊
  sellsFor: 1500
  recipe: [mariana-snailfish, gold, majestic-water, wondrous-vinegar]
  blurb: The bottle has tides. Do not open it at the full moon.
earth-chakra-potion:
  kind: potion
  name: Earth Chakra Potion
  short: Earth Chakra
  emoji: ⛰️
  sellsFor: 1500
  recipe: [mudskippers, gold, majestic-water, wondrous-vinegar]
  blurb: It pours eventually. Something has already taken root in the cork.
air-chakra-potion:
  kind: potion
  name: Air Chakra Potion
  short: Air Chakra
  aliases: [Wind Chakra Potion, Wind Chakra, Wind Potion, Wind]
  emoji: 🌪️
  sellsFor: 1500
  recipe: [hillstream-loaches, gold, majestic-water, wondrous-vinegar]
  blurb: The bottle looks empty and has to be tied to the table.
ymirs-avatar-potion:
  kind: potion
  name: Ymir's Avatar Potion
  short: Ymir's Avatar
  emoji: 🌟
  sellsFor: 6000
  recipe: [fire-chakra-potion, water-chakra-potion, earth-chakra-potion, air-chakra-potion]
  blurb: Fire, water, earth and air, all in one bottle and for once not arguing.
