import { anonymous, createChatHandler } from 'toolchat/server';
import { sqliteStore } from 'toolchat/sql';
import { database } from './database.js';
import { model } from './model.js';
import { tools } from './tools.js';

export const handler = createChatHandler({
  model,
  tools,
  store: sqliteStore(database),
  user: anonymous(),
  pageTools: ['addTask', 'completeTask'],
  instructions:
    'You are the assistant in a demo of toolchat. Use a tool whenever one fits. ' +
    'The person sees each result, so add one short sentence and do not repeat it.',
});
