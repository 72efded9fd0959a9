// A call that a page makes takes the same steps as the model's, with no model before or after them.
import type { AnyToolUIPart } from '#core';
import { toDecidedCall } from '../prompt/convert-tool-part.js';
import { admitCalls } from './admit-calls.js';
import type { CallScope } from './call.js';
import { executeCalls } from './execute-calls.js';
import type { LoopHost } from './loop-host.js';
import { Loop } from './loop.js';
import { resumeCalls } from './resume-calls.js';
import type { LoopSettings } from './settings.js';
import { StreamedCall } from './streamed-call.js';
import { storedChunks } from './to-ui-chunks.js';

export interface PageCall {
  toolCallId: string;
  toolName: string;
  input: unknown;
}

async function inLoop(
  settings: LoopSettings,
  host: LoopHost,
  continued: AnyToolUIPart[],
  work: (scope: CallScope) => Promise<unknown>,
): Promise<void> {
  const write = storedChunks(host.write);
  const loop = new Loop(settings, {
    host,
    // Its input is whole from the start.
    emit: (part) => part.type !== 'tool-input-start' && write(part),
    continuedCalls: new Map(continued.map((part) => [part.toolCallId, part])),
  });
  try {
    await work({ loop, owed: new Map(), content: [], messages: [] });
    if (loop.halt) throw loop.halt.error;
  } finally {
    loop.close();
  }
}

/** Checks a page's call against its schema and the policy, and runs it unless it has to wait. It rejects if its claim does. */
export function makePageCall(
  settings: LoopSettings,
  { toolCallId, toolName, input }: PageCall,
  host: LoopHost,
): Promise<void> {
  return inLoop(settings, host, [], async (scope) => {
    const call = new StreamedCall(scope, settings.model, { id: toolCallId, toolName }, false);
    call.complete({ type: 'tool-call', toolCallId, toolName, input: JSON.stringify(input) });
    Object.assign(call.part, { toolCallId, providerMetadata: undefined });
    call.addInfo({ calledBy: 'page' });
    await executeCalls(scope.loop, await admitCalls(scope.loop, [call], new Set([toolName])));
  });
}

/** Runs a page's call that has been approved since it was made. */
export function resumePageCall(settings: LoopSettings, part: AnyToolUIPart, host: LoopHost): Promise<void> {
  const decided = [toDecidedCall(part) ?? []].flat();
  // These limits are about what the model may call.
  const tools = Object.fromEntries(
    Object.entries(settings.tools ?? {}).map(([name, tool]) => [name, tool && { ...tool, pageOnly: false }]),
  );
  const unlimited = { ...settings, tools, activeTools: undefined, providerOptions: undefined };
  return inLoop(unlimited, host, [part], (scope) =>
    resumeCalls(scope, { messages: [], decided, owed: [], refused: [] }),
  );
}
