import type { Client } from '@modelcontextprotocol/client';
import type { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { mcpTools, type McpClient } from 'toolchat/mcp';
import { createChatHandler, memoryStore, type LanguageModel } from 'toolchat/server';
import { expectTypeOf } from 'vitest';

expectTypeOf<Client>().toExtend<McpClient>();
expectTypeOf<ClientV1>().toExtend<McpClient>();

declare const client: Client;
declare const model: LanguageModel;
createChatHandler({ model, store: memoryStore(), user: () => 'owner', tools: () => mcpTools(client) });
