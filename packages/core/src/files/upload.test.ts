import { createChat, uploadFile, type UploadAdapter } from 'toolchat';
import { anonymous } from 'toolchat/server';
import { inProcessTransport } from 'toolchat/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { filesApp, png } from '../../../server/src/files/test-support/files-app.js';

const text = (content: string): File => new File([content], `${content}.txt`);

test("goes through the chat's connection, as it is at that moment", async () => {
  const app = await filesApp();
  let user = 'nobody';
  const chat = createChat({ api: `${app.origin}/api/chat`, headers: async () => ({ 'x-user': user }) });
  user = 'ann';
  const part = await uploadFile(chat, text('hello'));
  expect(await (await app.http(part.url)).text()).toBe('hello');
  await chat.sendMessage({ files: [part] });
  expect(app.texts()).toEqual(['[The file "hello.txt" (text/plain):]\nhello']);
});

test.each(['each other', 'the first message'])('anonymous uploads that race %s get one owner', async (rival) => {
  const app = await filesApp({ user: anonymous() });
  const chat = createChat({ transport: inProcessTransport(app.handler) });
  const reply = rival === 'the first message' ? chat.sendMessage('Hello.') : undefined;
  const files = await Promise.all(['a', 'b', 'c'].map((name) => uploadFile(chat, text(name))));
  await reply;
  await chat.sendMessage({ files });
  expect(chat.getState().error).toBeUndefined();
  expect(app.texts().filter((part) => part.startsWith('[The file'))).toHaveLength(3);
});

test("checks the type, the size and the handler's own limit before it sends a byte", async () => {
  const app = await filesApp({ limits: { fileBytes: 1024 } });
  const chat = createChat({ api: `${app.origin}/api/chat`, headers: { 'x-user': 'ann' } });
  const photo = new File([png(2048)], 'a.png', { type: 'image/png' });

  await expect(uploadFile(chat, photo, { accept: '.pdf, text/*' })).rejects.toMatchObject({ reason: 'not_accepted' });
  await expect(uploadFile(chat, photo, { maxBytes: 10 })).rejects.toMatchObject({ reason: 'too_large' });
  expect(app.requests).toEqual([]);
  await expect(uploadFile(chat, photo, { accept: 'image/*' })).rejects.toThrow('"a.png" is over the limit of 1 KB.');
  expect(app.requests).toEqual([expect.stringMatching(/prepare$/)]);

  const sheet = new File(['a,b'], 'a.csv', { type: 'application/vnd.ms-excel' });
  expect(await uploadFile(chat, sheet, { accept: 'text/csv' })).toMatchObject({ mediaType: 'text/csv' });
});

test('an adapter gets the real file, so that 5 MB never meets the limit on a body', async () => {
  const app = await filesApp({ limits: { bodyBytes: 4_500_000 } });
  const chat = createChat({ api: `${app.origin}/api/chat`, headers: { 'x-user': 'ann' } });
  const photo = new File([png(5_000_000)], 'a.png', { type: 'image/png' });
  const url = `${app.origin}/bucket/a.png`;
  const upload = vi.fn<UploadAdapter>((file) => (file === photo ? { url } : undefined));

  const files = [await uploadFile(chat, photo, { upload }), await uploadFile(chat, text('notes'), { upload })];
  expect(files[0]).toEqual({ type: 'file', url, mediaType: 'image/png', filename: 'a.png' });
  await chat.sendMessage({ files });
  expect(chat.getState().error).toBeUndefined();
  expect(app.texts()).toEqual([expect.stringContaining('\nnotes')]);

  const asBlob: UploadAdapter = (file) => ({ url: URL.createObjectURL(file) });
  await expect(uploadFile(chat, photo, { upload: asBlob })).rejects.toThrow('A blob URL ends with the page.');
});

test('a cancelled upload rejects with the reason of its signal', async () => {
  const app = await filesApp();
  const chat = createChat({ api: `${app.origin}/api/chat`, headers: { 'x-user': 'ann' } });
  const controller = new AbortController();
  const uploading = uploadFile(chat, text('a'), { signal: controller.signal });
  controller.abort();
  await expect(uploading).rejects.toMatchObject({ name: 'AbortError' });
  expect(app.requests.filter((request) => request.endsWith('/files'))).toEqual([]);
});

test("a host's own limit on a body is named as the cause", async () => {
  const app = await filesApp({ limits: { fileBytesPerUser: 1 } });
  // Vercel answers a body of over 4.5 MB itself, in plain text: vercel.com/docs/functions/limitations.
  const host: typeof fetch = async (url, init) =>
    init?.body instanceof Blob && init.body.size > 4_500_000
      ? new Response('Request Entity Too Large\n\nFUNCTION_PAYLOAD_TOO_LARGE', { status: 413 })
      : fetch(url, init);
  const chat = createChat({ api: `${app.origin}/api/chat`, headers: { 'x-user': 'ann' }, transport: { fetch: host } });
  await expect(uploadFile(chat, new File([png(6 * 1024 * 1024)], 'a.png'))).rejects.toMatchObject({
    reason: 'host_limit',
    message: expect.stringContaining('host or proxy does not take a request of 6 MB'),
  });
  await expect(uploadFile(chat, text('a'))).rejects.toThrow('Your attachments have reached the limit');
});

test('what only the server can find wrong with a file comes back with its reason', async () => {
  const app = await filesApp();
  const chat = createChat({ api: `${app.origin}/api/chat`, headers: { 'x-user': 'ann' } });
  await expect(uploadFile(chat, new File(['PK\x03\x04\0'], 'a.docx'))).rejects.toMatchObject({ reason: 'damaged' });
});

describe('an upload that ignores its signal', () => {
  async function start(file: File) {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const upload = vi.fn<UploadAdapter>(() => new Promise(() => {}));
    const failed = vi.fn<(error: unknown) => void>();
    uploadFile(createChat(), file, { upload }).catch(failed);
    await vi.advanceTimersByTimeAsync(0);
    return { failed, ...upload.mock.calls[0]![1] };
  }

  test('goes on while it moves, and is given up a minute after it stops', async () => {
    const { failed, onProgress, signal } = await start(text('a'));
    for (const fraction of [0.1, 0.2, 0.3]) {
      onProgress(fraction);
      await vi.advanceTimersByTimeAsync(59_000);
    }
    expect(failed).not.toHaveBeenCalled();
    onProgress(0.3);
    await vi.advanceTimersByTimeAsync(1000);
    expect(failed.mock.calls).toMatchObject([[{ code: 'network', message: expect.stringContaining('stalled') }]]);
    expect(signal.aborted).toBe(true);
  });

  test('gets time by its size if it reports no progress', async () => {
    const { failed } = await start(new File([new Uint8Array(1_600_000)], 'a.bin'));
    await vi.advanceTimersByTimeAsync(159_000);
    expect(failed).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1000);
    expect(failed).toHaveBeenCalledOnce();
  });
});
