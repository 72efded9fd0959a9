import { ownValue, type ChatState, type UIMessage } from '#core';

// A batch is what one task can draw without a stutter. Its cost is counted in characters of text.
const BATCH_COST = 4000;
const MESSAGE_COST = 150;
const OTHER_PART_COST = 200;

const CROWDED_MESSAGES = 100;

function costOf({ parts }: UIMessage): number {
  return parts.reduce((cost, part) => cost + (part.type === 'text' ? part.text.length : OTHER_PART_COST), MESSAGE_COST);
}

/** Where the batch that ends before `end` begins. It holds at least two messages: a question and its answer. */
export function batchStart(messages: UIMessage[], end: number): number {
  let start = end;
  let cost = 0;
  while (start > 0) {
    cost += costOf(messages[start - 1]!);
    if (cost > BATCH_COST && end - start >= 2) break;
    start--;
  }
  return start;
}

/** The message itself, or the version of it that a switch has put in its place. */
export function shownVersion({ branches, messages }: ChatState, id: string | undefined): string | undefined {
  if (id === undefined || messages.findLast((message) => message.id === id)) return id;
  return messages.findLast((message) => ownValue(branches, message.id)?.includes(id))?.id;
}

/** The index of the first message to draw. The search is from the end, so hidden messages cost nothing. */
export function windowStart(messages: UIMessage[], firstId: string | undefined): number {
  const index = firstId === undefined ? -1 : messages.findLastIndex(({ id }) => id === firstId);
  return index < 0 ? batchStart(messages, messages.length) : index;
}

/** The first message to keep for a reader who is back at the end, so that the page does not grow for ever. */
export function trimmedFirstId(messages: UIMessage[], firstId: string | undefined): string | undefined {
  const isCrowded = messages.length - windowStart(messages, firstId) > CROWDED_MESSAGES;
  return isCrowded ? messages.at(-CROWDED_MESSAGES / 2)?.id : firstId;
}

/** The first message to draw so that `id` is in the page, and nothing leaves it. */
export function earlierOf(messages: UIMessage[], firstId: string | undefined, id: string): string | undefined {
  return messages[Math.min(windowStart(messages, firstId), windowStart(messages, id))]?.id;
}
