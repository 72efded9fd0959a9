import { postHistory } from '../../ai-sdk/post-history.js';
import { admitFiles } from '../../files/admit-files.js';
import type { ThreadKey } from '../../store/chat-store.js';
import type { Command } from '../../thread/commands/command.js';
import { dispatch } from '../../thread/dispatch.js';
import { toCommandPage } from '../../thread/page.js';
import { liveRun } from '../../thread/thread.js';
import { bodyOf, emptyResponse, jsonResponse, type Exchange } from '../exchange.js';
import { asArray, asId, asRevision, asString, optional } from '../fields.js';
import { followRun } from '../follow-run.js';
import { answerList, parseCommand, parseOutputAnswer } from '../parse-command.js';
import { forTodaysTools } from '../thread-page.js';
import { generateId, type RecallResult } from '#core';
import { tabLeaseMs } from '../../thread/commands/claim.js';

/** Answers with the stream of the run that a command began, or else with what has changed since `revision`. */
export async function respondTo(
  exchange: Exchange,
  key: ThreadKey,
  command: Command,
  revision: number | undefined,
): Promise<Response> {
  const { runtime, actor } = exchange;
  const beforeSave = command.type === 'send' ? await admitFiles(runtime, key, command.message) : undefined;
  const { thread, run } = await dispatch(runtime, key, actor, command, { changedAfter: revision, beforeSave });
  const page = await forTodaysTools(exchange, thread, toCommandPage(thread, revision));
  const live = liveRun(thread);
  const followed = run ?? (live?.commandId === command.id ? live : undefined);
  return followed ? followRun(exchange, key, followed, 0, page) : jsonResponse(page);
}

/** `POST /`: takes a command, or the AI SDK's whole history. */
export async function postCommand(exchange: Exchange): Promise<Response> {
  const posted = await bodyOf(exchange);
  const key = { owner: exchange.actor.session.id, id: asId(posted.id, 'The thread id') };
  if (posted.messages != null && !exchange.isOwnClient) return postHistory(exchange, key, posted);
  const command = parseCommand(posted, exchange.runtime);
  return respondTo(exchange, key, command, optional(asRevision, posted.revision, 'revision'));
}

/** `DELETE /:id/queue/:messageId`: takes back a queued message. */
export function deleteQueued(exchange: Exchange, key: ThreadKey, messageId: string): Promise<Response> {
  const revision = optional(asRevision, exchange.query.get('revision'), 'revision');
  return respondTo(exchange, key, { type: 'withdraw', id: generateId(), messageId }, revision);
}

/** `POST /:id/calls/:callId/cancel`: withdraws a request from its approvers, or stops a deferred call. */
export function postCancel(exchange: Exchange, key: ThreadKey, toolCallId: string): Promise<Response> {
  const revision = optional(asRevision, exchange.query.get('revision'), 'revision');
  return respondTo(exchange, key, { type: 'cancel', id: generateId(), toolCallId }, revision);
}

/** `POST /:id/recall`: says which commands have arrived, and makes sure that the others never will. */
export async function postRecall(exchange: Exchange, key: ThreadKey): Promise<Response> {
  const commandIds = asArray((await bodyOf(exchange)).commandIds, 'commandIds').map((id) => asId(id, "A command's id"));
  const { thread } = await dispatch(exchange.runtime, key, exchange.actor, { type: 'recall', commandIds });
  return jsonResponse({ arrived: commandIds.filter((id) => thread.state.done.includes(id)) } satisfies RecallResult);
}

/** `POST /:id/stop`: cancels the named run, or else the latest, and ends the calls that it left open. */
export async function postStop(exchange: Exchange, key: ThreadKey): Promise<Response> {
  const body = await bodyOf(exchange);
  const runId = optional(asString, body.runId, 'runId');
  const answers = answerList(body.answers).map(parseOutputAnswer);
  await dispatch(exchange.runtime, key, exchange.actor, { type: 'stop', runId, answers });
  return emptyResponse();
}

/** `POST /:id/calls/:callId/claim`: gives one tab the right to run a browser tool. */
export async function postClaim(exchange: Exchange, key: ThreadKey, toolCallId: string): Promise<Response> {
  const { runtime, actor } = exchange;
  const body = await bodyOf(exchange);
  const tab = optional(asId, body.tab, 'tab') ?? generateId();
  const state = body.state === 'waiting' || body.state === 'lost' ? body.state : 'running';
  await dispatch(runtime, key, actor, { type: 'claim', toolCallId, tab, state });
  return jsonResponse({ leaseMs: tabLeaseMs(runtime.leaseMs) });
}
