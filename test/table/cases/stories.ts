import { readingOf } from '../../../src/engine/story/reading.ts';
import { content, recordsOf, saveWith } from '../../engine/context.ts';

const NOW = 1_000_000;
const fresh = { mode: 'reader', movedAt: NOW, path: ['street'], flags: [], last: null };
const hat = (fields = {}) => ({ 'lost-hat': { ...fresh, followed: 0, defied: 0, ending: null, found: [], ...fields } });
const readingWith = (fields) =>
  readingOf(saveWith({ stories: hat(fields) }), content.stories.get('lost-hat'), recordsOf([]));
const voted = (votes, fields) => ({ stored: { ballot: { ...readingWith(fields).ballot, votes } } });
const ballot = (votes, fields) => ({ ...fields, votes });
const press = ({ votes, ...fields }, action = {}, more = {}) => ({
  ...more,
  ...(votes && voted(votes, fields)),
  save: { stories: hat(fields), ...more.save },
  action: { story: 'lost-hat', at: readingWith(fields).at, ...action },
});
const is = (fields, more = {}) => ({ save: { stories: hat(fields), ...more } });
const moved = (choice, by, fields) => ({ movedAt: NOW + 1, path: ['street', 'roof'], last: { choice, by }, ...fields });
const greeted = (by, fields) => is(moved(0, by, { flags: ['POLITE'], ...fields }));
const climbed = (by, fields) => is(moved(1, by, fields));
const ON_ROOF = { path: ['street', 'roof'] };
const tempted = (isNew) => moved(1, 'reader', { ending: { id: 'home', isNew }, found: ['home'] });
const PARTY = { mode: 'party' };
const GUEST = { guest: {} };

export const read = [
  ['A new story starts', { action: { story: 'lost-hat', mode: null } }, is()],
  [
    'A started story resumes',
    { save: { stories: hat(ON_ROOF) }, action: { story: 'lost-hat', mode: null } },
    is(ON_ROOF),
  ],
  ['None named, none under way', { action: { story: null, mode: null } }, { save: { stories: {} } }],
  [
    'None named, in a new mode',
    { save: { stories: hat() }, action: { story: null, mode: 'party' } },
    is({ ...PARTY, movedAt: NOW + 1 }),
  ],
  ['An unknown story', { action: { story: 'constructor', mode: null } }, { refusal: { code: 'outdated' } }],
];

export const reread = [
  [
    'Flags are cleared and endings kept',
    press({ ...tempted(true), flags: ['POLITE'], followed: 2 }),
    is({ movedAt: NOW + 2, found: ['home'] }),
  ],
  ['From a passage that is gone', press({ path: ['cellar'] }), is({ movedAt: NOW + 1 })],
  ['From an old button', press(ON_ROOF, { at: 'old' }), is(ON_ROOF)],
];

export const choose = [
  ['The reader, with no votes', press({}, { choice: 0 }), greeted('reader')],
  ['The reader, with the crowd', press(ballot({ bob: 1 }), { choice: 1 }), climbed('crowd', { followed: 1 })],
  ['The reader, against it', press(ballot({ bob: 0 }), { choice: 1 }), climbed('defiance', { defied: 1 })],
  ['An old button', press(ON_ROOF, { at: 'old', choice: 1 }), is(ON_ROOF)],
  [
    'To an ending found before, in another letter case',
    press({ path: ['Street', 'ROOF'], found: ['Home', 'HOME'] }, { choice: 0 }, { save: { bag: { tilapia: 1 } } }),
    is(tempted(false), { coins: 0 }),
  ],
  ['A choice that is not offered', press({}, { choice: 2 }), { refusal: { code: 'outdated' } }],
  ['A friend votes', press({}, { choice: 1 }, GUEST), voted({ bob: 1 })],
  ['A friend changes a vote', press(ballot({ bob: 1 }), { choice: 0 }, GUEST), voted({ bob: 0 })],
  ['A friend, in private', press({ mode: 'private' }, { choice: 0 }, GUEST), { refusal: { code: 'private-story' } }],
  ["In a party, the reader's press is a vote", press(PARTY, { choice: 1 }), voted({ ada: 1 }, PARTY)],
  [
    'Without the item',
    press(ON_ROOF, { choice: 0 }),
    { refusal: { code: 'choice-locked', item: 'tilapia', story: 'lost-hat' } },
  ],
  [
    'With the item, to a new ending',
    press(ON_ROOF, { choice: 0 }, { save: { bag: { tilapia: 1 } } }),
    is(tempted(true), { coins: 50, bag: { tilapia: 1 } }),
  ],
  [
    'To an ending found before',
    press({ ...ON_ROOF, found: ['home'] }, { choice: 0 }, { save: { bag: { tilapia: 1 } } }),
    is(tempted(false), { coins: 0 }),
  ],
];

const split = ballot({ bob: 0, cy: 1 }, PARTY);
export const closeVote = [
  ['A majority against the reader', press(ballot({ ada: 0, bob: 1, cy: 1 }, PARTY)), climbed('majority', PARTY)],
  [
    "A tie goes to the reader's vote",
    press(ballot({ ada: 0, bob: 1 }, PARTY), {}, { rolls: [0.9] }),
    greeted('casting-vote', PARTY),
  ],
  ['Or else to chance: low', press(split, {}, { rolls: [0.49] }), greeted('chance', PARTY)],
  ['Or else to chance: high', press(split, {}, { rolls: [0.5] }), climbed('chance', PARTY)],
  ['No votes', press(PARTY), { refusal: { code: 'no-votes' } }],
  [
    'Votes only for an item since sold',
    press(ballot({ bob: 0 }, { ...PARTY, ...ON_ROOF })),
    { refusal: { code: 'no-votes' } },
  ],
  [
    'A friend, before the deadline',
    press(split, {}, { ...GUEST, now: NOW + 59_999 }),
    { refusal: { code: 'vote-open', until: NOW + 60_000 } },
  ],
  [
    'A friend, at the deadline',
    press(split, {}, { ...GUEST, now: NOW + 60_000 }),
    climbed('chance', { ...PARTY, movedAt: NOW + 60_000 }),
  ],
];
