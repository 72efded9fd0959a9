import fc from 'fast-check';
import type { FileUIPart, UIMessage } from 'toolchat';
import { memoryStore } from 'toolchat/server';
import { describe, expect, test, vi } from 'vitest';
import { inspectFile } from '#core';
import { sentParts } from '../loop/test-support/fixtures.js';
import { filesApp, inline, png } from './test-support/files-app.js';

const CSV = 'name,city\nZoë,東京 😀\n';
const utf16 = (text: string): Buffer<ArrayBuffer> => Buffer.from(`\ufeff${text}`, 'utf16le');
const say = (text: string): UIMessage['parts'] => [{ type: 'text', text }];

describe.each(['an upload', 'a data URL'])('a text file, as %s,', (way) => {
  async function attach(bytes: Buffer<ArrayBuffer> | string, name: string, mediaType: string) {
    const app = await filesApp();
    const part = way === 'an upload' ? await app.upload(bytes, name, { mediaType }) : inline(bytes, name, mediaType);
    const { status, body } = await app.send([part]);
    if (status !== 200) throw new Error(body);
    return app.texts();
  }

  test.each([
    ['UTF-8', CSV],
    ['UTF-8 with a mark', `\ufeff${CSV}`],
    ['UTF-16', utf16(CSV)],
    ['big-endian UTF-16', utf16(CSV).swap16()],
    ['CRLF', CSV.replaceAll('\n', '\r\n')],
    ['CR', CSV.replaceAll('\n', '\r')],
  ])('reaches the model when saved as %s', async (_, bytes) => {
    expect(await attach(bytes, 'a.csv', 'text/csv')).toEqual([`[The file "a.csv" (text/csv):]\n${CSV}`]);
  });

  test.each([
    ['A.CSV', 'application/vnd.ms-excel', 'text/csv'],
    ['a.csv', 'application/octet-stream', 'text/csv'],
    ['a.md', '', 'text/markdown'],
    ['a.json', '', 'application/json'],
    ['a.ts', 'video/mp2t', 'text/plain'],
    ['Makefile', '', 'text/plain'],
    ['notes', 'Text/Plain; charset=UTF-8', 'text/plain'],
  ])('reaches the model when %s has the type "%s"', async (name, declared, type) => {
    expect(await attach(CSV, name, declared)).toEqual([`[The file "${name}" (${type}):]\n${CSV}`]);
  });

  test.each([
    [
      Buffer.from('name\nAnn\nZo\xeb\n', 'latin1'),
      'unknown encoding, such as Windows-1252 (line 3). Save it as \\"CSV UTF-8',
    ],
    [Buffer.from('PK\x03\x04\x14\0', 'latin1'), 'an Excel workbook (.xlsx)'],
    [Buffer.from('\xd0\xcf\x11\xe0', 'latin1'), 'an Excel workbook (.xls)'],
    [Buffer.from('a\nb\0\n'), 'a NUL character (line 2)'],
    [Buffer.from('a,b', 'utf16le'), 'UTF-16 with no byte-order mark'],
  ])('is refused with the cause: %#', async (bytes, cause) => {
    await expect(attach(bytes, 'a.csv', 'application/vnd.ms-excel')).rejects.toThrow(cause);
  });
});

test('any text comes out the same from each Unicode encoding', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), (words) => {
    const text = `a\n${words}`;
    for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), utf16(text), utf16(text).swap16()]) {
      expect(inspectFile({ filename: 'a.txt', mediaType: '', bytes }).text).toBe(text);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a percent-encoded data URL is read, and a broken one is refused', async () => {
  const app = await filesApp();
  const part = (url: string): FileUIPart => ({ type: 'file', url, mediaType: 'text/plain', filename: 'a.txt' });
  await app.send([part('data:text/plain,Zo%C3%AB 100% é')]);
  expect(app.texts()).toEqual(['[The file "a.txt" (text/plain):]\nZoë 100% é']);
  expect((await app.send([part('data:text/plain;base64,*')])).body).toContain('is damaged');
});

