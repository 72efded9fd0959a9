import {
  compact,
  OUTCOME_TEXT,
  withToolCallInfo,
  type DeepPartial,
  type ToolApproval,
  type ToolCallInfo,
  type ToolsOf,
  type ToolState,
  type ToolUIPart,
  type UIMessage,
  type UITool,
} from '#core';

type StateFields<T extends UITool> =
  | { state: 'input-streaming'; input?: DeepPartial<T['input']> }
  | { state: 'input-available' | 'approval-requested' | 'approval-responded' | 'output-denied'; input: T['input'] }
  | { state: 'output-available'; input: T['input']; output: T['output']; preliminary?: boolean }
  | { state: 'output-error'; input?: unknown; errorText?: string };

interface CommonFields extends ToolCallInfo {
  toolCallId?: string;
  title?: string;
  approval?: Partial<ToolApproval>;
}

/** What `toolPart` takes: a tool, a state with the data that it needs, and any of `ToolCallInfo`. */
export type ToolPartOptions<Message extends UIMessage = UIMessage> = {
  [Name in keyof ToolsOf<Message> & string]: { tool: Name } & CommonFields & StateFields<ToolsOf<Message>[Name]>;
}[keyof ToolsOf<Message> & string];

type AnyOptions = CommonFields & {
  tool: string;
  state: ToolState;
  input?: unknown;
  output?: unknown;
  preliminary?: boolean;
  errorText?: string;
};

let calls = 0;

/** Builds a call in any state, for a story, a screenshot or a test. With an `outputSchema`, it is a question. */
export function toolPart<Message extends UIMessage = UIMessage>(
  options: NoInfer<ToolPartOptions<Message>>,
): ToolUIPart<ToolsOf<Message>> {
  const { tool, state, toolCallId = `call-${++calls}`, ...fields } = options as AnyOptions;
  const { title, input, output, preliminary, errorText, approval, ...info } = fields;
  const hasApproval = approval !== undefined || state.startsWith('approval-') || state === 'output-denied';
  const approved = state === 'approval-requested' ? undefined : state !== 'output-denied';
  const defaultError = info.outcome ? OUTCOME_TEXT[info.outcome] : 'The tool failed.';

  return compact({
    type: `tool-${tool}`,
    toolCallId,
    state,
    title,
    input,
    output,
    preliminary,
    errorText: state === 'output-error' ? (errorText ?? defaultError) : undefined,
    approval: hasApproval ? compact({ id: `approval-${toolCallId}`, approved, ...approval }) : undefined,
    toolMetadata: withToolCallInfo({}, { answeredBy: info.outputSchema ? 'browser' : 'server', ...info }),
  }) as ToolUIPart<ToolsOf<Message>>;
}
