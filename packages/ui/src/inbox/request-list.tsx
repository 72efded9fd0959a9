import { useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import type { ApprovalRequest } from '#core';
import type { UseApprovalsResult } from '#react';
import { Failure } from '../chat/failure.js';
import { threadLabels } from '../chat/labels.js';
import { useApprovalWords } from '../later/describe-approval.js';
import { Time } from '../message/time.js';
import { useLabels } from '../settings.js';
import { Button } from '../tools/controls.js';
import { summarize } from '../tools/describe-call.js';
import { toolLabels } from '../tools/labels.js';
import { reveal } from '../tools/revealed.js';
import { failureOf, statusText } from './describe-request.js';
import { inboxLabels } from './labels.js';

const VIEWS = ['pending', 'decided'] as const;
export type InboxView = (typeof VIEWS)[number];

interface RequestListProps {
  inbox: UseApprovalsResult;
  view: InboxView;
  openId: string | undefined;
  href: ((id: string) => string) | undefined;
  onViewChange: (view: InboxView) => void;
  onOpen: (id: string) => void;
}

export function RequestList({ inbox, view, openId, href, onViewChange, onOpen }: RequestListProps): ReactNode {
  const labels = { ...useLabels(threadLabels), ...useLabels(inboxLabels) };
  const { approvals, isLoading, error, hasMore } = inbox;
  // The list is one stop for Tab, and the arrows move inside it.
  const [focusedId, setFocusedId] = useState<string>();
  const tabStop = approvals.find(({ id }) => id === (focusedId ?? openId)) ?? approvals[0];

  return (
    <div className="tc-inbox-list">
      <div className="tc-inbox-bar">
        <div className="tc-inbox-views">
          {VIEWS.map((each) => (
            <Button key={each} variant="quiet" aria-pressed={each === view} onClick={() => onViewChange(each)}>
              {labels.inboxViews[each]}
            </Button>
          ))}
        </div>
      </div>
      <div className="tc-inbox-scroller">
        {error && <Failure title={labels.inboxFailed} error={error} onRetry={inbox.refresh} />}
        {isLoading && <div className="tc-placeholder" role="progressbar" aria-label={labels.loading} />}
        {!isLoading && !error && !hasMore && approvals.length === 0 && (
          <p className="tc-inbox-empty">{labels.inboxEmpty[view]}</p>
        )}
        {approvals.length > 0 && (
          <ul className="tc-requests" aria-label={labels.inboxViews[view]}>
            {approvals.map((request) => (
              <RequestRow
                key={request.id}
                request={request}
                href={href?.(request.id)}
                failure={failureOf(request, inbox, labels)?.title}
                isOpen={request.id === openId}
                isTabStop={request === tabStop}
                onFocus={() => setFocusedId(request.id)}
                onOpen={() => onOpen(request.id)}
              />
            ))}
          </ul>
        )}
        {hasMore && (
          <Button variant="quiet" onClick={() => void inbox.loadMore()}>
            {labels.moreRequests}
          </Button>
        )}
      </div>
      {view === 'pending' && !isLoading && <Arrivals approvals={approvals} />}
    </div>
  );
}

interface RequestRowProps {
  request: ApprovalRequest;
  href: string | undefined;
  failure: string | undefined;
  isOpen: boolean;
  isTabStop: boolean;
  onFocus: () => void;
  onOpen: () => void;
}

function RequestRow({ request, href, failure, isOpen, isTabStop, onFocus, onOpen }: RequestRowProps): ReactNode {
  const labels = { ...useLabels(toolLabels), ...useLabels(inboxLabels) };
  const { nameOf } = useApprovalWords();
  const Control = href === undefined ? 'button' : 'a';

  function open(event: MouseEvent): void {
    const isForNewTab = event.metaKey || event.ctrlKey || event.shiftKey;
    if (href !== undefined && isForNewTab) return;
    event.preventDefault();
    onOpen();
  }

  return (
    <li>
      <Control
        {...(href === undefined ? { type: 'button' } : { href })}
        className="tc-request"
        data-status={request.status}
        aria-current={isOpen || undefined}
        tabIndex={isTabStop ? 0 : -1}
        onClick={open}
        onFocus={onFocus}
        onKeyDown={moveFocus}
      >
        <bdi className="tc-request-title tc-clipped">{reveal(request.title || labels.toolTitle(request.toolName))}</bdi>{' '}
        <Time at={request.createdAt} />{' '}
        <bdi className="tc-request-summary tc-clipped">{reveal(summarize(request.input))}</bdi>{' '}
        <bdi className="tc-request-user tc-clipped">{reveal(nameOf({ id: request.user, name: request.userName }))}</bdi>{' '}
        {(request.status !== 'pending' || request.isApprovedByYou) && (
          <span className="tc-request-status" data-status={request.status}>
            {statusText(request, labels)}
          </span>
        )}
        {failure && <span className="tc-request-failure"> {failure}</span>}
      </Control>
    </li>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const item = event.currentTarget.parentElement!;
  const targets: Record<string, Element | null | undefined> = {
    ArrowDown: item.nextElementSibling,
    ArrowUp: item.previousElementSibling,
    Home: item.parentElement!.firstElementChild,
    End: item.parentElement!.lastElementChild,
  };
  if (!(event.key in targets) || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  targets[event.key]?.querySelector<HTMLElement>('.tc-request')?.focus();
}

/** Tells screen readers of requests that arrive while the list is open. */
function Arrivals({ approvals }: { approvals: ApprovalRequest[] }): ReactNode {
  const labels = useLabels(inboxLabels);
  const newest = approvals[0]?.createdAt ?? 0;
  const [news, setNews] = useState({ newest, count: 0 });
  if (newest > news.newest) {
    setNews({ newest, count: approvals.filter(({ createdAt }) => createdAt > news.newest).length });
  }
  return (
    <div className="tc-unseen" aria-live="polite">
      {news.count > 0 && <span key={news.newest}>{labels.announceRequests(news.count)}</span>}
    </div>
  );
}
