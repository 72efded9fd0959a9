import { appendFileSync } from 'node:fs';
import { tool } from 'toolchat';
import { agentTool, createChatHandler, type ChatHandler, type ChatStore } from 'toolchat/server';
import { scriptedModel, type ScriptContext, type ScriptedStep } from 'toolchat/testing';
import { z } from 'zod';
import type { Ledger } from './bank-app.js';

export const CLERK_ANSWER = 'Refunded, exported and booked.';

/** Where a process kills itself, the first time that any process gets there. */
export type Death = 'notifying' | 'after the decision' | 'after the refund' | 'while booking';

const calling = (toolName: string, input = {}): ScriptedStep => ({ text: 'Next.', toolCalls: [{ toolName, input }] });

/** "Go" is handed to a clerk, who needs a manager for a refund, waits for an export, and then books something. */
export function officeHandler(ledger: Ledger, store: ChatStore, deaths: Death[]): ChatHandler {
  const note = (entry: string): void => appendFileSync(ledger.path, `${entry}\n`);
  function mayDie(death: Death): void {
    if (!deaths.includes(death) || ledger.entries.includes(`died ${death}`)) return;
    note(`died ${death}`);
    process.kill(process.pid, 'SIGKILL');
  }

  function clerk({ prompt }: ScriptContext): ScriptedStep {
    const step = prompt.filter(({ role }) => role === 'assistant').length;
    if (step === 1) mayDie('after the refund');
    return [calling('refund'), calling('export'), calling('book')][step] ?? CLERK_ANSWER;
  }

  function assistant({ prompt, lastUserText, toolResults }: ScriptContext): ScriptedStep {
    if (JSON.stringify(prompt).includes(CLERK_ANSWER)) return `The clerk says: ${CLERK_ANSWER}`;
    return lastUserText === 'Go' && toolResults.length === 0 ? calling('clerk', { task: 'Settle it.' }) : 'Not yet.';
  }

  const inputSchema = z.object({});
  const tools = {
    refund: tool({ inputSchema, execute: () => note('ran refund') }),
    export: tool({ inputSchema, execute: (_input, { defer }) => (note('ran export'), defer()) }),
    book: tool({ inputSchema, execute: () => (note('ran book'), mayDie('while booking')) }),
  };
  return createChatHandler({
    store,
    model: scriptedModel(assistant),
    tools: { clerk: agentTool({ description: 'A clerk.', model: scriptedModel(clerk), tools }) },
    toolApproval: {
      refund(_input, { uiMessages }) {
        // The policy is asked again between a decision and the claim.
        if (JSON.stringify(uiMessages()).includes('approval-responded')) mayDie('after the decision');
        return { type: 'user-approval', approvers: { roles: ['manager'] } };
      },
    },
    onApprovalRequested({ approval }) {
      mayDie('notifying');
      note(`told of ${approval.id}`);
    },
    user(request) {
      const manager = request.headers.get('x-manager');
      return manager ? { id: manager, roles: ['manager'] } : 'owner';
    },
    onError: ({ error }) => (error as { code?: unknown }).code === 'run_lapsed' || note(`error ${String(error)}`),
    // Longer than any test, so that a busy machine can't make a live process look dead.
    leaseMs: 120_000,
    sweepMs: false,
  });
}
