import { convertToModelMessages, generateText } from 'toolchat/server';
import { scriptedModel, type ScriptContext } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { sentParts } from '../loop/test-support/fixtures.js';
import { filesApp, inline, png } from './test-support/files-app.js';

const refusing =
  (content: string, message = 'Refused.') =>
  ({ prompt }: ScriptContext): string => {
    if (JSON.stringify(prompt).includes(content)) throw Object.assign(new Error(message), { statusCode: 400 });
    return 'Seen.';
  };

test("a text file that overflows the model's context fails neither its message nor the next", async () => {
  const app = await filesApp({ onError() {} }, refusing('many rows', 'prompt is too long'));
  expect((await app.send([await app.upload('many rows', 'a.csv')])).body).toContain('"finish"');
  expect((await app.send([await app.upload('few rows', 'b.csv')])).body).toContain('"finish"');
  expect(app.texts().join()).toMatch(/a\.csv.+too long.+few rows/s);
});

test('a corrupt image does not hide a later one', async () => {
  const app = await filesApp({}, refusing('"filename":"bad.png"'));
  await app.send([await app.upload(png(), 'bad.png')]);
  await app.send([await app.upload(png(), 'good.png')]);
  expect(sentParts(app.model, 'file')).toMatchObject([{ filename: 'good.png' }]);
});

test('a route without the handler also reads text however it was saved', async () => {
  const model = scriptedModel(['Seen.']);
  const parts = [
    inline(Buffer.from('\ufeffé,1', 'utf16le'), 'a.csv', 'application/vnd.ms-excel'),
    inline(Buffer.from('é,1', 'latin1'), 'b.csv', 'text/csv'),
  ];
  await generateText({ model, messages: await convertToModelMessages([{ role: 'user', parts }]) });
  expect(sentParts(model, 'text').map(({ text }) => text)).toEqual([
    expect.stringContaining('\né,1'),
    expect.stringContaining('unknown encoding'),
  ]);
});
