import type { Player } from '../../engine/player.ts';
import { fishBoard, nameIn, scoresOf } from '../../engine/scores.ts';
import { Catalog, type Content, type Named } from '../../engine/world.ts';
import { button, DIVIDER, lines, type Scene, type Screen } from '../screen.ts';
import { coins, person, weight } from '../text.ts';
import { JOURNAL, MONEY, PLACES, sorry } from './parts.ts';

export const RANKED = 100;
export const SHOWN = 10;
const MAX_BUTTONS = 20;
const COLOUR = 0xf0b232;
const MEDALS = ['🥇', '🥈', '🥉'];

export interface Board extends Named {
  format(score: number): string;
  /** The species, on a board of the heaviest fish. */
  ofFish?: string;
}

export const boardsOf = ({ fish }: Content) =>
  new Catalog<Board>([
    { ...MONEY, format: coins },
    { id: 'rank', name: 'Avatar rank', emoji: '🌟', format: (rank) => `rank ${rank}` },
    { id: 'level', name: 'Level', emoji: '⭐', format: (level) => `level ${level}` },
    ...fish.all.map(({ id, name, emoji }) => ({
      id: fishBoard(id),
      name: `Heaviest ${name}`,
      emoji,
      format: weight,
      ofFish: name,
    })),
  ]);

export const serversOnly = sorry(
  '🏆 Each server has its own leaderboard, so use `/leaderboard` in a server where you play.',
  JOURNAL,
);

export function leaderboard(
  { player, content, serverId }: Scene,
  board: Board,
  top: { userId: string; score: number }[],
  leaders: Player[],
): Screen {
  // Equal scores share a place.
  const placeOf = (score: number) => top.findIndex((each) => each.score === score) + 1;
  const entries = top.slice(0, SHOWN).map(({ userId, score }) => {
    const place = placeOf(score);
    const name = nameIn(
      serverId,
      leaders.find(({ id }) => id === userId),
    );
    return `${MEDALS[place - 1] ?? `**${place}.**`} ${person(userId, name)} · ${board.format(score)}`;
  });
  const mine = scoresOf(player).get(board.id) ?? 0;
  const listed = top.find(({ userId }) => userId === player.id);
  const unlisted = top.length < RANKED ? 'play here to get on the board' : `outside the top ${RANKED}`;
  const standing =
    mine === 0 ? 'nothing yet' : `${board.format(mine)} · ${listed ? `place ${placeOf(listed.score)}` : unlisted}`;

  const { all } = boardsOf(content);
  const open = ({ id, name, emoji, ofFish }: Board, label = ofFish ?? name) =>
    button(label, { type: 'leaderboard', board: id }, emoji);
  const others = all.filter(({ id }) => id !== board.id);
  const fish = others.filter(({ ofFish }) => ofFish).slice(0, MAX_BUTTONS);
  return {
    colour: COLOUR,
    blocks: [
      `## 🏆 ${board.name}`,
      lines(...entries) || 'Nobody yet. First place is going cheap.',
      DIVIDER,
      `**You:** ${standing}`,
      board.ofFish !== undefined && fish.map((each) => open(each)),
      [
        ...others.filter(({ ofFish }) => !ofFish).map((each) => open(each)),
        !board.ofFish && fish[0] && open(fish[0], 'Heaviest fish'),
      ],
      [JOURNAL, PLACES],
    ],
  };
}
