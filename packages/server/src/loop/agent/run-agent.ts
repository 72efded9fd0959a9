import {
  callInfoChunk,
  finishedAgentParts,
  isDataChunk,
  isSettled,
  ToolError,
  toolCallsOf,
  type ReplyEnd,
  type UIMessage,
  type UIMessageChunk,
} from '#core';
import { FAILURE_TEXT } from '../../model/failure.js';
import { keptData } from '../../prompt/kept-data.js';
import { pairCalls } from '../../prompt/pair-calls.js';
import { chunkForBrowser } from '../../thread/page.js';
import type { Call } from '../call.js';
import { driveLoop } from '../drive-loop.js';
import { waitsForOthers } from '../due-calls.js';
import type { LoopHost } from '../loop-host.js';
import { GrowingList, type LoopInput } from '../loop-input.js';
import { Loop } from '../loop.js';
import { replyEnd } from '../reply-end.js';
import type { FinishEvent } from '../results.js';
import { storedInput } from '../stored-input.js';
import { callsById } from '../text-options.js';
import { AGENT_CHUNK, storedChunks } from '../to-ui-chunks.js';
import { agentReport, CUT_SHORT, endAbandoned } from './agent-report.js';
import { settingsWithin, type AgentSettings } from './agent-settings.js';
import { AgentWriter } from './agent-writer.js';

const MAX_DEPTH = 3;

const NO_ANSWER: Record<Exclude<ReplyEnd, 'failed'>, string> = {
  stopped: CUT_SHORT,
  length: "The sub-agent's answer passed its length limit.",
  refused: "The sub-agent's model refused the task.",
  empty: 'The sub-agent gave no answer.',
  'max-steps': 'The sub-agent used up its steps before it had finished.',
};

/** What the sub-agent of a call has done in earlier runs. */
function replySoFar({ part: { toolCallId }, scope }: Call): UIMessage {
  const outer = scope.loop.environment.task?.reply;
  const serverData = outer && keptData(outer)[`agent:${toolCallId}`];
  const parts = finishedAgentParts(outer?.parts ?? [], toolCallId);
  return { id: toolCallId, role: 'assistant', info: { serverData }, parts };
}

/** Without a host, a chunk travels as a data part, which the UI stream unwraps. */
function writeTo(loop: Loop, chunk: UIMessageChunk): void {
  const { host } = loop.environment;
  if (host) return host.write(chunk);
  const shown = chunkForBrowser(chunk);
  const isForApp = isDataChunk(chunk) && !chunk.type.startsWith('data-toolchat-');
  if (shown) loop.emit(isForApp ? chunk : { type: AGENT_CHUNK, transient: true, data: shown });
}

function hostWithin(outer: LoopHost, writer: AgentWriter, agentPath: string[]): LoopHost {
  return {
    ...outer,
    write: writer.write,
    // Its only earlier message is its task, which is not stored.
    amend: () => {},
    review: (call) => outer.review({ agentPath, ...call }),
    writeLateResult: (chunk) => outer.writeLateResult(writer.mark(chunk)),
  };
}

async function inputOf(loop: Loop, text: string): Promise<LoopInput> {
  const { host, task } = loop.environment;
  if (host && task) return storedInput(loop, loop.settings, task, host);
  const history = pairCalls([{ role: 'user', content: text }]);
  return { history, messages: new GrowingList(history.messages) };
}

/** Gives the call the sub-agent's answer, or an error. It stays open while a call of the sub-agent's is. */
function conclude(call: Call, inner: Loop, event: FinishEvent, writer: AgentWriter): void {
  const { halt, environment } = call.scope.loop;
  const reply = writer.end();
  // Only the host knows what outlives a stop, and what the next run goes on from.
  if (halt && environment.host) return;
  if (event.outcome === 'finished' && !toolCallsOf(reply).every(isSettled)) return;

  const end = replyEnd(event, reply) ?? (event.text.trim() ? undefined : 'empty');
  if (!end) return call.settle(call.resultPart(event.text));
  for (const chunk of endAbandoned(reply.parts)) writer.write(chunk);
  const cause = end === 'failed' ? `The sub-agent failed. ${FAILURE_TEXT[inner.failureCode]}` : NO_ANSWER[end];
  const report = agentReport(cause, writer.end().parts);
  if (end === 'stopped') call.abandon('stopped', report);
  else call.fail(new ToolError(report));
}

/** Runs the sub-agent of a call from its finished steps, until it has answered or must wait. Never rejects. */
export async function runAgent(call: Call, own: AgentSettings, text: string): Promise<void> {
  const { loop } = call.scope;
  const { toolCallId, toolName } = call.part;
  const outer = loop.environment;
  const agentPath = [...(outer.agent?.path ?? []), toolName];
  if (agentPath.length > MAX_DEPTH) {
    const chain = agentPath.join(' > ');
    return call.fail(new ToolError(`Sub-agents go at most ${MAX_DEPTH} deep, so this one did not run: ${chain}.`));
  }
  call.addInfo({ agent: 'begun' });
  loop.emit(callInfoChunk(toolCallId, { agent: 'begun' }));

  const reply = replySoFar(call);
  const writer = new AgentWriter(reply, toolCallId, agentPath, (chunk) => writeTo(loop, chunk));
  const decidedCalls = outer.task?.decidedCalls ?? [];
  const inner = new Loop(settingsWithin(loop, own), {
    agent: { caller: loop, path: agentPath },
    emit: storedChunks(writer.write),
    continuedCalls: callsById(reply),
    host: outer.host && hostWithin(outer.host, writer, agentPath),
    task: {
      history: [{ id: 'task', role: 'user', parts: [{ type: 'text', text }] }],
      reply,
      decidedCalls,
      isWaiting: waitsForOthers(reply, decidedCalls),
      abortSignal: loop.signal,
    },
  });
  const unsubscribe = loop.whenHalted(() => inner.stop('aborted', loop.halt?.error));
  const event = await driveLoop(inner, () => inputOf(inner, text));
  unsubscribe();
  conclude(call, inner, event, writer);
}
