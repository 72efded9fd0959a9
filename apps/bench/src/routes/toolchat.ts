import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { tool, type UIMessage } from 'toolchat';
import { createChatHandler, importThread, stepCountIs, streamText } from 'toolchat/server';
import type { ChatStore, LanguageModel, StreamTextResult } from 'toolchat/server';
import { sqliteStore } from 'toolchat/sql';
import { THREAD_ID, toUIMessage } from '../pages/setup.js';
import { languageModel } from '../replies/language-model.js';
import type { Reply } from '../replies/reply.js';
import { exportRecords, lookUp, save } from '../replies/tools.js';
import { MAX_STEPS, question, type Backend, type Route } from './route.js';

export const USER = 'user';

const tools = { save: tool(save), lookUp: tool(lookUp), exportRecords: tool(exportRecords) };
export const TOOL_SETTINGS = { tools, stopWhen: stepCountIs(MAX_STEPS) };

export function toolchatStream(reply: Reply, messages: UIMessage[]): StreamTextResult<typeof tools> {
  return streamText({ model: languageModel(reply), messages, ...TOOL_SETTINGS });
}

/** A route that saves nothing, as the peers' routes do. */
export const toolchatRoute: Backend = {
  body: (id) => ({ id, messages: [question()] }),
  route: (reply) => async (request) => {
    const { messages } = (await request.json()) as { messages: UIMessage[] };
    return toolchatStream(reply, messages).toUIMessageStreamResponse();
  },
};

/** A new database on disk. `main.ts` points the temporary folder at one that it removes. */
export const newSqliteDatabase = (): Database.Database =>
  new Database(join(mkdtempSync(join(tmpdir(), 'sqlite-')), 'chat.db'));

export const newSqliteStore = (): ChatStore => sqliteStore(newSqliteDatabase());

/** One user stands for all, so the cap on a user's runs is lifted. */
export const handlerOn = (store: ChatStore, model: () => LanguageModel): Route =>
  createChatHandler({ ...TOOL_SETTINGS, model, store, user: () => USER, limits: { runsPerUser: 10_000 } });

export const toolchatHandler: Backend = {
  body: (id) => ({ id, command: { type: 'send', id: crypto.randomUUID(), message: question() } }),
  async route(reply, history = []) {
    const store = newSqliteStore();
    if (history.length > 0) {
      await importThread(store, { user: USER, id: THREAD_ID, messages: history.map(toUIMessage) });
    }
    return handlerOn(store, () => languageModel(reply));
  },
};
