import { z } from 'zod';
import { saving } from '../core/records.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import { NOBODY, type Player } from '../player.ts';
import { addressOf } from '../posting/address.ts';
import { isPlayChannel, wrongChannel } from '../server/admission.ts';
import { managedServer } from '../server/managing.ts';
import { storyOf } from '../story/shelf/finding.ts';
import { canOpen } from './pages.ts';
import { noSerial } from './reading.ts';
import type { Running, Serial } from './serials.ts';
import { isUnderWay, newSerial, owingPage, postView, savingSerial, serials, withToday } from './serials.ts';
import { begun, closingOf, freshNumber, owingDay } from './turning.ts';

/* Like the rules of `/server`, each says what should be so, and is harmless if repeated. */

export const serialUnderWay = refusal('serial-under-way');

const hourField = z.int().min(0).max(23);

/** Hours are in the manager's own zone, if they have given one for a night. */
export const zoneOf = ({ zone }: Player) => zone ?? 'UTC';

const playAddress = (context: Context) => (isPlayChannel(context) ? addressOf(context) : refuse(wrongChannel()));

export const startSerial = rule('startSerial', { story: z.string(), hour: hourField }, (player, args, context) => {
  const id = managedServer(context);
  const before = context.records.get(serials, id) ?? newSerial(id);
  if (isUnderWay(before) && canOpen(before.run.story, context))
    return before.run.story === args.story ? { player, event: {} } : refuse(serialUnderWay());
  // Whoever asked to be pinged asked it of another story.
  const fresh = { ...before, address: playAddress(context), hour: args.hour, zone: zoneOf(player), reminded: [] };
  const serial = begun(fresh, storyOf(args.story, NOBODY, { ...context, isManager: false }), context);
  const stale = isUnderWay(before) ? owingPage({ ...before, run: null }, before.run.today, context.now) : [];
  return { player, also: [savingSerial(serial, context.now), ...stale, ...owingDay(serial, context.now)], event: {} };
});

/** Changes the serial that is under way, and redraws its page. `since` keeps an old panel from changing a later one. */
function changing<Shape extends Record<string, z.ZodType>>(
  type: string,
  fields: Shape,
  change: (serial: Running, args: z.infer<z.ZodObject<Shape>>, player: Player, context: Context) => Serial,
) {
  return rule(type, { since: z.int(), ...fields }, (player, args, context) => {
    const { records, now } = context;
    const before = records.get(serials, managedServer(context));
    if (!isUnderWay(before)) return refuse(noSerial());
    if (before.run.since !== args.since) refuse(outdated());
    const after = change(before, args as z.infer<z.ZodObject<Shape>>, player, context);
    const today = after.run?.today;
    const also = [
      savingSerial(after, now),
      ...(today?.post === before.run.today.post ? [] : owingPage({ ...before, run: null }, before.run.today, now)),
      ...(today ? owingPage(after, today, now) : []),
    ];
    return { player, also, event: {} };
  });
}

const retimed = (serial: Running, now: number): Running => ({
  ...serial,
  run: { ...serial.run, closesAt: serial.run.closesAt && closingOf(serial, now) },
});

export const pauseSerial = changing(
  'pauseSerial',
  { isPaused: z.boolean() },
  (serial, { isPaused }, _player, { now }) => retimed({ ...serial, isPaused }, now),
);

export const retimeSerial = changing('retimeSerial', { hour: hourField }, (serial, { hour }, player, { now }) =>
  retimed({ ...serial, hour, zone: zoneOf(player) }, now),
);

/** Posts today's page in this channel, with its votes kept. `post` is the message that it is to replace. */
export const moveSerial = changing('moveSerial', { post: z.int() }, (serial, { post }, _player, context) =>
  post === serial.run.today.post
    ? withToday(
        { ...serial, address: playAddress(context) },
        { post: freshNumber(serial, context.now), messageId: undefined },
      )
    : serial,
);

/** The town keeps what the story has changed so far. */
export const endSerial = changing('endSerial', {}, (serial) => ({ ...serial, run: null, reminded: [] }));

export const pagePosted = rule('pagePosted', postView.fields, (player, { id, post }, { records, messageId }) => {
  const serial = records.get(serials, id);
  const isToday = serial?.run?.today.post === post;
  return { player, also: isToday ? [saving(serials, withToday(serial as Running, { messageId }))] : [], event: {} };
});
