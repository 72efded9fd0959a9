import {
  compact,
  generateId,
  infoChunk,
  InvalidToolApprovalSignatureError,
  MessageBuilder,
  toJson,
  withInfo,
  type Awaitable,
  type FinishReason,
  type ReplyEnd,
  type UIMessage,
  type UIMessageChunk,
} from '#core';
import { isClosingPart, type StreamPart } from '../loop/parts.js';
import type { Loop } from '../loop/loop.js';
import { ChunkConverter } from '../loop/to-ui-chunks.js';
import { FAILURE_TEXT } from '../model/failure.js';
import { ChunkMerger } from '../run/chunk-merger.js';
import { eventStreamResponse, type EventSink } from '../http/event-stream.js';
import { olderClientFilter } from './older-clients.js';
import type { PartLog } from '../loop/part-log.js';

/** The reply as the browser has it, however the loop ended. */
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
  /** Gives the text that the browser shows for a failed run. By default it names only the kind of failure. */
  onError?: (error: unknown) => string;
  /** The place to save the reply. The response stays open until it is done. */
  onFinish?: (event: UIFinishEvent<Message>) => Awaitable<unknown>;
  /** Leaves out the chunks that an AI SDK 6 client fails on. */
  olderClients?: boolean;
}

export interface StreamSource {
  loop: Loop;
  log: PartLog;
  /** How the reply ended, once the closing part has come. */
  end: () => ReplyEnd | undefined;
  /** The model's history ends with a user message, so the reply is a new message. */
  startsMessage: boolean;
}

function hideError(error: unknown, { failureCode }: Loop): string {
  if (failureCode !== 'run_failed') return FAILURE_TEXT[failureCode];
  return InvalidToolApprovalSignatureError.isInstance(error)
    ? 'The approval could not be verified, so its call did not run.'
    : 'The reply failed.';
}

/** Which message a loop writes. */
interface Target {
  /** The last of `originalMessages`, if the loop extends it. */
  continued: UIMessage | undefined;
  messageId: string | undefined;
}

function targetOf(
  { originalMessages, generateMessageId = generateId }: UIMessageStreamOptions,
  startsMessage: boolean,
): Target {
  const last = originalMessages?.at(-1);
  if (last?.role === 'assistant') return { continued: last, messageId: last.id };
  // A client that continues a message makes a second one if it is told any other id, so an unknown id is left out.
  return { continued: undefined, messageId: last || startsMessage ? generateMessageId() : undefined };
}

/** Writes a loop's parts to one response. */
class ResponseWriter {
  readonly #converter = new ChunkConverter();
  readonly #filter: ReturnType<typeof olderClientFilter> | undefined;
  readonly #builder: MessageBuilder | undefined;
  readonly #merger = new ChunkMerger((chunk) => {
    this.#builder?.apply(chunk);
    this.#send(chunk);
  });

  constructor(
    private readonly loop: Loop,
    private readonly end: StreamSource['end'],
    private readonly options: UIMessageStreamOptions,
    private readonly target: Target,
    private readonly sink: EventSink,
  ) {
    const { continued, messageId = '' } = target;
    if (options.olderClients) this.#filter = olderClientFilter();
    if (options.onFinish) {
      this.#builder = new MessageBuilder(continued ?? { id: messageId, role: 'assistant', parts: [] });
    }
  }

  write(part: StreamPart): void {
    if (isClosingPart(part)) return void this.#close(this.#frame(part));
    const chunk = part.type === 'start' ? this.#frame(part) : this.#converter.toChunk(part);
    if (chunk) this.#merger.push(chunk);
  }

  #send(chunk: UIMessageChunk): void {
    for (const sent of this.#filter?.(chunk) ?? [chunk]) this.sink.send(JSON.stringify(sent));
  }

  /** The app's functions run inside the loop's own writes, which they must not break. */
  #guarded<T>(callback: () => T): T | undefined {
    try {
      return callback();
    } catch (error) {
      this.loop.report({ error });
      return undefined;
    }
  }

  #frame(part: StreamPart): UIMessageChunk {
    const { onError } = this.options;
    if (part.type === 'error') {
      return {
        type: 'error',
        errorText: this.#guarded(() => onError?.(part.error)) ?? hideError(part.error, this.loop),
      };
    }
    if (part.type !== 'start' && part.type !== 'finish') return { type: 'abort' };
    const messageMetadata = this.#guarded(() => toJson(this.options.messageMetadata?.({ part }))) ?? undefined;
    if (part.type === 'start') return compact({ type: 'start', messageId: this.target.messageId, messageMetadata });
    return compact({ type: 'finish', finishReason: part.finishReason, messageMetadata });
  }

  async #save(closing: UIMessageChunk): Promise<void> {
    if (!this.#builder) return;
    const { originalMessages = [], onFinish } = this.options;
    const isContinuation = this.target.continued !== undefined;
    this.#builder.apply(closing);
    const end = this.end();
    const reply = this.#builder.snapshot();
    const responseMessage = end || reply.info?.end ? withInfo(reply, { end: end ?? null }) : reply;
    await onFinish?.({
      messages: [...(isContinuation ? originalMessages.slice(0, -1) : originalMessages), responseMessage],
      responseMessage,
      isContinuation,
      isAborted: closing.type === 'abort',
      finishReason: closing.type === 'finish' ? closing.finishReason : undefined,
    });
  }

  /** The closing chunk waits for the save, so that a client never acts on a reply that is not stored yet. */
  async #close(closing: UIMessageChunk): Promise<void> {
    this.#merger.flush();
    // A client can tell the other ends from the closing chunk.
    const end = this.end();
    if (end === 'max-steps' || end === 'empty') this.#send(infoChunk({ end }));
    try {
      await this.#save(closing);
      this.#send(closing);
    } catch (error) {
      this.loop.report({ error });
      this.#send(this.#frame({ type: 'error', error }));
    }
    this.sink.close();
  }
}

/** Streams a loop as UI chunks. When its last reader leaves, the loop is aborted. */
export function uiMessageStreamResponse(
  { loop, log, startsMessage, end }: StreamSource,
  options: UIMessageStreamOptions,
): Response {
  const { onFinish, status, statusText, headers } = options;
  const target = targetOf(options, startsMessage);
  if (onFinish && !target.messageId) {
    throw new TypeError('onFinish needs originalMessages, as this run continues a message.');
  }
  return eventStreamResponse(
    (sink) => log.subscribe(new ResponseWriter(loop, end, options, target, sink)),
    compact({ status, statusText, headers }),
  );
}
