import { isDeepStrictEqual } from 'node:util';
import { type APIApplicationCommand, ApplicationCommandType } from 'discord.js';
import { forServerInstall, isEntryPoint, registeredCommands } from '../../discord/connecting/register.ts';
import { type Ask, failedRequest } from './asking.ts';
import { type Finding, fix, ok } from './finding.ts';
import { definitions } from './shipped.ts';

const TOPIC = 'Commands';
const NAMED = 5;
const ADVICE = 'Start the bot, or restart it: each start registers them. If that does not help, its log says why.';

/** Discord leaves out some fields that say nothing, and sends others as null. */
const saysNothing = (value: unknown) =>
  value === undefined ||
  value === null ||
  value === false ||
  (typeof value === 'object' && Object.keys(value).length === 0);

function essenceOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.every(Number.isInteger) ? value.toSorted() : value.map(essenceOf);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).filter(([name, field]) => !name.endsWith('_localized') && !saysNothing(field));
  return Object.fromEntries(fields.map(([name, field]) => [name, essenceOf(field)]));
}

/** Discord adds fields of its own, such as ids. */
const COMPARED = [
  'description',
  'description_localizations',
  'options',
  'contexts',
  'integration_types',
  'default_member_permissions',
];

function byName(commands: object[], forUsersToo: boolean): Map<string, unknown> {
  return new Map(
    commands.map((command) => {
      const { name, type = ApplicationCommandType.ChatInput } = command as Partial<APIApplicationCommand>;
      const fields = Object.entries(forUsersToo ? command : forServerInstall(command));
      const compared = Object.fromEntries(fields.filter(([field]) => COMPARED.includes(field)));
      return [type === ApplicationCommandType.ChatInput ? `/${name}` : `"${name}"`, essenceOf(compared)];
    }),
  );
}

function listed(label: string, names: string[]): string[] {
  const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : '';
  return names.length > 0 ? [`${label}: ${names.slice(0, NAMED).join(', ')}${more}.`] : [];
}

function compare(registered: APIApplicationCommand[], forUsersToo: boolean): Finding {
  const ours = byName(definitions, forUsersToo);
  const theirs = byName(
    registered.filter((command) => !isEntryPoint(command)),
    forUsersToo,
  );
  if (theirs.size === 0) return fix(TOPIC, `None is registered yet. ${ADVICE}`);
  const names = [...ours.keys()];
  const differences = [
    ...listed(
      'Missing',
      names.filter((name) => !theirs.has(name)),
    ),
    ...listed(
      'Out of date',
      names.filter((name) => theirs.has(name) && !isDeepStrictEqual(ours.get(name), theirs.get(name))),
    ),
    ...listed(
      "Not this version's",
      [...theirs.keys()].filter((name) => !ours.has(name)),
    ),
  ];
  return differences.length > 0
    ? fix(TOPIC, [...differences, ADVICE].join(' '))
    : ok(TOPIC, `All ${ours.size} are registered, as this version has them.`);
}

export const checkCommands = (ask: Ask, applicationId: string, forUsersToo: boolean): Promise<Finding> =>
  ask<APIApplicationCommand[]>((rest) => registeredCommands(rest, applicationId))
    .then((registered) => compare(registered, forUsersToo))
    .catch((error) => failedRequest(TOPIC, error));
