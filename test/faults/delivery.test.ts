import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { RESTJSONErrorCodes } from 'discord.js';
import { test as base, describe, expect } from 'vitest';
import { loadWords } from '../../src/content/words.ts';
import { CrowdedMessages } from '../../src/discord/replying/crowded-messages.ts';
import { withReasonForPrivacy } from '../../src/discord/replying/forced-private.ts';
import { render } from '../../src/discord/replying/render.ts';
import { hangingUntil, rateLimited, refused } from '../../src/loopback/faults.ts';
import { checkMessage, flatten } from '../../src/loopback/limits.ts';
import { LIMITS } from '../../src/stories/limits.ts';
import { registry } from '../engine/context.ts';
import { scratchFolders } from '../support/folder.ts';
import { SERVER, startGame } from '../support/game.ts';
import { controlOf } from '../support/person.ts';
import { lagging } from '../support/slow.ts';

const STORIES_DIR = scratchFolders()();
const choices = ['a', 'b'].map((letter) => ({ text: letter.repeat(200), to: letter === 'a' ? 'here' : 'end' }));
const longest = {
  id: 'longest',
  title: 'T'.repeat(60),
  start: 'here',
  passages: { here: { text: 'x'.repeat(LIMITS.passageLength - 2 * (200 + LIMITS.choiceOverhead)), choices } },
  endings: { end: { title: 'End', text: 'The end.' } },
};
writeFileSync(join(STORIES_DIR, 'longest.yaml'), JSON.stringify(longest));

// Most of these wait out one of Discord's deadlines, so each has its own bot and they wait together.
const test = base.extend('game', async ({ task: _ }, { onCleanup }) => {
  const lag = { ms: 0 };
  const game = await startGame({ STORIES_DIR }, lagging(lag));
  onCleanup(game.stop);
  return { ...game, lag };
});

const eventually = (expect, read) => expect.poll(read, { timeout: 10_000 });
const saying = (pattern) => (request) => pattern.test(JSON.stringify(request.body ?? ''));
const textNow = (game, { message }) =>
  flatten(game.discord.messages.get(message.id).components)
    .flatMap(({ content }) => content ?? [])
    .join('\n');

describe.concurrent('old interactions and wrong clocks', () => {
  const MINUTE = 60_000;
  const buy = (person) => person.type('buy', { item: 'gold' });
  async function shopper(game) {
    const ada = game.person();
    await game.give(ada, { location: 'holgrehenn-store', coins: 100_000 });
    return ada;
  }
  const shiftClock = (game, ms) => {
    game.discord.clock = () => Date.now() + ms;
  };

  test.for([0, -10, 10])(
    'with the host %i minutes off, purchases replayed too late change nothing, and the next works',
    async (minutes, { game, expect }) => {
      shiftClock(game, minutes * MINUTE);
      await game.restart();
      const ada = await shopper(game);
      const over = Promise.withResolvers();
      game.discord.gateway.dropUntil(over.promise);
      expect(await Promise.all([buy(ada), buy(ada), buy(ada)])).toMatchObject(Array(3).fill({ kind: 'unanswered' }));
      over.resolve();
      await eventually(expect, () => game.logs.filter(({ msg }) => msg.includes('too late')).length).toBe(3);
      expect(game.problems.splice(0)).toEqual(Array(3).fill(expect.stringContaining('Unknown interaction')));

      expect(await buy(ada)).toMatchObject({ kind: 'reply', calls: 1 });
      expect((await game.saveOf(ada)).bag).toEqual({ gold: 1 });
    },
  );

  test('one that is late but alive is acknowledged before it spends', async ({ game, expect }) => {
    const ada = await shopper(game);
    // An age is short by the quickest delivery that the bot has seen, so it is given several.
    for (let sent = 0; sent < 10; sent++) await ada.type('bag');
    game.discord.gateway.dropUntil(setTimeout(1800));
    let bagWhenAcknowledged;
    game.discord.spoilNext(saying(/"type":5/), async (_request, proceed) => {
      bagWhenAcknowledged = (await game.saveOf(ada)).bag;
      return proceed();
    });
    expect(await buy(ada)).toMatchObject({ kind: 'reply', calls: 2 });
    expect([bagWhenAcknowledged, (await game.saveOf(ada)).bag]).toEqual([{}, { gold: 1 }]);
  });

  test('the time to defer counts from when it was made', async ({ game, expect }) => {
    const ada = await shopper(game);
    await ada.type('bag');
    game.lag.ms = 2500;
    // Only the first read is slow, since several together would near the store's own limit.
    game.discord.spoilNext(saying(/"type":5/), (_request, proceed) => {
      game.lag.ms = 0;
      return proceed();
    });
    game.discord.gateway.dropUntil(setTimeout(1200));
    expect(await buy(ada)).toMatchObject({ kind: 'reply', calls: 2 });
  });

  test('a wrong estimate locks nobody out, and heals after one answer', async ({ game, expect }) => {
    const ada = await shopper(game);
    await ada.type('shop');
    for (const label of ['Buy', /^Gold/]) await ada.press(label);
    shiftClock(game, -10 * MINUTE);
    expect((await ada.press(/^Other amount/)).kind).toBe('modal');
    shiftClock(game, -20 * MINUTE);
    expect([(await buy(ada)).calls, (await buy(ada)).calls]).toEqual([2, 1]);
    shiftClock(game, 10 * MINUTE);
    expect((await buy(ada)).calls).toBe(1);
    expect((await game.saveOf(ada)).bag).toEqual({ gold: 3 });
  });
});

