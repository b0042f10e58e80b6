import { once } from 'node:events';
import { GatewayIntentBits, PermissionsBitField, REST, Routes } from 'discord.js';
import { test as base, describe, expect, vi } from 'vitest';
import { WebSocket } from 'ws';
import { APPLICATION_ID } from '../src/loopback/payloads.ts';
import { NONCE_LIFE_MS } from '../src/loopback/posts.ts';
import { SERVER, startDiscord } from './support/game.ts';
import { schemaProblem } from './support/openapi.ts';

const [CHANNEL, THREAD, OTHER] = ['11', '12', '13'];
const ada = { id: '1', name: 'Ada', guildId: SERVER, channelId: CHANNEL };
const inThread = { ...ada, channelId: THREAD, parentId: CHANNEL };
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const v2 = (content) => ({ flags: 1 << 15, components: [{ type: 10, content }] });
const picture = { flags: 1 << 15, components: [{ type: 12, items: [{ media: { url: 'attachment://a.png' } }] }] };
const files = [{ name: 'a.png', data: Buffer.from('picture') }];
const outcome = (request) =>
  request.then(
    () => 'ok',
    (error) => error.code,
  );

/** A bot that is nothing but discord.js's REST manager. */
async function startBareBot() {
  const { discord, problems, person } = await startDiscord();
  discord.commands = [{ name: 'go', description: 'Go' }];
  discord.channels.open(SERVER, CHANNEL);
  const newRest = (options) => new REST({ api: discord.apiUrl, ...options }).setToken(discord.token);
  const rest = newRest();
  return {
    discord,
    problems,
    person,
    rest,
    newRest,
    post: (channel, body = v2('Hello'), files = []) => rest.post(Routes.channelMessages(channel), { body, files }),
    edit: (channel, id, body = v2('Again'), files = []) =>
      rest.patch(Routes.channelMessage(channel, id), { body, files }),
    answer: ({ id, token }, body, query = 'with_response=true') =>
      rest.post(Routes.interactionCallback(id, token), { body, query: new URLSearchParams(query), auth: false }),
  };
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  bot: async ({}, use) => {
    const bot = await startBareBot();
    await use(bot);
    await bot.discord.close();
  },
});

/** Identifies, and gives a function for the events since it was last called. */
async function connect(discord, intents, shard = [0, 1]) {
  const socket = new WebSocket(discord.apiUrl.replace('http', 'ws'));
  const frames = [];
  socket.on('message', (frame) => frames.push(JSON.parse(frame)));
  await once(socket, 'open');
  socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents, shard } }));
  await vi.waitUntil(() => frames.some(({ t }) => t === 'READY'));
  return async () => {
    // The answer to a heartbeat comes after everything that was sent before it.
    socket.send(JSON.stringify({ op: 1 }));
    await vi.waitUntil(() => frames.some(({ op }) => op === 11));
    return frames.splice(0).flatMap(({ t, d }) => (t ? [[t, d.guilds?.map(({ id }) => id) ?? d]] : []));
  };
}

