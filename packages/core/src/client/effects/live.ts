// All that a chat needs only once something is sent or streams. It is fetched beside the thread, and holds up no paint.
import { handlerBackend } from '../../backends/handler-backend.js';
import type { Backend } from '../backend.js';
import { reduce } from '../state/reduce.js';
import type { ChatContext } from '../store.js';
import { createBrowserCalls, type BrowserCalls } from './browser-calls.js';
import { createPageCalls, type PageCalls } from './page-calls.js';
import { requestEffects } from './requests.js';
import { createStreams, type Streams } from './streams.js';
import { watchPage } from './watch-page.js';

export interface LiveEffects {
  getBackend: () => Backend;
  streams: Streams;
  calls: BrowserCalls;
  pageCalls: PageCalls;
  makeRequests: () => void;
  /** Keeps the chat in step with the server. Returns its undoing. */
  watch: () => () => void;
}

export function startLiveEffects(chat: ChatContext): LiveEffects {
  function getBackend(): Backend {
    const { transport } = chat.getOptions();
    return transport && 'connect' in transport ? transport.connect(chat) : handlerBackend(chat);
  }

  chat.setReducer(reduce);
  const context = { ...chat, getBackend };
  const streams = createStreams(context);
  const calls = createBrowserCalls(context);
  const makeRequests = requestEffects(context, streams, calls.describePageTools);
  const pageCalls = createPageCalls(context, streams);
  return { getBackend, streams, calls, pageCalls, makeRequests, watch: () => watchPage(context, calls.reportLost) };
}
