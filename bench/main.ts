import { Argument, program } from 'commander';
import { fail, whole } from './report.ts';
import { actions } from './sections/actions.ts';
import { cards } from './sections/cards.ts';
import { casts } from './sections/casts.ts';
import { cli } from './sections/cli.ts';
import { clock, clockOnPostgres } from './sections/clock.ts';
import { contention } from './sections/contention.ts';
import { memory } from './sections/memory.ts';
import { party } from './sections/party.ts';
import { serial } from './sections/serial.ts';
import { shelves } from './sections/shelves.ts';
import { postgres, size } from './sections/size.ts';
import { soak } from './sections/soak.ts';

const sections = {
  casts,
  memory,
  cards,
  actions,
  cli,
  size,
  shelves,
  party,
  serial,
  clock,
  contention,
  postgres,
  'clock-postgres': clockOnPostgres,
  soak,
};
type Name = keyof typeof sections;
const names = Object.keys(sections);

await program
  .addArgument(new Argument('[sections...]').choices(names).default(names.filter((name) => name !== 'soak')))
  .option('--against <folder>', 'another checkout, with its packages installed, to race in `casts`')
  .action(async (chosen: Name[], options: { against?: string }) => {
    for (const name of chosen) {
      const began = performance.now();
      await sections[name](options).catch(fail);
      console.log(`\`${name}\` took ${whole((performance.now() - began) / 1000)} s.\n`);
    }
  })
  .parseAsync();

// A section that failed may have left a bot running.
process.exit();
