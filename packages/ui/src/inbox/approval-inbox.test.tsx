// @vitest-environment jsdom
import { onlineManager, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { ApprovalRenderProps } from 'toolchat/react';
import { ApprovalInbox } from 'toolchat/ui';
import { afterEach, expect, test, vi } from 'vitest';
import { gate } from '../../../core/src/test-support/bank.js';
import { findControl, office, sees } from '../test-support/office.js';

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const rows = (): string[] => Array.from(document.querySelectorAll('.tc-request-summary'), (row) => row.textContent);
const status = (): string | undefined => screen.queryByRole('status')?.textContent;
const press = async (name: string | RegExp): Promise<void> => userEvent.click(await findControl(name));
const posts = ({ requests }: { requests: string[] }): number =>
  requests.filter((line) => line.startsWith('POST')).length;
const feeds = ({ requests }: { requests: string[] }): number =>
  requests.filter((line) => line.endsWith('@feed')).length;
const withoutFeed: ReturnType<typeof office>['proxy'] = async (request, next) =>
  request.url.endsWith('@feed') ? new Response(null, { status: 204 }) : next(request);

test('a request arrives by itself, counts once the server has the verdict, and moves to Decided', async () => {
  const app = office();
  render(<ApprovalInbox {...app.as('manager')} />);
  await sees('Nothing is waiting for you.');
  await app.ask(900);
  await sees('1 new request');
  await press(/Refund.*900.*Agent/);

  const arrival = gate();
  app.proxy = async (request, next) => (request.method === 'POST' && (await arrival.opened), next(request));
  await press('Approve');
  await press('Deny');
  expect([status(), rows(), app.refunds]).toEqual(['Sending…', ['900'], []]);
  arrival.open();
  await sees('The call succeeded');
  expect([status(), rows(), app.refunds, posts(app)]).toEqual(['Approved', [], [900], 1]);
  await press('Decided');
  await findControl(/Refund.*900.*Approved/);
});

test('a call that fails after its approval says why', async () => {
  const app = office({}, { toolApproval: () => ({ type: 'user-approval', approvers: { roles: ['manager:acme'] } }) });
  await app.say('export');
  render(<ApprovalInbox {...app.as('manager')} />);
  await press(/Export/);
  await press('Approve');
  await expect.poll(() => app.jobs).toHaveLength(1);
  await app.handler.calls.complete({ toolCallId: app.jobs[0]!, errorText: 'The <b>disk</b> is full.' });
  const [cause] = await sees('The <b>disk</b> is full.');
  expect(cause!.closest('li')!.textContent).toBe('The call failed The <b>disk</b> is full.');
});

test('whatever happens to the list, the buttons belong to the request that was opened', async () => {
  const app = office();
  const id = await app.ask(900);
  render(<ApprovalInbox {...app.as('manager')} />);
  await press(/900/);
  await app.ask(5000);
  await expect.poll(rows).toEqual(['5000', '900']);
  expect(screen.getByRole('dialog').textContent).toContain('900');

  await app.decide(id, 'second', { approved: false, reason: 'Too late' });
  await sees('Night manager denied');
  await expect.poll(rows).toEqual(['5000']);
  expect([status(), screen.queryByRole('button', { name: 'Approve' })]).toEqual(['Denied', null]);
});

test("another's edit takes the buttons away until it has been read, and one's own approval is shown", async () => {
  const app = office({ count: 3 });
  const id = await app.ask(900);
  render(<ApprovalInbox {...app.as('manager')} id={id} />);
  await findControl('Approve');
  await app.decide(id, 'second', { input: { amount: 9000 } });
  await sees('Somebody changed this request while you had it open.');
  expect(screen.queryByRole('button', { name: 'Approve' })).toBeNull();
  await press('Review it again');
  await press('Approve');
  await expect.poll(status).toBe('You approved');
  await sees('Approved so far by Night manager and Day manager. Waiting for 1 more from Manager.');
});

test('a verdict on an input that has changed unseen is refused, and the request says so', async () => {
  const app = office({ count: 2 });
  const id = await app.ask(900);
  app.proxy = async (request, next) => {
    if (request.method === 'POST') await app.decide(id, 'second', { input: { amount: 9000 } });
    return next(request);
  };
  render(<ApprovalInbox {...app.as('manager')} id={id} />);
  await press('Approve');
  await sees(/Your approval did not count/);
  await findControl('Review it again');
  expect([(await app.handler.approvals.get({ id })).approvedBy, app.refunds]).toEqual([['second'], []]);
});

test("a verdict that fails keeps its reason, and is not sent again, whatever the app's client does", async () => {
  const app = office();
  const id = await app.ask(900);
  const client = new QueryClient({ defaultOptions: { mutations: { retry: 3, retryDelay: 0 } } });
  render(
    <QueryClientProvider client={client}>
      <ApprovalInbox {...app.as('manager')} id={id} />
    </QueryClientProvider>,
  );
  await userEvent.type(await findControl(/Reason/, 'textbox'), 'No receipt');
  app.proxy = (request, next) => (request.method === 'POST' ? Promise.reject(new TypeError('Offline')) : next(request));
  onlineManager.setOnline(false);
  await press('Deny');
  await findControl(/900.*Your decision was not confirmed/);

  app.proxy = undefined;
  onlineManager.setOnline(true);
  await app.ask(950);
  await expect.poll(rows).toEqual(['950', '900']);
  expect([posts(app), status()]).toEqual([1, 'Waiting']);
  await press('Deny');
  await sees('No receipt');
  expect([status(), screen.queryByRole('alert')]).toEqual(['Denied', null]);
});

test('a verdict that was lost no longer asks for another try once the request has ended', async () => {
  const app = office();
  const id = await app.ask(900);
  render(<ApprovalInbox {...app.as('manager')} id={id} />);
  app.proxy = (request, next) => (request.method === 'POST' ? Promise.reject(new TypeError('Offline')) : next(request));
  await press('Approve');
  await findControl(/900.*Your decision was not confirmed/);

  await app.decide(id, 'second', { approved: false });
  await expect.poll(() => screen.getByRole('alert').textContent.trim()).toBe('Your approval did not count.');
});

test('an approver edits the input, by keyboard alone', async () => {
  const app = office();
  for (const amount of [800, 900]) await app.ask(amount);
  render(<ApprovalInbox {...app.as('manager')} />);
  (await findControl('Decided')).focus();
  await expect.poll(rows).toHaveLength(2);
  await userEvent.keyboard('{Tab}{ArrowDown}{Enter}{Escape}');
  expect(document.activeElement?.textContent).toContain('800');
  await userEvent.keyboard('{Enter}{Tab}{Tab}{Enter}');
  const amount = await screen.findByLabelText('Amount', {}, { timeout: 20_000 });
  await userEvent.keyboard('{Tab}{Control>}a{/Control}650{Enter}');
  expect([document.activeElement, posts(app)]).toEqual([amount, 0]);
  await userEvent.keyboard('{Tab}{Tab}{Enter}');
  await sees('Day manager changed it and approved');
  await expect.poll(() => app.refunds).toEqual([650]);
  expect(document.activeElement).toBe(screen.getByRole('group', { name: /Requested by Agent/ }));
});

test("the app's renderApproval, labels, locale and links are used", async () => {
  const app = office();
  const id = await app.ask(900);
  const onIdChange = vi.fn();
  const renderApproval = ({ part, respond }: ApprovalRenderProps) => (
    <button type="button" onClick={() => void respond({ approved: true })}>
      {`${part.approval.requestReason} ${JSON.stringify(part.input)}`}
    </button>
  );
  render(
    <ApprovalInbox
      {...app.as('manager')}
      tools={{ refund: { renderApproval } }}
      href={(each) => `/approvals/${each}`}
      onIdChange={onIdChange}
      labels={{ requestedBy: (name) => `Von ${name}` }}
      locale="de-DE"
    />,
  );
  const link = await findControl(/900/, 'link');
  const { createdAt } = await app.handler.approvals.get({ id });
  expect(link.getAttribute('href')).toBe(`/approvals/${id}`);
  expect(link.querySelector('time')?.title).toContain(
    new Date(createdAt).toLocaleString('de-DE', { dateStyle: 'full' }),
  );
  await userEvent.click(link);
  await sees('Von Agent');
  await press('Over 500. {"amount":900}');
  await expect.poll(() => app.refunds).toEqual([900]);
  expect(onIdChange.mock.calls).toEqual([[id]]);
});

test("a link to another tenant's request shows nothing of it", async () => {
  const app = office();
  render(<ApprovalInbox {...app.as('outsider')} id={await app.ask(900)} />);
  await sees('This request does not exist, or is not yours to decide.');
  expect(document.body.textContent).not.toContain('900');
});

test('a list that fails offers Retry, and a long one comes by pages', async () => {
  const app = office();
  for (let amount = 600; amount < 660; amount++) await app.ask(amount);
  app.proxy = async () => new Response(null, { status: 401 });
  render(<ApprovalInbox {...app.as('manager')} />);
  await sees(/You are not signed in/);
  app.proxy = withoutFeed;
  await press('Retry');
  await userEvent.click((await sees('Show more'))[0]!);
  await expect.poll(() => new Set(rows()).size).toBe(60);
});

test('a change beyond the first page, of which the feed says nothing, is noticed too', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'], shouldAdvanceTime: true });
  const app = office({ count: 2 }, { sweepMs: false });
  for (let amount = 600; amount < 660; amount++) await app.ask(amount);
  const id = await app.idOf(600);
  app.proxy = withoutFeed;
  render(<ApprovalInbox {...app.as('manager')} id={id} />);
  await userEvent.click((await sees('Show more'))[0]!);
  await expect.poll(rows).toContain('600');

  await app.decide(id, 'second', { input: { amount: 1 } });
  vi.advanceTimersByTime(15_000);
  await sees('Somebody changed this request while you had it open.');
  await expect.poll(rows).toContain('1');
});

