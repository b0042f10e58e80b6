import type { Gateway } from './gateway.ts';

/** The servers that the bot has been added to or removed from. It is taken to be in any other that it hears of. */
export class Guilds {
  readonly #gateway: Gateway;
  readonly #removed = new Set<string>();

  constructor(gateway: Gateway) {
    this.#gateway = gateway;
  }

  /** Adds the bot to a server, or ends that server's outage. */
  add(id: string): void {
    this.#removed.delete(id);
    // Only a server that comes back says whether it is unavailable, which tells it from a new one.
    const isKnown = this.#gateway.guilds.has(id);
    this.#gateway.guilds.set(id, 'available');
    this.#gateway.dispatch(id, 'GUILD_CREATE', isKnown ? { id, unavailable: false } : { id });
  }

  remove(id: string): void {
    this.#removed.add(id);
    this.#gateway.guilds.delete(id);
    this.#gateway.dispatch(id, 'GUILD_DELETE', { id });
  }

  /** The bot stays a member, and READY still lists the server. */
  outage(id: string): void {
    this.#gateway.guilds.set(id, 'unavailable');
    this.#gateway.dispatch(id, 'GUILD_DELETE', { id, unavailable: true });
  }

  /** An interaction through the server's own install shows that the bot is there, even after a removal. */
  noteMember(id: string): void {
    this.#removed.delete(id);
  }

  isRemoved(id: string): boolean {
    return this.#removed.has(id);
  }
}
