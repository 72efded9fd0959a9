import { getToolCallInfo, getToolName, type AnyToolUIPart } from '../../call/tool-part.js';
import { asChatError, ChatError, errorMessage } from '../../errors.js';
import { generateId } from '../../id.js';
import { ownValue } from '../../json.js';
import type { ClaimBody, OutputAnswer, PageToolDefinition } from '../../protocol/wire.js';
import { outputAnswer } from '../outgoing.js';
import { startableCalls } from '../state/select.js';
import type { EffectContext } from '../store.js';
import type { ToolCall } from '../types.js';

const RENEWALS_PER_LEASE = 6;

/** The code that deals with a call. It resolves to nothing if the answer comes some other way. */
type Work = (abortSignal: AbortSignal) => Promise<OutputAnswer | undefined>;

interface Execution {
  tab: string;
  controller: AbortController;
  isAnswered?: boolean;
  renewal?: ReturnType<typeof setInterval>;
}

export interface BrowserCalls {
  /** Starts the calls that the state calls for, and signals those that it no longer does. */
  sync: () => void;
  describePageTools: () => Promise<PageToolDefinition[]>;
  /** The tab is closing, and the results go with it. */
  reportLost: () => void;
}

const isRefusal = (error: unknown): boolean =>
  ChatError.isInstance(error) && (error.status === 409 || error.status === 404);

/** Runs the calls that are the browser's to answer, each once. */
export function createBrowserCalls({
  getState,
  getOptions,
  getBackend,
  dispatch,
  publisher,
}: EffectContext): BrowserCalls {
  /** The calls claimed here, from their start until the backend has their result. */
  const executions = new Map<string, Execution>();
  const offered = new Set<string>();
  /** Names our next claim. It is kept so that a failed claim can be repeated, but never once a tool has run under it. */
  let nextTab: string | undefined;

  const answer = (given: OutputAnswer): void => dispatch({ type: 'answer', answer: given, isPrompt: true });
  const claim = async (toolCallId: string, tab: string, state: ClaimBody['state']): Promise<number | undefined> =>
    getBackend().remote?.claim(toolCallId, { tab, state });

  function workFor(part: AnyToolUIPart): Work | undefined {
    const { tools, pageTools, onToolCall } = getOptions();
    const { toolCallId, input } = part;
    const toolName = getToolName(part);
    const dynamic = part.type === 'dynamic-tool';
    // The handler makes every page tool a dynamic one, so a static call is to a server's tool of the same name.
    const isPageCall =
      (dynamic || !getState().isRemote) && (offered.has(toolName) || pageTools?.current?.has(toolName));
    const fail = (error: unknown): void => answer({ toolCallId, errorText: errorMessage(error) });
    const execute = isPageCall ? pageTools?.current?.take(toolName, input, fail) : ownValue(tools, toolName)?.execute;

    if (execute) {
      return async (abortSignal) => outputAnswer(toolCallId, await execute(input, { toolCallId, abortSignal }));
    }
    // Another backend does not say who answers, and there an approved call is the server's unless we have its code.
    if (isPageCall || !onToolCall || (part.approval && !getToolCallInfo(part).answeredBy)) return undefined;
    const toolCall = { toolCallId, toolName, input, dynamic } as ToolCall;
    return async () => {
      await onToolCall({ toolCall });
      return undefined;
    };
  }

  async function run(toolCallId: string, work: Work): Promise<void> {
    const tab = (nextTab ??= generateId());
    const execution: Execution = { tab, controller: new AbortController() };
    const { signal } = execution.controller;
    const isRunning = (): boolean => !signal.aborted && getState().reply.calls.get(toolCallId) === 'running';
    const giveUp = (error: unknown): void => {
      const stage = isRefusal(error) ? 'passed' : 'unclaimed';
      if (!signal.aborted) dispatch({ type: 'call', toolCallId, stage, error: asChatError(error) });
    };
    const renew = (): void =>
      void claim(toolCallId, tab, 'running').then(
        () => dispatch({ type: 'claim-renewed' }),
        (error: unknown) => isRefusal(error) && giveUp(error),
      );

    executions.set(toolCallId, execution);
    try {
      const leaseMs = await claim(toolCallId, tab, 'running');
      nextTab = undefined;
      if (!isRunning()) return;
      if (leaseMs) execution.renewal = setInterval(renew, leaseMs / RENEWALS_PER_LEASE);
    } catch (error) {
      return giveUp(error);
    }

    // The tool may look for its call in the state.
    publisher.now();
    const result = await work(signal).catch((error: unknown) => ({ toolCallId, errorText: errorMessage(error) }));
    if (!isRunning()) return;
    execution.isAnswered = true;
    if (result) return answer(result);

    // `onToolCall` has left the call for the person.
    void claim(toolCallId, tab, 'waiting').catch(() => {});
    dispatch({ type: 'call', toolCallId, stage: 'passed' });
  }

  return {
    sync() {
      for (const [toolCallId, execution] of executions) {
        const stage = getState().reply.calls.get(toolCallId);
        execution.isAnswered ||= stage === 'answered';
        if (stage === 'running' || stage === 'answered') continue;
        executions.delete(toolCallId);
        clearInterval(execution.renewal);
        if (!execution.isAnswered) execution.controller.abort();
      }
      for (const part of startableCalls(getState())) {
        const { toolCallId } = part;
        const work = workFor(part);
        dispatch({ type: 'call', toolCallId, stage: work ? 'running' : 'passed' });
        if (work) void run(toolCallId, work);
      }
    },

    async describePageTools() {
      const definitions = (await getOptions().pageTools?.current?.describe()) ?? [];
      for (const { name } of definitions) offered.add(name);
      return definitions;
    },

    reportLost() {
      for (const [toolCallId, { tab }] of executions) void claim(toolCallId, tab, 'lost').catch(() => {});
    },
  };
}
