import type { ChatError, ChatErrorCode, ToolSet } from '#core';
import { withPageTools } from '../http/page-tools.js';
import type { ReplySettings } from '../loop/reply-settings.js';
import { checkSettings } from '../loop/settings.js';
import { FAILURE_TEXT } from '../model/failure.js';
import type { LanguageModel } from '../model/language-model.js';
import { refusalStatus } from '../refusal.js';
import type { ThreadKey } from '../store/chat-store.js';
import type { Actor } from '../thread/commands/command.js';
import { INTERRUPTED } from '../thread/commands/recover.js';
import type { Turn } from '../thread/thread.js';
import { RequestNeededError, type PerTurn, type RequestContext } from './options.js';
import type { Runtime } from './runtime.js';

const refuseCall = (): Promise<never> => Promise.reject(new TypeError("A page's call has no model."));

const NO_MODEL: LanguageModel = {
  specificationVersion: 'v4',
  provider: 'toolchat.page',
  modelId: 'none',
  supportedUrls: {},
  doGenerate: refuseCall,
  doStream: refuseCall,
};

export function requestContext(key: ThreadKey, actor: Actor, { session, body }: Turn): RequestContext {
  return {
    user: key.owner,
    session,
    threadId: key.id,
    body,
    get request() {
      if (actor.role === 'owner' && actor.request) return actor.request;
      throw new RequestNeededError();
    },
  };
}

async function resolve<T>(option: PerTurn<T>, context: RequestContext): Promise<T> {
  return typeof option === 'function' ? (option as (context: RequestContext) => T)(context) : option;
}

/** Calls the app's options for one command, and each only once for a turn, however often the command is decided. */
export class SettingsResolver {
  readonly #tools = new Map<string, Promise<ToolSet | undefined>>();
  readonly #settings = new Map<string, Promise<ReplySettings>>();

  constructor(
    private readonly runtime: Runtime,
    private readonly key: ThreadKey,
    private readonly actor: Actor,
  ) {}

  /** The server's tools, without the page's. */
  tools(turn: Turn): Promise<ToolSet | undefined> {
    return once(this.#tools, [turn.session, turn.body], () => resolve(this.runtime.options.tools, this.#context(turn)));
  }

  settings(turn: Turn): Promise<ReplySettings> {
    return once(this.#settings, turn, async () => {
      const { options } = this.runtime;
      const context = this.#context(turn);
      const [model, tools, instructions, toolsContext] = await Promise.all([
        resolve(options.model, context),
        this.tools(turn),
        resolve(options.instructions, context),
        resolve(options.toolsContext, context),
      ]);
      const settings = Object.assign({}, options, { model, tools, instructions, toolsContext }) as ReplySettings;
      checkSettings(settings);
      settings.tools = withPageTools(tools, turn.pageTools);
      return settings;
    });
  }

  /** For a page's call. It calls no model, so it is not refused by a `model` option that enforces a quota. */
  async pageSettings(turn: Turn): Promise<ReplySettings> {
    const { options } = this.runtime;
    const [tools, toolsContext] = await Promise.all([
      this.tools(turn),
      resolve(options.toolsContext, this.#context(turn)),
    ]);
    const settings = { ...options, model: NO_MODEL, instructions: undefined, tools, toolsContext } as ReplySettings;
    checkSettings(settings);
    return settings;
  }

  #context(turn: Turn): RequestContext {
    return requestContext(this.key, this.actor, turn);
  }
}

function once<T>(known: Map<string, T>, input: unknown, make: () => T): T {
  const name = JSON.stringify(input);
  if (!known.has(name)) known.set(name, make());
  return known.get(name) as T;
}

/** What a reply says when it fails before the loop begins. The app's own refusal was written for the person. */
export function failureOf(error: unknown): { code: ChatErrorCode; message: string } {
  if (error instanceof RequestNeededError) return { code: 'run_failed', message: INTERRUPTED };
  if (refusalStatus(error) === undefined) return { code: 'run_failed', message: FAILURE_TEXT.run_failed };
  const { code, message } = error as ChatError;
  return { code, message };
}
