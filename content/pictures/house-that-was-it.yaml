walking-house: { name: The House, alt: 'A small thatched house on nine legs shaggy with oysters, with windows for eyes and a ladder for an arm.' }
ising: { name: Ising, alt: A worried old woman with a pencil through her white hair. }
berto: { name: Berto, alt: An old man in a straw hat poles a raft with a bucket of tar on it. }
drowned-school: { name: The School, alt: 'By moonlight, the house lifts the roof of a flooded school with its ladder and looks at the desks.' }
kitchen-door: { name: The Kitchen, alt: 'Lamplight, steam and a tune slip out round a shut door.' }
tiptoe: { name: Warmer, alt: The house tiptoes over a washing line between dark cottages. }
found: { name: Found, alt: 'In the mist before dawn, the house leans down and touches a small old woman on the head with its ladder.' }
