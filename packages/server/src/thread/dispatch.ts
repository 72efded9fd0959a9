import { hasCode, RunError, sleep, type UIMessage } from '#core';
import { callHook } from '../handler/call-hook.js';
import { RequestNeededError } from '../handler/options.js';
import { requestContext, SettingsResolver } from '../handler/resolve-settings.js';
import type { Runtime } from '../handler/runtime.js';
import { suggestAfter } from '../handler/suggestions.js';
import type { ReplySettings } from '../loop/reply-settings.js';
import { noThreadRefusal, refusalStatus, shuttingDownRefusal } from '../refusal.js';
import { persist } from '../run/persist.js';
import { resumeAction } from '../run/resume-action.js';
import { Run } from '../run/run.js';
import type { ThreadKey, ThreadRead } from '../store/chat-store.js';
import type { Actor, Command } from './commands/command.js';
import { decide, readsOf } from './commands/decide.js';
import { ROOM_WAIT_MS } from './commands/queue.js';
import { Draft } from './draft.js';
import { isSpent } from './outbox.js';
import { newThread, readForCommand, readThread } from './read-thread.js';
import { liveRun, turnOfMessage, type HookCall, type Thread, type Turn } from './thread.js';
import { cleanTitle } from './title.js';

export const HANDLER: Actor = { role: 'handler' };

export interface Outcome {
  /** The thread as the command left it. */
  thread: Thread;
  /** The run that the command began. */
  run?: Run;
}

export interface DispatchOptions {
  /** Also reads the messages that have changed since this revision, for a page. */
  changedAfter?: number;
  /** Called once nothing but a conflict can keep the change from being stored. */
  beforeSave?: () => Promise<void>;
}

/** Whether a thread's work needs the options of another handler on the same store. Its owner may choose any handler. */
const isForeign = ({ basePath }: Runtime, { state }: Thread, actor: Actor): boolean =>
  actor.role !== 'owner' && (state.basePath ?? basePath) !== basePath;

const isDue = (runtime: Runtime, thread: Thread, actor: Actor): boolean =>
  (thread.row.dueAt ?? Infinity) <= Date.now() &&
  !runtime.runs.get(liveRun(thread)?.id) &&
  !isForeign(runtime, thread, actor);

/** Reads a thread, after doing whatever has fallen due in it. */
export async function openThread(
  runtime: Runtime,
  key: ThreadKey,
  actor: Actor,
  read: (key: ThreadKey) => Promise<Thread | undefined>,
): Promise<Thread | undefined> {
  const thread = await read(key);
  if (!thread || !isDue(runtime, thread, actor) || runtime.isClosed) return thread;
  // A store that takes no writes can still be read.
  await recoverThread(runtime, key, actor.role === 'owner' ? actor : HANDLER).catch(runtime.report);
  return read(key);
}

/** Does whatever has fallen due in a thread, if it is still there. */
export async function recoverThread(runtime: Runtime, key: ThreadKey, actor = HANDLER): Promise<void> {
  if (!runtime.isClosed) await dispatchIfThere(runtime, key, actor, { type: 'recover' });
}

/** For the handler's own commands, which a deleted thread no longer needs. */
export async function dispatchIfThere(runtime: Runtime, key: ThreadKey, actor: Actor, command: Command): Promise<void> {
  await dispatch(runtime, key, actor, command).catch((error: unknown) => {
    if (!hasCode(error, 'not_found')) throw error;
  });
}

/** Reads what a command needs. A stop comes before recovery, which could start the very thing that it is to stop. */
function readFor(
  runtime: Runtime,
  key: ThreadKey,
  actor: Actor,
  command: Command,
  more: ThreadRead = {},
): Promise<Thread | undefined> {
  const read = (): Promise<Thread | undefined> => readForCommand(runtime.store, key, { ...readsOf(command), ...more });
  return command.type === 'recover' || command.type === 'stop' ? read() : openThread(runtime, key, actor, read);
}

/** The one way to change a thread. It decides again whenever someone else has changed the thread first. */
export async function dispatch(
  runtime: Runtime,
  key: ThreadKey,
  actor: Actor,
  command: Command,
  options: DispatchOptions = {},
): Promise<Outcome> {
  const resolver = new SettingsResolver(runtime, key, actor);
  for (;;) {
    const thread = await readFor(runtime, key, actor, command, { changedAfter: options.changedAfter });
    const mayCreate =
      command.type === 'post' || ((command.type === 'send' || command.type === 'addAction') && !command.isKnown);
    if (!thread && !mayCreate) throw noThreadRefusal(key.id);
    const outcome = await attempt(runtime, thread ?? newThread(key), actor, command, { resolver, ...options });
    if (outcome) return outcome;
  }
}

