// What the inspector's route gives. Values are text, because a long one is cut.

export interface InspectedCall {
  toolCallId: string;
  toolName: string;
  input: string;
  /** What the policy said. It is missing if the call never got that far. */
  verdict?: 'not-applicable' | 'approved' | 'denied' | 'user-approval';
  reason?: string;
  output?: string;
  /** The cause, with its stack. */
  error?: string;
  /** What the model and the browser were told in its place. */
  errorText?: string;
  /** How long the tool ran on the server. */
  durationMs?: number;
}

/** One request to a model, and what followed from it. A request that is tried again is another step. */
export interface InspectedStep {
  id: number;
  model: string;
  /** The tool name of each sub-agent down to the one that took this step. */
  agentPath?: string[];
  /** It is missing if the step failed before it had a request. */
  request?: {
    prompt: Array<{ role: string; content: string }>;
    /** How many of the oldest messages were too much to keep. */
    omitted: number;
    tools?: string;
    settings: string;
  };
  reasoning: string;
  text: string;
  calls: InspectedCall[];
  errors: string[];
  finishReason?: string;
  tokens?: { input?: number; cached?: number; output?: number; reasoning?: number };
  firstOutputMs?: number;
  /** With its tools. */
  durationMs?: number;
}

export interface Inspection {
  steps: InspectedStep[];
}
