import { tool } from 'toolchat';
import { scriptedModel } from 'toolchat/testing';
import { z } from 'zod';

const tools = {
  transfer: tool({
    inputSchema: z.object({ amount: z.number() }),
    needsApproval: true,
    execute: ({ amount }) => ({ sent: amount }),
  }),
  wait: tool({
    inputSchema: z.object({ ms: z.number() }),
    execute: ({ ms }) => new Promise((resolve) => setTimeout(resolve, ms, 'done')),
  }),
};

/** "transfer {"amount":5}" calls that tool, and any other message is said back. */
function script({ lastUserText, toolResults }) {
  if (toolResults.length > 0) return `Result: ${JSON.stringify(toolResults[0].output)}`;
  const [toolName, input] = lastUserText.split(' ');
  return toolName in tools ? { toolCalls: [{ toolName, input: JSON.parse(input) }] } : `Heard: ${lastUserText}`;
}

export const options = {
  model: scriptedModel(script, { delayMs: 5 }),
  tools,
  user: (request) => request.headers.get('x-user'),
};
