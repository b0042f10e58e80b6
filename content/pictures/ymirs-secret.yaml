farthing: { name: Mr Farthing, alt: 'A thin, anxious treasurer in spectacles and a muffler hugs a ledger.' }
dunnock: { name: Dunnock, alt: 'A small, mild woman in a brown apron and mittens holds a stack of pillowcases.' }
tidy-wind: { name: The Wind, alt: 'On a roof at dusk, a swirl of leaves the size of a person stands guard over a chimney.' }
ymirs-cellar: { name: Under the Well, alt: 'A lamp lights a huge, empty bottle rack, a toffee tin and a bench with a half-made fishing rod.' }
small-fire: { name: The Little Fire, alt: 'A fire the size of a cat sits on a neatly made bed, at the end of a trail of scorched footprints.' }
clay-dunnock: { name: The Market Square, alt: 'A small clay woman stoops in the rain under a long grey coat, ringed by pointed hats.' }

# Landmarks for Geffen's skyline. A server gets one from each group, so any four must be able to stand together.
# Chapter 1
tall-windmill: { name: The Windmill, alt: A tall windmill has four painted front doors for sails., landmark: true }
sheet-balloon: { name: The Balloon, alt: A great balloon of striped bedsheets is moored over the roofs., landmark: true }
great-kite: { name: The Kite, alt: An enormous patchwork kite flies on a long string., landmark: true }
# Chapter 2
great-fountain: { name: The Fountain, alt: A fountain throws its plume higher than the houses., landmark: true }
high-aqueduct: { name: The Aqueduct, alt: An aqueduct on tall arches carries a gondola over the rooftops., landmark: true }
rooftop-ship: { name: The Ship, alt: A three-masted ship sits on a roof., landmark: true }
# Chapter 3
inland-lighthouse: { name: The Lighthouse, alt: A striped lighthouse sends its beam over the town., landmark: true }
great-kettle: { name: The Kettle, alt: A copper kettle the size of a chapel steams above the roofs., landmark: true }
little-sun: { name: The Little Sun, alt: A small orange sun dozes in the night sky., landmark: true }
# Chapter 4
tower-bed: { name: The Four-Poster, alt: A lamplit four-poster bed stands on top of a tower., landmark: true }
golden-key: { name: The Golden Key, alt: A huge golden key stands on a roof like a weathervane., landmark: true }
great-rod: { name: The Great Rod, alt: A fishing rod as tall as a steeple dangles a lantern over the town., landmark: true }
four-ribbons: { name: The Four Ribbons, alt: 'Ribbons of red, blue, green and white light wave across the sky.', landmark: true }
sleeping-hill: { name: The Sleeping Hill, alt: A green hill shaped like a sleeping woman lies behind the town., landmark: true }
