import { comparison } from '../report/tables.js';
import type { Suite, Trial } from '../trial.js';
import { measureStream } from './measure-stream.js';
import { rendererSize } from './size.js';
import { LIBRARIES, type Library } from './stream.js';
import { DASHBOARD_TOKENS, SAMPLE_TOKENS } from './tokens.js';

const libraries = Object.keys(LIBRARIES) as Library[];

function counts(workload: string, subjects: Record<string, () => Promise<number>>): Trial[] {
  return Object.entries(subjects).map(([subject, count]) => ({
    workload,
    subject,
    run: async () => ({ value: await count() }),
  }));
}

function streaming(nodes: number, tokensInDelta: number): Trial[] {
  const workload = `${nodes.toLocaleString('en-US')} nodes, ${tokensInDelta} tokens a frame`;
  return libraries.map((subject) => ({ workload, subject, run: () => measureStream(subject, nodes, tokensInDelta) }));
}

const sizes = Object.fromEntries(
  libraries.map((library) => [library, async () => (await rendererSize(library)) / 1000]),
);

export const layoutSize: Suite = {
  name: 'layout-size',
  runsOnce: true,
  trials: [
    ...counts('Seven public layouts', SAMPLE_TOKENS),
    ...counts('A dashboard over 200 rows', DASHBOARD_TOKENS),
    ...counts('The renderer', sizes),
  ],
  report: (results) =>
    Object.entries({
      'Seven public layouts': 'Tokens',
      'A dashboard over 200 rows': 'Tokens',
      'The renderer': 'Gzipped (kB)',
    })
      .map(([name, unit]) =>
        comparison(
          unit,
          results.filter(({ workload }) => workload === name),
        ),
      )
      .join('\n\n'),
};

export const layoutCpu: Suite = {
  name: 'layout-cpu',
  trials: [...streaming(50, 2), ...streaming(1000, 24)],
  report: (results) => comparison('CPU (ms)', results),
};
