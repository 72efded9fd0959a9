import { RunError } from '#core';
import type { Warning } from '../model/language-model.js';
import type { Loop } from './loop.js';
import type { StepResult } from './results.js';

const MOST_LOGGED = 100;
const logged = new Set<string>();

function describe(warning: Warning): string {
  if (warning.type === 'other') return warning.message;
  if (warning.type === 'deprecated') return `${warning.setting} is deprecated. ${warning.message}`;
  const problem = warning.type === 'unsupported' ? 'is not supported' : 'had to be adapted';
  return `"${warning.feature}" ${problem}. ${warning.details ?? ''}`.trim();
}

/** Tells the app of a step's warnings, except those of the step before. The console gets each only once. */
export function reportWarnings(loop: Loop, { warnings, model }: StepResult, previous: StepResult | undefined): void {
  for (const warning of warnings) {
    const text = describe(warning);
    if (previous?.warnings.some((earlier) => describe(earlier) === text)) continue;
    const message = `A warning for the model ${model.modelId}: ${text}`;
    if (loop.settings.onError) loop.report({ error: new RunError('provider_warning', message), warning });
    else if (!logged.has(message) && logged.size < MOST_LOGGED) {
      logged.add(message);
      console.warn(`toolchat: ${message}`);
    }
  }
}
