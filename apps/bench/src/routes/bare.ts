import { languageModel } from '../replies/language-model.js';
import { lookUp } from '../replies/tools.js';
import { question, type Backend } from './route.js';

const encoder = new TextEncoder();

/** Near the limit: it reads the mock model, runs its calls unchecked, and answers with an event for each part. */
export const bareRoute: Backend = {
  body: (id) => ({ id, messages: [question()] }),
  route: (reply) => async (request) => {
    await request.json();
    const model = languageModel(reply);

    async function run(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
      const send = (event: object): void => controller.enqueue(encoder.encode(`data: ${JSON.stringify(event)}\n\n`));
      for (const _ of reply.steps) {
        const reader = (await model.doStream({ prompt: [] })).stream.getReader();
        for (let next = await reader.read(); !next.done; next = await reader.read()) {
          send(next.value);
          if (next.value.type === 'tool-call') send(await lookUp.execute(JSON.parse(next.value.input)));
        }
      }
      controller.close();
    }
    return new Response(new ReadableStream({ start: (controller) => void run(controller) }));
  },
};
