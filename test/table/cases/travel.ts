const to = (place, save = {}) => ({ save, action: { place } });

export const travel = [
  ['To a water', to('taal-lake'), { save: { location: 'taal-lake' }, event: { place: 'taal-lake' } }],
  [
    'To the store, free of charge',
    to('holgrehenn-store', { location: 'taal-lake', coins: 35, bag: { tuna: 2 } }),
    { save: { location: 'holgrehenn-store', coins: 35, bag: { tuna: 2 } } },
  ],
  ['A newcomer stays in Geffen', to('geffen'), { save: { location: 'geffen', coins: 0, bag: {} } }],
  ['From a retired place', to('galathea-deep', { location: 'atlantis' }), { save: { location: 'galathea-deep' } }],
  ['To an unknown place', to('atlantis'), { refusal: { code: 'outdated' } }],
];
