import { canonicalJson, type ToolResultOutput } from '#core';
import type { McpContent, McpProgress } from './client.js';

/** The `output` of a call to an MCP tool. */
export interface McpToolOutput {
  content: McpContent[];
  structuredContent?: unknown;
  /** With `apps`: what the server adds for its app. The model never reads it. */
  _meta?: Record<string, unknown>;
  /** Present in a preliminary output, whose `content` is empty. */
  progress?: McpProgress;
}

type Item = { type: 'text'; text: string } | { type: 'file'; data: { type: 'data'; data: string }; mediaType: string };

const textItem = (text: string): Item => ({ type: 'text', text });
const fileItem = (data: string, mediaType = 'application/octet-stream'): Item => ({
  type: 'file',
  data: { type: 'data', data },
  mediaType,
});

function toItem(content: McpContent): Item {
  switch (content.type) {
    case 'text':
      return textItem(content.text);
    case 'image':
    case 'audio':
      return fileItem(content.data, content.mimeType);
    case 'resource': {
      const { resource } = content;
      if ('text' in resource) return textItem(`${resource.uri}\n${resource.text}`);
      return fileItem(resource.blob, resource.mimeType);
    }
    default:
      // A link is described, never fetched.
      return textItem(JSON.stringify(content));
  }
}

function isCopyOf(json: string, item: Item): boolean {
  try {
    return item.type === 'text' && canonicalJson(JSON.parse(item.text)) === json;
  } catch {
    return false;
  }
}

function itemsOf({ content, structuredContent }: McpToolOutput): Item[] {
  const items = content.map(toItem);
  if (structuredContent === undefined) return items;
  // Most servers repeat structured content as text, and the model should read it once.
  const json = canonicalJson(structuredContent);
  return items.some((item) => isCopyOf(json, item)) ? items : [...items, textItem(json)];
}

/** An output without its files. */
export function outputText(output: McpToolOutput, items = itemsOf(output)): string {
  return items.flatMap((item) => (item.type === 'text' ? item.text : [])).join('\n\n');
}

export function toModelOutput(output: McpToolOutput): ToolResultOutput {
  const items = itemsOf(output);
  if (items.some(({ type }) => type === 'file')) return { type: 'content', value: items };
  return { type: 'text', value: outputText(output, items) || 'The tool finished, and gave no content.' };
}
