import type {
  Answer,
  ClaimBody,
  Feedback,
  UIMessageChunk,
  OutputAnswer,
  PageToolDefinition,
  ToolSet,
  UIMessage,
  Verdict,
} from '#core';
import type { ResultChunk } from '../../loop/loop-host.js';
import type { PageCall } from '../../loop/page-call.js';
import type { MessageLink } from '../../store/chat-store.js';
import type { Session, Turn } from '../thread.js';

/** Who asks for a change: the thread's owner, an approver, the app's own code, or the handler as it keeps time. */
export type Actor = { role: 'owner'; session: Session; request?: Request } | { role: 'approver' | 'app' | 'handler' };

/** The owner's session, if their own request is at hand. One that the app's code gives holds only for its own message. */
export const freshSession = (actor: Actor): Session | undefined =>
  actor.role === 'owner' && actor.request ? actor.session : undefined;

/** What came with a command from the page. */
export interface PageInput {
  body?: Turn['body'];
  pageTools?: PageToolDefinition[];
}

interface Commands {
  send: PageInput & {
    message: UIMessage;
    replaces?: string;
    answers?: Answer[];
    /** The sender has seen this thread, so it is not made again if it has been deleted. */
    isKnown?: boolean;
  };
  regenerate: PageInput & { messageId?: string; answers?: Answer[] };
  continue: PageInput & { messageId: string };
  answer: PageInput & { answers: Answer[] };
  advance: PageInput;
  stop: { runId?: string; answers: OutputAnswer[] };
  claim: ClaimBody & { toolCallId: string };
  withdraw: { messageId: string };
  cancel: { toolCallId: string };
  /** A page's call, with the chunks that the policy has made of it, and a claim for `worker` if it is about to run. */
  addAction: { call: PageCall; title?: string; chunks: UIMessageChunk[]; worker?: string; isKnown: boolean };
  /** Spends the id of an action that only repeats an open one. */
  repeatAction: object;
  updateAction: { toolCallId: string; chunks: UIMessageChunk[]; worker: string };
  setCallState: { messageId: string; toolCallId: string; key: string; value: unknown };
  setFeedback: { messageId: string; feedback: Feedback | null };
  recall: { commandIds: string[] };
  update: {
    title?: string;
    archived?: boolean;
    pinned?: boolean;
    branch?: { messageId: string; links: MessageLink[] };
    revokeAllowance?: string;
  };
  /** A verdict on a request, from outside its thread. */
  decide: { requestId: string; messageId: string; toolCallId: string; verdict: Verdict; by: Session };
  progress: { messageId: string; toolCallId: string; output: unknown };
  complete: { messageId: string; answer: OutputAnswer };
  /** Takes a call that has been made out of the outbox. */
  hookCalled: { hookCallId: string };
  post: { message: UIMessage; session?: Session };
  /** Gives a thread the app's title, unless it has been renamed since. */
  name: { title: string; replaces: string };
  /** Stores follow-ups with a reply, unless the thread has moved on from it. */
  suggest: { messageId: string; runId: string; suggestions: string[] };
  /** Records what became of calls that were given up as "outcome unknown". */
  lateResults: { messageId: string; results: ResultChunk[] };
  /** Says that another process is following the run. */
  relay: { runId: string };
  recover: object;
}

/** A requested change to a thread. One that has an `id` is carried out once, however often it comes. */
export type Command<Type extends keyof Commands = keyof Commands> = {
  [Each in Type]: {
    type: Each;
    id?: string;
    /** Stands for `id` in the run that it begins, for a client that has no ids. */
    fingerprint?: string;
  } & Commands[Each];
}[Type];

/** All that deciding needs beside the thread. */
export interface Circumstances {
  actor: Actor;
  leaseMs: number;
  /** The tools of a turn, for checking answers. */
  toolsFor(turn: Turn): Promise<ToolSet | undefined>;
  /** False where the next run's options need a request, and there is none. */
  mayAdvance: boolean;
  /** One more run would be over a limit. */
  isFull?: boolean;
}
