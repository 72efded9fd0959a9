import { isDataChunk, MessageBuilder } from '../../message/message-builder.js';
import { isToolchatData, type FinishReason } from '../../protocol/ui-chunk.js';
import type { RunStream } from '../backend.js';
import type { ChatEvent } from '../state/events.js';
import type { EffectContext } from '../store.js';
import { notify } from './notify.js';

/** What any other chunk counts as, in characters of text. */
const CHUNK_WEIGHT = 6;
/** Reading this many chunks takes cold code several milliseconds. */
const MANY_CHUNKS = 200;

/** Builds a run's reply from its stream. The reducer gets the reply as often as it is drawn, and not for each chunk. */
export async function readRun(
  { publisher, dispatch, dispatchLazily, getOptions }: EffectContext,
  runId: string,
  stream: RunStream,
  signal: AbortSignal,
): Promise<void> {
  let builder: MessageBuilder | undefined;
  let hasContent = false;
  let finishReason: FinishReason | undefined;
  let undrawn = 0;
  let drawn = publisher.state;
  const written = (): ChatEvent => ({ type: 'written', runId, message: builder!.snapshot(), hasContent, finishReason });

  for await (const update of stream) {
    if (signal.aborted) return;
    if ('page' in update) return dispatch({ type: 'page', page: update.page });
    if (update.from) builder = new MessageBuilder(update.from);
    if (!builder) continue;
    if (drawn !== publisher.state) undrawn = 0;
    drawn = publisher.state;
    let hasCalls = false;

    for (const chunk of update.chunks) {
      builder.apply(chunk);
      if ('delta' in chunk) {
        undrawn += chunk.delta.length;
        hasContent = true;
      } else {
        const { type } = chunk;
        const isOwnData = isToolchatData(chunk);
        undrawn += CHUNK_WEIGHT;
        hasContent ||= type !== 'start' && type !== 'start-step' && !isOwnData;
        hasCalls ||= isOwnData || (type.startsWith('tool-') && type !== 'tool-input-delta');
        if (type === 'finish') finishReason = chunk.finishReason;
        if (isDataChunk(chunk) && !isOwnData) notify(getOptions().onData, chunk);
      }
      if (undrawn < publisher.sliceLength) continue;
      undrawn = 0;
      dispatchLazily(written);
      await publisher.breathe();
      if (signal.aborted) return;
    }
    if (hasCalls && update.chunks.length > MANY_CHUNKS) {
      await publisher.endTask();
      if (signal.aborted) return;
    }
    dispatchLazily(written);
    // A call that has changed may give the effects something to do.
    if (hasCalls) dispatch(written());
  }
}
