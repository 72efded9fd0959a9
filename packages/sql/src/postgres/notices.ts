import type { Notice } from '../shared/driver.js';
import type { Work } from '../shared/statement.js';

export const CHANNEL = 'toolchat';

/** Postgres refuses a payload of 8,000 bytes. The rest is room for the sender. */
const MAX_NOTICES_BYTES = 7_900;

function pack(sender: string, notices: Notice[]): string[] {
  const groups: string[][] = [];
  let room = 0;
  for (const notice of notices) {
    let json = JSON.stringify(notice);
    if (Buffer.byteLength(json) >= MAX_NOTICES_BYTES) json = JSON.stringify([notice[0]]);
    const size = Buffer.byteLength(json) + 1;
    if (size > room) {
      groups.push([JSON.stringify(sender)]);
      room = MAX_NOTICES_BYTES;
    }
    groups.at(-1)!.push(json);
    room -= size;
  }
  return groups.map((group) => `[${group.join(',')}]`);
}

/** Sends notices, many to a payload, when the transaction commits. */
export function* sendNotices(sender: string, notices: Notice[]): Work<void> {
  if (notices.length === 0) return;
  const inputs = pack(sender, notices).map((payload) => [payload]);
  yield { sql: `select pg_notify('${CHANNEL}', unnest($1::text[]))`, inputs, bulk: true };
}

/** The notices in a payload, unless `receiver` sent them, or something other than a store did. */
export function readNotices(receiver: string, payload: string): Notice[] {
  try {
    const [sender, ...notices] = JSON.parse(payload) as [string, ...Notice[]];
    return sender === receiver ? [] : notices.filter((notice) => Array.isArray(notice));
  } catch {
    return [];
  }
}
