import type { LanguageModel } from 'toolchat/server';

/** What the model behind a strict provider says in one step. */
export interface Reply {
  thinking?: string;
  /** A list is streamed delta by delta. */
  text?: string | string[];
  calls?: Array<{ name: string; input?: unknown; id?: string }>;
  /** The reply hit the limit on output. */
  isCut?: boolean;
  /** The stream stays open, short of its end, until the client leaves. */
  hangs?: boolean;
}

/** A reply with every detail filled in. */
export interface FullReply {
  thinking: string | undefined;
  deltas: string[];
  calls: Array<{ name: string; input: unknown; id: string }>;
  isCut: boolean;
  inputTokens: number;
  /** Different for each reply of the process. */
  serial: number;
}

export interface Rule<Body> {
  /** Where the rule is published, or where its refusal was reported. */
  source: string;
  /** The refusal, if the request breaks the rule: in the provider's words, where the source quotes them. */
  check: (body: Body) => string | false | undefined;
}

/** One provider's API. */
export interface Dialect<Body> {
  modelId: string;
  connect: (settings: { baseURL: string; apiKey: string }, modelId: string) => LanguageModel;
  rules: Array<Rule<Body>>;
  /** The tools, instructions and blocks of a request, in the order in which a cache reads them, without cache marks. */
  blocks: (body: Body) => unknown[];
  callId: (serial: number) => string;
  /** The message for a prompt over the window. Sources: see `strictProvider`. */
  tooLong: (tokens: number, window: number) => string;
  error: (message: string, isTooLong: boolean) => object;
  whole: (reply: FullReply, body: Body) => object;
  /** The last event is the one that ends the reply. */
  events: (reply: FullReply, body: Body) => Array<string | Uint8Array>;
}

export const sse = (event: object): string => `data: ${JSON.stringify(event)}\n\n`;

export const isBlank = (text: unknown): boolean => typeof text === 'string' && text.trim() === '';

/** The first message that `check` gives for an item. */
export function firstProblem<Item>(
  items: readonly Item[] | undefined,
  check: (item: Item, index: number) => string | false | undefined,
): string | undefined {
  return items?.map(check).find(Boolean) || undefined;
}

/** Whether any string in a value, keys included, has half of a surrogate pair. */
export function hasLoneSurrogate(value: unknown): boolean {
  if (typeof value === 'string') return /\p{Surrogate}/u.test(value);
  return typeof value === 'object' && value !== null && Object.entries(value).flat().some(hasLoneSurrogate);
}
