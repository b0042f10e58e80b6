import { z } from 'zod';
import { gain, held, spend } from '../bag.ts';
import { characterOf, useItem } from '../character/healing.ts';
import { nameCharacter } from '../character/naming.ts';
import { expecting, isElsewhere, movedHere, NO_GATHERING, without } from '../core/gathering.ts';
import { between, pick } from '../core/random.ts';
import { deleting, type Update } from '../core/records.ts';
import { refusal, refuse } from '../core/refusal.ts';
import { type Context, rule } from '../core/rule.ts';
import type { Player } from '../player.ts';
import { requireWelcome } from '../server/settings.ts';
import type { Content } from '../world.ts';
import { TONIC } from '../world.ts';
import {
  type Expedition,
  expeditions,
  hasSetOff,
  inside,
  isInside,
  isOver,
  MAX_PARTY,
  memberIds,
  stepOf,
  withoutMember,
} from './expeditions.ts';
import { asResult, movedOn, notInParty, onPanel, panelFields, requireMember, requireWelcomeOn } from './rounds.ts';

/** `id` is null for somebody who is starting one. */
export const needsHero = refusal<{ id: string | null; panel: number }>('needs-hero');
export const tooHurt = refusal<{ id: string | null }>('too-hurt');
export const awayAlready = refusal<{ id: string; step: number }>('away-already');
export const partyFull = refusal<{ most: number }>('party-full');
export const partyGone = refusal('party-gone');

const latestOf = ({ expedition }: Player, { records }: Context) =>
  expedition === null ? undefined : records.getReadable(expeditions, [expedition])[0];

const stillAway = (expedition: Expedition) => refuse(awayAlready({ id: expedition.id, step: stepOf(expedition) }));

/** Adds a player, who may name a character on the way in. Their last expedition goes, if it is over. */
function admitted(player: Player, name: string | null, expedition: Expedition, context: Context) {
  const { id, members, gathering } = expedition;
  requireWelcome(player.id, context);
  requireWelcomeOn(expedition, player.id, context);
  const latest = latestOf(player, context);
  if (latest && isInside(player.id, latest)) stillAway(latest);
  if (!player.character && name === null)
    refuse(needsHero({ id: members.length > 0 ? id : null, panel: gathering.panel }));
  const hero = player.character || name === null ? player : nameCharacter.run(player, { name }, context).player;
  if (characterOf(hero, context.now).health === 0) refuse(tooHurt({ id: members.length > 0 ? id : null }));
  const member = { id: player.id, seat: (members.at(-1)?.seat ?? -1) + 1, pocket: 0, exit: null };
  const also: Update[] = latest && isOver(latest) ? [deleting(expeditions, latest.id)] : [];
  return { player: { ...hero, expedition: id }, expedition: { ...expedition, members: [...members, member] }, also };
}

/** Calls a party together, or brings the player's own to the bottom of the channel. With an `id`, it does only that. */
export const venture = rule(
  'venture',
  { name: z.string().nullable(), id: z.string().nullable() },
  (player, { name, id }, context) => {
    const { content, records, channelId, random, now } = context;
    const latest = latestOf(player, context);
    if (id !== null && !(latest?.id === id && isInside(player.id, latest))) refuse(notInParty());
    if (latest && isInside(player.id, latest)) {
      requireWelcome(player.id, context);
      const outcome = movedOn(latest, player, context);
      const { gathering } = outcome.expedition;
      const wouldHide = channelId !== gathering.place.channelId || context.isForcedPrivate;
      if (wouldHide && inside(outcome.expedition).some((each) => each.id !== player.id)) stillAway(latest);
      // Those who have gone home are paid, and are not to be named in a server where they never played.
      const gone = isElsewhere(gathering, context)
        ? memberIds(outcome.expedition).filter((each) => each !== player.id)
        : [];
      const expedition = {
        ...gone.reduce(withoutMember, outcome.expedition),
        gathering: movedHere(gone.reduce(without, gathering), context),
      };
      return asResult(player, { ...outcome, expedition }, { panel: gathering.panel, wasPressed: false }, now);
    }

    // Not from the clock: a rule runs again once a record is fetched, and must then ask for the same one.
    let number = between(random, [0, 2 ** 48]);
    while (records.get(expeditions, number.toString(36))) number++;
    const called: Expedition = {
      id: number.toString(36),
      site: pick(random, content.sites.all).id,
      gathering: movedHere(NO_GATHERING, context),
      members: [],
      rooms: [],
      size: 0,
      blessing: 0,
      enteredAt: now,
      lanterns: 0,
      haul: 0,
      turns: [],
    };
    const joined = admitted(player, name, called, context);
    return asResult(joined.player, joined, undefined, now);
  },
);

export const join = rule('join', { ...panelFields, name: z.string().nullable() }, (player, args, context) =>
  onPanel(player, args, context, (expedition) => {
    if (isInside(player.id, expedition)) return { expedition };
    // Somebody who was typing a name as the party set off catches up.
    if (hasSetOff(expedition) && (player.character || args.name === null)) refuse(partyGone());
    if (isElsewhere(expedition.gathering, context)) {
      requireWelcomeOn(expedition, player.id, context);
      refuse(partyGone());
    }
    if (expedition.members.length >= MAX_PARTY) refuse(partyFull({ most: MAX_PARTY }));
    const waiting = hasSetOff(expedition)
      ? { size: expedition.size + 1, gathering: expecting(expedition.gathering, player.id) }
      : { enteredAt: context.now };
    return admitted(player, args.name, { ...expedition, ...waiting }, context);
  }),
);

export const chooseSite = rule('chooseSite', { ...panelFields, site: z.string() }, (player, args, context) =>
  onPanel(player, args, context, (expedition) => {
    requireMember(player.id, expedition, context);
    const site = hasSetOff(expedition) ? expedition.site : context.content.sites.get(args.site).id;
    return { expedition: { ...expedition, site } };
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
    return id === null
      ? venture.run(healed, { name: null, id }, context)
      : join.run(healed, { id, panel: 0, name: null }, context);
  },
);
