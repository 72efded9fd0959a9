import type { ToolCallOptions, ToolSet } from '#core';

/** The whole set that a running tool is part of, by the options of its `execute`. The app may have merged several. */
export const toolsBeside = new WeakMap<ToolCallOptions, ToolSet | undefined>();
