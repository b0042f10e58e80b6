import { oddsOf } from '../character/dice.ts';
import { type Character, type Stat, statsByStrength } from '../character/sheet.ts';
import { lookUp } from '../core/goods.ts';
import type { Content, Room, Site } from '../world.ts';
import type { Approach, Deed, Expedition } from './expeditions.ts';

/* Every number of an expedition. `npm run balance` shows what they come to. */

/** For a character's best stat, and their second. Only the order counts, so a newcomer is as needed as a legend. */
const KNACKS = [6, 3];
/** One more at each of these levels. */
const SEASONED_AT = [10, 100];
export const HELP_BONUS = 4;
const BOLD = { harder: 5, counts: 2, hurts: 1.5 };
/** Somebody alone needs one success, as two do, and has only one roll for it. */
const EASIER_ALONE = 7;
export const ROUT_DAMAGE = 25;
export const XP_A_ROOM = 10;
/** What each stage of the server's cauldron brings, from the first. */
export const BLESSINGS = { haul: 1.1, roll: 1, lanterns: 1 };

export const lanternsAt = ({ lanterns }: Site, blessing: number) => lanterns + (blessing >= 3 ? BLESSINGS.lanterns : 0);

function knackOf(character: Character, stat: Stat): number {
  const { level, buffs } = character;
  const place = statsByStrength(character).indexOf(stat);
  return (KNACKS[place] ?? 0) + SEASONED_AT.filter((least) => level >= least).length + (buffs[stat] ?? 0);
}

/** The room ahead, for this many hands. */
export interface Trial {
  room: Room;
  needed: number;
  /** What passing adds to the haul. */
  treasure: number;
  /** What each success to spare adds to it, and what a greedy one pockets. */
  spare: number;
  pocket: number;
  difficulty: Record<Approach, number>;
  damage: Record<Approach, number>;
}

const rounded = (coins: number) => 10 * Math.round(coins / 10);

/** Undefined if an edit to the content has taken the room away. */
export function trialOf(
  { site, rooms, turns, size, blessing }: Expedition,
  hands: number,
  { sites }: Content,
): Trial | undefined {
  const place = sites.find(site);
  const room = lookUp(place?.rooms ?? {}, rooms[turns.length] ?? '');
  if (!place || !room) return undefined;
  const depth = turns.length / (rooms.length - 1);
  const isLast = depth === 1;
  // Company pays for the time that talking takes, and the first friends add the most.
  const company = 1 + 1.4 * Math.log2(hands);
  const blessed = blessing >= 1 ? BLESSINGS.haul : 1;
  const worth = 590 * (1 + 0.25 * depth) * (1 + 0.15 * room.danger) * company * blessed;
  const ease = (hands === 1 ? EASIER_ALONE : 0) + (blessing >= 2 ? BLESSINGS.roll : 0);
  // A site that allows more failures has harder rooms.
  const difficulty = 10 + place.lanterns + Math.round(3 * depth) + Number(isLast) + room.danger - ease;
  const damage = 15 + Math.round(20 * depth);
  return {
    room,
    needed: Math.ceil(hands / 2),
    // Shares grow as others leave, but not for the last one left, or bringing idle accounts would pay.
    treasure: rounded(worth * Math.min(size, 2 * hands - 1)),
    spare: rounded(worth / 4),
    pocket: rounded(worth),
    difficulty: { steady: difficulty, bold: difficulty + BOLD.harder, greedy: difficulty },
    damage: { steady: damage, bold: Math.round(damage * BOLD.hurts), greedy: damage },
  };
}

export const bonusAt = (approach: Approach, character: Character, { room }: Trial, helpers = 0) =>
  knackOf(character, room[approach].stat) + HELP_BONUS * helpers;

export const chanceAt = (approach: Approach, character: Character, trial: Trial, helpers = 0) =>
  oddsOf(bonusAt(approach, character, trial, helpers), trial.difficulty[approach]);

export const successesFor = (approach: Approach) => ({ steady: 1, bold: BOLD.counts, greedy: 0 })[approach];

export const successesIn = ({ did, won }: Deed) => (won && did !== 'help' ? successesFor(did) : 0);

/** The chance that these tries bring enough successes. */
export function chanceOfPassing(tries: { approach: Approach; chance: number }[], needed: number): number {
  const [first, ...rest] = tries;
  if (needed <= 0 || !first) return Number(needed <= 0);
  const { approach, chance } = first;
  return chance * chanceOfPassing(rest, needed - successesFor(approach)) + (1 - chance) * chanceOfPassing(rest, needed);
}
