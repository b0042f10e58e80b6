import { expect } from 'vitest';
import { eventually, test } from './fixtures.ts';

const sent = async (post) => JSON.parse(await post.locator('.text').innerText());

test('typed options reach the bot with their types', async ({ tab }) => {
  const post = await tab.send('/order blood orange count:2 ripe:true for:@moon size:large');
  expect(await sent(post)).toEqual({ fruit: 'blood orange', count: 2, ripe: true, for: 'Moonwhisk', size: 'L' });
  expect(await post.innerText()).toContain('Emberfox used /order');
  expect(await sent(await tab.send('/ORDER count:3 fruit:fig'))).toEqual({ count: 3, fruit: 'fig' });
});

test('a command is built from suggestions by keyboard and mouse', async ({ tab }) => {
  const suggestion = (name) => tab.page.getByRole('option', { name });
  await tab.type('/or');
  await suggestion('Fresh plum').waitFor();
  await tab.line.pressSequentially('ap');
  await eventually(() => suggestion('Fresh').allInnerTexts()).toEqual(['Fresh apple', 'Fresh apricot']);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await tab.line.press(key);
  await suggestion('for:').click();
  await suggestion('@Thistle').click();
  expect(await tab.line.inputValue()).toBe('/order Fresh apricot for:@Thistle ');
  await tab.line.press('Enter');
  expect(await sent(tab.posts.first())).toEqual({ fruit: 'apricot', for: 'Thistle' });
});

test('picking a subcommand that has no options sends it', async ({ tab }) => {
  await tab.page.getByRole('button', { name: '/play' }).press('/');
  await tab.page.getByRole('option', { name: '/show panel' }).click();
  expect(await tab.posts.first().innerText()).toContain('used /show panel');
});

test('a line that Discord would not send says why, and stays to be corrected', async ({ tab, bot }) => {
  for (const [line, problem] of [
    ['hello', 'That is not a command'],
    ['/order', 'needs its fruit option'],
    ['/order fig count:two', 'count must be a whole number'],
    ['/order fig count:0', 'count must be at least 1'],
    ['/order fig size:huge', 'size must be one of: Small, Large'],
    ['/ponder deeply', 'no option for “deeply”'],
  ]) {
    await tab.type(line);
    expect(await tab.notice.innerText()).toContain(problem);
    expect(await tab.line.inputValue()).toContain(line);
  }
  expect(bot.interactions.filter((each) => each.isChatInputCommand())).toEqual([]);
});

test('a deferral thinks until it is edited, and a deleted message goes', async ({ tab, bot }) => {
  const post = await tab.send('/ponder');
  expect(await post.innerText()).toContain('is thinking');
  await eventually(() => bot.interactions[0].deferred).toBe(true);
  await bot.interactions[0].editReply('Forty-two');
  await eventually(() => post.locator('.body').innerText()).toBe('Forty-two');
  await bot.interactions[0].deleteReply();
  await eventually(() => tab.posts.count()).toBe(0);
});

test('silence is reported', async ({ tab }) => {
  await tab.type('/ignore');
  await eventually(() => tab.notice.innerText()).toBe('The application did not respond.');
});
