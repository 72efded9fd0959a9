import { gzipSync } from 'node:zlib';
import type { Rolldown } from 'vite';
import { benchPath, bundle } from '../build.js';

const AI_SDK_HOOK = `export { useChat } from '@ai-sdk/react'; export { DefaultChatTransport } from 'ai';`;
const ASSISTANT_UI_HOOK = `
  export { AssistantRuntimeProvider } from '@assistant-ui/react';
  export { useChatRuntime } from '@assistant-ui/ai-sdk';`;
const TANSTACK_HOOK = `export { useChat, fetchServerSentEvents } from '@tanstack/ai-react';`;

/** What an app imports from each library: for its own markup, and for a chat with markdown. */
export const IMPORTS = {
  toolchat: { hook: `export { useChat } from 'toolchat/react';`, chat: `export { Chat } from 'toolchat/ui';` },
  'AI SDK': { hook: AI_SDK_HOOK, chat: `${AI_SDK_HOOK} export { Streamdown } from 'streamdown';` },
  'assistant-ui': {
    hook: ASSISTANT_UI_HOOK,
    chat: `${ASSISTANT_UI_HOOK}
      export { ComposerPrimitive, MessagePrimitive, ThreadPrimitive } from '@assistant-ui/react';
      export { MarkdownTextPrimitive } from '@assistant-ui/react-markdown';
      export { default as remarkGfm } from 'remark-gfm';`,
  },
  'TanStack AI': { hook: TANSTACK_HOOK, chat: `${TANSTACK_HOOK} export { TextPart } from '@tanstack/ai-react/ui';` },
};

export interface FirstLoad {
  gzippedBytes: number;
  /** With all that it may load later. */
  totalGzippedBytes: number;
  /** The files that have code in it. */
  modules: string[];
}

/** The JavaScript that a page must load before `source` runs, without React. */
export async function firstLoad(source: string, alsoWithout: RegExp[] = []): Promise<FirstLoad> {
  const entry = benchPath('src/entry.js');
  const { output } = await bundle({
    plugins: [
      { name: 'entry', resolveId: (id) => (id === entry ? id : null), load: (id) => (id === entry ? source : null) },
    ],
    build: {
      write: false,
      rolldownOptions: {
        input: entry,
        external: [/^react(-dom)?(\/|$)/, ...alsoWithout],
        preserveEntrySignatures: 'allow-extension',
      },
    },
  });

  const chunks = output.filter((file): file is Rolldown.OutputChunk => file.type === 'chunk');
  const needed = new Set(chunks.filter((chunk) => chunk.isEntry));
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return {
    gzippedBytes: [...needed].reduce((total, { code }) => total + gzipSync(code).length, 0),
    totalGzippedBytes: chunks.reduce((total, { code }) => total + gzipSync(code).length, 0),
    modules: [...needed].flatMap(({ modules }) => Object.keys(modules).filter((id) => modules[id]?.renderedLength)),
  };
}
