import { createParser } from 'eventsource-parser';
import { tool, type Tool, type UIMessage, type UIMessageChunk } from 'toolchat';
import type { ScriptedModel, ScriptedReply, ScriptedStep } from 'toolchat/testing';
import { z } from 'zod';
import { applyChunks } from '#core';
import type { ModelPart, PromptPart } from '../../model/language-model.js';

export const weather = tool({
  description: 'The weather in a city.',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => ({ city, celsius: 24 }),
});

export const confirm = tool({ inputSchema: z.object({}), outputSchema: z.boolean() });

/** A tool that needs approval above 100, and a record of what it has sent. */
export function bank(overrides: Partial<Tool<{ amount: number }, string>> = {}) {
  const sent: number[] = [];
  const transfer = tool<{ amount: number }, string>({
    inputSchema: z.object({ amount: z.number() }),
    needsApproval: ({ amount }) => amount > 100,
    execute: ({ amount }) => (sent.push(amount), 'sent'),
    ...overrides,
  });
  return { sent, tools: { transfer } };
}

/** A step that makes these calls, each given as a name and an input. */
export function calling(...calls: Array<[toolName: string, input?: unknown]>): ScriptedReply {
  return { toolCalls: calls.map(([toolName, input]) => ({ toolName, input })) };
}

export function finish(unified: 'stop' | 'tool-calls' | 'length' | 'interrupted' = 'stop'): ModelPart {
  const inputTokens = { total: 10, noCache: 6, cacheRead: 4, cacheWrite: undefined };
  const outputTokens = { total: 5, text: 3, reasoning: 2 };
  return { type: 'finish', finishReason: { unified, raw: unified }, usage: { inputTokens, outputTokens } };
}

export function rawStep(...parts: ModelPart[]): ScriptedStep {
  return { parts: [...parts, finish()] };
}

export function userSays(text: string): UIMessage {
  return { id: text, role: 'user', parts: [{ type: 'text', text }] };
}

/** The parts of one type in the model's latest prompt. */
export function sentParts<Type extends PromptPart['type']>(model: ScriptedModel, type: Type) {
  const parts = model.calls.at(-1)?.prompt.flatMap(({ content }) => (typeof content === 'string' ? [] : content));
  return (parts ?? []).filter((part): part is Extract<PromptPart, { type: Type }> => part.type === type);
}

export function sentOutputs(model: ScriptedModel) {
  return sentParts(model, 'tool-result').map(({ output }) => output);
}

export async function readChunks(response: Response): Promise<UIMessageChunk[]> {
  const chunks: UIMessageChunk[] = [];
  const onEvent = ({ data }: { data: string }) => data !== '[DONE]' && chunks.push(JSON.parse(data));
  createParser({ onEvent }).feed(await response.text());
  return chunks;
}

/** The message that a browser ends up with, after a trip through storage. */
export function toMessage(chunks: UIMessageChunk[], continued?: UIMessage): UIMessage {
  return JSON.parse(JSON.stringify(applyChunks(continued ?? { id: 'reply', role: 'assistant', parts: [] }, chunks)));
}

export function decide(message: UIMessage, approved: boolean, extra: object = {}): UIMessage {
  const waiting = message.parts.flatMap((part) =>
    'approval' in part && part.state === 'approval-requested' ? part.approval : [],
  );
  return toMessage(
    waiting.map(({ id }) => ({ type: 'tool-approval-response', approvalId: id, approved, ...extra })),
    message,
  );
}

export function never(): Promise<never> {
  return new Promise(() => {});
}

export function deferred<T = void>(): { promise: Promise<T>; resolve: (value: T) => void } {
  let resolve!: (value: T) => void;
  const promise = new Promise<T>((settle) => (resolve = settle));
  return { promise, resolve };
}
