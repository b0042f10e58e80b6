import { z } from 'zod';
import { partsFor, playersIn } from '../cauldron/cauldrons.ts';
import { roll } from '../character/dice.ts';
import { pick } from '../core/random.ts';
import type { Update } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import { nextDaily } from '../night/weekly.ts';
import { NOBODY } from '../player.ts';
import { owing } from '../posting/posts.ts';
import { choicesIn, partOf, type Story } from '../story/graph.ts';
import { diceOf } from '../story/moving.ts';
import { type Arrival, actOn, enter, isEnding, type Page } from '../story/page.ts';
import { editionOf } from '../story/reading.ts';
import { brewedBy, brewStageOf, canOpen, isOpenOn, NO_BALLOT, type Today, todayIn } from './pages.ts';
import type { Day, Run, Running, Serial } from './serials.ts';
import { isUnderWay, owingPage, postKey, reminderView, savingSerial, serials } from './serials.ts';

/** However late a server's page was posted, every time zone gets a waking hour to vote in. */
const SHORTEST_VOTE_MS = 12 * 3_600_000;
/** On one page. The size is of their variables as JSON, since every vote writes them. */
const MOST_JOINED = { passages: 20, size: 30_000 };
const KEPT = { history: 100, finished: 5, town: 12 };
/** An errand takes a third as many people as fill the cauldron. */
const ERRAND_SHARE = 1 / 3;

/** The first of its hours that leaves time to vote. Somebody who reads alone has a new page with each day's orders. */
export const closingOf = ({ hour, zone, address, run }: Running, now: number) =>
  nextDaily(hour, zone, Math.max(now, address ? run.postedAt + SHORTEST_VOTE_MS : 0));

function hasOneWayOn({ offers: [only, other], question, spot }: Page, story: Story): boolean {
  const isPlain = only && !only.choice.check && !only.choice.needs && !only.choice.cauldron;
  return Boolean(isPlain) && !other && question === undefined && !story.passages.get(spot.part)?.errand;
}

/** Reads on until there is something to decide. */
function joined(first: Arrival, story: Story, context: Context) {
  const [pages, entered] = [[first.page], [...first.entered]];
  let { page } = first;
  for (let steps = 1; steps < MOST_JOINED.passages && hasOneWayOn(page, story); steps++) {
    if (JSON.stringify(pages.map(({ spot }) => spot)).length > MOST_JOINED.size) break;
    const next = actOn(story, page, 0, diceOf(context));
    // A link that only reveals more leaves the reader on the same passage. A footnote is kept, above its page.
    if (next.entered.length === 0 && page.offers[0]?.actsKept === undefined) pages.pop();
    page = next.page;
    pages.push(page);
    entered.push(...next.entered);
  }
  return { page, spots: pages.map(({ spot }) => spot), entered };
}

function errandOn({ spot }: Page, story: Story, { id, address }: Serial, context: Context): Day['errand'] {
  const goal = story.passages.get(spot.part)?.errand?.goal;
  if (!goal) return null;
  const needed = address ? Math.round(partsFor(playersIn(id, context)) * ERRAND_SHARE) : 1;
  return { goal, needed, found: 0, finders: [] };
}

/** A number that no earlier vote or message of this serial has had, even if its record was erased meanwhile. */
export const freshNumber = ({ run }: Serial, now: number) =>
  Math.max(now, (run?.today.round ?? 0) + 1, (run?.today.post ?? 0) + 1);

/** Makes the next day's page, and notes the chapters, changes to the town and ending that it passes. */
function arrived(before: Serial, run: Omit<Run, 'today'>, arrival: Arrival, story: Story, context: Context): Running {
  const { now } = context;
  const { page, spots, entered } = joined(arrival, story, context);
  let [{ chapter }, { town, finished }] = [run, before];
  for (const part of entered) {
    if (partOf(part, story)?.town) {
      const number = chapter?.number ?? 0;
      const others = town.filter((each) => each.story !== story.id || each.chapter !== number);
      town = [...others, { story: story.id, chapter: number, part, at: now }].slice(-KEPT.town);
    }
    if (story.passages.get(part)?.chapter)
      chapter = {
        part,
        number: (chapter?.number ?? 0) + 1,
        day: run.day + 1,
        since: now,
        // The first chapter takes the cauldron as it finds it, or a full one would leave nothing to do until Monday.
        brewedBefore: chapter || !before.address ? brewedBy(before, now, context) : 0,
      };
  }
  const ending = isEnding(page, story) ? page.spot.part : null;
  if (ending)
    finished = [...finished, { story: story.id, since: run.since, ending, days: run.day }].slice(-KEPT.finished);

  const round = freshNumber(before, now);
  const errand = errandOn(page, story, before, context);
  const today = {
    round,
    recounts: 0,
    post: round,
    spots,
    edition: editionOf(page.spot.part, story),
    ...NO_BALLOT,
    errand,
  };
  return {
    ...before,
    town,
    finished,
    run: { ...run, day: run.day + 1, postedAt: now, closesAt: null, chapter, ending, today },
  };
}

