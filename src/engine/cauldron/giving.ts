import { z } from 'zod';
import { gain, held, spend } from '../bag.ts';
import { saving } from '../core/records.ts';
import { refusal, refuse } from '../core/refusal.ts';
import { type Context, rule } from '../core/rule.ts';
import { sum } from '../core/sum.ts';
import type { Player } from '../player.ts';
import { withFeatOnce } from '../player.ts';
import { requireWelcome } from '../server/settings.ts';
import {
  type Cauldron,
  cauldronOf,
  cauldrons,
  type Ingredient,
  isPartOf,
  PART,
  STAGES,
  stageOf,
  WEEKS_TO_CLAIM,
} from './cauldrons.ts';

/** For each ladle given, at each stage reached. */
export const COINS_A_LADLE = 50;
/** So that one tap cannot spend a whole part on one thing. */
const LADLES_A_GIFT = PART / 4;
/** Parts that a save holds at once, over all servers and weeks. */
const MAX_CAULDRONS = 80;

export const cauldronInServer = refusal('cauldron-in-server');
export const newBrew = refusal('new-brew');
export const hasEnough = refusal('has-enough');
export const partDone = refusal('part-done');
export const tooManyCauldrons = refusal<{ most: number }>('too-many-cauldrons');
export const noBrewReward = refusal('no-brew-reward');

/** For giving and claiming, where a damaged cauldron must not pass for an empty one. */
export function cauldronHere(context: Omit<Context, 'random'>): Cauldron {
  const id = context.serverId ?? refuse(cauldronInServer());
  return cauldronOf(id, context, context.records.get(cauldrons, id));
}

/** To any server's cauldron. */
export const givenIn = (week: number, { ladles }: Player) =>
  sum(ladles.map((part) => (part.week === week ? part.given : 0)));

/** The most that one press gives. */
export const handful = ({ ladles, needed, given }: Ingredient) =>
  Math.min(needed - given, Math.floor(LADLES_A_GIFT / ladles));

/** Takes up to `most`, and never more than the player has, than is still needed, or than their part has room for. */
export const give = rule(
  'give',
  { week: z.int(), item: z.string(), most: z.int().positive() },
  (player, args, context) => {
    const before = cauldronHere(context);
    requireWelcome(player.id, context);
    const ingredient =
      (args.week === before.week && before.ingredients.find(({ item }) => item === args.item)) || refuse(newBrew());
    const { id: server, since, week } = before;
    const part = player.ladles.find((each) => isPartOf(before, each) && each.week === week) ?? {
      server,
      since,
      week,
      given: 0,
      paid: 0,
    };
    const wanted = ingredient.needed - ingredient.given || refuse(hasEnough());
    const room = Math.floor((PART - givenIn(week, player)) / ingredient.ladles);
    if (room <= 0) refuse(partDone());
    // Asking for one of nothing is refused below, with what is missing.
    const quantity = Math.min(args.most, wanted, room, held(player, args.item) || 1);
    const others = player.ladles.filter((each) => each !== part && each.week >= before.week - WEEKS_TO_CLAIM);
    if (others.length >= MAX_CAULDRONS) refuse(tooManyCauldrons({ most: MAX_CAULDRONS }));

    const cauldron = {
      ...before,
      ingredients: before.ingredients.map((each) =>
        each === ingredient ? { ...each, given: each.given + quantity } : each,
      ),
      helpers: before.helpers + Number(part.given === 0),
    };
    const ladles = [...others, { ...part, given: part.given + quantity * ingredient.ladles }];
    return {
      player: { ...spend(player, { items: { [args.item]: quantity } }), ladles },
      also: [saving(cauldrons, cauldron)],
      event: { item: args.item, quantity, isNewStage: stageOf(cauldron) > stageOf(before) },
    };
  },
);

/** `paid` counts ladles once for each stage, so that a later gift is paid for the earlier stages too. */
function owed(player: Player, cauldron: Cauldron) {
  const stageIn = (week: number) => (week === cauldron.week ? stageOf(cauldron) : (cauldron.earlier[week] ?? 0));
  return player.ladles.map((part) => {
    const stage = isPartOf(cauldron, part) ? stageIn(part.week) : 0;
    return { part, stage, due: Math.max(0, part.given * stage - part.paid) };
  });
}

export const rewardFor = (player: Player, cauldron: Cauldron) =>
  COINS_A_LADLE * sum(owed(player, cauldron).map(({ due }) => due));

export const claimBrew = rule('claimBrew', {}, (player, _args, context) => {
  const cauldron = cauldronHere(context);
  const [parts, coins] = [owed(player, cauldron), rewardFor(player, cauldron) || refuse(noBrewReward())];
  const filled = parts.filter(({ stage, due }) => stage === STAGES && due > 0);
  const ladles = parts
    .filter(({ part }) => part.server !== cauldron.id || part.week >= cauldron.week)
    .map(({ part, due }) => ({ ...part, paid: part.paid + due }));
  return {
    player: filled.reduce((each, { part }) => withFeatOnce(each, 'cauldron', part.week), {
      ...gain(player, { coins }),
      ladles,
    }),
    event: { coins },
  };
});
