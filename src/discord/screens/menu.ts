import { awaySince, recordsLost } from '../../engine/absence.ts';
import { cauldronOf, percentFull } from '../../engine/cauldron/cauldrons.ts';
import { actionType } from '../../engine/core/action.ts';
import { dayOf } from '../../engine/core/calendar.ts';
import { sum } from '../../engine/core/sum.ts';
import { ordersOn, streakOn } from '../../engine/orders.ts';
import { brewHere } from '../../engine/serial/town.ts';
import { whereIs } from '../../engine/travel.ts';
import { isOpenTo, spotsFor } from '../../engine/waters/bites.ts';
import { netOf } from '../../engine/waters/net.ts';
import { purse } from '../kit/goods.ts';
import { showing } from '../kit/handlers.ts';
import { ADVENTURE, ALONE, BAG, FRIENDS, helpView, menuView, ORDERS, placeButton } from '../kit/links.ts';
import { nameOf } from '../kit/people.ts';
import { button, details, lines, privately, type Scene, type Screen } from '../kit/screen.ts';
import { weight } from '../kit/text.ts';
import { omenLine } from './cauldron.ts';
import { guided, guideScreens } from './guide.ts';
import { playingNow } from './playing-now.ts';
import { activityButtons } from './travel.ts';
import { weatherText } from './waters.ts';
import { knowsOrders, sideDoors, waysIn } from './ways-in.ts';

const closeView = actionType('close', {});

const RECORDS_TOLD = 3;

/** What has changed since the player was last here. */
function news(scene: Scene, since: number): string {
  const { player, content, serverId, now, t } = scene;
  const [net, [best], day] = [netOf(player, scene), spotsFor(player, content, now), dayOf(now)];
  const open = ordersOn(day, player, content).filter(({ filled }) => !filled);
  const streak = streakOn(day, player);
  const cauldron = serverId && cauldronOf(serverId, scene);
  const lost = recordsLost(player, since, scene).slice(0, RECORDS_TOLD);
  return lines(
    t('news-title'),
    net.count > 0 && t('news-net', { count: net.count, holds: net.holds }),
    open.length > 0 && t('news-orders', { count: open.length, coins: sum(open.map(({ coins }) => coins)) }),
    open.length > 0 && player.orders.total > 0 && t('news-streak', { streak }),
    best && t('news-weather', { water: best.water.name, weather: weatherText(best.water.id, now, scene) }),
    ...lost.map(({ fish, userId, score }) =>
      t('news-record', {
        name: nameOf(userId, scene),
        fish: content.fish.find(fish)?.name ?? fish,
        weight: weight(score, t),
      }),
    ),
    cauldron &&
      percentFull(cauldron) > 0 &&
      t('news-cauldron', { brew: brewHere(cauldron.week, scene).name, percent: percentFull(cauldron) }),
  );
}

/** A newcomer's has fourteen things at most, counting the places. More appear as they become useful. */
function menu(scene: Scene): Screen {
  const { player, content, now, t } = scene;
  const here = whereIs(player, content);
  const since = awaySince(player, now);
  const [more, help] = [sideDoors(scene), button(t('menu-help'), helpView(), '❓')];
  return {
    colour: here.colour,
    blocks: [
      ...playingNow(scene),
      since !== undefined && news(scene, since),
      lines(
        t('menu-title', { emoji: here.emoji, place: here.name }),
        player.lastCastAt === 0 && t('menu-welcome'),
        details(purse(scene), t('menu-carried', { count: sum(Object.values(player.bag)) })),
        omenLine(scene),
      ),
      ...guided(scene, player.lastCastAt > 0 ? activityButtons(here, scene).slice(0, 1) : []),
      {
        menu: t('menu-places'),
        options: content.places.all.filter((place) => isOpenTo(player, place)).map(placeButton),
      },
      [ALONE, FRIENDS],
      [player.character && ADVENTURE, knowsOrders(scene) && ORDERS],
      more.length > 0 && { menu: t('menu-more'), options: [...more, help] },
      [BAG, more.length === 0 && help, button(t('menu-close'), closeView())],
    ],
  };
}

export const menuScreens = [
  showing(menuView, menu),
  // The Places button of a trade offer from the first release.
  showing(actionType('menuAside', {}), (scene) => privately(menu(scene))),
  showing(closeView, ({ t }) => ({ blocks: [t('menu-closed')] }), { forGuests: menuView() }),
  ...waysIn,
  ...guideScreens,
];
