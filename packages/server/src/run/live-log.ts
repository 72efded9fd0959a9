import type { UIMessage, UIMessageChunk } from '#core';
import { WHOLE_MESSAGE, type Follower } from './follower.js';

/** A run's events in its own process, and the readers that follow them. */
export class LiveLog {
  readonly events: string[] = [];
  /** How many events are stored. */
  saved = 0;
  /** The number of the last event that must be stored before anyone sees it. */
  #durableThrough = 0;
  #published = 0;
  #followers = new Set<Follower>();
  #ending: UIMessageChunk[] | undefined;

  constructor(private readonly base: UIMessage) {}

  add(chunk: UIMessageChunk, mustBeStored: boolean): void {
    this.events.push(JSON.stringify(chunk));
    if (mustBeStored) this.#durableThrough = this.events.length;
    else this.#publish();
  }

  markSaved(count: number): void {
    this.saved = count;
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

  #publish(): void {
    if (this.#ending) return;
    const visible = this.saved >= this.#durableThrough ? this.events.length : this.saved;
    this.#published = Math.max(this.#published, visible);
    for (const follower of this.#followers) this.#catchUp(follower);
  }

  #catchUp(follower: Follower): void {
    for (const json of this.events.slice(follower.position, this.#published)) follower.sendNext(json);
  }

  #dismiss(follower: Follower): void {
    for (const chunk of this.#ending ?? []) follower.sendUnnumbered(chunk);
    follower.close();
  }
}
