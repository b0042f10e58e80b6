import { randomUUID } from 'node:crypto';
import type { AutocompleteInteraction, Interaction } from 'discord.js';
import type { Logger } from 'pino';
import type { Studio } from '../pictures/studio.ts';
import { within } from '../within.ts';
import { type Errand, type ErrandType, isDeed, isErrand, isForm } from './actions.ts';
import type { Command } from './command.ts';
import { CrowdedMessages } from './crowded-messages.ts';
import type { DiscordClock } from './discord-clock.ts';
import { errands } from './errands.ts';
import { toModal } from './forms.ts';
import { forGuest } from './guests.ts';
import { membershipOf, requestOf } from './intent.ts';
import { type Game, look, perform, sceneFor, type Visit } from './perform.ts';
import { type Answer, type Answerable, DEFER_AFTER_MS, Responder, type Services } from './responder.ts';
import { failureScreen, tooMany } from './screens/failures.ts';
import { toChoices } from './typed.ts';

/** How many of one player's interactions may be unanswered before more are refused. */
export const MAX_WAITING = 200;

/** Takes every interaction from Discord to an action, and from there to a screen. */
export class Router {
  readonly #commands: Map<string, Command>;
  readonly #game: Game;
  readonly #clock: DiscordClock;
  readonly #services: Services;
  readonly #waitingByUser = new Map<string, number>();
  #onIdle: (() => void) | undefined;

  constructor(commands: readonly Command[], game: Game, clock: DiscordClock, log: Logger, studio: Studio | undefined) {
    this.#commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.#game = game;
    this.#clock = clock;
    const crowded = new CrowdedMessages((err) => log.warn({ err }, 'Could not edit a crowded message'));
    this.#services = { crowded, studio, log };
  }

  /** Never rejects. An answer that Discord refuses is logged and dropped: the save is already right. */
  async handle(interaction: Interaction): Promise<void> {
    const userId = interaction.user.id;
    const flooding = this.#count(userId, +1) > MAX_WAITING;
    try {
      if (interaction.isAutocomplete()) await this.#suggest(interaction, flooding);
      else if (interaction.isChatInputCommand() || 'customId' in interaction) await this.#answer(interaction, flooding);
    } catch (error) {
      this.#services.log.warn({ err: error, user: userId }, 'Could not deliver an answer');
    } finally {
      this.#count(userId, -1);
    }
  }

  /** Resolves once every interaction received so far has been answered. */
  async idle(): Promise<void> {
    if (this.#waitingByUser.size === 0) return;
    await new Promise<void>((resolve) => {
      this.#onIdle = resolve;
    });
  }

  #count(userId: string, change: number): number {
    const waiting = (this.#waitingByUser.get(userId) ?? 0) + change;
    if (waiting > 0) this.#waitingByUser.set(userId, waiting);
    else this.#waitingByUser.delete(userId);
    if (this.#waitingByUser.size === 0) this.#onIdle?.();
    return waiting;
  }

  /** Autocomplete can neither defer nor explain, so when the save is late or unreadable it offers nothing. */
  async #suggest(interaction: AutocompleteInteraction, flooding: boolean): Promise<void> {
    const { name, value } = interaction.options.getFocused(true);
    const reading = flooding ? undefined : sceneFor(interaction.user.id, this.#game).catch(() => undefined);
    const scene = reading && (await within(DEFER_AFTER_MS, reading, undefined));
    const command = this.#commands.get(interaction.commandName);
    await interaction.respond(scene && command?.suggest ? toChoices(value, command, command.suggest(scene, name)) : []);
  }

  async #answer(interaction: Answerable, flooding: boolean): Promise<void> {
    const responder = new Responder(interaction, this.#clock.ageOf(interaction.id), this.#services);
    await responder.answer(flooding ? tooMany : await this.#decide(interaction, responder));
  }

  /** The one error boundary: whatever goes wrong, the player gets a screen and the host a log line to match. */
  async #decide(interaction: Answerable, responder: Responder): Promise<Answer> {
    const game = this.#game;
    const actorId = interaction.user.id;
    try {
      const { intent, ownerId = actorId, redirected } = requestOf(interaction, this.#commands, game.content);
      if (typeof intent === 'function') return intent(await sceneFor(actorId, game));
      if ('blocks' in intent) return intent;
      // A form changes nothing, and could not open after a deferral.
      if (!isForm(intent) && !(await responder.canAnswer())) return undefined;
      const visit = { interactionId: interaction.id, server: membershipOf(interaction), actorId, ownerId };
      if (isDeed(intent)) return await perform(intent, visit, game);
      if (isForm(intent)) return toModal(intent, actorId, game.content);
      const screen = await (isErrand(intent)
        ? runErrand(intent, visit, game, this.#services.log)
        : look(intent, actorId, game));
      return redirected ? forGuest(screen) : screen;
    } catch (error) {
      const reference = randomUUID().slice(0, 8);
      this.#services.log.error({ err: error, reference, user: actorId }, 'An action failed');
      return failureScreen(error, actorId, reference);
    }
  }
}

const runErrand = <Type extends ErrandType>(errand: Errand<Type>, visit: Visit, game: Game, log: Logger) =>
  errands[errand.type](errand, visit, game, log);
