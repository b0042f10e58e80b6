import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startBot } from '../../src/cli/bot.ts';
import { openGame } from '../../src/cli/game.ts';
import { createLog } from '../../src/cli/log.ts';
import { parseSettings } from '../../src/cli/settings.ts';
import { Languages } from '../../src/content/translation/languages.ts';
import { saving } from '../../src/engine/core/records.ts';
import { expeditions } from '../../src/engine/expedition/expeditions.ts';
import { NOBODY } from '../../src/engine/player.ts';
import { tableId, tables } from '../../src/engine/story/table.ts';
import { Loopback } from '../../src/loopback/loopback.ts';
import { sharedCache } from './cache.ts';
import { schemaProblem } from './openapi.ts';
import { Person } from './person.ts';
import { seeded } from './random.ts';
import { changeSave, saveIn } from './records.ts';
import { FROZEN_WORLD } from './world.ts';

export const SERVER = '900000000000000001';

/** A loopback Discord that collects whatever Discord would have rejected. */
export async function startDiscord() {
  const discord = await Loopback.start();
  const problems = [];
  discord.onRejection = (error, { method, path }) => problems.push(`${method} ${path}: ${error.message}`);
  discord.intercept = (request, proceed) => {
    const problem = schemaProblem(request);
    if (problem) problems.push(problem);
    return proceed();
  };
  let people = 0n;
  const person = (name = 'Ada', where = { guildId: SERVER }) =>
    new Person(discord, { id: String(8_000_000_000_000_000_000n + ++people), name, ...where });
  return { discord, problems, person };
}

/**
 * The real bot, in this process, on a loopback Discord and a fresh SQLite file. Cooldowns and pictures are off unless `env` sets
 * them. Tests may replace `dice.roll` and move `time.now`. `stop` fails if Discord would have rejected anything.
 */
export async function startGame(env = {}, adapt = (game) => game, world = FROZEN_WORLD) {
  const folder = mkdtempSync(join(tmpdir(), 'geffen-'));
  const { discord, problems, person } = await startDiscord();
  const settings = parseSettings({
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `sqlite://${join(folder, 'saves.sqlite')}`,
    CACHE_DIR: sharedCache(world) ?? join(folder, 'cache'),
    CAST_COOLDOWN_SECONDS: '0',
    ENCOUNTER_COOLDOWN_SECONDS: '0',
    PICTURES: 'off',
    ...env,
  });
  const dice = { roll: seeded(1) };
  const time = { now: Date.UTC(2030, 0, 1, 12) };
  const logs = [];
  const log = createLog(settings, { write: (line) => logs.push(JSON.parse(line)) });
  let game;
  let bot;
  const boot = async () => {
    const opened = await openGame(settings, log, world);
    game = await adapt({ ...opened, random: () => dice.roll(), clock: () => time.now }, settings);
    // Shared messages are drawn from the languages, which must have any content that a test has changed.
    if (game.content !== opened.content)
      game.languages = new Languages({ t: game.t, content: game.content }, console.error, world);
    bot = await startBot(game, settings);
  };
  await boot();

  return {
    discord,
    problems,
    person,
    settings,
    folder,
    dice,
    time,
    logs,
    content: game.content,
    registry: game.registry,
    t: game.t,
    languages: game.languages,
    read: (look) => game.store.read(NOBODY, look),
    update: (work) => game.store.update(NOBODY, work),
    /** The stored save, or undefined. */
    saveOf: ({ id }) => saveIn(game.store, id),
    isInParty: ({ id }, expeditionId) =>
      game.store.read(id, (records) => {
        const expedition = records.get(expeditions, expeditionId);
        return expedition?.gathering.seats.includes(id) === true;
      }),
    /** Overwrites some fields of a save. */
    give: ({ id }, fields) => changeSave(game.store, id, (save) => ({ ...save, ...fields }), time.now),
    /** Overwrites some fields of a reader's place in a story that they have begun. */
    moveTo: ({ id }, story, fields) =>
      game.store.update(id, (draft) => {
        const table = draft.get(tables, tableId(id, story));
        draft.set(saving(tables, { ...table, progress: { ...table.progress, ...fields } }));
      }),
    /** `meanwhile` runs while the bot is down. */
    async restart(meanwhile = () => {}) {
      await bot.stop();
      meanwhile();
      await boot();
    },
    async stop() {
      await bot.stop();
      await discord.close();
      rmSync(folder, { recursive: true });
      if (problems.length > 0) throw new Error(`Discord would have rejected:\n${problems.join('\n')}`);
    },
  };
}
