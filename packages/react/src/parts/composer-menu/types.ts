import type { Chat, Mention } from '#core';

/** A mention as the menu offers it. Its `description` tells namesakes apart, and is not sent. */
export interface MentionOption extends Mention {
  description?: string;
}

/** Finds what `@` can refer to. `signal` aborts when the query changes. */
export type MentionSource = (
  query: string,
  options: { signal: AbortSignal },
) => readonly MentionOption[] | PromiseLike<readonly MentionOption[]>;

/** What `/` offers at the start of a message. With neither `prompt` nor `run`, it writes `/name` into the draft. */
export interface ComposerCommand {
  /** One word, without the slash. */
  name: string;
  description?: string;
  /** Text that goes into the draft, for the person to finish and send. */
  prompt?: string;
  /** Runs when the command is chosen. */
  run?: (context: { chat: Chat }) => unknown;
}

/** The strings of `<ComposerMenu>`. */
export interface ComposerMenuLabels {
  mentionList: string;
  commandList: string;
  searchingMentions: string;
  noMentions: string;
  mentionsFailed: string;
  menuCount: (count: number) => string;
}
