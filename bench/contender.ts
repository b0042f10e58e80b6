// One of the processes of the `contention` section: the real store, rules and screens, with no Discord in front.
import { setTimeout } from 'node:timers/promises';
import { openGame } from '../src/cli/game.ts';
import { createLog } from '../src/cli/log.ts';
import { parseSettings } from '../src/cli/settings.ts';
import { perform } from '../src/discord/deciding/perform.ts';
import type { Action } from '../src/engine/core/action.ts';
import { cast } from '../src/engine/fishing.ts';
import { players } from '../src/engine/saves/players.ts';
import { read } from '../src/engine/story/resuming.ts';
import { newId } from '../src/loopback/messages.ts';
import { actor, serverId } from './load.ts';

/** Each list of people acts once a second, in turn. They cast, or else press one of the `choices` of the reader's story. */
export interface Round {
  seconds: number;
  reader: number;
  casters: number[];
  others: number[];
  choices: Action[] | null;
}

/** How long each action took, in ms, and how many were not saved. */
export interface Waits {
  casts: number[];
  others: number[];
  failed: number;
}

const settings = parseSettings(process.env);
const game = await openGame(settings, createLog(settings));

function act(action: Action, userId: string, ownerId: string, interactionId = newId(Date.now())) {
  const sender = { interactionId, userId, ownerId, name: 'Player', origin: { serverId: serverId(0) } };
  return perform(action, sender, game);
}

/** Shows the reader's story on a new message, and returns what its buttons do. */
async function choicesOf(readerId: string): Promise<Action[]> {
  const performed = await act(read({ story: 'butler', mode: 'reader', showsEnding: false }), readerId, readerId);
  const buttons = performed?.screen.blocks.filter((block) => Array.isArray(block)).flat() ?? [];
  return buttons.flatMap((button) => (button && typeof button.action.move === 'number' ? button.action : []));
}

/** Acts on a timetable, however slow the results. A voter changes their mind every time. */
async function steadily(seconds: number, people: number[], actions: Action[], ownerId?: string) {
  const gap = 1000 / people.length;
  const began = performance.now();
  const results = [];
  for (let index = 0; index < seconds * people.length; index++) {
    const early = began + (index + Math.random()) * gap - performance.now();
    if (early > 0) await setTimeout(early);
    const { id } = actor(people[index % people.length] ?? 0);
    const action = actions[Math.floor(index / people.length) % actions.length] as Action;
    const [interactionId, sentAt] = [newId(Date.now()), performance.now()];
    const done = act(action, id, ownerId ?? id, interactionId).catch(() => {});
    results.push(done.then(() => ({ id, interactionId, ms: performance.now() - sentAt })));
  }
  return Promise.all(results);
}

async function play({ seconds, reader, casters, others, choices }: Round): Promise<Waits> {
  const [casting, readerId] = [[cast({ bait: false })], actor(reader).id];
  const [casts, rest] = await Promise.all([
    steadily(seconds, casters, casting),
    choices ? steadily(seconds, others, choices, readerId) : steadily(seconds, others, casting),
  ]);
  const saved = await Promise.all(
    [...casts, ...rest].map(({ id, interactionId }) =>
      game.store.read(id, (records) => records.get(players, id)?.handled.includes(interactionId)),
    ),
  );
  const failed = saved.filter((isSaved) => !isSaved).length;
  return { casts: casts.map(({ ms }) => ms), others: rest.map(({ ms }) => ms), failed };
}

process.on('message', async (job: Round | string) =>
  process.send?.(await (typeof job === 'string' ? choicesOf(job) : play(job))),
);
process.on('disconnect', () => game.store.close());
process.send?.('ready');
