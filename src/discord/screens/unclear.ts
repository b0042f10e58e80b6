import { MAX_QUANTITY } from '../../engine/amount.ts';
import type { Named } from '../../engine/world.ts';
import type { NameAndAmount } from '../amounts.ts';
import type { Intent } from '../command.ts';
import { fitsControl } from '../custom-id.ts';
import { button, lines, type Scene, type Screen } from '../screen.ts';
import { number, plain, shorten, titled } from '../text.ts';
import { sorry } from './parts.ts';
import { isSpending, spendButton } from './spending.ts';

const MAX_OFFERED = 9;

const quote = (typed: string) => `“${plain(shorten(typed, 60))}”`;

export const AMOUNT_RULE = `A quantity is a whole number from 1 to ${number(MAX_QUANTITY)}, such as \`3\`, \`1,500\` or \`2k\`, or else \`half\` or \`all\`.`;

export function unclearAmount({ problem, typed }: Extract<NameAndAmount, { problem: string }>): Screen {
  const cause = {
    several: `${quote(typed)} names different quantities. Give just one.`,
    separator: `${quote(typed)} is one number in some countries, and another in others. Write it in plain digits.`,
    unreadable: `I can't read ${quote(typed)}. ${AMOUNT_RULE}`,
  }[problem];
  return sorry(`🔢 ${cause} Nothing changed.`);
}

/**
 * Offers what the typed text might have meant. A button finishes the command, if nothing else in it is unclear. None
 * spends unless every word was `understood`, since the word left over may have been the amount.
 */
export function whichOne(
  scene: Scene,
  typed: string,
  understood: boolean,
  options: { entry: Named; intent: Intent }[],
): Screen {
  const finish = (entry: Named, intent: Intent) => {
    if (!('type' in intent) || !fitsControl(intent)) return false;
    return isSpending(intent) ? understood && spendButton(scene, intent) : button(entry.name, intent, entry.emoji);
  };
  const offered = options.slice(0, MAX_OFFERED).map(({ entry, intent }) => ({ entry, way: finish(entry, intent) }));
  const question = understood
    ? `${quote(typed)} is not enough to go on. Which do you mean?`
    : `I don't know ${quote(typed)}, so nothing changed. The nearest are:`;
  return sorry(
    typed
      ? lines(question, ...offered.map(({ entry, way }) => !way && titled(entry)))
      : 'Of what? Give its name as well. Nothing changed.',
    ...offered.map(({ way }) => typed !== '' && way),
  );
}
