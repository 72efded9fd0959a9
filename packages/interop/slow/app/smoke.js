import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { tool } from 'toolchat';
import { generateText } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { Chat } from 'toolchat/ui';
import { z } from 'zod';

const read = (path) => readFileSync(new URL(import.meta.resolve(`toolchat/${path}`)), 'utf8');
for (const entry of Object.keys(JSON.parse(read('package.json')).exports)) {
  if (!/\.(css|json)$/.test(entry)) await import(entry.replace('.', 'toolchat'));
}
assert.match(read('ui.css'), /\.tc-/);

const { text } = await generateText({
  model: scriptedModel(({ toolResults: [result] }) =>
    result ? `It is ${result.output} °C.` : { toolCalls: [{ toolName: 'weather', input: { city: 'Tokyo' } }] },
  ),
  tools: { weather: tool({ inputSchema: z.object({ city: z.string() }), execute: () => 24 }) },
  prompt: 'Weather?',
});

const messages = [{ id: 'reply', role: 'assistant', parts: [{ type: 'text', text: `**${text}**` }] }];
assert.match(renderToString(createElement(Chat, { messages })), /<strong>It is 24 °C\.<\/strong>.*<textarea/s);
console.log(text);
