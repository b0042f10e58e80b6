import { randomUUID } from 'node:crypto';
import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIInteraction,
  ApplicationCommandType,
  InteractionResponseType,
  InteractionType,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Action } from '../../engine/core/action.ts';
import { eraseData } from '../../engine/data.ts';
import { NOBODY } from '../../engine/player.ts';
import { accessTo } from '../../engine/server/admission.ts';
import { type InteractionOutcome, measures } from '../../measures.ts';
import { within } from '../../within.ts';
import type { DiscordClock } from '../connecting/discord-clock.ts';
import type { Filling } from '../kit/handlers.ts';
import { refusalScreen } from '../kit/refusals.ts';
import type { Screen } from '../kit/screen.ts';
import { button, privately, type Scene, withNotice } from '../kit/screen.ts';
import { toCustomId } from '../reading/custom-id.ts';
import { requestOf } from '../reading/intent.ts';
import { Typed } from '../reading/options.ts';
import { Pending } from '../reading/pending.ts';
import { type Sender, senderOf } from '../reading/sender.ts';
import { toChoices } from '../reading/typed.ts';
import type { Uploads } from '../reading/uploads.ts';
import { DEFER_AFTER_MS } from '../replying/delivery.ts';
import { toModal } from '../replying/modal.ts';
import { type Reply, Responder, type Services } from '../replying/responder.ts';
import { type Answerable, Token } from '../replying/token.ts';
import type { Courier } from '../unattended/courier.ts';
import { failureScreen } from './failures.ts';
import type { Draw } from './perform.ts';
import { consult, drawerOf, type Game, look, lookupsFor, notePosted, perform, show } from './perform.ts';
import { RefusedForms } from './refused-forms.ts';

/** How many of one player's interactions may be unanswered before more are refused. */
export const MAX_WAITING = 200;
const SEEN_KEPT = 10_000;

/** Draws a refused screen again with nobody's choice of name in it. A live one may be from a later press than this. */
const redrawing = (own: Draw, sender: Sender, game: Game) => (refused: Screen) => {
  const draw = refused.live?.view ? drawerOf(refused.live.view) : own;
  return look(sender, game, (scene) => draw({ ...scene, hidesNames: true }));
};

/** Anything else, such as an Activity's entry point, is not the game's. */
const isAnswerable = (interaction: APIInteraction): interaction is Answerable =>
  interaction.type === InteractionType.ApplicationCommand
    ? interaction.data.type === ApplicationCommandType.ChatInput
    : interaction.type === InteractionType.MessageComponent || interaction.type === InteractionType.ModalSubmit;

/** Takes every interaction from Discord to an action, and from there to a screen. */
export class Router {
  readonly #game: Game;
  readonly #clock: DiscordClock;
  readonly #services: Services;
  readonly #uploads: Uploads;
  readonly #courier: Courier;
  readonly #waitingByUser = new Map<string, number>();
  /** Saves remember only what changed them. This keeps one that was refused from acting if it comes again. */
  readonly #seen = new LRUCache<string, true>({ max: SEEN_KEPT });
  readonly #refusedForms = new RefusedForms();
  #onIdle: (() => void) | undefined;

  constructor(game: Game, services: Services, discordClock: DiscordClock, uploads: Uploads, courier: Courier) {
    this.#uploads = uploads;
    this.#game = game;
    this.#clock = discordClock;
    this.#services = services;
    this.#courier = courier;
  }

  /** Never rejects. An answer that Discord refuses is logged and dropped: the save is already right. */
  async handle(interaction: APIInteraction): Promise<void> {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const sender = senderOf(interaction);
    const { userId } = sender;
    const flooding = this.#count(userId, +1) > MAX_WAITING;
    const began = performance.now();
    let outcome: InteractionOutcome = 'undelivered';
    try {
      if (interaction.type === InteractionType.ApplicationCommandAutocomplete)
        outcome = await this.#suggest(interaction, sender, flooding);
      else if (isAnswerable(interaction)) outcome = await this.#answer(interaction, sender, flooding);
      if (flooding) outcome = 'flood';
    } catch (error) {
      this.#services.log.warn({ err: error, user: userId }, 'Could not deliver an answer');
    } finally {
      this.#count(userId, -1);
      measures.interaction.publish({ outcome, ms: performance.now() - began });
    }
  }

  /** Resolves once every interaction received so far has been answered. */
  async close(): Promise<void> {
    if (this.#waitingByUser.size > 0) {
      await new Promise<void>((resolve) => {
        this.#onIdle = resolve;
      });
    }
  }

