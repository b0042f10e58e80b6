import type { Gathered, Gathering } from '../../../engine/gathering/gathering.ts';
import { hostOf } from '../../../engine/gathering/gathering.ts';
import type { GatheringMove } from '../../../engine/gathering/moves.ts';
import { electorsOf } from '../../../engine/gathering/moves.ts';
import { nameOf, namesIn } from '../../kit/people.ts';
import type { Button, Optional, Scene, Screen } from '../../kit/screen.ts';
import { details, lines } from '../../kit/screen.ts';
import { countdown } from '../../kit/text.ts';

/** A game as one screen may show it, with its secrets left out, and the means to draw its buttons. */
export interface Seen<State> {
  /** In the gathering's own server and, for its shared message, that server's language. */
  scene: Scene;
  state: State;
  /** A button that anybody can press to make a pick, or to join, leave and so on. */
  move(label: string, move: GatheringMove, emoji?: string, style?: Button['style']): Button;
  /** The same for a pick that is answered in private, with the game's `own` screen. */
  aside: Seen<State>['move'];
  /** A button that opens one of the game's `forms`, whose fields become the pick. */
  write(label: string, form: string): Button;
}

const NAMED = 3;
const LISTED = 20;

/** Names the first few people, and then says how many more there are. */
export function listPeople(userIds: string[], most: number, scene: Scene): string {
  const shown = userIds.slice(0, most);
  const names = shown.map(namesIn(scene, shown)).join(', ');
  return userIds.length > most ? scene.t('people-and-more', { names, count: userIds.length - most }) : names;
}

/** What the gathering itself has to say under a game's screen, the most needed first. */
export function noticesOf(gathering: Gathering, isDropIn: boolean | undefined, scene: Scene): Optional<string>[] {
  const { pausedAt, notice, late, requests } = gathering;
  const { t } = scene;
  const host = () => nameOf(hostOf(gathering) ?? '', scene);
  const needed = () => Math.floor(electorsOf(gathering, isDropIn).length / 2) + 1;
  const asked = Object.entries(Object.groupBy(Object.values(requests), (pace) => pace));
  return [
    pausedAt !== null && t('gathering-paused', { host: host() }),
    late.length > 0 && t('gathering-late', { names: listPeople(late, NAMED, scene) }),
    notice && t('gathering-notice', { notice }),
    ...asked.map(([pace, { length }]) =>
      t('gathering-requested', { pace, count: length, needed: needed(), host: host() }),
    ),
  ];
}

/** Who has a seat, with a word about each if the game has one, and the buttons that every lobby has. */
export function lobbyBlocks(
  { scene, state: { gathering }, move }: Seen<Gathered>,
  most: number,
  { start = scene.t('gathering-start'), about }: { start?: string; about?(userId: string): Optional<string> } = {},
): Screen['blocks'] {
  const { t } = scene;
  const { seats, closesAt } = gathering;
  const listed = seats.slice(0, LISTED);
  const names = namesIn(scene, listed);
  return [
    lines(
      t(most > LISTED ? 'gathering-seats.open' : 'gathering-seats', { count: seats.length, most }),
      ...listed.map((id) =>
        details(names(id), seats.length > 1 && id === seats[0] && t('gathering-host'), about?.(id)),
      ),
      closesAt !== null && t('gathering-starting', { when: countdown(closesAt) }),
    ),
    [
      seats.length < most && move(t('gathering-join'), 'join', '🙋', seats.length > 0 ? 'success' : 'primary'),
      seats.length > 0 && move(start, 'start', '▶️', 'primary'),
      seats.length > 0 && move(t('gathering-leave'), 'leave'),
    ],
  ];
}

/** How many have picked, and when the round closes if its clock has started. */
export function roundLine({ scene: { t }, state: { gathering } }: Seen<Gathered>): string {
  const { seats, picks, closesAt } = gathering;
  return details(
    t('gathering-picked', { count: seats.filter((id) => id in picks).length, seats: seats.length }),
    closesAt !== null && t('gathering-picked.closing', { when: countdown(closesAt) }),
  );
}
