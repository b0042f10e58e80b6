import { lookUp } from '../core/goods.ts';
import type { Random } from '../core/random.ts';
import { between, shuffled } from '../core/random.ts';
import { saving } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import type { Outcome } from '../gathering/game.ts';
import type { World } from '../world.ts';
import type { Memory } from './casebooks.ts';
import { casebookOf, casebooks, caseMemories, NO_MEMORY } from './casebooks.ts';
import type { Case } from './cases.ts';
import { answerTo, FOUR, leadOf } from './clues.ts';
import { LEAST_FOR_ACCOMPLICE, puzzleFor } from './puzzle.ts';

/** A crime comes back only after this many others. */
const CRIMES_REMEMBERED = 9;

/** Makes a case out of what this table has met least, and says what it will then have met. */
export function caseFor(players: number, before: Memory, world: World, random: Random) {
  const uses = { ...before.uses };
  const usesOf = (key: string) => lookUp(uses, key) ?? 0;
  const use = (key: string) => {
    uses[key] = usesOf(key) + 1;
    return usesOf(key) - 1;
  };
  function freshest(kind: string, ids: string[], wanted: number): string[] {
    const byUse = shuffled(random, ids).sort((a, b) => usesOf(`${kind}/${a}`) - usesOf(`${kind}/${b}`));
    const chosen = shuffled(random, byUse.slice(0, wanted));
    for (const id of chosen) use(`${kind}/${id}`);
    return chosen;
  }
  const idsOf = (entries: readonly { id: string }[]) => entries.map(({ id }) => id);

  const all = idsOf(world.crimes.all);
  const lately = before.crimes.toReversed().slice(0, all.length - 1);
  const [crime = ''] = freshest(
    'crime',
    all.filter((id) => !lately.includes(id)),
    1,
  );
  const bySmell = Map.groupBy(world.props.all, ({ smell }): string => smell);
  const smells = [...bySmell].flatMap(([smell, props]) => (props.length > 1 ? smell : []));
  const setting = {
    crime,
    suspects: freshest('suspect', Object.keys(world.crimes.get(crime).motives), FOUR.length),
    places: freshest('place', idsOf(world.haunts.all), FOUR.length),
    things: freshest('smell', smells, 2).flatMap((smell) => freshest('thing', idsOf(bySmell.get(smell) ?? []), 2)),
    wording: use('wording'),
  };

  const { truth, deck, forgeries } = puzzleFor(players, between(random, [0, 2 ** 31 - 1]));
  const sources = [...setting.suspects, ...setting.places];
  const [culprit = 0, , thing = 0] = answerTo(truth);
  const secret = {
    truth,
    forgeries,
    accomplice: players < LEAST_FOR_ACCOMPLICE ? null : between(random, [0, players - 1]),
    deck: deck.map((clue) => ({ clue, line: use(`${clue.kind}/${sources[leadOf(clue)]}`) })),
    lines: { confesses: use(`confesses/${sources[culprit]}`), used: use(`used/${setting.things[thing]}`) },
  };
  return { setting, secret, memory: { crimes: [...before.crimes, crime].slice(-CRIMES_REMEMBERED), uses } };
}

/** The crime is drawn only now, so that a lobby which nobody starts uses none up. */
export function openCase(waiting: Case, { content, random, records }: Context): Outcome<Case> {
  const { seats, address } = waiting.gathering;
  const { serverId } = address;
  const casebook = serverId ? undefined : casebookOf(seats[0] ?? '', records);
  const before = (serverId ? records.get(caseMemories, serverId) : casebook?.memory) ?? NO_MEMORY;
  const { setting, secret, memory } = caseFor(seats.length, before, content, random);
  return {
    state: { ...waiting, setting, secret, detectives: seats },
    also: [
      casebook ? saving(casebooks, { ...casebook, memory }) : saving(caseMemories, { ...memory, id: serverId ?? '' }),
    ],
  };
}
