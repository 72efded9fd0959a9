import { beforeAll, expect, test } from 'vitest';
import { emitDeclarations, typeCheck } from './type-check.js';

/** The AI SDK needs about 580,000 for the same app. */
const INSTANTIATION_BUDGET = 350_000;

beforeAll(emitDeclarations);

test('an app with 200 tools type-checks within its budget, at a cost that grows no faster than the tools', () => {
  const small = typeCheck('toolchat', 20);
  const large = typeCheck('toolchat', 200);

  expect(large.errors).toEqual([]);
  expect(large.instantiations).toBeLessThanOrEqual(INSTANTIATION_BUDGET);
  expect(large.instantiations).toBeLessThanOrEqual(small.instantiations * 10);
});
