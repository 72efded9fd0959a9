import type { ReplyOrigin, ToolSet } from '#core';
import type { LanguageModel } from '../model/language-model.js';
import type { StreamPart } from './parts.js';
import type { LoopSettings } from './settings.js';

/** How a thread that outgrows the model's window is summarised. */
export interface CompactionSettings {
  /** Writes the summaries. Default: the thread's own model. */
  model?: LanguageModel;
  /** Its system prompt, in place of the default. */
  instructions?: string;
  /** The most tokens that a prompt should have. Default: what the provider's first refusal shows. */
  contextWindow?: number;
}

/** The loop's options, with those that need a stored thread. */
export interface ReplySettings<Tools extends ToolSet = ToolSet, Session = unknown> extends LoopSettings<
  Tools,
  Session
> {
  /** `false` lets a thread that has outgrown the window fail, with the code `thread_too_long`. */
  compaction?: CompactionSettings | false;
  /** Gives the reply's `metadata`, at the start and at the finish. The browser gets it. */
  messageMetadata?: (
    event: ReplyOrigin<NoInfer<Session>> & { part: Extract<StreamPart, { type: 'start' | 'finish' }> },
  ) => unknown;
}
