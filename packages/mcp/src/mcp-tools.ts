import { dynamicTool, type Awaitable, type DynamicTool, type ToolCallOptions } from '#core';
import { callTool, listAllTools, type McpClient, type McpToolDefinition } from './client.js';
import { toModelOutput, type McpToolOutput } from './output.js';
import { runCall } from './run-call.js';
import { providerSafeName } from './tool-name.js';

/** The options of `mcpTools`. */
export interface McpToolsOptions {
  /** Whether a call waits for the person. Default: true, whatever the server says of its tools. */
  needsApproval?:
    | boolean
    | ((call: ToolCallOptions & { tool: McpToolDefinition; input: unknown }) => Awaitable<boolean>);
  /** Which of the server's tools to offer. Default: all. */
  filter?: (tool: McpToolDefinition) => boolean;
  /** Goes before each name, to keep several servers apart. */
  prefix?: string;
  /** How long to wait for an answer or for progress. Default: the SDK's 60 seconds. */
  timeoutMs?: number;
}

function toTool(client: McpClient, tool: McpToolDefinition, options: McpToolsOptions): DynamicTool {
  const { needsApproval, timeoutMs: timeout } = options;
  const { name } = tool;

  return dynamicTool({
    description: tool.description,
    title: tool.title ?? tool.annotations?.title ?? name,
    // MCP lets a tool without arguments leave out `properties`, which OpenAI requires.
    inputSchema: { properties: {}, ...tool.inputSchema },
    // Only a plain `false` lets a call through.
    needsApproval:
      typeof needsApproval === 'function'
        ? async (input, call) => (await needsApproval({ ...call, tool, input })) !== false
        : needsApproval !== false,
    execute(input, { abortSignal: signal }) {
      const params = { name, arguments: input as Record<string, unknown> };
      const limits = { signal, timeout, resetTimeoutOnProgress: true };
      return runCall((onprogress) => callTool(client, params, { ...limits, onprogress }), signal);
    },
    toModelOutput: ({ output }) => toModelOutput(output as McpToolOutput),
  });
}

/**
 * The tools that an MCP server has now, as dynamic tools. Call it for each request to follow changes to the list.
 *
 * @example
 * createChatHandler({ model, store, user, tools: () => mcpTools(client) });
 */
export async function mcpTools(client: McpClient, options: McpToolsOptions = {}): Promise<Record<string, DynamicTool>> {
  const { filter = () => true, prefix = '', timeoutMs } = options;
  const listed = await listAllTools(client, timeoutMs);
  // A tool that only runs as a task refuses a plain call.
  const offered = listed.filter((tool) => tool.execution?.taskSupport !== 'required' && filter(tool));
  const entries = offered.map(
    async (tool) => [await providerSafeName(prefix + tool.name), toTool(client, tool, options)] as const,
  );
  return Object.fromEntries(await Promise.all(entries));
}
