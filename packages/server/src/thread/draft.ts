import {
  applyChunks,
  generateId,
  isSameJson,
  isToolUIPart,
  MessageBuilder,
  type AnyToolUIPart,
  type ThreadStatus,
  type UIMessage,
  type UIMessageChunk,
} from '#core';
import type { ApprovalChange, ChatStore, ThreadChange } from '../store/chat-store.js';
import { hooksFor, newHookCall } from './outbox.js';
import { pathTo } from './read-thread.js';
import {
  isRunning,
  liveRun,
  type CallRecord,
  type Claim,
  type HookCall,
  type Queued,
  type Thread,
  type ThreadState,
  type TreeMessage,
  type Turn,
} from './thread.js';
import { approvalChange, callRecord, messageChange, storedCall } from './to-stored.js';

type Extras = Pick<ThreadChange, 'events' | 'dropEvents' | 'decisions' | 'sentFiles'>;

/** A thread as one change will leave it. Nothing reaches the store until `save`, so a refusal leaves no trace. */
export class Draft {
  readonly row: Thread['row'];
  readonly state: ThreadState;
  turn: Turn | undefined;
  queue: Queued[];
  /** Rows that are only added or dropped. */
  readonly extras: Extras = {};
  /** Nothing that a follower shows has changed. */
  isQuiet = false;

  readonly #messages = new Map<string, TreeMessage>();
  readonly #calls = new Map<string, CallRecord>();
  readonly #approvals = new Map<string, ApprovalChange>();

  constructor(
    readonly thread: Thread,
    readonly now = Date.now(),
  ) {
    this.row = { ...thread.row };
    this.state = { ...thread.state };
    this.turn = thread.turn;
    this.queue = thread.queue;
  }

