import { expect, test } from 'vitest';
import { billedTokens, CONVERSATIONS } from './suite.js';

test("30 turns with tools bill a fifth of the input that the AI SDK's defaults do, or less", async () => {
  const ours = await billedTokens(CONVERSATIONS.toolchat);
  expect(ours * 5).toBeLessThan(await billedTokens(CONVERSATIONS['AI SDK']));
}, 120_000);
