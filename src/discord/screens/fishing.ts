import type { EventOf } from '../../engine/act.ts';
import { type Catch, nextCastAt } from '../../engine/fishing.ts';
import { held } from '../../engine/player.ts';
import { BAIT } from '../../engine/world.ts';
import { button, type Illustration, lines, type Scene, type Screen } from '../screen.ts';
import { coins, countdown, number, titled, weight } from '../text.ts';
import { CAST, guided } from './next-step.ts';
import { BAG, JOURNAL, PLACES } from './parts.ts';

const RARE_COLOUR = 0xffd54a;
const MARKS = { first: 'new in your journal', best: 'personal best' };

export function castButtons({ player }: Scene, label: string) {
  const bait = held(player, BAIT);
  return [
    { ...CAST, label },
    bait > 0 && button(`Cast with 1 bait (${number(bait)} left)`, { type: 'fish', bait: true }, '🪱'),
  ];
}

const firstCatchCard = ({ fish: { id, water, name } }: Catch): Illustration => ({
  alt: `A card for your first ${name}, shining above its water`,
  of: { kind: 'first-catch', fish: id, water, name },
});

const recordCard = ({ fish: { id, water, name }, grams }: Catch, { player }: Scene): Illustration => ({
  alt: `A trophy card for the server's heaviest ${name}, at ${weight(grams)}`,
  of: { kind: 'record', fish: id, water, name, weight: weight(grams), angler: player.character?.name ?? '' },
});

export function catchScreen(scene: Scene, { catches, star, bait, quip }: EventOf<'fish'>): Screen {
  const { player, content, now, records = [] } = scene;
  const { fish } = star;
  const readyAt = nextCastAt(player, scene);
  const broken = records.flatMap((id) => catches.findLast((each) => each.fish.id === id && each.mark) ?? []);
  const firstRare = catches.find((each) => each.fish.rare && each.mark === 'first');
  const weighed = ({ grams, mark }: Catch) => `**${weight(grams)}**${mark ? ` · ${MARKS[mark]}` : ''}`;
  const headline = catches.length > 1 ? `${catches.length} fish` : fish.name;
  return {
    colour: fish.rare ? RARE_COLOUR : content.places.get(fish.water).colour,
    picture: firstRare ? firstCatchCard(firstRare) : broken[0] && recordCard(broken[0], scene),
    blocks: [
      lines(
        fish.rare ? `## ✨ Rare catch: ${fish.name}!` : `### ${fish.emoji} You caught ${headline}`,
        quip,
        ...(catches.length > 1
          ? catches.map((each) => `${titled(each.fish)} · ${weighed(each)}`)
          : [`⚖️ ${weighed(star)}`]),
        ...broken.map((each) => `🏆 **A new server record:** ${each.fish.name}, ${weight(each.grams)}!`),
        `-# ${number(held(player, fish.id))} ${fish.name} in your bag · ${coins(fish.sellsFor)} each${bait ? ' · 1 bait used' : ''}`,
        readyAt > now && `-# Line ready: ${countdown(readyAt)}`,
      ),
      ...guided(scene, castButtons(scene, 'Cast again'), [catches.some(({ mark }) => mark) && JOURNAL, BAG, PLACES]),
    ],
  };
}
