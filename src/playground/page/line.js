// Reads a typed line such as `/buy item:gold quantity:2`, doing the checks that Discord's own client does.
/** @import { Definition } from '../../loopback/commands.ts' */
/** @import { Actor } from '../../loopback/types.ts' */
/** @typedef {string | number | boolean | { id: string } | { name: string, base64: string }} Value */
/** @typedef {{ name: string, value: Value }} Choice */
/** @typedef {{ option: Definition, text: string, start: number }} Field */
import { t } from './words.js';

const SUBCOMMAND = 1;
const STRING = 3;
const INTEGER = 4;
const BOOLEAN = 5;
const USER = 6;
const ATTACHMENT = 11;

/** @param {Definition} option */
export const takesFile = ({ type }) => type === ATTACHMENT;

/** Commands as they are typed: a subcommand is named like `data export`. @param {Definition[]} commands */
export function typable(commands) {
  return commands.flatMap((command) => {
    const subcommands = command.options?.filter(({ type }) => type === SUBCOMMAND) ?? [];
    return subcommands.length ? subcommands.map((sub) => ({ ...sub, name: `${command.name} ${sub.name}` })) : command;
  });
}

/** Splits a line into its command and options, in typed order. @param {string} line @param {Definition[]} commands */
export function parse(line, commands) {
  const command = commands.find(({ name }) => `${line.toLowerCase()} `.startsWith(`/${name} `));
  if (!command) return undefined;
  const options = command.options ?? [];
  const labels = [...line.matchAll(/\s([^\s:]+):/g)].flatMap(({ 0: label, 1: name, index }) => {
    const option = options.find((each) => each.name === name?.toLowerCase());
    return option ? { option, index, start: index + label.length } : [];
  });
  /** @type {Field[]} */
  const fields = labels.map(({ option, start }, at) => ({
    option,
    start,
    text: line.slice(start, labels[at + 1]?.index).trim(),
  }));

  // Text before any label belongs to the first option that is not named.
  const start = command.name.length + 2;
  const text = line.slice(start, labels[0]?.index).trim();
  const option = options.find((each) => !labels.some((label) => label.option === each));
  if (option && (text || labels.length === 0)) fields.unshift({ option, text, start });
  return { command, fields, stray: option ? '' : text };
}

/** The values that an option is limited to, if it is. @param {Definition} option @param {Actor[]} players */
export function fixedChoices({ type, choices }, players) {
  if (type === BOOLEAN)
    return [true, false].map((value) => ({ name: value ? t('playground-true') : t('playground-false'), value }));
  if (type === USER) return players.map(({ id, name }) => ({ name: `@${name}`, value: { id } }));
  return choices?.length ? choices : undefined;
}

/** @param {Choice[]} choices @param {string} text */
export function matching(choices, text) {
  const wanted = text.toLowerCase();
  const exact = choices.filter(({ name, value }) => [name, value].some((each) => `${each}`.toLowerCase() === wanted));
  return exact.length ? exact : choices.filter(({ name }) => name.toLowerCase().includes(wanted));
}

/** @param {Field} field @param {Actor[]} players @returns {{ value: Value } | { problem: string }} */
export function readField({ option, text }, players) {
  const { name, type, min_value = -Infinity, max_value = Infinity, max_length = 6000 } = option;
  /** @type {Choice[] | undefined} */
  const choices = fixedChoices(option, players);
  if (choices) {
    const [only, another] = matching(choices, text);
    if (only && !another) return only;
    const names = choices.map((choice) => choice.name).join(', ');
    return { problem: t('playground-option.not-listed', { option: name, choices: names }) };
  }
  if (type === STRING) {
    if (text.length <= max_length) return { value: text };
    return { problem: t('playground-option.too-long', { option: name, most: max_length }) };
  }
  if (takesFile(option)) return { problem: t('playground-option.typed-file', { option: name }) };
  if (type !== INTEGER) return { problem: t('playground-option.unknown-type', { option: name, type: String(type) }) };
  const value = Number(text);
  if (!Number.isSafeInteger(value)) return { problem: t('playground-option.not-whole', { option: name }) };
  if (value < min_value) return { problem: t('playground-option.too-low', { option: name, least: min_value }) };
  if (value > max_value) return { problem: t('playground-option.too-high', { option: name, most: max_value }) };
  return { value };
}
