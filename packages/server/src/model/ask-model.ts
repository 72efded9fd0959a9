import { errorMessage, type ProviderMetadata } from '#core';
import { withCaching } from '../prompt/prompt-cache.js';
import { rulesFor } from '../prompt/provider-rules.js';
import { withReplayInfo } from '../prompt/replay-info.js';
import { fitToolNames } from '../prompt/tool-names.js';
import type {
  LanguageModel,
  ModelContent,
  ModelPart,
  ModelReply,
  ModelRequest,
  ModelV4,
  PromptMessage,
} from './language-model.js';
import { toV3Prompt } from './v3-prompt.js';

type Streamed = { stream: ReadableStream<ModelPart> };
type Reply = ModelReply | Streamed;
type Part = ModelPart | ModelContent;

const REFUSED_CACHE = /cache.?(control|point)|prompt caching/i;
const REFUSED_REASONING =
  /Invalid `signature` in `thinking` block|thinking` blocks .* cannot be modified|encrypted content .* could not be verified/;

function mapParts(reply: Reply, change: (part: Part) => Part): Reply {
  if (!('stream' in reply)) return { ...reply, content: reply.content.map(change) as ModelContent[] };
  const changing = new TransformStream<ModelPart, ModelPart>({
    transform: (part, stream) => stream.enqueue(change(part) as ModelPart),
  });
  return { ...reply, stream: reply.stream.pipeThrough(changing) };
}

function withoutReasoning(prompt: PromptMessage[]): PromptMessage[] {
  return prompt.map((message) =>
    message.role === 'assistant'
      ? { ...message, content: message.content.filter(({ type }) => type !== 'reasoning') }
      : message,
  );
}

/** The mark is stored with the reasoning, so later requests leave out what was refused without being refused again. */
function markFreshStart(part: Part): Part {
  if (!part.type.startsWith('reasoning') || !('providerMetadata' in part) || !part.providerMetadata) return part;
  return { ...part, providerMetadata: withReplayInfo(part.providerMetadata, { isFreshStart: true }) };
}

function wantsMismatchRefused(providerOptions: ProviderMetadata | undefined): boolean {
  const thinking = providerOptions?.anthropic?.thinking as { blockBinding?: { prefixMismatchBehavior?: string } };
  return thinking?.blockBinding?.prefixMismatchBehavior === 'error';
}

/** Sends the request, and again without our cache marks or without earlier reasoning if the provider refuses those. */
async function send(model: LanguageModel, given: ModelRequest, isStreamed: boolean): Promise<Reply> {
  const { isCached, onSend, ...request } = given;
  const cached = isCached ? withCaching(request, rulesFor(model)) : request;
  const isV3 = model.specificationVersion === 'v3';
  const sent = isV3 ? { ...cached, prompt: toV3Prompt(cached.prompt) as PromptMessage[] } : cached;
  onSend?.(model, sent);
  try {
    return await (isStreamed ? (model as ModelV4).doStream(sent) : (model as ModelV4).doGenerate(sent));
  } catch (error) {
    const refusal = errorMessage(error);
    if (cached !== request && REFUSED_CACHE.test(refusal)) return send(model, { ...request, onSend }, isStreamed);

    // Signed reasoning is bound to all that preceded it. Only the provider knows whether it minds a change.
    const hasReasoning = request.prompt.some(
      ({ role, content }) => role === 'assistant' && content.some(({ type }) => type === 'reasoning'),
    );
    if (!hasReasoning || !REFUSED_REASONING.test(refusal) || wantsMismatchRefused(request.providerOptions)) throw error;
    const prompt = withoutReasoning(request.prompt);
    return mapParts(await send(model, { ...given, prompt }, isStreamed), markFreshStart);
  }
}

/** The one way to call a model. The reply has the app's names for its tools. */
export function askModel(model: LanguageModel, request: ModelRequest, isStreamed: true): Promise<Streamed>;
export function askModel(model: LanguageModel, request: ModelRequest, isStreamed: false): Promise<ModelReply>;
export async function askModel(model: LanguageModel, given: ModelRequest, isStreamed: boolean): Promise<Reply> {
  const { request, originals } = fitToolNames(given);
  const reply = await send(model, request, isStreamed);
  if (originals.size === 0) return reply;
  return mapParts(reply, (part) =>
    'toolName' in part ? { ...part, toolName: originals.get(part.toolName) ?? part.toolName } : part,
  );
}
