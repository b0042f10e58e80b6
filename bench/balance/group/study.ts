import { newPlayer } from '../../../src/engine/player.ts';
import { bitesIn } from '../../../src/engine/waters/bites.ts';
import type { Content } from '../../../src/engine/world.ts';
import { mean } from '../figures.ts';
import { BEST_FIRST_WATER } from '../players.ts';
import { studyCauldron } from './cauldron.ts';
import { studyExpeditions } from './expeditions.ts';
import { studyStories } from './stories.ts';
import { studyWeek } from './week.ts';

/** Coins a second from a newcomer's plain casts at 3 s each, which expeditions and stories are measured against. */
const fishingRate = (content: Content) => bitesIn(BEST_FIRST_WATER, newPlayer('1', 0), content, 0).worth / 3;

/** Everything that the claims about playing together rest on. */
export const studyGroups = (content: Content) => ({
  ...studyExpeditions(content, 400),
  fishing: fishingRate(content),
  stories: studyStories(),
  week: studyWeek(content),
  cauldrons: studyCauldron(content, 4),
});

export type GroupStudy = ReturnType<typeof studyGroups>;
export type Cell = GroupStudy['cells'][number];

export const ofSize = ({ cells }: GroupStudy, size: number) => cells.filter((cell) => cell.size === size);
export const netOf = (cells: { net: number }[]) => mean(cells.map(({ net }) => net));
export const perRoom = (cells: { net: number; rooms: number }[]) => mean(cells.map(({ net, rooms }) => net / rooms));

export const hoursOfFishing = (coins: number, { fishing }: GroupStudy) => coins / (3600 * fishing);

/** What a policy earns, as a share of what judgement does. */
export const shareFor = (policy: string, cells: Cell[]) =>
  netOf(cells.flatMap(({ rivals }) => rivals.filter(({ name }) => name === policy))) / netOf(cells);
