import {
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import { render } from './render.ts';
import type { Screen } from './screen.ts';

/** Discord allows three seconds. The last one is left for the network. */
export const DEFER_AFTER_MS = 2000;

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;
type OnMessage = MessageComponentInteraction | ModalMessageModalSubmitInteraction;

const { Ephemeral, IsComponentsV2 } = MessageFlags;

/** Answers one interaction: in one REST call if the screen is ready in time, and otherwise by deferring first. */
export class Responder {
  readonly #interaction: Answerable;
  readonly #onMessage: OnMessage | undefined;
  readonly #timer = setTimeout(() => this.#defer(), DEFER_AFTER_MS);
  #deferral: Promise<unknown> | undefined;

  constructor(interaction: Answerable) {
    this.#interaction = interaction;
    const fromMessage =
      interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
    this.#onMessage = fromMessage ? interaction : undefined;
  }

  /** Replaces the pressed message, unless there is none or the screen's privacy differs from it. */
  async show(screen: Screen, ownerId: string): Promise<void> {
    clearTimeout(this.#timer);
    const interaction = this.#interaction;
    const rendered = render(screen, ownerId);
    const panel = !screen.private || this.#onMessage?.message.flags.has(Ephemeral) ? this.#onMessage : undefined;
    // An empty list of attachments drops the uploads of the screen being replaced.
    const edit = { ...rendered, flags: IsComponentsV2, attachments: [] } as const;
    const fresh = { ...rendered, flags: IsComponentsV2 | (screen.private ? Ephemeral : 0) };

    if (!this.#deferral) {
      await (panel ? panel.update(edit) : interaction.reply(fresh));
      return;
    }
    await this.#deferral;
    if (panel || !(this.#onMessage || screen.private)) {
      await interaction.editReply(edit);
      return;
    }
    // A command's placeholder is public, and a follow-up would fill it.
    if (!this.#onMessage) await interaction.deleteReply();
    await interaction.followUp(fresh);
  }

  #defer(): void {
    this.#deferral = this.#onMessage ? this.#onMessage.deferUpdate() : this.#interaction.deferReply();
    // `show` awaits it and reports the failure; until then it must not count as unhandled.
    this.#deferral.catch(() => {});
  }
}
