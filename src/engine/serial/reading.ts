import { z } from 'zod';
import { gain, held } from '../bag.ts';
import { count } from '../core/count.ts';
import { addTo } from '../core/goods.ts';
import { saving } from '../core/records.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import type { Change, Context } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import { tidyText } from '../gathering/typed-text.ts';
import { havingMet, NOBODY, type Player } from '../player.ts';
import { addressOf } from '../posting/address.ts';
import { requireWelcome } from '../server/settings.ts';
import { MAX_ANSWERS, MAX_WORD } from '../story/answering.ts';
import { fold, isSeason } from '../story/graph.ts';
import { foundIn, logOf, storyLogs, withEnding } from '../story/log.ts';
import { isSpent } from '../story/page.ts';
import { storyBonus } from '../story/party.ts';
import { storyOf } from '../story/shelf/finding.ts';
import { EFFORT, earn } from '../week.ts';
import { endingsOwed, followingOf, havingSeen, voteOf, withFollowing } from './following.ts';
import { canOpen, type Today, todayIn } from './pages.ts';
import type { Day, Running, Serial } from './serials.ts';
import {
  aloneId,
  hasRun,
  isUnderWay,
  newSerial,
  owingPage,
  recounted,
  savingSerial,
  serials,
  withToday,
} from './serials.ts';
import { begun, closingOf } from './turning.ts';

/** As many as one message can ping. */
const MAX_REMINDED = 100;

export const noSerial = refusal('no-serial');
export const answersFull = refusal<{ most: number }>('answers-full');
export const remindersFull = refusal<{ most: number }>('reminders-full');
export const noEndingOwed = refusal('no-ending-owed');
export const anotherSeason = refusal('another-season');

/** Which serial a button is for: the sender's own, or else this server's. */
export const whoseField = { isAlone: z.boolean() };

type Here = Pick<Context, 'serverId' | 'records'>;

const serialOf = (isAlone: boolean, player: Player, { serverId, records }: Here) =>
  records.get(serials, isAlone ? aloneId(player.id) : (serverId ?? refuse(noSerial()))) ?? refuse(noSerial());

export function runningOf(isAlone: boolean, player: Player, here: Here): Running {
  const serial = serialOf(isAlone, player, here);
  return hasRun(serial) ? serial : refuse(noSerial());
}

/** Notes that they have seen today's page, so that the blue button moves on whether or not they vote. */
export const openPage = rule('openPage', whoseField, (player, { isAlone }, context) => {
  const serial = runningOf(isAlone, player, context);
  return { player: havingSeen(player, serial, context.now), event: { isAlone } };
});

export const joinErrand = rule('joinErrand', {}, (player, _args, context) =>
  openPage.run(player, { isAlone: false }, context),
);

/** Whether a lone reader's season can go on. An edit may have taken it, or today's passage, away. */
export const canReadOn = (own: Serial | undefined, context: Omit<Context, 'random'>): own is Running =>
  isUnderWay(own) && canOpen(own.run.story, context) && !isSpent(todayIn(own, context).page);

/** Begins a season for one reader, or shows them today's page of it. */
export const readAlone = rule(
  'readAlone',
  { story: z.string() },
  (before, args, context): Change<{ isAlone: boolean }> => {
    const { content, records, now } = context;
    const story = content.stories.get(args.story);
    if (!isSeason(story)) refuse(outdated());
    const player = havingMet('serial', before);
    const own = records.get(serials, aloneId(player.id));
    if (canReadOn(own, context))
      return own.run.story === story.id ? openPage.run(player, { isAlone: true }, context) : refuse(anotherSeason());
    const serial = begun(own ?? newSerial(aloneId(player.id)), story, context);
    return { player: havingSeen(player, serial, now), also: [savingSerial(serial, now)], event: { isAlone: true } };
  },
);

/** Typing what somebody else has typed is a vote for theirs. */
function withAnswer(typed: string, player: Player, { answers, votes }: Day, context: Context) {
  const text = tidyText(typed, MAX_WORD, context);
  const same = answers.findIndex((each) => fold(each.text) === fold(text));
  if (same >= 0) return { choice: same, answers };
  const free = answers.findIndex(({ by }, index) => by === NOBODY && !votes[index]);
  const choice = free < 0 ? answers.length : free;
  if (choice >= MAX_ANSWERS || answers.some(({ by }) => by === player.id)) refuse(answersFull({ most: MAX_ANSWERS }));
  return { choice, answers: answers.toSpliced(choice, 1, { by: player.id, text }) };
}

