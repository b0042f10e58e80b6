import { loadContent } from '../../src/content/load.ts';
import { newPlayer } from '../../src/engine/player.ts';
import { packagePath } from '../../src/paths.ts';
import { scripted } from '../support/random.ts';

export const content = await loadContent(packagePath('docs/examples'));

/** A newcomer's save, with these fields replaced. */
export const saveWith = (fields = {}, id = 'ada') => ({ ...newPlayer(id, 0), ...fields });

/** The context of every engine test. Cooldowns are off unless `tuning` names them. */
export function contextWith({ tuning = {}, random = scripted(0.5), now = 1_000_000, ...rest } = {}) {
  return {
    content,
    tuning: { castCooldownMs: 0, encounterCooldownMs: 0, tradeMinAgeMs: 0, ...tuning },
    random,
    now,
    ...rest,
  };
}
