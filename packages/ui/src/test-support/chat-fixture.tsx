// The script of the page that the browser tests open.
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { aiSdkTransport } from 'toolchat';
import { Chat, ChatApp, ChatPopup, type ChatPopupProps } from 'toolchat/ui';
import 'toolchat/ui.css';
import { composerScene } from './composer-scene.js';
import { conversation, manualTransport } from './manual-transport.js';

const kinds = { Chat, ChatApp, ChatPopup };

export interface Scene extends ChatPopupProps {
  kind?: keyof typeof kinds;
  /** Starts with this many messages, and takes its replies from `fixture.backend`. */
  history?: number;
  /** Posts whole histories here. */
  aiSdkApi?: string;
  /** Adds mentions, commands and a model picker, which cannot be passed to the page as JSON. */
  composer?: 'menus' | 'all';
}

const backend = manualTransport();
const root = createRoot((document.querySelector('#host')?.shadowRoot ?? document).querySelector('#root')!);

function mount({ kind = 'Chat', history, composer, aiSdkApi, ...props }: Scene): void {
  const manual = history === undefined ? {} : { transport: backend, messages: conversation(history) };
  const aiSdk = aiSdkApi ? { transport: aiSdkTransport({ api: aiSdkApi }) } : {};
  root.render(createElement(kinds[kind], { ...manual, ...aiSdk, ...composerScene(composer), ...props }));
}

declare global {
  var fixture: { backend: typeof backend; mount: typeof mount };
}

globalThis.fixture = { backend, mount };
