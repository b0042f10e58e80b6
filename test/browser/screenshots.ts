// Plays the real bot and takes the README's pictures: npx node test/browser/screenshots.ts
import { setTimeout } from 'node:timers/promises';
import { packagePath } from '../../src/paths.ts';
import { startPlayground } from '../../src/playground/server.ts';
import { startGame } from '../support/game.ts';
import { launchChromium, PHONE, Tab, UNHURRIED } from './browser.ts';

const browser = await launchChromium();
const game = await startGame({ PICTURES: 'on' }, undefined, packagePath('content'));
const playground = await startPlayground(game.discord, 0);
game.time.now = Date.now();
// Gives the drawing thread time to start.
await setTimeout(2000);

async function save(target, name) {
  await setTimeout(500);
  await target.screenshot({ path: packagePath(`docs/images/${name}.png`) });
}

try {
  const desktop = await Tab.open(browser, playground.url, { width: 1000, height: 725 });
  const post = await desktop.send('/travel taal lake');
  // The lowest roll is a rare catch.
  game.dice.roll = () => 0.05;
  await post.getByRole('button', { name: 'Cast a line' }).click();
  await desktop.page.locator('header').click();
  await save(desktop.page, 'playground');

  const phone = await Tab.open(browser, playground.url, { ...PHONE, height: 1400 });
  const story = await phone.send('/story butler');
  for (const [friend, choice] of [
    ['Moonwhisk', /^1/],
    ['Thistle', /^2/],
    ['Quillwing', /^2/],
  ]) {
    await phone.playAs(friend);
    await story.getByRole('button', { name: choice }).click(UNHURRIED);
  }
  await save(story, 'story');
  game.dice.roll = Math.random;
  await save(await phone.send('/character Wren'), 'character');
  await save(await phone.send('/orders'), 'orders');
} finally {
  await browser.close();
  await playground.close();
  await game.stop();
}