/** A voter lends their bag and their character to every choice on the page. */
function withHelpOf(player: Player, { serial, page }: Today): Pick<Day, 'items' | 'stats'> {
  const { today } = serial.run;
  const [items, stats] = [new Set(today.items), { ...today.stats }];
  for (const { needs, check } of page.offers.map(({ choice }) => choice)) {
    if (needs && held(player, needs) > 0) items.add(needs);
    if (check) stats[check.stat] = Math.max(stats[check.stat] ?? 0, storyBonus(player, check.stat));
  }
  return { items: [...items], stats };
}

/** `post` numbers the channel's message that was pressed, and is null on a player's own copy of the page. */
export const ballotFields = { ...whoseField, post: count.nullable(), round: count, edition: z.string() };

export interface Voted {
  isAlone: boolean;
  /** The number of the pressed message, if that is today's page in the channel. */
  post: number | null;
  isLate: boolean;
}

/** Any choice can be voted for, since a locked one may open before the vote closes. A vote can be changed until then. */
export const voteOnPage = rule(
  'voteOnPage',
  { ...ballotFields, pick: z.union([count, z.string()]) },
  (before, { isAlone, post, round, edition, pick }, context): Change<Voted> => {
    const { now } = context;
    const current = todayIn(runningOf(isAlone, before, context), context);
    const { serial, page } = current;
    const { run, address } = serial;
    const { today } = run;
    const isLate = round !== today.round || edition !== today.edition;
    const event = { isAlone, post: post === today.post && !isLate ? post : null, isLate };
    if (!isAlone) requireWelcome(before.id, context);
    if (isLate)
      return {
        player: havingSeen(before, serial, now),
        also: post === today.post ? owingPage(serial, today, now) : [],
        event,
      };

    const isQuestion = page.question !== undefined;
    const { choice, answers } =
      typeof pick === 'number' ? { choice: pick, answers: today.answers } : withAnswer(pick, before, today, context);
    if (choice >= (isQuestion ? answers : page.offers).length || (!isQuestion && typeof pick === 'string'))
      refuse(outdated());
    const votes = recounted(recounted(today.votes, voteOf(before, serial), -1), choice, 1);
    const counted = withToday(serial, { votes, answers, ...withHelpOf(before, current) });
    const after = {
      ...counted,
      // A press in its channel tells afresh whether the bot may post there.
      address: address && address.channelId === context.channelId ? addressOf(context) : address,
      run: { ...counted.run, closesAt: run.closesAt ?? closingOf(serial, now) },
    };

    const following = followingOf(havingSeen(before, serial, now), serial);
    const isFirst = following.votedOn !== run.day;
    const attended = {
      votedOn: run.day,
      firstDay: following.firstDay || run.day,
      votes: following.votes + Number(isFirst),
    };
    const player = withFollowing(before, { ...following, ...attended, vote: choice, recounts: today.recounts }, now);
    return {
      player: isFirst ? earn(player, EFFORT.vote, context) : player,
      also: [savingSerial(after, now), ...(event.post === null ? owingPage(after, today, now) : [])],
      event,
    };
  },
);

export const remindMe = rule('remindMe', { isOn: z.boolean() }, (player, { isOn }, context) => {
  const serial = serialOf(false, player, context);
  const others = serial.reminded.filter((id) => id !== player.id);
  if (isOn) requireWelcome(player.id, context);
  if (isOn && others.length >= MAX_REMINDED) refuse(remindersFull({ most: MAX_REMINDED }));
  const reminded = isOn ? [...others, player.id] : others;
  return { player, also: [savingSerial({ ...serial, reminded }, context.now)], event: { isOn } };
});

export const endingOwed = (player: Player, serial: Serial, context: Omit<Context, 'random'>) =>
  endingsOwed(player, serial).find(({ story }) => canOpen(story, context));

/** Each reader takes their share with a press of their own, so an ending costs the same for two thousand as for two. */
export const claimEnding = rule('claimEnding', whoseField, (before, { isAlone }, context) => {
  const serial = serialOf(isAlone, before, context);
  const { following, ...run } = endingOwed(before, serial, context) ?? refuse(noEndingOwed());
  const round = serial.run?.since === run.since ? serial.run.today.round : following.round;
  const player = withFollowing(before, { ...following, round, votes: 0 }, context.now);
  const story = storyOf(run.story, player.id, context);
  const log = logOf(player.id, context.records);
  const [ending, found] = [story.endings.get(run.ending), foundIn(log, story)];
  const event = { title: ending?.title ?? story.name, reward: {} };
  if (!ending || found.has(ending.id)) return { player, event };

  const also = [saving(storyLogs, withEnding(log, story, ending.id))];
  // A season pays for one ending, or somebody with several servers would be paid in each. A member's story never pays.
  if (story.authorId || (isSeason(story) && found.size > 0)) return { player, also, event };
  const reward = ending.reward ?? {};
  const paid = { ...gain(player, reward), feats: addTo(player.feats, { ending: 1 }) };
  return { player: earn(paid, EFFORT.ending, context), also, event: { ...event, reward } };
});
