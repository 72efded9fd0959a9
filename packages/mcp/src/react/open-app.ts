import { AppBridge, PostMessageTransport, type McpUiHostContext } from '@modelcontextprotocol/ext-apps/app-bridge';
import { isSettled, type AnyToolUIPart } from '#core';
import { contentPolicy } from '../apps/content-policy.js';
import type { AppManifest } from '../apps/manifest.js';
import { APP_SANDBOX, SANDBOX_PAGE } from '../apps/sandbox-page.js';
import { answerServerRequests, answerWithConsent, type RequestHost } from './answer-requests.js';
import type { ToolResult } from './chat-requests.js';
import { lookOf, MAX_HEIGHT, watchLook } from './host-context.js';

const HOST_INFO = { name: 'toolchat', version: '1' };
const CAPABILITIES = { serverTools: {}, serverResources: {}, openLinks: {}, message: { text: {} } };
const FIRST_HEIGHT = 160;
const SANDBOX_WAIT_MS = 15_000;
const NO_SANDBOX =
  'The sandbox did not start. A page with a Content-Security-Policy needs the sandboxUrl option, and a frame-src that allows it.';

interface Host extends RequestHost {
  container: HTMLElement;
  sandboxUrl: string | undefined;
  locale: string | undefined;
}

export interface OpenApp {
  /** Tells the app whatever it has not yet heard of its call. */
  showCall: (part: AnyToolUIPart) => void;
}

function createFrame(title: string, hasBorder: boolean, sandboxUrl: string | undefined): HTMLIFrameElement {
  // A `data:` page has an origin of its own, so no second host is needed.
  const src = sandboxUrl ?? `data:text/html;charset=utf-8,${encodeURIComponent(SANDBOX_PAGE)}`;
  const isOurOrigin = new URL(src, document.baseURI).origin === location.origin;
  const frame = Object.assign(document.createElement('iframe'), { title, referrerPolicy: 'no-referrer' });
  frame.setAttribute('sandbox', isOurOrigin ? APP_SANDBOX : `${APP_SANDBOX} allow-same-origin`);
  frame.src = src;
  // An outline takes no room, so the app gets the very size that it asks for.
  const border = hasBorder
    ? { outline: '1px solid var(--_border)', outlineOffset: '-1px', borderRadius: 'var(--_radius)' }
    : {};
  Object.assign(frame.style, { display: 'none', width: '100%', height: `${FIRST_HEIGHT}px`, border: '0', ...border });
  return frame;
}

function whenSandboxIsReady(bridge: AppBridge): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(NO_SANDBOX)), SANDBOX_WAIT_MS);
    bridge.addEventListener('sandboxready', () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** Gives the frame the height that its app asks for, except while the returned function holds it. */
function followHeight(bridge: AppBridge, frame: HTMLIFrameElement): (isHeld: boolean) => void {
  let wanted = FIRST_HEIGHT;
  let isHeld = false;
  const resize = (): void => {
    if (!isHeld) frame.style.height = `${Math.min(wanted, MAX_HEIGHT)}px`;
  };
  bridge.addEventListener('sizechange', ({ height }) => {
    wanted = height || wanted;
    resize();
  });
  return (shouldHold) => {
    isHeld = shouldHold;
    resize();
  };
}

/** Sends the input and then the result, each once, and neither before the app has initialised. */
function callSender(bridge: AppBridge): OpenApp['showCall'] {
  let latest: AnyToolUIPart | undefined;
  let next: 'nothing' | 'input' | 'result' = 'nothing';

  function send(): void {
    if (!latest || !bridge.transport) return;
    if (next === 'input') {
      next = 'result';
      void bridge.sendToolInput({ arguments: latest.input as Record<string, unknown> });
    }
    if (next === 'result' && latest.state === 'output-available' && isSettled(latest)) {
      next = 'nothing';
      void bridge.sendToolResult(latest.output as ToolResult);
    }
  }

  bridge.addEventListener('initialized', () => {
    next = 'input';
    send();
  });
  return (part) => {
    latest = part;
    send();
  };
}

/** Runs an app in a frame of `container` until the signal fires. It resolves once the sandbox has the app's HTML. */
export async function openApp(
  manifest: AppManifest,
  call: { toolCallId: string; toolName: string; title: string },
  host: Host,
): Promise<OpenApp> {
  const { container, signal } = host;
  const context = (): McpUiHostContext => ({
    ...lookOf(container),
    toolInfo: { id: call.toolCallId, tool: manifest.tool } as McpUiHostContext['toolInfo'],
    displayMode: 'inline',
    availableDisplayModes: ['inline'],
    platform: 'web',
    locale: host.locale ?? navigator.language,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });
  const bridge = new AppBridge(null, HOST_INFO, CAPABILITIES, { hostContext: context() });
  const frame = container.appendChild(createFrame(call.title, manifest.prefersBorder, host.sandboxUrl));
  signal.addEventListener('abort', () => {
    void bridge.close();
    frame.remove();
  });

  answerServerRequests(bridge, manifest, call.toolName, host);
  const holdHeight = followHeight(bridge, frame);
  answerWithConsent(bridge, {
    ...host,
    showRequest(request) {
      // The question's buttons stay where the person saw them.
      holdHeight(request !== undefined);
      host.showRequest(request);
    },
  });
  const showCall = callSender(bridge);
  let isWatching = false;
  bridge.addEventListener('initialized', () => {
    if (!isWatching) watchLook(container, () => bridge.setHostContext(context()), signal);
    isWatching = true;
  });

  const sandbox = frame.contentWindow as Window;
  await Promise.all([whenSandboxIsReady(bridge), bridge.connect(new PostMessageTransport(sandbox, sandbox))]);
  const resource = { html: manifest.html, policy: contentPolicy(manifest.csp, location.hostname), title: call.title };
  frame.style.display = 'block';
  await bridge.sendSandboxResourceReady(resource);
  return { showCall };
}
