const inStore = (save) => ({ save: { location: 'holgrehenn-store', ...save } });
const deal = (quantity, item, save = {}) => ({ ...inStore(save), action: { item, quantity } });
const holds = (coins, bag) => ({ save: { coins, bag } });
const lacksCoins = (missing) => ({ refusal: { code: 'too-few-coins', missing } });
const lacks = (missing, item) => ({ refusal: { code: 'too-few-items', shortfalls: [{ item, missing }] } });
const badQuantity = { refusal: { code: 'bad-quantity' } };
const notTheStore = { refusal: { code: 'wrong-place', activity: 'shop' } };
const noCommonFish = { refusal: { code: 'no-common-fish' } };

export const buy = [
  ['No coins', deal(1, 'gold'), lacksCoins(750)],
  ['One coin short', deal(2, 'magical-bait', { coins: 599 }), lacksCoins(1)],
  ['Exact coins', deal(1, 'gold', { coins: 750 }), holds(0, { gold: 1 })],
  [
    'Several, with change',
    deal(3, 'wondrous-vinegar', { coins: 500 }),
    { ...holds(50, { 'wondrous-vinegar': 3 }), event: { item: 'wondrous-vinegar', quantity: 3, coins: 450 } },
  ],
  [
    'More of an item held',
    deal(2, 'majestic-water', { coins: 235, bag: { 'majestic-water': 1 } }),
    holds(35, { 'majestic-water': 3 }),
  ],
  ['Gold is not money', deal(1, 'majestic-water', { bag: { gold: 5 } }), lacksCoins(100)],
  ['The largest quantity', deal(1_000_000, 'gold'), lacksCoins(750_000_000)],
  ['Above the largest quantity', deal(1_000_001, 'gold'), badQuantity],
  ['Quantity of zero', deal(0, 'gold', { coins: 750 }), badQuantity],
  ['Negative quantity', deal(-1, 'gold', { coins: 750 }), badQuantity],
  ['Fractional quantity', deal(1.5, 'gold', { coins: 1500 }), badQuantity],
  ['A fish', deal(1, 'tuna', { coins: 750 }), { refusal: { code: 'not-for-sale', item: 'tuna' } }],
  ['An unknown item', deal(1, 'broom', { coins: 750 }), { refusal: { code: 'outdated' } }],
  ['Away from the store', deal(1, 'gold', { coins: 750, location: 'geffen' }), notTheStore],
];

export const sell = [
  ['None held', deal(1, 'tilapia'), lacks(1, 'tilapia')],
  ['Too few held', deal(5, 'tuna', { bag: { tuna: 2 } }), lacks(3, 'tuna')],
  ['Part of those held', deal(2, 'sardines', { coins: 5, bag: { sardines: 3 } }), holds(85, { sardines: 1 })],
  [
    'All of those held',
    deal(3, 'bangus', { bag: { bangus: 3, tuna: 1 } }),
    { ...holds(150, { tuna: 1 }), event: { item: 'bangus', quantity: 3, coins: 150 } },
  ],
  ['Half, rounded down', deal('half', 'tuna', { bag: { tuna: 3 } }), holds(45, { tuna: 2 })],
  ['Half of one', deal('half', 'tuna', { bag: { tuna: 1 } }), { refusal: { code: 'half-of-one' } }],
  ['All of none', deal('all', 'tuna'), lacks(1, 'tuna')],
  ['A rare fish', deal(1, 'mudskippers', { bag: { mudskippers: 1 } }), holds(1000, {})],
  ['A store good, at half price', deal(1, 'gold', { bag: { gold: 1 } }), holds(375, {})],
  ['Negative quantity', deal(-1, 'tuna', { coins: 45 }), badQuantity],
  ['Quantity that is not a number', deal(Number.NaN, 'tuna', { bag: { tuna: 1 } }), badQuantity],
  ['An unknown item', deal(1, 'constructor'), { refusal: { code: 'outdated' } }],
  ['Away from the store', deal(1, 'tuna', { bag: { tuna: 1 }, location: 'taal-lake' }), notTheStore],
];

export const sellCommon = [
  ['Empty bag', inStore({}), noCommonFish],
  ['Only rare fish', inStore({ bag: { mudskippers: 2 } }), noCommonFish],
  [
    'Rare fish, goods and retired items stay',
    inStore({ bag: { tilapia: 2, mudskippers: 1, gold: 1, broom: 1 } }),
    holds(70, { mudskippers: 1, gold: 1, broom: 1 }),
  ],
  [
    'Every kind of common fish',
    inStore({ coins: 5, bag: { tilapia: 1, sardines: 2, bangus: 3, tuna: 4 } }),
    { ...holds(450, {}), event: { count: 10, coins: 445 } },
  ],
  ['Away from the store', inStore({ bag: { tuna: 1 }, location: 'geffen' }), notTheStore],
];

/** What a button holds for "2 Pike". */
const TWO_PIKE = 117478;
const sparing = (bag, coins, location = 'holgrehenn-store', named = TWO_PIKE) => ({
  save: { location, bag },
  action: { coins, named },
});
const spareChanged = { refusal: { code: 'spare-changed' } };

export const sellSpare = [
  [
    'Keeps a legend, and the fish for the next rank',
    sparing({ 'pond-pike': 2, 'old-whiskers': 1, mudskippers: 1 }, 4000),
    { save: { coins: 4000, bag: { 'old-whiskers': 1, mudskippers: 1 } } },
  ],
  ['More than was shown', sparing({ 'pond-pike': 3 }, 4000), spareChanged],
  ['Other rare fish than were named', sparing({ 'pond-pike': 1, mudskippers: 3 }, 4000), spareChanged],
  ['A button that named none', sparing({ 'pond-pike': 2 }, 4000, undefined, 0), spareChanged],
  ['Nothing to spare', sparing({}, 0), spareChanged],
  [
    'Not at the store',
    sparing({ 'pond-pike': 2 }, 4000, 'geffen'),
    { refusal: { code: 'wrong-place', activity: 'shop' } },
  ],
];
