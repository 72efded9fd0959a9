import type { UIMessage } from '#core';
import { failureCode, statedWindow } from '../model/failure.js';
import { estimateTokens, textTokens } from './estimate-tokens.js';
import { keep, keptData, type Amend, type KeptData } from './kept-data.js';
import { findFiles, isTextFile } from './message-files.js';
import { pairCalls } from './pair-calls.js';
import type { Passage } from './passages.js';
import { passageText, recordCalls, shortenToTokens, summaryMessage } from './summary.js';
import type { Transcript } from './transcript.js';

// Shares of the window.
const NEARLY_FULL = 0.8;
const STAYS = 0.25;
const SUMMARISED_AT_ONCE = 0.7;
const SHARE_OF_STATED_WINDOW = 0.6;
const SUMMARY = 0.1;
const ACTIONS = 0.05;
const REQUEST = 0.1;
// However large the window, a turn should be cheap again after a summary.
const MOST_STAYING_TOKENS = 10_000;
const MOST_SUMMARY_TOKENS = 2000;
const LEAST_PIECE_TOKENS = 100;
/** Less than this is not worth a summary. */
const LEAST_GAIN_TOKENS = 100;
export const LEAST_WINDOW_TOKENS = 1000;
const WORDS_PER_TOKEN = 0.6;

export interface CompactorOptions {
  /** The app's figure for the window, in tokens. */
  contextWindow: number | undefined;
  model: string;
  replyId: string;
  amend: Amend;
  /** Gives the summarising model's answer to a text. */
  ask: (text: string) => Promise<string>;
}

const passageKey = (passage: Passage | undefined): string => `${passage?.messageId}/${passage?.step}`;
const tokensOf = (passages: Passage[]): number => estimateTokens(passages.flatMap(({ messages }) => messages));

/** Keeps a transcript within the model's window, by putting a summary in place of its older part. */
export class Compactor {
  #window: KeptData['window'];
  /** The provider's latest count, and the passage that it reaches to. */
  #counted: { tokens: number; upTo: Passage } | undefined;

  constructor(
    private readonly transcript: Transcript,
    branch: UIMessage[],
    private readonly options: CompactorOptions,
  ) {
    this.#window = branch.map((message) => keptData(message).window).findLast((it) => it?.model === options.model);
    const last = branch.findLast((message) => keptData(message).counted);
    const counted = last && keptData(last).counted;
    if (!counted || counted.from !== passageKey(transcript.passages[0])) return;
    const upTo = transcript.passages.findLast(({ messageId, step }) => messageId === last.id && step === counted.step);
    this.#counted = upTo && { tokens: counted.tokens, upTo };
  }

  get isNearlyFull(): boolean {
    const window = this.#windowTokens;
    return window < Infinity && this.#promptTokens() > window * NEARLY_FULL;
  }

  /** Takes the provider's count for the step that was just added. Gives what is to be stored with the reply. */
  count(tokens: number | undefined, isWindowFull: boolean): KeptData {
    const { passages } = this.transcript;
    const upTo = passages.at(-2);
    if (!tokens || !upTo) return {};
    this.#counted = { tokens, upTo };
    if (isWindowFull) this.#learn(tokens);
    return { counted: { tokens, step: upTo.step, from: passageKey(passages[0]) } };
  }

  /** Where a refusal names no window, all that it shows is that this prompt was more, and only if its size is known. */
  learnFrom(refusal: unknown): void {
    const stated = statedWindow(refusal);
    if (stated) return this.#learn(stated);
    const hasUnsizedFiles = findFiles(this.transcript.paired.messages, '').some(({ file }) => !isTextFile(file));
    const tokens = this.#promptTokens();
    if (!hasUnsizedFiles && tokens >= LEAST_WINDOW_TOKENS) this.#learn(tokens);
  }