export function begun(serial: Serial, story: Story, context: Context): Running {
  const { now } = context;
  const run = {
    story: story.id,
    since: now,
    day: 0,
    postedAt: now,
    closesAt: null,
    yesterday: null,
    history: [],
    chapter: null,
    ending: null,
  };
  const first = enter(story, story.start, { flags: [], variables: {} }, diceOf(context));
  return arrived({ ...serial, isPaused: false }, run, first, story, context);
}

/** The open choice with the most votes. If only locked ones have any, chance picks among the open. */
function countVotes({ serial, page }: Today, context: Context) {
  const { today } = serial.run;
  const stage = brewStageOf(serial, context);
  const areOpen =
    page.question === undefined
      ? page.offers.map(({ choice }) => isOpenOn(today, stage, choice))
      : today.answers.map(({ by }) => by !== NOBODY);
  const counted = areOpen.map((isOpen, index) => (isOpen ? (today.votes[index] ?? 0) : -1));
  const most = Math.max(0, ...counted);
  const leaders = counted.flatMap((votes, index) => (votes === most ? index : []));
  if (leaders.length === 0 || today.votes.every((votes) => votes === 0)) return undefined;
  return {
    taken: pick(context.random, leaders),
    isTie: leaders.length > 1,
    isOverruled: Math.max(...today.votes) > most,
  };
}

const waiting = (serial: Running): Running => ({ ...serial, run: { ...serial.run, closesAt: null } });

function turned(now: Today, context: Context): Running {
  const { serial, story, page } = now;
  const { run } = serial;
  const { today } = run;
  const result = countVotes(now, context);
  if (!result) return waiting(serial);

  const { part } = page.spot;
  const [passage, choice] = [story.passages.get(part), page.offers[result.taken]?.choice];
  const answer = page.question === undefined ? undefined : today.answers[result.taken]?.text;
  const rolled = choice?.check && roll(context.random, today.stats[choice.check.stat] ?? 0, choice.check.difficulty);
  const earned = today.errand && today.errand.found >= today.errand.needed ? passage?.errand?.sets : [];
  const arrival = actOn(story, page, answer ?? result.taken, diceOf(context), rolled?.won, earned);
  const place = passage && choice && answer === undefined ? choicesIn(passage, story).indexOf(choice) : -1;
  const history = [...run.history, { part, edition: today.edition, choice: place < 0 ? null : place }].slice(
    -KEPT.history,
  );
  const yesterday = { ...today, ...result, ...(rolled && { roll: rolled }) };
  return arrived(serial, { ...run, history, yesterday }, arrival, story, context);
}

/** Yesterday's result, today's page, and then a ping for those who asked. Their ids sort in that order. */
export function owingDay(serial: Running, now: number): Update[] {
  const { id, address, reminded, run } = serial;
  const { post } = run.today;
  const reminder = address &&
    reminded.length > 0 && {
      id: `${postKey(id, post)}.reminder`,
      address,
      view: reminderView({ id, post }),
      ownerId: NOBODY,
      mayBeNew: true,
    };
  return [
    ...(run.yesterday ? owingPage(serial, run.yesterday, now) : []),
    ...owingPage(serial, run.today, now),
    ...(reminder ? [owing(reminder, now)] : []),
  ];
}

/** Closes the vote. A page gets its hour from its first vote, so however long the bot was away, this turns one page. */
export const turnPage = rule('turnPage', { id: z.string() }, (player, { id }, context) => {
  const { records, now } = context;
  const serial = records.get(serials, id);
  const changed = (...also: Update[]) => ({ player, also, event: {} });
  if (!isUnderWay(serial) || serial.isPaused || now < (serial.run.closesAt ?? Number.POSITIVE_INFINITY))
    return changed();

  // A story that is gone may come back, as when a host mends its file. The next vote then sets the hour again.
  const after = canOpen(serial.run.story, context) ? turned(todayIn(serial, context), context) : waiting(serial);
  const isNewDay = after.run.day > serial.run.day;
  return changed(
    savingSerial(after, now),
    ...(isNewDay ? owingDay(after, now) : owingPage(after, after.run.today, now)),
  );
});
