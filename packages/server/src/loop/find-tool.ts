import { ownValue, type ToolSet } from '#core';
import type { LoopTool } from './call.js';

/** A tool by its name, among those of the sub-agent that `agentPath` leads to. */
export function findTool(tools: ToolSet | undefined, toolName: string, agentPath: string[] = []): Partial<LoopTool> {
  const find = (within: ToolSet | undefined, name: string): Partial<LoopTool> =>
    (ownValue(within, name) ?? {}) as Partial<LoopTool>;
  return find(
    agentPath.reduce((within, name) => find(within, name).agent?.tools, tools),
    toolName,
  );
}
