import { cauldronOf } from '../../src/engine/cauldron/cauldrons.ts';
import { withStore } from './load.ts';

/** A bag that can fill any cauldron, and ways to read what has been given. */
export const cauldronsIn = (game) => ({
  RICH: { bag: Object.fromEntries(game.content.items.all.map(({ id }) => [id, 1000])) },
  stateOf: (id) =>
    withStore(game.settings.DATABASE_URL, (store) =>
      store.read(id, (records) => cauldronOf(id, { records, content: game.content, now: game.time.now })),
    ),
  givenBy: async (person) => (await game.saveOf(person)).ladles.at(-1)?.given ?? 0,
});
