import type { ModelMessage, ToolResultOutput, ToolResultPart, UIMessage } from '#core';
import { keep, keepEntry, keptData, type KeptNote, type KeptSummary, type Standing } from './kept-data.js';
import { newsOfAgents, newsOfLastStep, newsSince, standingRead, type News } from './news.js';
import { carryOnNote, noteMessage, retryNote } from './notes.js';
import { pairCalls, type PairedHistory } from './pair-calls.js';
import { readPassages, type Passage, type PassageOptions } from './passages.js';
import { summaryMessage } from './summary.js';

export interface TranscriptOptions extends PassageOptions {
  /** The calls that the loop is to settle, which must not be given a result meanwhile. */
  decidedIds: ReadonlySet<string>;
}

export function resultsIn(messages: ModelMessage[]): ToolResultPart[] {
  return messages.flatMap((message) =>
    message.role === 'tool' ? message.content.filter((part) => part.type === 'tool-result') : [],
  );
}

/** A stored branch as the model reads it: any summary, then passages, the last of which is the step that comes next. */
export class Transcript {
  passages: Passage[] = [];
  summary: KeptSummary | undefined;
  #next!: Passage;
  #notes: KeptNote[] = [];
  #news: News[] = [];
  /** The results that read as pending or "outcome unknown", with their messages' ids, until that has been stored. */
  readonly #provisional = new Map<ToolResultPart, string>();
  /** All passages in one list, made again only when more than a step has changed. */
  #paired: PairedHistory | undefined;

  constructor(private readonly options: TranscriptOptions) {}

  /** `history` reaches back to the summary, if there is one. `older` holds any calls from before that. */
  async load(history: UIMessage[], reply: UIMessage, older: UIMessage[]): Promise<void> {
    const branch = [...history, reply];
    const [first = reply] = branch;
    this.summary = keptData(first).summary;
    const heard = new Map<string, Standing>(this.summary?.open.map(({ id }) => [id, 'pending']));
    const passages: Passage[] = [];
    const screen = { context: this.summary?.context ?? {} };
    for (const message of branch) passages.push(...(await readPassages(message, heard, screen, this.options)));
    const step = (passages.at(-1)?.step ?? 0) + 1;
    const firstStep = this.summary?.step ?? 0;
    this.#next = { messageId: reply.id, role: 'assistant', step, messages: [] };
    this.passages = [...passages.filter((it) => it.messageId !== first.id || it.step >= firstStep), this.#next];
    this.#news = await newsSince(heard, [...older, ...branch], this.options);
    if (this.#news.length === 0 && step === 1 && history.at(-1)?.role === 'assistant') {
      this.#news = [...(await newsOfLastStep(history, this.options)), ...newsOfAgents([...older, ...history])];
      const text = retryNote(history);
      if (text) this.#news.push({ text });
    }

    const kept = new Map(branch.map((message) => [message.id, keptData(message)]));
    for (const { messageId, messages } of this.passages) {
      this.#findProvisional(messageId, messages, kept.get(messageId));
    }
    // A note for a step that never began, or that a retry has dropped, is given again if it is still needed.
    const { notes = [] } = keptData(reply);
    this.#notes = notes.filter((note) => note.step < step);
    if (this.#notes.length < notes.length) this.options.amend(reply.id, keep({ notes: this.#notes }));
    if (first === reply && this.summary && firstStep > step) this.summarize(0, this.summary);
  }

  get paired(): PairedHistory {
    if (this.#paired) return this.#paired;
    const messages = this.passages.flatMap((passage) => passage.messages);
    if (this.summary) messages.unshift(summaryMessage(this.summary));
    return (this.#paired = pairCalls(messages, this.options.decidedIds));
  }

  /** Adds what the model has to be told before it goes on with a reply that it has been away from. */
  catchUp(): void {
    const isCutOff = this.passages.some(
      ({ messageId, messages }) => messageId === this.#next.messageId && messages.length > 0,
    );
    const carryOn = isCutOff && carryOnNote(this.paired);
    for (const note of this.#news.splice(0)) this.#addNote(note);
    if (carryOn) this.#addNote({ text: carryOn });
  }

  /** The messages for the next step. From now on, the end of an open call is told as news, so the prompt only grows. */
  read(): ModelMessage[] {
    for (const [{ toolCallId, output }, messageId] of this.#provisional) {
      this.options.amend(messageId, keepEntry(`read:${toolCallId}`, output));
    }
    this.#provisional.clear();
    return [...this.paired.messages];
  }

  /** Adds the results of calls that earlier steps of the reply made. */
  addResults(results: ModelMessage[]): void {
    if (results.length === 0) return;
    this.passages.at(-2)?.messages.push(...results);
    this.#findProvisional(this.#next.messageId, results);
    this.#paired = undefined;
  }

  addStep(messages: ModelMessage[]): void {
    this.#append(messages);
    this.#findProvisional(this.#next.messageId, messages);
    this.#next = { messageId: this.#next.messageId, role: 'assistant', step: this.#next.step + 1, messages: [] };
    this.passages.push(this.#next);
  }

  /** Stores that the model has read something else as a call's result than its part would give. */
  keepRead(toolCallId: string, output: ToolResultOutput): void {
    const passage = this.passages.find(({ messages }) =>
      resultsIn(messages).some((it) => it.toolCallId === toolCallId),
    );
    if (passage) this.options.amend(passage.messageId, keepEntry(`read:${toolCallId}`, output));
  }

  /** Puts a summary in place of the first `count` passages, and stores it on the first message that stays. */
  summarize(count: number, summary: Omit<KeptSummary, 'step'>): void {
    const { context } = this.passages.slice(0, count).findLast((passage) => passage.context) ?? this.summary ?? {};
    this.passages = this.passages.slice(count);
    const [{ messageId, step } = this.#next] = this.passages;
    this.summary = { ...summary, step, ...(context && { context }) };
    this.#paired = undefined;
    this.options.amend(messageId, { isSummarized: true, ...keep({ summary: this.summary }) });
  }

  #findProvisional(messageId: string, messages: ModelMessage[], kept: object = {}): void {
    for (const result of resultsIn(messages)) {
      if (standingRead(result.output) !== 'ended' && !(`read:${result.toolCallId}` in kept)) {
        this.#provisional.set(result, messageId);
      }
    }
  }

  /** Tells the model something before the next step, and in the same place ever after. */
  #addNote(note: News): void {
    const { messageId, step } = this.#next;
    this.#notes = [...this.#notes, { ...note, step }];
    this.options.amend(messageId, keep({ notes: this.#notes }));
    this.#next.notes = this.#notes.filter((kept) => kept.step === step);
    this.#append([noteMessage(note.text)]);
  }

  #append(messages: ModelMessage[]): void {
    this.#next.messages.push(...messages);
    this.#paired?.messages.push(...messages);
  }
}
