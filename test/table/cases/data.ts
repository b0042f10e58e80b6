const erasing = (createdAt, more) => ({ save: { createdAt: 5 }, action: { createdAt }, ...more });
const ballot = { id: 'cy.lost-hat', readerId: 'cy', story: 'lost-hat', step: '1', edition: null };

export const eraseData = [
  ['The save goes', erasing(5), { save: { id: null } }],
  [
    "So does a vote in somebody else's story",
    erasing(5, { stored: { ballot: { ...ballot, votes: { ada: 0, bob: 1 } } } }),
    { stored: { ballot: { ...ballot, votes: { bob: 1 } } } },
  ],
  ['A confirmation for an earlier save', erasing(4), { refusal: { code: 'save-begun-since' } }],
];
