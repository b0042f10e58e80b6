import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type APIApplication, ComponentType, InteractionType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { Attachments } from './attachments.ts';
import { BOT_ROLE_ID, Channels } from './channels.ts';
import { checkCommands, commandData, type Definition, isAttachment } from './commands.ts';
import { Gateway } from './gateway.ts';
import { Guilds } from './guilds.ts';
import { readRequest, writeResponse } from './http.ts';
import { type CallbackBody, Interaction, type Origin } from './interaction.ts';
import { flatten } from './limits.ts';
import { Messages } from './messages.ts';
import { APPLICATION_ID, apiInteraction, apiMessage, BOT_USER, modalFields, selection } from './payloads.ts';
import { type PostBody, Posts } from './posts.ts';
import { RateLimits } from './rate-limits.ts';
import {
  type Actor,
  ApiError,
  type Attachment,
  type Exchange,
  type Message,
  type MessageBody,
  type Modal,
  type OptionValues,
  type RestRequest,
  type RestResponse,
} from './types.ts';

const CHANNEL_ROUTE = /^(?:POST \/channels\/\d+\/messages|PATCH \/channels\/\d+\/messages\/\d+)$/;
const COUNTED_TOWARD_BAN = [401, 403, 429];

/** Sees each request first. It may delay it, answer in Discord's place, or call `proceed` and spoil the result. */
export type Intercept = (request: RestRequest, proceed: () => RestResponse) => RestResponse | Promise<RestResponse>;

