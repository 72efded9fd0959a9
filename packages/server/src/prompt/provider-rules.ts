import { ownValue, type ToolSet } from '#core';
import type { LanguageModel } from '../model/language-model.js';

/** How a provider differs from one that takes anything. `docs/providers.md` gives the reasons. */
export interface ProviderRules {
  /** The ids of calls that it takes. */
  callId?: RegExp;
  /** The person must speak first, last, and between two replies. */
  needsCues?: boolean;
  /** Results must be followed by a reply, and neither the person nor the instructions may come twice in a row. */
  alternates?: boolean;
  /** Instructions are taken only at the start. */
  hasOneSystem?: boolean;
  /** It refuses blank text even if that carries a signature or an id. */
  refusesBlankText?: boolean;
  /** A message with a file needs text too. */
  needsTextWithFiles?: boolean;
  /** It takes calls in the history only while tools are on offer. */
  needsToolsForCalls?: boolean;
  /** Results and replies can hold nothing but text. */
  hasTextResults?: boolean;
  /** Its package may send a tool's error as it sends a result, so "Already paid" would read as success. */
  hasBareErrors?: boolean;
  /** A result must hold exactly one text. */
  hasOneTextPerResult?: boolean;
  /** `signed`: it takes back only reasoning that it signed. `plain`: it cannot tell whose reasoning it is. */
  reasoning?: 'signed' | 'plain';
  /** How it is asked to cache a prompt, if it must be asked. */
  cache?: 'cacheControl' | 'cachePoint' | 'promptCacheKey';
  /** It keeps a reply's items, and its package sends only their ids back. */
  storesItems?: boolean;
  /** Whose limits on tool schemas apply, beyond the common ones. */
  schemas?: 'openai' | 'claude' | 'gemini';
}

/** Matched against `provider/modelId`. Every row that matches applies, and a later row overrides an earlier one. */
const TABLE: Array<[RegExp, ProviderRules]> = [
  // Chat Completions, whoever serves it. The chat templates of local models are the strictest readers.
  [
    /^[^/]*\.chat\//,
    {
      needsCues: true,
      alternates: true,
      hasOneSystem: true,
      hasTextResults: true,
      hasBareErrors: true,
      reasoning: 'plain',
      schemas: 'openai',
    },
  ],
  [/^(openai|azure)\.chat\//, { callId: /^.{1,40}$/ }],
  [/^(openai|azure)\.responses\//, { callId: /^.{1,64}$/, reasoning: 'signed', storesItems: true }],
  [/^(openai|azure)\.|\/openai\//, { schemas: 'openai' }],
  [
    /^google(?!.*anthropic)|gemini/,
    { needsCues: true, hasOneSystem: true, hasOneTextPerResult: true, schemas: 'gemini' },
  ],
  [
    /^amazon-bedrock\//,
    {
      callId: /^[\w-]{1,64}$/,
      needsCues: true,
      alternates: true,
      hasOneSystem: true,
      refusesBlankText: true,
      needsTextWithFiles: true,
      needsToolsForCalls: true,
      hasTextResults: true,
      hasBareErrors: true,
      reasoning: 'signed',
    },
  ],
  [
    /anthropic|claude/,
    { callId: /^[\w-]{1,64}$/, needsCues: true, refusesBlankText: true, cache: 'cacheControl', schemas: 'claude' },
  ],
  [/^[^/]*(anthropic|\.messages\/)/, { reasoning: 'signed', hasOneSystem: false }],
  [/^amazon-bedrock\/.*claude/, { alternates: false, hasTextResults: false, cache: 'cachePoint' }],
  [/(mi|code|dev|magi|mini)stral|[mp]ixtral/, { callId: /^[a-zA-Z\d]{9}$/, needsCues: true, alternates: true }],
  [/^mistral\.chat\//, { cache: 'promptCacheKey' }],
];

type NamedModel = Pick<LanguageModel, 'provider' | 'modelId'>;

const known = new WeakMap<NamedModel, ProviderRules>();

export function rulesFor(model: NamedModel): ProviderRules {
  let rules = known.get(model);
  if (!rules) {
    const name = `${model.provider}/${model.modelId}`.toLowerCase();
    rules = Object.assign({}, ...TABLE.map(([pattern, row]) => pattern.test(name) && row)) as ProviderRules;
    known.set(model, rules);
  }
  return rules;
}

/** Whether a provider defines this tool, and so has its own shapes for the input and the result. */
export function isProviderTool(tools: ToolSet | undefined, toolName: string): boolean {
  return (ownValue(tools, toolName) as { type?: string } | undefined)?.type === 'provider';
}
