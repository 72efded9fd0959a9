// What the server and the browser agree on to show an app.
import type { McpToolDefinition } from '../client.js';

/** The origins that an app's resource declares. They are the server's claim, and are checked before use. */
export type DeclaredOrigins = Partial<
  Record<'connectDomains' | 'resourceDomains' | 'frameDomains' | 'baseUriDomains', unknown>
>;

/** A tool that an app may call. */
export interface AppTool {
  /** Its name on the MCP server, which the app uses. */
  remoteName: string;
  /** Its name in the chat. */
  name: string;
  access: 'action' | 'query';
}

/** All that the browser needs to show one tool's app. */
export interface AppManifest {
  html: string;
  csp: DeclaredOrigins;
  prefersBorder: boolean;
  tool: McpToolDefinition;
  tools: AppTool[];
}

/** The query that reads a tool's app. No MCP tool's name in the chat has a slash, so none can take its place. */
export const readerName = (toolName: string): string => `${toolName}/app`;
