import { type APIMessage, ComponentType } from 'discord.js';
import type { Rendered } from '../../discord/replying/render.ts';

const partsOf = ({ components = [] }: Pick<APIMessage, 'components'>) =>
  components.flatMap((each) => (each.type === ComponentType.Container ? each.components : []));

/** The ids of the uploads that a message's components show. */
const uploadsShownBy = (message: APIMessage) =>
  partsOf(message)
    .flatMap((part) => {
      if (part.type === ComponentType.MediaGallery) return part.items.map(({ media }) => media);
      return part.type === ComponentType.File ? [part.file] : [];
    })
    .flatMap(({ attachment_id }) => attachment_id ?? []);

/** How the message that Discord kept differs from the one that it was sent, if it does. `before` is what that replaced. */
export function flawIn(kept: APIMessage, { body }: Rendered, before?: APIMessage): string | undefined {
  const kinds = (message: Pick<APIMessage, 'components'>) => String(partsOf(message).map(({ type }) => type));
  const shown = uploadsShownBy(kept);
  if (kinds(kept) !== kinds(body)) return 'shows other parts than it was sent';
  if (before && uploadsShownBy(before).some((id) => shown.includes(id))) return 'still shows the old upload';
  if (kept.attachments.some(({ id }) => !shown.includes(id))) return 'has a stray attachment';
  return kept.mention_everyone || kept.mentions.length > 0 ? 'pings, though it was told not to' : undefined;
}
