import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { chromiumPath } from '../../../../test/requirements.js';
import { startDemo, type Demo } from './start-demo.js';

/** Tests that share one demo. A console error or a breach of the Content-Security-Policy fails its test. */
export function describeDemo(name: string, defineTests: (demo: Demo) => void, expected?: RegExp): void {
  const executablePath = chromiumPath();
  describe.skipIf(!executablePath)(name, () => {
    const demo = {} as Demo;
    beforeAll(async () => void Object.assign(demo, await startDemo(executablePath!)));
    afterEach(async () => {
      const problems = await demo.closePages();
      expect(problems.filter((problem) => !expected?.test(problem))).toEqual([]);
    });
    afterAll(() => demo.close());
    defineTests(demo);
  });
}
