// By default LangGraph's integration tells of an interrupt in a custom event, and not in the run's outcome.
import { isRecord } from '#core';
import type { DataEvent, Interrupt, ResumeEntry } from './protocol.js';

function parsed(value: unknown): unknown {
  try {
    const json: unknown = typeof value === 'string' ? JSON.parse(value) : value;
    return typeof json === 'object' ? json : value;
  } catch {
    return value;
  }
}

/** The interrupt that an event announces. Its value is whatever the graph passed to `interrupt()`, often as JSON text. */
export function customInterrupt(event: DataEvent): Interrupt | undefined {
  if (event.type !== 'CUSTOM' || event.name !== 'on_interrupt') return undefined;
  const value = parsed(event.value);
  const asked = isRecord(value) ? (value.message ?? value.question) : value;
  return {
    id: isRecord(event.rawEvent) && typeof event.rawEvent.id === 'string' ? event.rawEvent.id : 'interrupt',
    reason: 'input_required',
    message: typeof asked === 'string' ? asked : JSON.stringify(value),
    metadata: { value },
    isCustomEvent: true,
  };
}

/** Versions from before `resume` read the answer here. */
export function resumeCommand(entries: ResumeEntry[]): object | undefined {
  const answered = entries.filter(({ status }) => status === 'resolved');
  if (answered.length === 0) return undefined;
  const byId = Object.fromEntries(answered.map(({ interruptId, payload }) => [interruptId, payload]));
  return { command: { resume: entries.length === 1 ? answered[0]?.payload : byId } };
}
