import { NO_GATHERING } from '../../../src/engine/gathering/gathering.ts';
import { tokenOf } from '../../../src/engine/gathering/moves.ts';
import { MAX_PLACES } from '../../../src/engine/story/log.ts';
import { emptyTable } from '../../../src/engine/story/table.ts';
import { content } from '../../engine/context.ts';

const NOW = 1_000_000;
const refused = (code, more) => ({ refusal: { code, ...more } });
const fresh = {
  mode: 'reader',
  path: ['street'],
  flags: [],
  last: null,
  followed: 0,
  defied: 0,
  ending: null,
};
function tableAt(story, fields, more = {}) {
  const progress = { ...fresh, ...fields };
  const stage = progress.ending ? 'over' : 'playing';
  const gathering = {
    ...NO_GATHERING,
    stage,
    seats: ['ada'],
    round: 7,
    isPrivate: progress.mode === 'private',
    ...more,
  };
  return { ...emptyTable('ada', story), progress, gathering };
}
const logWith = (id, found = [], places = []) => ({
  id,
  places,
  endings: found.length > 0 ? [{ story: 'lost-hat', found }] : [],
});

/** A press on the live message. `picks` are the votes so far, the first of them cast at NOW. */
function press({ picks = {}, seats = {}, decisions = 0, ...fields }, action = {}, { found = {}, ...more } = {}) {
  const table = tableAt('lost-hat', fields, {
    picks,
    openedAt: NOW,
    seats: [...new Set(['ada', ...Object.keys(picks)])],
  });
  const { move, at = '7', ...others } = action;
  return {
    ...more,
    stored: {
      table: { ...table, decisions, parts: seats },
      'story-log': [logWith('ada', found.ada, [{ story: 'lost-hat', isOver: false }]), logWith('bob', found.bob)],
    },
    action:
      move === undefined
        ? { story: 'lost-hat', at, panel: 0, ...others }
        : { id: table.id, at: tokenOf({ panel: 0, round: at === '7' ? 7 : 6 }), move },
  };
}
const is = (fields, more = {}) => ({ place: { ...fresh, ...fields }, ...more });
const moved = (choice, by, fields) => ({ path: ['street', 'roof'], last: { choice, by }, ...fields });
const greeted = (by, fields) => is(moved(0, by, { flags: ['POLITE'], ...fields }));
const climbed = (by, fields) => is(moved(1, by, fields));
const ON_ROOF = { path: ['street', 'roof'] };
const TEMPTED = moved(1, 'reader', { ending: 'home' });
const FOUND = { found: { ada: ['home'] } };
const FISH = { bag: { tilapia: 1 } };
const PARTY = { mode: 'party' };
const GUEST = { guest: {} };

export const read = [
  ['A new story starts', { action: { story: 'lost-hat', mode: null } }, is()],
  ['A started story resumes', press(ON_ROOF, { mode: null }), is(ON_ROOF)],
  ['None named, none under way', { action: { story: null, mode: null } }, { place: { path: [] } }],
  ['None named, in a new mode', press({}, { story: null, mode: 'party' }), is(PARTY)],
  ['An unknown story', { action: { story: 'constructor', mode: null } }, refused('outdated')],
];

const others = (isOver) =>
  Array.from({ length: MAX_PLACES }, (_, index) => ({ story: `s${index}`, isOver: isOver(index) }));
const atTheLimit = (isOver) => ({
  stored: { 'story-log': logWith('ada', [], others(isOver)) },
  action: { story: 'lost-hat', mode: 'reader' },
});
const without = (gone, isOver) => ({
  stored: {
    'story-log': logWith('ada', [], [...others(isOver).toSpliced(gone, 1), { story: 'lost-hat', isOver: false }]),
  },
});
const [NONE, EIGHTH] = [() => false, (index) => index === 7];
read.push(
  ['At the limit, a finished reading makes room', atTheLimit(EIGHTH), without(7, EIGHTH)],
  [
    'With none finished, it asks',
    atTheLimit(NONE),
    refused('too-many-places', { most: MAX_PLACES, story: 'lost-hat', mode: 'reader', oldest: 's0' }),
  ],
);
export const readInstead = [
  ['The oldest place is given up', atTheLimit(NONE), without(0, NONE)],
  ['Not if one has been finished since', atTheLimit(EIGHTH), without(7, EIGHTH)],
  ['A second press resumes', press(ON_ROOF, { mode: 'reader' }), is(ON_ROOF)],
];

