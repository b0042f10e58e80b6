import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { HostError } from '../host-error.ts';
import { type Environment, readEnvFile } from './env-file.ts';

const inRange = (least: number, most: number, problem: string) =>
  z.coerce.number(problem).min(least, problem).max(most, problem);

const seconds = inRange(0, 86_400, 'must be a number of seconds from 0 to 86400, such as 2 or 0.5');
function whole(least: number, most: number) {
  const problem = `must be a whole number from ${least} to ${most}`;
  return inRange(least, most, problem).int(problem);
}
// Errors print these values, so a database address that strayed into one must be stopped here.
const notUrl = (what: string) => z.string().refine((text) => !text.includes('://'), `must be ${what}, not a URL`);
const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;

const schema = z
  .object({
    DISCORD_TOKEN: z
      .string()
      .regex(/^[^\p{Quotation_Mark}`]*$/u, 'has a stray quote: write the token alone, with no quotes round it')
      .transform((token) => token.replace(/^bot\s+/i, ''))
      .pipe(z.string().regex(/^[!-~]+$/, 'must be the token alone, with no spaces: copy it again from the Bot page'))
      .optional(),
    DATABASE_URL: z
      .string()
      .transform((url) => url.replace(/^\w+:/, (scheme) => scheme.toLowerCase()))
      .refine(
        (url) => /^sqlite:\/\/./.test(url) || (/^postgres(ql)?:\/\//.test(url) && URL.canParse(url)),
        'must look like sqlite://data/geffen.sqlite or postgres://user:password@host/database, with any / # or ? in the password percent-encoded',
      )
      // A file's name is printed. One letter before the colon is a drive.
      .refine(
        (url) => !/^sqlite:\/\/[^/\\:]{2,}:.*@/.test(url),
        'has a user and password, so it must begin with postgres://',
      )
      .default('sqlite://data/geffen.sqlite'),
    DISCORD_API_URL: z
      .url({ protocol: /^https?$/, error: 'must look like http://127.0.0.1:4000/api' })
      .transform((url) => url.replace(/(\/v10)?\/*$/, ''))
      .optional(),
    CAST_COOLDOWN_SECONDS: seconds.default(2),
    ENCOUNTER_COOLDOWN_SECONDS: seconds.default(10),
    VOTE_SECONDS: seconds.default(60),
    TRADE_MIN_AGE_HOURS: inRange(0, 8760, 'must be a number of hours from 0 to 8760').default(24),
    PICTURES: z.stringbool('must be on or off').default(true),
    STORIES_DIR: notUrl('a folder').optional(),
    CACHE_DIR: notUrl('a folder').default('data/cache'),
    PLAYGROUND_PORT: whole(0, 65_535).default(4400),
    SHARD_COUNT: whole(1, 1024).optional(),
    SHARD_IDS: z
      .string()
      .regex(/^\d+([\s,]+\d+)*,?$/, 'must be a list such as 0,1')
      .transform((list) => [...new Set(list.match(/\d+/g)?.map(Number))])
      .optional(),
    HEALTH_PORT: whole(1, 65_535).optional(),
    HEALTH_HOST: notUrl('an address such as 127.0.0.1').default('127.0.0.1'),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
      .default('info'),
    NODE_ENV: z.string().toLowerCase().optional(),
  })
  .refine(({ SHARD_COUNT = 0, SHARD_IDS = [] }) => SHARD_IDS.every((id) => id < SHARD_COUNT), {
    path: ['SHARD_IDS'],
    error: 'needs SHARD_COUNT to be set, and each id to be less than it',
  });

export type Settings = z.infer<typeof schema>;

/** Drops blank values, which mean "not set", and forgives letter case and stray spaces. */
const tidy = (environment: Environment) =>
  Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name.toUpperCase(), value.trim()]] : []));

export const SETTING_NAMES = Object.keys(schema.shape);

/**
 * Later sources win, and a setting that is wrong takes its default. A problem names the setting but never its value,
 * which may be a secret.
 */
export function examineSettings(...sources: Environment[]) {
  const values = new Map(Object.entries(Object.fromEntries(sources.flatMap(tidy))));
  const problems = new Map<string, string>();
  for (;;) {
    const result = schema.safeParse(Object.fromEntries(values));
    if (result.success) return { settings: result.data, problems };
    for (const { path, message } of result.error.issues) {
      const name = String(path[0]);
      problems.set(name, `${name} ${message}.`);
      values.delete(name);
    }
  }
}

export function parseSettings(...sources: Environment[]): Settings {
  const { settings, problems } = examineSettings(...sources);
  if (problems.size > 0) throw new HostError([...problems.values()].join(' '));
  return settings;
}

/** The default need not exist, but a folder that the host names is reported if it doesn't. */
export function storiesFolderOf({ STORIES_DIR }: Settings, workingFolder = '.'): string | undefined {
  const usual = join(workingFolder, 'stories');
  return STORIES_DIR ?? (existsSync(usual) ? usual : undefined);
}

export const loadSettings = () => parseSettings(readEnvFile('.env', SETTING_NAMES, console.error), process.env);
