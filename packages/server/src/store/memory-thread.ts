import type { ThreadSummary } from '#core';
import type {
  MessageChange,
  MessageLink,
  StoredCall,
  StoredEvents,
  StoredMessage,
  StoredQueued,
  StoredRun,
  StoredThread,
  ThreadChange,
  ThreadRead,
  ThreadSnapshot,
} from './chat-store.js';
import { indexTerms, snippetOf } from './search.js';

interface Message extends Omit<MessageChange, 'parts' | 'dropPartsFrom'> {
  /** `terms` is worked out by the first search. */
  parts: Array<MessageChange['parts'][number] & { terms?: string }>;
}

/** One thread of `memoryStore`, with all that it holds but its files. */
export class MemoryThread {
  row: StoredThread;
  readonly #messages = new Map<string, Message>();
  readonly #children = new Map<string | null, string[]>();
  readonly #calls = new Map<string, StoredCall>();
  readonly #queue = new Map<string, StoredQueued>();
  #events: StoredEvents[] = [];
  #run: StoredRun | undefined;

  constructor(row: StoredThread) {
    this.row = row;
  }

  apply(change: ThreadChange): void {
    const { dropEvents = [] } = change;
    this.row = { ...change.thread };
    for (const message of change.messages ?? []) this.#putMessage(message);
    for (const call of change.calls ?? []) this.#calls.set(call.id, { ...call });
    if (change.run) this.#run = { ...change.run };
    for (const queued of change.enqueue ?? []) this.#queue.set(queued.id, { ...queued });
    for (const id of change.dequeue ?? []) this.#queue.delete(id);
    if (dropEvents === 'all') this.#events = [];
    else if (dropEvents.length > 0) {
      this.#events = this.#events.filter(({ position }) => !dropEvents.includes(position));
    }
    for (const batch of change.events ?? []) this.#events.push({ ...batch });
  }

  read({ branch: wanted, messageIds = [], changedAfter, eventsAfter, records }: ThreadRead): ThreadSnapshot {
    const branch = wanted ? this.#branch(wanted) : [];
    const inBranch = new Set(branch);
    const ids = new Set(messageIds);
    const isWanted = (message: Message): boolean =>
      !inBranch.has(message) && (ids.has(message.id) || message.revision > (changedAfter ?? Infinity));
    const others = ids.size > 0 || changedAfter !== undefined ? [...this.#messages.values()].filter(isWanted) : [];
    const events = eventsAfter === undefined ? [] : this.#events.filter(({ position }) => position > eventsAfter);

    return {
      thread: { ...this.row },
      branch: branch.map((message) => this.#stored(message)),
      others: others.map((message) => this.#stored(message)),
      events: events.map((batch) => ({ ...batch })).sort((a, b) => a.position - b.position),
      openCalls: records ? this.calls((call) => call.isOpen) : [],
      run: records && this.#run ? { ...this.#run } : undefined,
      queue: records ? Array.from(this.#queue.values(), (queued) => ({ ...queued })) : [],
    };
  }

  links(): MessageLink[] {
    return Array.from(this.#messages.values(), ({ id, parentId }) => ({ id, parentId }));
  }

  calls(isWanted: (call: StoredCall) => boolean): StoredCall[] {
    return [...this.#calls.values()].filter(isWanted).map((call) => ({ ...call }));
  }

  find(terms: string[]): ThreadSummary['match'] {
    for (const { id, parts } of this.#messages.values()) {
      for (const part of parts) {
        if (!part.text) continue;
        const held = (part.terms ??= indexTerms(part.text));
        if (terms.every((term) => held.includes(` ${term}`))) {
          return { messageId: id, snippet: snippetOf(part.text, terms) };
        }
      }
    }
    return undefined;
  }

  #putMessage({ parts: changed, dropPartsFrom, ...fields }: MessageChange): void {
    const stored = this.#messages.get(fields.id);
    if (!stored) this.#children.set(fields.parentId, [...(this.#children.get(fields.parentId) ?? []), fields.id]);

    const kept = (stored?.parts ?? []).filter(({ position }) => position < (dropPartsFrom ?? Infinity));
    const byPosition = new Map(kept.map((part) => [part.position, part]));
    for (const part of changed) byPosition.set(part.position, { ...part });
    const parts = [...byPosition.values()].sort((a, b) => a.position - b.position);
    this.#messages.set(fields.id, { ...fields, parentId: (stored ?? fields).parentId, parts });
  }

  #branch({ from, limit }: NonNullable<ThreadRead['branch']>): Message[] {
    const branch: Message[] = [];
    let id = from ?? this.row.headId;
    while (id !== null && branch.length < (limit ?? Infinity)) {
      const message = this.#messages.get(id);
      if (!message) break;
      branch.push(message);
      id = limit === undefined && message.isSummarized ? null : message.parentId;
    }
    return branch.reverse();
  }

  #stored({ id, parentId, revision, json, parts }: Message): StoredMessage {
    const versions = this.#children.get(parentId) ?? [];
    const message = { id, parentId, revision, json, parts: parts.map((part) => part.json).join(',') };
    return versions.length > 1 ? { ...message, versions: [...versions] } : message;
  }
}
