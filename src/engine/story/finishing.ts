import { gain } from '../bag.ts';
import { addTo } from '../core/goods.ts';
import { saving } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import type { Outcome } from '../gathering/game.ts';
import { noteOuting } from '../outings.ts';
import type { Player } from '../player.ts';
import { players } from '../saves/players.ts';
import { countReading } from '../server/activity.ts';
import { paidForTime } from '../wages.ts';
import { EFFORT, earn } from '../week.ts';
import type { Ending } from './graph.ts';
import type { StoryLog } from './log.ts';
import { emptyLog, foundIn, storyLogs, withEnding } from './log.ts';
import { holdsOn } from './page.ts';
import { compareAndRecord } from './precedents.ts';
import type { Reading } from './reading.ts';
import type { Table } from './table.ts';
import { castOf, regularsAt } from './table.ts';

/** What one of the cast gets. Anybody could write a hundred endings, so a member's story pays nothing but points. */
function rewarded(
  save: Player,
  isNew: boolean,
  isShared: boolean,
  reading: Reading,
  ending: Ending,
  context: Context,
): Player {
  const { story, page, table } = reading;
  const { seats, address } = table.gathering;
  const role = story.roles.find(({ id }) => id === table.parts[save.id]?.role);
  const feats = { ending: Number(isNew), role: Number(isShared && role !== undefined && holdsOn(role, page, story)) };
  const timed = isShared ? paidForTime(save, table.played, context.now) : save;
  const paid = story.authorId
    ? save
    : { ...gain(timed, (isNew && ending.reward) || {}), feats: addTo(save.feats, feats) };

  const forCompany = isShared ? Math.min(EFFORT.ending, EFFORT.vote * table.decisions) : 0;
  const effort = isNew && !story.authorId ? EFFORT.ending : forCompany;
  return effort > 0 && seats.includes(save.id) ? earn(paid, effort, { ...context, serverId: address.serverId }) : paid;
}

/** Gives the cast the ending, and what goes with it. `log` is the reader's, and nobody else's own place changes. */
export function finish(reading: Reading, ending: Ending, log: StoryLog | undefined, context: Context): Outcome<Table> {
  const { story, table } = reading;
  const { records } = context;
  const { serverId } = table.gathering.address;
  const isCounted = serverId && table.progress.mode !== 'private';
  const compared = isCounted ? compareAndRecord(table, serverId, records) : undefined;
  const also = [
    ...(serverId && compared ? [compared.record, countReading(story.id, 'finished', serverId, context)] : []),
    ...noteOuting('story', castOf(table), context),
    ...(log ? [saving(storyLogs, log)] : []),
  ];

  // The cast's records come last, since a rule begins again for each one that is not at hand.
  const guestIds = regularsAt(table);
  const logs = new Map(
    [...(log ? [log] : []), ...records.getReadable(storyLogs, guestIds)].map((each) => [each.id, each]),
  );
  const news = { ...table.news, paid: [] as string[] };
  for (const save of records.getReadable(players, [...(log ? [log.id] : []), ...guestIds])) {
    const own = logs.get(save.id) ?? emptyLog(save.id);
    const isNew = !records.isUnreadable(storyLogs, save.id) && !foundIn(own, story).has(ending.id);
    const after = rewarded(save, isNew, guestIds.length + Number(log !== undefined) > 1, reading, ending, context);
    also.push(saving(players, after), ...(isNew ? [saving(storyLogs, withEnding(own, story, ending.id))] : []));
    if (isNew && table.gathering.seats.includes(save.id)) news.paid.push(save.id);
    if (after.wages !== save.wages)
      news.wage = Math.max(news.wage, after.coins - save.coins - (isNew ? (ending.reward?.coins ?? 0) : 0));
  }
  return { state: { ...table, moves: compared?.moves ?? table.moves, news }, also };
}
