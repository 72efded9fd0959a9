import {
  ChatError,
  checkedFetch,
  generateId,
  historyTransport,
  readEvents,
  resolveBody,
  resolveHeaders,
  type Awaitable,
  type HandlerTransport,
  type HistoryTransport,
  type RequestOptions,
  type ToolSet,
  type TransportRequest,
  type UIMessage,
  type UIMessageChunk,
} from '#core';
import { checkDeclaredTools, clientTools } from './client-tools.js';
import { lastInterrupts, resumeEntries } from './interrupts.js';
import { resumeCommand } from './lang-graph.js';
import { messageNotes, type OpenInterrupt } from './notes.js';
import { PROTOCOL_VERSION, type AgentEvent, type RunInput } from './protocol.js';
import { Reply } from './reply.js';
import { RunReader } from './run-reader.js';
import { SharedData } from './shared-data.js';
import { toAgentMessages } from './to-agent-messages.js';

/** How often in a row an agent is run again to correct the input of its calls. */
const MAX_CORRECTIONS = 2;

/** The options of `agUiTransport`. `body` reaches the agent as `forwardedProps`. */
export interface AgUiTransportOptions<State = unknown> extends RequestOptions, Partial<HandlerTransport> {
  /** The agent's endpoint. */
  url: string;
  credentials?: RequestCredentials;
  /** Tools that the agent may call and the browser answers, beside those of `useTool`. */
  tools?: ToolSet;
  /** Gives what the agent should know of the page, for each run. */
  context?: () => Awaitable<Array<{ description: string; value: string }>>;
  /** Gives the state that a run starts from. Default: the agent's latest, or else `{}`. */
  state?: (latest: State | undefined) => Awaitable<State>;
}

/** Talks to an agent that speaks AG-UI. The history lives in the browser, and goes with each run. */
export function agUiTransport<State = unknown>(options: AgUiTransportOptions<State>): HistoryTransport {
  checkDeclaredTools(options.tools ?? {});
  /** The interrupts that each thread's last run ended on. */
  const lastRaised = new Map<string, OpenInterrupt[] | undefined>();

  /** Starts a run, and gives its response and a reader for it. */
  async function start(request: TransportRequest, history: UIMessage[], reply: Reply): Promise<[Response, RunReader]> {
    const tools = await clientTools(options.tools ?? {}, request.pageTools);
    const data = new SharedData(history);
    data.state = (options.state ? await options.state(data.state as State | undefined) : data.state) ?? {};
    const resume = resumeEntries(history, lastRaised.get(request.id));
    const command = resume && lastInterrupts(history).some((it) => it.isCustomEvent) && resumeCommand(resume);
    const json: RunInput = {
      threadId: request.id,
      runId: generateId(),
      protocolVersion: PROTOCOL_VERSION,
      state: data.state,
      messages: toAgentMessages(history),
      tools: Array.from(tools.values(), ({ name, description = '', inputSchema: parameters }) => ({
        name,
        description,
        parameters,
      })),
      context: (await options.context?.()) ?? [],
      forwardedProps: { ...(await resolveBody(options, request)), ...command },
      resume,
    };

    const { signal, credentials = options.credentials } = request;
    const headers = await resolveHeaders({ headers: { accept: 'text/event-stream' } }, options, request);
    const response = await checkedFetch(options.url, { headers, credentials, signal, json }, options.fetch);
    return [response, new RunReader(reply, data, json.messages, tools)];
  }

  async function* run(
    request: TransportRequest,
    earlier: UIMessage[],
    continued: UIMessage | undefined,
    corrections = 0,
  ): AsyncGenerator<UIMessageChunk[]> {
    const reply = new Reply(continued ?? { id: generateId(), role: 'assistant', parts: [] });
    const [response, reader] = await start(request, continued ? [...earlier, continued] : earlier, reply);

    for await (const { events } of readEvents<AgentEvent>(response, request.signal)) {
      const end = events.find(({ type }) => type === 'RUN_FINISHED' || type === 'RUN_ERROR');
      try {
        for (const event of end ? events.slice(0, events.indexOf(end)) : events) reader.read(event);
      } finally {
        const chunks = reply.take();
        if (chunks.length > 0) {
          lastRaised.delete(request.id);
          yield chunks;
        }
      }
      if (end?.type === 'RUN_ERROR') throw new ChatError('run_failed', end.message || 'The agent failed. Try again.');
      if (end?.type !== 'RUN_FINISHED') continue;

      if (end.outcome?.type === 'cancelled') reply.write({ type: 'abort' });
      else if ((await reader.finish(end)) && corrections < MAX_CORRECTIONS) {
        yield reply.take();
        return yield* run(request, earlier, reply.builder.snapshot(), corrections + 1);
      } else reply.write({ type: 'finish' });
      lastRaised.set(request.id, messageNotes(reply.builder.snapshot()).interrupts);
      return yield reply.take();
    }
  }

  return historyTransport({
    send(request) {
      const { messages, trigger } = request;
      const last = messages.at(-1);
      const isContinuation = trigger === 'submit-message' && last?.role === 'assistant';
      return isContinuation ? run(request, messages.slice(0, -1), last) : run(request, messages, undefined);
    },
  });
}
