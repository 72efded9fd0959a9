import { compact } from '#core';
import type { CallSettings } from '../../model/language-model.js';
import { withoutThreadOptions } from '../ask-aside.js';
import type { Loop } from '../loop.js';
import type { ReplySettings } from '../reply-settings.js';

/** What a sub-agent has of its own. */
export type AgentSettings = CallSettings &
  Partial<Pick<ReplySettings, 'model' | 'instructions' | 'tools' | 'maxSteps'>>;

/** The settings of a sub-agent's loop. It keeps to its caller's policy and limits, and calls none of its observers. */
export function settingsWithin({ settings, timeouts }: Loop, own: AgentSettings): ReplySettings {
  const outer: ReplySettings = settings;
  const model = own.model ?? outer.model;
  // Merged by provider, so that setting one option does not drop another, such as `store: false`.
  const providerOptions = withoutThreadOptions(outer.providerOptions);
  for (const [name, options] of Object.entries(own.providerOptions ?? {})) {
    providerOptions[name] = { ...providerOptions[name], ...options };
  }
  return {
    toolApproval: outer.toolApproval,
    toolApprovalLifetimeMs: outer.toolApprovalLifetimeMs,
    toolsContext: outer.toolsContext,
    maxSteps: outer.maxSteps,
    maxParallelTools: outer.maxParallelTools,
    maxToolResultLength: outer.maxToolResultLength,
    maxRetries: outer.maxRetries,
    timeout: { chunkMs: timeouts.chunkMs ?? Infinity, toolMs: timeouts.toolMs },
    telemetry: outer.telemetry,
    onError: outer.onError,
    compaction: outer.compaction === false ? false : undefined,
    // Headers may hold a key, which no other provider must see.
    headers: model === outer.model ? outer.headers : undefined,
    ...compact(own),
    model,
    providerOptions,
  };
}
