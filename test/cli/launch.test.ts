import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/paths.ts';
import { scratchFolders } from '../support/folder.ts';
import { startDiscord } from '../support/game.ts';

const BIN = packagePath('bin/geffen.js');
const newFolder = scratchFolders();
const { discord, person } = await startDiscord();
afterAll(() => discord.close());

test('a checkout whose libraries are not installed says so in one line', () => {
  const copy = newFolder();
  for (const part of ['bin', 'src', 'package.json']) cpSync(packagePath(part), join(copy, part), { recursive: true });
  const { stderr, status } = spawnSync(process.execPath, ['bin/geffen.js', 'start'], { cwd: copy, env: {} });
  expect([String(stderr), status]).toEqual([expect.stringMatching(/^.*'commander'.*"npm install".*\n$/), 1]);
});

test.each([
  ['20.19.0', false],
  ['22.18.0', false],
  ['22.19.0', true],
  ['23.11.0', false],
  ['24.0.0', true],
])('Node %s is accepted: %s', (version, isAccepted) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const { stderr, status } = spawnSync(process.execPath, ['--import', pretend, BIN, '--help'], { env: {} });
  const { engines } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  expect([status, String(stderr).includes(engines.node)]).toEqual(isAccepted ? [0, false] : [1, true]);
});

describe.runIf(process.platform === 'linux')('on Linux', () => {
  /** Unlike `botProcess`, this leaves Node's warnings on. */
  async function online(command, args, env = {}, stdio = 'pipe') {
    const cwd = newFolder();
    const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...env };
    const child = spawn(command, args, { cwd, env: settings, stdio, detached: true });
    const run = { child, cwd, stderr: '', isOver: false };
    run.closed = once(child, 'close').finally(() => Object.assign(run, { isOver: true }));
    onTestFinished(() => void (run.isOver || process.kill(-child.pid, 'SIGKILL')));
    child.stderr.on('data', (text) => {
      run.stderr += text;
    });
    await Promise.race([once(child.stdout, 'data'), run.closed]);
    expect(run.stderr).toBe('');
    expect((await person().type('bag')).text).toContain('Your bag');
    return run;
  }

  test.each([
    ['as usual', {}, 'pipe', '1'],
    ["with the host's own malloc setting", { MALLOC_ARENA_MAX: '4' }, 'pipe', '4'],
    ['with that setting blank', { MALLOC_ARENA_MAX: '' }, 'pipe', ''],
    ["with a process manager's channel", {}, ['pipe', 'pipe', 'pipe', 'ipc'], undefined],
  ])('started %s, it keeps its id, prints no noise and stops cleanly', async (_how, env, stdio, arenas) => {
    const run = await online(process.execPath, [BIN, 'start'], env, stdio);
    const environment = readFileSync(`/proc/${run.child.pid}/environ`, 'utf8');
    expect(/MALLOC_ARENA_MAX=(\d*)/.exec(environment)?.[1]).toBe(arenas);
    expect(readFileSync(`/proc/${run.child.pid}/cmdline`, 'utf8').includes('--max-semi-space-size')).toBe(
      arenas === '1',
    );
    run.child.kill('SIGTERM');
    expect([await run.closed, run.stderr]).toEqual([[0, null], '']);
  });

  test.each([
    [256e6, 2, 10],
    [1e9, 16, 50],
  ])(
    'in a container of %d bytes, its semi-space is %d MB, and its heap grows by %d in 100',
    async (limit, size, growth) => {
      const pretend = `data:text/javascript,process.constrainedMemory = () => ${limit}`;
      const { child } = await online(process.execPath, ['--import', pretend, BIN, 'start']);
      expect(readFileSync(`/proc/${child.pid}/cmdline`, 'utf8').split('\0')).toEqual(
        expect.arrayContaining([`--max-semi-space-size=${size}`, `--heap-growing-percent=${growth}`]),
      );
    },
  );

  test('it runs where Node forbids it to restart itself', () => {
    const flags = ['--permission', '--allow-fs-read=*'];
    const { stdout } = spawnSync(process.execPath, [...flags, BIN, 'start', '--help'], { env: {} });
    expect(String(stdout)).toContain('run the bot');
  });

  test("it stops cleanly when npm's shell dies of a signal without passing it on", async () => {
    const script = ['-c', '"$0" "$1" start; true', process.execPath, BIN];
    const run = await online('/bin/sh', script, { npm_lifecycle_script: 'node bin/geffen.js start' });
    const wal = join(run.cwd, 'data/geffen.sqlite-wal');
    expect(existsSync(wal)).toBe(true);
    run.child.kill('SIGTERM');
    await run.closed;
    expect([existsSync(wal), run.stderr]).toEqual([false, '']);
  });
});
