import type { ToolSet, UIMessage, UIMessageChunk } from 'toolchat';
import { scriptedModel, type Script } from 'toolchat/testing';
import { toolCallsOf, withInfo } from '#core';
import type { LoopHost } from '../loop-host.js';
import type { ReplySettings } from '../reply-settings.js';
import { writeReply } from '../write-reply.js';
import { toMessage, userSays } from './fixtures.js';

interface Turn extends Partial<ReplySettings> {
  continued?: UIMessage;
  history?: UIMessage[];
  host?: Partial<LoopHost>;
  abortSignal?: AbortSignal;
  isWaiting?: boolean;
  older?: UIMessage[];
}

const limits = { filesPerCall: 20, fileBytesPerCall: 20_000_000, fileTextLength: 200_000 };

/** Writes one reply, as a run would have it written. `branch` is the history with its amendments, and the reply. */
export async function turn(script: Script, tools: ToolSet, options: Turn = {}) {
  const { continued, host, history = [userSays('Go')], abortSignal = new AbortController().signal, ...rest } = options;
  const chunks: UIMessageChunk[] = [];
  const model = scriptedModel(script);
  const id = history.length > 1 ? `reply-to-${history.at(-1)?.id}` : 'reply';
  const reply = continued ?? { id, role: 'assistant', parts: [] };
  const open = toolCallsOf(reply);
  let amended = history;
  const result = await writeReply(
    { model, tools, onError() {}, ...rest },
    {
      history,
      reply,
      decidedCalls: open.filter(({ state }) => state === 'approval-responded').map(({ toolCallId }) => toolCallId),
      older: options.older,
      isWaiting:
        options.isWaiting ??
        open.some(
          ({ state, providerExecuted }) =>
            state === 'approval-requested' || (state === 'input-available' && !providerExecuted),
        ),
      abortSignal,
    },
    {
      user: 'ada',
      session: { id: 'ada' },
      threadId: 'thread',
      messageId: reply.id,
      files: { threadId: 'thread', limits, getFile: async () => undefined },
      branch: () => [...history, toMessage(chunks, reply)],
      write: (chunk) => chunks.push(chunk),
      amend: (messageId, change) => (amended = amended.map((it) => (it.id === messageId ? withInfo(it, change) : it))),
      claim: async () => {},
      review: async () => undefined,
      writeLateResult() {},
      ...host,
    },
  );
  const message = withInfo(toMessage(chunks, reply), { end: result.end });
  return { result, model, chunks, message, calls: toolCallsOf(message), branch: [...amended, message] };
}
