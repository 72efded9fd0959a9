import { createChatHandler, importThread, type ChatStore } from 'toolchat/server';
import { THREAD_ID, toUIMessage } from '../pages/setup.js';
import { history, markdown } from '../replies/content.js';
import { languageModel } from '../replies/language-model.js';
import { newSqliteStore, USER } from '../routes/toolchat.js';
import { cpuMilliseconds } from './meters.js';

const CONTEXT_WINDOW = 128_000;
const TURNS = 10;
const REPLY = { steps: [{ text: markdown(500) }], deltaLength: 1000 };

/** The store, with a count of the bytes that it gives for a thread. */
function metered(store: ChatStore, onRead: (bytes: number) => void): ChatStore {
  const count = <T>(value: T): T => (onRead(Buffer.byteLength(JSON.stringify(value) ?? '')), value);
  return {
    ...store,
    readThread: (...args) => store.readThread(...args).then(count),
    getLinks: (...args) => store.getLinks(...args).then(count),
    getCalls: (...args) => store.getCalls(...args).then(count),
  };
}

/** What one turn costs on a thread of this length, after a first turn that has summarised it if it needs that. */
export async function turnOnceCompacted(length: number, figure: 'cpu' | 'bytes'): Promise<number> {
  let bytes = 0;
  const sqlite = newSqliteStore();
  await importThread(sqlite, { user: USER, id: THREAD_ID, messages: history(length).map(toUIMessage) });
  const summariser = { ...languageModel(REPLY), doStream: (call: never) => languageModel(REPLY).doStream(call) };
  const { threads } = createChatHandler({
    model: () => languageModel(REPLY),
    compaction: { contextWindow: CONTEXT_WINDOW, model: summariser },
    store: figure === 'bytes' ? metered(sqlite, (read) => (bytes += read)) : sqlite,
    user: () => USER,
  });

  async function turn(): Promise<void> {
    const { info } = await threads.send({ user: USER, threadId: THREAD_ID, text: 'Go on' });
    if (info?.end) throw new Error(`ended as ${info.end}`);
  }
  await turn();
  if (figure === 'cpu') return cpuMilliseconds(TURNS, turn);
  bytes = 0;
  await turn();
  return bytes / 1000;
}
