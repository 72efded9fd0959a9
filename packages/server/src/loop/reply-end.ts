import type { ReplyEnd, UIMessage } from '#core';
import type { FinishEvent } from './results.js';

const UNSEEN_PARTS = new Set(['step-start', 'reasoning', 'reasoning-file', 'custom']);

function saysSomething(part: { type: string; text?: string }): boolean {
  return part.type === 'text' ? Boolean(part.text?.trim()) : !UNSEEN_PARTS.has(part.type);
}

/** How a reply ended, if not well. `continued` is the reply as the loop found it. */
export function replyEnd(event: FinishEvent, continued: UIMessage | undefined): ReplyEnd | undefined {
  if (event.outcome !== 'finished') return event.outcome === 'aborted' ? 'stopped' : 'failed';
  if (event.maxStepsReached) return 'max-steps';
  if (event.finishReason === 'length') return 'length';
  if (event.finishReason === 'content-filter') return 'refused';
  return event.content.some(saysSomething) || continued?.parts.some(saysSomething) ? undefined : 'empty';
}
