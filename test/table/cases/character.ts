import { hero } from '../../support/hero.ts';

const NOW = 1_000_000;
const refused = (code, more) => ({ refusal: { code, ...more } });
const being = (fields, save = {}) => ({ character: hero(fields), ...save });

export const name = [
  [
    'Stats are rolled from 1 to 10',
    { action: { name: 'Ada' }, rolls: [0, 0.45, 0.999] },
    { save: being({ stats: { might: 1, wits: 5, charm: 10 } }) },
  ],
  [
    'Renaming keeps the rest',
    { save: being({ xp: 7 }), action: { name: 'Bo' } },
    { save: being({ name: 'Bo', xp: 7 }) },
  ],
  ['Spaces and bidi marks', { save: being(), action: { name: ' \u202eA\n  B ' } }, { save: being({ name: 'A B' }) }],
  [
    '32 letters of Devanagari',
    { save: being(), action: { name: 'कि'.repeat(32) } },
    { save: being({ name: 'कि'.repeat(32) }) },
  ],
  [
    '33 letters',
    { action: { name: 'a'.repeat(33) } },
    refused('bad-name', { fault: 'too-long', text: 'a'.repeat(33) }),
  ],
  ['Nothing visible', { action: { name: ' \u200b\u3164' } }, refused('bad-name', { fault: 'invisible', text: '' })],
];

const CAULDRON = { encounter: 'runaway-cauldron' };
const tried = (fields) => ({ lastEncounterAt: NOW, ...fields });
// The first roll is the die: 0.4 is a 9, which with Might 5 just reaches 14.
const giant = (level, approach) => ({
  save: being({ level }),
  action: { encounter: 'sleeping-giant', approach },
  rolls: [0.99],
});
export const adventure = [
  ['Below its level', giant(4, 0), refused('level-too-low', { level: 5 })],
  ['With no approach chosen', giant(5, null), refused('which-approach', { encounter: 'sleeping-giant' })],
  ['An approach that is gone', giant(5, 2), refused('outdated')],
  ['The approach chosen is the one rolled', giant(5, 1), { event: { approach: 1, damage: 0 } }],
  [
    'A bare win, with no spoils',
    { save: being(), action: CAULDRON, rolls: [0.4, 0.99] },
    { save: being(tried({ xp: 20, wins: 1 }), { coins: 0, bag: {} }) },
  ],
  [
    'A win with coins and loot',
    { save: being(), action: CAULDRON, rolls: [0.4, 0] },
    { save: { coins: 120, bag: { 'ancient-relic': 1, 'magical-bait': 1 } } },
  ],
  ['A bare loss', { save: being(), action: CAULDRON, rolls: [0.39, 0] }, { save: being(tried({ health: 92 })) }],
  [
    'A boost turns that loss, and all boosts are spent',
    { save: being({ buffs: { might: 2, wits: 3 } }), action: CAULDRON, rolls: [0.39, 0.99] },
    { save: being(tried({ xp: 20, wins: 1 })) },
  ],
  [
    'A loss spends the boost too, and health stops at 0',
    { save: being({ health: 3, buffs: { might: 5 } }, { coins: 9 }), action: CAULDRON, rolls: [0] },
    { save: being(tried({ health: 0 }), { coins: 9 }) },
  ],
  [
    'Two levels at once, with a stat past 10',
    {
      save: being({ xp: 90, stats: { might: 5, wits: 5, charm: 10 } }, { location: 'galathea-deep' }),
      action: { encounter: 'krakens-knot' },
      rolls: [0.99],
    },
    { save: being(tried({ level: 3, xp: 8, wins: 1, stats: { might: 5, wits: 5, charm: 12 } })) },
  ],
  [
    'Rest so far is kept, and ends',
    { save: being({ health: 0, restingSince: NOW - 250_000 }), action: CAULDRON, rolls: [0] },
    { save: being(tried({ health: 32 })) },
  ],
  ['No character', { action: CAULDRON }, refused('no-character')],
  ['Fainted', { save: being({ health: 0, restingSince: NOW - 119_999 }), action: CAULDRON }, refused('fainted')],
  [
    'Elsewhere',
    { save: being({}, { location: 'taal-lake' }), action: CAULDRON },
    refused('encounter-elsewhere', CAULDRON),
  ],
  [
    'Too soon',
    { save: being({ lastEncounterAt: NOW - 1 }), action: CAULDRON, tuning: { encounterCooldownMs: 10 } },
    refused('catching-breath', { readyAt: NOW + 9, ...CAULDRON, approach: 0 }),
  ],
];

const using = (item, fields, roll = 0) => ({
  save: being(fields, { bag: { [item]: 1 } }),
  action: { item },
  rolls: [roll],
});
export const use = [
  ['A tonic wakes the fainted', using('healing-tonic', { health: 0 }), { save: being({ health: 40 }, { bag: {} }) }],
  ['A tonic stops at 100', using('healing-tonic', { health: 99 }), { save: being(), event: { amount: 1 } }],
  ['A tonic at full health', using('healing-tonic'), refused('full-health')],
  ['The least boost', using('wits-tea'), { save: being({ buffs: { wits: 2 } }, { bag: {} }) }],
  [
    'The most, beside another',
    using('charm-perfume', { buffs: { wits: 2 } }, 0.99),
    { save: being({ buffs: { wits: 2, charm: 5 } }) },
  ],
  ['A second boost', using('might-draught', { buffs: { might: 2 } }), refused('already-boosted', { stat: 'might' })],
  ['A relic', using('ancient-relic'), refused('not-usable', { item: 'ancient-relic' })],
  [
    'Not in the bag',
    { save: being(), action: { item: 'wits-tea' } },
    refused('too-few-items', { shortfalls: [{ item: 'wits-tea', missing: 1 }] }),
  ],
];

export const rest = [
  ['Hurt, in Geffen', { save: being({ health: 0 }) }, { save: being({ health: 0, restingSince: NOW }) }],
  [
    'Already resting',
    { save: being({ health: 5, restingSince: NOW - 9 }) },
    { save: being({ health: 5, restingSince: NOW - 9 }) },
  ],
  ['Fully rested by now', { save: being({ health: 0, restingSince: NOW - 600_000 }) }, refused('full-health')],
  ['Elsewhere', { save: being({ health: 5 }, { location: 'taal-lake' }) }, refused('no-bed')],
];
