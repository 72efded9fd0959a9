import { whoActs } from '#core';
import { failureOf, SettingsResolver } from '../handler/resolve-settings.js';
import type { Runtime } from '../handler/runtime.js';
import { resumePageCall } from '../loop/page-call.js';
import type { ThreadKey } from '../store/chat-store.js';
import { freshSession, type Actor } from '../thread/commands/command.js';
import { Draft } from '../thread/draft.js';
import { readForCommand } from '../thread/read-thread.js';
import { turnOfMessage, type Turn } from '../thread/thread.js';
import { Action, type ActionContext } from './action.js';

/** Runs a page's call that has been approved, with the body that it was made with. Its claim makes a repeat harmless. */
export async function resumeAction(
  runtime: Runtime,
  key: ThreadKey,
  actor: Actor,
  toolCallId: string,
  send: ActionContext['send'],
): Promise<void> {
  const thread = await readForCommand(runtime.store, key, { branch: {} });
  const call = thread?.calls.get(toolCallId);
  const part = thread && call && new Draft(thread).build(call.messageId)?.call(toolCallId);
  if (!thread || !part || whoActs(part) !== 'action' || call.claim) return;

  const stored = thread.turn && turnOfMessage(thread.turn, call.messageId).session;
  const session = freshSession(actor) ?? stored ?? { id: key.owner };
  const turn = { session, body: (part.serverData?.body ?? {}) as Turn['body'] };
  const action = new Action({ runtime, thread, session, toolCallId, send, review: async () => undefined });
  await action.perform(async (host) => {
    const settings = await new SettingsResolver(runtime, key, actor).pageSettings(turn).catch((error: unknown) => {
      runtime.report(error, { user: key.owner, session, threadId: key.id });
      host.write({
        type: 'tool-output-error',
        toolCallId,
        errorText: `This call did not run. ${failureOf(error).message}`,
      });
    });
    if (settings) await resumePageCall(settings, part, host);
  });
}
