import { ChatError } from '../errors.js';

const STALL_MS = 60_000;
/** The slowest upload that is waited for when it reports no progress: 16 kB a second. */
const SLOWEST_BYTES_PER_MS = 16;

/** What an upload is told. */
export interface UploadContext {
  threadId: string;
  signal: AbortSignal;
  /** Takes a number from 0 to 1. */
  onProgress: (fraction: number) => void;
}

/** Runs an upload, and gives it up when it is cancelled or stops moving, even if it ignores its signal. */
export function unlessStalled<Result>(
  { size, reportsProgress }: { size: number; reportsProgress: boolean },
  outer: UploadContext,
  upload: (context: UploadContext) => Promise<Result>,
): Promise<Result> {
  outer.signal.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const cancel = (): void => controller.abort(outer.signal.reason);
  const stall = (): void =>
    controller.abort(new ChatError('network', 'The upload has stalled. Check the connection and try again.'));

  let timer = setTimeout(stall, STALL_MS + (reportsProgress ? 0 : size / SLOWEST_BYTES_PER_MS));
  let furthest = 0;
  function onProgress(fraction: number): void {
    if (signal.aborted || fraction <= furthest) return;
    furthest = fraction;
    clearTimeout(timer);
    timer = setTimeout(stall, STALL_MS);
    outer.onProgress(fraction);
  }

  outer.signal.addEventListener('abort', cancel);
  return new Promise<Result>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    upload({ ...outer, signal, onProgress }).then(resolve, reject);
  }).finally(() => {
    // Progress that is reported after the end must not start the timer again.
    furthest = Infinity;
    clearTimeout(timer);
    outer.signal.removeEventListener('abort', cancel);
  });
}
