import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { tool } from 'toolchat';
import { createChatHandler, type ChatHandler, type ChatHandlerOptions } from 'toolchat/server';
import { scriptedModel, type ScriptContext, type ScriptedStep } from 'toolchat/testing';
import { z } from 'zod';

export const OPENING = 'One moment, while I see to that for you.';
export const CLOSING = 'That is all there is to say about it.';

/** The world outside the store: a file with a line for each action that began, shared by all processes. */
export class Ledger {
  constructor(readonly path: string) {
    appendFileSync(path, '');
  }

  get entries(): string[] {
    return readFileSync(this.path, 'utf8').split('\n').filter(Boolean);
  }

  /** Lets the actions whose reference begins with "slow" finish. */
  release(): void {
    writeFileSync(`${this.path}.released`, '');
  }

  async act(reference: string, signal: AbortSignal | undefined): Promise<string> {
    appendFileSync(this.path, `${reference}\n`);
    do await setTimeout(10, undefined, { signal });
    while (reference.startsWith('slow') && !existsSync(`${this.path}.released`));
    // A long receipt needs a page of its own in SQLite.
    return `Receipt for ${reference}`.padEnd(reference.endsWith('long') ? 5_000 : 0);
  }
}

/** "<tool> <reference>" calls that tool. A single word gets a plain reply, but "Crash" kills the process. */
function reply({ lastUserText, toolResults }: ScriptContext): ScriptedStep {
  if (lastUserText === 'Crash') process.kill(process.pid, 'SIGKILL');
  const [toolName = '', reference] = lastUserText.split(' ');
  if (!reference || toolResults.length > 0) return CLOSING;
  return { text: OPENING, toolCalls: [{ toolName, input: { reference }, toolCallId: randomUUID() }] };
}

export type BankOptions = Pick<ChatHandlerOptions, 'store' | 'leaseMs' | 'onError'>;

export function bankHandler(ledger: Ledger, options: BankOptions): ChatHandler {
  const inputSchema = z.object({ reference: z.string() });
  const book = tool({ inputSchema, execute: ({ reference }, { abortSignal }) => ledger.act(reference, abortSignal) });
  return createChatHandler({
    model: scriptedModel(reply, { delayMs: 2 }),
    tools: {
      book,
      pay: { ...book, needsApproval: true },
      tip: { ...book, needsApproval: true, allowSimilar: () => true },
      ask: tool({ inputSchema, outputSchema: z.boolean() }),
    },
    user: () => 'owner',
    sweepMs: false,
    ...options,
  });
}
