import type { ToolCallOptions } from '#core';

const DEFAULT_TIMEOUT_MS = 24 * 60 * 60 * 1000;

/** What `execute` returns to say that its result comes later. */
export class Deferral {
  readonly type = 'deferred';

  constructor(readonly until: number) {}
}

/** The `defer` that a tool is given. */
export function deferFor(hasHost: boolean): ToolCallOptions['defer'] {
  return ({ timeoutMs = DEFAULT_TIMEOUT_MS } = {}) => {
    if (!hasHost) throw new TypeError('defer needs createChatHandler, which keeps the call until its result comes.');
    if (!(timeoutMs >= 1 && timeoutMs <= 1e15)) {
      throw new TypeError(`defer's timeoutMs must be a number from 1. It is ${timeoutMs}.`);
    }
    return new Deferral(Date.now() + Math.ceil(timeoutMs)) as never;
  };
}
