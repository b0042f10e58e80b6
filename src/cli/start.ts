import { flushCompileCache } from 'node:module';
import { HostError } from '../host-error.ts';
import { SEE_DOCTOR } from './advice.ts';
import { startBot } from './bot.ts';
import { tokenSlips } from './env-file.ts';
import { openGame } from './game.ts';
import { serveHealth, type Watched } from './health.ts';
import { createLog } from './log.ts';
import type { Settings } from './settings.ts';
import { stopOnSignal } from './signals.ts';

const TOKEN_STEPS = `No DISCORD_TOKEN is set. To put Geffen on Discord:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. In this folder, save a file named .env with the line DISCORD_TOKEN=your-token
  4. Start again, and open the invite link that it prints.`;

export async function start(settings: Settings): Promise<void> {
  if (settings.DISCORD_TOKEN) {
    // The port is taken first, so that a clash does not cost one of the day's logins at every restart.
    const watched: Watched = { health: async () => ({ store: false, gateway: false }) };
    if (settings.HEALTH_PORT) await serveHealth(settings.HEALTH_HOST, settings.HEALTH_PORT, watched);
    const bot = await startBot(await openGame(settings, createLog(settings)), settings);
    watched.health = bot.health;
    stopOnSignal(bot.stop);
    console.log(`${bot.name} is online. Invite it to a server: ${bot.inviteLink}`);
    // Loaded last, and only if it can be asked for, so that start-up never waits for the library.
    if (settings.HEALTH_PORT) watched.metrics = (await import('./metrics.ts')).collectMetrics();
    // Compiled code waits in memory until it is written, and the threads can use it only then.
    flushCompileCache();
    const advice = await bot.dismissed;
    await bot.stop();
    throw new HostError(advice);
  } else if (settings.NODE_ENV === 'production') {
    const advice = 'DISCORD_TOKEN is not set. Put your bot token in the environment or in .env.';
    throw new HostError([advice, ...tokenSlips('.env')].join(' '));
  } else {
    console.log([TOKEN_STEPS, ...tokenSlips('.env'), SEE_DOCTOR, ''].join('\n'));
    await (await import('./playground.ts')).playground(settings);
  }
}
