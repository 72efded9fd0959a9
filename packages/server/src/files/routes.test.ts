import { anonymous, memoryStore } from 'toolchat/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { filesApp, png } from './test-support/files-app.js';

const KIB = 1024;

describe('a download', () => {
  test('gives back the bytes, to their owner alone, until the thread is deleted', async () => {
    const app = await filesApp();
    const bytes = Buffer.from('\ufeffa,b\r\n', 'utf16le');
    const part = await app.upload(bytes, 'a.csv');
    expect(Buffer.from(await (await app.http(part.url)).arrayBuffer())).toEqual(bytes);

    expect((await app.http(part.url, {}, 'bob')).status).toBe(404);
    expect((await app.http(part.url, {}, '')).status).toBe(401);
    expect((await app.http(part.url.replace('/t1/', '/t2/'))).status).toBe(404);
    expect((await app.post(bytes, 'a.csv', { user: '' })).status).toBe(401);

    await app.send([part]);
    await app.http('/api/chat/t1', { method: 'DELETE' });
    expect((await app.http(part.url)).status).toBe(404);
  });

  test.each([
    ['page.html', 'text/html', '<script>1</script>', 'application/octet-stream', 'attachment'],
    ['logo.svg', 'image/svg+xml', '<svg onload="1"/>', 'application/octet-stream', 'attachment'],
    ['code.js', 'text/javascript', '1', 'application/octet-stream', 'attachment'],
    ['paper.pdf', 'application/pdf', '%PDF-1.7', 'application/octet-stream', 'attachment'],
    ['photo.jpg', 'image/jpeg', png(), 'image/png', 'inline'],
  ])('of %s cannot run as a page', async (name, mediaType, body, type, disposition) => {
    const app = await filesApp();
    const { headers } = await app.http((await app.upload(body, name, { mediaType })).url);
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': type,
      'content-disposition': `${disposition}; filename*=UTF-8''${name}`,
      'content-security-policy': "default-src 'none'; sandbox",
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
  });

  test.each([
    ['a";\r\nx-more: 1.txt', 'a%22%3Bx-more%3A%201.txt'],
    ["C:\\Users\\ann\\l'été (2).txt", 'l%27%C3%A9t%C3%A9%20%282%29.txt'],
    ['bill\u202etxt.exe', 'billtxt.exe'],
    [`${'😀'.repeat(200)}.txt`, `${'%F0%9F%98%80'.repeat(125)}.txt`],
    ['', 'file'],
  ])('keeps a name as text: %#', async (name, encoded) => {
    const app = await filesApp();
    const { headers } = await app.http((await app.upload('x', name)).url);
    expect(headers.get('content-disposition')).toBe(`attachment; filename*=UTF-8''${encoded}`);
  });
});

describe('an upload', () => {
  test('is refused with the cause, and leaves nothing behind', async () => {
    const store = memoryStore();
    const putFile = vi.spyOn(store, 'putFile');
    const app = await filesApp({ store, limits: { fileBytes: KIB, fileTextLength: 10 } });
    const form = new FormData();
    form.set('file', new File(['x'], 'a.txt'));

    await expect(app.upload(png(KIB + 1), 'a.png')).rejects.toThrow('over the limit of 1024 bytes');
    await expect(app.upload('', 'a.txt')).rejects.toThrow('is empty');
    await expect(app.upload('x'.repeat(11), 'a.txt')).rejects.toThrow('has 11 characters, and the limit is 10');
    await expect(app.upload('words', 'a.png', { mediaType: 'image/png' })).rejects.toThrow('damaged, or was renamed');
    await expect(app.upload(form, 'a.txt')).rejects.toThrow('no form around it');
    expect(putFile).not.toHaveBeenCalled();
    expect((await app.post(png(KIB), 'a.png')).status).toBe(201);
  });

  test("stays within its owner's allowance, in parallel and across a restart", async () => {
    const options = { store: memoryStore(), limits: { fileBytesPerUser: 1024 * KIB } };
    const app = await filesApp(options);
    const responses = await Promise.all(
      [1, 2, 3, 4, 5].map((n) => app.post(png(300 * KIB), 'a.png', { thread: `t${n}` })),
    );
    expect(responses.filter(({ ok }) => ok)).toHaveLength(3);

    const restarted = await filesApp(options);
    await expect(restarted.upload(png(), 'a.png')).rejects.toThrow('reached the limit of 1 MB. Delete a chat');
    expect((await restarted.post(png(), 'a.png', { user: 'bob' })).status).toBe(201);
    expect(await (await app.http('/api/chat')).json()).toEqual({ threads: [] });
  });

  test('is counted when two processes take uploads at once', async () => {
    const options = { store: memoryStore(), limits: { fileBytesPerUser: 1024 * KIB } };
    const processes = [await filesApp(options), await filesApp(options)];
    for (const round of ['a', 'b']) {
      await Promise.all(processes.map((app, index) => app.upload(png(), 'a.png', { thread: round + index })));
    }
    await expect(processes[0]!.upload(png(), 'a.png')).rejects.toThrow('reached the limit');
  });

  test('gets the room of deleted threads, and of day-old files that no thread took', async () => {
    const app = await filesApp({ limits: { fileBytesPerUser: 768 * KIB } });
    const add = (thread: string) => app.upload(png(), 'a.png', { thread });
    const [kept, deleted, abandoned] = [await add('kept'), await add('deleted'), await add('abandoned')];
    await app.send([kept], { thread: 'kept' });
    await app.send([deleted], { thread: 'deleted' });
    await expect(add('new')).rejects.toThrow('reached the limit');

    await app.http('/api/chat/deleted', { method: 'DELETE' });
    await add('new');
    await expect(add('new')).rejects.toThrow('reached the limit');

    vi.setSystemTime(Date.now() + 25 * 60 * 60 * 1000);
    onTestFinished(() => void vi.useRealTimers());
    await add('new');
    expect((await app.http(abandoned.url)).status).toBe(404);
    expect((await app.http(kept.url)).status).toBe(200);
  });

  test('with a new cookie each time still meets a limit', async () => {
    const app = await filesApp({ user: anonymous(), limits: { anonymousFileBytesPerHour: 512 * KIB } });
    await app.upload(png(), 'a.png');
    await app.upload(png(), 'a.png');
    const response = await app.post(png(), 'a.png');
    expect([response.status, response.headers.has('retry-after')]).toEqual([429, true]);
  });
});
