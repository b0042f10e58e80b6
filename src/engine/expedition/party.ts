import { gain } from '../bag.ts';
import { levelUp, xpAt } from '../character/encounters.ts';
import { type Character, rested } from '../character/sheet.ts';
import { addTo } from '../core/goods.ts';
import { saving } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import type { Outcome } from '../gathering/game.ts';
import { unseated } from '../gathering/gathering.ts';
import type { Player } from '../player.ts';
import { players } from '../saves/players.ts';
import { MOSS, RELIC } from '../world.ts';
import { type Exit, type Expedition, inside, type Member, wasPassed } from './expeditions.ts';
import { ROUT_DAMAGE, XP_A_ROOM } from './odds.ts';

export type Adventurer = Player & { character: Character };

/** An expedition with the saves of those who were inside it, as they now are. */
export interface Party {
  expedition: Expedition;
  saves: Map<string, Adventurer>;
}

/** Somebody whose save cannot be read is left out. */
export function partyOf(expedition: Expedition, { records, now }: Pick<Context, 'records' | 'now'>): Party {
  const saves = records
    .getReadable(
      players,
      inside(expedition).map(({ id }) => id),
    )

    .flatMap((save) => (save.character ? { ...save, character: rested(save.character, now) } : []));
  return { expedition, saves: new Map(saves.map((save) => [save.id, save])) };
}

export const shareOf = ({ pocket }: Pick<Member, 'pocket'>, expedition: Expedition) =>
  pocket + Math.floor(expedition.haul / inside(expedition).length);

export const isCleared = ({ turns, rooms }: Expedition) =>
  turns.length === rooms.length && turns.slice(-1).some(wasPassed);

/** What goes home with somebody, beside their coins. */
export const findsOf = ({ how, passed }: Exit, expedition: Expedition) =>
  addTo({}, { [MOSS]: passed, [RELIC]: Number(how === 'finished' && isCleared(expedition)) });

export const hurt = (character: Character, damage: number): Character => ({
  ...character,
  health: Math.max(0, character.health - damage),
  restingSince: null,
});

function paid(save: Adventurer, exit: Exit, expedition: Expedition, context: Context): Adventurer {
  const items = findsOf(exit, expedition);
  const { character } = levelUp(
    { ...save.character, xp: save.character.xp + (exit.passed && xpAt(save.character.level, XP_A_ROOM * exit.passed)) },
    context.random,
  );
  const feats = addTo(save.feats, { [`site.${expedition.site}`]: items[RELIC] ?? 0 });
  return {
    ...gain({ ...save, feats }, { coins: exit.coins, items }),
    character: exit.how === 'routed' ? hurt(character, ROUT_DAMAGE) : character,
  };
}

/** The only way out, and so the only payment. Those who leave together get equal shares. */
export function leave(
  { expedition, saves }: Party,
  howOf: (member: Member) => Exit['how'] | false,
  context: Context,
): Party {
  const after = new Map(saves);
  let { haul } = expedition;
  const members = expedition.members.map((member) => {
    const how = !member.exit && howOf(member);
    if (!how) return member;
    const whole = shareOf(member, expedition);
    const coins = how === 'routed' ? 0 : how === 'fainted' ? Math.floor(whole / 2) : whole;
    const passed =
      how === 'routed'
        ? 0
        : expedition.turns.filter((turn) => wasPassed(turn) && turn.deeds.some(({ by }) => by === member.id)).length;
    const exit = { how, room: expedition.turns.length, coins, passed };
    const save = saves.get(member.id);
    if (save) after.set(save.id, paid(save, exit, expedition, context));
    // What a fainted member drops is picked up by the others.
    haul += member.pocket - coins;
    return { ...member, exit };
  });
  const gathering = members.flatMap(({ id, exit }) => (exit ? id : [])).reduce(unseated, expedition.gathering);
  return { expedition: { ...expedition, gathering, members, haul }, saves: after };
}

export const asOutcome = ({ expedition, saves }: Party): Outcome<Expedition> => ({
  state: expedition,
  also: Array.from(saves.values(), (save) => saving(players, save)),
});
