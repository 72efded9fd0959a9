import { compact, type JSONObject } from '../json.js';

/**
 * How a reply ended, if not well: the person stopped it, it reached the model's length limit, the model refused,
 * it said nothing, `maxSteps` cut it short, or it failed.
 */
export type ReplyEnd = 'stopped' | 'length' | 'refused' | 'empty' | 'max-steps' | 'failed';

/** The tokens of all the model calls that wrote a reply. */
export interface ReplyUsage {
  inputTokens: number;
  outputTokens: number;
  totalTokens: number;
}

/** What the person thinks of a reply. */
export interface Feedback {
  rating: 'up' | 'down';
  comment?: string;
}

/** What toolchat knows about a message. */
export interface MessageInfo {
  /** In milliseconds since 1970. */
  createdAt?: number;
  end?: ReplyEnd;
  /** Why the model did not get a file of this message, by the file's position in `parts`. */
  unreadFiles?: Record<number, string>;
  /** The model now reads a summary in place of the messages before this one. */
  isSummarized?: boolean;
  feedback?: Feedback;
  /** What the person might say after this reply, from the handler's `suggestions`. They arrive after its end. */
  suggestions?: string[];
  /** On the server only: the model that wrote the reply's last step. */
  model?: { provider: string; modelId: string };
  /** On the server only. */
  usage?: ReplyUsage;
  /** On the server only: what the loop keeps for later prompts. */
  serverData?: JSONObject;
}

/** A change to a message's info. `null` takes a field away. */
export type InfoChange = { [Field in keyof MessageInfo]?: MessageInfo[Field] | null };

/** Changes a reply's info from within its stream. Other clients see it as transient data. */
export interface InfoChunk {
  type: 'data-toolchat-info';
  transient: true;
  data: InfoChange;
}

export const infoChunk = (data: InfoChange): InfoChunk => ({ type: 'data-toolchat-info', transient: true, data });

export const isInfoChunk = (chunk: { type: string }): chunk is InfoChunk => chunk.type === 'data-toolchat-info';

/** The message with its info changed. `serverData` is merged by key. */
export function withInfo<Message extends { info?: MessageInfo }>(message: Message, change: InfoChange): Message {
  const merged: InfoChange = Object.assign({}, message.info, compact(change));
  if (change.serverData) merged.serverData = { ...message.info?.serverData, ...change.serverData };
  return { ...message, info: Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== null)) };
}
