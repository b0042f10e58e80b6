import {
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessage,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type InteractionResponseType,
  type RawFile,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  RequestMethod,
  Routes,
} from 'discord.js';

export type Answerable =
  APIChatInputApplicationCommandInteraction | APIMessageComponentInteraction | APIModalSubmitInteraction;

export const ORIGINAL = '@original';
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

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

  /** Discord answers with no body, so none is read. */
  callBack(type: InteractionResponseType, data?: object, files: RawFile[] = []): Promise<unknown> {
    const fullRoute = Routes.interactionCallback(this.#id, this.#token);
    return this.#rest.queueRequest({ method: RequestMethod.Post, fullRoute, auth: false, body: { type, data }, files });
  }

  /** Resolves to the id of the message that it makes. */
  async callBackForId(type: InteractionResponseType, data: object, files: RawFile[]): Promise<string | undefined> {
    const request = { auth: false, body: { type, data }, files, query: WITH_RESPONSE };
    const response = await this.#rest.post(Routes.interactionCallback(this.#id, this.#token), request);
    return (response as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message?.id;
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

  /** Resolves to the id of the message. */
  async edit(messageId: string, body: object, files: RawFile[] = []): Promise<string> {
    return ((await this.#rest.patch(this.#routeOf(messageId), { auth: false, body, files })) as APIMessage).id;
  }

  deleteOriginal(): Promise<unknown> {
    return this.#rest.delete(this.#routeOf(ORIGINAL), { auth: false });
  }

  #routeOf(messageId: string) {
    return Routes.webhookMessage(this.#applicationId, this.#token, messageId);
  }
}
