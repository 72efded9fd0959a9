import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { z } from 'zod';

const DELTA_MS = 1000 / 60;

declare global {
  interface Window {
    layoutBench: { load: (deltas: string[]) => void; play: () => Promise<void> };
  }
}

// The components and their schemas, which are the same for every library.
export const schemas = {
  Stack: z.object({}),
  Card: z.object({ title: z.string() }),
  Metric: z.object({ label: z.string(), value: z.string() }),
  Text: z.object({ text: z.string() }),
};

export const Stack = ({ children }: { children?: ReactNode }): ReactNode => <div>{children}</div>;
export const Text = ({ text }: { text: string }): ReactNode => <p>{text}</p>;

export const Card = ({ title, children }: { title: string; children?: ReactNode }): ReactNode => (
  <section>
    <h3>{title}</h3>
    {children}
  </section>
);

export const Metric = ({ label, value }: { label: string; value: string }): ReactNode => (
  <p>
    <span>{label}</span>
    <strong>{value}</strong>
  </p>
);

async function* paced(deltas: string[]): AsyncGenerator<string> {
  for (const delta of deltas) {
    await new Promise((resolve) => setTimeout(resolve, DELTA_MS));
    yield delta;
  }
}

/** What a page does with the model's text. It resolves when all has been read. */
export type Player = (deltas: AsyncIterable<string>) => Promise<void>;

/** `App` must hand its player over once it has mounted. */
export function mountLayoutPage(App: (props: { onReady: (player: Player) => void }) => ReactNode): void {
  let deltas: string[] = [];
  let player: Player;
  createRoot(document.getElementById('root')!).render(<App onReady={(given) => (player = given)} />);
  window.layoutBench = { load: (all) => (deltas = all), play: () => player(paced(deltas)) };
}
