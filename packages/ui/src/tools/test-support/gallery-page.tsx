// Draws the gallery over the page that the chat's browser tests open.
import { createRoot } from 'react-dom/client';
import { createChat } from 'toolchat';
import { ChatProvider } from 'toolchat/react';
import { Allowances } from '../allowances.js';
import { ToolParts } from '../tool-parts.js';
import { galleryTools, scenes } from './gallery.js';

const chat = createChat({});
const state = {
  ...chat.getState(),
  allowances: [{ id: 'a', toolName: 'transferFunds', input: { to: 'Savings', amount: 250 }, by: 'user', at: 0 }],
};
const container = document.createElement('div');
document.querySelector('#root')?.replaceChildren(container);

createRoot(container).render(
  <ChatProvider chat={{ ...chat, getState: () => state }}>
    <main className="tc gallery">
      {Object.entries(scenes).map(([name, { parts, live = false }]) => (
        <div key={name} data-scene={name}>
          <ToolParts parts={parts} tools={galleryTools} live={live} />
        </div>
      ))}
      <Allowances />
    </main>
  </ChatProvider>,
);
