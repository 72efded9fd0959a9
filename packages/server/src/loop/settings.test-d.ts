import { anthropic } from '@ai-sdk/anthropic';
import { openai } from '@ai-sdk/openai';
import type { LanguageModelV3, LanguageModelV4 } from '@ai-sdk/provider';
import { trace } from '@opentelemetry/api';
import { tool, type ToolCallOptions } from 'toolchat';
import {
  generateText,
  hasToolCall,
  stepCountIs,
  streamText,
  type LanguageModel,
  type LoopSettings,
  type StepResult,
  type StopCondition,
  type ToolApprovalPolicy,
} from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';

const model = scriptedModel([]) satisfies LanguageModelV4;
expectTypeOf<LanguageModelV4>().toExtend<LanguageModel>();
expectTypeOf<LanguageModelV3>().toExtend<LanguageModel>();

const tools = {
  clock: tool({
    inputSchema: z.object({ zone: z.string() }),
    execute: () => ({ now: new Date() }),
    toModelOutput: ({ output }) => ({ type: 'text', value: output.now }),
  }),
  pay: tool({ inputSchema: z.object({ amount: z.number() }), execute: () => true }),
};

const result = await generateText({
  model,
  tools,
  prompt: 'Go',
  stopWhen: [stepCountIs(3), hasToolCall('pay')],
  toolApproval: { pay: ({ amount }) => (amount > 100 ? 'user-approval' : 'approved') },
  telemetry: { tracer: trace.getTracer('chat') },
});
for (const part of result.toolResults) {
  if (!part.dynamic && part.toolName === 'clock') expectTypeOf(part.output).toEqualTypeOf<{ now: string }>();
}

const stream = streamText({
  model,
  tools,
  prompt: 'Go',
  toolApproval: ({ toolCall }) => (toolCall.toolName === 'pay' && toolCall.input.amount > 100 ? 'denied' : undefined),
  prepareStep: ({ stepNumber }) => (stepNumber === 0 ? { toolChoice: { type: 'tool', toolName: 'clock' } } : {}),
});
for await (const part of stream) {
  if (part.type === 'tool-call' && !part.dynamic && part.toolName === 'pay') {
    expectTypeOf(part.input.amount).toBeNumber();
  }
}

// @ts-expect-error There is no such tool.
streamText({ model, tools, prompt: 'Go', activeTools: ['other'] });
// @ts-expect-error There is no such tool.
streamText({ model, tools, prompt: 'Go', toolApproval: { other: 'denied' } });

streamText({
  model: openai('gpt-5'),
  tools: { ...tools, computer: openai.tools.computer(), search: anthropic.tools.webSearch_20250305() },
  prompt: 'Go',
});

// What is written for any tools also fits particular ones.
declare const isLongEnough: StopCondition;
declare const logStep: (step: StepResult) => void;
declare const sharedPolicy: ToolApprovalPolicy;
streamText({ model, tools, prompt: 'Go', toolApproval: sharedPolicy, stopWhen: isLongEnough, onStepFinish: logStep });

interface Session {
  id: string;
  org: string;
}

tool({
  inputSchema: z.object({ amount: z.number() }),
  execute: ({ amount }, { session, user }: ToolCallOptions<unknown, Session>) =>
    `${session.org} ${user.length} ${amount}`,
  needsApproval: (_input, { toolCallId }) => toolCallId !== '',
});

export const withSession: LoopSettings<typeof tools, Session> = {
  model,
  toolApproval: { pay: (_input, { session }) => (session.org === 'acme' ? 'approved' : 'denied') },
  prepareStep: ({ session }) => ({ instructions: session.org }),
  onFinish: ({ threadId }) => expectTypeOf(threadId).toBeString(),
  onStepFinish: logStep,
};
withSession.toolApproval = sharedPolicy;