describe('posting and editing', () => {
  test('a post belongs to no interaction, takes uploads, and is listed with its edit', async ({ bot }) => {
    const posted = await bot.post(CHANNEL, picture, files);
    expect(posted).toMatchObject({ type: 0, channel_id: CHANNEL });
    expect(posted).not.toHaveProperty('interaction_metadata');
    expect(bot.discord.messages.get(posted.id).files).toMatchObject([{ name: 'a.png' }]);
    await bot.edit(CHANNEL, posted.id, { ...v2('Again'), attachments: [] });
    expect(bot.discord.messages.get(posted.id)).toMatchObject({ ...v2('Again'), files: [] });
    expect(bot.discord.channels.requests).toEqual(
      ['POST', 'PATCH'].map((method) => ({ method, channelId: CHANNEL, status: 200, at: expect.any(Number) })),
    );
    expect(bot.problems).toEqual([]);
  });

  test.for([
    ['an empty text', v2('')],
    ['a picture that was not uploaded', picture],
    ['the ephemeral flag', { content: 'a', flags: 64 }],
    ['a nonce of 26 characters', { content: 'a', nonce: 'n'.repeat(26) }],
    ['101 users to ping', { content: 'a', allowed_mentions: { users: many(101, String) } }],
    ['users both parsed and listed', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }],
  ])('a post with %s is malformed', async ([, body], { bot }) => {
    expect(await outcome(bot.post(CHANNEL, body))).toBe(50035);
  });

  test("a public reply can be edited in its own channel, and a private one can't", async ({ bot }) => {
    const reply = async (flags) =>
      (await bot.answer(bot.discord.command(ada, 'go'), { type: 4, data: { content: 'a', flags } })).resource.message;
    const edit = (channel, { id }) => outcome(bot.edit(channel, id, { content: 'b' }));
    bot.discord.channels.open(SERVER, OTHER);
    expect(await edit(CHANNEL, await reply(0))).toBe('ok');
    expect(await edit(OTHER, await reply(0))).toBe(10008);
    expect(await edit(CHANNEL, await reply(64))).toBe(10008);
    expect(await edit(CHANNEL, { id: '5' })).toBe(10008);
  });

  test('an enforced nonce returns the earlier post, for a few minutes', async ({ bot }) => {
    const post = async (enforce_nonce) =>
      (await bot.post(CHANNEL, { content: 'a', nonce: 'n'.repeat(25), enforce_nonce })).id;
    const [first, second] = [await post(true), await post(false)];
    expect(second).not.toBe(first);
    expect(await post(true)).toBe(second);
    bot.discord.clock = () => Date.now() + NONCE_LIFE_MS;
    expect([first, second]).not.toContain(await post(true));
  });

  test.for([
    [undefined, ['1', '2', '3', 'everyone']],
    [{ parse: [] }, []],
    [{ users: ['2'] }, ['2']],
    [{ parse: ['everyone'], roles: ['3'] }, ['3', 'everyone']],
  ])('a post that allows %j pings %j, and its edit nobody', async ([allowed_mentions, pings], { bot }) => {
    const body = { ...v2('<@1> <@2> <@&3> @everyone'), allowed_mentions };
    const { id } = await bot.post(CHANNEL, body);
    expect(bot.discord.messages.get(id).pings).toEqual(pings);
    await bot.edit(CHANNEL, id, body);
    expect(bot.discord.messages.get(id).pings).toEqual([]);
  });

  test.runIf(process.env.DISCORD_OPENAPI)("both routes are held to Discord's schema", () => {
    const body = { content: 5 };
    expect(schemaProblem({ method: 'POST', path: '/channels/1/messages', body })).toContain('content');
    expect(schemaProblem({ method: 'PATCH', path: '/channels/1/messages/2', body })).toContain('content');
  });
});

