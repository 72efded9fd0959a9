import type { Runtime } from './runtime.js';
import { cleanUp, sweepDue } from './sweep.js';

const CLEAN_UP_EVERY_MS = 60 * 60 * 1000;

/** Makes a function that starts `work`, unless it is still under way or began less than `everyMs` ago. */
function chore(work: (runtime: Runtime) => Promise<void>, everyMs: number): (runtime: Runtime) => void {
  let startedAt = -Infinity;
  let isUnderWay = false;
  let hasFailed = false;

  async function doOnce(runtime: Runtime): Promise<void> {
    isUnderWay = true;
    startedAt = Date.now();
    try {
      await work(runtime);
      hasFailed = false;
    } catch (error) {
      // One report is enough for one outage.
      if (!hasFailed) runtime.report(error);
      hasFailed = true;
    }
    isUnderWay = false;
  }

  return (runtime) => {
    if (!isUnderWay && Math.abs(Date.now() - startedAt) >= everyMs) runtime.inBackground(doOnce(runtime));
  };
}

/** Sweeps on a timer that keeps neither the process nor the handler alive. Returns a function that stops it. */
export function startSweeping(runtime: Runtime): () => void {
  const { waitUntil, sweepMs = !waitUntil && runtime.leaseMs } = runtime.options;
  return sweepMs ? sweepEvery(new WeakRef(runtime), sweepMs) : () => {};
}

function sweepEvery(reference: WeakRef<Runtime>, sweepMs: number): () => void {
  // Apart, so that a long clean-up keeps no lapsed run waiting.
  const chores = [chore(sweepDue, 0), chore(cleanUp, CLEAN_UP_EVERY_MS)];
  const timer = setInterval(() => {
    const runtime = reference.deref();
    if (!runtime) clearInterval(timer);
    else for (const start of chores) start(runtime);
  }, sweepMs);
  timer.unref?.();
  return () => clearInterval(timer);
}
