import { toCustomId } from '../../src/discord/reading/custom-id.ts';
import { INPUT_ID, toModal } from '../../src/discord/replying/modal.ts';
import type { Player } from '../../src/engine/player.ts';
import type { Exchange, Message, Modal } from '../../src/loopback/types.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { actor, drive, IN_FLIGHT, type Measurement, median } from '../load.ts';
import { printTable, times, whole } from '../report.ts';
import { GEFFEN, newSqlite, startRig } from '../rig.ts';
import { beginner, content, veteran } from '../saves.ts';
import { FRIEND, type Scenario, scenariosFor } from '../scenarios.ts';

const PLAYERS = 640;
const ROUNDS = 3;

interface Row {
  name: string;
  scenario: Scenario;
  send(index: number, lane: number): Exchange;
  runs: Measurement[];
}

/** Times every way in, once for each of many players whose saves are reset beforehand. */
async function timeAll(base: Player): Promise<Row[]> {
  const DATABASE_URL = newSqlite();
  const { discord, stop } = await startRig(GEFFEN, { DATABASE_URL });
  const store = new Store(await openDatabase(DATABASE_URL));
  const friend = (index: number) => actor(PLAYERS + index);
  const reset = ({ save, byFriend }: Scenario) =>
    Promise.all(
      Array.from({ length: PLAYERS }, (_, index) =>
        store.update([actor(index).id, friend(index).id], (saves) => {
          const offers = save.offers.map((offer) => ({
            ...offer,
            to: offer.to === FRIEND ? friend(index).id : offer.to,
          }));
          saves.set({ ...save, offers, id: actor(index).id });
          if (byFriend) saves.set({ ...base, id: friend(index).id });
        }),
      ),
    );

  // Each press is on a real panel, since reading the pressed message is part of its cost.
  let panels: Message[] = [];
  const openPanels = async () => {
    const answers = await Promise.all(
      Array.from({ length: IN_FLIGHT }, (_, lane) => discord.command(actor(lane), 'play').answer),
    );
    panels = answers.flatMap((answer) => ('message' in answer ? answer.message : []));
  };
  const press = ({ action, byFriend }: Scenario, index: number, lane: number) => {
    const customId = toCustomId({ ownerId: actor(index).id, action });
    return discord.press(byFriend ? friend(index) : actor(index), panels[lane] as Message, customId);
  };

  const scenarios = scenariosFor(base);
  const rows: Row[] = [];
  const add = (name: string, scenario: Scenario, send: Row['send']) => rows.push({ name, scenario, send, runs: [] });
  for (const [type, scenario] of Object.entries(scenarios)) {
    const [line, values = {}] = scenario.command ?? [];
    if (line)
      add(`\`/${[line, ...Object.keys(values).slice(0, 1)].join(' ')}\` (${type})`, scenario, (index) =>
        discord.command(actor(index), line, values),
      );
    add(`button: ${type}`, scenario, (index, lane) => press(scenario, index, lane));
  }
  add('modal: quantity', scenarios.buy, (index, lane) => {
    const modal = toModal({ type: 'askQuantity', side: 'buy', item: 'gold' }, actor(index).id, content).toJSON();
    return discord.submit(actor(index), modal as Modal, { [INPUT_ID]: '1' }, panels[lane]);
  });
  for (const { name, options = [] } of discord.commands) {
    for (const option of options.filter(({ autocomplete }) => autocomplete)) {
      // A typo is the slowest case: every kind of match is tried, and then the nearest.
      const send = (index: number) =>
        discord.autocomplete(actor(index), name, option.name, { [option.name]: 'tlapia' });
      add(`autocomplete: ${name} ${option.name}`, scenarios.menu, send);
    }
  }

  // Round 0 is the warm-up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { scenario, send, runs } of rows) {
      await reset(scenario);
      await openPanels();
      const run = await drive(PLAYERS, send);
      if (round > 0) runs.push(run);
    }
  }
  await Promise.all([stop(), store.close()]);
  return rows;
}

export async function actions(): Promise<void> {
  const columns = [await timeAll(beginner), await timeAll(veteran)].map((rows) =>
    rows.map(({ name, runs }) => ({ name, ...median(runs, ({ micros }) => micros) })),
  );
  const table = (columns[0] ?? []).map(({ name }, index) => {
    const cells = columns.flatMap((column) => {
      const [cast, run] = [column[0], column[index]];
      return cast && run ? { ...run, ratio: run.micros / cast.micros } : [];
    });
    const picture = cells.some(({ pictures }) => pictures > 0.5) ? 'yes' : '';
    const calls = Math.max(...cells.map(({ callsEach }) => callsEach)).toFixed(2);
    const worst = Math.max(...cells.map(({ ratio }) => ratio));
    return {
      worst,
      row: [name, ...cells.flatMap(({ micros, ratio }) => [whole(micros), times(ratio)]), calls, picture],
    };
  });
  printTable(
    'Every action, the dearest first',
    ['Action', 'New, µs', 'Against a cast', 'Veteran, µs', 'Against a cast', 'REST calls', 'Picture'],
    table.sort((a, b) => b.worst - a.worst).map(({ row }) => row),
  );
}
