import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { DatabaseSync } from 'node:sqlite';
import { PermissionFlagsBits } from 'discord.js';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { definitions } from '../../src/cli/doctor/shipped.ts';
import { hidingSecretsOf } from '../../src/cli/secrets.ts';
import { forServerInstall } from '../../src/discord/connecting/register.ts';
import { BOT_ROLE_ID } from '../../src/loopback/channels.ts';
import { closed, hangingUntil, refused } from '../../src/loopback/faults.ts';
import { flatten } from '../../src/loopback/limits.ts';
import { BOT_USER } from '../../src/loopback/payloads.ts';
import { packagePath } from '../../src/paths.ts';
import { openDatabase } from '../../src/store/open.ts';
import { entriesOf } from '../faults/suite.ts';
import { examine, indexesBuilt } from '../support/doctor.ts';
import { scratchFolders } from '../support/folder.ts';
import { SERVER, startDiscord, startGame } from '../support/game.ts';
import { casting, fishIn, keepDoing } from '../support/load.ts';
import { geffen } from '../support/process.ts';

const newFolder = scratchFolders();
const [CHANNEL, THREAD] = ['910000000000000001', '910000000000000002'];
const OF_DISCORD = ['Token', 'Clock', 'Endpoint', 'Installs', 'Invite', 'Privacy', 'Commands', 'Logins'];
const NO_SAVES = /^Database .*not set up yet.*If you expected saves, check DATABASE_URL and the folder you are in/;
const { Administrator, SendMessages } = PermissionFlagsBits;

const asSent = (value) => JSON.parse(JSON.stringify(value));
const lines = (...patterns) =>
  patterns.map((each) => (each instanceof RegExp ? expect.stringMatching(each) : expect.stringContaining(each)));
const hanging = hangingUntil(new Promise(() => {}));
const answering = (status, body) => () => ({ status, body });
const changing = (change) => (_request, proceed) => {
  const response = proceed();
  return { ...response, body: { ...response.body, ...change } };
};

/** A Discord where all is well, until a test breaks something. */
async function healthy() {
  const { discord, problems } = await startDiscord();
  onTestFinished(() => discord.close());
  discord.commands = asSent(definitions);
  discord.channels.open(SERVER, CHANNEL);
  discord.channels.open(SERVER, THREAD, CHANNEL);
  const [folder, versions] = [newFolder(), []];
  discord.messages.on('message', (message) => versions.push(message));
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  return Object.assign(discord, {
    folder,
    env,
    problems,
    versions,
    left: () => versions.filter(({ id }) => discord.messages.get(id)),
    /** Lets a fault meet every request whose method and path match. */
    spoil(route, fault) {
      const usual = discord.intercept;
      discord.intercept = (request, proceed) =>
        (route.test(`${request.method} ${request.path}`) ? fault : usual)(request, proceed);
    },
    examine: (more, options) => examine(folder, { ...env, ...more }, options),
  });
}

test('as a command, it tries our heaviest message, and leaves nothing behind', async () => {
  const discord = await healthy();
  const writes = [];
  discord.spoil(/^PUT/, (request) => writes.push(request));
  const run = geffen(['doctor', '--channel', CHANNEL], discord.folder, discord.env);
  expect([await run.exited, run.stderr]).toEqual([0, '']);
  expect(run.stdout).toMatch(
    /^Geffen \d+\.\d+\.\d+ on \w+ .*\n(ok .*\n){2}note +Database .*\n(ok .*\n){18}All is well\..*\n$/,
  );
  expect(run.stdout).toContain(process.version);
  expect(run.stdout).not.toContain(discord.token);

  const [posted, edited] = discord.versions;
  const parts = flatten(posted.components);
  expect([parts.length, parts.map(({ content }) => content).join('').length]).toEqual([40, 4000]);
  expect(discord.versions.map(({ files, pings }) => [files.length, pings])).toEqual(
    [2, 2, 0, 2].map((files) => [files, []]),
  );
  expect(edited.files[0].bytes).not.toEqual(posted.files[0].bytes);
  expect([discord.left(), discord.problems, writes, readdirSync(discord.folder)]).toEqual([[], [], [], []]);
  expect(discord.gateway.identifies).toBe(0);
});