describe('channels', () => {
  test.for([
    ['a hidden channel', 50001, CHANNEL, ({ channels }) => channels.deny(CHANNEL, ['ViewChannel'])],
    ['a read-only channel', 50013, CHANNEL, ({ channels }) => channels.deny(CHANNEL, ['SendMessages'])],
    ['a thread of a read-only channel', 'ok', THREAD, ({ channels }) => channels.deny(CHANNEL, ['SendMessages'])],
    ['a read-only thread', 50013, THREAD, ({ channels }) => channels.deny(CHANNEL, ['SendMessagesInThreads'])],
    ['an archived thread', 50083, THREAD, ({ channels }) => channels.archive(THREAD)],
    ['a deleted channel', 10003, CHANNEL, ({ channels }) => channels.remove(CHANNEL)],
    ['a thread of a deleted channel', 10003, THREAD, ({ channels }) => channels.remove(CHANNEL)],
    ['a server that removed the bot', 50001, CHANNEL, ({ guilds }) => guilds.remove(SERVER)],
  ])('%s answers %s', async ([, code, channel, change], { bot }) => {
    bot.discord.command(inThread, 'go');
    const { id } = await bot.post(channel);
    change(bot.discord);
    expect([await outcome(bot.post(channel)), await outcome(bot.edit(channel, id))]).toEqual([code, code]);
  });

  test("a channel is unknown until it is used, and a user install's or a DM is out of reach", async ({ bot }) => {
    expect(await outcome(bot.post(OTHER))).toBe(10003);
    bot.discord.command({ ...ada, channelId: OTHER, userInstall: true }, 'go');
    bot.discord.command({ id: '7', name: 'Bob' }, 'go');
    expect([await outcome(bot.post(OTHER)), await outcome(bot.post('7'))]).toEqual([50001, 50001]);
    bot.discord.command({ ...ada, channelId: OTHER }, 'go');
    expect(await outcome(bot.post(OTHER))).toBe('ok');
  });

  test('an upload needs Attach Files, and each 403 is reported and counted', async ({ bot }) => {
    bot.discord.channels.deny(CHANNEL, ['AttachFiles']);
    expect([await outcome(bot.post(CHANNEL)), await outcome(bot.post(CHANNEL, picture, files))]).toEqual(['ok', 50013]);
    bot.discord.channels.allow(CHANNEL);
    expect(await outcome(bot.post(CHANNEL, picture, files))).toBe('ok');
    expect(bot.problems).toEqual([`POST /channels/${CHANNEL}/messages: Missing Permissions`]);
    expect(bot.discord.invalidRequests).toBe(1);
  });

  test("an interaction tells of the bot's permissions", async ({ bot: { discord } }) => {
    const events = await connect(discord, 0);
    discord.command(ada, 'go');
    discord.channels.deny(CHANNEL, ['SendMessages', 'AttachFiles']);
    discord.command(ada, 'go');
    const told = (await events()).slice(1).map(([, data]) => new PermissionsBitField(data.app_permissions).toArray());
    expect(told).toEqual([
      ['ViewChannel', 'SendMessages', 'AttachFiles', 'SendMessagesInThreads'],
      ['ViewChannel', 'SendMessagesInThreads'],
    ]);
  });
});

describe('rate limits', () => {
  const statuses = ({ discord }) => discord.channels.requests.map(({ status }) => status);

  test("discord.js keeps to a channel's limit by its headers", async ({ bot }) => {
    await Promise.all(many(6, () => bot.post(CHANNEL)));
    const { requests } = bot.discord.channels;
    expect(statuses(bot)).toEqual(Array(6).fill(200));
    expect(requests[5].at - requests[0].at).toBeGreaterThan(4900);
  });

  test('a sixth request in a channel gets a 429, and other channels go on', async ({ bot }) => {
    await Promise.all(many(5, () => bot.post(CHANNEL)));
    const sixth = bot
      .newRest({ rejectOnRateLimit: () => true })
      .post(Routes.channelMessages(CHANNEL), { body: v2('a') });
    await expect(sixth).rejects.toMatchObject({ global: false, limit: 5, scope: 'user' });
    bot.discord.channels.open(SERVER, OTHER);
    await bot.post(OTHER);
    expect(statuses(bot).slice(4)).toEqual([200, 429, 200]);
    expect([bot.problems, bot.discord.invalidRequests]).toEqual([[expect.stringContaining('rate limited')], 1]);
  });

  test('the 51st request in a second gets a global 429, and can be tried again', async ({ bot }) => {
    // Without this, a busy machine could take more than the second to send them.
    const stopped = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    bot.discord.onRejection = () => stopped.mockRestore();
    const rest = bot.newRest({ globalRequestsPerSecond: 1000 });
    const scopes = [];
    rest.on('response', (_request, { headers }) => scopes.push(headers.get('x-ratelimit-scope')));
    for (const channel of many(51, (index) => String(100 + index))) {
      bot.discord.channels.open(SERVER, channel);
      await rest.post(Routes.channelMessages(channel), { body: v2('a') });
    }
    expect(statuses(bot)).toEqual([...Array(50).fill(200), 429, 200]);
    expect(scopes.filter(Boolean)).toEqual(['global']);
  });
});

