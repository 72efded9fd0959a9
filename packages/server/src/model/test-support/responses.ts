import { createOpenAI } from '@ai-sdk/openai';
import { openAiError } from './chat-completions.js';
import { firstProblem, sse, type Dialect, type FullReply, type Rule } from './dialect.js';
import { openAiToolRules, type JsonSchema } from './schema-rules.js';

interface Item {
  type?: string;
  id?: string;
  call_id?: string;
  name?: string;
  encrypted_content?: string;
  [field: string]: unknown;
}

interface Body {
  model: string;
  input: Item[];
  store?: boolean;
  include?: string[];
  tools?: Array<{ name: string; parameters?: JsonSchema; strict?: boolean }>;
}

const wantsEncrypted = ({ include }: Body): boolean => include?.includes('reasoning.encrypted_content') ?? false;
const callIds = ({ input }: Body, type: string): string[] =>
  input.filter((item) => item.type === type).map((item) => item.call_id ?? '');

function rulesFor(stored: Set<string>, key: string): Array<Rule<Body>> {
  return [
    ...openAiToolRules<Body>(({ tools = [] }) =>
      tools.flatMap(({ name, parameters: schema, strict }) => (schema ? [{ name, schema, strict }] : [])),
    ),
    {
      source: 'https://github.com/can1357/oh-my-pi/pull/50',
      check: ({ input }) =>
        firstProblem(input, ({ type, id, encrypted_content: encrypted }) => {
          const isLookedUp = type === 'item_reference' || (type === 'reasoning' && !encrypted);
          return isLookedUp && !stored.has(id ?? '') && `Item with id '${id}' not found.`;
        }),
    },
    {
      source: 'https://github.com/vercel/ai/issues/11239',
      check: ({ input }) =>
        firstProblem(
          input,
          ({ id, encrypted_content: encrypted }) =>
            encrypted && !encrypted.startsWith(key) && `The encrypted content for item ${id} could not be verified.`,
        ),
    },
    {
      source: 'https://github.com/pydantic/pydantic-ai/issues/2865',
      check: (body) =>
        wantsEncrypted(body) && body.model.startsWith('gpt-4') && 'Encrypted content is not supported with this model.',
    },
    {
      source: 'The comment on pairing in src/responses/convert-to-openai-responses-input.ts of @ai-sdk/openai',
      check: (body) =>
        callIds(body, 'function_call').sort().join() !== callIds(body, 'function_call_output').sort().join() &&
        'No tool call found for function call output with call_id',
    },
    {
      source: 'https://github.com/fitchmultz/pi-cursor-sdk/pull/237',
      check: ({ input }) =>
        firstProblem(
          input,
          ({ call_id: id = '' }, index) =>
            id.length > 64 &&
            `Invalid 'input[${index}].call_id': string too long. Expected a string with maximum length 64.`,
        ),
    },
    {
      source: 'https://github.com/weave-os/router/pull/1190',
      check: ({ input }) =>
        firstProblem(
          input,
          ({ name }, index) =>
            name !== undefined &&
            !/^[\w-]+$/.test(name) &&
            `Invalid 'input[${index}].name': string does not match pattern. Expected a string that matches the pattern '^[a-zA-Z0-9_-]+$'.`,
        ),
    },
  ];
}

/** Each of these is an account of its own, which has none of another's items and cannot decrypt its reasoning. */
export function responses(): Dialect<Body> {
  const stored = new Set<string>();
  const key = crypto.randomUUID();

  function outputOf({ thinking, deltas, calls, serial }: FullReply, body: Body) {
    const output: Array<{ item: Item; events: object[] }> = [];
    if (thinking !== undefined) {
      const summary = { item_id: `rs_${serial}`, summary_index: 0 };
      output.push({
        item: {
          type: 'reasoning',
          id: summary.item_id,
          summary: [{ type: 'summary_text', text: thinking }],
          encrypted_content: wantsEncrypted(body) ? `${key}${serial}` : undefined,
        },
        events: [
          { type: 'response.reasoning_summary_part.added', ...summary },
          { type: 'response.reasoning_summary_text.delta', ...summary, delta: thinking },
          { type: 'response.reasoning_summary_part.done', ...summary },
        ],
      });
    }
    if (deltas.length > 0) {
      const content = [{ type: 'output_text', text: deltas.join(''), annotations: [] }];
      output.push({
        item: { type: 'message', id: `msg_${serial}`, role: 'assistant', content },
        events: deltas.map((delta) => ({ type: 'response.output_text.delta', item_id: `msg_${serial}`, delta })),
      });
    }
    for (const { id, name, input } of calls) {
      const call = { type: 'function_call', id: `fc_${id}`, call_id: id, name, arguments: JSON.stringify(input) };
      output.push({ item: { ...call, status: 'completed' }, events: [] });
    }
    if (body.store !== false) for (const { item } of output) stored.add(item.id!);
    return output;
  }

  const response = ({ serial, inputTokens, isCut }: FullReply, body: Body, output: Item[]) => ({
    id: `resp_${serial}`,
    created_at: 1,
    model: body.model,
    status: isCut ? 'incomplete' : 'completed',
    incomplete_details: isCut ? { reason: 'max_output_tokens' } : null,
    output,
    usage: { input_tokens: inputTokens, output_tokens: 1 },
  });

  return {
    modelId: 'gpt-5',
    connect: (settings, modelId) => createOpenAI(settings)(modelId),
    rules: rulesFor(stored, key),
    blocks: ({ tools = [], input }) => [...tools, ...input],
    callId: (serial) => `call_${serial}`,
    tooLong: () => 'Your input exceeds the context window of this model. Please adjust your input and try again.',
    error: openAiError,
    whole: (reply, body) =>
      response(
        reply,
        body,
        outputOf(reply, body).map(({ item }) => item),
      ),
    events: (reply, body) =>
      [
        { type: 'response.created', response: response(reply, body, []) },
        ...outputOf(reply, body).flatMap(({ item, events }, index) =>
          [{ type: 'response.output_item.added', item }, ...events, { type: 'response.output_item.done', item }].map(
            (event) => ({ ...event, output_index: index }),
          ),
        ),
        { type: reply.isCut ? 'response.incomplete' : 'response.completed', response: response(reply, body, []) },
      ].map(sse),
  };
}
