// The calls that a page makes itself. They go beside the chat's other requests, so a slow one holds up none of them.
import { postAction, postCallState, postQuery } from '../../backends/page-calls.js';
import type { AnyToolUIPart } from '../../call/tool-part.js';
import { asChatError, ChatError, errorMessage, hasCode } from '../../errors.js';
import { generateId } from '../../id.js';
import { canonicalJson, toJson } from '../../json.js';
import { announceInPage } from '../feed/page-events.js';
import { failureOf } from '../state/select.js';
import type { PageAction } from '../state/state.js';
import type { EffectContext } from '../store.js';
import { checkArrival } from './check-arrival.js';
import type { Streams } from './streams.js';

/** The longest gap between the halves of a double click, by default, on Windows and macOS. */
const DOUBLE_CLICK_MS = 500;

type Outcome = Promise<AnyToolUIPart | undefined>;

export interface PageCalls {
  callTool: (toolName: string, input: unknown) => Outcome;
  queryTool: (toolName: string, input: unknown) => Promise<unknown>;
  setToolState: (toolCallId: string, key: string, value: unknown) => Promise<void>;
  /** Sends the actions that Retry has put back. */
  sync: () => void;
}

const keyOf = ({ toolName, input }: Omit<PageAction, 'id'>): string => canonicalJson([toolName, input]);

export function createPageCalls(context: EffectContext, streams: Streams): PageCalls {
  const { getState, getBackend, dispatch, publisher } = context;
  const underWay = new Map<string, Outcome>();
  const justClicked = new Map<string, Outcome>();

  function checkedInput(method: string, input: unknown): unknown {
    if (!getState().isRemote) {
      throw new ChatError('misuse', `${method} needs createChatHandler, and this chat uses another transport.`);
    }
    try {
      return toJson(input);
    } catch (cause) {
      throw new ChatError('bad_request', `The input of ${method} is not JSON: ${errorMessage(cause)}`, { cause });
    }
  }

  async function post(action: PageAction, id: string): Outcome {
    const { part, page } = await postAction(context, { ...action, id });
    await streams.receive({ page }, new AbortController(), (arrival) => ({ type: 'acted', action, ...arrival }));
    announceInPage({ type: 'thread', id: getState().id!, revision: page.revision });
    return part;
  }

  async function send(action: PageAction, id = action.id): Outcome {
    try {
      return await post(action, id);
    } catch (thrown) {
      // A repeat goes under the id of the first try, which cannot run twice. This says that it never ran, and never will.
      if (hasCode(thrown, 'already_answered') && id === action.id) return send(action, generateId());
      const error = asChatError(thrown);
      const arrival = await checkArrival(getBackend(), id, error);
      // Only the response was lost, and asking again gives it.
      const part = arrival === 'arrived' ? await post(action, id).catch(() => undefined) : undefined;
      if (!part) dispatch({ type: 'action-failed', action, id, error, isInDoubt: arrival !== 'refused' });
      return part;
    }
  }

  function start(action: PageAction): Outcome {
    const key = keyOf(action);
    const outcome = send(action).finally(() => {
      underWay.delete(key);
      publisher.now();
    });
    underWay.set(key, outcome);
    return outcome;
  }

  function begin(call: Omit<PageAction, 'id'>): Outcome {
    const state = getState();
    // Pressing the button again is a retry too.
    const failed = [...(failureOf(state, 'action')?.actions ?? []), ...state.doubts.flatMap((it) => it.action ?? [])];
    const action = failed.find((earlier) => keyOf(earlier) === keyOf(call)) ?? { id: generateId(), ...call };
    dispatch({ type: 'set', fields: { id: state.id ?? generateId() } });
    dispatch({ type: 'acting', action });
    return start(action);
  }

  return {
    callTool(toolName, input) {
      const call = { toolName, input: checkedInput('callTool', input ?? {}) };
      const key = keyOf(call);
      const repeated = underWay.get(key) ?? justClicked.get(key);
      if (repeated) return repeated;
      const outcome = begin(call);
      justClicked.set(key, outcome);
      setTimeout(() => justClicked.delete(key), DOUBLE_CLICK_MS);
      return outcome;
    },

    queryTool: (toolName, input) => postQuery(context, toolName, checkedInput('queryTool', input ?? {})),

    async setToolState(toolCallId, key, value) {
      const page = await postCallState(context, toolCallId, key, checkedInput('setToolState', value));
      await streams.receive({ page }, new AbortController(), () => ({ type: 'page', page }));
      publisher.now();
      announceInPage({ type: 'thread', id: getState().id!, revision: page.revision });
    },

    sync() {
      for (const action of getState().actions) if (!underWay.has(keyOf(action))) void start(action);
    },
  };
}
