import type { ReplyOrigin, ToolSet } from '#core';
import type { StreamPart } from './parts.js';
import type { LoopSettings } from './settings.js';

/** The loop's options, with those that need a stored thread. */
export interface ReplySettings<Tools extends ToolSet = ToolSet, Session = unknown> extends LoopSettings<
  Tools,
  Session
> {
  /** Gives the reply's `metadata`, at the start and at the finish. The browser gets it. */
  messageMetadata?: (
    event: ReplyOrigin<NoInfer<Session>> & { part: Extract<StreamPart, { type: 'start' | 'finish' }> },
  ) => unknown;
}