/** Carries a command out on a thread as it was read. Gives nothing if the thread has changed since. */
export async function attempt(
  runtime: Runtime,
  thread: Thread,
  actor: Actor,
  command: Command,
  { beforeSave, resolver }: DispatchOptions & { resolver: SettingsResolver },
  mayAdvance = true,
): Promise<Outcome | undefined> {
  if (command.type === 'recover' && !isDue(runtime, thread, actor)) return { thread };
  const draft = new Draft(thread);
  const isFull = !runtime.runs.hasRoom(thread.row);
  await decide(draft, command, {
    actor,
    mayAdvance,
    isFull,
    leaseMs: runtime.leaseMs,
    toolsFor: (turn) => resolver.tools(turn),
  });
  if (!draft.isChanged) return { thread };

  const begun = draft.state.run?.id === thread.state.run?.id ? undefined : draft.state.run;
  const addsWork = begun || command.type === 'send' || command.type === 'addAction';
  if (actor.role === 'owner' && addsWork) draft.state.basePath = runtime.basePath;
  const isAsked = actor.role === 'owner' && command.type !== 'recover' && command.type !== 'advance';
  const isForOthers = isForeign(runtime, thread, actor) || (runtime.isClosed && !isAsked);
  if (begun && isForOthers) Object.assign(begun, { leaseUntil: 0, isHandedOver: true });
  // A decision or a result is never refused for lack of room. Its run is stored, and waits for a process that has some.
  else if (begun && isFull && !isAsked) {
    Object.assign(begun, { leaseUntil: draft.now + ROOM_WAIT_MS, isHandedOver: true });
  }
  if (!begun || begun.isHandedOver) {
    await beforeSave?.();
    const saved = await draft.save(runtime.store);
    if (saved) afterSave(runtime, thread, saved, actor);
    return saved && { thread: saved };
  }

  const isQueued = draft.queue.length < thread.queue.length;
  const settings = resolver.settings(draft.turn as Turn);
  try {
    await settings;
  } catch (error) {
    // Whoever asked hears of it, and nothing is saved. With nobody to hear, the reply fails and says why.
    if (isAsked) throw error;
    if (error instanceof RequestNeededError && isQueued && mayAdvance) {
      return attempt(runtime, thread, actor, command, { resolver }, false);
    }
  }
  await beforeSave?.();
  if (runtime.isClosed) throw shuttingDownRefusal();
  if (isAsked) runtime.runs.checkRoom(thread.row);
  // Another run has taken the room meanwhile, so this is decided again.
  else if (!runtime.runs.hasRoom(thread.row)) return undefined;
  begun.leaseUntil = Date.now() + runtime.leaseMs;

  const outcome = await startRun(runtime, draft, actor, resolver, settings);
  if (outcome && command.type === 'send' && !thread.row.version) {
    runtime.inBackground(nameThread(runtime, outcome.thread, actor, command.message));
  }
  return outcome;
}

/** Stores the change that begins a run, and sets the run to work. Gives nothing if the thread has changed. */
async function startRun(
  runtime: Runtime,
  draft: Draft,
  actor: Actor,
  resolver: SettingsResolver,
  settings: Promise<ReplySettings>,
): Promise<Outcome | undefined> {
  const { thread } = draft;
  const turn = draft.turn as Turn;
  const { owner: user, id: threadId } = thread.row;
  const run = new Run(runtime, draft, {
    settingsOf: (messageId) =>
      resolver.settings(turnOfMessage(turn, messageId)).catch((error: unknown) => {
        if (refusalStatus(error) === undefined) {
          runtime.report(error, { user, session: turn.session, threadId, messageId });
        }
        throw error;
      }),
    onSave: (before, after) => emptyOutbox(runtime, before, after, HANDLER),
    saveLate(messageId, results) {
      const command = { type: 'lateResults', messageId, results } as const;
      runtime.inBackground(persist(() => dispatchIfThere(runtime, thread.row, HANDLER, command), runtime.report));
    },
  });
  const unregister = runtime.runs.add(run);
  const saved = await saveStart(runtime, draft, run.id).catch((error: unknown) => {
    unregister();
    throw error;
  });
  if (!saved) {
    unregister();
    return undefined;
  }

  reportLapse(runtime, thread, saved);
  emptyOutbox(runtime, thread, saved, actor);
  if (runtime.isClosed) run.handOver(0);
  // The run keeps the thread up to date, and the caller is to have it as the command left it.
  const own = { ...saved, messages: new Map(saved.messages), calls: new Map(saved.calls) };
  const work = run.execute(own, settings).finally(unregister);
  runtime.inBackground(work.then((left) => left && afterRun(runtime, left)));
  return { thread: saved, run };
}

