import { ComponentType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { inputId } from '../src/discord/replying/modal.ts';
import { pick, type Random } from '../src/engine/core/random.ts';
import { GAMES } from '../src/engine/gathering/live.ts';
import type { GatheringMove } from '../src/engine/gathering/moves.ts';
import type { Definition } from '../src/loopback/commands.ts';
import { flatten } from '../src/loopback/limits.ts';
import type { Loopback } from '../src/loopback/loopback.ts';
import { channelOf } from '../src/loopback/payloads.ts';
import type { Actor, Component, Exchange, Message, Modal, OptionValues } from '../src/loopback/types.ts';
import { INN } from './stories.ts';

/** One interaction, as plain data. `panel` is the message that a button or a modal is on. */
export type Step = { by: Actor } & (
  | { line: string; values: OptionValues; focused?: string }
  | { panel: Message; customId: string }
  | { panel: Message | undefined; modal: Modal; text: string; others?: string[] }
);

/** In a picker, people choose themselves or the channel that they are in. */
export function send(discord: Loopback, step: Step): Exchange {
  if ('line' in step) {
    const { by, line, values, focused } = step;
    return focused ? discord.autocomplete(by, line, focused, values) : discord.command(by, line, values);
  }
  if ('modal' in step) {
    const fields = [step.text, ...(step.others ?? [])].map((text, field) => [inputId(field), text]);
    return discord.submit(step.by, step.modal, Object.fromEntries(fields), step.panel);
  }
  const { by, panel, customId } = step;
  const { type, custom_id = customId } = flatten(panel.components).find((each) => idsOf(each).includes(customId)) ?? {};
  const picks: Record<number, (string | Actor)[]> = {
    [ComponentType.StringSelect]: [customId],
    [ComponentType.UserSelect]: [by],
    [ComponentType.ChannelSelect]: [channelOf(by)],
  };
  return discord.press(by, panel, custom_id, type ? picks[type] : undefined);
}

const idsOf = ({ custom_id, options, disabled }: Component) =>
  options?.map(({ value }) => value) ?? (custom_id && !disabled ? [custom_id] : []);

/** The custom id of each button, picker and option of a select. */
export const controlsOf = ({ components }: Message) => flatten(components).flatMap(idsOf);

export const typeIn = (customId: string) => customId.split(':')[1] ?? '';

/** The round that a gathering's control was drawn for, and its move. Any other control has neither. */
export function moveIn(customId: string): { id: string; at: string; move: GatheringMove } | undefined {
  if (!GAMES.some(({ kind }) => typeIn(customId) === `${kind.name}Move`)) return undefined;
  const [id, at, move] = JSON.parse(customId.slice(customId.indexOf('['), customId.lastIndexOf(']') + 1));
  return { id, at, move };
}

/** A gathering's moves share one type but do different work, so each is named too: `tableMove pick`, `tableMove close`. */
export function actionIn(customId: string): string {
  const { move } = moveIn(customId) ?? {};
  if (move === undefined) return typeIn(customId);
  return `${typeIn(customId)} ${typeof move === 'string' && /^[a-z]/.test(move) ? move : 'pick'}`;
}

export const START = 'tableMove start';
export const VOTE = 'tableMove pick';
export const CLOSE_VOTE = 'tableMove close';

export const controlsFor = (message: Message, action: string) =>
  controlsOf(message).filter((each) => actionIn(each) === action);

/** A press on a message's first control for an action. */
export function pressing(by: Actor, panel: Message, action: string): Step {
  const [customId] = controlsFor(panel, action);
  if (!customId) throw new Error(`The message has no control for "${action}"`);
  return { by, panel, customId };
}

/** The same text in every field of a form. */
export function submitting(by: Actor, panel: Message | undefined, modal: Modal, text: string): Step {
  return { by, panel, modal, text, others: modal.components.slice(1).map(() => text) };
}

interface Line {
  line: string;
  options: Definition[];
}

/** Every command and subcommand that the bot has registered. */
export const linesOf = ({ commands }: Loopback): Line[] =>
  commands.flatMap(({ name, options = [] }) =>
    options[0]?.type === OptionType.Subcommand
      ? options.map((each) => ({ line: `${name} ${each.name}`, options: each.options ?? [] }))
      : { line: name, options },
  );

/** A command with some of its options filled in as Discord's client would offer. */
export async function filledIn(
  discord: Loopback,
  { line, options }: Line,
  by: Actor,
  friend: Actor,
  random: Random,
): Promise<Step> {
  const valuesFor = async ({ name, type, autocomplete, choices }: Definition): Promise<OptionValues[string][]> => {
    const answer = autocomplete ? await discord.autocomplete(by, line, name).answer : undefined;
    const offered = answer?.kind === 'choices' ? answer.choices : choices;
    if (offered?.length) return offered.map(({ value }) => value);
    if (name === 'when') return ['in 48 hours'];
    if (type === OptionType.User) return [friend];
    if (type === OptionType.Attachment) return [{ name: 'inn.yaml', bytes: INN }];
    if (type === OptionType.Boolean) return [false];
    return type === OptionType.String ? ['Wren'] : [1];
  };
  const values: OptionValues = {};
  for (const option of options) {
    if (option.required || random() < 0.7) values[option.name] = pick(random, await valuesFor(option));
  }
  return { by, line, values };
}
