import { memo, useContext, type ReactNode } from 'react';
import { useLabels, useLocale } from '../settings.js';
import { FieldTitlesContext } from './field-titles.js';
import { toolLabels } from './labels.js';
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

/** Labels keys by their titles or in plain words, unless two of them would then read the same. */
export function useKeyLabeller(keys: string[], maxLength = Infinity): (key: string) => ReactNode {
  const { fieldLabel } = useLabels(toolLabels);
  const titles = useContext(FieldTitlesContext);
  const inWords = (key: string): string => titles?.get(key) || fieldLabel(shorten(key, maxLength)) || '""';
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
  const labelOf = useKeyLabeller(isList ? [] : entries.map(([key]) => key), maxKeyLength);
  if (isList) {
    return (
      <ol className="tc-items">
        {entries.map(([key, value]) => (
          <li key={key}>{draw(value)}</li>
        ))}
      </ol>
    );
  }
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

/** With the locale's decimal mark. Nothing is rounded, and nothing grouped, as a number may be an id or a year. */
function exactNumber(value: number, locale: string): string {
  const mark = (0.5).toLocaleString(locale, { numberingSystem: 'latn' })[1]!;
  return String(value).replace('.', mark);
}

/** A string, number or boolean, or a value with nothing in it. */
export function Scalar({ value }: { value: unknown }): ReactNode {
  const labels = useLabels(toolLabels);
  const isEmpty = value == null || value === '' || isNested(value);
  const locale = useLocale();
  let text = value;
  if (typeof value === 'boolean') text = labels[value ? 'yes' : 'no'];
  else if (typeof value === 'number' && locale) text = exactNumber(value, locale);
  return (
    <bdi className="tc-value" data-type={isEmpty ? 'empty' : typeof value}>
      {isEmpty ? labels.emptyValue : reveal(`${text as string | number}`)}
    </bdi>
  );
}
