import { memo, type ReactNode } from 'react';
import { useLabels } from '../settings.js';
import { humanize, toolLabels } from './labels.js';
import { reveal } from './revealed.js';

const MAX_VALUES = 300;
const MAX_DEPTH = 5;

export const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Whether a value is small and shallow enough to give each of its members an element. */
export function fitsAsFields(value: unknown): boolean {
  let budget = MAX_VALUES;
  const fits = (item: unknown, depth: number): boolean =>
    budget-- > 0 &&
    depth <= MAX_DEPTH &&
    (!isNested(item) || (Array.isArray(item) ? item : Object.values(item)).every((member) => fits(member, depth + 1)));
  return fits(value, 0);
}

/** The whole of a value, as inert text: nothing is folded, cut short, linked or fetched. */
export const Fields = memo(function Fields({ value }: { value: unknown }): ReactNode {
  if (fitsAsFields(value)) return drawInFull(value);
  return <pre className="tc-json-raw">{reveal(JSON.stringify(value, null, 2))}</pre>;
});

function drawInFull(value: unknown): ReactNode {
  const entries = isNested(value) ? Object.entries(value) : [];
  if (entries.length === 0) return <Scalar value={value} />;
  return <Members entries={entries} isList={Array.isArray(value)} draw={drawInFull} />;
}

/** Labels keys in plain words, unless two of them would then read the same. */
export function keyLabeller(keys: string[], maxLength = Infinity): (key: string) => ReactNode {
  const inWords = (key: string): string => humanize(shorten(key, maxLength)) || '""';
  const isAmbiguous = new Set(keys.map(inWords)).size < keys.length;
  return (key) => reveal(isAmbiguous ? shorten(key, maxLength) : inWords(key));
}

export const shorten = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

interface MembersProps {
  entries: Array<[string, unknown]>;
  isList: boolean;
  draw: (value: unknown) => ReactNode;
  maxKeyLength?: number;
}

/** An array's items as a list, or an object's as labelled fields. */
export function Members({ entries, isList, draw, maxKeyLength }: MembersProps): ReactNode {
  if (isList) {
    return (
      <ol className="tc-items">
        {entries.map(([key, value]) => (
          <li key={key}>{draw(value)}</li>
        ))}
      </ol>
    );
  }
  const labelOf = keyLabeller(
    entries.map(([key]) => key),
    maxKeyLength,
  );
  return (
    <dl className="tc-fields">
      {entries.map(([key, value]) => (
        <div key={key}>
          <dt>{labelOf(key)}</dt>
          <dd>{draw(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A string, number or boolean, or a value with nothing in it. */
export function Scalar({ value }: { value: unknown }): ReactNode {
  const labels = useLabels(toolLabels);
  const isEmpty = value == null || value === '' || isNested(value);
  const text = typeof value === 'boolean' ? labels[value ? 'yes' : 'no'] : value;
  return (
    <bdi className="tc-value" data-type={isEmpty ? 'empty' : typeof value}>
      {isEmpty ? labels.emptyValue : reveal(`${text as string | number}`)}
    </bdi>
  );
}
