import type { InlineTag, Token } from './inlines.js';
import { matchAt } from './scan.js';

const BREAK = /<br ?\/?>\n?/iy;
const TAG = /<(\/?)(sub|sup|kbd|u|mark)>/iy;
export const HALF_TAG = /<\/?[a-z]{0,7}$|<br ?\/?$/iy;

/** Reads one of the few tags that are drawn. None has attributes, and one without its partner stays text. */
export function scanTag(source: string, start: number): Token | undefined {
  const lineBreak = matchAt(BREAK, source, start)?.[0];
  if (lineBreak) return { node: { type: 'break' }, end: start + lineBreak.length };
  const [text, slash, name] = matchAt(TAG, source, start) ?? [];
  if (!text || !name) return undefined;
  const tag = name.toLowerCase() as InlineTag;
  return {
    node: { type: 'delimiter', text, tag, runLength: 0, canOpen: !slash, canClose: Boolean(slash) },
    end: start + text.length,
  };
}
