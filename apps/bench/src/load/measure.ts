import { request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { startWorker } from '../node/fork.js';
import { times } from '../replies/content.js';
import { HEADERS } from '../routes/route.js';
import { toolchatHandler } from '../routes/toolchat.js';
import type { Measurement } from '../trial.js';
import { DELTAS_PER_STREAM, RAMP_MS } from './plan.js';

const TIMEOUT_MS = 40_000;
const DELTA = /<(\d+)@(\d+)>/g;

/** Says whether every delta came once and in order. It uses `node:http`, which leaves the server the most CPU. */
function readStream(url: string, onDelay: (milliseconds: number) => void): Promise<boolean> {
  const options = {
    method: 'POST',
    agent: false,
    signal: AbortSignal.timeout(TIMEOUT_MS),
    headers: HEADERS,
  };
  return new Promise((resolve) => {
    let next = 0;
    let unread = '';
    let isFinished = false;

    function read(text: string): void {
      const now = Date.now();
      const whole = unread + text;
      const end = whole.lastIndexOf('\n') + 1;
      const lines = whole.slice(0, end);
      unread = whole.slice(end);
      for (const [, number, due] of lines.matchAll(DELTA)) {
        if (Number(number) !== next++) resolve(false);
        onDelay(now - Number(due));
      }
      isFinished ||= lines.includes('"type":"finish"');
    }

    request(`${url}/api/chat`, options, (response) => {
      response.setEncoding('latin1').on('data', read);
      response.on('close', () => resolve(isFinished && next === DELTAS_PER_STREAM));
    })
      .on('error', () => resolve(false))
      .end(JSON.stringify(toolchatHandler.body(crypto.randomUUID())));
  });
}

export interface Deployment {
  processes: number;
  databaseUrl?: string;
}

/** The 99th percentile of the time from when a delta was due to when the client had it. */
export async function measureLoad({ processes, databaseUrl }: Deployment, streamsEach: number): Promise<Measurement> {
  const servers = await Promise.all(times(processes, () => startWorker('serveLoad', databaseUrl ?? null)));
  const count = processes * streamsEach;
  const delays = new Int32Array(count * DELTAS_PER_STREAM);
  let received = 0;

  const areWhole = await Promise.all(
    times(count, async (n) => {
      await setTimeout((n / count) * RAMP_MS);
      return readStream(servers[n % processes]!.value, (delay) => (delays[received++] = delay));
    }),
  );
  await Promise.all(servers.map(({ stop }) => stop()));

  const broken = areWhole.filter((isWhole) => !isWhole).length;
  if (broken > 0) throw new Error(`${broken} streams broke`);
  return { value: delays.sort()[Math.floor(delays.length * 0.99)]! };
}
