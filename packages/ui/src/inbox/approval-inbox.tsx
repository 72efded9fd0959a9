import { useId, useRef, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import type { UIMessage } from '#core';
import { flag, useApprovals, useBrowserLayoutEffect, type ChatTools, type UseApprovalsOptions } from '#react';
import { Failure } from '../chat/failure.js';
import { classNames } from '../chat/frame.js';
import { Icon, PREVIOUS } from '../chat/icon.js';
import type { ChatLabels } from '../chat/labels.js';
import { useStable } from '../chat/use-stable.js';
import { isUnusedEscape } from '../dialog.js';
import { CopyButton } from '../markdown/copy-button.js';
import { SettingsContext, useLabels } from '../settings.js';
import { Button } from '../tools/controls.js';
import { inboxLabels } from './labels.js';
import { RequestList, type InboxView } from './request-list.js';
import { RequestView } from './request-view.js';

/** The props of `<ApprovalInbox>`. */
export interface ApprovalInboxProps<Message extends UIMessage = UIMessage> extends Omit<UseApprovalsOptions, 'status'> {
  /** The request to open, as from a link. */
  id?: string | undefined;
  /** Called when the person opens a request, and with `undefined` when they close it. */
  onIdChange?: (id: string | undefined) => void;
  /** The address of a request in your app. With it, each row is a link, and an open request offers Copy link. */
  href?: (id: string) => string;
  /** As for `<Chat>`. Only `renderApproval` is used. */
  tools?: ChatTools<Message>;
  className?: string;
  style?: CSSProperties;
  /** By default the inbox takes the page's `color-scheme`. */
  theme?: 'light' | 'dark' | 'system';
  labels?: Partial<ChatLabels>;
  /** The language of dates and numbers, such as `de-DE`. By default, the browser's. */
  locale?: string;
}

/** The requests that the signed-in person may decide, and those that they could have. It fills its parent. */
export function ApprovalInbox<Message extends UIMessage = UIMessage>(props: ApprovalInboxProps<Message>): ReactNode {
  const { labels, locale } = props;
  return (
    <SettingsContext.Provider value={useStable({ labels, locale })}>
      <Inbox {...(props as ApprovalInboxProps)} />
    </SettingsContext.Provider>
  );
}

/** The open request: the app's `id`, until the person opens another. */
function useOpenId({ id, onIdChange }: ApprovalInboxProps): [string | undefined, (id: string | undefined) => void] {
  const [choice, setChoice] = useState({ given: id, id });
  if (choice.given !== id) setChoice({ given: id, id });

  function open(next: string | undefined): void {
    setChoice({ given: id, id: next });
    onIdChange?.(next);
  }
  return [choice.id || undefined, open];
}

// The list has no button that decides, and only the person changes which request is open. So however the list
// moves, a verdict goes to the request that they read.
function Inbox(props: ApprovalInboxProps): ReactNode {
  const { api, headers, credentials, transport, user, toolName, href, tools } = props;
  const labels = useLabels(inboxLabels);
  const [view, setView] = useState<InboxView>('pending');
  const [id, setId] = useOpenId(props);
  const inbox = useApprovals({ api, headers, credentials, transport, user, toolName, id, status: view });
  const { request, requestError } = inbox;

  const root = useRef<HTMLElement>(null);
  const paneId = useId();
  // Where there is room for one pane only, the other is hidden until the next render.
  const [focusWanted, setFocusWanted] = useState<{ selectors: string[] }>();
  useBrowserLayoutEffect(() => {
    const targets = focusWanted?.selectors.map((selector) => root.current?.querySelector<HTMLElement>(selector));
    targets?.find(Boolean)?.focus();
  }, [focusWanted]);

  function open(next: string): void {
    setId(next);
    setFocusWanted({ selectors: ['.tc-inbox-pane'] });
  }

  function close(): void {
    setId(undefined);
    const position = inbox.approvals.findIndex((each) => each.id === id) + 1;
    const ownRow = `.tc-requests > :nth-child(${position}) > *`;
    // A request that has left the list gives way to the first row, or else to the button of the view.
    setFocusWanted({ selectors: [ownRow, '.tc-request', '[aria-pressed=true]'] });
  }

  /** In a field, Escape belongs to the field, and what has been typed stays. */
  function closeOnEscape(event: KeyboardEvent): void {
    if (isUnusedEscape(event) && !(event.target as Element).matches('input, select, textarea')) close();
  }

  const next = inbox.approvals.find((each) => each.id !== id && each.status === 'pending' && !each.isApprovedByYou);
  const isDone = request && (request.status !== 'pending' || request.isApprovedByYou);

  return (
    <section
      ref={root}
      className={classNames('tc tc-inbox', props.className)}
      style={props.style}
      aria-label={labels.inbox}
      data-tc-theme={props.theme}
      data-open={flag(id !== undefined)}
    >
      <RequestList {...{ inbox, view, href }} openId={id} onViewChange={setView} onOpen={open} />
      {id === undefined ? (
        <p className="tc-inbox-hint">{inbox.approvals.length > 0 && labels.chooseRequest}</p>
      ) : (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape comes from the controls inside
        <div className="tc-inbox-pane" role="group" aria-labelledby={paneId} tabIndex={-1} onKeyDown={closeOnEscape}>
          <div className="tc-inbox-bar">
            <Button variant="quiet" onClick={close}>
              <Icon path={PREVIOUS} />
              {labels.backToRequests}
            </Button>
            {href && request && (
              <CopyButton label={labels.copyRequestLink} getText={() => new URL(href(id), location.href).href} />
            )}
            {isDone && next && <Button onClick={() => open(next.id)}>{labels.nextRequest}</Button>}
          </div>
          <div className="tc-inbox-reading">
            {request && <RequestView key={id} {...{ request, inbox, tools }} headingId={paneId} />}
            {!request && !requestError && <div className="tc-placeholder" aria-busy />}
            {requestError?.code === 'not_found' ? (
              <p className="tc-inbox-empty" role="alert">
                {labels.requestMissing}
              </p>
            ) : (
              !request && requestError && <Failure error={requestError} onRetry={inbox.refresh} />
            )}
          </div>
        </div>
      )}
    </section>
  );
}
