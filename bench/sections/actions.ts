import { setTimeout } from 'node:timers/promises';
import { sendAction } from '../../src/discord/screens/write/parts.ts';
import type { Player } from '../../src/engine/player.ts';
import { newId } from '../../src/loopback/messages.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { type Cost, costOf, percentile, upTo } from '../load.ts';
import { fail, printTable, times, whole } from '../report.ts';
import { GEFFEN, newSqlite, startRig } from '../rig.ts';
import { seed, stocked, veteran, withPoints } from '../saves.ts';
import { discover } from '../scenarios.ts';
import { recast, restore } from '../snapshots.ts';
import { type Step, send, typeIn } from '../steps.ts';
import { type Scenario, SETTINGS } from '../walk.ts';

const PAIRS = 32;
/** Fewer files are checked at once, and a member may send only so many. */
const UPLOADS = 4;
/** They fill the boards of each pair's server. */
const NEIGHBOURS = 10;
/** Above the numbers of a veteran's other servers. */
const FIRST_PAIR = 100;
const ROUNDS = 5;
/** After the first round, only what still seems to cost more than this many casts is timed again. */
const SUSPECT = 2;
const LOCALES = ['en-US', 'es-ES', 'pt-BR'];
const CASTS_A_ROUND = 6;
/** Short enough to wait out twice, and long enough for no vote to close while it is being timed. */
const SHORT_VOTE_SECONDS = 5;

const isChecked = (step: Step) =>
  'line' in step ? step.line === 'submit' : 'customId' in step && typeIn(step.customId) === sendAction.type;

/** The lower quartile, since compiling and collecting garbage only ever add to a short run. */
const usual = (runs: Cost[], figure: keyof Cost) =>
  percentile(
    runs.map((run) => run[figure]),
    0.25,
  );

/**
 * Times each way in, in each language, once for each of many pairs of friends whose records are reset beforehand. Given a
 * vote's length, the bot first runs for two of them, after which it takes a silent reader to have gone.
 */
async function timeEach(who: string, save: Player, cast: Scenario, scenarios: Scenario[], voteSeconds?: number) {
  const DATABASE_URL = await seed(newSqlite(), PAIRS * NEIGHBOURS, (index) =>
    recast(withPoints(save, 1 + index), [], FIRST_PAIR + (index % PAIRS)),
  );
  const VOTE_SECONDS = String(voteSeconds ?? SETTINGS.VOTE_SECONDS);
  const rig = await startRig(GEFFEN, { ...SETTINGS, VOTE_SECONDS, DATABASE_URL });
  if (voteSeconds) await setTimeout(2 * voteSeconds * 1000);
  const store = new Store(await openDatabase(DATABASE_URL));
  const results = new Map([cast, ...scenarios].map((scenario) => [scenario, LOCALES.map((): Cost[] => [])]));
  let turn = 0;

  function prepare({ records, step }: Scenario): Promise<Step[]> {
    const count = isChecked(step) ? UPLOADS : PAIRS;
    return Promise.all(
      upTo(count).map(async () => {
        const pair = FIRST_PAIR + (turn++ % PAIRS);
        const theirs = recast({ records, step }, records, pair);
        await restore(store, pair, theirs.records);
        if ('panel' in theirs.step && theirs.step.panel)
          rig.discord.messages.restore(Object.assign(theirs.step.panel, { id: newId() }));
        return theirs.step;
      }),
    );
  }

  async function time(scenario: Scenario): Promise<void> {
    let steps: Step[] = [];
    for (const [index, locale] of LOCALES.entries()) {
      if (index === 0 || scenario.isRule) steps = await prepare(scenario);
      const cost = await costOf(rig, steps.length, (each) => {
        const step = steps[each] as Step;
        return send(rig.discord, { ...step, by: { ...step.by, locale, guildLocale: locale } });
      });
      results.get(scenario)?.[index]?.push(cost);
    }
  }

  const usualCast = (figure: keyof Cost) => usual(results.get(cast)?.flat() ?? [], figure);
  const isSuspect = (runs: Cost[]) => runs.length === 0 || usual(runs, 'cpuMicros') > SUSPECT * usualCast('cpuMicros');
  for (const _ of upTo(ROUNDS)) {
    const suspects = scenarios.filter((scenario) => results.get(scenario)?.some(isSuspect));
    // Shuffled, since an action can pay for the writes and the garbage of the one before.
    for (const scenario of [...suspects, ...upTo(CASTS_A_ROUND).map(() => cast)].sort(() => Math.random() - 0.5)) {
      await time(scenario).catch((error) => {
        fail(`Could not time ${scenario.name} for a ${who}. ${error.message}`);
        results.delete(scenario);
      });
    }
  }
  await Promise.all([rig.stop(), store.close()]);

  const [cpuMicros, micros] = [usualCast('cpuMicros'), usualCast('micros')];
  if (!voteSeconds)
    console.log(`A ${who}'s cast takes ${whole(cpuMicros)} µs of processor time, and ${whole(micros)} by the clock.\n`);
  results.delete(cast);
  return [...results].flatMap(([{ name, hasPicture }, byLocale]) =>
    byLocale.map((runs, index) => ({
      name,
      hasPicture,
      who,
      locale: LOCALES[index],
      processor: usual(runs, 'cpuMicros') / cpuMicros,
      clock: usual(runs, 'micros') / micros,
      calls: usual(runs, 'callsEach'),
    })),
  );
}

async function timeAll(who: string, save: Player) {
  const { cast, scenarios, takeover, missing } = await discover(save);
  console.log(`Not reached by a ${who}, and so not timed: ${missing.join(', ') || 'nothing'}\n`);
  return [
    ...(await timeEach(who, save, cast, scenarios)),
    ...(await timeEach(who, save, cast, [takeover], SHORT_VOTE_SECONDS)),
  ];
}

export async function actions(): Promise<void> {
  const cells = [...(await timeAll('newcomer', stocked)), ...(await timeAll('veteran', veteran))];
  const dearestFirst = cells.sort((a, b) => b.processor - a.processor);
  const rows = [...Map.groupBy(dearestFirst, ({ name }) => name)].map(([name, all]) => {
    const most = (figure: 'processor' | 'clock' | 'calls', among = all) =>
      Math.max(...among.map((each) => each[figure]));
    const bySave = ['newcomer', 'veteran'].map((save) => all.filter(({ who }) => who === save));
    return [
      name,
      ...bySave.map((own) => (own.length > 0 ? times(most('processor', own)) : '')),
      all[0]?.locale ?? '',
      times(most('clock')),
      most('calls').toFixed(2),
    ];
  });
  printTable(
    "Every action's processor time against a cast, in its worst language, with no pictures drawn",
    ['Action', 'Newcomer', 'Veteran', 'Language', 'Worst by the clock', 'REST calls'],
    rows,
  );
  const over = new Set(cells.filter((each) => each.processor > 3 && !each.hasPicture).map(({ name }) => name));
  console.log(`Of ${rows.length} ways in, ${over.size} without a picture cost over 3x a cast.\n`);
}
