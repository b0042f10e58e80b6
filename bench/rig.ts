import { spawn } from 'node:child_process';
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
  /** From spawning the process until it is online. */
  startMs: number;
  /** The processor time that it has used so far, on all its threads. */
  cpuMicros(): Promise<number>;
  memoryUsage(): Promise<NodeJS.MemoryUsage>;
  stop(): Promise<void>;
}

/** Cooldowns are off. */
export const settingsFor = (discord: Loopback) => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  CAST_COOLDOWN_SECONDS: '0',
  ENCOUNTER_COOLDOWN_SECONDS: '0',
  TRADE_MIN_AGE_HOURS: '0',
});

/** A bot in a process of its own, on a loopback Discord in this one. */
export async function startRig(args: string[], env: Record<string, string> = {}): Promise<Rig> {
  const discord = await Loopback.start();
  discord.onRejection = (error) => {
    console.error(`Discord would have rejected a request: ${error.message}`);
    process.exitCode = 1;
  };
  const spawnedAt = performance.now();
  const bot = spawn(process.execPath, ['--import', packagePath('bench/probe.ts'), ...args], {
    cwd: newFolder(),
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    env: { ...settingsFor(discord), DATABASE_URL: newSqlite(), ...env },
  });
  const kill = () => bot.kill();
  process.on('exit', kill);
  const exited = once(bot, 'exit');
  await Promise.race([bot.stdout && once(bot.stdout, 'data'), exited]);
  if (bot.exitCode !== null) throw new Error(`${args.join(' ')} did not start`);
  const ask = async (question: string) => {
    bot.send(question);
    return (await once(bot, 'message'))[0];
  };
  return {
    discord,
    startMs: performance.now() - spawnedAt,
    cpuMicros: () => ask('cpuUsage').then(({ user, system }) => user + system),
    memoryUsage: () => ask('memoryUsage'),
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
      await discord.close();
    },
  };
}
