import { anthropic } from '@ai-sdk/anthropic';
import { openai } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { script } from '../script/script.js';

function realModel(): LanguageModel | undefined {
  const { MODEL, OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: apiKey, ANTHROPIC_API_KEY } = process.env;
  if (baseURL) {
    if (!MODEL) throw new Error(`OPENAI_BASE_URL is set, so set MODEL to the name of a model that ${baseURL} serves.`);
    return createOpenAICompatible({ name: 'compatible', baseURL, apiKey })(MODEL);
  }
  if (ANTHROPIC_API_KEY && (!apiKey || MODEL?.startsWith('claude'))) return anthropic(MODEL || 'claude-sonnet-4-5');
  return apiKey ? openai(MODEL || 'gpt-5') : undefined;
}

const real = realModel();

export const model = real ?? scriptedModel(script, { delayMs: 14 });
export const modelLabel = real?.modelId ?? 'Scripted model';
