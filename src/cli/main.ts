import { program } from 'commander';
import { HostError } from '../host-error.ts';
import { version } from './manifest.ts';
import { endWithNpm } from './signals.ts';

// Each command imports what it needs, so that the small ones do not wait for discord.js to load.
const settings = async () => (await import('./settings.ts')).loadSettings();

program
  .name('geffen')
  .version(version)
  .description('A Discord game bot. Settings come from the environment and from .env.');

program
  .command('start')
  .description('run the bot; without DISCORD_TOKEN, run the playground')
  .action(async () => (await import('./start.ts')).start(await settings()));

program
  .command('playground')
  .description('play in a browser, with no Discord account')
  .action(async () => (await import('./playground.ts')).playground(await settings()));

program
  .command('doctor')
  .description('check this installation against Discord; it changes nothing, and is safe while the bot runs')
  .option('--channel <id>', 'also post, edit and delete a test message in this channel: its id or its link')
  .action(async ({ channel }: { channel?: string }) => (await import('./doctor/doctor.ts')).doctorCommand(channel));

program
  .command('backup [file]')
  .description('copy every save to a new file, even while the bot runs')
  .action(async (file?: string) => (await import('./backup.ts')).backupCommand(await settings(), file));

program
  .command('restore <file>')
  .description('load a backup into the empty store that DATABASE_URL names')
  .option('--replace', 'discard the saves that are there', false)
  .action(async (file: string, { replace }: { replace: boolean }) =>
    (await import('./backup.ts')).restoreCommand(await settings(), file, replace),
  );

const player = program.command('player').description("the host's tools for one player, safe while the bot runs");

for (const [name, description] of [
  ['show', 'print everything stored about a user, as JSON'],
  ['ban', 'shut a user out of the game at once, and hide their stories and scores'],
  ['unban', 'lift a ban'],
  ['delete', "delete a user's data, even a damaged save; a ban stays"],
] as const) {
  player
    .command(`${name} <id>`)
    .description(description)
    .action(async (id: string) => (await import('./player.ts')).playerCommand(await settings(), name, id));
}

const shelf = program.command('shelf').description("the host's tools for members' stories, safe while the bot runs");

shelf
  .command('list')
  .description("print each story's id, author, state and title")
  .option('--server <id>', 'only those of one server')
  .option('--author <id>', 'only those of one user')
  .action(async (only: { server?: string; author?: string }) =>
    (await import('./shelf.ts')).listShelves(await settings(), only),
  );

shelf
  .command('remove <story>')
  .description('delete a story and any draft of it, by the id in the list')
  .action(async (id: string) => (await import('./shelf.ts')).removeFromShelf(await settings(), id));

const story = program.command('story').description('tools for story authors');

story
  .command('check <paths...>')
  .description('explore every route of these files or folders, and report problems with their line numbers')
  .action(async (paths: string[]) => (await import('./story.ts')).checkStories(paths));

story
  .command('map <file>')
  .description('print a Mermaid flowchart')
  .action(async (file: string) => (await import('./story.ts')).mapStory(file));

program
  .command('words [language]')
  .description('list what a translation lacks, and what has fallen behind the English')
  .option('--done', 'note that all of it now matches the English', false)
  .action(async (language: string | undefined, { done }: { done: boolean }) =>
    (await import('./words.ts')).reportWords(language, done),
  );

endWithNpm();
try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof HostError)) throw error;
  console.error(error.message);
  process.exit(1);
}
