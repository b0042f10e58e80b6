import { afterAll, describe, expect, test } from 'vitest';
import { PACE } from '../../src/engine/write/editing.ts';
import { KEPT_AFTER_DELETING_MS, LENGTHS, MOST } from '../../src/engine/write/manuscripts.ts';
import { entriesOf } from '../faults/suite.ts';
import { serverIn } from '../support/community.ts';
import { startGame } from '../support/game.ts';

const game = await startGame();
afterAll(game.stop);

const fill = async (person, label, ...texts) => person.submit(await person.press(label), ...texts);
const valuesIn = ({ modal }) => modal.components.flatMap(({ component }) => (component ? (component.value ?? '') : []));
const choicesOn = ({ labels }) => labels.filter((label) => /^\d\. /.test(label));
const fileOn = ({ message }) => new TextDecoder().decode(message.files[0].bytes);
/** As Discord shows it. */
const shown = ({ text }) => text.replace(/\\(.)|\u200b/g, '$1');
const draftKeysOf = async ({ id }) =>
  Object.keys(await entriesOf(game.settings.DATABASE_URL)).filter((key) => key.startsWith(`manuscript:${id}`));

async function begin(person, ...texts) {
  await person.type('write');
  return fill(person, 'Start a story', ...texts);
}

async function author(...texts) {
  const server = serverIn(game);
  const ada = await server.member('Ada');
  await begin(ada, ...(texts.length > 0 ? texts : ['The Door', 'A key lies on the mat.', 'Take it', 'Leave it']));
  return { ...server, ada };
}

/** Both first choices come to the door, which only the reader with the key can unlock. */
async function finished() {
  const { ada, ...server } = await author();
  await fill(ada, 'Take it', 'Here is the door.', 'Unlock it', 'Knock');
  await fill(ada, 'Unlock it', 'You are in.');
  await fill(ada, 'Knock', 'Nobody comes.');
  await ada.use(ada.screen.options.find(({ label }) => label === 'Leave it'));
  await ada.press('Take it');
  await ada.press('Take it');
  await ada.press('1. Unlock it');
  await ada.press('Only if…');
  await ada.press(/^Take it · /);
  await ada.press('Back to the draft');
  return { ...server, ada };
}

/** The choices at the door for each first choice, starting from this screen's Try it. */
async function doorsFrom(person, screen, restart) {
  await person.press('Try it', screen);
  const withKey = choicesOn(await person.press('1. Take it'));
  await person.press('1. Unlock it');
  await person.press(restart);
  return [withKey, choicesOn(await person.press('2. Leave it'))];
}
const DOORS = [['1. Unlock it', '2. Knock'], ['1. Knock']];

