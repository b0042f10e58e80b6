import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { saving } from '../../src/engine/core/records.ts';
import { expeditions } from '../../src/engine/expedition/expeditions.ts';
import { newPlayer } from '../../src/engine/player.ts';
import { players } from '../../src/engine/saves/players.ts';
import { defaultSettings, serverSettings } from '../../src/engine/server/settings.ts';
import { tableId, tables } from '../../src/engine/story/table.ts';
import { openDatabase } from '../../src/store/open.ts';
import { earn, pay } from '../store/suite.ts';
import { startDiscord } from '../support/game.ts';
import { hero } from '../support/hero.ts';
import { casting, fishIn, isCatch, keepDoing, withStore } from '../support/load.ts';
import { controlOf, current } from '../support/person.ts';
import { botProcess, geffen } from '../support/process.ts';
import { seeded } from '../support/random.ts';
import { putSave, saveIn } from '../support/records.ts';

/** Servers that fall on shards 0 and 1 of 2. */
export const SERVERS = [0n, 1n].map((shard) => String((200_000_000_000n + shard) << 22n));

export const atTheLake = (url, people, fields = {}) =>
  withStore(url, (store) =>
    Promise.all(people.map(({ id }) => putSave(store, { ...newPlayer(id, 0), location: 'taal-lake', ...fields }))),
  );

export async function entriesOf(url) {
  const { keyv } = await openDatabase(url);
  const entries = await Array.fromAsync(keyv.iterator());
  await keyv.disconnect();
  return Object.fromEntries(entries);
}

