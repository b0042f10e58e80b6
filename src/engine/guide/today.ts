import { z } from 'zod';
import { held } from '../bag.ts';
import { cauldronOf, PART } from '../cauldron/cauldrons.ts';
import { givenIn } from '../cauldron/giving.ts';
import { adventure, nextEncounterAt, prospectOf } from '../character/encounters.ts';
import { HURT } from '../character/healing.ts';
import { rested } from '../character/sheet.ts';
import { DAY_MS, dayOf } from '../core/calendar.ts';
import { rule } from '../core/rule.ts';
import { type Night, nightIdsIn, nights } from '../night/nights.ts';
import type { Player } from '../player.ts';
import { errandFor } from '../serial/errands.ts';
import { followingOf, hasRoomFor, hasSeenToday, serialsFor } from '../serial/following.ts';
import { canOpen } from '../serial/pages.ts';
import { claimEnding, endingOwed, openPage, readAlone } from '../serial/reading.ts';
import { hasRun, isUnderWay, type Running } from '../serial/serials.ts';
import { chapterBrewHere, hasServed, isKnownTo, serveVisitor, townOf } from '../serial/town.ts';
import { isUnder } from '../server/settings.ts';
import { HOME } from '../world.ts';
import { castIn } from './errands.ts';
import { type Advice, at, isBetweenCasts, type NextStep, type Outlook } from './step.ts';

/* What is on today, in the player's server or in their own season. */

/** A night is brought up on the day, once it is this near. */
const TONIGHT_MS = 12 * 3_600_000;

/** For another try at an errand's encounter. */
const WORTH_WAITING_MS = 15_000;

const topicSchema = z.enum(['night', 'cauldron', 'expedition', 'mystery']);
export type Topic = z.infer<typeof topicSchema>;

const promptedOn = (day: number, { prompted }: Player) => (prompted.day === day ? prompted.about : []);

/** Only notes that it has been said today, so that the blue button moves on whether or not the player takes it up. */
export const bringUp = rule('bringUp', { topic: topicSchema }, (player, { topic }, { now }) => {
  const day = dayOf(now);
  const about = [...new Set([...promptedOn(day, player), topic])];
  return { player: { ...player, prompted: { day, about } }, event: { topic } };
});

const onceADay =
  (topic: Topic, isTime: (outlook: Outlook) => unknown): Advice =>
  (outlook) =>
    !promptedOn(dayOf(outlook.now), outlook.player).includes(topic) &&
    Boolean(isTime(outlook)) && { to: 'bring-up', topic, action: bringUp({ topic }) };

/** These read other records, so they are not looked at between casts. */
const atLeisure =
  (advice: Advice): Advice =>
  (outlook) =>
    !isBetweenCasts(outlook) && advice(outlook);

/** A last page waits only for those who have read an earlier one. */
function isWaiting(serial: Running, outlook: Outlook): boolean {
  const { player, now } = outlook;
  const following = followingOf(player, serial);
  const isWanted = !hasSeenToday(player, serial) && (serial.run.ending === null || following.round > 0);
  return isWanted && hasRoomFor(following, player, now) && canOpen(serial.run.story, outlook);
}

export const todaysPage = atLeisure((outlook): NextStep | undefined => {
  const { player, content } = outlook;
  const all = serialsFor(player, outlook);
  for (const serial of all) {
    const isAlone = serial.address === null;
    if (hasRun(serial) && isWaiting(serial, outlook))
      return { to: 'page', day: serial.run.day, action: openPage({ isAlone }) };
    if (endingOwed(player, serial, outlook)) return { to: 'ending', action: claimEnding({ isAlone }) };
  }
  const season = content.stories.all.find(({ isSeason }) => isSeason);
  const isTime = Object.keys(player.brewed).length > 0 && !player.met.includes('serial') && !player.serials.length;
  return season && isTime && !all.some(isUnderWay)
    ? { to: 'season', action: readAlone({ story: season.id }) }
    : undefined;
});

/** A night that is on or near, unless the player has said that they can't come. */
export function nightAhead({ player, serverId, records, now }: Outlook): Night | undefined {
  const planned = serverId ? records.getReadable(nights, nightIdsIn(serverId, records).slice(0, 1)) : [];
  return planned.find(({ at, answers }) => at < now + TONIGHT_MS && answers[player.id]?.answer !== 'no');
}

export const tonight = atLeisure(onceADay('night', nightAhead));

export const gifts = atLeisure(
  onceADay('cauldron', (outlook) => {
    const { player, serverId } = outlook;
    if (!serverId || player.avatar.rank === 0 || isUnder('barred', player.id, outlook)) return false;
    if (player.ladles.length === 0 && !chapterBrewHere(outlook)) return false;
    const { week, ingredients } = cauldronOf(serverId, outlook);
    const room = PART - givenIn(week, player);
    return ingredients.some(
      ({ item, ladles, given, needed }) => given < needed && ladles <= room && held(player, item) > 0,
    );
  }),
);

export const visitors = atLeisure((outlook) => {
  const { player } = outlook;
  const hasGoods = ([item, count]: [string, number]) => held(player, item) >= count;
  const mark = townOf(player, outlook).find(
    (each) => isKnownTo(each, player) && !hasServed(player, each) && Object.entries(each.visitor.wants).every(hasGoods),
  );
  return (
    mark && { to: 'visitor', mark, action: at(HOME, serveVisitor({ at: mark.at, chapter: mark.chapter }), outlook) }
  );
});

export function towardErrand(serial: Running, outlook: Outlook): NextStep | undefined {
  const { player, content, now } = outlook;
  const goal = hasSeenToday(player, serial) && errandFor(player, serial, outlook)?.goal;
  if (!goal) return undefined;
  if (content.places.find(goal)) return { to: 'errand', goal, action: castIn(goal, undefined, outlook) };
  const encounter = content.encounters.find(goal);
  if (!encounter || !player.character || rested(player.character, now).health < HURT) return undefined;
  if (nextEncounterAt(player.character, outlook) > now + WORTH_WAITING_MS) return undefined;
  const odds = encounter.approaches.map((way) => prospectOf(way, player).odds);
  const action = adventure({ encounter: goal, approach: odds.indexOf(Math.max(...odds)) });
  return { to: 'errand', goal, action: at(encounter.place, action, outlook) };
}

export const errands: Advice = (outlook) => {
  const { player } = outlook;
  const mayBeSent = player.serials.some(({ isSent, at }) => isSent && outlook.now < at + DAY_MS);
  const all = mayBeSent ? serialsFor(player, outlook).filter(isUnderWay) : [];
  return all.flatMap((serial) => towardErrand(serial, outlook) ?? [])[0];
};

/** Something other than fishing, for those who have been shown it before. */
export const expedition = onceADay('expedition', ({ player }) => player.character && player.avatar.rank > 0);
export const mystery = onceADay('mystery', ({ player }) => player.avatar.rank >= 2);
