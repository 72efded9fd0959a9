import { errorMessage, type DataChunk, type UIMessage } from '#core';
import { applyPatch, type PatchOperation } from './json-patch.js';
import type { DataEvent } from './protocol.js';

/** The `data-*` parts of a chat with an AG-UI agent: the second type argument of `UIMessage`. */
export type AgUiDataTypes<State = unknown> = {
  /** The agent's state, whole. */
  state: State;
  activity: { activityType: string; content: unknown };
  /** Goes only to `onData`. */
  custom: { name: string; value: unknown };
};

/** The agent's state, and its activities by id. They live in the history, so an edit takes them back too. */
export class SharedData {
  state: unknown;
  #activities = new Map<string | undefined, unknown>();

  constructor(messages: UIMessage[]) {
    for (const part of messages.flatMap(({ parts }) => parts)) {
      if (part.type === 'data-state') this.state = part.data;
      if (part.type === 'data-activity') {
        this.#activities.set(part.id, (part.data as AgUiDataTypes['activity']).content);
      }
    }
  }

  apply(event: DataEvent): DataChunk<AgUiDataTypes> {
    if (event.type === 'CUSTOM') {
      return { type: 'data-custom', data: { name: event.name, value: event.value }, transient: true };
    }
    if (event.type === 'STATE_SNAPSHOT' || event.type === 'STATE_DELTA') {
      this.state = event.type === 'STATE_DELTA' ? patched(this.state, event.delta) : event.snapshot;
      return { type: 'data-state', id: 'state', data: this.state };
    }

    const { messageId: id, activityType } = event;
    let content = this.#activities.get(id);
    if (event.type === 'ACTIVITY_DELTA') content = patched(content ?? {}, event.patch);
    else if (event.replace !== false || content === undefined) content = event.content;
    this.#activities.set(id, content);
    return { type: 'data-activity', id, data: { activityType, content } };
  }
}

/** A patch that does not fit is no reason to lose the reply, and the next snapshot puts things right. */
function patched(document: unknown, patch: PatchOperation[]): unknown {
  try {
    return applyPatch(document, patch);
  } catch (error) {
    console.warn(`toolchat: skipped a patch from the agent. ${errorMessage(error)}`);
    return document;
  }
}
