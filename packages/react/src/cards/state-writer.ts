import {
  asChatError,
  getToolCallInfo,
  isSameJson,
  ownValue,
  toolCallsOf,
  usesHandler,
  type AnyToolUIPart,
  type Chat,
  type ChatError,
} from '#core';
import { createListeners } from '../listeners.js';
import { isReplying } from '../parts/selectors.js';
import { readTabValue, writeTabValue } from '../parts/tab-storage.js';

const DEBOUNCE_MS = 300;
/** About two minutes in all. After that, the next change, reload or return of the network tries again. */
const RETRY_DELAYS_MS = [500, 1000, 2000, 4000, 8000, 15_000, 30_000, 60_000];

/** What this tab has set and the thread does not show yet, and why not. */
interface Unsaved {
  value: unknown;
  error?: ChatError;
}

export const storedValue = (part: AnyToolUIPart | undefined, key: string): unknown =>
  part && ownValue(getToolCallInfo(part).cardState, key);

/** Brings one value of a card's state to the server. It outlives the component, which may scroll out of the page. */
class StateWriter {
  unsaved: Unsaved | undefined;
  readonly #listeners = createListeners();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #isSaving = false;
  #unwatch: (() => void) | undefined;

  constructor(
    private readonly chat: Chat,
    private readonly toolCallId: string,
    private readonly key: string,
  ) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    const unsubscribe = this.#listeners.subscribe(listener);
    const fromBeforeReload = this.unsaved ? undefined : readTabValue(this.#tabKey);
    if (fromBeforeReload !== undefined) this.set(JSON.parse(fromBeforeReload));
    return unsubscribe;
  };

  /** The value as it is now, which may be ahead of any render. */
  get value(): unknown {
    return this.unsaved ? this.unsaved.value : storedValue(this.#part, this.key);
  }

  set(value: unknown): void {
    writeTabValue(this.#tabKey, JSON.stringify(value));
    this.#failures = 0;
    this.#unwatch?.();
    this.#show({ value });
    // With no server to keep it, it stays with the tab.
    if (usesHandler(this.chat.getOptions()) && this.#part) this.#saveAfter(DEBOUNCE_MS);
  }

  get #tabKey(): string {
    return `card:${this.chat.getState().id ?? ''}:${this.toolCallId}:${this.key}`;
  }

  get #part(): AnyToolUIPart | undefined {
    return this.chat
      .getState()
      .messages.flatMap(toolCallsOf)
      .findLast(({ toolCallId }) => toolCallId === this.toolCallId);
  }

  #show(unsaved: Unsaved | undefined): void {
    this.unsaved = unsaved;
    this.#listeners.notify();
  }

  #saveAfter(delayMs: number | undefined): void {
    clearTimeout(this.#timer);
    if (delayMs !== undefined) this.#timer = setTimeout(this.#saveNow, delayMs);
    window.addEventListener('online', this.#saveNow);
    window.addEventListener('pagehide', this.#saveNow);
  }

  readonly #saveNow = (): void => {
    clearTimeout(this.#timer);
    window.removeEventListener('online', this.#saveNow);
    window.removeEventListener('pagehide', this.#saveNow);
    // Saves go one at a time, which keeps them in order. The server has no call until its input is whole.
    const isStreaming = this.#part?.state === 'input-streaming' && isReplying(this.chat.getState());
    if (this.#isSaving || isStreaming) this.#saveAfter(DEBOUNCE_MS);
    else if (this.unsaved) void this.#save(this.unsaved);
  };

  async #save(sent: Unsaved): Promise<void> {
    this.#isSaving = true;
    const error = await this.chat.setToolState(this.toolCallId, this.key, sent.value).catch(asChatError);
    this.#isSaving = false;
    if (this.unsaved !== sent) return;

    if (error?.isRetryable) this.#saveAfter(RETRY_DELAYS_MS[this.#failures++]);
    else writeTabValue(this.#tabKey, undefined);
    if (error) this.#show({ value: sent.value, error });
    else this.#showStoredOnceThere(sent.value);
  }

  /** A reply that is being written gets the value by its stream, a moment after the response. */
  #showStoredOnceThere(value: unknown): void {
    const check = (): void => {
      if (isReplying(this.chat.getState()) && !isSameJson(storedValue(this.#part, this.key), value)) return;
      this.#unwatch?.();
      this.#show(undefined);
    };
    this.#unwatch = this.chat.subscribe(check);
    check();
  }
}

const writers = /* @__PURE__ */ new WeakMap<Chat, Map<string, StateWriter>>();

export function writerFor(chat: Chat, toolCallId: string, key: string): StateWriter {
  const byName = writers.get(chat) ?? new Map<string, StateWriter>();
  const name = JSON.stringify([toolCallId, key]);
  const writer = byName.get(name) ?? new StateWriter(chat, toolCallId, key);
  writers.set(chat, byName.set(name, writer));
  return writer;
}
