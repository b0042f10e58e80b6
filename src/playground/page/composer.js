/** @import { Definition } from '../../loopback/commands.ts' */
/** @import { Actor } from '../../loopback/types.ts' */
/** @import { Action, Outcome } from '../protocol.ts' */
/** @import { Choice, Field, Value } from './line.js' */
import { chooseFile } from './chooser.js';
import { byId, notify } from './dom.js';
import { fixedChoices, matching, parse, readField, takesFile, typable } from './line.js';
import { Picker } from './picker.js';
import { t } from './words.js';

/** The command line: suggests as the player types, and sends what they wrote. */
export class Composer {
  #input = /** @type {HTMLInputElement} */ (byId('line'));
  #picker = new Picker();
  /** @type {Definition[]} */
  #commands = [];
  /** @type {Actor[]} */
  #players = [];
  /** A picked suggestion shows its name and sends its value. By option name. @type {Map<string, Choice>} */
  #picked = new Map();
  /** Counts changes, so that a slow autocomplete cannot overwrite a newer one. */
  #revision = 0;
  #ask;
  #act;

  /** @param {(action: Action) => Promise<Outcome>} ask @param {(action: Action) => Promise<void>} act */
  constructor(ask, act) {
    this.#ask = ask;
    this.#act = act;
    this.#input.oninput = this.#input.onfocus = () => this.#suggest();
    this.#input.onblur = () => this.#hide();
    this.#input.onkeydown = (event) => {
      if (event.key === 'Escape') this.#hide();
      else if (!event.isComposing && this.#picker.handle(event)) event.preventDefault();
    };
    // A click on a suggestion leaves the cursor in the line.
    byId('picker').onmousedown = (event) => event.preventDefault();
    byId('composer').onsubmit = (event) => {
      event.preventDefault();
      this.#send();
    };
  }

  /** @param {Definition[]} commands @param {Actor[]} players */
  learn(commands, players) {
    this.#commands = typable(commands);
    this.#players = players;
  }

  /** @param {string} line */
  write(line) {
    this.#input.value = line;
    this.#input.focus();
    this.#suggest();
  }

  #hide() {
    this.#revision++;
    this.#picker.hide();
  }

  async #suggest() {
    const revision = ++this.#revision;
    const line = this.#input.value;
    if (!line.startsWith('/')) return this.#picker.hide();
    const parsed = line.includes(' ') && parse(line, this.#commands);
    if (!parsed) return this.#suggestCommands(line.slice(1).toLowerCase());

    const { command, fields } = parsed;
    const field = fields.at(-1);
    if (!field) return this.#picker.show(`/${command.name} · ${command.description}`, []);
    const usage = `/${command.name} ${field.option.name} · ${field.option.description}`;
    const further = (field.text || !field.option.required ? (command.options ?? []) : [])
      .filter((option) => !fields.some((each) => each.option === option))
      .map(({ name, description }) => ({
        label: `${name}:`,
        detail: description,
        choose: () => this.write(`${line.trimEnd()} ${name}:`),
      }));
    this.#picker.show(usage, further);
    if (this.#pickedFor(field)) return;

    /** @param {Choice} choice */
    const pick = (choice) => {
      this.#picked.set(field.option.name, choice);
      this.write(`${line.slice(0, field.start)}${choice.name} `);
    };
    if (takesFile(field.option)) {
      const browse = { label: t('playground-file'), choose: () => chooseFile(pick) };
      // Enter opens the chooser, unless the command can go without a file.
      return this.#picker.show(usage, [browse, ...further], field.option.required ? 0 : -1);
    }
    const found = await this.#choices(command, fields, field);
    const choices = found.map((choice) => ({ label: choice.name, choose: () => pick(choice) }));
    if (revision === this.#revision) this.#picker.show(usage, [...choices, ...further]);
  }

  /** @param {string} typed */
  #suggestCommands(typed) {
    const found = this.#commands
      .filter(({ name }) => name.includes(typed))
      .sort((a, b) => a.name.indexOf(typed) - b.name.indexOf(typed));
    const suggestions = found.map(({ name, description, options }) => ({
      label: `/${name}`,
      detail: description,
      choose: () => {
        this.write(`/${name} `);
        if (!options?.length) this.#send();
      },
    }));
    // Enter sends a name typed in full, and completes any other.
    const complete = found.length === 0 || found.some(({ name }) => name === typed);
    const heading = found.length ? t('playground-suggestions.commands') : t('playground-suggestions.none');
    this.#picker.show(heading, suggestions, complete ? -1 : 0);
  }

  /** @param {Definition} command @param {Field[]} fields @param {Field} field @returns {Promise<Choice[]>} */
  async #choices(command, fields, { option, text }) {
    if (!option.autocomplete) return matching(fixedChoices(option, this.#players) ?? [], text);
    const typed = fields.filter((field) => !takesFile(field.option));
    const values = { ...this.#read(typed).values, [option.name]: text };
    const outcome = await this.#ask({ kind: 'autocomplete', line: command.name, focused: option.name, values });
    return outcome.kind === 'choices' ? outcome.choices : [];
  }

  /** @param {Field} field */
  #pickedFor({ option, text }) {
    const choice = this.#picked.get(option.name);
    return choice?.name.trim() === text ? choice : undefined;
  }

  /** @param {Field[]} fields */
  #read(fields) {
    /** @type {Record<string, Value>} */
    const values = {};
    const problems = [];
    for (const field of fields.filter(({ text }) => text)) {
      const read = this.#pickedFor(field) ?? readField(field, this.#players);
      if ('value' in read) values[field.option.name] = read.value;
      else problems.push(read.problem);
    }
    return { values, problems };
  }

  #send() {
    const line = this.#input.value.trim();
    if (!line) return;
    const parsed = parse(line, this.#commands);
    if (!parsed) return notify(t('playground-not-command'));
    const { command, fields, stray } = parsed;
    if (stray) return notify(t('playground-option.stray', { command: `/${command.name}`, text: stray }));
    const { values, problems } = this.#read(fields);
    if (problems.length) return notify(problems.join(' '));

    const missing = command.options?.find(({ name, required }) => required && !(name in values));
    if (missing) {
      this.write(`${line.replace(` ${missing.name}:`, '')} ${missing.name}:`);
      return notify(t('playground-option.missing', { command: `/${command.name}`, option: missing.name }));
    }
    this.#picked.clear();
    this.write('');
    this.#act({ kind: 'command', line: command.name, values });
  }
}
