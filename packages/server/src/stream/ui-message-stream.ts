import { generateId } from '../../../core/src/id.js';
import { compact, toJson } from '../../../core/src/json.js';
import { InvalidToolApprovalSignatureError } from '../../../core/src/loop-errors.js';
import { MessageBuilder } from '../../../core/src/message/message-builder.js';
import type { FinishReason, UIMessageChunk } from '../../../core/src/message/ui-chunk.js';
import type { UIMessage } from '../../../core/src/message/ui-message.js';
import type { Awaitable } from '../../../core/src/tool/tool.js';
import { isClosingPart, type StreamPart } from '../loop/parts.js';
import type { Run } from '../loop/run.js';
import { createChunkWriter } from '../loop/to-ui-chunks.js';
import { createChunkMerger } from '../sse/chunk-merger.js';
import { eventStreamResponse } from '../sse/event-stream.js';
import { olderClientFilter } from '../sse/older-clients.js';
import type { PartLog } from './part-log.js';

/** The reply as the browser has it, however the run ended. */
export interface UIFinishEvent<Message extends UIMessage = UIMessage> {
  /** `originalMessages` with the reply. */
  messages: Message[];
  responseMessage: Message;
  /** The reply extends the last of `originalMessages`. */
  isContinuation: boolean;
  isAborted: boolean;
  finishReason: FinishReason | undefined;
}

/** The options of `toUIMessageStreamResponse`. */
export interface UIMessageStreamOptions<Message extends UIMessage = UIMessage> extends ResponseInit {
  /** The posted messages, for `onFinish`. Not needed if `streamText` got them as its `messages`. */
  originalMessages?: readonly Message[];
  generateMessageId?: () => string;
  /** Gives the message's `metadata`, at the start and at the finish. */
  messageMetadata?: (event: { part: Extract<StreamPart, { type: 'start' | 'finish' }> }) => Message['metadata'];
  /** Gives the text that the browser shows for a failed run. By default it tells nothing of the cause. */
  onError?: (error: unknown) => string;
  /** The place to save the reply. The response stays open until it is done. */
  onFinish?: (event: UIFinishEvent<Message>) => Awaitable<unknown>;
  /** Leaves out the chunks that an AI SDK 6 client fails on. */
  olderClients?: boolean;
}

export interface StreamSource {
  run: Run;
  log: PartLog;
  /** The model's history ends with a user message, so the reply is a new message. */
  startsMessage: boolean;
}

function hideError(error: unknown): string {
  return InvalidToolApprovalSignatureError.isInstance(error)
    ? 'The approval could not be verified, so its call did not run.'
    : 'The reply failed.';
}

/** Streams a run as UI chunks. When its last reader leaves, the run is aborted. */
export function uiMessageStreamResponse(
  { run, log, startsMessage }: StreamSource,
  options: UIMessageStreamOptions,
): Response {
  const { originalMessages, onFinish, onError = hideError, status, statusText, headers } = options;
  const last = originalMessages?.at(-1);
  const continued = last?.role === 'assistant' ? last : undefined;
  // A client that continues a message makes a second one if it is told any other id, so an unknown id is left out.
  const messageId = continued?.id ?? (last || startsMessage ? (options.generateMessageId ?? generateId)() : undefined);
  if (onFinish && !messageId) throw new TypeError('onFinish needs originalMessages, as this run continues a message.');
  const builder = onFinish && new MessageBuilder(continued ?? { id: messageId ?? '', role: 'assistant', parts: [] });

  /** The app's functions run inside the loop's own writes, which they must not break. */
  function guarded<T>(callback: () => T): T | undefined {
    try {
      return callback();
    } catch (error) {
      run.report({ error });
      return undefined;
    }
  }

  function frame(part: StreamPart): UIMessageChunk {
    if (part.type === 'error')
      return { type: 'error', errorText: guarded(() => onError(part.error)) ?? hideError(part.error) };
    if (part.type !== 'start' && part.type !== 'finish') return { type: 'abort' };
    const messageMetadata = guarded(() => toJson(options.messageMetadata?.({ part }))) ?? undefined;
    if (part.type === 'start') return compact({ type: 'start', messageId, messageMetadata });
    return compact({ type: 'finish', finishReason: part.finishReason, messageMetadata });
  }

  async function save(closing: UIMessageChunk): Promise<void> {
    if (!builder) return;
    builder.apply(closing);
    const responseMessage = builder.snapshot();
    const earlier = (continued ? originalMessages?.slice(0, -1) : originalMessages) ?? [];
    await onFinish?.({
      messages: [...earlier, responseMessage],
      responseMessage,
      isContinuation: continued !== undefined,
      isAborted: closing.type === 'abort',
      finishReason: closing.type === 'finish' ? closing.finishReason : undefined,
    });
  }

  return eventStreamResponse((sink) => {
    const filter = options.olderClients ? olderClientFilter() : undefined;
    const send = (chunk: UIMessageChunk): void => {
      for (const sent of filter?.(chunk) ?? [chunk]) sink.send(JSON.stringify(sent));
    };
    const merger = createChunkMerger((chunk) => {
      builder?.apply(chunk);
      send(chunk);
    });
    const write = createChunkWriter((chunk) => merger.push(chunk));

    // The closing chunk waits for the save, so that a client never acts on a reply that is not stored yet.
    async function close(closing: UIMessageChunk): Promise<void> {
      merger.flush();
      try {
        await save(closing);
        send(closing);
      } catch (error) {
        run.report({ error });
        send(frame({ type: 'error', error }));
      }
      sink.close();
    }

    return log.subscribe((part) => {
      if (part.type === 'start') merger.push(frame(part));
      else if (isClosingPart(part)) void close(frame(part));
      else write(part);
    });
  }, compact({ status, statusText, headers }));
}
