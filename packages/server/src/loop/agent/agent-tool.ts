import type { Schema, Tool, ToolSet } from '#core';
import type { LanguageModel } from '../../model/language-model.js';
import type { Call } from '../call.js';
import type { AgentSettings } from './agent-settings.js';
import { runAgent } from './run-agent.js';

type OfTool<Input, Session> = Pick<
  Tool<Input, string, unknown, Session>,
  'title' | 'needsApproval' | 'editable' | 'allowSimilar' | 'metadata'
>;

/** The options of `agentTool`. */
export interface AgentToolOptions<Input = { task: string }, Tools extends ToolSet = ToolSet, Session = unknown>
  extends OfTool<Input, Session>, Omit<AgentSettings, 'model' | 'tools'> {
  /** Tells the calling model what the sub-agent is good for. */
  description: string;
  /** Default: the model that calls it. */
  model?: LanguageModel;
  tools?: Tools;
  /** What the calling model gives it. Default: `{ task: string }`. The sub-agent reads any other input as JSON. */
  inputSchema?: Schema<Input>;
}

/** A tool whose work is done by a model with tools of its own. Its output is that model's answer. */
export interface AgentTool<Input = { task: string }, Tools extends ToolSet = ToolSet, Session = unknown> extends Tool<
  Input,
  string,
  unknown,
  Session
> {
  agent: { tools: Tools };
}

const TASK_SCHEMA = {
  type: 'object',
  properties: {
    task: {
      type: 'string',
      description: 'What is to be done, with every fact that it needs. Nothing else of this conversation is passed on.',
    },
  },
  required: ['task'],
  additionalProperties: false,
};

/**
 * Defines a sub-agent. Its calls are stored, approved and shown like the assistant's own, and the calling model reads
 * only its answer.
 *
 * @example
 * const billing = agentTool({ description: 'Sorts out billing problems.', tools: { listCharges, refund } });
 */
export function agentTool<Input = { task: string }, Tools extends ToolSet = {}, Session = unknown>(
  options: AgentToolOptions<Input, Tools, Session>,
): AgentTool<Input, Tools, Session> {
  const { description, title, inputSchema, needsApproval, editable, allowSimilar, metadata, ...settings } = options;
  // Ignoring a misspelling would let the sub-agent, or its tools, run unasked.
  const misplaced = Object.keys(settings).find((key) => /approv/i.test(key));
  if (misplaced) {
    throw new TypeError(
      `agentTool has no option ${misplaced}. Use needsApproval, or name its tools in the handler's toolApproval.`,
    );
  }
  const taskOf = (input: unknown): string => (inputSchema ? JSON.stringify(input) : (input as { task: string }).task);
  const agent = {
    tools: (options.tools ?? {}) as Tools,
    run: (call: Call) => runAgent(call, settings, taskOf(call.part.input)),
  };
  return {
    description,
    title,
    inputSchema: inputSchema ?? TASK_SCHEMA,
    needsApproval,
    editable,
    allowSimilar,
    metadata,
    agent,
    execute() {
      throw new TypeError("A sub-agent runs only within toolchat's createChatHandler, streamText or generateText.");
    },
  };
}
