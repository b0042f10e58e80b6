import {
  type APIButtonComponentWithCustomId,
  type APIComponentInContainer,
  type APIContainerComponent,
  type AttachmentPayload,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { toCustomId } from './custom-id.ts';
import type { Button, Screen } from './screen.ts';

const ROW_SIZE = 5;
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

export interface Rendered {
  components: APIContainerComponent[];
  files: AttachmentPayload[];
  allowedMentions: { parse: []; users?: string[] };
}

/** Writes API objects directly: this runs for every answer, and the tests check each one against Discord's limits. */
export function render(screen: Screen, screenOwnerId: string, drawing?: { name: string; bytes: Buffer }): Rendered {
  const components: APIComponentInContainer[] = [];
  const files: AttachmentPayload[] = [];
  let slot = 0;
  const toButton = ({
    label,
    action,
    emoji,
    style,
    disabled,
    ownerId = screenOwnerId,
  }: Button): APIButtonComponentWithCustomId => ({
    type: ComponentType.Button,
    style: style ? STYLES[style] : ButtonStyle.Secondary,
    label,
    emoji: emoji ? { name: emoji } : undefined,
    disabled,
    custom_id: toCustomId({ ownerId, action }, slot++),
  });

  if (drawing && screen.picture) {
    const item = { media: { url: `attachment://${drawing.name}` }, description: screen.picture.alt };
    files.push({ name: drawing.name, attachment: drawing.bytes });
    components.push({ type: ComponentType.MediaGallery, items: [item] });
  }
  for (const block of screen.blocks) {
    if (!block) continue;
    if (typeof block === 'string') components.push({ type: ComponentType.TextDisplay, content: block });
    else if (Array.isArray(block)) {
      const buttons = block.filter((each) => !!each).map(toButton);
      while (buttons.length > 0) {
        components.push({ type: ComponentType.ActionRow, components: buttons.splice(0, ROW_SIZE) });
      }
    } else if ('file' in block) {
      files.push({ name: block.file, attachment: Buffer.from(block.contents) });
      components.push({ type: ComponentType.File, file: { url: `attachment://${block.file}` } });
    } else components.push({ type: ComponentType.Separator });
  }
  return {
    components: [{ type: ComponentType.Container, accent_color: screen.colour, components }],
    files,
    allowedMentions: { parse: [], ...(screen.ping && { users: [screen.ping] }) },
  };
}
