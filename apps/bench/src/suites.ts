import { billing } from './billing/suite.js';
import { measureInBrowser } from './browser/measure.js';
import { browserHeaps } from './browser/memory.js';
import { SUBJECTS, TOOLCHAT_ON_AI_SDK } from './browser/subjects.js';
import { COMPARED, wideWorkloads } from './browser/workloads.js';
import { firstLoad, IMPORTS } from './budgets/bundle-size.js';
import { emitDeclarations, typeCheck } from './budgets/type-check.js';
import { layoutCpu, layoutSize } from './layouts/suite.js';
import { lazily } from './lazily.js';
import { measureLoad, type Deployment } from './load/measure.js';
import { longThread } from './long-thread-suite.js';
import { COMPARED_JOBS, HANDLER, STREAM_TEXT } from './node/compared.js';
import { measureInNode } from './node/fork.js';
import { WIDE_JOBS } from './node/wide.js';
import { browserReport } from './report/browser-report.js';
import { bestPeer, comparison, find, grid, isPeer, longestTask, ratio } from './report/tables.js';
import { store } from './store/suite.js';
import type { Suite, Trial } from './trial.js';

const browser: Suite = {
  name: 'browser',
  trials: COMPARED.flatMap((workload) =>
    SUBJECTS.filter(({ variant }) => variant !== 'virtualised' || workload.historyLength).map((subject) => ({
      workload: workload.name,
      subject: subject.name,
      isShort: workload.isShort,
      isPeer: isPeer(subject.name),
      run: () => measureInBrowser(workload, subject),
    })),
  ),
  report: browserReport,
};

const server: Suite = {
  name: 'server',
  trials: Object.entries(COMPARED_JOBS).flatMap(([workload, jobs]) =>
    Object.keys(jobs).map((subject) => ({
      workload,
      subject,
      isPeer: isPeer(subject),
      run: () => measureInNode('compared', workload, subject),
    })),
  ),
  report(results) {
    const lead = (subject: string) => (workload: string) =>
      ratio(bestPeer(results, workload), find(results, workload, subject));
    return grid('Workload', results, { 'Best peer ÷ handler': lead(HANDLER), '÷ `streamText`': lead(STREAM_TEXT) });
  },
};

const BUNDLES = { hook: 'The hook and its transport', chat: 'A chat with markdown' };

const size: Suite = {
  name: 'size',
  runsOnce: true,
  trials: (['hook', 'chat'] as const).flatMap((kind) =>
    Object.entries(IMPORTS).map(([subject, sources]) => ({
      workload: BUNDLES[kind],
      subject,
      run: async () => ({ value: (await firstLoad(sources[kind])).gzippedBytes / 1000 }),
    })),
  ),
  report: (results) => comparison('Gzipped (kB)', results),
};

const emitOnce = lazily(emitDeclarations);
const TYPE_FIGURES = { milliseconds: 'Time (ms)', instantiations: 'Type instantiations' };

const types: Suite = {
  name: 'types',
  trials: (['milliseconds', 'instantiations'] as const).flatMap((figure) =>
    (['toolchat', 'AI SDK'] as const).map((subject) => ({
      workload: TYPE_FIGURES[figure],
      subject,
      async run() {
        emitOnce();
        const check = typeCheck(subject, 200);
        if (check.errors.length > 0) throw new Error(`${check.errors.length} errors`);
        return { value: check[figure] };
      },
    })),
  ),
  report: (results) => comparison('200 tools', results),
};

const SCALES = { 'As named': 1, 'Ten times': 10 };

const wide: Suite = {
  name: 'wide',
  trials: Object.entries(SCALES).flatMap(([subject, scale]): Trial[] => [
    ...wideWorkloads(scale).map((workload) => ({
      workload: workload.name,
      subject,
      run: () => measureInBrowser(workload, TOOLCHAT_ON_AI_SDK),
    })),
    ...Object.keys(WIDE_JOBS).map((workload) => ({
      workload,
      subject,
      run: () => measureInNode('wide', workload, scale),
    })),
  ]),
  report: (results) =>
    grid('CPU (ms)', results, {
      Growth: (workload) => ratio(find(results, workload, 'Ten times'), find(results, workload, 'As named')),
      'Longest task': (workload) => (workload in WIDE_JOBS ? '' : longestTask(find(results, workload, 'Ten times'))),
    }),
};

const ROUNDS = [1, 2, 3, 4];
const TURNS_PER_ROUND = 500;
const tabHeaps = lazily(() => browserHeaps(ROUNDS.length, TURNS_PER_ROUND));
const HEAPS: Record<string, () => Promise<number[]>> = {
  "The page's script": async () => (await tabHeaps()).map(({ script }) => script),
  "The browser's own": async () => (await tabHeaps()).map(({ browser }) => browser),
  'The server': lazily(async () => (await measureInNode('serverHeaps', ROUNDS.length, TURNS_PER_ROUND)).value),
};

const memory: Suite = {
  name: 'memory',
  runsOnce: true,
  trials: Object.entries(HEAPS).flatMap(([workload, heaps]) =>
    ROUNDS.map((round) => ({
      workload,
      subject: `${(round * TURNS_PER_ROUND).toLocaleString('en-US')} turns`,
      run: async () => ({ value: (await heaps())[round - 1]! }),
    })),
  ),
  report: (results) => grid('Heap (kB)', results),
};

const databaseUrl = process.env.DATABASE_URL;
const DEPLOYMENTS: Record<string, Deployment> = {
  'One process, SQLite': { processes: 1 },
  ...(databaseUrl && {
    'One process, Postgres': { processes: 1, databaseUrl },
    'Two processes, Postgres': { processes: 2, databaseUrl },
  }),
};

const load: Suite = {
  name: 'load',
  trials: [500, 1000, 1500, 2000].flatMap((streams) =>
    Object.entries(DEPLOYMENTS).map(([subject, deployment]) => ({
      workload: `${streams.toLocaleString('en-US')} streams a process`,
      subject,
      run: () => measureLoad(deployment, streams),
    })),
  ),
  report: (results) => grid('99th percentile of delay (ms)', results),
};

export const SUITES = [
  browser,
  server,
  size,
  types,
  wide,
  longThread,
  billing,
  memory,
  load,
  store,
  layoutSize,
  layoutCpu,
];
