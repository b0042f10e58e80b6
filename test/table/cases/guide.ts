import { avatarWith } from '../../support/avatar.ts';

const goods = { gold: 1, 'majestic-water': 1, 'wondrous-vinegar': 1 };
const threePotions = { 'fire-chakra-potion': 1, 'water-chakra-potion': 1, 'air-chakra-potion': 1 };
const lastFish = { ...threePotions, mudskippers: 1 };

const holding = (bag, save = {}) => ({ save: { bag, ...save } });
const step = (to, details = {}) => ({ step: { to, ...details } });
const catchBlackfish = step('catch', { fish: 'scaleless-blackfish', potion: 'fire-chakra-potion' });

export const nextStep = [
  ['A newcomer', holding({}), catchBlackfish],
  [
    'The rare fish of this water comes first',
    holding({}, { location: 'mindanao-current' }),
    step('catch', { fish: 'hillstream-loaches', potion: 'air-chakra-potion' }),
  ],
  ['A needed fish is not sold', holding({ mudskippers: 1 }), catchBlackfish],
  ['Coins for every good', holding({ mudskippers: 1 }, { coins: 1000 }), step('buy', { good: 'gold' })],
  ['Some goods held', holding({ mudskippers: 1, gold: 1 }, { coins: 250 }), step('buy', { good: 'majestic-water' })],
  ['Common fish cover the goods', holding({ mudskippers: 1, bangus: 20 }), step('sell-common')],
  ['A spare rare fish covers the goods', holding({ mudskippers: 2 }), step('sell-spare', { fish: 'mudskippers' })],
  [
    'Only coins are missing',
    holding({ ...lastFish, tuna: 2 }, { coins: 100 }),
    step('earn', { missing: 810, water: 'dagupan-mangrove-forests' }),
  ],
  [
    'One coin is missing, at a water',
    holding(lastFish, { coins: 999, location: 'taal-lake' }),
    step('earn', { missing: 1, water: 'taal-lake' }),
  ],
  [
    'All materials of a potion',
    holding({ mudskippers: 1, ...goods }),
    step('craft', { potion: 'earth-chakra-potion' }),
  ],
  [
    'All four potions',
    holding({ ...threePotions, 'earth-chakra-potion': 1 }),
    step('craft', { potion: 'ymirs-avatar-potion' }),
  ],
  ['With the Avatar Potion', holding({ 'ymirs-avatar-potion': 1 }), step('drink')],
  ['With a rank to spend', holding({}, { avatar: avatarWith({}, 1) }), step('grow')],
  ['Short of the next rank', holding({ 'ymirs-avatar-potion': 1 }, { avatar: avatarWith({ air: 1 }) }), catchBlackfish],
];
