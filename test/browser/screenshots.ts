// Plays the real bot and takes the README's picture: npx node test/browser/screenshots.ts
import { packagePath } from '../../src/paths.ts';
import { startPlayground } from '../../src/playground/server.ts';
import { startGame } from '../support/game.ts';
import { launchChromium, Tab } from './browser.ts';

const browser = await launchChromium();
const game = await startGame();
const playground = await startPlayground(game.discord, 0);
try {
  const tab = await Tab.open(browser, playground.url, { width: 1100, height: 772 });
  await tab.playAs('Moonwhisk');
  await tab.send('/travel galathea deep');

  await tab.playAs('Emberfox');
  const post = await tab.send('/travel taal lake');
  // The lowest roll is a rare catch.
  game.dice.roll = () => 0;
  await post.getByRole('button', { name: 'Cast a line' }).click();
  await post.getByText('Rare catch').waitFor();

  await tab.page.locator('header').click();
  await tab.page.screenshot({ path: packagePath('docs/images/playground.png') });
} finally {
  await browser.close();
  await playground.close();
  await game.stop();
}
