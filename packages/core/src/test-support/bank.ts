import { createChat, generateId, isToolUIPart, tool, type AnyToolUIPart, type Chat, type ChatOptions } from 'toolchat';
import {
  createChatHandler,
  memoryStore,
  type ChatHandler,
  type ChatHandlerOptions,
  type ChatStore,
} from 'toolchat/server';
import { inProcessTransport, scriptedModel, type Script, type ScriptedModel } from 'toolchat/testing';
import { expect } from 'vitest';
import { z } from 'zod';
import { fetchLiveEffects } from '../client/effects/fetch-live.js';

// An import takes real time, which a test with fake timers does not give it.
await fetchLiveEffects();

export const call = (toolName: string, input: unknown = {}) => ({ toolName, input });
export const calls = (...toolCalls: Array<ReturnType<typeof call>>) => ({ toolCalls });
export const transfer = (amount = 250) => call('transfer', { to: 'savings', amount });
export const question = call('confirm', { message: 'Sure?' });
export const echo = ({ lastUserText }: { lastUserText: string }): string => `Re: ${lastUserText}`;
/** A `proxy` that lets nothing through. */
export const offline = (): Promise<Response> => Promise.reject(new TypeError('Offline.'));

export function gate<T = void>(): { opened: Promise<T>; open: (value: T) => void } {
  let open!: (value: T) => void;
  const opened = new Promise<T>((resolve) => (open = resolve));
  return { opened, open };
}

export interface Bank {
  model: ScriptedModel;
  store: ChatStore;
  handler: ChatHandler;
  transport: ReturnType<typeof inProcessTransport>;
  /** For making a second process on the same store. */
  options: ChatHandlerOptions;
  /** The amount of each transfer that has run. */
  transfers: number[];
  errors: unknown[];
  /** `METHOD path` of each request that a tab has made. */
  requests: string[];
  /** Awaited by each transfer, after it has taken effect. */
  duringTransfer?: (signal: AbortSignal) => Promise<unknown>;
  /** Stands between the tabs and the handler. */
  proxy?: (request: Request, next: (request: Request) => Promise<Response>) => Promise<Response>;
  /** Opens the thread `t1`, unless the options name another. */
  tab(options?: ChatOptions): Chat;
  /** A tab that has loaded the thread. */
  reload(options?: ChatOptions): Promise<Chat>;
  http(method: string, path: string, body?: unknown, headers?: Record<string, string>): Promise<Response>;
}

/** A small app with a server tool, a gated tool, a question and browser tools, on the real handler. */
export function bank(script: Script, options: Partial<ChatHandlerOptions> = {}): Bank {
  const tools = {
    weather: tool({ inputSchema: z.object({ city: z.string() }), execute: ({ city }) => ({ city, celsius: 24 }) }),
    confirm: tool({ inputSchema: z.object({ message: z.string() }), outputSchema: z.boolean() }),
    clock: tool({ inputSchema: z.object({}), outputSchema: z.string() }),
    wipe: tool({ inputSchema: z.object({}), needsApproval: true }),
    transfer: tool({
      inputSchema: z.object({ to: z.string(), amount: z.number().positive() }),
      needsApproval: ({ amount }) => amount > 100,
      editable: true,
      allowSimilar: (approved, next) => next.to === approved.to && next.amount <= approved.amount,
      async execute({ amount }, { abortSignal }) {
        app.transfers.push(amount);
        await app.duringTransfer?.(abortSignal);
        return { sent: amount };
      },
    }),
  };
  const model = (options.model ?? scriptedModel(script)) as ScriptedModel;
  const store = options.store ?? memoryStore();
  const handlerOptions: ChatHandlerOptions = {
    model,
    tools,
    store,
    user: (request) => request.headers.get('x-user') ?? 'owner',
    onError: ({ error }) => app.errors.push(error),
    ...options,
  };
  const handler = createChatHandler(handlerOptions);
  const transport = inProcessTransport((request) => {
    app.requests.push(`${request.method} ${new URL(request.url).pathname.slice('/api/chat'.length) || '/'}`);
    return app.proxy ? app.proxy(request, handler) : handler(request);
  });

  const app: Bank = {
    model,
    store,
    handler,
    transport,
    options: handlerOptions,
    transfers: [],
    errors: [],
    requests: [],
    tab: (tabOptions) => createChat({ id: 't1', transport, ...tabOptions }),
    async reload(tabOptions) {
      const chat = app.tab(tabOptions);
      await chat.resumeStream();
      return chat;
    },
    http(method, path, body, headers) {
      const text = typeof body === 'string' || body === undefined ? body : JSON.stringify(body);
      return handler(new Request(`http://localhost/api/chat${path}`, { method, headers, body: text }));
    },
  };
  return app;
}