describe('writing', () => {
  test('lists what leads nowhere, recalls the passage before, and offers to send only a whole story', async () => {
    const { ada } = await author();
    expect(ada.screen).toMatchObject({ private: true, text: expect.stringContaining('2 choices lead nowhere') });
    const form = await ada.press('Take it');
    expect(form.modal.components[0].content).toMatch(/on the mat.*\n.*Take it/);
    expect((await ada.submit(form, 'It is warm.')).text).toContain('Saved as an ending');
    expect(ada.screen.labels).not.toContain('Send to the managers');
    expect((await fill(ada, 'Leave it', 'It sulks.')).labels).toContain('Send to the managers');
  });

  test('half a story can be tried and mapped, and written on from where it stops', async () => {
    const { ada } = await author();
    const desk = ada.screen;
    expect((await ada.press('Map')).text).toContain('**The opening** → ✏️ · ✏️');
    await ada.press('Try it', desk);
    expect((await ada.press('2. Leave it')).text).toContain('blank page');
    expect((await fill(ada, 'Write what happens', 'It sulks.')).text).toContain('One choice leads nowhere');
  });

  test('a dependency holds in the trial, on the shelf and in the downloaded Twee', async () => {
    const { ada, boss } = await finished();
    const desk = ada.screen;
    expect(await doorsFrom(ada, desk, 'From the start')).toEqual(DOORS);
    const sent = await ada.press('Send to the managers', desk);
    expect(sent.text).toContain('is with the managers');
    expect(sent.text).not.toContain('📝');
    expect(await doorsFrom(ada, sent, 'Play again')).toEqual(DOORS);

    const bytes = fileOn(await ada.press('Download as Twee', desk));
    const uploaded = await boss.type('submit', { file: { name: 'story.twee', bytes } });
    expect(await doorsFrom(boss, uploaded, 'Play again')).toEqual(DOORS);
  });

  test('a passage that only leads back to the start is no ending', async () => {
    const { ada } = await author('Round', 'A gate.', 'Go on');
    await fill(ada, 'Go on', 'A fork.', 'Left', 'Right');
    await fill(ada, 'Right', 'Home.');
    await fill(ada, 'Left', 'A hedge.', 'Try again');
    await ada.use(ada.screen.options.find(({ label }) => label === 'Try again'));
    await ada.press('The opening');
    await ada.press('Send to the managers');
    for (const label of ['Try it', '1. Go on', '1. Left']) await ada.press(label);
    expect(choicesOn(ada.screen)).toEqual(['1. Try again']);
  });

  test('an edit opens with the text, and an ending can be unmade', async () => {
    const { ada } = await finished();
    await ada.press('Take it');
    const form = await ada.press('Edit the text');
    expect(valuesIn(form)).toEqual(['Here is the door.', 'Take it']);
    expect(shown(await ada.submit(form, 'A red door.', 'The door'))).toMatch(/The door\nA red door\./);
    expect(choicesOn(await ada.press('Make it an ending'))).toEqual([]);
    expect((await ada.press('Bring its choices back')).text).toContain('Only if the reader chose “Take it”');
  });

  test('a deleted passage comes back with its links, even after other changes', async () => {
    const { ada } = await finished();
    await ada.press('Take it');
    const deleted = await ada.press('Delete the passage');
    expect(deleted.text).toContain('2 choices lead nowhere');
    await fill(ada, 'Change the title', 'The Red Door');
    await ada.press('Undo', deleted);
    expect(await doorsFrom(ada, await ada.press('Back to the draft'), 'From the start')).toEqual(DOORS);
  });

  test('a deleted draft can be brought back for a day, and is then gone', async () => {
    const { ada } = await author();
    await ada.press('Delete this draft');
    expect((await ada.press('Undo')).text).toContain('The Door');
    await ada.press('Delete this draft');
    expect((await ada.press('The Door', await ada.type('write'))).text).toContain('✍️ The Door');
    await ada.press('Delete this draft');
    game.time.now += KEPT_AFTER_DELETING_MS;
    await expect.poll(() => draftKeysOf(ada), { timeout: 5000 }).toEqual([]);
  });

  test('a second form for one choice loses neither text', async () => {
    const { ada } = await author();
    const [first, second] = [await ada.press('Take it'), await ada.press('Take it')];
    await ada.submit(first, 'One.');
    expect((await ada.submit(second, 'Two.')).text).toContain('Nothing leads to one passage');
  });
});

