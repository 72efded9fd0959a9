import type { ModelMessage, ToolSet, UIMessage } from '#core';
import { convertSteps } from './convert-to-model-messages.js';
import { keep, keptData, type Amend, type KeptNote } from './kept-data.js';
import { noteMessage } from './notes.js';
import { pairCalls, type PairedHistory } from './pair-calls.js';

/** A person's message, or one step of a reply, as the model reads it. */
export interface Passage {
  messageId: string;
  /** How many steps of its message have begun by then. */
  step: number;
  messages: ModelMessage[];
}

export interface TranscriptOptions {
  tools: ToolSet | undefined;
  amend: Amend;
  /** The calls that the loop is to settle, which must not be given a result meanwhile. */
  decidedIds: ReadonlySet<string>;
}

async function passagesOf(message: UIMessage, { tools, amend }: TranscriptOptions): Promise<Passage[]> {
  const kept = keptData(message);
  const steps = await convertSteps(message, {
    tools,
    allowSystemInMessages: true,
    alreadyRead: ({ toolCallId }) => kept[`read:${toolCallId}`],
    onMapped: ({ toolCallId }, output) => amend(message.id, keep({ [`read:${toolCallId}`]: output })),
  });
  for (const { step, text } of kept.notes?.toReversed() ?? []) steps[step]?.unshift(noteMessage(text));
  return steps.map((messages, step) => ({ messageId: message.id, step, messages }));
}

/** A stored branch as the model reads it, up to the step of its last reply that comes next. */
export class Transcript {
  #passages: Passage[];
  #next: Passage;
  #notes: KeptNote[];
  /** All passages in one list, made again only when more than a step has been added. */
  #paired: PairedHistory | undefined;

  private constructor(
    passages: Passage[],
    reply: UIMessage,
    private readonly options: TranscriptOptions,
  ) {
    const step = (passages.at(-1)?.step ?? 0) + 1;
    this.#next = { messageId: reply.id, step, messages: [] };
    this.#passages = [...passages, this.#next];
    // A note for a step that never began, or that a retry has dropped, is given again if it is still needed.
    const { notes = [] } = keptData(reply);
    this.#notes = notes.filter((note) => note.step < step);
    if (this.#notes.length < notes.length) options.amend(reply.id, keep({ notes: this.#notes }));
  }

  static async open(history: UIMessage[], reply: UIMessage, options: TranscriptOptions): Promise<Transcript> {
    const passages: Passage[] = [];
    for (const message of [...history, reply]) passages.push(...(await passagesOf(message, options)));
    return new Transcript(passages, reply, options);
  }

  get paired(): PairedHistory {
    return (this.#paired ??= pairCalls(
      this.#passages.flatMap(({ messages }) => messages),
      this.options.decidedIds,
    ));
  }

  /** Adds the results of calls that earlier steps made. */
  addResults(results: ModelMessage[]): void {
    if (results.length === 0) return;
    this.#passages.at(-2)?.messages.push(...results);
    this.#paired = undefined;
  }

  /** Tells the model something before the next step, and in the same place ever after. */
  addNote(text: string): void {
    const { messageId, step } = this.#next;
    this.#notes = [...this.#notes, { step, text }];
    this.options.amend(messageId, keep({ notes: this.#notes }));
    this.#append([noteMessage(text)]);
  }

  addStep(messages: ModelMessage[]): void {
    this.#append(messages);
    this.#next = { messageId: this.#next.messageId, step: this.#next.step + 1, messages: [] };
    this.#passages.push(this.#next);
  }

  #append(messages: ModelMessage[]): void {
    this.#next.messages.push(...messages);
    this.#paired?.messages.push(...messages);
  }
}
