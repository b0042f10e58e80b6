import { DAY_MS } from '../core/calendar.ts';
import { type Records, saving, type Update } from '../core/records.ts';
import { refusal, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import type { Player } from '../player.ts';
import type { Running, Serial } from './serials.ts';
import { aloneId, isUnderWay, loneReaderOf, recounted, serials, withToday } from './serials.ts';

/** Over all servers. Past it, the one that they opened longest ago is forgotten. */
const MAX_FOLLOWED = 25;
/** Longer than a vote stays open, so that being forgotten never lets anybody vote twice. */
const RECENT_MS = 2 * DAY_MS;

export type Following = Player['serials'][number];

export const tooManySerials = refusal<{ most: number }>('too-many-serials');

const isOf = (id: string, since: number) => (each: Following) => each.id === id && each.since === since;

export const followingOf = ({ serials }: Player, { id, run: { since } }: Running): Following =>
  serials.find(isOf(id, since)) ?? {
    id,
    since,
    at: 0,
    round: 0,
    vote: null,
    recounts: 0,
    isSent: false,
    firstDay: 0,
    votedOn: 0,
    votes: 0,
    helpedOn: 0,
  };

export const hasRoomFor = ({ id, since }: Following, { serials }: Player, now: number) =>
  serials.length < MAX_FOLLOWED || serials.some(isOf(id, since)) || now > (serials[0]?.at ?? 0) + RECENT_MS;

export function withFollowing(player: Player, following: Following, now: number): Player {
  if (!hasRoomFor(following, player, now)) refuse(tooManySerials({ most: MAX_FOLLOWED }));
  // An earlier run matters only while its ending may still be claimed.
  const isDone = ({ id, since, votes }: Following) => id === following.id && since < following.since && votes === 0;
  const others = player.serials.filter((each) => !isOf(following.id, following.since)(each) && !isDone(each));
  return { ...player, serials: [...others.slice(1 - MAX_FOLLOWED), { ...following, at: now }] };
}

export const hasSeenToday = (player: Player, serial: Running) =>
  followingOf(player, serial).round >= serial.run.today.round;

export function havingSeen(player: Player, serial: Running, now: number): Player {
  if (hasSeenToday(player, serial)) return player;
  const { round, errand } = serial.run.today;
  const following = followingOf(player, serial);
  const isSent = errand !== null && following.helpedOn !== serial.run.day;
  return withFollowing(player, { ...following, round, vote: null, isSent }, now);
}

export function voteOf(player: Player, serial: Running): number | null {
  const { round, recounts, vote } = followingOf(player, serial);
  const { today } = serial.run;
  return round === today.round && recounts === today.recounts ? vote : null;
}

/** An ending is shared by those who voted on half of the pages since their first vote, however late that was. */
export function endingsOwed(player: Player, { id, finished }: Serial) {
  return finished.flatMap((run) => {
    const following = player.serials.find(isOf(id, run.since));
    return following?.votes && following.votes * 2 >= run.days - following.firstDay + 1 ? { ...run, following } : [];
  });
}

/** The server's, and then the player's own. A damaged one is left out, so that it stops nobody's fishing. */
export function serialsFor(player: Player, { serverId, records }: Pick<Context, 'serverId' | 'records'>): Serial[] {
  const ids = serverId ? [serverId] : [];
  if (player.met.includes('serial')) ids.push(aloneId(player.id));
  return records.getReadable(serials, ids);
}

/** Somebody who deletes their data is taken out of today's counts, so starting again does not make two of them. */
export function withoutReader(player: Player, records: Records): Update[] {
  const ids = new Set(player.serials.flatMap(({ id }) => (loneReaderOf(id) ? [] : id)));
  return records
    .getReadable(serials, [...ids])
    .filter(isUnderWay)
    .map((serial) => {
      const { day, today } = serial.run;
      const votes = recounted(today.votes, voteOf(player, serial), -1);
      const found = (today.errand?.found ?? 0) - Number(followingOf(player, serial).helpedOn === day);
      const errand = today.errand && { ...today.errand, found: Math.max(0, found) };
      return saving(serials, withToday(serial, { votes, errand }));
    });
}
