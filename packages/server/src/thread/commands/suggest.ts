import { infoChunk } from '#core';
import type { Draft } from '../draft.js';
import type { Command } from './command.js';

export function suggest(draft: Draft, { messageId, runId, suggestions }: Command<'suggest'>): void {
  const hasMovedOn = draft.row.headId !== messageId || draft.state.run?.id !== runId;
  if (!hasMovedOn) draft.apply(messageId, [infoChunk({ suggestions })]);
}
