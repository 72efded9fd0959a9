import { tool, type ToolSet } from 'toolchat';
import { agentTool, type ChatHandlerOptions } from 'toolchat/server';
import { scriptedModel, type ScriptedStep } from 'toolchat/testing';
import { z } from 'zod';
import { call, calls, question, transfer } from '../../packages/core/src/test-support/bank.js';
import { pause, type Chance } from './chance.js';

export const MANAGERS = ['ada', 'ben', 'cyd'];
export const MODEL_FAILURE = 'The model failed.';

/** The app that is simulated, and all that it has done to the world outside. */
export class App {
  /** No more faults, and the model only talks. */
  isCalm = false;
  /** The id of each call that took effect, on the server or in a tab. */
  readonly effects: string[] = [];
  /** The deferred calls that a worker has yet to report on. */
  readonly jobs: string[] = [];
  /** The ids of the requests that managers were told of. */
  readonly notified = new Set<string>();
  readonly errors: unknown[] = [];
  #amount = 1000;

  constructor(private readonly chance: Chance) {}

  options(): Omit<ChatHandlerOptions, 'store'> {
    const { chance } = this;
    const amount = z.object({ amount: z.number() });
    const pay = async (_input: unknown, { toolCallId }: { toolCallId: string }): Promise<string> => {
      this.effects.push(toolCallId);
      await pause(chance.oneIn(8) ? 600 : chance.below(30));
      return 'paid';
    };
    const tools: ToolSet = {
      weather: tool({ inputSchema: z.object({ city: z.string() }), execute: () => 24 }),
      confirm: tool({ inputSchema: z.object({ message: z.string() }), outputSchema: z.boolean() }),
      clock: tool({ inputSchema: z.object({}), outputSchema: z.string() }),
      wipe: tool({ inputSchema: z.object({}), needsApproval: true }),
      transfer: tool({ inputSchema: amount, needsApproval: true, execute: pay }),
      refund: tool({ inputSchema: amount, execute: pay }),
      export: tool({
        inputSchema: z.object({}),
        execute: async (_input, { toolCallId, defer }) => {
          this.effects.push(toolCallId);
          this.jobs.push(toolCallId);
          await pause(chance.below(60));
          return defer({ timeoutMs: chance.oneIn(4) ? 500 : 3_600_000 });
        },
      }),
    };
    // It has every tool, itself included, and the assistant's model.
    tools.delegate = agentTool({ description: 'A sub-agent.', tools });
    return {
      user: () => 'owner',
      model: scriptedModel(() => this.#nextStep(), { delayMs: 5 }),
      maxRetries: 0,
      leaseMs: 2000,
      tools,
      toolApproval: {
        refund: (input) => {
          const count = 1 + ((input as { amount: number }).amount % 2);
          return { type: 'user-approval', approvers: { roles: ['manager'], count } };
        },
      },
      onApprovalRequested: async ({ approval }) => {
        await pause(chance.below(100));
        this.notified.add(approval.id);
      },
      onError: ({ error }) => this.errors.push(error),
    };
  }

  #nextStep(): ScriptedStep {
    const { chance } = this;
    if (this.isCalm) return 'All is well.';
    if (chance.oneIn(10)) return { text: 'Half a', error: new Error(MODEL_FAILURE) };
    if (chance.oneIn(3)) return 'Some words in reply.';
    const kinds = [
      () => transfer(this.#amount++),
      () => transfer(this.#amount++),
      () => call('refund', { amount: this.#amount++ }),
      () => question,
      () => call('clock'),
      () => call('wipe'),
      () => call('export'),
      () => call('delegate', { task: 'Help.' }),
      () => call('delegate', { task: 'Help.' }),
      () => call('weather', { city: 'Oslo' }),
    ];
    return { text: 'Working.', ...calls(...Array.from({ length: 1 + chance.below(2) }, () => chance.pick(kinds)!())) };
  }
}