/** A stand-in for Discord's gateway and REST API on 127.0.0.1, which an unmodified discord.js bot connects to. */
export class Loopback {
  /** The one token that it accepts. Change it to revoke the bot's. */
  token = 'loopback.bot.token';
  commands: Definition[] = [];
  /** The application's Interactions Endpoint URL. While it has one, no interaction goes down the gateway. */
  endpointUrl: string | null = null;
  /** The rest of what the Developer Portal sets, in the API's own spelling. */
  application: Partial<APIApplication> = {
    integration_types_config: { 0: {}, 1: {} },
    bot_require_code_grant: false,
    approximate_guild_count: 1,
    privacy_policy_url: 'https://example.com/privacy',
  };
  /** Discord's time, for ids, `Date` headers, tokens and nonces. Shift it, and the bot's host has a wrong clock. */
  clock = () => Date.now();
  intercept: Intercept = (_request, proceed) => proceed();
  /** Told of every request that Discord would have rejected. */
  onRejection: (error: ApiError, request: RestRequest) => void = () => {};
  /** How many of those were a 401, 403 or 429, which count toward a ban of the host's address. */
  invalidRequests = 0;
  readonly #now = () => this.clock();
  readonly messages = new Messages(this.#now);
  readonly #server = createServer((request, response) => {
    this.#serve(request).then(
      (result) => writeResponse(response, result, this.clock()),
      () => response.destroy(),
    );
  });
  readonly gateway = new Gateway(this.#server, (token) => token === this.token);
  readonly guilds = new Guilds(this.gateway);
  readonly channels = new Channels(this.guilds);
  readonly #posts = new Posts(this.channels, this.messages, this.#now);
  readonly #rateLimits = new RateLimits();
  readonly #interactions = new LRUCache<string, Interaction>({ max: 10_000 });
  readonly #attachments = new Attachments();
  #host = '';
  readonly #hold = (file: Attachment) => this.#attachments.hold(file, `http://${this.#host}`);

  static async start(): Promise<Loopback> {
    const loopback = new Loopback();
    loopback.#server.keepAliveTimeout = 60_000;
    await once(loopback.#server.listen(0, '127.0.0.1', 4096), 'listening');
    loopback.#host = `127.0.0.1:${(loopback.#server.address() as AddressInfo).port}`;
    return loopback;
  }

  get apiUrl(): string {
    return `http://${this.#host}/api`;
  }

  /** Types a slash command; `line` is its name with any subcommand. Values go unchecked, as from a forged client. */
  command(actor: Actor, line: string, values: OptionValues = {}): Exchange {
    const data = commandData(this.commands, line, values, this.#hold);
    const files = Object.values(values).filter(isAttachment);
    const command = [line, ...files.map(({ name }) => name)].join(' ');
    return this.#dispatch(InteractionType.ApplicationCommand, actor, data, { command });
  }

  autocomplete(actor: Actor, line: string, focused: string, values: OptionValues = {}): Exchange {
    const data = commandData(this.commands, line, { [focused]: '', ...values }, this.#hold, focused);
    return this.#dispatch(InteractionType.ApplicationCommandAutocomplete, actor, data, {});
  }

  /** Presses a button, or picks from a select. `message` may be an old snapshot, as on a lagging client. */
  press(actor: Actor, message: Message, customId: string, picked?: (string | Actor)[]): Exchange {
    const shown = flatten(message.components).find(({ custom_id }) => custom_id === customId);
    const data = {
      custom_id: customId,
      component_type: shown?.type ?? (picked ? ComponentType.StringSelect : ComponentType.Button),
      ...(picked && selection(picked)),
    };
    return this.#dispatch(InteractionType.MessageComponent, actor, data, { messageId: message.id }, message);
  }

  /** Submits a modal, with text by input id. `from` is the message whose component opened it, if one did. */
  submit(actor: Actor, modal: Modal, fields: Record<string, string>, from?: Message): Exchange {
    const data = { custom_id: modal.custom_id, components: modalFields(modal.components, fields) };
    return this.#dispatch(InteractionType.ModalSubmit, actor, data, { messageId: from?.id }, from);
  }

  /** Lets a fault meet the next request that matches. Resolves when it does. */
  spoilNext(matches: (request: RestRequest) => boolean, fault: Intercept): Promise<void> {
    const met = Promise.withResolvers<void>();
    const usual = this.intercept;
    let isSpent = false;
    this.intercept = (request, proceed) => {
      if (isSpent || !matches(request)) return usual(request, proceed);
      isSpent = true;
      met.resolve();
      return fault(request, proceed);
    };
    return met.promise;
  }

  async close(): Promise<void> {
    await this.gateway.close();
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #dispatch(type: InteractionType, actor: Actor, data: object, origin: Origin, message?: Message): Exchange {
    const interaction = new Interaction(type, actor, origin, this.messages, this.#now);
    this.#interactions.set(interaction.token, interaction);
    const payload = apiInteraction(interaction, this.channels.visit(actor), data, message);
    if (!this.endpointUrl) this.gateway.dispatch(actor.guildId, 'INTERACTION_CREATE', payload);
    return interaction;
  }

  async #serve(incoming: IncomingMessage): Promise<RestResponse> {
    if (incoming.headers.origin || incoming.headers.host !== this.#host) return { status: 403 };
    const request = await readRequest(incoming);
    return this.intercept(request, () =>
      this.#attempt(request, () => this.#route(request, incoming.headers.authorization)),
    );
  }

  /** Turns a refusal into Discord's answer. */
  #attempt(request: RestRequest, answer: () => RestResponse): RestResponse {
    try {
      return answer();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#report(error, request);
      return { status: error.status, body: { code: error.code, message: error.message } };
    }
  }

  #report(error: ApiError, request: RestRequest): void {
    if (COUNTED_TOWARD_BAN.includes(error.status)) this.invalidRequests++;
    this.onRejection(error, request);
  }

  #inChannel(request: RestRequest, channelId: string, messageId: string | undefined): RestResponse {
    const body = (request.body ?? {}) as PostBody;
    const write = () => {
      const message = messageId
        ? this.#posts.edit(channelId, messageId, body, request.files)
        : this.#posts.create(channelId, body, request.files);
      return { status: 200, body: { ...apiMessage(message), nonce: body.nonce } };
    };
    const response = this.#rateLimits.pass(channelId, this.clock(), () => this.#attempt(request, write));
    if (response.status === 429) this.#report(new ApiError(429, 0, 'You are being rate limited.'), request);
    this.channels.noteRequest(request.method, channelId, response.status);
    return response;
  }

  #route(request: RestRequest, authorization: string | undefined): RestResponse {
    const [, resource, id = '', token = '', ...rest] = request.path.split('/');
    if (resource === 'attachments') return this.#attachments.serve(id);
    if (resource === 'interactions' || resource === 'webhooks') {
      const interaction = this.#interactions.get(token);
      if (!interaction) throw new ApiError(404, resource === 'webhooks' ? 10015 : 10062, 'Unknown interaction');
      interaction.calls++;
      return respond(interaction, `${request.method} /${rest.join('/')}`, request);
    }

    if (authorization !== `Bot ${this.token}`) throw new ApiError(401, 0, '401: Unauthorized');
    const route = `${request.method} ${request.path}`;
    if (CHANNEL_ROUTE.test(route)) return this.#inChannel(request, id, rest[0]);
    switch (route) {
      case 'GET /users/@me':
        return { status: 200, body: BOT_USER };
      case `GET /channels/${id}`:
        return { status: 200, body: this.channels.describe(id) };
      case `DELETE /channels/${id}/messages/${rest[0]}`:
        this.#posts.delete(id, rest[0] ?? '');
        return { status: 204 };
      case `GET /guilds/${id}/roles`:
        return { status: 200, body: this.channels.rolesIn(id) };
      case `GET /guilds/${id}/members/${BOT_USER.id}`:
        return { status: 200, body: { user: BOT_USER, roles: [BOT_ROLE_ID] } };
      case 'GET /gateway/bot': {
        const remaining = 1000 - this.gateway.identifies;
        const session_start_limit = { total: 1000, remaining, reset_after: 0, max_concurrency: 16 };
        return { status: 200, body: { url: `ws://${this.#host}`, shards: 1, session_start_limit } };
      }
      case 'GET /applications/@me':
        return {
          status: 200,
          body: { ...this.application, id: APPLICATION_ID, interactions_endpoint_url: this.endpointUrl },
        };
      case `GET /applications/${APPLICATION_ID}/commands`:
        return { status: 200, body: this.commands };
      case `PUT /applications/${APPLICATION_ID}/commands`:
        checkCommands(request.body as Definition[], this.commands);
        this.commands = request.body as Definition[];
        return { status: 200, body: this.commands };
      default:
        throw new ApiError(404, 0, '404: Not Found');
    }
  }
}

function respond(interaction: Interaction, route: string, { query, body, files }: RestRequest): RestResponse {
  const [, followUpId] = /^PATCH \/messages\/(\d+)$/.exec(route) ?? [];
  if (followUpId)
    return { status: 200, body: apiMessage(interaction.editFollowUp(followUpId, body as MessageBody, files)) };
  switch (route) {
    case 'POST /callback':
      interaction.callback(body as CallbackBody, files);
      if (!query.includes('with_response=true')) return { status: 204 };
      return { status: 200, body: interaction.callbackResponse((body as CallbackBody).type) };
    case 'POST /':
      return { status: 200, body: apiMessage(interaction.followUp(body as MessageBody, files)) };
    case 'PATCH /messages/@original':
      return { status: 200, body: apiMessage(interaction.editOriginal(body as MessageBody, files)) };
    case 'DELETE /messages/@original':
      interaction.deleteOriginal();
      return { status: 204 };
    default:
      throw new ApiError(404, 0, '404: Not Found');
  }
}
