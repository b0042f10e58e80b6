import * as commands from '../../commands/index.ts';
import { Languages } from '../../src/content/translation/languages.ts';
import { loadWords } from '../../src/content/words.ts';
import { Registry } from '../../src/discord/kit/registry.ts';
import { saving } from '../../src/engine/core/records.ts';
import { attempt } from '../../src/engine/core/refusal.ts';
import { newPlayer } from '../../src/engine/player.ts';
import { players } from '../../src/engine/saves/players.ts';
import { packagePath } from '../../src/paths.ts';
import { cachedContent } from '../support/cache.ts';
import { scripted } from '../support/random.ts';
import { FROZEN_WORLD } from '../support/world.ts';

export const content = await cachedContent(packagePath('docs/examples'), FROZEN_WORLD);

const languages = new Languages({ content, t: loadWords() }, console.error, FROZEN_WORLD);

/** A newcomer's save, with these fields replaced. */
export const saveWith = (fields = {}, id = 'ada') => ({ ...newPlayer(id, 0), ...fields });

/** The context of every engine test. Cooldowns are off unless `tuning` names them. */
export function contextWith({ tuning = {}, random = scripted(0.5), now = 1_000_000, ...rest } = {}) {
  return {
    content,
    languages,
    tuning: { castCooldownMs: 0, encounterCooldownMs: 0, tradeMinAgeMs: 0, voteMs: 60_000, ...tuning },
    random,
    now,
    ...rest,
  };
}

export const registry = new Registry(Object.values(commands));

/** These updates as a rule would read them. The last one of a record counts. */
export const recordsOf = (updates) => {
  const get = (kind, id) => updates.findLast((update) => update.kind === kind && update.id === id)?.value;
  return {
    get,
    peek: get,
    list: () => [],
    listEach: () => [],
    isUnreadable: () => false,
    mentioning: () => [],
    getReadable: (kind, ids) => ids.flatMap((id) => get(kind, id) ?? []),
    about: (userId) => ({
      found: updates.filter(({ kind, value }) => kind.people(value).includes(userId)),
      unreadable: [],
      isAllListed: true,
    }),
  };
};

/** Runs the rule that an action names, with the player's save and any `stored` updates as the records. */
export function act(player, action, { stored = [], ...context }) {
  const records = recordsOf([saving(players, player), ...stored]);
  return attempt(() => registry.handlerOf(action).run(player, action, { ownerId: player.id, ...context, records }));
}

/** What the guide and the screens see of a player who has no other records. */
export const outlookOf = (player, context) => ({ ...context, player, ownerId: player.id, records: recordsOf([]) });
