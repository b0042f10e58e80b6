import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { HostError, messageOf } from '../host-error.ts';

export interface Health {
  gateway: boolean;
  store: boolean;
}

/** Answers any request with 200 if all is well and 503 if not, and says which part is down. */
export async function serveHealth(host: string, port: number, check: () => Promise<Health>): Promise<Server> {
  const server = createServer(async (_request, response) => {
    const health = await check();
    response.writeHead(health.gateway && health.store ? 200 : 503, { 'content-type': 'application/json' });
    response.end(JSON.stringify(health));
  });
  try {
    await once(server.listen(port, host), 'listening');
    return server;
  } catch (error) {
    throw new HostError(`Could not serve the health check (${messageOf(error)}). Check HEALTH_PORT and HEALTH_HOST.`);
  }
}
