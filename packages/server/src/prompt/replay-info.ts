import type { JSONObject, ProviderMetadata } from '#core';

/** What toolchat needs to replay a part. It travels under the `toolchat` key of the provider's metadata. */
export interface ReplayInfo {
  /** Who made the part. */
  provider?: string;
  modelId?: string;
  /** The provider's id for a call. */
  callId?: string;
  /** The model's input, where the person edited it. */
  originalInput?: unknown;
  /** Where the code that made a call is running, at Anthropic. */
  container?: { id: string; expiresAt: string };
  /** The stored message that a file is from, and its place in the parts. */
  source?: { messageId: string; position: number };
  /** The provider refused the reasoning before this, so this was made without it. */
  isFreshStart?: boolean;
  /** The model wrote this reasoning in its text. */
  isInThinkTags?: boolean;
}

export function replayInfo(part: { providerOptions?: ProviderMetadata }): ReplayInfo {
  return (part.providerOptions?.toolchat ?? {}) as ReplayInfo;
}

export function withReplayInfo(metadata: ProviderMetadata | undefined, info: ReplayInfo): ProviderMetadata {
  return { ...metadata, toolchat: { ...metadata?.toolchat, ...(info as JSONObject) } };
}

/** The metadata as the provider gave it. */
export function withoutReplayInfo(metadata: ProviderMetadata | undefined): ProviderMetadata | undefined {
  if (!metadata?.toolchat) return metadata ?? undefined;
  const { toolchat: _ours, ...theirs } = metadata;
  return Object.keys(theirs).length > 0 ? theirs : undefined;
}

/** Some providers only name a call's namespace or replay id on its failure. */
export function restoreFromFailure(
  call: ProviderMetadata | undefined,
  failure: ProviderMetadata | undefined,
): ProviderMetadata | undefined {
  return failure && !withoutReplayInfo(call) ? { ...failure, ...call } : call;
}
