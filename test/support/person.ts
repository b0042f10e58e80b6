import { MessageFlags } from 'discord.js';
import { flatten } from '../../src/loopback/limits.ts';

function readOut(message) {
  const parts = flatten(message?.components ?? []);
  const controls = parts.filter((part) => part.custom_id);
  return {
    message,
    private: Boolean(message?.flags & MessageFlags.Ephemeral),
    text: parts.flatMap((part) => part.content ?? []).join('\n'),
    controls,
    /** What its selects offer. Each can be found and used as a button is. */
    options: controls.flatMap(({ custom_id: select, options = [] }) =>
      options.map(({ label, value }) => ({ label, custom_id: value, select })),
    ),
    labels: controls.map((control) => control.label),
  };
}

/** What somebody sees after an interaction. */
export async function seen(exchange) {
  const answer = await exchange.answer;
  return { ...answer, ...readOut(answer.message), calls: exchange.calls };
}

/** An earlier screen's message, as it is now. */
export const current = (discord, { message }) => readOut(discord.messages.get(message.id));

/** Somebody playing through the loopback. `screen` is the last message that answered them. */
export class Person {
  constructor(discord, actor) {
    this.discord = discord;
    this.actor = actor;
    this.id = actor.id;
  }

  type(line, options) {
    return this.#watch(this.discord.command(this.actor, line, options));
  }

  /** Presses the button with this label (or matching this pattern) on a screen, by default their last. */
  press(label, screen = this.screen) {
    return this.use(controlOf(screen, label), screen);
  }

  use(control, screen = this.screen, picked = undefined) {
    if (control.select) return this.use({ custom_id: control.select }, screen, [control.custom_id]);
    this.pressed = screen.message;
    return this.#watch(this.discord.press(this.actor, screen.message, control.custom_id, picked));
  }

  /** Fills in the modal that was just opened, field by field. One with no text, or undefined, is left as it was. */
  submit({ modal }, ...texts) {
    const inputs = modal.components.flatMap(({ component }) => component ?? []);
    const fields = Object.fromEntries(texts.map((text, index) => [inputs[index].custom_id, text]));
    return this.#watch(this.discord.submit(this.actor, modal, fields, this.pressed));
  }

  async suggestions(line, option, typed = '') {
    return (await this.discord.autocomplete(this.actor, line, option, { [option]: typed }).answer).choices;
  }

  async exported() {
    const { message } = await seen(this.discord.command(this.actor, 'data export'));
    return JSON.parse(new TextDecoder().decode(message.files[0].bytes));
  }

  async #watch(exchange) {
    const result = await seen(exchange);
    if (result.message) this.screen = result;
    return result;
  }
}

export function controlOf(screen, label) {
  const found = [...screen.controls, ...screen.options].find((each) =>
    label.test ? label.test(each.label) : each.label === label,
  );
  if (!found) throw new Error(`No button "${label}" among ${screen.labels.join(', ')} under:\n${screen.text}`);
  return found;
}
