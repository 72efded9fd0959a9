import { convertToModelMessages, stepCountIs, streamText, tool, type ModelMessage, type UIMessage } from 'ai';
import { languageModel } from '../replies/language-model.js';
import type { Reply } from '../replies/reply.js';
import { exportRecords, lookUp, save } from '../replies/tools.js';
import { MAX_STEPS, question, type Backend } from './route.js';

const tools = { save: tool(save), lookUp: tool(lookUp), exportRecords: tool(exportRecords) };

export function aiSdkStream(reply: Reply, messages: ModelMessage[]): ReturnType<typeof streamText<typeof tools>> {
  return streamText({ model: languageModel(reply), tools, stopWhen: stepCountIs(MAX_STEPS), messages });
}

export const aiSdkRoute: Backend = {
  body: (id) => ({ id, messages: [question()] }),
  route: (reply) => async (request) => {
    const { messages } = (await request.json()) as { messages: UIMessage[] };
    return aiSdkStream(reply, await convertToModelMessages(messages)).toUIMessageStreamResponse();
  },
};
