import { gain } from '../bag.ts';
import { addTo } from '../core/goods.ts';
import { saving } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import type { Outcome } from '../gathering/game.ts';
import { noteOuting } from '../outings.ts';
import type { Player } from '../player.ts';
import { players } from '../saves/players.ts';
import { countReading } from '../server/activity.ts';
import { EFFORT, earn } from '../week.ts';
import type { Ending } from './graph.ts';
import type { StoryLog } from './log.ts';
import { emptyLog, foundIn, storyLogs, withEnding } from './log.ts';
import { compareAndRecord } from './precedents.ts';
import type { Reading } from './reading.ts';
import type { Table } from './table.ts';
import { castOf, regularsAt } from './table.ts';

/** Gives the cast the ending, and pays those to whom it is new. Nobody's own place in the story changes. */
export function finish({ story, table }: Reading, ending: Ending, log: StoryLog, context: Context): Outcome<Table> {
  const { records } = context;
  const { serverId } = table.gathering.address;
  const isCounted = serverId && table.progress.mode !== 'private';
  const compared = isCounted ? compareAndRecord(table, serverId, records) : undefined;
  const also = [
    ...(serverId && compared ? [compared.record, countReading(story.id, 'finished', serverId, context)] : []),
    ...noteOuting('story', castOf(table), context),
  ];

  // The cast's records come last, since a rule begins again for each one that is not at hand.
  const guestIds = regularsAt(table);
  const logs = new Map([log, ...records.getReadable(storyLogs, guestIds)].map((each) => [each.id, each]));
  const newcomers = records
    .getReadable(players, [table.readerId, ...guestIds])
    .map((save) => ({ save, log: logs.get(save.id) ?? emptyLog(save.id) }))
    .filter(({ log }) => !records.isUnreadable(storyLogs, log.id) && !foundIn(log, story).has(ending.id));

  const seated = new Set(table.gathering.seats);
  const isHere = ({ id }: Player) => seated.has(id);
  // Anybody could write themselves a hundred endings, so a member's story gives nothing but the ending itself.
  const saves = (story.authorId ? [] : newcomers).map(({ save }) => {
    const paid = { ...gain(save, ending.reward ?? {}), feats: addTo(save.feats, { ending: 1 }) };
    return isHere(save) ? earn(paid, EFFORT.ending, { ...context, serverId }) : paid;
  });
  const paid = newcomers.flatMap(({ save }) => (isHere(save) ? save.id : []));
  return {
    state: { ...table, moves: compared?.moves ?? table.moves, news: { ...table.news, paid } },
    also: [
      ...saves.map((save) => saving(players, save)),
      ...also,
      saving(storyLogs, log),
      ...newcomers.map((each) => saving(storyLogs, withEnding(each.log, story, ending.id))),
    ],
  };
}
