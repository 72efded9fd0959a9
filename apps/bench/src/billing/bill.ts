import { createHash } from 'node:crypto';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { ClaudePrompt } from '../../../../packages/server/src/model/test-support/claude-rules.js';

// https://platform.claude.com/docs/en/about-claude/pricing, as multiples of the price of input.
// The newest models read from the cache for less than this.
const WRITE_PRICE = 1.25;
const READ_PRICE = 0.1;
const SHORTEST_CACHED = 1024;
const BLOCKS_LOOKED_BACK = 20;

export interface AnthropicRequest extends ClaudePrompt {
  /** Marks the last block. */
  cache_control?: object;
}

interface Prefix {
  hash: string;
  tokens: number;
  isMarked: boolean;
}

/** A prompt up to each of its blocks. Claude's tokeniser is not public, so OpenAI's counts the JSON. */
function prefixesOf({ tools = [], system = [], messages, cache_control: last }: AnthropicRequest): Prefix[] {
  const inMessages = messages.flatMap(({ role, content }) => content.map((block) => ({ role, ...block })));
  const blocks: Array<{ cache_control?: object }> = [...tools, ...system, ...inMessages];
  const hash = createHash('sha256');
  let tokens = 0;
  return blocks.map(({ cache_control: mark, ...block }, index) => {
    const json = JSON.stringify(block);
    tokens += countTokens(json);
    const isMarked = Boolean(mark ?? (index === blocks.length - 1 && last));
    return { hash: hash.update(json).copy().digest('hex'), tokens, isMarked };
  });
}

/** What Anthropic would charge for the input of some requests, in tokens at the full price. */
export class Bill {
  total = 0;
  readonly #cached = new Set<string>();

  add(request: AnthropicRequest): void {
    const prefixes = prefixesOf(request);
    const marks = prefixes.filter(({ isMarked, tokens }) => isMarked && tokens >= SHORTEST_CACHED);
    const looked = marks.flatMap((mark) => prefixes.slice(0, prefixes.indexOf(mark) + 1).slice(-BLOCKS_LOOKED_BACK));
    const read = Math.max(0, ...looked.filter(({ hash }) => this.#cached.has(hash)).map(({ tokens }) => tokens));
    const marked = marks.at(-1)?.tokens ?? 0;
    this.total += read * READ_PRICE + (marked - read) * WRITE_PRICE + (prefixes.at(-1)!.tokens - marked);
    for (const { hash } of marks) this.#cached.add(hash);
  }

  /** Five minutes pass without a request. */
  expire(): void {
    this.#cached.clear();
  }
}
