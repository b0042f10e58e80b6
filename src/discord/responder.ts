import type { ModalBuilder } from '@discordjs/builders';
import {
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  type ModalSubmitInteraction,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Logger } from 'pino';
import { codeOf } from '../host-error.ts';
import type { Studio } from '../pictures/studio.ts';
import { within } from '../within.ts';
import type { Painter } from './painter.ts';
import { type Rendered, render } from './render.ts';
import type { Screen } from './screen.ts';

/** Discord allows three seconds. The last one is left for the network. */
export const DEFER_AFTER_MS = 2000;

const DRAW_MS = 800;
const UPLOAD_REFUSALS = new Set<unknown>([
  RESTJSONErrorCodes.InvalidFormBodyOrContentType,
  RESTJSONErrorCodes.MissingPermissions,
  RESTJSONErrorCodes.RequestEntityTooLarge,
  RESTJSONErrorCodes.ExplicitContentCannotBeSentToTheDesiredRecipient,
  RESTJSONErrorCodes.AccessToFileUploadsHasBeenLimitedForThisGuild,
]);

export interface Services {
  painter: Painter;
  /** Absent if the host has turned pictures off. */
  studio: Studio | undefined;
  log: Logger;
}

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;
/** Undefined is for an interaction that has been answered already. */
export type Answer = Screen | ModalBuilder | undefined;
type OnMessage = MessageComponentInteraction | ModalMessageModalSubmitInteraction;

const { Ephemeral, IsComponentsV2 } = MessageFlags;

/** Answers one interaction: in one REST call if the screen is ready in time, and otherwise by deferring first. */
export class Responder {
  readonly #interaction: Answerable;
  readonly #onMessage: OnMessage | undefined;
  readonly #services: Services;
  readonly #timer = setTimeout(() => this.#defer(), DEFER_AFTER_MS);
  #deferral: Promise<unknown> | undefined;

  constructor(interaction: Answerable, services: Services) {
    this.#services = services;
    this.#interaction = interaction;
    const fromMessage =
      interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
    this.#onMessage = fromMessage ? interaction : undefined;
  }

  async answer(answer: Answer): Promise<void> {
    if (answer && 'blocks' in answer) return this.#show(answer);
    clearTimeout(this.#timer);
    if (answer && !this.#interaction.isModalSubmit()) await this.#interaction.showModal(answer);
  }

  /** The pressed message, unless there is none or the wrong people can see it. */
  #panelFor({ audience }: Screen): OnMessage | undefined {
    const isPrivate = this.#onMessage?.message.flags.has(Ephemeral);
    return audience === 'unchanged' || isPrivate === (audience === 'owner') ? this.#onMessage : undefined;
  }

  async #show(screen: Screen): Promise<void> {
    const panel = this.#panelFor(screen);
    const { painter } = this.#services;
    if (!panel || (screen.audience !== 'crowd' && !painter.isPainting(panel.message.id)))
      return this.#send(screen, panel);
    if (await painter.paint(panel.message.id, () => this.#send(screen, panel))) return;
    // A newer picture of this message is on its way, and shows this press too.
    this.#defer();
    await this.#deferral;
  }

  /** A picture is never worth losing an answer for: if it is late, or Discord refuses it, the text goes alone. */
  async #send(screen: Screen, panel: OnMessage | undefined): Promise<void> {
    const { studio, log } = this.#services;
    const ownerId = screen.ownerId ?? this.#interaction.user.id;
    const drawing = screen.picture && studio && (await within(DRAW_MS, studio.draw(screen.picture.of), undefined));
    try {
      await this.#deliver(render(screen, ownerId, drawing), screen, panel);
    } catch (error) {
      if (!drawing || !UPLOAD_REFUSALS.has(codeOf(error))) throw error;
      log.warn({ err: error }, 'Discord refused a picture; sending the text alone');
      await this.#deliver(render(screen, ownerId), screen, panel);
    }
  }

  async #deliver(rendered: Rendered, screen: Screen, panel: OnMessage | undefined): Promise<void> {
    clearTimeout(this.#timer);
    const interaction = this.#interaction;
    const isPrivate = screen.audience === 'owner' || screen.audience === 'unchanged';
    // An empty list of attachments drops the uploads of the screen being replaced.
    const edit = { ...rendered, flags: IsComponentsV2, attachments: [] } as const;
    const fresh = { ...rendered, flags: IsComponentsV2 | (isPrivate ? Ephemeral : 0) };

    if (!this.#deferral) {
      await (panel ? panel.update(edit) : interaction.reply(fresh));
      return;
    }
    await this.#deferral;
    // Through the webhook, because discord.js does not know of a deferral whose first attempt got through.
    if (panel || !(this.#onMessage || isPrivate)) {
      await interaction.webhook.editMessage('@original', edit);
      return;
    }
    // A command's placeholder is public, and a follow-up would fill it.
    if (!this.#onMessage) await interaction.webhook.deleteMessage('@original');
    await interaction.webhook.send(fresh);
  }

  #defer(): void {
    clearTimeout(this.#timer);
    this.#deferral ??= (this.#onMessage?.deferUpdate() ?? this.#interaction.deferReply()).catch((error) => {
      if (codeOf(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
    });
    // It is awaited later, which reports any failure; until then it must not count as unhandled.
    this.#deferral.catch(() => {});
  }
}
