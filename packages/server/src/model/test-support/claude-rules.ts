import { createHash } from 'node:crypto';
import { firstProblem, hasLoneSurrogate, isBlank, type Rule } from './dialect.js';

/** A block of Anthropic's Messages API. */
export interface ClaudeBlock {
  type: string;
  text?: string;
  id?: string;
  tool_use_id?: string;
  signature?: string;
  content?: string | ClaudeBlock[];
  cache_control?: object;
  [field: string]: unknown;
}

export interface ClaudePrompt {
  tools?: object[];
  system?: ClaudeBlock[];
  messages: Array<{ role: string; content: ClaudeBlock[] }>;
}

const unmarked = ({ cache_control: _mark, ...block }: { cache_control?: object }): object => block;

export function claudeBlocks({ tools = [], system = [], messages }: ClaudePrompt): Array<Partial<ClaudeBlock>> {
  const inMessages = messages.flatMap(({ role, content }) => content.map((block) => ({ role, ...block })));
  return [...tools, ...system, ...inMessages].map(unmarked);
}

/** Binds thinking to all that comes before it. */
export const signatureAfter = (blocks: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(blocks)).digest('base64');

const idsOf = (blocks: ClaudeBlock[] = [], type: string): unknown[] =>
  blocks.filter((block) => block.type === type).map((block) => block.id ?? block.tool_use_id);

const allBlocks = ({ system = [], messages }: ClaudePrompt): ClaudeBlock[] =>
  [...system, ...messages.flatMap(({ content }) => content)].flatMap((block) =>
    Array.isArray(block.content) ? [block, ...block.content] : [block],
  );

/** What Claude refuses, on whichever platform it runs. */
export const CLAUDE_RULES: Array<Rule<ClaudePrompt>> = [
  {
    source: 'https://github.com/anthropics/claude-code/issues/6273',
    check: (prompt) => hasLoneSurrogate(prompt) && 'The request body is not valid JSON: no low surrogate in string',
  },
  {
    source: 'https://github.com/home-assistant/core/issues/175637',
    check: (prompt) =>
      allBlocks(prompt).some(({ type, text }) => type === 'text' && isBlank(text)) &&
      'messages: text content blocks must contain non-whitespace text',
  },
  {
    source: 'https://github.com/experientiallabs/experiential/pull/801',
    check: (prompt) =>
      idsOf(allBlocks(prompt), 'tool_use').some((id) => !/^[\w-]+$/.test(String(id))) &&
      "messages: tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'",
  },
  {
    source: 'https://github.com/anthropics/claude-code/issues/1237',
    check: ({ messages }) =>
      firstProblem(messages, ({ content }, index) => {
        const calls = idsOf(content, 'tool_use');
        const answered = idsOf(messages[index + 1]?.content.slice(0, calls.length), 'tool_result');
        return (
          calls.some((id) => !answered.includes(id)) &&
          `messages.${index}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after`
        );
      }),
  },
  {
    source: 'https://github.com/tghamm/Anthropic.SDK/issues/184',
    check: ({ messages }) =>
      firstProblem(
        messages,
        ({ content }, index) =>
          idsOf(content, 'tool_result').some((id) => !idsOf(messages[index - 1]?.content, 'tool_use').includes(id)) &&
          `messages.${index}: unexpected tool_use_id found in tool_result blocks`,
      ),
  },
  {
    source: 'https://github.com/langchain-ai/deepagents/issues/1585',
    check: ({ messages }) =>
      messages.at(-1)?.role !== 'user' &&
      'This model does not support assistant message prefill. The conversation must end with a user message.',
  },
  {
    source: 'src/get-cache-control.ts of @ai-sdk/anthropic',
    check: (prompt) =>
      allBlocks(prompt).filter((block) => block.cache_control).length > 4 &&
      'A maximum of 4 blocks with cache_control may be provided.',
  },
  {
    source:
      'https://platform.claude.com/docs/en/build-with-claude/preserved-thinking/fix-bound-to-a-different-conversation',
    check(prompt) {
      const blocks = claudeBlocks(prompt);
      return (
        blocks.some((it, index) => it.type === 'thinking' && it.signature !== signatureAfter(blocks.slice(0, index))) &&
        'messages.1.content.0: Invalid `signature` in `thinking` block. The block is bound to a different conversation. Remove the block, or set `thinking.block_binding.prefix_mismatch_behavior` to "drop_block".'
      );
    },
  },
];