  /** Whether the person's newest message would not fit even after a summary of all else. */
  isNewestTooLong(refusal?: unknown): boolean {
    const written = this.transcript.passages.filter(({ messages }) => messages.length > 0);
    const newest = written.pop();
    if (newest?.role !== 'user') return false;
    const tokens = tokensOf([newest]);
    const window = Math.min(this.#windowTokens, statedWindow(refusal) ?? Infinity);
    return tokens > window || (tokens >= LEAST_GAIN_TOKENS && tokensOf(written) < LEAST_GAIN_TOKENS);
  }

  /** Gives whether there was anything to summarise. What was done before a failure is kept. */
  async compact(): Promise<boolean> {
    if (this.isNewestTooLong()) return false;
    const { transcript } = this;
    const older = transcript.passages.slice(0, this.#firstThatStays());
    if (tokensOf(older) < LEAST_GAIN_TOKENS) return false;

    const window =
      this.#windowTokens < Infinity ? this.#windowTokens : Math.max(this.#promptTokens(), LEAST_WINDOW_TOKENS);
    const texts = older.map(passageText);
    let text = transcript.summary?.text ?? '';
    let done = 0;
    let pieceTokens = window * SUMMARISED_AT_ONCE;
    try {
      while (done < older.length) {
        const piece = nextPiece(texts, done, pieceTokens);
        try {
          text = await this.#fold(text, piece.text, window);
          done = piece.end;
        } catch (error) {
          // The summarising model's window may be smaller, so a piece that it refuses is halved.
          const statedRoom = (statedWindow(error) ?? Infinity) * SHARE_OF_STATED_WINDOW;
          pieceTokens = Math.min(pieceTokens / 2, textTokens(piece.text) / 2, statedRoom);
          if (failureCode(error) !== 'thread_too_long' || pieceTokens < LEAST_PIECE_TOKENS) throw error;
        }
      }
    } finally {
      if (done > 0) this.#store(older.slice(0, done), text, window);
    }
    return true;
  }

  get #windowTokens(): number {
    return Math.min(this.options.contextWindow ?? Infinity, this.#window?.tokens ?? Infinity);
  }

  #learn(tokens: number): void {
    this.#window = { model: this.options.model, tokens };
    this.options.amend(this.options.replyId, keep({ window: this.#window }));
  }

  #promptTokens(): number {
    const { passages, summary } = this.transcript;
    if (!this.#counted) return tokensOf(passages) + (summary ? estimateTokens([summaryMessage(summary)]) : 0);
    const { tokens, upTo } = this.#counted;
    // A step's results came after the provider counted it.
    const results = upTo.messages.filter(({ role }) => role === 'tool');
    return tokens + estimateTokens(results) + tokensOf(passages.slice(passages.lastIndexOf(upTo) + 1));
  }

  #firstThatStays(): number {
    const { passages } = this.transcript;
    const sizes = passages.map(({ messages }) => estimateTokens(messages));
    // Never more than half stays, so that each summary gains something even where the guesses are far out.
    let room = Math.min(this.#windowTokens * STAYS, MOST_STAYING_TOKENS, tokensOf(passages) / 2);
    let first = passages.length - 1;
    while (first > 0 && (room -= sizes[first - 1] ?? 0) >= 0) first--;

    const turnStart = passages.findIndex(({ role }, index) => index >= first && role === 'user');
    const newest = passages.findLastIndex(
      ({ role, messages }) => role === 'user' || messages.some((it) => it.role === 'assistant'),
    );
    if (turnStart >= 0) first = turnStart;
    else if (passages[newest]?.role === 'user') first = newest;

    // The provider has to find its own call again, to send the result.
    const [owed] = pairCalls(passages.flatMap(({ messages }) => messages)).owed;
    const withOwed = owed
      ? passages.findIndex(({ messages }) => JSON.stringify(messages).includes(owed.toolCallId))
      : -1;
    return withOwed >= 0 ? Math.min(first, withOwed) : first;
  }

  async #fold(earlier: string, piece: string, window: number): Promise<string> {
    if (!piece.trim()) return earlier;
    const tokens = Math.min(window * SUMMARY, MOST_SUMMARY_TOKENS);
    const sections = [
      earlier && `<earlier-summary>\n${earlier}\n</earlier-summary>`,
      `<conversation>\n${piece}\n</conversation>`,
      `Write one summary of all of this, in at most ${Math.ceil(tokens * WORDS_PER_TOKEN)} words.`,
    ];
    const answer = await this.options.ask(sections.filter(Boolean).join('\n\n'));
    // A model that declines must not leave the thread stuck, so an excerpt then stands in.
    return shortenToTokens(answer.trim() || `${earlier}\n${piece}`, tokens * 2);
  }

  #store(older: Passage[], text: string, window: number): void {
    const { transcript } = this;
    const { summary: earlier, passages } = transcript;
    const isWithinTurn = !passages.slice(older.length).some(({ role }) => role === 'user');
    const asked = older.findLast(({ role }) => role === 'user');
    const request = asked ? shortenToTokens(passageText(asked), window * REQUEST) : earlier?.request;
    const calls = recordCalls(earlier, older, Math.min(window * ACTIONS, MOST_STAYING_TOKENS));
    transcript.summarize(older.length, { text, ...calls, ...(isWithinTurn && { request }) });
    this.#counted = undefined;
    // The message that it was learnt on may be among those that are no longer read.
    const [first] = transcript.passages;
    if (first && this.#window) this.options.amend(first.messageId, keep({ window: this.#window }));
  }
}

/** The texts from `start` on that fit in one request, and always at least the first, shortened if need be. */
function nextPiece(texts: string[], start: number, tokens: number): { text: string; end: number } {
  let end = start + 1;
  let room = tokens - textTokens(texts[start] ?? '');
  while (end < texts.length && (room -= textTokens(texts[end] ?? '')) >= 0) end++;
  // With some room to spare, so that the line breaks between texts that fit do not have them cut.
  return { text: shortenToTokens(texts.slice(start, end).filter(Boolean).join('\n'), tokens * 1.1), end };
}
