import type { InspectedCall } from '#core';

const VERDICTS: Record<NonNullable<InspectedCall['verdict']>, string> = {
  'not-applicable': 'No approval needed',
  approved: 'Approved automatically',
  denied: 'Denied by the policy',
  'user-approval': 'Asked a person',
};

export const inspectorLabels = {
  inspect: 'Inspect',
  inspector: 'Inspector',
  closeInspector: 'Close the inspector',
  inspectorLoading: 'Loading',
  inspectorFailed: 'The inspector did not load. Reload the page.',
  noSteps: 'The server has no steps of this reply. It keeps only the newest, and none from before it last started.',
  step: (number: number): string => `Step ${number}`,
  stepTime: 'Time',
  stepFirstOutput: 'First output',
  stepTokensIn: 'Tokens in',
  stepTokensCached: 'From cache',
  stepTokensOut: 'Tokens out',
  stepTokensReasoning: 'Reasoning tokens',
  stepFinish: 'Finish reason',
  stepError: 'Error',
  stepPrompt: (count: number): string => (count === 1 ? 'Prompt, 1 message' : `Prompt, ${count} messages`),
  stepOmitted: (count: number): string => `Oldest messages that were too much to keep: ${count}`,
  stepTools: 'Tool definitions',
  stepSettings: 'Settings',
  stepReasoning: 'Reasoning',
  stepText: 'Text',
  callVerdict: (verdict: keyof typeof VERDICTS): string => VERDICTS[verdict],
  callDecision: (approved: boolean): string => (approved ? 'They approved' : 'They denied'),
  callInput: 'Input',
  callOutput: 'Output',
  callErrorText: 'What the model was told',
};