async function saveStart({ store }: Runtime, draft: Draft, runId: string): Promise<Thread | undefined> {
  const change = draft.toChange(crypto.randomUUID());
  try {
    return (await store.saveThread(change)) ? draft.asSaved(change) : undefined;
  } catch (error) {
    // The save may have been committed, with only its answer lost. The run's next save then finds any later change.
    const current = await readThread(store, draft.row, {}).catch(() => undefined);
    if (current?.state.run?.id !== runId) throw error;
    return draft.asSaved(change);
  }
}

async function nameThread(runtime: Runtime, { row, turn }: Thread, actor: Actor, message: UIMessage): Promise<void> {
  const context = Object.assign(requestContext(row, actor, turn as Turn), { message });
  const title = cleanTitle((await runtime.options.title?.(context)) ?? '');
  if (title) await dispatchIfThere(runtime, row, HANDLER, { type: 'name', title, replaces: row.title });
}

function afterRun(runtime: Runtime, left: Thread): Promise<unknown> {
  const suggesting = suggestAfter(runtime, left, (command) => dispatchIfThere(runtime, left.row, HANDLER, command));
  return Promise.all([advanceSoon(runtime, left), suggesting]);
}

function afterSave(runtime: Runtime, before: Thread, saved: Thread, actor: Actor): void {
  reportLapse(runtime, before, saved);
  emptyOutbox(runtime, before, saved, actor);
  const hasLapsed = liveRun(saved)?.isStopRequested && isDue(runtime, saved, HANDLER);
  if (hasLapsed) runtime.inBackground(recoverThread(runtime, saved.row));
  else if (nextTryAt(saved) !== nextTryAt(before)) runtime.inBackground(advanceSoon(runtime, saved));
}

/** Calls the hooks that a change has asked for. Should that fail, or this process die, recovery asks again. */
function emptyOutbox(runtime: Runtime, before: Thread, saved: Thread, actor: Actor): void {
  if (isForeign(runtime, saved, actor)) return;
  const { row: key, turn } = saved;
  const send = async (command: Command): Promise<Thread> => (await dispatch(runtime, key, HANDLER, command)).thread;

  async function carryOut(call: HookCall): Promise<void> {
    const { id, about } = call;
    try {
      await (about.hook === 'action'
        ? resumeAction(runtime, key, actor, about.toolCallId, send)
        : callHook(runtime, saved, call));
    } catch (error) {
      runtime.report(error, { user: key.owner, session: turn?.session, threadId: key.id });
      if (!isSpent(call)) return;
    }
    await dispatchIfThere(runtime, key, HANDLER, { type: 'hookCalled', hookCallId: id });
  }
  for (const call of saved.state.outbox ?? []) {
    if (!before.state.outbox?.includes(call)) runtime.inBackground(carryOut(call));
  }
}

function reportLapse({ report }: Runtime, before: Thread, saved: Thread): void {
  const run = liveRun(before);
  if (!run || run.isHandedOver || liveRun(saved)?.id === run.id) return;
  const { owner: user, id: threadId } = saved.row;
  const sequel = liveRun(saved) ? 'Another run goes on from its finished steps.' : 'Its reply has been ended.';
  const error = new RunError('run_lapsed', `A run in the thread "${threadId}" lost its process. ${sequel}`);
  report(error, { user, session: saved.turn?.session, threadId, messageId: run.messageId });
}

/** When to try what waits in a thread: a run that has found no room, or else the next one. */
const nextTryAt = ({ state: { run, advanceAt } }: Thread): number | undefined =>
  (run?.isHandedOver && run.leaseUntil) || advanceAt;

/** Begins what waits in a thread when its time comes. Should this process die first, a sweep does. */
async function advanceSoon(runtime: Runtime, thread: Thread): Promise<void> {
  const time = nextTryAt(thread);
  if (time === undefined) return;
  while (time > Date.now()) await sleep(time - Date.now());
  await recoverThread(runtime, thread.row);
}
