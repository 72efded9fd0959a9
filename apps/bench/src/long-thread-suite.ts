import { measureInNode } from './node/fork.js';
import { find, grid, ratio } from './report/tables.js';
import type { Suite } from './trial.js';

const FIGURES = { cpu: 'Server CPU (ms)', bytes: 'Read from the store (kB)' };
const LENGTHS = { '100 messages': 100, '10,000 messages': 10_000 };

export const longThread: Suite = {
  name: 'long-thread',
  trials: (['cpu', 'bytes'] as const).flatMap((figure) =>
    Object.entries(LENGTHS).map(([subject, length]) => ({
      workload: FIGURES[figure],
      subject,
      run: () => measureInNode('turnOnceCompacted', length, figure),
    })),
  ),
  report: (results) =>
    grid('One turn, once compacted', results, {
      Growth: (workload) => ratio(find(results, workload, '10,000 messages'), find(results, workload, '100 messages')),
    }),
};