test('a large data URL is stored once, and its message holds a reference', async () => {
  const app = await filesApp();
  const part = inline(png(100_000), 'a.png', 'image/png');
  await app.send([part], { id: 'same' });
  await app.send([part], { id: 'same' });
  expect(app.model.calls).toHaveLength(1);
  expect(sentParts(app.model, 'file')).toMatchObject([{ data: { data: png(100_000).toString('base64') } }]);

  const page = await (await app.http('/api/chat/t1')).text();
  const [stored] = (JSON.parse(page) as { messages: UIMessage[] }).messages[0]!.parts as FileUIPart[];
  expect(page.length).toBeLessThan(2000);
  expect((await (await app.http(stored!.url)).blob()).size).toBe(100_000);
});

test('a reference counts only in its own thread, and no URL is fetched', async () => {
  const app = await filesApp();
  const part = await app.upload('secret', 'a.txt');
  for (const sender of [{ thread: 't2' }, { user: 'bob' }]) {
    expect(await app.send([part], sender)).toMatchObject({
      status: 400,
      body: expect.stringContaining('not stored in this chat'),
    });
  }

  app.requests.length = 0;
  await app.send([{ ...part, url: app.origin + part.url }]);
  expect(app.requests).toEqual(['POST /api/chat']);
  expect(JSON.stringify(app.model.calls)).not.toContain('secret');
});

test.each([
  ['a type that the model does not take', Buffer.from('PK\x03\x04\0'), 'a.zip', 'application/zip'],
  ['a corrupt image', png(), 'a.png', 'image/png'],
])('%s fails neither its message nor the next', async (_, bytes, name, mediaType) => {
  const app = await filesApp({}, ({ prompt }) => {
    if (!JSON.stringify(prompt).includes('"type":"file"')) return 'Seen.';
    throw Object.assign(new Error('Bad file.'), { statusCode: 400 });
  });
  const files = [await app.upload(bytes, name, { mediaType }), await app.upload(CSV, 'a.csv')];
  expect((await app.send(files)).body).toContain('"finish"');
  expect((await app.send(say('And now?'))).body).toContain('"finish"');
  expect(app.texts().join()).toContain(`"${name}" (${mediaType}) was left out`);
  expect(app.texts().join()).toContain(CSV);
});

describe('a long thread', () => {
  test.each([{ filesPerCall: 2 }, { fileBytesPerCall: 200 }])('reads only its newest files: %j', async (limits) => {
    const app = await filesApp({ limits });
    for (let n = 0; n < 6; n++) await app.send([await app.upload(png(100), `${n}.png`)]);
    const getFile = vi.spyOn(app.store, 'getFile');
    await app.send(say('Compare them.'));

    expect(getFile).toHaveBeenCalledTimes(2);
    expect(sentParts(app.model, 'file').map(({ filename }) => filename)).toEqual(['4.png', '5.png']);
    expect(app.texts()[0]).toContain('"0.png" was left out. Newer files have taken its place.');
  });

  test('keeps its newest text, and refuses a message whose own files do not fit', async () => {
    const app = await filesApp({ limits: { fileTextLength: 10 } });
    const [first, second] = [await app.upload('first!', '1.txt'), await app.upload('second', '2.txt')];
    expect(await app.send([first, second])).toMatchObject({
      status: 413,
      body: expect.stringContaining('limit of 10 characters'),
    });
    await app.send([first]);
    await app.send([second]);
    expect(app.texts()).toEqual([expect.stringContaining('left out'), 'Seen.', expect.stringContaining('second')]);
  });
});

test('a store that cannot give a file fails the reply, and does not let the model answer without it', async () => {
  const store = memoryStore();
  const onError = vi.fn<() => void>();
  const app = await filesApp({ store, onError });
  await app.send([await app.upload(CSV, 'a.csv')]);

  vi.spyOn(store, 'getFile').mockRejectedValueOnce(new Error('The database is away.'));
  expect((await app.send(say('Again.'))).body).toContain('"error"');
  expect([app.model.calls.length, onError.mock.calls.length]).toEqual([1, 1]);
  expect((await app.send(say('Once more.'))).body).toContain('"finish"');
});
