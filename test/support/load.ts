import { setTimeout } from 'node:timers/promises';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';

/** For a player who has only fished, whatever species the water holds. */
export const fishIn = (save) => Object.values(save.bag).reduce((total, count) => total + count, 0);
export const isCatch = ({ text = '' }) => /You caught|Rare catch/.test(text);

/** Opens the saves beside whatever else has them open. */
export async function withStore(url, work) {
  const store = new Store(await openDatabase(url));
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

/** Repeats each piece of work, one call at a time, until `stop`, which waits only briefly for the last answers. */
export function keepDoing(works) {
  let going = true;
  const lanes = works.map(async (work) => {
    while (going) await work();
  });
  return {
    stop(graceMs = 4000) {
      going = false;
      return Promise.race([Promise.all(lanes), setTimeout(graceMs)]);
    },
  };
}

/** Casts once, counting what was sent and what was shown as caught. */
export const casting = (person, ledger) => async () => {
  ledger.sent++;
  if (isCatch(await person.type('fish'))) ledger.shown++;
};
