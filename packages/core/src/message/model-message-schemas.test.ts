import {
  modelMessageSchema,
  toolCallPartSchema,
  toolModelMessageSchema,
  type ToolResultContentItem,
  type ToolResultOutput,
} from 'toolchat';
import { expect, test } from 'vitest';

const providerOptions = { acme: { cache: true } };
const ofCall = { toolCallId: 'c', toolName: 'weather' };
const toolMessage = (output: unknown) => ({
  role: 'tool',
  content: [{ type: 'tool-result', ...ofCall, output, providerOptions }],
});

const bytes = { data: 'AAAA', mediaType: 'image/png' };
const ITEMS: ToolResultContentItem[] = [
  { type: 'text', text: 'a' },
  { type: 'file', data: { type: 'url', url: new URL('https://example.com') }, mediaType: 'image' },
  { type: 'media', ...bytes },
  { type: 'file-data', ...bytes, filename: 'a.png' },
  { type: 'image-data', ...bytes },
  { type: 'file-url', url: 'https://example.com', mediaType: 'image/png' },
  { type: 'image-url', url: 'https://example.com' },
  { type: 'file-id', fileId: 'f' },
  { type: 'image-file-id', fileId: { openai: 'f' } },
  { type: 'file-reference', providerReference: { openai: 'f' } },
  { type: 'image-file-reference', providerReference: { openai: 'f' } },
  { type: 'custom' },
];

test.each<ToolResultOutput>([
  { type: 'text', value: 'a' },
  { type: 'json', value: { a: [null] } },
  { type: 'execution-denied' },
  { type: 'error-text', value: 'a' },
  { type: 'error-json', value: 1 },
  { type: 'content', value: ITEMS.map((item) => ({ ...item, providerOptions })) },
])('a $type output passes whole, with its providerOptions', (output) => {
  const message = toolMessage({ ...output, providerOptions });
  expect(toolModelMessageSchema.parse(message)).toEqual(message);
});

test.each([
  { role: 'tool', content: 'text' },
  toolMessage({ type: 'text', value: 1 }),
  toolMessage({ type: 'json', value: new Date() }),
  toolMessage({ type: 'content', value: [{ type: 'file-data', data: 'AAAA' }] }),
])('%j is refused', (message) => {
  expect(modelMessageSchema.safeParse(message).success).toBe(false);
});

test('args is read as input', () => {
  const call = { type: 'tool-call', ...ofCall };
  expect(toolCallPartSchema.parse({ ...call, args: { city: 'Oslo' } })).toEqual({ ...call, input: { city: 'Oslo' } });
});

test('an approval request keeps its descriptor and signature', () => {
  const request = {
    type: 'tool-approval-request',
    approvalId: 'p',
    toolCallId: 'c',
    descriptor: { risk: 1 },
    signature: 's',
  };
  const message = { role: 'assistant', content: [{ type: 'tool-call', ...ofCall, input: {} }, request] };
  expect(modelMessageSchema.parse(message)).toEqual(message);
});
