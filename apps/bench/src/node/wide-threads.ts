import assert from 'node:assert/strict';
import { tool, type UIMessage } from 'toolchat';
import type { ChatHandler } from 'toolchat/server';
import type { ActionResult, ThreadPage } from '#core';
import { THREAD_ID } from '../pages/setup.js';
import { marker, prose, records, times } from '../replies/content.js';
import { lookUp } from '../replies/tools.js';
import { get } from '../routes/route.js';
import { expectText } from './meters.js';
import {
  ask,
  expectFinished,
  handlerWithThread,
  LAST_STEP,
  modelOf,
  newHandler,
  once,
  postTo,
  listeningModel,
  repeated,
  THREAD,
  type SetUp,
  type WideJob,
} from './wide-app.js';

const CARD_TOOLS = { act: tool({ ...lookUp, pageAccess: 'action' }), query: tool({ ...lookUp, pageAccess: 'query' }) };

const newest = async ({ threads }: ChatHandler): Promise<UIMessage> =>
  (await threads.get({ ...THREAD, limit: 1 })).messages[0]!;

const send: SetUp = async (length) => {
  const handler = await handlerWithThread(length);
  return async () => expectFinished(await ask(handler, crypto.randomUUID()));
};

const post: SetUp = async (length) => {
  const handler = await handlerWithThread(length);
  return async () => {
    const id = crypto.randomUUID();
    await handler.threads.post({ ...THREAD, id, text: 'Your export is ready.' });
    assert.equal((await newest(handler)).id, id, 'did not add the post');
  };
};

const getWhole: SetUp = async (length) => {
  const { threads } = await handlerWithThread(length);
  return async () => assert.equal((await threads.get(THREAD)).messages.length, length, 'left messages out');
};

/** A card in a tab that has the thread open. `act` gives the call that it made. */
async function cardOn(length: number) {
  const handler = await handlerWithThread(length, { tools: CARD_TOOLS });
  let { revision } = (await (await handler(get(`/${THREAD_ID}`))).json()) as ThreadPage;
  const postCard = (path: string, body: object) => postTo(handler, `/${THREAD_ID}${path}`, { ...body, revision });

  async function act(): Promise<string> {
    const command = { id: crypto.randomUUID(), toolName: 'act', input: { key: revision } };
    const { part, page } = (await (await postCard('/calls', { command })).json()) as ActionResult;
    assert.deepEqual(part?.output, { value: marker(revision) }, 'did not run the action');
    revision = page.revision;
    return part!.toolCallId;
  }
  return { handler, postCard, act };
}

const action: SetUp = async (length) => (await cardOn(length)).act;

const query: SetUp = async (length) => {
  const { postCard } = await cardOn(length);
  const command = { toolName: 'query', input: { key: 1 } };
  return async () => expectText(await postCard('/query', { command }), marker(1));
};

const cardState: SetUp = async (length) => {
  const { handler, postCard, act } = await cardOn(length);
  const path = `/calls/${await act()}/state`;
  const { id: messageId } = await newest(handler);
  return async () => {
    const value = crypto.randomUUID();
    await expectText(await postCard(path, { messageId, key: 'selected', value }), value);
  };
};

/** Each message comes with 2 kB of rows, which differ from those before. */
const pageContext: SetUp = async (turns) => {
  const { model, promptEnd } = listeningModel();
  const { threads } = await newHandler({ model });
  const rows = records(2000 * (turns + 25));
  let turn = 0;
  async function sendWithContext(): Promise<void> {
    const data = { orders: { page: marker(++turn), rows: rows.slice(turn * 25, (turn + 1) * 25) } };
    const parts: UIMessage['parts'] = [
      { type: 'data-toolchat-context', data },
      { type: 'text', text: 'And these?' },
    ];
    expectFinished(await threads.send({ ...THREAD, parts }));
  }
  while (turn < turns) await sendWithContext();
  return async () => {
    await sendWithContext();
    assert(promptEnd().includes(marker(turn)), 'did not show the context to the model');
  };
};

/** The first reply is held until all the messages wait behind it. A queue takes at most 20. */
const queue: SetUp = async (count) => {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const hold = tool({ ...lookUp, execute: () => released });
  const models = [modelOf({ calls: [{ name: 'hold', input: { key: 1 } }] }, LAST_STEP)];
  const handler = await newHandler({ model: () => models.pop() ?? modelOf(LAST_STEP), tools: { hold } });
  const parts = [{ type: 'text', text: prose(10_000) }];
  const say = (id: string) =>
    postTo(handler, '', { id: THREAD_ID, command: { type: 'send', id, message: { id, parts } } });
  await say('first');
  return async () => {
    const ids = times(count, marker);
    for (const id of ids) await expectText(await say(id), id);
    release();
    expectFinished(await handler.threads.send({ ...THREAD, id: ids.at(-1), text: parts[0]!.text }));
    assert.equal((await handler.threads.get(THREAD)).messages.length, 2 * (count + 1), 'lost a message');
  };
};

export const THREAD_JOBS: Record<string, WideJob> = {
  'Server: `threads.send` on 1,000 messages': repeated(1000, send),
  'Server: `threads.post` on 1,000 messages': repeated(1000, post),
  'Server: `threads.get` of 1,000 messages': repeated(1000, getWhole),
  "Server: a card's action on 1,000 messages": repeated(1000, action),
  "Server: a card's query on 1,000 messages": repeated(1000, query),
  "Server: a card's state on 1,000 messages": repeated(1000, cardState),
  'Server: a turn after 10 with 2 kB of page context': repeated(10, pageContext),
  'Server: queueing and answering 2 messages of 10 kB': once(2, queue),
};
