import {
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessage,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type InteractionResponseType,
  type RawFile,
  type REST,
  Routes,
} from 'discord.js';

export type Answerable =
  APIChatInputApplicationCommandInteraction | APIMessageComponentInteraction | APIModalSubmitInteraction;

export const ORIGINAL = '@original';

/** The REST calls that one interaction's token allows: one callback, and then follow-ups and edits. */
export class Token {
  readonly #rest: REST;
  readonly #id: string;
  readonly #applicationId: string;
  readonly #token: string;

  constructor(rest: REST, { id, application_id, token }: APIInteraction) {
    this.#rest = rest;
    this.#id = id;
    this.#applicationId = application_id;
    this.#token = token;
  }

  callBack(type: InteractionResponseType, data?: object, files: RawFile[] = []): Promise<unknown> {
    const route = Routes.interactionCallback(this.#id, this.#token);
    return this.#rest.post(route, { auth: false, body: { type, data }, files });
  }

  /** Resolves to the id of the new message. */
  async followUp(body: object, files: RawFile[]): Promise<string> {
    const message = await this.#rest.post(Routes.webhook(this.#applicationId, this.#token), {
      auth: false,
      body,
      files,
    });
    return (message as APIMessage).id;
  }

  edit(messageId: string, body: object, files: RawFile[] = []): Promise<unknown> {
    return this.#rest.patch(this.#routeOf(messageId), { auth: false, body, files });
  }

  deleteOriginal(): Promise<unknown> {
    return this.#rest.delete(this.#routeOf(ORIGINAL), { auth: false });
  }

  #routeOf(messageId: string) {
    return Routes.webhookMessage(this.#applicationId, this.#token, messageId);
  }
}
