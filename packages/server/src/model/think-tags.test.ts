import fc from 'fast-check';
import { generateText, streamText } from 'toolchat/server';
import { expect, test } from 'vitest';
import { strictChat } from '../prompt/test-support/strict-chat.js';
import { strictProvider } from './test-support/strict-provider.js';

const CASES: Array<[written: string, reasoning: string, text: string]> = [
  ['<think>1 < 2, </thin so</think>\n\nYes </think>', '1 < 2, </thin so', 'Yes </think>'],
  ['\n<think>Hm</think>', 'Hm', ''],
  ['<think>Cut short </th', 'Cut short </th', ''],
  ['Write <think>a</think>', '', 'Write <think>a</think>'],
  [' <thinker>', '', ' <thinker>'],
  ['<thi', '', '<thi'],
];

test.each(CASES)('%j is read the same wherever it is split', async (written, reasoning, text) => {
  let deltas = [written];
  const { model } = await strictProvider('compatible', { replies: () => ({ text: deltas }) });
  const [whole] = (await generateText({ model, prompt: 'Go' })).steps;
  expect([whole?.reasoningText ?? '', whole?.text]).toEqual([reasoning, text]);

  const property = fc.asyncProperty(fc.subarray([...Array(written.length).keys()]), async (cuts) => {
    deltas = [0, ...cuts].map((start, index) => written.slice(start, cuts[index]));
    const [step] = await streamText({ model, prompt: 'Go' }).steps;
    expect([step?.reasoningText ?? '', step?.text]).toEqual([reasoning, text]);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test('a think block is shown as reasoning, and goes back as it came to the same model alone', async () => {
  const local = await strictProvider('compatible', {
    replies: [{ text: ['<th', 'ink>Hm</', 'think>'], calls: [{ name: 'lookUp' }] }, 'Yes.'],
  });
  const { chat, settings } = strictChat(local.model);
  await chat.sendMessage('One');
  const shown = chat.getState().messages[1]?.parts.filter(({ type }) => type !== 'step-start');
  expect(shown).toMatchObject([{ type: 'reasoning', text: 'Hm' }, { type: 'tool-lookUp' }, { text: 'Yes.' }]);
  expect(local.requests[1]?.blocks.join()).toContain('<think>Hm</think>');

  const other = await strictProvider('anthropic');
  settings.model = other.model;
  await chat.sendMessage('Two');
  expect(other.requests[0]?.blocks.join()).not.toContain('Hm');
});
