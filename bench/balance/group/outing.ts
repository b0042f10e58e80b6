import { gain } from '../../../src/engine/bag.ts';
import { characterOf, useItem } from '../../../src/engine/character/healing.ts';
import { MAX_HEALTH } from '../../../src/engine/character/scales.ts';
import { sum } from '../../../src/engine/core/sum.ts';
import type { Expedition } from '../../../src/engine/expedition/expeditions.ts';
import { expeditions, inside, PICKS } from '../../../src/engine/expedition/expeditions.ts';
import { expeditionMoves } from '../../../src/engine/expedition/game.ts';
import { chooseSite, join, useSupply, venture } from '../../../src/engine/expedition/joining.ts';
import { trialOf } from '../../../src/engine/expedition/odds.ts';
import { isLive } from '../../../src/engine/gathering/gathering.ts';
import type { GatheringMove } from '../../../src/engine/gathering/moves.ts';
import { tokenOf } from '../../../src/engine/gathering/moves.ts';
import { NOBODY } from '../../../src/engine/player.ts';
import { TONIC } from '../players.ts';
import { type Choice, judgement, type Policy, riskOf, type View } from './policies.ts';
import type { Server } from './server.ts';

/** A boost adds about a sixth to one chance, so it is taken when a member has this many times its price riding. */
const BOOST_AT = 10;

export interface Outing {
  site: string;
  ids: string[];
  /** Accounts that join and then never pick. */
  idleIds?: string[];
  policy?: Policy;
  hasTonics?: boolean;
  hasBoosts?: boolean;
  roomMs?: number;
}

/** Plays one expedition through the real rules, and mends everybody. `cost` is that of boosts and of all health lost. */
export function goOut(server: Server, outing: Outing) {
  const { site, ids, idleIds = [], policy = judgement, hasTonics = true, hasBoosts = false, roomMs = 40_000 } = outing;
  const { context } = server;
  const { goods } = context.content;
  const healthPrice = goods.get(TONIC).price / (goods.get(TONIC).heals ?? 1);
  const [leader = '', ...others] = ids;
  const hero = (id: string) => characterOf(server.player(id), context.now);
  const hand = (id: string, item: string) => server.save(gain(server.player(id), { items: { [item]: 1 } }));

  const panel = server.run(leader, venture, { name: 'Ada', id: null });
  const stored = () => context.records.get(expeditions, panel.id) as Expedition;
  const make = (id: string, move: GatheringMove) => {
    server.run(id, expeditionMoves.move, { id: panel.id, at: tokenOf(stored().gathering), move });
    return stored();
  };
  for (const id of [...others, ...idleIds]) server.run(id, join, { ...panel, name: 'Bo' });
  server.run(leader, chooseSite, { ...panel, site });
  let expedition = make(leader, 'start');

  let cost = 0;
  const take = (id: string, item: string) => {
    hand(id, item);
    server.run(id, useSupply, { ...panel, item, step: expedition.gathering.round });
  };
  while (isLive(expedition.gathering)) {
    context.now += roomMs;
    const members = inside(expedition).filter(({ id }) => ids.includes(id));
    const trial = trialOf(expedition, members.length, context.content);
    if (!trial) throw new Error(`${site} has lost a room`);
    for (const { id } of members) {
      if (!hasTonics || hero(id).health > trial.damage.bold) continue;
      take(id, TONIC);
      cost += goods.get(TONIC).price;
    }
    const view: View = {
      trial,
      party: members.map(({ id }) => hero(id)),
      lanterns: expedition.lanterns,
      stake: expedition.haul + sum(members.map(({ pocket }) => pocket)),
      roomsDone: expedition.turns.length,
      roomsLeft: expedition.rooms.length - expedition.turns.length - 1,
      healthPrice,
    };
    const plan = policy(view, context.random);
    const { round } = expedition.gathering;
    for (const [place, { id }] of members.entries()) {
      const choice: Choice = plan[place] ?? 'home';
      const pick = typeof choice === 'number' ? PICKS.length + (members[choice]?.seat ?? 0) : PICKS.indexOf(choice);
      if (hasBoosts && typeof choice === 'string' && choice !== 'home') {
        const boost = goods.all.find(({ boosts }) => boosts === trial.room[choice].stat);
        if (boost && (trial.treasure + riskOf(view)) / members.length > BOOST_AT * boost.price) {
          take(id, boost.id);
          cost += boost.price;
        }
      }
      expedition = make(id, pick);
    }
    if (expedition.gathering.round > round) continue;
    context.now = expedition.gathering.dueAt ?? context.now;
    server.run(NOBODY, expeditionMoves.tick, panel);
    expedition = stored();
  }
  for (const id of ids) {
    cost += (MAX_HEALTH - hero(id).health) * healthPrice;
    while (hero(id).health < MAX_HEALTH) {
      hand(id, TONIC);
      server.run(id, useItem, { item: TONIC });
    }
  }
  return { expedition, cost };
}
