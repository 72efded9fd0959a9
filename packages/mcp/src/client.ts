// The part of the official SDK that is used here, spelled out so that neither code nor types import it.
import type { JSONSchema } from '#core';

const MAX_PAGES = 64;

/** A tool as its server describes it. All of it is the server's own claim. */
export interface McpToolDefinition {
  name: string;
  title?: string;
  description?: string;
  inputSchema: JSONSchema;
  annotations?: {
    title?: string;
    readOnlyHint?: boolean;
    destructiveHint?: boolean;
    idempotentHint?: boolean;
    openWorldHint?: boolean;
  };
  execution?: { taskSupport?: string };
  /** What extensions of the protocol add, such as `ui` for MCP Apps. */
  _meta?: Record<string, unknown>;
}

/** One item of a tool's result. `data` and `blob` are base64. */
export type McpContent =
  | { type: 'text'; text: string }
  | { type: 'image' | 'audio'; data: string; mimeType: string }
  | { type: 'resource_link'; uri: string; name: string; description?: string; mimeType?: string }
  | { type: 'resource'; resource: { uri: string; mimeType?: string } & ({ text: string } | { blob: string }) };

/** How far a running call has come. */
export interface McpProgress {
  progress: number;
  total?: number;
  message?: string;
}

export interface McpResult {
  content?: McpContent[];
  structuredContent?: unknown;
  isError?: boolean;
  _meta?: Record<string, unknown>;
}

export interface McpResourceContent {
  uri: string;
  mimeType?: string;
  text?: string;
  blob?: string;
  _meta?: Record<string, unknown>;
}

export interface CallParams {
  name: string;
  arguments: Record<string, unknown>;
}

export interface CallOptions {
  signal: AbortSignal;
  timeout: number | undefined;
  resetTimeoutOnProgress: boolean;
  onprogress: (progress: McpProgress) => void;
}

type CallTool = (params: CallParams, options: CallOptions) => Promise<object>;
type CallToolV1 = (params: CallParams, resultSchema: undefined, options: CallOptions) => Promise<object>;

/** A connected `Client`, from `@modelcontextprotocol/client` or `@modelcontextprotocol/sdk`. */
export interface McpClient {
  listTools: (
    params?: { cursor: string },
    options?: { timeout?: number },
  ) => Promise<{ tools: McpToolDefinition[]; nextCursor?: string }>;
  callTool: CallTool | CallToolV1;
  /** Only MCP Apps need it. */
  readResource?: (
    params: { uri: string },
    options?: { timeout?: number; signal?: AbortSignal },
  ) => Promise<{ contents: McpResourceContent[] }>;
}

export function readResource(
  client: McpClient,
  ...request: Parameters<NonNullable<McpClient['readResource']>>
): Promise<{ contents: McpResourceContent[] }> {
  if (!client.readResource) throw new TypeError('To show MCP Apps, the client needs a readResource method.');
  return client.readResource(...request);
}

export async function listAllTools(client: McpClient, timeout: number | undefined): Promise<McpToolDefinition[]> {
  const pages: McpToolDefinition[][] = [];
  let cursor: string | undefined;
  while (pages.length < MAX_PAGES) {
    const page = await client.listTools(cursor === undefined ? undefined : { cursor }, { timeout });
    pages.push(page.tools);
    cursor = page.nextCursor;
    if (cursor === undefined) return pages.flat();
  }
  throw new RangeError(`The MCP server's list of tools goes on past ${MAX_PAGES} pages.`);
}

/** Version 2 of the SDK reads the pages itself, and has its own error for too many. */
export function isEndlessList(error: unknown): boolean {
  return error instanceof RangeError || (error as { code?: unknown } | undefined)?.code === 'LIST_PAGINATION_EXCEEDED';
}

export function callTool(client: McpClient, params: CallParams, options: CallOptions): Promise<McpResult> {
  // Version 1 has a schema with a default value before the options, so it declares one parameter.
  if (client.callTool.length === 1) return (client.callTool as CallToolV1)(params, undefined, options);
  return (client.callTool as CallTool)(params, options);
}