/** What real bot processes must do on every database. */
export async function processSuite(emptyDatabase, newFolder, kills, untilQuiet = async () => {}) {
  const { discord, person } = await startDiscord();
  afterAll(() => discord.close());
  const run = (url, env) => botProcess(discord, newFolder(), { DATABASE_URL: url, ...env });
  const anglers = (count) => Array.from({ length: count }, () => ({ who: person(), sent: 0, shown: 0 }));

  test(`killed ${kills} times under load, it has saved all that it showed, and no change is half made`, async () => {
    const url = emptyDatabase();
    const random = seeded(11);
    const ledgers = anglers(12);
    const [reader, voter] = [person(), person()];
    await atTheLake(
      url,
      ledgers.map(({ who }) => who),
    );
    const traders = [person(), person()];
    await atTheLake(url, traders, { coins: 1000, bag: { gold: 1000 } });
    const trading = (giver, taker) => async () => {
      const offer = await giver.type('trade', { friend: taker.actor, give: 'gold', get: 'coins' });
      // Offers left open by a kill are withdrawn, or they would reach the limit.
      if (/^Accept/.test(offer.labels[0])) await taker.press(/^Accept/, offer);
      else if (offer.message) await giver.press('Withdraw 1', await giver.type('trade'));
    };
    // Deleting a voter changes two records and an index at once.
    const voteAndVanish = async () => {
      // A step that a kill left unanswered ends the sequence, or the rest would reach the next bot out of order.
      if (!(await voter.press(/^1\. /, reader.screen)).message) return;
      if (!(await voter.type('travel', { place: 'geffen' })).message) return;
      if ((await voter.type('data delete')).message) await voter.press('Delete everything');
    };

    let traded = false;
    for (let kill = 0; kill < kills; kill++) {
      const bot = await run(url);
      await reader.type('story', { story: 'butler' });
      await voter.type('data delete');
      await voter.press('Delete everything');
      const load = keepDoing([
        ...ledgers.map((ledger) => casting(ledger.who, ledger)),
        ...[voteAndVanish, trading(...traders)].map((work) => () => work().catch(() => {})),
      ]);
      await setTimeout(20 + random() * 200);
      await bot.stop('SIGKILL');
      await load.stop(30);
      await untilQuiet();

      await withStore(url, async (store) => {
        for (const ledger of ledgers) {
          const saved = fishIn(await saveIn(store, ledger.who.id));
          expect(saved).toBeGreaterThanOrEqual(ledger.shown);
          expect(saved).toBeLessThanOrEqual(ledger.sent);
          Object.assign(ledger, { shown: saved, sent: saved });
        }
        const bags = await Promise.all(traders.map(({ id }) => saveIn(store, id)));
        expect([bags[0].coins + bags[1].coins, bags[0].bag.gold + bags[1].bag.gold]).toEqual([2000, 2000]);
        expect(bags[0].coins + bags[0].bag.gold).toBe(2000);
        traded ||= bags[0].coins !== 1000;
        const [table, mentions] = await store.read(voter.id, (records) => [
          records.get(tables, tableId(reader.id, 'butler')),
          records.list({ name: 'mention' }, [voter.id], 10),
        ]);
        const voted = voter.id in (table?.gathering.picks ?? {});
        expect(mentions).toEqual(voted ? [['table', table.id]] : []);
        if (await saveIn(store, voter.id)) expect(voted).toBe(true);
      });
    }
    expect(ledgers[0].shown).toBeGreaterThan(kills);
    expect(traded).toBe(true);
  }, 400_000);

  test('a hundred voters 100 ms away are all counted and answered, and paid once across a SIGKILL', async () => {
    const [url, folder] = [emptyDatabase(), newFolder()];
    mkdirSync(join(folder, 'stories'));
    copyFileSync('docs/examples/lost-hat.yaml', join(folder, 'stories', 'lost-hat.yaml'));
    const start = () => botProcess(discord, folder, { DATABASE_URL: url, VOTE_SECONDS: '600' });
    const { intercept } = discord;
    onTestFinished(() => Object.assign(discord, { intercept }));
    discord.intercept = (request, proceed) => setTimeout(100).then(() => intercept(request, proceed));
    const [reader, ...voters] = Array.from({ length: 101 }, () => person());
    await atTheLake(url, [reader], { bag: { tilapia: 1 } });

    const bot = await start();
    const panel = await reader.type('story', { story: 'lost-hat', mode: 'party' });
    for (const choice of [/Climb/, /Tempt/]) {
      const shown = current(discord, panel);
      const presses = voters.map(({ actor }) =>
        discord.press(actor, shown.message, controlOf(shown, choice).custom_id),
      );
      expect(await Promise.all(presses.map(({ acknowledged }) => acknowledged))).not.toContain(undefined);
      await expect.poll(() => current(discord, panel).text).toContain('100 votes');
      if (choice.test('Climb')) await reader.press('Close the vote', current(discord, panel));
    }
    const voting = current(discord, panel);
    // The kill lands before, during or after the payout.
    reader.press('Close the vote', voting);
    await setTimeout(15);
    await bot.stop('SIGKILL');
    await untilQuiet();

    await start();
    for (let again = 0; again < 2; again++) await reader.press('Close the vote', voting);
    expect(current(discord, panel).text).toContain('Hats Off');
    const saves = await withStore(url, (store) => Promise.all(voters.map(({ id }) => saveIn(store, id))));
    expect(saves.map(({ coins }) => coins)).toEqual(Array(100).fill(50));
  });

  /** Four in their first room, with 4,000 coins to share. */
  async function partyWithHaul(url) {
    const party = Array.from({ length: 4 }, () => person('Ada', { guildId: SERVERS[0] }));
    await atTheLake(url, party, { character: hero() });
    const panel = await party[0].type('expedition');
    for (const each of party.slice(1)) await each.press('Join', panel);
    await party[0].press('Set off', panel);
    await withStore(url, (store) =>
      store.update(party[0].id, (draft) => {
        const expedition = draft.get(expeditions, draft.get(players, party[0].id).expedition);
        draft.set(saving(expeditions, { ...expedition, haul: 4000 }));
      }),
    );
    const room = current(discord, panel);
    const purses = () =>
      withStore(url, (store) => Promise.all(party.map(async ({ id }) => (await saveIn(store, id)).coins)));
    // Presses that come together share one edit, so only the acknowledgement is each one's own.
    const goHome = ({ actor }, screen = room) =>
      discord.press(actor, screen.message, controlOf(screen, 'Go home').custom_id).acknowledged;
    return { party, purses, goHome };
  }

  test('an expedition pays each member once across a SIGKILL', async () => {
    const url = emptyDatabase();
    let bot = await run(url);
    // The kill lands before, during or after the payout.
    for (const delay of [0, 5, 30]) {
      const { party, purses, goHome } = await partyWithHaul(url);
      for (const each of party.slice(1)) await goHome(each);
      goHome(party[0]);
      await setTimeout(delay);
      await bot.stop('SIGKILL');
      await untilQuiet();
      expect([Array(4).fill(0), Array(4).fill(1000)]).toContainEqual(await purses());
      bot = await run(url);
      for (const each of [...party, ...party]) await goHome(each);
      await expect.poll(purses).toEqual(Array(4).fill(1000));
    }
  });

  test('an expedition pays each member once when two processes end it', async () => {
    const url = emptyDatabase();
    await Promise.all(['0', '1'].map((SHARD_IDS) => run(url, { SHARD_COUNT: '2', SHARD_IDS })));
    for (let round = 0; round < 5; round++) {
      const { party, purses, goHome } = await partyWithHaul(url);
      const elsewhere = party.map(({ id }) => person('Ada', { guildId: SERVERS[1], id }));
      for (const each of elsewhere) await each.type('expedition');
      await Promise.all([...party.map((each) => goHome(each)), ...elsewhere.map((each) => goHome(each, each.screen))]);
      await expect.poll(purses).toEqual(Array(4).fill(1000));
    }
  });

  test('on SIGTERM it answers all that it saved, and exits cleanly', async () => {
    const url = emptyDatabase();
    const ledgers = anglers(40);
    await atTheLake(
      url,
      ledgers.map(({ who }) => who),
    );
    const bot = await run(url);
    const load = keepDoing(ledgers.map((ledger) => casting(ledger.who, ledger)));
    await expect.poll(() => ledgers[0].shown, { timeout: 10_000 }).toBeGreaterThan(3);
    expect(await bot.stop()).toBe(0);
    await load.stop(100);
    const saved = await withStore(url, (store) => Promise.all(ledgers.map(({ who }) => saveIn(store, who.id))));
    expect(saved.map(fishIn)).toEqual(ledgers.map(({ shown }) => shown));
    // These saves were put there before any start, so the first one goes through them.
    expect(bot.stderr.replace(/.*Upgraded the saves.*\n/, '')).toBe('');
  });

  test('one player acting through two processes at once loses nothing, even when one dies', async () => {
    const url = emptyDatabase();
    const bots = await Promise.all(['0', '1'].map((SHARD_IDS) => run(url, { SHARD_COUNT: '2', SHARD_IDS })));
    const [here, there] = SERVERS.map((guildId) => person('Ada', { guildId, id: '700000000000000001' }));
    await here.type('travel', { place: 'taal-lake' });
    const saved = () => withStore(url, async (store) => fishIn(await saveIn(store, here.id)));

    for (let round = 0; round < 20; round++) {
      const answers = await Promise.all(
        [here, there].flatMap((ada) => Array.from({ length: 10 }, () => ada.type('fish'))),
      );
      expect(answers.every(isCatch)).toBe(true);
    }
    expect(await saved()).toBe(400);

    const ledger = { sent: 400, shown: 400 };
    const load = keepDoing([casting(here, ledger), casting(there, ledger)]);
    await setTimeout(200);
    await bots[1].stop('SIGKILL');
    await load.stop();
    expect(isCatch(await here.type('fish'))).toBe(true);
    expect([0, 1]).toContain((await saved()) - ledger.shown - 1);
    await bots[0].stop();
  });

  test("a server's setting that another process saves holds at once", async () => {
    const url = emptyDatabase();
    const [bot, ada] = [await run(url), person()];
    for (const channels of [[], ['11'], []]) {
      const settings = saving(serverSettings, { ...defaultSettings(ada.actor.guildId), channels });
      await withStore(url, (store) => store.update('1', (draft) => draft.set(settings)));
      expect((await ada.type('travel', { place: 'geffen' })).private).toBe(channels.length > 0);
    }
    await bot.stop();
  });

  const cli = async (url, ...args) => {
    const command = geffen(args, newFolder(), { DATABASE_URL: url });
    return { code: await command.exited, said: command.stdout + command.stderr };
  };

  test('a backup taken during two-player changes is consistent, and restores through SQLite and back', async () => {
    const url = emptyDatabase();
    const ids = Array.from({ length: 3000 }, (_, index) => String(1000 + index));
    const [file, second] = ['first', 'second'].map((name) => join(newFolder(), name));
    await withStore(url, async (store) => {
      await Promise.all(ids.map((id) => earn(store, id, 1_000_000)));
      const load = keepDoing([() => pay(store, ids[0], ids.at(-1))]);
      expect(await cli(url, 'backup', file)).toEqual({ code: 0, said: expect.stringMatching(/30%.*Backed up 3000/s) });
      await load.stop();
    });

    const [viaSqlite, target] = [`sqlite://${newFolder()}/moved.sqlite`, emptyDatabase()];
    expect(await cli(viaSqlite, 'restore', file)).toEqual({
      code: 0,
      said: expect.stringMatching(/\b\d0%.*Restored 3000/s),
    });
    await cli(viaSqlite, 'backup', second);
    await cli(target, 'restore', second);
    expect(await entriesOf(target)).toEqual(await entriesOf(viaSqlite));
    const [payer, payee] = await withStore(target, (store) =>
      Promise.all([saveIn(store, ids[0]), saveIn(store, ids.at(-1))]),
    );
    expect(payer.coins).toBeLessThan(1_000_000);
    expect(payer.coins + payee.coins).toBe(2_000_000);
  });

  test('a damaged row neither stops a backup nor comes back as a new player', async () => {
    const [source, target, file] = [emptyDatabase(), emptyDatabase(), join(newFolder(), 'backup')];
    const { keyv } = await openDatabase(source);
    await keyv.store.query("INSERT INTO keyv (key, value) VALUES ('player:1', NULL), ('player:2', x'00')");
    await keyv.disconnect();
    expect([(await cli(source, 'backup', file)).code, (await cli(target, 'restore', file)).code]).toEqual([0, 0]);
    for (const id of ['1', '2'])
      await expect(withStore(target, (store) => saveIn(store, id))).rejects.toThrow('damaged');
  });

  test('restore overwrites nothing unasked, and a bad file changes nothing', async () => {
    const [source, target] = [emptyDatabase(), emptyDatabase()];
    const [file, cut, text, endless] = ['whole', 'cut', 'text', 'endless'].map((name) => join(newFolder(), name));
    await withStore(source, (store) => Promise.all(Array.from({ length: 2500 }, (_, id) => earn(store, String(id)))));
    await withStore(target, (store) => earn(store, 'mine'));
    const before = await entriesOf(target);
    await cli(source, 'backup', file);
    writeFileSync(cut, readFileSync(file).subarray(0, -20));
    writeFileSync(text, 'hello');
    // 700 MB with no line break.
    writeFileSync(endless, Buffer.concat(Array(700).fill(gzipSync(Buffer.alloc(2 ** 20)))));

    expect(await cli(source, 'backup', file)).toEqual({ code: 1, said: expect.stringContaining('already exists') });
    expect(await cli(target, 'restore', file)).toEqual({ code: 1, said: expect.stringContaining('--replace') });
    for (const bad of [cut, text, endless]) {
      expect(await cli(target, 'restore', bad, '--replace')).toEqual({
        code: 1,
        said: expect.stringContaining('cut short'),
      });
    }
    expect(await entriesOf(target)).toEqual(before);
    expect((await cli(target, 'restore', file, '--replace')).code).toBe(0);
    expect(await entriesOf(target)).toEqual(await entriesOf(source));
    expect(existsSync(`${file}.partial`)).toBe(false);
  });

  test('Ctrl+C in a backup or a restore gets one line, and leaves nothing behind', async () => {
    const [url, folder, file] = [emptyDatabase(), newFolder(), join(newFolder(), 'backup')];
    const entries = Array.from({ length: 100_000 }, (_, index) => JSON.stringify([`player:${index}`, '{}']));
    writeFileSync(
      file,
      gzipSync([JSON.stringify({ geffenBackup: 1, entries: entries.length }), ...entries].join('\n')),
    );
    const interrupt = async (...args) => {
      const command = geffen(args, folder, { DATABASE_URL: url });
      await command.prints(/10%/);
      expect(await command.stop('SIGINT')).toBe(1);
      expect(command.stderr).toMatch(/^.*interrupted.*\n$/);
    };
    await interrupt('restore', file);
    expect(await entriesOf(url)).toEqual({});
    await cli(url, 'restore', file);
    await interrupt('backup');
    expect(readdirSync(folder)).toEqual([]);
  });

  test('restore --replace gets its turn among busy writers, and says so if one never lets go', async () => {
    const [url, file] = [emptyDatabase(), join(newFolder(), 'backup')];
    const ids = Array.from({ length: 3000 }, (_, index) => String(index));
    await withStore(url, async (store) => {
      await Promise.all(ids.map((id) => earn(store, id)));
      await cli(url, 'backup', file);
      await earn(store, 'later');
      const load = keepDoing(
        ids.slice(-20).map(
          (id) => () =>
            earn(store, id).then(
              () => setTimeout(5),
              () => {},
            ),
        ),
      );
      const restored = await cli(url, 'restore', file, '--replace');
      await load.stop();
      expect(restored).toEqual({ code: 0, said: expect.stringContaining('Restored 3000') });
      expect(await saveIn(store, 'later')).toBeUndefined();
    });

    const rival = await openDatabase(url);
    const refused = await rival.transaction('write', () => cli(url, 'restore', file, '--replace'));
    await rival.keyv.disconnect();
    expect(refused).toEqual({ code: 1, said: expect.stringContaining('Another program is holding the saves') });
  });
}
