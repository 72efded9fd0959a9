import type { McpToolDefinition } from '../client.js';

interface UiMeta {
  resourceUri?: unknown;
  visibility?: unknown;
}

const uiMetaOf = ({ _meta }: McpToolDefinition): UiMeta => _meta?.ui ?? {};

export function isVisibleTo(caller: 'model' | 'app', tool: McpToolDefinition): boolean {
  const { visibility } = uiMetaOf(tool);
  return visibility == null || [visibility].flat().includes(caller);
}

/** The resource that shows a tool's calls, if it has one. Older servers use the flat key. */
export function appUriOf(tool: McpToolDefinition): string | undefined {
  const { _meta } = tool;
  const uri = uiMetaOf(tool).resourceUri ?? _meta?.['ui/resourceUri'];
  return typeof uri === 'string' && uri.startsWith('ui://') ? uri : undefined;
}
