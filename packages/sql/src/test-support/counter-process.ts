// When told to, counts up the state of several threads by compare-and-swap. Then it closes nothing, and should exit.
import { once } from 'node:events';
import { openStore } from './open-store.js';
import { thread } from './threads.js';

const [location, times, ...ids] = process.argv.slice(2);
const store = openStore(location!);

async function countUp(id: string): Promise<void> {
  const key = { owner: 'owner', id };
  store.subscribe(key.owner, () => {});
  for (let done = 0; done < Number(times);) {
    const stored = (await store.readThread(key, {}))?.thread;
    const next = thread(key, { state: `${Number(stored?.state ?? 0) + 1}` });
    if (await store.saveThread({ thread: next, previousVersion: stored?.version, notify: true })) done += 1;
  }
}

process.send!('ready');
await once(process, 'message');
process.disconnect();
await Promise.all(ids.map(countUp));
