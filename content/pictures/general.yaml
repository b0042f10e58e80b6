# Pictures that suit any story. `name` is the caption, and `alt` tells a screen reader what is shown.
# Each has a drawing with the same id in the folder `art`, which only the drawing thread reads.
forest: { name: The Forest, alt: A stag stands in a shaft of light between tall pines. }
door: { name: The Door, alt: Light leaks round an arched wooden door between two lanterns. }
storm: { name: The Storm, alt: Lightning strikes the hills near a small house with a lit window. }
feast: { name: The Feast, alt: 'A candlelit table is laid with a covered dish, fruit, cheese and wine.' }
night-road: { name: The Night Road, alt: A pale road winds past a signpost and over the hills under a full moon. }
