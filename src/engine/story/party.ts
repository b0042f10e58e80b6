import { held } from '../bag.ts';
import type { Stat } from '../character/sheet.ts';
import type { Records } from '../core/records.ts';
import { hostOf, pickers } from '../gathering/gathering.ts';
import type { Player } from '../player.ts';
import { NOBODY } from '../player.ts';
import { playerOf, players } from '../saves/players.ts';
import type { Reading } from './reading.ts';
import type { Choice } from './script/steps.ts';

/** However strong the character, a check stays a gamble. */
const MAX_BONUS = 10;

/** Those whose items and stats count, the host first. */
export type Party = [Player, ...Player[]];

/** Boosts are for encounters only. Somebody with no character rolls too, with nothing added. */
export const storyBonus = ({ character }: Player, stat: Stat) => Math.min(MAX_BONUS, character?.stats[stat] ?? 0);

export const holderOf = (item: string, party: Party) => party.find((each) => held(each, item) > 0);

export const rollerOf = (stat: Stat, party: Party) =>
  party.reduce((best, each) => (storyBonus(each, stat) > storyBonus(best, stat) ? each : best));

export const isLocked = ({ needs }: Choice, party: Party) => needs !== undefined && !holderOf(needs, party);

/** Other people count only in party mode, and their saves are read only where a choice could use them. */
function partyWith(userIds: string[], { table, progress, choices }: Reading, records: Records): Party {
  const matters = progress.mode === 'party' && choices.some(({ needs, check }) => needs ?? check);
  return [
    playerOf(hostOf(table.gathering) ?? NOBODY, { records, now: 0 }),
    ...(matters ? records.getReadable(players, userIds) : []),
  ];
}

/** With everybody who has voted this time or last time. */
export function wholeParty(reading: Reading, records: Records, ...newcomerIds: string[]): Party {
  const { gathering } = reading.table;
  return partyWith([...pickers(gathering), ...gathering.expected, ...newcomerIds], reading, records);
}

/** With just the known helpers and any newcomer, so that one vote never reads a thousand saves. */
export const shortParty = (reading: Reading, records: Records, ...newcomerIds: string[]) =>
  partyWith([...reading.table.helpers, ...newcomerIds], reading, records);

export function helpersAmong(party: Party, choices: Choice[]): string[] {
  const best = choices.flatMap(({ needs, check }) => [
    needs && holderOf(needs, party),
    check && rollerOf(check.stat, party),
  ]);
  return [...new Set(best.flatMap((each) => (each ? each.id : [])))];
}
