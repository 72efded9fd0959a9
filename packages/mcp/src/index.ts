export { mcpAppSandbox } from './apps/sandbox-page.js';
export type { McpClient, McpContent, McpProgress, McpToolDefinition } from './client.js';
export { mcpConnection, type McpConnection } from './mcp-connection.js';
export { mcpTools, type McpToolsOptions } from './mcp-tools.js';
export type { McpToolOutput } from './output.js';
