import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RESTJSONErrorCodes } from 'discord.js';
import { Loopback } from '../src/loopback/loopback.ts';
import { packagePath } from '../src/paths.ts';
import { fail } from './report.ts';

export const BIN = packagePath('bin/geffen.js');
export const GEFFEN = [BIN, 'start'];
/** Put before a bot's arguments, this tells it that its container has 256 MB, so it takes the settings for one. */
export const SMALL_HOST = ['--import', 'data:text/javascript,process.constrainedMemory = () => 256e6'];

/** The stand-in keeps only its latest interactions and messages, so under load a late edit can find its own gone. */
const FORGOTTEN = [RESTJSONErrorCodes.UnknownWebhook, RESTJSONErrorCodes.UnknownMessage];

const scratch = mkdtempSync(join(tmpdir(), 'geffen-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, maxRetries: 5 }));

export const newFolder = () => mkdtempSync(join(scratch, 'run-'));
export const newSqlite = () => `sqlite://${join(newFolder(), 'saves.sqlite')}`;

export const NO_COOLDOWNS = { CAST_COOLDOWN_SECONDS: '0', ENCOUNTER_COOLDOWN_SECONDS: '0', TRADE_MIN_AGE_HOURS: '0' };

export const settingsFor = (discord: Loopback) => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  DATABASE_URL: newSqlite(),
  // Each edit of a forgotten message is a warning.
  LOG_LEVEL: 'error',
});

/** A bot in a process of its own, on a loopback Discord in this one. A `lasting` Discord outlives it, for a restart. */
export async function startIn(cwd: string, args: string[], env: Record<string, string> = {}, lasting?: Loopback) {
  const discord = lasting ?? (await Loopback.start());
  discord.onRejection = ({ code, message }) => {
    if (!FORGOTTEN.includes(code)) fail(`Discord would have rejected a request: ${message}`);
  };
  const spawnedAt = performance.now();
  const child = spawn(process.execPath, args, {
    cwd,
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...settingsFor(discord), ...env },
  });
  const kill = () => child.kill();
  process.prependListener('exit', kill);
  const exited = once(child, 'exit');
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => String(text).includes('online') && resolve(undefined));
    exited.then(() => reject(new Error(`${args.join(' ')} did not start`)));
  });
  return {
    discord,
    child,
    /** From spawning the process until it is online. */
    startMs: performance.now() - spawnedAt,
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
      if (!lasting) await discord.close();
    },
  };
}

const homes = new Map<string, string>();

/** A folder in which this bot has run before, since only its first start of all has to fill its caches. */
async function homeOf(args: string[]): Promise<string> {
  const known = homes.get(args.join());
  if (known) return known;
  const home = newFolder();
  await (await startIn(home, args)).stop();
  homes.set(args.join(), home);
  return home;
}

/** As a host starts it, with no flags, and with default settings but for `env`. */
export const startAsHost = async (args: string[], env: Record<string, string>) =>
  startIn(await homeOf(args), args, env);

/** The same with its cooldowns off, and a probe inside. */
export async function startRig(args: string[], env: Record<string, string> = {}, lasting?: Loopback) {
  const probed = ['--expose-gc', '--import', packagePath('bench/probe.js'), ...args];
  const bot = await startIn(await homeOf(probed), probed, { ...NO_COOLDOWNS, ...env }, lasting);
  async function ask(question: string): Promise<number> {
    bot.child.stdin.write(`${question}\n`);
    for await (const [text] of on(bot.child.stdout, 'data')) {
      const answer = /^probe (.+)/m.exec(String(text));
      if (answer) return Number(answer[1]);
    }
    throw new Error('The probe did not answer');
  }
  return {
    ...bot,
    /** The processor time that it has used so far, on all its threads. */
    cpuMicros: () => ask('cpuMicros'),
    /** In MB, after a full collection. */
    liveHeap: () => ask('liveHeap'),
  };
}

export type Rig = Awaited<ReturnType<typeof startRig>>;
