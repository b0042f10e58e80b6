import { held } from '../../engine/bag.ts';
import {
  type Cauldron,
  type Ingredient,
  levelOf,
  PART,
  percentFull,
  STAGES,
  stageHere,
  stageOf,
} from '../../engine/cauldron/cauldrons.ts';
import {
  COINS_A_LADLE,
  cauldronHere,
  claimBrew,
  give,
  givenIn,
  handful,
  hasEnough,
  newBrew,
  noBrewReward,
  partDone,
} from '../../engine/cauldron/giving.ts';
import { startOfWeek, weekOf } from '../../engine/core/calendar.ts';
import type { EventOf } from '../../engine/core/rule.ts';
import { brewHere, chapterStageHere } from '../../engine/serial/town.ts';
import { itemName, purse } from '../kit/goods.ts';
import { after, showing } from '../kit/handlers.ts';
import { inCommon } from '../kit/languages.ts';
import { CAULDRON, cauldronView, PLACES, tripsFor } from '../kit/links.ts';
import { nameOf } from '../kit/people.ts';
import { withWays } from '../kit/refusals.ts';
import type { Button } from '../kit/screen.ts';
import { button, details, type Illustration, lines, type Scene, type Screen, withNotice } from '../kit/screen.ts';
import { spendButton } from '../kit/spending.ts';
import { bar, countdown, titled } from '../kit/text.ts';

/** What the whole server sees of its cauldron, once that has reached a stage. */
export function omenLine(scene: Scene): string | undefined {
  const brew = brewHere(weekOf(scene.now), scene);
  const omen = brew.omens[stageHere(scene) - 1];
  return omen && `-# ${brew.emoji} ${omen}`;
}

/** In twentieths, so that a crowd's gifts share a few drawings. */
const roughly = (level: number) => Math.floor(level * 20) / 20;

function cauldronCard(cauldron: Cauldron, scene: Scene): Illustration {
  const { t } = scene;
  const { name, colour } = brewHere(cauldron.week, scene);
  const [level, stage] = [levelOf(cauldron), stageOf(cauldron)];
  const ingredients = cauldron.ingredients.map(({ item, given, needed }) => ({ item, level: roughly(given / needed) }));
  const caption = t('cauldron-card.caption', { stage, stages: STAGES });
  return {
    alt: t('cauldron-card', { brew: name, percent: percentFull(cauldron) }),
    of: {
      kind: 'cauldron',
      name,
      colour,
      level: Math.max(roughly(level), stage / STAGES),
      stage,
      caption,
      ingredients,
    },
  };
}

function cauldronScreen(scene: Scene): Screen {
  const { player, content, t } = scene;
  const cauldron = cauldronHere(scene);
  const { week, ingredients, helpers } = cauldron;
  const [brew, stage, given] = [brewHere(week, scene), stageOf(cauldron), givenIn(week, player)];
  const chapterStage = chapterStageHere(scene) ?? stage;
  // Everybody can press it, and it is drawn for whoever did last.
  const name = nameOf(player.id, scene);
  const entry = ({ item, given, needed, ladles }: Ingredient) =>
    lines(
      t('cauldron-ingredient', { item: itemName(item, scene), given, needed }),
      given < needed &&
        t('cauldron-ingredient.open', { bar: bar(given, needed, 8), count: held(player, item), ladles }),
    );
  const gift = (ingredient: Ingredient) => {
    const most = handful(ingredient);
    const action = give({ week, item: ingredient.item, most });
    const { name = ingredient.item, emoji } = content.items.find(ingredient.item) ?? {};
    const forFriends = !scene.isAside && button(t('cauldron-give.up-to', { count: most, item: name }), action, emoji);
    return most > 0 && (spendButton(scene, action) || forFriends);
  };
  const isBlue = (each: Button | false) => each && each.style === 'primary';
  const isShared = helpers > Number(given > 0) && !scene.isAside;
  const lacking = ingredients.filter(
    (each) => each.given < each.needed && given < PART && held(player, each.item) === 0,
  );
  return {
    colour: brew.colour,
    picture: cauldronCard(cauldron, scene),
    blocks: [
      lines(
        `## ${titled(brew)}`,
        stage > 0 ? brew.omens[stage - 1] : brew.blurb,
        t('cauldron-level', {
          percent: percentFull(cauldron),
          helpers,
          when: countdown(startOfWeek(week + 1)),
        }),
        chapterStage !== stage && t('cauldron-chapter', { stage: chapterStage }),
      ),
      lines(...ingredients.map(entry)),
      lines(
        t('cauldron-part', { name, given, part: PART }),
        t('cauldron-terms', { coins: COINS_A_LADLE }),
        stage > 0 && t('expedition-blessed', { stage }),
        stage < STAGES && t('cauldron-next', { stage }),
      ),
      [
        spendButton(scene, claimBrew()) ||
          (stage > 0 && isShared && button(t('cauldron-claim.own'), claimBrew(), '🪙')),
        ...ingredients.map(gift).sort((a, b) => Number(isBlue(b)) - Number(isBlue(a))),
      ],
      [
        ...tripsFor(
          lacking.map(({ item }) => item),
          content,
        ),
        PLACES,
      ],
    ],
  };
}

function given(scene: Scene, { item, quantity, isNewStage }: EventOf<typeof give>): Screen {
  const { player, t } = scene;
  const stage = stageOf(cauldronHere(scene));
  const news = t('cauldron-given', { name: nameOf(player.id, scene), count: quantity, item: itemName(item, scene) });
  return withNotice(lines(isNewStage && t('cauldron-stage', { stage }), news), cauldronScreen(scene));
}

const claimed = (scene: Scene, coins: number) =>
  withNotice(
    details(scene.t('cauldron-claimed', { name: nameOf(scene.player.id, scene), coins }), purse(scene)),
    cauldronScreen(scene),
  );

/** A copy that only one person sees is in their own language. */
const forReaders = (scene: Scene, draw: (scene: Scene) => Screen) =>
  scene.isAside || scene.isForcedPrivate ? draw(scene) : inCommon(scene, draw);

/** A friend's press changes the message for all, and leaves its other buttons to their owner. */
const pressedByAnybody = (scene: Scene, draw: (scene: Scene) => Screen): Screen => ({
  ...forReaders(scene, draw),
  ownerId: scene.ownerId,
  // Friends' gifts that arrive together must not leave the lower level showing.
  ...(scene.messageId && scene.ownerId !== scene.player.id && { live: { key: scene.messageId, revision: scene.now } }),
});

const FOR_GUESTS = { forGuests: 'open' } as const;

export const cauldronScreens = [
  showing(cauldronView, (scene) => forReaders(scene, cauldronScreen)),
  after(give, (scene, event) => pressedByAnybody(scene, (common) => given(common, event)), {
    ...FOR_GUESTS,
    spendButton: ({ content, t }, { item, quantity }, { week }) => {
      const { name = item, emoji } = content.items.find(item) ?? {};
      return button(
        t('cauldron-give', { count: quantity, item: name }),
        give({ week, item, most: quantity }),
        emoji,
        'primary',
      );
    },
  }),
  after(claimBrew, (scene, { coins }) => pressedByAnybody(scene, (common) => claimed(common, coins)), {
    ...FOR_GUESTS,
    spendButton: ({ t }, { coins }) => button(t('cauldron-claim', { coins }), claimBrew(), '🪙', 'success'),
  }),
  ...[newBrew, hasEnough, partDone, noBrewReward].map((refusal) => withWays(refusal, CAULDRON)),
];
