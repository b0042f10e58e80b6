wet-line: { name: Wet Line, emoji: 🎣, blurb: Catch 10 fish, measure: fish, goal: 10, coins: 100 }
smells-of-fish: { name: Smells of Fish, emoji: 🐟, blurb: Catch 400 fish, measure: fish, goal: 400, coins: 1000 }
