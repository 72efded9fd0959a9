import { dynamicTool, type Awaitable, type DynamicTool, type ToolCallOptions } from '#core';
import { appReader, CLIENT } from './apps/app-reader.js';
import { readerName, type AppTool } from './apps/manifest.js';
import { appUriOf, isVisibleTo } from './apps/tool-meta.js';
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
  /** Shows the server's MCP Apps, and lets the page call the tools that are visible to them. Default: false. */
  apps?:
    | boolean
    | {
        /** Picks the tools that change nothing. An app's calls of them are not recorded, and cannot wait for approval. */
        isQuery?: (tool: McpToolDefinition) => boolean;
      };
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
      return runCall(
        (onprogress) => callTool(client, params, { ...limits, onprogress }),
        signal,
        Boolean(options.apps),
      );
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

type NamedTool = { name: string; tool: McpToolDefinition };

/** A server's tools as its apps need them: open to the page where they are visible to apps, and with a reader for each app. */
function withApps(client: McpClient, named: NamedTool[], options: McpToolsOptions): Record<string, DynamicTool> {
  const { apps, timeoutMs } = options;
  const isQuery = typeof apps === 'object' ? apps.isQuery : undefined;
  const tools = named
    .filter(({ tool }) => isVisibleTo('app', tool))
    .map(({ name, tool }): AppTool => ({ name, remoteName: tool.name, access: isQuery?.(tool) ? 'query' : 'action' }));
  const access = new Map(tools.map((tool) => [tool.name, tool.access]));

  const entries = named.flatMap(({ name, tool }): Array<[string, DynamicTool]> => {
    const pageOnly = !isVisibleTo('model', tool);
    const opened = { ...toTool(client, tool, options), pageAccess: access.get(name), pageOnly, [CLIENT]: client };
    const uri = appUriOf(tool);
    if (!uri || pageOnly) return [[name, opened]];
    return [
      [name, { ...opened, metadata: { mcpApp: uri } }],
      [readerName(name), appReader({ client, tool, uri, tools, timeoutMs })],
    ];
  });
  return Object.fromEntries(entries);
}

/**
 * The tools that an MCP server has now, as dynamic tools. Call it for each request to follow changes to the list.
 *
 * @example
 * createChatHandler({ model, store, user, tools: () => mcpTools(client) });
 */
export async function mcpTools(client: McpClient, options: McpToolsOptions = {}): Promise<Record<string, DynamicTool>> {
  const { filter = () => true, prefix = '', timeoutMs, apps } = options;
  const listed = await listOrLast(client, timeoutMs);
  // A tool that only runs as a task refuses a plain call.
  const chosen = listed.filter((tool) => tool.execution?.taskSupport !== 'required' && filter(tool));
  const named = await Promise.all(
    chosen.map(async (tool) => ({ name: await providerSafeName(prefix + tool.name), tool })),
  );
  if (apps && chosen.some(appUriOf)) return withApps(client, named, options);
  const offered = named.filter(({ tool }) => isVisibleTo('model', tool));
  return Object.fromEntries(offered.map(({ name, tool }) => [name, toTool(client, tool, options)]));
}
