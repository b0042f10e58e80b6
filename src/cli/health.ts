import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Registry } from '@prometheus-io/client';
import { HostError, messageOf } from '../host-error.ts';

export interface Health {
  gateway: boolean;
  store: boolean;
}

export interface Watched {
  health(): Promise<Health>;
  /** Absent until the bot is online. */
  metrics?: Registry;
}

/** Serves `/metrics`. Any other path gets 200 if all is well and 503 if not, and says which part is down. */
export async function serveHealth(host: string, port: number, watched: Watched): Promise<Server> {
  const server = createServer(async (request, response) => {
    if (request.url?.split('?')[0] === '/metrics') {
      const { metrics } = watched;
      if (!metrics) return response.writeHead(503).end();
      return response.writeHead(200, { 'content-type': metrics.contentType }).end(await metrics.metrics());
    }
    const health = await watched.health();
    response.writeHead(health.gateway && health.store ? 200 : 503, { 'content-type': 'application/json' });
    return response.end(JSON.stringify(health));
  });
  try {
    await once(server.listen(port, host), 'listening');
    return server;
  } catch (error) {
    throw new HostError(`Could not serve the health check (${messageOf(error)}). Check HEALTH_PORT and HEALTH_HOST.`);
  }
}
