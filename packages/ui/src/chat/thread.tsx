import { Fragment, memo, useContext, type ReactNode } from 'react';
import {
  isReplying,
  NewestButton,
  OlderButton,
  ThreadMessages,
  ThreadViewport,
  useChatState,
  useThreadViewport,
} from '#react';
import { Message } from '../message/message.js';
import { Pending } from '../message/pending.js';
import { useLabels } from '../settings.js';
import { ChatComposer } from './chat-composer.js';
import { ViewContext } from './contexts.js';
import { EmptyThread } from './empty-thread.js';
import { ErrorNotice, OlderErrorNotice } from './error-notice.js';
import { thenFocusComposer } from './focus.js';
import { ARROW_DOWN, iconButton } from './icon.js';
import { threadLabels } from './labels.js';
import { extra, ServeWithExtras, WaitForExtras } from './load-extras.js';
import type { ChatProps } from './props.js';
import { useStable } from './use-stable.js';

const Allowances = extra('Allowances');
const ChatAnnouncer = extra('ChatAnnouncer');
const Queue = extra('Queue');
const QuoteButton = extra('QuoteButton');
const Replacing = extra('Replacing');
const Suggestions = extra('Suggestions');

type BodyOptions = Pick<ChatProps, 'welcome' | 'starters' | 'autoFocus' | 'attachments'>;

interface ThreadProps {
  options: ChatProps;
  /** Goes inside the viewport, where it can use its scrolling. */
  inViewport?: ReactNode;
  children?: ReactNode;
}

/** One thread and its composer, under the header that is given as `children`. */
export function Thread({ options, inViewport, children }: ThreadProps): ReactNode {
  const { welcome, starters, autoFocus, attachments } = options;
  return (
    <div className="tc-thread">
      {children}
      <ThreadBody options={useStable({ welcome, starters, autoFocus, attachments })} inViewport={inViewport} />
    </div>
  );
}

/** An app's inline props are new on each of its renders, and that stops here. */
const ThreadBody = memo(function ThreadBody({
  options,
  inViewport,
}: {
  options: BodyOptions;
  inViewport: ReactNode;
}): ReactNode {
  const labels = useLabels(threadLabels);
  const { Composer = Fragment } = useContext(ViewContext).components ?? {};

  return (
    <>
      <ServeWithExtras>
        <ThreadViewport className="tc-viewport" aria-label={labels.conversation}>
          <Older />
          <EmptyThread welcome={options.welcome} starters={options.starters} />
          <WaitForExtras>
            <ThreadMessages className="tc-messages" component={Message} />
          </WaitForExtras>
          <Suggestions />
          <QuoteButton />
          {inViewport}
          <AwaitedReply />
          <ErrorNotice />
          <div className="tc-newest">
            <NewestButton {...iconButton(ARROW_DOWN, labels.jumpToNewest)} onClick={thenFocusComposer} />
          </div>
        </ThreadViewport>
      </ServeWithExtras>
      <div className="tc-footer">
        <Allowances />
        <Queue />
        <Replacing />
        <Composer>
          <ChatComposer autoFocus={options.autoFocus} attachments={options.attachments} />
        </Composer>
      </div>
      <ChatAnnouncer />
    </>
  );
});

export function Older(): ReactNode {
  const labels = useLabels(threadLabels);
  const { hasOlder } = useThreadViewport();
  const error = useChatState((state) => state.olderError);
  if (error) return <OlderErrorNotice error={error} />;
  if (!hasOlder) return null;
  return (
    <OlderButton className="tc-button tc-older" data-variant="quiet">
      {labels.showOlder}
    </OlderButton>
  );
}

/** Holds the place of a reply that has no message yet. */
function AwaitedReply(): ReactNode {
  const isAwaited = useChatState(
    (state) => isReplying(state) && (state.messages.at(-1)?.role ?? 'assistant') !== 'assistant',
  );
  return (
    isAwaited && (
      <div className="tc-message">
        <Pending />
      </div>
    )
  );
}
