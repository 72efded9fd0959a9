import { tool, type UIMessage } from 'toolchat';
import { scriptedModel, type ScriptContext } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { calling, sentOutputs, sentParts, userSays } from '../loop/test-support/fixtures.js';
import { turn } from '../loop/test-support/stored-turn.js';
import { filesApp, inline, png } from './test-support/files-app.js';

const refuse = (message: string, statusCode = 400): never => {
  throw Object.assign(new Error(message), { statusCode });
};

/** Takes images of up to 1,000 characters of base64, and words its refusal as Anthropic does. */
function smallImagesOnly({ prompt }: ScriptContext): string {
  return /[\w+/]{1000}/.test(JSON.stringify(prompt)) ? refuse('image exceeds 5 MB maximum') : 'Seen.';
}

const attaching = (...sizes: number[]): UIMessage => ({
  id: 'u',
  role: 'user',
  parts: sizes.map((size, index) => inline(png(size), `${index}.png`, 'image/png')),
});
const names = (model: Parameters<typeof sentParts>[0]) => sentParts(model, 'file').map(({ filename }) => filename);

async function unreadFiles({ http }: Awaited<ReturnType<typeof filesApp>>) {
  const { messages } = (await (await http('/api/chat/t1')).json()) as { messages: UIMessage[] };
  return messages.filter(({ role }) => role === 'user').map(({ info }) => info?.unreadFiles);
}

test('one oversized image is left out alone, is never sent again, and its message says why', async () => {
  const app = await filesApp({ onError() {} }, smallImagesOnly);
  await app.send(attaching(20, 3000, 30).parts);
  const { prompt = [] } = app.model.calls.at(-1) ?? {};
  app.model.calls.length = 0;
  await app.send([{ type: 'text', text: 'And now?' }]);

  expect([app.model.calls.length, names(app.model)]).toEqual([1, ['0.png', '2.png']]);
  expect(app.model.calls[0]?.prompt.slice(0, prompt.length)).toEqual(prompt);
  expect(await unreadFiles(app)).toEqual([{ 1: expect.stringContaining('larger than') }, undefined]);
});

test('a file that newer ones push out says so', async () => {
  const app = await filesApp({ limits: { filesPerCall: 1 } });
  await app.send(attaching(20).parts);
  await app.send(attaching(30).parts);
  expect(await unreadFiles(app)).toEqual([{ 0: expect.stringContaining('Newer files') }, undefined]);
});

test('a link that the model cannot open says so', async () => {
  const link = { type: 'file', mediaType: 'audio/wav', url: 'https://files.example.com/a.wav' } as const;
  const model = { ...scriptedModel(['Seen.']), supportedUrls: {} };
  const { branch } = await turn([], {}, { model, history: [{ id: 'u', role: 'user', parts: [link] }] });
  expect(branch[0]?.info?.unreadFiles).toEqual({ 0: expect.stringContaining('cannot open a link') });
});

test('another model is given the file, and the mark goes', async () => {
  const refused = await turn(smallImagesOnly, {}, { history: [attaching(3000)] });
  const model = { ...scriptedModel(['Seen.']), modelId: 'larger' };
  const { branch } = await turn([], {}, { model, history: [...refused.branch, userSays('Again')] });
  expect([refused.branch[0]?.info?.unreadFiles?.[0], names(model), branch[0]?.info?.unreadFiles]).toEqual([
    expect.any(String),
    ['0.png'],
    undefined,
  ]);
});

test('files that are too large only together lose the largest', async () => {
  const script = ({ prompt }: ScriptContext) =>
    JSON.stringify(prompt).length > 6000 ? refuse('Request exceeds the maximum size', 413) : 'Seen.';
  const { model, branch } = await turn(script, {}, { history: [attaching(2000, 3000, 100)] });
  expect([names(model), branch[0]?.info?.unreadFiles]).toEqual([
    ['0.png', '2.png'],
    { 1: expect.stringContaining('Together') },
  ]);
});

test('a refusal that no file causes blames none', async () => {
  const script = ({ prompt }: ScriptContext) => (prompt[0]?.role === 'system' ? refuse('Invalid prompt') : 'OK');
  const { result, branch } = await turn(script, {}, { history: [attaching(20, 30)], instructions: 'Flagged' });
  expect([result.error?.code, branch[0]?.info]).toEqual(['prompt_refused', undefined]);
});

test("an image in a tool's result is left out once too", async () => {
  const screenshot = tool({
    inputSchema: z.object({}),
    execute: () => 'taken',
    toModelOutput: () => ({
      type: 'content',
      value: [{ type: 'image-data', data: png(3000).toString('base64'), mediaType: 'image/png' }],
    }),
  });
  const first = await turn(
    (context) => (context.callIndex === 0 ? calling(['screenshot']) : smallImagesOnly(context)),
    { screenshot },
  );
  const second = await turn(smallImagesOnly, { screenshot }, { history: [...first.branch, userSays('Again')] });
  expect([second.model.calls.length, sentOutputs(second.model)]).toEqual([1, sentOutputs(first.model)]);
  expect(JSON.stringify(sentOutputs(second.model))).toContain('was left out');
});
