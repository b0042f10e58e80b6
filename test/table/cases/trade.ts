import { addressOf } from '../../../src/engine/posting/address.ts';

const NOW = 1_000_000;
const refused = (code, more) => ({ refusal: { code, ...more } });
const written = (fields) => ({
  id: NOW,
  to: '2',
  give: { items: { tuna: 2 } },
  want: { coins: 50 },
  expiresAt: NOW + 3_600_000,
  ending: null,
  pinged: true,
  address: addressOf({ now: NOW }),
  ...fields,
});
const offering = (action = {}, save = {}, more = {}) => ({
  save: { bag: { tuna: 2 }, ...save },
  action: { to: '2', give: 'tuna', quantity: 2, get: 'coins', getQuantity: 50, ...action },
  ...more,
});
const book = (offers, lastOfferId = NOW) => ({ offers: { id: 'ada', lastOfferId, offers } });
const YOUNG = { tuning: { tradeMinAgeMs: NOW + 1 } };

export const offer = [
  ['A swap locks nothing', offering(), { save: { bag: { tuna: 2 } }, stored: book([written()]) }],
  ['A gift', offering({ get: null }), { stored: book([written({ want: null })]) }],
  [
    'Expired offers are dropped',
    offering({}, {}, { stored: book([written({ id: 1, expiresAt: NOW })], 1) }),
    { stored: book([written()]) },
  ],
  [
    'More than is owned',
    offering({ quantity: 3 }),
    refused('too-few-items', { shortfalls: [{ item: 'tuna', missing: 1 }] }),
  ],
  ['All that is owned', offering({ quantity: 'all' }), { stored: book([written()]) }],
  ['A negative price', offering({ getQuantity: -1 }), refused('bad-quantity')],
  ['To oneself', offering({ to: 'ada' }), refused('own-offer')],
  ['From a new save', offering({}, {}, YOUNG), refused('too-new-to-give', { readyAt: NOW + 1 })],
  [
    'An eleventh',
    offering({}, {}, { stored: book(Array(10).fill(written())) }),
    refused('too-many-offers', { most: 10 }),
  ],
];

const [first, second] = [written({ id: 1 }), written({ id: 2 })];
const withdrawn = { ...first, ending: 'withdrawn' };
export const withdraw = [
  ['The only one', { stored: book([first]), action: { offer: 1 } }, { stored: book([withdrawn]) }],
  ['One of two', { stored: book([first, second]), action: { offer: 1 } }, { stored: book([withdrawn, second]) }],
  ['One that is gone', { stored: book([second]), action: { offer: 1 } }, { event: { late: true } }],
];

const answering = (fields = {}, more = {}) => ({
  action: { offer: NOW, accept: true },
  guest: { coins: 50 },
  ...more,
  save: { bag: { tuna: 2 }, ...more.save },
  stored: book([written({ to: 'bob', ...fields })]),
});
const ended = (ending) => [written({ to: 'bob', ending, pinged: false })];
export const answerOffer = [
  [
    'Accepted',
    answering(),
    { save: { coins: 50, bag: {} }, stored: book(ended('accepted')), guest: { coins: 0, bag: { tuna: 2 } } },
  ],
  [
    'Declined',
    answering({}, { action: { offer: NOW, accept: false } }),
    { save: { coins: 0, bag: { tuna: 2 } }, stored: book(ended('declined')) },
  ],
  ['A new save takes a gift', answering({ want: null }, YOUNG), { guest: { coins: 50, bag: { tuna: 2 } } }],
  ['A new save cannot pay', answering({}, YOUNG), refused('too-new-to-give', { readyAt: NOW + 1 })],
  ['The friend is short', answering({}, { guest: { coins: 49 } }), refused('too-few-coins', { missing: 1 })],
  [
    'What is received cannot pay for itself',
    answering({ want: { items: { tuna: 1 } } }),
    refused('too-few-items', { shortfalls: [{ item: 'tuna', missing: 1 }] }),
  ],
  ['The offerer has sold it', answering({}, { save: { bag: { tuna: 1 } } }), refused('offer-uncovered')],
  ['Expired', answering({ expiresAt: NOW }), { save: { coins: 0 }, event: { late: true } }],
  ['By a third player', answering({ to: 'cy' }), refused('not-your-offer', { to: 'cy' })],
  ['By the offerer', answering({}, { guest: undefined }), refused('not-your-offer', { to: 'bob' })],
];
