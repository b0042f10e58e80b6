import type { EventOf } from '../../engine/act.ts';
import { nextCastAt } from '../../engine/fishing.ts';
import { held } from '../../engine/player.ts';
import { BAIT } from '../../engine/world.ts';
import { button, lines, type Scene, type Screen } from '../screen.ts';
import { coins, countdown, number } from '../text.ts';
import { CAST, guided } from './next-step.ts';
import { BAG, PLACES } from './parts.ts';

const RARE_COLOUR = 0xffd54a;

/** With no bait the second button still answers: it says where to get some. */
export const castButtons = ({ player }: Scene, label: string) => [
  { ...CAST, label },
  button(`Cast with bait (${number(held(player, BAIT))} left)`, { type: 'fish', bait: true }, '🪱'),
];

export function catchScreen(scene: Scene, { caught, bait, quip }: EventOf<'fish'>): Screen {
  const { player, content, tuning, now } = scene;
  const water = content.places.get(caught.water);
  const readyAt = nextCastAt(player, tuning);
  return {
    colour: caught.rare ? RARE_COLOUR : water.colour,
    blocks: [
      lines(
        caught.rare ? `## ✨ Rare catch: ${caught.name}!` : `### ${caught.emoji} You caught ${caught.name}`,
        quip,
        `-# ${number(held(player, caught.id))} in your bag · ${coins(caught.sellsFor)} each${bait ? ' · 1 bait used' : ''}`,
        readyAt > now && `-# Line ready ${countdown(readyAt)}`,
      ),
      ...guided(scene, castButtons(scene, 'Cast again'), [BAG, PLACES]),
    ],
  };
}
