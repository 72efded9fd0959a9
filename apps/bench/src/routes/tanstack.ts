import {
  chat,
  chatParamsFromRequestBody,
  maxIterations,
  toolDefinition,
  toServerSentEventsResponse,
} from '@tanstack/ai';
import type { StreamChunk } from '@tanstack/ai';
import type { Reply } from '../replies/reply.js';
import { ReplyAdapter } from '../replies/tanstack-adapter.js';
import { exportRecords, lookUp, save } from '../replies/tools.js';
import { MAX_STEPS, type Backend } from './route.js';

type Params = Pick<Awaited<ReturnType<typeof chatParamsFromRequestBody>>, 'messages' | 'threadId' | 'runId'>;

const tools = [
  toolDefinition({ name: 'save', ...save }).server(save.execute),
  toolDefinition({ name: 'lookUp', ...lookUp }).server(lookUp.execute),
  toolDefinition({ name: 'exportRecords', ...exportRecords }).server(exportRecords.execute),
];

export function tanstackStream(reply: Reply, { messages, threadId, runId }: Params): AsyncIterable<StreamChunk> {
  const agentLoopStrategy = maxIterations(MAX_STEPS);
  return chat({ adapter: new ReplyAdapter(reply), tools, agentLoopStrategy, messages, threadId, runId });
}

export const tanstackRoute: Backend = {
  body: (threadId) => ({
    threadId,
    runId: 'run',
    messages: [{ id: 'question', role: 'user', content: 'Go on' }],
    tools: [],
    context: [],
  }),
  route: (reply) => async (request) =>
    toServerSentEventsResponse(tanstackStream(reply, await chatParamsFromRequestBody(await request.json()))),
};
