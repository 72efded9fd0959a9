import { inTime, messageText, withoutMentionIds } from '#core';
import { generateText } from '../loop/generate-text.js';
import type { LanguageModel } from '../model/language-model.js';
import type { Command } from '../thread/commands/command.js';
import { readHistory } from '../thread/read-thread.js';
import type { Thread } from '../thread/thread.js';
import type { SuggestionContext } from './options.js';
import type { Runtime } from './runtime.js';

const MAX_SUGGESTIONS = 4;
const MAX_LENGTH = 200;
const TIME_LIMIT_MS = 20_000;
/** What a model reads of the question, and of the reply. This keeps its cost the same however long the thread. */
const EXCERPT_LENGTH = 2000;

const INSTRUCTIONS =
  'You are given the end of a chat. Write three different messages that the user might send next, in their voice and ' +
  'their language, each under ten words. Put each on its own line as plain text, and write nothing else.';
const LIST_MARK = /^\s*(?:[-*•]|\d+[.)])\s+/;

async function askForSuggestions(
  model: LanguageModel,
  { messages, abortSignal }: SuggestionContext,
): Promise<string[]> {
  const excerpts = messages.slice(-2).map((message) => {
    const text = withoutMentionIds(messageText(message)).slice(-EXCERPT_LENGTH);
    return `<${message.role}>\n${text}\n</${message.role}>`;
  });
  const prompt = excerpts.join('\n');
  const { text } = await generateText({ model, instructions: INSTRUCTIONS, prompt, abortSignal, maxRetries: 0 });
  // A line that ends in a colon introduces the list.
  return text.split('\n').flatMap((line) => (/:\s*$/.test(line) ? [] : line.replace(LIST_MARK, '')));
}

/** The button shows all that it will send, so a long one is dropped and never cut, and nothing in it is hidden. */
function cleanSuggestions(given: unknown): string[] {
  if (!Array.isArray(given) || given.some((text) => typeof text !== 'string')) {
    throw new TypeError('`suggestions` must give an array of strings, or nothing.');
  }
  const lines = given.map((text: string) =>
    withoutMentionIds(text)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  );
  return [...new Set(lines)].filter((line) => line && line.length <= MAX_LENGTH).slice(0, MAX_SUGGESTIONS);
}

/** Stores follow-ups with the reply of a run that is over, if it ended well and it is the person's turn to write. */
export async function suggestAfter(
  { options, store, report, isClosed }: Runtime,
  thread: Thread,
  send: (command: Command) => Promise<unknown>,
): Promise<void> {
  const { suggestions: source } = options;
  const { row, state, turn, queue, calls } = thread;
  if (!source || isClosed || !turn || !state.run || state.run.leaseUntil !== undefined) return;
  const { id: runId, messageId } = state.run;
  const isWaiting = [...calls.values()].some((call) => call.messageId === messageId && call.actor !== undefined);
  if (isWaiting || queue.length > 0 || thread.messages.get(messageId)?.message.info?.end) return;

  const origin = { user: row.owner, session: turn.session, threadId: row.id };
  try {
    const messages = await readHistory(store, thread, messageId);
    const context = { ...origin, messages, abortSignal: AbortSignal.timeout(TIME_LIMIT_MS) };
    const asking = typeof source === 'function' ? source(context) : askForSuggestions(source, context);
    const suggestions = cleanSuggestions((await inTime(asking, TIME_LIMIT_MS)) ?? []);
    if (suggestions.length > 0) await send({ type: 'suggest', messageId, runId, suggestions });
  } catch (error) {
    report(error, { ...origin, messageId });
  }
}
