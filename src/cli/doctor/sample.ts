import { helpView, recipeView } from '../../discord/kit/links.ts';
import { type Button, button, DIVIDER, roomLeft, type Screen } from '../../discord/kit/screen.ts';
import { type Rendered, render } from '../../discord/replying/render.ts';
import type { Drawing } from '../../pictures/studio.ts';
import { samplePicture } from './pictures.ts';
import { content, registry, t } from './shipped.ts';

const BUTTONS = 15;
const OPTIONS = 100;

/** The world's own names and emoji, round and round. Every one only opens the help, should somebody be quick enough. */
function controls(count: number): Button[] {
  const things = [...content.places.all, ...content.items.all];
  const all = things.map(({ name, emoji }) => button(name, helpView(), emoji));
  return Array.from({ length: count }, (_, index) => all[index % all.length]).flatMap((each) => each ?? []);
}

/** The longest label, and the longest id that the registry lets a control have. */
function longestButton(): Button {
  let potion = '';
  while (registry.fitsControl(recipeView({ potion: `${potion}x` }))) potion += 'x';
  return { ...button('A long label. '.repeat(10), recipeView({ potion }), undefined, 'primary'), disabled: true };
}

/**
 * Every kind of block that a screen can have, at Discord's limits: 4,000 characters and, with its uploads, 40
 * components. It mentions only the bot itself. Without a drawing it has no uploads.
 */
export function sampleMessage(botId: string, channelId: string, drawing?: Drawing): Rendered {
  const all = controls(BUTTONS - 1 + OPTIONS);
  const blocks: Screen['blocks'] = [
    `### 🩺 A test of <@${botId}>\nThe host is running \`geffen doctor\`. If this is still here in a minute, delete it.`,
    DIVIDER,
    [longestButton(), ...all.slice(OPTIONS)],
    { menu: 'A list', options: all.slice(0, OPTIONS) },
    { pick: 'user', label: 'A member', action: helpView() },
    { pick: 'channel', label: 'A channel', action: helpView() },
    { pick: 'channels', label: 'Some channels', action: helpView(), ticked: [channelId] },
    DIVIDER,
    drawing && { file: 'test.json', contents: '{"test":true}' },
    DIVIDER,
  ];
  const filler = '-# '.padEnd(roomLeft(blocks) - 1, 'This fills the message. ');
  const picture = { of: samplePicture('A test'), alt: 'A test picture' };
  return render({ blocks: [...blocks, `${filler}.`], picture, colour: 0x5865f2 }, botId, { t, registry }, drawing);
}
