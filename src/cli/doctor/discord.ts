import { type APIApplication, type APIUser, Routes } from 'discord.js';
import { applicationOf } from '../../discord/connecting/application.ts';
import { DiscordClock } from '../../discord/connecting/discord-clock.ts';
import { createRest } from '../../discord/connecting/rest.ts';
import { PORTAL } from '../advice.ts';
import { tokenSlips } from '../env-file.ts';
import type { Settings } from '../settings.ts';
import { checkApplication, hasUserInstall } from './application.ts';
import { type Ask, failedRequest } from './asking.ts';
import { checkChannel } from './channel.ts';
import { checkClock } from './clock.ts';
import { checkCommands } from './commands.ts';
import { type Finding, fix, ok, skip } from './finding.ts';
import { checkLogins } from './logins.ts';
import { inTime } from './patience.ts';
import type { Drawings } from './pictures.ts';

const NO_TOKEN = `No DISCORD_TOKEN is set. Choose Reset Token on your application's Bot page at ${PORTAL}, and save the line DISCORD_TOKEN=your-token in a file named .env, in this folder.`;
const WAITING = skip('Discord', 'The other checks need a token that Discord has accepted.');

async function checkSetUp(ask: Ask, bot: APIUser): Promise<Finding[]> {
  try {
    const application = await ask<APIApplication>(applicationOf);
    return [...checkApplication(application), await checkCommands(ask, application.id, hasUserInstall(application))];
  } catch (error) {
    // A bot has its application's id.
    return [failedRequest('Application', error), await checkCommands(ask, bot.id, false)];
  }
}

/** Over REST alone: a gateway session would use a login, and take interactions from a running bot. */
export async function* checkDiscord(
  { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, SHARD_COUNT: shardCount }: Settings,
  {
    envFile,
    channel,
    patienceMs,
    drawings,
  }: { envFile: string; channel: string | undefined; patienceMs: number; drawings: Drawings | undefined },
): AsyncGenerator<Finding> {
  if (!token) return yield* [fix('Token', [NO_TOKEN, ...tokenSlips(envFile)].join(' ')), WAITING];
  const clock = new DiscordClock();
  const rest = createRest(token, clock, apiUrl);
  const ask: Ask = async <Answer>(request: Parameters<Ask>[0]) => (await inTime(patienceMs, request(rest))) as Answer;

  let bot: APIUser;
  try {
    bot = await ask<APIUser>(() => rest.get(Routes.user()));
    if (!bot.id) throw new Error("the answer is not from Discord's API");
  } catch (error) {
    // Even a refusal tells the time.
    return yield* [failedRequest('Token', error), checkClock(clock), WAITING];
  }
  yield ok('Token', `${apiUrl ? 'The server at DISCORD_API_URL' : 'Discord'} knows it as ${bot.username}.`);
  yield checkClock(clock);
  yield* (await Promise.all([checkSetUp(ask, bot), checkLogins(ask, shardCount)])).flat();
  if (channel === undefined) yield skip('Channel', "To try posting, add --channel and a channel's link.");
  else yield* checkChannel(ask, bot.id, channel, drawings);
}
