import { ChatError } from 'toolchat';
import { MANAGERS, type App } from './app.js';
import type { Chance } from './chance.js';
import type { Servers } from './servers.js';

/** A refusal, or a process that died, is something that these callers meet and live with. */
function expected(error: unknown): undefined {
  if (ChatError.isInstance(error) || String(error).includes('The server died.')) return undefined;
  throw error;
}

/** Those who change a thread from outside it: managers, a worker with its webhook, and the app's own code. */
export class Outsiders {
  /** Each verdict that was sent, and each that the server confirmed. */
  readonly verdicts: Array<{ id: string; by: string; approved: boolean; isConfirmed: boolean }> = [];
  /** The output that the server took for each deferred call. */
  readonly completed: Array<{ toolCallId: string; output: number }> = [];
  readonly posted: string[] = [];
  #count = 0;

  constructor(
    private readonly app: App,
    private readonly servers: Servers,
    private readonly chance: Chance,
  ) {}

  act(): Promise<unknown> {
    const actions = [
      () => this.#decide(),
      () => this.#decide(),
      () => this.#report(),
      () => this.#report(),
      () => this.#post(),
    ];
    return this.chance.pick(actions)!().catch(expected);
  }

  async #decide(): Promise<void> {
    const by = { id: this.chance.pick([...MANAGERS, 'owner'])!, roles: ['manager'] };
    const { approvals } = await this.servers.use((handler) => handler.approvals.list({ toolName: 'refund', limit: 3 }));
    const id = this.chance.pick(approvals)?.id;
    if (id === undefined) return;
    const verdict = { id, by: by.id, approved: !this.chance.oneIn(5), isConfirmed: false };
    this.verdicts.push(verdict);
    await this.servers.use((handler) => handler.approvals.decide({ id, by, approved: verdict.approved }));
    verdict.isConfirmed = true;
  }

  async #report(): Promise<void> {
    const toolCallId = this.chance.pick(this.app.jobs.slice(-3));
    if (toolCallId === undefined) return;
    const report = { toolCallId, output: this.#count++ };
    if (this.chance.oneIn(3)) await this.servers.use((handler) => handler.calls.progress(report));
    else if (await this.servers.use((handler) => handler.calls.complete(report))) this.completed.push(report);
  }

  async #post(): Promise<void> {
    const text = `Notice ${this.#count++}`;
    await this.servers.use((handler) => handler.threads.post({ user: 'owner', threadId: 't1', text }));
    this.posted.push(text);
  }
}
