import { formatBytes } from '../../../../core/src/files/file-error.js';
import type { ChatStore, StoredFile, ThreadKey } from '../../store/chat-store.js';
import { refusal } from '../http/refusal.js';
import type { HandlerLimits, Runtime } from '../options.js';

/** What the smallest file counts as. It bounds the number of files, and so the ledger's own size. */
const MIN_CHARGE = 256 * 1024;
const HOUR_MS = 60 * 60 * 1000;
const ABANDONED_MS = 24 * HOUR_MS;
/** No request can name a thread like this, so the ledger is out of its owner's reach. */
const LEDGER_ID = '#usage';

/** The files of one thread. */
interface Usage {
  bytes: number;
  /** The newest, and when it came. */
  fileId: string;
  at: number;
}

type Ledger = Map<string, Usage>;

/** What one handler keeps in this process. */
interface Meter {
  /** The end of each user's line of writes. */
  lines: Map<string, Promise<unknown>>;
  hourEnd: number;
  hourBytes: number;
}

const meters = new WeakMap<HandlerLimits, Meter>();

const total = (ledger: Ledger): number => [...ledger.values()].reduce((sum, { bytes }) => sum + bytes, 0);

async function readLedger(store: ChatStore, owner: string): Promise<Ledger> {
  const file = await store.getFile({ owner, id: LEDGER_ID }, LEDGER_ID);
  return new Map(file && (JSON.parse(new TextDecoder().decode(file.bytes)) as Array<[string, Usage]>));
}

function writeLedger(store: ChatStore, owner: string, ledger: Ledger): Promise<void> {
  const bytes = new TextEncoder().encode(JSON.stringify([...ledger]));
  const file = { id: LEDGER_ID, filename: 'usage.json', mediaType: 'application/json', bytes };
  return store.putFile({ owner, id: LEDGER_ID }, file);
}

/** Forgets the threads that were deleted, and deletes the files of those that never got a message. */
async function reclaim(store: ChatStore, { owner, id: current }: ThreadKey, ledger: Ledger): Promise<void> {
  for (const [id, { fileId, at }] of ledger) {
    const key = { owner, id };
    if (await store.getThread(key)) continue;
    if (id !== current && Date.now() - at > ABANDONED_MS) await store.deleteThread(key);
    if (!(await store.getFile(key, fileId))) ledger.delete(id);
  }
}

/** Cookies cost nothing to make, so anonymous users also share one allowance. */
function chargeEveryone(meter: Meter, limit: number, charge: number): void {
  const now = Date.now();
  if (now >= meter.hourEnd) Object.assign(meter, { hourEnd: now + HOUR_MS, hourBytes: 0 });
  if (meter.hourBytes + charge > limit) {
    throw refusal('rate_limited', 'Too many files have been uploaded lately. Try again later.', meter.hourEnd - now);
  }
  meter.hourBytes += charge;
}

async function chargeAndStore(runtime: Runtime, meter: Meter, key: ThreadKey, file: StoredFile): Promise<void> {
  const { store, limits, options } = runtime;
  const charge = Math.max(file.bytes.length, MIN_CHARGE);
  const ledger = await readLedger(store, key.owner);
  const isFull = (): boolean => total(ledger) + charge > limits.fileBytesPerUser;
  if (isFull()) await reclaim(store, key, ledger);
  if (isFull()) {
    const limit = formatBytes(limits.fileBytesPerUser);
    throw refusal('too_large', `Your attachments have reached the limit of ${limit}. Delete a chat that has some.`);
  }
  if (typeof options.user !== 'function') chargeEveryone(meter, limits.anonymousFileBytesPerHour, charge);

  await store.putFile(key, file);
  ledger.set(key.id, { bytes: (ledger.get(key.id)?.bytes ?? 0) + charge, fileId: file.id, at: Date.now() });
  await writeLedger(store, key.owner, ledger);
}

/** Stores a file if its owner has room. One user's files go in one at a time, so that each sees the last one's charge. */
export async function storeFile(runtime: Runtime, key: ThreadKey, file: StoredFile): Promise<void> {
  const meter = meters.get(runtime.limits) ?? { lines: new Map<string, Promise<unknown>>(), hourEnd: 0, hourBytes: 0 };
  meters.set(runtime.limits, meter);

  const write = (): Promise<void> => chargeAndStore(runtime, meter, key, file);
  const turn = (meter.lines.get(key.owner) ?? Promise.resolve()).then(write, write);
  meter.lines.set(key.owner, turn);
  await turn.finally(() => meter.lines.get(key.owner) === turn && meter.lines.delete(key.owner));
}
