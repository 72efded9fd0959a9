import { once } from 'node:events';
import { request } from 'node:http';
import { connect, type Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { startWorker } from '../node/fork.js';
import { times } from '../replies/content.js';
import { HEADERS } from '../routes/route.js';
import { toolchatHandler } from '../routes/toolchat.js';
import { Overload, type Measurement } from '../trial.js';
import { DELTAS_PER_STREAM, RAMP_MS, USER_HEADER } from './plan.js';

const TIMEOUT_MS = 40_000;
/** For each process, so that V8 has compiled the code of a turn. */
const WARM_UP_STREAMS = 500;
const DELTA = /<(\d+)@(\d+)>/g;

interface Reading {
  /** Every delta came once and in order. */
  isWhole: boolean;
  firstAt: number;
  lastAt: number;
}

/** A busy Node process accepts few connections a second, so streams would queue unseen. A proxy keeps them open too. */
async function openConnection(url: string): Promise<Socket> {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname);
  await once(socket, 'connect');
  return socket;
}

/** It uses `node:http`, which leaves the server the most CPU. */
function readStream(url: string, socket: Socket, onDelay: (milliseconds: number) => void): Promise<Reading> {
  const options = {
    method: 'POST',
    createConnection: () => socket,
    signal: AbortSignal.timeout(TIMEOUT_MS),
    headers: { ...HEADERS, [USER_HEADER]: crypto.randomUUID() },
  };
  return new Promise((resolve) => {
    const reading = { isWhole: false, firstAt: 0, lastAt: 0 };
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
        if (Number(number) !== next++) resolve(reading);
        reading.firstAt ||= now;
        reading.lastAt = now;
        onDelay(now - Number(due));
      }
      isFinished ||= lines.includes('"type":"finish"');
    }

    request(`${url}/api/chat`, options, (response) => {
      response.setEncoding('latin1').on('data', read);
      response.on('close', () => resolve({ ...reading, isWhole: isFinished && next === DELTAS_PER_STREAM }));
    })
      .on('error', () => resolve(reading))
      .end(JSON.stringify(toolchatHandler.body(crypto.randomUUID())));
  });
}

export interface Deployment {
  processes: number;
  databaseUrl?: string;
}

/** Starts a stream on each URL, evenly over the ramp, and reads them all. */
async function readStreams(urls: string[], onDelay: (milliseconds: number) => void): Promise<Reading[]> {
  const sockets = await Promise.all(urls.map(openConnection));
  // The servers are still accepting.
  await setTimeout(1000);
  return Promise.all(
    urls.map(async (url, n) => {
      await setTimeout((n / urls.length) * RAMP_MS);
      return readStream(url, sockets[n]!, onDelay);
    }),
  );
}

/** The 99th percentile of the time from when a delta was due to when the client had it. */
export async function measureLoad({ processes, databaseUrl }: Deployment, streamsEach: number): Promise<Measurement> {
  const servers = await Promise.all(times(processes, () => startWorker('serveLoad', databaseUrl ?? null)));
  const urlsFor = (each: number): string[] => times(processes * each, (n) => servers[n % processes]!.value);
  await readStreams(urlsFor(WARM_UP_STREAMS), () => {});

  const delays = new Int32Array(processes * streamsEach * DELTAS_PER_STREAM);
  let received = 0;
  const readings = await readStreams(urlsFor(streamsEach), (delay) => (delays[received++] = delay));
  await Promise.all(servers.map(({ stop }) => stop()));

  const broken = readings.filter(({ isWhole }) => !isWhole).length;
  if (broken > 0) throw new Error(`${broken} streams broke`);
  const firstEnd = Math.min(...readings.map(({ lastAt }) => lastAt));
  const late = readings.filter(({ firstAt }) => firstAt > firstEnd).length;
  if (late > 0) throw new Overload(`${late} streams began too late`);
  return { value: delays.sort()[Math.floor(delays.length * 0.99)]! };
}
