import { rested } from '../../engine/character/sheet.ts';
import { newPlayer, type Player } from '../../engine/player.ts';
import type { tracesIn } from '../../engine/privacy.ts';
import { button, lines, type Scene, type Screen } from '../screen.ts';
import { coins } from '../text.ts';
import { PLACES } from './parts.ts';

const EXPORT = button('Export my data', { type: 'exportData' }, '📄');

export const privacy: Screen = {
  audience: 'owner',
  blocks: [
    '## 🔒 Privacy',
    lines(
      '**Stored:** your Discord user id, your game (coins, bag, character and its name, stories, journal), when you last played, the ids of the servers where you play and your display name in each, and your open votes and recent trade offers.',
      '**Never stored:** your avatar or your messages. The bot cannot read messages at all.',
    ),
    "It is used only to run the game, and is kept until you delete it. Other players see what you play in public, and your name and scores on their server’s leaderboard. Whoever hosts this bot can read the saves, and may keep backups and error logs with your user id for a while; Discord's terms ask them to encrypt all that, to delete it when you ask, and to hear your reports of problems.",
    [EXPORT, button('Delete my data', { type: 'confirmErase' }, '🗑️'), PLACES],
  ],
};

const BEYOND_REACH =
  "Another player's save mentions you, in a vote or a trade offer, and is damaged, so that mention is beyond reach. The host has been told. Ask again once it is mended.";

export function exported(
  userId: string,
  saved: Player | undefined,
  traces: ReturnType<typeof tracesIn>[],
  complete: boolean,
  now: number,
): Screen {
  const player = saved ?? newPlayer(userId, now);
  const stories = Object.entries(player.stories).map(([id, { ballot, ...progress }]) => [
    id,
    {
      ...progress,
      flags: Object.fromEntries(progress.flags.map((flag) => [flag, true])),
      finished: progress.ending !== null,
      // Who else voted, and for what, is their data.
      ballot: ballot && { at: ballot.at, myVote: ballot.votes[player.id], votes: Object.keys(ballot.votes).length },
    },
  ]);
  const data = {
    ...player,
    createdAt: saved?.createdAt ?? null,
    character: player.character && rested(player.character, now),
    stories: Object.fromEntries(stories),
    votes: traces.flatMap(({ votes }) => votes),
    offersToMe: traces.flatMap(({ offers }) => offers),
  };
  const summary =
    saved || traces.length > 0
      ? 'This is everything stored about you.'
      : 'Nothing is stored about you. The file has the values that a newcomer starts with.';
  return {
    audience: 'owner',
    blocks: [
      lines('## 📄 Your data', complete ? summary : BEYOND_REACH),
      { file: 'geffen-save.json', contents: JSON.stringify(data, null, 2) },
      [PLACES],
    ],
  };
}

export const confirmErase = ({ player }: Pick<Scene, 'player'>): Screen => ({
  audience: 'owner',
  blocks: [
    lines(
      '## 🗑️ Delete everything?',
      `This removes your ${coins(player.coins)}, bag, character, stories, records, offers and votes, on every server. It cannot be undone.`,
    ),
    [
      button('Delete everything', { type: 'eraseData', createdAt: player.createdAt }, undefined, 'danger'),
      button('Cancel', { type: 'menu' }),
    ],
    [EXPORT, PLACES],
  ],
});

export const erased = (complete: boolean): Screen => ({
  audience: 'owner',
  blocks: [
    complete
      ? 'Everything about you is deleted. Geffen has forgotten you, and will be pleased to meet you.'
      : `Your game is deleted. ${BEYOND_REACH}`,
    [PLACES],
  ],
});
