import { useEffect, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import type { TextMessage } from '../replies/content.js';
import type { Setup } from './setup.js';

export const THROTTLE_MS = 50;
const POLL_MS = 25;

export interface PageProps<Message> extends Omit<Setup, 'history'> {
  history: Message[];
  onFinish: () => void;
}

let sendMessage: (text: string) => unknown;

/** Tells the runner how to send a message with this library. */
export function useSender(send: typeof sendMessage): void {
  useEffect(() => void (sendMessage = send));
}

async function drawn(text: string): Promise<void> {
  while (!document.body.textContent.includes(text)) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Puts a library's page under the runner's control. */
export function mount<Message>(
  Page: ComponentType<PageProps<Message>>,
  convert: (message: TextMessage) => Message,
): void {
  const root = createRoot(document.getElementById('root')!);
  let props: PageProps<Message>;
  let finish: (() => void) | undefined;
  let longestTask = 0;
  let opened = 0;

  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });

  window.bench = {
    longestTask: () => longestTask,
    prepare(setup) {
      props = { ...setup, history: setup.history.map(convert), onFinish: () => finish?.() };
    },
    open(lastText) {
      longestTask = 0;
      root.render(<Page key={opened++} {...props} />);
      return drawn(lastText);
    },
    async send(lastText) {
      longestTask = 0;
      await new Promise<void>((resolve) => {
        finish = resolve;
        sendMessage('Go on');
      });
      await drawn(lastText);
    },
  };
}
