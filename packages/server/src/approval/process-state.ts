interface ProcessState {
  /** Signs when the app sets no secret. */
  secret: Uint8Array;
  /** When each used approval expires, by token. */
  used: Map<string, number>;
  /** When each request that this process made expires, by signature. It is kept only where there is no store. */
  asked: Map<string, number>;
  /** The size of the two at which expired entries are next swept out. */
  sweepAt: number;
}

const KEY = Symbol.for('toolchat.approvals');

/** Kept on the global object, so that a hot reload or a second bundle of this module cannot revive an approval. */
export function processState(): ProcessState {
  return ((globalThis as { [KEY]?: ProcessState })[KEY] ??= {
    secret: crypto.getRandomValues(new Uint8Array(32)),
    used: new Map(),
    asked: new Map(),
    sweepAt: 0,
  });
}
