import type { ReplyEnd, ToolSet, UIMessage } from '#core';
import type { StreamPart, TypedToolCall, TypedToolResult } from './parts.js';
import { closingPart, type FinishEvent, type Produced, type RunResult } from './results.js';
import { Loop } from './loop.js';
import { callsById, continuedReply, driveSigned, uiMessagesOf, type TextOptions } from './text-options.js';
import { replyEnd } from './reply-end.js';
import { PartLog } from './part-log.js';
import { uiMessageStreamResponse, type UIMessageStreamOptions } from '../ai-sdk/ui-message-stream.js';

type Promised<T> = { readonly [Key in keyof T]: Promise<T[Key]> };

/** A loop in progress. Iterate it for its parts. Its promises reject if it fails or is aborted. */
export interface StreamTextResult<Tools extends ToolSet = ToolSet>
  extends Promised<Produced<TypedToolCall<Tools>, TypedToolResult<Tools>>>, AsyncIterable<StreamPart<Tools>> {
  /** The same parts as iterating the result gives. */
  readonly fullStream: AsyncIterable<StreamPart<Tools>>;
  /** Only the text. It throws if the loop fails. */
  readonly textStream: AsyncIterable<string>;
  /** Keeps the loop going when its readers leave, and resolves when it ends, however it does. */
  consumeStream(): Promise<void>;
  /** The loop as a UI message stream, for `useChat`. */
  toUIMessageStreamResponse<Message extends UIMessage = UIMessage>(options?: UIMessageStreamOptions<Message>): Response;
}

function textOf(part: StreamPart): string | undefined {
  if (part.type === 'error') throw part.error;
  return part.type === 'text-delta' && part.text !== '' ? part.text : undefined;
}

class StreamingText implements StreamTextResult {
  readonly #log = new PartLog(() => this.#loop.stop('aborted', new DOMException('The reader left.', 'AbortError')));
  readonly #loop: Loop;
  readonly #options: TextOptions;
  readonly #ended: Promise<FinishEvent>;
  #end: ReplyEnd | undefined;

  constructor(options: TextOptions) {
    this.#options = options;
    this.#loop = new Loop(options, {
      abortSignal: options.abortSignal,
      emit: (part) => this.#log.push(part),
      continuedCalls: callsById(continuedReply(options)),
    });
    this.#log.push({ type: 'start' });
    this.#ended = driveSigned(this.#loop, options).then((event) => {
      this.#end = replyEnd(event, continuedReply(options));
      this.#log.push(closingPart(event));
      return event;
    });
  }

  [Symbol.asyncIterator](): AsyncIterator<StreamPart> {
    return this.#log.iterate((part) => part);
  }

  get fullStream(): AsyncIterable<StreamPart> {
    return this;
  }

  get textStream(): AsyncIterable<string> {
    return { [Symbol.asyncIterator]: () => this.#log.iterate(textOf) };
  }

  async consumeStream(): Promise<void> {
    this.#log.hold();
    await this.#ended;
  }

  toUIMessageStreamResponse<Message extends UIMessage>(options: UIMessageStreamOptions<Message> = {}): Response {
    const { messages } = this.#options;
    const startsMessage = !Array.isArray(messages) || this.#options.messages?.at(-1)?.role === 'user';
    const originalMessages = options.originalMessages ?? uiMessagesOf(this.#options);
    const untyped = { ...options, originalMessages } as UIMessageStreamOptions;
    return uiMessageStreamResponse({ loop: this.#loop, log: this.#log, startsMessage, end: () => this.#end }, untyped);
  }

  get text(): StreamTextResult['text'] {
    return this.#field('text');
  }

  get content(): StreamTextResult['content'] {
    return this.#field('content');
  }

  get steps(): StreamTextResult['steps'] {
    return this.#field('steps');
  }

  get toolCalls(): StreamTextResult['toolCalls'] {
    return this.#field('toolCalls');
  }

  get toolResults(): StreamTextResult['toolResults'] {
    return this.#field('toolResults');
  }

  get toolErrors(): StreamTextResult['toolErrors'] {
    return this.#field('toolErrors');
  }

  get toolApprovalRequests(): StreamTextResult['toolApprovalRequests'] {
    return this.#field('toolApprovalRequests');
  }

  get toolApprovalResponses(): StreamTextResult['toolApprovalResponses'] {
    return this.#field('toolApprovalResponses');
  }

  get sources(): StreamTextResult['sources'] {
    return this.#field('sources');
  }

  get finishReason(): StreamTextResult['finishReason'] {
    return this.#field('finishReason');
  }

  get maxStepsReached(): StreamTextResult['maxStepsReached'] {
    return this.#field('maxStepsReached');
  }

  get responseMessages(): StreamTextResult['responseMessages'] {
    return this.#field('responseMessages');
  }

  get usage(): StreamTextResult['usage'] {
    return this.#field('usage');
  }

  get warnings(): StreamTextResult['warnings'] {
    return this.#field('warnings');
  }

  async #field<Key extends keyof RunResult>(key: Key): Promise<RunResult[Key]> {
    this.#log.hold();
    const event = await this.#ended;
    if (event.outcome !== 'finished') throw event.error;
    return event[key];
  }
}

/**
 * Runs the same loop as `generateText`, and streams it. The loop starts at once.
 *
 * @example
 * return streamText({ model, tools, messages, abortSignal: request.signal }).toUIMessageStreamResponse();
 */
export function streamText<Tools extends ToolSet = ToolSet>(options: TextOptions<Tools>): StreamTextResult<Tools> {
  return new StreamingText(options as unknown as TextOptions) as unknown as StreamTextResult<Tools>;
}
