import { z } from 'zod';
import { cauldrons } from '../cauldron/cauldrons.ts';
import type { Update } from '../core/records.ts';
import { deleting, saving } from '../core/records.ts';
import { refusal, refuse } from '../core/refusal.ts';
import { type Context, rule } from '../core/rule.ts';
import { recheckIn } from '../gathering/nudges.ts';
import { inboxes } from '../moderation/inboxes.ts';
import { caseMemories } from '../mystery/casebooks.ts';
import { nightIdsIn, nights } from '../night/nights.ts';
import type { Player } from '../player.ts';
import { closedChannels } from '../posting/closed-channels.ts';
import { serials } from '../serial/serials.ts';
import { precedents, precedentsId } from '../story/precedents.ts';
import { leftBehind, shelves } from '../story/shelf/shelves.ts';
import { activities, activityOf } from './activity.ts';
import { managersOnly } from './admission.ts';
import { type Noted, noteChange, serverHistories } from './history.ts';
import { defaultSettings, MEASURES, type ServerSettings, serverSettings } from './settings.ts';

/* These rules leave even the manager's own save alone. Each says what should be so, and so is harmless if repeated. */

/** As many as Discord lets one select hold. */
const MAX_CHANNELS = 25;
const MAX_MEMBERS = 1000;

const discordId = z.string().regex(/^\d{1,20}$/);
const localeField = z.string().regex(/^[a-z]{2}(-([A-Z]{2}|419))?$/);
export const pickedField = z.array(discordId).max(MAX_CHANNELS);

export const tooManyMeasures = refusal<{ most: number }>('too-many-measures');

export const managedServer = ({ serverId }: Pick<Context, 'serverId'>) => serverId ?? refuse(managersOnly());

export function settingsToChange(context: Context) {
  const id = managedServer(context);
  return context.records.get(serverSettings, id) ?? defaultSettings(id);
}

/** Saves the settings, and tells the server's history who changed them. */
export function changed(settings: ServerSettings, by: Player, what: Noted, context: Context) {
  return [saving(serverSettings, settings), noteChange(what, by.id, settings.id, context), recheckIn(settings.id)];
}

export const setChannels = rule('setChannels', { picked: pickedField }, (player, { picked }, context) => {
  const [before, channels] = [settingsToChange(context), picked.toSorted()];
  const settings = { ...before, channels };
  if (channels.join() === before.channels.join()) return { player, event: { settings } };
  const also = changed(settings, player, { setting: 'channels', isOn: channels.length > 0, channels }, context);
  return { player, also, event: { settings } };
});

export const setLanguage = rule('setLanguage', { locale: localeField.nullable() }, (player, { locale }, context) => {
  const { locale: before = null, ...others } = settingsToChange(context);
  const settings = { ...others, ...(locale && { locale }) };
  if (locale === before) return { player, event: { settings } };
  const also = changed(settings, player, { setting: 'language', isOn: locale !== null, locale }, context);
  return { player, also, event: { settings } };
});

export const setPlanners = rule('setPlanners', { managersPlan: z.boolean() }, (player, { managersPlan }, context) => {
  const before = settingsToChange(context);
  const settings = { ...before, managersPlan };
  const also =
    before.managersPlan === managersPlan
      ? []
      : changed(settings, player, { setting: 'nights', isOn: managersPlan }, context);
  return { player, also, event: { settings } };
});

export const setMeasure = rule(
  'setMeasure',
  { member: discordId, measure: z.enum(MEASURES), isOn: z.boolean() },
  (player, { member, measure, isOn }, context) => {
    const before = settingsToChange(context);
    if (before[measure].includes(member) === isOn) return { player, event: { member, settings: before } };
    if (isOn && before[measure].length >= MAX_MEMBERS) refuse(tooManyMeasures({ most: MAX_MEMBERS }));
    const members = isOn ? [...before[measure], member] : before[measure].filter((id) => id !== member);
    const settings = { ...before, [measure]: members };
    const also = changed(settings, player, { setting: measure, isOn, member }, context);
    return { player, also, event: { member, settings } };
  },
);

/** The records that have a server's id as their own. */
export const SERVER_KINDS = [
  serverSettings,
  serverHistories,
  activities,
  shelves,
  cauldrons,
  closedChannels,
  caseMemories,
  inboxes,
  serials,
];

/** Deletes all that a server has of its own. */
export function erasureOfServer(id: string, context: Context): Update[] {
  const stories = [
    ...Object.keys(activityOf(id, context).stories),
    ...context.content.stories.all.map((each) => each.id),
  ];
  const entries = context.records.getReadable(shelves, [id])[0]?.entries ?? [];
  return [
    ...SERVER_KINDS.map((kind) => deleting(kind, id)),
    ...entries.flatMap((entry) => leftBehind(id, entry, undefined)),
    ...stories.map((story) => deleting(precedents, precedentsId(id, story))),
    ...nightIdsIn(id, context.records).map((night) => deleting(nights, night)),
    recheckIn(id),
  ];
}

export const eraseServer = rule('eraseServer', {}, (player, _args, context) => {
  const id = managedServer(context);
  // Or a manager could erase what they had done, and that they had erased it.
  const line = noteChange({ setting: 'erased', isOn: true }, player.id, id, context, []);
  return { player, also: [...erasureOfServer(id, context), line], erases: true, event: {} };
});
