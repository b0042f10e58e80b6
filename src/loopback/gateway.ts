import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { APPLICATION_ID, BOT_USER } from './payloads.ts';

const REPLAY_DEPTH = 1000;
const GUILD_MEMBERS_PRESENCES_AND_CONTENT = (1 << 1) | (1 << 8) | (1 << 15);

interface Session {
  id: string;
  shardCount: number;
  intents: number;
  socket: WebSocket;
  sequence: number;
  /** The latest frames, by sequence modulo the depth. */
  sent: string[];
}

interface Greeting {
  token: string;
  intents?: number;
  shard?: [id: number, count: number];
  session_id?: string;
  seq?: number;
}

const shardOf = (guildId: string | undefined, count: number) => Number((BigInt(guildId ?? 0) >> 22n) % BigInt(count));

/** Discord's socket: identify, heartbeat, shards, and resume with replay. */
export class Gateway {
  identifies = 0;
  resumes = 0;
  /** Where new sessions are told to resume, if not here. */
  resumeUrl: string | undefined;
  /** The servers that READY lists. */
  readonly guilds = new Map<string, 'available' | 'unavailable'>();
  #outage: Promise<unknown> = Promise.resolve();
  readonly #sessions = new Map<number, Session>();
  readonly #sockets: WebSocketServer;
  readonly #accepts: (token: string) => boolean;

  constructor(server: Server, accepts: (token: string) => boolean) {
    this.#accepts = accepts;
    // Browsers always send an origin and bots never do, so this keeps web pages out.
    this.#sockets = new WebSocketServer({ server, verifyClient: ({ origin }: { origin?: string }) => !origin });
    this.#sockets.on('connection', (socket, request) => {
      socket.on('error', () => socket.terminate());
      socket.on('message', (frame) => this.#receive(socket, String(frame), `ws://${request.headers.host}`));
      socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  /** Sends an event down the shard that owns the server; DMs belong to shard 0. */
  dispatch(guildId: string | undefined, event: string, data: object): void {
    const session = this.#sessions.get(shardOf(guildId, this.#sessions.values().next().value?.shardCount ?? 1));
    if (session) this.#send(session, event, data);
  }

  /** Closes every connection with a code, or cuts it without one. Sessions stay open to a resume. */
  drop(code?: number): void {
    for (const socket of this.#sockets.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  /** Cuts every connection, and holds back each resume until `over` resolves. Interactions age meanwhile. */
  dropUntil(over: Promise<unknown>): void {
    this.#outage = over;
    this.drop();
  }

  async close(): Promise<void> {
    this.drop();
    this.#sockets.close();
    await once(this.#sockets, 'close');
  }

  #send(session: Session, t: string, d: object): void {
    if (t.startsWith('GUILD_') && !(session.intents & GatewayIntentBits.Guilds)) return;
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, s: ++session.sequence, t, d });
    session.sent[session.sequence % REPLAY_DEPTH] = frame;
    session.socket.send(frame);
  }

  #receive(socket: WebSocket, frame: string, url: string): void {
    const { op, d } = JSON.parse(frame) as { op: GatewayOpcodes; d: Greeting };
    if (op === GatewayOpcodes.Heartbeat) socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    if (op !== GatewayOpcodes.Identify && op !== GatewayOpcodes.Resume) return;
    if (op === GatewayOpcodes.Identify) this.identifies++;

    if (!this.#accepts(d.token)) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if ((d.intents ?? 0) & GUILD_MEMBERS_PRESENCES_AND_CONTENT) socket.close(GatewayCloseCodes.DisallowedIntents);
    else if (op === GatewayOpcodes.Identify) this.#identify(socket, d, url);
    else void this.#outage.then(() => this.#resume(socket, d));
  }

  #identify(socket: WebSocket, { shard = [0, 1], intents = 0 }: Greeting, url: string): void {
    const session = { id: randomUUID(), shardCount: shard[1], intents, socket, sequence: 0, sent: [] };
    this.#sessions.set(shard[0], session);
    const guilds = [...this.guilds].filter(([id]) => shardOf(id, shard[1]) === shard[0]);
    this.#send(session, 'READY', {
      v: 10,
      user: BOT_USER,
      guilds: guilds.map(([id]) => ({ id, unavailable: true })),
      shard,
      session_id: session.id,
      resume_gateway_url: this.resumeUrl ?? url,
      application: { id: APPLICATION_ID, flags: 0 },
    });
    for (const [id, state] of guilds) {
      if (state === 'available') this.#send(session, 'GUILD_CREATE', { id, unavailable: false });
    }
  }

  #resume(socket: WebSocket, { session_id, seq = 0 }: Greeting): void {
    const session = [...this.#sessions.values()].find(({ id }) => id === session_id);
    if (!session || session.sequence - seq > REPLAY_DEPTH) {
      socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
      return;
    }
    this.resumes++;
    session.socket = socket;
    for (let next = seq + 1; next <= session.sequence; next++) socket.send(session.sent[next % REPLAY_DEPTH] ?? '');
    this.#send(session, 'RESUMED', {});
  }
}
