import { z } from 'zod';
import { held } from '../bag.ts';
import { dayOf } from '../core/calendar.ts';
import { outdated, refuse } from '../core/refusal.ts';
import { rule } from '../core/rule.ts';
import { hasLevel, isOutdone, owns } from '../gear.ts';
import { ordersOn } from '../orders.ts';
import { havingMet } from '../player.ts';
import { fishOf, isFound, isOpenTo } from '../waters/bites.ts';
import { isFar } from '../world.ts';
import type { Outlook } from './step.ts';

const hasOrderInBag = ({ player, content, now }: Outlook) =>
  ordersOn(dayOf(now), player, content).some(
    ({ item, quantity }) => item.kind === 'fish' && !item.rare && held(player, item.id) >= quantity,
  );

/** Each part of the game, with the moment to mention it to somebody who has not found it by themselves. */
const FEATURES = {
  orders: (outlook: Outlook) =>
    outlook.player.orders.total === 0 && (outlook.player.avatar.rank > 0 || hasOrderInBag(outlook)),
  character: ({ player }: Outlook) => !player.character && Object.keys(player.brewed).length > 1,
  stories: ({ player }: Outlook) => player.avatar.rank >= 2 && !player.feats.ending,
  expedition: ({ player }: Outlook) => player.avatar.rank >= 3 && player.expedition === null,
  cauldron: ({ player, serverId }: Outlook) =>
    player.avatar.rank >= 4 && serverId !== undefined && player.ladles.length === 0,
};

type Feature = keyof typeof FEATURES;
export const isFeature = (what: string): what is Feature => Object.hasOwn(FEATURES, what);

/** A feature, a water that has opened, or gear that can be paid for twice over. Each comes up once. */
export function nextIntroduction(outlook: Outlook): string | undefined {
  const { player, content } = outlook;
  const isNews = (what: string) => !player.met.includes(what);
  const water = content.places.all.find(
    (place) =>
      isFar(place) &&
      isOpenTo(player, place) &&
      isNews(place.id) &&
      !fishOf(content, place.id).some((fish) => isFound(player, fish)),
  );
  const gear = content.gear.all.find(
    (each) =>
      player.avatar.rank > 0 &&
      player.coins >= 2 * each.price &&
      !owns(player, each) &&
      !isOutdone(each, player, content) &&
      hasLevel(each.level, player) &&
      isNews(each.id),
  );
  return (
    Object.entries(FEATURES).find(([what, isTime]) => isNews(what) && isTime(outlook))?.[0] ?? water?.id ?? gear?.id
  );
}

/** Only notes that it has been said, so that the blue button moves on whether or not the player takes it up. */
export const meet = rule('meet', { what: z.string() }, (player, { what }, { content }) => {
  if (!isFeature(what) && !content.places.find(what) && !content.gear.find(what)) refuse(outdated());
  return { player: havingMet(what, player), event: { what } };
});
