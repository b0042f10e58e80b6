import { channelMention, messageLink } from 'discord.js';
import type { Action } from '../../engine/core/action.ts';
import type { EventOf } from '../../engine/core/rule.ts';
import { isFeature, meet } from '../../engine/guide/introductions.ts';
import { nextStep } from '../../engine/guide/next-step.ts';
import type { NextStep } from '../../engine/guide/step.ts';
import { bringUp, nightAhead } from '../../engine/guide/today.ts';
import { nightNext } from '../../engine/night/running.ts';
import { goodsText } from '../kit/goods.ts';
import { after } from '../kit/handlers.ts';
import {
  CAST,
  CAULDRON,
  CHARACTER,
  CHOOSE_POWER,
  EXPEDITION,
  FORECAST,
  gearItemView,
  goTo,
  MYSTERY,
  ORDERS,
  PLACES,
  STORIES,
} from '../kit/links.ts';
import {
  type Block,
  type Button,
  beside,
  button,
  DIVIDER,
  lines,
  type Optional,
  type Scene,
  type Screen,
} from '../kit/screen.ts';
import { spendButton } from '../kit/spending.ts';
import { countdown, percent, titled } from '../kit/text.ts';
import { goalText } from './serial/goal.ts';

function reasonFor(step: NextStep, scene: Scene): string {
  const { player, content, t } = scene;
  const nameOf = (place: string) => content.places.get(place).name;
  switch (step.to) {
    case 'catch':
      return t('guide-catch', {
        fish: step.fish.name,
        count: step.count,
        water: nameOf(step.fish.water),
        aim: step.aim,
      });
    case 'earn':
      return t('guide-earn', { coins: step.missing, water: nameOf(step.water) });
    case 'discover':
    case 'hunt':
    case 'prosper':
      return t('guide-fish', { to: step.to, water: nameOf(step.water) });
    case 'sell':
      return lines(
        t('guide-sell', { coins: step.coins }),
        Object.keys(step.rare).length > 0 && t('guide-sell.rare', { items: goodsText({ items: step.rare }, scene) }),
      );
    case 'brew':
      return lines(
        t('guide-brew', { potion: step.potion.name }),
        t('brew-takes', { count: step.count, items: goodsText({ items: step.uses }, scene) }),
      );
    case 'deliver':
      return t('guide-deliver', { witch: step.order.witch.name, coins: step.order.coins });
    case 'adventure':
      return t('guide-adventure', { encounter: step.encounter.name, percent: percent(step.odds) });
    case 'meet':
      return t('guide-meet', {
        what: isFeature(step.what) ? step.what : content.places.find(step.what) ? 'water' : 'gear',
      });
    case 'page':
      return t('guide-page', { day: step.day });
    case 'errand':
      return t('guide-errand', { goal: goalText(step.goal, scene) });
    case 'visitor':
      return t('guide-visitor', { name: step.mark.visitor.name });
    case 'bring-up':
      return t('guide-today', { topic: step.topic });
    case 'drink':
      return t('guide-drink', { rank: player.avatar.rank + 1 });
    default:
      return t('guide-other', { to: step.to });
  }
}

function buttonFor(step: NextStep, scene: Scene): Button | false {
  const { player, content, registry, t } = scene;
  const { action } = step;
  if (!action) return CHOOSE_POWER;
  if (action.type === CAST.action.type) return CAST;
  if (typeof action.place === 'string') {
    const [trip, gear] = [goTo(content.places.get(action.place)), content.gear.find(String(action.gear))];
    return gear && action.place === player.location
      ? button(t('gear-use', { gear: gear.name }), action, gear.emoji)
      : { ...trip, action };
  }
  if (registry.isSpending(action)) return spendButton(scene, action);
  const encounter = content.encounters.find(String(action.encounter));
  return encounter
    ? button(encounter.name, action, encounter.emoji)
    : button(t('guide-button', { to: step.to }), action, '✨');
}

const isSame = (a: Action, b: Action) => a === b || (a.type === b.type && JSON.stringify(a) === JSON.stringify(b));

/**
 * The foot of a screen: the next step, then the screen's own rows of buttons. The one blue button always takes that
 * step. It is one of the screen's own if that does the job, so that it stays under the thumb.
 */
export const guided = (scene: Scene, ...rows: Optional<Button>[][]) => guidedTo(nextStep(scene), scene, rows);

export function guidedTo(step: NextStep, scene: Scene, rows: Optional<Button>[][]): Block[] {
  const suggested = buttonFor(step, scene);
  const takesStep = (each: Optional<Button>) => each && suggested && isSame(each.action, suggested.action);
  const existing = rows.find((row) => row.some(takesStep))?.find(takesStep);
  const blue = (each: Button): Button => ({ ...each, style: 'primary' });
  return [
    DIVIDER,
    reasonFor(step, scene),
    [!existing && suggested && blue(suggested)],
    ...rows.map((row) => row.map((each) => (each && each === existing ? blue(each) : each))),
  ];
}

const FEATURE_BUTTONS = {
  orders: ORDERS,
  character: CHARACTER,
  stories: STORIES,
  expedition: EXPEDITION,
  cauldron: CAULDRON,
};

const pitch = (text: string, way: Optional<Button>, other?: Button): Screen => ({
  colour: 0x9b6dff,
  blocks: [text, [way && { ...way, style: 'primary' }, other, PLACES]],
});

function introduction({ content, t }: Scene, { what }: EventOf<typeof meet>): Screen {
  if (isFeature(what)) return pitch(t('introduction', { what }), FEATURE_BUTTONS[what]);
  const water = content.places.find(what);
  if (water)
    return pitch(
      lines(t('introduction.water', { water: titled(water) }), water.blurb, t('introduction.far')),
      goTo(water),
      FORECAST,
    );
  const gear = content.gear.get(what);
  return pitch(
    lines(t('introduction.gear', { gear: titled(gear) }), gear.blurb),
    button(t('introduction.look'), gearItemView({ gear: what }), '🧰'),
  );
}

/** Only a night in this very channel is joined from here. Discord opens a link just for those who can see its channel. */
function nightPitch(scene: Scene): Screen {
  const { serverId = '', t } = scene;
  const night = nightAhead(scene);
  if (!night) return scene.registry.viewOf(scene, PLACES.action);
  const { channelId = '', messageId } = night.address;
  const link = messageId ? messageLink(channelId, messageId, serverId) : channelMention(channelId);
  const canJoin = night.stage === 'playing' && channelId === scene.channelId;
  const text = t('today-night', { stage: night.stage, when: countdown(night.at), link });
  return canJoin
    ? pitch(text, beside(button(t('night-go'), nightNext({ id: night.id }), '🌙')))
    : { colour: 0x9b6dff, blocks: [text, ...guided(scene, [PLACES])] };
}

function broughtUp(scene: Scene, { topic }: EventOf<typeof bringUp>): Screen {
  if (topic === 'night') return nightPitch(scene);
  if (topic === 'cauldron') return scene.registry.viewOf(scene, CAULDRON.action);
  return pitch(scene.t('today', { topic }), topic === 'expedition' ? EXPEDITION : MYSTERY);
}

export const guideScreens = [after(meet, introduction), after(bringUp, broughtUp)];
