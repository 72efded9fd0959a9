import { createContext, type ReactNode } from 'react';
import type { ComposerCommand, MentionSource } from '#react';

/** What an app can add to the composer. */
export interface ComposerOptions {
  /** Goes inside the composer's box, after the button that attaches files. */
  composerStart?: ReactNode;
  /** Goes inside the composer's box, before the button that sends. */
  composerEnd?: ReactNode;
  /** Finds what `@` can refer to. */
  mentions?: MentionSource;
  /** What `/` offers at the start of a message. */
  commands?: readonly ComposerCommand[];
  /** Adds a microphone where the browser has dictation. The browser may send the audio to its vendor. */
  dictation?: boolean | { language: string };
}

// These are often new on each render of the app, so only the small pieces that show them read this.
export const ComposerOptionsContext = createContext<ComposerOptions>({});