  #count(userId: string, change: number): number {
    const waiting = (this.#waitingByUser.get(userId) ?? 0) + change;
    if (waiting > 0) this.#waitingByUser.set(userId, waiting);
    else this.#waitingByUser.delete(userId);
    if (this.#waitingByUser.size === 0) this.#onIdle?.();
    return waiting;
  }

  /** Autocomplete can neither defer nor explain, so when the save is late or unreadable it offers nothing. */
  async #suggest(
    interaction: APIApplicationCommandAutocompleteInteraction,
    sender: Sender,
    flooding: boolean,
  ): Promise<InteractionOutcome> {
    const { name, value } = new Typed(interaction.data).getFocused();
    const game = this.#gameFor(sender);
    const command = game.registry.commands.get(interaction.data.name);
    const choicesIn = (scene: Scene) =>
      command?.suggest
        ? toChoices(value, command, command.suggest(scene, name), game.t)
        : (command?.complete?.(value, scene.locale, scene.now) ?? []);
    const choices = flooding
      ? []
      : await within(
          DEFER_AFTER_MS,
          look(sender, game, choicesIn).catch(() => []),
          [],
        );
    await new Token(this.#services.rest, interaction).callBack(
      InteractionResponseType.ApplicationCommandAutocompleteResult,
      { choices },
    );
    return 'suggested';
  }

  async #answer(interaction: Answerable, sender: Sender, flooding: boolean): Promise<InteractionOutcome> {
    const game = this.#gameFor(sender);
    const responder = new Responder(interaction, sender, this.#clock.ageOf(interaction.id), game.t, this.#services);
    let reply = flooding
      ? refusalScreen(game.t('failure-flood'))
      : await this.#decide(interaction, sender, responder, game);
    if (interaction.type === InteractionType.ModalSubmit && reply && 'blocks' in reply)
      reply = this.#refusedForms.note(interaction, sender.userId, reply, game.registry);
    const outcome = await responder.answer(reply);
    if (reply && 'blocks' in reply) await notePosted(reply, responder.messageId, sender.userId, game);
    return outcome;
  }

  #gameFor({ origin }: Sender): Game {
    const language = this.#game.languages.get(origin.locale);
    return language.t === this.#game.t ? this.#game : { ...this.#game, ...language };
  }

  async #openForm(action: Action, ownerId: string, sender: Sender, responder: Responder, game: Game): Promise<Reply> {
    const { registry, content, t } = game;
    const handler = registry.handlerOf(action);
    if (handler.kind !== 'form') throw new Error(`"${action.type}" is not a form`);
    const form = handler.ask(action, content, t);
    const customId = toCustomId({ ownerId, action }, registry);
    const refused = this.#refusedForms.textsOf(sender.userId, customId);
    const filling = form.fill ? await consult(form.fill, handler.access, sender, game) : {};
    // Refused text comes back even if the form has no more use, so that it can be copied.
    if (typeof filling === 'function' && !refused) return show(filling, handler.access, sender, game);
    if (form.fill && !responder.delivery.canOpenForm)
      return { ...refusalScreen(t('form-late'), button(t('form-late.open'), action, '✏️', 'primary')), isNews: true };
    const { note, texts }: Filling = typeof filling === 'function' ? {} : filling;
    return toModal(form, customId, { note, texts: refused ?? texts });
  }

  /** The one error boundary: whatever goes wrong, the player gets a screen and the host a log line to match. */
  async #decide(interaction: Answerable, presser: Sender, responder: Responder, game: Game): Promise<Reply> {
    const { userId } = presser;
    try {
      const { intent: asked, ownerId, redirected, beside, isPrivate } = requestOf(interaction, userId, game);
      responder.leavesMessageAlone = beside ?? false;
      responder.delivery.waitsInPrivate = isPrivate ?? false;
      const origin = beside ? { ...presser.origin, messageId: undefined } : presser.origin;
      const sender = { ...presser, origin, ownerId: ownerId ?? userId };
      const intent = asked instanceof Pending ? await asked.resolve(lookupsFor(sender, game, this.#uploads)) : asked;
      if (typeof intent === 'function') return await show(intent, undefined, sender, game);

      const handler = game.registry.handlerOf(intent);
      const openForm = (form: Action, owner = userId) => this.#openForm(form, owner, sender, responder, game);
      // A shared button's form is shared too, which leaves its custom id the same room for the game's id.
      if (handler.kind === 'form') return await openForm(intent, ownerId === NOBODY ? NOBODY : userId);
      if (handler.kind === 'pending') throw new Error(`"${intent.type}" is only for a button`);
      if (!(await responder.canAnswer())) return undefined;
      if (handler.kind === 'rule') {
        const { screen, event, owed = [] } = (await perform(intent, sender, game)) ?? {};
        this.#courier.hurry(owed);
        if (intent.type === eraseData.type) this.#refusedForms.forget(userId);
        if (event !== undefined)
          responder.withoutNames = redrawing((scene) => handler.draw(scene, event), sender, game);
        return screen?.form && responder.delivery.canOpenForm ? await openForm(screen.form) : screen;
      }
      const draw = (scene: Scene) => handler.draw(redirected ? { ...scene, isAside: true } : scene, intent);
      responder.withoutNames = redrawing(draw, sender, game);
      const screen = await show(draw, accessTo(intent, handler.access), sender, game);
      if (!redirected) return screen;
      return privately(screen.setback || redirected === NOBODY ? screen : withNotice(game.t('guest-notice'), screen));
    } catch (error) {
      const reference = randomUUID().slice(0, 8);
      game.log.error({ err: error, reference, user: userId }, 'An action failed');
      return failureScreen(error, userId, reference, game.t);
    }
  }
}
