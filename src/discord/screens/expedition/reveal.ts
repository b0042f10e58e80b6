import { type Deed, type Exit, wasPassed, wentHome } from '../../../engine/expedition/expeditions.ts';
import { lines } from '../../kit/screen.ts';
import { fitting } from '../../kit/text.ts';
import type { Journey } from './journey.ts';

/** What everybody had secretly picked for the latest room, and what came of it. */
export function lastReveal({ scene: { t }, expedition, roomAt, nameOf }: Journey, space: number): string {
  const { turns, members } = expedition;
  const [turn, room] = [turns.at(-1), roomAt(turns.length - 1)];
  const isNews = (exit: Exit) =>
    wentHome(exit) ? exit.room === turns.length - 1 : exit.how === 'fainted' && exit.room === turns.length;
  const departures = members.flatMap(({ id, exit }) =>
    exit && isNews(exit) ? t('reveal-exit', { name: nameOf(id), how: exit.how, coins: exit.coins }) : [],
  );
  if (!turn || !room) return lines(...departures);

  const told = (deeds: Deed[]) => {
    const { did, won, friend, damage, coins } = deeds[0] as Deed;
    const names = deeds.map(({ by }) => nameOf(by)).join(', ');
    if (did === 'help') {
      const isThere = turn.deeds.some((each) => each.by === friend && each.did !== 'help');
      return t(isThere ? 'reveal-help' : 'reveal-help.wasted', {
        names,
        count: deeds.length,
        friend: friend ? nameOf(friend) : t('masked-name'),
      });
    }
    return t(won ? 'reveal-won' : 'reveal-lost', { names, did, damage, coins, tale: room[did][won ? 'won' : 'lost'] });
  };
  const hasLeft = members.some(({ exit }) => exit && wentHome(exit) && isNews(exit));
  const alike = Map.groupBy(turn.deeds, ({ did, won, friend }) => `${did} ${won} ${friend}`);
  const { successes, needed, found } = turn;
  const verdict = t(wasPassed(turn) ? 'reveal-passed' : 'reveal-failed', {
    room: room.name,
    successes,
    needed,
    coins: found,
  });
  return fitting(space, [
    verdict,
    ...departures,
    hasLeft && wasPassed(turn) && t('reveal-fewer'),
    ...Array.from(alike.values(), told),
  ]);
}
