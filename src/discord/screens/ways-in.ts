import { showing } from '../kit/handlers.ts';
import {
  ADVENTURE,
  AVATAR,
  aloneView,
  CAULDRON,
  CHARACTER,
  EXPEDITION,
  FORECAST,
  friendsView,
  GEAR,
  JOURNAL,
  LEADERBOARD,
  MYSTERY,
  ORDERS,
  OWN_STORIES,
  PLACES,
  PLAN_NIGHT,
  POTIONS,
  PROFILE,
  SERIAL,
  STORIES,
  TALE,
  TRADE,
} from '../kit/links.ts';
import { type Button, lines, type Optional, type Scene, type Screen } from '../kit/screen.ts';
import { guided } from './guide.ts';
import { playingNow } from './playing-now.ts';

const COLOUR = 0x9b6dff;

const present = (buttons: (Optional<Button> | '')[]) => buttons.flatMap((each) => each || []);

/** The side doors that this player has a use for by now. Their commands work from the start. */
export function sideDoors({ player, serverId }: Scene): Button[] {
  const [hasFished, isAvatar] = [player.lastCastAt > 0, player.avatar.rank > 0];
  return present([
    hasFished && JOURNAL,
    hasFished && POTIONS,
    isAvatar && FORECAST,
    isAvatar && GEAR,
    player.character && CHARACTER,
    isAvatar && AVATAR,
    serverId && (isAvatar || player.ladles.length > 0) && CAULDRON,
    serverId && hasFished && LEADERBOARD,
    hasFished && PROFILE,
  ]);
}

export const knowsOrders = ({ player }: Scene) =>
  player.met.includes('orders') || player.orders.total > 0 || player.avatar.rank > 0;

function alone(scene: Scene): Screen {
  const { player, t } = scene;
  return {
    colour: COLOUR,
    blocks: [
      t('way-alone'),
      [POTIONS, player.character ? ADVENTURE : CHARACTER, ORDERS, SERIAL, STORIES],
      ...guided(scene, [PLACES]),
    ],
  };
}

function friends(scene: Scene): Screen {
  const { serverId, t } = scene;
  return {
    colour: COLOUR,
    blocks: [
      ...playingNow(scene),
      lines(t('way-friends'), serverId ? t('way-friends.later') : t('way-friends.no-server')),
      [{ ...STORIES, style: 'primary' }, MYSTERY, TALE, EXPEDITION],
      [serverId !== undefined && { ...PLAN_NIGHT, style: 'success' }, serverId !== undefined && SERIAL],
      {
        menu: t('way-friends.more'),
        options: present([serverId && CAULDRON, serverId && LEADERBOARD, TRADE, OWN_STORIES]),
      },
      [PLACES],
    ],
  };
}

export const waysIn = [showing(aloneView, alone), showing(friendsView, friends)];
