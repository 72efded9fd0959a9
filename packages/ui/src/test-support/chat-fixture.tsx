// The script of the page that the browser tests open.
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { aiSdkTransport } from 'toolchat';
import type { ToolUI } from 'toolchat/react';
import { Chat, ChatApp, ChatPopup, type ChatPopupProps } from 'toolchat/ui';
import 'toolchat/ui.css';
import { composerScene } from './composer-scene.js';
import { conversation, manualTransport } from './manual-transport.js';

const kinds = { Chat, ChatApp, ChatPopup };

export interface Scene extends ChatPopupProps {
  kind?: keyof typeof kinds;
  readOnly?: boolean;
  /** Starts with this many messages, and takes its replies from `fixture.backend`. */
  history?: number;
  /** Posts whole histories here. */
  aiSdkApi?: string;
  /** Adds mentions, commands and a model picker, which cannot be passed to the page as JSON. */
  composer?: 'menus' | 'all';
  /** Draws the tool `write` in the side panel. */
  hasPanel?: boolean;
}

/** A view with something to type in, for the side panel. */
const write: ToolUI = {
  sidePanel: true,
  render({ part }) {
    const { text } = (part.input ?? {}) as { text?: string };
    if (text === 'Throw') throw new Error('This failure is part of a test.');
    return (
      <label>
        {text} <input />
      </label>
    );
  },
};

const backend = manualTransport();
const root = createRoot((document.querySelector('#host')?.shadowRoot ?? document).querySelector('#root')!);

function mount({ kind = 'Chat', history, composer, aiSdkApi, hasPanel, ...props }: Scene): void {
  const manual = history === undefined ? {} : { transport: backend, messages: conversation(history) };
  const aiSdk = aiSdkApi ? { transport: aiSdkTransport({ api: aiSdkApi }) } : {};
  const panel = hasPanel ? { tools: { write } } : {};
  root.render(createElement(kinds[kind], { ...manual, ...aiSdk, ...panel, ...composerScene(composer), ...props }));
}

declare global {
  var fixture: { backend: typeof backend; mount: typeof mount };
}

globalThis.fixture = { backend, mount };
