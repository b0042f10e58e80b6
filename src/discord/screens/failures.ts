import { UnreadableSave } from '../../store/format.ts';
import { StoreFailure } from '../../store/store.ts';
import type { Screen } from '../screen.ts';
import { BAG, sorry } from './parts.ts';

export const outdated = sorry('That control is out of date, so nothing happened. Carry on from here:');

export function failureScreen(error: unknown): Screen {
  if (error instanceof UnreadableSave) {
    return sorry("⚠️ Your save can't be read, so it has been left exactly as it is. Please tell this bot's host.");
  }
  if (error instanceof StoreFailure && !error.uncertain) {
    return sorry("⚠️ The saves can't be reached just now, so nothing was changed. Try again in a moment.");
  }
  return sorry("⚠️ Something went wrong, and I can't confirm that this was saved. Check before you try again.", BAG);
}
