import { UnreadableSave } from '../../store/format.ts';
import { StoreFailure } from '../../store/store.ts';
import { lines, type Screen } from '../screen.ts';
import { BAG, sorry } from './parts.ts';

export const outdated = sorry('That control is out of date, so nothing happened. Carry on from here:');

export const tooMany = sorry(
  '⏳ Easy there! So many of your actions are waiting that this one was skipped. Try again in a moment.',
);

function explain(error: unknown, userId: string): string {
  if (error instanceof UnreadableSave) {
    const whose = error.userId === userId ? 'Your save' : "The other player's save";
    const fault = error.reason === 'newer' ? 'comes from a newer version of Geffen' : 'is damaged';
    return `${whose} ${fault}, so nothing was done and it has been left exactly as it is. Please tell this bot's host.`;
  }
  if (error instanceof StoreFailure && !error.uncertain) {
    return "The saves can't be reached just now, so nothing was changed. Try again in a moment.";
  }
  return "Something went wrong, and I can't confirm that this was saved. Check before you try again.";
}

export const failureScreen = (error: unknown, userId: string, reference: string): Screen =>
  sorry(lines(`⚠️ ${explain(error, userId)}`, `-# Reference for the host: ${reference}`), BAG);
