import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { saving } from '../../src/engine/core/records.ts';
import { shelves } from '../../src/engine/story/shelf/shelves.ts';
import { storySources } from '../../src/engine/story/shelf/sources.ts';
import { openDatabase } from '../../src/store/open.ts';
import { COMPILER_VERSION } from '../../src/stories/submission.ts';
import { entriesOf } from '../faults/suite.ts';
import { startGame } from '../support/game.ts';

let store;
const game = await startGame({}, (opened) => {
  store = opened.store;
  return opened;
});
afterAll(game.stop);

const HAT = readFileSync('docs/examples/lost-hat.yaml', 'utf8');
const WELL =
  ':: StoryTitle\nThe Well\n:: Start\n(set: $depth to 7)[[Look]]\n:: Look\nIt is $depth deep. [[Out]]\n:: Out\nDry.';
const CELLAR = readFileSync('test/fixtures/compiled/sources/sugarcube.html', 'utf8').trim();

let servers = 0n;
function community() {
  const guildId = String(900_000_000_000_004_000n + ++servers);
  const [ada, bob] = [game.person('Ada', { guildId, granted: ['ManageGuild'] }), game.person('Bob', { guildId })];
  const send = (bytes, name = 'story.txt') => ada.type('submit', { file: { name, bytes } });
  const publish = async (...file) => ada.press('Publish', await send(...file));
  const own = async () => ada.press('Write your own', await ada.type('story'));
  async function download() {
    const { message, private: isPrivate } = await ada.press('Download', await own());
    expect(isPrivate).toBe(true);
    return message.files.map(({ name, bytes }) => [name, new TextDecoder().decode(bytes)]);
  }
  const keys = async (kind) =>
    Object.keys(await entriesOf(game.settings.DATABASE_URL)).filter((key) => key.startsWith(`${kind}:${guildId}`));
  return { guildId, ada, bob, send, publish, own, download, keys };
}

describe('a source', () => {
  test('is downloaded as it was sent, both as published and as a draft', async () => {
    const { send, publish, download } = community();
    await publish(HAT);
    await send(`# Second thoughts\n${HAT}`);
    expect(await download()).toEqual([
      ['published.yaml', HAT],
      ['draft.yaml', `# Second thoughts\n${HAT}`],
    ]);
  });

  test("is kept without its story format's code or the rest of an archive, and can be sent in again", async () => {
    const { send, download, keys } = community();
    const code = `<script>${'var player = "<tw-storydata>";'.repeat(20_000)}</script>`;
    await send(
      `<!DOCTYPE html><html><head>${code}</head><body>${CELLAR}${CELLAR.replace('Cellar', 'Attic')}${code}</body></html>`,
    );
    const texts = await keys('story-text');
    expect(await download()).toEqual([['draft.html', CELLAR]]);
    expect((await send(CELLAR, 'draft.html')).text).toContain('has replaced its earlier draft');
    expect(await keys('story-text')).toEqual(texts);
  });

  test("is nobody else's to download", async () => {
    const { ada, bob, publish, own } = community();
    await publish(WELL);
    const { custom_id } = (await own()).controls.find(({ label }) => label === 'Download');
    await bob.type('story');
    const answer = await bob.use({ custom_id: custom_id.replace(ada.id, bob.id) });
    expect([answer.text, answer.message.files]).toEqual([expect.stringContaining('not on the shelf here'), []]);
  });

  test('goes when it is replaced, and when its story is taken down', async () => {
    const { ada, publish, own, keys } = community();
    await publish(WELL);
    await publish(WELL.replace('7', '8'));
    expect(await keys('story-source')).toHaveLength(1);
    await ada.press('Take it down', await own());
    await ada.press('Take it down');
    expect(await keys('story-source')).toEqual([]);
  });

  test("is in its author's export, and goes with their data", async () => {
    const { ada, publish, keys } = community();
    await publish(WELL);
    expect((await ada.exported()).submittedSources).toMatchObject([{ extension: 'twee', text: WELL }]);
    await ada.press('Delete everything', await ada.type('data delete'));
    expect(await keys('story-source')).toEqual([]);
  });

  test('is never read to list or play a story, so damage to it stops neither', async () => {
    const { bob, publish, own, keys } = community();
    await publish(WELL);
    const { keyv } = await openDatabase(game.settings.DATABASE_URL);
    await keyv.set((await keys('story-source'))[0], '{');
    await keyv.disconnect();
    await game.restart();
    expect((await own()).text).toContain('The Well');
    expect((await bob.press(/Look/, await bob.type('story', { story: 'well' }))).text).toContain('7 deep');
    expect(game.logs).toEqual([]);
  });
});

describe('once the compiler has a new version', () => {
  /** Leaves a reader inside a story that an older compiler made. To today's compiler, its source reads as `text`. */
  async function restartedWith(text) {
    const { guildId, bob, publish, keys } = community();
    await publish(WELL);
    await bob.press(/Look/, await bob.type('story', { story: 'well' }));
    const id = (await keys('story-source'))[0].split(':')[1];
    await store.update('0', (draft) => {
      const shelf = draft.get(shelves, guildId);
      const entries = shelf.entries.map((entry) => ({
        ...entry,
        published: { ...entry.published, compiler: COMPILER_VERSION - 1 },
      }));
      draft.set(saving(shelves, { ...shelf, entries }), saving(storySources, { ...draft.get(storySources, id), text }));
    });
    await game.restart();
    const compiler = () => store.read('0', (records) => records.get(shelves, guildId).entries[0].published.compiler);
    return { bob, keys, compiler };
  }
  const SLOW = { timeout: 20_000 };

  test('a story is compiled again with no manager, and its reader keeps their place and their variables', async () => {
    const { bob, keys, compiler } = await restartedWith(WELL.replace('7', '9').replace('deep', 'fathoms deep'));
    await vi.waitFor(async () => expect(await compiler()).toBe(COMPILER_VERSION), SLOW);
    expect((await bob.type('story')).text).toContain('It is 7 fathoms deep');
    expect([await keys('story-text'), await keys('story-source')].map(({ length }) => length)).toEqual([1, 1]);
    expect(await keys('index:compiler:0')).toEqual([]);
  });

  test('a story that it refuses plays on as it was, and the host is told', async () => {
    const { bob, compiler } = await restartedWith(WELL.replace('Dry.', '(nonsense: 1)'));
    await vi.waitFor(() => expect(game.logs).toMatchObject([{ problem: expect.stringContaining('nonsense') }]), SLOW);
    expect(await compiler()).toBe(COMPILER_VERSION - 1);
    expect((await bob.press(/Out/)).text).toContain('Dry.');
  });
});
