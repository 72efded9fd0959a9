import { RunError, ToolchatError, type ChatErrorCode } from '#core';

/** The fields of the providers' `APICallError`, and of an error within a stream. */
export interface ProviderError {
  name?: string;
  message?: string;
  type?: string;
  code?: string | number;
  isRetryable?: boolean;
  statusCode?: number;
  responseHeaders?: Record<string, string>;
  responseBody?: string;
}

const TELL_OWNER = 'Please tell whoever runs this app.';

/** What the person reads. A provider's own text may name keys, accounts and models, so it is never shown. */
export const FAILURE_TEXT = {
  model_unauthorized: `The model's provider does not accept this app's key. ${TELL_OWNER}`,
  model_no_credit: `This app has run out of credit with the model's provider. ${TELL_OWNER}`,
  model_not_found: `The model that this app asks for is not available. ${TELL_OWNER}`,
  model_overloaded: 'The model is busy. Try again in a moment.',
  model_timeout: 'The model took too long to answer. Try again.',
  prompt_refused: "The model's provider refused this request. Change your message, or start a new chat.",
  thread_too_long: 'This chat has grown too long for the model. Start a new chat.',
  message_too_long: 'Your message is too long for the model. Shorten it, or send it in parts.',
  run_failed: 'Something went wrong while writing the reply. Try again.',
} satisfies Partial<Record<ChatErrorCode, string>>;

export type FailureCode = keyof typeof FAILURE_TEXT;

// No provider has a status for this, so it is known by its words. A group captures the window, in tokens.
const TOO_LONG = [
  /prompt is too long(?:: \d+ tokens > (\d+))?/i, // Anthropic
  /exceed context limit: \d+ \+ \d+ > (\d+)/i, // Anthropic, counting max_tokens
  /maximum (?:context|prompt) length is (\d+)/i, // OpenAI's Chat Completions, vLLM, OpenRouter, xAI
  /input tokens exceed the configured limit of (\d+)/i, // OpenAI
  /exceeds the maximum number of tokens allowed \(?(\d+)?/i, // Google
  /too large for model with (\d+) maximum context length/i, // Mistral
  /exceeds the available context size(?: \((\d+))?/i, // llama.cpp
  /exceeds the context window|context_length_exceeded/i, // OpenAI's Responses API
  /input is too long|reduce the length of the messages|greater than the context length/i, // Bedrock, Groq, LM Studio
];
// Anthropic says this with a 400, and OpenAI with the 429 that it also uses for rate limits.
const NO_CREDIT = /credit balance is too low|billing_error|insufficient_quota|billing_hard_limit/i;
// Google says this with a 400, and the packages throw it before any request.
const BAD_KEY = /API key not valid|LoadAPIKeyError/i;
// Mistral and Bedrock say this with a 400.
const NO_MODEL = /model_not_found|invalid model|model identifier is invalid/i;
const ABOUT_FILES = /image|file|document|pdf|media|mime|audio|video/i;
const BUSY_STATUSES = new Set([429, 503, 529]);
const REFUSAL_STATUSES = new Set([400, 404, 413, 415, 422]);

export const fieldsOf = (error: unknown): ProviderError => error ?? {};

function wordsOf(error: unknown): string {
  const { name, type, code, message, responseBody } = fieldsOf(error);
  return [name, type, code, message, responseBody?.slice(0, 4000)].join(' ');
}

export function mentionsFiles(error: unknown): boolean {
  return ABOUT_FILES.test(String(fieldsOf(error).message));
}

/** The model's window in tokens, if its refusal of a long prompt names it. */
export function statedWindow(error: unknown): number | undefined {
  const words = wordsOf(error);
  return TOO_LONG.map((pattern) => Number(pattern.exec(words)?.[1])).find((tokens) => tokens > 0);
}

/** What kind of failure an error from a model is. */
export function failureCode(error: unknown): FailureCode {
  if (error instanceof ToolchatError) {
    return RunError.isInstance(error) && error.code === 'timeout' ? 'model_timeout' : 'run_failed';
  }
  const { statusCode = 0, name } = fieldsOf(error);
  const words = wordsOf(error);
  if (statusCode === 402 || NO_CREDIT.test(words)) return 'model_no_credit';
  if (BUSY_STATUSES.has(statusCode)) return 'model_overloaded';
  if (TOO_LONG.some((pattern) => pattern.test(words))) return 'thread_too_long';
  if (NO_MODEL.test(words)) return 'model_not_found';
  if (statusCode === 401 || statusCode === 403 || BAD_KEY.test(words)) return 'model_unauthorized';
  // OpenRouter gives a 404 when no endpoint of a model takes images.
  if (statusCode === 404 && !/support \w+ input|item with id/i.test(words)) return 'model_not_found';
  const isRefusal = REFUSAL_STATUSES.has(statusCode) || name === 'AI_UnsupportedFunctionalityError';
  return isRefusal ? 'prompt_refused' : 'run_failed';
}
