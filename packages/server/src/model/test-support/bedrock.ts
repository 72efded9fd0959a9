import { crc32 } from 'node:zlib';
import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock';
import { stopReason } from './anthropic.js';
import { CLAUDE_RULES, claudeBlocks, signatureAfter, type ClaudeBlock, type ClaudePrompt } from './claude-rules.js';
import { firstProblem, isBlank, type Dialect, type FullReply, type Rule } from './dialect.js';
import { claudeToolRules, type JsonSchema } from './schema-rules.js';

interface Block {
  text?: string;
  document?: object;
  cachePoint?: object;
  toolUse?: { toolUseId: string; name: string };
  toolResult?: { toolUseId: string; content: Block[] };
  reasoningContent?: { reasoningText: { signature: string } };
}

interface Body {
  system?: Block[];
  messages: Array<{ role: string; content: Block[] }>;
  toolConfig?: { tools: Array<{ toolSpec: { name: string; strict?: boolean; inputSchema: { json: JsonSchema } } }> };
}

function toClaudeBlocks(blocks: Block[] = []): ClaudeBlock[] {
  return blocks.flatMap((block): ClaudeBlock[] => {
    const { text, toolUse, toolResult, reasoningContent } = block;
    if (block.cachePoint) return [];
    if (toolUse) return [{ type: 'tool_use', id: toolUse.toolUseId, ...toolUse }];
    if (reasoningContent) return [{ type: 'thinking', ...reasoningContent.reasoningText }];
    if (!toolResult) return [text === undefined ? { type: 'file', ...block } : { type: 'text', text }];
    return [{ type: 'tool_result', tool_use_id: toolResult.toolUseId, content: toClaudeBlocks(toolResult.content) }];
  });
}

const toClaude = ({ toolConfig, system, messages }: Body): ClaudePrompt => ({
  tools: toolConfig?.tools,
  system: toClaudeBlocks(system),
  messages: messages.map(({ role, content }) => ({ role, content: toClaudeBlocks(content) })),
});

const blocksIn = ({ system = [], messages }: Body): Block[] => [...system, ...messages.flatMap((it) => it.content)];

const CONVERSE_RULES: Array<Rule<Body>> = [
  {
    source:
      'https://github.com/earendil-works/pi/issues/4975, https://github.com/NousResearch/hermes-agent/issues/55092',
    check: (body) =>
      blocksIn(body)
        .flatMap((block) => block.toolResult?.content ?? [block])
        .some(({ text }) => isBlank(text)) &&
      'The text field in the ContentBlock object is blank. Add text to the text field, and try again.',
  },
  {
    source: 'https://github.com/archestra-ai/archestra/pull/4220',
    check: ({ messages }) =>
      firstProblem(messages, ({ content }, index) => {
        if (content.length === 0) return `The content field in the Message object at messages.${index} is empty.`;
        const lacksText = content.some((it) => it.document) && !content.some((it) => it.text);
        return lacksText && 'A text block must be included when using documents.';
      }),
  },
  {
    source:
      'https://github.com/microsoft/semantic-kernel/issues/10281, https://github.com/NousResearch/hermes-agent/pull/63983',
    check: ({ messages }) =>
      (messages.length % 2 === 0 || messages.some(({ role }, index) => (role === 'user') !== (index % 2 === 0))) &&
      'A conversation must alternate between user and assistant roles. Make sure the conversation alternates between user and assistant roles and try again.',
  },
  {
    source: 'https://github.com/pydantic/pydantic-ai/issues/4585',
    check: (body) =>
      blocksIn(body).some(({ toolUse }) => toolUse && !/^[\w-]+$/.test(toolUse.name)) &&
      'toolUse.name failed to satisfy constraint: Member must satisfy regular expression pattern: [a-zA-Z0-9_-]+',
  },
];

const CLAUDE_ON_BEDROCK: Array<Rule<Body>> = [
  ...CLAUDE_RULES.map(({ source, check }) => ({
    source,
    check(body: Body) {
      const problem = check(toClaude(body));
      return problem && `The model returned the following errors: ${problem}`;
    },
  })),
  ...claudeToolRules<Body>(({ toolConfig }) =>
    (toolConfig?.tools ?? []).map(({ toolSpec }) => ({ ...toolSpec, schema: toolSpec.inputSchema.json })),
  ),
];

