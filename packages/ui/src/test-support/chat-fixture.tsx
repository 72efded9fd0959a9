// The script of the page that the browser tests open.
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Chat, ChatApp, ChatPopup, type ChatPopupProps } from 'toolchat/ui';
import 'toolchat/ui.css';
import { conversation, manualTransport } from './manual-transport.js';

const kinds = { Chat, ChatApp, ChatPopup };

export interface Scene extends ChatPopupProps {
  kind?: keyof typeof kinds;
  /** Starts with this many messages, and takes its replies from `fixture.backend`. */
  history?: number;
}

const backend = manualTransport();
const root = createRoot((document.querySelector('#host')?.shadowRoot ?? document).querySelector('#root')!);

function mount({ kind = 'Chat', history, ...props }: Scene): void {
  const manual = history === undefined ? {} : { transport: backend, messages: conversation(history) };
  root.render(createElement(kinds[kind], { ...manual, ...props }));
}

declare global {
  var fixture: { backend: typeof backend; mount: typeof mount };
}

globalThis.fixture = { backend, mount };
