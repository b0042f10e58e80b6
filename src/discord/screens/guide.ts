import { drink } from '../../engine/avatar/ranks.ts';
import type { Action } from '../../engine/core/action.ts';
import { nextStep, type Step } from '../../engine/guide.ts';
import { buy, commonCatch, sell, sellCommon } from '../../engine/shop.ts';
import { whereIs } from '../../engine/travel.ts';
import { HOME, SHOP } from '../../engine/world.ts';
import { CAST, CHOOSE_POWER, goTo, recipeView } from '../kit/links.ts';
import { type Block, type Button, button, DIVIDER, type Optional, type Scene } from '../kit/screen.ts';
import { spendButton } from '../kit/spending.ts';

/** The words for a step, where it is taken, and its button once the player is there. */
function describe(step: Step, scene: Scene): { text: string; place?: string; take: () => Button | false } {
  const { player, content, t } = scene;
  const atShop = (text: string, action: Action) => ({ text, place: SHOP, take: () => spendButton(scene, action) });
  switch (step.to) {
    case 'catch': {
      const { fish, potion } = step;
      const water = content.places.get(fish.water).name;
      return {
        text: t('guide-catch', { fish: fish.name, water, potion: potion.name }),
        place: fish.water,
        take: () => CAST,
      };
    }
    case 'earn':
      return { text: t('guide-earn', { coins: step.missing }), place: step.water, take: () => CAST };
    case 'sell-common':
      return atShop(t('guide-sell-common', { coins: commonCatch(player, content).coins }), sellCommon());
    case 'sell-spare':
      return atShop(t('guide-sell-spare', { fish: step.fish.name }), sell({ item: step.fish.id, quantity: 1 }));
    case 'buy':
      return atShop(
        t('guide-buy', { item: step.good.name, coins: step.good.price }),
        buy({ item: step.good.id, quantity: 1 }),
      );
    case 'drink':
      return {
        text: t('guide-drink', { rank: player.avatar.rank + 1 }),
        take: () => spendButton(scene, drink({ rank: null })),
      };
    case 'grow':
      return { text: t('guide-grow'), take: () => CHOOSE_POWER };
    case 'craft': {
      const { id, name, emoji } = step.potion;
      return {
        text: t('guide-craft', { potion: name }),
        place: HOME,
        take: () => button(name, recipeView({ potion: id }), emoji),
      };
    }
  }
}

const isSame = (a: Action, b: Action) => a.type === b.type && JSON.stringify(a) === JSON.stringify(b);

/**
 * The foot of a screen: the next step toward the Avatar Potion, then the screen's own rows of buttons. The one blue
 * button always takes that step. It is one of the screen's own if that does the job, so that it stays under the thumb.
 */
export function guided(scene: Scene, ...rows: Optional<Button>[][]): Block[] {
  const { player, content } = scene;
  const { text, place, take } = describe(nextStep(player, content), scene);
  const suggested = !place || whereIs(player, content).id === place ? take() : goTo(content.places.get(place));
  const existing = rows.flat().find((each) => each && suggested && isSame(each.action, suggested.action));
  const blue = (each: Button): Button => ({ ...each, style: 'primary' });
  return [
    DIVIDER,
    text,
    [!existing && suggested && blue(suggested)],
    ...rows.map((row) => row.map((each) => (each && each === existing ? blue(each) : each))),
  ];
}
