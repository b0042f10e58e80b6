mudge: { name: Captain Mudge, alt: A drooping skipper holds his chalk and a slate that shows five votes to none. }
hespera: { name: Aunt Hespera, alt: 'A tall black triangle of a woman holds a long, flat parcel in gloved hands, beside a black tricycle.' }
admiral: { name: The Admiral, alt: A white goose glares from the captain's stool. }
fipps: { name: Captain Fipps, alt: 'A captain in spotless white, with an enormous waxed moustache.' }
second-opinion: { name: Casting Off, alt: 'A horse tows a patched barge and a five-tier cake. A goose swims astern, and an aunt waits on the towpath.' }
the-weir: { name: The Weir, alt: A barge flies into a cloud over a row of gaping anglers while its horse takes the stairs. }
three-doors: { name: The Tunnel, alt: 'Three water doors stand in a hillside: green, blue and red.' }
handstand: { name: The Wedding, alt: 'A bride in gumboots does a handstand beside a perfect cake, and her aunt holds her ankle.' }
