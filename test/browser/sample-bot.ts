import { hash } from 'node:crypto';
import { once } from 'node:events';
import { Client, MessageFlags, Routes } from 'discord.js';
import { pageWords } from '../../src/cli/playground.ts';
import { loadContent } from '../../src/content/load.ts';
import { Languages } from '../../src/content/translation/languages.ts';
import { loadWords } from '../../src/content/words.ts';
import { download } from '../../src/discord/reading/download.ts';
import { Loopback } from '../../src/loopback/loopback.ts';
import { startPlayground } from '../../src/playground/server.ts';

const { Ephemeral, IsComponentsV2 } = MessageFlags;
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="90"><circle r="200" fill="teal"/></svg>';

const option = (name, type, more = {}) => ({ name, description: `The ${name}`, type, ...more });
const command = (name, ...options) => ({ name, description: `Try ${name}`, options });
const text = (content) => ({ type: 10, content });
const row = (...components) => ({ type: 1, components });
const button = (label, more = {}) => ({ type: 2, style: 1, label, custom_id: label, ...more });
const message = (...components) => ({ flags: IsComponentsV2, components });

const COMMANDS = [
  command('say', option('text', 3, { required: true })),
  command('whisper', option('text', 3, { required: true })),
  command(
    'order',
    option('fruit', 3, { required: true, autocomplete: true }),
    option('count', 4, { min_value: 1 }),
    option('ripe', 5),
    option('for', 6),
    option('size', 3, { choices: ['Small', 'Large'].map((name) => ({ name, value: name[0] })) }),
  ),
  command('show', option('panel', 1), option('uploads', 1), option('channels', 1)),
  command('post', option('file', 11, { required: true }), option('note', 3)),
  command('write'),
  command('ponder'),
  command('ignore'),
];

export const panel = (status = 'Untouched') =>
  message({
    type: 17,
    accent_color: 0x00ff80,
    components: [
      { type: 9, components: [text(status)], accessory: button('Wave', { emoji: { name: '👋' } }) },
      { type: 14 },
      row({
        type: 3,
        custom_id: 'colour',
        placeholder: 'Pick a colour',
        options: ['Red', 'Blue'].map((label) => ({ label, value: label.toLowerCase(), description: 'A colour' })),
      }),
      row({ type: 5, custom_id: 'friend', placeholder: 'Pick a friend' }),
      row(button('Rename'), button('Locked', { disabled: true }), {
        type: 2,
        style: 5,
        label: 'Site',
        url: 'https://example.com/',
      }),
    ],
  });

const channels = (ids = []) =>
  message(
    text(`Chosen: ${ids.map((id) => `<#${id}>`).join(' ') || 'none'}`),
    row({
      type: 8,
      custom_id: 'channels',
      placeholder: 'Pick channels',
      min_values: 0,
      max_values: 25,
      default_values: ids.map((id) => ({ id, type: 'channel' })),
    }),
  );

const uploads = () => ({
  ...message(
    { type: 12, items: [{ media: { url: 'attachment://moon.svg' }, description: 'A teal moon' }] },
    {
      type: 9,
      components: [text('Close up')],
      accessory: { type: 11, media: { url: 'attachment://moon.svg' }, description: 'A small moon' },
    },
    { type: 13, file: { url: 'attachment://notes.txt' } },
  ),
  flags: IsComponentsV2 | Ephemeral,
  files: [
    { name: 'moon.svg', attachment: Buffer.from(PICTURE) },
    { name: 'notes.txt', attachment: Buffer.from('private notes') },
  ],
});

const input = (label, more = {}) => ({ type: 18, label, component: { type: 4, style: 1, custom_id: label, ...more } });
const letter = {
  title: 'Write a letter',
  custom_id: 'letter',
  components: [
    input('To', { value: 'Thistle' }),
    input('Subject'),
    { ...input('Letter', { style: 2, value: 'Dear Thistle,\n' }), description: 'As long as you like' },
    input('Postscript', { style: 2, required: false }),
  ],
};

async function describeFile(interaction) {
  const file = interaction.options.getAttachment('file');
  await interaction.deferReply();
  const bytes = await download(file, { apiUrl: interaction.client.rest.options.api, maxBytes: Infinity });
  return interaction.editReply(message(text(JSON.stringify({ name: file.name, digest: hash('md5', bytes) }))));
}

function answerCommand(interaction) {
  const { commandName, options } = interaction;
  const said = () => message(text(options.getString('text').replaceAll('⏎', '\n')));
  const given = () => options.data.map(({ name, value, user }) => [name, user?.username ?? value]);
  const answers = {
    say: () => interaction.reply(said()),
    whisper: () => interaction.reply({ ...said(), flags: IsComponentsV2 | Ephemeral }),
    order: () => interaction.reply(message(text(JSON.stringify(Object.fromEntries(given()))))),
    show: () => interaction.reply({ panel, uploads, channels }[options.getSubcommand()]()),
    post: () => describeFile(interaction),
    write: () => interaction.showModal(letter),
    ponder: () => interaction.deferReply(),
  };
  return answers[commandName]?.();
}

function answer(interaction) {
  if (interaction.isChatInputCommand()) return answerCommand(interaction);
  if (interaction.isAutocomplete()) {
    const fruits = ['apple', 'apricot', 'plum'].filter((fruit) => fruit.includes(interaction.options.getFocused()));
    return interaction.respond(fruits.map((value) => ({ name: `Fresh ${value}`, value })));
  }
  if (interaction.isChannelSelectMenu()) return interaction.update(channels(interaction.values));
  if (interaction.customId === 'letter')
    return interaction.reply(message(text(JSON.stringify(interaction.fields.fields.map(({ value }) => value)))));
  if (interaction.customId === 'Rename') {
    const field = { type: 18, label: 'New name', component: { type: 4, style: 1, custom_id: 'name' } };
    return interaction.showModal({ title: 'Rename it', custom_id: 'renamed', components: [field] });
  }
  const value =
    interaction.fields?.getTextInputValue('name') ?? interaction.users?.first().username ?? interaction.values ?? 'hi';
  return interaction.update(panel(`${interaction.user.username} sent ${value}`));
}

const english = { t: loadWords(), content: await loadContent() };

/** The page's shipped words, or the translations in another folder. */
export const wordsIn = (folder?) => pageWords(new Languages(english, console.error, undefined, folder));

/** The playground in front of a small discord.js bot that uses everything the page can draw. */
export async function startSampleBot(wordsFor = wordsIn()) {
  const discord = await Loopback.start();
  discord.commands = COMMANDS;
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  const interactions = [];
  client.on('interactionCreate', (interaction) => {
    interactions.push(interaction);
    answer(interaction);
  });
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  const playground = await startPlayground(discord, 0, wordsFor);
  return {
    discord,
    interactions,
    url: playground.url,
    /** Posts a line and a button with no interaction. */
    post: ({ id }, line) =>
      client.rest.post(Routes.channelMessages(id), { body: message(text(line), row(button('Wave'))) }),
    async stop() {
      await playground.close();
      await client.destroy();
      await discord.close();
    },
  };
}
