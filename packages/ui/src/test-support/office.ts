import { screen } from '@testing-library/react';
import { tool, type Approvers, type ToolSet } from 'toolchat';
import { createChatHandler, memoryStore, type ChatHandlerOptions } from 'toolchat/server';
import { inProcessTransport, scriptedModel } from 'toolchat/testing';
import { z } from 'zod';

export const PEOPLE = {
  agent: { id: 'agent', name: 'Agent' },
  manager: { id: 'manager', name: 'Day manager', roles: ['manager:acme'] },
  second: { id: 'second', name: 'Night manager', roles: ['manager:acme'] },
  outsider: { id: 'outsider', roles: ['manager:globex'] },
};
type Who = keyof typeof PEOPLE;
type Proxy = (request: Request, next: (request: Request) => Promise<Response>) => Promise<Response>;

/** A real handler. A number asks for a refund, which managers decide; any tool's name calls that; the rest is small talk. */
export function office(approvers: Approvers = {}, options: Partial<ChatHandlerOptions> = {}) {
  const refunds: number[] = [];
  const jobs: string[] = [];
  const tools: ToolSet = {
    refund: tool({
      inputSchema: z.object({ amount: z.number() }),
      editable: true,
      execute: ({ amount }) => ({ refunded: amount, count: refunds.push(amount) }),
    }),
    export: tool({
      inputSchema: z.object({}),
      execute(_input, { toolCallId, defer }) {
        jobs.push(toolCallId);
        return defer();
      },
    }),
    clock: tool({ inputSchema: z.object({}), outputSchema: z.string() }),
    wipe: tool({ inputSchema: z.object({}), needsApproval: true, execute: () => 'wiped' }),
  };
  const handler = createChatHandler({
    tools,
    store: memoryStore(),
    user: (request) => PEOPLE[request.headers.get('x-user') as Who],
    model: scriptedModel(({ lastUserText: text, toolResults }) => {
      if (toolResults.length > 0) return 'That has ended.';
      if (Number(text)) return { toolCalls: [{ toolName: 'refund', input: { amount: Number(text) } }] };
      return text.split(' ').every((name) => name in tools)
        ? { toolCalls: text.split(' ').map((toolName) => ({ toolName })) }
        : 'Noted.';
    }),
    toolApproval: {
      refund: () => ({
        type: 'user-approval',
        reason: 'Over 500.',
        approvers: { roles: ['manager:acme'], ...approvers },
      }),
    },
    ...options,
  });

  const app = {
    handler,
    refunds,
    jobs,
    /** `METHOD path` of each request from a page. */
    requests: [] as string[],
    proxy: undefined as Proxy | undefined,
    as: (who: Who) => ({
      headers: { 'x-user': who },
      transport: inProcessTransport((request) => {
        app.requests.push(`${request.method} ${new URL(request.url).pathname.slice('/api/chat'.length)}`);
        return app.proxy ? app.proxy(request, handler) : handler(request);
      }),
    }),
    say: (text: string, threadId = 't1') =>
      handler.threads.send({ user: 'agent', session: PEOPLE.agent, threadId, text }),
    /** Asks for a refund in a thread of its own, and gives the request's id. */
    async ask(amount: number): Promise<string> {
      await app.say(String(amount), `t${amount}`);
      return app.idOf(amount);
    },
    async idOf(amount: number): Promise<string> {
      const { approvals } = await handler.approvals.list({ limit: 100 });
      return approvals.find(({ input }) => (input as { amount: number }).amount === amount)!.id;
    },
    decide: (id: string, who: Who, verdict: object = {}) =>
      handler.approvals.decide({ id, by: PEOPLE[who], approved: true, ...verdict }),
  };
  return app;
}

const PATIENCE = { timeout: 20_000 };
export const sees = (text: string | RegExp): Promise<HTMLElement[]> => screen.findAllByText(text, {}, PATIENCE);
export const findControl = (name: string | RegExp, role = 'button'): Promise<HTMLElement> =>
  screen.findByRole(role, { name }, PATIENCE);
