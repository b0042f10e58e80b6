# Suspects in /mystery who have no portrait from a story.
gallimaufry: { name: Old Mrs Gallimaufry, alt: 'An old seer in a starry headscarf winks over a crystal ball, at a joke that nobody has told yet.' }
ottley: { name: Mr Ottley, alt: 'A pale, ghostly clerk in spectacles and a bow tie, with a lost property label on his own shoulder.' }
octopus: { name: The Octopus, alt: 'A weary pink octopus in yellow rubber gloves holds a plate that will not dry.' }
