pim-sorrel: { name: Pim Sorrel, emoji: 🧹, asks: [Please.] }
mother-brack: { name: Mother Brack, emoji: 🥧, asks: [Please.] }
inspector-crake: { name: Inspector Crake, emoji: 🔍, asks: [Please.] }
