import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/paths.ts';
import { sharedCache } from './cache.ts';

/**
 * Runs the `geffen` command in a folder, with only these settings. Unless they say otherwise, Discord is a closed
 * port on this machine, so that no test can reach the real one. It is killed when the test ends, pass or fail.
 */
export function geffen(args, cwd, env = {}, root = packagePath()) {
  // First, so that nothing is started if there is no test to end it.
  onTestFinished(async () => void (await run.stop('SIGKILL')));
  // A copy of the program would only replace what the others have cached.
  const CACHE_DIR = root === packagePath() ? sharedCache() : undefined;
  const child = spawn(process.execPath, [join(root, 'bin/geffen.js'), ...args], {
    cwd,
    env: { DISCORD_API_URL: 'http://127.0.0.1:1/api', NODE_NO_WARNINGS: '1', CACHE_DIR, ...env },
  });
  const run = { child, stdout: '', stderr: '', exited: once(child, 'close').then(([code]) => code) };
  child.stdout.on('data', (text) => {
    run.stdout += text;
  });
  child.stderr.on('data', (text) => {
    run.stderr += text;
  });
  return Object.assign(run, {
    /** Waits for a pattern on standard output. */
    async prints(pattern) {
      const ended = run.exited.then(() => 'ended');
      while (!pattern.test(run.stdout)) {
        if ((await Promise.race([once(child.stdout, 'data'), ended])) === 'ended') throw new Error(run.stderr);
      }
      return pattern.exec(run.stdout);
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return run.exited;
    },
  });
}

/** The bot as a process of its own, once it is online on this loopback. */
export async function botProcess(discord, cwd, env = {}, root = undefined) {
  const settings = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    CAST_COOLDOWN_SECONDS: '0',
    PICTURES: 'off',
    ...env,
  };
  const bot = geffen(['start'], cwd, settings, root);
  await bot.prints(/is online/);
  return bot;
}
