import { PART, STAGES, WEEKS_TO_CLAIM } from '../../../src/engine/cauldron/cauldrons.ts';
import { COINS_A_LADLE } from '../../../src/engine/cauldron/giving.ts';
import { startOfWeek } from '../../../src/engine/core/calendar.ts';

const WEEK = 100;
const refused = (code, more) => ({ refusal: { code, ...more } });
const inWeek = (week) => ({ serverId: '1', now: startOfWeek(week) });
const part = (given, paid = 0, server = '1', since = 5) => [{ server, since, week: WEEK, given, paid }];
const pot = (given, helpers = 1) => ({
  cauldron: {
    id: '1',
    since: 5,
    week: WEEK,
    ingredients: [{ item: 'tuna', ladles: 2, needed: 30, given }],
    helpers,
    earlier: {},
  },
});

const giving = (given, ladles = [], more = {}) => ({
  ...inWeek(WEEK),
  save: { bag: { tuna: 5 }, ladles },
  stored: pot(given),
  action: { week: WEEK, item: 'tuna', most: 5 },
  ...more,
});
export const give = [
  ['A first gift', giving(0), { save: { bag: {}, ladles: part(10) }, stored: pot(5, 2) }],
  ['One that reaches a stage', giving(5, part(10)), { stored: pot(10), event: { isNewStage: true } }],
  ['More than is needed', giving(28), { save: { bag: { tuna: 3 } }, stored: pot(30, 2) }],
  ['More than the part holds', giving(0, part(PART - 3)), { save: { bag: { tuna: 4 }, ladles: part(PART - 1) } }],
  ['By a clock that is behind', giving(1, [], inWeek(WEEK - 1)), { stored: pot(6, 2) }],
  ['After a clock that ran a year fast', giving(30, [], inWeek(WEEK - 52)), refused('new-brew')],
  ['The part went to another server', giving(0, part(PART, 0, '2')), refused('part-done')],
  ['The part went to one that was erased', giving(0, part(PART, PART, '1', 4)), refused('part-done')],
  ['Fewer are held than the button named', giving(0, [], { save: { bag: { tuna: 2 } } }), { stored: pot(2, 2) }],
  ['None is needed', giving(30), refused('has-enough')],
  ['The part is done', giving(0, part(PART)), refused('part-done')],
  [
    'None is held',
    giving(0, [], { save: {} }),
    refused('too-few-items', { shortfalls: [{ item: 'tuna', missing: 1 }] }),
  ],
  ["Last week's button", giving(0, [], inWeek(WEEK + 1)), refused('new-brew')],
  ['In a DM', giving(0, [], { serverId: undefined }), refused('cauldron-in-server')],
];

const claiming = (given, ladles, week = WEEK) => ({ ...inWeek(week), save: { ladles }, stored: pot(given) });
export const claimBrew = [
  ['The first stage', claiming(10, part(4)), { save: { coins: 4 * COINS_A_LADLE, ladles: part(4, 4), feats: {} } }],
  [
    'The rest, once it is full',
    claiming(30, part(4, 4)),
    { save: { coins: 4 * (STAGES - 1) * COINS_A_LADLE, feats: { cauldron: 1 } } },
  ],
  ['Weeks later', claiming(10, part(4), WEEK + WEEKS_TO_CLAIM), { save: { coins: 4 * COINS_A_LADLE, ladles: [] } }],
  ['Too late', claiming(10, part(4), WEEK + WEEKS_TO_CLAIM + 1), refused('no-brew-reward')],
  ['For one that was erased', claiming(30, part(4, 0, '1', 4)), refused('no-brew-reward')],
  [
    'A second full one in a week',
    { ...claiming(30, []), save: { ladles: part(4), feats: { cauldron: 1 }, featPeriods: { cauldron: [WEEK] } } },
    { save: { feats: { cauldron: 1 } } },
  ],
  ['Twice', claiming(10, part(4, 4)), refused('no-brew-reward')],
  ['Before the first stage', claiming(9, part(4)), refused('no-brew-reward')],
  ["For another server's", claiming(30, part(4, 0, '2')), refused('no-brew-reward')],
];
