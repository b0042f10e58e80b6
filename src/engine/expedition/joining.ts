import { z } from 'zod';
import { gain, held, spend } from '../bag.ts';
import { characterOf, useItem } from '../character/healing.ts';
import { nameCharacter } from '../character/naming.ts';
import { count } from '../core/count.ts';
import { saving } from '../core/records.ts';
import { attempt, outdated, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import { makeMove } from '../gathering/moves.ts';
import { FROM_ELSEWHERE, gameElsewhere, gameGone, moveHere, open, press, wouldHide } from '../gathering/pressing.ts';
import type { Player } from '../player.ts';
import { players } from '../saves/players.ts';
import { requireWelcome } from '../server/settings.ts';
import type { Content } from '../world.ts';
import { TONIC } from '../world.ts';
import { expeditions, HOME_PICK, hasSetOff } from './expeditions.ts';
import { awayAlready, expeditionGame, expeditionOf, tooHurt } from './game.ts';

/** A newcomer can name a character on the way in. */
const asHero = (player: Player, name: string | null, context: Context) =>
  player.character || name === null ? player : nameCharacter.run(player, { name }, context).player;

/** Calls a party together, or brings the player's own to the bottom of the channel. With an `id`, it does only that. */
export const venture = rule(
  'venture',
  { name: z.string().nullable(), id: z.string().nullable() },
  (player, { name, id }, context) => {
    if (id !== null) return moveHere(expeditionGame, id, player, context);
    const own = expeditionOf(player, context.records);
    if (own) {
      const moved = attempt(() => moveHere(expeditionGame, own.id, player, context));
      if (!('refusal' in moved)) return moved;
      const isTied = [gameElsewhere.code, wouldHide.code].includes(moved.refusal.code);
      refuse(isTied ? awayAlready({ id: own.id }) : moved.refusal);
    }
    requireWelcome(player.id, context);
    const called = expeditionGame.create(context, '');
    return open(expeditionGame, called, asHero(player, name, context), context);
  },
);

export const panelFields = { id: z.string(), panel: z.int() };

/** Any later, and a newcomer would take a share of what the others had won. */
const CATCH_UP_ROOMS = 2;

/** Joins with the name from the form. Somebody who was still typing it as the party set off catches up. */
export const join = rule('join', { ...panelFields, name: z.string().nullable() }, (player, args, context) => {
  const hero = asHero(player, args.name, context);
  const faced = context.records.get(expeditions, args.id)?.turns.length ?? 0;
  return hero !== player && faced < CATCH_UP_ROOMS
    ? press(expeditionGame, hero, args, context, (sitting) => sitting.seat())
    : makeMove(expeditionGame, hero, { ...args, round: 0, move: 'join' }, context);
});

export const chooseSite = rule('chooseSite', { ...panelFields, site: z.string() }, (player, args, context) =>
  press(expeditionGame, player, args, context, (sitting) => {
    sitting.requireSeat();
    if (!hasSetOff(sitting.state)) sitting.state = { ...sitting.state, site: context.content.sites.get(args.site).id };
  }),
);

/** It names its round, since a boost is picked for one room's stats and the next roll uses it up. */
export const useSupply = rule(
  'useSupply',
  { ...panelFields, item: z.string(), step: z.int() },
  (player, args, context) =>
    press(expeditionGame, player, args, context, (sitting) => {
      sitting.requireSeat();
      if (args.step !== sitting.gathering.round) refuse(outdated());
      sitting.take({ also: [saving(players, useItem.run(sitting.player, args, context).player)] });
    }),
);

/** What one tonic costs this player: nothing, if they have one. */
export const priceOfTonic = (player: Player, { goods }: Content) =>
  held(player, TONIC) > 0 ? 0 : goods.get(TONIC).price;

/** Drinks a tonic, bought for the `coins` that its button showed, and then calls a party or joins the one with that `id`. */
export const healAndGo = rule(
  'healAndGo',
  { id: z.string().nullable(), coins: z.int() },
  (player, { id, coins }, context) => {
    const isHurt = characterOf(player, context.now).health === 0;
    if (isHurt && coins !== priceOfTonic(player, context.content)) refuse(tooHurt({ id }));
    const stocked = isHurt && coins > 0 ? gain(spend(player, { coins }), { items: { [TONIC]: 1 } }) : player;
    const healed = isHurt ? useItem.run(stocked, { item: TONIC }, context).player : player;
    if (id === null) return venture.run(healed, { name: null, id }, context);
    const joined = join.run(healed, { id, panel: FROM_ELSEWHERE, name: null }, context);
    // Nothing is spent on a party that is no longer there to be joined.
    return joined.also ? joined : refuse(gameGone());
  },
);

/** The buttons of a lobby or a room that 0.2.0 posted. */
export const decide = rule('decide', { ...panelFields, step: z.int(), pick: count }, (player, args, context) => {
  const { id, panel, step, pick } = args;
  const isThisRound = context.records.get(expeditions, id)?.gathering.round === step;
  const move = pick === HOME_PICK && (step === 0 || !isThisRound) ? 'leave' : step === 0 ? 'start' : pick;
  return makeMove(expeditionGame, player, { id, panel, round: step, move }, context);
});
