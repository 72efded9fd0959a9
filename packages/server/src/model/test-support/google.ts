import { createGoogle } from '@ai-sdk/google';
import { firstProblem, sse, type Dialect, type FullReply, type Rule } from './dialect.js';
import { fitsDraft, hasCrowdedReference, hasRequiredLoop, type JsonSchema } from './schema-rules.js';

interface Content {
  role: string;
  parts: Array<{ functionCall?: object; functionResponse?: object; thoughtSignature?: string }>;
}

interface Body {
  systemInstruction?: object;
  contents: Content[];
  tools?: Array<{ functionDeclarations?: Array<{ parametersJsonSchema: JsonSchema }> }>;
}

const count = (content: Content | undefined, kind: 'functionCall' | 'functionResponse'): number =>
  content?.parts.filter((part) => part[kind]).length ?? 0;
const schemasOf = ({ tools = [] }: Body): JsonSchema[] =>
  tools.flatMap((tool) => tool.functionDeclarations ?? []).map((it) => it.parametersJsonSchema);

const RULES: Array<Rule<Body>> = [
  {
    source: 'https://github.com/google-gemini/gemini-cli/issues/26486',
    check: ({ contents }) =>
      contents.some((it, index) => count(it, 'functionCall') > 0 && contents[index - 1]?.role !== 'user') &&
      'Please ensure that function call turn comes immediately after a user turn or after a function response turn.',
  },
  {
    source: 'https://github.com/google-gemini/gemini-cli/issues/3814',
    check: ({ contents }) =>
      [undefined, ...contents].some(
        (it, index) => count(it, 'functionCall') !== count(contents[index], 'functionResponse'),
      ) &&
      'Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn.',
  },
  {
    source: 'https://github.com/crewAIInc/crewAI/pull/6973',
    check: ({ contents }) => contents.at(-1)?.role !== 'user' && 'Requests ending with a model turn are not supported.',
  },
  {
    source: 'https://github.com/anomalyco/opencode/issues/12295',
    check: (body) =>
      schemasOf(body).some(hasCrowdedReference) &&
      'If a schema node has $ref set, then only description and default can be set alongside it',
  },
  {
    source: 'Refusals quoted in public repositories; search for the text of the first',
    check: (body) =>
      firstProblem(schemasOf(body), (schema) =>
        hasRequiredLoop(schema)
          ? 'ref loops are only supported if they include optional or nullable property values, or a potentially-zero-length array items, but a ref loop of required fields was found'
          : !fitsDraft(schema, '2020-12') && 'schema must be a boolean or an object',
      ),
  },
];

function partsOf({ thinking, deltas, calls, serial }: FullReply): object[] {
  return [
    ...(thinking === undefined ? [] : [{ text: thinking, thought: true }]),
    ...deltas.map((text) => ({ text })),
    ...calls.map(({ id, name, input }, index) => ({
      functionCall: { id, name, args: input },
      ...(index === 0 && { thoughtSignature: `signature${serial}` }),
    })),
  ];
}

const ending = (reply: FullReply, parts: object[]): object => ({
  candidates: [{ content: { role: 'model', parts }, finishReason: reply.isCut ? 'MAX_TOKENS' : 'STOP' }],
  usageMetadata: { promptTokenCount: reply.inputTokens, candidatesTokenCount: 1 },
});

export const google = (): Dialect<Body> => ({
  modelId: 'gemini-3-pro-preview',
  connect: (settings, modelId) => createGoogle(settings)(modelId),
  rules: RULES,
  blocks: ({ tools, systemInstruction, contents }) => [
    { tools, systemInstruction },
    ...contents.flatMap(({ role, parts }) => parts.map((part) => ({ role, ...part }))),
  ],
  callId: (serial) => `g-${serial}`,
  tooLong: (tokens, window) =>
    `The input token count (${tokens}) exceeds the maximum number of tokens allowed (${window}).`,
  error: (message) => ({ error: { code: 400, message, status: 'INVALID_ARGUMENT' } }),
  whole: (reply) => ending(reply, partsOf(reply)),
  events: (reply) => [
    ...partsOf(reply).map((part) => sse({ candidates: [{ content: { role: 'model', parts: [part] } }] })),
    sse(ending(reply, [])),
  ],
});
