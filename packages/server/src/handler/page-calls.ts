import {
  applyChunks,
  ownValue,
  toJson,
  toolCallsOf,
  validate,
  type JSONObject,
  type Tool,
  type UIMessageChunk,
} from '#core';
import { digest } from '../digest.js';
import { makePageCall } from '../loop/page-call.js';
import type { ReplySettings } from '../loop/reply-settings.js';
import { noThreadRefusal, refusal } from '../refusal.js';
import { Action, detachedHost } from '../run/action.js';
import { reviewCall } from '../run/review.js';
import type { ThreadKey } from '../store/chat-store.js';
import type { Actor } from '../thread/commands/command.js';
import { openTwin } from '../thread/commands/page-calls.js';
import { dispatch, HANDLER, openThread } from '../thread/dispatch.js';
import { Draft } from '../thread/draft.js';
import { newThread, readForCommand } from '../thread/read-thread.js';
import type { Turn } from '../thread/thread.js';
import { SettingsResolver } from './resolve-settings.js';
import type { Runtime } from './runtime.js';

type Owner = Extract<Actor, { role: 'owner' }>;

/** A call as a page asks for it. */
export interface PageRequest {
  toolName: string;
  input: unknown;
  body: Turn['body'];
}

/** The settings for a page's call, if its tool is open to pages in this way and its input fits. */
async function admit(
  runtime: Runtime,
  key: ThreadKey,
  actor: Owner,
  { toolName, input, body }: PageRequest,
  access: Tool['pageAccess'],
): Promise<{ settings: ReplySettings; tool: Tool }> {
  const settings = await new SettingsResolver(runtime, key, actor).pageSettings({ session: actor.session, body });
  const tool = ownValue(settings.tools, toolName) as Tool | undefined;
  if (tool?.pageAccess !== access || !tool?.execute) {
    throw refusal(
      'forbidden',
      `A page may not call "${toolName}" in this way. The tool needs pageAccess: '${access}' and an execute.`,
    );
  }
  const checked = await validate(tool.inputSchema, toJson(input));
  if (!checked.ok) {
    throw refusal('invalid_answer', `The input of "${toolName}" does not fit its schema: ${checked.message}`);
  }
  return { settings, tool };
}

/** Runs a query, records nothing, and gives its output. */
export async function queryTool(
  runtime: Runtime,
  key: ThreadKey,
  actor: Owner,
  request: PageRequest,
): Promise<unknown> {
  const { toolName, input } = request;
  const { settings } = await admit(runtime, key, actor, request, 'query');
  const chunks: UIMessageChunk[] = [];
  const write = (chunk: UIMessageChunk): void => {
    if (!('preliminary' in chunk)) chunks.push(chunk);
  };
  await makePageCall(
    settings,
    { toolCallId: crypto.randomUUID(), toolName, input },
    { ...detachedHost(runtime, key, actor.session), write },
  );

  const [part] = toolCallsOf(applyChunks({ id: '', role: 'assistant', parts: [] }, chunks));
  if (part?.state === 'output-available') return part.output;
  if (part?.state === 'output-error') throw refusal('tool_failed', part.errorText);
  if (part?.state === 'output-denied') {
    throw refusal('forbidden', part.approval.reason ?? `This call of "${toolName}" is not allowed.`);
  }
  throw refusal('forbidden', `This call of "${toolName}" needs approval or finishes later, so it cannot be a query.`);
}

/** Makes an action, once for each `id`. Gives its call's id at once, and a promise that it has ended or waits for somebody. */
export async function callTool(
  runtime: Runtime,
  key: ThreadKey,
  actor: Owner,
  request: PageRequest & { id: string; isKnown: boolean },
): Promise<{ toolCallId: string; done: Promise<void> }> {
  const { store } = runtime;
  const { id, toolName, input, body, isKnown } = request;
  const { settings, tool } = await admit(runtime, key, actor, request, 'action');
  const stored = await openThread(runtime, key, actor, () => readForCommand(store, key, { branch: {} }));
  if (!stored && isKnown) throw noThreadRefusal(key.id);
  const thread = stored ?? newThread(key);
  const draft = new Draft(thread);

  // The page does not choose it, since it is a key to the call in every thread.
  const toolCallId = await digest(['action', key.owner, key.id, id]);
  const branch = draft.pathTo(thread.row.headId).flatMap(({ message }) => draft.build(message.id)?.snapshot() ?? []);
  if (branch.flatMap(toolCallsOf).some((part) => part.toolCallId === toolCallId)) {
    return { toolCallId, done: Promise.resolve() };
  }
  const twin = openTwin(draft, toolName, input);
  if (twin) {
    await dispatch(runtime, key, actor, { type: 'repeatAction', id });
    return { toolCallId: twin.toolCallId, done: Promise.resolve() };
  }

  const call = { toolCallId, toolName, input };
  const withBody = (chunk: UIMessageChunk): UIMessageChunk =>
    chunk.type === 'tool-input-available' ? { ...chunk, serverData: { body: body as JSONObject } } : chunk;
  const action = new Action({
    runtime,
    thread,
    session: actor.session,
    toolCallId,
    review: (reviewed) => reviewCall(reviewed, { store, thread, tools: settings.tools, branch }),
    send: async (command) => (await dispatch(runtime, key, HANDLER, command)).thread,
    async add(chunks, worker) {
      const command = {
        type: 'addAction',
        id,
        call,
        title: tool.title,
        chunks: chunks.map(withBody),
        worker,
        isKnown,
      } as const;
      return (await dispatch(runtime, key, actor, command)).thread;
    },
  });
  return { toolCallId, done: action.perform((host) => makePageCall(settings, call, host)) };
}
