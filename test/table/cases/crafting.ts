const FIRE = 'fire-chakra-potion';
const WATER = 'water-chakra-potion';
const EARTH = 'earth-chakra-potion';
const AIR = 'air-chakra-potion';
const AVATAR = 'ymirs-avatar-potion';
const goods = { gold: 1, 'majestic-water': 1, 'wondrous-vinegar': 1 };
const forEarth = { mudskippers: 1, ...goods };

const brew = (potion, bag, save = {}, brewed = 0) => ({ save: { bag, ...save }, action: { potion, brewed } });
const holds = (bag) => ({ save: { coins: 0, bag } });
const lacks = (...items) => ({
  refusal: { code: 'too-few-items', shortfalls: items.map((item) => ({ item, missing: 1 })) },
});

export const craft = [
  ['No materials', brew(FIRE, {}), lacks('scaleless-blackfish', 'gold', 'majestic-water', 'wondrous-vinegar')],
  ['Some materials', brew(EARTH, { mudskippers: 1, gold: 4 }), lacks('majestic-water', 'wondrous-vinegar')],
  ['The wrong rare fish', brew(AIR, forEarth), lacks('hillstream-loaches')],
  [
    'All materials',
    brew(FIRE, { 'scaleless-blackfish': 1, ...goods }),
    { save: { coins: 0, bag: { [FIRE]: 1 }, brewed: { [FIRE]: 1 } }, event: { potion: FIRE } },
  ],
  [
    'Spare materials stay',
    brew(WATER, { 'mariana-snailfish': 2, ...goods, gold: 3 }),
    holds({ 'mariana-snailfish': 1, gold: 2, [WATER]: 1 }),
  ],
  ['Avatar, no potions', brew(AVATAR, {}), lacks(FIRE, WATER, EARTH, AIR)],
  ['Avatar, some potions', brew(AVATAR, { [FIRE]: 2, [WATER]: 1, [EARTH]: 1 }), lacks(AIR)],
  ['Avatar, all potions', brew(AVATAR, { [FIRE]: 1, [WATER]: 1, [EARTH]: 1, [AIR]: 1 }), holds({ [AVATAR]: 1 })],
  [
    'A second potion, confirmed afresh',
    brew(EARTH, forEarth, { brewed: { [EARTH]: 1 } }, 1),
    { save: { brewed: { [EARTH]: 2 } } },
  ],
  [
    'One confirmation used twice',
    brew(EARTH, forEarth, { brewed: { [EARTH]: 1 } }, 0),
    { refusal: { code: 'already-crafted', potion: EARTH } },
  ],
  [
    'Away from Geffen',
    brew(EARTH, forEarth, { location: 'taal-lake' }),
    { refusal: { code: 'wrong-place', activity: 'craft' } },
  ],
  ['A retired place counts as Geffen', brew(EARTH, forEarth, { location: 'atlantis' }), holds({ [EARTH]: 1 })],
  ['There is no Wind potion', brew('wind-chakra-potion', goods), { refusal: { code: 'outdated' } }],
];
