// What must hold once a simulation has come to rest.
import { getToolCallInfo, getToolName, isToolUIPart, type AnyToolUIPart } from 'toolchat';
import type { UserExport } from 'toolchat/server';
import { expect } from 'vitest';
import { parentCallOf, whoActs } from '#core';
import { MODEL_FAILURE, type App } from './app.js';
import type { Outsiders } from './outsiders.js';
import type { Intents } from './person.js';

interface Ending {
  app: App;
  intents: Intents;
  outsiders: Outsiders;
  stored: UserExport;
}

const messagesOf = ({ threads }: UserExport) => threads.flatMap(({ messages }) => messages);

/** Every call on every branch. One that a retry has copied is given as its newest copy. */
function callsOf(stored: UserExport): Map<string, AnyToolUIPart> {
  const calls = messagesOf(stored).flatMap(({ parts }) => parts.filter(isToolUIPart));
  return new Map(calls.map((part) => [part.toolCallId, part]));
}

function onlyWhatWasMeantRanOnce({ app, intents, outsiders, stored }: Ending): void {
  const calls = callsOf(stored);
  expect(app.effects, 'an action ran twice').toEqual([...new Set(app.effects)]);
  for (const id of app.effects) {
    const part = calls.get(id)!;
    const { outcome, approvers } = getToolCallInfo(part);
    const standing = outcome ?? whoActs(part) ?? part.state;
    expect(standing, 'what ran is reported as not having run').toMatch(/unknown|output-available|app/);
    if (/clock|export/.test(getToolName(part))) continue;

    expect(part.approval?.approved, 'an action ran without approval').toBe(true);
    const yeses = outsiders.verdicts.filter(
      (each) => each.id === part.approval!.id && each.approved && each.by !== 'owner',
    );
    if (approvers) expect(new Set(yeses.map(({ by }) => by)).size).toBeGreaterThanOrEqual(approvers.count!);
    else expect(intents.meant.has(part.approval!.id), 'an action ran that the person had gone on without').toBe(true);
  }
}

function nothingAcknowledgedIsLost({ intents, outsiders, stored }: Ending): void {
  const texts = messagesOf(stored).flatMap(({ parts }) =>
    parts.flatMap((part) => (part.type === 'text' ? part.text : [])),
  );
  const said = texts.filter((text) => /^(Message|Notice)/.test(text));
  expect(said, 'a message is stored twice').toEqual([...new Set(said)]);
  const kept = [...intents.acknowledged, ...outsiders.posted].filter((text) => !intents.withdrawn.has(text));
  expect(
    kept.filter((text) => !said.includes(text)),
    'an acknowledged message is lost',
  ).toEqual([]);

  const calls = callsOf(stored);
  for (const answer of intents.answers) {
    if ('approved' in answer) {
      const { decisions } = stored.approvals.find(({ id }) => id === answer.id)!;
      expect(decisions, 'an acknowledged decision is lost').toMatchObject([{ approved: answer.approved }]);
      const part = [...calls.values()].find(({ approval }) => approval?.id === answer.id);
      expect(part?.approval?.approved, 'a decision was rewritten').toBe(answer.approved);
    } else if ('output' in answer) {
      expect(calls.get(answer.toolCallId)?.output, 'an acknowledged answer is lost').toEqual(answer.output);
    }
  }
  for (const { id, by, approved } of outsiders.verdicts.filter(({ isConfirmed }) => isConfirmed)) {
    const { decisions } = stored.approvals.find((request) => request.id === id)!;
    expect(decisions, "a manager's decision is lost").toContainEqual(expect.objectContaining({ by, approved }));
  }
  for (const { toolCallId, output } of outsiders.completed) {
    expect(calls.get(toolCallId), "a worker's result is lost").toMatchObject({ state: 'output-available', output });
  }
}

function nothingIsStuck({ app, stored }: Ending): void {
  const open = [...callsOf(stored).values()].filter(whoActs);
  const parents = new Set(open.flatMap((part) => parentCallOf(part) ?? []));
  const agents = open.filter((part) => whoActs(part) === 'agent').map(({ toolCallId }) => toolCallId);
  expect(new Set(agents), 'a sub-agent is open with nothing to wait for, or has left a call behind').toEqual(parents);
  const stuck = open.filter((part) => !/^(approvers|app|agent)$/.test(`${whoActs(part)}`));
  expect(stuck, 'a call is left open').toEqual([]);
  expect(stored.threads).toMatchObject([{ status: 'idle', queue: [] }]);
  const untold = stored.approvals.filter(({ id, approvers }) => approvers && !app.notified.has(id));
  expect(untold, 'approvers were never told of a request').toEqual([]);
  const pending = [...callsOf(stored).values()].filter((part) => whoActs(part) === 'approvers');
  const listed = stored.approvals.filter(({ status }) => status === 'pending');
  expect(new Set(listed.map(({ id }) => id))).toEqual(new Set(pending.map((part) => part.approval!.id)));
}

export function checkRules(ending: Ending): void {
  onlyWhatWasMeantRanOnce(ending);
  nothingAcknowledgedIsLost(ending);
  nothingIsStuck(ending);
  const isExpected = (error: unknown): boolean =>
    String(error).includes(MODEL_FAILURE) || /lost its process|is restarting/.test(String(error));
  expect(ending.app.errors.filter((error) => !isExpected(error))).toEqual([]);
}
