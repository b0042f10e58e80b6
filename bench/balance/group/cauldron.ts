import { held } from '../../../src/engine/bag.ts';
import { levelOf, PART } from '../../../src/engine/cauldron/cauldrons.ts';
import { cauldronHere, claimBrew, give, handful } from '../../../src/engine/cauldron/giving.ts';
import { DAY_MS, weekOf } from '../../../src/engine/core/calendar.ts';
import { seededRandom } from '../../../src/engine/core/random.ts';
import { attempt } from '../../../src/engine/core/refusal.ts';
import { craft, timesBrewed } from '../../../src/engine/crafting.ts';
import { newPlayer } from '../../../src/engine/player.ts';
import { activities, activityOf } from '../../../src/engine/server/activity.ts';
import { buy } from '../../../src/engine/shop.ts';
import { travel } from '../../../src/engine/travel.ts';
import { type Content, HOME, MOSS, SHOP } from '../../../src/engine/world.ts';
import { upTo } from '../figures.ts';
import { obtain } from '../players.ts';
import { worth } from '../season.ts';
import { type Habit, MINUTE_MS, MINUTES_A_DAY, sit } from '../session.ts';
import { goOut } from './outing.ts';
import { SERVER_ID, Server } from './server.ts';

const CROWD = 3000;

/** Each seed has a week of its own, and so its own ingredients. */
function serverOf(content: Content, seed: number, players: number): Server {
  const server = new Server(content, seededRandom(seed), 2900 + seed);
  const weeks = { [weekOf(server.context.now) - 1]: players };
  server.put(activities, SERVER_ID, { ...activityOf(SERVER_ID, server.context), weeks });
  return server;
}

/** Newcomers play ten minutes a day until each holds an even part of every ingredient. Gives the days that it took. */
function gather(server: Server, ids: string[]): number {
  const { context } = server;
  const { content, random, now: monday } = context;
  const { ingredients } = cauldronHere(context);
  const wants = ingredients.map(({ item, ladles }) => ({ item, quantity: PART / ingredients.length / ladles }));
  const lacking = (id: string) => wants.filter(({ item, quantity }) => held(server.player(id), item) < quantity);
  // Potions come first, because paying for them sells fish.
  const habit: Habit = (turn) =>
    wants
      .filter(({ item }) => item !== MOSS)
      .reduceRight<ReturnType<Habit>>((move, want) => move ?? obtain(turn, want.item, want.quantity), undefined);
  for (const day of upTo(7)) {
    const start = monday + (day - 1) * DAY_MS;
    context.now = start;
    if (ids.some((id) => lacking(id).some(({ item }) => item === MOSS)))
      goOut(server, { site: content.sites.all[0]?.id ?? '', ids });
    const minutes = MINUTES_A_DAY - (context.now - start) / MINUTE_MS;
    for (const id of ids)
      for (const { player } of sit(server.player(id), habit, { content, random, start: context.now, minutes }))
        server.save(player);
    if (ids.every((id) => lacking(id).length === 0)) return day;
  }
  return 7;
}

/** Each gives a handful of everything, and then of everything again. Gives how full the cauldron ends. */
function pour(server: Server, ids: string[]): number {
  const { week, ingredients } = cauldronHere(server.context);
  for (const id of [...ids, ...ids]) {
    for (const ingredient of ingredients) {
      const most = handful(ingredient);
      if (most > 0) attempt(() => server.run(id, give, { week, item: ingredient.item, most }));
    }
  }
  return levelOf(cauldronHere(server.context));
}

/** A rich player buys all that the store sells, brews and gives whatever that allows, and claims. */
function scheme(server: Server): number {
  const { content } = server.context;
  const save = { ...newPlayer('9', 0), coins: 1_000_000 };
  server.save(save);
  attempt(() => server.run(save.id, travel, { place: SHOP }));
  for (const { id } of content.goods.all) server.run(save.id, buy, { item: id, quantity: 20 });
  const stocked = worth(server.player(save.id), content);
  server.run(save.id, travel, { place: HOME });
  for (const { id } of content.potions.all)
    attempt(() => server.run(save.id, craft, { potion: id, brewed: timesBrewed(server.player(save.id), id) }));
  pour(server, [save.id]);
  attempt(() => server.run(save.id, claimBrew, {}));
  // The loss on the purchases is left out, so that it cannot hide a gain on any one of them.
  return worth(server.player(save.id), content) - stocked;
}

export function studyCauldron(content: Content, weeks: number) {
  return upTo(weeks).map((seed) => {
    const ids = ['1', '2', '3'];
    const friends = serverOf(content, seed, ids.length);
    const days = gather(friends, ids);
    const saves = ids.map(friends.player);
    const twoOfThem = serverOf(content, seed, ids.length);
    const { ingredients } = cauldronHere(friends.context);
    const plenty = Object.fromEntries(ingredients.map(({ item }) => [item, PART]));
    for (const id of ['1', '2']) twoOfThem.save({ ...newPlayer(id, 0), bag: plenty });
    // The crowd's helpers bring copies of the friends' bags.
    const crowd = serverOf(content, seed, CROWD);
    const helpers = upTo(CROWD / 3).map(String);
    for (const [index, id] of helpers.entries()) crowd.save({ ...newPlayer(id, 0), bag: saves[index % 3]?.bag ?? {} });
    return {
      days,
      three: pour(friends, ids),
      two: pour(twoOfThem, ['1', '2']),
      crowd: pour(crowd, helpers),
      scheme: scheme(twoOfThem),
    };
  });
}
