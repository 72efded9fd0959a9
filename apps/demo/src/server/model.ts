import type { LanguageModel } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { script } from '../script/script.js';
import { teamScript } from '../script/team-script.js';

async function realModel(): Promise<LanguageModel | undefined> {
  const { MODEL, OPENAI_BASE_URL: baseURL, OPENAI_API_KEY, ANTHROPIC_API_KEY } = process.env;
  if (baseURL) {
    if (!MODEL) throw new Error(`OPENAI_BASE_URL is set, so set MODEL to the name of a model that ${baseURL} serves.`);
    const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
    return createOpenAICompatible({ name: 'compatible', baseURL, apiKey: OPENAI_API_KEY })(MODEL);
  }
  if (ANTHROPIC_API_KEY && (!OPENAI_API_KEY || MODEL?.startsWith('claude'))) {
    const { anthropic } = await import('@ai-sdk/anthropic');
    return anthropic(MODEL || 'claude-sonnet-4-5');
  }
  if (OPENAI_API_KEY) {
    const { openai } = await import('@ai-sdk/openai');
    return openai(MODEL || 'gpt-5');
  }
  return undefined;
}

const real = await realModel();

export const model = real ?? scriptedModel(script, { delayMs: 14 });
export const teamModel = real ?? scriptedModel(teamScript, { delayMs: 14 });
export const modelLabel = real?.modelId ?? 'Scripted model';
