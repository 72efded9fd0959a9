// The handler's edge for the AI SDK's client, which posts its whole history and has neither queue nor command ids.
import { generateId, isSameJson, type UIMessage } from '#core';
import { digest } from '../digest.js';
import { admitFiles } from '../files/admit-files.js';
import { SettingsResolver } from '../handler/resolve-settings.js';
import type { Exchange } from '../http/exchange.js';
import { followRun } from '../http/follow-run.js';
import { parsePageInput } from '../http/parse-command.js';
import { busyRefusal, refusal } from '../refusal.js';
import { closingChunk } from '../run/close-run.js';
import { Follower, WHOLE_MESSAGE } from '../run/follower.js';
import type { ThreadKey } from '../store/chat-store.js';
import type { Command } from '../thread/commands/command.js';
import { attempt, openThread } from '../thread/dispatch.js';
import { newThread, pathTo, readForCommand } from '../thread/read-thread.js';
import { isRunning, liveRun, type Thread, type TreeMessage } from '../thread/thread.js';
import { nextChange } from '../thread/watch.js';
import { parseHistory, type PostedHistory } from './parse-history.js';

const BUSY_WAIT_MS = 60_000;

/** A request, with the names by which the thread may know it already. */
interface Posted extends PostedHistory {
  /** The same for the same request, other than a regenerate. */
  fingerprint: string;
  /** This client keeps a message's id when it is edited, so the new version is named after its content. */
  editedId: string | undefined;
}

/** A command or, for a request that was carried out before, the reply that it got and how much of that the client has. */
type Plan = Command | { type: 'replay'; reply: UIMessage; from: number };

/** A message may be new, an edit under the id of the old one, or a repeat of either. */
function planMessage(
  thread: Thread,
  branch: TreeMessage[],
  posted: Posted,
  message: UIMessage,
  replaces: string | undefined,
): Plan {
  const isEditInPlace = replaces === message.id && thread.messages.has(replaces);
  const ids = isEditInPlace ? [message.id, posted.editedId] : [message.id];
  const candidates = isEditInPlace ? branch : [...thread.messages.values()];
  const sent = candidates.find(
    (found) => ids.includes(found.message.id) && isSameJson(found.message.parts, message.parts),
  );
  if (sent) {
    const reply = branch.find(({ parentId }) => parentId === sent.message.id)?.message;
    if (!reply && !branch.includes(sent)) {
      throw refusal('already_answered', 'This message was answered in another version of the chat.');
    }
    return reply ? { type: 'replay', reply, from: 0 } : { type: 'regenerate', messageId: sent.message.id };
  }
  const isEdit = replaces !== undefined && thread.messages.has(replaces);
  const id = isEdit
    ? (ids.find((candidate) => candidate && !thread.messages.has(candidate)) ?? generateId())
    : message.id;
  return { type: 'send', message: { ...message, id }, replaces, answers: posted.answers };
}

function plan(thread: Thread, posted: Posted): Plan {
  const { message, messageId, answers } = posted;
  const branch = pathTo((id) => thread.messages.get(id), thread.row.headId);
  const { run } = thread.state;
  const head = branch.at(-1)?.message;
  if (head && run?.commandId === posted.fingerprint && run.messageId === head.id) {
    return { type: 'replay', reply: head, from: run.from };
  }
  if (!message) return posted.isRegenerate ? { type: 'regenerate', messageId } : { type: 'answer', answers };
  if (!posted.isRegenerate) return planMessage(thread, branch, posted, message, messageId);

  const ids = [message.id, posted.editedId];
  const position = branch.findIndex(
    (found) => ids.includes(found.message.id) && isSameJson(found.message.parts, message.parts),
  );
  // This client also regenerates to resend a message that was refused.
  if (position === -1) return planMessage(thread, branch, posted, message, message.id);
  return { type: 'regenerate', messageId: (branch[position + 1] ?? branch[position])?.message.id };
}

function replayResponse({ runtime }: Exchange, { row, state }: Thread, reply: UIMessage, from: number): Response {
  return runtime.readers.respond(row.owner, (sink) => {
    const follower = new Follower(sink, 'replay', 0, false);
    follower.sendFinished(
      reply,
      from,
      state.run?.messageId === reply.id ? closingChunk(state.run) : { type: 'finish' },
    );
    follower.close();
  });
}

/** Takes the intent from a whole history, and streams its run. During another reply, it waits for that. */
export async function postHistory(
  exchange: Exchange,
  key: ThreadKey,
  body: Record<string, unknown>,
): Promise<Response> {
  const { runtime, store, actor, request } = exchange;
  const history = parseHistory(body, runtime.limits.messageLength);
  const { message, messageId, isRegenerate } = history;
  const page = parsePageInput(body, runtime);
  const beforeSave = message && (await admitFiles(runtime, key, message));
  const editedId = message && (isRegenerate || messageId) ? await digest([message.id, message.parts]) : undefined;
  const posted = { ...history, editedId, fingerprint: isRegenerate ? generateId() : await digest(history) };
  const read = { branch: {}, messageIds: [message?.id, messageId, editedId].filter((id) => id !== undefined) };
  const resolver = new SettingsResolver(runtime, key, actor);

  for (const deadline = Date.now() + BUSY_WAIT_MS; ;) {
    const thread = (await openThread(runtime, key, actor, () => readForCommand(store, key, read))) ?? newThread(key);
    if (!thread.row.version && (history.length > 1 || !message)) {
      const advice =
        'The server does not take history from a browser. Store it with importThread from toolchat/server.';
      throw refusal('unknown_history', `The thread "${key.id}" is unknown. ${advice}`);
    }
    const live = liveRun(thread);
    if (live?.commandId === posted.fingerprint) return followRun(exchange, key, live, 0);
    const isTabRunning = [...thread.calls.values()].some(({ claim }) => isRunning(claim));
    if (live || (message && isTabRunning)) {
      if (Date.now() > deadline || request.signal.aborted) throw busyRefusal();
      await nextChange(store, key);
      continue;
    }

    const planned = plan(thread, posted);
    if (planned.type === 'replay') return replayResponse(exchange, thread, planned.reply, planned.from);
    const command = { ...planned, ...page, id: generateId(), fingerprint: posted.fingerprint };
    const outcome = await attempt(runtime, thread, actor, command, { beforeSave, resolver });
    if (outcome?.run) return followRun(exchange, key, outcome.run, planned.type === 'regenerate' ? WHOLE_MESSAGE : 0);
    if (outcome) throw busyRefusal();
  }
}
