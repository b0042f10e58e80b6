import {
  type APIComponentInContainer,
  type APIComponentInMessageActionRow,
  type APIContainerComponent,
  ButtonStyle,
  ChannelType,
  ComponentType,
  MessageFlags,
  type RawFile,
  SelectMenuDefaultValueType,
} from 'discord.js';
import type { Translate } from '../../content/words.ts';
import { shorten } from '../../engine/core/markdown.ts';
import { sum } from '../../engine/core/sum.ts';
import type { Drawing } from '../../pictures/studio.ts';
import type { Registry } from '../kit/registry.ts';
import type { Block, Button, Picker, Screen } from '../kit/screen.ts';
import { toCustomId } from '../reading/custom-id.ts';

const MAX_COMPONENTS = 40;
const ROW_SIZE = 5;
const SELECT_SIZE = 25;
const MAX_LABEL = 80;
const MAX_PLACEHOLDER = 150;
const RANGE_LABEL = 24;
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

/** A message's body in the API's own spelling, and its uploads. */
export interface Rendered {
  body: {
    flags: number;
    components: APIContainerComponent[];
    /** Those of the screen being replaced are left out, which drops them. */
    attachments: { id: string; filename: string }[];
    allowed_mentions: { parse: []; users: string[] | undefined };
  };
  files: RawFile[];
}

/** A block with nothing optional left in it. */
type Present = Exclude<Block, unknown[]> | Button[];

function chunks<Entry>(entries: Entry[], size: number): Entry[][] {
  const all: Entry[][] = [];
  for (let start = 0; start < entries.length; start += size) all.push(entries.slice(start, start + size));
  return all;
}

const row = (components: APIComponentInMessageActionRow[]) => ({ type: ComponentType.ActionRow, components }) as const;

function toPicker({ pick, label, ticked = [] }: Picker, custom_id: string): APIComponentInMessageActionRow {
  if (pick === 'user') return { type: ComponentType.UserSelect, custom_id, placeholder: label };
  if (pick === 'channel') {
    const channel_types = [ChannelType.GuildText, ChannelType.GuildAnnouncement];
    return { type: ComponentType.ChannelSelect, custom_id, placeholder: label, channel_types };
  }
  return {
    type: ComponentType.ChannelSelect,
    custom_id,
    placeholder: label,
    min_values: 0,
    max_values: SELECT_SIZE,
    // No kinds are named, because Discord's published schema has no number for media channels.
    default_values: ticked.map((id) => ({ id, type: SelectMenuDefaultValueType.Channel })),
  };
}

/** The runs of buttons that must become selects, the longest first, for the message to fit. */
function runsToFold(blocks: Present[]): Set<unknown> {
  const runs = blocks.filter((block) => Array.isArray(block));
  const cost = ({ length }: unknown[]) => length + Math.ceil(length / ROW_SIZE);
  const costAsSelects = ({ length }: unknown[]) => 2 * Math.ceil(length / SELECT_SIZE);
  const costOf = (block: Present) => {
    if (typeof block === 'string') return 1;
    if (Array.isArray(block)) return cost(block);
    return 'menu' in block ? costAsSelects(block.options) : 'pick' in block ? 2 : 1;
  };
  // The container and a picture take one each.
  let total = 2 + sum(blocks.map(costOf));
  const folded = new Set<unknown>();
  for (const run of total > MAX_COMPONENTS ? runs.sort((a, b) => b.length - a.length) : []) {
    if (total <= MAX_COMPONENTS) break;
    folded.add(run);
    total -= cost(run) - costAsSelects(run);
  }
  return folded;
}

/** Writes API objects directly: this runs for every answer, and the tests check each one against Discord's limits. */
export function render(
  screen: Screen,
  screenOwnerId: string,
  services: { t: Translate; registry: Registry },
  drawing?: Drawing,
): Rendered {
  const [t, registry] = [screen.t ?? services.t, services.registry];
  const components: APIComponentInContainer[] = [];
  const files: RawFile[] = [];
  let slot = 0;
  const idOf = ({ action, beside, ownerId = screenOwnerId }: Button, slot: number) =>
    toCustomId({ ownerId, action, beside }, registry, slot);
  const labelOf = ({ label }: Button) => shorten(typeof label === 'string' ? label : label(t), MAX_LABEL);
  const emojiOf = ({ emoji }: Button) => (emoji ? { name: emoji } : undefined);
  const toButtons = (buttons: Button[]) =>
    row(
      buttons.map((each) => ({
        type: ComponentType.Button,
        style: each.style ? STYLES[each.style] : ButtonStyle.Secondary,
        label: labelOf(each),
        emoji: emojiOf(each),
        disabled: each.disabled,
        custom_id: idOf(each, slot++),
      })),
    );
  const toSelect = (buttons: Button[], placeholder: string) => {
    const options = buttons.map((each, index) => ({
      label: labelOf(each),
      emoji: emojiOf(each),
      value: idOf(each, index),
    }));
    return row([
      {
        type: ComponentType.StringSelect,
        custom_id: `select${slot++}`,
        placeholder: shorten(placeholder, MAX_PLACEHOLDER),
        options,
      },
    ]);
  };
  /** Selects that would read alike also say what they hold, from the first to the last. */
  const toSelects = (buttons: Button[], name: string, isShared = false) =>
    chunks(buttons, SELECT_SIZE).map((run, _index, all) => {
      const ends = run.filter((_each, index) => index === 0 || index === run.length - 1);
      const range = ends.map((each) => shorten(labelOf(each), RANGE_LABEL)).join(' – ');
      return toSelect(run, isShared || all.length > 1 ? `${name} · ${range}` : name);
    });

  if (drawing && screen.picture) {
    const item = { media: { url: `attachment://${drawing.name}` }, description: screen.picture.alt };
    files.push({ name: drawing.name, data: drawing.bytes });
    components.push({ type: ComponentType.MediaGallery, items: [item] });
  }
  const blocks: Present[] = [];
  for (const block of screen.blocks)
    if (block) blocks.push(Array.isArray(block) ? block.filter((each) => !!each) : block);
  const folded = runsToFold(blocks);
  for (const block of blocks) {
    if (typeof block === 'string') components.push({ type: ComponentType.TextDisplay, content: block });
    else if (Array.isArray(block)) {
      components.push(
        ...(folded.has(block)
          ? toSelects(block, t('pick-one'), folded.size > 1)
          : chunks(block, ROW_SIZE).map(toButtons)),
      );
    } else if ('menu' in block) components.push(...toSelects(block.options, block.menu));
    else if ('pick' in block) components.push(row([toPicker(block, idOf(block, slot++))]));
    else if ('file' in block) {
      files.push({ name: block.file, data: Buffer.from(block.contents) });
      components.push({ type: ComponentType.File, file: { url: `attachment://${block.file}` } });
    } else components.push({ type: ComponentType.Separator });
  }
  return {
    body: {
      flags: MessageFlags.IsComponentsV2,
      components: [{ type: ComponentType.Container, accent_color: screen.colour, components }],
      attachments: files.map(({ name }, index) => ({ id: String(index), filename: name })),
      allowed_mentions: { parse: [], users: screen.ping },
    },
    files,
  };
}
