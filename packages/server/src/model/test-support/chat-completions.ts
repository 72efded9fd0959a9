import { createMistral } from '@ai-sdk/mistral';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { firstProblem, sse, type Dialect, type FullReply, type Rule } from './dialect.js';
import { fitsDraft, openAiToolRules, type DeclaredTool, type JsonSchema } from './schema-rules.js';

interface Message {
  role: string;
  content: unknown;
  prefix?: boolean;
  tool_call_id?: string;
  tool_calls?: Array<{ id: string; function: { name: string } }>;
}

interface Body {
  messages: Message[];
  tools?: Array<{ function: { name: string; parameters: JsonSchema; strict?: boolean } }>;
}

const toolsOf = ({ tools = [] }: Body): DeclaredTool[] =>
  tools.map(({ function: { name, parameters, strict } }) => ({ name, schema: parameters, strict }));
const callsOf = ({ messages }: Body) => messages.flatMap(({ tool_calls: calls = [] }) => calls);

/** Whether each message with calls is followed by exactly their results, and no result stands elsewhere. */
function isPaired({ messages }: Body): boolean {
  const open = new Set<string | undefined>();
  for (const { role, tool_call_id: id, tool_calls: calls = [] } of messages) {
    if (role === 'tool' ? !open.delete(id) : open.size > 0) return false;
    for (const call of calls) open.add(call.id);
  }
  return open.size === 0;
}

const OPENAI_RULES: Array<Rule<Body>> = [
  ...openAiToolRules(toolsOf),
  {
    source: 'https://github.com/agno-agi/agno/issues/3105',
    check: (body) =>
      !isPaired(body) &&
      "An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'.",
  },
  {
    source: 'https://github.com/vercel/ai/issues/5171',
    check: (body) =>
      callsOf(body).some(({ id }) => id.length > 40) &&
      "Invalid 'messages[2].tool_calls[0].id': string too long. Expected a string with maximum length 40.",
  },
  {
    source: 'https://github.com/mcp-use/mcp-use/pull/94',
    check: (body) =>
      callsOf(body).some((call) => !/^[\w-]+$/.test(call.function.name)) &&
      "Invalid 'messages[2].tool_calls[0].function.name': string does not match pattern. Expected a string that matches the pattern '^[a-zA-Z0-9_-]+$'.",
  },
];

const MISTRAL_FOLLOWERS: Record<string, string[]> = {
  system: ['user', 'assistant', 'system'],
  user: ['user', 'assistant', 'system'],
  assistant: ['user', 'assistant', 'tool'],
  tool: ['assistant', 'tool'],
};

const MISTRAL_CHECKS: Array<Rule<Body>['check']> = [
  (body) => !isPaired(body) && 'Not the same number of function calls and responses',
  ({ messages }) =>
    firstProblem(messages.slice(1), ({ role }, index) => {
      const before = messages[index]!.role;
      return !MISTRAL_FOLLOWERS[before]?.includes(role) && `Unexpected role '${role}' after role '${before}'`;
    }),
  ({ messages }) =>
    messages.some(({ role, content, tool_calls: calls }) => role === 'assistant' && !content && !calls) &&
    'Assistant message must have either content or tool_calls, but not none.',
  (body) =>
    firstProblem(
      callsOf(body),
      ({ id }) =>
        !/^[a-zA-Z0-9]{9}$/.test(id) && `Tool call id was ${id} but must be a-z, A-Z, 0-9, with a length of 9.`,
    ),
  (body) =>
    firstProblem(
      [...callsOf(body).map((call) => call.function), ...toolsOf(body)],
      ({ name }) =>
        !/^[\w-]{1,64}$/.test(name) &&
        `Function name was ${name} but must be a-z, A-Z, 0-9, or contain underscores and dashes, with a maximum length of 64.`,
    ),
  (body) => toolsOf(body).some(({ schema }) => !fitsDraft(schema, '07')) && 'Invalid tool schema',
];

const MISTRAL_RULES = MISTRAL_CHECKS.map((check) => ({
  source: 'https://github.com/mistralai/mistral-common/blob/06a90b1/src/mistral_common/protocol/instruct/validator.py',
  check,
}));

