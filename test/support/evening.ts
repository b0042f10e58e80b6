import { copyFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { scratchFolders } from './folder.ts';
import { SERVER, startGame } from './game.ts';
import { current } from './person.ts';

const way = (text, to, more) => ({ text, to, ...more });
const VAULT = {
  title: 'The Vault',
  start: 'gate',
  flags: ['LOUD', 'RICH'],
  standing: [
    { unless: 'LOUD', text: 'Street asleep' },
    { unless: 'RICH', text: 'Poor' },
  ],
  recap: { LOUD: 'You woke the whole street.', RICH: 'You left with the spoons.' },
  roles: {
    thief: { title: 'The Thief', clue: 'Spoons are in the left drawer.', motive: 'Leave with the spoons.', if: 'RICH' },
    cat: { title: 'The Cat', clue: 'The bell is very loud.', motive: 'Let nobody be woken.', unless: 'LOUD' },
  },
  passages: {
    gate: { text: 'At the gate.', choices: [way('Ring', 'hall', { sets: 'LOUD' }), way('Creep', 'hall')] },
    hall: { text: 'In the hall.', choices: [way('Go on', 'door')] },
    door: {
      text: 'At the door.',
      choices: [
        way('Bribe', 'desk', { needs: 'gold' }),
        way('Heave', 'desk', { check: { stat: 'might', difficulty: 16, fail: 'out' } }),
        way('Knock', 'desk'),
      ],
    },
    desk: { text: 'At the desk.', choices: [way('Take', 'home', { sets: 'RICH' }), way('Leave', 'home')] },
  },
  endings: {
    home: { title: 'Home', text: 'Safe.', reward: { coins: 50 } },
    out: { title: 'Out', text: 'Thrown out.' },
  },
};
/** A running game with two small stories and any other files, for one test file. */
export async function storyNight(files = []) {
  const folder = scratchFolders()();
  for (const file of files) copyFileSync(file, join(folder, basename(file)));
  writeFileSync(join(folder, 'vault.yaml'), JSON.stringify(VAULT));
  const wordy = (length) => 'word '.repeat(length / 5).trim();
  const TWELVE = Array.from({ length: 12 }, (_, index) => [
    `role${index}`,
    { title: `Role ${index}`, clue: 'None.', motive: wordy(120), if: 'RICH' },
  ]);
  const endings = { home: { title: 'Home', text: wordy(1600) } };
  writeFileSync(
    join(folder, 'crowd.yaml'),
    JSON.stringify({
      title: 'Crowd',
      start: 'desk',
      flags: ['RICH'],
      roles: Object.fromEntries(TWELVE),
      passages: { desk: VAULT.passages.desk },
      endings,
    }),
  );
  const game = await startGame({ STORIES_DIR: folder });
  afterAll(game.stop);

  const now = (panel) => current(game.discord, panel);
  const eventually = (panel) => expect.poll(() => now(panel).text, { timeout: 8000 });

  /** A host, three friends, and their one message. `decide` votes as told, and has the host close the vote. */
  async function evening(mode = 'party', guildId = SERVER, host = game) {
    const [ada, bob, cy, di] = ['Ada', 'Bob', 'Cy', 'Di'].map((name) => host.person(name, { guildId }));
    await ada.type('story', { story: 'vault', mode });
    const panel = mode === 'party' ? await ada.press('Start') : ada.screen;
    const press = (person, label) => person.press(new RegExp(`${label}$`), current(host.discord, panel));
    const decide = async (...votes) => {
      for (const [person, label] of votes) await press(person, label);
      return press(ada, 'Close the vote');
    };
    const toTheDoor = async () => {
      await decide([ada, 'Creep']);
      await press(bob, 'Go on');
    };
    return { ada, bob, cy, di, panel, press, decide, toTheDoor };
  }

  return { game, folder, now, eventually, evening };
}
