import { emptyExpedition, HOME_PICK, MAX_PARTY, PICKS } from '../../../src/engine/expedition/expeditions.ts';
import { ROUT_DAMAGE } from '../../../src/engine/expedition/odds.ts';
import { NO_GATHERING } from '../../../src/engine/gathering/gathering.ts';
import { hero } from '../../support/hero.ts';

const NOW = 1_000_000;
const refused = (code, more) => ({ refusal: { code, ...more } });
const member = (id, seat, more) => ({ id, seat, pocket: 0, exit: null, ...more });
const ADA = [member('ada', 0)];
const BOTH = [...ADA, member('bob', 1)];
const AT = { id: 'trip', panel: 1 };
const HERO = { character: hero(), expedition: 'trip' };
const [WINS, LOSES] = [[0.999], [0]];

const lobby = (members, more, gathering) => ({
  expedition: {
    ...emptyExpedition('trip', 'cellar'),
    gathering: {
      ...NO_GATHERING,
      panel: 1,
      beganAt: NOW,
      seats: members.flatMap(({ id, exit }) => (exit ? [] : id)),
      address: { serverId: '1', lacks: [], seenAt: NOW },
      ...gathering,
    },
    members,
    ...more,
  },
});
const inRoom = (members, more, gathering) =>
  lobby(
    members,
    { rooms: ['hall', 'stair', 'vault'], size: members.length, lanterns: 2, haul: 600, ...more },
    { stage: 'playing', round: 1, ...gathering },
  );
const OVER = inRoom(
  [member('ada', 0, { exit: { how: 'home', room: 0, coins: 600, passed: 0 } })],
  {},
  { stage: 'over' },
);
const seated = (...seats) => ({ gathering: { seats } });

const calling = (save, name = null, id = null) => ({ save, action: { name, id }, rolls: [0] });
const NEW_ID = '0';
export const venture = [
  ['With a character', calling({ character: hero() }), { save: { expedition: NEW_ID } }],
  ['A newcomer with a name', calling({}, 'Ada'), { save: { expedition: NEW_ID, coins: 0 } }],
  ['A newcomer with none', calling({}), refused('needs-hero', { id: null, panel: NOW / 1000 })],
  ['With no health', calling({ character: hero({ health: 0 }) }), refused('too-hurt', { id: null })],
  ['Already on one', { ...calling(HERO), stored: inRoom(ADA) }, { save: { expedition: 'trip' } }],
  [
    'From another channel than the party',
    {
      ...calling(HERO),
      stored: inRoom(BOTH, {}, { address: { channelId: '1', lacks: [], seenAt: 0 } }),
      channelId: '2',
    },
    refused('away-already', { id: 'trip' }),
  ],
  ["Moving somebody else's", calling({}, null, 'trip'), refused('game-gone')],
];

const joining = (stored, guest = { character: hero() }) => ({ guest, stored, action: { ...AT, name: null } });
const FULL = Array.from({ length: MAX_PARTY }, (_, seat) => member(`${seat}`, seat));
export const join = [
  ['A friend', joining(lobby(ADA)), { guest: { expedition: 'trip' }, ...seated('ada', 'bob') }],
  ['Twice', joining(lobby(BOTH), HERO), seated('ada', 'bob')],
  ['A newcomer', joining(lobby(ADA), {}), refused('needs-hero', AT)],
  ['A full party', joining(lobby(FULL)), refused('seats-full', { most: MAX_PARTY })],
  ['One that has set off', joining(inRoom(ADA)), refused('already-started')],
  [
    'A newcomer who was typing a name catches up',
    { ...joining(inRoom(ADA), {}), action: { ...AT, name: 'Bob' } },
    { guest: { expedition: 'trip' } },
  ],
  [
    'But not in a later room',
    { ...joining(inRoom(ADA, { turns: [{}, {}] }), {}), action: { ...AT, name: 'Bob' } },
    refused('already-started'),
  ],
  ['One that is forgotten', joining({}), refused('game-gone')],
];

const choosing = (stored, more) => ({ save: HERO, stored, action: { ...AT, site: 'attic' }, ...more });
export const chooseSite = [
  ['In the lobby', choosing(lobby(ADA)), { expedition: { site: 'attic' } }],
  ['After setting off', choosing(inRoom(ADA)), { expedition: { site: 'cellar' } }],
  ['By a stranger', choosing(lobby(ADA), { guest: {} }), refused('not-seated')],
];

