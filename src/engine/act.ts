import { claim } from './achievements.ts';
import { drink, grow } from './avatar.ts';
import { name, rest, use } from './character/care.ts';
import { adventure } from './character/encounters.ts';
import { craft } from './crafting.ts';
import { fish } from './fishing.ts';
import { deliver } from './orders.ts';
import type { Player } from './player.ts';
import { attempt, type Refusal } from './refusal.ts';
import type { Arguments, Change, Context } from './rule.ts';
import { buy, sell, sellCommon } from './shop.ts';
import { read, reread } from './story/reading.ts';
import { choose, closeVote } from './story/voting.ts';
import { answerOffer, offer, withdraw } from './trade.ts';
import { travel } from './travel.ts';

/** Every way in which a save can change. List a rule here, and the compiler asks for its screen. */
export const rules = {
  travel,
  fish,
  buy,
  sell,
  sellCommon,
  craft,
  read,
  reread,
  choose,
  closeVote,
  name,
  adventure,
  use,
  rest,
  drink,
  grow,
  deliver,
  claim,
  offer,
  withdraw,
  answerOffer,
};

type Rules = typeof rules;
export type DeedType = keyof Rules;
export type Deed<Type extends DeedType = DeedType> = { [T in Type]: { type: T } & Arguments<Rules[T]['fields']> }[Type];
export type EventOf<Type extends DeedType> = ReturnType<Rules[Type]['apply']>['event'];
export type Outcome<Type extends DeedType> = Change<EventOf<Type>> | { refusal: Refusal };

// Restated per type, so that the compiler can see that a deed fits the rule that its type selects.
const byType: {
  [T in DeedType]: { apply: (player: Player, deed: Deed<T>, context: Context) => Change<EventOf<T>> };
} = rules;

/** The whole engine: a save and a deed in, a new save and an event out, or a refusal. */
export function act<Type extends DeedType>(player: Player, deed: Deed<Type>, context: Context): Outcome<Type> {
  return attempt(() => byType[deed.type as Type].apply(player, deed, context));
}
