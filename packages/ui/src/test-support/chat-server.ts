import { createChatHandler, importThread, memoryStore, type ChatHandler } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { conversation } from './manual-transport.js';

/** The real handler, on a model that numbers its replies. It answers 503 while `isDown`, and to whatever `fails` picks. */
export function chatServer() {
  const store = memoryStore();
  const model = scriptedModel(({ lastUserText, callIndex }) => `Reply ${callIndex + 1} to ${lastUserText}`);
  const chatHandler = createChatHandler({ model, store, user: () => 'person' });

  const handler: ChatHandler = async (request) => {
    server.requests++;
    return server.isDown || server.fails?.(request) ? new Response(null, { status: 503 }) : chatHandler(request);
  };
  const addThread = (id: string, title: string, length = 2, updatedAt?: number): Promise<boolean> =>
    importThread(store, { user: 'person', id, title, messages: conversation(length), updatedAt });

  const server = {
    handler,
    addThread,
    isDown: false,
    fails: undefined as ((request: Request) => boolean) | undefined,
    requests: 0,
  };
  return server;
}
