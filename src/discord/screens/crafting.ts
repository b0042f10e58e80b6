import type { EventOf } from '../../engine/act.ts';
import { missingFor, timesBrewed } from '../../engine/crafting.ts';
import { held, type Player } from '../../engine/player.ts';
import { whereIs } from '../../engine/travel.ts';
import { AVATAR_POTION, HOME, type Potion, sourceOf } from '../../engine/world.ts';
import type { View } from '../actions.ts';
import { type Button, button, lines, type Optional, type Scene, type Screen, withNotice } from '../screen.ts';
import { coins, number, titled } from '../text.ts';
import { guided } from './next-step.ts';
import { goTo, PLACES, tripsFor } from './parts.ts';

export function readiness(player: Player, potion: Potion): string {
  const { length } = potion.recipe;
  const missing = missingFor(player, potion).length;
  return missing === 0 ? 'ready to craft' : `${length - missing} of ${length} materials`;
}

export function potions(scene: Scene, extra?: Optional<Button>): Screen {
  const { player, content } = scene;
  const entry = (potion: Potion) => {
    const owned = held(player, potion.id);
    return `${titled(potion)} · ${owned > 0 ? `**${number(owned)} in your bag** · ` : ''}${readiness(player, potion)}`;
  };
  const open = ({ id, name, emoji }: Potion) =>
    button(name.replace(/ Potion$/, ''), { type: 'recipe', potion: id }, emoji);
  return {
    colour: content.places.get(HOME).colour,
    blocks: [
      lines("## ⚗️ The witches' potions", ...content.potions.all.map(entry)),
      ...guided(scene, content.potions.all.map(open), [extra, PLACES]),
    ],
  };
}

const craftButton = (player: Player, { id }: Potion, label: string) =>
  button(label, { type: 'craft', potion: id, brewed: timesBrewed(player, id) }, '⚗️', 'success');

export function recipe({ player, content }: Scene, view: View<'recipe'>): Screen {
  const potion = content.potions.get(view.potion);
  const home = content.places.get(HOME);
  const missing = missingFor(player, potion);
  const away = missing.length === 0 && whereIs(player, content) !== home;
  const material = (id: string) => {
    const item = content.items.get(id);
    const place = content.places.get(sourceOf(item)).name;
    const source = { fish: `Rare catch at ${place}`, potion: `Crafted in ${place}`, good: `Sold at ${place}` }[
      item.kind
    ];
    return lines(
      `${missing.includes(id) ? '▫️' : '✅'} **${item.name}** · you have ${number(held(player, id))}`,
      `-# ${source}${'price' in item ? ` for ${coins(item.price)}` : ''}`,
    );
  };
  return {
    colour: home.colour,
    blocks: [
      lines(`## ${titled(potion)}`, potion.blurb),
      lines('It takes one of each:', ...potion.recipe.map(material)),
      away && 'You have it all. The cauldron is in Geffen.',
      [craftButton(player, potion, 'Craft'), button('Cancel', { type: 'potions' })],
      [...tripsFor(missing, content), away && goTo(home), PLACES],
    ],
  };
}

export function crafted(scene: Scene, { potion }: EventOf<'craft'>): Screen {
  const news =
    potion.id === AVATAR_POTION
      ? lines(
          `# ${potion.emoji} You crafted ${potion.name}!`,
          'All over Geffen, witches put down their spoons and stare.',
        )
      : lines(`### ${potion.emoji} You crafted ${potion.name}`, potion.blurb);
  const again =
    missingFor(scene.player, potion).length === 0 && craftButton(scene.player, potion, `Craft 1 more ${potion.name}`);
  const { id, name } = potion;
  return {
    ...withNotice(news, potions(scene, again)),
    picture: { alt: `A card of ${name}, glowing in its bottle`, of: { kind: 'potion', potion: id, name } },
  };
}
