import { anonymous, createChatHandler } from 'toolchat/server';
import { sqliteStore } from 'toolchat/sql';
import { database } from './database.js';
import { model } from './model.js';
import { suggestions } from './suggestions.js';
import { tools } from './tools.js';

export const handler = createChatHandler({
  model,
  tools,
  store: sqliteStore(database),
  user: anonymous(),
  pageTools: ['addTask', 'completeTask'],
  suggestions,
  // The demo answers only on this machine. An app turns this on in development alone.
  inspector: true,
  instructions:
    'You are the assistant in a demo of toolchat. Use a tool whenever one fits. ' +
    'The person sees each result, so add one short sentence and do not repeat it.',
});
