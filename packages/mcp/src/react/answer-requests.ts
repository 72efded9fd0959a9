import type { AppBridge } from '@modelcontextprotocol/ext-apps/app-bridge';
import { errorMessage } from '#core';
import { readerName, type AppManifest } from '../apps/manifest.js';
import { errorResult, runAppTool, type AppChat } from './chat-requests.js';
import type { ConsentRequest } from './consent.js';

const MAX_OPEN_CALLS = 8;
const MAX_TEXT_LENGTH = 10_000;
const REFUSED = { isError: true };

type Resource = Awaited<ReturnType<NonNullable<AppBridge['onreadresource']>>>;

export interface RequestHost {
  chat: AppChat;
  /** Fires when the app is closed. */
  signal: AbortSignal;
  showRequest: (request: ConsentRequest | undefined) => void;
}

/** Lets an app call the tools in its manifest, and read its server's `ui://` resources. */
export function answerServerRequests(
  bridge: AppBridge,
  { tools }: AppManifest,
  toolName: string,
  host: RequestHost,
): void {
  let openCalls = 0;

  bridge.oncalltool = async ({ name, arguments: input = {} }) => {
    const tool = tools.find(({ remoteName }) => remoteName === name);
    if (!tool) throw new Error(`This app may not call "${name}".`);
    if (openCalls >= MAX_OPEN_CALLS) throw new Error(`An app can have ${MAX_OPEN_CALLS} calls open at once.`);
    openCalls++;
    try {
      return await runAppTool(host.chat, tool, input, host.signal);
    } catch (error) {
      return errorResult(errorMessage(error));
    } finally {
      openCalls--;
    }
  };
  bridge.onreadresource = async ({ uri }) => (await host.chat.queryTool(readerName(toolName), { uri })) as Resource;
}

function webAddress(url: string): string | undefined {
  if (!URL.canParse(url)) return undefined;
  const { protocol, username, password, href } = new URL(url);
  // What comes before an `@` can pass for the host.
  return /^https?:$/.test(protocol) && !username && !password ? href : undefined;
}

/** Puts an app's messages and links to the person, one at a time. */
export function answerWithConsent(bridge: AppBridge, { chat, signal, showRequest }: RequestHost): void {
  let waiting: ConsentRequest | undefined;
  let count = 0;
  signal.addEventListener('abort', () => waiting?.answer(false));

  function ask(kind: ConsentRequest['kind'], text: string | undefined, act: (text: string) => unknown) {
    return new Promise<{ isError?: boolean }>((resolve) => {
      if (waiting || !text || text.length > MAX_TEXT_LENGTH) return resolve(REFUSED);
      const id = ++count;
      const answer = (isAllowed: boolean): void => {
        if (waiting?.id !== id) return;
        showRequest((waiting = undefined));
        // Within the click, or the browser would block the new tab.
        if (isAllowed) act(text);
        resolve(isAllowed ? {} : REFUSED);
      };
      showRequest((waiting = { id, kind, text, answer }));
    });
  }

  bridge.onopenlink = ({ url }) => ask('link', webAddress(url), (href) => open(href, '_blank', 'noopener,noreferrer'));
  bridge.onmessage = ({ content }) => {
    const texts = content.flatMap((block) => (block.type === 'text' ? block.text : []));
    const whole = texts.length === content.length ? texts.join('\n\n').trim() : undefined;
    return ask('message', whole, (text) => chat.sendMessage({ text }));
  };
}
