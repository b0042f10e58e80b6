import { type AutocompleteInteraction, ComponentType, type Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { type Action, isDeed, isForm } from './actions.ts';
import { type Command, type Intent, toChoices } from './command.ts';
import { fromCustomId } from './custom-id.ts';
import { INPUT_ID, questionFor, toModal } from './forms.ts';
import { asGuest, forGuest, isOpenToGuests } from './guests.ts';
import { Painter } from './painter.ts';
import { type Game, look, type Parties, perform, sceneFor } from './perform.ts';
import { type Answerable, Responder } from './responder.ts';
import type { Screen } from './screen.ts';
import { failureScreen, outdated } from './screens/failures.ts';

/** Takes every interaction from Discord to an action, and from there to a screen. */
export class Router {
  readonly #commands: Map<string, Command>;
  readonly #game: Game;
  readonly #log: Logger;
  readonly #painter = new Painter();

  constructor(commands: readonly Command[], game: Game, log: Logger) {
    this.#commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.#game = game;
    this.#log = log;
  }

  /** Never rejects. An answer that Discord refuses is logged and dropped: the save is already right. */
  async handle(interaction: Interaction): Promise<void> {
    try {
      if (interaction.isAutocomplete()) await this.#suggest(interaction);
      else if (interaction.isChatInputCommand() || 'customId' in interaction) await this.#answer(interaction);
    } catch (error) {
      this.#log.warn({ err: error, interaction: interaction.id }, 'Could not answer an interaction');
    }
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<void> {
    const { name, value } = interaction.options.getFocused(true);
    const scene = await sceneFor(interaction.user.id, this.#game);
    const suggestions = this.#commands.get(interaction.commandName)?.suggest?.(scene, name) ?? [];
    await interaction.respond(toChoices(value, suggestions));
  }

  async #answer(interaction: Answerable): Promise<void> {
    const userId = interaction.user.id;
    const { intent, ownerId = userId, guest } = this.#read(interaction);
    if ('type' in intent && isForm(intent) && !interaction.isModalSubmit()) {
      await interaction.showModal(toModal(intent, userId, this.#game.content));
      return;
    }
    const responder = new Responder(interaction, this.#painter);
    const screen = 'blocks' in intent ? intent : await this.#screenFor(intent, { actorId: userId, ownerId });
    await responder.show(guest ? forGuest(screen) : screen);
  }

  #read(interaction: Answerable): { intent: Intent; ownerId?: string; guest?: boolean } {
    const { content } = this.#game;
    if (interaction.isChatInputCommand()) {
      return { intent: this.#commands.get(interaction.commandName)?.intent(interaction.options, content) ?? outdated };
    }
    const control = fromCustomId(interaction.customId);
    if (!control) return { intent: outdated };
    const { ownerId, action } = control;
    if (ownerId !== interaction.user.id) {
      return isOpenToGuests(action) ? { intent: action, ownerId } : { intent: asGuest(action), guest: true };
    }
    if (!interaction.isModalSubmit()) return { intent: action };
    const input = interaction.fields.fields.get(INPUT_ID);
    if (!isForm(action) || input?.type !== ComponentType.TextInput) return { intent: outdated };
    return { intent: questionFor(action, content).answer(input.value) };
  }

  /** The one error boundary: whatever goes wrong, the player gets a screen and the host a log line. */
  async #screenFor(action: Action, parties: Parties): Promise<Screen> {
    try {
      if (isForm(action)) return outdated;
      return await (isDeed(action) ? perform(action, parties, this.#game) : look(action, parties.actorId, this.#game));
    } catch (error) {
      this.#log.error({ err: error, user: parties.actorId, action: action.type }, 'An action failed');
      return failureScreen(error);
    }
  }
}
