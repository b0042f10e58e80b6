import { InteractionResponseType as Callback, InteractionType, MessageFlags } from 'discord.js';
import { checkChoices } from './commands.ts';
import { checkModal, demand } from './limits.ts';
import { type Messages, newId } from './messages.ts';
import { apiMessage } from './payloads.ts';
import {
  type Actor,
  type Answer,
  ApiError,
  type Exchange,
  type MessageBody,
  type Modal,
  type Upload,
} from './types.ts';

const ACKNOWLEDGE_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;

export interface CallbackBody {
  type: number;
  data?: MessageBody & Modal & { choices?: Extract<Answer, { kind: 'choices' }>['choices'] };
}

export interface Origin {
  command?: string | undefined;
  /** The message whose component was used, or opened the modal. */
  messageId?: string | undefined;
}

function permittedCallbacks(type: InteractionType, { messageId }: Origin): number[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [8];
  return [4, 5, ...(messageId ? [6, 7] : []), ...(type === InteractionType.ModalSubmit ? [] : [9])];
}

/** Holds the bot to one interaction's life: one callback of a fitting type in time, then edits and follow-ups. */
export class Interaction implements Exchange {
  readonly id: string;
  readonly token: string;
  readonly type: InteractionType;
  readonly actor: Actor;
  readonly origin: Origin;
  calls = 0;
  readonly #acknowledged = Promise.withResolvers<number | undefined>();
  readonly #answer = Promise.withResolvers<Answer>();
  readonly acknowledged = this.#acknowledged.promise;
  readonly answer = this.#answer.promise;
  readonly #messages: Messages;
  readonly #clock: () => number;
  readonly #sentAt: number;
  readonly #deadline = setTimeout(() => this.#expire(), ACKNOWLEDGE_MS).unref();
  #state: 'waiting' | 'acknowledged' | 'expired' | 'abandoned' = 'waiting';
  #originalId: string | undefined;
  readonly #followUpIds = new Set<string>();

  constructor(type: InteractionType, actor: Actor, origin: Origin, messages: Messages, clock: () => number) {
    this.#clock = clock;
    this.#sentAt = clock();
    this.id = newId(this.#sentAt);
    this.token = `token-${this.id}`;
    this.type = type;
    this.actor = actor;
    this.origin = origin;
    this.#messages = messages;
  }

  callback({ type, data }: CallbackBody, files: Upload[]): void {
    if (this.#state === 'expired') throw new ApiError(404, 10062, 'Unknown interaction');
    if (this.#state !== 'waiting') throw new ApiError(400, 40060, 'Interaction has already been acknowledged.');
    demand(permittedCallbacks(this.type, this.origin).includes(type), `callback ${type} is not permitted here`);
    const flags = data?.flags ?? 0;

    if (type === Callback.DeferredMessageUpdate) this.#originalId = this.origin.messageId;
    else if (type === Callback.DeferredChannelMessageWithSource) {
      demand(!(flags & ~MessageFlags.Ephemeral), 'a deferral takes only the ephemeral flag');
      this.#originalId = this.#messages.create(this, this.origin.command, flags).id;
    } else {
      demand(data, 'the callback needs data');
      const answer = this.#show(type, data, files);
      if ('message' in answer) this.#originalId = answer.message.id;
      this.#answer.resolve(answer);
    }
    this.#state = 'acknowledged';
    clearTimeout(this.#deadline);
    this.#acknowledged.resolve(type);
  }

  /** What a callback of this type returns when asked `with_response`. A deferral gives only its message's id. */
  callbackResponse(type: number) {
    const message = this.#messages.get(this.#originalId ?? '');
    const isShown = type === Callback.ChannelMessageWithSource || type === Callback.UpdateMessage;
    return {
      interaction: {
        id: this.id,
        type: this.type,
        response_message_id: message?.id,
        response_message_loading: message && this.#isThinking,
        response_message_ephemeral: message && Boolean(message.flags & MessageFlags.Ephemeral),
      },
      resource: { type, message: message && isShown ? apiMessage(message) : undefined },
    };
  }

  editOriginal(body: MessageBody, files: Upload[]) {
    this.#checkToken();
    const message = this.#messages.edit(this.#originalId, body, files);
    if (message.components.length === 0) return message;
    this.#answer.resolve({ kind: message.id === this.origin.messageId ? 'update' : 'reply', message });
    return message;
  }

  deleteOriginal(): void {
    this.#checkToken();
    // Following up has been seen to fail once a placeholder is deleted unfilled.
    if (this.#isThinking) this.#state = 'abandoned';
    this.#messages.delete(this.#originalId);
  }

  followUp(body: MessageBody, files: Upload[]) {
    this.#checkToken();
    // Straight after a deferral, Discord fills the placeholder, which keeps its own visibility.
    if (this.#isThinking) return this.editOriginal(body, files);
    if (this.actor.userInstall && this.#followUpIds.size >= USER_INSTALL_FOLLOW_UPS) {
      throw new ApiError(400, 40094, 'This interaction has hit the maximum number of follow up messages');
    }
    const message = this.#messages.create(this, undefined, body.flags ?? 0, body, files);
    this.#followUpIds.add(message.id);
    this.#answer.resolve({ kind: 'reply', message });
    return message;
  }

  editFollowUp(id: string, body: MessageBody, files: Upload[]) {
    this.#checkToken();
    if (!this.#followUpIds.has(id)) throw new ApiError(404, 10008, 'Unknown Message');
    return this.#messages.edit(id, body, files);
  }

  get #isThinking(): boolean {
    return Boolean((this.#messages.get(this.#originalId ?? '')?.flags ?? 0) & MessageFlags.Loading);
  }

  #show(type: number, data: NonNullable<CallbackBody['data']>, files: Upload[]): Answer {
    if (type === Callback.Modal) {
      checkModal(data);
      return { kind: 'modal', modal: data };
    }
    if (type === Callback.ApplicationCommandAutocompleteResult) {
      demand(data.choices, 'autocomplete needs choices');
      checkChoices(data.choices);
      return { kind: 'choices', choices: data.choices };
    }
    return type === Callback.UpdateMessage
      ? { kind: 'update', message: this.#messages.edit(this.origin.messageId, data, files) }
      : {
          kind: 'reply',
          message: this.#messages.create(this, this.origin.command, data.flags ?? 0, data, files),
        };
  }

  #checkToken(): void {
    if (this.#state !== 'acknowledged') throw new ApiError(404, 10015, 'Unknown Webhook');
    if (this.#clock() - this.#sentAt > TOKEN_LIFE_MS) throw new ApiError(401, 50027, 'Invalid Webhook Token');
  }

  #expire(): void {
    this.#state = 'expired';
    this.#acknowledged.resolve(undefined);
    this.#answer.resolve({ kind: 'unanswered' });
  }
}
