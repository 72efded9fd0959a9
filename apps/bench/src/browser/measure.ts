import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { history, markersIn } from '../replies/content.js';
import type { Reply } from '../replies/reply.js';
import { aiSdkRoute } from '../routes/ai-sdk.js';
import type { Route } from '../routes/route.js';
import type { Measurement } from '../trial.js';
import type { Subject } from './subjects.js';
import { withTab, type Tab } from './tab.js';
import type { Workload } from './workloads.js';

const TIMEOUT_SECONDS = 30;
/** Work that a library puts off until after its last paint still counts. */
const SETTLE_MS = 200;
const NO_REPLY: Reply = { steps: [], deltaLength: 1 };

/** The AI SDK's route takes seconds to write a burst, and its bytes do not depend on the request. */
const recordings = new WeakMap<Reply, { bytes: ArrayBuffer; init: ResponseInit }>();

/** Holds each reply back until it is whole, so that it arrives at once, as a replay does. */
function atOnce(route: Route, reusedFor?: Reply): Route {
  return async (request) => {
    let recording = reusedFor && recordings.get(reusedFor);
    if (!recording) {
      const response = await route(request);
      recording = { bytes: await response.arrayBuffer(), init: response };
    }
    if (reusedFor) recordings.set(reusedFor, recording);
    return new Response(recording.bytes.byteLength > 0 ? recording.bytes : null, recording.init);
  };
}

async function cpuMilliseconds({ devtools }: Tab): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
}

async function timed(tab: Tab, action: () => Promise<void>): Promise<Measurement> {
  const { devtools, page } = tab;
  const profilePath = process.env.PROFILE;
  await setTimeout(SETTLE_MS);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  if (profilePath) await page.context().browser()?.startTracing(page);

  const before = await cpuMilliseconds(tab);
  await action();
  await setTimeout(SETTLE_MS);
  const value = (await cpuMilliseconds(tab)) - before;

  if (profilePath) writeFileSync(profilePath, (await page.context().browser()?.stopTracing()) ?? '');
  return { value, longestTask: await page.evaluate(() => window.bench.longestTask()) };
}

async function checkShown({ page }: Tab, expected: string[]): Promise<void> {
  const shown = await page.evaluate(() => document.body.textContent);
  let position = 0;
  for (const text of expected) {
    position = shown.indexOf(text, position);
    if (position < 0) throw new Error(`did not show "${text}"`);
  }
}

/** The CPU time of the page's main thread: script, style, layout and paint. */
export async function measureInBrowser(
  workload: Workload,
  { page: pageName, variant, backend }: Subject,
): Promise<Measurement> {
  const { reply = NO_REPLY, historyLength = 0, isPlain = false, foldsTo } = workload;
  const isFolded = pageName === 'toolchat' && foldsTo !== undefined;
  const shows = isFolded ? [foldsTo] : (workload.shows ?? []);
  const messages = history(historyLength);
  const route = await backend.route(reply, messages);
  const api = reply.deltasPerSecond ? route : atOnce(route, backend === aiSdkRoute ? reply : undefined);
  const setup = { variant, history: messages, isPlain, isFolded };

  const lastMessage = markersIn(messages.at(-1)?.text ?? '');
  const answer = [...shows, ...reply.steps.flatMap((step) => ('text' in step ? markersIn(step.text) : []))];

  return withTab({ pageName, api, setup, timeoutSeconds: TIMEOUT_SECONDS }, async (tab) => {
    const open = (): Promise<void> => tab.page.evaluate((text) => window.bench.open(text), lastMessage.at(-1) ?? '');
    const send = (): Promise<void> => tab.page.evaluate((text) => window.bench.send(text), answer.at(-1) ?? '');
    if (workload.reply) await open();
    const measurement = await timed(tab, workload.reply ? send : open);
    await checkShown(tab, workload.reply ? answer : lastMessage);
    return measurement;
  });
}