const picking = (stored, pick, step = 1, more = {}) => ({ save: HERO, stored, action: { ...AT, step, pick }, ...more });
export const decide = [
  [
    'A pick waits for the others',
    picking(inRoom(BOTH), 1),
    { gathering: { picks: { ada: 1 }, closesAt: NOW + 60_000 } },
  ],
  ['Home with the haul', picking(inRoom(ADA), HOME_PICK), { save: { coins: 600 } }],
  ['Home with an older button', picking(inRoom(ADA), HOME_PICK, 0), { save: { coins: 600 } }],
  ['Home again', picking(OVER, HOME_PICK), { save: { coins: 0 }, stored: OVER }],
  ['A pick for an earlier round', picking(inRoom(ADA), 0, 0), { gathering: { picks: {}, round: 1 } }],
  ['The last to leave a lobby', picking(lobby(ADA), HOME_PICK, 0), { gathering: { stage: 'off' } }],
  ['A room passed pays nothing yet', picking(inRoom(ADA), 0, 1, { rolls: WINS }), { save: { coins: 0, bag: {} } }],
  [
    'A rout takes the haul and health, and nothing owned',
    picking(inRoom(ADA, { lanterns: 1 }), 2, 1, { rolls: WINS, save: { ...HERO, coins: 7, bag: { tuna: 1 } } }),
    { save: { coins: 7, bag: { tuna: 1 }, character: hero({ health: 100 - ROUT_DAMAGE }) } },
  ],
  [
    'Fainting halves a share',
    picking(inRoom(ADA), 0, 1, { rolls: LOSES, save: { ...HERO, character: hero({ health: 1 }) } }),
    { save: { coins: 300 } },
  ],
  ['Helping oneself', picking(inRoom(BOTH), PICKS.length), refused('helping-self')],
  ['By a stranger', picking(inRoom(ADA), 0, 1, { guest: {} }), refused('already-started')],
];

const using = (save, more) => ({
  save,
  stored: inRoom(ADA),
  action: { ...AT, item: 'healing-tonic', step: 1 },
  ...more,
});
const TONIC = { bag: { 'healing-tonic': 1 } };
export const useSupply = [
  [
    'A tonic',
    using({ ...HERO, ...TONIC, character: hero({ health: 10 }) }),
    { save: { bag: {}, character: hero({ health: 50 }) } },
  ],
  [
    'A boost that was meant for an earlier room',
    using({ ...HERO, bag: { 'wits-tea': 1 } }, { action: { ...AT, item: 'wits-tea', step: 0 } }),
    refused('outdated'),
  ],
  ['At full health', using({ ...HERO, ...TONIC }), refused('full-health')],
  ['By a stranger', using(HERO, { guest: TONIC }), refused('already-started')],
];

const closing = (stored, now) => ({ save: HERO, guest: HERO, stored, action: { id: 'trip' }, now, rolls: WINS });
const ONE_PICKED = inRoom(BOTH, {}, { picks: { ada: 0 }, openedAt: NOW });
export const expeditionTick = [
  ['Too early', closing(ONE_PICKED, NOW + 59_999), { gathering: { round: 1, dueAt: NOW + 60_000 } }],
  ['One has walked away', closing(ONE_PICKED, NOW + 60_000), { save: { coins: 0 }, guest: { coins: 300 } }],
  ['All have walked away', closing(inRoom(BOTH), NOW * 2), { save: { coins: 300 }, guest: { coins: 300 } }],
  ['One that is over is cleared away', closing(OVER, NOW), { stored: { expedition: null } }],
];

const healing = (save, coins) => ({
  save: { character: hero({ health: 0 }), ...save },
  action: { id: null, coins },
  rolls: [0],
});
const UP = { character: hero({ health: 40 }), expedition: NEW_ID };
export const healAndGo = [
  ['With a tonic', healing(TONIC, 0), { save: { ...UP, bag: {} } }],
  ['Buying one', healing({ coins: 125 }, 120), { save: { ...UP, coins: 5, bag: {} } }],
  ['The tonic has gone since', healing({ coins: 125 }, 0), refused('too-hurt', { id: null })],
  [
    'A second press spends nothing',
    healing({ coins: 125, character: hero({ health: 40 }) }, 120),
    { save: { coins: 125 } },
  ],
];
