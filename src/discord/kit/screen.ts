import type { Languages } from '../../content/translation/languages.ts';
import type { Translate } from '../../content/words.ts';
import type { Action } from '../../engine/core/action.ts';
import type { Refusal } from '../../engine/core/refusal.ts';
import type { Context } from '../../engine/core/rule.ts';
import { sum } from '../../engine/core/sum.ts';
import type { Player } from '../../engine/player.ts';
import type { Picture } from '../../pictures/picture.ts';

/** What a screen may ask of the registry of handlers. */
interface SceneRegistry {
  /** The button for an action that spends, or why it would be refused. */
  offerOf(scene: Scene, action: Action): Button | { refusal: Refusal };
  viewOf(scene: Scene, view: Action): Screen;
  isSpending(action: Action): boolean;
  /** Whether a control could carry this action, within Discord's 100 characters. */
  fitsControl(action: Action): boolean;
  commands: ReadonlyMap<string, { name: string; topic?: string }>;
  /** The screen that a feature has for this refusal, if it has one. */
  screenFor(scene: Scene, refusal: Refusal): Screen | undefined;
}

/** What a screen is drawn from: the game as it stands for one player, and the words to tell it in. */
export interface Scene extends Omit<Context, 'random'> {
  player: Player;
  t: Translate;
  registry: SceneRegistry;
  languages: Languages;
  /** It is for somebody who pressed another's button, and nobody else will see it. */
  isAside?: boolean | undefined;
  /** Discord has refused this screen once, so nobody's own choice of name is to be in it. */
  hidesNames?: boolean;
}

export interface Illustration {
  of: Picture;
  alt: string;
}

/** A message that is looked up when it is shown, for a button that is declared before any language is known. */
export type Phrase = (t: Translate) => string;

export const phrase =
  (id: string): Phrase =>
  (t) =>
    t(id);

export interface Button {
  label: string | Phrase;
  action: Action;
  emoji?: string | undefined;
  style?: 'primary' | 'success' | 'danger' | undefined;
  disabled?: boolean;
  /** Its screen opens as a new message, since this one matters to other people. */
  beside?: boolean;
  /** Whose button it is, if not that of the screen's owner. */
  ownerId?: string;
}

/** Lets a screen write `condition && block`. */
export type Optional<Value> = Value | false | null | undefined;

export const DIVIDER = { divider: true } as const;

/** One of Discord's own lists, of a server's members or channels. What is picked becomes the action's `picked`. */
export interface Picker {
  /** `channel` is one that can be posted in, and `channels` are several of any kind. */
  pick: 'user' | 'channel' | 'channels';
  label: string;
  action: Action;
  /** The channels that are ticked to begin with. */
  ticked?: string[];
}

/** Buttons that are better kept out of the way, in a list that drops down. */
export interface Menu {
  menu: string;
  options: Button[];
}

/** Markdown, a run of buttons, a menu, a picker, a rule, or a file to download. */
export type Block = string | Optional<Button>[] | Menu | Picker | typeof DIVIDER | { file: string; contents: string };

export interface Live {
  /** Names the message. Its redraws are kept in order of `revision`. */
  key: string;
  revision: number;
  /** Draws it afresh. */
  view?: Action;
  /** A rule to run once Discord has said which message it is. */
  onPosted?: Action | undefined;
}

/** One message, as plain data. `render` turns it into Discord's components. */
export interface Screen {
  blocks: Optional<Block>[];
  colour?: number;
  /** Shown at the top, perhaps only after the text, which must be complete without it. */
  picture?: Illustration | undefined;
  /** The language that it is in, if that is not the one of whoever is being answered. */
  t?: Translate;
  /** The users whom the message notifies, if it mentions them. */
  ping?: string[];
  /** Whose buttons these are, if not the person being answered. */
  ownerId?: string;
  /**
   * A screen is public unless this says otherwise. `owner` is private. `crowd` is public, and pressed by many people
   * at once. `unchanged` stays on the message that was pressed, and is private as the answer to a command.
   */
  audience?: 'owner' | 'crowd' | 'unchanged' | undefined;
  /** For a message that many presses, or the bot itself, may redraw. */
  live?: Live;
  /** It is posted as a new message, for the channel to see, and not in place of the one that was pressed. */
  isNews?: boolean;
  /** This form opens instead, if Discord still allows one. */
  form?: Action;
  /** For the host's metrics: why the player did not get what they asked for. */
  setback?: 'refused' | 'failed';
}

export const button = (label: Button['label'], action: Action, emoji?: string, style?: Button['style']): Button => ({
  label,
  action,
  emoji,
  style,
});

export const lines = (...parts: Optional<string>[]) => parts.filter(Boolean).join('\n');

/** Short facts, side by side on one line. */
export const details = (...parts: Optional<string>[]) => parts.filter(Boolean).join(' · ');

/** Puts a line of news above a screen. */
export const withNotice = (notice: string, screen: Screen): Screen => ({
  ...screen,
  blocks: [notice, DIVIDER, ...screen.blocks],
});

export const privately = (screen: Screen): Screen => ({ ...screen, audience: 'owner' });

export const beside = (each: Button): Button => ({ ...each, beside: true });

/** Discord's limit on the text of one message. */
const TEXT_LIMIT = 4000;

export const roomLeft = (blocks: Screen['blocks']) =>
  TEXT_LIMIT - sum(blocks.map((block) => (typeof block === 'string' ? block.length : 0)));

/** An action, or a screen that says why the input does not make one. */
export type Intent = Action | ((scene: Scene) => Screen);