test('as a command with no token, it checks the rest and exits with 1', async () => {
  const run = geffen(['doctor'], newFolder(), { PICTURES: 'off' });
  expect([await run.exited, run.stderr]).toEqual([1, '']);
  expect(run.stdout).toMatch(/note +Database[\s\S]*FIX +Token +No DISCORD_TOKEN[\s\S]*1 to fix/);
});

describe('Discord', () => {
  const portal = (fields) => (discord) => Object.assign(discord.application, fields);
  const fish = (discord) => discord.commands.find(({ name }) => name === 'fish');

  test.each([
    ['an endpoint URL', (d) => (d.endpointUrl = 'https://example.com/?key=1'), /^Endpoint .*Clear that field/],
    ['no server install', portal({ integration_types_config: { 1: {} } }), /^Installs .*Guild Install/],
    ['a code grant', portal({ bot_require_code_grant: true }), /^Invite .*Code Grant/],
    ['no commands', (d) => (d.commands = []), /^Commands .*None.*Start the bot/],
    [
      'a missing command',
      (d) => (fish(d).name = 'angle'),
      /^Commands +Missing: \/fish\. Not this version's: \/angle\./,
    ],
    ['an old option', (d) => (fish(d).options[0].required = true), /^Commands +Out of date: \/fish\./],
    ['an old translation', (d) => (fish(d).description_localizations = null), /^Commands +Out of date: \/fish\./],
    [
      'User Install ticked since the start',
      (d) => (d.commands = d.commands.map(forServerInstall)),
      /^Commands .*more\./,
    ],
    ['a failing list of commands', (d) => d.spoil(/commands$/, answering(503)), /^Commands .*failing \(503\)/],
    ['few logins', (d) => (d.gateway.identifies = 960), /^Logins +Only 40 /],
    ['a slow clock', (d) => (d.clock = () => Date.now() + 600_000), /^Clock .*\d seconds behind/],
    ['a fast clock', (d) => (d.clock = () => Date.now() - 600_000), /^Clock .*\d seconds ahead/],
  ])('with %s, that alone is to fix', async (_case, spoil, advice) => {
    const discord = await healthy();
    spoil(discord);
    const commands = asSent(discord.commands);
    const { isWell, fixes, sound, text } = await discord.examine();
    expect([isWell, fixes]).toEqual([false, lines(advice)]);
    expect(OF_DISCORD.filter((topic) => !sound.includes(topic))).toHaveLength(1);
    expect(asSent(discord.commands)).toEqual(commands);
    expect(text).not.toContain('example.com');
  });

  test.each([
    [{ integration_types_config: { 0: {} } }, /tick User Install/],
    [
      { integration_types_config: { 0: { oauth2_install_params: { scopes: ['applications.commands'] } } } },
      /scope bot/,
    ],
    [{ approximate_guild_count: 0 }, /no server yet.*oauth2\/authorize/],
    [{ privacy_policy_url: undefined }, `Start from ${packagePath('docs', 'privacy.md')}`],
  ])('%j is only noted', async (fields, advice) => {
    const discord = await healthy();
    portal(fields)(discord);
    if (fields.integration_types_config) discord.commands = discord.commands.map(forServerInstall);
    expect(await discord.examine()).toMatchObject({ isWell: true, notes: lines(NO_SAVES, advice) });
  });

  test('what Discord adds to commands, or leaves out, is no difference', async () => {
    const discord = await healthy();
    const trimmed = JSON.stringify(definitions, (key, value) =>
      value === false || (key === 'options' && !value?.length) ? undefined : value,
    );
    const added = { id: '1', version: '2', nsfw: false, dm_permission: true, default_member_permissions: null };
    const entryPoint = { name: 'launch', description: 'Launch the activity', type: 4 };
    discord.commands = [
      entryPoint,
      ...JSON.parse(trimmed)
        .map((each) => ({ ...added, ...each }))
        .reverse(),
    ];
    expect((await discord.examine()).fixes).toEqual([]);
  });

  test('if it will not show the application, the other checks still run', async () => {
    const discord = await healthy();
    discord.spoil(/applications\/@me/, answering(403, { code: 0, message: `No\n\u001b[2J${discord.token}` }));
    const { fixes, sound } = await discord.examine();
    expect(fixes).toEqual(lines(/^Application .*No \[2J\[hidden\]/));
    expect(sound).toEqual(expect.arrayContaining(['Commands', 'Logins', 'Clock']));
  });

  test('a wrong token is tried once, and the clock is still checked', async () => {
    const discord = await healthy();
    const { fixes, sound } = await discord.examine({ DISCORD_TOKEN: 'wrong' }, { channel: CHANNEL });
    expect([fixes, sound.at(-1), discord.invalidRequests]).toEqual([lines(/^Token .*Reset Token/), 'Clock', 1]);
  });

  test.each([
    ['hangs', hanging, /no answer in 0.5 seconds/, 500],
    ['drops connections', closed, /Could not connect/],
    ['is some other server', answering(200, {}), /not from Discord.*DISCORD_API_URL/],
  ])('if it %s, that is one line', async (_case, fault, advice, patienceMs = undefined) => {
    const discord = await healthy();
    discord.spoil(/./, fault);
    expect((await discord.examine({}, { patienceMs })).fixes).toEqual(lines(advice));
  });
});

describe('settings', () => {
  test('wrong ones hide no other check', async () => {
    const discord = await healthy();
    writeFileSync(`${discord.folder}/.env`, 'VOTE_SECOND=5\nSHARD_IDS=1\nSTORIES_DIR=nowhere');
    const { fixes, sound, text } = await discord.examine({ DATABASE_URL: 'mysql://me:hunter2@127.0.0.1/db' });
    expect(fixes).toEqual(
      lines(
        /Did you mean VOTE_SECONDS/,
        /DATABASE_URL must/,
        /SHARD_IDS needs/,
        /folder nowhere does not exist.*STORIES_DIR/,
      ),
    );
    expect(sound).toEqual(['Node', 'Pictures', ...OF_DISCORD]);
    expect(text).not.toContain('hunter2');
  });

  test('a token that is no token is not sent or shown', async () => {
    const { fixes, sound, text } = await examine(newFolder(), { DISCORD_TOKEN: 'hunter2 hunter3' });
    expect([fixes, sound]).toEqual([lines(/DISCORD_TOKEN must/), ['Node', 'Stories', 'Pictures']]);
    expect(text).not.toContain('hunter');
  });

  test.each(['"TOKEN', "TOKEN'", '“TOKEN”', '‘Bot TOKEN’', '`TOKEN'])(
    'in %s, the stray quote is named',
    async (typed) => {
      const discord = await healthy();
      writeFileSync(`${discord.folder}/.env`, `DISCORD_TOKEN=${typed.replace('TOKEN', discord.token)}\nPICTURES=off\n`);
      const { fixes, text } = await discord.examine({ DISCORD_TOKEN: undefined });
      expect([fixes, discord.invalidRequests]).toEqual([lines(/DISCORD_TOKEN has a stray quote/), 0]);
      expect(text).not.toContain(discord.token);
    },
  );

  test.each([
    ['.env', 'PICTURES=off', /in this folder\. This folder's \.env has no DISCORD_TOKEN line[^.]*\.$/],
    ['.env.txt', 'DISCORD_TOKEN=hunter2', /in this folder\. This folder has \.env\.txt/],
    ['notes.txt', '', /in this folder\.$/],
  ])('with no token and a file %s, it says what is there', async (name, text, advice) => {
    const folder = newFolder();
    writeFileSync(`${folder}/${name}`, text);
    expect((await examine(folder, {})).fixes).toEqual(lines(advice));
  });

  test('a wrong DISCORD_API_URL, or a broken .env, stops short of Discord', async () => {
    const folder = newFolder();
    expect((await examine(folder, { DISCORD_API_URL: 'nowhere' })).text).toMatch(
      /skip +Discord +Put the settings right/,
    );
    writeFileSync(`${folder}/.env`, 'DISCORD_TOKEN="hunter2\nPICTURES=off"');
    const { fixes, text } = await examine(folder, {});
    expect(fixes).toEqual(lines(/runs on into PICTURES/));
    expect(text).not.toContain('hunter2');
  });

  test('the pieces of a password that was not percent-encoded are hidden too', () => {
    const hide = hidingSecretsOf({ DATABASE_URL: 'postgres://me:open@sesame/please@127.0.0.1/db' });
    expect(hide('ENOTFOUND sesame, for please@127.0.0.1')).toBe('ENOTFOUND [hidden], for [hidden]@127.0.0.1');
  });
});

test('each story that a start would leave out is to fix, and no cache is written', async () => {
  const discord = await healthy();
  const hat = readFileSync('docs/examples/lost-hat.yaml', 'utf8');
  mkdirSync(`${discord.folder}/stories`);
  writeFileSync(`${discord.folder}/stories/hat.yaml`, hat);
  expect(await discord.examine()).toMatchObject({ isWell: true, sound: expect.arrayContaining(['Stories']) });

  writeFileSync(`${discord.folder}/stories/broken.yaml`, hat.replace('to: flour', 'to: floor'));
  writeFileSync(`${discord.folder}/stories/hat.yml`, hat);
  const run = geffen(['doctor'], discord.folder, { ...discord.env, PICTURES: 'off' });
  expect([await run.exited, readdirSync(discord.folder)]).toEqual([1, ['stories']]);
  expect(run.stdout.match(/^FIX.*/gm)).toEqual(
    lines(/Stories +Left out stories.broken\.yaml:\d+/, /Stories +Left out stories.hat\.yml: stories.hat\.yaml has/),
  );
});

describe('the database', () => {
  async function withEntry(path, key, text) {
    const { keyv } = await openDatabase(`sqlite://${path}`);
    await keyv.set(key, text);
    await keyv.disconnect();
  }
  async function held(path) {
    await withEntry(path, 'meta:other', '{}');
    const holder = new DatabaseSync(path);
    holder.exec('BEGIN IMMEDIATE');
    onTestFinished(() => holder.close());
  }

  test.each([
    ['some other file', (path) => writeFileSync(path, 'not SQLite'.repeat(99)), /^Database .*restore a backup/],
    ['a newer format', (path) => withEntry(path, 'meta:upgraded', '{"value":99}'), /^Saves +A newer Geffen/],
    ['a newer save', (path) => withEntry(path, 'player:7', '{"value":{"version":99}}'), /^Saves +A newer Geffen/],
    ['a damaged save', (path) => withEntry(path, 'player:7', '{"val'), /^Saves +Damaged: 1 .*player:7/],
    ['another program holding it', held, /^Database +Another program/, 3000],
  ])('with %s, that alone is to fix', async (_case, spoil, advice, patienceMs = undefined) => {
    const discord = await healthy();
    const path = `${discord.folder}/saves.sqlite`;
    await spoil(path);
    const { fixes, sound } = await discord.examine({ DATABASE_URL: `sqlite://${path}` }, { patienceMs });
    expect([fixes, sound]).toEqual([lines(advice), expect.arrayContaining(OF_DISCORD)]);
  });

  test.each([
    ['sqlite://package.json/saves.sqlite', /not a folder/],
    ['sqlite://test', /not a file/],
    ['sqlite://:memory:', /loses every save/],
    ['postgres://me:ECONNREFUSED@127.0.0.1:1/db', /\(connect \[hidden\] 127.*Check DATABASE_URL/],
  ])('%s is to fix', async (DATABASE_URL, advice) => {
    expect((await (await healthy()).examine({ DATABASE_URL })).fixes).toEqual(lines(advice));
  });

  test('one that hangs is given up on', async () => {
    const silent = createServer().listen(0, '127.0.0.1');
    await once(silent, 'listening');
    onTestFinished(() => void silent.close());
    const DATABASE_URL = `postgres://me:hunter2@127.0.0.1:${silent.address().port}/db`;
    const { fixes } = await examine(newFolder(), { DATABASE_URL }, { patienceMs: 200 });
    expect(fixes).toEqual(lines(/^Database .*no answer/, /^Token/));
  });

  test.each(['0.1.0', '0.2.0'])('that of %s is not upgraded, or changed by a byte', async (version) => {
    const discord = await healthy();
    const [original, path] = [`test/fixtures/${version}/saves.sqlite`, `${discord.folder}/saves.sqlite`];
    copyFileSync(original, path);
    const report = await discord.examine({ DATABASE_URL: `sqlite://${path}` });
    expect(report).toMatchObject({ isWell: true, notes: lines(/next start upgrades.*backup/) });
    expect(readFileSync(path).equals(readFileSync(original))).toBe(true);
  });
});

describe('--channel', () => {
  const link = `https://discord.com/channels/${SERVER}/${CHANNEL}`;
  const ofChannel = (fields) => (discord) => discord.spoil(/^GET \/channels/, changing(fields));
  const overwrite = (id, allow, deny) => ({ id, allow: String(allow), deny: String(deny) });

  test.each([` <#${CHANNEL}> `, link, `<${link.replace('//', '//ptb.')}/920000000000000001>`, THREAD])(
    'takes %s',
    async (channel) => {
      const discord = await healthy();
      const { isWell, sound } = await discord.examine({}, { channel });
      expect([isWell, sound.slice(-4), discord.left()]).toEqual([true, ['Post', 'Post again', 'Edit', 'Delete'], []]);
    },
  );

  test.each([
    ['a pasted token', () => {}, /not a channel's id/, 'loopback.bot.token'],
    ['a deleted channel', (d) => d.channels.remove(CHANNEL), /no such channel/],
    ['a server without the bot', (d) => d.guilds.remove(SERVER), /invite link/],
    ['no View Channel', (d) => d.channels.deny(CHANNEL, ['ViewChannel']), /View Channel/],
    ['no Send Messages', (d) => d.channels.deny(CHANNEL, ['SendMessages']), /Give the bot Send Messages there/],
    ['no leave in threads', (d) => d.channels.deny(CHANNEL, ['SendMessagesInThreads']), /in Threads/, THREAD],
    ['a closed thread', (d) => d.channels.archive(THREAD), /thread is closed/, THREAD],
    ['a forum', ofChannel({ type: 15 }), /a forum/],
    ['a refused post', (d) => d.spoil(/^POST/, refused(50035)), /^Post .*50035.*report/],
  ])('with %s, nothing is posted', async (_case, spoil, advice, channel = CHANNEL) => {
    const discord = await healthy();
    spoil(discord);
    const { fixes, text } = await discord.examine({}, { channel });
    expect([fixes, discord.versions]).toEqual([lines(advice), []]);
    expect(text).not.toContain(discord.token);
  });

  test.each([
    [
      "a role's leave beats everybody's ban",
      [overwrite(BOT_ROLE_ID, SendMessages, 0), overwrite(SERVER, 0, SendMessages)],
      true,
    ],
    [
      "its own ban beats a role's leave",
      [overwrite(BOT_USER.id, 0, SendMessages), overwrite(BOT_ROLE_ID, SendMessages, 0)],
      false,
    ],
    ["another role's ban is nothing to it", [overwrite('5', 0, SendMessages)], true],
    ['an administrator may do anything', [overwrite(BOT_USER.id, 0, SendMessages)], true, Administrator],
  ])('%s', async (_case, permission_overwrites, isWell, permissions = undefined) => {
    const discord = await healthy();
    ofChannel({ permission_overwrites })(discord);
    if (permissions) discord.spoil(/roles$/, answering(200, [{ id: SERVER, permissions: String(permissions) }]));
    expect(await discord.examine({}, { channel: CHANNEL })).toMatchObject({ isWell });
  });

  const twice = (request, proceed) => {
    request.body.enforce_nonce = false;
    return proceed();
  };
  const refusingUploads = (request, proceed) => (request.files.length > 0 ? refused(50035)() : proceed());

  test.each([
    ['a refused edit', (d) => d.spoil(/^PATCH/, refused(50035)), /^Edit .*50035/],
    ['an edit that hangs', (d) => d.spoil(/^PATCH/, hanging), /^Edit .*no answer/, 'off', 1500],
    ['lost components', (d) => d.spoil(/^PATCH/, changing({ components: [] })), /^Edit .*other parts/],
    ['a file left behind', (d) => d.spoil(/^PATCH/, changing({ attachments: [{ id: '1' }] })), /^Edit .*stray/],
    ['a ping', (d) => d.spoil(/^PATCH/, changing({ mentions: [BOT_USER] })), /^Edit .*pings/],
    ['a nonce that is ignored', (d) => d.spoil(/^POST/, twice), /^Post again .*twice/],
    ['no Attach Files', (d) => d.channels.deny(CHANNEL, ['AttachFiles']), /Give the bot Attach Files/, 'on'],
    ['refused uploads', (d) => d.spoil(/^POST/, refusingUploads), /^Post .*PICTURES=off/, 'on'],
  ])(
    'with %s, its message is still deleted',
    async (_case, spoil, advice, PICTURES = 'off', patienceMs = undefined) => {
      const discord = await healthy();
      spoil(discord);
      const { fixes, sound } = await discord.examine({ PICTURES }, { channel: CHANNEL, patienceMs });
      expect([fixes, sound.at(-1), discord.left()]).toEqual([lines(advice), 'Delete', []]);
    },
  );

  test.each([
    [/^DELETE/, /^Delete .*Delete the test message by hand/],
    [/^POST/, /^Post .*delete it by hand/],
  ])('if %s fails, it says that a message may be left', async (route, advice) => {
    const discord = await healthy();
    discord.spoil(route, answering(500));
    expect((await discord.examine({}, { channel: CHANNEL })).fixes).toEqual(lines(advice));
  });
});

describe('beside a running bot', async () => {
  const game = await startGame();
  afterAll(game.stop);
  const { DISCORD_TOKEN, DISCORD_API_URL, DATABASE_URL } = game.settings;
  const env = { DISCORD_TOKEN, DISCORD_API_URL, DATABASE_URL };
  const ada = game.person();
  await ada.type('travel', { place: 'lake' });

  test('it finds all well, changes no entry, and uses no login', async () => {
    await indexesBuilt(DATABASE_URL);
    const before = await entriesOf(DATABASE_URL);
    expect(await examine(newFolder(), env, { channel: SERVER })).toMatchObject({ isWell: true, notes: [] });
    expect([await entriesOf(DATABASE_URL), game.discord.gateway.identifies]).toEqual([before, 1]);
  });

  test('no cast is lost meanwhile', async () => {
    const ledger = { sent: 0, shown: 0 };
    const play = keepDoing([casting(ada, ledger)]);
    for (let run = 0; run < 3; run++) expect((await examine(newFolder(), env)).fixes).toEqual([]);
    await play.stop();
    expect(ledger.shown).toBeGreaterThan(0);
    expect([fishIn(await game.saveOf(ada)), game.logs]).toEqual([ledger.shown, []]);
  });
});
