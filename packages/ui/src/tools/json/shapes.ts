import { isRecord } from '#core';

export type Row = Record<string, unknown>;

export const MAX_KEY_LENGTH = 120;
const IMAGE_URL = /^data:image\/|^https?:\/\/[^\s?#]{1,2000}\.(avif|gif|jpe?g|png|svg|webp)([?#]\S*)?$/i;
const SAMPLED_ROWS = 50;
const MAX_COLUMNS = 24;

/** The address of the image that a value stands for: a URL, an MCP image block, or a file with an image type. */
export function imageOf(value: unknown): string | undefined {
  if (typeof value === 'string') return IMAGE_URL.test(value) ? value : undefined;
  if (!isRecord(value)) return undefined;
  const { url, data, mimeType, mediaType = mimeType } = value;
  if (typeof mediaType !== 'string' || !mediaType.startsWith('image/')) return undefined;
  if (!Object.keys(value).every((key) => /^(type|url|data|mimeType|mediaType|filename)$/.test(key))) return undefined;
  const source = url ?? data;
  if (typeof source !== 'string') return undefined;
  return source === url || /^(data|https?):/.test(source) ? source : `data:${mediaType};base64,${source}`;
}

/** The text of a `{ type: 'text', text }` block. */
export function blockTextOf(value: unknown): string | undefined {
  const isBlock = isRecord(value) && value.type === 'text' && Object.keys(value).length === 2;
  return isBlock && typeof value.text === 'string' ? value.text : undefined;
}

/** Whether an array is text and images to be read in order, as MCP tools give them. */
export function isContent(items: unknown[]): boolean {
  return items.every((item) => isRecord(item) && (blockTextOf(item) ?? imageOf(item)) !== undefined);
}

/** The keys of the first rows, then those of any `others`. */
export function columnsOf(rows: Row[], others: Row[] = []): string[] {
  return [...new Set([...rows.slice(0, SAMPLED_ROWS), ...others].flatMap((row) => Object.keys(row)))];
}

export function isTable(items: unknown[]): items is Row[] {
  if (!items.every(isRecord)) return false;
  const { length } = columnsOf(items);
  return length > 0 && length <= MAX_COLUMNS;
}
