import type { Translate } from '../../content/words.ts';
import { held } from '../../engine/bag.ts';
import type { EventOf } from '../../engine/core/rule.ts';
import { baitWasted, type Catch, cast, lineNotReady, nextCastAt } from '../../engine/fishing.ts';
import { whereIs } from '../../engine/travel.ts';
import { bitesIn } from '../../engine/waters/bites.ts';
import { BAIT } from '../../engine/world.ts';
import { after, explaining } from '../kit/handlers.ts';
import { BAG, CAST, FORECAST, JOURNAL, PLACES } from '../kit/links.ts';
import { characterName, labelFor, nameOf } from '../kit/people.ts';
import { withWays } from '../kit/refusals.ts';
import {
  type Button,
  beside,
  button,
  details,
  type Illustration,
  lines,
  phrase,
  type Scene,
  type Screen,
} from '../kit/screen.ts';
import { countdown, titled, weight } from '../kit/text.ts';
import { guided } from './guide.ts';

const RARE_COLOUR = 0xffd54a;
const CAST_AGAIN = { ...CAST, label: phrase('cast-again') };

export function castButtons({ player, content, now, t }: Scene, plainCast: Button) {
  const count = held(player, BAIT);
  const isWorthIt = count > 0 && bitesIn(whereIs(player, content).id, player, content, now).rares.length > 0;
  return [plainCast, isWorthIt && button(t('cast-with-bait', { count }), cast({ bait: true }), '🪱')];
}

const firstCatchCard = ({ fish: { id, water, name } }: Catch, { t }: Scene): Illustration => ({
  alt: t('first-catch-card', { fish: name }),
  of: {
    kind: 'first-catch',
    fish: id,
    water,
    name,
    heading: t('first-catch-card.heading'),
    caption: t('first-catch-card.caption'),
  },
});

const recordCard = ({ fish: { id, water, name }, grams }: Catch, caption: string, t: Translate): Illustration => ({
  alt: t('record-card', { fish: name, weight: weight(grams, t) }),
  of: {
    kind: 'record',
    fish: id,
    water,
    name,
    heading: t('record-card.heading'),
    weight: weight(grams, t),
    caption,
  },
});

/** It has a message of its own, which the next cast leaves where it is. */
function legendLanded(scene: Scene, { fish, grams }: Catch, catches: Catch[], quip: string): Screen {
  const { player, t } = scene;
  const values = { name: nameOf(player.id, scene), fish: fish.name, weight: weight(grams, t), coins: fish.sellsFor };
  const others = catches.filter((each) => each.fish !== fish).map((each) => titled(each.fish));
  return {
    colour: RARE_COLOUR,
    isNews: true,
    picture: {
      alt: t('legend-card', { fish: fish.name }),
      of: {
        kind: 'legend',
        fish: fish.id,
        water: fish.water,
        name: fish.name,
        heading: t('legend-card.heading'),
        weight: values.weight,
        caption: labelFor(player, scene),
      },
    },
    blocks: [
      lines(t('catch-legend', values), quip, others.length > 0 && t('catch-legend.also', { fish: others.join(', ') })),
      [CAST_AGAIN, JOURNAL, PLACES].map(beside),
    ],
  };
}

function landed(scene: Scene, { catches, star, broken, bait, errand, quip }: EventOf<typeof cast>): Screen {
  const { player, content, now, t } = scene;
  const { fish } = star;
  const readyAt = nextCastAt(player, scene);
  if (fish.legend) return legendLanded(scene, star, catches, quip);
  const firstRare = catches.find((each) => each.fish.rare && each.mark === 'first');
  const weighed = ({ grams, mark }: Catch) => details(`**${weight(grams, t)}**`, mark && t('catch-mark', { mark }));
  return {
    colour: fish.rare ? RARE_COLOUR : content.places.get(fish.water).colour,
    picture: firstRare
      ? firstCatchCard(firstRare, scene)
      : broken[0] && recordCard(broken[0], characterName(player, scene), t),
    blocks: [
      lines(
        t(fish.rare ? 'catch-rare' : 'catch-common', { emoji: fish.emoji, fish: fish.name, count: catches.length }),
        quip,
        ...(catches.length > 1
          ? catches.map((each) => details(titled(each.fish), weighed(each)))
          : [`⚖️ ${weighed(star)}`]),
        ...broken.map((each) => t('catch-record', { fish: each.fish.name, weight: weight(each.grams, t) })),
        errand && t('errand-run', { left: errand.needed - errand.found }),
        details(
          t('catch-holding', { count: held(player, fish.id), fish: fish.name, coins: fish.sellsFor }),
          bait && t('catch-bait-used'),
        ),
        readyAt > now && t('line-ready', { when: countdown(readyAt) }),
      ),
      ...guided(scene, castButtons(scene, CAST_AGAIN), [catches.some(({ mark }) => mark) && JOURNAL, BAG, PLACES]),
    ],
  };
}

export const fishingScreens = [
  after(cast, landed),
  withWays(baitWasted, CAST, FORECAST),
  explaining(lineNotReady, (scene, { readyAt }) => ({
    colour: whereIs(scene.player, scene.content).colour,
    audience: 'unchanged',
    blocks: [
      scene.t('refusal-line-not-ready', { when: countdown(readyAt) }),
      ...guided(scene, castButtons(scene, CAST_AGAIN), [BAG, PLACES]),
    ],
  })),
];
