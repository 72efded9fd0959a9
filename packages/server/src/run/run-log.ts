import { isDataChunk, isToolchatData, type UIMessage, type UIMessageChunk } from '#core';
import type { StoredEvents } from '../store/chat-store.js';
import { chunkForBrowser } from '../thread/page.js';
import { WHOLE_MESSAGE, type Follower } from './follower.js';

interface Unsaved {
  number: number;
  json: string;
  /** A later event may take its place, so it is stored in a row of its own. */
  isPreliminary: boolean;
}

/** What one save adds to the stored log, and takes from it. */
export interface LogChange {
  events: StoredEvents[];
  dropEvents: number[];
  /** The number of the last event that it covers. */
  through: number;
}

function batchOf(events: Unsaved[]): StoredEvents {
  const json = `[${events.map((event) => `[${event.number},${event.json}]`).join(',')}]`;
  return { position: events.at(-1)?.number ?? 0, json };
}

/** A run's events in its own process, numbered from 1, and the readers that follow them. */
export class RunLog {
  /** What readers get of each event. There is a gap where that is nothing, or where a later value has replaced it. */
  readonly #shown: Array<string | undefined> = [];
  #unsaved: Unsaved[] = [];
  #saved = 0;
  /** The number of each call's latest preliminary result, and those that have been replaced since the last save. */
  #preliminary: Map<string, number> | undefined;
  #superseded: number[] = [];
  /** The number of the last event that must be stored before anyone sees it. */
  #durableThrough = 0;
  #published = 0;
  readonly #followers = new Set<Follower>();
  #ending: UIMessageChunk[] | undefined;

  constructor(private readonly base: UIMessage) {}

  /** Gives the length of the event's JSON. */
  add(chunk: UIMessageChunk, mustBeStored: boolean): number {
    const json = JSON.stringify(chunk);
    const shown = chunkForBrowser(chunk);
    const number = this.#shown.push(shown === chunk ? json : shown && JSON.stringify(shown));
    const isPreliminary = chunk.type === 'tool-output-available' && chunk.preliminary === true;
    if (chunk.type === 'tool-output-available') this.#supersede(chunk.toolCallId, isPreliminary ? number : undefined);

    const isTransient = isDataChunk(chunk) && chunk.transient === true && !isToolchatData(chunk);
    if (!isTransient) this.#unsaved.push({ number, json, isPreliminary });
    if (mustBeStored) this.#durableThrough = number;
    else this.#publish();
    return json.length;
  }

  get length(): number {
    return this.#shown.length;
  }

  /** The events after the first `saved`, and then `last`, as they are to be stored. */
  changeAfter(saved: number, last: UIMessageChunk[] = []): LogChange {
    const events: StoredEvents[] = [];
    let batch: Unsaved[] = [];
    const endBatch = (): void => {
      if (batch.length > 0) events.push(batchOf(batch));
      batch = [];
    };
    for (const event of this.#unsaved.filter(({ number }) => number > saved)) {
      if (event.isPreliminary) endBatch();
      batch.push(event);
      if (event.isPreliminary) endBatch();
    }
    let through = this.length;
    for (const chunk of last) batch.push({ number: ++through, json: JSON.stringify(chunk), isPreliminary: false });
    endBatch();
    return { events, dropEvents: [...this.#superseded], through };
  }

  /** The chunks that are not known to be stored. */
  unsavedChunks(): UIMessageChunk[] {
    return this.#unsaved.map(({ json }) => JSON.parse(json) as UIMessageChunk);
  }

  markSaved(through: number, dropped: number[] = []): void {
    this.#saved = through;
    this.#unsaved = this.#unsaved.filter(({ number }) => number > through);
    if (dropped.length > 0) this.#superseded = this.#superseded.filter((number) => !dropped.includes(number));
    this.#publish();
  }

  /** Returns a function that stops following. */
  follow(follower: Follower): () => void {
    if (follower.position === WHOLE_MESSAGE) follower.sendBase(this.base);
    this.#catchUp(follower);
    if (this.#ending) this.#dismiss(follower);
    else this.#followers.add(follower);
    return () => this.#followers.delete(follower);
  }

  /** Closes every reader's stream, after some last chunks that are not part of the log. */
  end(...chunks: UIMessageChunk[]): void {
    this.#ending ??= chunks;
    for (const follower of this.#followers) this.#dismiss(follower);
    this.#followers.clear();
  }

  #supersede(toolCallId: string, next: number | undefined): void {
    const previous = this.#preliminary?.get(toolCallId);
    if (next === undefined) this.#preliminary?.delete(toolCallId);
    else (this.#preliminary ??= new Map()).set(toolCallId, next);
    if (previous === undefined) return;
    this.#shown[previous - 1] = undefined;
    this.#unsaved = this.#unsaved.filter(({ number }) => number !== previous);
    this.#superseded.push(previous);
  }

  #publish(): void {
    if (this.#ending) return;
    const visible = this.#saved >= this.#durableThrough ? this.#shown.length : this.#saved;
    this.#published = Math.max(this.#published, visible);
    for (const follower of this.#followers) this.#catchUp(follower);
  }

  #catchUp(follower: Follower): void {
    for (let number = follower.position + 1; number <= this.#published; number++) {
      const json = this.#shown[number - 1];
      if (json !== undefined) follower.sendNumbered(json, number);
    }
  }

  #dismiss(follower: Follower): void {
    for (const chunk of this.#ending ?? []) follower.sendUnnumbered(chunk);
    follower.close();
  }
}
