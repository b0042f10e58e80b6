import type {
  APIApplicationCommandOptionChoice,
  APIModalInteractionResponseCallbackData,
  PermissionsString,
} from 'discord.js';

/** Somebody at a keyboard, and where they are typing. */
export interface Actor {
  id: string;
  name: string;
  /** Absent in a DM. */
  guildId?: string | undefined;
  /** Without it, they are in their server's first channel, or their DM. */
  channelId?: string | undefined;
  /** If the channel is a thread, the one that it belongs to. */
  parentId?: string | undefined;
  /** The language of their Discord, and of their server. Both are `en-US` unless given. */
  locale?: string | undefined;
  guildLocale?: string | undefined;
  /** The app is installed to this user and not to the server. */
  userInstall?: boolean;
  /** Permissions that they have beyond everybody's. */
  granted?: PermissionsString[];
  /** Permissions that they lack in this channel. */
  denied?: PermissionsString[];
}

/** Any component as it arrives. Loose on purpose: the stand-in must be able to hold a wrong one to reject it. */
export interface Component {
  type: number;
  components?: Component[];
  accessory?: Component;
  component?: Component;
  content?: string;
  custom_id?: string;
  label?: string;
  description?: string;
  placeholder?: string;
  value?: string;
  url?: string;
  style?: number;
  disabled?: boolean;
  required?: boolean;
  min_length?: number;
  max_length?: number;
  min_values?: number;
  max_values?: number;
  default_values?: { id: string; type: string }[];
  channel_types?: number[];
  divider?: boolean;
  accent_color?: number;
  emoji?: { id?: string; name?: string };
  options?: { label: string; value: string; description?: string; emoji?: { name?: string }; default?: boolean }[];
  items?: { media: { url: string }; description?: string }[];
  media?: { url: string };
  file?: { url: string };
}

export interface AllowedMentions {
  parse?: string[];
  users?: string[];
  roles?: string[];
}

export interface MessageBody {
  content?: string;
  embeds?: unknown[];
  components?: Component[];
  flags?: number;
  attachments?: { id: string }[];
  allowed_mentions?: AllowedMentions;
}

export interface Upload {
  name: string;
  type: string;
  bytes: Uint8Array;
}

export interface Message {
  id: string;
  /** Whose interaction created it: the only reader of an ephemeral message. For a post, it is the bot. */
  actor: Actor;
  /** The interaction that created it. */
  interactionId?: string;
  /** The slash command that it answers, if any, with the names of the files attached to it. */
  command: string | undefined;
  flags: number;
  content: string;
  embeds: unknown[];
  components: Component[];
  files: Upload[];
  /** Ids of the users and roles that the latest version pings, and `everyone` for @everyone or @here. */
  pings: string[];
}

export type Modal = APIModalInteractionResponseCallbackData & { components: Component[] };

/** What the user sees in the end. Messages are snapshots: an edit makes a new one with the same id. */
export type Answer =
  | { kind: 'reply' | 'update'; message: Message }
  | { kind: 'modal'; modal: Modal }
  | { kind: 'choices'; choices: APIApplicationCommandOptionChoice[] }
  | { kind: 'unanswered' };

/** One interaction, from dispatch to answer. */
export interface Exchange {
  id: string;
  actor: Actor;
  /** REST calls that the bot has made for it. */
  calls: number;
  /** The callback type, or undefined once the three seconds have run out. */
  acknowledged: Promise<number | undefined>;
  /** Stays pending after a deferral until the bot follows up, or edits in more than a line of plain text. */
  answer: Promise<Answer>;
}

/** A file for a command's attachment option. `url` and `size` replace the true ones in what the bot is told. */
export interface Attachment {
  name: string;
  bytes: Uint8Array | string;
  url?: string;
  size?: number;
}

export type OptionValues = Record<string, string | number | boolean | Actor | Attachment>;

export interface RestRequest {
  method: string;
  /** Without `/api/v10` or a query. */
  path: string;
  /** Without its `?`. */
  query: string;
  body: unknown;
  files: Upload[];
}

export interface RestResponse {
  status: number;
  /** Bytes are sent as they are, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** A refusal in Discord's own terms: HTTP status and JSON error code. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}
