import { roll } from '../character/dice.ts';
import type { Context } from '../core/rule.ts';
import { sum } from '../core/sum.ts';
import { EFFORT, earn } from '../week.ts';
import { APPROACHES, type Deed, HOME_PICK, inside, type Member, pickToHelp, type Turn } from './expeditions.ts';
import { bonusAt, successesIn, type Trial, trialOf } from './odds.ts';
import { hurt, leave, type Party } from './party.ts';

function deedsIn({ expedition, saves }: Party, trial: Trial, { random }: Context): Deed[] {
  const { picks } = expedition.gathering;
  const friendOf = ({ id }: Member) => expedition.members.find((each) => picks[id] === pickToHelp(each))?.id ?? null;
  const tries = inside(expedition).flatMap(({ id }) => {
    const [did, character] = [APPROACHES[Number(picks[id])], saves.get(id)?.character];
    if (!did || !character) return [];
    const helpers = inside(expedition).filter((each) => friendOf(each) === id).length;
    const { won } = roll(random, bonusAt(did, character, trial, helpers), trial.difficulty[did]);
    const damage = won ? 0 : Math.min(character.health, trial.damage[did]);
    return { by: id, did, friend: null, won, damage, coins: won && did === 'greedy' ? trial.pocket : 0 };
  });
  const help = (member: Member): Deed => {
    const friend = friendOf(member);
    return {
      by: member.id,
      did: 'help',
      friend,
      won: tries.some(({ by, won }) => by === friend && won),
      damage: 0,
      coins: 0,
    };
  };
  return inside(expedition).map((member) => tries.find(({ by }) => by === member.id) ?? help(member));
}

function face(party: Party, trial: Trial, context: Context): Party {
  const { expedition } = party;
  const deeds = deedsIn(party, trial, context);
  const successes = sum(deeds.map(successesIn));
  const spare = successes - trial.needed;
  const turn: Turn = {
    needed: trial.needed,
    successes,
    found: spare < 0 ? 0 : trial.treasure + spare * trial.spare,
    deeds,
  };
  const saves = new Map(party.saves);
  for (const { by, did, damage } of deeds) {
    const save = saves.get(by);
    if (!save) continue;
    // As in any encounter, a roll uses up every boost.
    const character = did === 'help' ? save.character : { ...hurt(save.character, damage), buffs: {} };
    // Room by room, since a lone adventurer can take the expedition to another server.
    const earner = earn(save, EFFORT.room, { ...context, serverId: expedition.gathering.address.serverId });
    saves.set(by, { ...earner, character });
  }
  const pocketed = (member: Member) => member.pocket + (deeds.find(({ by }) => by === member.id)?.coins ?? 0);
  return {
    saves,
    expedition: {
      ...expedition,
      members: expedition.members.map((member) => ({ ...member, pocket: pocketed(member) })),
      turns: [...expedition.turns, turn],
      haul: expedition.haul + turn.found,
      lanterns: expedition.lanterns - Number(spare < 0),
    },
  };
}

/** Ends a round: first those who are going home do, then the rest face the room. */
export function reveal(before: Party, context: Context): Party {
  const { gathering } = before.expedition;
  const hasRoom = trialOf(before.expedition, 1, context.content) !== undefined;
  const goes = ({ id }: Member) => {
    const pick = gathering.picks[id];
    if (pick === undefined || !before.saves.has(id)) return 'absent';
    return (pick === HOME_PICK || !hasRoom) && 'home';
  };
  const stayers = leave(before, goes, context);
  const hands = inside(stayers.expedition).length;
  const trial = hands > 0 && trialOf(stayers.expedition, hands, context.content);
  if (!trial) return stayers;

  const after = face(stayers, trial, context);
  const { lanterns, turns, rooms } = after.expedition;
  const fate = ({ id }: Member) => {
    if (lanterns === 0) return 'routed';
    return turns.length === rooms.length ? 'finished' : after.saves.get(id)?.character.health === 0 && 'fainted';
  };
  return leave(after, fate, context);
}
