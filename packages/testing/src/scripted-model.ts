import { sleep, type FinishReason } from '#core';
import {
  CALL_ENDED,
  reasonGiven,
  RECORD_LABEL,
  type ModelContent,
  type ModelPart,
  type ModelReply,
  type ModelRequest,
  type ModelV4,
  type PromptMessage,
} from '#server';

const KEPT_CALLS = 100;
const ENDED_NOTE_START = `[${CALL_ENDED} ${RECORD_LABEL} `;

/** What the model says in one call. */
export interface ScriptedReply {
  reasoning?: string;
  text?: string;
  toolCalls?: Array<{ toolName: string; input?: unknown; toolCallId?: string }>;
  sources?: Array<{ url: string; title?: string }>;
  /** Sent after the rest, in place of a proper end. */
  error?: unknown;
  finishReason?: FinishReason;
  /** The tokens to report, as for a test of a quota. Default: none. */
  usage?: { inputTokens?: number; outputTokens?: number };
}

/** Text, a reply, or the raw parts of a `LanguageModelV4` stream. */
export type ScriptedStep = string | ScriptedReply | { parts: ReadonlyArray<ModelPart | Pick<ModelPart, 'type'>> };

/** A tool's result, as the model got it. */
export interface ScriptedToolResult {
  toolCallId: string;
  toolName: string;
  /** The input of its call. */
  input: unknown;
  /** The value, the error's text, or the reason for a denial. After an edited approval it is `{ note, result }`. */
  output: unknown;
  status: 'ok' | 'error' | 'denied';
}

/** What a script function can base its step on. */
export interface ScriptContext {
  prompt: PromptMessage[];
  /** What the person wrote. When the model is called only to hear that an earlier call has ended, it is that note. */
  lastUserText: string;
  /** The results since the last user message. */
  toolResults: ScriptedToolResult[];
  /** The earlier calls whose end the model is called to hear of, each with its result or error as text. */
  endedCalls: Array<{ toolName: string; input: unknown; text: string }>;
  /** Counts this model's calls from 0. */
  callIndex: number;
}

/** One step for each model call, or a function that gives them. */
export type Script = readonly ScriptedStep[] | ((context: ScriptContext) => ScriptedStep | PromiseLike<ScriptedStep>);

/** How a scripted model streams. */
export interface ScriptedModelOptions {
  /** The pause before each delta. Default: none. */
  delayMs?: number;
  /** Characters in each delta. Default: 8. */
  chunkSize?: number;
}

/** A `LanguageModelV4` that follows a script. */
export interface ScriptedModel extends ModelV4 {
  /** The requests so far, up to the latest hundred. */
  readonly calls: ModelRequest[];
  doGenerate(options: { prompt: unknown[] }): Promise<ModelReply>;
  doStream(options: { prompt: unknown[] }): Promise<{ stream: ReadableStream<ModelPart> }>;
}

const contentOf = (message: PromptMessage) => (message.role === 'system' ? [] : message.content);

function endedCallIn(note: string): ScriptContext['endedCalls'] {
  if (!note.startsWith(ENDED_NOTE_START)) return [];
  const record = JSON.parse(note.slice(ENDED_NOTE_START.length, -1)) as {
    tool: string;
    input: unknown;
    result: string;
  };
  return [{ toolName: record.tool, input: record.input, text: record.result }];
}

/** News of earlier calls has the person's role too, and follows their message. */
function readUserTurn(prompt: PromptMessage[]): Pick<ScriptContext, 'lastUserText' | 'endedCalls'> {
  const end = prompt.findLastIndex(({ role }) => role === 'user') + 1;
  const start = prompt.slice(0, end).findLastIndex(({ role }) => role !== 'user') + 1;
  const texts = prompt
    .slice(start, end)
    .map((message) => contentOf(message).flatMap((part) => (part.type === 'text' ? part.text : [])))
    .map((lines) => lines.join('\n'));
  const written = texts.findLast((text) => !text.includes(RECORD_LABEL));
  if (written !== undefined) return { lastUserText: written, endedCalls: [] };
  const notes = texts.flatMap((text) => text.split('\n'));
  return { lastUserText: texts.at(-1) ?? '', endedCalls: notes.flatMap(endedCallIn) };
}

function readPrompt(prompt: PromptMessage[], callIndex: number): ScriptContext {
  const replies = prompt.slice(prompt.findLastIndex(({ role }) => role === 'user') + 1);
  const parts = replies.flatMap(contentOf);
  const inputs = new Map(
    parts.filter((part) => part.type === 'tool-call').map((call) => [call.toolCallId, call.input]),
  );
  const toolResults = parts
    .filter((part) => part.type === 'tool-result')
    .map(({ toolCallId, toolName, output }): ScriptedToolResult => {
      const call = { toolCallId, toolName, input: inputs.get(toolCallId) };
      if (output.type === 'execution-denied') return { ...call, status: 'denied', output: reasonGiven(output.reason) };
      return { ...call, status: output.type.startsWith('error') ? 'error' : 'ok', output: output.value };
    });
  return { prompt, ...readUserTurn(prompt), toolResults, callIndex };
}

function* slices(text: string, size: number): Generator<string> {
  const characters = Array.from(text);
  for (let start = 0; start < characters.length; start += size) yield characters.slice(start, start + size).join('');
}

