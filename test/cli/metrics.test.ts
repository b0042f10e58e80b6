import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { refused } from '../../src/loopback/faults.ts';
import { scratchFolders } from '../support/folder.ts';
import { SERVER, startDiscord } from '../support/game.ts';
import { eventually, measuredGame, outcome, seriesIn } from '../support/metrics.ts';
import { freePort } from '../support/postgres.ts';
import { botProcess } from '../support/process.ts';

const newFolder = scratchFolders();

test('/metrics counts play and names nobody, and every other path is the health check', async () => {
  const { discord, person } = await startDiscord();
  onTestFinished(() => discord.close());
  const port = await freePort();
  await botProcess(discord, newFolder(), { HEALTH_PORT: String(port) });
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  const scrape = async () => (await get('/metrics')).text();
  await eventually(scrape).toContain(`${outcome('failed')} 0`);

  const ada = person();
  await ada.type('travel', { place: 'taal-lake' });
  await ada.type('fish');
  await ada.type('buy', { item: 'gold' });
  await eventually(async () => seriesIn(await scrape())).toMatchObject({
    [outcome('answered')]: 2,
    [outcome('refused')]: 1,
    answer_seconds_count: 3,
    'store_batch_size_count{kind="write"}': 2,
    'store_batch_size_sum{kind="write"}': 2,
    'pictures_dropped_total{reason="undrawn"}': 0,
  });
  expect(await scrape()).toContain('process_resident_memory_bytes');
  expect(await scrape()).not.toMatch(new RegExp(`Ada|${ada.id}|${SERVER}`));
  expect((await get('/metrics?from=test')).headers.get('content-type')).toMatch(/^text\/plain; version=0\.0\.4/);
  for (const path of ['/', '/health', '/metrics/more']) {
    expect(await (await get(path)).json()).toEqual({ gateway: true, store: true });
  }
});

test('a locked database fails the store and the interaction', async () => {
  const { game, ada, shows } = await measuredGame();
  await ada.type('travel', { place: 'taal-lake' });
  const other = new DatabaseSync(join(game.folder, 'saves.sqlite'));
  other.exec('BEGIN IMMEDIATE');
  await ada.type('fish');
  other.close();
  await shows({ [outcome('failed')]: 1, [outcome('refused')]: 0, 'store_failures_total{kind="unavailable"}': 1 });
});

test('one that comes too late has no time to answer', async () => {
  const { game, ada, shows } = await measuredGame();
  const over = Promise.withResolvers();
  game.discord.gateway.dropUntil(over.promise);
  await ada.type('fish');
  over.resolve();
  await shows({ [outcome('late')]: 1, answer_seconds_count: 0 });
  expect(game.problems.splice(0)).toEqual([expect.stringContaining('Unknown interaction')]);
});

test('one that comes again after a restart is repeated, and autocomplete is counted apart', async () => {
  const { game, ada, shows } = await measuredGame();
  const dispatch = vi.spyOn(game.discord.gateway, 'dispatch');
  await ada.type('travel', { place: 'taal-lake' });
  const [event] = dispatch.mock.calls;
  await game.restart();
  game.discord.gateway.dispatch(...event);
  await ada.suggestions('buy', 'item', 'go');
  await shows({ [outcome('answered')]: 1, [outcome('repeated')]: 1, [outcome('suggested')]: 1 });
});

test('an answer that Discord refuses is undelivered, on a crowded message too', async () => {
  const { game, ada, shows } = await measuredGame();
  const refuseNext = () => game.discord.spoilNext(() => true, refused(50_035));
  refuseNext();
  await ada.type('bag');
  await ada.type('story', { story: 'butler' });
  refuseNext();
  await ada.press(/^1/);
  await shows({ [outcome('undelivered')]: 2, [outcome('answered')]: 1 });
});

test('a picture is drawn once, and dropped when Discord refuses it', async () => {
  const { game, ada, shows } = await measuredGame({ PICTURES: 'on' });
  // The drawing thread may not be up in time for the first.
  await eventually(async () => (await game.person().type('travel', { place: 'taal-lake' })).message.files).toHaveLength(
    1,
  );
  game.discord.spoilNext(({ files }) => files.length > 0, refused(200_000));
  await ada.type('travel', { place: 'taal-lake' });
  await shows({ pictures_drawn_total: 1, 'pictures_dropped_total{reason="refused"}': 1, [outcome('undelivered')]: 0 });
});