describe.concurrent('replies forced private', () => {
  const REASON = "Friends can't see this";
  const THREAD = { channelId: '900000000000000003', parentId: SERVER };
  const guest = (game, denied, where = {}) =>
    game.person('Ada', { guildId: SERVER, userInstall: true, denied, ...where });

  test.for([
    { denied: ['UseExternalApps'] },
    { denied: ['SendMessages'] },
    { denied: ['SendMessagesInThreads'], where: THREAD },
  ])(
    'without $denied, play stays on one message, and a story says why friends cannot see it',
    async ({ denied, where }, { game, expect }) => {
      const ada = guest(game, denied, where);
      const told = { private: true, calls: 1, text: expect.stringContaining(REASON) };
      expect(await ada.type('story', { story: 'butler' })).toMatchObject(told);
      expect(await ada.press(/^1/)).toMatchObject({ ...told, kind: 'update' });
      expect((await ada.press('Places')).text).not.toContain(REASON);
      expect((await ada.press('Bag')).kind).toBe('update');
    },
  );

  test('nothing is said where the reply is public', async ({ game, expect }) => {
    for (const ada of [
      guest(game, []),
      guest(game, ['UseExternalApps'], { userInstall: false }),
      guest(game, ['SendMessagesInThreads']),
      guest(game, ['SendMessages'], THREAD),
    ]) {
      const story = await ada.type('story', { story: 'butler' });
      expect(story).toMatchObject({ private: false, text: expect.not.stringContaining(REASON) });
    }
  });

  test('the longest passage has the reason too', async ({ game, expect }) => {
    const ada = guest(game, ['UseExternalApps']);
    await ada.type('story', { story: 'longest' });
    const { text, labels } = await ada.press(/^1/);
    expect([text, ...labels].join()).toContain(REASON);
  });

  base('so has a screen with no room left for text', () => {
    const t = loadWords();
    const { components } = render(withReasonForPrivacy({ blocks: ['x'.repeat(4000)] }, t), '1', { t, registry }).body;
    checkMessage({ flags: 1 << 15, content: '', embeds: [], files: [], components });
    expect(JSON.stringify(components)).toContain(REASON);
  });
});

