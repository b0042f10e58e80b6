repugnis: { name: Repugnis, alt: A green goblin with huge ears grins under a chef's hat. }
mal: { name: Malacandros, alt: The Dark Lord glowers from a spiked iron helm. }
haiken: { name: Captain Haiken, alt: 'A scowling, tusked orc, beside some cutlery and an axe.' }
dining-hall: { name: The Dining Hall, alt: The Dark Lord waits on his throne at the far end of a very long table. }
