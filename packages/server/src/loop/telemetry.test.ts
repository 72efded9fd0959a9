import { context, SpanStatusCode } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { generateText, type LanguageModel, type TelemetrySettings } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { strictProvider } from '../model/test-support/strict-provider.js';
import { bank, calling, weather } from './test-support/fixtures.js';

context.setGlobalContextManager(new AsyncLocalStorageContextManager());

async function trace(settings: Partial<TelemetrySettings> = {}, model?: LanguageModel) {
  const exporter = new InMemorySpanExporter();
  const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer('test');
  await generateText({
    model: model ?? scriptedModel([calling(['weather', { city: 'Oslo' }], ['transfer', { amount: 1 }]), 'Warm']),
    tools: { weather, ...bank({ execute: () => Promise.reject(new Error('Overdrawn')) }).tools },
    toolApproval: { transfer: { type: 'approved', reason: 'Small', descriptor: { risk: 0 } } },
    prompt: 'Private question',
    telemetry: { tracer, ...settings },
    onError() {},
  });
  const spans = exporter.getFinishedSpans();
  return {
    spans,
    recorded: JSON.stringify(spans.map(({ attributes, status, events }) => [attributes, status, events])),
  };
}

const CONTENT = ['Private question', 'Oslo', 'celsius', 'Warm', 'Overdrawn'];

test('spans nest as run, step, then tool and approval', async () => {
  const { spans } = await trace({ attributes: { app: 'shop' } });
  const nameOf = (id?: string) => spans.find((span) => span.spanContext().spanId === id)?.name;
  expect(spans.map((span) => `${span.name} in ${nameOf(span.parentSpanContext?.spanId)}`).sort()).toEqual([
    'toolchat.approval in toolchat.step',
    'toolchat.run in undefined',
    'toolchat.step in toolchat.run',
    'toolchat.step in toolchat.run',
    'toolchat.tool in toolchat.step',
    'toolchat.tool in toolchat.step',
  ]);
  expect(spans.find(({ name }) => name === 'toolchat.approval')?.attributes).toMatchObject({
    app: 'shop',
    'toolchat.approval.status': 'approved',
    'toolchat.approval.reason': 'Small',
    'toolchat.approval.descriptor': '{"risk":0}',
  });
  expect(spans.filter(({ status }) => status.code === SpanStatusCode.ERROR)).toMatchObject([
    { attributes: { 'gen_ai.tool.name': 'transfer' } },
  ]);
});

test('tokens are counted once, under the conventional name of the provider', async () => {
  const { model, requests } = await strictProvider('google');
  const { spans } = await trace({}, model);
  expect(spans.flatMap(({ attributes }) => attributes['gen_ai.usage.input_tokens'] ?? [])).toEqual([
    requests[0]?.tokens,
  ]);
  expect(spans.flatMap(({ attributes }) => attributes['gen_ai.provider.name'] ?? [])).toEqual(['gcp.gemini']);
});

test('prompts and results are left out unless asked for', async () => {
  const [plain, full] = [await trace(), await trace({ recordInputs: true, recordOutputs: true })];
  expect(CONTENT.filter((text) => plain.recorded.includes(text))).toEqual([]);
  expect(CONTENT.filter((text) => full.recorded.includes(text))).toEqual(CONTENT);
});