const OTHER_MODELS: Array<Rule<Body>> = [
  {
    source: 'https://github.com/strands-agents/harness-sdk/issues/1223',
    check: ({ messages }) =>
      firstProblem(
        messages,
        ({ content }, index) =>
          content.some((it) => it.toolResult) &&
          content.some((it) => !it.toolResult && !it.cachePoint) &&
          `messages.${index}.content: Conversation blocks and tool result blocks cannot be provided in the same turn.`,
      ),
  },
];

const NO_CACHE: Rule<Body> = {
  source: 'https://github.com/earendil-works/pi/issues/2053',
  check: (body) =>
    blocksIn(body).some((it) => it.cachePoint) &&
    'Malformed input request: extraneous key [cachePoint] is not permitted, please reformat your input and try again.',
};

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** One message of Amazon's binary event stream. */
function frame(type: string, event: object): Buffer {
  const header = (name: string, value: string): Buffer =>
    Buffer.from([name.length, ...Buffer.from(name), 7, 0, value.length, ...Buffer.from(value)]);
  const withChecksum = (...pieces: Buffer[]): Buffer =>
    Buffer.concat([...pieces, uint32(crc32(Buffer.concat(pieces)))]);
  const headers = Buffer.concat([header(':message-type', 'event'), header(':event-type', type)]);
  const payload = Buffer.from(JSON.stringify(event));
  return withChecksum(
    withChecksum(uint32(16 + headers.length + payload.length), uint32(headers.length)),
    headers,
    payload,
  );
}

function blocksOf({ thinking, deltas, calls }: FullReply, body: Body) {
  const blocks: Array<{ whole: object; start?: object; deltas: object[] }> = [];
  if (thinking !== undefined) {
    const signature = signatureAfter(claudeBlocks(toClaude(body)));
    blocks.push({
      whole: { reasoningContent: { reasoningText: { text: thinking, signature } } },
      deltas: [{ reasoningContent: { text: thinking } }, { reasoningContent: { signature } }],
    });
  }
  if (deltas.length > 0) blocks.push({ whole: { text: deltas.join('') }, deltas: deltas.map((text) => ({ text })) });
  for (const { id: toolUseId, name, input } of calls) {
    blocks.push({
      whole: { toolUse: { toolUseId, name, input } },
      start: { toolUse: { toolUseId, name } },
      deltas: [{ toolUse: { input: JSON.stringify(input) } }],
    });
  }
  return blocks;
}

const usage = ({ inputTokens }: FullReply) => ({ inputTokens, outputTokens: 1, totalTokens: inputTokens + 1 });

const converse = (modelId: string, rules: Array<Rule<Body>>): Dialect<Body> => ({
  modelId,
  connect: (settings, id) => createAmazonBedrock({ ...settings, region: 'us-east-1' })(id),
  rules: [...CONVERSE_RULES, ...rules],
  blocks: (body) => claudeBlocks(toClaude(body)),
  callId: (serial) => `tooluse_${serial}`,
  tooLong: () => 'Input is too long for requested model.',
  error: (message) => ({ message }),
  whole: (reply, body) => ({
    output: { message: { role: 'assistant', content: blocksOf(reply, body).map(({ whole }) => whole) } },
    stopReason: stopReason(reply),
    usage: usage(reply),
  }),
  events: (reply, body) => [
    frame('messageStart', { role: 'assistant' }),
    ...blocksOf(reply, body).flatMap(({ start, deltas }, contentBlockIndex) => [
      ...(start ? [frame('contentBlockStart', { contentBlockIndex, start })] : []),
      ...deltas.map((delta) => frame('contentBlockDelta', { contentBlockIndex, delta })),
      frame('contentBlockStop', { contentBlockIndex }),
    ]),
    Buffer.concat([
      frame('messageStop', { stopReason: stopReason(reply) }),
      frame('metadata', { usage: usage(reply) }),
    ]),
  ],
});

export const bedrockClaude = (): Dialect<Body> => converse('us.anthropic.claude-sonnet-5-5', CLAUDE_ON_BEDROCK);

/** Llama, or any other model on Bedrock that has no cache. */
export const bedrockLlama = (): Dialect<Body> =>
  converse('us.meta.llama4-maverick-17b-instruct-v1:0', [...OTHER_MODELS, NO_CACHE]);
