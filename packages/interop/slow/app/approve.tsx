// Prints one line a page. Anything that React warns about is printed too, and fails the check.
import { findByRole, findByText, fireEvent } from '@testing-library/dom';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { inProcessTransport } from 'toolchat/testing';
import { handler } from './handler.js';
import { WithChat, WithHook } from './pages.js';

const pages = [WithHook, WithChat].map((Page) => {
  const element = (
    <StrictMode>
      <Page transport={inProcessTransport(handler)} />
    </StrictMode>
  );
  return { name: Page.name, element, html: renderToString(element) };
});

// The pages were rendered with no DOM, as on a server. Now there is one.
await import(new URL('dom.js', import.meta.url).href);
const { hydrateRoot } = await import('react-dom/client');
const patience = { timeout: 30_000 };

for (const { name, element, html } of pages) {
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = html;
  const root = hydrateRoot(container, element);
  for (const button of ['Pay', 'Approve']) {
    fireEvent.click(await findByRole(container, 'button', { name: button }, patience));
  }
  console.log(name, (await findByText(container, /^sent \d+$/, {}, patience)).textContent);
  root.unmount();
}
