import type { UIMessage } from '#core';
import { checkSettings } from '../../loop/settings.js';
import { eventStreamResponse } from '../event-stream.js';
import type { ThreadKey } from '../../store/chat-store.js';
import { digest } from '../../digest.js';
import { admitFiles } from '../../files/admit-files.js';
import { readJsonBody } from '../read-body.js';
import { refusal, busyRefusal } from '../refusal.js';
import { requestContext, resolveSettings, type Exchange, type RequestContext } from '../../handler/options.js';
import { followRun } from '../../run/follow-run.js';
import { Follower } from '../../run/follower.js';
import { Run } from '../../run/run.js';
import { MessageTree } from '../../thread/branches.js';
import { openThread, updateThread } from '../../thread/open-thread.js';
import { liveRun, newThread, nextChange, parseMessage, type Thread } from '../../thread/thread.js';
import { cleanTitle, titleFrom } from '../../thread/title.js';
import { withPageTools } from '../../handler/turn/page-tools.js';
import { parseTurn, type Turn } from '../../handler/turn/parse-turn.js';
import { planTurn } from '../../handler/turn/plan-turn.js';
import { recordAnswers } from '../../handler/turn/record-answers.js';

/** The AI SDK's client has no queue, so its request waits here for the running reply. */
const BUSY_WAIT_MS = 60_000;

/** The run that this very request began, if the thread is still as that run left it. */
function runOfDuplicate(thread: Thread | undefined, fingerprint: string): string | undefined {
  const run = thread?.state.run;
  const isCurrent = run && (run.leaseUntil !== undefined || thread.state.revision === run.id);
  return isCurrent && run.fingerprint === fingerprint ? run.id : undefined;
}

function checkKnownThread(thread: Thread | undefined, turn: Turn): void {
  if (turn.revision !== undefined && turn.revision !== (thread?.state.revision ?? null)) {
    throw refusal('stale', 'The thread has changed. Load it again, then repeat the request.');
  }
  if (thread || (turn.history ? turn.history.length === 1 && turn.intent : turn.intent?.type === 'message')) return;
  if (!turn.history) throw refusal('not_found', `There is no thread "${turn.threadId}" for this user.`);
  const advice = 'The server does not take history from a browser. Store it with importThread from toolchat/server.';
  throw refusal('unknown_history', `The thread "${turn.threadId}" is unknown. ${advice}`);
}

function replayResponse({ isOwnClient }: Exchange, thread: Thread, reply: UIMessage): Response {
  // Our own client has the thread's whole state, so it loads the reply along with the rest.
  if (isOwnClient) throw refusal('already_answered', 'This has been done already.');
  const { run } = thread.state;
  const errorText = run?.messageId === reply.id ? run.error : undefined;
  return eventStreamResponse((sink) => {
    const follower = new Follower(sink, 'replay', 0, false);
    follower.sendBase(reply);
    follower.sendUnnumbered(errorText ? { type: 'error', errorText } : { type: 'finish' });
    follower.close();
  });
}

async function nameThread(
  exchange: Exchange,
  key: ThreadKey,
  context: RequestContext,
  message: UIMessage,
): Promise<void> {
  const title = cleanTitle((await exchange.options.title?.({ ...context, message })) ?? '');
  if (!title) return;
  // The person may have renamed it in the meantime.
  await updateThread(exchange, key, (thread) =>
    thread.title === titleFrom(message) ? { fields: { title } } : undefined,
  );
}

/** `POST /`: takes an intent and streams its run. */
export async function postTurn(exchange: Exchange): Promise<Response> {
  const { request, store, options, limits, user } = exchange;
  const body = await readJsonBody(request, limits.bodyBytes);
  const turn = parseTurn(body, limits.messageLength);
  const key = { owner: user, id: turn.threadId };
  const storeFiles = await admitFiles(exchange, key, turn);
  const context = requestContext(exchange, key.id, body);
  const [settings, fingerprint] = await Promise.all([resolveSettings(options, context), digest(turn)]);
  checkSettings(settings);
  settings.tools = withPageTools(settings.tools, body.pageTools, options.pageTools);

  for (const deadline = Date.now() + BUSY_WAIT_MS; ;) {
    const stored = await openThread(exchange, key);
    const duplicate = runOfDuplicate(stored, fingerprint);
    if (duplicate) return followRun(exchange, key, duplicate, 0);
    checkKnownThread(stored, turn);
    if (liveRun(stored)) {
      if (!turn.history || Date.now() > deadline || request.signal.aborted) {
        throw busyRefusal();
      }
      await nextChange(store, key);
      continue;
    }

    const thread = stored ?? newThread(key);
    const tree = new MessageTree(stored ? await store.getMessages(key) : []);
    // The messages are a second read, and a plan made from two moments could be refused for no reason.
    if (stored && (await store.getThread(key))?.version !== stored.version) continue;
    const storedHead = tree.get(thread.state.head);
    const head = storedHead && parseMessage(storedHead);
    const answers = await recordAnswers(head?.message, turn.answers, settings.tools, user);
    const plan = await planTurn({ thread, tree, head, answers }, turn);
    if ('replay' in plan) return replayResponse(exchange, thread, plan.replay);

    exchange.runs.checkRoom(key);
    await storeFiles();
    const run = new Run(exchange, key, plan);
    if (!(await run.begin(thread, fingerprint, settings))) continue;
    const [first] = plan.history;
    if (!stored && first && options.title) exchange.inBackground(nameThread(exchange, key, context, first));
    return followRun(exchange, key, run.id, 0);
  }
}
