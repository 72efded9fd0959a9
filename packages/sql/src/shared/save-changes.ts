import type { StoredThread, ThreadChange, ThreadKey } from '#server';
import { keyRow, readSummary, threadRow } from './rows.js';
import { run, type Work } from './statement.js';
import { encodeText } from './stored-text.js';
import type { EventsRow, Integer, MessageRow, SummaryRow } from './tables.js';
import type { WriteStatements } from './write-statements.js';

/** What a batch does to one thread. */
interface Plan {
  /** The changes that passed their compare-and-swap, in order. */
  changes: ThreadChange[];
  /** The thread after the last of them. */
  thread: StoredThread;
}

/** A plan whose thread has a row, which this transaction holds. */
interface HeldPlan extends Plan {
  number: Integer;
}

/** Joins an encoded key, in which NUL never occurs. */
const nameOf = ({ owner, id }: ThreadKey): string => `${owner}\0${id}`;

function hasSummary(row: SummaryRow, thread: StoredThread): boolean {
  const { title, archived, createdAt, updatedAt } = readSummary(row);
  return (
    title === thread.title &&
    archived === thread.archived &&
    createdAt === thread.createdAt &&
    updatedAt === thread.updatedAt
  );
}

function planChanges(changes: ThreadChange[], stored: Map<string, { version: string }>): Map<string, Plan> {
  const plans = new Map<string, Plan>();
  for (const change of changes) {
    const name = nameOf(keyRow(change.thread));
    const earlier = plans.get(name);
    const current = earlier?.thread ?? stored.get(name);
    if (current?.version !== change.previousVersion) continue;
    plans.set(name, { changes: [...(earlier?.changes ?? []), change], thread: change.thread });
  }
  return plans;
}

function* saveThreads(write: WriteStatements, changes: ThreadChange[]): Work<HeldPlan[]> {
  const rows = yield* run(write.lockThreads(changes.map((change) => keyRow(change.thread))));
  const stored = new Map(rows.map((row) => [nameOf(row), row]));
  const plans = planChanges(changes, stored);

  const held: HeldPlan[] = [];
  const states = [];
  const summaries = [];
  const additions = [];
  for (const [name, { changes, thread }] of plans) {
    const row = stored.get(name);
    if (!row) {
      additions.push(threadRow(thread));
      continue;
    }
    const { number } = row;
    held.push({ number, changes, thread });
    states.push({ number, version: thread.version, state: thread.state });
    if (!hasSummary(row, thread)) summaries.push({ number, ...threadRow(thread) });
  }
  yield* run(write.updateStates(states));
  yield* run(write.updateSummaries(summaries));

  // A thread that another process has just created is not returned, so its changes lose.
  for (const row of yield* run(write.insertThreads(additions))) {
    held.push({ number: row.number, ...plans.get(nameOf(row))! });
  }
  return held;
}

/** One row for each id, because Postgres won't touch a row twice in a statement. */
function messageRows({ number, changes }: HeldPlan): MessageRow[] {
  const rows = new Map<string, MessageRow>();
  for (const { id, parentId, json } of changes.flatMap((change) => change.messages ?? [])) {
    const earlier = rows.get(id);
    if (earlier) earlier.json = json;
    else rows.set(id, { thread: number, id: encodeText(id), parent_id: parentId && encodeText(parentId), json });
  }
  return [...rows.values()];
}

function eventRows({ number, changes }: HeldPlan): EventsRow[] {
  let rows: EventsRow[] = [];
  for (const { clearEvents, events = [] } of changes) {
    if (clearEvents) rows = [];
    for (const { position, json } of events) rows.push({ thread: number, position, json });
  }
  return rows;
}

/** Applies a batch as if one change after another, in a fixed number of statements. Returns those that were applied. */
export function* saveChanges(write: WriteStatements, changes: ThreadChange[]): Work<ThreadChange[]> {
  const plans = yield* saveThreads(write, changes);
  yield* run(write.putMessages(plans.flatMap(messageRows)));
  yield* run(write.deleteEvents(plans.filter((plan) => plan.changes.some((change) => change.clearEvents))));
  yield* run(write.insertEvents(plans.flatMap(eventRows)));
  return plans.flatMap((plan) => plan.changes);
}
