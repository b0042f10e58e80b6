import { players } from '../../engine/saves/players.ts';
import { packagePath } from '../../paths.ts';
import type { Database } from '../../store/database.ts';
import { decode, keyOf, latestVersion, NotUpgraded, UnreadableRecord } from '../../store/format.ts';
import { UPGRADED_KEY } from '../../store/upgrade.ts';
import { type Finding, fix, note, ok } from './finding.ts';

const TOPIC = 'Saves';
const SAMPLE = 200;
const PREFIX = keyOf(players, '');

function stateOf(key: string, text: string | undefined): 'readable' | UnreadableRecord['reason'] {
  try {
    if (text !== undefined) decode(players, key.slice(PREFIX.length), text);
  } catch (error) {
    if (error instanceof UnreadableRecord) return error.reason;
    if (!(error instanceof NotUpgraded)) throw error;
  }
  return 'readable';
}

/** Reads the first saves as the bot would, and the format that the last start left them in. */
export async function checkSaves(database: Database): Promise<Finding> {
  const keys = (await database.keysAfter(PREFIX, SAMPLE)).filter((key) => key.startsWith(PREFIX));
  const [upgraded = '', ...texts] = await database.read([UPGRADED_KEY, ...keys]);
  const states = keys.map((key, index) => stateOf(key, texts[index]));
  const [format, latest] = [Number(/\d+/.exec(upgraded) ?? 0), latestVersion(players)];
  if (format > latest || states.includes('newer'))
    return fix(TOPIC, 'A newer Geffen has written them. Install that version, or restore a backup from before it.');

  const damaged = keys.filter((_key, index) => states[index] === 'damaged');
  if (damaged.length > 0)
    return fix(
      TOPIC,
      `Damaged: ${damaged.length} of the ${keys.length} read, starting with ${damaged[0]}. See "A damaged save" in ${packagePath('docs', 'hosting.md')}.`,
    );
  if (keys.length === 0) return ok(TOPIC, 'Nobody has played yet.');
  if (format < latest)
    return note(
      TOPIC,
      `They can be read, and the next start upgrades them to format ${latest}. Run "npx geffen backup" first.`,
    );
  return ok(TOPIC, `Format ${latest}. Read ${keys.length < SAMPLE ? 'all' : 'the first'} ${keys.length}.`);
}
