// How long after its stored deadline Discord has a vote's result.
import { setTimeout } from 'node:timers/promises';
import { Loopback } from '../../src/loopback/loopback.ts';
import type { Message } from '../../src/loopback/types.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { percentile, upTo } from '../load.ts';
import { fail, printTable, whole } from '../report.ts';
import { GEFFEN, newSqlite, startRig } from '../rig.ts';
import { openVote, showsResult, tableOf, type Vote } from './votes.ts';

const VOTE_SECONDS = '3';
const WITH_TOKENS = 50;
/** Out of step with the clock's looks, so that deadlines fall at every point between two of them. */
const APART_MS = 37;
const RESTARTS = 3;
/** Votes that are open across a restart all get the same new deadline, so these queue for Discord's limit together. */
const EACH_RESTART = 10;
const LOOK_MS = 100;
const PATIENCE_MS = 30_000;

/** In ms. The deadline is read again and again, since a restart moves it. */
async function latenessOf(vote: Vote, discord: Loopback, store: Store): Promise<number> {
  let [deadline, shownAt] = [Date.now(), 0];
  const note = (message: Message) => {
    if (showsResult(vote, message)) shownAt ||= Date.now();
  };
  discord.messages.on('message', note);
  while (!shownAt) {
    const { closesAt } = await store.read(vote.hostId, (records) => tableOf(vote, records).gathering);
    deadline = closesAt ?? deadline;
    if (Date.now() > deadline + PATIENCE_MS) throw new Error('A vote never closed');
    await setTimeout(LOOK_MS);
  }
  discord.messages.off('message', note);
  return shownAt - deadline;
}

export async function deadlines(): Promise<void> {
  const discord = await Loopback.start();
  discord.messages.setMaxListeners(WITH_TOKENS);
  const env = { DATABASE_URL: newSqlite(), VOTE_SECONDS };
  let rig = await startRig(GEFFEN, env, discord);
  const store = new Store(await openDatabase(env.DATABASE_URL));
  let opened = 0;

  const byToken = await Promise.all(
    upTo(WITH_TOKENS).map(async (index) => {
      await setTimeout(index * APART_MS);
      return latenessOf(await openVote(discord, opened++), discord, store);
    }),
  );
  if (discord.channels.requests.length > 0) fail('A vote with a token was closed through its channel');

  const byChannel: number[] = [];
  for (const _ of upTo(RESTARTS)) {
    const votes = await Promise.all(upTo(EACH_RESTART).map(() => openVote(discord, opened++)));
    await rig.stop();
    rig = await startRig(GEFFEN, env, discord);
    byChannel.push(...(await Promise.all(votes.map((vote) => latenessOf(vote, discord, store)))));
  }
  await Promise.all([rig.stop(), store.close()]);
  await discord.close();

  printTable(
    'From a stored deadline until Discord has the edit',
    ['Sent', 'Votes', 'Median, ms', 'Worst, ms', 'Goal, at most'],
    Object.entries({ 'Through a token': byToken, 'Through the channel, after a restart': byChannel }).map(
      ([way, all]) => [way, ...[all.length, percentile(all, 0.5), percentile(all, 1), 1000].map(whole)],
    ),
  );
}
