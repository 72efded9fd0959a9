import { openai } from '@ai-sdk/openai';
import Database from 'better-sqlite3';
import { anonymous, createChatHandler } from 'toolchat/server';
import { sqliteStore } from 'toolchat/sql';
import * as tools from './tools';

export const handler = createChatHandler({
  user: anonymous(),
  model: openai('gpt-5'),
  instructions: "You help a shop's staff with orders. Be brief.",
  tools,
  store: sqliteStore(new Database('chat.db')),
});
