import type { Translate } from '../../content/words.ts';
import type { Action, ActionType, Arguments, Fields } from '../../engine/core/action.ts';
import type { Refusal, RefusalType } from '../../engine/core/refusal.ts';
import type { Change, Context, Rule } from '../../engine/core/rule.ts';
import type { Player } from '../../engine/player.ts';
import type { Access } from '../../engine/server/admission.ts';
import type { Content } from '../../engine/world.ts';
import type { Pending } from '../reading/pending.ts';
import type { Button, Intent, Scene, Screen } from './screen.ts';

/*
 * A feature lists once what it can show: `showing` a view, `after` a rule, `asking` in a form, `preparing` an
 * action, or `explaining` a refusal. Each of these checks the types of one pairing, and returns it in the one shape
 * that the router runs.
 */

/** What a press by somebody other than the button's owner does: the same, on the owner's game, or another action. */
type ForGuests = 'open' | Action;

export interface Field {
  label: string;
  /** Shown in the field while it is empty. */
  hint: string;
  /** Shown under the label. */
  help?: string;
  maxLength: number;
  /** It takes paragraphs, and not just a line. */
  isLong?: boolean;
  isOptional?: boolean;
}

/** What a form opens with: Markdown above its fields, and the text in each. */
export interface Filling {
  note?: string | undefined;
  texts?: string[] | undefined;
}

/** A modal with up to five fields, or four and a note. */
export interface Form {
  title: string;
  fields: Field[];
  /** Reads records as it opens, and may refuse. A modal cannot be deferred, so a slow read costs a second press. */
  fill?(scene: Scene): Filling;
  /** Is given what was typed into each field, in order. */
  answer(...texts: string[]): Intent | Pending;
}

/** Made from a dry run of the rule, and held to the amount that it names. */
type SpendButton<Shape extends Fields, Event> = (scene: Scene, event: Event, args: Arguments<Shape>) => Button;

interface Options {
  forGuests?: ForGuests;
  access?: Access;
}

interface Routed extends Options {
  type: string;
  fields: Fields;
}

export interface ViewHandler extends Routed {
  kind: 'view';
  draw(scene: Scene, action: Action): Screen;
}

export interface RuleHandler extends Routed {
  kind: 'rule';
  run(player: Player, action: Action, context: Context): Change<unknown>;
  draw(scene: Scene, event: unknown): Screen;
  spendButton?(scene: Scene, event: unknown, action: Action): Button;
}

interface FormOptions extends Options {
  /** Any refusal of its answer has a button that opens it again. */
  offersRetry?: boolean;
}

export interface FormHandler extends Routed, FormOptions {
  kind: 'form';
  ask(action: Action, content: Content, t: Translate): Form;
}

export interface PendingHandler extends Routed {
  kind: 'pending';
  prepare(action: Action): Pending;
}

export interface RefusalHandler {
  kind: 'refusal';
  code: string;
  draw(scene: Scene, refusal: Refusal): Screen;
}

export type ActionHandler = ViewHandler | RuleHandler | FormHandler | PendingHandler;
export type Handler = ActionHandler | RefusalHandler;

/** A guest sees their own game through a view, unless `forGuests` says otherwise. */
export const showing = <Shape extends Fields>(
  { type, fields }: ActionType<Shape>,
  draw: (scene: Scene, args: Arguments<Shape>) => Screen,
  options: Options = {},
) => ({ kind: 'view', type, fields, draw, ...options }) as unknown as ViewHandler;

/** A rule that spends gives its `spendButton`, which says the verb, the amount and the item wherever it is offered. */
export const after = <Shape extends Fields, Event>(
  { type, fields, run }: Rule<Shape, Event>,
  draw: (scene: Scene, event: Event) => Screen,
  options: Options & { spendButton?: SpendButton<Shape, Event> } = {},
) => ({ kind: 'rule', type, fields, run, draw, ...options }) as unknown as RuleHandler;

/** A rule that the bot runs by itself, at an appointment for one, and that has no screen. */
export const unattended = <Shape extends Fields, Event>(rule: Rule<Shape, Event>) =>
  after(rule, () => ({ blocks: [] }), { access: 'bot' });

export const asking = <Shape extends Fields>(
  { type, fields }: ActionType<Shape>,
  ask: (args: Arguments<Shape>, content: Content, t: Translate) => Form,
  options: FormOptions = {},
) => ({ kind: 'form', type, fields, ask, ...options }) as unknown as FormHandler;

/** For a button that must wait for something, such as the story checker, to know its action. */
export const preparing = <Shape extends Fields>(
  { type, fields }: ActionType<Shape>,
  prepare: (args: Arguments<Shape>) => Pending,
) => ({ kind: 'pending', type, fields, prepare }) as unknown as PendingHandler;

/** Needed only for a refusal that shows more than its message. */
export const explaining = <Details>({ code }: RefusalType<Details>, draw: (scene: Scene, details: Details) => Screen) =>
  ({ kind: 'refusal', code, draw }) as unknown as RefusalHandler;
