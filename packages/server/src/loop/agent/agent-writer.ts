import {
  AGENT_DATA,
  generateId,
  getToolCallInfo,
  infoChunk,
  isDataChunk,
  isInfoChunk,
  MessageBuilder,
  withToolCallInfo,
  type AgentPart,
  type JSONObject,
  type TextChunk,
  type TextUIPart,
  type ToolChunk,
  type UIMessage,
  type UIMessageChunk,
  type UIMessagePart,
} from '#core';
import { keepEntry } from '../../prompt/kept-data.js';
import { ChunkMerger } from '../../run/chunk-merger.js';

const isTextChunk = (chunk: UIMessageChunk): chunk is TextChunk => /^(text|reasoning)-/.test(chunk.type);
const isToolChunk = (chunk: UIMessageChunk): chunk is ToolChunk => chunk.type.startsWith('tool-');

/** Builds a sub-agent's own reply, and passes each chunk on in the form in which its caller's reply holds it. */
export class AgentWriter {
  readonly #builder: MessageBuilder;
  readonly #merger = new ChunkMerger((chunk) => this.#passOn(chunk));
  /** The id in the caller's reply of each text and reasoning that is open. */
  readonly #openIds = new Map<string, string>();

  constructor(
    reply: UIMessage,
    private readonly parentCallId: string,
    private readonly agentPath: string[],
    private readonly writeOuter: (chunk: UIMessageChunk) => void,
  ) {
    this.#builder = new MessageBuilder(reply);
  }

  readonly write = (chunk: UIMessageChunk): void => this.#merger.push(chunk);

  /** Passes on whatever is held, and gives the sub-agent's reply. */
  end(): UIMessage {
    this.#merger.flush();
    return this.#builder.snapshot();
  }

  /** Names the parent in a chunk about a call, unless a deeper sub-agent has. The call has no types that an app knows. */
  mark<Chunk extends ToolChunk>(chunk: Chunk): Chunk {
    const { parentCallId, agentPath } = this;
    const isTyped = 'toolName' in chunk || chunk.type === 'tool-output-available' || chunk.type === 'tool-output-error';
    const marked = (isTyped ? { ...chunk, dynamic: true } : chunk) as Chunk & { toolMetadata?: JSONObject };
    if (!marked.toolMetadata || getToolCallInfo(marked).parentCallId) return marked;
    return { ...marked, toolMetadata: withToolCallInfo(marked, { parentCallId, agentPath }) };
  }

  #passOn(chunk: UIMessageChunk): void {
    if (isTextChunk(chunk)) return this.#passOnText(chunk);
    this.#builder.apply(chunk);
    if (isToolChunk(chunk)) this.writeOuter(this.mark(chunk));
    else if (isInfoChunk(chunk)) this.#keep(chunk.data.serverData);
    else if (isDataChunk(chunk)) this.writeOuter(chunk);
    else if (chunk.type === 'start-step') this.#writePart({ type: 'step-start' });
    else if (chunk.type !== 'finish-step') this.#writePart(chunk as UIMessagePart);
  }

  #passOnText(chunk: TextChunk): void {
    const open = this.#builder.openText[chunk.type.startsWith('text') ? 'text' : 'reasoning'];
    const before = open.get(chunk.id);
    this.#builder.apply(chunk);
    const id = this.#openIds.get(chunk.id) ?? generateId();
    if (open.has(chunk.id)) this.#openIds.set(chunk.id, id);
    else this.#openIds.delete(chunk.id);

    if ('delta' in chunk) return this.writeOuter({ type: AGENT_DATA, id, transient: true, data: chunk.delta });
    // Its end brings the whole part, with the provider's signature.
    const position = open.get(chunk.id) ?? before ?? -1;
    this.#writePart(this.#builder.snapshot().parts[position] as TextUIPart, id);
  }

  #writePart(part: UIMessagePart, id?: string): void {
    this.writeOuter({ type: AGENT_DATA, id, data: { parentCallId: this.parentCallId, part } } satisfies AgentPart);
  }

  /** What its later prompts need is kept with what the caller's do. Its usage is counted by the caller's loop. */
  #keep(change: JSONObject | null | undefined): void {
    const kept = change && this.#builder.snapshot().info?.serverData;
    if (kept) this.writeOuter(infoChunk(keepEntry(`agent:${this.parentCallId}`, kept)));
  }
}