test.each([
  '<<set $x to 1>> (if: $x)[y] [[x]] $x _y',
  ':: StoryInit',
  'StoryInit',
  '@everyone <@1> <t:1:R> https://example.com [a](https://example.com)',
  '# Big',
  '-# small',
  `''a'' //b// """c""" /* d */ {{{e}}} <b>f</b> &amp; \\`,
  'a->b|c<-d ]] "x" + 1',
  '! > * ---',
])('typed text stays text: %s', async (typed) => {
  const { ada } = await author(typed.slice(0, LENGTHS.title), `One\n${typed}\nTwo`, typed);
  await ada.submit(await ada.use(ada.screen.controls[0]), typed);
  const desk = ada.screen;
  const trial = await ada.press('Try it');
  const bytes = fileOn(await ada.press('Download as Twee', desk));
  expect((await ada.type('submit', { file: { name: 'story.twee', bytes } })).text).not.toContain('📝');
  const played = await ada.press('Try it');
  for (const screen of [trial, played]) {
    expect(shown(screen)).toContain(`One\n${typed}\nTwo`);
    expect(shown(screen)).toContain(`**1.** ${typed}`);
  }
  const ended = await ada.press(/^1\. /);
  expect(shown(ended)).toContain(`\n${typed}`);
  for (const { text } of [desk, trial, played, ended])
    expect(text).not.toMatch(/(?<!\\)(@everyone|<@1>|<t:1:R>)|https:\/\/|^# Big|^-# small/m);
});

describe('refused text comes back in the form', () => {
  test('for a title that is taken', async () => {
    const { ada } = await author();
    const typed = ['the door', 'Another opening.', 'Go', '', 'Stay'];
    expect((await begin(ada, ...typed)).text).toContain('has that title');
    const form = await ada.press('Back to the form');
    expect(valuesIn(form)).toEqual(typed);
    expect((await ada.submit(form, 'Another Door')).text).toContain('2 choices lead nowhere');
  });

  test('for a member who was barred while typing, and can then write no more', async () => {
    const { ada, apply } = await author();
    const desk = ada.screen;
    const form = await ada.press('Take it');
    await apply(/^Bar/, ada);
    expect((await ada.submit(form, 'My best line.')).text).toContain('barred');
    expect(valuesIn(await ada.press('Back to the form'))[0]).toBe('My best line.');
    expect((await ada.press('Leave it', desk)).text).toContain('barred');
    expect((await ada.exported()).drafts[0].passages).toHaveLength(1);
  });

  test('for changes that come too fast', async () => {
    const { ada } = await author();
    const form = await ada.press('Change the title');
    for (let change = 1; change < PACE.changes; change++) await ada.submit(form, `Title ${change}`);
    expect((await ada.submit(form, 'The last')).text).toContain('200 changes in 10 minutes');
    game.time.now += PACE.minutes * 60_000;
    expect((await fill(ada, 'Back to the form')).text).toContain('The last');
  });
});

test('the longest passage fits its screens, and drafts have a limit', async () => {
  const long = (length, index = 0) => `${index}`.padEnd(length, '*');
  const { ada } = await author(long(LENGTHS.title), long(LENGTHS.text), long(LENGTHS.choice));
  await ada.press('The opening');
  for (let index = 1; index < MOST.choices; index++) await fill(ada, 'Add a choice', long(LENGTHS.choice, index));
  expect(ada.screen.labels).not.toContain('Add a choice');
  await ada.press('Back to the draft');
  expect(choicesOn(await ada.press('Try it'))).toHaveLength(MOST.choices);
  for (let index = 1; index < MOST.stories; index++) await begin(ada, `Story ${index}`, 'Text', 'Go');
  expect((await ada.type('write')).text).toContain('You have 10 drafts');
  expect(game.logs).toEqual([]);
});

test('a draft of the most passages, each of the longest text, is shown and sent', async () => {
  const text = 'A long road. '.repeat(LENGTHS.text).slice(0, LENGTHS.text);
  const { ada } = await author('Long', text, 'On');
  for (let count = 2; count <= MOST.passages; count++) await fill(ada, 'On', text, 'On');
  const desk = ada.screen;
  expect((await fill(ada, 'On', 'One too many.')).text).toContain('holds 100 passages');
  await ada.press('Map', desk);
  await ada.use(desk.options.filter(({ custom_id }) => custom_id.includes('writePassage')).at(-1), desk);
  for (const label of ['1. On', 'Only if…', 'Back to the choice', 'Back to the passage', 'Make it an ending'])
    await ada.press(label);
  await ada.press('Back to the draft');
  expect((await ada.press('Send to the managers')).text).toContain('1 ending');
  expect(game.logs).toEqual([]);
});

test('drafts are in the export, and go with the rest of the data', async () => {
  const { ada } = await author();
  expect((await ada.exported()).drafts).toMatchObject([{ title: 'The Door', choices: [{ text: 'Take it' }, {}] }]);
  await ada.type('data delete');
  await ada.press('Delete everything');
  expect(await draftKeysOf(ada)).toEqual([]);
});

describe('a plain note with links, sent to /submit', () => {
  const send = (person, name, bytes) => person.type('submit', { file: { name, bytes } });

  test.each(['message.txt', 'note.md', 'note.twee'])('as %s gets an example, which works', async (name) => {
    const { boss } = serverIn(game);
    const { text, labels } = await send(boss, name, 'My story: a door.\n\n[[Open it]]\n\n# Open it\nA goose.');
    expect(labels).toContain('Write it here');
    expect((await send(boss, name, text.split('```')[1])).text).toContain('saved as a draft');
  });

  test('is read as Twee if it has passages under a remark', async () => {
    const { text } = await send(serverIn(game).boss, 'message.txt', 'Notes: mine\n:: Start\n[[On]]\n:: On\nDone.');
    expect(text).toContain('What is this story called?');
  });
});
