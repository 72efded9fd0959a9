import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { layoutSamplesFolder } from '../../../../test/requirements.js';

/** A node in OpenUI's catalogue. */
export interface SampleNode {
  component: string;
  props: Record<string, unknown>;
}

/** The text of each sample, in the format with this file ending. */
export function readSamples(ending: '.oui' | '.vercel.jsonl' | '.c1.json'): string[] {
  const folder = layoutSamplesFolder();
  if (!folder) throw new Error('no samples');
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  return names.map((name) => readFileSync(join(folder, name), 'utf8'));
}

export const sampleTrees = (): SampleNode[] =>
  readSamples('.c1.json').map((text) => (JSON.parse(text) as { component: SampleNode }).component);

export const isSampleNode = (value: unknown): value is SampleNode =>
  typeof value === 'object' && value !== null && 'component' in value;

/** The same tree in our notation, with every component and prop that it has. */
export function inOurNotation(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inOurNotation);
  if (!isSampleNode(value)) return value;
  const props = Object.entries(value.props).filter(([, prop]) => prop !== null);
  // A prop cannot be named `type`.
  const renamed = props.map(([name, prop]) => [name === 'type' ? 'kind' : name, inOurNotation(prop)]);
  return { type: value.component, ...Object.fromEntries(renamed) };
}
