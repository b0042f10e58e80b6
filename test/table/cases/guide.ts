import { DAY_MS } from '../../../src/engine/core/calendar.ts';
import { ordersOn } from '../../../src/engine/orders.ts';
import { content, saveWith } from '../../engine/context.ts';
import { avatarWith } from '../../support/avatar.ts';
import { hero } from '../../support/hero.ts';

const threePotions = { 'fire-chakra-potion': 1, 'water-chakra-potion': 1, 'air-chakra-potion': 1 };
const lastFish = { ...threePotions, mudskippers: 1 };
const [order] = ordersOn(0, saveWith(), content);
const ordered = { [order.item.id]: order.quantity };
const met = ['orders', 'character', 'stories', 'expedition', 'cauldron', 'far-pond'];
const noOrdersLeft = { days: [{ day: 0, filled: [0, 1, 2, 3, 4, 5, 6, 7, 8] }], streak: 1, bestStreak: 1, total: 9 };

const holding = (bag, save = {}) => ({ save: { bag, ...save } });
const ranked = (save, powers = { fire: 1 }) => ({
  save: { avatar: avatarWith(powers), met, prompted: { day: 0, about: ['mystery'] }, orders: noOrdersLeft, ...save },
});
const step = (to, details = {}) => ({ step: { to, ...details } });

export const nextStep = [
  [
    'A newcomer',
    holding({}),
    step('catch', { fish: 'scaleless-blackfish', action: { type: 'travel', place: 'taal-lake' } }),
  ],
  [
    'The rare fish of this water comes first',
    holding({}, { location: 'mindanao-current' }),
    step('catch', { fish: 'hillstream-loaches', action: { type: 'fish', bait: false } }),
  ],
  ['A needed fish is not sold', holding({ mudskippers: 1 }), step('catch', { fish: 'scaleless-blackfish' })],
  [
    'Coins for every good',
    holding({ mudskippers: 1 }, { coins: 1000 }),
    step('brew', { potion: 'earth-chakra-potion' }),
  ],
  ['Spare fish cover the goods', holding({ mudskippers: 1, 'pond-pike': 1 }), step('sell', { coins: 2000 })],
  [
    'One coin is missing, at a water',
    holding(lastFish, { coins: 999, location: 'taal-lake' }),
    step('earn', { missing: 1, water: 'taal-lake' }),
  ],
  [
    'All four potions',
    holding({ ...threePotions, 'earth-chakra-potion': 1 }),
    step('brew', { potion: 'ymirs-avatar-potion' }),
  ],
  ['With the Avatar Potion', holding({ 'ymirs-avatar-potion': 1 }), step('drink')],
  ['With a rank to spend', holding({}, { avatar: avatarWith({}, 1) }), step('grow')],
  ['A reward is waiting', holding({}, { journal: { tuna: { count: 10, best: 1 } } }), step('claim')],
  ['An order could be filled, for the first time', holding(ordered), step('meet', { what: 'orders' })],
  ['And once that is known', holding(ordered, { met }), step('deliver')],
  ['A water has opened', ranked({ met: ['character'] }), step('meet', { what: 'far-pond' })],
  ['Something new is biting', ranked({}), step('discover', { water: 'far-pond' })],
  ['A net lies unused', ranked({ gear: { 'shrimp-net': 1 }, location: 'taal-lake' }), step('set-net')],
  [
    'The net is full',
    { ...ranked({ gear: { 'shrimp-net': 1 }, net: { water: 'taal-lake', setAt: 0, holds: 24 } }), now: DAY_MS },
    step('haul'),
  ],
  ['Hurt, at home', ranked({ character: hero({ health: 1 }) }), step('rest')],
  [
    'At the last rank, with nothing new biting',
    ranked(
      { journal: { 'pond-minnow': { count: 1, best: 1 }, 'pond-roach': { count: 1, best: 1 } } },
      { water: 5, fire: 5, earth: 5, air: 5 },
    ),
    step('prosper'),
  ],
];

export const meet = [
  ['It is noted', { action: { what: 'orders' } }, { save: { met: ['orders'] } }],
  [
    'Once',
    { save: { met: ['orders', 'spinner'] }, action: { what: 'spinner' } },
    { save: { met: ['orders', 'spinner'] } },
  ],
  ['Something retired', { action: { what: 'atlantis' } }, { refusal: { code: 'outdated' } }],
];