function* partsOf(step: ScriptedStep, callIndex: number, chunkSize: number): Generator<ModelPart> {
  if (typeof step === 'object' && 'parts' in step) return yield* step.parts as ModelPart[];
  const reply: ScriptedReply = typeof step === 'string' ? { text: step } : step;
  const { toolCalls = [], sources = [] } = reply;

  yield { type: 'stream-start', warnings: [] };
  for (const kind of ['reasoning', 'text'] as const) {
    const text = reply[kind];
    if (!text) continue;
    yield { type: `${kind}-start`, id: kind };
    for (const delta of slices(text, chunkSize)) yield { type: `${kind}-delta`, id: kind, delta };
    yield { type: `${kind}-end`, id: kind };
  }
  for (const [index, source] of sources.entries()) {
    yield { type: 'source', sourceType: 'url', id: `source-${callIndex}-${index}`, ...source };
  }
  for (const [index, { toolName, input = {}, toolCallId: id = `call-${callIndex}-${index}` }] of toolCalls.entries()) {
    const json = JSON.stringify(input);
    yield { type: 'tool-input-start', id, toolName };
    for (const delta of slices(json, chunkSize)) yield { type: 'tool-input-delta', id, delta };
    yield { type: 'tool-input-end', id };
    yield { type: 'tool-call', toolCallId: id, toolName, input: json };
  }
  if (reply.error !== undefined) return yield { type: 'error', error: reply.error };
  yield {
    type: 'finish',
    ...ending(reply.finishReason ?? (toolCalls.length > 0 ? 'tool-calls' : 'stop'), reply.usage),
  };
}

function ending(unified: FinishReason, usage?: ScriptedReply['usage']): Pick<ModelReply, 'finishReason' | 'usage'> {
  const inputTokens = { total: usage?.inputTokens, noCache: undefined, cacheRead: undefined, cacheWrite: undefined };
  const outputTokens = { total: usage?.outputTokens, text: undefined, reasoning: undefined };
  return { finishReason: { unified, raw: undefined }, usage: { inputTokens, outputTokens } };
}

/** The same reply, all at once. */
function collect(parts: Iterable<ModelPart>): ModelReply {
  const reply: ModelReply = { content: [], warnings: [], ...ending('interrupted') };
  const blocks = new Map<string, Extract<ModelContent, { text: string }>>();
  for (const part of parts) {
    const [kind = '', phase] = part.type.split('-');
    if ((kind === 'text' || kind === 'reasoning') && 'id' in part) {
      if (phase === 'start') blocks.set(kind + part.id, { type: kind, text: '' });
      const block = blocks.get(kind + part.id);
      if (!block) continue;
      if (phase === 'start') reply.content.push(block);
      if ('delta' in part) block.text += part.delta;
      if ('providerMetadata' in part) block.providerMetadata = part.providerMetadata;
    } else if (part.type === 'error') throw part.error;
    else if (part.type === 'stream-start') reply.warnings = part.warnings;
    else if (part.type === 'finish') Object.assign(reply, { finishReason: part.finishReason, usage: part.usage });
    else if (isWhole(part)) reply.content.push(part);
  }
  return reply;
}

function isWhole(part: ModelPart): part is ModelPart & ModelContent {
  return !/^(tool-input-|response-metadata|raw|ping)/.test(part.type);
}

function toStream(
  parts: Iterator<ModelPart>,
  delayMs: number,
  signal: AbortSignal | undefined,
): ReadableStream<ModelPart> {
  return new ReadableStream({
    async pull(controller) {
      const next = parts.next();
      if (next.done) return controller.close();
      if (delayMs > 0 && 'delta' in next.value) await sleep(delayMs);
      signal?.throwIfAborted();
      controller.enqueue(next.value);
    },
  });
}

/**
 * A model for tests and demos, which needs no key and no network.
 *
 * @example
 * scriptedModel([{ toolCalls: [{ toolName: 'weather', input: { city: 'Oslo' } }] }, 'It is 4 °C.']);
 */
export function scriptedModel(
  script: Script,
  { delayMs = 0, chunkSize = 8 }: ScriptedModelOptions = {},
): ScriptedModel {
  if (!(chunkSize >= 1)) throw new RangeError(`chunkSize must be at least 1. It is ${chunkSize}.`);
  const calls: ModelRequest[] = [];
  let callCount = 0;

  async function nextParts(request: ModelRequest): Promise<Generator<ModelPart>> {
    request.abortSignal?.throwIfAborted();
    const callIndex = callCount++;
    if (calls.push(request) > KEPT_CALLS) calls.shift();
    const step = typeof script === 'function' ? await script(readPrompt(request.prompt, callIndex)) : script[callIndex];
    if (step === undefined) throw new Error(`The script has no step for model call ${callIndex + 1}.`);
    return partsOf(step, callIndex, chunkSize);
  }

  return {
    specificationVersion: 'v4',
    provider: 'toolchat.scripted',
    modelId: 'scripted',
    supportedUrls: { '*': [/^https?:/] },
    calls,
    doGenerate: async (request: ModelRequest) => collect(await nextParts(request)),
    doStream: async (request: ModelRequest) => ({
      stream: toStream(await nextParts(request), delayMs, request.abortSignal),
    }),
  };
}
