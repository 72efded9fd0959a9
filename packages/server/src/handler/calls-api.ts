import { hasCode, toJson } from '#core';
import { asString } from '../http/fields.js';
import { refusal } from '../refusal.js';
import type { Command } from '../thread/commands/command.js';
import { dispatch } from '../thread/dispatch.js';
import type { Runtime } from './runtime.js';

/** Reports on calls whose tool returned `defer()`, from any process. Both reject if there is no such call. */
export interface CallsApi {
  /** Shows a preliminary output. Resolves to false if the call has ended, so that the work can stop. */
  progress(report: { toolCallId: string; output: unknown }): Promise<boolean>;
  /** Gives the call its result, and the assistant goes on. The first one wins: any other resolves to false. */
  complete(
    result: { toolCallId: string } & (
      | { output: unknown; errorText?: undefined }
      | { errorText: string; output?: undefined }
    ),
  ): Promise<boolean>;
}

export function callsApi(runtime: Runtime): CallsApi {
  function asOutput(output: unknown): unknown {
    const json = toJson(output);
    asString(JSON.stringify(json), 'The output', runtime.limits.bodyBytes);
    return json;
  }

  async function report(toolCallId: string, command: (messageId: string) => Command): Promise<boolean> {
    const found = await runtime.store.findCalls(asString(toolCallId, 'toolCallId', 200));
    // Only imported threads can share an id, and nothing in them is open.
    const { key, call } = found.find((each) => each.call.isOpen) ?? found[0] ?? {};
    if (!key || !call) {
      throw refusal('not_found', `There is no call "${toolCallId}". Its thread may have been deleted.`);
    }
    try {
      await dispatch(runtime, key, { role: 'app' }, command(call.messageId));
      return true;
    } catch (error) {
      if (hasCode(error, 'already_answered')) return false;
      throw error;
    }
  }

  return {
    async progress({ toolCallId, output }) {
      const json = asOutput(output);
      return report(toolCallId, (messageId) => ({ type: 'progress', messageId, toolCallId, output: json }));
    },
    async complete({ toolCallId, output, errorText }) {
      const answer =
        errorText === undefined
          ? { toolCallId, output: asOutput(output) }
          : { toolCallId, errorText: asString(errorText, 'errorText') };
      return report(toolCallId, (messageId) => ({ type: 'complete', messageId, answer }));
    },
  };
}