describe.concurrent('a crowded message', () => {
  async function reader(game) {
    const ada = game.person();
    await ada.type('story', { story: 'butler' });
    return ada;
  }
  const vote = (game, { screen }) =>
    game.discord.press(game.person().actor, screen.message, controlOf(screen, /^1/).custom_id);

  test('shows the true tally though the last edit gets a 429', async ({ game, expect }) => {
    const ada = await reader(game);
    game.discord.spoilNext(saying(/50 votes/), rateLimited(4));
    for (let count = 0; count < 50; count++) vote(game, ada);
    await eventually(expect, () => textNow(game, ada.screen)).toContain('50 votes');
  });

  test('moves on from an edit that hangs, and covers it again when it lands', async ({ game, expect }) => {
    const ada = await reader(game);
    const release = Promise.withResolvers();
    await vote(game, ada).answer;
    // The second tally falls back on the first voter's token, whose edits can land at any time.
    game.discord.spoilNext(saying(/2 votes/), rateLimited(4));
    const hung = game.discord.spoilNext(({ method }) => method === 'PATCH', hangingUntil(release.promise));
    vote(game, ada);
    await hung;
    const next = await ada.press(/^1/);
    expect(next.text).toContain('tape measure');

    const shown = [];
    game.discord.messages.on('message', () => shown.push(textNow(game, next)));
    release.resolve();
    await eventually(expect, () => shown).toEqual([expect.stringContaining('2 votes'), next.text]);
  });

  base('can be redrawn with no press, through the latest token that still works', async () => {
    const [edits, errors] = [[], []];
    const crowded = new CrowdedMessages(Date.now, (error) => errors.push(error));
    const tokenFor = (name, life) => ({
      edit: async ({ blocks }) => (life-- > 0 ? edits.push(`${name}: ${blocks}`) : Promise.reject(`${name} expired`)),
    });
    let revision = 0;
    const saying = (text) => ({ blocks: [text], live: { key: '1', revision: ++revision } });
    const early = saying('early');
    await crowded.show(saying('one'), tokenFor('Ada', 2));
    await crowded.show(saying('two'), tokenFor('Bob', 2));
    for (const screen of [saying('three'), early, saying('four')]) await crowded.redraw('1', screen);
    expect([edits, errors]).toEqual([['Ada: one', 'Bob: two', 'Bob: three', 'Ada: four'], ['Bob expired']]);
  });

  test('shows a lone vote whose own edit hangs', async ({ game, expect }) => {
    const ada = await reader(game);
    const release = Promise.withResolvers();
    game.discord.spoilNext(saying(/1 vote/), hangingUntil(release.promise));
    vote(game, ada);
    await eventually(expect, () => textNow(game, ada.screen)).toContain('1 vote');
    release.resolve();
    await eventually(expect, () => game.problems.splice(0)).toEqual([expect.stringContaining('already')]);
  });
});

describe.concurrent('an answer that is hard to deliver', () => {
  const hasUpload = ({ files }) => files.length > 0;
  const AUTOMOD = 200_000;

  test('a deferred private one fills the placeholder, follows up, and only then deletes', async ({ game, expect }) => {
    const methods = [];
    game.discord.intercept = (request, proceed) => methods.push(request.method) && proceed();
    game.lag.ms = 2200;
    const answer = await game.person().type('data export');
    expect(answer).toMatchObject({ private: true, message: { files: [{ name: 'geffen-save.json' }] } });
    await eventually(expect, () => methods).toEqual(['POST', 'PATCH', 'POST', 'DELETE']);
  });

  test('a deferred one that lands after the next screen is covered by that', async ({ game, expect }) => {
    const ada = game.person();
    const menu = await ada.type('play');
    const release = Promise.withResolvers();
    const hung = game.discord.spoilNext(({ method }) => method === 'PATCH', hangingUntil(release.promise));
    game.lag.ms = 2200;
    game.discord.press(ada.actor, menu.message, controlOf(menu, 'Bag').custom_id);
    await hung;
    game.lag.ms = 0;
    const next = await ada.press(/Taal Lake/);

    const shown = [];
    game.discord.messages.on('message', () => shown.push(textNow(game, next)));
    release.resolve();
    await eventually(expect, () => shown).toEqual([expect.stringContaining('Your bag'), next.text]);
  });

  test.for([0, 2200])('an export refused after %i ms says what to do instead', async (ms, { game, expect }) => {
    game.lag.ms = ms;
    game.discord.spoilNext(hasUpload, refused(RESTJSONErrorCodes.AccessToFileUploadsHasBeenLimitedForThisGuild));
    const answer = await game.person().type('data export');
    expect(answer).toMatchObject({ private: true, text: expect.stringContaining('refused the file') });
  });

  test('a name that AutoMod refuses is left out, and the answer still comes', async ({ game, expect }) => {
    const ada = game.person('Rudeword');
    game.discord.spoilNext(saying(/Rudeword/), refused(AUTOMOD));
    expect(await ada.type('story', { story: 'butler' })).toMatchObject({
      private: false,
      text: expect.stringContaining(`read by <@${ada.id}>`),
    });
    game.discord.spoilNext(saying(/Rudeword/), refused(AUTOMOD));
    const sheet = await ada.type('character', { name: 'Rudeword' });
    expect([sheet.private, sheet.text.includes('Somebody Mysterious'), sheet.labels.includes('Rename')]).toEqual([
      false,
      true,
      true,
    ]);
  });

  test('a screen that AutoMod refuses is explained in private', async ({ game, expect }) => {
    for (const _attempt of [1, 2]) game.discord.spoilNext(saying(/Your bag/), refused(AUTOMOD));
    expect(await game.person().type('bag')).toMatchObject({
      private: true,
      text: expect.stringContaining('AutoMod'),
    });
  });
});
