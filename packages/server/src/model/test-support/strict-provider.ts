import { json } from 'node:stream/consumers';
import type { LanguageModel } from 'toolchat/server';
import { onTestFinished } from 'vitest';
import { listen } from '../../../../../test/listen.js';
import { anthropic } from './anthropic.js';
import { bedrockClaude, bedrockLlama } from './bedrock.js';
import { compatible, mistral, openAiChat } from './chat-completions.js';
import { firstProblem, type Dialect, type FullReply, type Reply } from './dialect.js';
import { google } from './google.js';
import { responses } from './responses.js';

export type { Reply };

const DIALECTS = { responses, openAiChat, anthropic, google, bedrockClaude, bedrockLlama, mistral, compatible };
const CHARACTERS_PER_TOKEN = 4;

export type ProviderName = keyof typeof DIALECTS;
export const PROVIDERS = Object.keys(DIALECTS) as ProviderName[];

export interface SeenRequest {
  body: Record<string, unknown>;
  /** The tools, instructions and blocks in the order in which a cache reads them, as JSON, without cache marks. */
  blocks: string[];
  tokens: number;
  refusal: string | undefined;
}

export interface StrictOptions {
  /** The replies to accepted requests, in order and then "OK."; or a function that gives each. */
  replies?: Array<Reply | string> | ((request: SeenRequest) => Reply | string);
  /** The context window, in tokens of four characters of JSON. */
  window?: number;
  modelId?: string;
}

export interface StrictProvider {
  model: LanguageModel;
  /** The server's address, for an app in another process. */
  url: string;
  /** Refused ones included. */
  requests: SeenRequest[];
  refusals: string[];
}

let serial = 0;

function fillIn(reply: Reply, dialect: Dialect<unknown>, inputTokens: number): FullReply {
  const { thinking, text = [], isCut = false } = reply;
  const calls = (reply.calls ?? []).map(({ name, input = {}, id = dialect.callId(++serial) }) => ({ id, name, input }));
  return { thinking, deltas: [text].flat(), calls, isCut, inputTokens, serial: ++serial };
}

/**
 * A provider's real package in front of a loopback server that refuses what the provider refuses, until the test ends.
 *
 * The refusals of a prompt over the window are as quoted in
 * https://github.com/badlogic/pi-mono/blob/1608da8/packages/ai/src/utils/overflow.ts (Anthropic, Responses, Google,
 * llama.cpp), its ports (Bedrock, Mistral) and https://github.com/pkdone/paul-genai-test-tools-ts (Chat Completions).
 */
export async function strictProvider(name: ProviderName, options: StrictOptions = {}): Promise<StrictProvider> {
  const dialect = DIALECTS[name]() as Dialect<unknown>;
  const { replies = [], window = Infinity, modelId = dialect.modelId } = options;
  const requests: SeenRequest[] = [];
  const refusals: string[] = [];

  const site = await listen(async (request, response) => {
    const body = (await json(request)) as SeenRequest['body'];
    const blocks = dialect.blocks(body).map((block) => JSON.stringify(block));
    const tokens = Math.ceil(blocks.join('').length / CHARACTERS_PER_TOKEN);
    const broken = firstProblem(dialect.rules, ({ check }) => check(body));
    const refusal = broken ?? (tokens > window ? dialect.tooLong(tokens, window) : undefined);
    const seen = { body, blocks, tokens, refusal };
    requests.push(seen);

    if (refusal) {
      refusals.push(refusal);
      response.writeHead(400, { 'content-type': 'application/json' });
      return void response.end(JSON.stringify(dialect.error(refusal, !broken)));
    }
    const given = Array.isArray(replies) ? (replies[requests.length - refusals.length - 1] ?? 'OK.') : replies(seen);
    const reply = typeof given === 'string' ? { text: given } : given;
    const full = fillIn(reply, dialect, tokens);
    if (!body.stream && !/stream/.test(request.url ?? '')) {
      response.writeHead(200, { 'content-type': 'application/json' });
      return void response.end(JSON.stringify(dialect.whole(full, body)));
    }
    const events = dialect.events(full, body);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    for (const event of events.slice(0, -1)) response.write(event);
    if (!reply.hangs) response.end(events.at(-1));
  });
  onTestFinished(site.close);
  const model = dialect.connect({ baseURL: site.url, apiKey: 'test' }, modelId);
  return { model, url: site.url, requests, refusals };
}
