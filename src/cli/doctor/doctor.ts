import { dirname } from 'node:path';
import type { Environment } from '../env-file.ts';
import { hidingSecretsOf } from '../secrets.ts';
import { storiesFolderOf } from '../settings.ts';
import { checkDatabase } from './database.ts';
import { checkDiscord } from './discord.ts';
import { type Finding, lineOf, skip } from './finding.ts';
import { checkNode, heading } from './installation.ts';
import { PATIENCE_MS } from './patience.ts';
import { checkPictures } from './pictures.ts';
import { checkSettings } from './settings.ts';
import { checkStories } from './stories.ts';

interface Visit {
  envFile: string;
  environment: Environment;
  /** As the host typed it. */
  channel: string | undefined;
  patienceMs: number;
}

async function* examine(
  { settings, unknown, findings }: ReturnType<typeof checkSettings>,
  { envFile, channel, patienceMs }: Visit,
): AsyncGenerator<Finding> {
  yield checkNode();
  yield* findings;
  if (unknown.has('DATABASE_URL')) yield skip('Database', 'Put the settings right first.');
  else yield* await checkDatabase(settings.DATABASE_URL, patienceMs);
  if (unknown.has('STORIES_DIR')) yield skip('Stories', 'Put the settings right first.');
  else yield* await checkStories(storiesFolderOf(settings, dirname(envFile)));
  const { finding, drawings } = await checkPictures(settings.PICTURES);
  yield finding;
  if (unknown.has('DISCORD_TOKEN') || unknown.has('DISCORD_API_URL'))
    yield skip('Discord', 'Put the settings right first.');
  else yield* checkDiscord(settings, { envFile, channel, patienceMs, drawings });
}

/** Prints each line as it is known, and resolves to whether all is well. */
export async function doctor(visit: Visit, print: (line: string) => void): Promise<boolean> {
  print(heading());
  const checked = checkSettings(visit.envFile, visit.environment);
  const hide = hidingSecretsOf(checked.settings);
  let problems = 0;
  for await (const finding of examine(checked, visit)) {
    if (finding.mark === 'FIX') problems++;
    print(lineOf(finding, hide));
  }
  const verdict = problems === 0 ? 'All is well.' : `${problems} to fix.`;
  print(`${verdict} This report holds no token or password, so it can go in a bug report.`);
  return problems === 0;
}

export async function doctorCommand(channel: string | undefined): Promise<void> {
  const visit = { envFile: '.env', environment: process.env, channel, patienceMs: PATIENCE_MS };
  const isWell = await doctor(visit, console.log);
  // A request that was given up on would keep the process alive. A pipe gets the last line first.
  process.stdout.write('', () => process.exit(isWell ? 0 : 1));
}
