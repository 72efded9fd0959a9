// @vitest-environment jsdom
import { onlineManager, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { cleanup, renderHook, waitFor } from '@testing-library/react';
import type { ReactNode } from 'react';
import { useChat, useThreads, type UseThreadsOptions } from 'toolchat/react';
import { importThread } from 'toolchat/server';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { bank, gate, offline } from '../../core/src/test-support/bank.js';

afterEach(cleanup);

async function listing(count: number, wrapper?: (props: { children: ReactNode }) => ReactNode) {
  const app = bank(['Hello.']);
  for (let index = 0; index < count; index++) {
    await importThread(app.store, {
      user: 'owner',
      id: `t${index}`,
      title: `Thread ${index}`,
      messages: [],
      updatedAt: 1000 - index,
    });
  }
  const hook = renderHook((options: UseThreadsOptions) => useThreads({ transport: app.transport, ...options }), {
    initialProps: {},
    wrapper,
  });
  const shows = (...titles: string[]) =>
    waitFor(() => expect(hook.result.current.threads.map(({ title }) => title)).toEqual(titles));
  await waitFor(() => expect(hook.result.current.isLoading).toBe(false));
  return { app, ...hook, shows };
}

test('lists in pages, and searches', async () => {
  const { result, rerender, shows } = await listing(60);
  expect([result.current.threads.length, result.current.hasMore]).toEqual([50, true]);
  await result.current.loadMore();
  await waitFor(() => expect([result.current.threads.length, result.current.hasMore]).toEqual([60, false]));
  rerender({ search: 'thread 59' });
  await shows('Thread 59');
});

test('changes show before the server has answered', async () => {
  const { app, result, rerender, shows } = await listing(3);
  const answer = gate();
  app.proxy = async (request, next) => (await answer.opened, next(request));
  const changes = [result.current.rename('t0', 'Renamed'), result.current.archive('t1'), result.current.remove('t2')];
  await shows('Renamed');
  answer.open();
  await Promise.all(changes);
  rerender({ archived: true });
  await shows('Thread 1');
});

test('a refused change is undone, with its reason', async () => {
  const { result, shows } = await listing(1);
  await result.current.rename('t0', ' ');
  await shows('Thread 0');
  await waitFor(() => expect(result.current.error?.message).toMatch(/cannot be empty/));
});

test("a new thread appears by itself, in the app's own QueryClient", async () => {
  const client = new QueryClient();
  const { app, shows } = await listing(0, ({ children }) => (
    <QueryClientProvider client={client}>{children}</QueryClientProvider>
  ));
  await renderHook(() => useChat({ transport: app.transport })).result.current.sendMessage('First words');
  await shows('First words');
  expect(client.getQueryCache().findAll({ queryKey: ['toolchat'] })).toHaveLength(1);
});

test('a chat that shows a thread empties when the thread is deleted', async () => {
  const { app, result } = await listing(1);
  const chat = renderHook(() => useChat({ id: 't0', transport: app.transport })).result;
  await chat.current.sendMessage('Hi');
  await waitFor(() => expect(chat.current.messages).toHaveLength(2));
  await result.current.remove('t0');
  await waitFor(() => expect(chat.current.messages).toEqual([]));
});

test('changes that fail offline are undone, and one Retry repeats them all', async () => {
  const { app, result, shows } = await listing(3);
  app.proxy = offline;
  onlineManager.setOnline(false);
  onTestFinished(() => onlineManager.setOnline(true));
  await result.current.rename('t0', 'Renamed');
  await result.current.archive('t1');
  await result.current.remove('t2');
  await shows('Thread 0', 'Thread 1', 'Thread 2');
  await waitFor(() => expect(result.current.error?.code).toBe('network'));

  app.proxy = undefined;
  onlineManager.setOnline(true);
  await result.current.retry();
  await shows('Renamed');
  expect(result.current.error).toBeUndefined();
});

test('the list shows what the server does to a thread, with its status', async () => {
  const reply = gate<string>();
  const app = bank(() => reply.opened);
  const { result } = renderHook(() => useThreads({ transport: app.transport }));
  const sent = app.handler.threads.send({ user: 'owner', threadId: 'job', text: 'From a job' });
  await waitFor(() => expect(result.current.threads).toMatchObject([{ title: 'From a job', status: 'running' }]));
  reply.open('Done.');
  await sent;
  await waitFor(() => expect(result.current.threads).toMatchObject([{ status: 'idle' }]));
});

test('going back to a chat that this page has deleted says so', async () => {
  const { app, result } = await listing(5);
  await result.current.remove('t4');
  const chat = renderHook(() => useChat({ id: 't4', transport: app.transport })).result;
  await waitFor(() => expect(chat.current.isDeleted).toBe(true));
});

test('a search that is made offline says so, and is made again when the network is back', async () => {
  const { app, result, rerender, shows } = await listing(2);
  app.proxy = offline;
  onlineManager.setOnline(false);
  onTestFinished(() => onlineManager.setOnline(true));
  rerender({ search: 'thread 1' });
  await waitFor(() => expect(result.current.error?.code).toBe('network'), { timeout: 10_000 });

  app.proxy = undefined;
  onlineManager.setOnline(true);
  await shows('Thread 1');
});

test('the next page comes even if it is asked for during a reload', async () => {
  const { app, result, rerender } = await listing(60);
  const answer = gate();
  app.proxy = async (request, next) => (await answer.opened, next(request));
  void result.current.refresh();
  rerender({});
  const loaded = result.current.loadMore();
  answer.open();
  await loaded;
  await waitFor(() => expect(result.current.threads).toHaveLength(60));
});
