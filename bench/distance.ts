import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A proxy on loopback that adds to every round trip to a local database. Its `url` leads there by way of it. */
export async function atDistance(databaseUrl: string, roundTripMs: number) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const later = (act: () => void) => setTimeout(act, roundTripMs / 2);
  const relay = (from: Socket, to: Socket) =>
    from
      .on('data', (bytes) => later(() => to.write(bytes)))
      .on('close', () => later(() => to.destroy()))
      .on('error', () => {});
  const server = createServer({ noDelay: true }, (bot) => {
    const database = connect({ host: '127.0.0.1', port, noDelay: true });
    relay(bot, database);
    relay(database, bot);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);
  return { url: url.href, close: () => server.close() };
}
