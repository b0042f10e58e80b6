import { execFileSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { chmodSync, globSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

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
      program === 'openssl' ? program : bin + program,
    ];
    return execFileSync(command, [...rest, ...args], { cwd: folder, encoding: 'utf8' });
  };
  const start = () =>
    run('pg_ctl', 'start', '-D', 'data', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ${folder} -l`);
  const crash = () => run('pg_ctl', 'stop', '-D', 'data', '-m', 'immediate');
  const sql = (text: string, database = 'postgres') =>
    run('psql', '-h', folder, '-p', String(port), '-U', 'geffen', '-d', database, '-Atc', text);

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
  const files = ['-keyout', 'data/server.key', '-out', 'data/server.crt'];
  run(
    'openssl',
    'req',
    '-x509',
    '-nodes',
    '-newkey',
    'ec',
    '-pkeyopt',
    'ec_paramgen_curve:P-256',
    '-subj',
    '/CN=localhost',
    ...files,
  );
  start();

  let databases = 0;
  return {
    start,
    crash,
    sql,
    log: join(folder, 'log'),
    /** The server's own, self-signed. */
    certificate: join(folder, 'data/server.crt'),
    /** Runs PgBouncer in session mode until the test ends, and returns the URL by way of it. */
    async pooled(url: string): Promise<string> {
      const pooled = Object.assign(new URL(url), { port: await freePort() });
      writeFileSync(join(folder, 'users'), `"geffen" "${PASSWORD}"`);
      writeFileSync(
        join(folder, 'pgbouncer.ini'),
        `[databases]\n* = host=127.0.0.1 port=${port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${pooled.port}
unix_socket_dir =\npool_mode = session\nauth_type = scram-sha-256\nauth_file = users\n`,
      );
      const pooler = spawn('pgbouncer', [...(process.getuid?.() === 0 ? ['-u', 'postgres'] : []), 'pgbouncer.ini'], {
        cwd: folder,
        env: { PATH: `${process.env.PATH}:/usr/sbin` },
      });
      onTestFinished(() => void pooler.kill('SIGKILL'));
      for await (const [text] of on(pooler.stderr, 'data', { close: ['end'] })) {
        if (String(text).includes('process up')) return pooled.href;
      }
      throw new Error('PgBouncer did not start');
    },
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
