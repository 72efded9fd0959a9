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

/** It reads the very bytes that the AI SDK and assistant-ui read, with no deltas merged. */
export const TOOLCHAT: Subject = { name: 'toolchat', page: 'toolchat', variant: 'default', backend: aiSdkRoute };

export const TOOLCHAT_HANDLER: Subject = {
  ...TOOLCHAT,
  name: 'toolchat, handler',
  variant: 'handler',
  backend: toolchatHandler,
};

const PEERS = [
  { name: 'AI SDK', page: 'ai-sdk', backend: aiSdkRoute },
  { name: 'assistant-ui', page: 'assistant-ui', backend: aiSdkRoute },
  { name: 'TanStack AI', page: 'tanstack', backend: tanstackRoute },
];

export const SUBJECTS: Subject[] = [
  TOOLCHAT,
  TOOLCHAT_HANDLER,
  ...PEERS.flatMap((peer) =>
    (['default', 'tuned', 'virtualised'] as const).map((variant) => ({
      ...peer,
      variant,
      name: `${peer.name}, ${variant}`,
    })),
  ),
];
