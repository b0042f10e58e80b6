import {
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Translate } from '../../content/words.ts';
import { codeOf } from '../../host-error.ts';
import type { Rendered } from './render.ts';
import { type Answerable, ORIGINAL, Token } from './token.ts';

/** Discord allows three seconds from when an interaction is made. The last one is left for the network. */
export const DEFER_AFTER_MS = 2000;

const { Ephemeral } = MessageFlags;

/** Gets messages to Discord for one interaction: in its callback if they are ready in time, or else after deferring. */
export class Delivery {
  /** If a command must be deferred, nobody else sees its placeholder. */
  waitsInPrivate = false;
  readonly #token: Token;
  readonly #isPress: boolean;
  readonly #isFormSubmitted: boolean;
  readonly #timer: NodeJS.Timeout;
  /** After a press is deferred, the original stays the pressed message, so a new one must be edited by its id. */
  #messageId = ORIGINAL;
  /** Resolves to false if Discord had been given one before. */
  #acknowledgement: Promise<boolean> | undefined;

  constructor(rest: REST, interaction: Answerable, ageMs: number) {
    this.#token = new Token(rest, interaction);
    this.#isPress = interaction.message !== undefined;
    this.#isFormSubmitted = interaction.type === InteractionType.ModalSubmit;
    this.#timer = setTimeout(() => this.defer(), Math.max(0, DEFER_AFTER_MS - ageMs));
  }

  get acknowledgement(): Promise<boolean> | undefined {
    return this.#acknowledgement;
  }

  /** A modal is itself an acknowledgement, and cannot answer another. */
  get canOpenForm(): boolean {
    return !this.#acknowledgement && !this.#isFormSubmitted;
  }

  /** There will be no answer, so there is nothing to defer. */
  drop(): void {
    clearTimeout(this.#timer);
  }

  async openForm(modal: object): Promise<void> {
    this.drop();
    if (!this.#isFormSubmitted) await this.#token.callBack(Callback.Modal, modal);
  }

  /** Replaces the message that was pressed, or that has been posted. */
  async edit({ body, files }: Rendered): Promise<void> {
    if (!this.#acknowledgement) return void (await this.#callBack(Callback.UpdateMessage, body, files));
    await this.#acknowledgement;
    await this.#token.edit(this.#messageId, body, files);
  }

  /**
   * Posts a new message, and resolves to its id if Discord has told it. `mustHide` is for a private one where a
   * deferral's placeholder would be public.
   */
  async post(
    rendered: Rendered,
    { isPrivate, mustHide, wantsId }: { isPrivate: boolean; mustHide: boolean; wantsId: boolean },
    t: Translate,
  ): Promise<string | undefined> {
    const { files } = rendered;
    const body = isPrivate ? { ...rendered.body, flags: rendered.body.flags | Ephemeral } : rendered.body;
    if (!this.#acknowledgement) return this.#callBack(Callback.ChannelMessageWithSource, body, files, wantsId);
    await this.#acknowledgement;
    if (!this.#isPress && (!mustHide || this.waitsInPrivate)) return this.#token.edit(ORIGINAL, rendered.body, files);
    // A follow-up would fill the placeholder, and can fail if that is deleted first.
    if (!this.#isPress) await this.#token.edit(ORIGINAL, { content: t('private-answer-follows') });
    this.#messageId = await this.#token.followUp(body, files);
    if (!this.#isPress) await this.#token.deleteOriginal();
    return this.#messageId;
  }

  defer(): Promise<boolean> {
    this.drop();
    this.#acknowledgement ??= (
      this.#isPress
        ? this.#token.callBack(Callback.DeferredMessageUpdate)
        : this.#token.callBack(Callback.DeferredChannelMessageWithSource, {
            flags: this.waitsInPrivate ? Ephemeral : 0,
          })
    ).then(
      () => true,
      (error) => {
        if (codeOf(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
        return false;
      },
    );
    // It is awaited later, which reports any failure; until then it must not count as unhandled.
    this.#acknowledgement.catch(() => {});
    return this.#acknowledgement;
  }

  async #callBack(type: Callback, body: object, files: Rendered['files'], wantsId = false) {
    this.drop();
    let messageId: string | undefined;
    if (wantsId) messageId = await this.#token.callBackForId(type, body, files);
    else await this.#token.callBack(type, body, files);
    this.#acknowledgement ??= Promise.resolve(true);
    return messageId;
  }
}
