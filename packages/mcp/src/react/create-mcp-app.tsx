import type { ComponentType, ReactNode } from 'react';
import type { AnyToolUIPart } from '#core';
import { lazyModule, mcpAppLabels, useLabels, Warning } from '#ui';

/** The options of `createMcpApp`. */
export interface McpAppOptions {
  /** Where `mcpAppSandbox` is served. Only a page with a Content-Security-Policy needs it. */
  sandboxUrl?: string;
}

const viewModule = lazyModule(() => import('./app-view.js'));

/** Makes the component that shows MCP Apps, for `components.McpApp`. Call it outside your component. */
export function createMcpApp({ sandboxUrl }: McpAppOptions = {}): ComponentType<{ part: AnyToolUIPart }> {
  return function LazyApp({ part }): ReactNode {
    const labels = useLabels(mcpAppLabels);
    const view = viewModule.use();
    if (view === null) return <Warning kind="mcp-app">{labels.mcpAppFailed}</Warning>;
    return view ? <view.AppView part={part} sandboxUrl={sandboxUrl} /> : <div className="tc-placeholder" />;
  };
}

/** Shows MCP Apps, each in a sandbox: `<Chat components={{ McpApp }} />`. The bridge loads with the first one. */
export const McpApp = /* @__PURE__ */ createMcpApp();
