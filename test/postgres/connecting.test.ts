import { afterAll, expect, test } from 'vitest';
import { openDatabase } from '../../src/store/open.ts';
import { earn } from '../store/suite.ts';
import { withStore } from '../support/load.ts';
import { startPostgres } from '../support/postgres.ts';
import { saveIn } from '../support/records.ts';

const postgres = await startPostgres();
afterAll(postgres.stop);

async function ask(url, sql) {
  const { keyv } = await openDatabase(url);
  return keyv.store.query(sql).finally(() => keyv.disconnect());
}
const plays = (url) =>
  withStore(url, (store) => earn(store, '1').then(async () => (await saveIn(store, '1')).coins > 0));
const SSL = 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()';

test.each(['require', 'prefer', 'no-verify', `verify-ca&sslrootcert=${postgres.certificate}`])(
  'sslmode=%s accepts a private certificate',
  async (mode) => expect(await ask(`${postgres.newDatabase()}?sslmode=${mode}`, SSL)).toEqual([{ ssl: true }]),
);

test('sslmode=verify-full refuses a private certificate, until it is named', async () => {
  const url = `${postgres.newDatabase().replace('127.0.0.1', 'localhost')}?sslmode=verify-full`;
  await expect(openDatabase(url)).rejects.toThrow('sslrootcert=FILE');
  expect(await plays(`${url}&sslrootcert=${postgres.certificate}`)).toBe(true);
});

test.each(['require', 'prefer'])('sslmode=%s refuses a server without TLS, and says what to do', async (mode) => {
  const withoutTls = await postgres.pooled(postgres.newDatabase());
  await expect(openDatabase(`${withoutTls}?sslmode=${mode}`)).rejects.toThrow('take sslmode out of DATABASE_URL');
});

test('through PgBouncer in session mode it plays, with its time limits', async () => {
  const url = await postgres.pooled(postgres.newDatabase());
  expect(await plays(url)).toBe(true);
  expect(await ask(url, 'SHOW statement_timeout')).toEqual([{ statement_timeout: '10s' }]);
});

test("the adapter's private `init` is still ours to replace, so a start alters no table", async () => {
  const url = postgres.newDatabase();
  await ask(url, 'DROP INDEX keyv_expires_idx');
  expect(await ask(url, "SELECT to_regclass('keyv_expires_idx') AS index")).toEqual([{ index: null }]);
});

test('a role that lacks a right is told what to grant, and that is enough', async () => {
  postgres.sql("CREATE ROLE maker LOGIN PASSWORD 'pw'; CREATE ROLE guest LOGIN PASSWORD 'pw'");
  const url = postgres.newDatabase();
  const follow = async (username, database) => {
    const theirs = Object.assign(new URL(url), { username, password: 'pw' }).href;
    const { message } = await openDatabase(theirs).catch((error) => error);
    postgres.sql(message.match(/GRANT .*/)[0].replace('your_role', username), database);
    return plays(theirs);
  };
  for (const role of ['maker', 'guest']) expect(await follow(role, url.split('/').at(-1))).toBe(true);
});