export const reread = [
  [
    'Flags are cleared and endings kept',
    press({ ...TEMPTED, flags: ['POLITE'], followed: 2 }, {}, FOUND),
    is({}, FOUND),
  ],
  ['From a passage that is gone', press({ path: ['cellar'] }), is({})],
  ['From an old button', press(ON_ROOF, { at: 'old' }), refused('story-moved-on', { story: 'lost-hat' })],
];

const picking = [
  ['The reader, with no votes', press({}, { move: 0 }), greeted('reader')],
  ['The reader, with the crowd', press({ picks: { bob: 1 } }, { move: 1 }), climbed('crowd', { followed: 1 })],
  ['The reader, against it', press({ picks: { bob: 0 } }, { move: 1 }), climbed('defiance', { defied: 1 })],
  ['An old button', press(ON_ROOF, { at: 'old', move: 1 }), is(ON_ROOF)],
  ['A choice that is not offered', press({}, { move: 2 }), refused('outdated')],
  ['A friend only votes', press({}, { move: 1 }, GUEST), is()],
  ['A friend, in private', press({ mode: 'private' }, { move: 0 }, GUEST), refused('private-game')],
  ["In a party, the reader's press is a vote", press(PARTY, { move: 1 }), is(PARTY)],
  [
    'Without the item',
    press(ON_ROOF, { move: 0 }),
    refused('choice-locked', { item: 'tilapia', story: 'lost-hat', mode: 'reader' }),
  ],
  [
    "A friend's item, when friends only advise",
    press(ON_ROOF, { move: 0 }, { guest: FISH }),
    refused('choice-locked', { item: 'tilapia', story: null, mode: 'reader' }),
  ],
  [
    'With the item, to a new ending',
    press(ON_ROOF, { move: 0 }, { save: FISH }),
    is(TEMPTED, { save: { coins: 50, ...FISH, feats: { ending: 1 } }, ...FOUND }),
  ],
  [
    'To an ending found before',
    press(ON_ROOF, { move: 0 }, { save: FISH, ...FOUND }),
    is(TEMPTED, { save: { coins: 0 } }),
  ],
  [
    'To an ending found before, in another letter case',
    press(ON_ROOF, { move: 0 }, { save: FISH, found: { ada: ['HOME'] } }),
    is(TEMPTED, { save: { coins: 0 } }),
  ],
];

const split = { ...PARTY, picks: { bob: 0, cy: 1 } };
/** For three minutes in company. */
const WAGE = 7500;
const lastVote = (votes, decisions, found = {}) =>
  press(
    { ...PARTY, ...ON_ROOF, picks: { bob: 0 }, seats: { bob: { votes, role: null } }, decisions },
    {},
    { guest: FISH, found, now: NOW + 60_000 },
  );
export const tableMove = picking;

/* The buttons of 0.2.0 make the same moves. */
export const choose = [
  ['At its step', press({}, { choice: 0 }), greeted('reader')],
  ['Drawn before an edit', press({}, { at: '7.other', choice: 0 }), is()],
];

