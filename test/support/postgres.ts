import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, globSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const PASSWORD = 'sw0rd/fish';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A real PostgreSQL of our own on loopback, from Debian's folder or else from PATH. */
export async function startPostgres() {
  const bin =
    globSync('/usr/lib/postgresql/*/bin/initdb')
      .sort()
      .at(-1)
      ?.replace(/initdb$/, '') ?? '';
  const folder = mkdtempSync(join(tmpdir(), 'geffen-pg-'));
  const port = await freePort();
  const run = (program: string, ...args: string[]) => {
    // PostgreSQL refuses to run as root.
    const [command = '', ...rest] = [
      ...(process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : []),
      bin + program,
    ];
    return execFileSync(command, [...rest, ...args], { cwd: folder, encoding: 'utf8' });
  };
  const start = () => run('pg_ctl', 'start', '-D', 'data', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`);
  const crash = () => run('pg_ctl', 'stop', '-D', 'data', '-m', 'immediate');
  const sql = (text: string) =>
    run('psql', '-h', folder, '-p', String(port), '-U', 'geffen', '-d', 'postgres', '-Atc', text);

  chmodSync(folder, 0o777);
  writeFileSync(join(folder, 'password'), PASSWORD);
  // A language's sort order, as most hosts' databases have, and not the bytewise one that would hide mistakes.
  const locale = ['-E', 'UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en-US-u-ka-shifted'];
  run(
    'initdb',
    '-D',
    'data',
    '-U',
    'geffen',
    '--pwfile=password',
    '--auth-host=scram-sha-256',
    '--auth-local=trust',
    ...locale,
  );
  start();

  let databases = 0;
  return {
    start,
    crash,
    sql,
    log: join(folder, 'log'),
    /** Makes an empty database, and returns its URL. */
    newDatabase(): string {
      sql(`CREATE DATABASE game${++databases}`);
      return `postgres://geffen:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/game${databases}`;
    },
    stop(): void {
      crash();
      rmSync(folder, { recursive: true });
    },
  };
}
