// Speaks to a handler as toolchat's own client does, for tests of the server alone.
import { isToolUIPart, type AnyToolUIPart, type UIMessage } from 'toolchat';
import type { ChatHandler } from 'toolchat/server';
import { expect } from 'vitest';
import type { ThreadPage } from '#core';
import { userMessage } from '../../../../core/src/test-support/bank.js';

export const THREAD = { user: 'owner', threadId: 't1' };

export function request(
  handler: ChatHandler,
  method: string,
  path: string,
  body?: object,
  headers?: object,
): Promise<Response> {
  const init = { method, body: body && JSON.stringify(body), headers: { 'x-toolchat': '2', ...headers } };
  return handler(new Request(`http://localhost/api/chat${path}`, init));
}

export function command(handler: ChatHandler, fields: object, more?: object): Promise<Response> {
  return request(handler, 'POST', '', { id: 't1', command: { id: crypto.randomUUID(), ...fields }, ...more });
}

export function say(handler: ChatHandler, text: string, more?: object): Promise<Response> {
  const id = text.replace(/\W/g, '-');
  return command(handler, { type: 'send', id, message: userMessage(text, id) }, more);
}

/** Reads a response to its end, and gives its status. */
export async function ended(response: Promise<Response>): Promise<number> {
  await (await response).text();
  return (await response).status;
}

export async function pageOf(handler: ChatHandler, query = ''): Promise<ThreadPage> {
  return (await request(handler, 'GET', `/t1${query}`)).json() as Promise<ThreadPage>;
}

export const textOf = ({ parts }: UIMessage): string =>
  parts.map((part) => (part.type === 'text' ? part.text : '')).join('');

const storedTexts = async (handler: ChatHandler): Promise<string[]> => (await pageOf(handler)).messages.map(textOf);

export async function storedCalls(handler: ChatHandler): Promise<AnyToolUIPart[]> {
  return (await pageOf(handler)).messages.flatMap(({ parts }) => parts.filter(isToolUIPart));
}

export async function untilTexts(handler: ChatHandler, texts: string[]): Promise<void> {
  await expect
    .poll(async () => [await storedTexts(handler), (await pageOf(handler)).run?.isLive ?? false])
    .toEqual([texts, false]);
}

export async function approveLast(handler: ChatHandler, more?: object, decision?: object): Promise<Response> {
  const { id } = (await storedCalls(handler)).findLast((part) => part.approval)!.approval!;
  return command(handler, { type: 'answer', answers: [{ id, approved: true, ...decision }] }, more);
}