export const closeVote = [
  ['A majority against the reader', press({ ...PARTY, picks: { ada: 0, bob: 1, cy: 1 } }), climbed('majority', PARTY)],
  [
    "A tie goes to the reader's vote",
    press({ ...PARTY, picks: { ada: 0, bob: 1 } }, {}, { rolls: [0.9] }),
    greeted('casting-vote', PARTY),
  ],
  ['Or else to chance: low', press(split, {}, { rolls: [0.49] }), greeted('chance', PARTY)],
  ['Or else to chance: high', press(split, {}, { rolls: [0.5] }), climbed('chance', PARTY)],
  ['No votes', press(PARTY), refused('no-votes')],
  [
    'Votes only for an item since sold',
    press({ ...PARTY, ...ON_ROOF, picks: { bob: 0 } }),
    is({ ...PARTY, ...ON_ROOF }),
  ],
  [
    'A friend, before the deadline',
    press(split, {}, { ...GUEST, now: NOW + 59_999 }),
    refused('vote-open', { until: NOW + 60_000 }),
  ],
  ['A friend, at the deadline', press(split, {}, { ...GUEST, now: NOW + 60_000 }), climbed('chance', { ...PARTY })],
  [
    'A voter on exactly half is in the cast',
    lastVote(1, 3),
    { guest: { coins: 50 + WAGE }, found: { bob: ['home'] }, save: { coins: 50 + WAGE } },
  ],
  ['One on fewer is not', lastVote(1, 4), { guest: { coins: 0 }, found: { bob: [] }, save: { coins: 50 } }],
  [
    'One who has the ending is paid only for the time',
    lastVote(3, 3, { bob: ['home'] }),
    { guest: { coins: WAGE }, found: { bob: ['home'] } },
  ],
];

const elsewhere = (more) => {
  const input = press({}, {}, { serverId: '1', ...more });
  input.stored.table.gathering.address = { channelId: 'there', serverId: '1', lacks: [], seenAt: 0 };
  return input;
};
export const bringDown = [
  ['A friend, in the same channel', elsewhere({ ...GUEST, channelId: 'there' }), { event: { panel: NOW / 1000 } }],
  ['A friend, in another', elsewhere({ ...GUEST, channelId: 'here' }), refused('game-elsewhere')],
  ['The reader, in another', elsewhere({ channelId: 'here' }), is()],
  ['A friend, in private', press({ mode: 'private' }, {}, GUEST), refused('private-game')],
];

const ROLES = ['baker', 'cat'].map((id) => ({ id, if: [], unless: [] }));
const withRoles = {
  content: { ...content, stories: { get: (id) => ({ ...content.stories.get(id), roles: ROLES }) } },
  rolls: [0],
};
const seat = (role) => ({ votes: 0, role });
const dealt = (role) => ({ parts: { ada: seat(role) } });
export const takeRole = [
  ['A first role', press({}, {}, withRoles), dealt('baker')],
  ['One that nobody has comes first', press({ seats: { bob: seat('baker') } }, {}, withRoles), dealt('cat')],
  ['Asking again shows the same', press({ seats: { ada: seat('cat') } }, {}, withRoles), dealt('cat')],
  ['After the ending', press(TEMPTED, {}, withRoles), refused('story-moved-on', { story: null })],
];

const tollBridge = content.stories.get('toll-bridge');
function atTheBridge(word, fields = {}) {
  const table = tableAt('toll-bridge', { path: ['bank'], ...fields });
  return { stored: { table }, action: { story: 'toll-bridge', at: '7', panel: 0, word } };
}
const { edition } = tollBridge.passages.get('bank');
const bookmark = { variables: {}, rolls: [], acts: ['Old Bob'], sheet: 0, edition };
export const answer = [
  ['A word, tidied', atTheBridge('  Old \n Bob '), is({ path: ['bank'], bookmark })],
  ['Only spaces', atTheBridge(' '), refused('bad-word', { fault: 'empty', most: 100, text: '' })],
  ['A link', atTheBridge('discord.gg/abc'), refused('bad-word', { fault: 'link', most: 100, text: 'discord.gg/abc' })],
  ['Where nothing is asked', atTheBridge('Cy', { bookmark }), refused('outdated')],
];
