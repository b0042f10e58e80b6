import { MAX_QUANTITY } from '../../engine/core/amount.ts';
import type { Named } from '../../engine/core/catalog.ts';
import { plain, shorten } from '../../engine/core/markdown.ts';
import { explain, refusalScreen } from '../kit/refusals.ts';
import type { Intent } from '../kit/screen.ts';
import { button, lines, type Scene, type Screen } from '../kit/screen.ts';
import { titled } from '../kit/text.ts';
import type { NameAndAmount } from './amounts.ts';

const MAX_OFFERED = 9;

const quoted = (typed: string) => plain(shorten(typed, 60));

export const unclearAmount =
  ({ problem, typed }: Extract<NameAndAmount, { problem: string }>) =>
  ({ t }: Scene) =>
    refusalScreen(t('unclear-amount', { problem, typed: quoted(typed), most: MAX_QUANTITY }));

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
  const { t, registry } = scene;
  if (!typed) return refusalScreen(t('missing-name'));
  const finish = (entry: Named, intent: Intent) => {
    if (typeof intent === 'function' || !registry.fitsControl(intent)) return false;
    return registry.isSpending(intent)
      ? understood && scene.registry.offerOf(scene, intent)
      : button(entry.name, intent, entry.emoji);
  };
  const offered = options.slice(0, MAX_OFFERED).map(({ entry, intent }) => ({ entry, way: finish(entry, intent) }));
  // With one meaning, which would be refused, the reason is more use than a question.
  const only = offered.length === 1 && offered[0]?.way;
  if (only && 'refusal' in only) return explain(only.refusal, scene);
  const buttons = offered.map(({ way }) => way && 'action' in way && way);
  const question = t(understood ? 'unclear-name' : 'unknown-name', { typed: quoted(typed) });
  return refusalScreen(
    lines(question, ...offered.map(({ entry }, index) => !buttons[index] && titled(entry))),
    ...buttons,
  );
}
