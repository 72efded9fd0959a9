import { ChatError } from '../errors.js';
import { generateId } from '../id.js';
import { isDataChunk, type MessageBuilder } from '../message/message-builder.js';
import { isClosingChunk, type UIMessageChunk } from '../protocol/ui-chunk.js';
import type { ChunkStream } from './backend.js';
import type { Conversation } from './conversation.js';
import { notify } from './notify.js';

/** What any other chunk counts as, in characters of text. */
const CHUNK_WEIGHT = 16;

export interface ReplyEvents {
  /** The first chunk has come. Gives whether the stream adds to the last message, and does not begin one. */
  onOpen(): boolean;
  /** Some chunks have been applied. `hasCalls` is true if any changed the state of a call. */
  onProgress(hasCalls: boolean): void;
  onClose(closing: UIMessageChunk): void;
}

/** Applies a stream to the conversation. */
export async function readReply(conversation: Conversation, stream: ChunkStream, events: ReplyEvents): Promise<void> {
  const { publisher } = conversation;
  let builder: MessageBuilder | undefined;
  let undrawn = 0;
  let drawn = publisher.state;

  function begin([first]: UIMessageChunk[], isReplay: boolean | undefined): MessageBuilder {
    const isContinuation = !builder && events.onOpen() && !isReplay;
    const last = conversation.history.at(-1);
    if (isContinuation && last?.role === 'assistant') return conversation.beginReply(last);
    const id = (first?.type === 'start' && first.messageId) || builder?.snapshot().id || generateId();
    return conversation.beginReply({ id, role: 'assistant', parts: [] });
  }

  for await (const { chunks, isReplay } of stream) {
    if (!builder || isReplay) builder = begin(chunks, isReplay);
    if (drawn !== publisher.state) undrawn = 0;
    drawn = publisher.state;
    let hasCalls = false;

    for (const chunk of chunks) {
      builder.apply(chunk);
      if (chunk.type !== 'start' && chunk.type !== 'start-step') conversation.status = 'streaming';
      if ('delta' in chunk) undrawn += chunk.delta.length;
      else {
        undrawn += CHUNK_WEIGHT;
        hasCalls ||= chunk.type.startsWith('tool-') && chunk.type !== 'tool-input-delta';
        if (isDataChunk(chunk)) notify(conversation.options.onData, chunk);
        if (isClosingChunk(chunk)) events.onClose(chunk);
        if (chunk.type === 'error') throw new ChatError('run_failed', chunk.errorText);
      }
      if (undrawn < publisher.sliceLength) continue;
      undrawn = 0;
      await publisher.breathe();
    }
    events.onProgress(hasCalls);
  }
}
