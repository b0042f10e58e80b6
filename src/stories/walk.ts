import { pick, seededRandom } from '../engine/core/random.ts';
import type { Story } from '../engine/story/graph.ts';
import { actOn, enter, isSpent, type Page } from '../engine/story/page.ts';
import type { Roll } from '../engine/story/script/run.ts';
import type { Choice } from '../engine/story/script/steps.ts';

/** These end a walk that would go round for ever. They are counts and not times, so every machine walks as far. */
const MOST_PAGES = 500;
const MOST_WORK = 200_000;
const CHANCE_TO_PASS = 0.6;

/** The pages of one random reading, by the game's own rules. The same seed gives the same reading. */
export function* walk(story: Story, seed: number): Generator<Page> {
  const random = seededRandom(seed);
  const roll: Roll = (sides) => Math.floor(random() * sides);
  const taken = new Map<Choice, number>();

  /** One of the choices least taken so far, since people do not go round a loop as often as dice would. */
  function choose({ offers }: Page): number {
    const options = offers.map(({ choice }, index) => ({ choice, index, times: taken.get(choice) ?? 0 }));
    const fewest = Math.min(...options.map(({ times }) => times));
    const { choice, index } = pick(
      random,
      options.filter(({ times }) => times === fewest),
    );
    taken.set(choice, fewest + 1);
    return index;
  }

  let { page } = enter(story, story.start, { flags: [], variables: {} }, roll);
  for (let pages = 0, work = 0; pages < MOST_PAGES && work < MOST_WORK; pages++) {
    yield page;
    if (isSpent(page)) return;
    work += page.work;
    const act = page.question === undefined ? choose(page) : 'anything';
    page = actOn(story, page, act, roll, random() < CHANCE_TO_PASS).page;
  }
}
