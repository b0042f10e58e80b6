import type { Translate } from '../../content/words.ts';
import type { Action } from '../../engine/core/action.ts';
import { startOfWeek, weekOf } from '../../engine/core/calendar.ts';
import type { Named } from '../../engine/core/catalog.ts';
import { outdated, refuse } from '../../engine/core/refusal.ts';
import { remembered } from '../../engine/core/remembered.ts';
import { inUse } from '../../engine/gear.ts';
import { fishBoard, leadersOf, type SCORES, scoresOf } from '../../engine/leaderboard.ts';
import { nameplatesOf } from '../../engine/saves/players.ts';
import { isUnder } from '../../engine/server/settings.ts';
import { championsOf, leadersIn, POINTS_A_DAY, pointsIn } from '../../engine/week.ts';
import type { Content, Fish } from '../../engine/world.ts';
import { money } from '../kit/goods.ts';
import { showing } from '../kit/handlers.ts';
import { JOURNAL, leaderboardView, PLACES, PROFILE } from '../kit/links.ts';
import { nameOrMention } from '../kit/people.ts';
import { refusalScreen } from '../kit/refusals.ts';
import { button, DIVIDER, details, lines, type Menu, type Scene, type Screen } from '../kit/screen.ts';
import { countdown, weight } from '../kit/text.ts';

const RANKED = 100;
const SHOWN = 10;
const COLOUR = 0xf0b232;
const MEDALS = ['🥇', '🥈', '🥉'];

interface Board extends Named {
  format(score: number): string;
  isOfFish?: boolean;
}

function generalBoards(t: Translate): Board[] {
  const general: Record<keyof typeof SCORES | 'week', Omit<Board, 'id'>> = {
    week: { name: t('board-week'), emoji: '📅', format: (points) => t('board-week.score', { points }) },
    coins: { ...money(t), format: (coins) => t('coins', { coins }) },
    rank: { name: t('board-rank'), emoji: '🌟', format: (rank) => t('board-rank.score', { rank }) },
    level: { name: t('board-level'), emoji: '⭐', format: (level) => t('board-level.score', { level }) },
  };
  return Object.entries(general).map(([id, board]) => ({ id, ...board }));
}

const boardOfFish = ({ id, name, emoji }: Fish, t: Translate): Board => ({
  id: fishBoard(id),
  name: t('board-fish', { fish: name }),
  emoji,
  format: (grams) => weight(grams, t),
  isOfFish: true,
});

export const boardsOf = ({ fish }: Content, t: Translate) => [
  ...generalBoards(t),
  ...fish.all.map((each) => boardOfFish(each, t)),
];

export function boardOf(id: string, { content, t }: Scene): Board {
  const general = generalBoards(t).find((each) => each.id === id);
  return general ?? boardOfFish(content.fish.all.find((each) => fishBoard(each.id) === id) ?? refuse(outdated()), t);
}

type Opener = (board: string) => Action;

export const otherGeneralBoards = (shown: Board, open: Opener, { t }: Scene) =>
  generalBoards(t).map(({ id, name, emoji }) => id !== shown.id && button(name, open(id), emoji));

const fishByName = remembered(({ fish }: Content, locale: string | undefined) =>
  fish.all.toSorted((a, b) => a.name.localeCompare(b.name, locale)),
);

/** The boards of the other fish, in the order of their names, since a long menu is cut into several. */
export const fishMenu = (shown: Board, open: Opener, { content, t, locale }: Scene): Menu => ({
  menu: t('board-any-fish'),
  options: fishByName(content, locale)
    .filter(({ id }) => fishBoard(id) !== shown.id)
    .map(({ id, name, emoji }) => button(name, open(fishBoard(id)), emoji)),
});

export const topOf = (board: string, serverId: string, { records, now }: Scene) =>
  board === 'week' ? leadersIn(weekOf(now), serverId, RANKED, records) : leadersOf(board, serverId, RANKED, records);

function weekLines(serverId: string, champions: string[], { player, now, t }: Scene): string {
  return lines(
    champions.length > 0 && t('board-champions', { count: champions.length, names: champions.join(', ') }),
    t('board-week.terms', {
      today: pointsIn(serverId, player, now).today,
      most: POINTS_A_DAY,
      when: countdown(startOfWeek(weekOf(now) + 1)),
    }),
  );
}

function leaderboard(scene: Scene, args: { board: string }): Screen {
  const { player, content, serverId, now, t } = scene;
  const board = boardOf(args.board, scene);
  if (!serverId) return refusalScreen(t('board-servers-only'), JOURNAL);
  const top = topOf(board.id, serverId, scene);
  const champions = board.id === 'week' ? championsOf(serverId, scene) : [];
  const shown = top.slice(0, SHOWN);
  const userIds = [...shown, ...champions].map(({ userId }) => userId);
  const plates = nameplatesOf(serverId, userIds, scene.records);
  const nameOf = ({ userId }: { userId: string }) => nameOrMention(plates.get(userId)?.name, userId, scene);
  const titleOf = (userId: string) => {
    const plate = plates.get(userId);
    const title = plate && inUse('title', { using: { title: plate.title } }, content);
    return title && `*${title.name}*`;
  };

  // Equal scores share a place.
  const placeOf = (score: number) => top.findIndex((each) => each.score === score) + 1;
  const entry = ({ userId, score }: (typeof top)[number]) =>
    details(
      `${MEDALS[placeOf(score) - 1] ?? `**${placeOf(score)}.**`} ${nameOf({ userId })}`,
      titleOf(userId),
      board.format(score),
    );
  const mine = board.id === 'week' ? pointsIn(serverId, player, now).week : (scoresOf(player).get(board.id) ?? 0);
  const listed = top.find(({ userId }) => userId === player.id);
  const absence = isUnder('hidden', player.id, scene) ? 'hidden' : top.length < RANKED ? 'elsewhere' : 'outside';
  const standing = mine === 0 ? 'none' : listed ? 'listed' : absence;

  const open = (id: string) => leaderboardView({ board: id });
  const [fish] = content.fish.all;
  return {
    colour: COLOUR,
    blocks: [
      `## 🏆 ${board.name}`,
      lines(...shown.map(entry)) || t('board-empty'),
      DIVIDER,
      t('board-standing', { standing, score: board.format(mine), place: placeOf(listed?.score ?? 0), ranked: RANKED }),
      board.id === 'week' && weekLines(serverId, champions.map(nameOf), scene),
      board.isOfFish && fishMenu(board, open, scene),
      [
        ...otherGeneralBoards(board, open, scene),
        !board.isOfFish && fish && button(t('board-any-fish'), open(fishBoard(fish.id)), fish.emoji),
      ],
      [PROFILE, JOURNAL, PLACES],
    ],
  };
}

export const leaderboardScreens = [showing(leaderboardView, leaderboard)];
