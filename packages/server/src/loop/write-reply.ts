import { infoChunk, toJson } from '#core';
import { FAILURE_TEXT } from '../model/failure.js';
import { driveLoop } from './drive-loop.js';
import type { LoopHost, ReplyResult, ReplyTask } from './loop-host.js';
import { Loop } from './loop.js';
import type { StreamPart } from './parts.js';
import { replyEnd } from './reply-end.js';
import type { ReplySettings } from './reply-settings.js';
import { closingPart } from './results.js';
import { storedInput } from './stored-input.js';
import { callsById } from './text-options.js';
import { storedChunks } from './to-ui-chunks.js';

/** Drives the loop on a stored thread, whose history is trusted. Never rejects. */
export async function writeReply(settings: ReplySettings, task: ReplyTask, host: LoopHost): Promise<ReplyResult> {
  const { reply, abortSignal, isWaiting } = task;
  const emit = storedChunks(host.write);
  const loop = new Loop(settings, { host, task, abortSignal, emit, continuedCalls: callsById(reply) });

  function writeMetadata(part: StreamPart): void {
    if (isWaiting || !settings.messageMetadata || (part.type !== 'start' && part.type !== 'finish')) return;
    try {
      const messageMetadata = toJson(settings.messageMetadata({ part, ...loop.origin }));
      if (messageMetadata !== null) host.write({ type: 'message-metadata', messageMetadata });
    } catch (error) {
      loop.report({ error });
    }
  }

  const event = await driveLoop(loop, () => {
    if (reply.info?.end && !isWaiting) host.write(infoChunk({ end: null }));
    writeMetadata({ type: 'start' });
    return storedInput(loop, settings, task, host);
  });
  writeMetadata(closingPart(event));
  return {
    finishReason: event.steps.at(-1)?.finishReason,
    end: replyEnd(event, reply),
    ...(event.outcome === 'failed' && { error: { code: loop.failureCode, message: FAILURE_TEXT[loop.failureCode] } }),
  };
}
