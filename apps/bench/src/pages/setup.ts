import type { TextMessage } from '../replies/content.js';

export const THREAD_ID = 'thread';

/** `tuned` and `virtualised` are for the peers. toolchat has only its defaults, on its handler or on an AI SDK route. */
export type Variant = 'default' | 'tuned' | 'virtualised' | 'handler';

/** What a page is told before anything is measured. */
export interface Setup {
  variant: Variant;
  history: TextMessage[];
  /** The peers draw no markdown. toolchat always does. */
  isPlain: boolean;
  /** toolchat draws tool calls its own way, which folds a run of them into one row. */
  isFolded: boolean;
}

/** What a page gives the runner. Each action resolves once `lastText` is drawn. */
export interface PageControls {
  prepare: (setup: Setup) => void;
  open: (lastText: string) => Promise<void>;
  send: (lastText: string) => Promise<void>;
  /** In milliseconds, since the last action began. The browser reports none under 50. */
  longestTask: () => number;
}

declare global {
  interface Window {
    bench: PageControls;
  }
}

export interface TextUIMessage extends Omit<TextMessage, 'text'> {
  parts: Array<{ type: 'text'; text: string }>;
}

export const toUIMessage = ({ id, role, text }: TextMessage): TextUIMessage => ({
  id,
  role,
  parts: [{ type: 'text', text }],
});
