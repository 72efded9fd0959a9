import { getToolCallInfo, type ChatError, type UIMessage } from 'toolchat';
import { expect, test } from 'vitest';
import { toolCallsOf } from '#core';
import { Draft } from '../draft.js';
import { newThread } from '../read-thread.js';
import { liveRun, type Thread } from '../thread.js';
import { beginRun } from './begin-run.js';
import type { Actor, Command } from './command.js';
import { decide } from './decide.js';

const OWNER: Actor = { role: 'owner', session: { id: 'owner' }, request: new Request('http://localhost') };
const said = (id: string, role = 'user') => ({ id, role, parts: [{ type: 'text', text: id }] }) as UIMessage;

function callPart(info: object, asks: boolean): object {
  const state = asks ? { state: 'approval-requested', approval: { id: 'request' } } : { state: 'input-available' };
  return {
    type: 'tool-pay',
    toolCallId: 'call',
    input: {},
    ...state,
    toolMetadata: { toolchat: { answeredBy: 'server', ...info } },
  };
}

/** A thread of one turn, whose reply has these parts, and whose run is live or over. */
function threadWith(parts: object[], { isLive = false, end = undefined as string | undefined } = {}): Thread {
  const draft = new Draft(newThread({ owner: 'owner', id: 't1' }));
  draft.add(said('first'), null);
  draft.add({ id: 'reply', role: 'assistant', info: { end }, parts } as UIMessage, 'first');
  beginRun(draft, { session: { id: 'owner' }, body: {} });
  draft.state.run!.leaseUntil = isLive ? Date.now() + 60_000 : undefined;
  return draft.asSaved(draft.toChange('v1'));
}

const THREADS = {
  idle: () => threadWith([]),
  running: () => threadWith([], { isLive: true }),
  cut: () => threadWith([], { end: 'length' }),
  asking: () => threadWith([callPart({ awaitsApproval: true }, true)]),
  escalated: () => threadWith([callPart({ awaitsApproval: true, approvers: { users: ['boss'] } }, true)]),
  deferred: () => threadWith([callPart({ deferredUntil: Date.now() + 60_000 }, false)]),
};

const verdict = { approved: true };
const COMMANDS: Record<string, [Actor, Command]> = {
  send: [OWNER, { type: 'send', message: said('next') }],
  sendWithYes: [OWNER, { type: 'send', message: said('next'), answers: [{ id: 'request', ...verdict }] }],
  edit: [OWNER, { type: 'send', message: said('next'), replaces: 'first' }],
  regenerate: [OWNER, { type: 'regenerate' }],
  continue: [OWNER, { type: 'continue', messageId: 'reply' }],
  approve: [OWNER, { type: 'answer', answers: [{ id: 'request', ...verdict }] }],
  stop: [OWNER, { type: 'stop', answers: [] }],
  cancel: [OWNER, { type: 'cancel', toolCallId: 'call' }],
  post: [{ role: 'app' }, { type: 'post', message: said('notice', 'assistant') }],
  decide: [
    { role: 'approver' },
    { type: 'decide', requestId: 'request', messageId: 'reply', toolCallId: 'call', verdict, by: { id: 'boss' } },
  ],
  complete: [{ role: 'app' }, { type: 'complete', messageId: 'reply', answer: { toolCallId: 'call', output: 1 } }],
};

/** What a command does, in words: whether a run begins or the queue grows, and how the call stands if it has moved. */
async function effectOf(thread: Thread, actor: Actor, command: Command): Promise<string> {
  const draft = new Draft(thread);
  try {
    await decide(draft, command, { actor, leaseMs: 1000, mayAdvance: true, toolsFor: async () => undefined });
  } catch (error) {
    return (error as ChatError).code;
  }
  const [part] = toolCallsOf(draft.build('reply')?.snapshot());
  const hasMoved = part && part.state !== thread.calls.get('call')?.state;
  const words = [
    liveRun(draft) && draft.state.run?.id !== thread.state.run?.id && 'runs',
    draft.queue.length > 0 && 'queues',
    hasMoved && (getToolCallInfo(part).outcome ?? part.state),
  ];
  return words.filter(Boolean).join(', ') || (draft.isChanged ? 'notes' : 'nothing');
}

const LATE = 'already_answered';
// oxfmt-ignore
const TABLE = {
  //            idle           running        cut            asking                      escalated                   deferred
  send:        ['runs',        'queues',      'runs',        'runs, skipped',            'runs',                     'runs'],
  sendWithYes: ['runs',        'queues',      'runs',        'runs, skipped',            'runs',                     'runs'],
  edit:        ['runs',        'queues',      'runs',        'runs, skipped',            'runs, skipped',            'runs, unknown'],
  regenerate:  ['runs',        'busy',        'runs',        'runs, skipped',            'runs, skipped',            'runs, unknown'],
  continue:    [LATE,          'busy',        'runs',        LATE,                       LATE,                       LATE],
  approve:     [LATE,          LATE,          LATE,          'runs, approval-responded', LATE,                       LATE],
  stop:        ['nothing',     'notes',       'nothing',     'stopped',                  'nothing',                  'nothing'],
  cancel:      [LATE,          LATE,          LATE,          LATE,                       'withdrawn',                'unknown'],
  post:        ['notes',       'queues',      'notes',       'notes',                    'notes',                    'notes'],
  decide:      [LATE,          LATE,          LATE,          'forbidden',                'runs, approval-responded', LATE],
  complete:    ['bad_request', 'bad_request', 'bad_request', 'bad_request',              'bad_request',              'runs, output-available'],
};

test.each(Object.entries(TABLE))('what %s does in each kind of thread', async (name, expected) => {
  const effects = await Promise.all(Object.values(THREADS).map((make) => effectOf(make(), ...COMMANDS[name]!)));
  expect(effects).toEqual(expected);
});

test.each(Object.entries(COMMANDS))('%s is refused to every other kind of actor', async (_name, [allowed, command]) => {
  const actors: Actor[] = [
    OWNER,
    { role: 'owner', session: { id: 'other' } },
    { role: 'approver' },
    { role: 'app' },
    { role: 'handler' },
  ];
  const others = actors.filter((actor) => JSON.stringify(actor) !== JSON.stringify(allowed));
  expect(await Promise.all(others.map((actor) => effectOf(THREADS.escalated(), actor, command)))).toEqual(
    others.map(() => 'forbidden'),
  );
});