export const callsOf = (chat: Chat): AnyToolUIPart[] =>
  chat.getState().messages.flatMap(({ parts }) => parts.filter(isToolUIPart));
export const lastCall = (chat: Chat): AnyToolUIPart => callsOf(chat).at(-1)!;
export const statesOf = (chat: Chat): string[] => callsOf(chat).map(({ state }) => state);

export const textsOf = (chat: Chat): string[] =>
  chat.getState().messages.map(({ parts }) => parts.map((part) => (part.type === 'text' ? part.text : '')).join(''));

/** Waits until the chat has done all that it can. */
export async function atRest(chat: Chat): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  await expect.poll(() => chat.getState().status).toMatch(/ready|error/);
}

export async function decide(chat: Chat, approved: boolean, more: object = {}, part = lastCall(chat)): Promise<void> {
  await chat.addToolApprovalResponse({ id: part.approval!.id, approved, ...more });
  await atRest(chat);
}

export async function answer(chat: Chat, output: unknown, part = lastCall(chat)): Promise<void> {
  await chat.addToolOutput({ tool: 'any', toolCallId: part.toolCallId, output });
  await atRest(chat);
}

/** The tool results in the model's latest prompt, as JSON. */
export function resultsSeen({ model }: Bank): string[] {
  const parts = model.calls.at(-1)!.prompt.flatMap((message) => (message.role === 'tool' ? message.content : []));
  return parts.map((part) => JSON.stringify('output' in part ? part.output : part));
}

/** The chunks of an event stream, with the id of each. */
export async function eventsOf(response: Response): Promise<Array<{ id?: string; chunk: Record<string, unknown> }>> {
  const events = (await response.text()).matchAll(/(?:id: (.*)\n)?data: (\{.*)\n/g);
  return Array.from(events, ([, id, json]) => ({ id, chunk: JSON.parse(json!) }));
}

/** Passes on each event until `allow` says no, or `cut` resolves. Node 20 throws if a terminated TransformStream is cancelled. */
function relay(
  response: Response,
  allow: (event: string) => boolean | Promise<boolean>,
  cut?: Promise<void>,
): Response {
  if (!response.headers.get('content-type')?.includes('event-stream')) return response;
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  const events: string[] = [];
  let isOver = false;

  function end(controller?: ReadableStreamDefaultController): void {
    if (!isOver) controller?.close();
    isOver = true;
    reader.cancel().catch(() => {});
  }

  const body = new ReadableStream<Uint8Array>({
    start: (controller) => void cut?.then(() => end(controller)),
    cancel: () => end(),
    async pull(controller) {
      if (events.length === 0) events.push(...((await reader.read()).value?.split(/(?<=\n\n)/) ?? []));
      const event = events.shift();
      if (event === undefined || !(await allow(event))) end(controller);
      else if (!isOver) controller.enqueue(new TextEncoder().encode(event));
    },
  });
  return new Response(body, response);
}

/** A response whose body ends, cleanly, after `count` events. */
export function cutAfter(response: Response, count: number): Response {
  let left = count;
  return relay(response, (event) => !event.includes('data:') || left-- > 0);
}

/** A response whose events arrive one by one, each once `before` has resolved for it, until `cut` resolves. */
export function trickle(response: Response, before?: (event: string) => unknown, cut?: Promise<void>): Response {
  return relay(response, (event) => Promise.resolve(before?.(event)).then(() => true), cut);
}

export const userMessage = (text: string, id = 'm1') => ({ id, role: 'user', parts: [{ type: 'text', text }] });

/** The body of a command that gives these answers. */
export const answersBody = (answers: unknown[], id = 't1') => ({
  id,
  command: { id: generateId(), type: 'answer', answers },
});

/** A first message for `t1`, as the AI SDK's client posts it. */
export const messageBody = (text: string, id?: string) => ({ id: 't1', messages: [userMessage(text, id)] });
