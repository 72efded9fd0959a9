import { expect, test } from 'vitest';
import { faultsOf, Overload, runTrials, type Trial } from './trial.js';

const failing = (subject: string, error: Error, isPeer = false): Trial => ({
  workload: 'A reply',
  subject,
  isPeer,
  run: () => Promise.reject(error),
});

test("a crash of ours is a fault, where a peer's crash and an overload are findings", async () => {
  const trials = [
    failing('toolchat', new Error('browser has been closed')),
    failing('A peer', new Error('tab crashed'), true),
    failing('One process', new Overload('4 streams began too late')),
    { workload: 'A reply', subject: 'Two processes', run: async () => ({ value: 1 }) },
  ];
  expect(faultsOf(await runTrials(trials, 1))).toEqual(['A reply, toolchat: browser has been closed']);
});
