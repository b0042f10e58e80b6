import type { Named } from '../../engine/world.ts';
import type { Action } from '../actions.ts';
import { fitsControl } from '../custom-id.ts';
import { button, lines, type Screen } from '../screen.ts';
import { plain, shorten, titled } from '../text.ts';
import { sorry } from './parts.ts';

const MAX_OFFERED = 9;

/** Offers what the typed text might have meant. Each button finishes the command, if nothing else in it is unclear. */
export function whichOne(
  typed: string,
  ambiguous: boolean,
  options: { entry: Named; intent: Action | Screen }[],
): Screen {
  const quoted = `“${plain(shorten(typed, 60))}”`;
  const offered = options
    .slice(0, MAX_OFFERED)
    .map(({ entry, intent }) => ({ entry, action: 'type' in intent && fitsControl(intent) && intent }));
  return sorry(
    lines(
      ambiguous ? `${quoted} is not enough to go on. Which do you mean?` : `I don't know ${quoted}. The nearest are:`,
      ...offered.map(({ entry, action }) => !action && titled(entry)),
    ),
    ...offered.map(({ entry, action }) => action && button(entry.name, action, entry.emoji)),
  );
}
