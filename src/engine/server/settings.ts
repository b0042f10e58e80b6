import { z } from 'zod';
import { withoutBanned } from '../bans.ts';
import type { Kind } from '../core/records.ts';
import { refusal, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';

/** What managers can do about a member: off the boards, their character's name masked, out of shared play. */
export const MEASURES = ['hidden', 'masked', 'barred'] as const;
export type Measure = (typeof MEASURES)[number];

const userIds = z.array(z.string());

const settingsSchema = z.strictObject({
  id: z.string(),
  /** Empty means everywhere. */
  channels: z.array(z.string()),
  /** Of shared messages. Without it, they follow the server's own setting in Discord. */
  locale: z.string().optional(),
  /** Only they may plan a night. */
  managersPlan: z.boolean(),
  /** Whether typed text must pass the word filter, and what they have added to its list. */
  isFiltered: z.boolean(),
  blockedWords: z.array(z.string()),
  /** The channel that is told of reports and waiting drafts. */
  announceIn: z.string().nullable(),
  hidden: userIds,
  masked: userIds,
  barred: userIds,
});

export type ServerSettings = z.infer<typeof settingsSchema>;

export const measuresOn = (userId: string, settings: ServerSettings) =>
  MEASURES.filter((measure) => settings[measure].includes(userId));

/** Everybody to whom any measure applies. */
export const membersIn = ({ hidden, masked, barred }: ServerSettings) => [
  ...new Set([...hidden, ...masked, ...barred]),
];

const ADDED_IN_VERSION_2 = { managersPlan: false, isFiltered: true, blockedWords: [], announceIn: null };

/** What one server's managers have chosen. A measure outlasts its member's data, or deleting that would lift it. */
export const serverSettings: Kind<ServerSettings> = {
  name: 'server',
  schema: settingsSchema,
  migrations: [(older) => ({ ...(older as object), ...ADDED_IN_VERSION_2 })],
  people: membersIn,
  export: (settings, userId) => ({ measures: [{ server: settings.id, applied: measuresOn(userId, settings) }] }),
  forget: (settings) => settings,
};

export const defaultSettings = (id: string): ServerSettings => ({
  id,
  channels: [],
  ...ADDED_IN_VERSION_2,
  hidden: [],
  masked: [],
  barred: [],
});

/** A server, or a DM, and the means to read its settings. */
type Here = Pick<Context, 'serverId' | 'records'>;

export const settingsOf = ({ serverId, records }: Here) =>
  (serverId && records.peek(serverSettings, serverId)) || defaultSettings(serverId ?? '');

export const isUnder = (measure: Measure, userId: string, here: Here) => settingsOf(here)[measure].includes(userId);

/** Those who are neither barred here nor banned. */
export const welcomeAmong = (userIds: string[], here: Here) =>
  withoutBanned(userIds, (id) => id, here.records).filter((id) => !isUnder('barred', id, here));

export const barredHere = refusal('barred-here');

/** For anything that a player does with other people. */
export function requireWelcome(userId: string, here: Here): void {
  if (isUnder('barred', userId, here)) refuse(barredHere());
}
