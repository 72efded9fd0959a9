import type { UIMessage } from 'ai';
import { aiSdkTransport, type AiSdkTransportOptions, type ChatTransport } from 'toolchat';
import { inProcessTransport, type Script, type ScriptedModel } from 'toolchat/testing';
import { z } from 'zod';
import type { Version } from './versions.js';

export interface AiSdkRoute {
  model: ScriptedModel;
  transfers: number[];
  /** The thread as the AI SDK last gave it to the app to save. */
  saved: UIMessage[];
  handle(request: Request): Promise<Response>;
  transport(options?: AiSdkTransportOptions): ChatTransport;
}

/** A chat route written with the AI SDK alone. It validates what it is posted, and can replay its last reply. */
export function aiSdkRoute({ ai, model }: Version, script: Script): AiSdkRoute {
  let replay: ReadableStream<string> | undefined;
  const tools = {
    weather: ai.tool({ inputSchema: z.object({ city: z.string() }), execute: ({ city }) => ({ city, celsius: 24 }) }),
    clock: ai.tool({ inputSchema: z.object({}), outputSchema: z.string() }),
    transfer: ai.tool({
      inputSchema: z.object({ amount: z.number() }),
      needsApproval: true,
      execute: ({ amount }) => ({ count: route.transfers.push(amount) }),
    }),
  };

  const route: AiSdkRoute = {
    model: model(script),
    transfers: [],
    saved: [],
    transport: (options) => aiSdkTransport({ ...inProcessTransport(route.handle), ...options }),

    async handle(request) {
      if (request.method === 'GET') {
        if (!replay) return new Response(null, { status: 204 });
        return new Response(replay.pipeThrough(new TextEncoderStream()), { headers: ai.UI_MESSAGE_STREAM_HEADERS });
      }
      const messages = await ai.validateUIMessages({
        messages: (await request.json()).messages,
        tools: tools as never,
      });
      const stream = ai.createUIMessageStream({
        originalMessages: messages,
        onFinish: (event) => void (route.saved = event.messages),
        async execute({ writer }) {
          const result = ai.streamText({
            model: route.model,
            tools,
            messages: await ai.convertToModelMessages(messages),
            stopWhen: ai.stepCountIs(5),
            experimental_toolApprovalSecret: 'A secret of at least thirty-two bytes',
            onError() {},
            onStepFinish({ text }) {
              writer.write({ type: 'data-length', id: 'last', data: text.length });
              writer.write({ type: 'data-notice', data: 'Step done', transient: true });
            },
          });
          writer.merge(result.toUIMessageStream({ sendSources: true, messageMetadata: () => ({ plan: 'pro' }) }));
        },
      });
      return ai.createUIMessageStreamResponse({ stream, consumeSseStream: (copy) => void (replay = copy.stream) });
    },
  };
  return route;
}
