import { formatBytes, generateId } from '#core';
import type { ChatStore, StoredFile, StoredThread, ThreadKey } from '../store/chat-store.js';
import { digest } from '../digest.js';
import { refusal } from '../http/refusal.js';
import type { HandlerLimits, Runtime } from '../handler/options.js';
import { newThread } from '../thread/thread.js';

/** What the smallest file counts as. It bounds the number of files, and so the ledger's own size. */
const MIN_CHARGE = 256 * 1024;
const HOUR_MS = 60 * 60 * 1000;
const ABANDONED_MS = 24 * HOUR_MS;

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

/** A user's ledger is a thread record, for its compare-and-swap. No user has the empty id, so nobody can reach it. */
const ledgerKey = async (owner: string): Promise<ThreadKey> => ({ owner: '', id: await digest(['usage', owner]) });

const parseLedger = (stored: StoredThread | undefined): Ledger =>
  new Map(JSON.parse(stored?.state ?? '[]') as Array<[string, Usage]>);

async function updateLedger(store: ChatStore, key: ThreadKey, change: (ledger: Ledger) => unknown): Promise<Ledger> {
  for (;;) {
    const stored = await store.getThread(key);
    const ledger = parseLedger(stored);
    await change(ledger);
    const thread = { ...newThread(key), version: generateId(), state: JSON.stringify([...ledger]) };
    if (await store.saveThread({ thread, previousVersion: stored?.version })) return ledger;
  }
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
  const account = await ledgerKey(key.owner);
  let ledger = parseLedger(await store.getThread(account));
  const isFull = (): boolean => total(ledger) + charge > limits.fileBytesPerUser;
  if (isFull()) ledger = await updateLedger(store, account, (latest) => reclaim(store, key, latest));
  if (isFull()) {
    const limit = formatBytes(limits.fileBytesPerUser);
    throw refusal('too_large', `Your attachments have reached the limit of ${limit}. Delete a chat that has some.`);
  }
  if (typeof options.user !== 'function') chargeEveryone(meter, limits.anonymousFileBytesPerHour, charge);

  await store.putFile(key, file);
  await updateLedger(store, account, (latest) =>
    latest.set(key.id, { bytes: (latest.get(key.id)?.bytes ?? 0) + charge, fileId: file.id, at: Date.now() }),
  );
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
