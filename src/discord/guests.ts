import { rules } from '../engine/act.ts';
import { type Action, isDeed, isView } from './actions.ts';
import { privately, type Screen, withNotice } from './screen.ts';

export const isOpenToGuests = (action: Action) => isDeed(action) && rules[action.type].openToGuests;

/**
 * What any other button does for a guest. They may look at their own game through it, but it never spends or
 * changes anything: they pressed it while looking at another player's bag.
 */
export function asGuest(action: Action): Action {
  if (action.type === 'read' || action.type === 'reread') return { type: 'stories', mode: null, page: 0 };
  return (isView(action) && action.type !== 'close') || action.type === 'leaderboard' || action.type === 'offers'
    ? action
    : { type: 'menu' };
}

export const forGuest = (screen: Screen) =>
  privately(withNotice("-# That panel is another player's. This one is all yours.", screen));