  /** A message as it is stored. That of a live run is as the run found it. */
  find(id: string | null | undefined): TreeMessage | undefined {
    return id == null ? undefined : (this.#messages.get(id) ?? this.thread.messages.get(id));
  }

  /** The messages that end at `id`, as far back as they have been read. */
  pathTo(id: string | null, limit?: number): TreeMessage[] {
    return pathTo((next) => this.find(next), id, limit);
  }

  /** A message with all that its live run has stored, and all that waits for that run. */
  build(id: string): MessageBuilder | undefined {
    const found = this.find(id);
    if (!found) return undefined;
    const builder = new MessageBuilder(found.message);
    const run = liveRun(this);
    if (run?.messageId !== id) return builder;
    if (run.id === this.thread.state.run?.id) for (const [, chunk] of this.thread.events) builder.apply(chunk);
    for (const { chunks } of this.state.deliveries) for (const chunk of chunks) builder.apply(chunk);
    return builder;
  }

  /** Adds a message after `parentId`, as the new head. `sibling` is the version that it replaces. */
  add(message: UIMessage, parentId: string | null, sibling?: TreeMessage): void {
    const versions = sibling && [...(sibling.versions ?? [sibling.message.id]), message.id];
    this.#put({ message, parentId, revision: this.row.revision + 1, versions });
    this.row.headId = message.id;
    this.row.updatedAt = this.now;
  }

  /** Stores a new state of a message that no run is writing. */
  replace(message: UIMessage): void {
    const found = this.find(message.id);
    if (found && found.message !== message) this.#put({ ...found, message, revision: this.row.revision + 1 });
  }

  /** Changes a message, through its run if one is writing it. */
  apply(messageId: string, chunks: UIMessageChunk[], isAnswer?: boolean): void {
    const found = this.find(messageId);
    if (!found || chunks.length === 0) return;
    if (liveRun(this)?.messageId !== messageId) return this.replace(applyChunks(found.message, chunks));
    this.state.deliveries = [...this.state.deliveries, { id: generateId(), chunks, isAnswer }];
  }

  call(id: string): CallRecord | undefined {
    return this.#calls.get(id) ?? this.thread.calls.get(id);
  }

  openCalls(): CallRecord[] {
    const unchanged = [...this.thread.calls.values()].filter(({ id, actor }) => actor && !this.#calls.has(id));
    return [...unchanged, ...[...this.#calls.values()].filter(({ actor }) => actor)];
  }

  /** The ids of the messages that have open calls. */
  openMessageIds(): string[] {
    return [...new Set(this.openCalls().map(({ messageId }) => messageId))];
  }

  /** Brings a call's record, and that of its request for approval, in line with its part. */
  record(part: AnyToolUIPart, messageId: string): void {
    const known = this.call(part.toolCallId);
    const record = callRecord(part, messageId, known?.claim);
    if (known?.state === record.state && isSameJson(known, record)) return;
    this.#calls.set(record.id, record);
    if (record.outcome === 'unknown') this.state.mayRepeat = true;
    const earlierSession = this.turn?.earlierSessions?.[messageId];
    for (const about of hooksFor(part, known, record, this.now)) this.addToOutbox(about, earlierSession);
    const approval = approvalChange(part, messageId, earlierSession ?? this.turn?.session, this.now);
    if (approval) this.#approvals.set(approval.id, approval);
  }

  addToOutbox(about: HookCall['about'], session?: HookCall['session']): void {
    this.state.outbox = [...(this.state.outbox ?? []), { ...newHookCall(about, this.now), session }];
  }

  setClaim(toolCallId: string, claim: Claim | undefined): void {
    const record = this.call(toolCallId);
    if (record?.actor && record.actor !== 'app') this.#calls.set(toolCallId, Object.assign({}, record, { claim }));
  }

  get isChanged(): boolean {
    const { thread } = this;
    const differs = <T extends object>(a: T, b: T): boolean =>
      (Object.keys(a) as Array<keyof T>).some((field) => a[field] !== b[field]);
    const hasRecords = this.#messages.size + this.#calls.size > 0 || this.queue !== thread.queue;
    return hasRecords || differs(this.row, thread.row) || differs(this.state, thread.state);
  }

  toChange(version: string): ThreadChange {
    const { thread, row, state, queue } = this;
    const open = this.openCalls();
    return {
      thread: {
        state: JSON.stringify(state),
        ...row,
        version,
        revision: row.revision + Number(!this.isQuiet),
        status: this.#status(open),
        dueAt: this.#dueAt(open),
      },
      ...this.extras,
      previousVersion: thread.row.version || undefined,
      notify: !this.isQuiet,
      messages: Array.from(this.#messages, ([id, changed]) => messageChange(changed, thread.messages.get(id)?.message)),
      calls: Array.from(this.#calls.values(), storedCall),
      approvals: [...this.#approvals.values()],
      run: this.turn === thread.turn ? undefined : { id: state.run?.id ?? '', json: JSON.stringify(this.turn) },
      enqueue: queue
        .filter((entry) => !thread.queue.includes(entry))
        .map((entry) => ({ id: entry.message.id, json: JSON.stringify(entry) })),
      dequeue: thread.queue.filter((entry) => !queue.includes(entry)).map(({ message }) => message.id),
    };
  }

  /**
   * Gives the thread after the change, or nothing if someone else has changed it since it was read.
   * The thread that this was drafted from must not be used after a success.
   */
  async save(store: ChatStore, version: string = crypto.randomUUID()): Promise<Thread | undefined> {
    const change = this.toChange(version);
    return (await store.saveThread(change)) ? this.asSaved(change) : undefined;
  }

  asSaved({ thread: { state: _json, ...row }, dropEvents }: ThreadChange): Thread {
    const { messages, calls, events } = this.thread;
    for (const [id, changed] of this.#messages) messages.set(id, changed);
    for (const [id, record] of this.#calls) calls.set(id, record);
    const { state, turn, queue } = this;
    return { row, state, messages, calls, turn, queue, events: dropEvents === 'all' ? [] : events };
  }

  #put(changed: TreeMessage): void {
    const { message } = changed;
    const before = this.find(message.id)?.message;
    this.#messages.set(message.id, changed);
    for (const [position, part] of message.parts.entries()) {
      if (part !== before?.parts[position] && isToolUIPart(part)) this.record(part, message.id);
    }
  }

  #status(open: CallRecord[]): ThreadStatus {
    if (liveRun(this) || open.some(({ claim }) => isRunning(claim))) return 'running';
    return open.some(({ actor }) => actor === 'person' || actor === 'browser') ? 'waiting' : 'idle';
  }

  #dueAt(open: CallRecord[]): number | null {
    const { run, advanceAt, freeEventsAt, outbox = [] } = this.state;
    if (run?.leaseUntil !== undefined) return run.leaseUntil;
    const times = [
      advanceAt,
      freeEventsAt,
      ...outbox.map(({ retryAt }) => retryAt),
      ...open.flatMap(({ claim, deadline }) => [claim?.until, deadline]),
    ];
    const earliest = times.reduce<number>((first, time = Infinity) => Math.min(first, time), Infinity);
    return earliest === Infinity ? null : earliest;
  }
}

/** A thread whose events have been read, with its live run's reply as far as that is stored. */
export function withLiveReply(thread: Thread): Thread {
  const id = liveRun(thread)?.messageId ?? '';
  const stored = thread.messages.get(id);
  const message = new Draft(thread).build(id)?.snapshot();
  return stored && message ? { ...thread, messages: new Map(thread.messages).set(id, { ...stored, message }) } : thread;
}
