import type { LanguageModel } from 'toolchat/server';
import { scriptedModel, type ScriptedModel } from 'toolchat/testing';
import { script } from '../script/script.js';

export interface Pacer {
  /** Makes the next stream that says `text` wait there, until `release`. */
  holdAt: (text: string) => void;
  /** Lets every stream that waits go on. */
  release: () => void;
  /** Makes the next model call fail. */
  failOnce: () => void;
}

/** Takes the pauses out of the demo's model, so that a stream waits only where it is told to. */
export function pace(model: LanguageModel): Pacer {
  let hold: { text: string; released: Promise<void> } | undefined;
  const releases: Array<() => void> = [];
  let shouldFail = false;

  const instant = scriptedModel((context) => {
    if (!shouldFail) return script(context);
    shouldFail = false;
    return { error: new Error('This failure is part of a test.') };
  });

  const doStream: ScriptedModel['doStream'] = async (request) => {
    const { stream } = await instant.doStream(request);
    let said = '';
    const gate = new TransformStream({
      async transform(part, controller) {
        controller.enqueue(part);
        said += part.delta ?? '';
        if (!hold || !said.includes(hold.text)) return;
        const { released } = hold;
        hold = undefined;
        await released;
      },
    });
    return { stream: stream.pipeThrough(gate) };
  };
  Object.assign(model, { doStream });

  return {
    holdAt: (text) => (hold = { text, released: new Promise((resolve) => releases.push(resolve)) }),
    release: () => releases.splice(0).forEach((release) => release()),
    failOnce: () => (shouldFail = true),
  };
}
