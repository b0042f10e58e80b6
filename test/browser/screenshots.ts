// Plays the real bot and takes the README's pictures and animation: npx node test/browser/screenshots.ts
import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { pageWords } from '../../src/cli/playground.ts';
import { saving } from '../../src/engine/core/records.ts';
import { newSerial, serials } from '../../src/engine/serial/serials.ts';
import { packagePath } from '../../src/paths.ts';
import { SERVERS } from '../../src/playground/players.ts';
import { startPlayground } from '../../src/playground/server.ts';
import { startGame } from '../support/game.ts';
import { animate } from './animation.ts';
import { launchChromium, PHONE, Tab, UNHURRIED } from './browser.ts';

const SEASON = 'ymirs-secret';
const LANDMARKS = ['tall-windmill', 'great-fountain', 'inland-lighthouse', 'golden-key'];
const STAGE = { width: 860, height: 1110 };

const browser = await launchChromium();
const game = await startGame({ PICTURES: 'on' }, undefined, packagePath('content'));
const playground = await startPlayground(game.discord, 0, pageWords(game.languages));
game.time.now = Date.now();

const pathOf = (name) => packagePath('docs/images', name);
const press = (post, name) => post.getByRole('button', { name }).first().click(UNHURRIED);

/** Leaves time for a late picture. */
async function shoot(target, options = {}) {
  await setTimeout(1500);
  return target.screenshot(options);
}

async function storyNight() {
  const tab = await Tab.open(browser, playground.url, STAGE);
  const frames = [];
  const film = async (caption, seconds) => frames.push({ caption, seconds, screenshot: await shoot(tab.page) });
  const story = await tab.send('/story story:cake barge mode:party');
  // The picture may come late, and belongs in the first frame.
  await story.getByRole('img').waitFor();
  for (const friend of ['Thistle', 'Quillwing', 'Moonwhisk']) {
    await tab.playAs(friend);
    await press(story, 'Join');
    await story.getByText(friend).waitFor();
  }
  await film('Emberfox opens a story, and three friends join', 3);
  await press(story, 'Secret role');
  await film('Each friend takes a secret role', 4);
  await tab.posts.last().getByRole('button', { name: 'Dismiss' }).click();
  await tab.playAs('Emberfox');
  await press(story, 'Start');
  await press(story, /^1|Cast off/);
  for (const [friend, choice, caption] of [
    ['Moonwhisk', /^1/, 'Moonwhisk wants Aunt aboard'],
    ['Thistle', /^2/, 'Thistle votes for the bell'],
    ['Quillwing', /^2/, 'Quillwing has been talked into the bell'],
  ]) {
    await tab.playAs(friend);
    await press(story, choice);
    await film(caption, 1.8);
  }
  await tab.playAs('Emberfox');
  await press(story, 'Close the vote');
  await film('The majority decides. Nobody mentioned the goose.', 5);
  writeFileSync(pathOf('story-night.gif'), await animate(frames, STAGE));
}

async function cards() {
  const tab = await Tab.open(browser, playground.url, { ...PHONE, height: 1400 });
  await tab.goTo('#lounge');
  await shoot(await tab.send('/play'), { path: pathOf('menu.png') });
  const lake = await tab.send('/travel taal lake');
  // The lowest roll is a rare catch.
  const usual = game.dice.roll;
  game.dice.roll = () => 0.05;
  await press(lake, 'Cast a line');
  await shoot(lake, { path: pathOf('catch.png') });
  game.dice.roll = usual;

  await game.update((records) => {
    const { passages, endings } = game.content.stories.get(SEASON);
    const town = LANDMARKS.map((landmark, index) => {
      const { id } = [...passages.values(), ...endings.values()].find(({ town }) => town?.picture === landmark);
      return { story: SEASON, chapter: index + 1, part: id, at: 0 };
    });
    records.set(saving(serials, { ...newSerial(SERVERS[1].id), town }));
  });
  await shoot(await tab.send('/travel geffen'), { path: pathOf('town.png') });
}

try {
  await cards();
  await storyNight();
} finally {
  await browser.close();
  await playground.close();
  await game.stop();
}
