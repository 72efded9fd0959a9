import { tool } from 'toolchat';
import { layoutTool } from 'toolchat/layout';
import { streamText } from 'toolchat/server';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { PROVIDERS, strictProvider } from '../../server/src/model/test-support/strict-provider.js';

const tools = {
  weather: tool({ inputSchema: z.object({ city: z.string() }), execute: ({ city }) => ({ celsius: city.length }) }),
  show: layoutTool(),
};
const layout = {
  type: 'Card',
  children: ['Now', { type: 'Metric', label: 'Bergen', value: '{{weather(city=Bergen).celsius}}' }],
};

test.for(PROVIDERS)(
  '%s accepts the schema and a layout in the history, and a reference finds its call',
  async (name) => {
    const { model, refusals } = await strictProvider(name, {
      replies: [
        { calls: ['Bergen', 'Oslo'].map((city) => ({ name: 'weather', input: { city } })) },
        { calls: [{ name: 'show', input: layout }] },
        'Done.',
      ],
    });
    const result = streamText({ model, tools, prompt: 'Go' });

    expect([await result.text, refusals]).toEqual(['Done.', []]);
    expect((await result.toolResults).at(-1)!.output).toEqual({
      data: { 'weather(city=Bergen).celsius': 6 },
      problems: [],
    });
  },
);
