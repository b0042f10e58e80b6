import { nextStep, type Step } from '../../engine/guide.ts';
import { commonCatch } from '../../engine/shop.ts';
import { whereIs } from '../../engine/travel.ts';
import { HOME, STORE } from '../../engine/world.ts';
import type { Action } from '../actions.ts';
import { type Block, type Button, button, DIVIDER, type Optional, type Scene } from '../screen.ts';
import { coins } from '../text.ts';
import { goTo } from './parts.ts';
import { spendButton } from './spending.ts';

export const CAST = button('Cast a line', { type: 'fish', bait: false }, '🎣');

export const CHOOSE_POWER = button('Choose a power', { type: 'avatar' }, '🌟');

function describe(step: Step, scene: Scene): { text: string; place?: string; deed: () => Button | false } {
  const { player, content } = scene;
  switch (step.to) {
    case 'catch':
      return {
        text: `catch the rare ${step.fish.name} at ${content.places.get(step.fish.water).name}, for the ${step.potion.name}`,
        place: step.fish.water,
        deed: () => CAST,
      };
    case 'earn':
      return {
        text: `catch ${coins(step.missing)}' worth of fish to pay for materials`,
        place: step.water,
        deed: () => CAST,
      };
    case 'sell-common':
      return {
        text: `sell your common fish for ${coins(commonCatch(player, content).coins)}, to pay for materials`,
        place: STORE,
        deed: () => spendButton(scene, { type: 'sellCommon' }),
      };
    case 'sell-spare':
      return {
        text: `sell a spare ${step.fish.name}, to pay for materials`,
        place: STORE,
        deed: () => spendButton(scene, { type: 'sell', item: step.fish.id, quantity: 1 }),
      };
    case 'buy':
      return {
        text: `buy ${step.good.name} for ${coins(step.good.price)}`,
        place: STORE,
        deed: () => spendButton(scene, { type: 'buy', item: step.good.id, quantity: 1 }),
      };
    case 'drink':
      return {
        text: `drink Ymir's Avatar Potion, and become ${player.avatar.rank > 0 ? `rank ${player.avatar.rank + 1}` : 'the Avatar'}`,
        deed: () => spendButton(scene, { type: 'drink', rank: null }),
      };
    case 'grow':
      return { text: 'choose a power to grow', deed: () => CHOOSE_POWER };
    case 'craft':
      return {
        text: `you have all you need for ${step.potion.name}`,
        place: HOME,
        deed: () => button(step.potion.name, { type: 'recipe', potion: step.potion.id }, step.potion.emoji),
      };
  }
}

const same = (a: Action, b: Action) => a.type === b.type && JSON.stringify(a) === JSON.stringify(b);

/**
 * The foot of a screen: the next step toward the Avatar Potion, then the screen's own rows of buttons. The one blue
 * button always takes that step. It is one of the screen's own if that does the job, so that it stays under the thumb.
 */
export function guided(scene: Scene, ...rows: Optional<Button>[][]): Block[] {
  const { player, content } = scene;
  const { text, place, deed } = describe(nextStep(player, content), scene);
  const suggested = !place || whereIs(player, content).id === place ? deed() : goTo(content.places.get(place));
  const existing = rows.flat().find((each) => each && suggested && same(each.action, suggested.action));
  const blue = (each: Button): Button => ({ ...each, style: 'primary' });
  return [
    DIVIDER,
    `🧭 **Next:** ${text}.`,
    [!existing && suggested && blue(suggested)],
    ...rows.map((row) => row.map((each) => (each && each === existing ? blue(each) : each))),
  ];
}
