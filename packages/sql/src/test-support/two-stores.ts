import { postgresStore } from 'toolchat/sql';
import { onTestFinished, vi } from 'vitest';
import { emptySchema, openPool, postgresUrl } from './databases.js';
import { postgresProxy } from './tcp-proxy.js';

/** Two stores on one schema. The far one connects through a proxy. */
export async function twoStores(options?: { dropsNotifications: boolean }) {
  const url = await emptySchema();
  const proxy = await postgresProxy(url, options);
  const farPool = openPool(proxy.url, { max: 1 });
  return { url, proxy, farPool, near: postgresStore(openPool(url)), far: postgresStore(farPool) };
}

export async function connectionsOf(url: string, condition = 'true'): Promise<number> {
  const name = new URL(url).searchParams.get('application_name');
  const pool = openPool(postgresUrl!);
  const { rows } = await pool.query(`select from pg_stat_activity where application_name = $1 and ${condition}`, [
    name,
  ]);
  await pool.end();
  return rows.length;
}

export function fakeTimers(...toFake: ('setTimeout' | 'clearTimeout' | 'setInterval' | 'clearInterval')[]): void {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => void vi.useRealTimers());
}
