import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Loopback } from '../src/loopback/loopback.ts';
import { packagePath } from '../src/paths.ts';

export const BOTS = {
  floor: [packagePath('bench/baselines/floor.ts')],
  plain: [packagePath('bench/baselines/plain.ts')],
  geffen: [packagePath('bin/geffen.js'), 'start'],
};

export interface Rig {
  discord: Loopback;
  stop(): Promise<void>;
}

/** A bot in a process of its own, on a loopback Discord in this one and, unless `env` names one, a new database. */
export async function startRig(args: string[], env: Record<string, string> = {}): Promise<Rig> {
  const folder = mkdtempSync(join(tmpdir(), 'geffen-bench-'));
  const discord = await Loopback.start();
  discord.onRejection = (error) => console.error(`Discord would have rejected a request: ${error.message}`);
  const bot = spawn(process.execPath, args, {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: `sqlite://${join(folder, 'saves.sqlite')}`,
      CAST_COOLDOWN_SECONDS: '0',
      ...env,
    },
  });
  const exited = once(bot, 'exit');
  await Promise.race([once(bot.stdout, 'data'), exited]);
  if (bot.exitCode !== null) throw new Error(`${args[0]} did not start`);
  return {
    discord,
    async stop() {
      bot.kill();
      await exited;
      await discord.close();
      rmSync(folder, { recursive: true });
    },
  };
}