describe('servers', () => {
  const { Guilds } = GatewayIntentBits;

  test('only a session with the Guilds intent hears of them', async ({ bot: { discord } }) => {
    const heard = async (intents) => {
      const events = await connect(discord, intents);
      for (const change of ['add', 'outage', 'add', 'remove']) discord.guilds[change](SERVER);
      return (await events()).slice(1);
    };
    expect(await heard(0)).toEqual([]);
    expect(await heard(Guilds)).toEqual([
      ['GUILD_CREATE', { id: SERVER }],
      ['GUILD_DELETE', { id: SERVER, unavailable: true }],
      ['GUILD_CREATE', { id: SERVER, unavailable: false }],
      ['GUILD_DELETE', { id: SERVER }],
    ]);
  });

  test("READY lists its shard's, and those that are available follow", async ({ bot: { discord } }) => {
    const [elsewhere, here, down, gone] = [2n, 1n, 3n, 5n].map((number) => String(number << 22n));
    for (const id of [elsewhere, here, down, gone]) discord.guilds.add(id);
    discord.guilds.outage(down);
    discord.guilds.remove(gone);
    const events = await connect(discord, Guilds, [1, 2]);
    expect(await events()).toEqual([
      ['READY', [here, down]],
      ['GUILD_CREATE', { id: here, unavailable: false }],
    ]);
  });

  test.for([
    ['being added', (discord) => discord.guilds.add(SERVER)],
    ['an interaction', (discord) => discord.command(ada, 'go')],
  ])('%s undoes a removal', async ([, comeBack], { bot }) => {
    bot.discord.guilds.remove(SERVER);
    comeBack(bot.discord);
    expect(await outcome(bot.post(CHANNEL))).toBe('ok');
  });
});

describe('interactions', () => {
  const input = (custom_id, fields) => ({
    type: 18,
    label: 'Say',
    component: { type: 4, custom_id, style: 1, ...fields },
  });
  const form = (...components) => ({ type: 9, data: { title: 'Form', custom_id: 'form', components } });

  test('a callback returns its message only when asked, and a deferral only the id', async ({ bot }) => {
    const answer = (body, query) => bot.answer(bot.discord.command(ada, 'go'), body, query);
    const { interaction, resource } = await answer({ type: 4, data: v2('a') });
    expect(resource).toMatchObject({ type: 4, message: { id: interaction.response_message_id, ...v2('a') } });
    expect(await answer({ type: 4, data: v2('a') }, 'with_response=false')).toHaveProperty('byteLength', 0);
    const deferred = await answer({ type: 5 });
    expect([deferred.resource, deferred.interaction.response_message_loading]).toEqual([{ type: 5 }, true]);
  });

  test("a token lasts 15 minutes by Discord's clock", async ({ bot }) => {
    const exchange = bot.discord.command(ada, 'go');
    await bot.answer(exchange, { type: 4, data: v2('a') });
    const editAfter = (minutes) => {
      bot.discord.clock = () => Date.now() + minutes * 60_000;
      return outcome(
        bot.rest.patch(Routes.webhookMessage(APPLICATION_ID, exchange.token), { body: v2('b'), auth: false }),
      );
    };
    expect([await editAfter(14), await editAfter(15.1)]).toEqual(['ok', 50027]);
  });

  test('a form sends back what was typed, what was prefilled, and nothing for the rest', async ({ bot }) => {
    const exchange = bot.discord.command(ada, 'go');
    const inputs = [
      input('a'),
      input('b', { style: 2 }),
      input('c', { value: 'kept' }),
      input('d', { required: false }),
    ];
    await bot.answer(exchange, form({ type: 10, content: 'About you' }, ...inputs));
    const events = await connect(bot.discord, 0);
    void bot.person().submit(await exchange.answer, 'Ada', 'Two\nlines');
    const [, [, { data }]] = await events();
    expect(data.components.map(({ component }) => component.value)).toEqual(['Ada', 'Two\nlines', 'kept', '']);
    expect(bot.problems).toEqual([]);
  });

  test.for([{ style: 3 }, { value: 'long', max_length: 3 }, { min_length: 4, max_length: 3 }, { max_length: 4001 }])(
    'an input with %j is malformed',
    async (fields, { bot }) => {
      expect(await outcome(bot.answer(bot.discord.command(ada, 'go'), form(input('a', fields))))).toBe(50035);
    },
  );
});
