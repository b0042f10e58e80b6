const erasing = (createdAt, more) => ({ save: { createdAt: 5 }, action: { createdAt }, ...more });
const book = (...friends) => ({ offers: { id: 'cy', lastOfferId: 1, offers: friends.map((to) => ({ to })) } });

export const eraseData = [
  ['The save goes', erasing(5), { save: { id: null } }],
  ["So does an offer in somebody else's book", erasing(5, { stored: book('ada', 'bob') }), { stored: book('bob') }],
  ['A confirmation for an earlier save', erasing(4), { refusal: { code: 'save-begun-since' } }],
];
