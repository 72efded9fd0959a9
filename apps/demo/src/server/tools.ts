import { tool, type InferUITools, type UIMessage } from 'toolchat';
import { z } from 'zod';
import { deleteDraft } from './accounts.js';
import { bookkeeper } from './bookkeeper.js';
import { layoutTools } from './layout-tools.js';
import { moreTools } from './more-tools.js';
import { orderTools } from './order-tools.js';
import { sampleWeather } from './sample-data.js';
import { transferFunds } from './transfer-funds.js';

export const tools = {
  weather: tool({
    description: 'The weather in a city. It is sample data.',
    inputSchema: z.object({ location: z.string().describe('The city') }),
    execute: ({ location }) => sampleWeather(location),
  }),
  // With no `execute`, the browser answers. A boolean output gets Yes and No.
  askForConfirmation: tool({
    title: 'Confirmation',
    description: 'Ask the person a yes or no question.',
    inputSchema: z.object({ message: z.string() }),
    outputSchema: z.boolean(),
  }),
  deleteDraft: tool({
    description: "Delete the person's latest draft. Ask for confirmation first.",
    inputSchema: z.object({}),
    execute: (_input, { user }) => ({ draftsLeft: deleteDraft(user!) }),
  }),
  transferFunds,
  bookkeeper,
  localTime: tool({
    description: "The time and time zone on the person's device.",
    inputSchema: z.object({}),
    outputSchema: z.object({ time: z.string(), date: z.string(), timeZone: z.string() }),
  }),
  ...moreTools,
  ...layoutTools,
  ...orderTools,
};

export type ChatMessage = UIMessage<never, { tip: { text: string } }, InferUITools<typeof tools>>;

/** A tool's output as the browser gets it, which is also the props of its component. */
export type Output<Name extends keyof typeof tools> = InferUITools<typeof tools>[Name]['output'];
