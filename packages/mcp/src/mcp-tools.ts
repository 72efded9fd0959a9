import { dynamicTool, type Awaitable, type DynamicTool, type ToolCallOptions } from '#core';
import { callTool, isEndlessList, listAllTools, type McpClient, type McpToolDefinition } from './client.js';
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
    inputSchema: tool.inputSchema,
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

const lastLists = new WeakMap<McpClient, McpToolDefinition[]>();

/** While a server is down its calls fail, and not the whole chat. Keeping its tools keeps the prompt's cache too. */
async function listOrLast(client: McpClient, timeoutMs: number | undefined): Promise<McpToolDefinition[]> {
  try {
    const listed = await listAllTools(client, timeoutMs);
    lastLists.set(client, listed);
    return listed;
  } catch (error) {
    const last = lastLists.get(client);
    if (!last || isEndlessList(error)) throw error;
    console.warn("toolchat: An MCP server's tools could not be listed, so its last list is used.", error);
    return last;
  }
}

function isForModel({ execution, _meta }: McpToolDefinition): boolean {
  const { visibility } = (_meta?.ui ?? {}) as { visibility?: unknown };
  // A tool that only runs as a task refuses a plain call, and an app's private tool is for that app's own buttons.
  return execution?.taskSupport !== 'required' && (!Array.isArray(visibility) || visibility.includes('model'));
}

/**
 * The tools that an MCP server has now, as dynamic tools. Call it for each request to follow changes to the list.
 *
 * @example
 * createChatHandler({ model, store, user, tools: () => mcpTools(client) });
 */
export async function mcpTools(client: McpClient, options: McpToolsOptions = {}): Promise<Record<string, DynamicTool>> {
  const { filter = () => true, prefix = '', timeoutMs } = options;
  const offered = (await listOrLast(client, timeoutMs)).filter((tool) => isForModel(tool) && filter(tool));
  const entries = offered.map(
    async (tool) => [await providerSafeName(prefix + tool.name), toTool(client, tool, options)] as const,
  );
  return Object.fromEntries(await Promise.all(entries));
}
