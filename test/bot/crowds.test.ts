import { readFileSync } from 'node:fs';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { PART } from '../../src/engine/cauldron/cauldrons.ts';
import { startOfWeek, weekOf } from '../../src/engine/core/calendar.ts';
import { sum } from '../../src/engine/core/sum.ts';
import { setBanned } from '../support/bans.ts';
import { cauldronsIn } from '../support/cauldron.ts';
import { serverIn } from '../support/community.ts';
import { startGame } from '../support/game.ts';
import { seen } from '../support/person.ts';

const game = await startGame();
afterAll(game.stop);
afterEach(() => expect(game.logs.filter(({ err }) => err)).toEqual([]));

describe('the cauldron', () => {
  const { RICH, stateOf, givenBy } = cauldronsIn(game);

  test('counts 500 gifts at once, and takes nothing beyond its need or a part', async () => {
    const { guildId, member } = serverIn(game);
    const crowd = await Promise.all(Array.from({ length: 100 }, () => member('Ada', RICH)));
    await Promise.all(crowd.map((each) => each.type('travel', { place: 'geffen' })));
    game.time.now = startOfWeek(weekOf(game.time.now) + 1);
    const screens = await Promise.all(crowd.map((each) => each.type('cauldron')));
    const answers = await Promise.all(
      crowd.flatMap(({ actor }, index) => {
        const gifts = screens[index].controls.filter(({ label }) => /^Give/.test(label));
        return [...gifts, gifts[0]].map(({ custom_id }) =>
          seen(game.discord.press(actor, screens[index].message, custom_id)),
        );
      }),
    );
    expect(answers.filter(({ text }) => text)).toHaveLength(500);

    const [{ ingredients, helpers }, saves] = [await stateOf(guildId), await Promise.all(crowd.map(game.saveOf))];
    const parts = await Promise.all(crowd.map(givenBy));
    for (const { item, given, needed } of ingredients) {
      expect(sum(saves.map(({ bag }) => 1000 - bag[item]))).toBe(given);
      expect(given).toBe(needed);
    }
    expect(Math.max(...parts)).toBeLessThanOrEqual(PART);
    expect(sum(parts)).toBe(sum(ingredients.map(({ given, ladles }) => given * ladles)));
    expect(helpers).toBe(parts.filter(Boolean).length);
  });
});

describe('a banned author', () => {
  const HAT = readFileSync('docs/examples/lost-hat.yaml', 'utf8');
  const send = (person, bytes = HAT) => person.type('submit', { file: { name: 'hat.yaml', bytes } });

  test("takes up none of the server's room for drafts", async () => {
    const { guildId } = serverIn(game);
    const bob = game.person('Bob', { guildId });
    const pests = Array.from({ length: 9 }, () => game.person('Pest', { guildId }));
    for (let sent = 0; sent < 25; sent++) await send(pests[sent % 9], HAT.replace('The Lost Hat', `Hat ${sent}`));
    expect((await send(bob)).text).toContain('25 drafts waiting');
    await setBanned(game, pests[0], true);
    expect((await send(bob)).text).toContain('saved as a draft');
  });
});
