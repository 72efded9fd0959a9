import { infoChunk, isSideCall, toolCallsOf } from '#core';
import { resolveFiles } from '../files/resolve-files.js';
import { LEAST_WINDOW_TOKENS } from '../prompt/compactor.js';
import { toCall, toDecidedCall } from '../prompt/convert-tool-part.js';
import { keepEntry, keptData, type Amend } from '../prompt/kept-data.js';
import { Transcript } from '../prompt/transcript.js';
import { dueAgents } from './due-calls.js';
import type { LoopHost, ReplyTask } from './loop-host.js';
import type { LoopInput } from './loop-input.js';
import type { Loop } from './loop.js';
import type { ReplySettings } from './reply-settings.js';
import { checkModel, checkRange } from './settings.js';
import { StoredMessages } from './stored-messages.js';

/** What the loop begins with on a stored thread. */
export async function storedInput(
  loop: Loop,
  settings: ReplySettings,
  task: ReplyTask,
  host: LoopHost,
): Promise<LoopInput> {
  const { reply, isWaiting } = task;
  const { tools, maxToolResultLength, model, compaction } = settings;
  if (compaction) {
    checkModel(compaction.model ?? model);
    checkRange('compaction.contextWindow', compaction.contextWindow, LEAST_WINDOW_TOKENS);
  }
  const amend: Amend = (id, change) => (id === reply.id ? host.write(infoChunk(change)) : host.amend(id, change));
  const agents = dueAgents(reply, task.decidedCalls).map(toCall);
  const decided = toolCallsOf(reply)
    .filter((part) => task.decidedCalls.includes(part.toolCallId) && !isSideCall(part))
    .flatMap((part) => toDecidedCall(part) ?? []);
  const decidedIds = new Set([...agents, ...decided.map(({ call }) => call)].map(({ toolCallId }) => toolCallId));

  const start = Math.max(
    [...task.history, reply].findLastIndex((message) => keptData(message).summary),
    0,
  );
  const history = await resolveFiles(host.files, task.history.slice(start), {
    model,
    amend,
  });
  const transcript = new Transcript({
    tools,
    maxToolResultLength,
    amend,
    decidedIds,
    replyId: reply.id,
    onReopened(toolCallId) {
      if (!isWaiting) amend(reply.id, keepEntry(`read:${toolCallId}`, null));
    },
  });
  await transcript.load(history, reply, [...(task.older ?? []), ...task.history.slice(0, start)]);
  const messages = new StoredMessages(loop, settings, { transcript, history, reply, amend });
  return { history: { ...transcript.paired, decided, agents }, messages, isWaiting };
}
