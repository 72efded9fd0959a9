import {
  callInfoChunk,
  InvalidToolOutputError,
  OutcomeUnknownError,
  RunError,
  toJson,
  ToolError,
  validate,
  withToolCallInfo,
} from '#core';
import type { Call } from './call.js';
import { Deferral } from './defer.js';
import type { ResultPart, ToolErrorPart } from './parts.js';
import type { Loop } from './loop.js';
import { DEFAULTS } from './settings.js';
import { traced } from './telemetry.js';
import { keptWithResult } from './to-ui-chunks.js';
import { toolsBeside } from './tools-beside.js';

/** How long a tool gets to finish after Stop. */
const GRACE_MS = 300;

/** `undefined` when nobody knows whether the call took effect. */
type Ending = ResultPart | ToolErrorPart | Deferral | undefined;

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

function outputAsJson(call: Call, output: unknown): unknown {
  try {
    return toJson(output);
  } catch (cause) {
    throw new InvalidToolOutputError(call.part.toolName, 'cannot be written as JSON.', { cause });
  }
}

async function checkOutput(call: Call, output: unknown): Promise<unknown> {
  if (!call.tool?.outputSchema) return outputAsJson(call, output);
  const checked = await validate(call.tool.outputSchema, output).catch((cause: unknown) => {
    throw new InvalidToolOutputError(call.part.toolName, 'could not be checked against its schema.', { cause });
  });
  if (checked.ok) return outputAsJson(call, checked.value);
  throw new InvalidToolOutputError(call.part.toolName, `does not fit its schema: ${checked.message}`);
}

async function lastValue(call: Call, values: AsyncIterable<unknown>, signal: AbortSignal): Promise<unknown> {
  let last: unknown;
  for await (last of values) {
    signal.throwIfAborted();
    if (last instanceof Deferral) return last;
    call.scope.loop.emit(call.resultPart(outputAsJson(call, last), { preliminary: true }));
  }
  // A generator that returns early on Stop has only given a preliminary result.
  signal.throwIfAborted();
  return last;
}

async function invoke(call: Call, controller: AbortController): Promise<Ending> {
  try {
    let replacement: AbortSignal | undefined;
    const options = {
      ...(await call.options()),
      // Node makes a signal when it is first read, and that costs as much as the rest of a call.
      get abortSignal() {
        return replacement ?? controller.signal;
      },
      set abortSignal(signal) {
        replacement = signal;
      },
    };
    toolsBeside.set(options, call.scope.loop.settings.tools);
    const returned = await call.tool?.execute?.(call.value, options);
    const output = isAsyncIterable(returned) ? await lastValue(call, returned, controller.signal) : returned;
    if (output instanceof Deferral) return output;
    const result = call.resultPart(await checkOutput(call, output));
    await call.addModelOutput(result);
    return result;
  } catch (error) {
    if (OutcomeUnknownError.isInstance(error)) {
      const { toolCallId, toolName } = call.part;
      call.scope.loop.report({ error, toolCallId, toolName });
      return undefined;
    }
    const isDeliberate = ToolError.isInstance(error) || InvalidToolOutputError.isInstance(error);
    return controller.signal.aborted && !isDeliberate ? undefined : call.errorPart(error, call.explain(error));
  }
}

function writeLate(call: Call, ending: Ending): void {
  const { host } = call.scope.loop.environment;
  const common = { toolCallId: call.part.toolCallId, toolMetadata: withToolCallInfo(call.part, {}) };
  if (ending?.type === 'tool-result') {
    host?.writeLateResult({
      type: 'tool-output-available',
      ...common,
      output: ending.output,
      ...keptWithResult(ending),
    });
  } else if (ending?.type === 'tool-error') {
    host?.writeLateResult({ type: 'tool-output-error', ...common, errorText: ending.errorText });
  }
}

/** Waits for the tool, but not past its time limit, nor for long after the loop has stopped. */
function invokeInTime(loop: Loop, call: Call): Promise<Ending> {
  const controller = new AbortController();
  const { toolMs } = loop.timeouts;
  return new Promise((resolve) => {
    let isLate = false;
    const end = (ending?: Ending): void => {
      isLate = true;
      clearTimeout(timer);
      unsubscribe();
      resolve(ending);
    };
    const timeOut = (): void => {
      controller.abort(new RunError('timeout', `The call passed timeout.toolMs, of ${toolMs} ms.`));
      end();
    };
    let timer = toolMs === undefined ? undefined : setTimeout(timeOut, toolMs);
    const unsubscribe = loop.whenHalted(() => {
      controller.abort(loop.halt?.error);
      clearTimeout(timer);
      timer = setTimeout(() => end(), GRACE_MS);
    });
    invoke(call, controller)
      .then((ending) => (isLate ? writeLate(call, ending) : end(ending)))
      .catch((error: unknown) => loop.report({ error }));
  });
}

async function execute(loop: Loop, call: Call): Promise<void> {
  const { toolCallId, toolName, input } = call.part;
  // A sub-agent needs no claim, since each of its calls takes one.
  if (call.tool?.agent) return call.tool.agent.run(call);
  try {
    if (!loop.halt) await loop.environment.host?.claim(toolCallId);
  } catch (error) {
    // Only the host knows whether someone else has run it, so the call is left for it to settle.
    return loop.stop('failed', error);
  }
  if (loop.halt) return call.abandon('stopped');

  loop.recorder?.toolStarted(toolCallId);
  await traced(loop.settings.telemetry, 'toolchat.tool', async (span) => {
    span?.set({
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': toolName,
      'gen_ai.tool.call.id': toolCallId,
    });
    span?.setInput('gen_ai.tool.call.arguments', input);
    const ending = await invokeInTime(loop, call);
    if (ending?.type === 'deferred') return loop.emit(callInfoChunk(toolCallId, { deferredUntil: ending.until }));
    if (ending) call.settle(ending);
    else call.abandon('unknown');

    if (!ending) span?.set({ 'toolchat.outcome': 'unknown' });
    else if (ending.type === 'tool-error') span?.fail(ending.error);
    else span?.setOutput('gen_ai.tool.call.result', ending.output);
  });
}

/** Runs server tools in parallel, under the cap. */
export async function executeCalls(loop: Loop, calls: Call[]): Promise<void> {
  const queue = calls.values();
  const work = async (): Promise<void> => {
    for (const call of queue) await execute(loop, call);
  };
  const workers = Math.min(calls.length, loop.settings.maxParallelTools ?? DEFAULTS.maxParallelTools);
  await Promise.all(Array.from({ length: workers }, work));
}