/** What the chat templates of local models raise. Calls and their results do not count as turns. */
const TEMPLATE_RULES: Array<Rule<Body>> = [
  {
    source:
      'https://github.com/vllm-project/vllm/issues/6862, https://github.com/suitenumerique/conversations/issues/197',
    check: ({ messages }) =>
      messages
        .filter(({ role, tool_calls: calls }, index) => role !== 'tool' && !calls && (role !== 'system' || index > 0))
        .some(({ role }, index) => role !== (index % 2 === 0 ? 'user' : 'assistant')) &&
      'After the optional system message, conversation roles must alternate user/assistant/user/assistant/...',
  },
];

function completions(thought: (thinking: string) => object | undefined) {
  const toolCalls = ({ calls }: FullReply) =>
    calls.map(({ id, name, input }, index) => ({
      index,
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }));
  const envelope = (reply: FullReply, choice: object) => ({
    id: `chatcmpl-${reply.serial}`,
    object: 'chat.completion',
    choices: [{ index: 0, ...choice }],
  });
  const ending = (reply: FullReply, choice: object) => ({
    ...envelope(reply, { ...choice, finish_reason: reply.isCut ? 'length' : reply.calls[0] ? 'tool_calls' : 'stop' }),
    usage: { prompt_tokens: reply.inputTokens, completion_tokens: 1, total_tokens: reply.inputTokens + 1 },
  });

  return {
    // Parts are listed one by one, since a message that gains a part keeps its start.
    blocks: ({ tools = [], messages }: Body) => [
      ...tools,
      ...messages.flatMap((message) => {
        if (message.role !== 'user') return [message];
        return typeof message.content === 'string' ? [{ type: 'text', text: message.content }] : message.content;
      }),
    ],
    whole: (reply: FullReply) =>
      ending(reply, {
        message: {
          role: 'assistant',
          ...(reply.thinking !== undefined && thought(reply.thinking)),
          content: reply.deltas.join(''),
          tool_calls: toolCalls(reply),
        },
      }),
    events: (reply: FullReply) => [
      ...[
        { role: 'assistant', ...(reply.thinking !== undefined && thought(reply.thinking)) },
        ...reply.deltas.map((content) => ({ content })),
        ...toolCalls(reply).map((call) => ({ tool_calls: [call] })),
      ].map((delta) => sse(envelope(reply, { delta }))),
      `${sse(ending(reply, { delta: {} }))}data: [DONE]\n\n`,
    ],
  };
}

export const openAiError = (message: string, isTooLong: boolean): object => ({
  error: { message, type: 'invalid_request_error', param: null, code: isTooLong ? 'context_length_exceeded' : null },
});

export const openAiChat = (): Dialect<Body> => ({
  ...completions(() => undefined),
  modelId: 'gpt-5',
  connect: (settings, modelId) => createOpenAI(settings).chat(modelId),
  rules: OPENAI_RULES,
  callId: (serial) => `call_${serial}`,
  tooLong: (tokens, window) =>
    `This model's maximum context length is ${window} tokens. However, your messages resulted in ${tokens} tokens. Please reduce the length of the messages.`,
  error: openAiError,
});

export const mistral = (): Dialect<Body> => ({
  ...completions((text) => ({ content: [{ type: 'thinking', thinking: [{ type: 'text', text }] }] })),
  modelId: 'mistral-large-latest',
  connect: (settings, modelId) => createMistral(settings)(modelId),
  rules: MISTRAL_RULES,
  callId: (serial) => `m${String(serial).padStart(8, '0')}`,
  tooLong: (tokens, window) =>
    `Prompt contains ${tokens} tokens and 0 draft tokens, too large for model with ${window} maximum context length`,
  error: (message) => ({ object: 'error', message, type: 'invalid_request_error', param: null, code: null }),
});

/** A local server, such as llama.cpp. Its call ids are of a kind that Anthropic and OpenAI refuse. */
export const compatible = (): Dialect<Body> => ({
  ...completions((thinking) => ({ reasoning_content: thinking })),
  modelId: 'qwen3',
  connect: (settings, modelId) => createOpenAICompatible({ ...settings, name: 'local' })(modelId),
  rules: TEMPLATE_RULES,
  callId: (serial) => `functions.a_call_with_a_very_long_identifier:${serial}`,
  tooLong: () => 'the request exceeds the available context size, try increasing it',
  error: (message) => ({ error: { code: 400, message, type: 'invalid_request_error' } }),
});
