import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { tool, type FileUIPart } from 'toolchat';
import { importThread, type ChatHandler, type ChatHandlerOptions } from 'toolchat/server';
import { sqliteStore } from 'toolchat/sql';
import { docx, paragraph, xlsx } from '../../../../packages/server/src/files/test-support/office-files.js';
import { THREAD_ID, toUIMessage } from '../pages/setup.js';
import { history, marker, times } from '../replies/content.js';
import { lookUp } from '../replies/tools.js';
import { newSqliteDatabase, newSqliteStore, USER } from '../routes/toolchat.js';
import {
  ask,
  callsTo,
  expectFinished,
  LAST_STEP,
  listeningModel,
  modelOf,
  newHandler,
  once,
  postTo,
  THREAD,
  type SetUp,
  type WideJob,
} from './wide-app.js';

/** The same path from this file and from its bundle. */
const FORMAT_1 = new URL('../../../../packages/sql/src/formats/format-1.sql', import.meta.url);

/** Each thread has ten messages, and was last used in 1970. */
async function handlerWithThreads(count: number, options?: Partial<ChatHandlerOptions>): Promise<ChatHandler> {
  const store = newSqliteStore();
  const messages = history(10).map(toUIMessage);
  await Promise.all(times(count, (n) => importThread(store, { user: USER, id: `t${n}`, updatedAt: n, messages })));
  return newHandler({ ...options, store });
}

async function expectNoThreads({ threads }: ChatHandler): Promise<void> {
  assert.equal((await threads.list()).threads.length, 0, 'left a thread');
}

const exportUser: SetUp = async (count) => {
  const handler = await handlerWithThreads(count);
  return async () => {
    const { threads } = await handler.exportUser(USER);
    assert.equal(threads.flatMap(({ messages }) => messages).length, count * 10, 'left messages out');
  };
};

/** With a hook, each thread is looked at for calls that still wait. */
const deleteUser: SetUp = async (count) => {
  const handler = await handlerWithThreads(count, { onCallCancelled: () => {} });
  return () => handler.deleteUser(USER).then(() => expectNoThreads(handler));
};

const sweepOld: SetUp = async (count) => {
  const handler = await handlerWithThreads(count, { retention: { days: 1 } });
  return () => handler.sweep().then(() => expectNoThreads(handler));
};

/** In each thread a request for approval has expired. */
const sweepDue: SetUp = async (count) => {
  const handler = await newHandler({
    model: () => modelOf(callsTo('lookUp', 1), LAST_STEP),
    tools: { lookUp: tool({ ...lookUp, needsApproval: true }) },
    toolApprovalLifetimeMs: 1000,
  });
  for (let n = 0; n < count; n++) await ask(handler, 'question', `t${n}`);
  await setTimeout(1000);
  const countWaiting = async (): Promise<number> =>
    (await handler.threads.list({ limit: count })).threads.filter(({ status }) => status === 'waiting').length;
  assert.equal(await countWaiting(), count, 'had too little to sweep');
  return async () => {
    await handler.sweep();
    assert.equal(await countWaiting(), 0, 'left a thread waiting');
  };
};

/** Uploads a file, and sends it. Each file has a text of its own, since the server remembers those that it has read. */
function attach(filename: string, fileOf: (texts: string[]) => Uint8Array): SetUp {
  return async (count) => {
    const last = crypto.randomUUID();
    const bytes = fileOf([...times(count - 1, marker), last]);
    const { model, promptEnd } = listeningModel();
    const handler = await newHandler({ model });
    return async () => {
      const response = await postTo(handler, `/${THREAD_ID}/files?mediaType=&filename=${filename}`, bytes);
      expectFinished(await handler.threads.send({ ...THREAD, parts: [(await response.json()) as FileUIPart] }));
      assert(promptEnd().includes(last), 'did not show the whole file to the model');
    };
  };
}

const wordFile = (texts: string[]): Uint8Array =>
  docx(texts.map((text) => paragraph(`Order ${text} is late.`)).join(''));

function workbook(texts: string[]): Uint8Array {
  const rows = texts.map((_, n) => `<row><c t="s"><v>${n}</v></c><c><v>${n * 37}</v></c><c><v>0.5</v></c></row>`);
  return xlsx({ sheets: { 'name="Orders"': rows.join('') }, strings: texts.map((text) => `<t>${text}</t>`) });
}

/** Copies of a thread that 0.1.0 stored, with nine messages on three branches. */
const openFormat1: SetUp = async (count) => {
  const database = newSqliteDatabase().exec(`
    begin; ${readFileSync(FORMAT_1, 'utf8')}
    with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${count})
    insert into toolchat_threads (owner, id, title, search_title, archived, created_at, updated_at, version, state)
    select '${USER}', 't' || n, title, search_title, archived, created_at, updated_at, version, state
    from toolchat_threads, copies where number = 1;
    insert into toolchat_messages (thread, id, parent_id, json)
    select t.number, m.id, parent_id, json from toolchat_threads t, toolchat_messages m
    where t.owner = '${USER}' and m.thread = 1 order by t.number, m.number;
    commit`);
  return async () => {
    const { threads } = await newHandler({ store: sqliteStore(database) });
    assert.equal((await threads.get({ user: USER, threadId: `t${count}` })).messages.length, 6, 'lost a message');
  };
};

export const DATA_JOBS: Record<string, WideJob> = {
  'Server: `exportUser` with 100 threads': once(100, exportUser),
  'Server: `deleteUser` with 100 threads': once(100, deleteUser),
  'Server: `sweep` of 100 old threads': once(100, sweepOld),
  'Server: `sweep` of 50 due threads': once(50, sweepDue),
  'Server: sending a Word file of 700 paragraphs': once(700, attach('orders.docx', wordFile)),
  'Server: sending a workbook of 500 rows': once(500, attach('orders.xlsx', workbook)),
  'Server: opening 100 threads of format 1': once(100, openFormat1),
};