test('inboxes share one feed, and a hidden tab gives it up', async () => {
  const app = office();
  let open = 0;
  app.proxy = async (request, next) => {
    const response = await next(request);
    if (!request.url.endsWith('@feed')) return response;
    const reader = response.body!.getReader();
    open++;
    const body = new ReadableStream({
      pull: async (controller) => void reader.read().then(({ value }) => value && controller.enqueue(value)),
      cancel: () => (open--, reader.cancel()),
    });
    return new Response(body, response);
  };
  render([1, 2, 3].map((key) => <ApprovalInbox key={key} {...app.as('manager')} />));
  await expect.poll(() => open).toBe(1);
  await app.ask(900);
  await expect.poll(rows).toHaveLength(3);
  expect(open).toBe(1);

  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  await expect.poll(() => open).toBe(0);
  await app.ask(950);
  hidden.mockReturnValue(false);
  document.dispatchEvent(new Event('visibilitychange'));
  await expect.poll(rows).toHaveLength(6);
});

test('where the server says to poll, the inbox does, and does not ask for the feed again', async () => {
  const app = office({}, { pollMs: 50 });
  render(<ApprovalInbox {...app.as('manager')} />);
  await expect.poll(() => feeds(app)).toBe(1);
  for (const amount of [900, 950]) {
    await app.ask(amount);
    await findControl(new RegExp(String(amount)));
  }
  expect(feeds(app)).toBe(1);
});
