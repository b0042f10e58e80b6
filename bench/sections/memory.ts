import { execFileSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Loopback } from '../../src/loopback/loopback.ts';
import { packagePath } from '../../src/paths.ts';
import { AT_ONCE, seedCrowd, startCrowd } from '../crowd.ts';
import { actor, drive } from '../load.ts';
import { fail, printTable, times, whole } from '../report.ts';
import { watchResident } from '../resident.ts';
import { GEFFEN, newFolder, SMALL_HOST, startAsHost, startRig } from '../rig.ts';

const IDLE_MS = 10_000;
const FLAT_OUT_MS = 12_000;
const PLAY_MS = 60_000;
const WARM_UP = { ms: 15_000, pace: 3 };
const REST_MS = 15_000;
const DIFFERENT_PLAYERS = [20_000, 80_000];

/** What npm would install, with the checkout's dependencies. Resolves to the arguments that start it. */
function installPackage(): string[] {
  const folder = newFolder();
  execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: packagePath() });
  execFileSync('tar', ['-xzf', ...readdirSync(folder)], { cwd: folder });
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'));
  return [join(folder, 'package/bin/geffen.js'), 'start'];
}

async function startWatched(args: string[], env: Record<string, string>) {
  const bot = await startAsHost(args, env);
  return { ...bot, ...watchResident(bot.child) };
}

const toLake = (discord: Loopback, first: number, count: number) =>
  drive(count, (index) => discord.command(actor(first + index), 'travel', { place: 'taal-lake' }));

/** The bots idle together, and then take turns at /fish. */
async function idleAndFlatOut(all: string[][]) {
  const bots = await Promise.all(all.map((args) => startWatched(args, { CAST_COOLDOWN_SECONDS: '0' })));
  await setTimeout(IDLE_MS);
  const figures = [];
  for (const [idle, { discord, now, peak, stop }] of bots.map((bot) => [bot.now(), bot] as const)) {
    if (discord.commands.some(({ name }) => name === 'travel')) await toLake(discord, 0, AT_ONCE);
    for (const end = Date.now() + FLAT_OUT_MS; Date.now() < end; )
      await drive(AT_ONCE * 8, (index) => discord.command(actor(index % AT_ONCE), 'fish'));
    figures.push({ idle, end: now(), peak: peak() });
    await stop();
  }
  return figures;
}

/** A checkout strips the types of a module when it is first used, which takes 20 MB. Later starts find that done. */
async function warmUp(): Promise<void> {
  const { discord, stop } = await startAsHost([...SMALL_HOST, ...GEFFEN], { DATABASE_URL: await seedCrowd(AT_ONCE) });
  const crowd = startCrowd(discord, AT_ONCE, WARM_UP.pace);
  await setTimeout(WARM_UP.ms);
  await crowd.stop();
  await stop();
}

async function inPlay(args: string[]) {
  const { discord, now, peak, stop } = await startWatched(args, { DATABASE_URL: await seedCrowd(AT_ONCE) });
  const crowd = startCrowd(discord, AT_ONCE, 1);
  await setTimeout(PLAY_MS);
  await crowd.stop();
  await setTimeout(REST_MS);
  const figures = { peak: peak(), after: now(), counts: crowd.counts };
  await stop();
  if (crowd.counts.Errors > 0) fail('Some of the play ended in an error');
  return figures;
}

/** Each player is new, and travels and casts once. */
async function liveHeap(): Promise<void> {
  const rig = await startRig(GEFFEN, { PICTURES: 'off' });
  const heaps: number[] = [];
  for (const [index, players] of DIFFERENT_PLAYERS.entries()) {
    const seen = DIFFERENT_PLAYERS[index - 1] ?? 0;
    await toLake(rig.discord, seen, players - seen);
    await drive(players - seen, (each) => rig.discord.command(actor(seen + each), 'fish'));
    heaps.push(await rig.liveHeap());
  }
  await rig.stop();
  printTable(
    'Live heap',
    ['Different players', 'MB', 'Growth'],
    heaps.map((heap, index) => [whole(DIFFERENT_PLAYERS[index] ?? 0), heap.toFixed(1), times(heap / (heaps[0] ?? 0))]),
  );
}

export async function memory(): Promise<void> {
  const games = [GEFFEN, installPackage()].map((args) => [...SMALL_HOST, ...args]);
  const [plain, ...loaded] = await idleAndFlatOut([[packagePath('bench/baselines/plain.js')], ...games]);
  await warmUp();
  const played = await Promise.all(games.map(inPlay));
  if (!plain) return;

  const row = (state: string, base: number, figures: number[], goal = '') => [
    state,
    whole(base),
    ...figures.map((figure) => `${whole(figure)} (${times(figure / base)})`),
    goal,
  ];
  printTable(
    'Resident memory of the whole process, in MB of a million bytes',
    ['State', 'plain', '`npm start`', 'The package', 'Goal, at most'],
    [
      row(
        'Idle',
        plain.idle,
        loaded.map(({ idle }) => idle),
        '1.50x',
      ),
      row(
        'Flat out, at the end',
        plain.end,
        loaded.map(({ end }) => end),
        '1.25x',
      ),
      row(
        'Flat out, at the peak',
        plain.peak,
        loaded.map(({ peak }) => peak),
        '1.25x',
      ),
      [`${AT_ONCE} people playing, at the peak`, '', ...played.map(({ peak }) => whole(peak)), '256'],
      row(
        `Idle again, ${REST_MS / 1000} s after`,
        plain.idle,
        played.map(({ after }) => after),
      ),
    ],
  );
  printTable(
    'What those people did',
    ['Bot', ...Object.keys(played[0]?.counts ?? {})],
    played.map(({ counts }, index) => [index ? 'The package' : '`npm start`', ...Object.values(counts).map(whole)]),
  );
  await liveHeap();
}
