pim: { name: Pim Sorrel, alt: A worried young witch with red plaits and a hat that is too big for her. }
crake: { name: Inspector Crake, alt: A long grey witch with an unimpressed stare. }
thrupp: { name: Dame Thrupp, alt: A stately old witch with white curls and round spectacles. }
brack: { name: Mother Brack, alt: 'A broad, rosy witch in an apron, with an anchor on her hat.' }
holgrehenn: { name: Holgrehenn, alt: 'A very old, very neat shopkeeper with a white moustache.' }
cauldron-nine: { name: Cauldron Nine, alt: One cauldron shines gold in a hall of dark ones. }
brack-cellar: { name: The Cellar, alt: Rows of tidy beds stand under lamplit arches. }
ymir-attic: { name: Ymir's Attic, alt: Lines of clothes pegs hang from the rafters by a round window. }
the-hearing: { name: The Hearing, alt: A crowd of pointed hats faces a shining cauldron at sunset. }
