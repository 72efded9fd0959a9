import { createChat, getToolCallInfo, getToolName, type AnyToolUIPart, type Answer, type Chat } from 'toolchat';
import { callsOf } from '../../packages/core/src/test-support/bank.js';
import type { App } from './app.js';
import { pause, type Chance } from './chance.js';
import type { Servers, Tracker } from './servers.js';

/** What the people of one simulation meant, and what the server told them that it had taken. */
export class Intents {
  /** The approvals that reached a server while their person still stood by them. */
  readonly meant = new Set<string>();
  /** The text of each message that a server acknowledged, and of each that was then taken back. */
  readonly acknowledged = new Set<string>();
  readonly withdrawn = new Set<string>();
  /** Each answer that a server acknowledged on its own. */
  readonly answers: Answer[] = [];
  messageCount = 0;
}

const isOwnRequest = (part: AnyToolUIPart): boolean =>
  part.state === 'approval-requested' && !getToolCallInfo(part).approvers;

/** A person at one tab, who acts on what that tab shows. */
export class Person {
  readonly chat: Chat;
  isOffline = false;
  #isClosed = false;
  readonly #unsubscribe: () => void;
  /** What they last did about each approval that they were shown. */
  readonly #choices = new Map<string, 'approved' | 'denied' | 'went on'>();
  /** The approvals that they went on without, in a message that the server has since acknowledged. */
  readonly #overtaken = new Set<string>();

  constructor(
    app: App,
    private readonly servers: Servers,
    private readonly intents: Intents,
    private readonly chance: Chance,
  ) {
    const execute = async (_input: unknown, { toolCallId }: { toolCallId: string }): Promise<string> => {
      if (!this.#isClosed) app.effects.push(toolCallId);
      await pause(chance.below(80));
      return 'done';
    };
    const transport = { fetch: (url: string, init: RequestInit) => this.#send(url, init) };
    this.chat = createChat({ id: 't1', transport, tools: { clock: { execute }, wipe: { execute } } });
    this.#unsubscribe = this.chat.subscribe(() => {});
  }

  close(): void {
    this.#isClosed = true;
    this.#unsubscribe();
  }

  say(messageId?: string): Promise<void> {
    this.#goOn();
    return this.chat.sendMessage({ text: `Message ${this.intents.messageCount++}`, messageId });
  }

  /** Does one thing that the screen allows. */
  act(): unknown {
    const { chat, chance } = this;
    const { messages, branches, queue, status, error } = chat.getState();
    const calls = callsOf(chat);
    // People mostly deal with what is in front of them, and the network fails at the worst moment.
    if (error && chance.oneIn(2)) this.isOffline = false;
    if (calls.some(isOwnRequest) && chance.oneIn(2)) {
      this.isOffline ||= chance.oneIn(4);
      return this.#decide(!chance.oneIn(4));
    }
    if ((error || (status === 'ready' && !calls.some(isOwnRequest))) && chance.oneIn(3)) return this.say();
    const actions = [
      () => this.say(),
      () => this.#decide(chance.oneIn(2)),
      () => this.#answer(chance.pick(calls.filter(({ state }) => state === 'input-available'))),
      () => chat.stop(),
      () => chat.resumeStream(),
      () => (error ? chat.retry() : chat.resumeStream()),
      () => error && (this.#goOn(), chat.clearError()),
      // While an error shows, Regenerate is Retry.
      () => (error || this.#goOn(), chat.regenerate()),
      () => this.#edit(chance.pick(messages.filter(({ role }) => role === 'user'))?.id),
      () => this.#switchTo(chance.pick(Object.values(branches).flat())),
      () => this.#withdraw(chance.pick(queue)?.id),
      () =>
        this.#cancel(
          chance.pick(calls.filter((part) => getToolCallInfo(part).approvers ?? getToolCallInfo(part).deferredUntil)),
        ),
      () => (this.isOffline = !this.isOffline && chance.oneIn(2)),
    ];
    return chance.pick(actions)!();
  }

  /** Whatever asks for their approval now, they leave unapproved, and so too an approval that they are told has failed. */
  #goOn(): void {
    if (this.chat.getState().error?.code === 'network') {
      for (const id of this.#choices.keys()) this.#choices.set(id, 'went on');
    }
    for (const part of callsOf(this.chat).filter(isOwnRequest)) this.#choices.set(part.approval!.id, 'went on');
  }

  #decide(approved: boolean): unknown {
    const id = this.chance.pick(callsOf(this.chat).filter(isOwnRequest))?.approval?.id;
    if (id === undefined) return undefined;
    this.#choices.set(id, approved ? 'approved' : 'denied');
    this.#overtaken.delete(id);
    return this.chat.addToolApprovalResponse({ id, approved });
  }

  #answer(part?: AnyToolUIPart): unknown {
    if (!part || getToolName(part) !== 'confirm') return part && this.chat.runTool(part.toolCallId);
    return this.chat.addToolOutput({ tool: 'confirm', toolCallId: part.toolCallId, output: this.chance.oneIn(2) });
  }

  #edit(messageId: string | undefined): unknown {
    // An edit of a message that shows as not sent takes its place.
    if (messageId === this.chat.getState().unsentId) this.#noteWithdrawn(messageId);
    return this.say(messageId);
  }

  #switchTo(messageId: string | undefined): unknown {
    return messageId && this.chat.switchBranch(messageId);
  }

  #cancel(part?: AnyToolUIPart): unknown {
    return part && this.chat.cancelCall(part.toolCallId);
  }

  #withdraw(messageId: string | undefined): void {
    this.#noteWithdrawn(messageId);
    if (messageId) this.chat.withdraw(messageId);
  }

  #noteWithdrawn(messageId: string | undefined): void {
    const { messages, queue } = this.chat.getState();
    for (const part of [...messages, ...queue].find(({ id }) => id === messageId)?.parts ?? []) {
      if (part.type === 'text') this.intents.withdrawn.add(part.text);
    }
  }

  async #send(url: string, { method, headers, body }: RequestInit): Promise<Response> {
    const tracker = this.#track(body as string | undefined);
    if (this.#isClosed || this.isOffline) throw new TypeError('There is no network.');
    return this.servers.send(() => new Request(`http://localhost${url}`, { method, headers, body }), tracker);
  }

  /** Notes what a request carries, against what the person means at the moment that it leaves. */
  #track(body = ''): Tracker {
    const { intents } = this;
    const posted = JSON.parse(body || '{}') as { command?: { type: string; answers?: Answer[] }; answers?: Answer[] };
    const { answers = [] } = posted.command ?? posted;
    const approvals = answers.flatMap((answer) => ('approved' in answer && answer.approved ? [answer.id] : []));
    const meant = approvals.filter((id) => this.#choices.get(id) === 'approved');
    const text = /"text":"(Message \d+)"/.exec(body)?.[1];
    const leftBehind = [...this.#choices].flatMap(([id, choice]) => (choice === 'went on' ? [id] : []));
    return {
      delivered: () => {
        for (const id of meant) if (!this.#overtaken.has(id)) intents.meant.add(id);
      },
      acknowledged: () => {
        if (posted.command?.type === 'answer' && answers.length === 1) intents.answers.push(...answers);
        if (text === undefined) return;
        intents.acknowledged.add(text);
        for (const id of leftBehind) if (this.#choices.get(id) === 'went on') this.#overtaken.add(id);
      },
    };
  }
}
