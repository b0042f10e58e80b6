import { z } from 'zod';
import { type Action, actionType } from '../../engine/core/action.ts';
import { venture } from '../../engine/expedition/joining.ts';
import { cast } from '../../engine/fishing.ts';
import { callMystery } from '../../engine/mystery/game.ts';
import { modeSchema } from '../../engine/story/progress.ts';
import { callTale } from '../../engine/tale/game.ts';
import { travel } from '../../engine/travel.ts';
import { type Content, HOME, type Item, type Place, RELIC, sourceOf } from '../../engine/world.ts';
import { type Button, beside, button, phrase } from './screen.ts';

/* The views that several features lead to, and their buttons. With these in one place, no two screens import each other. */

/** For a view with a list that can outgrow a message. */
export const pageField = z.int().nonnegative().default(0);

export const menuView = actionType('menu', {});
export const bagView = actionType('bag', { page: pageField });
export const shopView = actionType('store', {});
export const shelfView = actionType('shelf', { side: z.enum(['buy', 'sell']), page: pageField });
export const potionsView = actionType('potions', { page: pageField });
export const recipeView = actionType('recipe', { potion: z.string() });
export const storiesView = actionType('stories', { mode: modeSchema.nullable(), page: pageField });
export const ownStoriesView = actionType('ownStories', { page: pageField });
export const writeView = actionType('write', {});
export const statusView = actionType('status', {});
export const encountersView = actionType('encounters', { page: pageField });
export const suppliesView = actionType('supplies', { page: pageField });
export const avatarView = actionType('avatar', {});
export const ordersView = actionType('orders', {});
export const journalView = actionType('journal', {
  tab: z.enum(['fish', 'feats', 'achievements', 'cases']),
  page: pageField,
});
export const leaderboardView = actionType('leaderboard', { board: z.string() });
export const cauldronView = actionType('cauldron', {});
export const profileView = actionType('profile', {
  of: z
    .string()
    .regex(/^\d{1,20}$/)
    .nullable(),
});
export const forecastView = actionType('forecast', {});
export const gearView = actionType('gear', { shelf: z.enum(['tackle', 'rod', 'net', 'finery']), page: pageField });
export const gearItemView = actionType('gearItem', { gear: z.string() });
export const offersView = actionType('offers', { page: pageField });
export const helpView = actionType('help', {});
export const aloneView = actionType('alone', {});
export const friendsView = actionType('friends', {});
/** With no story named, it is about the serial that is running, or else the first season. */
export const dailyView = actionType('daily', { story: z.string().nullable() });
export const planNightForm = actionType('planNightForm', { isWeekly: z.boolean() });
export const privacyView = actionType('privacy', {});

export const PLACES = button(phrase('link-places'), menuView(), '🗺️');
export const BAG = button(phrase('link-bag'), bagView({ page: 0 }), '🎒');
export const SHOP_FRONT = button(phrase('link-shop'), shopView(), '🏪');
export const SELL = button(phrase('link-sell'), shelfView({ side: 'sell', page: 0 }), '🪙');
export const POTIONS = button(phrase('link-potions'), potionsView({ page: 0 }), '⚗️');
export const STORIES = button(phrase('link-stories'), storiesView({ mode: null, page: 0 }), '📖');
export const OWN_STORIES = button(phrase('link-own-stories'), ownStoriesView({ page: 0 }), '✍️');
export const WRITE = button(phrase('link-write'), writeView(), '📝');
export const CHARACTER = button(phrase('link-character'), statusView(), '🧙');
export const ADVENTURE = button(phrase('link-adventure'), encountersView({ page: 0 }), '⚔️');
export const USE_ITEM = button(phrase('link-supplies'), suppliesView({ page: 0 }), '🧪');
export const AVATAR = button(phrase('link-avatar'), avatarView(), '🌟');
export const CHOOSE_POWER = button(phrase('link-choose-power'), avatarView(), '🌟');
export const ORDERS = button(phrase('link-orders'), ordersView(), '📜');
export const JOURNAL = button(phrase('link-journal'), journalView({ tab: 'fish', page: 0 }), '📗');
export const LEADERBOARD = button(phrase('link-leaderboard'), leaderboardView({ board: 'week' }), '🏆');
/** Anybody may press it, so it must not take over the message that it is on. */
export const EXPEDITION = beside(button(phrase('link-expedition'), venture({ name: null, id: null }), '🏮'));
export const MYSTERY = beside(button(phrase('link-mystery'), callMystery(), '🔍'));
export const TALE = beside(button(phrase('link-tale'), callTale(), '🪶'));
export const ALONE = button(phrase('link-alone'), aloneView(), '🎣');
export const FRIENDS = button(phrase('link-friends'), friendsView(), '👥');
export const SERIAL = button(phrase('link-serial'), dailyView({ story: null }), '🗓️');
export const PLAN_NIGHT = button(phrase('link-plan-night'), planNightForm({ isWeekly: false }), '🌙');
export const CAULDRON = button(phrase('link-cauldron'), cauldronView(), '🍲');
export const PROFILE = button(phrase('link-profile'), profileView({ of: null }), '🪪');
export const FORECAST = button(phrase('link-forecast'), forecastView(), '🌦️');
export const GEAR = button(phrase('link-gear'), gearView({ shelf: 'tackle', page: 0 }), '🧰');
export const TRADE = button(phrase('link-trade'), offersView({ page: 0 }), '🤝');
export const CAST = button(phrase('link-cast'), cast({ bait: false }), '🎣');

export const cancel = (action: Action) => button(phrase('link-cancel'), action);

export const placeButton = ({ id, name, emoji }: Place) => button(name, travel({ place: id }), emoji);

export const goTo = (place: Place, style?: Button['style']): Button => ({
  ...placeButton(place),
  label: (t) => t('link-go-to', { place: place.name }),
  style,
});

/** One button for each place where these items are to be had. */
export function tripsFor(items: string[], content: Content): Button[] {
  // The shop has relics too, but at a price that no order repays.
  const isLoot = ({ id, kind }: Item) => id === RELIC || kind === 'find';
  const wanted = content.items.all.filter(({ id }) => items.includes(id));
  const places = new Set(wanted.filter((item) => !isLoot(item)).map(sourceOf));
  const trips = [...places].map((id) => (id === HOME ? POTIONS : goTo(content.places.get(id))));
  return wanted.some(isLoot) ? [...trips, ADVENTURE] : trips;
}

/** One page of a list that could outgrow a message, and the buttons that turn it. */
export function paged<Entry>(entries: readonly Entry[], size: number, wanted: number, open: (page: number) => Action) {
  const last = Math.max(0, Math.ceil(entries.length / size) - 1);
  const page = Math.min(wanted, last);
  return {
    shown: entries.slice(page * size, (page + 1) * size),
    turn: [
      page > 0 && button(phrase('link-previous'), open(page - 1), '◀️'),
      page < last && button(phrase('link-more'), open(page + 1), '▶️'),
    ],
  };
}
