import { generateId } from '#core';
import type { ThreadChange } from '#server';
import type { Dialect } from './dialect.js';
import { query, run, type Work } from './query.js';
import type { Save, Step } from './save-steps.js';
import { APPROVALS_TOPIC, topicOf, type Notice } from './subscriptions.js';

/** How long a notice stays in the table. */
export const NOTICE_LIFE_MS = 30_000;
const PRUNE_EVERY_MS = 5_000;
/** Postgres refuses a payload of 8,000 bytes. */
const MAX_NOTICE_BYTES = 7_900;

/** The newest row stays, so that SQLite never gives a number twice. */
const PRUNE: Step = {
  columns: { oldest: 'bigint' },
  sql: (input) => `
    delete from toolchat_notice
    where created_at < (select min(oldest) from ${input}) and number < (select max(number) from toolchat_notice)`,
};

export function noticesOf({ thread, notify, approvals = [], decisions = [] }: ThreadChange): Notice[] {
  const { owner, id, version, revision } = thread;
  const concernsApprovers =
    approvals.some(({ approvers }) => approvers.length > 0) ||
    decisions.some(({ approvalId }) => !approvals.some((approval) => approval.id === approvalId));

  const notices: Notice[] = [];
  if (notify) notices.push([topicOf(owner), { id, version, revision }]);
  if (concernsApprovers) notices.push([APPROVALS_TOPIC]);
  return notices;
}

/** Writes notices for other processes, in the commit of the change that they tell of, and reads theirs. */
export class NoticeLog {
  readonly #sender = generateId();
  readonly #insert: Step;
  #prunedAt = 0;

  constructor(dialect: Dialect) {
    this.#insert = {
      columns: { created_at: 'bigint', json: 'text' },
      sql: (input) =>
        `insert into toolchat_notice (created_at, json) select created_at, json from ${input} ${dialect.announce}`,
    };
  }

  /** The steps that make a save write these notices, and now and then drop the old ones. */
  steps(notices: Notice[]): Save['steps'] {
    const now = Date.now();
    const prunes = notices.length > 0 && Math.abs(now - this.#prunedAt) >= PRUNE_EVERY_MS;
    if (prunes) this.#prunedAt = now;
    return [
      [PRUNE, prunes ? [{ oldest: now - NOTICE_LIFE_MS }] : []],
      [this.#insert, notices.map((notice) => ({ created_at: now, json: this.#pack(notice) }))],
    ];
  }

  *write(notices: Notice[]): Work<void> {
    const sql = this.#insert.sql('(select cast(:now as bigint) as created_at, cast(:json as text) as json) as input');
    for (const notice of notices) yield* run(query(sql, { now: Date.now(), json: this.#pack(notice) }));
  }

  /** The notice in some JSON, unless this store wrote it, or something other than a store did. */
  unpack(json: string): Notice[] {
    try {
      const [sender, ...notice] = JSON.parse(json) as [string, ...Notice];
      return sender === this.#sender ? [] : [notice];
    } catch {
      return [];
    }
  }

  #pack(notice: Notice): string {
    const json = JSON.stringify([this.#sender, ...notice]);
    return Buffer.byteLength(json) < MAX_NOTICE_BYTES ? json : JSON.stringify([this.#sender, notice[0]]);
  }
}
