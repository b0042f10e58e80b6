import { pick, shuffled } from '../core/random.ts';
import type { Context } from '../core/rule.ts';
import type { Player } from '../player.ts';
import { NOBODY } from '../player.ts';
import { players } from '../saves/players.ts';
import type { Twist } from '../world.ts';
import type { DealtTwist, Tale } from './tales.ts';
import { ENDING_ROUND } from './tales.ts';

type Source = Omit<DealtTwist, 'id'> & { needs: Twist['needs'] };

/** What of a player's own game a twist can work in. */
function sourcesIn({ id: about, character, journal, bag }: Player, { content, random }: Context): Source[] {
  const [record] = Object.entries(journal)
    .filter(([id]) => content.fish.find(id))
    .sort(([, a], [, b]) => b.best - a.best);
  const [item] = shuffled(random, Object.keys(bag)).filter((id) => content.items.find(id));
  const sources: (Source | undefined | null | '')[] = [
    character && { needs: 'character', about, thing: null },
    record && { needs: 'fish', about, thing: record[0] },
    item && { needs: 'item', about, thing: item },
  ];
  return sources.flatMap((source) => source || []);
}

/** The twist for a round after the first. Every other one is about somebody at the table, and each has a turn. */
export function twistFor({ round, twists, gathering }: Tale, context: Context): DealtTwist {
  const { content, records, random } = context;
  const matching = (needs: Twist['needs']) => content.twists.all.filter((twist) => twist.needs === needs);
  const waiting = gathering.seats.filter((id) => !twists.some(({ about }) => about === id));
  const personal = (round % 2 === 1 ? records.getReadable(players, waiting) : [])
    .flatMap((player) => sourcesIn(player, context))
    .filter(({ needs }) => matching(needs).length > 0);
  const impersonal: Source = { needs: round === ENDING_ROUND ? 'ending' : 'nothing', about: NOBODY, thing: null };
  const { needs, ...source } = personal.length > 0 ? pick(random, personal) : impersonal;
  const unused = matching(needs).filter(({ id }) => !twists.some((twist) => twist.id === id));
  return { ...source, id: pick(random, unused.length > 0 ? unused : matching(needs)).id };
}
