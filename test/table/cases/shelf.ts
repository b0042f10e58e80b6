const NOW = 1_000_000;
const version = (digest, name = 'Hat') => ({
  digest,
  compiler: 1,
  sourceDigest: digest,
  name,
  blurb: '',
  language: 'en',
  passages: 1,
  endings: 1,
  hasRoles: false,
  size: { minutes: 5, players: [1, 1] },
  sentAt: NOW,
});
const entry = (fields, number = 'a') => ({
  id: `9_${number}`,
  authorId: 'ada',
  name: 'Hat',
  published: null,
  draft: null,
  setback: null,
  ...fields,
});
const shelf = (entries, lastNumber = 0) => ({ shelf: { id: '9', lastNumber, entries } });
const many = (length, fields) =>
  Array.from({ length }, (_, index) => entry({ name: `Other ${index}`, ...fields }, index));
const here = (action, ...entries) => ({ serverId: '9', action, stored: shelf(entries) });
const refused = (code, more) => ({ refusal: { code, ...more } });

const [OLD, NEW] = [version('old'), version('new')];
const { sentAt: _sentAt, ...facts } = NEW;
const FILE = { stored: { ...facts, json: '{}', source: { extension: 'yaml', text: '' } } };
const WAITING = entry({ published: OLD, draft: NEW });

export const submit = [
  ['A first story', here(FILE), { stored: shelf([entry({ draft: NEW }, NOW.toString(36))], NOW) }],
  [
    'The same title in other letters',
    here(FILE, entry({ name: 'HAT', published: OLD })),
    { stored: shelf([WAITING], NOW) },
  ],
  [
    "One that names no language is in its author's",
    { ...here({ stored: { ...FILE.stored, language: undefined } }, entry({ published: OLD })), locale: 'pt-BR' },
    { stored: shelf([entry({ published: OLD, draft: { ...NEW, language: 'pt-BR' } })], NOW) },
  ],
  ['A fourth draft', here(FILE, ...many(3, { draft: OLD })), refused('too-many-drafts', { whose: 'member', most: 3 })],
  [
    "A server's twenty-sixth",
    here(FILE, ...many(25, { draft: OLD, authorId: 'bob' })),
    refused('too-many-drafts', { whose: 'server', most: 25 }),
  ],
  ['In a DM', { action: FILE }, refused('submit-in-server')],
];

export const retract = [
  [
    'Only the draft',
    here({ story: '9_a', all: false, draft: 'new' }, WAITING),
    { stored: shelf([entry({ published: OLD })]) },
  ],
  [
    'A draft sent since the button was shown',
    here({ story: '9_a', all: false, draft: null }, WAITING),
    refused('outdated'),
  ],
  [
    'All of it',
    here({ story: '9_a', all: true }, WAITING),
    { stored: { ...shelf([]), 'story-text': null, 'story-source': null } },
  ],
  [
    "Somebody else's",
    here({ story: '9_a', all: true }, { ...WAITING, authorId: 'bob' }),
    { stored: shelf([{ ...WAITING, authorId: 'bob' }]) },
  ],
];

const seeing = (digest, more) => ({ story: '9_a', digest, ...more });
const CHANGED = refused('version-changed');

export const publish = [
  ['An update', here(seeing('new'), WAITING), { stored: shelf([entry({ published: NEW })]) }],
  ['Replaced since it was read', here(seeing('older'), WAITING), CHANGED],
  [
    'A full shelf',
    here(seeing('new'), entry({ draft: NEW }), ...many(50, { published: OLD })),
    refused('shelf-full', { most: 50 }),
  ],
];

export const decline = [
  [
    'The published version stays',
    here(seeing('new', { reason: ' Too sad. ' }), WAITING),
    { stored: shelf([entry({ published: OLD, setback: { what: 'declined', reason: 'Too sad.' } })]) },
  ],
  ['Only spaces', here(seeing('new', { reason: '  ' }), WAITING), refused('blank-reason', seeing('new'))],
  ['Withdrawn meanwhile', here(seeing('new', { reason: 'No.' })), CHANGED],
  ['In a DM', { action: seeing('new', { reason: 'No.' }) }, refused('managers-only')],
];

export const unpublish = [
  [
    'The draft stays',
    here(seeing('old'), WAITING),
    { stored: shelf([entry({ draft: NEW, setback: { what: 'removed', reason: '' } })]) },
  ],
  ['Only a draft', here(seeing('new'), entry({ draft: NEW })), CHANGED],
  ['In a DM', { action: seeing('old') }, refused('managers-only')],
];
