import { useMemo, type ReactNode } from 'react';
import { messageText, parseReference, type FileUIPart } from '#core';
import { NewestButton, ThreadMessages, ThreadViewport, useChatState, type MessageProps } from '#react';
import { ReadOnlyContext } from '../chat/contexts.js';
import { ErrorNotice } from '../chat/error-notice.js';
import { Frame } from '../chat/frame.js';
import { ARROW_DOWN, Icon, iconButton, PAGE } from '../chat/icon.js';
import { threadLabels } from '../chat/labels.js';
import { extra, WaitForExtras } from '../chat/load-extras.js';
import type { ChatComponents, ChatProps, DataRenderers } from '../chat/props.js';
import { Older } from '../chat/thread.js';
import { CopyButton } from '../markdown/copy-button.js';
import { Message } from '../message/message.js';
import { useLabels } from '../settings.js';
import { readOnlyLabels } from './labels.js';
import { useViewedChat } from './use-viewed-chat.js';

const ChatAnnouncer = extra('ChatAnnouncer');
const FilePart = extra('FilePart');

/** `<Chat readOnly>`: the thread, and no control that changes it. */
export function ReadOnlyChat(props: ChatProps): ReactNode {
  const chat = useViewedChat(props);
  const hasServer = props.messages === undefined;
  const components = useMemo(() => viewingComponents(props.components, hasServer), [props.components, hasServer]);
  const data = useMemo(() => disabledRenderers(props.data), [props.data]);
  // The reader is not the person who wrote the messages.
  const labels = useMemo(
    () => ({ ...props.labels, you: props.labels?.author ?? readOnlyLabels.author }),
    [props.labels],
  );

  return (
    <ReadOnlyContext.Provider value={true}>
      <Frame chat={chat} options={{ ...props, components, data, labels }}>
        <Transcript />
      </Frame>
    </ReadOnlyContext.Provider>
  );
}

function Transcript(): ReactNode {
  const labels = { ...useLabels(threadLabels), ...useLabels(readOnlyLabels) };
  const isEmpty = useChatState(({ messages }) => messages.length === 0);
  const isLoading = useChatState((state) => state.isLoading);
  const hasError = useChatState(({ error }) => error !== undefined);

  return (
    <div className="tc-thread" data-read-only="">
      <ThreadViewport className="tc-viewport" aria-label={labels.conversation}>
        <Older />
        {isEmpty && isLoading && <div className="tc-skeleton" role="progressbar" aria-label={labels.loading} />}
        {isEmpty && !isLoading && !hasError && <p className="tc-divider">{labels.noMessages}</p>}
        <WaitForExtras>
          <ThreadMessages className="tc-messages" component={Message} />
        </WaitForExtras>
        {isEmpty && <ErrorNotice />}
        <div className="tc-newest">
          <NewestButton {...iconButton(ARROW_DOWN, labels.jumpToNewest)} />
        </div>
      </ThreadViewport>
      <ChatAnnouncer />
    </div>
  );
}

function viewingComponents(own: ChatComponents | undefined, hasServer: boolean): ChatComponents {
  // An MCP App is read by a query, which a read-only chat refuses, so its call shows its plain result.
  return { ...(!hasServer && { File: FileByName }), ...own, Actions: CopyAlone, McpApp: undefined };
}

function CopyAlone({ message }: MessageProps): ReactNode {
  return messageText(message).trim() !== '' && <CopyButton getText={() => messageText(message)} />;
}

/** The handler gives a stored file to its owner alone. */
function FileByName({ part, isUser }: { part: FileUIPart; isUser: boolean }): ReactNode {
  const labels = useLabels(threadLabels);
  if (!parseReference(part.url)) return <FilePart part={part} isUser={isUser} />;
  return (
    <span className="tc-file">
      <Icon path={PAGE} />
      <bdi className="tc-clipped">{part.filename ?? labels.file}</bdi>
    </span>
  );
}

function disabledRenderers(renderers: DataRenderers = {}): DataRenderers {
  const entries = Object.entries(renderers).map(([name, render]) => [
    name,
    (part: { data: unknown }) => (
      <fieldset className="tc-disabled" role="presentation" disabled>
        {render?.(part)}
      </fieldset>
    ),
  ]);
  return Object.fromEntries(entries) as DataRenderers;
}
