import { EventType, type TextOptions } from '@tanstack/ai';
import { BaseTextAdapter } from '@tanstack/ai/adapters';
import type { DefaultMessageMetadataByModality } from '@tanstack/ai';
import { deltas, pacer, type Reply } from './reply.js';

type Base = BaseTextAdapter<'mock', object, ['text'], DefaultMessageMetadataByModality>;

/** A model for TanStack AI that says `reply` once. */
export class ReplyAdapter extends BaseTextAdapter<'mock', object, ['text'], DefaultMessageMetadataByModality> {
  readonly name = 'bench';
  #calls = 0;

  constructor(private readonly reply: Reply) {
    super({}, 'mock');
  }

  async *chatStream({ threadId, runId = 'run' }: TextOptions<object>): ReturnType<Base['chatStream']> {
    const { reply } = this;
    const stepNumber = this.#calls++;
    const step = reply.steps[stepNumber]!;
    const pace = pacer(reply);
    yield { type: EventType.RUN_STARTED, runId, threadId };

    if ('text' in step) {
      const messageId = `${runId}-text`;
      yield { type: EventType.TEXT_MESSAGE_START, messageId, role: 'assistant' };
      for (const delta of deltas(step.text, reply)) {
        yield { type: EventType.TEXT_MESSAGE_CONTENT, messageId, delta };
        const wait = pace();
        if (wait) await wait;
      }
      yield { type: EventType.TEXT_MESSAGE_END, messageId };
      return yield { type: EventType.RUN_FINISHED, runId, threadId, finishReason: 'stop' };
    }

    for (const [index, { name, input }] of step.calls.entries()) {
      const toolCallId = `call-${stepNumber}-${index}`;
      yield { type: EventType.TOOL_CALL_START, toolCallId, toolCallName: name, index };
      for (const delta of deltas(JSON.stringify(input), reply)) {
        yield { type: EventType.TOOL_CALL_ARGS, toolCallId, delta };
        const wait = pace();
        if (wait) await wait;
      }
      yield { type: EventType.TOOL_CALL_END, toolCallId };
    }
    yield { type: EventType.RUN_FINISHED, runId, threadId, finishReason: 'tool_calls' };
  }

  structuredOutput(): Promise<never> {
    return Promise.reject(new Error('This model only streams.'));
  }
}
