import { expect } from 'vitest';
import { eventually, test } from './fixtures.ts';

test('a form has short and long fields, prefilled or optional, and fits a small phone', async ({ tab }) => {
  await tab.page.setViewportSize({ width: 320, height: 480 });
  await tab.type('/write');
  const form = tab.page.getByRole('dialog');
  const field = (name) => form.getByRole('textbox', { name });
  const submit = () => form.getByRole('button', { name: 'Submit' }).click();
  expect(await field('Postscript (optional)').inputValue()).toBe('');
  await submit();
  expect(await form.isVisible()).toBe(true);

  await field('Subject').fill('Fish');
  await field('Letter').press('Control+End');
  await field('Letter').pressSequentially('one\ntwo');
  await submit();
  await eventually(() => tab.posts.innerText()).toContain(
    JSON.stringify(['Thistle', 'Fish', 'Dear Thistle,\none\ntwo', '']),
  );
});
