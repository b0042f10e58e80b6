import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { RestRequest, RestResponse } from './types.ts';

export async function readRequest(request: IncomingMessage): Promise<RestRequest> {
  const chunks: Buffer[] = [];
  request.on('data', (chunk: Buffer) => chunks.push(chunk));
  await once(request, 'end');
  const bytes = Buffer.concat(chunks);
  const method = request.method ?? 'GET';
  const [address = '', query = ''] = request.url?.split('?') ?? [];
  const path = decodeURIComponent(address).replace('/api/v10', '');
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) {
    return { method, path, query, body: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, files: [] };
  }

  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const files = [...form.values()]
    .filter((part) => typeof part !== 'string')
    .map(async (file) => ({ name: file.name, type: file.type, bytes: new Uint8Array(await file.arrayBuffer()) }));
  return { method, path, query, body: JSON.parse(String(form.get('payload_json'))), files: await Promise.all(files) };
}

export function writeResponse(response: ServerResponse, { status, body, headers }: RestResponse, now: number): void {
  response.setHeader('date', new Date(now).toUTCString());
  if (body === undefined || body instanceof Uint8Array) response.writeHead(status, headers).end(body);
  else response.writeHead(status, { ...headers, 'content-type': 'application/json' }).end(JSON.stringify(body));
}
