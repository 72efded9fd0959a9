import { useMemo, useRef, type ReactNode } from 'react';
import type { Chat } from '#core';
import { ChatProvider, type ChatTools } from '#react';
import { SettingsContext } from '../settings.js';
import { ComposerOptionsContext } from './composer-options.js';
import { DataContext, ToolsContext, ViewContext } from './contexts.js';
import type { ChatProps } from './props.js';
import { useKeyboardInset } from './use-keyboard-inset.js';
import { useSetupWarnings } from './use-setup-warnings.js';
import { useStable } from './use-stable.js';

interface FrameProps {
  chat: Chat;
  options: ChatProps;
  children: ReactNode;
}

export function classNames(...names: Array<string | undefined>): string {
  return names.filter(Boolean).join(' ');
}

export function toolsOf({ tools, chat }: ChatProps): ChatTools | undefined {
  return tools ?? (chat?.getOptions().tools as ChatTools | undefined);
}

/** The outer element of a chat, and everything that the pieces inside it read. */
export function Frame({ chat, options, children }: FrameProps): ReactNode {
  const { labels, locale, imageOrigins, components, markdown, sendOnEnter, timestamps, feedback, approvals } = options;
  const { composerStart, composerEnd, mentions, commands, dictation } = options;
  const composer = useMemo(
    () => ({ composerStart, composerEnd, mentions, commands, dictation }),
    [composerStart, composerEnd, mentions, commands, dictation],
  );
  const tools = toolsOf(options);
  const root = useRef<HTMLDivElement>(null);
  useKeyboardInset(root);
  useSetupWarnings(root, tools);

  return (
    <div
      ref={root}
      className={classNames('tc tc-chat', options.className)}
      style={options.style}
      data-tc-theme={options.theme}
    >
      <ChatProvider chat={chat}>
        <SettingsContext.Provider value={useStable({ labels, locale, imageOrigins })}>
          <ViewContext.Provider value={useStable({ components, markdown, sendOnEnter, timestamps, feedback })}>
            <ToolsContext.Provider value={useStable({ tools, approvals })}>
              <DataContext.Provider value={options.data}>
                <ComposerOptionsContext.Provider value={composer}>{children}</ComposerOptionsContext.Provider>
              </DataContext.Provider>
            </ToolsContext.Provider>
          </ViewContext.Provider>
        </SettingsContext.Provider>
      </ChatProvider>
    </div>
  );
}
