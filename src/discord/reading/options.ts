import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIAttachment,
  type APIChatInputApplicationCommandInteraction,
  type APIUser,
  ApplicationCommandOptionType,
} from 'discord.js';

type Data = (APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction)['data'];

/** What was typed into a command's options. One that was left out is null. */
export class Typed {
  readonly #options: NonNullable<Data['options']>;
  readonly #resolved: Data['resolved'];

  constructor({ options = [], resolved }: Data) {
    this.#options = options;
    this.#resolved = resolved;
  }

  get isEmpty(): boolean {
    return this.#options.length === 0;
  }

  getSubcommand(): string | null {
    return this.#options.find(({ type }) => type === ApplicationCommandOptionType.Subcommand)?.name ?? null;
  }

  /** The option that autocomplete is asked about. */
  getFocused(): { name: string; value: string } {
    const name = this.#options.find((option) => 'focused' in option && option.focused)?.name ?? '';
    return { name, value: this.getString(name) ?? '' };
  }

  getString(name: string): string | null {
    const value = this.#valueOf(name);
    return typeof value === 'string' ? value : null;
  }

  getInteger(name: string): number | null {
    const value = this.#valueOf(name);
    return typeof value === 'number' ? value : null;
  }

  getBoolean(name: string): boolean | null {
    const value = this.#valueOf(name);
    return typeof value === 'boolean' ? value : null;
  }

  getUser(name: string): APIUser | null {
    return this.#resolved?.users?.[this.getString(name) ?? ''] ?? null;
  }

  /** Only for a required option. */
  getAttachment(name: string): APIAttachment {
    const file = this.#resolved?.attachments?.[this.getString(name) ?? ''];
    if (!file) throw new Error(`Discord sent no file for the option "${name}"`);
    return file;
  }

  #valueOf(name: string): unknown {
    const option = this.#options.find((each) => each.name === name);
    return option && 'value' in option ? option.value : null;
  }
}
