// What the rows of the `wide` suite share: a handler on SQLite, and two ways to time work on it.
import assert from 'node:assert/strict';
import { isToolUIPart, type AnyToolUIPart, type UIMessage } from 'toolchat';
import { createChatHandler, importThread, type ChatHandler, type ChatHandlerOptions } from 'toolchat/server';
import { THREAD_ID, toUIMessage } from '../pages/setup.js';
import { history, markdown, marker, times } from '../replies/content.js';
import { languageModel, type Model } from '../replies/language-model.js';
import type { Step } from '../replies/reply.js';
import { HEADERS } from '../routes/route.js';
import { newSqliteStore, USER } from '../routes/toolchat.js';
import { cpuMilliseconds, cpuOfOneRun } from './meters.js';

export const THREAD = { user: USER, threadId: THREAD_ID };
export const END = marker(999_999);
export const LAST_STEP: Step = { text: markdown(500) + END };

export type WideJob = (scale: number) => Promise<number>;

/** Sets a job of some size up, and gives the work to time. That throws unless it was really done. */
export type SetUp = (size: number) => Promise<() => Promise<unknown>>;

/** For work that can be done again and again on what was set up. */
export function repeated(size: number, setUp: SetUp): WideJob {
  return async (scale) => cpuMilliseconds(5, await setUp(size * scale));
}

/** For work that uses up what was set up. The warm-up is at the named size. */
export function once(size: number, setUp: SetUp): WideJob {
  return async (scale) => {
    for (let run = 0; run < 2; run++) await (await setUp(size))();
    return cpuOfOneRun(await setUp(size * scale));
  };
}

/** A model that takes these steps, across all its runs. */
export const modelOf = (...steps: Step[]): Model => languageModel({ steps, deltaLength: 1000 });

/** A model that gives a short text in every turn, and the JSON of the end of the last prompt that it was sent. */
export function listeningModel(): { model: Model; promptEnd: () => string } {
  let last: unknown;
  const doStream: Model['doStream'] = (call) => {
    last = call.prompt.slice(-2);
    return modelOf(LAST_STEP).doStream(call);
  };
  return { model: { ...modelOf(), doStream }, promptEnd: () => JSON.stringify(last) };
}

export const callsTo = (name: string, count: number): Step => ({
  calls: times(count, (key) => ({ name, input: { key } })),
});

/** By default its model gives a short text in every turn. Its tables are made at once, and no timer sweeps. */
export async function newHandler(options: Partial<ChatHandlerOptions> = {}): Promise<ChatHandler> {
  const { store = newSqliteStore() } = options;
  await store.listThreads({ limit: 1 });
  return createChatHandler({ model: () => modelOf(LAST_STEP), user: () => USER, sweepMs: false, ...options, store });
}

/** The same, with a thread of this many messages. */
export async function handlerWithThread(length: number, options?: Partial<ChatHandlerOptions>): Promise<ChatHandler> {
  const store = newSqliteStore();
  await importThread(store, { user: USER, id: THREAD_ID, messages: history(length).map(toUIMessage) });
  return newHandler({ ...options, store });
}

export function postTo(handler: ChatHandler, path: string, body: object | Uint8Array): Promise<Response> {
  const sent = body instanceof Uint8Array ? (body as Uint8Array<ArrayBuffer>) : JSON.stringify(body);
  return handler(new Request(`http://127.0.0.1/api/chat${path}`, { method: 'POST', headers: HEADERS, body: sent }));
}

export const callsOf = ({ parts }: UIMessage): AnyToolUIPart[] => parts.filter(isToolUIPart);

/** Sends a message, and gives its reply once that has ended or waits. Called again, it only waits. */
export const ask = ({ threads }: ChatHandler, id = 'question', threadId = THREAD_ID): Promise<UIMessage> =>
  threads.send({ user: USER, threadId, id, text: 'Go on' });

/** Throws unless a reply has its last step, and this many calls with a result. */
export function expectFinished(reply: UIMessage, results = 0): void {
  const last = reply.parts.at(-1);
  assert(last?.type === 'text' && last.text.endsWith(END), 'did not finish the reply');
  assert.equal(callsOf(reply).filter(({ state }) => state === 'output-available').length, results, 'lost a result');
}
