import { ChatError, errorMessage, isSameJson, isSettled, textEndings, toolCallsOf } from '#core';
import { AgentCalls } from './agent-calls.js';
import type { ClientTool } from './client-tools.js';
import { customInterrupt } from './lang-graph.js';
import { messageIdOf } from './notes.js';
import type { AgentEvent, AgentMessage, CallEvent, Interrupt, RunFinished, TextEvent } from './protocol.js';
import { notesChunk, type Reply } from './reply.js';
import type { SharedData } from './shared-data.js';

type TextKind = 'text' | 'reasoning';

/** Turns one run's events into chunks of its reply. Events that it does not know are skipped. */
export class RunReader {
  #calls: AgentCalls;
  #customInterrupts: Interrupt[] = [];
  #openText = { text: new Set<string>(), reasoning: new Set<string>() };
  /** Messages that the agent streams in someone else's name. */
  #notAssistants = new Set<string>();
  /** The id that a chunk without one goes on from, for each type of chunk and each subagent. */
  #lastChunkIds = new Map<string, string>();

  constructor(
    private readonly reply: Reply,
    private readonly data: SharedData,
    private readonly sent: AgentMessage[],
    tools: Map<string, ClientTool>,
  ) {
    this.#calls = new AgentCalls(reply, tools);
  }

  read(event: AgentEvent): void {
    try {
      this.#read(event);
    } catch (cause) {
      const message = `The agent sent a ${event.type} event that cannot be read. ${errorMessage(cause)}`;
      throw new ChatError('bad_response', message, { cause });
    }
  }

  /** Ends the step. Says whether the agent must be run again, to read why its calls were refused. */
  async finish({ outcome }: RunFinished): Promise<boolean> {
    const { reply } = this;
    const interrupts = outcome?.interrupts ?? this.#customInterrupts;
    reply.write(...textEndings(reply.builder));
    await this.#calls.finish(interrupts);
    reply.write({ type: 'finish-step' });
    return this.#calls.hasRefusedInput && toolCallsOf(reply.builder.snapshot()).every(isSettled);
  }

  #read(event: AgentEvent): void {
    switch (event.type) {
      case 'TEXT_MESSAGE_START':
      case 'TEXT_MESSAGE_CONTENT':
      case 'TEXT_MESSAGE_END':
      case 'TEXT_MESSAGE_CHUNK':
        return this.#readText('text', event);
      case 'REASONING_MESSAGE_START':
      case 'REASONING_MESSAGE_CONTENT':
      case 'REASONING_MESSAGE_END':
      case 'REASONING_MESSAGE_CHUNK':
        return this.#readText('reasoning', event);
      case 'TOOL_CALL_START':
      case 'TOOL_CALL_ARGS':
      case 'TOOL_CALL_END':
      case 'TOOL_CALL_CHUNK':
        return this.#readCall(event);
      case 'TOOL_CALL_RESULT': {
        const { messageId: id, toolCallId, content } = event;
        return this.#calls.addResult({ id, role: 'tool', toolCallId, content });
      }
      case 'STATE_SNAPSHOT':
      case 'STATE_DELTA':
      case 'ACTIVITY_SNAPSHOT':
      case 'ACTIVITY_DELTA':
      case 'CUSTOM': {
        const interrupt = customInterrupt(event);
        if (interrupt) this.#customInterrupts.push(interrupt);
        return this.reply.write(this.data.apply(event));
      }
      case 'MESSAGES_SNAPSHOT':
        return this.#readSnapshot(event.messages);
      case 'REASONING_ENCRYPTED_VALUE':
        return this.reply.write(notesChunk({ encrypted: { [event.entityId]: event.encryptedValue } }));
    }
  }

  #idOf(event: TextEvent | CallEvent, given: string | undefined): string {
    const lane = `${event.type} ${event.subagentRunId ?? ''}`;
    const id = given ?? this.#lastChunkIds.get(lane);
    if (typeof id !== 'string') throw new Error('It has no id.');
    if (event.type.endsWith('CHUNK')) this.#lastChunkIds.set(lane, id);
    return id;
  }

  #readText(kind: TextKind, event: TextEvent): void {
    const { type, role, delta } = event;
    const id = this.#idOf(event, event.messageId);
    if (kind === 'text' && role && role !== 'assistant') this.#notAssistants.add(id);
    if (this.#notAssistants.has(id)) return;

    const open = this.#openText[kind];
    if (type.endsWith('END')) {
      if (open.delete(id)) this.reply.write({ type: `${kind}-end`, id });
      return;
    }
    // Agents open an empty message to hold their calls. Empty reasoning is kept, for its encrypted value.
    if (!open.has(id) && (delta || kind === 'reasoning')) {
      open.add(id);
      this.reply.write({ type: `${kind}-start`, id, providerMetadata: { agUi: { messageId: id } } });
    }
    if (delta) this.reply.write({ type: `${kind}-delta`, id, delta });
  }

  #readCall(event: CallEvent): void {
    const id = this.#idOf(event, event.toolCallId);
    if (event.type === 'TOOL_CALL_END') return this.#calls.endInput(id);
    if (event.type !== 'TOOL_CALL_ARGS') this.#calls.start(id, event.toolCallName, event.parentMessageId);
    if (event.delta) this.#calls.append(id, event.delta);
  }

  /** Adds what a snapshot has of this reply that was not streamed. It never rewrites what the person has seen. */
  #readSnapshot(messages: AgentMessage[]): void {
    const asked = this.sent.findLast(({ role }) => role === 'user');
    const start = messages.findLastIndex(
      ({ id, role, content }) => role === 'user' && (id === asked?.id || isSameJson(content, asked?.content)),
    );
    if (start === -1 && messages.some(({ role }) => role === 'user')) return;

    const texts = this.reply.builder.snapshot().parts.filter((part) => part.type === 'text');
    // Some agents give a message another id in their snapshot, so its text counts too.
    const shown = new Set(texts.flatMap((part) => [messageIdOf(part), part.text]));
    const sentIds = new Set(this.sent.map(({ id }) => id));

    for (const message of messages.slice(start + 1)) {
      if (message.role === 'tool') this.#calls.addResult(message);
      if (message.role !== 'assistant' || sentIds.has(message.id)) continue;
      const { id: messageId, content, toolCalls } = message;
      if (content && !shown.has(messageId) && !shown.has(content)) {
        this.#readText('text', { type: 'TEXT_MESSAGE_CONTENT', messageId, delta: content });
        this.#readText('text', { type: 'TEXT_MESSAGE_END', messageId });
      }
      for (const { id, function: call } of toolCalls ?? []) {
        if (!this.#calls.start(id, call.name, messageId)) continue;
        this.#calls.append(id, call.arguments);
        this.#calls.endInput(id);
      }
    }
  }
}
