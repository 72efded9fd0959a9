import { HttpAgent } from '@ag-ui/client';
import type { BaseEvent, Message, RunAgentInput } from '@ag-ui/core';
import { EventSchema, RunAgentInputSchema } from '@ag-ui/core/schemas';
import { EventEncoder } from '@ag-ui/encoder';
import { json } from 'node:stream/consumers';
import { createChat, type Chat, type ChatOptions } from 'toolchat';
import { agUiTransport, type AgUiTransportOptions } from 'toolchat/ag-ui';
import { expect, onTestFinished } from 'vitest';
import { listen } from '../../../../test/listen.js';

export type Event = { type: string; [field: string]: unknown };

/** The events of a run, after RUN_STARTED. `hang` keeps the response open, and `cut` ends it there. */
export type Run = Array<Event | 'hang' | 'cut'>;

export const say = (messageId: string, ...deltas: string[]): Event[] => [
  { type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' },
  ...deltas.map((delta) => ({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta })),
  { type: 'TEXT_MESSAGE_END', messageId },
];

export function call(toolCallId: string, toolCallName: string, input: unknown = {}, parentMessageId?: string): Event[] {
  const text = typeof input === 'string' ? input : JSON.stringify(input);
  return [
    { type: 'TOOL_CALL_START', toolCallId, toolCallName, parentMessageId },
    { type: 'TOOL_CALL_ARGS', toolCallId, delta: text.slice(0, 5) },
    { type: 'TOOL_CALL_ARGS', toolCallId, delta: text.slice(5) },
    { type: 'TOOL_CALL_END', toolCallId },
  ];
}

export const result = (toolCallId: string, content: string): Event => ({
  type: 'TOOL_CALL_RESULT',
  messageId: `result-of-${toolCallId}`,
  toolCallId,
  content,
});

export const pause = (...interrupts: object[]): Event => ({
  type: 'RUN_FINISHED',
  outcome: { type: 'interrupt', interrupts },
});

export interface Agent {
  url: string;
  inputs: RunAgentInput[];
  /** How many responses have closed. */
  closed: number;
  chat(transport?: Partial<AgUiTransportOptions>, options?: ChatOptions): Chat;
}

/** An agent that plays one script a run. Every input and every event must pass the protocol's own schemas. */
export async function agent(...runs: Run[]): Promise<Agent> {
  const failures: unknown[] = [];
  const site = await listen((request, response) => {
    async function play(): Promise<void> {
      const input = (await json(request)) as RunAgentInput;
      expect(RunAgentInputSchema.parse(input)).toEqual(input);
      const run = runs[served.inputs.push(input) - 1] ?? [];
      const encoder = new EventEncoder({ accept: request.headers.accept });
      response.writeHead(200, { 'content-type': encoder.getContentType() });
      response.on('close', () => served.closed++);

      for (const event of [{ type: 'RUN_STARTED' }, ...run, { type: 'RUN_FINISHED' }]) {
        if (event === 'hang') return;
        if (event === 'cut') break;
        const ids = /^RUN_(STARTED|FINISHED)$/.test(event.type) && { threadId: input.threadId, runId: input.runId };
        response.write(encoder.encode(EventSchema.parse({ ...event, ...ids }) as BaseEvent));
        if (event.type === 'RUN_FINISHED' || event.type === 'RUN_ERROR') break;
      }
      response.end();
    }
    play().catch((error: unknown) => {
      failures.push(error);
      response.destroy();
    });
  });
  onTestFinished(() => {
    site.close();
    expect(failures).toEqual([]);
  });

  const served: Agent = {
    url: site.url,
    inputs: [],
    closed: 0,
    chat: (transport, options) => createChat({ ...options, transport: agUiTransport({ url: site.url, ...transport }) }),
  };
  return served;
}

/** The messages that the protocol's own client builds from a run. */
export async function referenceMessages(run: Run): Promise<Message[]> {
  const client = new HttpAgent({ url: (await agent(run)).url });
  await client.runAgent();
  return client.messages;
}

export const partsOf = (chat: Chat) =>
  chat
    .getState()
    .messages.at(-1)!
    .parts.filter(({ type }) => type !== 'step-start');
