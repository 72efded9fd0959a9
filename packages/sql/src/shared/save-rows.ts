// Postgres won't touch a row twice in a statement, so what a change names twice is merged here.
import { indexTerms, SEARCHED_CHARACTERS } from '#server';
import type { ApprovalChange, MessageChange, ThreadChange } from '#server';
import { encodeText, searchScope } from './stored-text.js';

function mergeById<Item extends { id: string }>(items: Item[], merge: (earlier: Item, later: Item) => Item): Item[] {
  if (items.length < 2) return items;
  const merged = new Map<string, Item>();
  for (const item of items) {
    const earlier = merged.get(item.id);
    merged.set(item.id, earlier ? merge(earlier, item) : item);
  }
  return [...merged.values()];
}

function mergeMessages(earlier: MessageChange, later: MessageChange): MessageChange {
  const drops = [earlier.dropPartsFrom, later.dropPartsFrom].filter((position) => position !== undefined);
  const kept = earlier.parts.filter(({ position }) => position < (later.dropPartsFrom ?? Infinity));
  return {
    ...later,
    parentId: earlier.parentId,
    parts: [...kept, ...later.parts],
    dropPartsFrom: drops.length > 0 ? Math.min(...drops) : undefined,
  };
}

function mergeApprovals(earlier: ApprovalChange, { status, json }: ApprovalChange): ApprovalChange {
  return { ...earlier, status, json };
}

const keepLater = <Item>(_earlier: Item, later: Item): Item => later;

/** A change in which each list is present, and names each row once. */
export function normalize(change: ThreadChange) {
  const { thread, run, dequeue = [], dropEvents = [], events = [], decisions = [], sentFiles = [] } = change;
  const enqueue = mergeById(change.enqueue ?? [], keepLater).filter(({ id }) => !dequeue.includes(id));
  const messages = mergeById(change.messages ?? [], mergeMessages);
  const calls = mergeById(change.calls ?? [], keepLater);
  const approvals = mergeById(change.approvals ?? [], mergeApprovals);
  return { thread, messages, calls, run, enqueue, dequeue, dropEvents, events, approvals, decisions, sentFiles };
}

export type NormalChange = ReturnType<typeof normalize>;

export function partRows(owner: string, { id, parts }: MessageChange) {
  const message_id = encodeText(id);
  const byPosition = new Map(parts.map((part) => [part.position, part]));
  return Array.from(byPosition.values(), ({ position, json, text }) => {
    const terms = text && indexTerms(text);
    if (!terms) return { message_id, position, json, is_indexed: 0, scope: null, terms: null, text: null };
    const searched = encodeText(text.slice(0, SEARCHED_CHARACTERS));
    return { message_id, position, json, is_indexed: 0, scope: searchScope(owner), terms, text: searched };
  });
}
