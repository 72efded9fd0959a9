import { isSettled } from '../call/tool-states.js';
import type { Backend, BackendHost, BackendResponse, Command } from '../client/backend.js';
import { answersAt, isLive, storedCalls } from '../client/state/select.js';
import type { Change } from '../client/state/state.js';
import { hasCode } from '../errors.js';
import { interrupted } from '../protocol/read-events.js';
import { callHandler, inTime, readJson, resolveBody, threadPath } from '../protocol/request.js';
import type { ConnectionOptions } from '../protocol/transport.js';
import type { CommandBody, PostedCommand, RecallBody, RecallResult, StopBody, ThreadPage } from '../protocol/wire.js';
import { followRun, isPageChunk, readOpeningResponse, type RunSource } from './follow-run.js';
import { handlerReader, readPage, unlessNotFound } from './handler-reader.js';

/** The person is kept waiting for a recall, with their command neither sent nor failed. */
const RECALL_LIMIT_MS = 10_000;

function postedCommand({ id, outgoing, answers }: Command): PostedCommand {
  const intent = outgoing?.intent;
  if (!intent) return answers.length > 0 ? { id, type: 'answer', answers } : { id, type: 'advance' };
  if (intent.type === 'regenerate') return { id, type: 'regenerate', messageId: intent.messageId, answers };
  return intent.type === 'send' ? { id, ...intent, answers } : { id, ...intent };
}

/** The client of `createChatHandler`, which keeps the thread. */
export function handlerBackend({ getState, getOptions }: BackendHost<ConnectionOptions>): Backend {
  const { call, sinceRevision, load, loadOlder } = handlerReader({ getState, getOptions });

  const source = (signal: AbortSignal): RunSource => ({
    signal,
    load: () => load(signal),
    storedReply: (messageId) => getState().thread.messages.findLast(({ id }) => id === messageId),
    connect: (lastEventId) => call('/stream', { signal }, lastEventId ? { 'last-event-id': lastEventId } : {}),
  });

  async function send(command: Command, signal: AbortSignal): Promise<BackendResponse> {
    const { options, pageTools } = command;
    const { id = '', thread } = getState();
    const body: CommandBody = { id, command: postedCommand(command), revision: thread.revision, pageTools };
    const json = { ...(await resolveBody(getOptions(), options)), ...body };
    const response = await inTime(callHandler(getOptions(), '', { json, signal }, options));
    return readResponse(response, signal);
  }

  /** A page alone, or the stream of a run, which opens with one. */
  async function readResponse(response: Response, signal: AbortSignal): Promise<BackendResponse> {
    if (response.headers.get('content-type')?.includes('json')) return { page: await readPage(response) };

    const batches = readOpeningResponse(response, signal);
    const { value: first } = await batches.next();
    const opening = first?.events.shift();
    if (!first || !opening || !isPageChunk(opening) || !opening.data.run) throw interrupted();
    const { run, messages } = opening.data;
    const reply = messages.findLast((message) => message.id === run.messageId);
    return { page: opening.data, stream: followRun(run, source(signal), { reply, first, batches }) };
  }

  /** The branch from its end back to a message, so that the version that was chosen appears in its place. */
  async function loadBackTo(messageId: string): Promise<ThreadPage> {
    let page = await readPage(await call(''));
    for (let oldest = page; page.cursor !== undefined && !oldest.messages.some(({ id }) => id === messageId);) {
      oldest = await loadOlder(page.cursor);
      const messages = [...oldest.messages, ...page.messages];
      page = { ...page, messages, cursor: oldest.cursor, branches: { ...oldest.branches, ...page.branches } };
    }
    return page;
  }

  async function makeChange(change: Change, signal: AbortSignal): Promise<BackendResponse> {
    if ('branch' in change || 'revokeAllowance' in change) {
      await call('', { method: 'PATCH', json: change });
      return 'branch' in change ? { page: await loadBackTo(change.branch) } : {};
    }
    if ('rate' in change) {
      const json = { feedback: change.feedback, revision: getState().thread.revision };
      return readResponse(await call(`/messages${threadPath(change.rate)}/feedback`, { json, signal }), signal);
    }
    const [method, path] =
      'withdraw' in change
        ? ['DELETE', `/queue${threadPath(change.withdraw)}`]
        : ['POST', `/calls${threadPath(change.cancel)}/cancel`];
    try {
      return await readResponse(await call(path + sinceRevision(), { method, signal }), signal);
    } catch (error) {
      // It came too late, and the thread will show why.
      if (hasCode(error, 'not_found', 'already_answered')) return {};
      throw error;
    }
  }

  async function stop(): Promise<undefined> {
    const state = getState();
    const answers = answersAt(state, 'held').filter((answer) => 'toolCallId' in answer);
    if (!isLive(state) && answers.length === 0 && storedCalls(state).every(isSettled)) return;
    await call('/stop', { json: { runId: state.thread.run?.id, answers } satisfies StopBody }).catch(unlessNotFound);
  }

  return {
    isReadyForAnswers: () => true,
    send,
    load,
    stop,
    remote: {
      follow: (run, signal) => followRun(run, source(signal)),
      change: makeChange,

      async recall(commandIds) {
        const asking = call('/recall', { json: { commandIds } satisfies RecallBody }).catch(unlessNotFound);
        const response = await inTime(asking, RECALL_LIMIT_MS);
        return response ? (await readJson<RecallResult>(response)).arrived : [];
      },

      async claim(toolCallId, json) {
        const response = await call(`/calls${threadPath(toolCallId)}/claim`, {
          json,
          keepalive: json.state === 'lost',
        });
        return (await readJson<{ leaseMs: number }>(response)).leaseMs;
      },
    },
  };
}
