import { Fragment, memo, useContext, type ReactNode } from 'react';
import {
  Announcer,
  isReplying,
  NewestButton,
  OlderButton,
  ThreadMessages,
  ThreadViewport,
  useChatContext,
  useChatState,
  useThreadViewport,
} from '#react';
import { Message } from '../message/message.js';
import { Pending } from '../message/pending.js';
import { useLabels } from '../settings.js';
import { Allowances } from '../tools/allowances.js';
import { toolLabels } from '../tools/labels.js';
import { ChatComposer } from './chat-composer.js';
import { ViewContext } from './contexts.js';
import { ErrorNotice } from './error-notice.js';
import { thenFocusComposer } from './focus.js';
import { ARROW_DOWN, iconButton } from './icon.js';
import { threadLabels } from './labels.js';
import type { ChatProps } from './props.js';
import { Queue } from './queue.js';
import { useStable } from './use-stable.js';

type BodyOptions = Pick<ChatProps, 'welcome' | 'starters' | 'autoFocus' | 'attachments' | 'labels'>;

/** One thread and its composer, under the header that is given as `children`. */
export function Thread({ options, children }: { options: ChatProps; children?: ReactNode }): ReactNode {
  const { welcome, starters, autoFocus, attachments, labels } = options;
  return (
    <div className="tc-thread">
      {children}
      <ThreadBody options={useStable({ welcome, starters, autoFocus, attachments, labels })} />
    </div>
  );
}

/** An app that calls `useChat` renders on every delta, and that stops here. */
const ThreadBody = memo(function ThreadBody({ options }: { options: BodyOptions }): ReactNode {
  const labels = useLabels(threadLabels);
  const { Composer = Fragment } = useContext(ViewContext).components ?? {};

  return (
    <>
      <ThreadViewport className="tc-viewport" aria-label={labels.conversation}>
        <Older />
        <Empty welcome={options.welcome} starters={options.starters} />
        <ThreadMessages className="tc-messages" component={Message} />
        <AwaitedReply />
        <ErrorNotice />
        <div className="tc-newest">
          <NewestButton {...iconButton(ARROW_DOWN, labels.jumpToNewest)} onClick={thenFocusComposer} />
        </div>
      </ThreadViewport>
      <div className="tc-footer">
        <Allowances />
        <Queue />
        <Composer>
          <ChatComposer autoFocus={options.autoFocus} attachments={options.attachments} />
        </Composer>
      </div>
      <Announcer className="tc-unseen" labels={{ toolTitle: toolLabels.toolTitle, ...options.labels }} />
    </>
  );
});

function Older(): ReactNode {
  const labels = useLabels(threadLabels);
  if (!useThreadViewport().hasOlder) return null;
  return (
    <OlderButton className="tc-button tc-older" data-variant="quiet">
      {labels.showOlder}
    </OlderButton>
  );
}

function Empty({ welcome, starters = [] }: Pick<ChatProps, 'welcome' | 'starters'>): ReactNode {
  const labels = useLabels(threadLabels);
  const chat = useChatContext();
  const isEmpty = useChatState(({ messages, error }) => messages.length === 0 && !error);
  const isLoading = useChatState((state) => state.isLoading);

  if (!isEmpty) return null;
  if (isLoading) return <div className="tc-skeleton" role="progressbar" aria-label={labels.loading} />;
  return (
    <div className="tc-welcome">
      {typeof welcome === 'object' ? (
        <div data-tc-slot="">{welcome}</div>
      ) : (
        <h2 className="tc-greeting">{welcome ?? labels.welcome}</h2>
      )}
      <div className="tc-starters">
        {starters.map((starter) => {
          const { label, prompt } = typeof starter === 'string' ? { label: starter, prompt: starter } : starter;
          return (
            <button
              key={prompt}
              type="button"
              className="tc-starter"
              dir="auto"
              onClick={(event) => {
                thenFocusComposer(event);
                void chat.sendMessage(prompt);
              }}
            >
              {label}
            </button>
          );
        })}
      </div>
    </div>
  );
}

/** Holds the place of a reply that has no message yet. */
function AwaitedReply(): ReactNode {
  const isAwaited = useChatState((state) => isReplying(state) && state.messages.at(-1)?.role !== 'assistant');
  return (
    isAwaited && (
      <div className="tc-message">
        <Pending />
      </div>
    )
  );
}
