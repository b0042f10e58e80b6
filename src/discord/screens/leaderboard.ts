import type { Translate } from '../../content/words.ts';
import type { Action } from '../../engine/core/action.ts';
import { startOfWeek, weekOf } from '../../engine/core/calendar.ts';
import type { Named } from '../../engine/core/catalog.ts';
import { outdated, refuse } from '../../engine/core/refusal.ts';
import { inUse } from '../../engine/gear.ts';
import { fishBoard, leadersOf, type SCORES, scoresOf } from '../../engine/leaderboard.ts';
import { savesOf } from '../../engine/saves/players.ts';
import { isUnder } from '../../engine/server/settings.ts';
import { championsOf, leadersIn, POINTS_A_DAY, pointsIn } from '../../engine/week.ts';
import type { Content } from '../../engine/world.ts';
import { money } from '../kit/goods.ts';
import { showing } from '../kit/handlers.ts';
import { JOURNAL, leaderboardView, PLACES, PROFILE } from '../kit/links.ts';
import { namesIn } from '../kit/people.ts';
import { refusalScreen } from '../kit/refusals.ts';
import { button, DIVIDER, details, lines, type Menu, type Scene, type Screen } from '../kit/screen.ts';
import { countdown, weight } from '../kit/text.ts';

const RANKED = 100;
const SHOWN = 10;
const COLOUR = 0xf0b232;
const MEDALS = ['🥇', '🥈', '🥉'];

interface Board extends Named {
  format(score: number): string;
  /** The species, on a board of the heaviest fish. */
  ofFish?: string;
}

export function boardsOf({ fish }: Content, t: Translate): Board[] {
  const general: Record<keyof typeof SCORES | 'week', Omit<Board, 'id'>> = {
    week: { name: t('board-week'), emoji: '📅', format: (points) => t('board-week.score', { points }) },
    coins: { ...money(t), format: (coins) => t('coins', { coins }) },
    rank: { name: t('board-rank'), emoji: '🌟', format: (rank) => t('board-rank.score', { rank }) },
    level: { name: t('board-level'), emoji: '⭐', format: (level) => t('board-level.score', { level }) },
  };
  const format = (grams: number) => weight(grams, t);
  return [
    ...Object.entries(general).map(([id, board]) => ({ ...board, id })),
    ...fish.all.map(({ id, name, emoji }) => ({
      id: fishBoard(id),
      // A screen shows one of these fifty.
      get name() {
        return t('board-fish', { fish: name });
      },
      emoji,
      format,
      ofFish: name,
    })),
  ];
}

/** The boards of the fish, in the order of their names, since a long menu is cut into several. */
export const fishMenu = (boards: Board[], open: (board: string) => Action, { t, locale }: Scene): Menu => ({
  menu: t('board-any-fish'),
  options: boards
    .flatMap(({ id, emoji, ofFish }) => (ofFish ? { label: ofFish, emoji, action: open(id) } : []))
    .sort((a, b) => a.label.localeCompare(b.label, locale)),
});

export const topOf = (board: string, serverId: string, { records, now }: Scene) =>
  board === 'week' ? leadersIn(weekOf(now), serverId, RANKED, records) : leadersOf(board, serverId, RANKED, records);

function weekLines(serverId: string, scene: Scene): string {
  const { player, now, t } = scene;
  const champions = championsOf(serverId, scene).map(({ userId }) => userId);
  return lines(
    champions.length > 0 &&
      t('board-champions', { count: champions.length, names: champions.map(namesIn(scene, champions)).join(', ') }),
    t('board-week.terms', {
      today: pointsIn(serverId, player, now).today,
      most: POINTS_A_DAY,
      when: countdown(startOfWeek(weekOf(now) + 1)),
    }),
  );
}

function leaderboard(scene: Scene, args: { board: string }): Screen {
  const { player, content, serverId, now, t } = scene;
  const boards = boardsOf(content, t);
  const board = boards.find(({ id }) => id === args.board) ?? refuse(outdated());
  if (!serverId) return refusalScreen(t('board-servers-only'), JOURNAL);
  const top = topOf(board.id, serverId, scene);
  const terms = board.id === 'week' && weekLines(serverId, scene);
  const shown = top.slice(0, SHOWN);
  const userIds = shown.map(({ userId }) => userId);
  const [names, saves] = [namesIn(scene, userIds), savesOf(userIds, scene.records)];
  const titleOf = (userId: string) => {
    const save = saves.get(userId);
    const title = save && inUse('title', save, content);
    return title && `*${title.name}*`;
  };

  // Equal scores share a place.
  const placeOf = (score: number) => top.findIndex((each) => each.score === score) + 1;
  const entry = ({ userId, score }: (typeof top)[number]) =>
    details(
      `${MEDALS[placeOf(score) - 1] ?? `**${placeOf(score)}.**`} ${names(userId)}`,
      titleOf(userId),
      board.format(score),
    );
  const mine = board.id === 'week' ? pointsIn(serverId, player, now).week : (scoresOf(player).get(board.id) ?? 0);
  const listed = top.find(({ userId }) => userId === player.id);
  const absence = isUnder('hidden', player.id, scene) ? 'hidden' : top.length < RANKED ? 'elsewhere' : 'outside';
  const standing = mine === 0 ? 'none' : listed ? 'listed' : absence;

  const open = ({ id, name, emoji }: Board, label = name) => button(label, leaderboardView({ board: id }), emoji);
  const others = boards.filter((each) => each !== board);
  const fish = others.find(({ ofFish }) => ofFish);
  return {
    colour: COLOUR,
    blocks: [
      `## 🏆 ${board.name}`,
      lines(...shown.map(entry)) || t('board-empty'),
      DIVIDER,
      t('board-standing', { standing, score: board.format(mine), place: placeOf(listed?.score ?? 0), ranked: RANKED }),
      terms,
      board.ofFish !== undefined && fishMenu(others, (id) => leaderboardView({ board: id }), scene),
      [
        ...others.filter(({ ofFish }) => !ofFish).map((each) => open(each)),
        !board.ofFish && fish && open(fish, t('board-any-fish')),
      ],
      [PROFILE, JOURNAL, PLACES],
    ],
  };
}

export const leaderboardScreens = [showing(leaderboardView, leaderboard)];
