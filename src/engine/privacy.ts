import type { Player } from './player.ts';

/* A save can mention other people. These three say where, so that export and deletion miss nothing. */

export function peopleIn(player: Player): string[] {
  const voters = Object.values(player.stories).flatMap(({ ballot }) => Object.keys(ballot?.votes ?? {}));
  return [...voters, ...player.offers.map(({ to }) => to)].filter((userId) => userId !== player.id);
}

/** What this save holds about somebody else. */
export function tracesIn(player: Player, userId: string) {
  const votes = Object.entries(player.stories).flatMap(([story, { ballot }]) => {
    const choice = ballot?.votes[userId];
    return choice === undefined ? [] : { reader: player.id, story, choice: choice + 1 };
  });
  const offers = player.offers.filter(({ to }) => to === userId).map((offer) => ({ from: player.id, ...offer }));
  return { votes, offers };
}

export function forget(player: Player, userId: string): Player {
  const stories = Object.entries(player.stories).map(([id, progress]) => {
    if (!progress.ballot) return [id, progress];
    const { [userId]: _forgotten, ...votes } = progress.ballot.votes;
    return [id, { ...progress, ballot: { ...progress.ballot, votes } }];
  });
  return { ...player, stories: Object.fromEntries(stories), offers: player.offers.filter(({ to }) => to !== userId) };
}
