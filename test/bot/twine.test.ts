import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scratchFolders } from '../support/folder.ts';
import { startGame } from '../support/game.ts';
import { current } from '../support/person.ts';

const FERRY = `:: StoryTitle
The Ferry
:: StoryData
{"format":"Harlowe"}
:: Start
A bell hangs by the river. (link: "Ring it")[A lamp answers. [[Board->Crossing]]]
:: Crossing
${'The oars dip and rise. '.repeat(180)}

Land at last. [[Step ashore->Far Bank]]
:: Far Bank
(set: $name to (prompt: "Who goes there?", ""))Welcome home, $name.`;

const folder = scratchFolders()();
writeFileSync(join(folder, 'ferry.twee'), FERRY);
copyFileSync('docs/examples/twine/night-ferry.twee', join(folder, 'night-ferry.twee'));
writeFileSync(join(folder, 'hum.twee'), ':: Start\nDusk.\n(link-repeat: "Hum")[la]');
const game = await startGame({ STORIES_DIR: folder });
afterAll(game.stop);

test("a Twine story in the host's folder is on the shelf", async () => {
  const ada = game.person();
  expect((await ada.type('story', { story: 'ferry' })).text).not.toContain('A lamp');
  expect((await ada.press(/Ring it/)).text).toContain('A bell hangs by the river. A lamp answers.');
});

test("the manual's example is played to its end, by way of its footnote", async () => {
  const ada = game.person();
  await ada.type('story', { story: 'night ferry' });
  await ada.press(/Search your coat/);
  expect((await ada.press(/heron/)).text).toContain('has paid for none');
  expect((await ada.press(/↩️/)).text).toContain('another in the lining');
  await ada.press(/Go to the gangway/);
  await ada.press(/Pay her/);
  const end = await ada.submit(await ada.press('Answer'), 'Ada');
  expect(end.text).toMatch(/Mind the step, Ada\.[\s\S]*1 of 2 endings/);
});

test('a last page whose choice never goes is ended by another', async () => {
  const ada = game.person();
  await ada.type('story', { story: 'hum' });
  await ada.press(/Hum/);
  expect((await ada.press(/🏁/)).labels).toContain('Play again');
});

test('a Twine story is sent in, published and played to its end by a party', async () => {
  const guildId = '900000000000004001';
  const boss = game.person('Boss', { guildId, granted: ['ManageGuild'] });
  const [ada, bob] = ['Ada', 'Bob'].map((name) => game.person(name, { guildId }));
  await boss.type('submit', { file: { name: 'punt.twee', bytes: FERRY.replace('The Ferry', 'The Punt') } });
  await boss.press('Publish');

  const panel = await ada.type('story', { story: 'punt', mode: 'party' });
  const now = () => current(game.discord, panel);
  async function decide(label) {
    await bob.press(label, now());
    if (now().labels.includes('Close the vote')) await ada.press('Close the vote', now());
    return now().text;
  }
  expect(await decide(/Ring it/)).toContain('A lamp answers.');
  expect(await decide(/Board/)).toContain('Page 1 of 2');
  expect(now().text).not.toContain('Land at last');
  expect((await ada.press('Read on', now())).text).toContain('Land at last');
  expect(await decide(/Step ashore/)).toContain('Who goes there?');
  for (const each of [ada, bob]) await each.submit(await each.press('Answer', now()), '*Ada*');
  await ada.press('Close the vote', now());
  expect(now().text).toContain('Welcome home, \\*Ada\\*.');
  expect(now().text).toMatch(/Far Bank[\s\S]*Sent in by \*\*Boss/);
  expect(now().labels).toContain('Play again');
  expect(game.logs).toEqual([]);
});

test('an update that turns a passage into a jump takes its reader along', async () => {
  const boss = game.person('Boss', { guildId: '900000000000004002', granted: ['ManageGuild'] });
  async function publish(start) {
    await boss.type('submit', {
      file: { name: 'a.twee', bytes: FERRY.replace('The Ferry', 'Raft').replace('A bell', start) },
    });
    await boss.press('Publish');
    return boss.type('story', { story: 'raft' });
  }
  await publish('A bell');
  await publish('(goto: "Far Bank")');
  expect((await boss.press('Read on')).text).toContain('Who goes there?');
});
