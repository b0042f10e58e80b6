import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Loopback } from '../src/loopback/loopback.ts';
import { packagePath } from '../src/paths.ts';

export const BIN = packagePath('bin/geffen.js');
export const GEFFEN = [BIN, 'start'];

const scratch = mkdtempSync(join(tmpdir(), 'geffen-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export const newFolder = () => mkdtempSync(join(scratch, 'run-'));
export const newSqlite = () => `sqlite://${join(newFolder(), 'saves.sqlite')}`;

export interface Rig {
  discord: Loopback;
  bot: ChildProcess;
  /** From spawning the process until it is online. */
  startMs: number;
  stop(): Promise<void>;
}

/** A bot in a process of its own, on a loopback Discord in this one. Cooldowns are off. */
export async function startRig(args: string[], env: Record<string, string> = {}): Promise<Rig> {
  const discord = await Loopback.start();
  discord.onRejection = (error) => {
    console.error(`Discord would have rejected a request: ${error.message}`);
    process.exitCode = 1;
  };
  const spawnedAt = performance.now();
  const bot = spawn(process.execPath, args, {
    cwd: newFolder(),
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    env: {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: newSqlite(),
      CAST_COOLDOWN_SECONDS: '0',
      ENCOUNTER_COOLDOWN_SECONDS: '0',
      TRADE_MIN_AGE_HOURS: '0',
      ...env,
    },
  });
  const kill = () => bot.kill();
  process.on('exit', kill);
  const exited = once(bot, 'exit');
  await Promise.race([bot.stdout && once(bot.stdout, 'data'), exited]);
  if (bot.exitCode !== null) throw new Error(`${args.join(' ')} did not start`);
  return {
    discord,
    bot,
    startMs: performance.now() - spawnedAt,
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
      await discord.close();
    },
  };
}
