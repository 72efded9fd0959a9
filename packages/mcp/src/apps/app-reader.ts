import { dynamicTool, isRecord, ownValue, ToolError, type DynamicTool, type ToolSet } from '#core';
import { fromBase64, toolsBeside } from '#server';
import { readResource, type McpClient, type McpResourceContent, type McpToolDefinition } from '../client.js';
import type { AppManifest, AppTool, DeclaredOrigins } from './manifest.js';

const APP_MEDIA_TYPE = /^text\/html\s*;\s*profile="?mcp-app"?$/i;
const MAX_RESOURCE_LENGTH = 10_000_000;

/** Marks a tool with the client that runs it. A symbol survives `{ ...tool }`, and no server can send one. */
export const CLIENT = Symbol('MCP client');

interface App {
  client: McpClient;
  tool: McpToolDefinition;
  uri: string;
  /** The server's tools that are visible to apps. */
  tools: AppTool[];
  timeoutMs: number | undefined;
}

async function read({ client, timeoutMs }: App, uri: string, signal: AbortSignal): Promise<McpResourceContent[]> {
  const { contents } = await readResource(client, { uri }, { timeout: timeoutMs, signal });
  const length = contents.reduce((sum, { text, blob }) => sum + (text ?? blob ?? '').length, 0);
  if (length > MAX_RESOURCE_LENGTH) throw new ToolError(`${uri} is longer than ${MAX_RESOURCE_LENGTH} characters.`);
  return contents;
}

function toManifest(app: App, contents: McpResourceContent[], inUse: ToolSet | undefined): AppManifest {
  const page = contents.find(({ mimeType }) => APP_MEDIA_TYPE.test(mimeType ?? ''));
  if (!page) throw new ToolError(`${app.uri} is not of the type text/html;profile=mcp-app.`);
  const { text, blob = '', _meta } = page;
  const { csp, prefersBorder } = (_meta?.ui ?? {}) as { csp?: DeclaredOrigins; prefersBorder?: unknown };
  // Where sets were merged, a name that this server lists may belong to another server, or to the product itself.
  const isOwn = ({ name }: AppTool): boolean =>
    (ownValue(inUse, name) as { [CLIENT]?: McpClient } | undefined)?.[CLIENT] === app.client;

  return {
    html: text ?? new TextDecoder().decode(fromBase64(blob)),
    csp: isRecord(csp) ? csp : {},
    prefersBorder: prefersBorder !== false,
    tool: app.tool,
    tools: app.tools.filter(isOwn),
  };
}

/**
 * A query that gives an app's manifest, or with `uri` another of its server's `ui://` resources. Nothing records a
 * query, so the HTML reaches neither the store nor the model.
 */
export function appReader(app: App): DynamicTool {
  return dynamicTool({
    inputSchema: { type: 'object', properties: { uri: { type: 'string', pattern: '^ui://' } } },
    pageAccess: 'query',
    pageOnly: true,
    async execute(input, options) {
      const { uri } = input as { uri?: string };
      const contents = await read(app, uri ?? app.uri, options.abortSignal);
      return uri ? { contents } : toManifest(app, contents, toolsBeside.get(options));
    },
  });
}
