import type { Dialect } from './dialect.js';
import type { Driver } from './driver.js';
import { query, run, type Integer, type Work } from './query.js';
import { keptTables, newTables } from './schema.js';
import { StoreError } from './store-error.js';
import { upgradeFormat1 } from './upgrade-format-1.js';

const FORMAT = 2;

function* storedFormat({ findTable }: Dialect): Work<number> {
  const tables = yield* run(query(findTable, { name: 'toolchat_format' }));
  if (tables.length === 0) return 0;
  const applied = yield* run(query<{ version: Integer }>('select version from toolchat_format'));
  const format = Math.max(0, ...applied.map((row) => Number(row.version)));
  if (format <= FORMAT) return format;
  throw new StoreError(
    'store_too_new',
    `The toolchat tables in this database have format ${format}, and this version of toolchat ` +
      `only knows format ${FORMAT}. Upgrade toolchat.`,
  );
}

function* bringUpToDate(driver: Driver): Work<void> {
  const { dialect } = driver;
  if (dialect.migrationLock) yield* run(query(dialect.migrationLock));
  const format = yield* storedFormat(dialect);
  if (format === FORMAT) return;

  for (const statement of newTables(dialect)) yield* run(query(statement));
  if (format === 1) yield* upgradeFormat1(driver);
  else {
    yield* run(query('create table toolchat_format (version integer primary key)'));
    for (const statement of keptTables(dialect)) yield* run(query(statement));
  }
  yield* run(query(`insert into toolchat_format values (${FORMAT})`));
}

/** Creates the tables, or brings them up to date, in one transaction. When they are, it only reads. */
export async function migrate(driver: Driver): Promise<void> {
  const format = await driver.perform('read', () => storedFormat(driver.dialect));
  if (format < FORMAT) await driver.perform('write', () => bringUpToDate(driver));
}
