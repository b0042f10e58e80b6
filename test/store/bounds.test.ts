import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { KINDS } from '../../src/engine/saves/kinds.ts';
import { backUp, openBackup, restore } from '../../src/store/backup.ts';
import { setAll } from '../../src/store/database.ts';
import { keyOf } from '../../src/store/format.ts';
import { mentionKey } from '../../src/store/indexes.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { entriesOf } from '../faults/suite.ts';
import { serverIn } from '../support/community.ts';
import { scratchFolders } from '../support/folder.ts';
import { startGame } from '../support/game.ts';

const newFolder = scratchFolders();
const QUIET = { signal: new AbortController().signal, onProgress() {} };

/** A game that counts the characters that it reads and writes. */
async function meteredGame() {
  const meter = { characters: 0 };
  const count = (texts) => {
    for (const text of texts) meter.characters += text?.length ?? 0;
    return texts;
  };
  const game = await startGame({}, async (opened, settings) => {
    await opened.store.close();
    const database = await openDatabase(settings.DATABASE_URL);
    meter.keyv = database.keyv;
    const read = async (keys) => count(await database.read(keys));
    const commit = (writes) =>
      count(writes.flatMap(({ swaps }) => swaps.map(({ after }) => after))) && database.commit(writes);
    return { ...opened, store: new Store({ ...database, read, commit }) };
  });
  onTestFinished(game.stop);
  async function costOf(person, ...command) {
    meter.characters = 0;
    await person.type(...command);
    return meter.characters;
  }
  return { game, meter, costOf };
}

const ORDINARY = [['fish'], ['play'], ['bag'], ['orders'], ['profile'], ['cauldron'], ['story'], ['trade']];

test('whatever records of whatever kinds mention a player, an ordinary action reads no more for it', async () => {
  const { game, meter, costOf } = await meteredGame();
  const anyPiles = fc.tuple(...KINDS.map(() => fc.integer({ min: 1, max: 40 })));
  const property = fc.asyncProperty(anyPiles, async (piles) => {
    const ada = await serverIn(game).member('Ada');
    await ada.type('fish');
    const value = 'x'.repeat(20_000);
    // A player's own list of offers is the one thing that shows other people's records, up to its own limit.
    const others = KINDS.flatMap((kind, index) =>
      Array.from({ length: kind.name === 'offers' ? 0 : piles[index] }, (_, number) => [kind, `${ada.id}-${number}`]),
    );
    await setAll(
      meter.keyv,
      others.flatMap(([kind, id]) => [keyOf(kind, id), mentionKey(ada.id, kind, id)].map((key) => ({ key, value }))),
    );
    for (const command of ORDINARY) expect(await costOf(ada, ...command), command[0]).toBeLessThan(value.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 5 });
});

test('a cast costs the same after places in many stories with large variables', async () => {
  const { game, costOf } = await meteredGame();
  const { boss } = serverIn(game);
  await game.give(boss, { location: 'taal-lake' });
  game.dice.roll = () => 0.5;
  // A save keeps every interaction id of its last second, so at full speed its size would follow the machine's.
  let ahead = 0;
  game.discord.clock = () => Date.now() + ahead;
  const cast = async () => {
    let cost = 0;
    for (let casts = 0; casts < 10; casts++) {
      ahead += 2000;
      cost = await costOf(boss, 'fish');
    }
    return cost;
  };
  const before = await cast();
  for (let number = 0; number < 5; number++) {
    const start = `(set: $load to "${'x'.repeat(3000)}")Go. [[On]]`;
    const bytes = `:: StoryTitle\nLoad ${number}\n:: Start\n${start}\n:: On\n$load [[End]]\n:: End\nDone.`;
    await boss.type('submit', { file: { name: 'load.twee', bytes } });
    const sent = boss.screen;
    await boss.press('Try it');
    await boss.press(/On$/);
    await boss.press('Publish', sent);
  }
  expect(JSON.stringify((await boss.exported()).stories).length).toBeGreaterThan(15_000);
  expect(await cast()).toBeLessThan(before * 1.05);
});

test("an export that Discord would not take leaves out the author's story files, and says so", async () => {
  const game = await startGame();
  onTestFinished(game.stop);
  const { boss } = serverIn(game);
  const picture = `<img src="data:image/png;base64,${'QUJD'.repeat(450_000)}">`;
  for (let number = 0; number < 6; number++) {
    const bytes = `:: StoryTitle\nTale ${number}\n:: Start\n${picture}\nA fork. [[Inn]]\n:: Inn\nAle.`;
    await boss.press('Publish', await boss.type('submit', { file: { name: 'tale.twee', bytes } }));
  }
  expect((await boss.exported()).submissions).toHaveLength(6);
  expect((await boss.type('data export')).text).toContain("but your stories' files");
});

test('records of every kind and any size come back from a backup as they were', async () => {
  const anyText = fc.tuple(fc.string({ unit: fc.constantFrom(...'a"\\\n\r\u2028é😀'), minLength: 1 }), fc.nat(20_000));
  const property = fc.asyncProperty(fc.tuple(...KINDS.map(() => anyText)), async (texts) => {
    const folder = newFolder();
    const [from, to] = ['from', 'to'].map((name) => `sqlite://${join(folder, name)}`);
    const [source, target] = [await openDatabase(from), await openDatabase(to)];
    await setAll(
      source.keyv,
      KINDS.map((kind, index) => ({ key: keyOf(kind, '1'), value: texts[index][0].repeat(texts[index][1] + 1) })),
    );
    await backUp(source, join(folder, 'backup'), QUIET);
    await restore(target, await openBackup(join(folder, 'backup')), false, QUIET);
    await Promise.all([source, target].map(({ keyv }) => keyv.disconnect()));
    expect(JSON.stringify(await entriesOf(to)) === JSON.stringify(await entriesOf(from))).toBe(true);
  });
  const huge = KINDS.map((_, index) => ['save"', index === 0 ? 4_000_000 : 0]);
  await fc.assert(property, { seed: 1, numRuns: 6, examples: [[huge]] });
});
