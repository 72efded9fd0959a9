import type { ReplyUsage } from '#core';
import type { ModelUsage } from './language-model.js';

type Count = number | undefined;

/** Token counts. A count is `undefined` when the provider did not report it. */
export interface Usage {
  inputTokens: Count;
  outputTokens: Count;
  totalTokens: Count;
  inputTokenDetails: { noCacheTokens: Count; cacheReadTokens: Count; cacheWriteTokens: Count };
  outputTokenDetails: { textTokens: Count; reasoningTokens: Count };
}

function add(a: Count, b: Count): Count {
  return a === undefined ? b : a + (b ?? 0);
}

export function totalUsage(reports: ReadonlyArray<ModelUsage | undefined>): Usage {
  const input = (key: keyof ModelUsage['inputTokens']): Count =>
    reports.reduce<Count>((sum, usage) => add(sum, usage?.inputTokens?.[key]), undefined);
  const output = (key: keyof ModelUsage['outputTokens']): Count =>
    reports.reduce<Count>((sum, usage) => add(sum, usage?.outputTokens?.[key]), undefined);

  return {
    inputTokens: input('total'),
    outputTokens: output('total'),
    totalTokens: add(input('total'), output('total')),
    inputTokenDetails: {
      noCacheTokens: input('noCache'),
      cacheReadTokens: input('cacheRead'),
      cacheWriteTokens: input('cacheWrite'),
    },
    outputTokenDetails: { textTokens: output('text'), reasoningTokens: output('reasoning') },
  };
}

/** A reply's usage after one more model call. */
export function addToReplyUsage(before: ReplyUsage | undefined, usage: Usage): ReplyUsage {
  const sum = (key: keyof ReplyUsage): number => (before?.[key] ?? 0) + (usage[key] ?? 0);
  return { inputTokens: sum('inputTokens'), outputTokens: sum('outputTokens'), totalTokens: sum('totalTokens') };
}
