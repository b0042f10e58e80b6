import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { nightIdsIn, nights, REMINDER_MS, savingNight } from '../../src/engine/night/nights.ts';
import { owing } from '../../src/engine/posting/posts.ts';
import { startDiscord } from '../support/game.ts';
import { withStore } from '../support/load.ts';
import { current } from '../support/person.ts';
import { botProcess } from '../support/process.ts';

/** A server that falls on this one of four shards. */
const serverOn = (shard) => String((200_000_000_000n + BigInt(shard)) << 22n);
const PATIENTLY = { timeout: 30_000 };

/** What real bot processes must do with nobody pressing, on every database. */
export function appointmentsSuite(emptyDatabase, newFolder) {
  async function setUp() {
    const { discord, problems, person } = await startDiscord();
    onTestFinished(() => discord.close());
    const url = emptyDatabase();
    const run = (env) => botProcess(discord, newFolder(), { DATABASE_URL: url, VOTE_SECONDS: '2', ...env });
    async function voteIn(guildId, channelId) {
      const ada = person('Ada', { guildId, channelId });
      await ada.type('story', { story: 'butler', mode: 'party' });
      return { ada, panel: await ada.press(/^2\. /) };
    }
    const hasMovedOn = ({ panel }) => current(discord, panel).text.includes('The party chose');
    return { discord, problems, person, url, run, voteIn, hasMovedOn };
  }

  test('after a SIGKILL, four processes that all hear every server close each vote once', async () => {
    const { problems, run, voteIn, hasMovedOn } = await setUp();
    const first = await run();
    const tables = await Promise.all(Array.from({ length: 8 }, (_, index) => voteIn(serverOn(0), String(index + 1))));
    await first.stop('SIGKILL');
    await Promise.all([run(), run(), run(), run()]);
    await expect.poll(() => tables.every(hasMovedOn), PATIENTLY).toBe(true);
    for (const { ada } of tables) expect((await ada.exported()).tables).toMatchObject([{ story: 'butler', votes: 1 }]);
    expect(problems).toEqual([]);
  });

  test("a server's clock stands still while its own process is down, though three others run", async () => {
    const { run, voteIn, hasMovedOn } = await setUp();
    const onShard = (id) => run({ SHARD_COUNT: '4', SHARD_IDS: String(id) });
    const bots = await Promise.all([0, 1, 2, 3].map(onShard));
    const tables = await Promise.all([0, 1, 2, 3].map((shard) => voteIn(serverOn(shard))));
    await bots[3].stop('SIGKILL');
    await expect.poll(() => tables.slice(0, 3).every(hasMovedOn), PATIENTLY).toBe(true);
    await setTimeout(1000);
    expect(hasMovedOn(tables[3])).toBe(false);
    await onShard(3);
    await expect.poll(() => hasMovedOn(tables[3]), PATIENTLY).toBe(true);
  });

  test('four processes that all hear a server send one reminder of its night, and open one lobby', async () => {
    const { discord, problems, person, url, run } = await setUp();
    await run();
    const ada = person('Ada', { guildId: serverOn(0) });
    const card = await ada.type('night', { when: 'in 2 hours' });
    await Promise.all([run(), run(), run()]);
    const posted = new Map();
    discord.messages.on('message', (message) => message.id !== card.message.id && posted.set(message.id, message));
    const texts = () => [...posted.values()].map((message) => current(discord, { message }).text);
    // These processes keep real time, so the night is brought nearer instead.
    const dueNow = (msAhead) =>
      withStore(url, (store) =>
        store.update(ada.id, (draft) => {
          const [night] = draft.getReadable(nights, nightIdsIn(serverOn(0), draft));
          draft.set(savingNight({ ...night, at: Date.now() + msAhead, dueAt: Date.now() }, Date.now()));
        }),
      );
    const [reminder, lobby] = ['nearly here', 'Press **Join**'].map((words) => expect.stringContaining(words));

    await dueNow(REMINDER_MS);
    await expect.poll(texts, PATIENTLY).toEqual([reminder]);
    await dueNow(0);
    await expect.poll(() => current(discord, card).text, PATIENTLY).toContain('It is on now');
    await expect.poll(texts, PATIENTLY).toEqual([reminder, lobby]);
    await setTimeout(2000);
    expect(texts()).toEqual([reminder, lobby]);
    // Discord drops a post that repeats a nonce, which would hide a second sending.
    expect(discord.channels.requests.filter(({ method }) => method === 'POST')).toHaveLength(2);
    expect(problems).toEqual([]);
  });

  test.each(['before', 'after'])('a post is neither lost nor doubled by a crash %s Discord takes it', async (when) => {
    const { discord, url, run } = await setUp();
    const address = { serverId: serverOn(0), channelId: '1', lacks: [], seenAt: 0 };
    discord.channels.open(address.serverId, address.channelId);
    const posted = new Set();
    discord.messages.on('message', ({ id }) => posted.add(id));
    const bot = await run();
    const crash = discord.spoilNext(
      ({ path }) => path.startsWith('/channels/'),
      async (_request, proceed) => {
        if (when === 'after') proceed();
        await bot.stop('SIGKILL');
        return { status: 503 };
      },
    );
    const post = { id: 'help', address, view: { type: 'help' }, ownerId: '0', mayBeNew: true };
    await withStore(url, (store) => store.update('0', (draft) => draft.set(owing(post, Date.now()))));
    await crash;
    await bot.exited;

    await run();
    const isOwed = () => withStore(url, (store) => store.read('0', (records) => records.list({ name: 'owed' }, [], 9)));
    await expect.poll(isOwed, { ...PATIENTLY, interval: 500 }).toEqual([]);
    expect(posted.size).toBe(1);
  });
}
