import * as ai from 'ai';
import { createChat, tool } from 'toolchat';
import { createChatHandler, memoryStore, type LanguageModel } from 'toolchat/server';
import { inProcessTransport } from 'toolchat/testing';
import { anthropic } from '../../../../packages/server/src/model/test-support/anthropic.js';
import { listen } from '../listen.js';
import { prose } from '../replies/content.js';
import { exportRecords, lookUp, save } from '../replies/tools.js';
import { find, grid, ratio } from '../report/tables.js';
import type { Suite } from '../trial.js';
import { Bill, type AnthropicRequest } from './bill.js';

const TURNS = 30;
const instructions = prose(2000);
const ANSWER = prose(400);

/** Starts a conversation, and gives the function that takes one turn of it. */
type Conversation = (model: LanguageModel) => (text: string) => Promise<void>;

const toolchat: Conversation = (model) => {
  const tools = { save: tool(save), lookUp: tool(lookUp), exportRecords: tool(exportRecords) };
  const handler = createChatHandler({ model, instructions, tools, store: memoryStore(), user: () => 'user' });
  return createChat({ transport: inProcessTransport(handler) }).sendMessage;
};

const aiSdk =
  (providerOptions?: ai.ProviderMetadata): Conversation =>
  (model) => {
    const tools = { save: ai.tool(save), lookUp: ai.tool(lookUp), exportRecords: ai.tool(exportRecords) };
    const settings = {
      model: model as ai.LanguageModel,
      instructions,
      tools,
      stopWhen: ai.stepCountIs(5),
      providerOptions,
    };
    const messages: ai.ModelMessage[] = [];
    return async (content) => {
      messages.push({ role: 'user', content });
      messages.push(...(await ai.streamText({ ...settings, messages }).responseMessages));
    };
  };

export const CONVERSATIONS = {
  toolchat,
  'AI SDK': aiSdk(),
  'AI SDK, with cacheControl set': aiSdk({ anthropic: { cacheControl: { type: 'ephemeral' } } }),
};

/** Each turn is a question, a call with a result of about 1 kB, and an answer. */
export async function billedTokens(conversation: Conversation, turnsBetweenPauses = TURNS): Promise<number> {
  const dialect = anthropic();
  const bill = new Bill();
  let serial = 0;
  const provider = await listen(async (request) => {
    const body = (await request.json()) as Parameters<typeof dialect.events>[1] & AnthropicRequest;
    bill.add(body);
    const call = { id: dialect.callId(++serial), name: 'exportRecords', input: { length: 1000 } };
    const said = serial % 2 === 0 ? { deltas: [ANSWER], calls: [] } : { deltas: [], calls: [call] };
    const events = dialect.events({ ...said, thinking: undefined, isCut: false, inputTokens: 1, serial }, body);
    return new Response(events.join(''), { headers: { 'content-type': 'text/event-stream' } });
  });
  try {
    const takeTurn = conversation(dialect.connect({ baseURL: provider.url, apiKey: 'none' }, dialect.modelId));
    for (let turn = 1; turn <= TURNS; turn++) {
      await takeTurn(`Which records changed on day ${turn}?`);
      if (turn % turnsBetweenPauses === 0) bill.expire();
    }
  } finally {
    provider.close();
  }
  if (serial !== TURNS * 2) throw new Error(`${serial} requests`);
  return bill.total;
}

const PACES = { '30 turns with tools': TURNS, 'With a pause after every fifth': 5, 'With a pause after each': 1 };

export const billing: Suite = {
  name: 'billing',
  runsOnce: true,
  trials: Object.entries(PACES).flatMap(([workload, pace]) =>
    Object.entries(CONVERSATIONS).map(([subject, conversation]) => ({
      workload,
      subject,
      run: async () => ({ value: await billedTokens(conversation, pace) }),
    })),
  ),
  report: (results) =>
    grid('Input billed (tokens at full price)', results, {
      'AI SDK ÷ toolchat': (workload) => ratio(find(results, workload, 'AI SDK'), find(results, workload, 'toolchat')),
    }),
};
