import type { Variant } from '../pages/setup.js';
import { aiSdkRoute } from '../routes/ai-sdk.js';
import type { Backend } from '../routes/route.js';
import { tanstackRoute } from '../routes/tanstack.js';
import { toolchatHandler } from '../routes/toolchat.js';

export interface Subject {
  name: string;
  /** A file in `pages`. */
  page: string;
  variant: Variant;
  backend: Backend;
}

/** The path that users take. */
export const TOOLCHAT_HANDLER: Subject = {
  name: 'toolchat, handler',
  page: 'toolchat',
  variant: 'handler',
  backend: toolchatHandler,
};

/** It reads the very bytes that the AI SDK and assistant-ui read, with no deltas merged. */
export const TOOLCHAT_ON_AI_SDK: Subject = {
  name: 'toolchat, unmerged stream',
  page: 'toolchat',
  variant: 'default',
  backend: aiSdkRoute,
};

const PEERS = [
  { name: 'AI SDK', page: 'ai-sdk', backend: aiSdkRoute },
  { name: 'assistant-ui', page: 'assistant-ui', backend: aiSdkRoute },
  { name: 'TanStack AI', page: 'tanstack', backend: tanstackRoute },
];

export const SUBJECTS: Subject[] = [
  TOOLCHAT_HANDLER,
  TOOLCHAT_ON_AI_SDK,
  ...PEERS.flatMap((peer) =>
    (['default', 'tuned', 'virtualised'] as const).map((variant) => ({
      ...peer,
      variant,
      name: `${peer.name}, ${variant}`,
    })),
  ),
];
