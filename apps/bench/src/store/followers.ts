import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { createChatHandler } from 'toolchat/server';
import { listen } from '../listen.js';
import { languageModel } from '../replies/language-model.js';
import { withStore, type Database } from './databases.js';

/** Two heartbeats of each stream, wherever it begins. */
const MEASURED_MS = 50_000;

/** Opens the feeds, each for a user of its own, and then only reads. */
const FOLLOWERS = `
  const [url, count] = process.argv.slice(1);
  for (let user = 0; user < count; user++) {
    await new Promise((resolve) => {
      const options = { agent: false, headers: { 'x-toolchat': '2', 'x-user': user } };
      process.getBuiltinModule('node:http').get(url + '/api/chat/@feed', options, (response) => {
        if (response.statusCode !== 200) process.exit(1);
        response.once('data', resolve).on('close', () => process.exit(1)).resume();
      });
    });
  }
  console.log('ready');`;

/** The share of a core, in percent, that a server takes while it holds idle feeds for another process. */
export function idleFollowers(database: Database, count: number): Promise<number> {
  return withStore(database, async ({ store }) => {
    const model = languageModel({ steps: [], deltaLength: 1 });
    const { url } = await listen(
      createChatHandler({ model, store, user: (request) => `user-${request.headers.get('x-user')}` }),
    );
    const followers = spawn(process.execPath, ['--input-type=module', '--eval', FOLLOWERS, url, `${count}`]);
    try {
      await Promise.race([once(followers.stdout, 'data'), once(followers, 'exit')]);
      await setTimeout(2_000);
      const start = process.cpuUsage();
      await setTimeout(MEASURED_MS);
      const { user, system } = process.cpuUsage(start);
      if (followers.exitCode !== null) throw new Error('a feed ended');
      return (100 * (user + system)) / 1000 / MEASURED_MS;
    } finally {
      followers.kill();
    }
  });
}
