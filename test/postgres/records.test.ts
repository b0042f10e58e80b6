import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { StoreFailure } from '../../src/store/job.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { playerSuite } from '../cli/player-suite.ts';
import { contentionSuite } from '../store/contention-suite.ts';
import { kindsSuite } from '../store/kinds-suite.ts';
import { rebuildSuite } from '../store/rebuild-suite.ts';
import { earn } from '../store/suite.ts';
import { scratchFolders } from '../support/folder.ts';
import { startGame } from '../support/game.ts';
import { controlOf } from '../support/person.ts';
import { startPostgres } from '../support/postgres.ts';
import { saveIn } from '../support/records.ts';

const newFolder = scratchFolders();
const postgres = await startPostgres();
afterAll(postgres.stop);

describe('contention', () => contentionSuite(postgres.newDatabase));
describe('indexes', () => rebuildSuite(postgres.newDatabase));
describe('a new kind of record', () => kindsSuite(postgres.newDatabase, newFolder));
describe('geffen player', () => playerSuite(postgres.newDatabase, newFolder));

/** Holds a save's row in another connection's transaction, for as long as `work` takes. */
async function holding(url, userId, work) {
  const holder = await openDatabase(url);
  await holder.transaction('read', async () => {
    await holder.keyv.store.query('SELECT 1 FROM keyv WHERE key = $1 FOR UPDATE', [`player:${userId}`]);
    await work();
  });
  await holder.keyv.disconnect();
}

/** A way to the database that can stop forwarding, while its connections stay open. */
async function proxyTo(url) {
  const sockets = [];
  const server = createServer((client) => {
    const upstream = connect(Number(new URL(url).port), '127.0.0.1');
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.push(from);
      from.on('data', (bytes) => proxy.isHung || to.write(bytes));
      from.on('error', () => {}).on('close', () => to.destroy());
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  const proxy = { isHung: false, url: Object.assign(new URL(url), { port: server.address().port }).href };
  return proxy;
}

test('a held save delays only its player, whose action goes through once it is free', async () => {
  const url = postgres.newDatabase();
  const store = new Store(await openDatabase(url));
  const others = Array.from({ length: 200 }, (_, index) => String(index));
  await Promise.all(['held', ...others].map((id) => earn(store, id)));
  let waiting;
  await holding(url, 'held', async () => {
    const refused = expect(earn(store, 'held')).rejects.toMatchObject({ uncertain: false });
    await Promise.all(others.map((id) => earn(store, id)));
    expect((await saveIn(store, 'held')).coins).toBe(1);
    await refused;
    waiting = earn(store, 'held');
    await earn(store, '0');
  });
  await waiting;
  const coins = await Promise.all(['held', ...others].map(async (id) => (await saveIn(store, id)).coins));
  expect(coins).toEqual([2, 3, ...others.slice(1).map(() => 2)]);
  await store.close();
});

test('a voter whose save is held does not hold up the others who vote', async () => {
  const url = postgres.newDatabase();
  const game = await startGame({ DATABASE_URL: url });
  onTestFinished(game.stop);
  const [reader, held, ...voters] = Array.from({ length: 22 }, () => game.person());
  await game.give(held, { coins: 1 });
  const story = await reader.type('story', { story: 'butler' });
  await holding(url, held.id, async () => {
    const refused = held.press(/^1/, story);
    // A vote that a newer one overtakes is only acknowledged.
    const { custom_id } = controlOf(story, /^1/);
    const votes = voters.map(({ actor }) => game.discord.press(actor, story.message, custom_id).acknowledged);
    expect(await Promise.race([refused, Promise.all(votes).then(() => 'the others')])).toBe('the others');
    expect((await refused).text).toContain('nothing was changed');
  });
  for (const voter of voters) expect((await voter.exported()).votes).toHaveLength(1);
  expect((await held.exported()).votes ?? []).toEqual([]);
});

test('when the database hangs, all that waits fails within the deadline, and then the store recovers', async () => {
  const proxy = await proxyTo(postgres.newDatabase());
  const store = new Store(await openDatabase(proxy.url));
  await earn(store, '0');
  proxy.isHung = true;
  const began = performance.now();
  const results = await Promise.allSettled(
    Array.from({ length: 1200 }, (_, index) => (index % 4 ? earn : saveIn)(store, String(index))),
  );
  expect(performance.now() - began).toBeLessThan(11_500);
  expect(results.filter(({ reason }) => !(reason instanceof StoreFailure))).toEqual([]);
  proxy.isHung = false;
  await expect.poll(() => store.isHealthy(), { timeout: 15_000 }).toBe(true);
  await expect.poll(() => earn(store, '0').then(() => true), { timeout: 15_000 }).toBe(true);
  expect((await saveIn(store, '0')).coins).toBe(2);
  await store.close();
});
