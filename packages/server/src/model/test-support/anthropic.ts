import { createAnthropic } from '@ai-sdk/anthropic';
import { CLAUDE_RULES, claudeBlocks, signatureAfter, type ClaudePrompt } from './claude-rules.js';
import { sse, type Dialect, type FullReply } from './dialect.js';
import { claudeToolRules, type JsonSchema } from './schema-rules.js';

interface Body extends ClaudePrompt {
  tools?: Array<{ name: string; input_schema?: JsonSchema; strict?: boolean }>;
}

interface Block {
  whole: object;
  start: object;
  deltas: object[];
}

function blocksOf({ thinking, deltas, calls }: FullReply, body: Body): Block[] {
  const blocks: Block[] = [];
  if (thinking !== undefined) {
    const signature = signatureAfter(claudeBlocks(body));
    blocks.push({
      whole: { type: 'thinking', thinking, signature },
      start: { type: 'thinking', thinking: '' },
      deltas: [
        { type: 'thinking_delta', thinking },
        { type: 'signature_delta', signature },
      ],
    });
  }
  if (deltas.length > 0) {
    blocks.push({
      whole: { type: 'text', text: deltas.join('') },
      start: { type: 'text', text: '' },
      deltas: deltas.map((text) => ({ type: 'text_delta', text })),
    });
  }
  for (const call of calls) {
    blocks.push({
      whole: { type: 'tool_use', ...call },
      start: { type: 'tool_use', ...call, input: {} },
      deltas: [{ type: 'input_json_delta', partial_json: JSON.stringify(call.input) }],
    });
  }
  return blocks;
}

export const stopReason = ({ isCut, calls }: FullReply): string =>
  isCut ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn';

const message = ({ serial, inputTokens }: FullReply) => ({
  type: 'message',
  id: `msg_${serial}`,
  role: 'assistant',
  usage: { input_tokens: inputTokens, output_tokens: 1 },
});

export const anthropic = (): Dialect<Body> => ({
  modelId: 'claude-sonnet-5-5',
  connect: (settings, modelId) => createAnthropic(settings)(modelId),
  rules: [
    ...CLAUDE_RULES,
    ...claudeToolRules<Body>(({ tools = [] }) =>
      tools.flatMap(({ name, input_schema: schema, strict }) => (schema ? [{ name, schema, strict }] : [])),
    ),
  ],
  blocks: claudeBlocks,
  callId: (serial) => `toolu_${serial}`,
  tooLong: (tokens, window) => `prompt is too long: ${tokens} tokens > ${window} maximum`,
  error: (text) => ({ type: 'error', error: { type: 'invalid_request_error', message: text } }),
  whole: (reply, body) => ({
    ...message(reply),
    content: blocksOf(reply, body).map(({ whole }) => whole),
    stop_reason: stopReason(reply),
  }),
  events: (reply, body) => [
    sse({ type: 'message_start', message: message(reply) }),
    ...blocksOf(reply, body).flatMap(({ start, deltas }, index) => [
      sse({ type: 'content_block_start', index, content_block: start }),
      ...deltas.map((delta) => sse({ type: 'content_block_delta', index, delta })),
      sse({ type: 'content_block_stop', index }),
    ]),
    sse({ type: 'message_delta', delta: { stop_reason: stopReason(reply) }, usage: { output_tokens: 1 } }) +
      sse({ type: 'message_stop' }),
  ],
});
