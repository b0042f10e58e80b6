import { avatarWith } from '../../support/avatar.ts';

const AVATAR = 'ymirs-avatar-potion';
const refused = (code, more) => ({ refusal: { code, ...more } });

export const drink = [
  [
    'The first rank takes one',
    { save: { bag: { [AVATAR]: 1 } }, action: { rank: 1 } },
    { save: { bag: {}, avatar: avatarWith({}, 1) } },
  ],
  [
    'The second takes two',
    { save: { bag: { [AVATAR]: 3 }, avatar: avatarWith({ air: 1 }) }, action: { rank: null } },
    { save: { bag: { [AVATAR]: 1 }, avatar: avatarWith({ air: 1 }, 1) } },
  ],
  [
    'Too few',
    { save: { bag: { [AVATAR]: 1 }, avatar: avatarWith({ air: 1 }) }, action: { rank: 2 } },
    refused('too-few-items', { shortfalls: [{ item: AVATAR, missing: 1 }] }),
  ],
  [
    'An old button',
    { save: { bag: { [AVATAR]: 9 }, avatar: avatarWith({}, 1) }, action: { rank: 1 } },
    refused('avatar-changed'),
  ],
  [
    'At the top',
    { save: { bag: { [AVATAR]: 999 }, avatar: avatarWith({}, 20) }, action: { rank: null } },
    refused('highest-rank'),
  ],
];

const growing = (avatar, power, grown) => ({ save: { avatar }, action: { power, grown } });
export const grow = [
  ['A first power', growing(avatarWith({}, 1), 'water', 0), { save: { avatar: avatarWith({ water: 1 }) } }],
  [
    'With ranks to spare',
    growing(avatarWith({ fire: 2 }, 2), 'fire', 2),
    { save: { avatar: avatarWith({ fire: 3 }, 1) } },
  ],
  ['With none', growing(avatarWith({ fire: 1 }), 'air', 1), refused('avatar-changed')],
  ['An old button', growing(avatarWith({ fire: 1 }, 1), 'fire', 0), refused('avatar-changed')],
  ['A power at its height', growing(avatarWith({ fire: 5 }, 1), 'fire', 5), refused('avatar-changed')],
];

// The first order of this day is for 8 bangus, which the store would pay 400 for.
const DAY = 22_000;
const history = (daysAgo, streak, filled = [1]) => ({
  days: [{ day: DAY - daysAgo, filled }],
  streak,
  bestStreak: streak,
  total: 9,
});
const filling = (save, action = {}) => ({
  save: { bag: { bangus: 8 }, ...save },
  action: { day: DAY, slot: 0, item: 'bangus', ...action },
  now: DAY * 86_400_000,
});
const paid = (coins, streak, bestStreak, daysAgo) => {
  const days = daysAgo ? [...history(daysAgo).days, { day: DAY, filled: [0] }] : [{ day: DAY, filled: [1, 0] }];
  return { save: { coins, bag: {}, orders: { days, streak, bestStreak, total: 10 } } };
};

export const deliver = [
  ['A first order', filling(), { save: { coins: 1200, bag: {} } }],
  ['The day after another', filling({ orders: history(1, 1) }), paid(1260, 2, 2, 1)],
  ['After one missed day', filling({ orders: history(2, 30) }), paid(1560, 31, 31, 2)],
  ['After two', filling({ orders: history(3, 30) }), paid(1200, 1, 30, 3)],
  ['A second in one day', filling({ orders: history(0, 2) }), paid(1260, 2, 2)],
  ['The same one again', filling({ orders: history(0, 2, [0]) }), refused('order-filled')],
  [
    'One short',
    filling({ bag: { bangus: 7 } }),
    refused('too-few-items', { shortfalls: [{ item: 'bangus', missing: 1 }] }),
  ],
  ["Yesterday's button", filling({}, { day: DAY - 1 }), refused('order-gone')],
  ['A slot that only Air opens', filling({}, { slot: 3 }), refused('order-gone')],
];

const caught = (count, claimed = []) => ({ save: { journal: { tuna: { count, best: 5000 } }, claimed } });
export const claim = [
  ['One short of the first', caught(9), refused('nothing-to-claim')],
  ['Just earned', caught(10), { save: { coins: 100, claimed: ['wet-line'] } }],
  ['Two at once', caught(400), { save: { claimed: ['wet-line', 'smells-of-fish'] } }],
  ['Claimed before', caught(10, ['wet-line']), refused('nothing-to-claim')],
];
