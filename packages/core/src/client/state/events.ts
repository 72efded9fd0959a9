import type { ChatError } from '../../errors.js';
import type { UIMessage } from '../../message/ui-message.js';
import type { RequestOptions } from '../../protocol/request-options.js';
import type { FinishReason } from '../../protocol/ui-chunk.js';
import type { Answer, ThreadPage } from '../../protocol/wire.js';
import type { CallStage, Change, Delivery, PageAction, State } from './state.js';

/** What the person or the app does. */
export type Action =
  | { type: 'send'; message: UIMessage; replaces?: string; options: RequestOptions }
  | { type: 'send-answers'; options: RequestOptions }
  /** `isPrompt` says that it came too soon after a response to be a person's. */
  | { type: 'answer'; answer: Answer; isPrompt: boolean }
  | { type: 'regenerate'; messageId?: string; options: RequestOptions }
  | { type: 'retry' }
  | { type: 'continue' }
  | { type: 'stop' }
  | { type: 'withdraw'; messageId: string }
  | { type: 'change'; change: Change }
  | { type: 'run-tool'; toolCallId: string }
  | { type: 'set-messages'; messages: UIMessage[] }
  | { type: 'clear-error' }
  /** An action could not be taken. */
  | { type: 'reject'; error: ChatError };

/** A page, and whether the stream of its run comes with it. */
export interface Arrival {
  page?: ThreadPage;
  hasStream?: boolean;
}

/** How a request is getting on. */
export type RequestEvent =
  | { type: 'requested'; request: NonNullable<State['request']> }
  | { type: 'ruled'; answers: Answer[]; isDue: boolean; error?: ChatError }
  | ({ type: 'accepted' } & Arrival)
  /** `doubtedId` is the command's id, if it may have arrived all the same. */
  | { type: 'not-accepted'; error: ChatError; doubtedId?: string }
  | { type: 'recalled'; asked: string[]; arrived: string[] }
  | { type: 'recall-failed'; error: ChatError; delivery?: Delivery }
  | ({ type: 'changed'; change: Change } & Arrival)
  | { type: 'change-failed'; change: Change; error: ChatError }
  | { type: 'acting'; action: PageAction }
  | ({ type: 'acted'; action: PageAction } & Arrival)
  /** `id` is the one that it was last sent under. */
  | { type: 'action-failed'; action: PageAction; id: string; error: ChatError; isInDoubt: boolean }
  | { type: 'stopping' }
  | { type: 'stopped'; page?: ThreadPage }
  | { type: 'stop-failed'; error: ChatError };

/** What is learnt of the thread, and of the page that shows it. */
export type ThreadEvent =
  /** The thread has this revision by now. Without one, anything may have changed. */
  | { type: 'outdated'; revision?: number }
  | { type: 'online' }
  | { type: 'claim-renewed' }
  | { type: 'loading' }
  /** `askedAt` is the revision that the tab had when it asked. */
  | ({ type: 'loaded'; askedAt?: number } & Arrival)
  | { type: 'missing'; askedAt?: number; wasDeletedHere: boolean }
  | { type: 'load-failed'; error: ChatError }
  | { type: 'older-loaded'; cursor: string; page: ThreadPage }
  | { type: 'older-error'; error: ChatError | undefined }
  | { type: 'following'; runId: string }
  | { type: 'written'; runId: string; message: UIMessage; hasContent: boolean; finishReason?: FinishReason }
  | { type: 'page'; page: ThreadPage }
  | { type: 'stream-ended'; runId: string; error?: ChatError }
  | { type: 'call'; toolCallId: string; stage: CallStage; error?: ChatError }
  /** The code that sends and streams could not be fetched. */
  | { type: 'engine-failed'; error: ChatError }
  | { type: 'called-back' }
  | { type: 'set'; fields: Partial<Pick<State, 'id' | 'isLeft' | 'isRemote'>> };

export type ChatEvent = Action | RequestEvent | ThreadEvent;
