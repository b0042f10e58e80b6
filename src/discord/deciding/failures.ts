import type { Translate } from '../../content/words.ts';
import { players } from '../../engine/saves/players.ts';
import { isDamaged, keyOf, UnreadableRecord } from '../../store/format.ts';
import { StoreFailure } from '../../store/job.ts';
import { BAG } from '../kit/links.ts';
import { refusalScreen } from '../kit/refusals.ts';
import { lines, type Screen } from '../kit/screen.ts';
import { DELETE, EXPORT } from '../screens/data.ts';

const isOwnSave = (error: UnreadableRecord, userId: string) => error.key === keyOf(players, userId);

function explainFailure(error: unknown, userId: string, t: Translate): string {
  if (error instanceof UnreadableRecord) {
    return t(isOwnSave(error, userId) ? 'failure-own-record' : 'failure-other-record', { reason: error.reason });
  }
  return t(error instanceof StoreFailure && !error.uncertain ? 'failure-unreachable' : 'failure-uncertain');
}

export function failureScreen(error: unknown, userId: string, reference: string, t: Translate): Screen {
  const text = lines(explainFailure(error, userId, t), t('failure-reference', { reference }));
  const ways = isDamaged(error) && isOwnSave(error, userId) ? [EXPORT, DELETE] : [BAG];
  return { ...refusalScreen(text, ...ways), setback: 'failed' };
}
